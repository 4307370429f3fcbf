// Draws the equation over its text field, with each card's value as a small card.
import { hasGap, isSign } from "./equation.js";

const SIGN_CLASSES = { "+": "plus", "−": "minus", "×": "times", "÷": "divide", "=": "equals" };
const MEDIUM = 6;
const LONG = 9;

function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

/** `marks` has a 1 for each piece to highlight. A line can break only before a sign. */
export function drawChips(holder, pieces, { used, caret, marks }) {
  const groups = [];
  pieces.forEach((piece, at) => {
    if (!at || isSign(piece) || hasGap(pieces, at)) groups.push(element("span", ""));
    const sign = SIGN_CLASSES[piece];
    const drawn = sign ? element("i", `op ${sign}`) : used.has(at) ? element("b", "", piece) : piece;
    const cell = element("span", marks[at] === "1" ? "marked" : "", drawn);
    if (hasGap(pieces, at)) cell.prepend(element("i", "gap"));
    if (caret === at) cell.prepend(element("i", "caret"));
    if (caret === null && at === pieces.length - 1) cell.append(element("i", "caret"));
    groups.at(-1).append(cell);
  });
  holder.replaceChildren(...groups);
  holder.classList.toggle("medium", pieces.length >= MEDIUM);
  holder.classList.toggle("long", pieces.length > LONG);
}
