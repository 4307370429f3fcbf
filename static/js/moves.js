// Sends each move without reloading the page, and says so when one doesn't get through.
import "../vendor/htmx/htmx.esm.min.js";

const DOUBLE_TAP_MS = 350;
const trouble = document.getElementById("trouble");
let lastPress = { time: -Infinity, button: null };
let touched = false;

/** Calls `update` now, and again whenever a move has changed the page. */
export function onEveryPage(update) {
  update();
  document.addEventListener("htmx:after:swap", update);
}

document.addEventListener("pointerdown", (event) => (touched = event.pointerType === "touch"), true);

// The reply can arrive between the two halves of a double tap, and the second would then be a fresh move.
document.addEventListener(
  "click",
  (event) => {
    const button = event.target.closest("button");
    if (button?.type !== "submit" || !button.form) return;
    const repeated = event.detail > 1 || (touched && event.detail === 1 && button === lastPress.button);
    if (repeated && event.timeStamp - lastPress.time < DOUBLE_TAP_MS) event.preventDefault();
    else lastPress = { time: event.timeStamp, button };
  },
  true,
);

document.addEventListener("htmx:before:response", (event) => {
  const { status } = event.detail.ctx.response;
  trouble.hidden = status < 500;
  if (status < 400) return;
  event.preventDefault();
  // The page is out of date, perhaps because its player was signed out. Reloading shows why.
  if (status < 500) location.reload();
});

document.addEventListener("htmx:error", () => (trouble.hidden = false));

trouble.querySelector("button").addEventListener("click", () => {
  trouble.hidden = true;
  const { button } = lastPress;
  if (button?.isConnected) button.form.requestSubmit(button);
});

// Back and Forward can show a page as it was, when the game has moved on.
addEventListener("pageshow", (event) => event.persisted && location.reload());
