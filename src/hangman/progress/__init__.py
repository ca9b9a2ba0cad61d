"""What is kept between games, in one SQLite file. Start with `store.py`."""
