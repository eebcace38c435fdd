// The clues of the game in this tab. They outlast a reload, and go with the next deal.

const CLUES_KEY = "cluewise.clues.1";
const MOST_KEPT = 100;

export class GivenClues {
  constructor(deal) {
    this.deal = deal;
    try {
      const kept = JSON.parse(sessionStorage.getItem(CLUES_KEY));
      const isSound = (said) => typeof said.clue === "string" && Array.isArray(said.covered);
      this.all = kept.deal === deal ? kept.clues.filter(isSound) : [];
    } catch {
      this.all = [];
    }
  }

  /** `{ clue, number, side, covered, targets }`, oldest first. `covered` is as it was then. */
  of(side) {
    return this.all.filter((said) => said.side === side);
  }

  /** A clue that is heard again keeps its place, and what is known of it. */
  add(said) {
    const known = this.of(said.side).find(
      ({ clue }) => clue.toLowerCase() === said.clue.toLowerCase(),
    );
    if (known && known.number === said.number) return known;
    this.keep([...this.all.filter((other) => other !== known), { ...known, ...said }]);
    return this.all.at(-1);
  }

  remove({ side, clue }) {
    this.keep(this.all.filter((other) => other.side !== side || other.clue !== clue));
  }

  keep(clues) {
    this.all = clues.slice(-MOST_KEPT);
    try {
      sessionStorage.setItem(CLUES_KEY, JSON.stringify({ deal: this.deal, clues: this.all }));
    } catch {
      // They then last as long as the panel.
    }
  }
}
