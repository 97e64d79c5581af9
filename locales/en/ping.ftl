### What follows the mentions in a ping, "@Ann: ", so it starts in lower case where a language would.
### $game is a game's title, and $deadline reads "in 5 minutes".

ping-challenged = { $name } challenges you to { $game }.
ping-wants-rematch = { $name } wants a rematch at { $game }.
# This may go to several people.
ping-reopened-table = { $name } wants a rematch at { $game }. Press Join to play.
# This may go to several people. The next may follow it.
ping-started = your game of { $game } has started.
ping-moves-first = { $name } moves first.
ping-your-turn = it is your turn at { $game }. Time runs out { $deadline }.
ping-back-online = Parlor is back, and it is your turn at { $game }. Time runs out { $deadline }.
ping-play-goes-on = Play goes on.
ping-next-turn = It is { $name }'s turn.
# One of the two above follows, or the result.
ping-ran-out-of-time = { $name } ran out of time at { $game }.
# The result follows.
ping-game-over = your game of { $game } is over.
ping-now-unrated = It is unrated now. `/game show game:{ $id }` brings it up.
# The one above follows, or the result.
ping-restored = your game of { $game } was set aside, and can be read again.
# It follows any of these in a tournament, whose boards are private. Play is the button tournament-play.
ping-press-play = If you have lost your board, press Play on the tournament's card.
