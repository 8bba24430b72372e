import itertools

import numpy as np
import pytest

from svmstudio.study.pictures import style
from svmstudio.study.pictures.looks import Look
from svmstudio.study.pictures.plane import region_colour
from svmstudio.study.pictures.shapes import Raster

PRINT = Look("print")


@pytest.mark.parametrize("sides", list(itertools.combinations(range(5), 2)))
def test_the_two_sides_of_any_field_have_the_greys_of_the_legend(sides):
    regions = [region_colour(side) for side in sides]
    pixels = np.array([[0xFF000000 | r << 16 | g << 8 | b for r, g, b, _ in (*regions, style.PAPER)]], np.uint32)
    (field,) = PRINT.apply([Raster(pixels, np.zeros((3, 2)), tints=tuple(map(style.class_colour, sides)))])
    first, second, paper = (field.pixels[0] & 255).tolist()
    assert [first, second] == pytest.approx([PRINT.colour(region)[0] for region in regions], abs=2)
    assert paper == 255 and abs(first - second) >= 7
