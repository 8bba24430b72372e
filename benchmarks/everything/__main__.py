import argparse
import multiprocessing
import os
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from benchmarks import everything
from benchmarks.everything import scripted
from benchmarks.everything.fresh import use_window
from benchmarks.everything.inputs import SIZES, write_files

INTERFACES = ("start", "window", "scripts")


def show(title, timings, key, most):
    print(f"\n| {title} | Interface | Size | Takes, s | Holds the window, ms |\n" + "|---" * 5 + "|")
    for each in sorted(timings, key=key, reverse=True)[:most]:
        held = f"{each.held * 1e3:.0f}" if each.interface == "window" else ""
        print(f"| {each.feature} | {each.interface} | {each.size} | {each.seconds:.2f} | {held} |")


def main():
    parser = argparse.ArgumentParser(description=everything.__doc__)
    parser.add_argument("--sizes", nargs="*", choices=SIZES, default=list(SIZES))
    parser.add_argument("--only", nargs="*", choices=INTERFACES, default=INTERFACES)
    parser.add_argument("--most", type=int, default=15, help="rows in each list")
    options, timings = parser.parse_args(), []
    with tempfile.TemporaryDirectory() as top:
        os.environ |= {"XDG_CONFIG_HOME": top, "SVMSTUDIO_RECOVERY": top + "/recovery"}
        if "start" in options.only:
            ours, bare = scripted.start_up()
            print(f"The first boundary takes {ours:.2f} s and a bare window {bare:.2f} s: {ours / bare:.2f}×.")
        for name in options.sizes:
            (folder := Path(top, name)).mkdir()
            files = write_files(folder, size := SIZES[name])
            if "window" in options.only:
                with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
                    timings += process.submit(use_window, name, folder, size.points, files).result()
            if "scripts" in options.only:
                timings += [*scripted.command_line(name, folder, files)]
                timings += [*scripted.python(name, folder, size.points, size.rows)]
    seen = [each for each in timings if each.interface == "window"]
    held, silent = [each for each in seen if each.held > 0.1], [each for each in seen if not each.shown]
    print(f"{len(timings)} timings. Of the window's {len(seen)}, {len(held)} hold it for over 100 ms,", end=" ")
    print(f"and {len(silent)} take over half a second without saying so.")
    show("Holds the window longest", seen, lambda each: each.held, options.most)
    if silent:
        show("Slow, and silent", silent, lambda each: each.seconds, options.most)
    for name in options.sizes:
        show("Takes longest", [each for each in timings if each.size == name], lambda each: each.seconds, options.most)


if __name__ == "__main__":
    sys.exit(main())
