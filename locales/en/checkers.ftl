### Checkers

checkers-title = Checkers
checkers-rules =
    A man moves one square diagonally forward. On the far row it is crowned, which ends the move, and as a king it may also go backward.

    Capture by jumping an enemy piece to the empty square beyond. If you can capture you must, and the piece goes on jumping while it can. You may choose among captures.

    Whoever has no move loses. It is a draw when a position comes up a third time, or after 40 moves each with no capture and no move by a man.

    Tap a piece, then its move. Or type it: /move c3-d4, c3xe5xg7, or in PDN numbers, 11-15. A jump's two ends will do if only one route joins them.

    The side that starts on rows 1 to 3 goes first, and is Black in PDN. On a board of plain emoji it is red, kings are hearts, and the man that last moved is square.

## Under the board. A man is a piece that has not been crowned.

checkers-men =
    { $men ->
        [one] { $men } man
       *[other] { $men } men
    }
checkers-kings =
    { $kings ->
        [one] { $kings } king
       *[other] { $kings } kings
    }
# $played is a move such as c3-d4, and $numbers is the same move in numbers, such as 11-15.
checkers-last-move = Last move: { $name }, **{ $played }** ({ $numbers })
checkers-last-jump =
    { $taken ->
        [one] Last move: { $name }, **{ $played }** ({ $numbers }), taking { $taken } piece
       *[other] Last move: { $name }, **{ $played }** ({ $numbers }), taking { $taken } pieces
    }
checkers-repeated = This position has come up twice. A third time is a draw.
checkers-draw-nears =
    { $moves ->
        [one] A draw in { $moves } move, unless a man moves or a piece is captured.
       *[other] A draw in { $moves } moves, unless a man moves or a piece is captured.
    }
checkers-jump-goes-on = The jump goes on: choose which way.
checkers-capture-available = A capture is available, so it must be taken.
checkers-how-to-move = Tap a piece's square, then its move.
# A button that turns the board round.
checkers-flip = Flip

## Why a move is refused. Each is a clause, with no capital and no full stop.
## $square is such as c3, and $moves is one move, such as c3xe5, or a choice of them.

checkers-unreadable = write a move like c3-d4 or c3xe5xg7, or in PDN numbers like 11-15
checkers-off-board = there is no square { $square }: they run from a1 to h8, or from 1 to 32
checkers-light-square = { $square } is a light square, and only the dark ones are played on
checkers-no-piece-there = there is no piece on { $square }
checkers-not-yours = the piece on { $square } is your opponent's
checkers-must-capture = a capture is available, so you must take it: { $moves }
checkers-jump-unfinished = that piece can jump again, so it must go on: { $moves }
checkers-ambiguous = that could be more than one jump, so give the whole route: { $moves }
checkers-no-destination = say where that piece goes: { $moves }
checkers-blocked = the piece on { $square } has no move
checkers-occupied = { $square } is occupied
checkers-backward = only a king may go backward
checkers-nothing-to-jump = there is no enemy piece on { $square } to jump
checkers-crowning-stops = crowning ends the move, so it stops on { $square }
checkers-out-of-reach = a piece goes one square diagonally, or jumps enemy pieces two squares at a time
# A choice of moves grows by one: "c3-b4 or c3-d4 or e3-f4".
checkers-or-move = { $moves } or { $next }
# It ends a choice that has more moves than are named.
checkers-or-another = { $moves } or another

## Why a pasted position is refused, also as clauses. FEN is a notation, whose letters stay as they are.

checkers-fen-shape = a FEN gives the side to move, then each side's pieces, like B:W18,24,K10:B12,16,K22
checkers-fen-square = a FEN lists squares from 1 to 32, with K before a king's
# $square is a number from 1 to 32, here and in the next.
checkers-fen-square-twice = that position has two pieces on square { $square }
checkers-fen-uncrowned = that position has a man on square { $square }, where it would be a king
# $side is checkers-black or checkers-white, here and in the next.
checkers-fen-too-many = that position gives { $side } more than { $most } pieces
checkers-fen-no-pieces = in that position { $side } has just moved, but has no pieces
checkers-black = Black
checkers-white = White

## Hints. "It" is the move that is advised, and "I" is the computer.

checkers-hint-wins = It wins the game.
checkers-hint-forces-win = It forces a win within { $moves } moves.
checkers-hint-holds-out = Best play beats you whatever you do, but this holds out longest.
checkers-hint-shot =
    { $gain ->
        [one] It gives up a piece to take more back: you come out { $gain } piece better.
       *[other] It gives up a piece to take more back: you come out { $gain } pieces better.
    }
checkers-hint-takes-and-crowns =
    { $taken ->
        [one] It takes { $taken } piece and makes a king.
       *[other] It takes { $taken } pieces and makes a king.
    }
checkers-hint-takes-safely =
    { $taken ->
        [one] It takes { $taken } piece, and nothing can be taken back at once.
       *[other] It takes { $taken } pieces, and nothing can be taken back at once.
    }
checkers-hint-best-capture =
    { $taken ->
        [one] You must capture, and taking { $taken } piece this way leaves you best placed.
       *[other] You must capture, and taking { $taken } pieces this way leaves you best placed.
    }
checkers-hint-trade-ahead = It forces an even trade, which makes your lead count for more.
checkers-hint-trade = It leads to an even trade, on the best terms that I can find.
checkers-hint-loses-material = It loses material for now, but I find nothing better in the long run.
checkers-hint-crowns = It makes a king.
checkers-hint-meets-threat = It meets the threat to your piece on { $square }.
checkers-hint-threatens = It threatens the piece on { $square }.

## Hints for a quiet move. One of the last two follows each, or coach-looks-even.

checkers-hint-king-closes-in = It brings your king closer to their pieces.
checkers-hint-heads-for-crown = It heads for a crown.
checkers-hint-centre = It takes a central square, where a piece has the most play.
checkers-hint-together = It keeps your men together, which makes them hard to jump.
checkers-hint-edge = It goes to the edge, where it cannot be jumped.
checkers-hint-safe = It leaves nothing to be taken.
checkers-outlook-behind = You look to be behind.
checkers-outlook-ahead = You look to be ahead.

## Why a move was a mistake. "This" is that move, and $name is the other player.
## $reply is their answer, such as c3xe5.

checkers-fault-leaves-pieces =
    { $taken ->
        [one] This leaves a piece to { $reply }.
       *[other] This leaves { $taken } pieces to { $reply }.
    }
checkers-fault-allows-king = This lets { $name } get a king, starting with { $reply }.

## The goal of a daily puzzle. $moves is 2 or more.

checkers-goal = Come out a piece ahead in { $moves } moves.
