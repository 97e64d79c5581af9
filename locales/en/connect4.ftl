### Connect 4

connect4-title = Connect 4
connect4-rules =
    Take turns dropping a disc into one of the seven columns. It falls to the lowest free place. Red goes first.

    The first to line up four, across, down or diagonally, wins. A full board with no line is a draw.

    Tap a column's number, or type it: /move 4. The last disc is drawn square, and a winning line as hearts.

## Under the board

connect4-last-move = Last move: { $name } in column { $column }

## Why a move is refused. Each is a clause, with no capital and no full stop.

connect4-no-such-column = a move is a column's number, from 1 to 7
connect4-column-full = column { $column } is full, so choose another

## Hints. "It" is the move that is advised.

connect4-hint-wins = It makes four in a row.
connect4-hint-blocks = It blocks four in a row.
connect4-hint-last-square = It is the last square.
connect4-hint-all-lose = Every column now opens a winning square for your opponent.
connect4-hint-unstoppable = It leaves your opponent no way to stop four in a row.
connect4-hint-only-column = It is the only open column.
connect4-hint-others-lose = Any other column opens a winning square for your opponent.
connect4-hint-threatens = It threatens four in a row, which forces the reply.
connect4-hint-lines-up-three = It lines up three, with the fourth square still to come.
connect4-hint-stops-three = It takes the square where your opponent would line up three.
connect4-hint-centre = More lines run through the centre than any other column.
connect4-hint-quiet = It is a quiet move that does best in the play that follows.

## What may follow a hint

# $moves is 2 or more.
connect4-outlook-win = It is a proven win, within { $moves } of your moves.
connect4-outlook-loss = Against best play every move loses, so make it last.

## Why a move was a mistake. "This" is that move, and $name is the other player.
## $column is that of their answer, and $moves is 2 or more.

connect4-fault-misses-four = This misses four in a row.
connect4-fault-no-block = This leaves { $name } four in a row in column { $column }.
connect4-fault-opens-square = This opens the square above it, where { $name } makes four in a row in column { $column }.
connect4-fault-two-threats = This lets { $name } make two threats with column { $column }, and only one can be blocked.
connect4-fault-allows-win = This lets { $name } force four in a row in { $moves } moves, starting with column { $column }.
connect4-fault-allows-three = This lets { $name } line up three with column { $column }, a threat that tells as the board fills.
connect4-fault-distant = Nothing is lost at once, but after column { $column } the squares that matter later fall to { $name }.

## The goal of a daily puzzle. $moves is 2 or more.

connect4-goal = Make four in a row in { $moves } moves.
