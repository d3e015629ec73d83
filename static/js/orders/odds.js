// Keeps the odds of the match on show up to date. The server works them out.

const PAUSE = 500;
let timer;
let asked = 0;

export function outdateOdds(form) {
  asked += 1;
  clearTimeout(timer);
  for (const panel of form.querySelectorAll(".odds")) panel.classList.remove("fresh");
}

// With no signal, the odds of the side as it was would stay on show.
export function withdrawOdds(form) {
  outdateOdds(form);
  for (const glance of form.querySelectorAll(".glance")) glance.textContent = "";
  for (const panel of form.querySelectorAll(".odds")) {
    const text = "The odds will be back once your edits have been saved.";
    panel.replaceChildren(Object.assign(document.createElement("p"), { className: "fine", textContent: text }));
  }
}

export function updateOdds(form, post) {
  const panel = form.querySelector(".panel.current .odds:not(.fresh)");
  clearTimeout(timer);
  if (panel) timer = setTimeout(() => askOdds(form, post, panel.id.replace("-", ":")), PAUSE);
}

export async function askOdds(form, post, button) {
  const panel = document.getElementById(`odds-${button.split(":")[1]}`);
  const turn = ++asked;
  clearTimeout(timer);
  panel.classList.remove("fresh");
  const answer = await post(button);
  if (turn !== asked || !answer.page) return;
  const figures = answer.page.body.firstElementChild;
  // Anything else is the whole form again, after a fresh login.
  if (figures.localName !== "div") return;
  panel.replaceChildren(figures);
  panel.classList.add("fresh");
  // It opens above its button, which would push the best tactics off the screen.
  figures.querySelector("table")?.scrollIntoView({ block: "nearest" });
  panel.closest(".panel").querySelector(".glance").textContent = figures.dataset.glance ?? "";
  if (figures.dataset.retry) timer = setTimeout(() => askOdds(form, post, button), figures.dataset.retry * 1000);
}
