"""What the readers of boards, word lists and guesses share."""
