import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial

from hangman.progress.records import Records
from hangman.web.beat import Beat


def test_moves_on_a_beat_are_saved_together_before_any_answer_and_fail_alone(records):
    def on_disk():
        with closing(Records(records.path)) as reader:
            return reader.all("class", "move", int)

    def move(lives):
        records.put({("class", "move", str(lives)): 6 // lives})
        return on_disk()

    async def play(beat, lives):
        return await beat.make(partial(move, lives)), on_disk()

    async def lesson():
        beat = Beat(records)
        return await asyncio.gather(*(play(beat, it) for it in (1, 0, 2)), return_exceptions=True)

    with ThreadPoolExecutor(1) as thread:  # Playwright may have a loop running in this one.
        first, broken, last = thread.submit(asyncio.run, lesson()).result()
    assert first == last == ({}, {"1": 6, "2": 3})
    assert isinstance(broken, ZeroDivisionError)
