// The on-screen number pad. Typing anywhere on the page goes to the same answer field.
import { announce } from "./announcer.js";

export const answerField = () => document.querySelector("input[name=answer]");

/** Whether a character or Backspace was typed while no field had the focus. */
export const isLooseTyping = (event) =>
  /^(\S|Backspace)$/u.test(event.key) && !event.ctrlKey && !event.metaKey && !event.target.matches("input");

document.addEventListener("click", (event) => {
  const key = event.target.closest("[data-digit]");
  const field = answerField();
  if (!key || !field) return;
  const { digit } = key.dataset;
  field.value =
    digit === "erase" ? field.value.slice(0, -1) : (field.value + digit).slice(0, field.maxLength);
  announce(field.value);
});

document.addEventListener("keydown", (event) => isLooseTyping(event) && answerField()?.focus());
