"""The table of views into the machine."""

from collections.abc import Callable

from svmstudio.language import noted
from svmstudio.study.inside import descent, duality, laboratory, parts, player, probing, rival, views_of
from svmstudio.study.inside.insight import Absent, Insight
from svmstudio.study.live.analysis import Analysis
from svmstudio.study.live.request import Request

INSIGHTS: dict[str, Callable[[Analysis, Request], Insight]] = {
    "dual": duality.look,
    "probe": probing.look,
    "line": rival.look,
    "smo": player.look,
    "gram": laboratory.look,
    "cost": descent.look,
    "parts": parts.look,
}


def look_inside(name: str, analysis: Analysis, request: Request) -> Insight:
    if name not in views_of(analysis.learner):
        return Absent(noted("This learner has nothing to show here."))
    return INSIGHTS[name](analysis, request)
