// The map: cards laid out by meaning, with their clusters and the clues among them.

import { $, el, svg } from "../dom.js";
import { ring } from "../geometry.js";
import { refresh, watch } from "../store.js";
import { keepAsking } from "./asking.js";
import { language } from "./language.js";
import { labelBoxes, turned } from "./map-layout.js";
import {
  clueTurn, hasBoard, lit, namedCards, ownWords, targets, togglePick, wordsOf,
} from "./seen.js";
import { set, view } from "./state.js";

const CLUES_LABELLED = 3;
const MARGIN = 30;
const RADIANS_PER_PIXEL = 0.01;
const RADIANS_PER_PRESS = 0.15;
// A pointer that moves less than this between press and release has tapped.
const TAP_PIXELS = 4;
const SHAPES = {
  red: "◆", blue: "●", green: "▲", neutral: "▬", assassin: "✕", card: "○", clue: "★",
};
const TURNS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const plot = $("#map");
const options = $("#map-options");
const angles = { yaw: 0.5, pitch: 0.3 };
let points = [];
let dragged = 0;

const isSolid = () => points[0]?.position.length === 3;

const cluesInPlay = () => (clueTurn() ? [clueTurn().clue.word] : view.offered);

function question() {
  if (!$("#chart").open || !hasBoard()) return null;
  return {
    cards: namedCards().map(({ word, revealed }) => ({ word, revealed })),
    method: options.elements.method.value,
    dimensions: Number(options.elements.dimensions.value),
    clues: cluesInPlay(),
  };
}

/** The points on show, in pixels. A clue that has left the page leaves the map at once. */
function spotsIn({ width, height }) {
  const clues = [...cluesInPlay().slice(0, CLUES_LABELLED), lit()?.clue];
  // Turning brings a cube's corners further out than its sides.
  const extent = (position, axis) => Math.hypot(...(isSolid() ? position : [position[axis]]));
  const reach = (axis) => Math.max(...points.map(({ position }) => extent(position, axis)), 0.1);
  const [across, up] = [(width / 2 - MARGIN) / reach(0), (height / 2 - MARGIN) / reach(1)];
  return points
    .filter(({ kind, word }) => kind === "card" || clues.includes(word))
    .map((point) => {
      const [x, y, depth = 0] = isSolid() ? turned(point.position, angles) : point.position;
      return { ...point, x: width / 2 + x * across, y: height / 2 - y * up, depth };
    });
}

const clustersOf = (spots) =>
  [...new Set(spots.map((spot) => spot.cluster))]
    .filter((cluster) => cluster !== null)
    .map((cluster) => spots.filter((spot) => spot.cluster === cluster));

const ownAmong = (words) => ownWords().filter((word) => words.includes(word));

const isPicked = (words) => targets().length > 0 && String(ownAmong(words)) === String(targets());

const pickCluster = (words) => set({ picked: isPicked(words) ? [] : ownAmong(words) });

const onTap = (act) => () => dragged < TAP_PIXELS && act();

function halo(members) {
  const words = wordsOf(members);
  return svg("polygon", {
    class: isPicked(words) ? "halo picked" : "halo",
    points: ring(members.map(({ x, y }) => [x, y])).join(" "),
    onclick: onTap(() => pickCluster(words)),
  });
}

function rays(spots) {
  const at = (kind, word) => spots.find((spot) => spot.kind === kind && spot.word === word);
  const from = at("clue", lit()?.clue);
  return (from ? lit().marks : []).map(({ word, kind }) => {
    const to = at("card", word);
    return to && svg("line", { class: `ray ${kind}`, x1: from.x, y1: from.y, x2: to.x, y2: to.y });
  });
}

function dot({ word, kind, x, y, depth }, label) {
  const color = kind === "card" ? namedCards().find((card) => card.word === word)?.color : null;
  const centre = { x: label.x + label.width / 2, y: label.y + label.height / 2 };
  return svg(
    "g",
    {
      class: `spot ${kind}-spot${targets().includes(word) ? " picked" : ""}`,
      "data-color": color,
      style: { "--depth": depth },
      onclick: onTap(() => togglePick(word)),
    },
    svg("text", { class: "shape", x, y }, SHAPES[color ?? kind]),
    svg("text", { class: "name", lang: language(), ...centre }, word),
  );
}

function draw() {
  const frame = { x: 0, y: 0, width: plot.clientWidth, height: plot.clientHeight };
  const spots = spotsIn(frame);
  const labels = labelBoxes(spots, frame);
  const dots = spots.map((spot, place) => dot(spot, labels[place]));
  plot.classList.toggle("solid", isSolid());
  plot.replaceChildren(svg("g", {}, clustersOf(spots).map(halo), rays(spots), dots));
  $("#turn-hint").hidden = !isSolid();
}

/** The clusters once more, as buttons, for the keyboard and for screen readers. */
function drawClusters(clusters) {
  const row = $("#clusters");
  const focused = [...row.children].indexOf(document.activeElement);
  const button = ({ words, pickable, picked }) => {
    const attributes = { class: "small", disabled: !pickable, "aria-pressed": picked };
    return el("button", { ...attributes, onclick: () => pickCluster(words) }, words.join(" · "));
  };
  row.replaceChildren(...clusters.map(button));
  row.children[focused]?.focus();
}

function turn(right, down) {
  angles.yaw += right;
  angles.pitch += down;
  draw();
}

function drag(start) {
  dragged = 0;
  if (!isSolid()) return;
  let last = start;
  plot.onpointermove = (event) => {
    if (!event.buttons) return;
    const [right, down] = [event.clientX - last.clientX, event.clientY - last.clientY];
    last = event;
    dragged += Math.hypot(right, down);
    if (dragged < TAP_PIXELS) return;
    plot.setPointerCapture(event.pointerId);
    turn(right * RADIANS_PER_PIXEL, down * RADIANS_PER_PIXEL);
  };
}

plot.addEventListener("pointerdown", drag);
plot.addEventListener("pointerup", () => (plot.onpointermove = null));
plot.addEventListener("keydown", (event) => {
  if (!isSolid() || !(event.key in TURNS)) return;
  event.preventDefault();
  turn(...TURNS[event.key].map((way) => way * RADIANS_PER_PRESS));
});
options.addEventListener("change", refresh);
$("#chart").addEventListener("toggle", refresh);
new ResizeObserver(draw).observe(plot.parentNode);

keepAsking("codenames/map", question, {
  region: plot,
  notices: $("#map-notices"),
  show: (reply) => {
    points = reply?.points ?? [];
    refresh();
  },
});
watch(() => [points, namedCards(), cluesInPlay(), lit(), targets()], draw);
watch(
  () =>
    clustersOf(points)
      .map(wordsOf)
      .map((words) => ({ words, pickable: ownAmong(words).length > 0, picked: isPicked(words) })),
  drawClusters,
);
