// Panning a board that has outgrown its window, and moving between its places with the arrow keys.
import { onEveryPage } from "./moves.js";

// Padding can overflow by this much with every card still in sight.
const SLACK = 12;
const board = () => document.querySelector(".board");

function showArrows() {
  const { scrollLeft, scrollTop, scrollWidth, scrollHeight, clientWidth, clientHeight } = board();
  const room = {
    "-1 0": scrollLeft,
    "1 0": scrollWidth - clientWidth - scrollLeft,
    "0 -1": scrollTop,
    "0 1": scrollHeight - clientHeight - scrollTop,
  };
  for (const arrow of document.querySelectorAll("[data-pan]")) {
    const sideways = !arrow.dataset.pan.startsWith("0");
    arrow.hidden = (sideways ? scrollWidth - clientWidth : scrollHeight - clientHeight) < SLACK;
    arrow.disabled = room[arrow.dataset.pan] < 1;
  }
}

/** Brings the line being added into view, or else the hinted place, or else the last card. */
function follow() {
  // The arrows take some of the board's room, so they come first.
  showArrows();
  const [cells] = [".marked", ".pointed", ".latest", ".place"]
    .map((selector) => [...board().querySelectorAll(selector)].map((cell) => cell.getBoundingClientRect()))
    .filter((found) => found.length);
  const frame = board().getBoundingClientRect();
  const middle = (boxes, start, end) =>
    (Math.min(...boxes.map((box) => box[start])) + Math.max(...boxes.map((box) => box[end]))) / 2;
  board().scrollLeft += middle(cells, "left", "right") - middle([frame], "left", "right");
  board().scrollTop += middle(cells, "top", "bottom") - middle([frame], "top", "bottom");
  showArrows();
}

document.addEventListener("click", (event) => {
  const [across, down] = event.target.closest("[data-pan]")?.dataset.pan.split(" ") ?? [];
  if (across)
    board().scrollBy({ left: across * board().clientWidth * 0.6, top: down * board().clientHeight * 0.6 });
  showArrows();
});

document.addEventListener("keydown", (event) => {
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  const places = [...document.querySelectorAll("button.place:enabled")];
  if (!step || !places.length || event.altKey || event.metaKey) return;
  event.preventDefault();
  const at = places.indexOf(document.activeElement);
  places.at(at < 0 ? Math.min(step, 0) : (at + step) % places.length).focus();
});

document.addEventListener("scroll", showArrows, true);
addEventListener("resize", follow);
onEveryPage(follow);
