"""Rows as the pictures that they are: with their predictions, or as support vectors."""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any, Literal

import numpy as np

from svmstudio.engine.arrays import Floats, Indices, Mask
from svmstudio.errors import InputError
from svmstudio.language import tr
from svmstudio.study.dataset import ImageShape
from svmstudio.study.notation import number
from svmstudio.study.pictures import style
from svmstudio.study.pictures.charts import SMALL, Area, Chart, notice
from svmstudio.study.pictures.shapes import Markers, Path, Raster, Shape, Text, rectangle
from svmstudio.study.table_document import TableDocument

if TYPE_CHECKING:
    from svmstudio.study.live.analysis import Analysis

Subject = Literal["test", "training", "support"]
_SIDE, _GAP, _LINE, _TITLE = 64.0, 10.0, 15.0, 28.0


@dataclass(frozen=True, eq=False)
class Album:
    """The images of one subject under a finished model, in the order in which they are shown."""

    analysis: Analysis
    document: TableDocument
    image: ImageShape
    subject: Subject

    @classmethod
    def of(cls, analysis: Analysis, subject: Subject) -> Album:
        document = analysis.document
        if not isinstance(document, TableDocument) or not document.image:
            raise InputError("The gallery shows images. Open a folder of them, or a table of pixels.")
        return cls(analysis, document, document.image, subject)

    @cached_property
    def _answers(self) -> Any:
        analysis, task = self.analysis, self.document.task
        if task == "classify":
            return analysis.predicted
        return analysis.in_target_units(analysis.f) if task == "regress" else analysis.f

    @cached_property
    def flagged(self) -> Mask:
        """The mistakes, or the outliers, among all rows."""
        if self.document.task == "classify":
            return self._answers != self.document.labels
        return (self._answers < 0) & (self.document.task == "detect")

    @cached_property
    def rows(self) -> Indices:
        """The worst come first. Classes take turns, so that a page shows them all."""
        document = self.document
        if self.subject == "support":
            rows = np.sort(self.analysis.support)
        else:
            rows = np.flatnonzero(document.held_out == (self.subject == "test"))
        if document.task != "classify":
            answers = self._answers[rows]
            worth = answers if document.task == "detect" else -np.abs(answers - document.dataset.y[rows])
            return rows[np.argsort(worth, kind="stable")]
        later = ~self.flagged[rows] | (self.subject == "support")
        groups = 2 * document.labels[rows] + later
        order = np.argsort(groups, kind="stable")
        turn = np.empty(len(rows), np.int64)
        turn[order] = np.arange(len(rows)) - np.searchsorted(groups[order], groups[order])
        return rows[np.lexsort((groups, turn, later))]

    @property
    def title(self) -> str:
        count, task, tested = len(self.rows), self.document.task, self.subject == "test"
        if self.subject == "support":
            total = int(np.sum(~self.document.held_out))
            return tr("Support vectors: {count:,} of {total:,} training images", count=count, total=total)
        images = tr("Test images") if tested else tr("Training images")
        values = {"images": images, "count": count, "flagged": int(self.flagged[self.rows].sum())}
        if task == "regress":
            return tr("{images}: {count:,}, the largest errors first", **values)
        if task == "detect":
            return tr("{images}: {flagged:,} of {count:,} flagged as outliers", **values)
        if not values["flagged"]:
            return tr("{images}: none of {count:,} wrong", **values)
        return tr("{images}: {flagged:,} of {count:,} wrong, mistakes first", **values)

    def captions(self, row: int) -> tuple[str, str]:
        """Return the model's answer, and the truth where that differs. A support vector goes by its own class."""
        document, answer = self.document, self._answers[row]
        if document.task == "detect":
            return tr("outlier") if answer < 0 else tr("usual"), number(answer)
        if document.task == "regress":
            return number(answer), tr("is {truth}", truth=number(document.dataset.y[row]))
        said, truth = (str(document.classes[k]) for k in (answer, document.labels[row]))
        if self.subject == "support":
            return truth, tr("as {answer}", answer=said) if self.flagged[row] else ""
        return said, tr("is {truth}", truth=truth) if self.flagged[row] else ""

    def describe(self, row: int) -> str:
        files = self.document.dataset.files
        name = tr("Row {number:,}", number=row + 1) if files is None else files[row]
        return name + "\n" + ", ".join(filter(None, self.captions(row)))

    @property
    def _tile(self) -> tuple[float, float]:
        zoom = _SIDE / max(self.image.height, self.image.width)
        return self.image.width * zoom, self.image.height * zoom

    def _grid(self, width: float, height: float) -> tuple[int, int, float]:
        """Return the columns and lines of a page, and the height of a line."""
        pitch = self._tile[1] + 2 * _LINE + 8
        return max(1, int((width - _GAP) // (_SIDE + _GAP))), max(1, int((height - _TITLE) // pitch)), pitch

    def pages(self, width: float, height: float) -> int:
        across, down, _ = self._grid(width, height)
        return max(1, math.ceil(len(self.rows) / (across * down)))

    def chart(self, area: Area, page: int = 0, selected: Mask | None = None) -> Chart:
        left, top, width, height = area
        if not len(self.rows):
            return notice(area, tr("This model has no support vectors.") if self.subject == "support" else self.title)
        across, down, pitch = self._grid(width, height)
        rows = self.rows[page * across * down :][: across * down]
        step, tile = (width - _GAP) / across, np.array(self._tile)
        line, column = np.divmod(np.arange(len(rows)), across)
        corners = np.rint(np.column_stack([left + (_GAP + step - tile[0]) / 2 + column * step, top + line * pitch]))
        corners[:, 1] += _TITLE + 4
        shapes: list[Shape] = [Text(self.title, left + _GAP, top + 12, (0, 0.5), 12, room=width - 2 * _GAP)]
        for row, corner in zip(rows.tolist(), corners, strict=True):
            shapes += self._picture(row, corner, step - 4, selected is not None and bool(selected[row]))

        def pick(low: Floats, high: Floats) -> Indices | None:
            hit = ((corners <= high) & (corners + tile >= low)).all(axis=1)
            return rows[hit] if hit.any() else None

        return Chart(shapes, pick)

    def _picture(self, row: int, corner: Floats, room: float, selected: bool) -> list[Shape]:
        (x, y), (width, height), flagged = corner, self._tile, self.flagged[row]
        first, second = self.captions(row)

        def frame(out: float, colour: style.Colour, thickness: float) -> Path:
            return Path(rectangle(x - out, y - out, x + width + out, y + height + out), colour, thickness)

        middle, below = x + width / 2, y + height + 3
        # Just inside whole pixels, to which some PDF readers would otherwise stretch it one further.
        corners = corner + np.array([[0.02, 0.02], [width - 0.02, 0.02], [0.02, height - 0.02]])
        shapes: list[Shape] = [
            Raster(_pixels(self.image, self.document.dataset.X[row]), corners, is_data=True),
            frame(1.0, style.ALERT, 3.0) if flagged else frame(0.5, style.RULE, 1.0),
            *[frame(3.0, style.SELECTED, 3.0)] * selected,
            Text(first, middle, below, (0.5, 0), 12, style.ALERT if flagged else style.INK, room=room),
        ]
        if second:
            shapes.append(Text(second, middle, below + _LINE - 1, (0.5, 0), SMALL, style.MUTED, room=room))
        if flagged:
            badge = np.array([[x + width - 4, y + 4]])
            shapes += [Markers(badge, "circle", 7.5, style.ALERT, style.PAPER), Markers(badge, "cross", 4, style.PAPER)]
        return shapes


def _pixels(image: ImageShape, row: Floats) -> Any:
    """Return the row as the model gets it, with each pixel a block so that smoothing leaves it crisp."""
    levels = np.clip(np.rint(image.pictures(row)[0] * (255 / image.white)), 0, 255).astype(np.uint32)
    red, green, blue = np.moveaxis(np.broadcast_to(levels, (image.height, image.width, 3)), 2, 0)
    zoom = math.ceil(_SIDE / max(image.height, image.width))
    return (np.uint32(0xFF000000) | red << 16 | green << 8 | blue).repeat(zoom, axis=0).repeat(zoom, axis=1)


def gallery_chart(analysis: Analysis, width: float, height: float) -> Chart:
    """Return the first page of the test images, or else the training ones, above that of any support vectors."""
    judged = Album.of(analysis, "test" if analysis.document.held_out.any() else "training")
    if not len(analysis.support):
        return judged.chart((0, 0, width, height))
    upper = 0.6 * height
    return judged.chart((0, 0, width, upper)) + Album.of(analysis, "support").chart((0, upper, width, height - upper))
