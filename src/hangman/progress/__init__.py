"""What is kept between games, in one SQLite file. Start with `records.py` and `players.py`."""
