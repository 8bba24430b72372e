"""Words for the user, in the user's language. The window installs the catalogue; without one they are English."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from numbers import Real
from string import Formatter
from typing import Any, NamedTuple


class Language(NamedTuple):
    look_up: Callable[[str], str] = str
    decimal_comma: bool = False  # With it go a space between thousands and before %, and ";" between numbers.
    singular_zero: bool = False


ENGLISH = Language()
_WITH_COMMA = str.maketrans({".": ",", ",": "\u202f", "%": "\u202f%"})

_installed = ENGLISH
_override: ContextVar[Language | None] = ContextVar("language", default=None)


def use_language(language: Language) -> None:
    global _installed
    _installed = language


def current() -> Language:
    return _override.get() or _installed


@contextmanager
def speaking(language: Language) -> Iterator[None]:
    """Use another language for a while, on this thread alone: English for what goes into a file, say."""
    token = _override.set(language)
    try:
        yield
    finally:
        _override.reset(token)


def punctuated(text: str) -> str:
    """Punctuate a number that Python has formatted, such as "1,234.5%", as the language does."""
    return text.translate(_WITH_COMMA) if current().decimal_comma else text


def listed(texts: Iterable[str]) -> str:
    """Join numbers, or texts that end in one, so that no separator looks like a decimal mark."""
    return ("\u202f; " if current().decimal_comma else ", ").join(texts)


class _CommaFormatter(Formatter):
    def format_field(self, value: Any, format_spec: str) -> str:
        text = format(value, format_spec)
        return text.translate(_WITH_COMMA) if isinstance(value, Real) else text


def fill(text: str, /, **values: object) -> str:
    """Fill in the {names} of a text that is already translated, or that has no words."""
    return _CommaFormatter().vformat(text, (), values) if current().decimal_comma else text.format(**values)


def tr(template: str, /, **values: object) -> str:
    """Translate a whole sentence, then fill in its {names}. The template is a literal, or came from `phrase`."""
    text = current().look_up(template)
    return fill(text, **values) if values else text


def counted(count: int, one: str, many: str, /, **values: object) -> str:
    """Like `tr`, for a sentence whose form depends on {count}. In some languages `one` serves for 0 as well."""
    return tr(one if count == 1 or (count == 0 and current().singular_zero) else many, count=count, **values)


class _Noted(str):
    english: str


def noted(template: str, /, **values: object) -> str:
    """Like `tr`, for a sentence that a file may come to hold: `in_english` gives it back untranslated.

    A value that is a function is called in each language.
    """

    def say() -> str:
        return tr(template, **{name: _said(value) for name, value in values.items()})

    text = _Noted(say())
    with speaking(ENGLISH):
        text.english = say()
    return text


def _said(value: object) -> object:
    return value() if callable(value) else retold(value) if isinstance(value, _Noted) else value


def in_english(text: str) -> str:
    return text.english if isinstance(text, _Noted) else text


def retold(text: str) -> str:
    """Say now what `noted` made earlier, or one of the engine's fixed English sentences."""
    if isinstance(text, _Noted):
        return text.english if current() is ENGLISH else str(text)
    return tr(text)


def phrase(text: str) -> str:
    """Mark text in a table for the catalogue. Whoever shows it calls `tr`."""
    return text
