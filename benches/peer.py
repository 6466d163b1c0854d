"""Times two peers beside the command. pencilmark solves a file and rates its first ten puzzles.
Solo, which reads only its own form, solves killers that it has dealt.

    pip install pencilmark==1.0.0rc1
    apt install sgt-puzzles    # and put sgt-solo on PATH
    python3 benches/peer.py target/release/sudoku FILE
"""

import subprocess
import sys
import time
from collections.abc import Callable

import pencilmark
from pencilmark import sources


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def run(*args: str, text: str = "") -> str:
    return subprocess.run(args, input=text, capture_output=True, text=True, check=True).stdout


def compare_with_solo(command: str) -> None:
    def best(*args: str) -> float:
        return min(seconds(lambda: run(*args, text=ids)) for _ in range(5))

    count = 30
    ids = run("sgt-solo", "--generate", str(count), "3x3kdi#1")
    # Solo solves from the command line only in order to print.
    printing = ("sgt-solo", "--print", "1x1")
    theirs = best(*printing, "--with-solutions") - best(*printing)
    ours = best(command, "solve", "--threads", "1")
    print(f"solve: {ours * 1000 / count:.2f} ms, Solo {theirs * 1000 / count:.2f} ms, ratio {theirs / ours:.1f}")


def main(command: str, path: str) -> None:
    def sudoku(*args: str, text: str = "") -> str:
        return run(command, *args, text=text)

    def compare(name: str, links: list[str], peer: Callable[[object], object]) -> None:
        puzzles = [sources.load(link) for link in links]
        ours = min(seconds(lambda: sudoku(name, "--threads", "1", text="\n".join(links))) for _ in range(3))
        theirs = seconds(lambda: [peer(it) for it in puzzles])
        each = 1000 / len(links)
        print(f"{name}: {ours * each:.2f} ms, pencilmark {theirs * each:.0f} ms, ratio {theirs / ours:.0f}")

    links = sudoku("convert", path, "--to", "fpuzzles").split()
    compare("solve", links, pencilmark.solve)
    compare("rate", links[:10], lambda it: pencilmark.rate(it, fields=["band", "steps"], allow_guessing=True))
    compare_with_solo(command)


if __name__ == "__main__":
    main(*sys.argv[1:])
