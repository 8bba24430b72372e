"""Rows of cells, whatever they were read from. A row is one string, since a string a cell would take ten times more."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from svmstudio.errors import InputError
from svmstudio.study.excerpts import shorten

JOINT = "\x01"  # Between cells. Text that holds it is refused.


def cells_of(text: str) -> list[str]:
    return list(map(str.strip, text.split(JOINT)))


def joined(cells: Iterable[str]) -> str:
    return JOINT.join(cells).replace("\n", " ")


@dataclass(frozen=True)
class Records:
    separator: str = ","  # For showing a row.
    texts: list[str] = field(default_factory=list)
    lines: list[int] = field(default_factory=list)  # Where each row starts in the file, from 1.

    def add(self, line: int, text: str) -> None:
        """Keep a row, unless it is empty."""
        if text.strip(JOINT + " \t\u00a0"):
            self.texts.append(text.lstrip(" "))
            self.lines.append(line)

    def take(self, rows: Sequence[int]) -> Records:
        return Records(self.separator, [self.texts[i] for i in rows], [self.lines[i] for i in rows])

    def shown(self, row: int) -> str:
        return shorten(self.texts[row].rstrip(JOINT + " ").replace(JOINT, self.separator))

    def squared(self, width: int, file: str) -> Records:
        """Return the rows without the empty cells past `width`, or refuse the first that is ragged."""
        texts = self.texts.copy()
        for row, text in enumerate(texts):
            if spare := text.count(JOINT) + 1 - width:
                texts[row], *rest = text.rsplit(JOINT, spare)
                if spare < 0 or "".join(rest).strip():
                    raise self.ragged(row, width, file)
        return Records(self.separator, texts, self.lines)

    def ragged(self, row: int, width: int, file: str) -> InputError:
        return InputError(
            '{file}, line {line}: expected {width} cells but found {count}, in "{value}". '
            "Complete or delete the row, and put quotes round a cell that holds the separator.",
            file=file,
            line=self.lines[row],
            width=width,
            count=self.texts[row].count(JOINT) + 1,
            value=self.shown(row),
        )
