"""Writes docs/commands.md from the commands' own help. With --check, fails if it is stale."""

import sys
from collections.abc import Iterator
from pathlib import Path

import click

from cluewise.cli.groups import cluewise

PAGE = Path(__file__).parents[1] / "docs" / "commands.md"
HEADING = """# Commands

Each command's `--help`. `python scripts/write_commands.py` writes this page, and `scripts/test`
checks it. `solve-semantle` and `play-semantle` are short for `cluewise solve semantle` and
`cluewise play semantle`.
"""


def sections(command: click.Command, name: str, parent: click.Context | None) -> Iterator[str]:
    context = click.Context(command, parent, name, terminal_width=96, **command.context_settings)
    depth = "###" if len(context.command_path.split()) > 2 else "##"
    yield f"{depth} {context.command_path}\n\n```text\n{command.get_help(context)}\n```\n"
    if isinstance(command, click.Group):
        for each in command.list_commands(context):
            if (below := command.get_command(context, each)) and not below.hidden:
                yield from sections(below, each, context)


if __name__ == "__main__":
    text = "\n".join([HEADING, *sections(cluewise, "cluewise", None)])
    if "--check" not in sys.argv:
        PAGE.write_text(text, encoding="utf-8")
    elif PAGE.read_text(encoding="utf-8") != text:
        sys.exit("docs/commands.md is stale. Run: python scripts/write_commands.py")
