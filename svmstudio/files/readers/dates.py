"""From a column of dates to days since 1970."""

import math
import re
from datetime import UTC, datetime

import numpy as np

from svmstudio.engine.arrays import Floats
from svmstudio.files.readers.cells import Column
from svmstudio.files.readers.numbers import ModelColumn, is_gap
from svmstudio.language import noted, phrase

_MONTHS = {
    start: number
    for names in (
        "jan feb mar apr may jun jul aug sep oct nov dec",
        "jan fév mar avr mai juin juil aoû sep oct nov déc",
    )
    for number, start in enumerate(names.split(), 1)
}
_TIME = (
    r"(?:(?:T|,? +)(?P<hour>\d\d?):(?P<minute>\d\d)(?::(?P<second>\d\d(?:[.,]\d+)?))? ?(?P<half>[AP]M)?"
    r" ?(?:Z|UTC|GMT|(?P<sign>[-+])(?P<hours>\d\d):?(?P<minutes>\d\d)?)?)?"
)
_YEAR = r"(?P<year>\d{4}|\d\d)"
_NAME = r"(?P<name>[^\W\d]{3,9})\.?"
_FORMS = [
    re.compile(form + _TIME, re.IGNORECASE)
    for form in (
        r"(?P<year>\d{4})(?P<mark>[-/.])(?P<month>\d\d?)(?P=mark)(?P<day>\d\d?)",
        r"(?P<year>[12]\d{3})-(?P<month>0\d|1[012])",
        rf"(?P<one>\d\d?)(?P<mark>[-/.])(?P<two>\d\d?)(?P=mark){_YEAR}",
        rf"(?:[^\W\d]+,? )?(?P<day>\d\d?)(?:st|nd|rd|th|er)?[-/ ]?{_NAME}[-/, ]*{_YEAR}",
        rf"(?:[^\W\d]+,? )?{_NAME} (?P<day>\d\d?)(?:st|nd|rd|th)?,? {_YEAR}",
    )
]
_COMPACT = re.compile(r"(?P<year>\d{4})(?P<month>\d\d)(?P<day>\d\d)")  # A date only where the user says so.

Parts = dict[str, str]


def _parts(cell: str) -> Parts | None:
    found = next(filter(None, (form.fullmatch(cell) for form in _FORMS)), None)
    if found is None:
        return None
    parts = {key: value for key, value in found.groupdict().items() if value}
    if name := parts.get("name", "").casefold():
        month = _MONTHS.get(name[:4]) or _MONTHS.get(name[:3])
        return parts | {"month": str(month)} if month else None
    return parts


def is_date(cell: str) -> bool:
    return _parts(cell) is not None


def to_days(column: Column, day_first: bool | None, notes: list[str]) -> Floats:
    parsed = {}
    for cell in column.distinct:
        if parts := _parts(cell) or ((compact := _COMPACT.fullmatch(cell)) and compact.groupdict()):
            parsed[cell] = parts
        elif not is_gap(cell):
            raise _not_a_date(column, cell)
    if day_first is None:
        day_first = _settle_order(column, parsed)
    if short := next((cell for cell, parts in parsed.items() if len(parts["year"]) == 2), None):
        note = phrase('In column "{column}", years of two digits, as in "{value}", were read as 1969 to 2068.')
        notes.append(noted(note, column=column.name, value=short))
    days = {}
    for cell, parts in parsed.items():
        try:
            days[cell] = _days(parts, day_first)
        except ValueError as error:
            raise _not_a_date(column, cell) from error
    return np.array([days.get(cell, math.nan) for cell in column.cells])


def _not_a_date(column: Column, cell: str) -> ValueError:
    return column.error(
        '{file}, line {line}, column "{column}": "{value}" is not a date, and the model needs one. '
        "Write it like 2024-01-31, or leave the cell empty."
        if isinstance(column, ModelColumn)
        else '{file}, line {line}, column "{column}": "{value}" is not a date. Write it like 2024-01-31, '
        "read the column as categories (--categorical), or leave it out (--ignore).",
        cell,
    )


def _settle_order(column: Column, parsed: dict[str, Parts]) -> bool:
    """Say whether the day comes first, from a number that is too large for a month."""
    either = {cell: parts for cell, parts in parsed.items() if int(parts.get("one", 0)) != int(parts.get("two", 0))}
    for parts in either.values():
        if max(int(parts["one"]), int(parts["two"])) > 12:
            return int(parts["one"]) > 12
    # No country that writes points puts the month first.
    if cell := next((cell for cell, parts in either.items() if parts["mark"] != "."), None):
        raise column.error(
            '{file}, line {line}, column "{column}": in "{value}", the day or the month could come first. '
            "Write it like 2024-01-31, or say which (--day-first or --month-first).",
            cell,
        )
    return True


def _days(parts: Parts, day_first: bool) -> float:
    if "one" in parts:
        parts = parts | dict(
            zip(("day", "month") if day_first else ("month", "day"), (parts["one"], parts["two"]), strict=True)
        )
    year, hour = int(parts["year"]), int(parts.get("hour", 0))
    if len(parts["year"]) == 2:
        year += 2000 if year < 69 else 1900
    if "half" in parts:
        hour = hour % 12 + 12 * (parts["half"].upper() == "PM")
    moment = datetime(
        year, int(parts["month"]), int(parts.get("day", 1)), hour, int(parts.get("minute", 0)), tzinfo=UTC
    )
    offset = (3600 * int(parts.get("hours", 0)) + 60 * int(parts.get("minutes", 0))) * int(parts.get("sign", "+") + "1")
    return (moment.timestamp() + float(parts.get("second", "0").replace(",", ".")) - offset) / 86_400
