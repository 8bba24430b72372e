"""The command line, each command in a new process, and the Python interface."""

import subprocess
import sys
import time

from benchmarks.everything.inputs import Timing, points, table

_FIRST_FRAME = "from svmstudio import show; import os; w = show(block=False); w.settled.connect(lambda: os._exit(0));"
_BARE = (
    "import os, numba, pyqtgraph as pg; pg.mkQApp(); w = pg.PlotWidget(); w.resize(1280, 800); w.show();"
    "pg.QtCore.QTimer.singleShot(0, lambda: (w.repaint(), os._exit(0)));"
)
_LOOP = "from PySide6.QtWidgets import QApplication; QApplication.exec()"


def seconds(action, *arguments, **options):
    start = time.perf_counter()
    action(*arguments, **options)
    return time.perf_counter() - start


def start_up(runs=7):
    """Return the median seconds to the first boundary, and to a bare script's empty window."""
    times = [
        [seconds(subprocess.run, [sys.executable, "-c", code + _LOOP], check=True) for code in (_FIRST_FRAME, _BARE)]
        for _ in range(runs)
    ]
    return [sorted(column)[runs // 2] for column in zip(*times, strict=True)]


def command_line(size, folder, files):
    data, texts, images = (path.name for path in files)
    lines = ["--help", "lessons", "plot lesson:kernels -o lesson.pdf"] * (size == "small")
    for source in (texts, images, data):
        lines += [f"inspect {source}", f"train {source} -o m.svm.json", f"predict m.svm.json {source}"]
        lines += [f"evaluate {source}", f"plot {source} -o figure.png"]
    lines += [f"export m.svm.json --format {name} -o m.{name}" for name in ("python", "onnx", "sklearn")]
    lines += [f"train {data} -o n.svm.json --learner {name}" for name in ("perceptron", "network", "tree")]
    lines += [f"tune {data} --choose --max-seconds 60"]
    for line in lines:
        command = [sys.executable, "-m", "svmstudio", *line.split()]
        yield Timing(
            "command", size, line, seconds(subprocess.run, command, cwd=folder, capture_output=True, check=True)
        )


def python(size, folder, count, rows):
    import svmstudio
    from svmstudio.engine.kernels import KERNELS

    X, y = points(count)
    svmstudio.SVC().fit(X[:50], y[:50]).predict(X[:50])
    estimators = {f"SVC {name}": (svmstudio.SVC(kernel=name), X, y) for name in KERNELS if name != "sigmoid"}
    estimators |= {"NuSVC": (svmstudio.NuSVC(), X, y), "OneClassSVM": (svmstudio.OneClassSVM(), X, None)}
    estimators |= {kind.__name__: (kind(), X[:, :1], X[:, 1]) for kind in (svmstudio.SVR, svmstudio.NuSVR)}
    for name, (estimator, inputs, targets) in estimators.items():
        yield Timing("Python", size, f"{name}: fit", seconds(estimator.fit, inputs, targets))
        yield Timing("Python", size, f"{name}: predict", seconds(estimator.predict, inputs))
    yield Timing("Python", size, "save_model", seconds(svmstudio.save_model, estimator, folder / "e.svm.json"))
    yield Timing("Python", size, "load_model", seconds(svmstudio.load_model, folder / "m.svm.json"))
    model = svmstudio.load_model(folder / "m.svm.json")
    yield Timing("Python", size, "predict a DataFrame", seconds(model.predict, table(rows)))
