// Tapping a shirt opens the squad. The shirt's own <select> says who can go there, and holds the choice.

import { keyTo } from "../abbreviations.js";

const dialog = document.getElementById("picker");
const list = dialog.querySelector(".picker-list");
const moves = dialog.querySelector(".picker-moves");

function element(tag, text = "", ...children) {
  const made = document.createElement(tag);
  made.append(text, ...children);
  return made;
}

function button(action, ...content) {
  const made = element("button", ...content);
  made.type = "button";
  made.addEventListener("click", () => {
    dialog.close();
    action();
  });
  return made;
}

// Choosing someone who is already picked swaps the two.
function choose(select, player) {
  const other = [...select.closest(".side").querySelectorAll("select")].find((each) => player && each.value === player);
  if (other) fill(other, select.value);
  fill(select, player);
  select.dispatchEvent(new Event("change", { bubbles: true }));
}

// Until the server answers, and for as long as there is no signal, the shirt shows what it can.
function fill(select, player) {
  select.value = player;
  const [level, name] = player ? select.selectedOptions[0].text.split(" · ") : ["+", ""];
  const [, , number, surname, condition, misplaced] = select.previousElementSibling.children;
  number.textContent = level;
  surname.textContent = name?.split(" ").at(-1) ?? "";
  condition.textContent = "";
  misplaced?.remove();
  select.parentElement.className = player ? "place" : "place vacant";
}

function playerButton(select, option) {
  const [level, name, ...facts] = option.text.split(" · ");
  const made = button(() => choose(select, option.value), element("b", level), element("span", name, element("small", facts.join(" · "))));
  if (option.value === select.value) made.ariaCurrent = "true";
  return made;
}

function moveButtons(select) {
  const own = select.closest(".line");
  const buttons = [button(() => choose(select, ""), "Take out")];
  for (const line of select.closest(".side").querySelectorAll(".line")) {
    const vacancy = line.querySelector(".vacant select");
    if (vacancy && line !== own) buttons.push(button(() => choose(vacancy, select.value), `To ${line.dataset.line.toLowerCase()}`));
  }
  for (const each of buttons) each.className = "secondary small";
  return buttons;
}

export function openPicker(shirt) {
  const select = shirt.nextElementSibling;
  const name = select.value && select.selectedOptions[0].text.split(" · ")[1];
  dialog.querySelector("h2").textContent = shirt.closest(".line").dataset.line + (name ? `: ${name}` : "");
  moves.replaceChildren(...(select.value ? moveButtons(select) : []));
  list.replaceChildren();
  for (const group of select.querySelectorAll("optgroup")) {
    list.append(element("h3", group.label), ...[...group.children].map((option) => playerButton(select, option)));
  }
  list.append(keyTo(list, "Abbreviations in this list"));
  dialog.showModal();
  list.scrollTop = 0;
}

export function whenClosed() {
  return new Promise((resolve) => (dialog.open ? dialog.addEventListener("close", resolve, { once: true }) : resolve()));
}

dialog.addEventListener("click", ({ target }) => {
  if (target === dialog || target.matches("[data-close]")) dialog.close();
});
