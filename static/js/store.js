// The state of every page: kept in the browser, in step between tabs, and watched by what shows it.

const watchers = [];
const stores = [];

/** Calls `show(select())` now, and whenever that value changes. */
export function watch(select, show) {
  let shown = null;
  const watcher = () => {
    const value = select();
    const text = JSON.stringify(value);
    if (text === shown) return;
    shown = text;
    show(value);
  };
  watchers.push(watcher);
  watcher();
}

/** For a part that watches something besides a store. */
export const refresh = () => watchers.forEach((watcher) => watcher());

export const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

export class Store {
  // The stored text that `state` stands for.
  #text;

  /**
   * `read(data, version)` makes a state of what was stored, which at first is `{}`. It may throw.
   * A store in "sessionStorage" belongs to one tab.
   */
  constructor(name, read, { version = 1, area = "localStorage" } = {}) {
    Object.assign(this, { key: `cluewise.${name}`, read, version, area });
    this.state = read({}, version);
    this.catchUp();
    stores.push(this);
  }

  /** Lays `change(state)` over the newest state of any tab, so that no tab erases another's. */
  update(change) {
    this.catchUp();
    this.replace({ ...this.state, ...change(this.state) });
  }

  /** For a state that owes nothing to the last. */
  replace(state) {
    this.state = state;
    const text = JSON.stringify({ version: this.version, ...this.state });
    if (this.#write(this.key, text)) this.#text = text;
    refresh();
  }

  catchUp() {
    const text = this.#stored();
    if (text === this.#text) return;
    this.#text = text;
    if (text === null) return;
    try {
      const { version, ...data } = JSON.parse(text);
      if (!(version <= this.version)) throw new RangeError(`Unknown version ${version}`);
      this.state = this.read(data, version);
    } catch {
      // It is damaged, or a newer release wrote it. The next change must not be the end of it.
      this.#write(`${this.key}.unread`, text);
    }
  }

  // Where storage is full or switched off, the page works from memory.
  #stored() {
    try {
      return window[this.area].getItem(this.key);
    } catch {
      return null;
    }
  }

  #write(key, text) {
    try {
      window[this.area].setItem(key, text);
      return true;
    } catch {
      return false;
    }
  }
}

function catchUp() {
  stores.forEach((store) => store.catchUp());
  refresh();
}

addEventListener("storage", catchUp);
// A page that a phone froze, or that the Back button restores, has missed the events above.
addEventListener("pageshow", catchUp);
document.addEventListener("visibilitychange", catchUp);
