// Games that are handed over in links that end in `#state=…`. A fragment never reaches the server.

const PREFIX = "#state=";

/** A link that opens this page on `state`, which names its own `version`. */
export const linkTo = (state) =>
  location.origin + location.pathname + PREFIX + encodeURIComponent(JSON.stringify(state));

/**
 * Calls `open(state, version)` for a link, now and whenever the fragment changes. If the link is
 * damaged, or is newer than `newest`, or `open` throws, calls `refuse(message)`.
 */
export function onHandOver(open, refuse, newest = 1) {
  const read = () => {
    if (!location.hash.startsWith(PREFIX)) return;
    const packed = location.hash.slice(PREFIX.length);
    // Left in the address bar, the link would undo later moves at the next reload.
    history.replaceState(null, "", location.pathname + location.search);
    try {
      const { version, ...state } = JSON.parse(decodeURIComponent(packed));
      if (!(version <= newest)) throw new RangeError(`Unknown version ${version}`);
      open(state, version);
    } catch {
      refuse("This link is cut short, or comes from a newer Cluewise. Ask for it again.");
    }
  };
  addEventListener("hashchange", read);
  read();
}
