// Posts the order form after every change. The server keeps it as a draft and sends it back with
// the engine's figures, so no rule is known here.

import { Idiomorph } from "../../vendor/idiomorph/idiomorph.esm.js";
import { unmark } from "../abbreviations.js";
import { askOdds, outdateOdds, updateOdds, withdrawOdds } from "./odds.js";
import { openPicker, whenClosed } from "./picker.js";
import { post, Queue } from "./queue.js";
import { UnsavedEdits } from "./unsaved.js";

const TYPING_PAUSE = 600;
const RETRY_PAUSE = 5000;
const READING_TIME = 5000;
// Menus that are no part of the orders. The server isn't told when they change.
const SETTINGS = "[data-odds-only], [name$=-source]";
const REFUSALS = {
  401: "This page’s login has ended. Press Send: your edits are kept.",
  403: "You may no longer order for this club.",
  410: "This session has been played. Your edits were kept.",
};
const NO_SIGNAL = "No signal. Edits are kept on this device.";
const NO_SERVICE = "The site has a problem. Edits are kept on this device.";

const form = document.getElementById("orders");
const unsaved = new UnsavedEdits(`orders ${form.elements.owner.value} ${form.getAttribute("action")}`);
const queue = new Queue(exchange, showProgress);
let restored = unsaved.read(); // Edits from an earlier visit, until the form shows them.
let edits = 0;
let toastTimer;

const fields = () => restored ?? new URLSearchParams(new FormData(form)).toString();
const ask = (button, request) => post(form, fields(), button, request);
const isTyped = (field) => ["text", "textarea"].includes(field.type);
const sendLabel = () => form.querySelector("[value=send]")?.firstChild.textContent ?? "Send";
const sends = (press) => press.value.startsWith("send");

// If an answer is lost, this is how the server knows that the newer draft is this form's own.
function nameWriter() {
  form.elements.writer.value = crypto.getRandomValues(new Uint32Array(2)).join("-");
}

function edited(pause) {
  edits += 1;
  unsaved.write(fields());
  outdateOdds(form);
  queue.save(pause);
}

async function exchange(press, request) {
  const posted = edits;
  const { page, next, status } = await ask(press?.value ?? "update", request);
  if (next) {
    queue.presses = [];
    if (posted === edits) unsaved.forget();
    return location.assign(next);
  }
  if (!page) return inTrouble(press, status);
  await whenClosed();
  const fresh = page.getElementById("orders");
  const isCurrent = posted === edits;
  // The answer can't be shown over newer edits, so the button's work is done again on top of them.
  if (!isCurrent && press?.repeats) return;
  const refusal = fresh.querySelector("#refusal p")?.textContent;
  const failed = Boolean(refusal) || "failed" in fresh.dataset;
  // Whatever was pressed after a button counted on that button's work.
  if (press) queue.presses = failed ? [] : queue.presses.slice(1);
  if (isCurrent) show(fresh);
  else if (refusal) say(refusal, true);
  if (press?.value === "paste" && !failed) showPasted();
  if (fresh.dataset.said) say(fresh.dataset.said, failed);
}

function show(fresh) {
  const tab = form.elements.tab.value;
  const knewOfOtherDraft = form.querySelector("#other-draft");
  const settings = [...form.querySelectorAll(SETTINGS)].map((menu) => [menu, menu.value]);
  unmark(form);
  Idiomorph.morph(form, fresh, {
    callbacks: {
      beforeNodeMorphed: needsMorphing,
      beforeAttributeUpdated: (name, _, change) => !(name === "open" && change === "remove"),
    },
  });
  for (const [menu, value] of settings) {
    if ([...menu.options].some((option) => option.value === value)) menu.value = value;
  }
  const otherDraft = form.querySelector("#other-draft");
  if (!otherDraft) unsaved.forget();
  if (restored) say("The edits that were kept on this device are back.", false);
  restored = null;
  nameWriter();
  showTab(tab);
  (form.querySelector("#refusal") ?? (knewOfOtherDraft ? null : otherDraft))?.focus();
  document.dispatchEvent(new Event("htmx:load"));
}

function showPasted() {
  form.querySelector("#paste").open = false;
  scrollTo(0, 0);
}

// Most of the form's thousands of elements are options, in menus that have not changed.
function needsMorphing(old, fresh) {
  if (old.localName !== "select" || !old.isEqualNode(fresh)) return !old.hasAttribute?.("data-keep");
  old.selectedIndex = fresh.selectedIndex;
  return false;
}

function inTrouble(press, status) {
  if (!press && queue.presses.length) return; // The button that is waiting carries the same edits.
  const send = queue.presses.find(sends);
  queue.presses = [];
  if (send && (status === 401 || status === 403)) return submitAsPage(send === press ? send.value : "update");
  const text = REFUSALS[status] ?? (status ? NO_SERVICE : NO_SIGNAL);
  const trouble = Object.assign(document.createElement("span"), { className: "trouble", textContent: text });
  document.getElementById("state")?.replaceChildren(trouble);
  withdrawOdds(form);
  if (send && send === press) say(`Your orders may not have arrived. Press ${sendLabel()} again.`, true);
  else if (press) say(send ? `Nothing was sent. ${text}` : text, true);
  if (!status || status > 500) return queue.save(RETRY_PAUSE);
  restored = null;
  form.inert = false;
}

// The site then shows its login page, and holds the form meanwhile, or says why it refuses.
function submitAsPage(value) {
  const pressed = Object.assign(document.createElement("input"), { type: "hidden", name: "do", value });
  form.append(pressed);
  form.submit();
  pressed.remove();
}

function showProgress() {
  form.ariaBusy = queue.isBusy ? "true" : null;
  for (const button of form.querySelectorAll("[name=do]:not([data-odds])")) {
    button.ariaBusy = queue.presses.some(({ value }) => value === button.value) ? "true" : null;
  }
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
  updateOdds(form, ask);
}

form.addEventListener("click", (event) => {
  // A double tap is one press. A row's buttons name it by its place, where an answer may put another.
  if (event.target.matches("[name=do]") && event.detail > 1) event.preventDefault();
  if (event.target.matches("[data-row]") && queue.presses.length) event.preventDefault();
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
    updateOdds(form, ask);
  } else if (!isTyped(target) && !target.matches(SETTINGS)) edited(0);
});

form.addEventListener("input", ({ target }) => {
  if (isTyped(target)) edited(TYPING_PAUSE);
});

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const button = event.submitter;
  if (button.value === "update") {
    queue.save();
  } else if ("odds" in button.dataset) {
    button.ariaBusy = "true";
    askOdds(form, ask, button.value).finally(() => (button.ariaBusy = null));
  } else if (sends(button) && !navigator.onLine) {
    say("There is no signal, so nothing was sent. Your edits are kept on this device.", true);
  } else if (!queue.presses.some(({ value }) => value === button.value)) {
    outdateOdds(form);
    queue.press({ value: button.value, repeats: "live" in button.dataset });
  }
});

form.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.isComposing || !event.target.matches("[name$=-name]")) return;
  event.preventDefault();
  event.target.nextElementSibling.click();
});

addEventListener("online", () => form.querySelector(".trouble") && queue.save());
// A page that Back brings out of the browser's memory doesn't know that its orders were sent.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

nameWriter();
if (form.dataset.said) say(form.dataset.said, "failed" in form.dataset);
if (restored) {
  // An edit made before they are shown would replace them. The answer has no `inert`.
  form.inert = true;
  say("Bringing back the edits that were kept on this device…", false);
  queue.save();
} else updateOdds(form, ask);
