"""A folder of texts or of images, with a folder inside it for each class."""

from collections import Counter
from dataclasses import replace
from pathlib import Path

import numpy as np

from svmstudio.errors import InputError
from svmstudio.files.readers import limits
from svmstudio.files.readers.listing import IMAGES, PAGES, Content, Entry, list_files
from svmstudio.files.readers.markup import visible_text
from svmstudio.files.readers.matching import Wanted
from svmstudio.files.readers.options import ReadOptions, Source
from svmstudio.files.readers.pictures import read_pictures
from svmstudio.files.readers.targets import as_labels, in_order
from svmstudio.files.readers.text import decode, read_bytes
from svmstudio.language import noted
from svmstudio.study.dataset import Dataset, Feature, image_of, is_one_text, table_of
from svmstudio.study.excerpts import first_few
from svmstudio.study.learning.images import pixel_features
from svmstudio.study.learning.words import Passage

TARGET = "class"


def is_folder(source: Source) -> bool:
    return isinstance(source, Path) and source.is_dir()


def is_document(source: Source) -> bool:
    """Whether it is one image, web page or mail, which a model can take as a folder of one."""
    return isinstance(source, Path) and source.suffix.lower() in (*IMAGES, *PAGES, ".eml") and source.is_file()


def read_folder(folder: Path, options: ReadOptions) -> Dataset:
    name, task = folder.resolve().name, options.task or "classify"
    if task == "regress" or options.roles or options.ignore or options.target not in (None, TARGET):
        raise InputError(
            "{file} is a folder, whose classes are the folders inside it. Choose no column, and no regression.",
            file=name,
        )
    found = list_files(folder)
    kinds = Counter(entry.content for entry in found if entry.label or task == "detect")
    if not kinds["images"] and not kinds["texts"]:
        raise InputError(
            "{file} is a folder with no folders of images or texts in it. Put the files of each class in a folder "
            "of their own, detect anomalies (--task detect), or choose a table inside it.",
            file=name,
        )
    content: Content = "images" if kinds["images"] >= kinds["texts"] else "texts"
    data = _read(name, found, content, None, task == "classify", options)
    if {"train", "test"} <= {str(label).lower() for label in data.classes}:
        raise InputError('{file} is split into "train" and "test", which are not classes. Choose one.', file=name)
    return data


def match_folder(folder: Path, wanted: Wanted, options: ReadOptions) -> Dataset:
    name, image = folder.resolve().name, image_of(wanted.features)
    if not (image or is_one_text(wanted.features)) or (wanted.need_target and wanted.task == "regress"):
        raise InputError(
            "{file} is not a table, and the model needs the columns {names}. Give a table that has them.",
            file=name,
            names=first_few([*wanted.names, *[wanted.target or ""] * wanted.need_target], 8),
        )
    data = _read(name, list_files(folder), "images" if image else "texts", wanted, wanted.need_target, options)
    return replace(data, task=wanted.task)


def _read(
    name: str, found: list[Entry], content: Content, wanted: Wanted | None, labelled: bool, options: ReadOptions
) -> Dataset:
    notes: list[str] = []
    entries = [entry for entry in found if entry.content == content and (entry.label or not labelled)]
    if content == "texts":
        texts = _read_texts(entries, name, options.encoding)
        entries = list(texts)
    if not entries:
        raise _nothing_to_read(name, content, labelled)
    if content == "texts":
        X, features = table_of([list(texts.values())]), wanted.features if wanted else (Feature("text", "text"),)
    else:
        X, shape = read_pictures(
            entries, name, image_of(wanted.features) if wanted else None, options.image_size, notes
        )
        features = wanted.features if wanted else pixel_features(shape)
    kept = set(entries)
    if strays := [entry.name for entry in found if entry not in kept]:
        notes.append(
            noted("Files that were skipped ({count:,}): {names}.", count=len(strays), names=first_few(strays, 5))
        )
    data = Dataset(X, features, "detect", name=name, notes=tuple(notes), files=np.array([e.name for e in entries], "O"))
    if not labelled:
        return data
    classes = in_order(list({entry.label or "" for entry in entries}))
    place = {label: k for k, label in enumerate(classes)}
    y = np.array([place[entry.label or ""] for entry in entries], np.int64)
    return replace(data, task="classify", y=y, classes=as_labels(classes), target=TARGET)


def _nothing_to_read(name: str, content: Content, labelled: bool) -> InputError:
    if labelled:
        return InputError("{file} has nothing to score or learn from. Put each class's files in a folder.", file=name)
    if content == "images":
        return InputError("{file} holds no image, and the model takes images. Give PNG or JPEG files.", file=name)
    return InputError("{file} holds no text, and the model takes texts. Give text or HTML files.", file=name)


def _read_texts(entries: list[Entry], folder: str, encoding: str | None) -> dict[Entry, Passage]:
    """Return the text of each file, but for those that turn out not to hold one."""
    texts, room = {}, limits.MAX_TEXT_BYTES
    too_much = InputError(
        "{file} holds more than {limit:,} MB of text. Use a sample of its files.", file=folder, limit=room // 10**6
    )
    if sum(entry.path.stat().st_size for entry in entries) > room:
        raise too_much
    for entry in entries:
        data = read_bytes(entry.path)
        if (room := room - len(data)) < 0:  # It was packed.
            raise too_much
        text = decode(data, encoding, entry.name)[0].lstrip("\ufeff")
        if "\0" not in text:
            is_page = entry.path.suffix.lower() in PAGES or text[:200].lstrip().lower().startswith(("<!doc", "<html"))
            texts[entry] = Passage(visible_text(text) if is_page else text)
    return texts
