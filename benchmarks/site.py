"""The static site's first visit, beside a bare start of Pyodide. Needs Chromium, node and npm.

Each start has a new browser profile. The server gzips what it sends, and lets it be cached.
"""

import gzip
import mimetypes
import shutil
import subprocess
import sys
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from threading import Thread

from playwright.sync_api import Playwright, sync_playwright

sys.path.append(str(TOOLS := Path(__file__).parent.parent / "tools"))
from sitebuild import pyodide
from sitebuild.archives import Files, files_in

RUNS = 5
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
BARE = {
    "index.html": b"""<script>new Worker("worker.js", { type: "module" }).onmessage = () =>
        console.log("ready", performance.now())</script>""",
    "worker.js": b"""import { loadPyodide } from "./pyodide.mjs";
        postMessage((await loadPyodide()).runPython("1 + 1"))""",
}
# Presses Play as soon as it shows. The round is playable once a first letter has been answered.
PLAYER = """
    const steps = [".home .main", "#keys .key", ".key.tried"];
    new MutationObserver(() => {
        const found = steps.length && document.querySelector(steps[0]);
        if (!found) return;
        steps.shift();
        steps.length ? setTimeout(() => found.click()) : console.log("ready", performance.now());
    }).observe(document, { subtree: true, childList: true, attributes: true });
"""
PAINTED = "performance.getEntriesByName('first-contentful-paint')[0]?.startTime ?? 0"


class Host(BaseHTTPRequestHandler):
    files: Files
    sent: list[int]

    def do_GET(self) -> None:
        name = self.path[1:] + "index.html" * self.path.endswith("/")
        if name not in self.files:
            return self.send_error(404)
        self.sent.append(len(self.files[name]))
        self.send_response(200)
        self.send_header("content-type", mimetypes.guess_type(name)[0] or "")
        self.send_header("content-encoding", "gzip")
        self.send_header("content-length", str(len(self.files[name])))
        self.send_header("cache-control", "max-age=600")
        self.end_headers()
        self.wfile.write(self.files[name])
        return None

    def log_message(self, format: str, *arguments: object) -> None:
        pass


def start(playwright: Playwright, url: str, locale: str) -> tuple[float, float, float, float]:
    """Milliseconds to the first paint and to being ready; MB before a round, and in the end."""
    Host.sent = []
    with TemporaryDirectory() as profile:
        browser = playwright.chromium.launch_persistent_context(
            profile, executable_path=shutil.which("chromium"), args=QUIET, locale=locale
        )
        page = browser.pages[0]
        page.add_init_script(PLAYER)
        time.sleep(1)  # For the browser's own start to end.
        with page.expect_console_message(lambda it: "ready" in it.text, timeout=120_000) as ready:
            page.goto(url)
        before = Host.sent.copy()
        if "bare" not in url:
            page.evaluate("navigator.serviceWorker.ready.then(() => {})")
        times = page.evaluate(PAINTED), float(ready.value.text.split()[1])
        browser.close()
    return *times, sum(before) / 1e6, sum(Host.sent) / 1e6


def main() -> None:
    with TemporaryDirectory() as name:
        command = [sys.executable, str(TOOLS / "build_site.py"), f"{name}/site"]
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
        files = files_in(Path(name), Path(name))
    files |= {f"bare/{name}": data for name, data in (pyodide.fetch() | BARE).items()}
    Host.files = {name: gzip.compress(data, 6) for name, data in files.items()}
    server = ThreadingHTTPServer(("127.0.0.1", 0), Host)
    Thread(target=server.serve_forever, daemon=True).start()
    root = f"http://127.0.0.1:{server.server_port}"
    ways = {"Bare Pyodide": ("bare", "en"), "English": ("site", "en"), "Russian": ("site", "ru")}
    with sync_playwright() as playwright:
        runs = [
            [start(playwright, f"{root}/{path}/", locale) for path, locale in ways.values()]
            for _ in range(RUNS)
        ]
    bare, *sites = ([*map(median, zip(*way, strict=True))] for way in zip(*runs, strict=True))
    print("| | First screen | Ready | Download by then | With all for offline use |")
    print("| --- | --- | --- | --- | --- |")
    print(f"| Bare Pyodide | | {bare[1]:,.0f} ms | {bare[2]:.2f} MB | |")
    for label, (painted, ready, before, whole) in zip([*ways][1:], sites, strict=True):
        times = f"{painted:,.0f} ms | {ready:,.0f} ms, {ready / bare[1]:.2f}×"
        print(f"| {label} | {times} | {before:.2f} MB | {whole:.2f} MB |")


if __name__ == "__main__":
    main()
