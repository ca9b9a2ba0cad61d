"""The pages around a match. Start with `visit.py`."""
