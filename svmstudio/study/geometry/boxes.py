"""A tree's regions, exactly. They are made of boxes, some too thin for any lattice to find."""

import numpy as np

from svmstudio.engine.arrays import Floats
from svmstudio.study.geometry.marching import BREAK, crossed_edges
from svmstudio.study.learners.machines import Tree
from svmstudio.study.live.analysis import Analysis
from svmstudio.study.view import Viewport

_MARGIN = 4.0  # Outlines close this many pixels out of sight.
_MOST_CUTS = 300  # Along an axis; more are rounded to whole pixels.


def tree_outlines(analysis: Analysis, tree: Tree, viewport: Viewport) -> dict[int, Floats]:
    """Return each class's outline in pixels, for a tree of the plane's own axes."""
    scaling, edges = analysis.drawn.scaling, []
    for axis, length in enumerate((viewport.width, viewport.height)):
        places = tree.thresholds[tree.features == axis] * scaling.scale[axis] + scaling.offset[axis]
        cuts = (places - viewport.corner[axis]) / viewport.pixel[axis]
        cuts = cuts[(cuts > 0) & (cuts < length)]
        edges.append(np.union1d(cuts if len(cuts) <= _MOST_CUTS else np.rint(cuts), [-_MARGIN, length + _MARGIN]))
    # A cell is asked at its middle, as far as that is in view.
    middles = [np.convolve(np.clip(cuts, 0, cuts[-1] - _MARGIN), [0.5, 0.5], "valid") for cuts in edges]
    cells = np.stack(np.meshgrid(*middles), axis=-1)
    labels = analysis.predict_at(viewport.to_data(cells.reshape(-1, 2))).reshape(cells.shape[:2])
    # With a node at each corner of each cell, the two ends of a crossed edge coincide, on the border itself.
    nodes, (x, y) = np.pad(labels.repeat(2, 0).repeat(2, 1), 1, constant_values=-1), (e.repeat(2) for e in edges)
    outlines = {}
    for label in np.unique(labels).tolist():
        crossed = crossed_edges(nodes == label)
        outlines[label] = np.where(
            crossed[:, :1] == BREAK, np.nan, np.column_stack([x[crossed[:, 0]], y[crossed[:, 1]]])
        )
    return outlines
