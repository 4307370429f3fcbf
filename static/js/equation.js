// An equation as a list of pieces, and what each tap does to it. Only the server judges it.
const SPELLINGS = new Map(Object.entries({ "-": "−", "*": "×", x: "×", X: "×", "/": "÷", ":": "÷" }));
const FACES = { A: 1, J: 11, Q: 12, K: 13 };
const ACE_HIGH = 14;
const NUMBER_WORDS = `one two three four five six seven eight nine ten eleven twelve thirteen fourteen
  jack queen king third un una uno dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce
  jota sota reina dama rey el la`;
const NUMBER = new RegExp(`^(\\p{N}+|[jqk]|${NUMBER_WORDS.replace(/\s+/g, "|")})$`, "iu");
// Marks where a card was taken out before a minus. Without it, 7+□−3 would be accepted as 7−3.
export const GAP = "□";

export const isSign = (piece) => /^[+−×÷]$/.test(piece ?? "");
export const isValue = (piece) => /^[\p{L}\p{N}]/u.test(piece ?? "");

/** An x between cards' letters, as in Qx2, is a times sign. In any other word it is a letter. */
const splitAtTimes = (word) => (/^[AJQKX]+$/i.test(word) ? word.match(/x|[^x]+/gi) : word);

export const read = (text) =>
  (text.match(/\p{N}+|\p{L}+|\S/gu) ?? [])
    .flatMap(splitAtTimes)
    .map((piece) => SPELLINGS.get(piece) ?? piece);

/** Joins pieces into text. Adjacent values get a space, so that an ace and a 2 never become 12. */
export const write = (pieces) =>
  pieces.map((piece, at) => (needsSpace(pieces, at) ? ` ${piece}` : piece)).join("");

export const needsSpace = (pieces, at) =>
  (isValue(pieces[at - 1]) || pieces[at - 1] === ")") && isValue(pieces[at]);

const isWord = (piece) => /^(\p{L}{2,}|y)$/u.test(piece);

/** Whether a sign is missing before the piece at `at`. Only the server can tell that of words. */
export const hasGap = (pieces, at) => needsSpace(pieces, at) && !pieces.some(isWord);

/** Whether a card is missing before the piece at `at`, or at the end. A minus may be a negative sign. */
export function lacksCard(pieces, at) {
  const [before, next] = [pieces[at - 1], pieces[at]];
  if (next === undefined) return isSign(before);
  const opens = before === undefined || before === "(";
  return (next === ")" || (isSign(next) && next !== "−")) && (opens || isSign(before));
}

/** Maps the index of each value to a card worth it. `cards` are {name, rank}, the preferred ones first. */
export function cardsUsed(pieces, cards) {
  const free = [...cards];
  const used = new Map();
  for (const at of placesInSteps(pieces) ?? placesInRow(pieces)) {
    if (isArticle(pieces, at)) continue;
    const value = worth(pieces[at]);
    const found = free.findIndex((card) => card.rank === (value === ACE_HIGH ? 1 : value));
    if (found >= 0) used.set(at, free.splice(found, 1)[0].name);
  }
  return used;
}

/** In a sentence, "a" before a number is no ace, as in "a 3 plus a 4" and "suma 3 a 4". */
const isArticle = (pieces, at) =>
  /^a$/i.test(pieces[at]) && NUMBER.test(pieces[at + 1] ?? "") && pieces.some(isWord);

const worth = (piece) => FACES[piece.toUpperCase()] ?? Number(piece);

/** The indexes that may be cards in steps such as 7×1=7, 7−3=4: all but each result and its reuse.
 * Null if the equation is not written in steps. */
function placesInSteps(pieces) {
  const isTotal = (at) => pieces[at - 1] === "=" && !isSign(pieces[at + 1]);
  if (!pieces.some((_, at) => isTotal(at) && pieces[at + 1] !== "=" && pieces.slice(at).some(isSign)))
    return null;
  const results = [];
  return [...pieces.keys()].filter((at) => {
    const value = worth(pieces[at]);
    if (isTotal(at)) results.push(value);
    else if (results.includes(value)) results.splice(results.indexOf(value), 1);
    else return true;
    return false;
  });
}

/** The indexes of the longest part between = signs. The other parts are totals, not cards. */
function placesInRow(pieces) {
  const stops = [-1, ...pieces.flatMap((piece, at) => (piece === "=" ? [at] : [])), pieces.length];
  const parts = stops.slice(1).map((stop, at) => [stops[at] + 1, stop]);
  const longest = parts.reduce((best, part) => (part[1] - part[0] > best[1] - best[0] ? part : best));
  return [...pieces.keys()].slice(...longest);
}

/** The index for a tapped piece: where a sign is first missing for a sign, or a card for a card, or else the end. */
export function placeFor(pieces, piece) {
  const waits = (next, at) =>
    isSign(piece) ? hasGap(pieces, at) : isValue(piece) && (next === GAP || lacksCard(pieces, at));
  const at = pieces.findIndex(waits);
  return at < 0 ? pieces.length : at;
}

/** Removes the value at `at`. The signs stay for the next card, unless that was the last value. */
export function putBack(pieces, at) {
  const needsHolding = pieces[at + 1] === "−" && !isValue(pieces[at - 1]);
  const left = pieces.flatMap((piece, index) => (index !== at ? [piece] : needsHolding ? [GAP] : []));
  return left.some(isValue) ? left : [];
}

/** Inserts `piece` at `at`. A sign replaces an adjacent sign, and a value replaces an adjacent GAP.
 * An unmatched ) also adds a ( at the start. */
export function inserted(pieces, at, piece) {
  const yields = (other) => (isSign(piece) ? isSign(other) : isValue(piece) && other === GAP);
  const beside = [at - 1, at].find((index) => yields(pieces[index]));
  if (beside !== undefined) return pieces.map((other, index) => (index === beside ? piece : other));
  const count = (wanted) => pieces.filter((other) => other === wanted).length;
  const opening = piece === ")" && at > 0 && count("(") <= count(")") ? ["("] : [];
  return [...opening, ...pieces.slice(0, at), piece, ...pieces.slice(at)];
}
