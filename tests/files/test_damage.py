"""However a project or a model file is damaged, it is refused with a cause, or else it is safe to use."""

import contextlib
import io
import json
import os
import zipfile
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from numpy.testing import assert_array_equal
from scipy import sparse

from svmstudio import InputError, load_model, save_model
from svmstudio.files.projects import load_project, save_project
from svmstudio.study.document import Document
from svmstudio.study.learning.preparation import Plan
from svmstudio.study.live.frames import Pipeline
from svmstudio.study.live.request import Request
from svmstudio.study.table_document import TableDocument
from svmstudio.study.view import View, framing
from tests.tables import blobs, customers, method, numeric, wave

FIXTURES = Path(__file__).parent / "fixtures"
EXAMPLES = int(os.environ.get("SVMSTUDIO_EXAMPLES", "150"))
seeded = settings(derandomize=True, max_examples=EXAMPLES, deadline=None, database=None)
pytestmark = pytest.mark.filterwarnings("ignore::RuntimeWarning", "ignore:.*had not converged")

NUMBERS = [0, 1, -1, 2, 3, 99, 2**31, 2**63 - 1, 2**70, 0.5, -0.5, 5e-324, 1e-300, 1e40, 1e308, -1e308]
WORDS = ["", "{x}", "linear", "poly", "chi2", "lift_xy", "log(dot)", "one_class", "nu_svc", "nu_svr", "ovr", "category"]
OTHERS = [None, True, False, [], {}, [0, 0], [0, 99], [-1, 1], [[]]]


def sparse_table():
    data = blobs(18)
    return numeric(sparse.csr_array(np.where(np.median(data.X, axis=0) < data.X, data.X, 0)), data.y)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("damage")


@pytest.fixture(scope="module")
def projects(folder):
    three, line = blobs(18, 3), wave(18)
    documents = {
        "plane": Document.of(three.X[:, :2] / (1, 1000), three.y, classes=("a", "b", "c")),
        "table": TableDocument.on(customers(18)[0], Plan("log", 2)).derive(),
        "sparse": TableDocument.on(sparse_table(), Plan()).derive(),
        "regression": TableDocument.on(line, Plan()).derive(),
    }
    contents = {"version 1": (FIXTURES / "xor-version-1.svmstudio").read_bytes()}
    for name, document in documents.items():
        save_project(folder / "sound.svmstudio", document, View(bounds=(-3.0, 3.0, -2.0, 60.0)))
        contents[name] = (folder / "sound.svmstudio").read_bytes()
    return contents


@pytest.fixture(scope="module")
def models(folder):
    """Each both as it is saved, and as version 1, which has no checksum to stop damage at the door."""
    fitted = {
        "table": method(scale="log", pca=2).fit(customers(18)[0]),
        "classes": method(kernel="linear").fit(blobs(12, 3)),
        "sparse": method().fit(sparse_table()),
        "regression": method("epsilon_svr").fit(wave(8)),
    }
    contents = {"fixture": (FIXTURES / "version-1.svm.json").read_bytes()}
    old_fields = json.loads(contents["fixture"]).keys()
    for name, model in fitted.items():
        save_model(model, folder / "sound.svm.json")
        contents[name] = (folder / "sound.svm.json").read_bytes()
        record = json.loads(contents[name]) | {"version": 1}
        contents[f"{name}, version 1"] = json.dumps({field: record[field] for field in old_fields}).encode()
    return contents


def pick(data, contents):
    return contents[data.draw(st.sampled_from(sorted(contents)), label="file")]


def with_bytes_altered(data, content):
    start = data.draw(st.integers(0, len(content) - 1), label="start")
    end = start + data.draw(st.sampled_from([0, 1, 1, 8, 500]), label="length")
    return content[:start] + data.draw(st.binary(max_size=8) | st.sampled_from([b"9", b"-", b"e9"])) + content[end:]


def places(node, path=()):
    inside = node.items() if isinstance(node, dict) else enumerate(node[:3]) if isinstance(node, list) else ()
    for key, value in inside:
        yield (*path, key)
        yield from places(value, (*path, key))


def with_field_altered(data, content):
    record = parent = json.loads(content)
    *path, key = data.draw(st.sampled_from(list(places(record))), label="field")
    for step in path:
        parent = parent[step]
    old = parent[key]
    alike = WORDS if isinstance(old, str) else [old[1:], old * 2, old[::-1]] if isinstance(old, list) else NUMBERS
    parent[key] = data.draw(st.sampled_from(alike) | st.sampled_from([*OTHERS, *alike, ...]), label="value")
    if parent[key] is ...:
        del parent[key]
    return json.dumps(record).encode()


def with_array_altered(data, content):
    array = np.load(io.BytesIO(content))
    if data.draw(st.booleans(), label="reshape"):
        array = data.draw(st.sampled_from([array[:0], array[1:], array[::-1], array[None], array.T, array.flat[0]]))
    else:
        values = {"f": [np.nan, np.inf, *map(float, NUMBERS)], "i": [-1, 0, 1, 2, 99, 2**32, 2**62], "b": [0, 1]}
        where = data.draw(st.integers(0, array.size - 1) | st.just(slice(None)), label="where")
        array.flat[where] = data.draw(st.sampled_from(values[array.dtype.kind]), label="value")
    np.save(buffer := io.BytesIO(), array)
    return buffer.getvalue()


def with_member_altered(data, content, suffix, alter):
    """Zip it anew, so that the archive's own checksums agree with the damage."""
    with zipfile.ZipFile(io.BytesIO(content)) as source, zipfile.ZipFile(buffer := io.BytesIO(), "w") as target:
        chosen = data.draw(
            st.sampled_from([name for name in source.namelist() if name.endswith(suffix)]), label="member"
        )
        for name in source.namelist():
            target.writestr(name, alter(data, source.read(name)) if name == chosen else source.read(name))
    return buffer.getvalue()


def opened(load, path, content):
    path.write_bytes(content)
    try:
        return load(path)
    except InputError as error:
        assert path.name in str(error) and len(str(error)) < 600
        return None


def use_project(project):
    """Do what the window does, for as long as a user might wait before changing something."""
    document, view = project
    view = replace(view, scored="training")
    request = Request.of(document, view, framing(document, view.bounds, 64, 64))
    slices = iter(range(5))
    for frame in Pipeline().answer(request, lambda: next(slices, None) is None):
        assert frame.analysis or frame.remark


def use_model(model):
    if model.width > 10**6:  # A sparse model may be that wide.
        rows = sparse.csr_array((3, model.width))
    elif model.features:
        rows = np.array([[feature.levels[0] if feature.levels else 1.0 for feature in model.features]] * 3, object)
    else:
        rows = np.ones((3, model.width))
    with contextlib.suppress(InputError):
        assert len(model.predict(rows)) == 3
        assert np.isfinite(model.decision_function(rows)).all()


@seeded
@given(data=st.data())
def test_a_file_cut_short_is_refused(folder, projects, models, data):
    for load, name, contents in ((load_project, "cut.svmstudio", projects), (load_model, "cut.svm.json", models)):
        content = pick(data, contents).rstrip()
        assert opened(load, folder / name, content[: data.draw(st.integers(0, len(content) - 1))]) is None


@seeded
@given(data=st.data())
def test_a_project_with_altered_bytes_is_refused_or_unchanged(folder, projects, data):
    content, path = pick(data, projects), folder / "a.svmstudio"
    sound, view = opened(load_project, path, content)
    if project := opened(load_project, path, with_bytes_altered(data, content)):
        assert (project[0].settings, project[1]) == (sound.settings, view)
        for name in ("points", "labels", "weights", "held_out"):
            assert_array_equal(getattr(project[0], name), getattr(sound, name))


@pytest.mark.parametrize(
    ("suffix", "alter"), [(".json", with_field_altered), (".npy", with_array_altered), ("", with_bytes_altered)]
)
@seeded
@given(data=st.data())
def test_an_altered_project_is_refused_or_can_be_fitted(folder, projects, suffix, alter, data):
    content = with_member_altered(data, pick(data, projects), suffix, alter)
    if project := opened(load_project, folder / "a.svmstudio", content):
        use_project(project)


@pytest.mark.parametrize("alter", [with_field_altered, with_bytes_altered])
@seeded
@given(data=st.data())
def test_an_altered_model_is_refused_or_can_predict(folder, models, alter, data):
    if model := opened(load_model, folder / "a.svm.json", alter(data, pick(data, models))):
        use_model(model)


def test_the_undamaged_files_all_open(folder, projects, models):
    for content in projects.values():
        use_project(opened(load_project, folder / "a.svmstudio", content))
    for content in models.values():
        use_model(opened(load_model, folder / "a.svm.json", content))


@pytest.mark.skipif(os.name != "posix", reason="needs files with holes")
@pytest.mark.parametrize(("load", "name"), [(load_model, "huge.svm.json"), (load_project, "huge.svmstudio")])
def test_an_oversized_file_is_refused_unread(tmp_path, load, name):
    with (tmp_path / name).open("wb") as file:
        file.truncate(10**11)
    with pytest.raises(InputError, match=r"limit|damaged"):
        load(tmp_path / name)
    (tmp_path / name).unlink()


@seeded
@given(data=st.data(), rows=st.integers(10**3, 10**18))
def test_an_array_that_claims_to_be_huge_is_refused(folder, projects, data, rows):
    def inflated(_, content):
        array = np.load(io.BytesIO(content))
        header = {"descr": array.dtype.str, "fortran_order": False, "shape": (rows, *array.shape[1:])}
        np.lib.format.write_array_header_1_0(buffer := io.BytesIO(), header)
        return buffer.getvalue() + array.tobytes()

    content = with_member_altered(data, pick(data, projects), ".npy", inflated)
    assert opened(load_project, folder / "a.svmstudio", content) is None
