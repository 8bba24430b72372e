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

from svmstudio import InputError
from svmstudio.files.projects import load_project, save_project
from svmstudio.study.document import Document
from svmstudio.study.samples import SAMPLES, open_sample
from svmstudio.study.view import Camera, View

FIXTURE = Path(__file__).parent / "fixtures" / "xor-version-1.svmstudio"


def rewritten(path, **members):
    with zipfile.ZipFile(FIXTURE) as source, zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as target:
        for name in source.namelist():
            target.writestr(name, members.get(name.split(".")[0], lambda content: content)(source.read(name)))
    return path


def test_version_1_opens():
    document, view = load_project(FIXTURE)
    assert document.points.tolist() == [[0, 0], [1, 1], [0, 1], [1, 0]]
    assert (document.table()[1].tolist(), document.settings.kernel.name) == (["A", "A", "B", "B"], "lift_xy")
    assert document.settings.C == 10_000 and view.lifted


@pytest.mark.parametrize("name", SAMPLES)
def test_every_sample_comes_back_exactly(tmp_path, name):
    document = replace(open_sample(name).reweigh(np.array([1]), 2.5), standardise=True, balanced=True).derive()
    view = View(frozenset({"slack"}), (0, 1), (-1.0, 2.0, 0.1, 0.3), True, Camera(10, 20, 1.5, 0.25))
    save_project(tmp_path / "a.svmstudio", document, view)
    loaded, loaded_view = load_project(tmp_path / "a.svmstudio")
    assert loaded_view == view
    for field in set(Document.__dataclass_fields__) - {"ids", "source"}:
        assert_array_equal(getattr(loaded, field), getattr(document, field))


@pytest.mark.parametrize("classes", [(0.2, 0.7), ("01", "1"), ("été", "<b>&"), (-1, 1), (False, True)])
def test_labels_come_back_as_typed(tmp_path, classes):
    save_project(tmp_path / "a.svmstudio", Document.of(classes=classes), View())
    assert repr(load_project(tmp_path / "a.svmstudio")[0].classes) == repr(classes)


def test_a_newer_project_is_called_newer(tmp_path):
    path = rewritten(tmp_path / "a.svmstudio", project=lambda _: '{"format": "svmstudio project", "version": 99}')
    with pytest.raises(InputError, match=r"newer svmstudio.*version 99"):
        load_project(path)


def saved(array, **options):
    np.save(buffer := io.BytesIO(), array, **options)
    return lambda _: buffer.getvalue()


@pytest.mark.parametrize(
    ("members", "cause"),
    [
        ({"labels": saved(np.array([0, 0, 1, 7]))}, "class that does not exist"),
        ({"labels": saved(np.array([0, 1]))}, "differ in length"),
        ({"points": saved(np.full((4, 2), np.nan))}, "finite"),
        ({"points": saved(np.array([print], object), allow_pickle=True)}, "wrong type"),
        ({"weights": lambda _: bytes(100)}, "damaged"),
        ({"project": lambda text: text.replace(b"lift_xy", b"__import__")}, "no kernel or name"),
        ({"project": lambda _: b"[" * 100_000}, "damaged"),
    ],
)
def test_an_altered_project_is_refused_with_the_cause(tmp_path, members, cause):
    with pytest.raises(InputError, match=cause):
        load_project(rewritten(tmp_path / "a.svmstudio", **members))


def test_a_small_archive_that_unpacks_past_the_limit_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr("svmstudio.files.projects.archive._MOST_UNPACKED", 10**6)
    with pytest.raises(InputError, match="limit"):
        load_project(rewritten(tmp_path / "a.svmstudio", weights=lambda _: bytes(10**7)))


@settings(derandomize=True, max_examples=150, deadline=None, database=None)
@given(st.data())
def test_a_damaged_byte_gives_a_message_or_the_same_points(tmp_path_factory, data):
    content = bytearray(FIXTURE.read_bytes())
    content[data.draw(st.integers(0, len(content) - 1))] ^= data.draw(st.integers(1, 255))
    path = tmp_path_factory.getbasetemp() / "flipped.svmstudio"
    path.write_bytes(content[: data.draw(st.sampled_from([None, None, len(content) // 2]))])
    try:
        points = load_project(path)[0].points
    except InputError as error:
        assert "flipped.svmstudio" in str(error)
    else:
        assert points.tolist() == [[0, 0], [1, 1], [0, 1], [1, 0]]


def test_a_full_disk_leaves_the_old_file_whole(tmp_path, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    path = tmp_path / "a.svmstudio"
    path.write_text(json.dumps("old"))
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(InputError, match="No space left"):
        save_project(path, open_sample("xor"), View())
    assert path.read_text() == '"old"' and list(tmp_path.iterdir()) == [path]
