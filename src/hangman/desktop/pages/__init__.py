"""Drawing a page: one with a board, the first one, or any other."""
