"""An orthogonal projection of feature space onto w, and onto two kernel principal components square to it."""

from dataclasses import dataclass

import numpy as np

from svmstudio.engine.arrays import Floats
from svmstudio.engine.matrices import kernel_matrix, one_core
from svmstudio.language import phrase, tr
from svmstudio.study.geometry.solid import Solid, plane_in_box
from svmstudio.study.live.analysis import Analysis
from svmstudio.study.live.mercer import gram_rows

_LANDMARKS = 120


@dataclass(frozen=True, eq=False)
class Shadow:
    places: Floats  # Points × 3; an axis with no variance left is 0.
    components: int
    share: float  # Of the variance in feature space.
    landmarks: int


def obstacle(analysis: Analysis) -> str | None:
    if analysis.norm is None:
        return tr("The kernel is not positive here, so it has no feature space.")
    return tr("w = 0: there is no hyperplane to measure from.") if analysis.is_constant or not analysis.norm else None


def project(analysis: Analysis) -> Shadow:
    """The components are found on a sample. They are orthonormal all the same, so every point is projected exactly."""
    document, height = analysis.document, analysis.f / (analysis.norm or 1.0)
    rows = gram_rows(document, _LANDMARKS)
    cross = kernel_matrix(document.settings.kernel, document.X, document.X[rows])
    own = cross[rows]
    centred = height[rows] - height[rows].mean()
    gram = own - own.mean(axis=0) - own.mean(axis=1)[:, None] + own.mean()
    with one_core():
        variances, vectors = np.linalg.eigh(gram - np.outer(centred, centred))
    count = int(np.sum(variances[-2:] > 1e-10 * np.trace(gram)))
    weights = vectors[:, ::-1][:, :count] / np.sqrt(variances[::-1][:count])
    weights -= weights.mean(axis=0)
    # Axis k is Σⱼ weight[j, k] Φ(landmark j), less its part along w.
    floor = np.einsum("ij,kj->ik", cross, weights.T.copy()) - np.outer(height, centred @ weights)
    floor -= floor[rows].mean(axis=0)
    # An eigenvector's sign is arbitrary: tie it to the plot, so that the picture does not flip during a drag.
    lean = analysis.drawn.inputs(analysis.drawn.points[rows])
    floor *= np.where((lean[:, 0] + 0.6 * lean[:, -1]) @ floor[rows] < 0, -1.0, 1.0)
    kept = centred @ centred + variances[len(variances) - count :].sum()
    places = np.column_stack([floor, np.zeros((len(height), 2 - count)), height])
    return Shadow(places, count, min(1.0, float(kept / (np.trace(gram) or 1.0))), len(rows))


def build_projection(analysis: Analysis) -> Solid:
    shadow, norm = project(analysis), analysis.norm or 1.0
    levels = (-1, 0, 1) if analysis.document.task == "classify" else (0,)
    heights = np.append(shadow.places[:, 2], np.array(levels) / norm)
    low, high = (
        np.append(shadow.places[:, :2].min(axis=0), heights.min()),
        np.append(shadow.places[:, :2].max(axis=0), heights.max()),
    )
    # The floor's two axes share a scale. The heights, often far smaller, have their own.
    half = np.array([*[0.55 * (high - low)[:2].max() or 1.0] * 2, 0.68 * (high - low)[2] or 1.0])
    middle = (low + high) / 2 - (0, 0, 0.2 * half[2])
    boxed = (shadow.places - middle) / half
    normal = np.array([0.0, 0.0, norm * half[2]])
    kept = phrase("It keeps {share:.0%} of the variance.")
    if shadow.landmarks < len(boxed):
        kept = phrase("It keeps {share:.0%} of the variance of a sample of {count}.")
    return Solid(
        None,
        [tr("Component {number}", number=k + 1) if k < shadow.components else "" for k in range(2)]
        + [tr("Signed distance")],
        middle - half,
        middle + half,
        normal,
        levels,
        {level: plane_in_box(normal, norm * middle[2] - level) for level in levels},
        {},
        {},
        [np.empty((0, 4, 6))] * (len(levels) + 1),
        np.column_stack([boxed[:, :2], boxed, analysis.f]),
        False,
        (tr("An orthogonal projection of feature space"), tr(kept, share=shadow.share, count=shadow.landmarks)),
    )
