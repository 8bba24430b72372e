"""What each column is for: a feature of some kind, the target, or nothing."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from svmstudio.errors import InputError
from svmstudio.files.readers.cells import LABEL_NAMES, Column, bare, is_number
from svmstudio.files.readers.dates import is_date
from svmstudio.files.readers.numbers import is_gap
from svmstudio.files.readers.options import ReadOptions, Role
from svmstudio.files.readers.tables import Table, find_name
from svmstudio.language import noted, phrase
from svmstudio.study.dataset import Kind

MAX_LEVELS = 1000
FEW_VALUES = 20
TARGET_NAMES = (*LABEL_NAMES, "outcome", "response", "diagnosis", "species", "y")  # The earliest wins.
_VERDICT_NAMES = ("sentiment", "polarity", "spam", "is_spam", "topic", "intent", "emotion")  # Of a text.
ON_REQUEST = phrase("was left out on request")

_ID_NAME = re.compile(r"(?i:(.*[ _.-])?(id|uuid)|id[ _.-].*|name|identifi(er|ant))|.*[a-z]I[dD]")
_REMARK_NAME = re.compile(r"(note|comment|commentaire|remark|remarque)s?", re.IGNORECASE)
_COUNTER_NAME = re.compile(r"|#|index|idx|row|row.?(names?|number)?|obs|n[or]\.?|n°|unnamed: 0", re.IGNORECASE)


@dataclass(frozen=True)
class Roles:
    features: dict[Column, Kind]
    target: Column | None
    target_kind: Kind | None  # If the user or the format states it.
    ignored: dict[str, str]  # The reason completes a sentence that starts with the column.
    unused_texts: list[Column]  # Those of the ignored that hold prose.


def stated_roles(names: Sequence[str], options: ReadOptions, file: str) -> dict[str, Role]:
    known = set(names)
    stated = {**options.roles, **dict.fromkeys(options.ignore, "ignore")}
    return {
        part if part in known else find_name(names, part, file): role  # type: ignore[misc]
        for wanted, role in stated.items()
        for part in ([wanted] if wanted in known else wanted.split(","))
    }


def assign_roles(table: Table, options: ReadOptions, notes: list[str]) -> Roles:
    by_name = dict(zip(table.names, table.columns, strict=True))
    stated = stated_roles(table.names, options, table.origin.file)
    target = None if options.target is None else by_name[find_name(table.names, options.target, table.origin.file)]
    if target and stated.get(target.name) == "ignore":
        raise InputError('"{column}" cannot be both the target and left out. Choose one.', column=target.name)
    if target and stated.get(target.name) == "text":
        raise InputError('"{column}" cannot be both the target and text. Choose one.', column=target.name)
    kinds: dict[Column, Kind] = {}
    prose = []
    ignored = {}
    filled = sum(not _is_empty(column) for column in table.columns)
    for column in table.columns:
        role = stated.get(column.name)
        if role == "ignore":
            ignored[column.name] = noted(ON_REQUEST)
            continue
        kinds[column] = role or column.declared or guess_kind(column)
        evident = column is target or column.name.casefold() in LABEL_NAMES
        if not role and not evident and (reason := _why_unusable(column, kinds[column], table, filled)):
            ignored[column.name] = reason
            del kinds[column]
        if not role and not evident and _holds_prose(column, column.name in ignored):
            prose.append(column)
    # Beside other features, words could as well drown them as help, so they are used unasked only if alone.
    others = {column: kind for column, kind in kinds.items() if column not in prose}
    optional = options.task == "detect"
    if prose and len(others) <= 1:
        lone = target or _guess_target(others, table, stated, optional, [], True)
        if list(others) == [lone] or (optional and not others):
            kinds = {c: others.get(c, "text") for c in table.columns if c in others or c in prose}
            ignored = {name: reason for name, reason in ignored.items() if by_name[name] not in prose}
    has_text = bool(prose) or "text" in kinds.values()
    if target is None:
        said = len(notes)
        target = _guess_target(kinds, table, stated, optional, notes, has_text)
        if target and target is not table.columns[-1] and not optional:
            note = phrase('Column "{column}" was taken as the target. If it is not, choose another (--target).')
            notes[said:] = [noted(note, column=target.name)]
    if target:
        del kinds[target]
        for twin in _other_outputs(target, list(kinds), stated):
            ignored[twin.name] = noted('is another output, like "{target}"', target=target.name)
            del kinds[twin]
    notes.extend(
        noted('Column "{column}" mixes numbers and text, and was read as categories.', column=column.name)
        for column, kind in kinds.items()
        if kind == "category" and not (column.name in stated or column.declared) and any(map(is_number, column.sample))
    )
    ignored = {name: ignored[name] for name in by_name if name in ignored}
    unused = [column for column in prose if column.name in ignored]
    return Roles(kinds, target, target and (stated.get(target.name) or target.declared), ignored, unused)  # type: ignore[arg-type]


def _holds_prose(column: Column, is_unusable: bool) -> bool:
    """Whether it holds several words a cell, and is of no use as categories."""
    if column.numbers is not None or column.declared or _ID_NAME.fullmatch(column.name):
        return False
    if not (is_unusable or len(column.distinct) == len(column.cells) >= 4):
        return False
    wordy = sum(len(cell.split(None, 2)) > (1 if is_unusable else 2) for cell in column.sample)
    return 2 * wordy > len(column.sample) and guess_kind(column) == "category"


def guess_kind(column: Column) -> Kind:
    """Go by most of the cells, so that a slip is refused and does not change the column's kind."""
    if column.numbers is not None:
        return "number"
    counts = Counter(cell for cell in column.sample if not is_gap(cell))
    total = counts.total()
    others = {cell: count for cell, count in counts.items() if not is_number(bare(cell))}
    if 2 * sum(count for cell, count in others.items() if is_date(cell)) > total:
        return "date"
    # "5more" beside 2, 3 and 4 is a level: a slip is not made so often.
    level = len(counts) <= FEW_VALUES and max(others.values(), default=0) >= max(5, total / 8)
    return "category" if level or 2 * sum(others.values()) > total else "number"


def _is_empty(column: Column) -> bool:
    if column.numbers is None:
        return all(map(is_gap, column.distinct)) and len(column.distinct) < 2
    return bool(np.isnan(column.numbers[0]) and np.isnan(column.numbers).all())


def _why_unusable(column: Column, kind: Kind, table: Table, filled: int) -> str | None:
    if _is_empty(column):
        return noted("is empty")
    if column.declared == "category":
        return None
    if kind == "category" and _REMARK_NAME.fullmatch(column.name):
        return noted("holds remarks")
    # A count can be the very feature, as in a series, so it goes only where two columns remain.
    spare = filled > 2 and (column is table.columns[0] or bool(column.typed))
    if kind != "date" and _identifies_rows(column, kind, spare, table):
        return noted("only numbers or names the rows")
    if kind == "category":
        levels, rows = len(column.distinct), len(column.cells)
        if levels > MAX_LEVELS or (levels > FEW_VALUES and 2 * levels > rows) or levels == rows >= 10:
            return noted(
                "holds free text or IDs ({count:,} different values in {rows:,} rows)", count=levels, rows=rows
            )
    return None


def _identifies_rows(column: Column, kind: Kind, spare: bool, table: Table) -> bool:
    name, values = column.typed, column.numbers
    if name is None:
        if not spare or values is None or len(values) < 5:
            return False
        return bool(values[0] in (0, 1) and (np.diff(values) == 1).all()) or _are_serial_numbers(column, table)
    if not (_ID_NAME.fullmatch(name) or (spare and _COUNTER_NAME.fullmatch(name))):
        return False
    # A refractive index has fractions, and the name of a species repeats.
    whole = values is not None and bool((values % 1 == 0).all())
    return name.casefold() == "id" or (len(column.distinct) == len(column.cells) and (whole or kind == "category"))


def _are_serial_numbers(column: Column, table: Table) -> bool:
    """Recognise an unnamed ID: long whole numbers that seldom repeat, are not round, and dwarf every other column."""
    values = np.empty(0) if column.numbers is None else column.numbers[~np.isnan(column.numbers)]
    if len(values) < 20 or not ((values % 1 == 0) & (values >= 10_000)).all():
        return False
    others = (np.fmax.reduce(np.abs(c.numbers)) for c in table.columns[1:] if c.numbers is not None)
    dwarfs = not any(1000 * largest > np.median(values) for largest in others)
    return bool(dwarfs and len(np.unique(values)) > 0.85 * len(values) and np.mean(values % 10 == 0) < 0.3)


def _guess_target(
    kinds: dict[Column, Kind], table: Table, stated: dict[str, Role], optional: bool, notes: list[str], has_text: bool
) -> Column | None:
    # Where none is needed, a column that was given a role is meant as a feature.
    columns = [c for c, kind in kinds.items() if kind not in ("date", "text") and not (optional and c.name in stated)]
    by_name = {column.name.casefold(): column for column in columns}
    texts = [c for c in columns if kinds[c] == "category" and (c.name not in stated or guess_kind(c) == "category")]
    # Beside x, beside a column of words, or as one of two unlabelled columns, y is a coordinate.
    if "y" in by_name and by_name["y"] not in texts:
        beside_x = "x" in by_name and (len(columns) > 2 or optional)
        if beside_x or (len(texts) == 1 and (beside_x or len(columns) <= 3)) or (optional and len(columns) <= 2):
            del by_name["y"]
    if evident := next((by_name[name] for name in TARGET_NAMES if name in by_name), None):
        return evident
    if marked := next((c for c in columns if c.name == table.marked_target and (c in texts or not optional)), None):
        return marked
    if len(texts) == 1:
        return texts[0]
    if optional or not columns:
        return None
    if has_text and columns[-1] in texts and (named := [by_name[n] for n in _VERDICT_NAMES if n in by_name]):
        return named[0]
    notes.append(noted('The last column, "{column}", was taken as the target.', column=columns[-1].name))
    return columns[-1]


def _other_outputs(target: Column, columns: list[Column], stated: dict[str, Role]) -> list[Column]:
    """Return Y1 where the target is Y2 and the inputs are X1 to X8, since it would give the answer away."""
    if not re.fullmatch(r"[yY]\d+", target.name):
        return []
    inputs = [column for column in columns if re.fullmatch(r"[xX]\d+", column.name)]
    outputs = [column for column in columns if re.fullmatch(r"[yY]\d+", column.name)]
    # As many of each are the coordinates of points.
    return [c for c in outputs if c.name not in stated] if len(inputs) > len(outputs) + 1 else []
