"""Holds the coach's grades to Stockfish's: python review.py BINARY STOCKFISH GAMES_TSV CACHE_FILE [COUNT]."""

import json
import math
import subprocess
import sys
import time
from pathlib import Path

import chess
import chess.engine

NODES = 150_000
# Drops in winning chances, in percentage points, as lichess draws the lines.
BLUNDER = 15
INACCURACY = 5


def winning_chance(score: chess.engine.Score) -> float:
    centipawns = max(-1000, min(1000, score.score(mate_score=100_000)))
    return 100 / (1 + math.exp(-0.00368208 * centipawns))


def drops(stockfish: chess.engine.SimpleEngine, game: str) -> list[float]:
    """What each move cost its player. Stockfish's own choice costs nothing."""
    board = chess.Board()
    before = stockfish.analyse(board, chess.engine.Limit(nodes=NODES))
    found = []
    for written in game.split():
        mover, move = board.turn, board.push_san(written)
        after = stockfish.analyse(board, chess.engine.Limit(nodes=NODES))
        drop = winning_chance(before["score"].pov(mover)) - winning_chance(after["score"].pov(mover))
        found.append(0 if before.get("pv", [])[:1] == [move] else drop)
        before = after
    return found


def main() -> None:
    binary, program, table, cache = sys.argv[1:5]
    games = [row.split("\t")[0] for row in Path(table).read_text().splitlines()]
    games = games[: int(sys.argv[5])] if sys.argv[5:] else games
    known: dict[str, list[float]] = json.loads(Path(cache).read_text()) if Path(cache).exists() else {}
    with chess.engine.SimpleEngine.popen_uci(program) as stockfish:
        for game in games:
            if game not in known:
                known[game] = drops(stockfish, game)
                Path(cache).write_text(json.dumps(known))

    blunders: list[bool] = []
    sound: list[bool] = []
    slowest = 0.0
    for game in games:
        began = time.monotonic()
        report = json.loads(subprocess.check_output([binary, "analyze", "chess", "--review"], input=game, text=True))
        slowest = max(slowest, time.monotonic() - began)
        for drop, grade in zip(known[game], report["grades"], strict=True):
            if drop >= BLUNDER or drop < INACCURACY:
                (blunders if drop >= BLUNDER else sound).append(grade in ("mistake", "blunder"))
    for name, flagged in (("blunders", blunders), ("sound moves", sound)):
        print(
            f"{sum(flagged)} of {len(flagged)} {name} ({sum(flagged) / len(flagged):.1%}) are graded a mistake or worse"
        )
    print(f"The slowest of {len(games)} reviews took {slowest:.1f} s")


if __name__ == "__main__":
    main()
