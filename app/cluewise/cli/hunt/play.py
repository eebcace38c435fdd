"""`cluewise play contexto` and `cluewise play semantle`."""

import datetime
import random
from itertools import islice

import click

from cluewise.cli.hunt.prompt import ask, say, show_row, show_rows, watch
from cluewise.cli.terminal import warn
from cluewise.errors import BadInput
from cluewise.hunt.guesses import Game
from cluewise.hunt.practice.game import Practice
from cluewise.hunt.practice.oracles import ORACLES, secrets
from cluewise.hunt.practice.steps import STRATEGIES, solver, steps
from cluewise.hunt.practice.wording import plural, share_text, story_line
from cluewise.library import open_models
from cluewise.settings import Settings

_COMMANDS = "Type a word, or /hint, /list, /giveup or /quit."
_RULES = {
    "contexto": "Words are ranked by nearness in meaning, and the secret is number 1.",
    "semantle": "Words score up to 100 for nearness in meaning. 999/1000 is next to the secret.",
}
_MOST_STEPS = 200


def _command(game: Game) -> click.Command:
    @click.command(game, help=f"Find a secret word as in {game.capitalize()}, or watch the solver.")
    @click.option("--daily", is_flag=True, help="Today's secret, the same as on the page.")
    @click.option("--date", type=click.DateTime(["%Y-%m-%d"]), help="The daily game of this day.")
    @click.option("--watch", "watching", is_flag=True, help="Let the solver play.")
    @click.option("--secret", help="The secret for --watch. Default: a random one.")
    @click.option("--strategy", type=click.Choice(STRATEGIES[game]), help="For --watch.")
    def command(
        daily: bool,
        date: datetime.datetime | None,
        watching: bool,
        secret: str | None,
        strategy: str | None,
    ) -> None:
        if ((daily or date) and watching) or ((secret or strategy) and not watching):
            raise click.UsageError(
                "--secret and --strategy go with --watch; --daily and --date do not."
            )
        models = open_models()
        if not watching:
            day = date.date() if date else datetime.date.today() if daily else None
            _play(Practice.new(models, Settings.load().secret_key(), game, day))
            return
        oracle = ORACLES[game](models, secret or random.choice(secrets(models, game)))
        say(f"The secret is “{oracle.secret}”.")
        solve = solver(models, game, strategy=strategy or "bayes")
        watch(islice(steps(solve, oracle), _MOST_STEPS))

    return command


contexto = _command("contexto")
semantle = _command("semantle")


def _play(played: Practice) -> None:
    say(f"{played.title}. {_RULES[played.game]}")
    if played.story:
        say(story_line(played.story))
    say(_COMMANDS, "dim")
    while (typed := ask("> ")).lower() != "/quit":
        was_playing = played.status == "playing"
        try:
            _move(played, typed)
        except BadInput as error:
            warn([error.message])
        if was_playing and played.secret:
            _show_end(played)
    if played.rows and not played.secret:
        say(share_text(played))


def _move(played: Practice, typed: str) -> None:
    before = len(played.rows)
    match typed.lower():
        case "/hint":
            show_row(before + 1, played.hint(), "  (hint)")
        case "/giveup":
            played.give_up()
        case "/list":
            show_rows(list(played.rows.values()))
        case word if not word or word.startswith("/"):
            say(_COMMANDS)
        case _:
            row = played.guess(typed)
            mark = "  (already tried)" if len(played.rows) == before else ""
            show_row(list(played.rows).index(row.word) + 1, row, mark)


def _show_end(played: Practice) -> None:
    if played.status == "won":
        say(f"You found “{played.secret}” in {plural(played.count)}!", "bold green")
    else:
        say(f"The secret was “{played.secret}”.", "bold")
    say(f"Nearest: {', '.join(row.word for row in played.nearest)}.")
    say(f"\n{share_text(played)}\n")
    say("Try more words if you are curious, or /quit.", "dim")
