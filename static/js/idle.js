// Tells the server that a child has stopped, so that their teacher can come. It may answer with advice to draw.
import { announceNews } from "./announcer.js";
import { onEveryPage } from "./moves.js";

const FIRST_MS = 120_000;
const AGAIN_MS = 30_000;
let timer;

function wait(delay) {
  clearTimeout(timer);
  timer = setTimeout(report, delay);
}

async function report() {
  wait(AGAIN_MS);
  const [form, mine] = [document.querySelector("[data-idle]"), timer];
  if (!form || document.hidden) return;
  const headers = { "X-Background": "yes", "X-CSRFToken": form.elements.csrf_token.value };
  const response = await fetch(form.dataset.idle, { method: "POST", headers }).catch(() => null);
  const advice = response?.status === 200 && (await response.text());
  if (!advice || timer !== mine || document.getElementById("nudge")) return;
  document.getElementById("news").innerHTML = advice;
  announceNews();
}

for (const sign of ["pointerdown", "keydown", "input", "visibilitychange"])
  document.addEventListener(sign, () => wait(FIRST_MS));
onEveryPage(() => wait(FIRST_MS));
