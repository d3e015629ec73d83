// Helps with what scrolls sideways on a phone.

for (const link of document.querySelectorAll("nav.tabs > [aria-current]")) {
  const nav = link.parentElement;
  nav.scrollLeft = link.offsetLeft - (nav.clientWidth - link.offsetWidth) / 2;
}

// A row of links can end neatly at the screen's edge, with no sign that there are more.
for (const nav of document.querySelectorAll("nav.tabs")) {
  const mark = () => nav.classList.toggle("more", nav.scrollWidth - nav.clientWidth - nav.scrollLeft > 4);
  nav.addEventListener("scroll", mark);
  new ResizeObserver(mark).observe(nav);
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
