"""Small collections of texts and images, made from a seed."""

import numpy as np
from PIL import Image

TOPICS = {
    "cuisine": "crème brûlée œuf pâte four sucre",
    "météo": "pluie été orage nuage gelée vent",
    "sport": "équipe but match arrière ballon stade",
}
_COMMON = "le la un très demain avec, pour et 12 €"


def messages(count=90, classes=2, seed=0):
    rng = np.random.default_rng(seed)
    labels = [list(TOPICS)[k % classes] for k in range(count)]
    words = ([*rng.choice(TOPICS[label].split(), 3), *rng.choice(_COMMON.split(), 4)] for label in labels)
    return [" ".join(rng.permutation(each)).capitalize() + f" n{k}" for k, each in enumerate(words)], labels


def write_messages(path, count=90, classes=2):
    texts, labels = messages(count, classes)
    path.write_text("".join(f"{label}\t{text}\n" for label, text in zip(labels, texts, strict=True)), "utf-8")
    return path


def stripe(label, size=(16, 16), seed=0):
    """A bright bar on a noisy ground: "across" or "down"."""
    rng = np.random.default_rng(seed)
    pixels = rng.integers(0, 40, (16, 16), np.uint8)
    at = rng.integers(5, 8)
    pixels[at : at + 4] = 230
    return Image.fromarray(pixels if label == "across" else pixels.T).resize(size)


def write_stripes(folder, count=30, size=(16, 16)):
    for label in ("across", "down"):
        (folder / label).mkdir(parents=True)
        for k in range(count):
            stripe(label, size, k).save(folder / label / f"{k}.png")
    return folder
