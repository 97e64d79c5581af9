### /board, the free-form tabletop
###
### $name is a person's name. $square, $from and $to are squares, such as "e3". $piece, $other, $victim and $became are
### pieces, from the list below. A token is a plain counter, as on a role-playing map.

## The guide. The letters and signs that stand for pieces are the same in every language.

tabletop-guide-title = The tabletop
tabletop-guide =
    /board new sets up this channel's board, from 2 by 2 to 26 by 26. Anybody may add, remove and move pieces of either team, in any order. Rows and columns count from 1 at the top left, and columns also have letters, so e3 is row 3, column 5.

    Select a piece, then a marked square. Pick them from the lists, zoom in until the squares are buttons, or type a square. Everybody has their own selection, and shares the view. Undo takes back the last 50 changes.

    Moving onto an enemy captures it. Chess pieces move as in chess, without check, castling or en passant. A checker steps diagonally forward and captures by jumping; a crowned one may also go back. White plays upward. On the far row a pawn becomes a queen and a checker is crowned. Free move lifts these rules.

    For a map there are walls, tokens in six colours and tokens lettered A to Z. They go to any empty square, block other pieces, and never capture or get captured. A wall stays in your hand until you put it down.

    In letters: P pawn, N knight, B bishop, R rook, Q queen, K king, C checker, W crowned. White has the capitals. ### is a wall, @r a red token and <A> a lettered one. [N] is selected, + marks where it may go, and ( ) the last change.

    The board's creator or a moderator may lock it against everybody else, replace it or close it.

## Pieces. English gives each its indefinite article; give them whatever attributes your sentences need.
## A checker is a man in checkers (draughts), and a crowned one is that game's king.

tabletop-white-pawn = white pawn
    .article = a
tabletop-white-knight = white knight
    .article = a
tabletop-white-bishop = white bishop
    .article = a
tabletop-white-rook = white rook
    .article = a
tabletop-white-queen = white queen
    .article = a
tabletop-white-king = white king
    .article = a
tabletop-white-checker = white checker
    .article = a
tabletop-white-crowned = white crowned checker
    .article = a
tabletop-black-pawn = black pawn
    .article = a
tabletop-black-knight = black knight
    .article = a
tabletop-black-bishop = black bishop
    .article = a
tabletop-black-rook = black rook
    .article = a
tabletop-black-queen = black queen
    .article = a
tabletop-black-king = black king
    .article = a
tabletop-black-checker = black checker
    .article = a
tabletop-black-crowned = black crowned checker
    .article = a
tabletop-wall = wall
    .article = a
tabletop-red-token = red token
    .article = a
tabletop-orange-token = orange token
    .article = an
tabletop-yellow-token = yellow token
    .article = a
tabletop-green-token = green token
    .article = a
tabletop-blue-token = blue token
    .article = a
tabletop-purple-token = purple token
    .article = a
# $letter is from A to Z. An attribute cannot hold it, so sentences must always show $piece itself.
tabletop-lettered-token = token { $letter }
    .article = a
# A piece's name standing alone, as a menu's choice or detail. If you keep a declined colour in attributes, add it here.
tabletop-piece-label = { $piece }

## Words that people type in the form for adding a piece, where an answer has at most 20 characters.
## No two may be the same. List other genders and plurals, such as those of the colours, in .also.

tabletop-word-pawn = pawn
tabletop-word-knight = knight
tabletop-word-bishop = bishop
tabletop-word-rook = rook
tabletop-word-queen = queen
tabletop-word-king = king
tabletop-word-checker = checker
# The next two are a short and a full name for the same piece.
tabletop-word-crowned = crowned
tabletop-word-crowned-checker = crowned checker
tabletop-word-wall = wall
# The next two may stand beside a colour or a letter: "red token", "letter A".
tabletop-word-token = token
tabletop-word-letter = letter
tabletop-word-red = red
tabletop-word-orange = orange
tabletop-word-yellow = yellow
tabletop-word-green = green
tabletop-word-blue = blue
tabletop-word-purple = purple
# The teams.
tabletop-word-white = white
tabletop-word-black = black

## Under the board

tabletop-title = Tabletop
tabletop-is-empty = The board is empty. Add a piece to begin.
tabletop-how-to-move = Select a piece, then its square.
tabletop-may-add = { $name }'s new { $piece } may go on any empty square.
tabletop-may-go-anywhere = { $name }'s { $piece } at { $square } may go anywhere.
tabletop-may-go-nowhere = { $name }'s { $piece } at { $square } has nowhere to go.
tabletop-may-go-to-marked =
    { $count ->
        [one] { $name }'s { $piece } at { $square } may go to { $count } marked square.
       *[other] { $name }'s { $piece } at { $square } may go to { $count } marked squares.
    }
# $hidden is how many of them are outside the part of the board that is drawn.
tabletop-may-go-out-of-view =
    { $count ->
        [one] { $name }'s { $piece } at { $square } may go to { $count } square, { $hidden } out of view.
       *[other] { $name }'s { $piece } at { $square } may go to { $count } squares, { $hidden } out of view.
    }
tabletop-holds = { $name } holds the { $piece } at { $square }.
tabletop-holds-new = { $name } holds a new { $piece }.
# "Free move" is a setting that lifts the rules on how pieces move.
tabletop-free-move-is-on = Free move is on: any piece may go anywhere.
tabletop-is-locked = Locked: only its creator and moderators can change it.

## Small print, whose items are set side by side: "26 by 26 · showing a1 to h8 · set up by Ann"

tabletop-size = { $rows } by { $columns }
tabletop-showing = showing { $first } to { $last }
tabletop-set-up-by = set up by { $name }

## What somebody has just done

tabletop-set-up = **{ $name }** set up a new board.
tabletop-selected = **{ $name }** selected the { $piece } at { $square }.
tabletop-picked-up = **{ $name }** picked up a new { $piece }.
# They let go of it without moving it.
tabletop-put-down = **{ $name }** put the piece down.
tabletop-added = **{ $name }** added { $piece-article } { $piece } at { $square }.
tabletop-removed = **{ $name }** removed the { $piece } at { $square }.
tabletop-moved = **{ $name }** moved the { $piece } from { $from } to { $to }.
tabletop-captured = **{ $name }** moved the { $piece } from { $from } to { $to }, capturing a { $victim }.
tabletop-promoted = **{ $name }** moved the { $piece } from { $from } to { $to }, and made it a { $became }.
tabletop-captured-and-promoted = **{ $name }** moved the { $piece } from { $from } to { $to }, capturing a { $victim }, and made it a { $became }.
tabletop-freed-moves = **{ $name }** switched free move on.
tabletop-bound-moves = **{ $name }** switched free move off.
tabletop-locked = **{ $name }** locked the board.
tabletop-unlocked = **{ $name }** unlocked the board.

## Moving the view over a large board

tabletop-panned-left = **{ $name }** panned left.
tabletop-panned-up = **{ $name }** panned up.
tabletop-panned-down = **{ $name }** panned down.
tabletop-panned-right = **{ $name }** panned right.
tabletop-zoomed-in = **{ $name }** zoomed in.
tabletop-zoomed-out = **{ $name }** zoomed out.

## Undoing a change, which may have been somebody else's

tabletop-undid-addition = **{ $name }** undid the change that added { $piece-article } { $piece } at { $square }.
tabletop-undid-removal = **{ $name }** undid the change that removed the { $piece } at { $square }.
tabletop-undid-move = **{ $name }** undid the change that moved the { $piece } from { $from } to { $to }.
tabletop-undid-capture = **{ $name }** undid the change that moved the { $piece } from { $from } to { $to }, capturing a { $victim }.
tabletop-undid-promotion = **{ $name }** undid the change that moved the { $piece } from { $from } to { $to }, and made it a { $became }.
tabletop-undid-capture-and-promotion = **{ $name }** undid the change that moved the { $piece } from { $from } to { $to }, capturing a { $victim }, and made it a { $became }.

## Buttons, up to five across a phone, so keep them short

tabletop-button-more = More
tabletop-button-zoom-in = Zoom in
tabletop-button-zoom-out = Zoom out
tabletop-button-undo = Undo
tabletop-button-remove = Remove
tabletop-button-put-down = Put down
# The next four pan the view. Only a terminal shows them: Discord has arrows.
tabletop-button-left = Left
tabletop-button-up = Up
tabletop-button-down = Down
tabletop-button-right = Right

## What a menu says before anything is picked (100 characters)

tabletop-pick-early-letter = Pick a letter from A to M
tabletop-pick-late-letter = Pick a letter from N to Z
tabletop-pick-piece = Pick the piece to add
tabletop-pick-token = Pick the token to add
# A setup is the pieces that a board starts with.
tabletop-pick-setup = Pick the new setup
# Its choices are squares.
tabletop-pick-target = Move to
tabletop-pick-selection = Select a piece
tabletop-pick-row = Pick a square by its row
# "Type" is on a keyboard.
tabletop-pick-more = Add, type and more
tabletop-pick-square = Pick a square in row { $row }

## Menus' choices (100 characters)

tabletop-row = Row { $row }
tabletop-menu-add-piece = Add a piece
tabletop-menu-add-token = Add a token or wall
tabletop-menu-add-letter = Add a letter
# The next four open a form, in which to type a square.
tabletop-menu-type-select = Type to select
tabletop-menu-type-move = Type to move
tabletop-menu-type-add = Type to add
tabletop-menu-type-remove = Type to remove
# The next two switch it on and off.
tabletop-menu-free-move-on = Free move on
tabletop-menu-free-move-off = Free move off
# The next four are done to the whole board.
tabletop-menu-lock = Lock
tabletop-menu-unlock = Unlock
tabletop-menu-replace = Replace
tabletop-menu-close = Close
tabletop-menu-help = How it works

## Forms. A title or a label has at most 45 characters, and a hint 100.

tabletop-form-select = Select a piece
tabletop-form-move = Move your selected piece to
tabletop-form-add = Add a piece
tabletop-form-remove = Remove a piece
tabletop-form-row = Row
tabletop-form-row-hint = 1 to { $rows } from the top, or a whole square such as b2
tabletop-form-column = Column
tabletop-form-column-hint = 1 to { $columns } from the left, unless you gave a square
tabletop-form-piece = Piece
# "checker", "crowned", "wall" and "red" are words to type, as above. A chessman is any chess piece.
tabletop-form-piece-hint = a chessman, checker, crowned, wall, a colour such as red, or a letter
tabletop-form-team = Team
tabletop-form-team-hint = white or black; tokens and walls have none

## Something typed that cannot be used. $typed is what it was. Name pieces and teams by the words to type, as above.

tabletop-not-a-square = "{ $typed }" is not a square. Type one such as b2, or both a row and a column.
tabletop-not-a-row = "{ $typed }" is not a row. Type a whole number, such as 2.
tabletop-not-a-column = "{ $typed }" is not a column. Type a whole number, such as 2.
tabletop-not-a-piece = "{ $typed }" is not a piece. Type a chessman, checker, crowned, wall, a colour such as red, or a letter.
tabletop-not-a-team = "{ $typed }" is not a team. Type one of white, black.
tabletop-needs-square = Name a square, such as b2, or a row and a column.
tabletop-square-given-twice = Give either a square or a row and a column, not both.
tabletop-needs-letter = Say which letter the token has, from A to Z.
# $kind is one of the words to type, such as "king". It comes without its attributes.
tabletop-needs-team = A { $kind } needs a team: white or black.
tabletop-has-no-team = The { $piece } has no team. Leave that out, or name a chessman in full.
tabletop-square-off-board = { $square } is off the board. Give a square from a1 to { $last }.
tabletop-numbers-off-board = Row { $row }, column { $column } is off the board. Give a row from 1 to { $rows } and a column from 1 to { $columns }.

## Something that cannot be done

tabletop-occupied = There is already { $piece-article } { $piece } at { $square }. Choose an empty square, or remove it first.
tabletop-nothing-to-select = There is nothing to select at { $square }. Choose a square with a piece.
tabletop-nothing-to-remove = There is nothing to remove at { $square }. Choose a square with a piece.
tabletop-nothing-selected = You have no piece selected, or it has since been moved. Tap one, or use /board select.
tabletop-nothing-to-put-down = You have no piece to put down. Select one first.
tabletop-nothing-to-undo = There is nothing to undo. A board remembers its last { $kept } changes.
tabletop-view-at-limit = The view goes no further that way. Try another.
tabletop-already-there = The { $piece } is already at { $square }. Choose another square.
tabletop-cannot-capture-own = The { $piece } cannot capture its own { $other } at { $square }. Choose another square.
tabletop-blocked = The { $piece } is blocked by the { $other } at { $square }. Choose another square.
# $movement is one of the sentences below.
tabletop-cannot-reach = The { $piece } at { $from } cannot reach { $to }. { $movement } Choose a marked square, or switch free move on.

## How each kind of piece moves. "It" is that piece.

tabletop-pawn-moves = It steps forward (two from its second row) and captures diagonally forward.
tabletop-knight-moves = It leaps two squares one way and one across.
tabletop-bishop-moves = It slides diagonally.
tabletop-rook-moves = It slides along a row or a column.
tabletop-queen-moves = It slides along a row, a column or a diagonal.
tabletop-king-moves = It steps one square in any direction.
tabletop-checker-moves = It steps diagonally forward, or jumps an enemy that way to capture it.
tabletop-crowned-moves = It steps diagonally, or jumps an enemy that way to capture it.

## Who may do what. Manage Messages is a permission: use Discord's name for it.

tabletop-locked-against-you = This board is locked. Ask its creator or a moderator to unlock it.
tabletop-may-not-lock = Only this board's creator or a moderator (Manage Messages) can lock it. Ask one of them.
tabletop-may-not-unlock = Only this board's creator or a moderator (Manage Messages) can unlock it. Ask one of them.
tabletop-may-not-close = Only this board's creator or a moderator (Manage Messages) can close it. Ask one of them.
tabletop-may-not-replace = Only this board's creator or a moderator (Manage Messages) can replace it. Ask one of them.

## Setting up, closing and replacing. $setup is a choice from choice.ftl, such as "chess" or "empty".

tabletop-none-here = This channel has no board. Set one up with /board new.
tabletop-bad-rows = A board has from { $least } to { $most } rows, so it cannot have { $asked }.
tabletop-bad-columns = A board has from { $least } to { $most } columns, so it cannot have { $asked }.
tabletop-too-small = The { $setup } setup needs at least { $rows } rows and { $columns } columns. Ask for a larger board.
tabletop-close-title = Close the board?
tabletop-close-warning =
    { $pieces ->
        [one] This puts away the channel's board, with { $pieces } piece on it. It cannot be undone.
       *[other] This puts away the channel's board, with { $pieces } pieces on it. It cannot be undone.
    }
tabletop-replace-title = Replace the board?
tabletop-replace-warning =
    { $pieces ->
        [one] This puts away the channel's board, with { $pieces } piece on it, and sets up a new one ({ $rows } by { $columns }, { $setup }). It cannot be undone.
       *[other] This puts away the channel's board, with { $pieces } pieces on it, and sets up a new one ({ $rows } by { $columns }, { $setup }). It cannot be undone.
    }
tabletop-closed = **{ $name }** closed the board. `/board new` sets up another.
tabletop-was-closed = This board has been closed. `/board new` sets up another.
tabletop-was-replaced = This board has been replaced, so nothing was changed. `/board show` has the new one.
tabletop-set-aside = This channel's board could not be read, so it has been kept but set aside until Parlor can read it. Sorry! A moderator can replace it for good with /board new.
