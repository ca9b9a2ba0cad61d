"""Words: the languages, the built-in packs, and the lists that people bring."""
