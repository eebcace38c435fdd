"""Small boards, written by colour."""

from cluewise.codenames.board import Card

# Cards with little to do with anything, to fill a board.
FILLER = "TAX CARPET PENCIL TRUCK BUTTON LAWYER BRICK SOCK"


def board(covered="", **colors):
    """board(red="WHALE ICE_CREAM", assassin="BEACH", covered="WHALE")"""
    return [
        Card(word.replace("_", " "), None if color == "unknown" else color, word in covered.split())
        for color, words in colors.items()
        for word in words.split()
    ]
