"""The options that say how a data file is read."""

import functools
from collections.abc import Callable
from typing import Any

import click

_WORDS = {
    "comma": ",",
    "semicolon": ";",
    "tab": "\t",
    "\\t": "\t",
    "blank": " ",
    "space": " ",
    "bar": "|",
    "point": ".",
}
_PLAIN = ("target", "ignore", "task", "encoding", "header", "sheet", "totals", "day_first", "image_size")
_COLUMN = "NAME_OR_NUMBER"

_OPTIONS = [
    click.option("--target", metavar=_COLUMN, help="The column to predict; numbers count from 1."),
    click.option("--ignore", multiple=True, metavar=_COLUMN, help="A column to leave out. Repeat for more."),
    click.option("--categorical", multiple=True, metavar=_COLUMN, help="A column to read as categories."),
    click.option("--numeric", multiple=True, metavar=_COLUMN, help="A column to keep as numbers, though like an ID."),
    click.option("--text", multiple=True, metavar=_COLUMN, help="A column of free text, to learn from its words."),
    click.option(
        "--task",
        type=click.Choice(["classify", "regress", "detect"], case_sensitive=False),
        help="Guessed from the target by default.",
    ),
    click.option("--separator", metavar="CHARACTER", help="Between cells: one character, or tab or blank."),
    click.option("--decimal", metavar="MARK", help="The decimal mark: point or comma."),
    click.option("--encoding", metavar="NAME", help="Such as utf-8 or windows-1252."),
    click.option("--header/--no-header", default=None, help="Whether the first row names the columns."),
    click.option("--sheet", metavar=_COLUMN, help="Of a workbook; by default the first that holds a table."),
    click.option("--keep-totals", "totals", flag_value="keep", help="Read rows that sum up others as data."),
    click.option("--day-first/--month-first", default=None, help="How to read a date such as 01/02/2024."),
    click.option("--image-size", type=int, metavar="PIXELS", help="The longer side of images; up to 64 by default."),
]


def reading_options(command: Callable[..., Any]) -> Callable[..., Any]:
    """Add the options to a command, which receives them as one argument, `reading: ReadOptions`."""

    @functools.wraps(command)
    def gathered(*arguments: Any, **given: Any) -> Any:
        from svmstudio.files.readers.options import ReadOptions

        roles: dict[str, Any] = dict.fromkeys(given.pop("numeric"), "number")
        roles |= dict.fromkeys(given.pop("categorical"), "category")
        roles |= dict.fromkeys(given.pop("text"), "text")
        marks = {name: given.pop(name) for name in ("separator", "decimal")}
        marks = {name: mark and _WORDS.get(mark.lower(), mark) for name, mark in marks.items()}
        plain = {name: given.pop(name) for name in _PLAIN}
        return command(*arguments, reading=ReadOptions(roles=roles, **marks, **plain), **given)

    decorated: Callable[..., Any] = gathered
    for option in reversed(_OPTIONS):
        decorated = option(decorated)
    return decorated
