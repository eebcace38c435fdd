// Reading the guesses so far from Contexto and both generations of Semantle.
//
// `page` names the solver, `input` selects the site's own box, and `read()` gives the body of a
// request to that solver. `refusal()`, if there is one, may say why the game cannot be played.

import { $, $$ } from "../dom.js";

/** The latest guess may be shown twice. */
const once = (guesses) => [...new Map(guesses.map((guess) => [guess.word, guess])).values()];

const semantle = {
  name: "Semantle",
  page: "semantle",
  signature: "#form #guess, #similarity-story",
  input: "#guess",
  read() {
    const rows = $$("#guesses tr").map((row) => $$("td", row).map((cell) => cell.textContent));
    const guesses = rows
      .filter((cells) => cells.length >= 4)
      .map(([, word, score, closeness]) => ({
        word: word.replace("💡", "").trim(),
        similarity: parseFloat(score),
        percentile: percentileIn(closeness),
      }));
    const refused = $("#error")?.textContent.match(/know the word (.+)\./);
    return {
      guesses: once(guesses.filter((guess) => Number.isFinite(guess.similarity))),
      rejected: refused ? [refused[1]] : [],
      story: semantleStory($("#similarity-story")?.textContent ?? ""),
      won_at: parseInt(rows.find((cells) => cells[3]?.includes("FOUND!"))?.[0]) || undefined,
    };
  },
};

const semantleToday = {
  name: "Semantle",
  page: "semantle",
  signature: "app-game, app-archive-game",
  input: "app-inputs input",
  read() {
    const root = $(this.signature);
    const archived =
      root.matches("app-archive-game") && new URLSearchParams(location.search).get("num");
    const puzzle = archived || root.innerText.match(/# ?(\d+)/)?.[1];
    const rows = puzzle && storedGuesses(`game_en_${puzzle}`);
    if (!rows) return null;
    return {
      guesses: once(
        rows.map(({ word, similarity, percentile }) => ({ word, similarity, percentile })),
      ),
      story: semantleStory(root.innerText) ?? storyByPlace(root),
      won_at: rows.find(({ percentile }) => percentile === 1000)?.turn || undefined,
    };
  },
};

/** The entry may hold more, such as the secret. Only these fields of the guesses are taken. */
function storedGuesses(key) {
  try {
    const { guesses, recentGuess } = JSON.parse(localStorage.getItem(key)) ?? { guesses: [] };
    const rows = [...guesses, ...(recentGuess?.guess ? [recentGuess] : [])].map((row) => ({
      word: row.guess.trim(),
      turn: row.guessNumber,
      similarity: Math.round(100 * parseFloat(row.initialSimilarity)) / 100,
      percentile: (row.proximity?.shouldShow && Number(row.proximity.value)) || undefined,
    }));
    const isSound = rows.every(({ similarity }) => Number.isFinite(similarity));
    return isSound ? rows.sort((one, other) => one.turn - other.turn) : null;
  } catch {
    return null;
  }
}

/** Whatever its wording, the story is the first block, and only its scores have decimals. */
function storyByPlace(root) {
  const block = $(`:scope > div > div > div${root.matches("app-game") ? " > div" : ""}`, root);
  const [nearest, tenth, thousandth] = (block?.innerText.match(/\d+\.\d+/g) ?? []).map(Number);
  return nearest > tenth && tenth > thousandth ? { nearest, tenth, thousandth } : undefined;
}

function percentileIn(closeness) {
  if (closeness.includes("FOUND!")) return 1000;
  return Number(closeness.match(/(\d+)\/1000/)?.[1]) || undefined;
}

function semantleStory(line) {
  const scores = [...line.matchAll(/similarity\s+of\s+(-?\d+(?:\.\d+)?)/g)];
  const [nearest, tenth, thousandth] = scores.map((score) => Number(score[1]));
  return scores.length === 3 ? { nearest, tenth, thousandth } : undefined;
}

const contexto = {
  name: "Contexto",
  page: "contexto",
  signature: '.guess-history, :has(.info-bar) input[name="word"], main input[name="word"]',
  input: 'input[name="word"]',
  refusal: () =>
    [location.pathname.split("/")[1], document.documentElement.lang].some((code) =>
      /^(es|pt)\b/i.test(code),
    ) &&
    "This is Contexto in Spanish or Portuguese. Cluewise cannot play those games, only the English one.",
  read() {
    const guesses = $$(".guess-history .row").map((row) => ({
      // A repeat adds a note inside the word's element.
      word: [...($(".row-word", row) ?? $("span", row) ?? row).childNodes]
        .map((node) => (node.nodeType === Node.TEXT_NODE ? node.data : ""))
        .join("")
        .trim(),
      rank: Number($(":scope > span:last-of-type", row)?.textContent.replace(/\D/g, "")),
    }));
    // Advice on half of the guesses would look right and be wrong.
    if (!guesses.every(({ word, rank }) => word && rank)) return null;
    // The list is by rank, so only the site's counter tells when the win came.
    const count = Number($(".info-bar")?.textContent.match(/guesses:\s*(\d+)/i)?.[1]);
    const isWon = guesses.some(({ rank }) => rank === 1);
    return { guesses: once(guesses), won_at: isWon ? count || guesses.length : undefined };
  },
};

export const guessSites = [semantleToday, semantle, contexto];
