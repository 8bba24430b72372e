"""The command line. Qt, numba and scikit-learn are imported only by the commands that need them."""

import difflib
import sys
from pathlib import Path
from typing import Any

import click

from svmstudio.cli.evaluate import evaluate
from svmstudio.cli.export import export
from svmstudio.cli.inspect import inspect
from svmstudio.cli.lessons import lessons
from svmstudio.cli.plot import plot
from svmstudio.cli.predict import predict
from svmstudio.cli.train import train
from svmstudio.cli.tune import tune
from svmstudio.cli.window import open_on_sample, window
from svmstudio.errors import InputError

BAD_INPUT = 2


class _Commands(click.Group):
    def resolve_command(self, ctx: click.Context, args: list[str]) -> Any:
        near = difflib.get_close_matches(args[0], self.commands, 1, 0.7) if args[0].isalpha() else []
        if near and args[0] not in self.commands and not Path(args[0]).exists():
            raise InputError('There is no command or file "{name}". Did you mean {near}?', name=args[0], near=near[0])
        # Anything that is not a command is a file for the window.
        return super().resolve_command(ctx, args if args[0] in self.commands else ["open", *args])

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except InputError as error:
            click.echo(f"svmstudio: {error}", err=True)
            sys.exit(BAD_INPUT)


@click.group(cls=_Commands, invoke_without_command=True, subcommand_metavar="[FILE | COMMAND [ARGS]...]")
@click.version_option(package_name="svmstudio")
@click.help_option("-h", "--help")
@click.pass_context
def main(context: click.Context) -> None:
    """See kernels and decision boundaries.

    With no command, the window opens: on FILE, a project or a table, or else on a sample.
    """
    if context.invoked_subcommand is None:
        open_on_sample()


main.add_command(window)
main.add_command(plot)
main.add_command(inspect)
main.add_command(train)
main.add_command(predict)
main.add_command(evaluate)
main.add_command(tune)
main.add_command(export)
main.add_command(lessons)
