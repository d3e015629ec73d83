// Sorts a <table data-sortable> by any column whose heading lacks data-nosort.
// A cell sorts by its data-sort attribute, or else by its text.

const collator = new Intl.Collator("en", { numeric: true, sensitivity: "base" });

function value(row, column) {
  const cell = row.cells[column];
  return (cell?.dataset.sort ?? cell?.textContent ?? "").trim();
}

function compare(a, b) {
  const [x, y] = [a, b].map((text) => parseFloat(text.replaceAll(",", "").replace("−", "-")));
  if (Number.isNaN(x) && Number.isNaN(y)) return collator.compare(a, b);
  if (Number.isNaN(x) || Number.isNaN(y)) return Number.isNaN(x) ? -1 : 1;
  return x - y || collator.compare(a, b);
}

function sort(table, heading) {
  const before = heading.getAttribute("aria-sort");
  // Readers want the biggest number first, but names from A.
  const descending = before ? before === "ascending" : heading.classList.contains("num");
  for (const other of heading.parentElement.cells) other.removeAttribute("aria-sort");
  heading.setAttribute("aria-sort", descending ? "descending" : "ascending");
  const column = heading.cellIndex;
  const order = (a, b) => (descending ? -1 : 1) * compare(value(a, column), value(b, column));
  for (const body of table.tBodies) body.append(...[...body.rows].sort(order));
}

function addButtons() {
  for (const heading of document.querySelectorAll("[data-sortable] thead th:not([data-nosort])")) {
    if (heading.querySelector("button")) continue;
    const button = Object.assign(document.createElement("button"), { type: "button", className: "sort" });
    button.append(...heading.childNodes);
    heading.append(button);
  }
}

document.addEventListener("click", ({ target }) => {
  const heading = target.closest("button.sort")?.parentElement;
  if (heading) sort(heading.closest("table"), heading);
});
document.addEventListener("htmx:load", addButtons);
addButtons();
