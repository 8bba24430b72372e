import json

import pytest
from click.testing import CliRunner

from svmstudio.cli import main
from svmstudio.study.lessons import Place, lesson, names
from svmstudio.ui import app


def run(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)))


def test_the_lessons_are_listed():
    assert json.loads(run("lessons", "--json").stdout)["lessons"] == names()
    assert [line.split()[1] for line in run("lessons").stdout.splitlines()] == names()


@pytest.mark.parametrize("name", names())
def test_every_lesson_is_drawn(qapp, tmp_path, name):
    result = run("plot", f"lesson:{name}", "-o", tmp_path / "figure.svg")
    assert result.exit_code == 0, result.output
    assert "<text" in (tmp_path / "figure.svg").read_text(encoding="utf-8")


def test_a_figure_is_of_the_key_step_unless_another_step_or_view_is_named(qapp, tmp_path):
    def drawn(*arguments):
        assert run("plot", *arguments, "-o", tmp_path / "figure.svg").exit_code == 0
        return (tmp_path / "figure.svg").read_text(encoding="utf-8")

    six = drawn("lesson:kernels")
    assert (six.count("Polynomial kernel"), six.count("Gaussian (RBF) kernel")) == (3, 3)
    assert "Polynomial" not in drawn("lesson:kernels:2")
    assert "Gram matrix of 47 points" in drawn("lesson:kernels", "--view", "gram")
    assert lesson("kernels").key_step == 3


@pytest.mark.parametrize("command", [(), ("plot", "-o", "figure.png")])
@pytest.mark.parametrize(
    ("address", "cause"),
    [("lesson:kernel", "line, margin, soft-margin"), ("lesson:", "line, margin"), ("lesson:xor:5", "steps 1 to 4")],
)
def test_an_unknown_lesson_or_step_is_refused(qapp, command, address, cause):
    result = run(*command, address)
    assert result.exit_code == 2 and cause in result.stderr


def test_the_window_opens_on_a_lesson(open_studio, monkeypatch):
    seen = []

    def look_and_close(window):
        seen.append((window.lesson, window.drawer.current, window.filing.source, window.isWindowModified()))
        window.close()

    monkeypatch.setattr(app, "_wait_for", look_and_close)
    monkeypatch.setattr("signal.signal", lambda *_: None)
    assert run("lesson:dual:2").exit_code == 0
    assert seen == [(Place("dual", 2), "inside", None, False)]
