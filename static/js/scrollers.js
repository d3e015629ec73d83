// Helps with what scrolls sideways on a phone.

for (const link of document.querySelectorAll(":is(nav.subnav, nav.tabs) > [aria-current]")) {
  const nav = link.parentElement;
  nav.scrollLeft = link.offsetLeft - (nav.clientWidth - link.offsetWidth) / 2;
}

// A keyboard can scroll a wide table only if it can reach it.
const widths = new ResizeObserver((entries) => {
  for (const { target } of entries) {
    if (target.scrollWidth > target.clientWidth) target.tabIndex = 0;
  }
});

function watchTables() {
  for (const wrap of document.querySelectorAll(".table-wrap")) widths.observe(wrap);
}

document.addEventListener("htmx:load", watchTables);
watchTables();
