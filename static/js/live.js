// Keeps a page fresh while it holds an element with `data-live`, the version that it shows.
import htmx from "../vendor/htmx/htmx.esm.min.js";
import { Poller } from "./polling.js";
import "./presence.js";

// A download also fires `beforeunload`, and the page stays, so the pause runs out.
const LEAVING_MS = 10_000;
let leftAt = -Infinity;
addEventListener("beforeunload", () => {
  leftAt = performance.now();
});

const poller = new Poller();
const live = () => document.querySelector("[data-live]");

async function show(response, version) {
  if (response.status >= 500) throw new Error(response.statusText);
  if (response.status === 304) return;
  // A reload now would cancel the link or form that the user has just pressed.
  if (!response.ok && performance.now() - leftAt < LEAVING_MS) return;
  if (response.status === 404 && live()?.dataset.gone) return location.assign(live().dataset.gone);
  // The user was signed out or the page is gone. Reloading shows the server's explanation.
  if (!response.ok) return location.reload();
  const text = await response.text();
  if (live()?.dataset.live !== version) return;
  const versionOfParts = response.headers.get("X-Parts");
  if (versionOfParts) await showParts(text, versionOfParts);
  else await morph("#page", text, "#page");
}

function morph(target, text, select) {
  return htmx.swap({ text, sourceElement: document.body, target, select, swap: "outerMorph" });
}

/** Each element in `text` replaces the one with its id. */
async function showParts(text, version) {
  const { content } = Object.assign(document.createElement("template"), { innerHTML: text });
  for (const part of content.children) {
    const shown = document.getElementById(part.id);
    if (shown && !shown.isEqualNode(part)) await morph(shown, part.outerHTML);
  }
  live().dataset.live = version;
}

function warn(isStale) {
  for (const warning of document.querySelectorAll("[data-when-stale]")) warning.hidden = !isStale;
}

async function refresh(version) {
  const address = live().dataset.poll ?? location.href;
  const response = await poller.ask(address, { "If-None-Match": `"${version}"`, "X-Parts": "yes" });
  if (!response) return;
  await show(response, version);
  warn(false);
}

async function poll() {
  if (live() && !document.hidden) await refresh(live().dataset.live).catch(() => warn(true));
  setTimeout(poll, poller.pause(Number(live()?.dataset.every ?? 500)));
}

setTimeout(poll, 500);
