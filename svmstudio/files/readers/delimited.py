"""Text with a separator between its cells."""

import csv
import re
from collections import Counter
from itertools import islice

from svmstudio.errors import InputError
from svmstudio.files.readers.cells import is_number
from svmstudio.files.readers.layout import COMMENT_MARKS, HASHED_ID, SAMPLE_CELLS, SAMPLE_ROWS
from svmstudio.files.readers.records import JOINT, Records, cells_of, joined

_LINES_IN_A_CELL = 1000
_BLANKS = re.compile(r"[ \t]+")


def read_delimited(lines: list[str], separator: str | None, file: str) -> Records:
    if declared := re.fullmatch(r'"?sep=([^"\s]|\t)"?[,;\s]*', lines[0], re.IGNORECASE):
        separator, lines = separator or declared[1], ["", *lines[1:]]
    return _split(lines, separator or _find_separator(lines), file)


def _split(lines: list[str], separator: str, file: str) -> Records:
    """Return every row, even an empty one."""
    records = Records(separator)
    at, above = 0, ""  # The last row that holds anything.
    while at < len(lines):
        line, used = lines[at], 1
        if '"' in line and not line.startswith("# "):
            text, used = _split_quoted(lines, at, separator, above.count(JOINT), file)
        elif separator == " ":
            # str.split would also part the thousands of 1 234, which a no-break space holds together.
            text = JOINT.join(line.split() if line.isascii() else _BLANKS.split(line.strip()))
        else:
            text = line.replace(separator, JOINT)
        above = above if text.isspace() or not text else text
        records.texts.append(text)
        records.lines.append(at + 1)
        at += used
    return records


def _split_quoted(lines: list[str], at: int, separator: str, joints: int, file: str) -> tuple[str, int]:
    """Return the row that starts at a line, and how many lines it takes. The row above had `joints` separators."""
    ahead = (lines[i] for i in range(at, min(at + _LINES_IN_A_CELL, len(lines))))
    if separator == " ":
        ahead = (line.replace("\t", " ").strip() for line in ahead)
    reader = csv.reader((line + "\n" for line in ahead), delimiter=separator, skipinitialspace=True)
    try:
        cells = next(reader)
        # A quotation mark left open swallows the rows below it, which would then vanish unseen.
        if reader.line_num == 1 or not any(_holds_a_row(cell, separator, joints) for cell in cells):
            return joined(cells), reader.line_num
    except csv.Error:
        pass
    if separator == "\t":  # Programs that write tabs seldom quote, so the mark is part of the text.
        return lines[at].replace(separator, JOINT), 1
    raise InputError(
        "{file}, line {line}: a quotation mark is not closed, or a cell is far too long. Correct it.",
        file=file,
        line=at + 1,
    )


def _holds_a_row(cell: str, separator: str, joints: int) -> bool:
    later = [line.split(separator) for line in cell.split("\n")[1:] if separator in line]
    if any(len(parts) == joints + 1 and not parts[1].startswith(" ") for parts in later) and separator != " ":
        return True
    return any(is_number(part.strip()) for parts in later for part in parts)


def _find_separator(lines: list[str]) -> str:
    """Return the separator that yields the most numbers in rows of one width."""
    filled = (line for line in lines if line.strip() and (not line.startswith(COMMENT_MARKS) or HASHED_ID.match(line)))
    sample = [line[:20_000] for line in list(islice(filled, SAMPLE_ROWS)) or lines[:SAMPLE_ROWS]]
    present = [separator for separator in ",\t;| " if any(separator in line for line in sample)]
    if len(present) < 2 and " " not in present and "\t" not in present:
        return (present or [","])[0]
    scores = {}
    regular: list[str] = []
    for separator in ",\t;| ":
        numbers: Counter[int] = Counter()
        rows: Counter[int] = Counter()
        for line in (line for line in sample if separator in line or separator == " "):
            for text in _split([line], separator, "").texts:
                cells = cells_of(JOINT.join(text.split(JOINT, SAMPLE_CELLS)[:SAMPLE_CELLS]))
                if len(cells) > 1 and any(cells):
                    numbers[len(cells)] += sum(map(is_number, cells))
                    rows[len(cells)] += 1
        width = max(rows, key=lambda width: (numbers[width], rows[width]), default=1)
        count = numbers[width]
        # Sentences may all be of one length. Their blanks part no cells if another mark does, outside of numbers.
        is_prose = separator == " " and width >= 5 and 4 * count < width * rows[width]
        if is_prose and regular and 2 * sum(bool(re.search(r"\d,\d", line)) for line in sample) < len(sample):
            break
        if max(rows.values(), default=0) > 0.8 * len(sample):
            regular.append(separator)
        # Commas and blanks also occur inside numbers and labels; the other three hardly do.
        deliberate = separator in "\t;|" and (count > 0 or separator in regular)
        scores[separator] = (count, deliberate, count / width, rows[width])
        if separator == "|" and any(scores[found][1] for found in regular):
            break
    if not regular and _is_one_text_a_line(sample):
        return "\t"  # No line has one, so each stays whole.
    # Numbers turn up in prose too, but not in rows of one width.
    return max(regular if regular and len(sample) >= 10 else scores, key=scores.__getitem__)


def _is_one_text_a_line(sample: list[str]) -> bool:
    """Whether the lines are sentences, rather than the ragged rows of a table, which nearly all have its separator."""
    words = [word for line in sample for word in line.split()]
    if len(sample) < 10 or len(words) < 4 * len(sample) or 4 * sum(map(is_number, words)) > len(words):
        return False
    bare = [line for line in sample if not (line.startswith('"') and line.endswith('"') and '","' not in line)]
    parted = max(sum(mark in line for line in bare) for mark in ",;|")
    return parted < 0.8 * len(sample) and not any("\t" in line for line in sample)
