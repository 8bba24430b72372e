import numpy as np
import pytest
from numpy.testing import assert_allclose
from PySide6.QtCore import QPoint

from svmstudio.study.geometry.solid import RAISED
from svmstudio.study.pictures.lift import Lens, lift_picture
from svmstudio.study.view import Camera
from tests.studio import CTRL

MAPS = {
    "lift_xy": lambda x, y: (x, y, x * y),
    "lift_radius": lambda x, y: (x, y, x**2 + y**2),
    "lift_quadratic": lambda x, y: (x**2, 2**0.5 * x * y, y**2),
}


def in_space(solid, vertices):
    vertices = vertices[np.isfinite(vertices).all(axis=1)]
    left, right, bottom, top = solid.floor.viewport.bounds
    floor = (left, bottom) + (vertices[:, :2] + 1) / 2 * (right - left, top - bottom)
    return floor, solid.low + (vertices[:, RAISED] + 1) / 2 * (solid.high - solid.low)


def test_one_click_goes_from_a_defeated_line_to_the_exact_lifted_solution(studio, qtbot):
    own = studio.window.points()[0]
    studio.push(studio.window.stage.invitation)
    assert studio.window.estimator().score(*studio.window.points()) == 0.5
    assert "XOR defeats a line" in studio.window.stage.hint.text()
    qtbot.waitUntil(
        lambda: studio.window.stage.lift.isVisible() and studio.workspace.view.camera.raised == 1, timeout=20_000
    )
    estimator = studio.window.estimator()
    assert_allclose(estimator.coef_, [[2, 2, -4]], atol=1e-9)
    assert_allclose(estimator.intercept_, [-1], atol=1e-9)
    assert_allclose(estimator.dual_coef_, [[-8, -4, 6, 6]], atol=1e-9)
    assert studio.workspace.frame.solid.caption[1] == "Learnt plane: 2 x₁ + 2 x₂ − 4 x₁x₂ − 1 = 0"
    studio.press("Z", CTRL)
    studio.press("Z", CTRL)
    assert_allclose(studio.window.points()[0], own)


@pytest.mark.parametrize("kernel", MAPS)
def test_both_views_show_one_model_while_a_point_is_dragged(studio, kernel):
    studio.menu("sample_noisy_xor" if kernel == "lift_xy" else "sample_circles", f"kernel_{kernel}", "lift")
    before = studio.screenshot(studio.window.stage.lift.canvas)
    studio.drag(studio.window.points()[0][studio.window.estimator().support_[0]], (0.1, 0.2), release=False)
    assert np.any(studio.screenshot(studio.window.stage.lift.canvas) != before)
    solid, estimator = studio.workspace.frame.solid, studio.window.estimator()
    w, b = estimator.coef_[0], estimator.intercept_[0]
    assert_allclose(
        in_space(solid, solid.points)[1], np.column_stack(MAPS[kernel](*studio.window.points()[0].T)), atol=1e-9
    )
    for level in (-1, 0, 1):
        assert_allclose(in_space(solid, solid.planes[level])[1] @ w + b, level, atol=1e-6)
        floor, raised = in_space(solid, solid.curves[level])
        assert len(floor) > 10
        assert_allclose(raised, np.column_stack(MAPS[kernel](*floor.T)), atol=1e-9)
        assert_allclose(estimator.decision_function(floor), level, atol=0.03)
    studio.press("Escape")


def test_without_a_map_the_height_is_f_and_the_view_says_so(studio):
    studio.press("L")
    solid = studio.workspace.frame.solid
    assert_allclose(in_space(solid, solid.points)[1][:, 2], studio.f(studio.window.points()[0]), atol=1e-6)
    assert "The height is f(x)" in solid.caption[0]


def test_the_view_turns_zooms_and_rises(studio, qtbot):
    studio.press("L")
    lift, start = studio.window.stage.lift, studio.workspace.view.camera
    studio.drag_on(lift.canvas.viewport(), QPoint(100, 100), QPoint(180, 130))
    studio.wheel(lift.canvas.viewport(), QPoint(100, 100), 2)
    camera = studio.workspace.view.camera
    assert camera.azimuth != start.azimuth % 360 and camera.elevation > start.elevation and camera.zoom > 1
    studio.drag_on(lift.slider, lift.slider.rect().center(), QPoint(-5, 5))
    lens, points = Lens(studio.workspace.view.camera, 400, 400), studio.workspace.frame.solid.points
    assert_allclose(lens(points), lens.floor(points))
    studio.push(lift.button)
    qtbot.waitUntil(lambda: lift.slider.value() == lift.slider.maximum())


def test_a_hidden_lift_computes_nothing(studio):
    assert studio.workspace.frame.solid is None


def test_a_narrow_view_gives_the_whole_reason_for_having_no_lift(studio):
    studio.menu("sample_five_blobs", "lift")
    frame = studio.workspace.frame
    lines = [text.text for text in lift_picture(frame, Camera(), 240, 400, frozenset(), studio.workspace.selection)]
    assert " ".join(lines) == frame.unlifted and max(map(len, lines)) <= 32


def test_the_slider_can_still_be_dragged_beside_an_open_panel(studio):
    studio.menu("inside", "lift")
    studio.screenshot()
    assert studio.window.stage.lift.slider.width() >= 80


@pytest.mark.parametrize("size", [(600, 300), (400, 400), (260, 520)])
def test_a_plane_that_is_seen_along_its_edge_stays_so_in_a_pane_of_any_shape(size):
    def line_of_sight(lens):
        return np.cross(*(lens.box(np.eye(3)) - lens.box(np.zeros(3))).T)

    camera = Camera(120, 21)
    first, second = line_of_sight(Lens(camera, 900, 400)), line_of_sight(Lens(camera, *size))
    assert_allclose(first / first[0], second / second[0])


@pytest.mark.parametrize("width", [1203, 1240, 1281])
def test_the_arms_of_the_xor_cross_meet(studio, width):
    studio.window.resize(width, 720)
    studio.menu("sample_xor", "kernel_lift_xy")
    line = studio.workspace.frame.plane.lines[0]
    assert np.nanmin(np.hypot(*(line - 0.5).T)) < studio.pixel_size
