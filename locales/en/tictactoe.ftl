### Tic-tac-toe

tictactoe-title = Tic-tac-toe
tictactoe-rules =
    Take turns marking an empty square. X goes first.

    The first with three in a row, across, down or diagonally, wins. A full board with no line is a draw.

    The nine buttons are the board. Tap one, or type it: /move b2. The top left is a1, and 1 to 9 count the squares in reading order. The last mark is boxed, and a winning line is green.

## Under the board

tictactoe-last-move = Last move: { $name } at { $square }
# $squares is such as "a1, b2, c3".
tictactoe-winning-line = Winning line: { $squares }

## Why a move is refused. Each is a clause, with no capital and no full stop.

tictactoe-no-such-square = a move is a square from a1 (top left) to c3, or a number from 1 to 9
tictactoe-taken = { $square } is taken, so choose an empty square

## Hints. "It" is the move that is advised.

tictactoe-hint-wins = It makes three in a row.
tictactoe-hint-forks = It threatens two lines at once, and only one can be blocked.
tictactoe-hint-blocks-one = It blocks one line, but there are two.
tictactoe-hint-blocks = It blocks three in a row.
tictactoe-hint-fork-follows = Whatever the reply, you can go on to threaten two lines at once.
tictactoe-hint-forces-block = It forces a block, and keeps the draw safe.
tictactoe-hint-keeps-draw = It keeps the draw safe. Nothing wins against best play.
tictactoe-hint-holds-out = Every move loses to best play, but this one holds out longest.

## Why a move was a mistake. "This" is that move, and $name is the other player.
## $square is that of their answer.

tictactoe-fault-no-block = This leaves { $name } three in a row on { $square }.
tictactoe-fault-two-threats = This lets { $name } make two threats with { $square }.
tictactoe-fault-two-threats-follow = This lets { $name } play { $square }, and go on to make two threats.
tictactoe-fault-misses-three = This misses three in a row.
