// How a card looks to a player. What is turned away or painted over plays no part.
//
//   face, trim   its colour, and those of its print, edges and badges
//   contrast     of its print with its face
//   signs        what surely means that it is covered, each by name
//   isFaded      which some sites do to covered cards, and others to open ones
//   isTicked     whether it bears a tick or an icon, which may also be a player's vote
//   unread       the paint whose colour cannot be had

import { edgesOf, layersOf } from "./layers.js";
import { colorsIn, distance, hueOf, lightnessOf, over } from "./paint.js";
import { areaOf, floatOf, isSeen, isWithin, lineOf, styleOf } from "./screen.js";
import { COVER_LABEL, isIcon } from "./words.js";

const COVERED_NAME = /(?<!un-?|not.)(revealed|flipped|guessed|covered)/i;
const EMOJI = { "255,0,0": /🔴|🟥/u, "0,0,255": /🔵|🟦/u, "0,0,0": /💀|☠/u };
// Shares of a card's area, between which a layer is its face.
const [LEAST_FACE, MOST_FACE] = [0.4, 1.6];
// A layer that is this much larger than the face shows around it.
const LEAST_MAT = 1.15;
const FAINT_CONTRAST = 0.22;

export function lookOf({ node, box, word = "", print }, things) {
  const [whole, float] = [areaOf(box), floatOf(node)];
  const isOn = (thing) => areaOf(thing.box) < MOST_FACE * whole && isWithin(thing.box, box);
  const layers = layersOf(
    things.filter((thing) => isOn(thing) && isSeen(thing.node) && floatOf(thing.node) === float),
  );
  const large = layers.filter(({ area }) => area > LEAST_FACE * whole);
  const top = large.findLast(({ unread, coats }) => unread || coats.some(isOpaque));
  const isOver = (layer) => layers.indexOf(layer) >= layers.indexOf(top);
  const isBare = (layer) => isOver(layer) || layer.area > top.area || layer.node === top.node;
  // A chip with a player's name is in a team's colour, but says nothing of the card.
  const isChip = (layer) =>
    /\p{L}/u.test(layer.node.textContent) && !lineOf(print?.node).includes(layer.node);
  const small = layers.filter((layer) => isBare(layer) && !large.includes(layer));
  const badges = small.filter((layer) => !isChip(layer));
  const edged = large.filter((layer) => isBare(layer) || lineOf(top.node).includes(layer.node));
  const mats = large.filter((layer) => layer.area > LEAST_MAT * top?.area && !isOver(layer));
  const glyphs = layers
    .filter(isBare)
    .map(({ text }) => text)
    .join();

  const behind = lineOf(node)
    .slice(1)
    .flatMap((at) => colorsIn(styleOf(at).backgroundColor));
  const coats = [
    ...behind.reverse().map((color) => ({ color })),
    ...large.flatMap((on) => on.coats),
  ];
  const face = coats.reduce(over, [1, 1, 1]);
  const printed = layers.find((layer) => layer.node === print?.node && isBare(layer));
  const inks = printed
    ? colorsIn(printed.style[print.node.ownerSVGElement ? "fill" : "color"])
    : [];
  const contrast = inks[0] ? distance(inks[0], face) * inks[0][3] : 0;
  const styles = [
    ...large.map((on) => on.node),
    ...lineOf(print?.node).filter((at) => node.contains(at)),
  ].map((at) => styleOf(at));
  const isLabel = namesItsCover(word, face);
  return {
    word: isLabel ? "" : word,
    face,
    contrast,
    trim: [
      ...inks,
      ...[...edged, ...badges].flatMap(edgesOf),
      ...[...mats, ...badges].flatMap((on) => on.coats.map(({ color }) => color)),
      ...Object.keys(EMOJI).flatMap((rgb) =>
        EMOJI[rgb].test(glyphs) ? colorsIn(`rgb(${rgb})`) : [],
      ),
    ].filter((color) => color[3] > 0.35),
    signs: {
      named: large.some((on) => COVERED_NAME.test(on.node.getAttribute("class"))),
      wordless: !printed || isLabel || inks[0]?.[3] === 0,
      struck: styles.some((style) => style.textDecorationLine.includes("through")),
      disabled: large.some((on) => on.node.matches(":disabled, [aria-disabled=true]")),
    },
    isFaded: (contrast < FAINT_CONTRAST && inks.some(isDull)) || styles.some(fades),
    isTicked:
      /[✓-✘✅❌]/u.test(glyphs) ||
      small.some((on) => isIcon(on.node) || on.node.matches("svg, img")),
    unread: large.map(({ unread }) => unread).join(""),
    isPointedAt: node.matches(":hover"),
  };
}

/** RED on a red card is its cover's label, but on a plain card it is a word. */
function namesItsCover(word, face) {
  const [name] = word.toLowerCase().split(" ");
  if (name === "assassin") return lightnessOf(face) < 0.2;
  return COVER_LABEL.test(word) && (!["red", "blue"].includes(name) || name === hueOf(face));
}

const isDull = (ink) => ink[3] < 0.5 || Math.abs(lightnessOf(ink) - 0.6) < 0.25;
const isOpaque = ({ color, isBlended }) => color[3] > 0.95 && !isBlended;
const fades = ({ opacity, filter }) => opacity < 0.85 || /gray|bright|blur|opac|satur/.test(filter);
