// Help me's folded forms: Semantle's three scores, the known letters, and the solver's options.
// A value that the solver would refuse is explained beside its field, and never stops the advice.

import { watch } from "../../store.js";
import { counted } from "../../wording.js";
import { onSubmit } from "../panel.js";
import { changeToday, current, panel } from "./state.js";

const STORY_SCORES = ["nearest", "tenth", "thousandth"];

const { part, say, store } = panel;

const numberIn = (field) => (field.value && field.validity.valid ? field.valueAsNumber : null);

export function chosenOptions() {
  const { strategy, nouns_only, uncertainty } = part("options").elements;
  return {
    strategy: strategy.value,
    nouns_only: nouns_only.checked,
    uncertainty: numberIn(uncertainty),
  };
}

export function startFields() {
  startOptions();
  startLetters();
  if (part("story")) startStory();
}

/**
 * `keep` stores what is typed. `fill` runs only when `select()` changes, so nothing else wipes it.
 * `describe` gives a line for the folded form, and what is wrong in it.
 */
function startForm(name, { select, fill, keep, describe }) {
  const form = part(name);
  const explain = () => {
    const invalid = [...form.elements].filter((field) => !field.validity.valid);
    const [summary, ...faults] = describe(form.elements);
    faults.push(...invalid.map((field) => field.title));
    for (const field of form.elements) field.ariaInvalid = `${invalid.includes(field)}`;
    part(`${name}-summary`).textContent = faults.length ? "check this" : summary;
    part(`${name}-summary`).className = faults.length ? "badge warning" : "hint";
    say(`${name}-errors`, [...new Set(faults)], "warning");
  };
  let isTyped = false;
  const take = () => {
    isTyped = true;
    keep(form.elements);
    isTyped = false;
    explain();
  };
  onSubmit(form, take);
  form.addEventListener("change", take);
  watch(select, (value) => {
    if (!isTyped) fill(form.elements, value);
    explain();
  });
}

const startOptions = () =>
  startForm("options", {
    select: () => store.state.options,
    fill({ strategy, uncertainty, nouns_only }, options) {
      strategy.value = options?.strategy ?? "bayes";
      uncertainty.value = options?.uncertainty ?? "";
      nouns_only.checked = options?.nouns_only;
    },
    keep: () => store.update(() => ({ options: chosenOptions() })),
    describe() {
      const { strategy, uncertainty, nouns_only } = chosenOptions();
      const unusual = [
        strategy !== "bayes" && strategy,
        uncertainty !== null && `uncertainty ${uncertainty}`,
        nouns_only && "nouns only",
      ];
      return [unusual.filter(Boolean).join(", ")];
    },
  });

const lettersIn = ({ letters, first_letter }) => ({
  length: numberIn(letters),
  first_letter: (first_letter.validity.valid && first_letter.value.toLowerCase()) || null,
});

const startLetters = () =>
  startForm("letters", {
    select: () => [current().length, current().first_letter],
    fill(fields, [length, first]) {
      fields.letters.value = length ?? "";
      fields.first_letter.value = first ?? "";
    },
    keep(fields) {
      const known = lettersIn(fields);
      changeToday((old) => ({ ...old, ...known }));
    },
    describe(fields) {
      const { length, first_letter: first } = lettersIn(fields);
      const known = [length && counted(length, "letter"), first && `starts with ${first.toUpperCase()}`];
      return [known.filter(Boolean).join(", ")];
    },
  });

/** The story, which is null if the fields are empty; or what is wrong with them. */
function storyIn(fields) {
  const scores = STORY_SCORES.map((name) => numberIn(fields[name]));
  const [nearest, tenth, thousandth] = scores;
  if (scores.every((score) => score === null)) return { story: null };
  if (scores.includes(null)) return { isPartial: true };
  if (nearest >= tenth && tenth >= thousandth) return { story: { nearest, tenth, thousandth } };
  return { fault: "The scores must fall from nearest to thousandth. Copy them again." };
}

const startStory = () =>
  startForm("story", {
    select: () => current().story,
    fill: (fields, story) => STORY_SCORES.forEach((name) => (fields[name].value = story?.[name] ?? "")),
    keep(fields) {
      const { story } = storyIn(fields);
      if (story !== undefined) changeToday((old) => ({ ...old, story }));
    },
    describe(fields) {
      const { story, isPartial, fault } = storyIn(fields);
      if (fault) return ["", fault];
      return [isPartial ? "give all three" : story ? Object.values(story).join(", ") : "optional"];
    },
  });
