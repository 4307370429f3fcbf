// Reads out whatever is marked `data-aloud`. Voices that would send the words to a server are never used.
import { wordsOf } from "./words.js";

const RATE = 0.9;
const speech = window.speechSynthesis;
// Apple's joke and robot voices, which come first in its list.
const NOVELTY = /^com\.apple\.(eloquence|speech\.synthesis\.voice\.(?!alex$)[^.]+$)/i;
const partsOf = (tag) => tag.toLowerCase().split(/[-_]/);
const languageOf = (tag) => partsOf(tag)[0];
const regionOf = (tag) =>
  partsOf(tag)
    .slice(1)
    .find((part) => /^([a-z]{2}|\d{3})$/.test(part));

// The best comes first: the device's regions for this language, then those for its other languages.
function regionsFor(language) {
  const tags = [navigator.language, ...navigator.languages];
  const regions = [...tags.filter((tag) => languageOf(tag) === language), ...tags]
    .map(regionOf)
    .filter(Boolean);
  // Many devices have only Spain's Spanish and Mexico's, and Mexico's is nearer for the Americas.
  const nearest = regions.flatMap((region) => (["us", "419"].includes(region) ? [region, "mx"] : region));
  return [...nearest, "us"];
}

function voice() {
  const language = languageOf(document.documentElement.lang);
  const local = speech.getVoices().filter((one) => one.localService && languageOf(one.lang) === language);
  const plain = local.filter((one) => !NOVELTY.test(one.voiceURI));
  const usable = plain.length ? plain : local;
  const byRegion = regionsFor(language).map((region) =>
    usable.filter((one) => regionOf(one.lang) === region),
  );
  const best = byRegion.find((voices) => voices.length) ?? usable;
  // WebKit marks every voice as the default, so that can only break a tie.
  return best.find((one) => one.default) ?? best[0];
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
