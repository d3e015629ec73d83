// Posts the order form after every change. The server keeps it as a draft and sends it back with
// the engine's figures, so no rule is known here. Until it answers, the edits wait in localStorage.

import { morph, SETTINGS } from "./morph.js";
import { askOdds, outdateOdds, updateOdds } from "./odds.js";
import { openPicker, whenClosed } from "./picker.js";

const TYPING_PAUSE = 600;
const RETRY_PAUSE = 5000;
const PATIENCE = 2000;
const READING_TIME = 5000;
const TROUBLE = {
  401: "Logged out. Press Send to log in: your edits are kept.",
  403: "You may no longer order for this club.",
  410: "This session has been played. Your edits were kept.",
};
const NO_SIGNAL = "No signal. Edits are kept on this device.";

const form = document.getElementById("orders");
const address = form.getAttribute("action");
const storageKey = `orders ${form.elements.owner.value} ${address}`;
// This device's clock may be wrong, so edits are dated by the server's.
const clockError = Date.parse(form.dataset.now) - Date.now();
let edits = 0;
let timer;
let toastTimer;
let queue = Promise.resolve();
let restored = null; // Edits from an earlier visit, until the form shows them.

const fields = () => restored ?? new URLSearchParams(new FormData(form)).toString();

async function post(button) {
  const body = new URLSearchParams(fields());
  body.set("csrfmiddlewaretoken", form.elements.csrfmiddlewaretoken.value);
  body.set("do", button);
  try {
    const headers = { "X-Requested-With": "fetch" };
    const response = await fetch(address, { method: "POST", body, headers, signal: AbortSignal.timeout(15000) });
    if (!response.ok) return { status: response.status };
    return { page: new DOMParser().parseFromString(await response.text(), "text/html") };
  } catch {
    return {};
  }
}

// Storage may be full or forbidden, and the form must work without it.
function stored(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

function edited(pause) {
  edits += 1;
  restored = null;
  stored((storage) => storage.setItem(storageKey, JSON.stringify({ at: Date.now() + clockError, fields: fields() })));
  outdateOdds(form);
  clearTimeout(timer);
  timer = setTimeout(refresh, pause);
}

// One request at a time, so that an older draft can't overtake a newer one.
function refresh(button = "update") {
  clearTimeout(timer);
  form.ariaBusy = "true";
  queue = queue.then(() => exchange(button));
}

async function exchange(button) {
  const sent = edits;
  const { page, status } = await post(button);
  if (!page) return inTrouble(status, button);
  await whenClosed();
  if (sent !== edits) {
    // The answer is out of date, and a button's work must be done again on top of the new edits.
    if (/^(pick|coach|use|copy|remove|raise)/.test(button)) refresh(button);
    return;
  }
  const tab = form.elements.tab.value;
  restored = null;
  morph(form, page.getElementById("orders"));
  showTab(tab);
  if (!form.querySelector("#refusal")) stored((storage) => storage.removeItem(storageKey));
  if (form.dataset.said) say(form.dataset.said, "failed" in form.dataset);
  document.dispatchEvent(new Event("htmx:load"));
}

function inTrouble(status, button) {
  form.ariaBusy = null;
  const text = TROUBLE[status] ?? NO_SIGNAL;
  document.getElementById("state")?.replaceChildren(Object.assign(document.createElement("span"), { className: "trouble", textContent: text }));
  if (button !== "update") say(text, true);
  if (!TROUBLE[status]) timer = setTimeout(refresh, RETRY_PAUSE);
}

function say(text, failed) {
  const toast = document.getElementById("said");
  toast.textContent = text;
  toast.className = failed ? "toast error" : "toast";
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => toast.classList.add("gone"), READING_TIME);
}

function showTab(tab) {
  form.elements.tab.value = tab;
  for (const panel of form.querySelectorAll(".panel")) panel.classList.toggle("current", panel.id === `tab-${tab}`);
  for (const link of form.querySelectorAll("[data-tab]")) link.ariaCurrent = link.dataset.tab === tab ? "true" : null;
  updateOdds(form, post);
}

form.addEventListener("click", (event) => {
  const shirt = event.target.closest(".shirt");
  if (shirt) openPicker(shirt);
  const link = event.target.closest("a[href^='#']");
  if (!link) return;
  event.preventDefault();
  const target = document.getElementById(link.hash.slice(1));
  const panel = target.closest(".panel");
  if (panel) showTab(panel.id.replace("tab-", ""));
  target.closest("details")?.setAttribute("open", "");
  if (!link.dataset.tab) target.focus();
  else if (target.getBoundingClientRect().top < 0) target.scrollIntoView();
});

form.addEventListener("change", ({ target }) => {
  if (target.matches("[data-odds-only]")) {
    outdateOdds(form);
    updateOdds(form, post);
  } else if (target.type !== "text" && !target.matches(SETTINGS)) edited(0);
});

form.addEventListener("input", ({ target }) => {
  if (target.type === "text") edited(TYPING_PAUSE);
});

form.addEventListener("submit", (event) => {
  let button = event.submitter;
  if (document.activeElement.matches("[name$=-name]")) button = document.activeElement.nextElementSibling;
  if ("odds" in button.dataset) {
    event.preventDefault();
    button.ariaBusy = "true";
    queue = queue.then(() => void askOdds(form, post, button.value).finally(() => (button.ariaBusy = null)));
  } else if ("live" in button.dataset || button.value === "update") {
    event.preventDefault();
    outdateOdds(form);
    refresh(button.value);
  } else if (!navigator.onLine) {
    event.preventDefault();
    say("There is no signal, so nothing was sent. Your edits are kept on this device.", true);
  } else {
    // A draft on its way should land first, but a poor signal mustn't use up the last minute.
    event.preventDefault();
    clearTimeout(timer);
    Promise.race([queue, new Promise((resolve) => setTimeout(resolve, PATIENCE))]).then(() => leave(button.value));
  }
});

function leave(value) {
  clearTimeout(timer);
  if (value === "discard") stored((storage) => storage.removeItem(storageKey));
  const pressed = Object.assign(document.createElement("input"), { type: "hidden", name: "do", value });
  form.append(pressed);
  form.submit();
  pressed.remove();
}

addEventListener("online", () => form.querySelector(".trouble") && refresh());

if (form.dataset.said) say(form.dataset.said, "failed" in form.dataset);
const kept = JSON.parse(stored((storage) => storage.getItem(storageKey)));
if (kept?.at > Date.parse(form.dataset.stamp)) {
  restored = kept.fields;
  say("The edits that were kept on this device are back.", false);
  refresh();
} else {
  stored((storage) => storage.removeItem(storageKey));
  updateOdds(form, post);
}
