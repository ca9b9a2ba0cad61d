"""What goes wrong only on Windows. These run in Windows' own Python."""

import socket
import subprocess
import sys
from contextlib import ExitStack
from importlib.util import find_spec

from hangman.desktop.script import drawable
from hangman.words.clues import FLAG

# Every other `accept` fails as it does when the other end has gone: at once, or once it is awaited.
DROPPING = """
import asyncio, itertools
accept, turns = asyncio.IocpProactor.accept, itertools.cycle(["now", "works", "later", "works"])
def dropping(self, listener):
    turn, gone = next(turns), OSError(22, "The network name is no longer available", None, 64)
    if turn == "now":
        raise gone
    if turn == "works":
        return accept(self, listener)
    (failed := asyncio.get_running_loop().create_future()).set_exception(gone)
    return failed
asyncio.IocpProactor.accept = dropping
"""


def test_a_failed_accept_does_not_deafen_the_server(serve):
    server = serve(before=DROPPING)
    assert [server.client().get("/").status_code for _pupil in range(4)] == [200] * 4


def test_the_server_holds_more_connections_than_select_can(serve):
    server = serve()
    with ExitStack() as stack:
        address = "127.0.0.1", server.port
        held = [stack.enter_context(socket.create_connection(address, 60)) for _ in range(600)]
        for connection in held:
            connection.sendall(b"GET /static/icon.svg HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n")
        assert {connection.recv(12) for connection in held} == {b"HTTP/1.1 200"}


def test_a_match_comes_back_though_another_program_has_its_games_number(game):
    game.start(word="cat").guess("a")
    records, owner = game.household.records, game.visit.player.owner
    ((id, record),) = game.visit.player.matches(dict).items()
    command = [sys.executable, "-c", "import os; print(os.getpid(), flush=True); input()"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as later:
        record |= {"process": int(later.stdout.readline()), "time": record["time"] - 60}
        records.put({(owner, "match", id): record})
        assert "Carry on" in game.restart().labels
        later.communicate(b"\n")


def test_the_terminal_shows_no_flag(hangman_command):
    words = "--pack", "de/countries", "--clue-lang", "de"
    printed = hangman_command("--plain", *words, typed="?\n").stdout
    assert "Clue: Countries" in printed
    assert not FLAG.search(printed)


def test_hebrew_is_left_to_windows():
    assert not find_spec("bidi")
    assert drawable("שלום") == "שלום"
