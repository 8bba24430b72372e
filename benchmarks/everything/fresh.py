"""What a new process runs, so that it has imported nothing beforehand."""


def use_window(*arguments):
    from benchmarks.everything.window import run

    return run(*arguments)
