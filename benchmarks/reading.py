"""Time and memory to read a list of 100,000 lines, and one ten times as long."""

import json
import random
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from string import ascii_lowercase

FORMATS: dict[str, Callable[[list[str]], str]] = {
    "words": "\n".join,
    "word - clue": lambda words: "\n".join(f"{word} - a clue to it" for word in words),
    "CSV": lambda words: "Word,Clue\n" + "\n".join(f'{word},"a clue, this"' for word in words),
    "JSON": lambda words: json.dumps([{"word": word, "clue": "a clue"} for word in words]),
}
MEASURE = """
import re, sys, time
from hangman import read_words
peak = lambda: int(re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1]) / 1024
before, start = peak(), time.perf_counter()
read_words(sys.argv[1])
print(time.perf_counter() - start, peak() - before)
"""


def measure(content: str) -> tuple[float, float]:
    """Seconds and MiB: the best of three new processes."""
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, "list")).write_text(content)
        runs = [subprocess.check_output([sys.executable, "-c", MEASURE, path]) for _ in range(3)]
    return min((float(seconds), float(memory)) for seconds, memory in map(bytes.split, runs))


def main() -> None:
    chance = random.Random(1)
    words = ["".join(chance.choices(ascii_lowercase, k=9)) for _ in range(1_000_000)]
    print("| Format | 100,000 lines | Ten times: time | Ten times: memory |")
    print("| --- | --- | --- | --- |")
    for name, write in FORMATS.items():
        (seconds, memory), (longer, more) = measure(write(words[:100_000])), measure(write(words))
        small = f"{seconds:.2f} s, {memory:.0f} MiB"
        print(f"| {name} | {small} | {longer / seconds:.1f}× | {more / memory:.1f}× |")


if __name__ == "__main__":
    main()
