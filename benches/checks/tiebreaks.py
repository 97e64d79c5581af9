"""Holds Parlor's Swiss points and tie-breaks against gacrux, a checker for FIDE's tie-break rules.

PARLOR_TRF=FOLDER cargo test a_swiss_repeats && python benches/checks/tiebreaks.py FOLDER
"""

import contextlib
import io
import runpy
import sys
from pathlib import Path

Figures = dict[int, tuple[float, ...]]


def theirs(report: Path, rounds: str) -> Figures:
    """Runs the checker in this process, because starting it takes far longer than its work."""
    sys.argv = ["tiebreakchecker", "-i", str(report), "-n", rounds, "-s", "-dT", "-t", "PTS", "BH", "SB"]
    with contextlib.redirect_stdout(io.StringIO()) as output, contextlib.suppress(SystemExit):
        runpy.run_module("gacrux.tiebreakchecker", run_name="__main__")
    rows = [line.split("\t") for line in output.getvalue().splitlines()[1:] if line.strip()]
    return {int(row[0]): tuple(map(float, row[2:5])) for row in rows}


def main() -> None:
    reports = sorted(Path(sys.argv[1]).glob("*.trf"))
    players = 0
    for report in reports:
        rounds, *lines = report.with_suffix(".txt").read_text().splitlines()
        ours = {int(number): tuple(map(float, figures)) for number, *figures in map(str.split, lines)}
        checked = theirs(report, rounds)
        if ours != checked:
            differing = {number: (figures, checked.get(number)) for number, figures in ours.items()}
            sys.exit(f"{report}: {[(number, both) for number, both in differing.items() if both[0] != both[1]]}")
        players += len(ours)
    if not reports:
        sys.exit("There are no reports to check.")
    print(f"{len(reports)} tournaments, {players} players: points, Buchholz and Sonneborn-Berger all agree")


if __name__ == "__main__":
    main()
