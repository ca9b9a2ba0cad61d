"""Taking over the terminal, a key at a time, and always giving it back."""

import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from io import BufferedReader
from typing import cast

from hangman.terminal.keys import Key, parse

# A screen of our own, with pastes marked and long lines cut.
TAKE, GIVE_BACK = "\x1b[?1049h\x1b[?2004h\x1b[?7l", "\x1b[?7h\x1b[?2004l\x1b[?25h\x1b[?1049l"
# Seconds to wait for more: briefly after one key, longer within a paste or an escape sequence.
AFTER_KEY, WITHIN_BURST, WITHIN_PASTE = 0.003, 0.04, 1.0

if sys.platform == "win32":
    import ctypes
    import msvcrt
    import time

    @contextmanager
    def _key_mode() -> Iterator[None]:
        kernel, before = ctypes.windll.kernel32, []
        # Keys come singly, as escape codes, with Ctrl-C still a signal. Escape codes are obeyed.
        for stream, wanted in ((sys.stdin, 0x201), (sys.stdout, 0x7)):
            handle, mode = ctypes.c_void_p(msvcrt.get_osfhandle(stream.fileno())), ctypes.c_ulong()
            kernel.GetConsoleMode(handle, ctypes.byref(mode))
            kernel.SetConsoleMode(handle, wanted)
            before.append((handle, mode))
        try:
            yield
        finally:
            for handle, mode in before:
                kernel.SetConsoleMode(handle, mode)

    def is_waiting(seconds: float) -> bool:
        if not msvcrt.kbhit():
            time.sleep(seconds)
        return bool(msvcrt.kbhit())

else:
    import select
    import termios

    @contextmanager
    def _key_mode() -> Iterator[None]:
        before, mode = termios.tcgetattr(sys.stdin), termios.tcgetattr(sys.stdin)
        mode[0] &= ~termios.IXON  # Ctrl-S would seem to freeze the game.
        mode[3] &= ~(termios.ICANON | termios.ECHO | termios.IEXTEN)
        mode[6][termios.VMIN], mode[6][termios.VTIME] = 1, 0
        # Ctrl-Z and Ctrl-\ would leave the shell on our screen.
        off = os.fpathconf(sys.stdin.fileno(), "PC_VDISABLE")
        mode[6][termios.VSUSP] = mode[6][termios.VQUIT] = off
        try:
            termios.tcsetattr(sys.stdin, termios.TCSANOW, mode)
            yield
        finally:
            with suppress(termios.error):  # The terminal may have gone.
                termios.tcsetattr(sys.stdin, termios.TCSAFLUSH, before)

    def is_waiting(seconds: float) -> bool:
        return bool(select.select([sys.stdin], [], [], seconds)[0])


@contextmanager
def taken_over() -> Iterator[None]:
    before = signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    with _key_mode():
        try:
            print(end=TAKE)
            yield
        finally:
            with suppress(OSError):
                print(end=GIVE_BACK, flush=True)
            signal.signal(signal.SIGTERM, before)


def drop_typed() -> None:
    """Forget a line that was begun."""
    if sys.platform != "win32":
        termios.tcflush(sys.stdin, termios.TCIFLUSH)


def read_keys() -> list[Key]:
    """The next key, or all of a burst that came faster than fingers type."""
    sent = _receive()
    while is_waiting(_patience(sent)):
        sent += _receive()
    keys = parse(sent.decode(sys.stdin.encoding, "replace"))
    if Key("end") in keys:
        raise EOFError
    return keys


def _receive() -> bytes:
    with suppress(OSError):  # Unlike `os.read`, this gets every letter from a Windows console.
        if sent := cast(BufferedReader, sys.stdin.buffer).read1(4096):
            return sent
    raise EOFError


def _patience(sent: bytes) -> float:
    if sent.rfind(b"\x1b[200~") > sent.rfind(b"\x1b[201~"):
        return WITHIN_PASTE
    is_one_key = len(sent.decode(sys.stdin.encoding, "ignore")) == 1 and sent != b"\x1b"
    return AFTER_KEY if is_one_key else WITHIN_BURST
