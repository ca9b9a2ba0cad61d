"""Time and memory to read a list, and one ten times as long."""

import io
import json
import random
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from string import ascii_lowercase

import docx


def as_word(words: list[str]) -> bytes:
    document = docx.Document()
    last = document.add_paragraph()
    for word in words:
        last.insert_paragraph_before(f"{word} - a clue")  # Adding at the end is quadratic.
    document.save(file := io.BytesIO())
    return file.getvalue()


FORMATS: dict[str, Callable[[list[str]], str | bytes]] = {
    "words": "\n".join,
    "word - clue": lambda words: "\n".join(f"{word} - a clue to it" for word in words),
    "CSV": lambda words: "Word,Clue\n" + "\n".join(f'{word},"a clue, this"' for word in words),
    "JSON": lambda words: json.dumps([{"word": word, "clue": "a clue"} for word in words]),
    "Markdown": lambda words: "<!-- -->\n" + "\n".join(f"- {word}: a clue" for word in words),
    "Word": as_word,
}
LINES = 7_000  # Ten times as many are near Markdown's limit.
MEASURE = """
import io, re, sys, time, docx, markdown_it
from hangman import read_words
read_words(io.BytesIO(b"owl"))  # Loading the libraries is not measured.
peak = lambda: int(re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1]) / 1024
before, start = peak(), time.process_time()
read_words(sys.argv[1])
print(time.process_time() - start, peak() - before)
"""


def measure(content: str | bytes) -> tuple[float, float]:
    """Processor seconds and MiB: the best of three new processes."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "list")
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        runs = [subprocess.check_output([sys.executable, "-c", MEASURE, path]) for _ in range(3)]
    return min((float(seconds), float(memory)) for seconds, memory in map(bytes.split, runs))


def main() -> None:
    chance = random.Random(1)
    words = ["".join(chance.choices(ascii_lowercase, k=9)) for _ in range(10 * LINES)]
    print(f"| Format | {LINES:,} lines | Ten times: time | Ten times: memory |")
    print("| --- | --- | --- | --- |")
    for name, write in FORMATS.items():
        seconds, memory = measure(write(words[:LINES]))
        longer, more = measure(write(words))
        small = f"{seconds:.2f} s, {memory:.0f} MiB"
        growth = f"{longer / seconds:.1f}× | {more / memory:.1f}×"
        print(f"| {name} | {small} | {growth} |", flush=True)


if __name__ == "__main__":
    main()
