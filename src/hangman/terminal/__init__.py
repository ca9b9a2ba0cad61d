"""The terminal: prompts and text drawing."""
