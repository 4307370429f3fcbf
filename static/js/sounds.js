// A few soft notes for a row or a win. They are off until a child turns them on, and then last as long as the tab.
import { recall, remember } from "./storage.js";

const STORED = "sumdeck-sounds";
const HERTZ = { on: [659], row: [523, 784], win: [523, 659, 784, 1047] };
const BEAT = 0.13;
const cheer = () => document.querySelector("[data-cheer]");
let on = recall(STORED) === true;
let heard = cheer()?.id;
let audio;

/** Browsers let sound begin only during a tap or a key press, and a move's answer comes later. */
function wake() {
  if (!on) return;
  audio ??= new AudioContext();
  audio.resume();
}

function play(tune) {
  if (!on || !audio) return;
  HERTZ[tune].forEach((frequency, beat) => {
    const start = audio.currentTime + beat * BEAT;
    const note = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(0.15, start + 0.02);
    volume.gain.exponentialRampToValueAtTime(0.001, start + 3 * BEAT);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(start + 3 * BEAT);
  });
}

const show = () => document.getElementById("sound")?.setAttribute("aria-pressed", on);

document.addEventListener("click", (event) => {
  const toggled = event.target.closest("#sound");
  if (toggled) {
    on = !on;
    remember(STORED, on);
  }
  wake();
  if (toggled) play("on");
  show();
});

document.addEventListener("htmx:after:swap", () => {
  if (cheer() && cheer().id !== heard) play(cheer().dataset.cheer);
  heard = cheer()?.id;
  show();
});

show();
