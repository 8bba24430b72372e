"""What the commands that fit print: lines for people or one JSON object, and progress."""

import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

import click

from svmstudio.study.learners.table import learner_of, parameters_of

if TYPE_CHECKING:
    from svmstudio.study.dataset import Dataset
    from svmstudio.study.learning.method import Method
    from svmstudio.study.learning.predictor import Predictor

NOT_CONVERGED = 3
json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")

METRICS = {
    "accuracy": "accuracy",
    "balanced_accuracy": "balanced accuracy",
    "r2": "R2",
    "rmse": "RMSE",
    "outlier_share": "outliers",
}
_TASKS = {"classify": "to classify", "regress": "to regress", "detect": "to detect anomalies"}


class Summary:
    """Gathers both forms, so that a command which fails midway prints only its one message."""

    def __init__(self, data: Dataset) -> None:
        self.notes = list(data.notes)
        self.troubles: list[str] = []
        self.lines: list[str] = []
        self.fields: dict[str, Any] = {
            "rows": len(data),
            "features": [feature.name for feature in data.features],
            "target": data.target,
            "task": data.task,
            "ignored": dict(data.ignored),
        }
        width = len(data.features)
        self.say("Data", f"{data.name}: {len(data):,} rows, {width:,} feature" + "s" * (width != 1))
        target = f' "{data.target}"' if data.target else ""
        self.say("Task", _TASKS[data.task] + target + f", {len(data.classes)} classes" * bool(data.classes))

    def say(self, heading: str, text: str, **fields: Any) -> None:
        self.lines.append(f"{heading:<17}{text}")
        self.fields |= fields

    def add_notes(self, data: Dataset) -> None:
        self.notes += [f"{data.name}: {note}" for note in data.notes]

    def describe(self, method: Method, predictor: Predictor | None = None) -> None:
        settings, plan = predictor.settings if predictor else method.settings, method.plan
        learner, values = learner_of(settings), parameters_of(settings)
        kernel = settings.kernel.name if learner.has_kernel else None
        if method.auto_gamma and not predictor:
            values.pop("gamma", None)  # Each fold has its own.
        parts = [learner.title, f"{kernel} kernel" if kernel else "", parameters(values), f"scale {plan.scale}"]
        parts += [f"PCA to {plan.pca}"] * bool(plan.pca) + ["balanced classes"] * method.balanced
        self.say("Model", ", ".join(filter(None, parts)), learner=learner.family, kernel=kernel, parameters=values)

    def note_trouble(self, trouble: str | None) -> None:
        if trouble and trouble not in self.troubles:
            self.troubles.append(trouble)

    def note_fit(self, predictor: Predictor) -> None:
        self.note_trouble(predictor.trouble)
        if predictor.warning and predictor.warning not in self.notes:
            self.notes.append(predictor.warning)

    def finish(self, as_json: bool) -> None:
        if as_json:
            fields = self.fields | {"converged": not self.troubles, "notes": self.notes + self.troubles}
            echo(json.dumps(fields, indent=2))
        else:
            echo("\n".join(self.lines + [""] * bool(self.notes) + self.notes))
        if self.troubles:
            click.echo(f"svmstudio: not converged. {' '.join(self.troubles)}", err=True)
            sys.exit(NOT_CONVERGED)


def echo(text: str) -> None:
    encoding = sys.stdout.encoding or "ascii"
    click.echo(text.encode(encoding, "backslashreplace").decode(encoding))


def parameters(values: dict[str, float]) -> str:
    return ", ".join(f"{name} = {value:g}" for name, value in values.items())


def figure(metric: str, value: float) -> str:
    return f"{value:.6g}" if metric == "rmse" else f"{value:.4f}" if metric == "r2" else f"{value:.2%}"


def scores(values: dict[str, float], spreads: dict[str, float] | None = None) -> str:
    return ", ".join(
        f"{METRICS[name]} {figure(name, value)}" + (f" ± {figure(name, spreads[name])}" if spreads else "")
        for name, value in values.items()
    )


class Progress:
    """One line on standard error, rewritten in place, and only on a terminal."""

    def __init__(self) -> None:
        self._label, self._done, self._total, self._width = "", 0, 0, 0

    def start(self, label: str, total: int = 0) -> None:
        self._label, self._done, self._total = label, 0, total
        self._show()

    def step(self, *_: object) -> None:
        self._done += 1
        self._show()

    def _show(self) -> None:
        self.write(f"{self._label}: {self._done}/{self._total}" if self._total else f"{self._label}...")

    def write(self, text: str) -> None:
        if sys.stderr.isatty():
            click.echo(f"\r{text:<{self._width}}\r{text}", err=True, nl=False)
            self._width = len(text)


@contextmanager
def progress() -> Iterator[Progress]:
    line = Progress()
    try:
        yield line
    finally:
        line.write("")
