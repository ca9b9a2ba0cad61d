"""The colours and the scenes that every front end draws with."""
