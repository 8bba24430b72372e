"""The table of views into the machine."""

from collections.abc import Callable

from svmstudio.study.inside import duality, laboratory, player, probing, rival
from svmstudio.study.inside.insight import Insight
from svmstudio.study.live.analysis import Analysis
from svmstudio.study.live.request import Request

INSIGHTS: dict[str, Callable[[Analysis, Request], Insight]] = {
    "dual": duality.look,
    "probe": probing.look,
    "line": rival.look,
    "smo": player.look,
    "gram": laboratory.look,
}
