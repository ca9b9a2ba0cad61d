"""The steps of `build_site.py`."""
