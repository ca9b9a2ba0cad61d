"""Moves in, pages out. Start with `page.py`, then `mode.py` and `match.py`."""
