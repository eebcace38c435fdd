// How a card looks. A colour is [red, green, blue, opacity], each from 0 to 1.

import { areaOf, isSeen, isWithin, parentOf, styleOf } from "./grid.js";

const CLEAR = [0, 0, 0, 0];
const CSS_COLOR = /(?:rgba?|hsla?|(?:ok)?l(?:ab|ch)|color)\([^()]*\)/g;
const SAMPLE_PX = 16;
const samples = new Map();

/** The mean colour of what `draw` paints. A canvas reads every notation, and pictures too. */
function sampled(name, draw) {
  if (!samples.has(name)) {
    const pen = new OffscreenCanvas(SAMPLE_PX, SAMPLE_PX).getContext("2d");
    draw(pen);
    const { data } = pen.getImageData(0, 0, SAMPLE_PX, SAMPLE_PX);
    samples.set(
      name,
      meanOf(
        Array.from({ length: data.length / 4 }, (_, at) =>
          [...data.slice(4 * at, 4 * at + 4)].map((part) => part / 255),
        ),
      ),
    );
  }
  return samples.get(name);
}

function meanOf(colors) {
  const sum = (part) => colors.reduce((total, color) => total + part(color), 0);
  const weight = sum((color) => color[3]);
  const channels = [0, 1, 2].map((at) => sum((color) => color[at] * color[3]) / weight);
  return weight ? [...channels, weight / colors.length] : CLEAR;
}

const colorsIn = (css) =>
  (css.match(CSS_COLOR) ?? []).map((name) =>
    sampled(name, (pen) =>
      Object.assign(pen, { fillStyle: name }).fillRect(0, 0, SAMPLE_PX, SAMPLE_PX),
    ),
  );

/** Null if the picture is not there yet, or belongs to another site. */
function pictureColor(url) {
  const picture = Object.assign(new Image(), { src: url });
  try {
    return picture.complete
      ? sampled(url, (pen) => pen.drawImage(picture, 0, 0, SAMPLE_PX, SAMPLE_PX))
      : null;
  } catch {
    return null;
  }
}

/** What an element, or its ::before or ::after, lays over what is behind it. */
function coatsOf(node, part) {
  const style = styleOf(node, part);
  const url = (!part && node.currentSrc) || style.backgroundImage.match(/url\("(.+?)"\)/)?.[1];
  const fill = node.matches("rect, path, polygon") ? style.fill : style.backgroundColor;
  const stops = url ? [] : colorsIn(style.backgroundImage);
  const coats = [...colorsIn(fill), meanOf(stops), url ? pictureColor(url) : CLEAR];
  const opacity = opacityOf(node) * (part ? style.opacity : 1);
  return coats.map((coat) => coat && [...coat.slice(0, 3), coat[3] * opacity]);
}

const lineOf = (node) => (node ? [node, ...lineOf(parentOf(node))] : []);
const opacityOf = (node) => lineOf(node).reduce((share, at) => share * styleOf(at).opacity, 1);
const over = (below, coat) => below.map((part, at) => part + (coat[at] - part) * coat[3]);

/** Later in the page is on top, unless `z-index` or `position` says otherwise. */
function heightOf(node) {
  const styles = lineOf(node).map((at) => styleOf(at));
  const level = styles.reduce((sum, { zIndex }) => sum + (Number(zIndex) || 0), 0);
  return level + styles.filter(({ position }) => position !== "static").length / 100;
}

/** The colour of a card's face, of its print and edges, and whether it is faded or struck out. */
export function lookOf({ node, box, ink }, things) {
  const isLarge = (area) => area > 0.3 * areaOf(box) && area < 1.6 * areaOf(box);
  const layers = things
    .filter((thing) => isLarge(areaOf(thing.box)) && isWithin(thing.box, box) && isSeen(thing.node))
    .map((thing) => thing.node)
    .sort((one, other) => heightOf(one) - heightOf(other));
  const drawn = (layer) =>
    ["::before", "::after"].filter((part) => {
      const { content, width, height } = styleOf(layer, part);
      return content !== "none" && isLarge(parseFloat(width) * parseFloat(height));
    });
  const behind = lineOf(parentOf(node))
    .reverse()
    .flatMap((at) => colorsIn(styleOf(at).backgroundColor));
  const coats = layers.flatMap((layer) =>
    [undefined, ...drawn(layer)].flatMap((part) => coatsOf(layer, part)),
  );
  const styles = [...layers, ink].filter(Boolean).map((layer) => styleOf(layer));
  const print = ink && styleOf(ink)[ink.ownerSVGElement ? "fill" : "color"];
  const faded = (style) => style.opacity < 0.8 || /gray|bright|blur|opacity/.test(style.filter);
  return {
    face: [...behind, ...coats.filter(Boolean)].reduce(over, [1, 1, 1]),
    trim: colorsIn([print, ...styles.flatMap(edgesOf)].join()).filter((color) => color[3] > 0.4),
    isFaded:
      !ink || styles.some((style) => faded(style) || style.textDecorationLine.includes("through")),
    isUnclear: coats.includes(null),
    isPointedAt: node.matches(":hover"),
    names: layers.flatMap((layer) => [...layer.classList]),
  };
}

function edgesOf(style) {
  const sides = ["borderTop", "borderRight", "borderBottom", "borderLeft", "outline"];
  const isDrawn = (side) =>
    !/none|auto/.test(style[`${side}Style`]) && parseFloat(style[`${side}Width`]);
  return [
    ...sides.filter(isDrawn).map((side) => style[`${side}Color`]),
    style.boxShadow,
    style.stroke,
  ];
}

export const lightnessOf = (color) =>
  (Math.max(...color.slice(0, 3)) + Math.min(...color.slice(0, 3))) / 2;
export const isAlike = (one, other) => one.every((part, at) => Math.abs(part - other[at]) < 0.035);

/** red, blue or green; tan; purple; or, with next to no hue, gray. */
export function hueOf([red, green, blue]) {
  const chroma = Math.max(red, green, blue) - Math.min(red, green, blue);
  const degrees =
    (Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue) * 180) / Math.PI;
  // Slate and navy are the grays of many themes, while a pale blue is meant as blue.
  if (chroma < (lightnessOf([red, green, blue]) > 0.8 ? 0.06 : 0.16)) return "gray";
  if (degrees > -32 && degrees < (chroma > 0.5 ? 28 : 18)) return "red";
  if (degrees > 0 && degrees < 165) return degrees < 70 ? "tan" : "green";
  return degrees > 0 || degrees < -100 ? "blue" : "purple";
}
