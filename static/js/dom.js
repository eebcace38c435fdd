// Building elements. Strings always become text, never markup.

const SVG = "http://www.w3.org/2000/svg";

export const $ = (selector, root = document) => root.querySelector(selector);
export const $$ = (selector, root = document) => [...root.querySelectorAll(selector)];

/** el("button", { class: "primary", onclick: go, style: { "--share": 0.4 } }, "Go") */
export const el = (tag, attributes, ...children) =>
  fill(document.createElement(tag), attributes, children);

export const svg = (tag, attributes, ...children) =>
  fill(document.createElementNS(SVG, tag), attributes, children);

function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes ?? {})) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    // The content security policy refuses a style attribute, but not properties set one by one.
    else if (name === "style") Object.entries(value).forEach((s) => node.style.setProperty(...s));
    else if (name.startsWith("aria-") && value != null) node.setAttribute(name, value);
    else if (value != null && value !== false) node.setAttribute(name, value === true ? "" : value);
  }
  node.append(...children.flat().filter((child) => child != null && child !== false));
  return node;
}

/** The parts of a sentence from the server, with its `backticked` commands as code. */
export const sentence = (text) =>
  text.split("`").map((part, place) => (place % 2 ? el("code", {}, part) : part));

/** `tone` is "", "success", "warning" or "error". */
export const notice = (tone, text) => el("p", { class: `notice ${tone}` }, sentence(text));

/** A bar that is filled to `share`, from 0 to 1. */
export const bar = (share) => el("span", { class: "bar", style: { "--share": share } });
