"""Compile what the window needs in another process, where it cannot hold the window's GIL."""

import subprocess
import sys
import time
from collections.abc import Callable
from functools import cache
from typing import Any

import numpy as np

from svmstudio.engine.interpolation import GaussianSum
from svmstudio.engine.jit import compiled_functions, is_cached
from svmstudio.engine.rounds import advance
from svmstudio.engine.threads import CORES
from svmstudio.engine.updates import assist
from svmstudio.study.document import Document, Recipe
from svmstudio.study.live.frames import Pipeline
from svmstudio.study.live.request import Request
from svmstudio.study.pictures import pixels
from svmstudio.study.pictures.looks import Look
from svmstudio.study.pictures.shapes import Raster
from svmstudio.study.samples import open_sample, remake
from svmstudio.study.view import View, framing


def awaited() -> list[Any]:
    return [advance, *[assist] * (CORES > 1), *(each for each in compiled_functions if ".study." in each.__module__)]


def is_compiled() -> bool:
    """Say whether the cache is full, or else cannot be written, so that another process would not help."""
    return all(is_cached(function) is not False for function in awaited())


def compile_elsewhere(cancelled: Callable[[], bool]) -> None:
    # -P keeps the user's folder, whose files could hide real modules, off the path.
    command = [sys.executable, "-P", "-m", __name__]
    with subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL) as child:
        while child.poll() is None:
            if cancelled():
                child.kill()
            time.sleep(0.05)


def _draw(*documents: Document, inside: str | None = None, lifted: bool = True) -> None:
    pipeline, view = Pipeline(), View(lifted=lifted, inside=inside)
    for document in documents:
        list(pipeline.answer(Request.of(document, view, framing(document, None, 200, 200))))


@cache
def load() -> None:
    """Read the usual functions from the cache, so that neither the first solve's time nor the window's thread does."""
    _draw(open_sample("moons"), lifted=False)
    image = np.zeros((1, 1), np.uint32)
    pixels.stroke(image, np.zeros((1, 1), np.uint8), np.zeros((1, 2)), 0, 1.0, 0.0, 0.0)
    pixels.flood(image, np.zeros((1, 3), np.int32), np.zeros((1, 2)), 0, True, True)
    pixels.stamp(image, np.zeros((1, 1, 1, 1), np.uint32), np.zeros((1, 2)))
    Look("dark").apply([Raster(image, np.zeros((3, 2)))])


def compile_all() -> None:
    load()
    large = remake(open_sample("moons"), Recipe("moons", 2500, 0.3))
    _draw(large.with_kernel("laplacian"), large.with_kernel("linear"), open_sample("pinwheel"))
    if bumps := GaussianSum.of(1.0, np.zeros((100, 2)), np.ones(100), np.eye(2)):
        bumps.at(np.eye(2))
    _draw(open_sample("xor"), inside="smo")
    _draw(*(open_sample("moons").with_formulation(name) for name in ("tree", "kernel_logistic")))


if __name__ == "__main__":
    compile_all()
