import os
import shutil
import subprocess
import sys
from dataclasses import replace
from xml.etree import ElementTree

import numpy as np
import pytest
from click.testing import CliRunner
from PIL import Image

from svmstudio.cli import main
from svmstudio.cli.fitting import Fitting
from svmstudio.cli.sources import open_source
from svmstudio.files.datasets import ReadOptions
from svmstudio.files.projects import save_project
from svmstudio.study.samples import open_sample
from svmstudio.study.view import View
from svmstudio.ui.figures.exporting import Order, render
from svmstudio.ui.figures.options import Options, Size
from svmstudio.ui.figures.subject import Subject
from tests.reference import overlapping, public_data


@pytest.fixture
def plot(qapp):
    return lambda *arguments: CliRunner().invoke(main, ["plot", *map(str, arguments)])


@pytest.fixture
def table(tmp_path):
    X, y = overlapping()
    rows = [f"{a},{b},{('$x$', '<b>&')[label]}" for (a, b), label in zip(X, y, strict=True)]
    (tmp_path / "points.csv").write_text("\n".join(["width,height,kind", *rows]))
    return tmp_path / "points.csv"


def without_display(*arguments):
    environment = {k: v for k, v in os.environ.items() if k not in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")}
    return subprocess.run([sys.executable, *map(str, arguments)], env=environment, capture_output=True, text=True)


def test_a_public_table_is_drawn_with_no_display(tmp_path):
    result = without_display("-m", "svmstudio", "plot", public_data("esl_mixture.txt"), "-o", tmp_path / "esl.png")
    assert result.returncode == 0, result.stderr
    assert "200 rows" in result.stdout and (tmp_path / "esl.png").stat().st_size > 50_000


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere there is always a display")
def test_the_window_says_so_when_there_is_no_display():
    result = without_display("-m", "svmstudio")
    assert result.returncode == 2 and "no display" in result.stderr


def test_help_imports_nothing_slow():
    result = without_display("-X", "importtime", "-m", "svmstudio", "--help")
    assert "plot" in result.stdout
    assert not any(name in result.stderr for name in ("PySide6", "numba", "sklearn"))


def blurred(path, size):
    with Image.open(path) as image:
        return np.asarray(image.convert("RGB").resize(size, Image.Resampling.BOX), float)


@pytest.mark.skipif(not (shutil.which("rsvg-convert") and shutil.which("pdftoppm")), reason="needs librsvg and Poppler")
@pytest.mark.parametrize(
    ("sample", "kernel", "view"),
    [
        ("overlapping", "linear", "boundary"),
        ("five_blobs", "rbf", "boundary"),
        ("wave", "rbf", "boundary"),
        ("circles", "lift_radius", "lift"),
        ("ring", "rbf", "lift"),
        ("moons", "0.5*rbf + linear", "gram"),
        ("moons", "rbf", "convergence"),
        ("five_blobs", "rbf", "confusion"),
        ("overlapping", "rbf", "margins"),
        ("overlapping", "linear", "tuning"),
    ],
)
def test_other_programs_draw_the_svg_and_the_pdf_like_the_png(plot, tmp_path, sample, kernel, view):
    save_project(tmp_path / "a.svmstudio", open_sample(sample).with_kernel(kernel), View())
    for suffix in ("png", "svg", "pdf"):
        assert plot(tmp_path / "a.svmstudio", "-o", tmp_path / f"a.{suffix}", "--view", view).exit_code == 0
    subprocess.run(["rsvg-convert", "-z", "2", "-o", "svg.png", "a.svg"], cwd=tmp_path, check=True)
    subprocess.run(["pdftoppm", "-r", "192", "-png", "-singlefile", "a.pdf", "pdf"], cwd=tmp_path, check=True)
    expected = blurred(tmp_path / "a.png", (110, 90))
    for other in ("svg.png", "pdf.png"):
        difference = np.abs(blurred(tmp_path / other, (110, 90)) - expected)
        assert difference.mean() < 1.5 and np.percentile(difference, 99.5) < 30, other


def test_users_text_stays_text_in_an_svg(plot, table, tmp_path):
    assert plot(table, "-o", tmp_path / "a.svg").exit_code == 0
    texts = {element.text for element in ElementTree.parse(tmp_path / "a.svg").findall(".//{*}text")}
    assert {"<b>&", "$x$", "width", "height"} <= texts


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--kernel", "nope"], "no kernel"),
        (["-C", "0"], "C must"),
        (["--target", "9"], "9"),
        (["-o", "a.bmp"], ".png"),
        (["--view", "nope"], "precision-recall"),
        (["--size", "big"], "85x70mm"),
        (["--size", "12000x12000"], "too large"),
        (["--size", "85mm", "--font-size", "30"], "no room"),
        (["--animate", "turn"], ".gif"),
        (["--animate", "turn", "--view", "lift"], "not both"),
        (["--animate", "turn", "--sweep", "1,2"], "no parameter"),
        (["--frames", "5"], "--animate"),
        (["--probe", "1,nan"], "X,Y"),
        (["--view", "line"], "--line"),
    ],
)
def test_bad_input_exits_with_2_and_one_message(plot, table, tmp_path, arguments, message):
    result = plot(table, "-o", tmp_path / "a.png", *arguments)
    assert result.exit_code == 2 and message in result.stderr and "Traceback" not in result.stderr
    assert not (tmp_path / "a.png").exists()


def test_a_project_gives_the_same_file_as_the_window_with_the_same_options(plot, tmp_path):
    document, view = open_sample("moons"), View(bounds=(-1.0, 2.0, -1.0, 1.5))
    save_project(tmp_path / "a.svmstudio", document, view)
    words = "--size 12x9cm --dpi 200 --font-size 8 --title Moons --no-legend --look dark --transparent --marker-scale 2"
    assert plot(tmp_path / "a.svmstudio", "-o", tmp_path / "a.svg", *words.split()).exit_code == 0
    options = Options(Size(12, 9, "cm"), 200, 8, 2, "Moons", legend=False, scheme="dark", transparent=True)
    assert (tmp_path / "a.svg").read_bytes() == render(Subject(document, view), Order("boundary", options), ".svg")


@pytest.mark.parametrize(
    ("words", "said"),
    [("--probe 0,0.5", "Probe: f(x)"), ("--line 0,0,1,1 --kernel linear", "Your line"), ("--step 0", "at step 0 of")],
)
def test_the_plot_takes_what_the_window_can_lay_over_it(plot, table, tmp_path, words, said):
    assert plot(table, "-o", tmp_path / "a.svg", *words.split()).exit_code == 0
    assert said in (tmp_path / "a.svg").read_text()


@pytest.mark.parametrize(("name", "suffix"), [("gamma", "gif"), ("c", "webp"), ("smo", "gif"), ("turn", "webp")])
def test_a_table_of_many_columns_is_animated(plot, tmp_path, name, suffix):
    X = np.random.default_rng(0).normal(size=(60, 5))
    rows = [",".join(map(str, row)) + "," + "ab"[int(row[0] + row[1] > 0)] for row in X]
    (tmp_path / "wide.csv").write_text("\n".join(["p,q,r,s,t,kind", *rows]))
    output = tmp_path / f"a.{suffix}"
    result = plot(tmp_path / "wide.csv", "-o", output, "--animate", name, "--frames", 3, "--size", "500x460")
    assert result.exit_code == 0, result.output
    with Image.open(output) as image:
        assert (image.n_frames, image.size) == (3, (500, 460))


def test_an_unconverged_fit_exits_with_3_and_its_figure_says_so(plot, table, tmp_path):
    result = plot(table, "-o", tmp_path / "a.svg", "--kernel", "linear", "-C", "1e18")
    assert result.exit_code == 3 and "Not converged" in (tmp_path / "a.svg").read_text()


def test_options_leave_the_rest_of_a_project_alone(tmp_path):
    saved = replace(
        open_sample("moons").hold_out(0.5).with_parameters(gamma=7.0), balanced=True, class_weights=(1.0, 3.0)
    )
    save_project(tmp_path / "a.svmstudio", saved, View())

    def opened(holdout=None, **options):
        return open_source(tmp_path / "a.svmstudio", ReadOptions(), Fitting(**options), holdout).document

    assert opened(holdout=0.0).value("gamma") == 7.0
    assert opened(seed=1).held_out.tolist() == saved.held_out.tolist()
    assert opened(scale="range").row_weights().tolist() == saved.row_weights().tolist()


def test_help_names_every_view_and_animation():
    from svmstudio.ui.figures.animations import ANIMATIONS
    from svmstudio.ui.figures.views import VIEWS

    helps = {option.name: getattr(option, "help", "") for option in main.commands["plot"].params}
    assert all(name in helps["view"] for name in VIEWS) and all(name in helps["animate"] for name in ANIMATIONS)
