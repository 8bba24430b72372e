"""What a model with neither a dual nor a cost surface is made of: its rules, weights, neurons or knots."""

from collections.abc import Iterator

import numpy as np

from svmstudio.engine.arrays import Mask
from svmstudio.language import counted, tr
from svmstudio.study.inside.insight import LINE, Insight, figures, paragraph
from svmstudio.study.learners.machines import LEAF, Network, Spline, Tree
from svmstudio.study.live.analysis import Analysis
from svmstudio.study.live.request import Request
from svmstudio.study.notation import number
from svmstudio.study.pictures import style
from svmstudio.study.pictures.charts import Chart
from svmstudio.study.pictures.shapes import Markers, Path, Shape, Text, segments
from svmstudio.study.table_document import TableDocument

_INDENT = 14


class Parts(Insight):
    """The learner in a sentence, over whatever a subclass draws."""

    def __init__(self, analysis: Analysis) -> None:
        self.analysis, document = analysis, analysis.document
        self._preparation = document.ready.preparation if isinstance(document, TableDocument) else None
        self._names = self._preparation.names if self._preparation else document.columns

    def chart(self, selected: Mask, width: float, height: float) -> Chart:
        words = paragraph(tr(self.analysis.learner.meaning), 10, width, style.MUTED)
        top = 10 + LINE * (len(words) + 0.5)
        return Chart(words + self._draw(top, width, max(3, int((height - top) / LINE))))

    def _draw(self, top: float, width: float, most: int) -> list[Shape]:
        return figures(self.figures(most), top, width, 0.6)

    def figures(self, most: int) -> list[tuple[str, str]]:
        model = self.analysis.fit.model
        if isinstance(model, Network):
            arrays = model.inner, model.inner_bias, model.outer, model.outer_bias
            return [
                (tr("Inputs"), tr("{count:,}", count=model.width)),
                (tr("Neurons"), tr("{count:,}", count=len(model.inner_bias))),
                (tr("Outputs"), tr("{count:,}", count=model.outputs)),
                (tr("Weights to learn"), tr("{count:,}", count=sum(each.size for each in arrays))),
            ]
        if isinstance(model, Spline):
            return [
                (tr("Knots"), tr("{count:,}", count=len(model.knots))),
                (tr("Cubic pieces between them"), tr("{count:,}", count=len(model.knots) - 1)),
            ]
        planes = self.analysis.expansion
        if len(planes.normals) > 1:
            return [(tr("Planes, one for each class"), str(len(planes.normals)))]
        w = planes.normals[0]
        kept = np.arange(len(w)) if len(w) < most else np.argsort(-np.abs(w))[: most - 2]
        rows = [(tr("Weight of {name}", name=self._names[k]), number(w[k], 5)) for k in kept]
        rest = [(tr("Smaller weights"), tr("{count:,}", count=len(w) - len(kept)))] * (len(kept) < len(w))
        return [*rows, *rest, ("b", number(planes.offsets[0], 5))]


class Rules(Parts):
    """A tree's questions in the data's own units, from the root down as far as there is room."""

    def __init__(self, analysis: Analysis, tree: Tree) -> None:
        super().__init__(analysis)
        self._tree = tree
        decided = tree.decide(tree.answers)
        self._answers = analysis.fit.classes[decided] if tree.task == "classify" else analysis.in_target_units(decided)
        self._leaves = (tree.features == LEAF).astype(np.int64)  # How many lie under each node.
        for node in np.flatnonzero(tree.features != LEAF)[::-1]:
            self._leaves[node] = self._leaves[tree.left[node]] + self._leaves[tree.right[node]]

    def lines(self, most: int) -> list[tuple[int, str, int]]:
        """Return the depth, the text and the node of each line."""
        tree, queue, opened = self._tree, [0], set[int]()
        for node in queue:
            if tree.features[node] != LEAF and 2 * len(opened) + 2 <= most:
                opened.add(node)
                queue += [int(tree.left[node]), int(tree.right[node])]

        def below(node: int, depth: int) -> Iterator[tuple[int, str, int]]:
            for child, condition in zip((tree.left[node], tree.right[node]), self._conditions(node), strict=True):
                yield depth, condition if child in opened else f"{condition}  {self._outcome(child)}", child
                if child in opened:
                    yield from below(child, depth + 1)

        return list(below(0, 0)) if opened else [(0, self._outcome(0), 0)]

    def _conditions(self, node: int) -> tuple[str, str]:
        column, threshold = int(self._tree.features[node]), float(self._tree.thresholds[node])
        name, prepared = self._names[column], self._preparation
        if prepared is None:
            scaling = self.analysis.document.scaling
            threshold = threshold * scaling.scale[column] + scaling.offset[column]
        elif not prepared.projection and column < len(prepared.sources):
            source, level = int(prepared.sources[column]), int(prepared.levels[column])
            feature = prepared.features[source]
            if level >= 0:
                return f"{feature.name} ≠ {feature.levels[level]}", name
            if feature.kind == "number" and (own := prepared.column_of(source)):
                threshold = threshold * own[2] + own[1]
            else:
                name = tr("{name}, as prepared", name=name)
        return f"{name} ≤ {number(threshold, 5)}", f"{name} > {number(threshold, 5)}"

    def _outcome(self, node: int) -> str:
        if self._tree.features[node] != LEAF:
            return counted(int(self._leaves[node]), "… {count:,} leaf", "… {count:,} leaves")
        answer, document = self._answers[node], self.analysis.document
        return f"→ {document.classes[answer] if document.task == 'classify' else number(answer, 4)}"

    def _draw(self, top: float, width: float, most: int) -> list[Shape]:
        shapes: list[Shape] = []
        for k, (depth, text, node) in enumerate(self.lines(most)):
            x, y, is_leaf = 26 + _INDENT * depth, top + LINE * (k + 0.5), self._tree.features[node] == LEAF
            guides = np.column_stack([17.0 + _INDENT * np.arange(depth), np.full(depth, y)])
            shapes.append(Path(segments(guides - (0, LINE / 2), guides + (0, LINE / 2)), style.RULE))
            shapes.append(Text(text, x, y, (0, 0.5), 12, room=width - x - 6))
            centre, label = np.array([[x - 9.0, y]]), int(self._answers[node]) if self._tree.task == "classify" else 0
            if is_leaf:
                shapes.append(Markers(centre, style.class_shape(label), 3.5, style.class_colour(label)))
            else:
                shapes.append(Markers(centre, "circle", 1.8, style.MUTED))
        return shapes


def look(analysis: Analysis, request: Request) -> Insight:
    model = analysis.fit.model
    return Rules(analysis, model) if isinstance(model, Tree) else Parts(analysis)
