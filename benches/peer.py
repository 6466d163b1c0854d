"""Times pencilmark beside the command: solving a file, and rating its first ten puzzles.

    pip install pencilmark==1.0.0rc1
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


def main(command: str, path: str) -> None:
    def sudoku(*args: str, text: str = "") -> str:
        return subprocess.run([command, *args], input=text, capture_output=True, text=True, check=True).stdout

    def compare(name: str, links: list[str], peer: Callable[[object], object]) -> None:
        puzzles = [sources.load(link) for link in links]
        ours = min(seconds(lambda: sudoku(name, "--threads", "1", text="\n".join(links))) for _ in range(3))
        theirs = seconds(lambda: [peer(it) for it in puzzles])
        each = 1000 / len(links)
        print(f"{name}: {ours * each:.2f} ms, pencilmark {theirs * each:.0f} ms, ratio {theirs / ours:.0f}")

    links = sudoku("convert", path, "--to", "fpuzzles").split()
    compare("solve", links, pencilmark.solve)
    compare("rate", links[:10], lambda it: pencilmark.rate(it, fields=["band", "steps"], allow_guessing=True))


if __name__ == "__main__":
    main(*sys.argv[1:])
