"""Checks the output of `parlor puzzle GAME`, read from standard input: python puzzles.py GAME [STOCKFISH]."""

import json
import sys
from collections import Counter

import chess
import chess.engine
import exact
from review import BLUNDER, winning_chance

NODES = 300_000
# In hundredths of a pawn.
CLEARLY_AHEAD = 150
LEAST_SHARE = 0.98


def chess_holds(stockfish: chess.engine.SimpleEngine, position: str, line: list[str]) -> bool:
    """No other move mates in time; or, where the goal is material, any other is a blunder."""
    board = chess.Board(position)
    for ply, written in enumerate(line):
        move, in_time = board.parse_san(written), chess.engine.Mate((len(line) - ply + 1) // 2)
        if ply % 2 == 0 and not written.endswith("#"):
            best, *others = stockfish.analyse(chess.Board(board.fen()), chess.engine.Limit(nodes=NODES), multipv=2)
            score = best["score"].relative
            second = others[0]["score"].relative if others else chess.engine.Mate(-1)
            if line[-1].endswith("#"):
                is_only = score >= in_time > second
            else:
                is_only = score >= chess.engine.Cp(CLEARLY_AHEAD)
                is_only &= winning_chance(score) - winning_chance(second) >= BLUNDER
            if best["pv"][0] != move or not is_only:
                return False
        board.push(move)
    return board.is_checkmate() == line[-1].endswith("#")


def main() -> None:
    game = sys.argv[1]
    puzzles = [json.loads(line) for line in sys.stdin]
    if game == "chess":
        with chess.engine.SimpleEngine.popen_uci(sys.argv[2]) as stockfish:
            failed = [it for it in puzzles if not chess_holds(stockfish, it["position"], it["solution"])]
    else:
        failed = [it for it in puzzles if not exact.CHECKS[game](it["position"], it["solution"])]
    for puzzle in failed:
        print(f"Does not hold: {json.dumps(puzzle)}")
    lengths = sorted(Counter(len(it["solution"]) // 2 + 1 for it in puzzles).items())
    different = len({it["position"] for it in puzzles})
    print(
        f"{len(puzzles) - len(failed)} of {len(puzzles)} {game} puzzles hold; {different} differ; by length {lengths}"
    )
    sys.exit(not puzzles or len(failed) > (1 - LEAST_SHARE) * len(puzzles))


if __name__ == "__main__":
    main()
