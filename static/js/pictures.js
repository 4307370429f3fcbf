// Collects a child's three sign-in pictures, and submits the form only at the third tap.
const form = document.querySelector("form.pictures");
const tapped = form.querySelector("input[name=picture]");
const places = [...document.querySelectorAll(".tapped > li")];

form.addEventListener("submit", (event) => {
  const before = tapped.value.split(" ").filter(Boolean);
  const { value } = event.submitter;
  // A child's three pictures are all different, so a repeat is an accidental double tap.
  if (before.includes(value)) return event.preventDefault();
  places[before.length].replaceChildren(event.submitter.querySelector("img").cloneNode());
  if (before.length + 1 === places.length) return;
  event.preventDefault();
  tapped.value = [...before, value].join(" ");
});
