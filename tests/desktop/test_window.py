import signal
import subprocess
import sys

import pytest
from driving import virtual_screen, xdotool


@pytest.mark.parametrize(
    ("game", "screen_size", "dpi", "expected"),
    [
        ("file", "1280x1024", 96, "1080x810"),
        ("file", "1366x768", 96, "1080x691"),
        ("file", "1920x1080", 120, "1350x972"),
        ("file", "2560x1800", 192, "2160x1620"),
        ("play", "3840x2160", 96, "2160x1620"),
        ("play", "3840x2160", 192, "2160x1620"),
    ],
)
def test_the_window_suits_the_screen_and_ctrl_c_closes_it(
    monkeypatch, game, screen_size, dpi, expected
):
    with virtual_screen(f"{screen_size}x24") as display:
        monkeypatch.setenv("DISPLAY", display)
        subprocess.run(["xrdb", "-nocpp"], input=f"Xft.dpi: {dpi}\n", text=True, check=True)
        command = [sys.executable, "-m", "hangman", game]
        with subprocess.Popen(command, stderr=subprocess.PIPE) as process:
            search = "search", "--sync", "--onlyvisible", "--name", "^Hangman$"
            geometry = xdotool(*search, "getwindowgeometry")
            process.send_signal(signal.SIGINT)
            assert process.communicate(timeout=30)[1].strip() == b""
    assert expected in geometry
