"""Reading boards and word lists as people paste or save them."""

from cluewise.codenames.paste.board import Pasted, parse_board

__all__ = ["Pasted", "parse_board"]
