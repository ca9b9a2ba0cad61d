"""The rules of hangman. Start with `round.py`. Nothing here does I/O or draws at random."""
