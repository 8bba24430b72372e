"""Exporting a model: refuse what the format cannot hold, try the files in a scratch folder, then put them in place."""

import os
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from svmstudio.engine.arrays import Floats
from svmstudio.errors import InputError, cause_of
from svmstudio.files.exports.checking import Check, Replay, ReplayFailed, Rows, judge, own_rows, piece_of, support_rows
from svmstudio.files.exports.formats import FORMATS
from svmstudio.files.libsvm.companions import beside
from svmstudio.files.writing import write_together
from svmstudio.language import retold, tr
from svmstudio.study.learning.predictor import Predictor, as_predictor
from svmstudio.study.progress import Report, unreported


@dataclass(frozen=True)
class Exported:
    files: tuple[Path, ...]
    check: Check


def obstacles(predictor: Predictor) -> dict[str, str | None]:
    """Return, for each format, why it cannot hold the model, or None."""
    return {name: each.module.obstacle(predictor) for name, each in FORMATS.items()}


def require_converged(predictor: Predictor) -> None:
    if not predictor.converged:
        cause = retold(predictor.trouble or "")
        raise InputError("This model has not converged, so it was not exported. {cause}", cause=cause)


def export_model(
    model: Any,
    path: str | os.PathLike[str],
    format: str,
    rows: Any = None,
    *,
    weights: Floats | None = None,
    report: Report = unreported,
) -> Exported:
    """Write a fitted svmstudio estimator, or a model from `load_model`, in one of the `FORMATS`.

    The file is first checked on the raw `rows`, or else on the support vectors. `weights` are those
    that the rows had in training. Nothing is written unless the check passes.
    """
    predictor, path = as_predictor(model), Path(path)
    if format not in FORMATS:
        raise InputError('There is no format "{name}". Choose from: {names}.', name=format, names=", ".join(FORMATS))
    require_converged(predictor)
    module = FORMATS[format].module
    if reason := module.obstacle(predictor):
        raise _refusal(predictor, format, reason)
    earlier = module.companions(path) if hasattr(module, "companions") else []
    report(0, 0)
    replayed = support_rows(predictor) if rows is None else own_rows(predictor, rows, weights)
    contents = module.write(predictor, replayed)
    check = _check(predictor, format, contents, replayed, report)
    files = {beside(path, suffix): content for suffix, content in contents.items()}
    write_together(files, [each for each in earlier if each not in files], report)
    return Exported(tuple(files), check)


def _check(predictor: Predictor, format: str, contents: dict[str, bytes], rows: Rows, report: Report) -> Check:
    if not len(rows):
        return Check(notes=(tr("Not checked: there were no rows to try it on."),))
    try:
        with tempfile.TemporaryDirectory(prefix="svmstudio-") as folder:
            trial = Path(folder, "exported" + FORMATS[format].suffix)
            for suffix, content in contents.items():
                beside(trial, suffix).write_bytes(content)
            found = FORMATS[format].module.replay(trial, predictor, rows, report)
        return judge(predictor, rows, found, report) if isinstance(found, Replay) else found
    except ReplayFailed as error:
        step = piece_of(predictor, rows)
        for start in range(0, len(rows), step):  # A row that the model itself refuses is no fault of the format's.
            report(start, len(rows))
            predictor.values(rows.X[start : start + step])
        reason = tr("It was tried, and failed: {cause}.", cause=str(error).rstrip(".")[:300])
        raise _refusal(predictor, format, reason) from error
    except OSError as error:
        raise InputError(
            "The export could not be tried in the temporary folder: {cause}. Nothing was written.",
            cause=cause_of(error),
        ) from error


def _refusal(predictor: Predictor, format: str, reason: str) -> InputError:
    able = [name for name, obstacle in obstacles(predictor).items() if not obstacle and name != format]
    return InputError(
        "The format {format} cannot hold this model. {reason} Choose from: {others}.",
        format=format,
        reason=reason,
        others=", ".join(able),
    )
