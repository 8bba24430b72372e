"""What every view into the machine offers, and how it writes its figures."""

from collections.abc import Sequence

from svmstudio.engine.arrays import Mask
from svmstudio.language import phrase
from svmstudio.study.live.analysis import Analysis
from svmstudio.study.pictures import style
from svmstudio.study.pictures.charts import Chart, notice, wrapped
from svmstudio.study.pictures.shapes import Shape, Text
from svmstudio.study.view import Viewport

LINE = 19.0  # The height of a line of text.
NO_FEATURE_SPACE = phrase("withheld: the kernel is not positive here")
ONE_MACHINE = phrase("Pick one machine under “Show” to look inside it.")


class Insight:
    """It is made on the engine's thread, and only draws on the window's."""

    # The model to draw in place of the live one, with the reason.
    stand_in: tuple[Analysis, str] | None = None

    def chart(self, selected: Mask, width: float, height: float) -> Chart:
        """Return its panel's picture. Picking on it gives rows of the document."""
        raise NotImplementedError

    def overlay(self, viewport: Viewport) -> list[Shape]:
        """Return what it adds to the plane."""
        return []


class Absent(Insight):
    def __init__(self, reason: str) -> None:
        self.reason = reason

    def chart(self, selected: Mask, width: float, height: float) -> Chart:
        return notice((0, 0, width, height), self.reason)


def sentences(lines: Sequence[str], top: float, width: float, colour: style.Colour = style.INK) -> list[Shape]:
    return [Text(line, 10, top + LINE * k, (0, 0), 12, colour, room=width - 16) for k, line in enumerate(lines)]


def paragraph(text: str, top: float, width: float, colour: style.Colour = style.INK) -> list[Shape]:
    """Return one shape for each line that the text takes."""
    return sentences(wrapped(text, width), top, width, colour)


def figures(rows: Sequence[Sequence[str]], top: float, width: float, first: float = 0.42) -> list[Shape]:
    """Lay out a table whose first column names what the others hold."""
    shapes: list[Shape] = []
    for k, (name, *values) in enumerate(rows):
        step = (1 - first) * width / max(1, len(values))
        shapes.append(Text(name, 10, top + LINE * k, (0, 0), 12, style.MUTED, room=first * width - 14))
        for column, value in enumerate(values):
            shapes.append(Text(value, first * width + column * step, top + LINE * k, (0, 0), 12, room=step - 6))
    return shapes
