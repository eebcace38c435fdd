// Reading a Codenames board from each site's page. Nothing here clicks or sends.
//
// A site has a `signature` that only its page matches, and `read()`, which gives
//   cards    the board; hidden colours are dropped later unless `hasKey`
//   hasKey   whether the player is in spymaster view
//   over, and where the site tells them: team, turn, clue, variant, turnsLeft
//   doubts   what the player should know of the reading
//   guessing in Duet, the board for a guess, and `toGuess`, whether it is the player's turn for one

import { $, $$ } from "../dom.js";
import { TEAMS, colorNamed, official, textOf } from "./official.js";

const classAmong = (node, names) => names.find((name) => node?.classList.contains(name));

const horsepaste = {
  name: "horsepaste",
  signature: "#game-view .board .cell .word",
  read() {
    const board = $("#game-view .board");
    return {
      cards: $$(".cell", board).map((cell) => ({
        word: textOf($(".word", cell)),
        color: colorNamed(classAmong(cell, [...TEAMS, "neutral", "black"])),
        revealed: cell.classList.contains("revealed"),
      })),
      hasKey: Boolean($("#game-view.codemaster")),
      team: TEAMS.find((team) => board.classList.contains(`${team}-turn`)),
      over: board.classList.contains("win"),
    };
  },
};

const TIMER_TOKENS = 9;

const green = {
  name: "Codenames Green",
  signature: "#game > #board > .cell",
  read() {
    const cells = $$(this.signature);
    const key = greenKey(cells);
    // A bystander's token closes a card only to the side that guessed it, which its arrow shows.
    const boardFor = (arrow) =>
      cells.map((cell, index) => {
        const exposed = colorNamed(classAmong(cell, ["green", "black"]));
        const closed = $(arrow, cell) || ($(".time-token-a", cell) && $(".time-token-b", cell));
        const color = exposed ?? (closed ? "neutral" : key[index]);
        return { word: textOf(cell), color, revealed: Boolean(exposed || closed) };
      });
    const status = $$("#status.in-progress > div").map(textOf);
    const tokensUsed = status.length > 1 ? parseInt(status.at(-1)) || 0 : 0;
    return {
      cards: boardFor(".ion-ios-arrow-dropup-circle"),
      guessing: boardFor(".ion-ios-arrow-dropdown-circle"),
      toGuess: status.some((part) => part.startsWith("You're guessing")),
      hasKey: key.every(Boolean),
      variant: "duet",
      turnsLeft: Math.max(TIMER_TOKENS - tokensUsed, 0),
      // After an assassin on the very first guess, the status line still shows the opening text.
      over: Boolean($("#status.won, #status.lost, #board > .cell.black")),
      doubts: $("#board.no-team") ? ["Pick a side in the game to get clues."] : [],
    };
  },
};

/** The site shows the player's key either as a small card or as lists of words. */
function greenKey(cells) {
  const colors = ["green", "black", "tan"];
  const small = $$("#key-card .cell").map((cell) => colorNamed(classAmong(cell, colors)));
  const listed = (word) =>
    colors.find((color) => $$(`#key-list ul.${color}s li`).some((item) => textOf(item) === word));
  return cells.map((cell, index) => small[index] ?? colorNamed(listed(textOf(cell))));
}

const KODENAMES_PAINT = {
  "rgb(255, 0, 0)": "red",
  "#ff0000": "red",
  "rgb(0, 238, 238)": "blue",
  "#00eeee": "blue",
  "rgb(255, 255, 0)": "neutral",
  "#ffff00": "neutral",
  "rgb(128, 128, 128)": "assassin",
  "#808080": "assassin",
};
const KODENAMES_DONE = "rgb(0, 144, 0)";

const kodenames = {
  name: "KodeNames",
  signature: "#board:is(.redStarts, .blueStarts) > .row > .word[id]",
  // Spymaster view paints every card, which erases which ones were revealed.
  lastPlayerView: [],
  read() {
    const tiles = $$(this.signature).sort((one, other) => one.id - other.id);
    const hasKey = window.spyMasterMode ?? tiles.every((tile) => tile.style.backgroundColor);
    const sameDeal = tiles.every((tile, at) => textOf(tile) === this.lastPlayerView[at]?.word);
    const cards = tiles.map((tile, index) => {
      const paint = tile.style.backgroundColor;
      const done = paint === KODENAMES_DONE;
      const earlier = sameDeal && this.lastPlayerView[index].revealed;
      return {
        word: textOf(tile),
        color: KODENAMES_PAINT[done ? window.teams?.[index] : paint],
        revealed: hasKey ? done || earlier : Boolean(paint),
      };
    });
    if (!hasKey) this.lastPlayerView = cards;
    return {
      cards,
      hasKey,
      team: $("#board.redStarts") ? "red" : "blue",
      over:
        $$("#redScore, #blueScore").some((score) => textOf(score) === "Winner!") ||
        cards.some((card) => card.revealed && card.color === "assassin"),
      doubts: hasKey ? ["Click each card in the game once it has been guessed."] : [],
    };
  },
};

const PLUS_CLASSES = { r: "red", b: "blue", n: "neutral", d: "assassin" };

const plus = {
  name: "codenames.plus",
  signature: "#board > .row#row-1 > button.tile",
  read() {
    const spymaster = `[${$("#join-nickname")?.value}]`;
    const seated = (team) => $$(`#${team}-team *`).some((player) => textOf(player) === spymaster);
    return {
      cards: $$("#board > .row > button.tile").map((tile) => ({
        word: textOf(tile),
        color: PLUS_CLASSES[classAmong(tile, Object.keys(PLUS_CLASSES))],
        revealed: tile.classList.contains("flipped"),
      })),
      hasKey: Boolean($("#role-spymaster:disabled")),
      team: TEAMS.find(seated) ?? classAmong($("#status"), TEAMS),
      over: textOf($("#status")).endsWith("wins!"),
    };
  },
};

export const boardSites = [horsepaste, official, green, kodenames, plus];
