// Takes the first taps without asking the server, which gets all three at once.
const form = document.querySelector("form.pictures");
const tapped = form.querySelector("input[name=picture]");
const places = [...document.querySelectorAll(".tapped > li")];

form.addEventListener("submit", (event) => {
  const before = tapped.value.split(" ").filter(Boolean);
  const { value } = event.submitter;
  // No card repeats a picture, so a second tap on one is a double tap.
  if (before.includes(value)) return event.preventDefault();
  places[before.length].replaceChildren(event.submitter.querySelector("img").cloneNode());
  if (before.length + 1 === places.length) return;
  event.preventDefault();
  tapped.value = [...before, value].join(" ");
});
