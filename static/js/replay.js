// Reveals a match's commentary as the clock runs. Without it, a link shows a quarter-hour at a time.

const MINUTE = 450; // In milliseconds, as are the pauses for reading.
const PAUSE = { line: 900, character: 16, goal: 1500 };

const ids = ["score", "clock", "play", "next", "speed", "player", "step", "again"];
const [score, clock, play, next, speed, player, step, again] = ids.map((id) => document.getElementById(id));
const lines = [...document.querySelectorAll("#commentary > [data-minute]")];
const unseen = lines.filter((line) => line.hidden); // The next is last.
let minute = Number(clock.dataset.minute);
let timer = null;

function reveal() {
  const line = unseen.pop();
  const isGoal = line.dataset.score !== score.textContent;
  line.hidden = false;
  line.classList.add("fresh");
  minute = Number(line.dataset.minute);
  score.textContent = line.dataset.score;
  clock.textContent = unseen.length ? line.querySelector(".clock").textContent : clock.dataset.ending;
  // A reload then goes on from here.
  history.replaceState(null, "", `?to=${minute}&lines=${lines.length - unseen.length}`);
  if (!unseen.length) {
    if (player.contains(document.activeElement)) player.nextElementSibling.focus();
    player.hidden = true;
    again.hidden = false;
  }
  return PAUSE.line + PAUSE.character * line.querySelector("p").textContent.length + (isGoal ? PAUSE.goal : 0);
}

function tick() {
  let wait = MINUTE;
  if (Number(unseen.at(-1).dataset.minute) <= minute + 1) wait = reveal();
  else clock.textContent = `${++minute}′`;
  timer = unseen.length ? setTimeout(tick, wait / speed.value) : null;
}

function pause() {
  clearTimeout(timer);
  timer = null;
  play.textContent = "Play on";
}

play.addEventListener("click", () => {
  if (timer) return pause();
  play.textContent = "Pause";
  tick();
});
next.addEventListener("click", () => {
  pause();
  reveal();
});
play.textContent = step.textContent;
step.hidden = true;
player.hidden = false;
