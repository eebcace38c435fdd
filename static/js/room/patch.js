// Redrawing a list without disturbing the player.

import { $$ } from "../dom.js";

/**
 * Replaces only the children that differ, so that a poll spoils no click and restarts no animation.
 * A child that stays keeps its listeners. Focus returns to the element with the same `data-key`.
 */
export function patch(parent, children) {
  const key = parent.contains(document.activeElement) && document.activeElement.dataset.key;
  const wanted = children.filter(Boolean);
  wanted.forEach((child, index) => {
    const old = parent.children[index];
    if (!old) parent.append(child);
    else if (!old.isEqualNode(child)) old.replaceWith(child);
  });
  while (parent.children.length > wanted.length) parent.lastChild.remove();
  if (key)
    $$("[data-key]", parent)
      .find((node) => node.dataset.key === key)
      ?.focus();
}
