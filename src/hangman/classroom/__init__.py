"""Class games, in which each pupil plays a match of their own. Start with `school.py`."""
