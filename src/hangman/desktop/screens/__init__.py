"""The screens of the full game."""
