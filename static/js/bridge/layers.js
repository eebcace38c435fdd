// What the elements of a card paint, from the bottom up.

import { colorsIn, meanOf, pictureColor } from "./paint.js";
import { areaOf, lineOf, styleOf } from "./screen.js";

const BACKGROUND = /url\("(.+?)"\)|gradient\((?:[^()]|\([^()]*\))*\)/g;
// Bootstrap fills a table's cells in this way.
const FILLING_SHADOW = /\w+\([^()]*\)( 0px){3} \d{3,}px inset/;

/** Later in the page is on top, unless `z-index` or `position` says otherwise. */
const levelOf = ({ zIndex, position }) => (Number(zIndex) || 0) + (position !== "static") / 100;

export const layersOf = (things) =>
  things
    .flatMap((thing) => [undefined, "::before", "::after"].flatMap((part) => layerOf(thing, part)))
    .sort((one, other) => one.level - other.level);

/** An element, or its ::before or ::after. `unread` names the paint whose colour cannot be had. */
function layerOf({ node, box }, part) {
  const style = styleOf(node, part);
  if (part && (style.content === "none" || style.display === "none")) return [];
  const size = part ? { width: parseFloat(style.width), height: parseFloat(style.height) } : box;
  const styles = [...lineOf(node).map((at) => styleOf(at)), ...(part ? [style] : [])];
  const opacity = styles.reduce((share, its) => share * its.opacity, 1);
  const coats = [];
  let unread = /hue-rotate|invert/.test(style.filter) ? style.filter : "";
  const lay = (color, mode = style.mixBlendMode) =>
    coats.push({ color: color.with(3, color[3] * opacity), isBlended: !mode.startsWith("normal") });
  const layPicture = (url, color, mode) => (color ? lay(color, mode) : (unread += url));

  const isShape = node.matches("rect, path, polygon, circle, ellipse");
  lay(meanOf(colorsIn(isShape ? style.fill : style.backgroundColor)));
  for (const [css, url] of [...style.backgroundImage.matchAll(BACKGROUND)].reverse()) {
    const color = url ? pictureColor(url, style, size) : meanOf(colorsIn(css));
    layPicture(url, color, coats[0].color[3] ? style.backgroundBlendMode : undefined);
  }
  lay(meanOf(colorsIn(style.boxShadow.match(FILLING_SHADOW)?.[0] ?? "")));
  const source = !part && (node.currentSrc || (node.matches("image") && node.href.baseVal));
  if (source) layPicture(source, pictureColor(source));
  return {
    node,
    style,
    coats,
    unread,
    area: areaOf(size),
    level: styles.reduce((sum, its) => sum + levelOf(its), 0),
    text: part ? style.content : node.children.length ? "" : node.textContent,
  };
}

/** The colours of a layer's border, outline and shadows. */
export function edgesOf({ style }) {
  const isDrawn = (side) =>
    !/none|auto/.test(style[`${side}Style`]) && parseFloat(style[`${side}Width`]);
  const sides = ["borderTop", "borderRight", "borderBottom", "borderLeft", "outline"];
  const lines = sides.filter(isDrawn).map((side) => style[`${side}Color`]);
  return colorsIn([lines, style.boxShadow, style.stroke].join());
}
