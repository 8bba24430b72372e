from itertools import pairwise
from types import SimpleNamespace

import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from svmstudio.study.pictures import style
from svmstudio.study.pictures.charts import Chart
from svmstudio.study.pictures.looks import Look
from svmstudio.study.pictures.shapes import Inset, Markers, Path, rectangle
from svmstudio.ui.chart_view import ChartView
from svmstudio.ui.painting import Sheet

ANGLES = np.linspace(0, 7, 60)
SPIRAL = 50 + (10 + 7 * ANGLES[:, None]) * np.column_stack([np.cos(ANGLES), np.sin(ANGLES)])
BROKEN = np.vstack([SPIRAL, [np.nan, np.nan], [-1e5, 20], [1e5, 30]])
CENTRES = np.random.default_rng(0).uniform(-5, 105, (40, 2))
SHAPES = [
    Path(BROKEN, style.INK, 2.2),
    Path(SPIRAL, style.faded(style.ALERT, 0.5), 1.2, dashed=True),
    *(Markers(CENTRES, shape, 5, style.faded(style.ACCENT, 0.7), style.INK) for shape in style.CLASS_SHAPES),
    Inset([Markers(np.random.default_rng(0).uniform(-20, 80, (150, 2)), "circle", 3, style.ACCENT)], 20.4, 10, 50, 60),
]


@pytest.mark.parametrize("density", [1, 1.5, 2])
@pytest.mark.parametrize("shape", SHAPES)
def test_the_compiled_painter_agrees_with_qt(qapp, shape, density):
    ours, theirs = (
        255 - Sheet(100, 100, density).draw([shape], compiled=fast).pixels.view(np.uint8).astype(int)
        for fast in (True, False)
    )
    assert np.abs(ours - theirs).sum() < 0.15 * theirs.sum()


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.parametrize("density", [1, 1.5])
def test_compiled_areas_agree_with_qt(qapp, seed, density):
    """Polygons that cross themselves, one another and the sheet's edges, one after another on the same sheet."""
    rng, shapes = np.random.default_rng(seed), []
    for opacity in (1, 0.4):
        points = rng.uniform(-40, 140, (13, 2))
        points[6], points[rng.integers(6)] = np.nan, rng.choice([-2e4, 2e4, 50], 2)
        shapes.append(Path(points, fill=style.faded(style.ACCENT, opacity), holes=seed % 2 == 0, tiled=seed % 3 == 0))
    ours, theirs = (
        Sheet(100, 100, density).draw(shapes, compiled=fast).pixels.view(np.uint8).astype(int) for fast in (True, False)
    )
    assert np.ptp(theirs) > 100
    assert np.mean(np.abs(ours - theirs).reshape(-1, 4).max(axis=1) > 40) < 0.004


def test_tiles_that_abut_leave_no_seam_and_no_overlap(qapp):
    corners = np.array([[-5, -5], [105, -5], [105, 105], [-5, 105], [-5, -5]])
    tiles = [np.array([a, b, (41.3, 57.8)]) for a, b in pairwise(corners)]
    sheet = Sheet(100, 100).draw([Path(t, fill=style.faded(style.INK, 0.5), tiled=True) for t in tiles], compiled=True)
    assert len(np.unique(sheet.pixels)) == 1 and sheet.pixels[0, 0] != 0xFFFFFFFF


def test_the_plot_on_the_screen_takes_a_look(studio):
    light = np.median(studio.screenshot())
    studio.menu("theme_dark")
    assert light > 200 and np.median(studio.screenshot()) < 70


def test_a_chart_in_larger_type_is_magnified_and_still_picks_what_is_under_the_pointer(qtbot):
    square = Path(rectangle(40, 40, 60, 60), fill=style.INK)
    view = ChartView(lambda width, height: Chart([square], lambda low, high: (width, *low)))
    qtbot.addWidget(view)
    view.resize(300, 240)
    view.workspace = SimpleNamespace(appearance=Look("dark", type_scale=2))  # It is its own window.
    image = view.grab().toImage()
    assert image.pixelColor(100, 100).lightness() > 200 and image.pixelColor(50, 50).lightness() < 50
    with qtbot.waitSignal(view.picked) as picked:
        QTest.mouseClick(view, Qt.MouseButton.LeftButton, pos=QPoint(100, 90))
    assert picked.args == [(150, 50, 45)]
