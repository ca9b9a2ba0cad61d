# Hangman: the word-file game
# Author:  the Hangman project
# Section: ________
# Date:    ________
#
# This program asks for the name of a text file and plays hangman with each word in it, in order.
# The player types a letter or a whole word, and clicks the window. A right letter appears in all
# its places, and a wrong one adds a part to the hangman. A word is lost at six wrong letters or
# three wrong words. After the last word the program shows four totals, and a click closes it.
#
# The numbered comments are its design.

import sys
import tkinter as tk
from pathlib import Path
from string import ascii_lowercase, punctuation
from typing import Literal
from unicodedata import normalize

WIDTH, HEIGHT = 1080, 810
MIDDLE = WIDTH / 2
LAST_STAGE, WORD_TRIES = 6, 3
PAUSE = 2000  # Milliseconds.
INK, GREEN, RED = "#22303f", "#84d49c", "#f2938c"


def main() -> None:
    # 1. Make the window, and play in it.
    root = tk.Tk()
    root.title("Hangman")
    root.resizable(False, False)
    root.protocol("WM_DELETE_WINDOW", sys.exit)  # Closing it ends the program, even in a loop.
    window = tk.Canvas(root, width=WIDTH, height=HEIGHT, bg="#faf6ee", highlightthickness=0)
    window.pack()
    DisplayWindow(window)
    root.destroy()


def DisplayWindow(window: tk.Canvas) -> None:
    draw_background(window)
    entry = tk.Entry(window, width=20, font=("Helvetica", -28), justify="center")
    window.create_window(MIDDLE, 750, window=entry, tags="entry")
    entry.focus_force()

    # 2. Ask for a file name. While the file is missing or empty, say so and ask again.
    write(window, MIDDLE, 560, "Type the name of a word file, then click.", 36, "board")
    file_name = wait_for_click(window, entry)
    while problem := problem_with(file_name):
        say(window, problem)
        entry.delete(0, "end")
        file_name = wait_for_click(window, entry)
    entry.delete(0, "end")

    # 3. Start the totals at zero, and take each word of the file in turn.
    wrongCharacters = rightCharacters = wrongWords = rightWords = 0
    for CurrentWord in ExtractData(file_name):
        # 4. Show 26 white letter boxes, a green box for each letter, and the bare gallows.
        CurrentWordTry = "".join("_" if it.isalpha() else it for it in CurrentWord)
        CurrentWrongWord = HangmanStage = 0
        tried: list[str] = []
        window.delete("board")
        draw_letters(window)
        draw_word(window, CurrentWord, CurrentWordTry)
        DisplayHangManStage(HangmanStage, window)
        say(window, "Type a letter or the whole word, then click.")

        # 5. Take guesses until the word is found or lost.
        while (
            CurrentWordTry != CurrentWord
            and CurrentWrongWord < WORD_TRIES
            and HangmanStage < LAST_STAGE
        ):
            UserInput = plain(wait_for_click(window, entry))
            if not UserInput:
                say(window, "That has no letter in it, so it does not count.")
            elif UserInput in tried:
                say(window, f"You have already tried {UserInput.upper()}.")
            # 6. Judge a whole word.
            elif len(UserInput) > 1 and UserInput == plain(CurrentWord):
                rightWords += 1
                CurrentWordTry = CurrentWord
            elif len(UserInput) > 1:
                wrongWords += 1
                CurrentWrongWord += 1
                say(window, f"No. That was wrong word {CurrentWrongWord} of {WORD_TRIES}.")
            # 7. Look a letter up, and colour its box. Fill its places, or draw the next stage.
            elif places := Lookup(CurrentWord, UserInput):
                rightCharacters += 1
                CurrentWordTry = reveal(CurrentWord, CurrentWordTry, places)
                window.itemconfigure(f"letter-{UserInput}", fill=GREEN)
                say(window, f"Yes, {UserInput.upper()} is in the word.")
            else:
                wrongCharacters += 1
                HangmanStage += 1
                DisplayHangManStage(HangmanStage, window)
                window.itemconfigure(f"letter-{UserInput}", fill=RED)
                say(window, f"No, there is no {UserInput.upper()}.")
            tried.append(UserInput)

            # 8. Show how the word stands, wait two seconds, and empty the entry.
            draw_word(window, CurrentWord, CurrentWordTry)
            if CurrentWordTry == CurrentWord:
                say(window, "Well done! You found the word.")
            elif CurrentWrongWord == WORD_TRIES or HangmanStage == LAST_STAGE:
                say(window, f"Bad luck. The word was {CurrentWord}.")
            pause(window, entry)
            entry.delete(0, "end")

    # 9. Show the totals, and close on a click.
    window.delete("board", "entry")
    write(window, 330, 530, f"Right letters: {rightCharacters}", 40, "board")
    write(window, 750, 530, f"Wrong letters: {wrongCharacters}", 40, "board")
    write(window, 330, 600, f"Right words: {rightWords}", 40, "board")
    write(window, 750, 600, f"Wrong words: {wrongWords}", 40, "board")
    say(window, "That was the last word. Click to close.")
    wait_for_click(window, entry)


def ExtractData(file_name: str) -> list[str]:
    """The words of a file, in order, without the punctuation at their ends."""
    text = normalize("NFC", Path(file_name).read_text(encoding="utf-8-sig"))
    return [word.strip(punctuation + "“”‘’«»…–—") for word in text.split() if plain(word)]


def problem_with(file_name: str) -> str:
    """Why the file cannot be played, or "" if it can."""
    try:
        return "" if ExtractData(file_name) else "That file is empty, or has no words. Try another."
    except OSError:
        return "That file is missing, or cannot be opened. Try again."
    except UnicodeError:
        return "That file is not UTF-8 text. Save it as that, or try another."


def Lookup(word: str, character: str) -> list[int] | Literal[False]:
    """The places of a letter in a word, or False if it has none."""
    places = [place for place, it in enumerate(word) if plain(it) == plain(character)]
    return places or False


def plain(text: str) -> str:
    """The letters alone, small and without accents: "Café!" gives "cafe"."""
    return "".join(it for it in normalize("NFD", text.lower()) if it.isalpha())


def reveal(word: str, found: str, places: list[int]) -> str:
    return "".join(word[place] if place in places else it for place, it in enumerate(found))


def wait_for_click(window: tk.Canvas, entry: tk.Entry) -> str:
    """What is in the entry at the next click. Enter does as well."""
    window.bind("<Button-1>", lambda event: window.quit())
    entry.bind("<Return>", lambda event: window.quit())
    window.mainloop()  # Tk draws the window and listens, until quit is called.
    window.unbind("<Button-1>")
    entry.unbind("<Return>")
    return entry.get().strip()


def pause(window: tk.Canvas, entry: tk.Entry) -> None:
    entry.configure(state="readonly")
    window.after(PAUSE, window.quit)  # time.sleep would freeze the window.
    window.mainloop()
    entry.configure(state="normal")


def DisplayHangManStage(stage: int, window: tk.Canvas) -> None:
    """Draws the first `stage` parts: the head, the body, two arms and two legs."""
    window.delete("hangman")
    if stage > 0:
        window.create_oval(570, 110, 630, 170, fill="#ffe0bd", outline=INK, width=5, tags="hangman")
    body = (600, 170, 600, 260)
    arms = [(600, 190, 560, 235), (600, 190, 640, 235)]
    legs = [(600, 260, 568, 325), (600, 260, 632, 325)]
    for part, line in enumerate([body, *arms, *legs], start=2):
        if part <= stage:
            window.create_line(line, fill=INK, width=7, capstyle="round", tags="hangman")


def draw_background(window: tk.Canvas) -> None:
    window.create_rectangle(0, 0, WIDTH, 420, fill="#cfe9fb", width=0)
    window.create_oval(860, 50, 970, 160, fill="#ffd966", width=0)
    window.create_arc(-250, 290, 550, 550, extent=180, fill="#b5deb0", outline="")
    window.create_arc(100, 340, 1400, 500, extent=180, fill="#8fca8c", outline="")
    window.create_line(600, 60, 600, 112, fill="#b08d57", width=5)
    window.create_line(440, 130, 510, 60, fill="#7a5230", width=10)
    window.create_line([440, 375, 440, 60, 625, 60], fill="#7a5230", width=16, capstyle="round")


def draw_letters(window: tk.Canvas) -> None:
    for place, letter in enumerate(ascii_lowercase):
        x, y = MIDDLE + (place % 13 - 6) * 62, 466 + place // 13 * 60
        box = (x - 26, y - 25, x + 26, y + 25)
        window.create_rectangle(box, fill="white", outline=INK, tags=("board", f"letter-{letter}"))
        write(window, x, y, letter.upper(), 26, "board")


def draw_word(window: tk.Canvas, word: str, found: str) -> None:
    window.delete("word")
    step = min(70, (WIDTH - 40) / len(word))  # A long word gets smaller boxes.
    for place, character in enumerate(word):
        x, half = MIDDLE + (place - (len(word) - 1) / 2) * step, step * 0.44
        if character.isalpha():
            box = (x - half, 612 - half, x + half, 612 + half)
            window.create_rectangle(box, fill=GREEN, width=0, tags=("board", "word"))
        if found[place] == character:
            write(window, x, 612, character, round(step * 0.6), "board", "word")


def say(window: tk.Canvas, news: str) -> None:
    window.delete("news")
    write(window, MIDDLE, 688, news, 26, "news")


def write(window: tk.Canvas, x: float, y: float, text: str, size: int, *tags: str) -> None:
    """A tag names what is drawn, so that it can be changed or deleted later."""
    window.create_text(x, y, text=text, font=("Helvetica", -size), fill=INK, tags=tags)


if __name__ == "__main__":
    main()
