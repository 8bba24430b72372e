"""What is drawn lies where the model says. The truth is recomputed with the NumPy kernels of `reference`."""

import itertools
from dataclasses import replace

import numpy as np
import pytest
from scipy.spatial import cKDTree

from svmstudio.engine.kernels import KERNELS
from svmstudio.study.document import Document, Recipe
from svmstudio.study.geometry import plane
from svmstudio.study.geometry.plane import survey
from svmstudio.study.live.analysis import Analysis, train
from svmstudio.study.samples import open_sample, remake
from svmstudio.study.view import View, Viewport, framing
from tests.reference import gram_of

WIDTH, HEIGHT = 420, 300
SHORT = 1 - 1e-9  # Where f is ±1 over a whole area, the margin is that area's edge.


def analyse(document, machine=None):
    return Analysis(document, train(document).run(), machine)


def moons(kernel, **values):
    document = remake(open_sample("moons"), Recipe("moons", 60, 0.3))
    if kernel == "chi2":
        document = document.move(np.arange(60), document.points + 2.5)
    return document.with_kernel(kernel).with_parameters(**values)


def true_values(analysis, points):
    model = analysis.model
    inputs = analysis.document.inputs(points)
    inputs = np.maximum(inputs, 0) if analysis.is_quadrant else inputs
    return gram_of(model.kernel, inputs, model.vectors) @ model.coefficients() + model.offsets


def along(line, viewport):
    """Return pixels every half pixel along a line, as far as it is in view."""
    pixels = viewport.to_pixels(line)
    pieces = [
        np.linspace(a, b, int(2 * np.hypot(*(b - a))) + 2)
        for a, b in itertools.pairwise(pixels)
        if np.isfinite(a + b).all()
    ]
    found = np.vstack([np.empty((0, 2)), *pieces])
    return found[((found > 0) & (found < (viewport.width, viewport.height))).all(axis=1)]


def far_from_a_change(side, pixels, viewport):
    """Return the pixels within one pixel of which `side` is constant."""
    angles = np.linspace(0, 2 * np.pi, 16, endpoint=False)
    ring = np.column_stack([np.cos(angles), np.sin(angles)])
    for disc in (ring[::2], np.vstack([ring * radius for radius in np.linspace(0, 1, 9)])):
        sides = side(viewport.to_data(pixels[:, None] + disc).reshape(-1, 2)).reshape(len(pixels), len(disc))
        pixels = pixels[(sides == sides[:, :1]).all(axis=1)]
    return pixels


def zoomed(document, factor, about):
    left, right, bottom, top = framing(document, None, WIDTH, HEIGHT).bounds
    x, y, across, up = *about, (right - left) / factor / 2, (top - bottom) / factor / 2
    return Viewport((x - across, x + across, y - up, y + up), WIDTH, HEIGHT)


def check_contours(analysis, viewport):
    geometry = survey(analysis, viewport, View().layers)
    grid = np.indices((HEIGHT // 2, WIDTH // 2))[::-1].transpose(1, 2, 0) * 2.0 + 1
    f = true_values(analysis, viewport.to_data(grid.reshape(-1, 2))).reshape(grid.shape[:2])
    markers = cKDTree(viewport.to_pixels(analysis.document.points))
    for level, line in geometry.lines.items():
        drawn = along(line, viewport)
        stray = far_from_a_change(
            lambda at, level=level: true_values(analysis, at)[:, 0] > level * SHORT, drawn, viewport
        )
        assert not len(stray), f"level {level} is drawn at {stray[:3]}, over a pixel from the true one"
        above = f > level * SHORT
        crossings = grid[:, :-1][above[:, 1:] != above[:, :-1]] + (1, 0)
        # An island smaller than a marker may be left out under it.
        crossings = crossings[markers.query(crossings)[0] > 4]
        if len(crossings):
            missed = cKDTree(np.vstack([drawn, [-99, -99]])).query(crossings)[0] > 2.5
            assert missed.mean() < 0.01, f"level {level} is missing at {crossings[missed][:3]}"


@pytest.mark.parametrize("kernel", KERNELS)
@pytest.mark.parametrize("zoom", [0.1, 1, 30, 1e5])
def test_contours_lie_within_a_pixel_for_every_kernel_and_zoom(kernel, zoom):
    analysis = analyse(moons(kernel))
    about = analysis.document.points[np.argmax(analysis.free)] + 1e-3 / zoom
    check_contours(analysis, zoomed(analysis.document, zoom, about))


@pytest.mark.parametrize("kernel", ["rbf", "laplacian", "sigmoid", "local_gaussian"])
@pytest.mark.parametrize("gamma", [1e-3, 30, 1e3, 1e5])
def test_contours_lie_within_a_pixel_for_any_gamma(kernel, gamma):
    document = moons(kernel, gamma=gamma).remove(np.arange(0, 20, 2))
    check_contours(analyse(document), framing(document, None, WIDTH, HEIGHT))


@pytest.mark.parametrize(("zoom", "C"), [(1, 1), (1, 1e4), (30, 10), (1e3, 10)])
def test_a_drag_among_many_vectors_is_drawn_from_a_series_that_moves_no_contour(zoom, C, monkeypatch):
    analysis = analyse(remake(open_sample("moons"), Recipe("moons", 900, 0.45)).with_parameters(C=C))
    viewport = zoomed(analysis.document, zoom, analysis.document.points[np.argmax(analysis.free)] + 1e-3 / zoom)
    monkeypatch.setattr(Analysis, "values_at", None)
    quick = survey(analysis, viewport, View().layers, moving=True)
    monkeypatch.setattr(Analysis, "values_at", true_values)
    monkeypatch.setattr(plane, "_as_series", lambda *_: None)
    true = survey(analysis, viewport, View().layers, moving=True)
    np.testing.assert_allclose(quick.lattice.values, true.lattice.values, rtol=0, atol=1e-4)
    for level, line in true.traced.items():
        np.testing.assert_allclose(viewport.to_pixels(quick.traced[level]), viewport.to_pixels(line), atol=0.01)


def test_a_field_that_lies_flat_at_a_level_is_not_left_to_a_series():
    half = np.random.default_rng(0).normal((0.2, 0), 0.3, (400, 2))
    document = Document.of(np.vstack([half, -half]), np.repeat([0, 1], 400)).with_parameters(gamma=1.0)
    analysis, viewport = analyse(document), Viewport((-3, 3, -2, 2), WIDTH, HEIGHT)
    intercepts = analysis.expansion.intercepts
    assert plane._as_series(analysis, viewport, [intercepts[0] + 1])
    assert not plane._as_series(analysis, viewport, [intercepts[0]])


@pytest.mark.parametrize("name", ["spirals", "checkerboard", "ring"])
def test_intricate_samples_are_drawn_within_a_pixel(name):
    document = open_sample(name)
    check_contours(analyse(document), framing(document, None, WIDTH, HEIGHT))


def test_a_large_offset_does_not_move_the_contours():
    document = moons("rbf")
    far = document.move(np.arange(60), document.points + 1.7e9)
    near, shifted = (survey(analyse(d), framing(d, None, WIDTH, HEIGHT), frozenset()) for d in (document, far))
    drawn, moved = (along(geometry.lines[0], geometry.viewport) for geometry in (near, shifted))
    assert cKDTree(drawn).query(moved)[0].max() < 0.5


def encloses(outline, points):
    a, b = outline[:-1, None], outline[1:, None]
    with np.errstate(divide="ignore", invalid="ignore"):
        crossing = a[..., 0] + (points[:, 1] - a[..., 1]) * (b[..., 0] - a[..., 0]) / (b[..., 1] - a[..., 1])
        spans = (a[..., 1] > points[:, 1]) != (b[..., 1] > points[:, 1])
        return (spans & (crossing > points[:, 0])).sum(axis=0) % 2 == 1


@pytest.mark.parametrize("scheme", ["ovo", "ovr"])
@pytest.mark.parametrize("name", ["pinwheel", "five_blobs", "twelve_blobs"])
def test_regions_have_the_colour_of_the_prediction(name, scheme):
    document = open_sample(name).with_parameters(multiclass=scheme)
    analysis, viewport = analyse(document), framing(document, None, WIDTH, HEIGHT)
    regions = survey(analysis, viewport, frozenset()).regions
    pixels = np.random.default_rng(0).uniform(0, (WIDTH, HEIGHT), (3000, 2))
    clear = viewport.to_data(far_from_a_change(analysis.predict_at, pixels, viewport))
    expected = analysis.predict_at(clear)
    for label, outline in regions.items():
        assert np.array_equal(encloses(outline, clear), expected == label)


def test_twelve_classes_of_one_point_each_keep_their_own_colour():
    angles = np.arange(12) * np.pi / 6
    document = Document.of(np.column_stack([np.cos(angles), np.sin(angles)]), range(12), classes=tuple(range(12)))
    document = document.derive()
    regions = survey(analyse(document), framing(document, None, WIDTH, HEIGHT), frozenset()).regions
    assert [np.flatnonzero(encloses(regions[k], document.points)).tolist() for k in range(12)] == [
        [k] for k in range(12)
    ]


def test_the_picture_breaks_a_tied_vote_as_the_prediction_does():
    points = [(0, 0), (4, 0), (5, 1), (3, 5), (1, 4), (-1, 1)]
    document = Document.of(points, [0, 0, 1, 1, 2, 2], classes=(0, 1, 2)).with_kernel("linear").with_parameters(C=100)
    analysis, tie = analyse(document), np.array([[2.45, 3.09]])
    f01, f02, f12 = true_values(analysis, tie)[0]
    assert (f01 > 0) == (f12 > 0) != (f02 > 0)  # One vote each.
    regions = survey(analysis, Viewport((2.2, 2.7, 2.9, 3.3), WIDTH, HEIGHT), frozenset()).regions
    winner = int(np.argmax([-f01 - f02, f01 - f12, f02 + f12]))
    assert [label for label, outline in regions.items() if encloses(outline, tie)[0]] == [winner]


@pytest.mark.parametrize("formulation", ["epsilon_svr", "nu_svr"])
def test_free_vectors_of_a_regression_lie_on_the_drawn_tube(formulation):
    document = open_sample("wave").with_formulation(formulation)
    document = replace(document.move(np.arange(60), document.points * (10, 500) + (0, 7)), standardise=True).derive()
    analysis, viewport = analyse(document), framing(document, None, WIDTH, HEIGHT)
    lines = survey(analysis, viewport, frozenset()).lines
    edges = cKDTree(np.vstack([along(lines[side], viewport) for side in (-1, 1)]))
    assert analysis.free.any()
    assert edges.query(viewport.to_pixels(document.points[analysis.free]))[0].max() < 1


def test_contradictions_draw_no_boundary():
    document = Document.of([(0, 0), (0, 0), (1, 1), (1, 1)], [0, 1, 0, 1]).derive()
    analysis = analyse(document)
    geometry = survey(analysis, framing(document, None, WIDTH, HEIGHT), View().layers)
    assert analysis.is_constant
    assert not any(np.isfinite(line).any() for line in geometry.lines.values())


@pytest.mark.parametrize("sample", ["moons", "five_blobs", "checkerboard"])
def test_a_trees_regions_hold_exactly_the_points_that_it_gives_their_class(sample):
    document = open_sample(sample).with_formulation("tree").with_parameters(depth=12)
    analysis, viewport = Analysis(document, train(document).run()), framing(document, None, 300, 200)
    places = viewport.to_data(np.random.default_rng(0).random((20_000, 2)) * (300, 200))
    for label, outline in survey(analysis, viewport, frozenset()).regions.items():
        (x1, y1), (x2, y2) = outline[:-1].T, outline[1:].T
        crossings = ((y1 > places[:, 1:]) != (y2 > places[:, 1:])) & (x1 == x2) & (x1 > places[:, :1])
        assert ((crossings.sum(axis=1) % 2 == 1) == (analysis.predict_at(places) == label)).all()
