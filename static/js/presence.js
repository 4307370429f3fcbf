// Tells the server that a child is still at a two-device game, so that Pip can't take their seat.
// After three minutes without input it stops, and shows a warning.
const EVERY_MS = 20_000;
const WARN_AFTER_MS = 180_000;
const warning = () => document.getElementById("still-thinking");
let touched = Date.now();

async function report() {
  const form = document.getElementById("presence");
  // The wait for a friend's move is not time that this child has been away.
  if (!form) touched = Date.now();
  if (!form || document.hidden) return;
  if (Date.now() - touched > WARN_AFTER_MS) return warning()?.removeAttribute("hidden");
  const sent = {
    method: "POST",
    body: new URLSearchParams(new FormData(form)),
    headers: { "X-Background": "yes" },
  };
  const response = await fetch(form.action, sent).catch(() => null);
  if (response?.status === 205) location.reload();
  if (response?.status === 404) location.assign(form.dataset.gone);
}

function noteLife() {
  const wasQuiet = Date.now() - touched > EVERY_MS;
  touched = Date.now();
  warning()?.setAttribute("hidden", "");
  if (wasQuiet) report();
}

// At the click and not the press, so that a tap on the warning doesn't land on what is under it.
for (const sign of ["click", "keydown", "input", "visibilitychange"])
  document.addEventListener(sign, noteLife);
setInterval(report, EVERY_MS);
