"""Time the window from a mouse move to its painted, converged frame: `python -m benchmarks.live`.

The baseline is scikit-learn's fit and its decision function on a 256 × 256 grid, with no painting.
"""

import argparse
import os
import statistics
import time
from pathlib import Path

os.environ.setdefault("QT_QPA_PLATFORM", "xcb" if os.environ.get("DISPLAY") else "offscreen")

import numpy as np
import sklearn.svm
from PySide6.QtCore import QEvent, QEventLoop, QPointF, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QApplication
from sklearn.datasets import make_blobs, make_classification, make_moons

import svmstudio
from svmstudio.engine.kernels import KERNELS
from svmstudio.study.learners.table import LEARNERS
from svmstudio.ui.panels.inside import TABS

LEFT, NONE = Qt.MouseButton.LeftButton, Qt.MouseButton.NoButton
DIRECT = Qt.FindChildOption.FindDirectChildrenOnly
STEPS = 20


def mouse(widget, kind, at):
    button = NONE if kind == QEvent.Type.MouseMove else LEFT
    held = NONE if kind == QEvent.Type.MouseButtonRelease else LEFT
    event = QMouseEvent(kind, at, widget.mapToGlobal(at), button, held, Qt.KeyboardModifier.NoModifier)
    QApplication.sendEvent(widget, event)


def settle(window, action=lambda: None):
    """Return the milliseconds from the action to the painted frame, or None if it changed nothing."""
    start = time.perf_counter()
    action()
    changed = not window.workspace.is_settled
    if changed:
        window.findChild(QEventLoop, "settling", DIRECT).exec()
    elapsed = (time.perf_counter() - start) * 1e3
    return elapsed if changed else None


def drag(window, widget, start, step):
    mouse(widget, QEvent.Type.MouseButtonPress, start)
    places = [start + step * (k if k <= STEPS // 2 else STEPS - k) for k in range(1, STEPS + 1)]
    times = [settle(window, lambda at=at: mouse(widget, QEvent.Type.MouseMove, at)) for at in places]
    settle(window, lambda: mouse(widget, QEvent.Type.MouseButtonRelease, places[-1]))
    return [elapsed for elapsed in times if elapsed]


def pixel(window, row):
    box = window.canvas.getPlotItem().getViewBox()
    return QPointF(window.canvas.mapFromScene(box.mapViewToScene(QPointF(*window.workspace.document.points[row]))))


def drag_vectors(window):
    canvas, rng, times = window.canvas, np.random.default_rng(0), []
    for _ in range(6):
        at = pixel(window, rng.choice(window.estimator().support_))
        times += drag(window, canvas.viewport(), at, QPointF(*rng.choice([-3.0, 3.0], 2)))
    return times


def drag_slider(panel, name):
    def run(window):
        slider = getattr(window.sidebar, panel).rows[name].slider
        at = QPointF(8 + (slider.width() - 16) * slider.value() / slider.maximum(), slider.height() / 2)
        return [elapsed for way in (1.0, -1.0) for elapsed in drag(window, slider, at, QPointF(way, 0))]

    return run


def drag_with(*actions):
    def run(window):
        for name in actions:
            window.commands.actions[name].trigger()
        come_to_rest(window)
        return drag_vectors(window)

    return run


def come_to_rest(window):
    for _ in range(10):
        time.sleep(0.03)
        QApplication.processEvents()
    settle(window)


def opened(X, y, estimator, size=(1280, 800)):
    window = svmstudio.show(X, y, estimator, block=False)
    # One loop for the window's life: PySide keeps about 100 bytes of every connection ever made.
    window.settled.connect(QEventLoop(window, objectName="settling").quit)
    window.resize(*size)
    come_to_rest(window)
    return window


def measure(X, y, estimator, gesture=drag_vectors):
    window = opened(X, y, estimator)
    times = gesture(window)
    assert window.estimator().converged_
    window.workspace.history.setClean()
    window.close()
    return statistics.median(times), np.percentile(times, 95)


def baseline(X, y):
    grid = np.stack(np.meshgrid(*(np.linspace(c.min(), c.max(), 256) for c in X.T)), axis=-1).reshape(-1, 2)
    times = []
    for _ in range(3):
        start = time.perf_counter()
        sklearn.svm.SVC(C=10, gamma=1.0).fit(X, y).decision_function(grid)
        times.append((time.perf_counter() - start) * 1e3)
    return statistics.median(times)


def gestures(count):
    X, y = make_moons(count, noise=0.3, random_state=0)
    reference, rbf = baseline(X, y), svmstudio.SVC(C=10, gamma=1.0)
    print(f"| {count:,} points; baseline {reference:,.0f} ms | Median, ms | 95th, ms | Against the baseline |")
    print("|---|---|---|---|")
    for name, estimator, gesture in (
        ("Drag a support vector", rbf, drag_vectors),
        ("The same at C = 10,000", svmstudio.SVC(C=1e4, gamma=1.0), drag_vectors),
        ("C slider", rbf, drag_slider("machine", "C")),
        ("γ slider", rbf, drag_slider("kernel", "gamma")),
        ("Drag, with the lift open", rbf, drag_with("lift")),
        ("The same with lift_radius", svmstudio.SVC(C=10, kernel="lift_radius"), drag_with("lift")),
    ):
        median, worst = measure(X, y, estimator, gesture)
        print(f"| {name} | {median:.1f} | {worst:.1f} | {reference / median:.0f}× |", flush=True)
    print()


def variety(only, count=2000):
    X, y = make_moons(count, noise=0.3, random_state=0)
    rng = np.random.default_rng(0)
    x = rng.uniform(-3, 3, (count, 1))
    wave = (x, np.sin(1.5 * x[:, 0]) + 0.2 * rng.normal(size=count))

    def blobs(classes):
        angles = 2 * np.pi * np.arange(classes) / classes
        centres = max(1, classes / 3.5) * np.column_stack([np.cos(angles), np.sin(angles)])
        return make_blobs(count, centers=centres, cluster_std=0.4, random_state=0)

    tasks = {
        "C-SVC": (X, y, svmstudio.SVC(C=10)),
        "ν-SVC": (X, y, svmstudio.NuSVC(nu=0.5)),
        "ε-SVR": (*wave, svmstudio.SVR(C=10, epsilon=0.2)),
        "ν-SVR": (*wave, svmstudio.NuSVR(C=10, nu=0.3)),
        "One-class": (X, None, svmstudio.OneClassSVM(nu=0.05)),
        "4 classes": (*blobs(4), svmstudio.SVC(C=10)),
        "12 classes": (*blobs(12), svmstudio.SVC(C=10)),
    }
    reference, _ = measure(X, y, svmstudio.SVC(C=10, gamma=1.0))
    print(f"Dragging at {count:,} points: median / 95th, ms. Two classes with rbf take {reference:.1f} ms.\n")
    print("| Kernel | " + " | ".join(tasks) + " |\n" + "|---" * (len(tasks) + 1) + "|")
    for kernel, form in KERNELS.items():
        if only and kernel not in only:
            continue
        cells = []
        for rows, targets, estimator in tasks.values():
            if form.lift and rows.shape[1] == 1:
                cells.append("–")
                continue
            gamma = {"sigmoid": 0.1, "poly": 0.3}.get(kernel, 1.0)
            estimator.set_params(kernel=kernel, gamma=gamma, coef0=float(kernel == "poly"))
            if isinstance(estimator, svmstudio.NuSVC):  # The cone mixes the moons too much for a smaller ν.
                estimator.set_params(nu=0.8 if kernel == "lift_quadratic" else 0.5)
            shifted = rows - rows.min(axis=0) + 1 if kernel == "chi2" else rows
            cells.append("{:.1f} / {:.1f}".format(*measure(shifted, targets, estimator)))
        print(f"| {kernel} | " + " | ".join(cells) + " |", flush=True)


def panels(count=500):
    X, y = make_moons(count, noise=0.3, random_state=0)
    print(f"\n| Open during a drag at {count} points | Median, ms | 95th, ms | Against none |\n|---|---|---|---|")
    plain = {}
    for name, kernel, actions in (
        ("Nothing", "rbf", ()),
        ("Nothing, linear kernel", "linear", ()),
        *(
            (title, "linear" if tab == "line" else "rbf", (f"inside_{tab}",))
            for tab, (title, _) in TABS.items()
            if tab in LEARNERS["c_svc"].insights
        ),
        ("Feature space", "rbf", ("projected",)),
        ("Scores", "rbf", ("scores",)),
        ("Table", "rbf", ("table",)),
    ):
        median, worst = measure(X, y, svmstudio.SVC(C=10, gamma=1.0, kernel=kernel), drag_with(*actions))
        print(f"| {name} | {median:.1f} | {worst:.1f} | {median / plain.setdefault(kernel, median):.1f}× |", flush=True)


def grid(count=200):
    from svmstudio.study.comparison import sweep

    def drag_in_grid(window):
        window.workspace.edit(sweep(window.workspace.document, "C"), "Sweep")
        window.workspace.look(comparing=True)
        come_to_rest(window)
        view, rng, times = window.stage.grid, np.random.default_rng(0), []
        for place in range(6):
            point = window.workspace.document.points[rng.choice(window.estimator().support_)]
            at = QPointF(*view.grid.corner(place) + view.geometry_now().to_pixels(point))
            times += drag(window, view, at, QPointF(*rng.choice([-1.0, 1.0], 2)))
        return times

    X, y = make_moons(count, noise=0.3, random_state=0)
    print(f"\n| A drag at {count} points | Median, ms | 95th, ms | Against one plot |\n|---|---|---|---|")
    one, six = (measure(X, y, svmstudio.SVC(C=10, gamma=1.0), way) for way in (drag_vectors, drag_in_grid))
    for name, (median, worst) in (("One plot", one), ("Six SVMs, C from 0.1 to 10,000", six)):
        print(f"| {name} | {median:.1f} | {worst:.1f} | {median / one[0]:.1f}× |", flush=True)


def learners(counts=(200, 2000)):
    print("\n| Learner: median / 95th, ms | " + " | ".join(f"{n:,} points" for n in counts) + " |")
    print("|---" * (len(counts) + 1) + "|")
    for name, learner in LEARNERS.items():

        def run(window, name=name):
            window.commands.actions[f"learner_{name}"].trigger()
            come_to_rest(window)
            places = (pixel(window, row) for row in (3, 30))
            return [ms for at in places for ms in drag(window, window.canvas.viewport(), at, QPointF(3, 3))]

        cells = []
        for count in counts if not learner.is_svm else ():
            X, y = make_moons(count, noise=0.3, random_state=0)
            data = (X, y, svmstudio.SVC()) if learner.task == "classify" else (X[:, :1], X[:, 1], svmstudio.SVR())
            cells.append("{:.1f} / {:.1f}".format(*measure(*data, run)))
        if cells:
            print(f"| {learner.title} ({learner.task}) | " + " | ".join(cells) + " |", flush=True)


def large_table(count=100_000, features=20):
    X, y = make_classification(count, features, class_sep=2.0, flip_y=0.002, random_state=0)
    window = opened(X, y, svmstudio.SVC())
    print(f"\n| A table of {count:,} × {features} | Pan: median, ms | 95th, ms |\n|---|---|---|")
    window.commands.actions["pan"].trigger()
    for name, axes in (("Along f(x)", None), ("Principal plane", "principal")):
        settle(window, lambda axes=axes: window.workspace.look(axes=axes))
        times = drag(window, window.canvas.viewport(), QPointF(300, 200), QPointF(6, 4))
        print(f"| {name} | {statistics.median(times):.1f} | {np.percentile(times, 95):.1f} |", flush=True)
    window.close()


def endurance(steps):
    """Drag one support vector for a long time, and read the resident memory along the way. Linux only."""
    window = opened(*make_moons(200, noise=0.3, random_state=0), svmstudio.SVC(C=10, gamma=1.0), (900, 600))
    start, viewport = pixel(window, window.estimator().support_[0]), window.canvas.viewport()
    mouse(viewport, QEvent.Type.MouseButtonPress, start)
    for step in range(1, steps + 1):
        at = start + QPointF(np.cos(step / 7), np.sin(step / 11)) * 40
        settle(window, lambda at=at: mouse(viewport, QEvent.Type.MouseMove, at))
        if step % (steps // 10) == 0:
            resident = int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE")
            print(f"{step:,} steps: {resident / 2**20:.1f} MB", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sizes", type=int, nargs="*", default=[2000, 20_000])
    parser.add_argument("--kernels", nargs="*", help="for the table of tasks and kernels; all by default")
    parser.add_argument("--endurance", type=int, metavar="STEPS", help="measure memory over a long drag instead")
    options = parser.parse_args()
    if options.endurance:
        endurance(options.endurance)
        return
    for count in options.sizes:
        gestures(count)
    if options.kernels != []:
        variety(options.kernels)
    panels()
    grid()
    learners()
    large_table()


if __name__ == "__main__":
    main()
