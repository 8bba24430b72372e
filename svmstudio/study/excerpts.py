"""As much of a user's text, or of a list of names, as fits in a message."""

from collections.abc import Sequence


def shorten(text: str) -> str:
    return text if len(text) <= 60 else text[:59] + "…"


def first_few(names: Sequence[object], most: int = 20, quote: str = "") -> str:
    return ", ".join(quote + shorten(str(name)) + quote for name in names[:most]) + ", …" * (len(names) > most)


def quoted(names: Sequence[object]) -> str:
    return first_few(names, 8, '"')
