"""`svmstudio lessons`"""

import json

import click

from svmstudio.cli.output import echo, json_option


@click.command()
@json_option
def lessons(as_json: bool) -> None:
    """List the lessons. svmstudio lesson:NAME opens one."""
    from svmstudio.study.lessons import lesson, names

    found = {name: lesson(name) for name in names()}
    if as_json:
        details = {
            name: {"title": each.title, "summary": each.summary, "steps": [step.title for step in each.steps]}
            for name, each in found.items()
        }
        echo(json.dumps({"lessons": names(), "details": details}, indent=2))
        return
    width = max(map(len, found))
    for number, (name, each) in enumerate(found.items(), 1):
        echo(f"{number:2}  {name:{width}}  {len(each.steps)} steps  {each.summary}")
