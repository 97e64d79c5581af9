### Othello

othello-title = Othello
othello-rules =
    Take turns placing a disc so that it traps a straight line of the other side's discs against one of your own: across, down or diagonally. Every trapped disc flips to your colour. Black goes first.

    A move must flip something. If you have no move your turn is passed for you; otherwise you must play.

    The game ends when neither side can move, and the side with more discs wins. Corners can never be flipped.

    The squares open to you are marked, and so is the last disc. Tap a square's name, or type it: /move d3. The top left is a1.

## Under the board

# The two sides. Each is followed by its number of discs.
othello-black = Black
othello-white = White
othello-last-move = Last move: { $name } at { $square }
othello-passes = { $name } has no move and passes.

## The menu of squares, each at most 100 characters

# $first and $last are the first and last squares in this menu.
othello-place-between = Place a disc, { $first } to { $last }
othello-place = Place a disc
# Under a square: how many discs a move there flips.
othello-flips = flips { $discs }

## Typed as a move. An attribute .also may list other words for it, between commas.

othello-word-pass = pass

## Why a move or a pasted board is refused. Each is a clause, with no capital and no final full stop.

othello-no-such-square = a move is a square from a1 (top left) to h8, such as d3
othello-cannot-pass = a pass is made for you when you have no move; otherwise you must play
othello-taken = { $square } is taken, so choose a marked square
othello-flips-nothing = a disc on { $square } would flip nothing, so choose a marked square
# $number counts the characters from 1.
othello-board-bad-symbol = a board is 64 of X, O and - from a1 to h8, a space, then X or O to move, but character { $number } is none of those
othello-board-no-side = a board is 64 of X, O and - from a1 to h8, a space, then X or O to move, but that names no side to move
othello-board-length = a board is 64 of X, O and - from a1 to h8, a space, then X or O to move, but that is { $length } characters, not 65
othello-board-trailing = a board is 64 of X, O and - from a1 to h8, a space, then X or O to move, but something other than the values of moves follows that one
# $one and $other are symbols, such as X and *.
othello-board-mixed-symbols = that board has both { $one } and { $other }, which stand for the same colour. Use one of them
othello-board-empty-centre = no game reaches that position: the four centre squares are never empty
othello-board-cut-off = no game reaches that position: some discs are cut off from the rest

## Hints. "It" is the move that is advised.

othello-hint-ends-game = It ends the game.
othello-hint-only-move = It is your only move.
othello-hint-corner = It takes a corner, which can never be flipped.
othello-hint-no-reply = It leaves no reply, so you move again.
othello-hint-denies-corner = It shuts your opponent out of a corner.
# $secured is 2 or more.
othello-hint-secures = It makes { $secured } more of your discs safe for good.
othello-hint-fewest-replies =
    { $replies ->
        [one] It leaves your opponent { $replies } reply, fewer than any other move.
       *[other] It leaves your opponent { $replies } replies, fewer than any other move.
    }
othello-hint-gives-no-corner = Unlike some moves here, it gives away no corner.
othello-hint-flips-few = It flips few discs, which keeps moves in hand for later.
othello-hint-quiet = It does best in the long fight for safe moves and corners.

## What follows a hint

othello-outlook-win = It is a proven win.
othello-outlook-loss = Against best play every move loses.
othello-outlook-far-ahead = You look far ahead.
othello-outlook-far-behind = You look far behind.
# $discs is 3 or more, here and in the next.
othello-outlook-ahead = You look set to win by about { $discs } discs.
othello-outlook-behind = With best play you may lose by about { $discs } discs.

## Why a move was a mistake. "This" is that move, and $name is the other player.
## $corner and $reply are squares, and the numbers other than $fewer are 2 or more.

othello-fault-gives-corner = This lets { $name } take the corner { $corner }.
othello-fault-misses-corner = This passes up a corner.
othello-fault-next-to-corner = This is next to the empty corner { $corner }, and may open the way to it.
othello-fault-gives-moves = This gives { $name } { $moves } moves to choose from, where another leaves only { $fewer }.
othello-fault-gives-safe-discs = This lets { $name } make { $secured } more discs safe for good with { $reply }.
othello-fault-fewer-discs = This ends with fewer discs, once the last squares are filled.

## The goal of a daily puzzle. $moves is 3 or more.

othello-goal = Win the ending, in your last { $moves } moves.
