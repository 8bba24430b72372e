import numpy as np
import pytest

from svmstudio.study.pictures import style
from svmstudio.study.pictures.shapes import Markers, Path
from svmstudio.ui.painting import Sheet

ANGLES = np.linspace(0, 7, 60)
SPIRAL = 50 + (10 + 7 * ANGLES[:, None]) * np.column_stack([np.cos(ANGLES), np.sin(ANGLES)])
BROKEN = np.vstack([SPIRAL, [np.nan, np.nan], [-1e5, 20], [1e5, 30]])
CENTRES = np.random.default_rng(0).uniform(-5, 105, (40, 2))
SHAPES = [
    Path(BROKEN, style.INK, 2.2),
    Path(SPIRAL, style.faded(style.ALERT, 0.5), 1.2, dashed=True),
    *(Markers(CENTRES, shape, 5, style.faded(style.ACCENT, 0.7), style.INK) for shape in style.CLASS_SHAPES),
]


@pytest.mark.parametrize("density", [1, 1.5, 2])
@pytest.mark.parametrize("shape", SHAPES)
def test_the_compiled_painter_agrees_with_qt(qapp, shape, density):
    ours, theirs = (
        255 - Sheet(100, 100, density).draw([shape], compiled=fast).pixels.view(np.uint8).astype(int)
        for fast in (True, False)
    )
    assert np.abs(ours - theirs).sum() < 0.15 * theirs.sum()
