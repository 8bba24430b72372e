"""Words for the user, in the user's language. The window installs the catalogue; without one they are English."""

from collections.abc import Callable

_look_up: Callable[[str], str] = str


def use_catalogue(look_up: Callable[[str], str]) -> None:
    global _look_up
    _look_up = look_up


def tr(template: str, /, **values: object) -> str:
    """Translate a whole sentence, then fill in its {names}. The template is a literal, or came from `phrase`."""
    text = _look_up(template)
    return text.format(**values) if values else text


def counted(count: int, one: str, many: str, /, **values: object) -> str:
    """Like `tr`, for a sentence whose form depends on {count}."""
    return tr(one if count == 1 else many, count=count, **values)


def phrase(text: str) -> str:
    """Mark text in a table for the catalogue. Whoever shows it calls `tr`."""
    return text
