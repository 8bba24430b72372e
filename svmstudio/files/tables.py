"""From the bytes of a delimited text file to named columns of text."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from svmstudio.errors import InputError
from svmstudio.files.cells import Column, is_number, is_text, is_word, shorten

MAX_MEGABYTES = 100
MAX_COLUMNS = 10_000
MAX_LINE_LENGTH = 1_000_000
SAMPLE_ROWS = 200  # The separator and the header are found from these, and their first cells.
SAMPLE_CELLS = 50
COMMENT_MARKS = ("#", "%", "//")
SUMMARY_NAMES = ("total", "totals", "grand total", "sum", "mean", "average")
LABEL_NAMES = ("label", "labels", "class", "classes", "classe", "étiquette", "category", "target", "cible")

Row = tuple[int, list[str]]  # A line number from 1, and the cells that start on that line.


@dataclass(frozen=True)
class Table:
    """Columns of equal length with distinct names; a column that the file does not name is "column N"."""

    columns: tuple[Column, ...]
    header: tuple[str, ...]  # As typed, so a name may be empty; () if the file has none.
    separator: str
    notes: tuple[str, ...]


def read_table(path: Path) -> Table:
    """Read a table, saying in its notes which lines were not taken as rows."""
    lines = _read_lines(path)
    if declared := re.fullmatch(r'"?sep=([^"\s]|\t)"?[,;\s]*', lines[0], re.IGNORECASE):
        separator, lines[0] = declared[1], ""
    else:
        separator = _find_separator(lines)
    rows = list(_split(lines, separator, path.name))
    if not rows:
        raise InputError("{file} is empty. Choose a file with one row for each point.", file=path.name)
    width, start = _find_data(rows, path.name)
    header_line, header = _find_header(rows[:start], width)
    body = [row for row in rows[:start] if 0 < header_line < row[0] and any(map(is_number, row[1]))]
    body = [row for row in body + rows[start:] if not _is_comment(row[1])]
    while len(body) > 1 and _is_footer(body[-1][1], body[-2][1]):
        body.pop()
    if len(header) == width - 1 and _are_row_names([cells[0] for _, cells in body]):
        header = ["", *header]  # R names every column but the first.
    if header:
        width = max(width, _used_width(header))
        if len(header) < width:
            body.insert(0, (header_line, header))  # To be refused below, like any ragged row.
        header = header[:width]
    for line, cells in body:
        if len(cells) < width or any(cells[width:]):
            raise InputError(
                '{file}, line {line}: expected {width} cells but found {count}, in "{value}". '
                "Complete or delete the row, and put quotes round a cell that holds the separator.",
                file=path.name,
                line=line,
                width=width,
                count=len(cells),
                value=shorten(lines[line - 1]),
            )
    numbers = [line for line, _ in body]
    columns = tuple(
        Column(path.name, name, [cells[j] for _, cells in body], numbers)
        for j, name in enumerate(_distinct_names(header or [""] * width))
    )
    skipped = sorted({line for line, _ in rows}.difference(numbers, [header_line]))
    notes = [f'Line {line} is not data and was skipped: "{shorten(lines[line - 1])}".' for line in skipped[:3]]
    if len(skipped) > 3:
        notes.append(f"{len(skipped)} lines were skipped in all, the last being line {skipped[-1]}.")
    if not header:
        notes.append("The file has no header, so the columns are numbered.")
    elif any(map(is_number, header)):
        notes.append(f'"{shorten(separator.join(header))}" was read as the header, though it holds numbers.')
    return Table(columns, tuple(header), separator, tuple(notes))


def _read_lines(path: Path) -> list[str]:
    import ftfy  # 50 ms that the window's start need not pay.

    if path.is_dir():
        raise InputError("{file} is a folder. Choose a file inside it.", file=str(path))
    try:
        with path.open("rb") as stream:
            data = stream.read(MAX_MEGABYTES * 10**6 + 1)
    except OSError as error:
        raise InputError(
            "{file} cannot be read: {reason}. Check its name and permissions.",
            file=str(path),
            reason=error.strerror,
        ) from error
    if len(data) > MAX_MEGABYTES * 10**6:
        raise InputError(
            "{file} is larger than {limit} MB. Use a sample of its rows.", file=path.name, limit=MAX_MEGABYTES
        )
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"\x1f\x8b")):
        raise InputError("{file} is a workbook or an archive. Save the table as CSV.", file=path.name)
    not_text = InputError("{file} is not readable text. Save the table as CSV in UTF-8.", file=path.name)
    try:
        text = ftfy.guess_bytes(data)[0]
    except UnicodeError as error:
        raise not_text from error
    if re.search(r"[\x00-\x08]", text):
        raise not_text
    text = text.lstrip("\ufeff").rstrip("\x1a")
    lines = text.replace("\r\n", "\n").replace("\r", "\n").split("\n")
    if max(map(len, lines)) > MAX_LINE_LENGTH:
        raise InputError(
            "{file} has a line of more than {limit} characters. Put each row on a line of its own.",
            file=path.name,
            limit=MAX_LINE_LENGTH,
        )
    return lines


def _split(lines: Iterable[str], separator: str, file: str) -> Iterator[Row]:
    """Yield the rows that are not empty, with their cells stripped."""
    if separator == " ":
        lines = (line.replace("\t", " ").strip() for line in lines)
    reader = csv.reader((line + "\n" for line in lines), delimiter=separator, skipinitialspace=True)
    line = 1
    try:
        for row in reader:
            # A quotation mark left open swallows the rows below it, which would then vanish unseen.
            if reader.line_num > line and any(_holds_a_row(cell, separator) for cell in row):
                raise csv.Error
            cells = list(map(str.strip, row))
            if any(cells):
                yield line, cells
            line = reader.line_num + 1
    except csv.Error as error:
        raise InputError(
            "{file}, line {line}: a quotation mark is not closed, or a cell is far too long. Correct it.",
            file=file,
            line=line,
        ) from error


def _holds_a_row(cell: str, separator: str) -> bool:
    later = (line.split(separator) for line in cell.split("\n")[1:] if separator in line)
    return any(is_number(part.strip()) for parts in later for part in parts)


def _find_separator(lines: list[str]) -> str:
    """Return the separator that yields the most numbers in rows of one width."""
    filled = (line for line in lines if line.strip())
    sample = list(islice((line for line in filled if not line.startswith(COMMENT_MARKS)), SAMPLE_ROWS))
    sample = [line[: 40 * SAMPLE_CELLS] for line in sample or lines[:SAMPLE_ROWS]]
    scores = {}
    for separator in "\t;|, ":
        numbers: Counter[int] = Counter()
        rows: Counter[int] = Counter()
        for line in sample:
            for _, cells in _split([line], separator, ""):
                if (width := min(len(cells), SAMPLE_CELLS)) > 1:
                    numbers[width] += sum(map(is_number, cells[:width]))
                    rows[width] += 1
        width, count = (numbers.most_common(1) or [(1, 0)])[0]
        # Commas and blanks also occur inside numbers and labels; the other three hardly do.
        deliberate = count > 0 and separator in "\t;|"
        scores[separator] = (count, deliberate, count / width, rows[width])
        if separator == "," and any(s[1] and s[3] > 0.8 * len(sample) for s in scores.values()):
            break
    return max(scores, key=scores.__getitem__)


def _find_data(rows: list[Row], file: str) -> tuple[int, int]:
    """Return the width of the table and the index of its first row of data."""
    sample = islice((cells for _, cells in rows if not _is_comment(cells)), SAMPLE_ROWS)
    counted = [(_used_width(c), c[:SAMPLE_CELLS]) for c in sample if any(map(is_number, c[:SAMPLE_CELLS]))]
    if not counted:
        raise InputError("{file} has no rows of numbers. Write a point a line, such as 1.5,2,red.", file=file)
    width = max((count, width) for width, count in Counter(width for width, _ in counted).items())[1]
    if width > MAX_COLUMNS:
        raise InputError("{file} has more than {limit} columns. Keep fewer.", file=file, limit=MAX_COLUMNS)
    full = [cells for used, cells in counted if used == width]
    columns = list(zip(*full[1:] or full, strict=False))
    numeric = [j for j, cells in enumerate(columns) if any(cells) and not is_text(cells)]
    labels = {j: set(cells) - {""} for j, cells in enumerate(columns) if j not in numeric}

    def is_data(i: int, cells: list[str]) -> bool:
        if len(cells) < width:  # "1.5,a" is a ragged row, and "Exported,2024" a title.
            return is_number(cells[0]) or sum(map(is_number, cells)) > 1
        values = [cells[j] for j in numeric]
        if any(values) and not any(map(is_word, values)):
            return True
        # Years and positions serve as names. A fraction or a known label betrays a mistyped row.
        if any(is_number(value) and not value.isdigit() for value in values):
            return True
        follows_header = i > 0 and _used_width(rows[i - 1][1]) == width
        return any(cells[j] in labels[j] for j in labels) and (follows_header or any(map(is_number, values)))

    start = next((i for i, (_, c) in enumerate(rows) if not _is_comment(c) and is_data(i, c)), 0)
    return width, start + (start == 0 and len(rows) > 1 and _numbers_the_columns(rows[0][1], columns))


def _numbers_the_columns(cells: list[str], columns: list[tuple[str, ...]]) -> bool:
    """Tell "0,1,2", as pandas names its columns, from a row of data by the fractions below it."""
    if cells[-1].casefold() in LABEL_NAMES:
        return True
    names = [cell for cell in cells if cell]
    counts = any(names == [str(n) for n in range(first, first + len(names))] for first in (0, 1))
    return counts and len(names) > 2 and all(any("." in cell for cell in c) for c in columns[1:2])


def _find_header(above: list[Row], width: int) -> Row:
    """Return the line above the data that names the most columns: titles and units are sparser."""
    best: tuple[tuple[int, ...], Row] = ((), (0, []))
    for line, cells in above:
        if comment := cells[0].startswith(COMMENT_MARKS):  # NumPy writes its header as a comment.
            first = cells[0].lstrip("#%/ ")
            cells = [first, *cells[1:]] if first or len(cells) == width else cells[1:]
        used = _used_width(cells)
        if used == width or (used > 1 and not comment):
            named = sum(cell[:1] not in "([-=" and not is_number(cell) for cell in cells)
            fits = used == width or (used == width - 1 and sum(map(bool, cells)) > 1)
            best = max(best, ((fits, named - comment, line), (line, cells)))
    return best[1]


def _used_width(cells: list[str]) -> int:
    return next((j for j in range(len(cells), 0, -1) if cells[j - 1]), 0)


def _is_comment(cells: list[str]) -> bool:
    # "#ff0000,1,2" is a point with a colour for its label, and "# 1,2,red" one that was struck out.
    return cells[0].startswith(COMMENT_MARKS) and not (
        re.fullmatch(r"#\w+|#[A-Z/0]+[!?]?", cells[0]) and any(map(is_number, cells[1:2]))
    )


def _is_footer(cells: list[str], previous: list[str]) -> bool:
    if cells[0].casefold().rstrip(":") in SUMMARY_NAMES:
        return is_number(previous[0]) or previous[0].casefold().rstrip(":") in SUMMARY_NAMES or "" in cells
    return " " in cells[0] and is_word(cells[0]) and not any(cells[1:])


def _are_row_names(cells: list[str]) -> bool:
    return len(set(cells)) == len(cells) and all(cell.isdigit() or is_word(cell) for cell in cells)


def _distinct_names(header: list[str]) -> list[str]:
    names: dict[str, None] = {}
    for position, typed in enumerate(header, 1):
        name = " ".join(typed.split()) or f"column {position}"
        while name in names:
            name += f" ({position})"
        names[name] = None
    return list(names)
