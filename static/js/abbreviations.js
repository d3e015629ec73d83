// Explains a game's abbreviations wherever a page shows them. A tap or a click on one says what it means.
// One inside a link, a button or a menu can't take a tap of its own, so the page's foot has a key to them all.

const NOT_THE_GAMES_WORDS = "script, textarea, h1, .written, .welcome, .result, .visually-hidden";
const LEFT_UNMARKED = `${NOT_THE_GAMES_WORDS}, abbr, a, button, label, summary, select, svg, pre, code, .abbreviations`;
const meanings = new Map();
let pattern = /(?!)/g;

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

function textsIn(root, skipped) {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) {
    const text = walker.currentNode;
    if (text.data.search(pattern) >= 0 && !text.parentElement.closest(skipped)) texts.push(text);
  }
  return texts;
}

function mark(root) {
  for (const text of textsIn(root, LEFT_UNMARKED)) {
    const parts = [];
    let end = 0;
    for (const { 0: written, 1: short, index } of text.data.matchAll(pattern)) {
      parts.push(text.data.slice(end, index), element("abbr", { title: meanings.get(short) }, written));
      end = index + written.length;
    }
    // One element takes the text's place, so that a flex or grid parent has as many items as before.
    text.replaceWith(element("marked-text", {}, ...parts, text.data.slice(end)));
  }
}

// For a script that is about to compare part of the page with the server's HTML. It is marked again afterwards.
export function unmark(root) {
  for (const marked of root.querySelectorAll("marked-text")) marked.replaceWith(marked.textContent);
}

function entriesIn(root) {
  const entries = new Map();
  for (const abbr of root.querySelectorAll("abbr[title]:not(marked-text > *, .marker)")) entries.set(abbr.textContent, abbr.title);
  for (const text of textsIn(root, NOT_THE_GAMES_WORDS)) {
    for (const [, short] of text.data.matchAll(pattern)) entries.set(short, meanings.get(short));
  }
  return [...entries].sort(([a], [b]) => a.localeCompare(b));
}

// A key to the abbreviations inside `root`. It is written when it is opened, so it is never out of date.
export function keyTo(root, title) {
  const list = element("dl", {});
  const key = element("details", { className: "abbreviations" }, element("summary", {}, title), list);
  key.addEventListener("toggle", () => {
    list.replaceChildren();
    if (key.open) list.append(...entriesIn(root).flatMap(([short, meaning]) => [element("dt", {}, short), element("dd", {}, meaning)]));
  });
  key.hidden = !entriesIn(root).length;
  return key;
}

const tip = element("p", { id: "abbreviation-tip", popover: "auto", role: "status" });
document.body.append(tip);

document.addEventListener("click", ({ target }) => {
  const abbr = target.closest("abbr[title]");
  if (!abbr || abbr.closest("a")) return;
  tip.replaceChildren(element("b", {}, abbr.textContent), ` ${meanings.get(abbr.textContent) ?? abbr.title}`);
  tip.style.left = "0";
  tip.showPopover();
  const { left, top, bottom } = abbr.getBoundingClientRect();
  const fitsAbove = top > tip.offsetHeight + 12;
  tip.style.left = `${Math.max(6, Math.min(left, document.documentElement.clientWidth - tip.offsetWidth - 6)) + scrollX}px`;
  tip.style.top = `${(fitsAbove ? top - tip.offsetHeight - 6 : bottom + 6) + scrollY}px`;
});

function explain(abbreviations) {
  for (const { short, name, meaning } of abbreviations) meanings.set(short, `${name[0].toUpperCase()}${name.slice(1)}. ${meaning}`.trim());
  pattern = new RegExp(`(?<![\\p{L}\\d])(${[...meanings.keys()].join("|")})s?(?![\\p{L}\\d])`, "gu");
  const main = document.querySelector("main");
  mark(main);
  const changes = new MutationObserver((records) => {
    const changed = new Set(records.map(({ target }) => (target instanceof Text ? target.parentElement : target)));
    for (const each of changed) if (each?.isConnected) mark(each);
    changes.takeRecords();
  });
  changes.observe(main, { childList: true, characterData: true, subtree: true });
  document.querySelector(".site-footer > .wrap").prepend(keyTo(main, "Abbreviations on this page"));
}

// With no signal the page is whole without them, and the guide lists them too.
const address = document.querySelector("script[data-abbreviations]").dataset.abbreviations;
fetch(address).then((response) => response.json()).then(({ abbreviations }) => explain(abbreviations), () => {});
