// What every form on the site shares. docs/pages.md describes each part.

// After this long with no answer, pressing again is a decision and not a double tap.
const RETRY_AFTER = 10000;
const ERRORS = "main :is(.errorlist, .notice.error[role=alert]:not([data-summary]))";
const WRITING = "form:has(textarea) :is(textarea, input[type=text])";
const LOGIN_ENDED = "Your login has ended. Send the form as usual, and it will be kept while you log in.";

let sending = null; // The pressed button, until the next page comes.
let retryTimer;

function release() {
  clearTimeout(retryTimer);
  sending?.classList.remove("sending");
  sending = null;
}

// This listener captures, so it runs before a page's own script and can keep the event from it.
addEventListener(
  "submit",
  (event) => {
    const question = event.submitter?.dataset.confirm;
    if (sending || (question && !confirm(question))) {
      event.preventDefault();
      event.stopImmediatePropagation();
    }
  },
  { capture: true },
);

// This one runs last. The button is not disabled, since its name and value would then not be sent.
addEventListener("submit", (event) => {
  if (event.defaultPrevented || event.target.getAttribute("method") !== "post") return;
  sending = event.submitter ?? event.target;
  sending.classList.add("sending");
  retryTimer = setTimeout(release, RETRY_AFTER);
});

function showFirstError() {
  const errors = [...document.querySelectorAll(ERRORS)];
  for (const error of errors) error.closest("details")?.setAttribute("open", "");
  const first = errors.find((error) => error.checkVisibility?.() ?? true);
  if (!first) return;
  first.tabIndex = -1;
  const field = first.closest(".field")?.querySelector("[aria-invalid=true]");
  (field ?? first).focus({ preventScroll: true });
  first.scrollIntoView({ block: "center", behavior: "instant" });
}

const author = document.querySelector("[name=form_author]")?.value;
const boxes = [...document.querySelectorAll(WRITING)];
const { method } = document.body.dataset; // Empty on the page for a fault, where Reload should retry.
const earlier = history.state; // Set if the reader has come back to this page.

// Replacing a history entry makes it a GET, so Back and Reload don't offer to post again. That GET
// draws an empty form, so the entry holds any writing.
if (method === "POST") {
  const writing = Object.fromEntries(boxes.map((box) => [box.name, box.value]));
  history.replaceState({ author, writing }, "", location.href);
} else if (method === "GET" && author && !earlier) {
  history.replaceState({ author, writing: {} }, "", location.href);
}

// Only its writer gets that back, or anything else that the browser remembers of a form.
function restoreWriting() {
  if (earlier.author !== author) {
    for (const form of document.forms) form.reset();
    return;
  }
  for (const box of boxes) {
    if (box.value === box.defaultValue) box.value = earlier.writing[box.name] ?? box.value;
  }
}

addEventListener("pageshow", (event) => {
  release();
  if (event.persisted) return;
  if (earlier?.author) restoreWriting();
  showFirstError();
});

addEventListener("htmx:responseError", ({ detail }) => {
  if (detail.xhr.status !== 401) return;
  if (detail.requestConfig.verb === "get") location.reload();
  else if (!document.getElementById("login-ended")) {
    const notice = { id: "login-ended", className: "notice warning", role: "alert", textContent: LOGIN_ENDED };
    document.querySelector("main").append(Object.assign(document.createElement("div"), notice));
  }
});
