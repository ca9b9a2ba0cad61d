"""What runs in the browser in place of the server, on the static site. Start with `tab.py`."""
