### Chess

chess-title = Chess
chess-rules =
    White moves first. Attack the enemy king so that it cannot escape, and you win by checkmate. No move may leave your own king attacked, which is check.

    The rook (R) moves in straight lines, the bishop (B) diagonally, the queen (Q) either way, and the king (K) one square. The knight (N) jumps two squares one way and one across. A pawn (P) steps forward, two squares at first if it likes, captures diagonally, and is promoted on the last rank.

    To castle, move the king two squares toward a rook. Neither may have moved, the way must be clear, and the king may not leave, cross or enter check. A pawn that has just stepped two squares may be captured en passant, as if it had stepped one.

    The game is drawn at once by stalemate, by the third time that a position occurs, by fifty moves each with no capture or pawn move, or when too little is left to mate. Running out of time against a side that cannot mate is a draw too.

    Pick a piece and then its square, or type a move: /move Nf3, g1f3, exd5, 0-0 or e8=N. The piece letters of the main European languages work too. A position is a FEN, an EPD, a list of moves, a PGN, or a link to lichess's editor or analysis board.

    On a board of letters, White is in capitals and Black is small and starred, as *k. The last move is in ( ), the piece picked up is in [ ], + is where it may go, and ! is check.

## The pieces, which are $piece, $victim and $other below, and the sides, which are $side.
## Give them any attributes that your sentences need, such as .gender, and read those as $piece-gender.

chess-pawn = pawn
chess-knight = knight
chess-bishop = bishop
chess-rook = rook
chess-queen = queen
chess-king = king
chess-white = White
chess-black = Black

## Typed in a move, as in "knight takes f3". An attribute .also may list other words for one, between commas.

# Exactly five letters: those of the king, queen, rook, bishop and knight. Moves are always shown in the English ones.
chess-piece-letters = KQRBN
chess-word-pawn = pawn
chess-word-knight = knight
chess-word-bishop = bishop
chess-word-rook = rook
chess-word-queen = queen
chess-word-king = king
# To castle, on whichever side is possible.
chess-word-castle = castle
chess-word-castle-kingside = castle kingside
chess-word-castle-queenside = castle queenside
# As in "knight to f3".
chess-word-to = to
chess-word-takes = takes
chess-word-en-passant = en passant
chess-word-check = check
chess-word-checkmate = checkmate

## Under the board. $square is such as f3.

# $played is such as "12. Nf3", in English letters. $description is one of the next four, which say it in words.
chess-last-move = Last move: { $name }, **{ $played }** ({ $description })
chess-last-step = { $piece } from { $square }
chess-last-capture = { $piece } takes { $victim }
chess-last-en-passant = pawn takes pawn en passant
# A verb: the player has castled.
chess-last-castling = castles
chess-in-check = { $side } is in check!
chess-repeated = This position has occurred twice. A third time is a draw.
chess-draw-nears =
    { $moves ->
        [one] A draw in { $moves } more move without a capture or pawn move.
       *[other] A draw in { $moves } more moves without a capture or pawn move.
    }
# $lead is how many pawns' worth that side is ahead.
chess-material = Material: { $side } +{ $lead }
# Its first letter is made a capital.
chess-picked-up = **{ $piece } { $square }** is picked up. Where to?
chess-which-promotion = What does the pawn become?

## Buttons

# It turns the board round.
chess-flip = Flip
# It opens a form for typing a move.
chess-type = Type
# It lets go of the piece that is picked up.
chess-put-down = Put down
# To castle, with the king going to $square.
chess-castle-to = Castle { $square }

## What a menu says before anything is chosen, in at most 100 characters

chess-pick-piece = Pick a piece
chess-pick-another-piece = Pick another piece
chess-pick-square = Pick a square
# $first and $last are the first and last squares in this menu.
chess-pick-square-between = Pick a square, { $first } to { $last }

## The form for typing a move. Its title and label have at most 45 characters.

chess-form-title = Type a move
chess-form-label = Your move
# At most 100 characters. The pieces' letters may be your own.
chess-form-examples = e4, Nf3, g1f3, exd5, 0-0, e8=Q

## Why a move is refused. Each is a clause, with no capital and no full stop.

# The pieces' letters may be your own.
chess-unreadable = that is not a move: write one like e4, Nf3, g1f3, exd5, 0-0 or e8=Q
# $moves is such as "Nbd2 or Nfd2".
chess-ambiguous = say which move you mean: { $moves }
# $example is a move, such as exd5.
chess-unnamed-capture = a pawn's capture starts with the file that it leaves, as in { $example }
# $why is another of these clauses, about a rook. $instead is the king's move, such as Kf1.
chess-rook-or-king = { $why }. If R is your king, write { $instead }
chess-no-piece-there = there is no piece on { $square }
chess-not-yours = the { $piece } on { $square } is not yours
chess-no-such-piece = you have no { $piece }
chess-not-on-square = you have no { $piece } on { $square }
# $file is a letter from a to h.
chess-not-on-file = you have no { $piece } on the { $file }-file
# $rank is a digit from 1 to 8.
chess-not-on-rank = you have no { $piece } on rank { $rank }
chess-occupied = your own { $piece } is on { $square }
# $piece may be the king.
chess-out-of-reach = no { $piece } of yours can reach { $square }
# $from and $to are squares.
chess-unreachable = the piece on { $from } cannot move to { $to }
# $obstacle is a square.
chess-blocked = the { $piece } on { $square } is blocked by the piece on { $obstacle }
chess-nothing-to-capture = a pawn moves diagonally only to capture, and there is nothing to take on { $square }
chess-no-such-capture = no pawn of yours can make that capture
chess-late-en-passant = a pawn can be taken en passant only straight after its double step
chess-pinned = the { $piece } on { $square } is pinned: that move would expose your king
chess-still-in-check = your king is in check, and that move does not get it out
chess-into-check = your king would be in check on { $square }
chess-no-promotion = only a pawn that reaches the last rank is promoted
chess-bad-promotion = a pawn is promoted to a queen, rook, bishop or knight
chess-castling-right-lost = you cannot castle there, because the king or that rook has moved or the rook is gone
chess-castling-blocked = you cannot castle while there is a piece on { $square }
chess-castling-in-check = you cannot castle out of check
chess-castling-attacked = you cannot castle while { $square } is attacked
# $number is the move's number in a pasted game, and $why is another of these clauses.
chess-bad-pasted-move = { $side }'s move { $number } in that position cannot be played: { $why }

## Why a pasted position is refused, also as clauses. FEN and EPD are notations, whose letters stay as they are.

chess-fen-trailing = that FEN goes on after its last field
chess-epd-operation = an EPD's operations are written like bm Qg6; id "one";
# $variant is chess-three-check or chess-crazyhouse.
chess-fen-variant = that is a position of { $variant }, which Parlor does not play
chess-fen-ranks = a FEN has 8 ranks, but that has { $ranks }
chess-fen-width = rank { $rank } of that FEN does not have 8 squares
# $symbol is a character in quotes, such as 'x'.
chess-fen-symbol = { $symbol } is not a piece in a FEN
chess-fen-side-to-move = the side to move in a FEN is w or b
chess-fen-castling = castling in a FEN is - or some of KQkq
chess-fen-counters = the last two fields of a FEN are whole numbers up to 65535
chess-fen-kings = { $side } must have exactly one king
chess-fen-pawn = a pawn cannot stand on { $square }
chess-fen-too-many = { $side } has more pawns and promoted pieces than eight pawns allow
chess-fen-kings-touch = the kings cannot stand next to each other
chess-fen-waiting-in-check = { $side } is in check, but it is the other side's move
chess-fen-checks = no move could have given all the checks in that position
# $right is K, Q, k or q.
chess-fen-castling-right = castling right { $right } needs the king and that rook on their starting squares
chess-fen-en-passant = en passant in a FEN is - or the square that a pawn has just stepped over
# Two variants of chess.
chess-three-check = Three-check
chess-crazyhouse = Crazyhouse

## Hints that stand alone. "It" is the move that is advised, and "I" is the computer.

chess-hint-checkmate = It is checkmate.
# $moves is 2 or more.
chess-hint-forces-mate = It forces checkmate within { $moves } moves.
chess-hint-holds-out = You can be mated whatever you do, but this holds out longest.
chess-hint-draws = It ends the game in a draw, and I see no better.
chess-hint-repeats = It repeats the position, heading for a draw, and I see no better.

## Hints that are followed by how the game stands. $mate is a move, such as Qxf7#.

chess-hint-promotes = It promotes your pawn to a { $piece }.
chess-hint-takes-checker = It gets out of check by taking the { $victim }.
chess-hint-leaves-check = It moves your king out of check.
chess-hint-blocks-check = It blocks the check.
chess-hint-stops-mate = It stops the threat of mate by { $mate }.
chess-hint-recaptures = It recaptures the { $victim } on { $square }.
# Each side loses the same piece: "It trades knights". For a plural, give the pieces an attribute.
chess-hint-trades-alike = It trades { $victim }s on { $square }.
chess-hint-trades = It trades your { $piece } for the { $victim } on { $square }.
chess-hint-wins-piece = It wins the { $victim } on { $square }.
chess-hint-wins-exchange = It takes the { $victim } on { $square }, which is worth more than you give back.
chess-hint-sacrifices = It offers your { $piece }, but as far as I can see you gain more in return.
chess-hint-offers = It offers your { $piece }, but as far as I can see taking it does not pay.
# $elsewhere is a square.
chess-hint-forks = It forks the { $piece } on { $square } and the { $other } on { $elsewhere }.
chess-hint-forks-king-first = It forks the king and the { $piece } on { $square }.
chess-hint-forks-king-second = It forks the { $piece } on { $square } and the king.
chess-hint-escapes = It moves your { $piece } on { $square } out of danger.
chess-hint-meets-threat = It meets the threat to your { $piece } on { $square }.
chess-hint-uncovers-check = It uncovers a check.
chess-hint-checks = It gives check, which must be answered.
chess-hint-threatens-mate = It threatens mate by { $mate }.
chess-hint-pins = It pins the { $piece } on { $square } to the king.
chess-hint-threatens = It threatens the { $piece } on { $square }.
chess-hint-castles = It castles, sheltering your king and bringing out a rook.
chess-hint-advances-pawn = It brings a pawn nearer to promotion.
chess-hint-claims-centre = It claims the centre with a pawn.
# $file is a letter from a to h.
chess-hint-takes-space = It takes space with the { $file }-pawn.
chess-hint-activates-king = It puts your king to work, as an endgame needs.
chess-hint-develops = It develops your { $piece }.
chess-hint-open-file = It puts your rook on an open file.
chess-hint-more-squares = It gives your { $piece } more squares.
chess-hint-best-square = It finds the best square that I can see for your { $piece }.

## How the game stands, after a hint

chess-outlook-well-ahead = You should then be well ahead.
chess-outlook-better = You should then stand better.
chess-outlook-even = The game looks about even.
chess-outlook-worse = You would still stand worse.
chess-outlook-well-behind = You would still be well behind.

## Why a move was a mistake. "This" is that move, and $reply is the other side's answer, such as Qxd5.

chess-fault-allows-mate-at-once = This allows mate with { $reply }.
# $moves is 2 or more.
chess-fault-allows-mate = This allows mate in { $moves }, starting with { $reply }.
chess-fault-misses-mate = This misses mate in { $moves }.
chess-fault-leaves-piece = This leaves the { $piece } to { $reply }.
chess-fault-allows-fork = This lets { $reply } attack two pieces at once.

## The goal of a daily puzzle. $moves and $pawns are 2 or more.

chess-goal-mate = Mate in { $moves }.
chess-goal-material = Win material in { $moves } moves: at least { $pawns } pawns' worth.
