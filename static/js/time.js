// <time data-local datetime> reads in the visitor's time zone (data-local="date" drops the hour).
// <time data-countdown datetime> counts down, and then reads as the attribute's value, or "now".

const DAY = { weekday: "short", day: "numeric", month: "short" };
const HOUR = { hour: "2-digit", minute: "2-digit", timeZoneName: "short" };

function localise() {
  for (const time of document.querySelectorAll("time[data-local]")) {
    const moment = new Date(time.dateTime);
    time.textContent = moment.toLocaleString("en-GB", {
      ...DAY,
      ...(moment.getFullYear() !== new Date().getFullYear() && { year: "numeric" }),
      ...(time.dataset.local !== "date" && HOUR),
    });
  }
}

function remaining(seconds) {
  const [days, hours, minutes] = [seconds / 86400, (seconds / 3600) % 24, (seconds / 60) % 60].map(Math.floor);
  if (days) return `in ${days} ${days === 1 ? "day" : "days"} ${hours} h`;
  if (hours) return `in ${hours} h ${minutes} min`;
  return `in ${minutes} min ${seconds % 60} s`;
}

function countDown() {
  for (const time of document.querySelectorAll("time[data-countdown]")) {
    const seconds = Math.floor((new Date(time.dateTime) - Date.now()) / 1000);
    const text = seconds > 0 ? remaining(seconds) : time.dataset.countdown || "now";
    if (time.textContent !== text) time.textContent = text;
  }
}

function show() {
  localise();
  countDown();
}

document.addEventListener("htmx:load", show);
setInterval(countDown, 1000);
show();
