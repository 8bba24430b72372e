import io
import re
import shutil
import subprocess
from dataclasses import replace
from functools import cache
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image, ImageSequence
from sklearn.svm import SVC

from svmstudio.errors import InputError
from svmstudio.study.bundled import BUNDLED, load_bundled
from svmstudio.study.intake import from_dataset
from svmstudio.study.progress import Cancelled, unreported
from svmstudio.study.samples import open_sample
from svmstudio.study.view import View
from svmstudio.ui.figures.animations import ANIMATIONS
from svmstudio.ui.figures.exporting import Order, export, render
from svmstudio.ui.figures.layout import Room
from svmstudio.ui.figures.options import Options, Size
from svmstudio.ui.figures.subject import Subject
from svmstudio.ui.figures.views import VIEWS

pytestmark = pytest.mark.usefixtures("qapp")
renderers = pytest.mark.skipif(
    not (shutil.which("rsvg-convert") and shutil.which("pdftoppm")), reason="needs librsvg and Poppler"
)
SUITED = {"predictions": ("wave", "rbf"), "lift": ("circles", "lift_radius"), "confusion": ("five_blobs", "rbf")}
SUITED |= dict.fromkeys(("cost", "descent"), ("slope", "linear", "gradient_descent")) | {"gallery": ("digits", "rbf")}
SUITED["model"] = ("moons", "rbf", "tree")
SMALL = Options(Size(420, 360), frames=5)


@cache
def subject(sample="overlapping", kernel="linear", learner=None):
    document = from_dataset(load_bundled(sample)) if sample in BUNDLED else open_sample(sample)
    document = document.with_kernel(kernel).with_formulation(learner or document.settings.formulation)
    if len(document.classes) == 2:
        document = replace(document, classes=("<b>&", "$x$"))
    return Subject(document, View(inside="line", line=((-1.0, 1.0), (1.0, -1.0))))


def run(*command, given):
    return subprocess.run(command, input=given, capture_output=True, check=True).stdout


def pixels(content, mode="RGB"):
    return np.asarray(Image.open(io.BytesIO(content)).convert(mode), float)


def blurred(content, ground):
    image = Image.open(io.BytesIO(content)).convert("RGBA")
    laid = Image.alpha_composite(Image.new("RGBA", image.size, ground), image)
    return np.asarray(laid.convert("RGB").reduce(8), float)


def texts(content):
    return [element.text for element in ElementTree.fromstring(content).findall(".//{*}text")]


@renderers
@pytest.mark.parametrize(
    ("scheme", "transparent"), [("light", False), ("dark", False), ("print", False), ("light", True)]
)
@pytest.mark.parametrize("name", VIEWS)
def test_other_programs_draw_every_view_in_every_look_like_the_png(name, scheme, transparent):
    width, height = VIEWS[name].natural
    size = Size(width // 8 * 8, height // 8 * 8)
    order = Order(name, Options(size, title="A title", scheme=scheme, transparent=transparent))
    png, svg, pdf = (render(subject(*SUITED.get(name, ())), order, suffix) for suffix in (".png", ".svg", ".pdf"))
    expected = blurred(png, "white")
    assert expected.std() > 2
    for other in (run("rsvg-convert", given=svg), run("pdftoppm", "-r", "96", "-png", given=pdf)):
        difference = np.abs(blurred(other, "white")[: len(expected), : expected.shape[1]] - expected)
        assert difference.mean() < 1.5 and np.percentile(difference, 99.5) < 30
    if scheme == "print":
        assert np.ptp(pixels(png), axis=2).max() == 0


@renderers
@pytest.mark.parametrize("seed", range(4))
def test_a_file_has_exactly_the_size_asked_for(seed):
    width, height = np.random.default_rng(seed).uniform(80, 180, 2).round(1)
    order = Order("boundary", Options(Size(width, height, "mm"), dpi=127))
    png, svg, pdf = (render(subject(), order, suffix) for suffix in (".png", ".svg", ".pdf"))
    image = Image.open(io.BytesIO(png))
    assert np.allclose(image.size, (5 * width, 5 * height), atol=0.51) and image.info["dpi"] == pytest.approx(
        (127, 127)
    )
    root = ElementTree.fromstring(svg)
    assert (root.get("width"), root.get("height")) == (f"{width:g}mm", f"{height:g}mm")
    report = subprocess.run(["pdfinfo", "-"], input=pdf, capture_output=True, check=True)
    points = re.search(rb"Page size: +([\d.]+) x ([\d.]+)", report.stdout).groups()
    assert not report.stderr and np.allclose(np.array(points, float) / 72 * 25.4, (width, height), atol=1e-3)


@renderers
def test_text_is_text_of_the_size_asked_for_and_only_the_field_is_an_image():
    order = Order("boundary", Options(Size(120, 100, "mm"), font=8, title="</title>\x01 $y$"))
    svg, pdf = render(subject(), order, ".svg"), render(subject(), order, ".pdf")
    assert {"<b>&", "$x$", "</title>  $y$"} <= set(texts(svg))
    assert {"<b>&", "$x$"} <= set(run("pdftotext", "-", "-", given=pdf).decode().split())
    root = ElementTree.fromstring(svg)
    (key,) = (text for text in root.findall(".//{*}text") if text.text == "$x$")
    assert float(key.get("font-size")) * 120 / float(root.get("viewBox").split()[2]) / 25.4 * 72 == pytest.approx(8)
    assert len(root.findall(".//{*}image")) == 1 == pdf.count(b"/Subtype /Image")


def test_the_boundary_is_traced_anew_for_a_larger_output():
    def corners(dpi):
        root = ElementTree.fromstring(
            render(subject("moons", "rbf"), Order("boundary", Options(Size(4, 3, "in"), dpi)), ".svg")
        )
        return max(path.get("d").count("L") for path in root.findall(".//{*}path"))

    assert corners(900) > 1.4 * corners(100)


@pytest.mark.parametrize("sample", ["moons", "five_blobs"])
@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_a_transparent_figure_lets_the_slide_through_and_matches_on_its_own_ground(sample, scheme):
    solid, clear = (
        render(subject(sample, "rbf"), Order("boundary", replace(SMALL, scheme=scheme, transparent=flag)), ".png")
        for flag in (False, True)
    )
    alpha, ground = pixels(clear, "RGBA")[..., 3], tuple(map(int, pixels(solid)[0, 0]))
    assert alpha[0, 0] == 0 and np.median(alpha[20:200, 80:400]) < 100
    assert np.abs(blurred(clear, ground) - blurred(solid, ground)).max() < 4


def test_without_legend_and_caption_a_figure_still_says_what_would_mislead():
    early = Subject(subject().document, View(inside="smo", step=2))
    said = " ".join(texts(render(early, Order("boundary", Options(legend=False, caption=False)), ".svg")))
    assert "not the final model" in said and "$x$" not in said and "C-SVC" not in said


@pytest.mark.parametrize("name", VIEWS)
@pytest.mark.parametrize(
    ("sample", "learner"),
    [
        ("five_blobs", None),
        ("wave", None),
        ("ring", None),
        ("moons", "tree"),
        ("pinwheel", "kernel_logistic"),
        ("wave", "spline"),
    ],
)
def test_every_view_of_every_task_is_drawn_or_refused_with_a_reason(name, sample, learner):
    try:
        hurried = subject(sample, "rbf", learner)
        hurried = replace(hurried, seconds=0.05) if name == "tuning" else hurried
        assert len(texts(render(hurried, Order(name), ".svg"))) > 4
    except InputError as error:
        assert "room" not in str(error) and str(error).endswith(".")


@pytest.mark.parametrize(
    ("options", "moving", "suffix", "said"),
    [
        ({"size": Size(9000, 9000)}, False, ".png", "too large"),
        ({"size": Size(1e300, 1, "in")}, False, ".pdf", "at most"),
        ({"size": Size(3000, 3000)}, True, ".webp", "too large"),
        ({"size": Size(0)}, False, ".svg", "above 0"),
        ({"dpi": float("nan")}, False, ".png", "resolution"),
        ({"size": Size(100, 100, "in"), "font": 2}, False, ".pdf", "too small"),
        ({"frames": 601}, True, ".gif", "600"),
        ({"transparent": True}, True, ".gif", "WebP"),
        ({}, True, ".png", ".gif"),
    ],
)
def test_what_is_past_a_limit_is_refused_before_anything_is_fitted(options, moving, suffix, said):
    unsolved = Subject(open_sample("moons"), View())
    with pytest.raises(InputError, match=said):
        render(unsolved, Order("lift", Options(**options), moving), suffix)
    assert unsolved.solved is None


@pytest.mark.parametrize("name", ANIMATIONS)
def test_an_animation_moves_while_its_legend_holds_still_in_both_formats(name):
    shown = subject(*SUITED[name]) if name == "descent" else subject("moons", "rbf")

    def frames(suffix):
        image = Image.open(io.BytesIO(render(shown, Order(name, replace(SMALL, caption=False), True), suffix)))
        assert image.info["loop"] == 0
        return np.array([np.asarray(frame.convert("RGB"), int) for frame in ImageSequence.Iterator(image)])

    gif, webp = frames(".gif"), frames(".webp")
    assert gif.shape == webp.shape == (5, 360, 420, 3) and np.abs(gif - webp).mean() < 0.6
    assert (gif[:, 0, 0] == 255).all() and (gif[:, -50:] == gif[0, -50:]).all() and gif[0, -50:].std() > 10
    marked = gif if name == "descent" else gif[:, -50:]  # A regression's legend has no class.
    assert (marked == (0x00, 0x72, 0xB2)).all(axis=3).any()  # The first class keeps its very colour.
    moved = np.diff(webp, axis=0).any(axis=3)
    assert moved[:, :26].any(axis=(1, 2)).all() and moved[:, 30:].any(axis=(1, 2)).all()
    assert not np.diff(gif, axis=0)[~moved].any()


def test_a_webp_keeps_a_transparent_ground_and_the_duration():
    order = Order("turn", replace(SMALL, transparent=True, seconds=2), True)
    frames = ImageSequence.all_frames(Image.open(io.BytesIO(render(subject(), order, ".webp"))))
    assert [(frame.getpixel((0, 0))[3], frame.info["duration"]) for frame in frames] == [(0, 400)] * 5


def test_each_frame_of_a_sweep_is_the_model_of_its_label():
    plain = Subject(subject().document, View())
    film = ANIMATIONS["C"].film(plain, Options(frames=3, sweep=(0.01, 1)), lambda: None)
    for k, C in ((2, 1), (0, 0.01), (1, 0.1)):
        plan = film.frame(k)
        (said,) = (s.text for s in plan.draw(Room(800, 600, 1))[0].shapes if getattr(s, "text", "").startswith("w = "))
        w = SVC(kernel="linear", C=C, tol=1e-8).fit(plain.document.points, plain.document.labels).coef_[0]
        assert plan.label.text == f"C = {C}"
        assert np.array(said[5:-1].replace("−", "-").split(","), float) == pytest.approx(w, rel=6e-3)


@pytest.mark.parametrize("frames", [2, 7, 600])
def test_the_solvers_run_goes_from_its_start_to_the_optimum(frames):
    film = ANIMATIONS["smo"].film(subject(), Options(frames=frames), lambda: None)
    labels = [film.frame(k).label.text for k in range(film.length)]
    steps = [int(label.split()[1]) for label in labels]
    assert steps[0] == 0 and min(np.diff(steps)) > 0 and labels[-1] == f"Step {steps[-1]} of {steps[-1]}: the optimum"


@pytest.mark.parametrize("suffix", [".gif", ".webp"])
def test_a_cancelled_export_leaves_the_old_file(tmp_path, suffix):
    def report(done, total):
        if done == 3:
            raise Cancelled

    path, order = tmp_path / f"a{suffix}", Order("turn", SMALL, True)
    export(path, subject(), replace(order, name="lift"), unreported)
    old = path.read_bytes()
    with pytest.raises(Cancelled):
        export(path, subject(), order, report)
    assert list(tmp_path.iterdir()) == [path] and path.read_bytes() == old
