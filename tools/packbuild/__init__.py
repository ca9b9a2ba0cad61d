"""The parts of `build_packs.py`."""
