"""One reader a format. Each fills in a `Reading`."""
