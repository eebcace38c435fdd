"""The terminal face."""

import sys

from cluewise.cli.groups import cluewise


def main() -> None:
    cluewise(prog_name="cluewise")


def solve_semantle() -> None:
    cluewise(["solve", "semantle", *sys.argv[1:]], prog_name="cluewise")


def play_semantle() -> None:
    cluewise(["play", "semantle", *sys.argv[1:]], prog_name="cluewise")
