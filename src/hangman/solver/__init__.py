"""Playing well. A word here is a string of keys, one for each tile."""
