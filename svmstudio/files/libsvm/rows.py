"""Writing rows in LIBSVM's format."""

from collections.abc import Iterable, Iterator, Sequence

from svmstudio.engine.arrays import Matrix
from svmstudio.study.dataset import Label
from svmstudio.study.progress import Report, unreported

_BLOCK = 1000


def label_numbers(classes: Sequence[Label]) -> list[int]:
    """Return the labels as LIBSVM's whole numbers: themselves if they are such, and else 1, 2, 3…"""
    try:
        numbers = [float(label) for label in classes]
    except ValueError:
        numbers = []
    if len(set(numbers)) == len(classes) and all(abs(number) < 2**31 and number % 1 == 0 for number in numbers):
        return [int(number) for number in numbers]
    return list(range(1, len(classes) + 1))


def lines_of(heads: Iterable[str], X: Matrix, first: int, report: Report = unreported) -> Iterator[str]:
    """Yield each row's head, then index:value for what is not 0, with every digit."""
    from scipy.sparse import csr_array

    heads = iter(heads)
    for start in range(0, X.shape[0], _BLOCK):
        report(start, X.shape[0])
        block = csr_array(X[start : start + _BLOCK]).sorted_indices()
        entries = zip((block.indices + first).tolist(), block.data.tolist(), strict=True)
        pairs, starts = [f"{index}:{value!r}" for index, value in entries], block.indptr.tolist()
        for row in range(block.shape[0]):
            # svm-scale reads on past a label that no blank follows.
            yield next(heads) + " " + " ".join(pairs[starts[row] : starts[row + 1]])
