"""The small numbers that a stat block of either edition may spell out."""

NUMBER_WORDS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
ANY_NUMBER_WORD = "|".join(NUMBER_WORDS)


def count_of(word: str) -> int:
    return NUMBER_WORDS.index(word) + 1 if word in NUMBER_WORDS else int(word)
