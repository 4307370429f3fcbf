// The number pad, and the keyboard's way into the same field.
import { onEveryPage } from "./moves.js";

export const answerField = () => document.querySelector("input[name=answer]");

/** Whether a key press is a character that no field has taken. */
export const isLooseTyping = (event) =>
  /^(\S|Backspace)$/u.test(event.key) && !event.ctrlKey && !event.metaKey && !event.target.matches("input");

document.addEventListener("click", (event) => {
  const key = event.target.closest("[data-digit]");
  const field = answerField();
  if (!key || !field) return;
  const { digit } = key.dataset;
  field.value = digit === "erase" ? field.value.slice(0, -1) : (field.value + digit).slice(0, field.maxLength);
});

let typing = false;
document.addEventListener("pointerdown", () => (typing = false));
document.addEventListener("keydown", (event) => {
  typing = true;
  if (isLooseTyping(event)) answerField()?.focus();
});

// Focus follows a child who is typing. For one who is tapping, it would raise the tablet's keyboard.
onEveryPage(() => {
  const next = answerField() ?? (document.activeElement === document.body && document.querySelector("[data-first-stop]"));
  if (typing && next) next.focus();
});
