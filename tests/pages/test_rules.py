"""The page's rules against the rooms', on random games."""

import random

import pytest

from cluewise.codenames.rules.classic import Classic
from cluewise.codenames.rules.duet import Duet

GAMES = 60
SIDES = {"a": "me", "b": "partner", "red": "red", "blue": "blue"}
# For each game, the counts, the tokens and the winner after each of its moves.
REPLAY = """
const [games, done] = arguments;
import("/static/js/codenames/rules.js").then(({ standing }) => done(games.map((game) =>
  game.moves.map((_, at) => {
    const moves = game.moves.slice(0, at + 1);
    const { counts, tokensLeft, ending } = standing({ ...game, moves });
    return [counts.map(({ left }) => left), tokensLeft, ending ? [ending.winner] : null];
  }))));
"""


def steps(game, rng):
    """Each move of a mostly lucky game, and the game after it."""
    while game.phase != "over":
        side = game.turn
        if game.phase == "clue":
            number = rng.choice([0, 1, 2, 3, "unlimited"])
            game = game.give_clue(side, "clue", number)
            yield {"type": "clue", "side": SIDES[side], "word": "clue", "number": number}, game
            continue
        giver, round = game.partner(side), game.round
        key = {card.word: card.color for card in game.board(giver)}
        words = game.open_words(side)
        word = rng.choices(words, [40 if key[w] in (side, "green") else 1 for w in words])[0]
        if game.may_pass(side) and rng.random() < 0.4:
            game = game.stop(side)
            yield {"type": "pass", "side": SIDES[giver]}, game
            continue
        game = game.guess(side, word)
        place = game.words.index(word)
        move = {"type": "touch", "side": SIDES[side], "place": place, "color": key[word]}
        if giver == "b" and key[word] == "green" and game.round > round:
            # The page cannot know that this was the partner's last agent until the turn is ended.
            yield move, None
            move = {"type": "pass", "side": "partner"}
        yield move, game


def state(game):
    left = [game.agents_left[color] for color in sorted(game.agents_left, reverse=True)]
    return [
        left,
        getattr(game, "tokens_left", None),
        [game.winner] if game.phase == "over" else None,
    ]


@pytest.mark.parametrize(("rules", "holder"), [(Classic, "red"), (Duet, "a")])
def test_counts_tokens_and_endings_agree(page, rules, holder):
    rng = random.Random(0)
    deals = [rules.dealt(rng) for _ in range(GAMES)]
    played = [list(steps(deal, rng)) for deal in deals]
    games = [
        {
            "variant": deal.variant,
            "tokens": 9,
            "cards": [{"word": card.word, "color": card.color} for card in deal.board(holder)],
            "moves": [move for move, _ in moves],
        }
        for deal, moves in zip(deals, played, strict=True)
    ]
    page.browser.get(page.address)
    for moves, seen in zip(played, page.browser.execute_async_script(REPLAY, games), strict=True):
        for (move, game), on_page in zip(moves, seen, strict=True):
            assert game is None or on_page == state(game), move
    assert len({moves[-1][1].ending for moves in played}) >= 2
