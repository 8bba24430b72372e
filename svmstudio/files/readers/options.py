"""What a user can say about a file, where it would otherwise be worked out."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, get_args

from svmstudio.engine.problems import Task
from svmstudio.errors import InputError
from svmstudio.files.readers.limits import MAX_IMAGE_SIDE
from svmstudio.language import tr

Role = Literal["number", "category", "date", "text", "ignore"]
Totals = Literal["skip", "skip closing", "keep"]  # What becomes of rows that sum up others.

SEPARATORS = {",": "comma", ";": "semicolon", "\t": "tab", " ": "blank", "|": "bar"}


@dataclass(frozen=True)
class Pasted:
    """Cells copied from a spreadsheet."""

    text: str

    @property
    def name(self) -> str:
        return tr("Pasted cells")


Source = Path | Pasted


@dataclass(frozen=True)
class ReadOptions:
    """None means that it is worked out. Columns go by name, or by number from 1; a name beats a position."""

    separator: str | None = None  # " " stands for any run of blanks.
    decimal: str | None = None
    encoding: str | None = None
    header: bool | None = None
    sheet: str | None = None
    target: str | None = None
    task: Task | None = None
    ignore: tuple[str, ...] = ()
    keep: tuple[str, ...] = ()  # Columns of new rows whose cells go beside the predictions.
    roles: Mapping[str, Role] = field(default_factory=dict)
    totals: Totals | None = None
    day_first: bool | None = None  # Whether 01/02/2024 is in February.
    image_size: int | None = None  # The longer side, in pixels, to which the images of a folder are brought.

    def __post_init__(self) -> None:
        if self.task not in (None, *get_args(Task)):
            raise InputError('"{task}" is not a task. Choose classify, regress or detect.', task=self.task)
        if self.decimal not in (None, ".", ","):
            raise InputError('"{mark}" is not a decimal mark. Choose a point or a comma.', mark=self.decimal)
        if self.separator is not None and (len(self.separator) != 1 or self.separator in '"\r\n\0'):
            raise InputError(
                '"{separator}" is not a separator. Give one character, or tab or blank.', separator=self.separator
            )
        if self.image_size is not None and not 2 <= self.image_size <= MAX_IMAGE_SIDE:
            raise InputError(
                "An image's size is from 2 to {most} pixels, not {size}.", most=MAX_IMAGE_SIDE, size=self.image_size
            )
        for role in self.roles.values():
            if role not in get_args(Role):
                raise InputError('"{role}" is not a role. Choose number, category, date, text or ignore.', role=role)


AUTOMATIC = ReadOptions()
