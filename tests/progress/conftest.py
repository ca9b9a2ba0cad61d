import pytest

from hangman.progress import connections


@pytest.fixture(params=["local disk", "network drive"])
def drive(request, monkeypatch):
    """The store keeps another kind of journal on each. Child processes are told by a variable."""
    if request.param == "network drive":
        monkeypatch.setattr(connections, "is_local", lambda folder: False)
        monkeypatch.setenv("ON_A_NETWORK_DRIVE", "yes")
    return request.param
