"""From texts to a sparse bag of words, weighted by TF-IDF."""

import re
import sys
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, repeat

import numpy as np

from svmstudio.engine.arrays import Floats, Matrix

WORD = re.compile(r"\w+|[$£€]")
MOST_WORDS = 50_000


def words_of(text: str) -> list[str]:
    """Return the runs of letters and digits, and the currency signs, without case or accents."""
    text = unicodedata.normalize("NFKD", text).casefold()
    if not text.isascii():
        accents = dict.fromkeys(ord(letter) for letter in set(text) if unicodedata.combining(letter))
        text = text.translate(accents).replace("œ", "oe").replace("æ", "ae")
    return WORD.findall(text)


class Passage(str):
    """A text that remembers its words, so that no fold has to find them again."""

    @cached_property
    def counts(self) -> dict[str, int]:
        return Counter(map(sys.intern, words_of(self)))

    def without(self, word: str) -> Passage:
        """Return a text that counts as this one would without that word."""
        rest = Passage(self)
        rest.counts = {other: count for other, count in self.counts.items() if other != word}
        return rest


def passages(cells: Iterable[object]) -> list[Passage]:
    """Take whatever is not a text, such as None or NaN, as an empty one, and a number as its digits."""
    return [cell if isinstance(cell, Passage) else Passage(_as_text(cell)) for cell in cells]


def _as_text(cell: object) -> str:
    if isinstance(cell, bytes):
        return cell.decode(errors="replace")
    return cell if isinstance(cell, str) else "" if str(cell) in ("None", "nan", "<NA>") else str(cell)


@dataclass(frozen=True, eq=False)
class Vocabulary:
    """A word that a text holds n times weighs (1 + ln n) × idf, and each row then has length 1."""

    feature: int  # The raw column that holds the texts.
    words: tuple[str, ...]
    idf: Floats

    @classmethod
    def fit(cls, feature: int, texts: Sequence[Passage]) -> Vocabulary:
        holders = Counter(chain.from_iterable(text.counts for text in texts))
        words = sorted(holders)
        if len(words) > MOST_WORDS:
            words = sorted(sorted(words, key=holders.__getitem__, reverse=True)[:MOST_WORDS])
        frequency = np.array([holders[word] for word in words], np.float64)
        return cls(feature, tuple(words), 1 + np.log((1 + len(texts)) / (1 + frequency)))

    @cached_property
    def places(self) -> dict[str, int]:
        return {word: k for k, word in enumerate(self.words)}

    def apply(self, texts: Sequence[Passage]) -> Matrix:
        """Return texts × words. A word that training never saw counts for nothing."""
        from scipy.sparse import csr_array

        bags = [text.counts for text in texts]
        columns = np.fromiter(map(self.places.get, chain.from_iterable(bags), repeat(-1)), np.int32)
        counts = np.fromiter(chain.from_iterable(bag.values() for bag in bags), np.float64)
        rows = np.repeat(np.arange(len(bags), dtype=np.int32), [len(bag) for bag in bags])
        known = columns >= 0
        rows, columns = rows[known], columns[known]
        values = (1 + np.log(counts[known])) * self.idf[columns]
        values /= np.sqrt(np.bincount(rows, values**2))[rows]
        return csr_array((values, (rows, columns)), shape=(len(bags), len(self.words)))
