// Where the focus goes when the page changes, and what Enter does.
import { answerField } from "./pad.js";

const TAPPED = "[data-pick], [data-sign], [data-key], [data-digit]";
let typing = false;
let clicked = null;
let lastPlace = null;
let lastAsked = answerField()?.id;

document.addEventListener("pointerdown", ({ target }) => {
  typing = false;
  // Closing the ace's dialog gives the focus back to the ace.
  if (!target.closest("dialog")) clicked = target.closest(TAPPED);
});
document.addEventListener("focusin", ({ target }) => {
  if (target.matches(".place")) lastPlace = target.id;
});

document.addEventListener("keydown", (event) => {
  typing = true;
  if (event.key === "Tab") clicked = null;
  if (event.key !== "Enter" || !document.querySelector("input[name=equation], input[name=answer]")) return;
  // A card or key that was clicked still has the focus, but a child who then presses Enter means Check.
  if (event.target.matches("body, h2") || event.target === clicked) {
    event.preventDefault();
    document.getElementById("enter").click();
  }
});

// Draw comes straight after the equation, however many cards are held. Cards and keys work only with
// this script, so the page leaves them out of the Tab order and they are put back here.
const TAB_ORDER = ["#equation", "#draw", ".hand button, .keys button, .controls > button:not(#draw)"];

document.addEventListener("keydown", (event) => {
  if (event.key !== "Tab") return;
  const all = TAB_ORDER.flatMap((selector) => [...document.querySelectorAll(selector)]);
  const stops = all.filter((one) => !one.disabled && one.offsetParent);
  const at = stops.indexOf(event.target);
  const next = at >= 0 && stops[at + (event.shiftKey ? -1 : 1)];
  if (!next) return;
  event.preventDefault();
  next.focus();
});

// The arrow keys also move within the hand and the keys.
document.addEventListener("keydown", (event) => {
  const buttons = [...(event.target.closest("[role=toolbar]")?.querySelectorAll("button") ?? [])];
  const at = buttons.indexOf(event.target);
  const to = { ArrowLeft: at - 1, ArrowUp: at - 1, ArrowRight: at + 1, ArrowDown: at + 1, Home: 0, End: -1 }[
    event.key
  ];
  if (at < 0 || to === undefined || event.altKey || event.metaKey) return;
  event.preventDefault();
  clicked = null;
  buttons.at(to % buttons.length).focus();
});

document.addEventListener("htmx:after:swap", () => {
  const isLost = document.activeElement.matches("body, h2, :disabled");
  // For a child who is tapping, a text field's focus would raise the tablet's keyboard.
  // Only a new question takes the focus: after a refused equation, the child is still editing that.
  const isAsked = answerField() && (isLost || answerField().id !== lastAsked);
  const stop = typing && (isAsked ? answerField() : isLost && firstStop());
  lastAsked = answerField()?.id;
  const heading = isLost && document.querySelector("[data-news] h2");
  if (stop) stop.focus();
  else if (heading) Object.assign(heading, { tabIndex: -1 }).focus({ preventScroll: true });
});

function firstStop() {
  const place = document.getElementById(lastPlace);
  return place?.matches(":enabled") ? place : document.querySelector("[data-first-stop]");
}
