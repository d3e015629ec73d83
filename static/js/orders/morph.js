// Makes the form match a newer copy in place, so that focus, scrolling and open sections stay put.

// Menus that are no part of the orders. The server isn't told when they change.
export const SETTINGS = "[data-odds-only], [name$=-source]";

export function morph(old, fresh) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return;
  }
  if (old.hasAttribute("data-keep")) return;
  if (old.open) fresh.open = true;
  for (const name of old.getAttributeNames()) if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of fresh.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);

  if (old.localName === "select") {
    const offered = [...fresh.options].some((option) => option.value === old.value);
    const value = offered && old.matches(SETTINGS) ? old.value : (fresh.querySelector("[selected]") ?? fresh.options[0]).value;
    if (old.innerHTML !== fresh.innerHTML) old.innerHTML = fresh.innerHTML;
    if (old.value !== value) old.value = value;
  } else if (old.localName === "input") {
    old.checked = fresh.defaultChecked;
    if (old.type === "text" && old.value !== fresh.defaultValue) old.value = fresh.defaultValue;
  } else {
    morphChildren(old, fresh);
  }
}

function morphChildren(old, fresh) {
  let next = old.firstChild;
  for (const child of [...fresh.childNodes]) {
    let twin = next;
    while (twin && !(twin.nodeName === child.nodeName && twin.id === child.id)) {
      // Only an id is worth searching for. Anything else is here or is new.
      twin = child.id ? twin.nextSibling : null;
    }
    if (!twin) {
      old.insertBefore(child, next);
      continue;
    }
    while (next !== twin) next = removed(next);
    next = twin.nextSibling;
    morph(twin, child);
  }
  while (next) next = removed(next);
}

function removed(node) {
  const next = node.nextSibling;
  node.remove();
  return next;
}
