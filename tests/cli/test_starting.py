"""Where the window cannot open, `svmstudio` says what to do."""

import os
import subprocess
import sys

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="these are the ways in which Linux fails")


def refusal(**variables):
    environment = {k: v for k, v in os.environ.items() if k not in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")}
    command = [sys.executable, "-m", "svmstudio"]
    result = subprocess.run(command, env=environment | variables, capture_output=True, text=True, timeout=120)
    assert result.returncode == 2 and result.stderr.count("\n") == 1, result.stderr
    return result.stderr


@pytest.fixture
def dead_display(tmp_path):
    """A display may be named by the path of its socket, and this one has none."""
    return str(tmp_path / "display")


def test_a_display_that_does_not_answer_is_named(dead_display):
    assert f"does not answer (DISPLAY={dead_display})" in refusal(DISPLAY=dead_display, QT_QPA_PLATFORM="xcb")


@pytest.mark.parametrize(
    ("library", "package"), [("libEGL.so.1", "libegl1"), ("libxkbcommon-x11.so.0", "libxkbcommon-x11-0")]
)
def test_a_library_that_cannot_be_loaded_is_named_with_its_package(tmp_path, dead_display, library, package):
    (tmp_path / library).touch()
    message = refusal(LD_LIBRARY_PATH=str(tmp_path), DISPLAY=dead_display, QT_QPA_PLATFORM="xcb")
    assert library in message and f"apt install {package}`" in message


def test_an_unknown_platform_is_named():
    assert '"nonesuch"' in refusal(QT_QPA_PLATFORM="nonesuch")
