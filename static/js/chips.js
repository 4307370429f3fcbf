// Draws the equation over its text field, with each card's value as a small card.
import { GAP, hasGap, isSign, lacksCard, needsSpace } from "./equation.js";

const SIGN_CLASSES = { "+": "plus", "−": "minus", "×": "times", "÷": "divide", "=": "equals" };
const MEDIUM = 6;
const LONG = 9;

function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

const cardGap = () => element("i", "gap for-card");

/** `marks` has a 1 for each piece to highlight, and `chosen` is the sign to be changed. A line can break only before a sign. */
export function drawChips(holder, pieces, { used, caret, chosen, marks }) {
  const groups = [];
  pieces.forEach((piece, at) => {
    if (!at || isSign(piece) || needsSpace(pieces, at)) groups.push(element("span", ""));
    const sign = SIGN_CLASSES[piece];
    const drawn = sign ? element("i", `op ${sign}`) : used.has(at) ? element("b", "", piece) : piece;
    const cell = element(
      "span",
      at === chosen ? "chosen" : marks[at] === "1" ? "marked" : "",
      piece === GAP ? cardGap() : drawn,
    );
    if (isSign(piece)) cell.dataset.piece = at;
    if (hasGap(pieces, at)) cell.prepend(element("i", "gap"));
    else if (needsSpace(pieces, at)) cell.classList.add("spaced");
    if (lacksCard(pieces, at)) groups.at(-1).append(element("span", "", cardGap()));
    else if (caret === at && piece !== GAP) groups.at(-1).append(element("span", "", element("i", "caret")));
    groups.at(-1).append(cell);
  });
  if (lacksCard(pieces, pieces.length)) groups.at(-1).append(element("span", "", cardGap()));
  else if (caret === null && chosen === null)
    groups.at(-1)?.append(element("span", "", element("i", "caret")));
  holder.replaceChildren(...groups);
  holder.classList.toggle("medium", pieces.length >= MEDIUM);
  holder.classList.toggle("long", pieces.length > LONG);
}
