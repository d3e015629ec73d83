// The order form's requests go one at a time, in the order in which they were asked for.

const TIMEOUT = 15000;
const PATIENCE = 2000;

// Resolves to a `page`, a `next` address or an error's `status`. With no answer it has none of them.
export async function post(form, fields, button, request = new AbortController()) {
  const body = new URLSearchParams(fields);
  body.set("csrfmiddlewaretoken", form.elements.csrfmiddlewaretoken.value);
  body.set("do", button);
  const timer = setTimeout(() => request.abort(), TIMEOUT);
  try {
    const headers = { "X-Requested-With": "fetch" };
    if (/^(odds|tactics):/.test(button)) headers["X-Can-Wait"] = "1"; // The server lets everyone's saves go first.
    const options = { method: "POST", body, headers, signal: request.signal };
    const response = await fetch(form.getAttribute("action"), options);
    if (!response.ok) return { status: response.status };
    if (response.status === 204) return { next: response.headers.get("Location") };
    return { page: new DOMParser().parseFromString(await response.text(), "text/html") };
  } catch {
    return {};
  } finally {
    clearTimeout(timer);
  }
}

// Every request carries the whole form, so a save needs no place of its own behind a button.
export class Queue {
  presses = []; // The first stays here until it has been dealt with.
  #exchange;
  #changed;
  #timer;
  #isSaveDue = false;
  #save = null; // The save that is on its way.
  isBusy = false;

  // `exchange(press, request)` makes one request. It takes out of `presses` what it has dealt with.
  constructor(exchange, changed) {
    this.#exchange = exchange;
    this.#changed = changed;
  }

  save(pause = 0) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.#isSaveDue = true;
      this.#run();
    }, pause);
  }

  press(press) {
    this.presses.push(press);
    // A save on its way should land first, but a poor signal mustn't use up the last minute.
    const save = this.#save;
    if (save) setTimeout(() => save.abort(), PATIENCE);
    this.#changed();
    this.#run();
  }

  async #run() {
    if (this.isBusy) return;
    this.isBusy = true;
    try {
      while (this.presses.length || this.#isSaveDue) {
        const [press, request] = [this.presses[0], new AbortController()];
        clearTimeout(this.#timer);
        this.#isSaveDue = false;
        this.#save = press ? null : request;
        this.#changed();
        await this.#exchange(press, request);
      }
    } finally {
      this.isBusy = false;
      this.#changed();
    }
  }
}
