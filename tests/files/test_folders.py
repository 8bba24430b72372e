"""Folders of images and texts, tables of pixels, and columns of text."""

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from PIL import Image
from sklearn.datasets import load_digits

from svmstudio.errors import InputError
from svmstudio.files.datasets import Pasted, ReadOptions, read_dataset
from svmstudio.files.readers import limits
from svmstudio.study.dataset import ImageShape, image_of
from svmstudio.study.learning.images import with_image_shape
from tests.corpus import messages, write_stripes
from tests.tables import numeric

RAMP = (np.arange(6 * 10).reshape(6, 10) * 4).astype(np.uint8)


def folder_of(tmp_path, files):
    for name, content in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(content)
    return tmp_path


@pytest.mark.parametrize("suffix", ["png", "tif"])
def test_one_picture_is_the_same_row_however_it_is_stored(tmp_path, suffix):
    plain, turn = Image.fromarray(RAMP), Image.Exif()
    turn[0x0112] = 6
    ink = np.dstack([np.zeros((6, 10, 3), np.uint8), 255 - RAMP])
    (tmp_path / "a").mkdir()
    for k, image in enumerate(
        [plain, plain.convert("RGB"), plain.convert("P"), *map(Image.fromarray, (RAMP.astype(np.uint16) * 257, ink))]
    ):
        image.save(tmp_path / "a" / f"{k}.{suffix}")
    plain.rotate(90, expand=True).save(tmp_path / "a" / f"turned.{suffix}", exif=turn)
    data = read_dataset(tmp_path)
    assert image_of(data.features) == ImageShape(6, 10) and not data.notes
    assert_array_equal(data.X, np.tile(RAMP.ravel(), (6, 1)))


def test_sizes_and_colours_may_mix_and_stray_files_are_named(tmp_path):
    write_stripes(tmp_path, 11)
    Image.new("RGB", (300, 200), (200, 0, 0)).save(tmp_path / "down" / "red.JPG")
    folder_of(tmp_path, {"down/._0.png": b"x", "down/Thumbs.db": b"x", ".git/a.png": b"x", "down/notes.txt": b"x"})
    (tmp_path / "down" / "again").symlink_to(tmp_path)
    data = read_dataset(tmp_path)
    assert image_of(data.features) == ImageShape(16, 16, 3) and data.classes == ("across", "down")
    assert data.files[:11].tolist() == [f"across/{k}.png" for k in range(11)] and len(data) == 23
    assert_allclose(data.X[-1].reshape(-1, 3), np.tile([200, 0, 0], (256, 1)), atol=3)
    assert "16 × 16 pixels: 1." in data.notes[0] and data.notes[1].endswith("(1): down/notes.txt.")
    assert read_dataset(tmp_path, ReadOptions(image_size=8)).X.shape == (23, 192)


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"a/1.png": b"\x89PNG no"}, "a/1.png cannot be read as an image"),
        ({"a/1.pgm": b"P5 9000 9000 255 "}, "a/1.pgm has more than 64,000,000 pixels"),
        ({"a/1.pgm": b"P5 11000 11000 255 "}, "a/1.pgm has more than 64,000,000 pixels"),
        ({"1.txt": b"alone", "a/table.csv": b"1,2"}, "no folders of images or texts"),
        ({"train/a/1.txt": b"one", "test/a/1.txt": b"two"}, "not classes"),
    ],
)
def test_a_folder_that_cannot_be_used_is_refused_with_the_cause(tmp_path, files, message):
    with pytest.raises(InputError, match=message):
        read_dataset(folder_of(tmp_path, files))


@pytest.mark.parametrize(("limit", "message"), [("MAX_FILES", "5 files"), ("MAX_CELLS", "smaller size")])
def test_limits_are_kept(tmp_path, monkeypatch, limit, message):
    monkeypatch.setattr(limits, limit, 5)
    with pytest.raises(InputError, match=message):
        read_dataset(write_stripes(tmp_path, 3))


def test_texts_and_pages_give_the_words_that_a_reader_sees(tmp_path):
    page = b"<style>p{}</style><![if x]><p>Cr&egrave;<b>me</b></p><p>chaude<script>var a</script><!-- no -->"
    files = {"NA/1.html": page, "NA/10": "été".encode("cp1252"), "EU/a/b.txt": "thé".encode("utf-16"), "EU/c": b"\0\1"}
    data = read_dataset(folder_of(tmp_path, files))
    assert data.X[:, 0].tolist() == ["thé", "Crème chaude", "été"]
    assert [data.classes[k] for k in data.y] == ["EU", "NA", "NA"] and "EU/c" in data.notes[0]


def test_only_tables_of_pictures_are_taken_for_pictures():
    rng, digits = np.random.default_rng(0), load_digits().images[:300]
    tinted = digits[..., None] * rng.uniform(0, 15, (300, 1, 1, 3))

    def shape(X):
        return image_of(with_image_shape(numeric(X.reshape(len(X), -1))).features)

    assert shape(digits) == ImageShape(8, 8, 1, 16)
    assert shape(tinted) == ImageShape(8, 8, 3)
    assert shape(np.moveaxis(tinted, 3, 1)) == ImageShape(8, 8, 3, planar=True)
    assert shape(rng.uniform(size=(300, 64))) is None
    assert shape(rng.uniform(size=(300, 64)) + rng.uniform(0, 9, (300, 1))) is None
    assert shape(2 + np.sin(np.linspace(0, 6, 100) + rng.uniform(0, 6, (300, 1)))) is None


def test_words_are_used_unasked_only_where_there_is_nothing_else():
    texts, labels = messages(30)
    rows = [f"{k};{text};{k % 7}.5;{label}" for k, (text, label) in enumerate(zip(texts, labels, strict=True))]
    table = Pasted("\n".join(["id;avis;prix;sujet", *rows]))

    def kinds(**options):
        return {each.name: each.kind for each in read_dataset(table, ReadOptions(**options)).features}

    assert kinds() == {"prix": "number"} and "--text" in read_dataset(table).notes[-1]
    assert kinds(ignore=("prix",)) == {"avis": "text"}
    assert kinds(roles={"avis": "text"}) == {"avis": "text", "prix": "number"}
    with pytest.raises(InputError, match="both the target and text"):
        kinds(roles={"avis": "text"}, target="avis")


def test_a_message_that_starts_with_a_hashtag_is_no_comment():
    texts = ["what a fine day", "#rain all day long", "so glad to be here", "% of this is bad", "not my day at all"]
    table = "text,label\n" + "".join(f"{text},{k % 2}\n" for k, text in enumerate(texts))
    assert read_dataset(Pasted(table)).X[:, 0].tolist() == texts


def test_sentences_of_one_length_are_not_split_at_their_blanks():
    texts, labels = messages(24)
    data = read_dataset(Pasted("".join(f'{label},"{text}"\n' for label, text in zip(labels, texts, strict=True))))
    assert data.X[:, 0].tolist() == texts
