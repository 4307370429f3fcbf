// Tapping cards and keys. The text field holds the equation, and everything else is drawn from it.
import { announce } from "./announcer.js";
import { drawChips } from "./chips.js";
import { cardsUsed, inserted, isSign, placeFor, putBack, read, write } from "./equation.js";
import { onEveryPage } from "./moves.js";
import { answerField, isLooseTyping } from "./pad.js";
import { revealControls, revealTable } from "./reveal.js";
import { recall, remember } from "./storage.js";
import { spelledOut } from "./words.js";

const STORED = "sumdeck-draft";
const find = (selector) => document.querySelector(selector);
const field = () => find("input[name=equation]");
const picks = () => [...document.querySelectorAll("[data-pick]")];

// `caret` is the index of the piece that the next tap goes before, or null for the end.
let draft = { row: null, text: "", picked: [], caret: null };
let earlier = [];
// The equation at the server's last reply, to tell whether it has been edited since.
let checked = "";
// The index of a sign that was tapped in the equation. The next sign key takes its place.
let chosen = null;
// The answer field's text at the last submit. The server may treat it as a new equation.
let answered = null;

function usedCards() {
  const order = (card) => (draft.picked.includes(card.name) ? draft.picked.indexOf(card.name) : Infinity);
  const hand = picks().map(({ dataset }) => ({ name: dataset.pick, rank: Number(dataset.rank) }));
  return cardsUsed(
    read(draft.text),
    hand.sort((one, other) => order(one) - order(other) || 0),
  );
}

function show() {
  const used = usedCards();
  const holder = find(".written");
  draft.picked = [...used.values()];
  if (field().value !== draft.text) field().value = draft.text;
  find("input[name=picked]").value = draft.picked.join(" ");
  for (const pick of picks()) pick.setAttribute("aria-pressed", draft.picked.includes(pick.dataset.pick));
  const pieces = read(draft.text);
  const { marks = "", marked } = holder.parentElement.dataset;
  drawChips(holder, pieces, {
    used,
    caret: draft.caret,
    chosen,
    marks: write(pieces) === marked ? marks : "",
  });
  const count = find("[data-counts]");
  const counts = JSON.parse(count.dataset.counts);
  count.textContent = counts[Math.min(used.size, counts.length - 1)];
  field().form.classList.toggle("edited", draft.text !== checked || chosen !== null);
  remember(STORED, draft);
}

function change(text, { picked = draft.picked, caret = null } = {}) {
  if (text !== draft.text) earlier.push(draft);
  draft = { row: draft.row, text, picked, caret };
  chosen = null;
  show();
}

function add(piece, card) {
  const pieces = read(draft.text);
  const at = chosen !== null && isSign(piece) ? chosen + 1 : (draft.caret ?? placeFor(pieces, piece));
  const text = write(inserted(pieces, at, piece));
  change(text, { picked: card ? [...draft.picked, card] : draft.picked });
}

function remove(at, card, pieces) {
  change(write(pieces), {
    picked: draft.picked.filter((name) => name !== card),
    caret: at < pieces.length ? at : null,
  });
}

function tapCard({ pick, rank }) {
  const [at] = [...usedCards()].find(([, name]) => name === pick) ?? [];
  const ace = find("dialog.ace");
  if (at !== undefined) remove(at, pick, putBack(read(draft.text), at));
  else if (rank !== "1" || !ace) add(rank, pick);
  else {
    ace.dataset.asking = pick;
    ace.showModal();
  }
}

const KEYS = {
  erase() {
    const at = chosen ?? (draft.caret || read(draft.text).length) - 1;
    remove(
      at,
      usedCards().get(at),
      read(draft.text).filter((_, index) => index !== at),
    );
  },
  undo() {
    draft = earlier.pop() ?? draft;
    chosen = null;
    show();
  },
};

document.addEventListener("click", (event) => {
  const { dataset = {}, name, value } = event.target.closest("button") ?? {};
  const [ace, before] = [event.target.closest("dialog.ace"), draft.text];
  if (ace) {
    ace.close();
    if (dataset.ace) add(dataset.ace, ace.dataset.asking);
  } else if (dataset.pick) tapCard(dataset);
  else if (dataset.sign) add(dataset.sign);
  else if (dataset.key) KEYS[dataset.key]();
  else if (name === "use") {
    event.preventDefault();
    change(value);
    find("button[value=check]").focus();
  }
  if (draft.text !== before) announce(spelledOut(draft.text));
});

document.addEventListener("click", ({ target }) => {
  const sign = target.closest("[data-piece]");
  if (!sign) return;
  chosen = Number(sign.dataset.piece) === chosen ? null : Number(sign.dataset.piece);
  show();
});

/** A sign after a number, or a parenthesis, starts a new row and not an answer, so it moves to the row's field. */
function moveToRow(box) {
  const signs = "fraction" in box.dataset ? /[(+*×÷]|\d\s*[-−x]/i : /[(+*×÷/]|\d\s*[-−x]/i;
  if (!signs.test(box.value)) return;
  change(box.value);
  box.value = "";
  field().focus();
  field().setSelectionRange(draft.text.length, draft.text.length);
}

document.addEventListener("input", ({ target }) => target === answerField() && moveToRow(target));
document.addEventListener("submit", () => (answered = answerField()?.value || null), true);

addEventListener("resize", revealTable);

document.addEventListener("input", (event) => event.target === field() && change(event.target.value));

document.addEventListener("focusout", ({ target }) => {
  if (target !== field()) return;
  const before = read(target.value.slice(0, target.selectionStart)).length;
  draft.caret = before && before < read(target.value).length ? before : null;
  show();
});

document.addEventListener("keydown", (event) => {
  if (!isLooseTyping(event) || answerField() || !field() || find("dialog[open]")) return;
  field().focus();
  field().setSelectionRange(draft.text.length, draft.text.length);
});

onEveryPage(() => {
  revealTable();
  if (!field()) return;
  const row = find("input[name=row]").value;
  if (draft.row !== row) {
    const sent = {
      row,
      text: field().defaultValue,
      picked: find("[data-picked]").dataset.picked.split(" "),
      caret: null,
    };
    draft = recall(STORED)?.row === row ? recall(STORED) : sent;
    earlier = [];
  }
  if (field().defaultValue === answered) draft = { ...draft, text: answered, caret: null };
  [checked, chosen, answered] = [draft.text, null, null];
  field().placeholder = field().dataset.placeholder;
  show();
  revealControls();
});
