"""Where the table stands among the rows of a file: its header, and the titles, comments and footers round it."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice

from svmstudio.errors import InputError
from svmstudio.files.readers import limits
from svmstudio.files.readers.cells import LABEL_NAMES, MISSING, is_number, is_text, is_word
from svmstudio.files.readers.options import ReadOptions, Totals
from svmstudio.files.readers.records import JOINT, Records, cells_of
from svmstudio.language import counted, noted
from svmstudio.study.excerpts import shorten

SAMPLE_ROWS = 200  # The separator and the header are found from these, and their first cells.
SAMPLE_CELLS = 50
COMMENT_MARKS = ("#", "%", "//")
SUMMARY_NAMES = ("total", "totals", "grand total", "sum", "mean", "average")
HASHED_ID = re.compile(r"#(?!\d+[-/]\d+[-/]\d)[\w-]*\d")  # Not a date that was struck out.
_DESCRIBES = re.compile(r"units?|unités?|text|string", re.IGNORECASE)  # Orange marks its target "class" in such a row.
_FOOTER_LINES = 20

Row = tuple[int, list[str]]  # A line number from 1, and the cells that start on that line.


@dataclass(frozen=True)
class Layout:
    header: list[str]  # As typed, so a name may be empty; [] if there is none.
    body: Records  # All of one width.
    notes: list[str]
    totals: Totals = "keep"


def find_layout(rows: Records, file: str, options: ReadOptions, expected: Sequence[str] = ()) -> Layout:
    """Tell header and data from the rest. A row that holds the `expected` names, a model's, is the header."""
    records, empty, has_header = Records(rows.separator), {}, options.header
    for line, text in zip(rows.lines, rows.texts, strict=True):
        records.add(line, text)
        if records.lines[-1:] != [line]:
            empty[line] = text
    if not records.texts:
        raise InputError("{file} is empty. Choose a file with one row for each point.", file=file)
    limits.check_size(file, 1, max(text.count(JOINT) for text in records.texts[:SAMPLE_ROWS]))
    unmarked = (text for text in records.texts if not text.startswith(COMMENT_MARKS) or HASHED_ID.match(text))
    joints = _commonest([text.count(JOINT) for text in islice(unmarked, SAMPLE_ROWS)] or [0])
    top = _top_rows(records, joints)
    width, start, numeric = _find_data(top, joints)
    named = (i for i, (_, cells) in enumerate(top[:20]) if {" ".join(c.split()) for c in cells} >= set(expected))
    if expected and has_header is not False and (at := next(named, None)) is not None:
        start = max(start, at + 1)
        header_line, header = top[at]
    else:
        header_line, header = _find_header(top[:start], width)
    if has_header and not header:
        (header_line, header), start = top[start], start + 1
    elif has_header is False and header:
        start = next(i for i, (line, _) in enumerate(top) if line == header_line)
        header_line, header = 0, []
    gaps = numeric if expected else []  # A row with no number teaches nothing, but it is owed a prediction.
    kept = [i for i, (line, cells) in enumerate(top[:start]) if 0 < header_line < line and _has_values(cells, gaps)]
    prose = _starts_with_prose(top[start:])  # A message may well start with a hashtag.
    kept = [
        i
        for i in [*kept, *range(start, len(records.texts))]
        if not _is_comment(text := records.texts[i], joints) or (prose and 0 < width - 1 == text.count(JOINT))
    ]
    del kept[_footer_start(records, kept, max(width, _used_width(header)), empty) :]
    if not kept:
        raise InputError("{file} has no rows of data. Write a point a line, such as 1.5,2,red.", file=file)
    body = records.take(kept)
    if 1 < len(header) == width - 1 and _are_row_names([text.partition(JOINT)[0].strip() for text in body.texts]):
        header = ["", *header]  # R names every column but the first.
    width = max(width, _used_width(header), _filled_width(body, len(header)))
    if 0 < len(header) < width:
        raise records.ragged(records.lines.index(header_line), width, file)
    limits.check_size(file, len(kept), width)
    notes = _skipped(records, kept, header_line)
    if expected:  # Predictions are set beside the file's rows.
        notes += _left_empty(empty, header_line or body.lines[0], body.lines[-1])
    if not header:
        notes.append(noted("The file has no header, so the columns are numbered."))
    elif not has_header and any(map(is_number, header[:SAMPLE_CELLS] + header[-1:])):
        shown = shorten(records.separator.join(header))
        notes.append(noted('"{row}" was read as the header, though it holds numbers.', row=shown))
    return Layout(header[:width], body.squared(width, file), notes, options.totals or "skip")


def _has_values(cells: list[str], numeric: list[int]) -> bool:
    """Tell a row under the header from one of units or a rule: it has a number, or gaps where numbers belong."""
    if any(map(is_number, cells)):
        return True
    if not numeric or len(cells) <= numeric[-1] or cells[-1] == "class" or _DESCRIBES.fullmatch(cells[0]):
        return False
    return any(map(str.isalnum, "".join(cells))) and all(cells[j] in MISSING or cells[j] in "-–—." for j in numeric)


def _starts_with_prose(rows: list[Row]) -> bool:
    firsts = [cells[0] for _, cells in rows if not cells[0].startswith(COMMENT_MARKS)]
    return 2 * sum(is_word(cell) and cell.count(" ") > 1 for cell in firsts) > len(firsts)


def _top_rows(records: Records, joints: int) -> list[Row]:
    """Return the rows from the first on, until enough of them are not comments."""
    rows: list[Row] = []
    plain = cells = 0
    for line, text in zip(records.lines, records.texts, strict=True):
        rows.append((line, cells_of(text)))
        plain += not _is_comment(text, joints)
        cells += len(rows[-1][1])
        if plain >= SAMPLE_ROWS or (plain >= 20 and cells > 200_000):
            break
    return rows


def _filled_width(body: Records, named: int) -> int:
    """Return how far the rows of the usual length are filled, since a last column may be mostly gaps."""
    sample = body.texts[:SAMPLE_ROWS]
    joints = Counter(text.count(JOINT) for text in sample).most_common(1)[0][0]
    used = max(text.rstrip(JOINT + " ").count(JOINT) + 1 for text in sample if text.count(JOINT) == joints)
    return min(used, named or used)


def _skipped(records: Records, kept: list[int], header_line: int) -> list[str]:
    if len(kept) + bool(header_line) == len(records.lines):
        return []
    rows = [i for i in sorted(set(range(len(records.lines))).difference(kept)) if records.lines[i] != header_line]
    notes = [
        noted('Line {line} is not data and was skipped: "{row}".', line=records.lines[i], row=records.shown(i))
        for i in rows[:3]
    ]
    if len(rows) > 3:
        last = records.lines[rows[-1]]
        notes.append(
            noted("{count:,} lines were skipped in all, the last being line {line}.", count=len(rows), line=last)
        )
    return notes


def _left_empty(empty: dict[int, str], first: int, last: int) -> list[str]:
    lines = [line for line, text in empty.items() if first < line and (line < last or JOINT in text)]
    if not lines:
        return []
    note = counted(
        len(lines),
        "Line {line} is empty and was skipped, so it has no prediction.",
        "{count:,} lines are empty and were skipped, so they have no prediction. The first is line {line}.",
        line=lines[0],
    )
    return [note]


def _find_data(rows: list[Row], joints: int) -> tuple[int, int, list[int]]:
    """Return the width of the table, the index of its first row of data, and the columns that hold numbers."""
    plain = [i for i, (_, cells) in enumerate(rows) if not _is_comment(JOINT.join(cells), joints)]
    sample = [(_used_width(rows[i][1]), rows[i][1][:SAMPLE_CELLS]) for i in plain]
    numbered = [(used, cells) for used, cells in sample if any(map(is_number, cells))]
    if 10 * len(numbered) <= len(sample):
        return *_find_words(rows, plain), []
    width = _commonest([used for used, _ in numbered])
    full = [cells for used, cells in numbered if used == width]
    columns = list(zip(*full[1:] or full, strict=False))
    numeric = [j for j, cells in enumerate(columns) if any(cells) and not is_text(cells)]
    exact = [j for j in numeric if all(map(is_number, columns[j][:10]))]
    labels = {j: set(cells) - {""} for j, cells in enumerate(columns) if j not in numeric}

    def is_data(i: int, cells: list[str]) -> bool:
        if len(cells) < width:  # "1.5,a" is a ragged row, and "Exported,2024" a title.
            return is_number(cells[0]) or sum(map(is_number, cells)) > 1
        values = [cells[j] for j in numeric]
        # "1st" is no word, but no row has a slip in every one of its numbers.
        slips = len(exact) > 1 and not any(is_number(cells[j]) or cells[j] in MISSING for j in exact)
        if any(values) and not any(map(is_word, values)) and not slips:
            return True
        whole = [int(value) for value in values if value.isdecimal() and len(value) < 20]
        if 2 * len(whole) > len(values) and sorted(set(whole)) not in (whole, whole[::-1]):
            return True  # As names, numbers run in order.
        # Years and positions serve as names. A fraction or a known label betrays a mistyped row.
        if any(is_number(value) and not value.isdigit() for value in values):
            return True
        follows_header = i > 0 and _used_width(rows[i - 1][1]) == width
        return any(cells[j] in labels[j] for j in labels) and (follows_header or any(map(is_number, values)))

    start = next((i for i in plain if is_data(i, rows[i][1])), plain[0])
    return width, start + (start + 1 < len(rows) and _numbers_the_columns(rows, start, columns)), numeric


def _find_words(rows: list[Row], plain: list[int]) -> tuple[int, int]:
    """Do the same for a table without numbers, whose header is a row that shares no cell with those below."""
    if not plain:
        return 1, len(rows)
    width = _commonest([_used_width(rows[i][1]) for i in plain])
    first = next(i for i in plain if _used_width(rows[i][1]) >= width)
    names = rows[first][1]
    below = islice(rows, first + 1, None)
    recurs = any(name and name == cell for _, cells in below for name, cell in zip(names, cells, strict=False))
    is_sentence = width == 1 and len(names[0].split()) > 3
    return width, first + (not recurs and not is_sentence)


def _commonest(widths: list[int]) -> int:
    return max((count, width) for width, count in Counter(widths).items())[1]


def _numbers_the_columns(rows: list[Row], start: int, columns: list[tuple[str, ...]]) -> bool:
    """Tell "0,1,2", as pandas names its columns, from a row of data by its length or the fractions below it."""
    cells = rows[start][1]
    if start and _used_width(rows[start - 1][1]) >= _used_width(cells):
        return False
    if cells[-1].casefold() in LABEL_NAMES:
        return True
    names = [cell for cell in cells if cell]
    counts = any(names == [str(n) for n in range(first, first + len(names))] for first in (0, 1))
    fractions = all(any("." in cell or "," in cell for cell in column) for column in columns[1:2])
    return counts and len(names) > 2 and (fractions or len(names) > 7)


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


def _is_comment(text: str, joints: int) -> bool:
    if not text.startswith(COMMENT_MARKS):
        return False
    # "#ff0000,1,2" is a point with a colour for its label, and "# 1,2,red" or "#1.5,2,red" one that was struck out.
    cells = cells_of(text)
    if cells[0] == "#N/A" or (re.fullmatch(r"#\w+|#[A-Z/0]+[!?]?", cells[0]) and any(map(is_number, cells[1:2]))):
        return False
    is_name = 0 < joints == len(cells) - 1 and re.fullmatch(r"#\w[\w /-]*", cells[0])
    return not (is_name and HASHED_ID.match(text))


def _footer_start(records: Records, kept: list[int], width: int, empty: dict[int, str]) -> int:
    """Return where the closing remarks start: at a line that looks like one, with no row of data below it."""
    start = len(kept)
    for at in range(len(kept) - 1, max(0, len(kept) - _FOOTER_LINES), -1):
        above = [(records.lines[i], cells_of(records.texts[i])) for i in kept[: min(at, 20)]]
        apart = records.lines[kept[at]] - 1 in empty and records.lines[kept[at - 1]] - 1 not in empty
        verdict = _is_footer(cells_of(records.texts[kept[at]]), above, width, apart)
        if verdict is False:
            break
        start = at if verdict else start
    return start


def _is_footer(cells: list[str], above: list[Row], width: int, apart: bool) -> bool | None:
    """Return None for a row such as "Ed Fa,,,", which is data unless a remark stands above it."""
    first, *rest = cells
    if width < 2 or not is_word(first):
        return False
    firsts = [row[0] for _, row in above]
    ragged = len(cells) < width or any(cells[width:])
    misfit = ragged or not (is_text(firsts) or MISSING.issuperset(firsts))
    if first.casefold().rstrip(": ") in SUMMARY_NAMES and (misfit or not any(rest)):
        return True  # It cannot be data, whatever its sums.
    numbers = any(map(is_number, rest))
    credits = re.match(r"(?i)(source|note)s? ?:", first) and not (all(rest) and _starts_with_prose(above))
    if not ragged and not credits:
        misplaced = any(is_word(cell) and is_number(usual) for cell, usual in zip(cells, above[0][1], strict=False))
        if _starts_with_prose(above) or numbers or (any(rest) and not misplaced):
            return False
    announces = ":" in first and not any(":" in cell for cell in firsts)
    wordy = first.count(" ") > max(cell.count(" ") for cell in firsts) + 2
    return announces or wordy or (" " in first and ((misfit and not any(rest)) or (apart and not numbers))) or None


def _are_row_names(cells: list[str]) -> bool:
    return len(set(cells)) == len(cells) and all(cell.isdigit() or is_word(cell) for cell in cells)
