import re
import shutil
import subprocess
import sys

import httpx
import pytest
from playwright.sync_api import sync_playwright

WORDS = {"otter": "An otter swims", "badger": "Digs a sett", "heron": "<b>Tall</b> bird"}


class Server:
    """`hangman serve` as a process, on loopback."""

    def __init__(self, *arguments):
        self.arguments, self.port, self.clients = list(map(str, arguments)), 0, []
        self.start()

    def start(self):
        command = [sys.executable, "-m", "hangman", "serve", *self.arguments, f"--port={self.port}"]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8")
        self.printed = ""
        for line in self.process.stdout:
            self.printed += line
            if "Ctrl-C" in line:
                break
        self.teacher_url = re.search(r"Teacher: +(\S+)", self.printed)[1]
        self.url = self.teacher_url.partition("/teacher")[0]
        self.port = int(self.url.rpartition(":")[2])
        self.code = "".join(re.findall(r"Join code: (\d+)", self.printed))

    def kill(self):
        self.process.kill()
        self.process.communicate()

    def client(self):
        options = {"follow_redirects": True, "trust_env": False, "verify": False, "timeout": 30}
        self.clients.append(httpx.Client(base_url=self.url, **options))
        return self.clients[-1]

    def teacher(self):
        teacher = self.client()
        teacher.get(self.teacher_url)
        return teacher


@pytest.fixture
def serve(tmp_path):
    servers = []

    def serve(words=WORDS):
        path = tmp_path / "week12.txt"
        path.write_text("\n".join(map("\t".join, words.items())), encoding="utf-8")
        servers.append(Server(*[path] * bool(words)))
        return servers[-1]

    yield serve
    for server in servers:
        server.kill()
        for client in server.clients:
            client.close()


@pytest.fixture(scope="module")
def browser():
    quiet = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"), args=quiet)


@pytest.fixture
def visit(browser):
    """Opens a page in a browser of its own. A script error or a policy breach fails the test."""
    contexts, faults = [], []

    def visit(url, **options):
        contexts.append(browser.new_context(**options))
        page = contexts[-1].new_page()
        page.set_default_timeout(15_000)
        page.on("pageerror", faults.append)
        page.on("console", lambda it: "Content Security" in it.text and faults.append(it.text))
        page.on("dialog", lambda dialog: dialog.accept())
        page.goto(url)
        return page

    yield visit
    for context in contexts:
        context.close()
    assert faults == []
