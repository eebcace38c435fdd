// Help me's two small forms: the solver's options, and Semantle's three scores.

const STORY_SCORES = ["nearest", "tenth", "thousandth"];

export const optionsIn = ({ strategy, nouns_only, uncertainty }) => ({
  strategy: strategy.value,
  nouns_only: nouns_only.checked,
  uncertainty: uncertainty.value ? uncertainty.valueAsNumber : null,
});

export function showOptions(fields, options) {
  fields.strategy.value = options?.strategy ?? "bayes";
  fields.uncertainty.value = options?.uncertainty ?? "";
  fields.nouns_only.checked = options?.nouns_only;
}

/** Null if the fields are empty, and undefined while only some are filled. */
export function storyIn(fields) {
  const scores = STORY_SCORES.map((name) => [name, fields[name].valueAsNumber]);
  const given = scores.filter(([, score]) => !Number.isNaN(score));
  if (!given.length) return null;
  return given.length === scores.length ? Object.fromEntries(scores) : undefined;
}

export function showStory(fields, summary, story) {
  STORY_SCORES.forEach((name) => (fields[name].value = story?.[name] ?? ""));
  summary.textContent = story ? STORY_SCORES.map((name) => story[name]).join(", ") : "optional";
}
