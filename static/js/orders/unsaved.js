// Edits wait in localStorage until the server has them. It may be full or forbidden, and the form
// must work without it.

export class UnsavedEdits {
  #key;
  #own = null; // What this tab last wrote or read. Another tab may have written its edits since.

  constructor(key) {
    this.#key = key;
  }

  read() {
    return attempt(() => {
      this.#own = localStorage.getItem(this.#key);
      return JSON.parse(this.#own).fields;
    });
  }

  write(fields) {
    this.#own = JSON.stringify({ fields });
    attempt(() => localStorage.setItem(this.#key, this.#own));
  }

  forget() {
    attempt(() => localStorage.getItem(this.#key) === this.#own && localStorage.removeItem(this.#key));
  }
}

function attempt(use) {
  try {
    return use();
  } catch {
    return null;
  }
}
