// Scrolls Triangle's table, hand and page so that what matters now is in sight.
const EDGE = 10;
const find = (selector) => document.querySelector(selector);

/** Scrolls `holder` just far enough to show `part`. */
function within(holder, part) {
  if (!part) return;
  const [frame, box] = [holder.getBoundingClientRect(), part.getBoundingClientRect()];
  holder.scrollTop +=
    Math.max(box.bottom + EDGE - frame.bottom, 0) || Math.min(box.top - EDGE - frame.top, 0);
}

export function revealTable() {
  const [felt, now] = [find(".felt"), find(".felt .now")];
  if (!now) return;
  // A triangle's current row is sticky, so it always measures as visible. It is the last, so scroll to the end.
  felt.scrollTop = now.matches(".rows > *") ? felt.scrollHeight : 0;
  within(felt, now);
}

export function revealControls() {
  within(find(".hand"), find(".drawn") ?? find(".hinted"));
  find(".news :is(.pad, .offer, .buttons)")?.scrollIntoView({ block: "nearest" });
}
