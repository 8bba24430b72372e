"""Which three dimensions a model is shown in, or why it cannot be."""

from svmstudio.language import tr
from svmstudio.study.geometry.feature_space import build_projection, obstacle
from svmstudio.study.geometry.solid import Solid, build_solid
from svmstudio.study.live.analysis import Analysis
from svmstudio.study.view import View


def lift(analysis: Analysis, view: View, density: int = 1, moving: bool = False) -> Solid | str:
    if analysis.document.task == "regress":
        return tr("A regression has no lift: its curve already is f(x).")
    if analysis.learner.build == "tree":
        return tr("A tree has no lift: it cuts the plane itself into boxes.")
    if not (analysis.learner.is_svm or (analysis.machines and analysis.document.is_editable and not view.projected)):
        return tr("With this learner, only the height f(x) can be shown, for two classes of a plane.")
    if analysis.shown is None:
        return tr("Each machine has its own plane. Pick one under “Show” in the window.")
    if analysis.document.is_editable and not view.projected:
        return build_solid(analysis, view.layers, density, moving)
    if not analysis.fit.finished:
        return tr("Solving…")
    return obstacle(analysis) or build_projection(analysis)
