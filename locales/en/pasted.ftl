### Why a pasted `position` is refused, in any board game. Each is a clause, with no capital and no final full stop.
### FEN, Variant and GameType are the names of tags in a game's record, and stay as they are.

## The record

# $bracket is an opening bracket, such as ( or [.
pasted-unclosed = a { $bracket } in that position is never closed
pasted-several-games = that holds more than one game or position. Paste one at a time
# $variant is what the tag says, such as Crazyhouse.
pasted-other-variant = that game's Variant is "{ $variant }", which Parlor does not play
# $kind is what the tag says, such as 20.
pasted-other-game-type = that game's GameType is "{ $kind }", which Parlor does not play
pasted-position-in-tag = the tag "{ $tag }" seems to hold a position, but only a FEN tag sets one up
pasted-missing-position = that game says that it starts from a set position, but has no FEN tag
pasted-unwanted-position = this game starts from a list of moves, and not from a FEN tag
pasted-no-moves = that holds only tags, comments, variations or signs. Give moves or a position, or leave the option out
pasted-brackets = what is in brackets there could be moves or a variation. Take the brackets out
# $number is a move's number.
pasted-missing-moves = moves are missing before number { $number }. Give the whole game, or the position that it goes on from
pasted-empty-link = that link's own text holds no position, and Parlor fetches nothing. Paste the moves or the position

## Its moves

# $why is a clause, such as "column 1 is full, so choose another", or the next message.
pasted-bad-move = move { $number } of that position cannot be played: { $why }
pasted-already-over = the game is already over
