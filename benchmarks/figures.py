"""Time each figure and animation, on a small model and a large one: python -m benchmarks.figures [FRAMES]

The model is fitted, and the tuning map searched, before the clock starts. A sweep's time includes its own fits.
"""

import statistics
import sys
import time
from dataclasses import replace

from svmstudio.errors import InputError
from svmstudio.study.progress import unreported
from svmstudio.study.samples import open_sample, remake
from svmstudio.study.view import View
from svmstudio.ui.figures.animations import ANIMATIONS
from svmstudio.ui.figures.exporting import Order, render, start_without_display
from svmstudio.ui.figures.options import Options
from svmstudio.ui.figures.subject import Subject
from svmstudio.ui.figures.views import VIEWS

SIZES = (200, 20_000)
SUITED = {"predictions": ("wave", "rbf"), "line": ("moons", "linear")}


def subject_of(size, sample="moons", kernel="rbf"):
    document = open_sample(sample)
    document = remake(document, replace(document.recipe, size=size)).with_kernel(kernel)
    subject = Subject(document, View(line=((-1.0, 0.5), (2.0, 0.0))))
    subject.analysis(lambda: None)
    return subject


def timed(subject, order, suffix, repeats):
    seconds = []
    for _ in range(repeats):
        start = time.perf_counter()
        content = render(subject, order, suffix)
        seconds.append(time.perf_counter() - start)
    return f"{suffix[1:]} {statistics.median(seconds):6.3f} s {len(content) / 1e3:7,.0f} kB"


def main(frames=60):
    start_without_display()
    orders = [Order(name) for name in VIEWS] + [Order(name, Options(frames=frames), True) for name in ANIMATIONS]
    for size in SIZES:
        print(f"\n{size:,} points")
        usual = subject_of(size)
        # A map has as many cells however many rows it is of.
        usual.searched = subject_of(SIZES[0]).tuning(unreported)
        for order in orders:
            subject = subject_of(size, *SUITED[order.name]) if order.name in SUITED else usual
            try:
                results = [timed(subject, order, suffix, 1 if order.moving else 3) for suffix in order.formats]
            except InputError as error:
                results = [str(error)]
            print(f"{'animate ' * order.moving + order.name:<18}", *results, sep="   ", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
