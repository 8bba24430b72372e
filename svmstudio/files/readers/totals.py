"""Rows that only sum up the others. Arithmetic decides, since a total may lack a label and a firm be called Total.

Evidence is counted in digits: 6 means that about one true row in a million would fit the sums as well.
"""

import math
import re
from collections.abc import Callable, Iterable, Iterator
from functools import cache, partial
from itertools import takewhile

import numpy as np

from svmstudio.engine.arrays import Floats
from svmstudio.files.readers.bulk import Split
from svmstudio.files.readers.cells import MISSING, PATTERNS, bare
from svmstudio.language import counted, noted
from svmstudio.study.excerpts import shorten

_STEMS = ("tota", "sum", "somme", "gesamt")
_SUM = re.compile(r"\b((sub|sous|grand)?tota(ls?|ux|l[ei]|al)|suma?|somme|\w*summe|(ins)?gesamt\w*)\b", re.IGNORECASE)
_MEAN = re.compile(r"(mean|average|avg|moyenne)\W*", re.IGNORECASE)
_CLOSING_ROWS = 5
_COLUMNS = 8  # Of a row's numbers, the largest are checked.
_MISS = -2.0  # What a number that is no sum counts against a labelled row, which may also hold ratios.


def find_totals(split: Split, row: Callable[[int], list[str]], all_kinds: bool) -> tuple[list[int], list[int]]:
    """Return the rows that are totals, and the closing rows that are only labelled so. `row` gives a row's cells.

    Without `all_kinds`, subtotals and totals that have no label count as data.
    """
    count, sums = len(split.cells[0]), _Sums(split, row)
    labelled = sorted(_labelled(split))
    if all_kinds:
        sums.drop_subtotals(labelled)
    doubts = []
    closing = range(count - 1, max(0, count - 1 - _CLOSING_ROWS), -1)
    first = next((i for i in closing if i not in labelled and not sums.says_mean(i)), closing.stop)
    for i in (i for i in range(max(first, 1), count) if sums.kept[i]):
        if (all_kinds or i != first) and sums.is_bare_total(i):
            sums.kept[i] = False
        elif i != first and (digits := list(sums.evidence(i, 0, True))):
            # Where an earlier row with such a label was data, the label says little.
            sums.kept[i] = _weight(digits) < (4 if any(sums.kept[k] for k in labelled if k < i) else 1.5)
            doubts += [i] if sums.kept[i] and i in labelled else []
    return np.flatnonzero(~sums.kept).tolist(), doubts[-1:]


def totals_note(lines: list[int], first: str) -> str:
    return counted(
        len(lines),
        'Line {line} sums up the rows above it and was skipped: "{row}". If it is data, keep totals (--keep-totals).',
        '{count:,} lines sum up the rows above them and were skipped, the first being line {line}: "{row}". '
        "If they are data, keep totals (--keep-totals).",
        line=lines[0],
        row=shorten(first),
    )


def doubt_note(line: int, row: str) -> str:
    return noted(
        'Line {line} was kept, since the rows above do not show it to be their total: "{row}". Delete it if it is one.',
        line=line,
        row=shorten(row),
    )


def _labelled(split: Split) -> set[int]:
    rows: set[int] = set()
    for cells, numbers in zip(split.cells, split.numbers, strict=True):
        text = "\n".join(cells).lower() if numbers is None else ""
        if any(stem in text for stem in _STEMS):  # Far quicker than the pattern.
            labels = {cell for cell in set(cells) if len(cell) < 50 and _SUM.search(cell)}
            rows.update(i for i, cell in enumerate(cells) if cell in labels)
    return rows


class _Sums:
    def __init__(self, split: Split, row: Callable[[int], list[str]]) -> None:
        self._cells, self._row = split.cells, row
        self._column = cache(partial(_values, split))
        self.kept = np.ones(len(split.cells[0]), dtype=bool)

    def drop_subtotals(self, labelled: list[int]) -> None:
        """Judge the labelled rows together: the subtotal of one row, or of zeros, proves nothing by itself."""
        fits: dict[int, float] = {}
        starts, section, misses, lead = [0], 0, 0, 0
        for i in labelled:
            stacked = i == starts[-1]  # Right under a subtotal, it may close a section of several.
            best = max(_weight(self.evidence(i, start, True)) for start in starts[-3:] + [section] * stacked)
            if best >= 0 and i > 0 and _amounts(self._row(i)):
                fits[i], self.kept[i] = best, False
            else:
                misses += 1
            # Zeros fit anything, so it is rows that prove something which keep the search going.
            if (lead := lead + (1 if best >= 1 and i in fits else -1)) < -20:
                break
            section = i + 1 if stacked else section
            starts.append(i + 1)
        habit = sum(digits >= 1 for digits in fits.values()) > 1 and sum(fits.values()) + _MISS * misses >= 4
        for i, digits in fits.items():
            self.kept[i] = not habit and digits < (6 if misses else 4)

    def says_mean(self, i: int) -> bool:
        """Whether it is labelled as a mean, and "Average" is not just a grade."""
        pairs = zip(self._row(i), self._cells, strict=True)
        return any(_MEAN.fullmatch(cell) and cells.count(cell) == 1 for cell, cells in pairs)

    def is_bare_total(self, i: int) -> bool:
        """Without a label every number must fit, and the row must belong to no class or category."""
        cells = self._row(i)
        numbers = _amounts(cells, len(cells))
        words = ((cell, self._cells[j]) for j, cell in enumerate(cells) if j not in numbers and cell not in MISSING)
        if i < 3 or any(1 < column.count(cell) <= i for cell, column in words):
            return False
        fits = list(takewhile(lambda digits: digits >= 0, self.evidence(i, 0, False)))
        return len(fits) == min(len(numbers), _COLUMNS) and _weight(fits) >= (4 if "" in cells else 6)

    def evidence(self, i: int, start: int, labelled: bool) -> Iterator[float]:
        """Yield, for each number of a row, the evidence that it sums up the rows from `start` on."""
        of_mean = labelled and i >= len(self.kept) - _CLOSING_ROWS and self.says_mean(i)
        for j, readings in _amounts(self._row(i)).items():
            found = []
            for mark, text in readings.items():
                above = self._column(j, mark)[start:i]
                if len(addends := above[self.kept[start:i] & ~np.isnan(above)]):
                    found.append(_digits(text, addends, labelled, of_mean))
            yield max(found, default=0.0 if self.kept[start:i].any() else _MISS)


def _weight(evidence: Iterable[float]) -> float:
    """Add up a row's evidence. Proportional columns give the same figure, and count once."""
    found = [round(digits, 6) for digits in evidence]
    return sum(set(found) - {_MISS}) + _MISS * found.count(_MISS)


def _plain(cell: str, mark: str) -> str:
    """Return a number as Python writes it, or "nan"."""
    text = bare(cell)
    return re.sub(rf"[^-+0-9eE{mark}]", "", text).replace(",", ".") if PATTERNS[mark].fullmatch(text) else "nan"


def _amounts(cells: list[str], most: int = _COLUMNS) -> dict[int, dict[str, str]]:
    """Return the largest numbers of a row by their column, as each decimal mark reads them."""
    readings = ({mark: text for mark in ".," if math.isfinite(float(text := _plain(cell, mark)))} for cell in cells)
    found = [(j, texts) for j, texts in enumerate(readings) if texts]
    return dict(sorted(found, key=lambda pair: -abs(float(min(pair[1].values()))))[:most])


def _values(split: Split, j: int, mark: str) -> Floats:
    if (numbers := split.numbers[j]) is not None:
        return numbers
    values = {cell: float(_plain(cell, mark)) for cell in set(split.cells[j])}
    return np.array([values[cell] for cell in split.cells[j]])


@np.errstate(all="ignore")
def _digits(written: str, addends: Floats, labelled: bool, of_mean: bool) -> float:
    """Return the evidence that a number is the sum, or the mean, of others to the digits written."""
    value, count, scale = float(written), len(addends), np.abs(addends).sum()
    mantissa, _, exponent = written.lower().partition("e")
    unit = max(np.float64(10) ** (float(exponent or 0) - len(mantissa.partition(".")[2])), 1e-12 * scale, 1e-300)
    if not np.isfinite(scale + unit):
        return _MISS
    # The addends may have been rounded after they were added.
    slack = unit / 2 + (min(math.sqrt(count) * unit, scale / 500) if labelled or unit < 1 else 0)
    off_sum, off_mean = abs(value - addends.sum()), abs(value - addends.mean())
    error = off_mean if of_mean else off_sum
    if error > (unit / 2 if of_mean else slack):
        return 0.0 if off_mean <= unit / 2 or value == count else _MISS
    # Among round numbers, a round number is hit more easily.
    window = 2 * error + unit * max(1, int(np.gcd.reduce(np.rint(addends[:1000] / unit).astype(np.int64))))
    largest = np.abs(addends).max()
    if abs(value) > largest > 0:
        chance = window / abs(value) * (largest / value) ** 2 / (count + 1)
    else:
        chance = 10 * window / np.ptp(addends)
    return -math.log10(chance) if 0 < chance < 1 else 0.0
