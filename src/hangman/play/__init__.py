"""The middle layer: a front end sends a guess to a match, and shows the view it gets."""
