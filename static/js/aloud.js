// Reads out whatever is marked `data-aloud`. Voices that would send the words to a server are never used.
import { wordsOf } from "./words.js";

const RATE = 0.9;
const speech = window.speechSynthesis;
const languageOf = (tag) => tag.toLowerCase().split(/[-_]/)[0];

function voice() {
  const language = languageOf(document.documentElement.lang);
  const local = speech.getVoices().filter((one) => one.localService && languageOf(one.lang) === language);
  return local.find((one) => one.default) ?? local.find((one) => one.lang === navigator.language) ?? local[0];
}

function offer() {
  const button = document.getElementById("aloud");
  if (button) button.hidden = !voice();
}

function read() {
  const [wasSpeaking, chosen] = [speech.speaking, voice()];
  speech.cancel();
  if (wasSpeaking || !chosen) return;
  const words = new SpeechSynthesisUtterance(wordsOf("[data-aloud]", ".spoken"));
  speech.speak(Object.assign(words, { voice: chosen, lang: chosen.lang, rate: RATE }));
}

if (speech) {
  offer();
  speech.onvoiceschanged = offer;
  document.addEventListener("htmx:after:swap", offer);
  document.addEventListener("click", (event) => event.target.closest("#aloud") && read());
  for (const leaving of ["submit", "pagehide"]) addEventListener(leaving, () => speech.cancel(), true);
}
