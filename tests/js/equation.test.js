import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import {
  cardsUsed,
  GAP,
  hasGap,
  inserted,
  lacksCard,
  placeFor,
  putBack,
  read,
  write,
} from "../../static/js/equation.js";

const RANKS = { A: 1, J: 11, Q: 12, K: 13 };

/** One test for each row, whose last item is the expected result. */
function each(sentence, rows, act) {
  for (const row of rows) {
    test(`${sentence}: ${JSON.stringify(row)}`, () => assert.deepEqual(act(...row.slice(0, -1)), row.at(-1)));
  }
}

/** The text after tapping each of the space-separated pieces. */
function tapped(text, taps) {
  const tap = (pieces, piece) => inserted(pieces, placeFor(pieces, piece), piece);
  return write(taps.split(" ").reduce(tap, read(text)));
}

/** The equation with each value that counts as a card replaced by that card's name in brackets. */
function withCards(text, hand) {
  const cards = hand.split(" ").map((name) => ({ name, rank: RANKS[name[0]] ?? Number.parseInt(name, 10) }));
  const used = cardsUsed(read(text), cards);
  return read(text)
    .map((piece, at) => (used.has(at) ? `[${used.get(at)}]` : piece))
    .join("");
}

/** The indexes at which `isMissing` holds, including the one past the end. */
function places(text, isMissing) {
  const pieces = read(text);
  return [...pieces.keys(), pieces.length].filter((at) => isMissing(pieces, at));
}

each(
  "text is read as values and signs",
  [
    ["", []],
    ["  ", []],
    ["(13 - 9)*10", ["(", "13", "−", "9", ")", "×", "10"]],
    ["2x3X4", ["2", "×", "3", "×", "4"]],
    ["8/2:2", ["8", "÷", "2", "÷", "2"]],
    ["K+a", ["K", "+", "a"]],
    ["1 2", ["1", "2"]],
    ["Qx2", ["Q", "×", "2"]],
    ["2xk", ["2", "×", "k"]],
    ["AXJ", ["A", "×", "J"]],
    ["six", ["six"]],
    ["constructor", ["constructor"]],
  ],
  read,
);

each(
  "writing never joins two values",
  [
    ["1 2", "1 2"],
    ["7 - 3", "7−3"],
    ["(1+2)3", "(1+2) 3"],
  ],
  (text) => write(read(text)),
);

each(
  "a missing sign is found",
  [
    ["8 2", [1]],
    ["(8+2)3 4", [5, 6]],
    ["8+2", []],
    ["2(3+4)", []],
    ["A K", [1]],
    ["take 3 from 7", []],
    ["resta 3 a 7", []],
  ],
  (text) => places(text, hasGap),
);

each(
  "a missing card is found",
  [
    ["", []],
    ["8+", [2]],
    ["×2", [0]],
    ["8+×2", [2]],
    ["(+2)", [1]],
    ["(8+)", [3]],
    ["−3+7", []],
    ["7×(−3)", []],
  ],
  (text) => places(text, lacksCard),
);

each(
  "values are matched to cards",
  [
    ["8÷2", "2D 8S 5H", "[8S]÷[2D]"],
    ["8+8", "8S 2D", "[8S]+8"],
    ["8+8", "8H 8S", "[8H]+[8S]"],
    ["14−1", "AS AD", "[AS]−[AD]"],
    ["k−12+10", "10C QD KS", "[KS]−[QD]+[10C]"],
    ["12", "AS 2D", "12"],
    ["", "8S", ""],
  ],
  withCards,
);

each(
  "a total is not a card",
  [
    ["8÷2=4", "8S 2D 4H", "[8S]÷[2D]=4"],
    ["4=8÷2", "8S 2D 4H", "4=[8S]÷[2D]"],
    ["7×1=7, 7−3=4", "7S 7D AH 3C 4H", "[7S]×[AH]=7,7−[3C]=4"],
  ],
  withCards,
);

each(
  "taps build an equation",
  [
    ["", "8 ÷ 2", "8÷2"],
    ["", "1 2", "1 2"],
    ["", "8 2 3 + ×", "8+2×3"],
    ["", "8 + ×", "8×"],
    ["", "8 + 2 ) × 3", "(8+2)×3"],
    ["", "( 8 + 2 )", "(8+2)"],
    ["×2", "8", "8×2"],
    [`7+${GAP}−3`, "5", "7+5−3"],
  ],
  tapped,
);

each(
  "a card that is put back leaves its signs",
  [
    ["8÷2", 0, "÷2"],
    ["8÷2", 2, "8÷"],
    ["7+5−3", 2, `7+${GAP}−3`],
    ["7−3", 0, `${GAP}−3`],
    ["7 5−3", 1, "7−3"],
    ["(8+", 1, ""],
  ],
  (text, at) => write(putBack(read(text), at)),
);

test("putting a card back and tapping it again restores the equation", () => {
  for (const text of ["8÷2", "7−3−1", "(7×1)−3", "(11−9)+(2×1)", "((13÷13)+7)÷(11−9)"]) {
    const pieces = Object.freeze(read(text));
    for (const [at, piece] of pieces.entries()) {
      if (/\d/.test(piece)) assert.equal(tapped(write(putBack(pieces, at)), piece), text);
    }
  }
});

each(
  "an a is marked as an ace only where the server reads one",
  Object.entries(JSON.parse(readFileSync(new URL("../cases/typed-aces.json", import.meta.url)))),
  (text) => withCards(text, "AS").includes("[AS]"),
);
