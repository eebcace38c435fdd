// A page's state, kept in localStorage and handed over in links that end in `#state=…`.

const VERSION = 1;
const PREFIX = "#state=";

const pack = (state) => JSON.stringify({ version: VERSION, ...state });

function unpack(text) {
  const { version, ...state } = JSON.parse(text);
  if (version !== VERSION) throw new RangeError(`Unknown version ${version}`);
  return state;
}

/** Keeps an object under `name`. Where the browser refuses storage, the page works without. */
export function save(name, state) {
  try {
    localStorage.setItem(`cluewise.${name}`, pack(state));
  } catch {
    // Storage is full or switched off.
  }
}

/** The object kept under `name`, or null if there is none that can be read. */
export function load(name) {
  try {
    return unpack(localStorage.getItem(`cluewise.${name}`));
  } catch {
    return null;
  }
}

/** A link that opens this page on `state`. A fragment is never sent to the server. */
export const linkTo = (state) =>
  location.origin + location.pathname + PREFIX + encodeURIComponent(pack(state));

/**
 * Calls `open(state)` for a link's state, now and whenever the fragment changes. If the link is
 * damaged, or `open` throws, calls `refuse(message)`.
 */
export function onHandOver(open, refuse) {
  const read = () => {
    if (!location.hash.startsWith(PREFIX)) return;
    const packed = location.hash.slice(PREFIX.length);
    // Left in the address bar, the link would undo later moves at the next reload.
    history.replaceState(null, "", location.pathname + location.search);
    try {
      open(unpack(decodeURIComponent(packed)));
    } catch {
      refuse("This link is cut short, or comes from a newer Cluewise. Ask for it again.");
    }
  };
  addEventListener("hashchange", read);
  read();
}
