"""Bring the Linguist catalogues up to date with the source, and compile them. See docs/translating.md."""

import ast
import json
import re
import subprocess
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TextIO
from xml.etree import ElementTree

import click

ROOT = Path(__file__).parents[1]
FOLDER = ROOT / "assets" / "translations"
# The places of the templates among the arguments of each call. Subclasses of InputError are found by themselves.
CALLS = {"tr": (0,), "noted": (0,), "phrase": (0,), "counted": (1, 2), "InputError": (0,), "require": (1,)}
CALLS |= {"error": (0,), "_fault": (2,), "_fault_at": (1,)}  # Of a column of cells, and of a formula.
# These tables mark nothing: their texts are translated where they are shown.
TABLE_ROWS = {"KernelForm": (0, 2), "Sample": (0,)}
ENGINE_TABLES = ("training.py",)


def sources() -> dict[Path, ast.Module]:
    """Parse all that the window can show. The command line speaks English."""
    package = ROOT / "svmstudio"
    paths = [path for path in sorted(package.rglob("*.py")) if package / "cli" not in path.parents]
    return {path.relative_to(package): ast.parse(path.read_text(encoding="utf-8")) for path in paths}


def _name(node: ast.expr) -> str:
    return getattr(node, "id", None) or getattr(node, "attr", "")


def template_arguments(trees: dict[Path, ast.Module]) -> Iterator[tuple[Path, ast.expr]]:
    nodes = [(path, node) for path, tree in trees.items() for node in ast.walk(tree)]
    errors = [node for _, node in nodes if isinstance(node, ast.ClassDef) and "InputError" in map(_name, node.bases)]
    calls = CALLS | TABLE_ROWS | {node.name: (0,) for node in errors}
    for path, node in nodes:
        if isinstance(node, ast.Call):
            yield from ((path, node.args[at]) for at in calls.get(_name(node.func), ()) if at < len(node.args))


def _literals(node: ast.expr | None) -> Iterator[str]:
    match node:
        case ast.Constant(str(text)):
            yield text
        case ast.IfExp(_, first, second):
            yield from (*_literals(first), *_literals(second))
        case ast.BoolOp(_, values) | ast.Dict(_, values):
            yield from (text for value in values for text in _literals(value))


def interface_texts() -> list[str]:
    trees = sources()
    nodes = [node for _, node in template_arguments(trees)]
    nodes += [n.value for name in ENGINE_TABLES for n in trees[Path("engine", name)].body if isinstance(n, ast.Assign)]
    return [text for node in nodes for text in _literals(node)]


def lesson_texts() -> list[str]:
    from svmstudio.study.lessons import texts

    return list(texts())


CATALOGUES: dict[str, Callable[[], list[str]]] = {"svmstudio": interface_texts, "lessons": lesson_texts}


def gather(catalogue: str) -> list[str]:
    """Return the texts in an order that moving code does not change."""
    return sorted(set(filter(None, CATALOGUES[catalogue]())))


def read(path: Path) -> dict[str, ElementTree.Element]:
    messages = ElementTree.parse(path).iter("message") if path.exists() else ()
    return {message.findtext("source", ""): message for message in messages}


def translation(message: ElementTree.Element) -> str:
    """Return the translation, if it is finished."""
    return "" if message.find("translation[@type]") is not None else message.findtext("translation", "")


def _message(source: str, text: str = "") -> ElementTree.Element:
    message = ElementTree.Element("message")
    ElementTree.SubElement(message, "source").text = source
    ElementTree.SubElement(message, "translation", {} if text else {"type": "unfinished"}).text = text
    return message


def french_typography(text: str) -> str:
    """Curl apostrophes, and keep punctuation on the line of its word."""
    text = re.sub(r"(?<=\w)'(?=[\w{&])", "’", text).replace("« ", "«\u00a0")
    return re.sub(r" ([;?!%])", "\u202f\\1", re.sub(r" ([:»])", "\u00a0\\1", text))


def update(catalogue: str, code: str, given: dict[str, str]) -> list[str]:
    """Write the catalogue and compile it. Return the texts that still lack a translation."""
    path = FOLDER / f"{catalogue}_{code}.ts"
    typeset = french_typography if code == "fr" else str
    known = read(path) | {source: _message(source, typeset(text)) for source, text in given.items()}
    messages = {source: known.get(source, _message(source)) for source in gather(catalogue)}
    root = ElementTree.Element("TS", version="2.1", language=code, sourcelanguage="en")
    context = ElementTree.SubElement(root, "context")
    ElementTree.SubElement(context, "name").text = catalogue
    context.extend(messages.values())
    ElementTree.indent(root)
    body = ElementTree.tostring(root, encoding="unicode", short_empty_elements=False)
    path.write_text(f'<?xml version="1.0" encoding="utf-8"?>\n<!DOCTYPE TS>\n{body}\n', encoding="utf-8", newline="\n")
    compiler = Path(sys.executable).with_name("pyside6-lrelease")
    subprocess.run([compiler, "-silent", "-nounfinished", path, "-qm", path.with_suffix(".qm")], check=True)
    return [source for source, message in messages.items() if not translation(message)]


@click.command()
@click.argument("catalogues", nargs=-1, type=click.Choice(list(CATALOGUES)))
@click.option("--language", "code", default="fr", help="The code of the language; fr by default.")
@click.option("--fill", type=click.File(encoding="utf-8"), help="A JSON object from English texts to translations.")
@click.option("--missing", is_flag=True, help="Print the texts without a translation, as an object for --fill.")
def main(catalogues: tuple[str, ...], code: str, fill: TextIO | None, missing: bool) -> None:
    """Update and compile these catalogues, or all of them."""
    given = {source: text for source, text in json.load(fill).items() if text} if fill else {}
    lacking = [source for catalogue in catalogues or CATALOGUES for source in update(catalogue, code, given)]
    if missing:
        click.echo(json.dumps(dict.fromkeys(lacking, ""), ensure_ascii=False, indent=0))
    click.echo(f"{len(lacking)} without a translation.", err=True)


if __name__ == "__main__":
    main()
