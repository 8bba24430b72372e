import numpy as np
import pytest

from svmstudio.study.pictures import marks, style
from svmstudio.study.pictures.looks import LIGHT, Look
from svmstudio.study.pictures.shapes import Inset, Path, Raster, Text

DARK = Look("dark")
PRINT = Look("print")

CORNERS, CENTRE = np.array([[0.0, 0], [1, 0], [0, 1]]), np.zeros((1, 2))


def contrast(*colours):
    """As WCAG 2 defines it."""
    channels = np.array(colours)[:, :3] / 255
    linear = np.where(channels <= 0.04045, channels / 12.92, ((channels + 0.055) / 1.055) ** 2.4)
    low, high = np.sort(linear @ (0.2126, 0.7152, 0.0722))
    return (high + 0.05) / (low + 0.05)


def shown(look, pixels):
    return look.apply([Raster(pixels, CORNERS)])[0].pixels


def test_the_light_look_hands_back_the_very_shapes():
    shapes = [Text("a", 0, 0)]
    assert LIGHT.apply(shapes) is shapes


@pytest.mark.parametrize(
    "colour", [style.INK, style.MUTED, style.ALERT, style.ACCENT, style.YOURS, *style.CLASS_COLOURS]
)
def test_everything_stands_out_on_the_dark_ground(colour):
    assert contrast(DARK.colour(colour), DARK.ground) > 4.5
    assert DARK.colour(style.faded(colour, 0.4))[3] == 102


@pytest.mark.parametrize("look", [DARK, PRINT])
def test_a_pixel_changes_like_a_fill_of_its_colour(look):
    colours = np.random.default_rng(0).integers(0, 256, (200, 3)).astype(np.uint32)
    pixels = shown(look, (np.uint32(0xFF000000) | colours[:, 0] << 16 | colours[:, 1] << 8 | colours[:, 2])[None])[0]
    expected = [look.colour((*colour, 255))[:3] for colour in colours.tolist()]
    assert np.abs((pixels[:, None] >> np.array([16, 8, 0]) & 255) - expected).max() <= 1


@pytest.mark.parametrize("low", [-1, 0])
def test_in_print_a_heat_map_darkens_with_its_value(low):
    greys = (shown(PRINT, style.signed_pixels(np.linspace(low, 1, 21)[None]))[0] & 255).astype(int)
    assert greys[0] == 255 and np.diff(greys).max() < -8


def test_in_print_two_classes_and_their_fields_differ_without_colour():
    first, second = PRINT.apply([marks.class_marks(CENTRE, label, 5) for label in (0, 1)])
    assert contrast(first.fill, second.fill) > 7 and contrast(second.stroke, PRINT.ground) > 7
    field = shown(PRINT, style.field_colours(*style.CLASS_COLOURS[:2], True, True)[None])[0] & 255
    assert int(field[-200]) - int(field[200]) > 30


def test_scales_reach_into_insets():
    shapes = [Text("a", 0, 0, size=10), marks.class_marks(CENTRE, 0, 4), Path(CORNERS, style.INK, 1)]
    text, markers, path = Look("light", 1.5, 2, 3).apply([Inset(shapes, 0, 0, 9, 9)])[0].shapes
    assert (text.size, markers.radius, path.width) == (15, 8, 3)
