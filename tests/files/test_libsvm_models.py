import shutil
import subprocess

import numpy as np
import pytest
from click.testing import CliRunner
from hypothesis import given, settings
from hypothesis import strategies as st
from numpy.testing import assert_allclose, assert_array_equal
from scipy import sparse
from sklearn.datasets import dump_svmlight_file

from svmstudio import InputError, export_model, load_model
from svmstudio.cli import main
from svmstudio.files.libsvm import models as libsvm_models
from svmstudio.files.models.opening import is_model
from tests.reference import public_data
from tests.tables import blobs, method

needs_libsvm = pytest.mark.skipif(not shutil.which("svm-train"), reason="LIBSVM's tools are not installed")
SMALL = b"""svm_type c_svc
kernel_type polynomial
degree 2
gamma 0.5
coef0 1
nr_class 3
total_sv 4
rho 0.1 -0.2 0.3
label 7 2 5
nr_sv 2 1 1
SV
1 0.5 1:1 3:2
0 0.5 2:-1
-1 0.25 1:-2 2:1
-1 -0.25 3:0.5
"""


def predicted(*paths):
    result = CliRunner().invoke(main, ["predict", *map(str, paths)])
    assert result.exit_code == 0, result.output
    return np.array(result.stdout.split()[1:], float)


def tool(folder, *words):
    return subprocess.run(list(map(str, words)), cwd=folder, check=True, capture_output=True).stdout


def test_the_foreign_model_gives_its_recorded_predictions():
    model = public_data("svmguide1.libsvm317-java.model")
    assert is_model(model) and not is_model(public_data("svmguide1.t"))
    assert_array_equal(
        predicted(model, public_data("svmguide1.t")), np.loadtxt(public_data("svmguide1.libsvm317-java.predict"))
    )


@needs_libsvm
@pytest.mark.parametrize("kernel", range(4))
@pytest.mark.parametrize("kind", range(5))
def test_every_kind_predicts_as_svm_predict_on_narrower_and_wider_files(kind, kernel, tmp_path):
    rng = np.random.default_rng(kind)
    X = rng.normal(size=(80, 4)) * (rng.random((80, 4)) < 0.8)
    y = np.tile([7, -2, 11, 3], 20) if kind < 2 else X[:, 0] + rng.normal(size=80)
    dump_svmlight_file(X, y, str(tmp_path / "train"), zero_based=False)
    tool(tmp_path, "svm-train", "-s", kind, "-t", kernel, "-r", 0.5, "-b", int(kind == 0), "train", "m")
    for width in (3, 6):
        rows = rng.normal(size=(150, width))
        dump_svmlight_file(rows, np.zeros(150), str(tmp_path / "test"), zero_based=False)
        tool(tmp_path, "svm-predict", "test", "m", "out")
        expected = np.loadtxt(tmp_path / "out")
        assert_allclose(predicted(tmp_path / "m", tmp_path / "test"), expected, atol=1e-10)
        assert_allclose(load_model(tmp_path / "m").predict(sparse.csr_matrix(rows)), expected, atol=1e-10)


@needs_libsvm
def test_a_range_file_beside_the_model_is_applied(tmp_path):
    X = np.random.default_rng(0).normal(size=(60, 3)) * (50, 0, 2) + 7
    dump_svmlight_file(X, X[:, 0] / 50, str(tmp_path / "raw"), zero_based=False)
    (tmp_path / "scaled").write_bytes(tool(tmp_path, "svm-scale", "-l", 0, "-s", "m.range", "raw"))
    tool(tmp_path, "svm-train", "-s", 3, "scaled", "m")
    tool(tmp_path, "svm-predict", "scaled", "m", "out")
    assert_allclose(predicted(tmp_path / "m", tmp_path / "raw"), np.loadtxt(tmp_path / "out"), atol=1e-4)


def test_a_value_of_exactly_zero_goes_to_the_label_listed_second(tmp_path):
    for labels in ("1 2", "2 1"):
        head = f"svm_type c_svc\nkernel_type linear\nnr_class 2\ntotal_sv 2\nrho 0\nlabel {labels}\nnr_sv 1 1\n"
        (tmp_path / "m").write_text(head + "SV\n1 1:1\n-1 1:-1\n")
        assert load_model(tmp_path / "m").predict([[1.0], [0.0]]).tolist() == list(map(int, labels.split()))


def test_a_file_cut_anywhere_is_refused(tmp_path):
    for end in range(len(SMALL)):
        (tmp_path / "m").write_bytes(SMALL[:end])
        with pytest.raises(InputError, match="damaged"):
            load_model(tmp_path / "m")


WORDS = [
    b"",
    b"-1",
    b"0",
    b"nan",
    b"1e999",
    b"9" * 30,
    b"0,5",
    b"\xff",
    b"\n",
    b"SV",
    b"0:1",
    b"1:1",
    b"99999999:1",
    b"#",
]


@settings(max_examples=250, deadline=None, derandomize=True, database=None)
@given(st.lists(st.tuples(st.integers(0, 10**4), st.sampled_from(WORDS)), min_size=1, max_size=2), st.integers(0, 2))
def test_an_altered_file_is_refused_or_works(tmp_path_factory, changes, which):
    folder = tmp_path_factory.getbasetemp() / "altered"
    folder.mkdir(exist_ok=True)
    files = {"m": SMALL, "m.range": b"x\n-1 1\n1 0 4\n2 -3 3\n3 1 2\n"}
    name = "m" if which else "m.range"
    words = files[name].replace(b"\n", b" \n ").split(b" ")
    for place, word in changes:
        words[place % len(words)] = word
    for each, content in (files | {name: b" ".join(words).rstrip(b" ")}).items():
        (folder / each).write_bytes(content)
    try:
        model = load_model(folder / "m")
    except InputError as error:
        assert str(error).startswith("m")
    else:
        assert set(model.predict(np.ones((2, model.width)))) <= set(model.classes)


def test_an_oversized_file_and_a_mixed_set_are_refused(tmp_path, monkeypatch):
    export_model(method().fit(blobs()), tmp_path / "m", "libsvm")
    (tmp_path / "m.range").unlink()
    with pytest.raises(InputError, match="changed, or is missing"):
        load_model(tmp_path / "m")
    monkeypatch.setattr(libsvm_models, "_MOST_BYTES", 100)
    with pytest.raises(InputError, match="more than the limit"):
        load_model(tmp_path / "m")
