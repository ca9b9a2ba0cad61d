"""Twenty guesses at a phrase, in the terminal. phrase_game.txt has a won game and a lost one."""

SECRET = "practice makes perfect"  # In small letters.
GUESSES = 20
BLANK = "-"


def main() -> None:
    # Two lists of the same length: the phrase, and what has been found of it.
    phrase = list(SECRET)
    found = [BLANK if character.isalpha() else character for character in phrase]
    tried: list[str] = []

    print(f"Guess the phrase in {GUESSES} guesses. Type a letter, or the whole phrase.")
    print("".join(found))
    while found != phrase and len(tried) < GUESSES:
        guess = ask(len(tried) + 1)
        print(judge(guess, phrase, found, tried))
        tried.append(guess)  # Every guess counts, hits and repeats too.
        print("".join(found))

    if found == phrase:
        count = "1 guess" if len(tried) == 1 else f"{len(tried)} guesses"
        print(f'Congratulations! You found "{SECRET}" in {count}.')
    else:
        print(f'Sorry, you are out of guesses. The phrase was "{SECRET}". Better luck next time!')


def ask(number: int) -> str:
    """The letters of the next line that has any."""
    while True:
        guess = letters_of(input(f"Guess {number} of {GUESSES}: "))
        if guess:
            return guess
        print("That has no letter in it, so it does not count.")


def judge(guess: str, phrase: list[str], found: list[str], tried: list[str]) -> str:
    """Copies into `found` what the guess reveals, and says what happened."""
    if guess in tried:
        return f"You have already tried {guess.upper() if len(guess) == 1 else 'that answer'}."
    if guess == letters_of(SECRET):
        found[:] = phrase
        return "Yes, that is the answer."
    if len(guess) > 1:
        return "No, that is not the answer."
    if guess not in phrase:
        return f"No, there is no {guess.upper()}."
    for place, character in enumerate(phrase):
        if character == guess:
            found[place] = character
    count = phrase.count(guess)
    return f"Yes, {guess.upper()} is in {count} {'place' if count == 1 else 'places'}."


def letters_of(text: str) -> str:
    return "".join(character for character in text.lower() if character.isalpha())


if __name__ == "__main__":
    try:
        main()
    except (EOFError, KeyboardInterrupt):
        print("\nNo more guesses came, so the game stops here.")
