"""Inputs that no other benchmark or test uses, at a small size and at ten times the usual one."""

from typing import NamedTuple

import numpy as np


class Size(NamedTuple):
    points: int
    rows: int
    texts: int
    images: int


SIZES = {"small": Size(200, 500, 300, 60), "large": Size(20_000, 50_000, 30_000, 3000)}


class Timing(NamedTuple):
    interface: str
    size: str
    feature: str
    seconds: float
    held: float = 0.0  # The longest time for which the window did not answer.
    shown: bool = True  # Whether it said that it was working, if that took over half a second.


def points(count):
    """Two interleaved waves, which overlap a little."""
    rng = np.random.default_rng(7)
    y, across = np.arange(count) % 2, rng.uniform(1, 7, count)
    return np.column_stack([across, 3 + np.sin(1.7 * across) + 1.1 * y + 0.3 * rng.normal(size=count)]), y


def table(count):
    import pandas as pd  # Not at the top: the window is timed with nothing imported for it.

    rng = np.random.default_rng(8)
    X = rng.normal(size=(count, 16)) * rng.uniform(0.5, 50, 16) + rng.uniform(0, 100, 16)
    frame = pd.DataFrame(X.round(3), columns=[f"measure {k + 1}" for k in range(16)])
    frame["region"] = rng.choice(["north", "south", "east", "west"], count)
    z = (X - X.mean(axis=0)) / X.std(axis=0)
    signal = z[:, 0] + z[:, 1] * z[:, 2] / 2 + (frame["region"] == "north") + 0.1 * rng.normal(size=count)
    frame.iloc[::50, 5] = np.nan
    return frame.assign(grade=np.array(["low", "middle", "high"])[np.digitize(signal, (-0.4, 0.9))])


def write_files(folder, size):
    """Return the path of a table, of texts and of a folder of images."""
    from PIL import Image

    rng = np.random.default_rng(9)
    table(size.rows).to_csv(folder / "table.csv", index=False)
    words = np.array(["".join(rng.choice(list("abcdefghilmnoprstu"), 6)) for _ in range(8000)])
    lines = [
        f"{('work', 'play')[k % 2]}\t{' '.join(words[(rng.zipf(1.3, 14) + 40 * (k % 2)) % len(words)])}\n"
        for k in range(size.texts)
    ]
    (folder / "texts.txt").write_text("".join(lines))
    rows, columns = np.indices((24, 24))
    for k in range(size.images):
        (kind := folder / "images" / "abc"[k % 3]).mkdir(parents=True, exist_ok=True)
        stripes = np.sin((rows, columns, rows + columns)[k % 3] / 2 + rng.uniform(0, 3))
        Image.fromarray((127 + 80 * stripes + rng.uniform(-45, 45, (24, 24))).astype(np.uint8)).save(kind / f"{k}.png")
    return folder / "table.csv", folder / "texts.txt", folder / "images"
