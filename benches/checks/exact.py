"""Checks Connect 4, Othello and checkers puzzles by exhaustive search, with rules that share no code with Parlor's."""

import re
from collections.abc import Callable, Iterator
from functools import cache
from typing import TypeVar

# The discs of the side to move, and of the other.
Discs = tuple[int, int]
# Each piece's square as a file and a rank, whether it is Black's, and whether it is a king.
Pieces = frozenset[tuple[int, int, bool, bool]]
P = TypeVar("P")


def is_only_line(
    position: P, line: list[str], moves: Callable[[P], dict[str, P]], secures: Callable[[P, int], bool], any_last: bool
) -> bool:
    """`secures` says whether the side that has just moved reaches the goal with so many more moves."""
    for ply, played in enumerate(line):
        left = (len(line) - ply) // 2
        if ply % 2 == 0:
            working = [move for move, after in moves(position).items() if secures(after, left)]
            if working != [played] and not (any_last and left == 0 and played in working):
                return False
        position = moves(position)[played]
    return True


def drops(position: Discs) -> dict[str, Discs]:
    ours, theirs = position
    lowest = [((ours | theirs) + (1 << 7 * column)) & (0b111111 << 7 * column) for column in range(7)]
    return {str(column + 1): (theirs, ours | square) for column, square in enumerate(lowest) if square}


def has_four(discs: int) -> bool:
    return any(discs & discs >> step & discs >> 2 * step & discs >> 3 * step for step in (1, 6, 7, 8))


@cache
def connects(position: Discs, left: int) -> bool:
    if has_four(position[1]) or left == 0:
        return has_four(position[1])
    replies = drops(position).values()
    if not replies or any(has_four(reply[1]) for reply in replies):
        return False
    open_replies = [reply for reply in replies if not any(has_four(after[1]) for after in drops(reply).values())]
    return all(any(connects(after, left - 1) for after in drops(reply).values()) for reply in open_replies)


def connect4(position: str, line: list[str]) -> bool:
    discs = (0, 0)
    for column in position:
        discs = drops(discs)[column]
    connects.cache_clear()
    return is_only_line(discs, line, drops, connects, any_last=True)


def ray(square: int, right: int, down: int) -> list[int]:
    steps = ((square % 8 + right * step, square // 8 + down * step) for step in range(1, 8))
    return [1 << 8 * row + column for column, row in steps if 0 <= column < 8 and 0 <= row < 8]


RAYS = [
    [ray(square, right, down) for right in (-1, 0, 1) for down in (-1, 0, 1) if right or down] for square in range(64)
]


def placements(position: Discs) -> dict[str, Discs]:
    ours, theirs = position
    found = {}
    for square in (square for square in range(64) if not (ours | theirs) >> square & 1):
        flipped = 0
        for squares in RAYS[square]:
            run = 0
            for bit in squares:
                if not bit & theirs:
                    flipped |= run if bit & ours else 0
                    break
                run |= bit
        if flipped:
            found[f"{'abcdefgh'[square % 8]}{square // 8 + 1}"] = (theirs ^ flipped, ours | flipped | 1 << square)
    return found


def leads_by(position: Discs, margin: int) -> bool:
    ours, theirs = position
    options = list(placements(position).values()) or ([(theirs, ours)] if placements((theirs, ours)) else [])
    if not options:
        return ours.bit_count() - theirs.bit_count() >= margin
    return any(not leads_by(after, 1 - margin) for after in options)


def othello(position: str, line: list[str]) -> bool:
    discs = (1 << 28 | 1 << 35, 1 << 27 | 1 << 36)
    for square in re.findall("..", position):
        discs = placements(discs)[square]
        discs = discs if placements(discs) else (discs[1], discs[0])
    return is_only_line(discs, line, placements, lambda after, _: not leads_by(after, 0), any_last=False)


def checkers_moves(position: tuple[Pieces, bool]) -> dict[str, tuple[Pieces, bool]]:
    pieces, is_black = position

    def go(piece: tuple[int, int, bool, bool], others: Pieces, route: str, length: int) -> Iterator[tuple[str, Pieces]]:
        file, rank, _, is_king = piece
        at = {other[:2]: other for other in others}
        for right, up in ((x, y) for x in (-1, 1) for y in (-1, 1) if is_king or (y > 0) == is_black):
            to, over = (file + length * right, rank + length * up), at.get((file + right, rank + up))
            if to in at or not all(0 <= it < 8 for it in to) or (length == 2 and (not over or over[2] == is_black)):
                continue
            name, left = f"{route}{'-x'[length - 1]}{'abcdefgh'[to[0]]}{to[1] + 1}", others - {over}
            onward = list(go((*to, is_black, is_king), left, name, 2)) if length == 2 else []
            yield from onward or [(name, left | {(*to, is_black, is_king or to[1] == 7 * is_black)})]

    for length in (2, 1):
        own = (piece for piece in pieces if piece[2] == is_black)
        found = [move for it in own for move in go(it, pieces - {it}, f"{'abcdefgh'[it[0]]}{it[1] + 1}", length)]
        if found:
            return {name: (after, not is_black) for name, after in found}
    return {}


@cache
def is_ahead_by(position: tuple[Pieces, bool], plies: int, margin: int) -> bool:
    """For the side to move, once any captures that follow are over."""
    moves = checkers_moves(position)
    if moves and plies == 0 and "x" not in next(iter(moves)):
        return sum(1 if piece[2] == position[1] else -1 for piece in position[0]) >= margin
    return any(not is_ahead_by(after, max(plies - 1, 0), 1 - margin) for after in moves.values())


def checkers(position: str, line: list[str]) -> bool:
    mover, *sides = position.split(":")
    pieces = set()
    for side in sides:
        for piece in side[1:].split(","):
            rank, place = divmod(int(piece.lstrip("K")) - 1, 4)
            pieces.add((6 - 2 * place + rank % 2, rank, side[0] == "B", piece[0] == "K"))
    is_ahead_by.cache_clear()
    start = (frozenset(pieces), mover == "B")
    return is_only_line(start, line, checkers_moves, lambda after, left: not is_ahead_by(after, 2 * left, 0), False)


CHECKS: dict[str, Callable[[str, list[str]], bool]] = {"connect4": connect4, "othello": othello, "checkers": checkers}
