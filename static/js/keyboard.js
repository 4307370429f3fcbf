// Where the focus goes when the page changes, and what Enter does.
import { answerField } from "./pad.js";

const TAPPED = "[data-pick], [data-sign], [data-key], [data-digit]";
let typing = false;
let clicked = null;
let lastPlace = null;

document.addEventListener("pointerdown", ({ target }) => {
  typing = false;
  // Closing the ace's dialog gives the focus back to the ace.
  if (!target.closest("dialog")) clicked = target.closest(TAPPED);
});
document.addEventListener("focusin", ({ target }) => target.matches(".place") && (lastPlace = target.id));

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

document.addEventListener("htmx:after:swap", () => {
  const isLost = document.activeElement.matches("body, h2, :disabled");
  // For a child who is tapping, a text field's focus would raise the tablet's keyboard.
  const stop = typing && (answerField() ?? (isLost && firstStop()));
  const heading = isLost && document.querySelector("[data-news] h2");
  if (stop) stop.focus();
  else if (heading) Object.assign(heading, { tabIndex: -1 }).focus({ preventScroll: true });
});

function firstStop() {
  const place = document.getElementById(lastPlace);
  return place?.matches(":enabled") ? place : document.querySelector("[data-first-stop]");
}
