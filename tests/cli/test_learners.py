"""Every row of the table of learners, on the command line."""

import json

import numpy as np
import pytest
from click.testing import CliRunner

from svmstudio import load_model
from svmstudio.cli import main
from svmstudio.study.learners.table import LEARNERS

OTHERS = [learner for learner in LEARNERS.values() if not learner.is_svm]
X = np.random.default_rng(0).uniform(100, 200, 80).round(2)
TARGETS = {"classify": np.where(X > 150, "tall", "short"), "regress": 3 * X + 20}


def run(*words):
    return CliRunner().invoke(main, [str(word) for word in words])


def table(folder, task):
    path = folder / "heights.csv"
    path.write_text("height,answer\n" + "".join(f"{x},{y}\n" for x, y in zip(X, TARGETS[task], strict=True)))
    return path


@pytest.mark.parametrize("learner", OTHERS, ids=lambda learner: f"{learner.family}-{learner.task}")
def test_a_learner_is_trained_scored_tuned_and_drawn(learner, tmp_path, qapp):
    data, model, options = table(tmp_path, learner.task), tmp_path / "m.svm.json", ("--learner", learner.family)
    trained = json.loads(run("train", data, "-o", model, *options, "--json").stdout)
    assert (trained["learner"], trained["support_vectors"]) == (learner.family, 80 * learner.has_kernel)
    found = load_model(model).predict([[120], [180]]).tolist()
    assert found == (["short", "tall"] if learner.task == "classify" else pytest.approx([380, 560], abs=8))
    assert run("predict", model, data).stdout.count("\n") == 81
    scores = json.loads(run("evaluate", data, *options, "--json").stdout)
    assert scores.get("accuracy", scores.get("r2")) > 0.95
    tuned = run("tune", data, *options, "--folds", 2, "--json")
    if learner.build == "linear":
        assert (tuned.exit_code, "nothing to tune" in tuned.stderr) == (2, True)
    else:
        assert json.loads(tuned.stdout)["test_score"] > 0.9
    assert run("plot", data, *options, "-o", tmp_path / "f.svg").exit_code == 0
    assert learner.title in (tmp_path / "f.svg").read_text()


def test_a_learner_that_cannot_do_the_task_is_refused_naming_those_that_can(tmp_path):
    result = run("evaluate", table(tmp_path, "classify"), "--learner", "spline")
    assert result.exit_code == 2
    assert "svm, kernel-logistic, perceptron, network, tree" in result.stderr


def test_a_descent_that_diverges_ends_with_status_3_and_the_limit(tmp_path):
    result = run(
        "train",
        table(tmp_path, "regress"),
        "-o",
        tmp_path / "m.svm.json",
        "--learner",
        "gradient-descent",
        "--rate",
        2.5,
    )
    assert result.exit_code == 3
    assert "must be below 2." in result.stderr
