### Challenges, open seats, tables, and /lobby. $game is a game's title, and $command its English command.

## An invitation

invitation-start-another = Start another with `/{ $command }`.
# $deadline reads "in 15 minutes".
invitation-expires = Expires { $deadline }
invitation-challenge = { $host } challenges { $guest }.
# After the name of somebody who played the last game, and has not joined the rematch.
invitation-not-back = (not back yet)
invitation-table = { $host } is hosting a table for { $fewest } to { $most }, and will press Start.
# For a table of more than six.
invitation-seated = Seated ({ $count }): { $names }
invitation-open-seat = { $host } is looking for an opponent. Anyone may join.
invitation-private = Nobody else can see this message, so choose a computer to play.
invitation-coin-toss = A game this short is mostly luck, so it is not rated.

## Its buttons, and its menu of levels

invitation-join = Join
invitation-leave = Leave
invitation-start = Start
invitation-seat-computer = Seat a computer
invitation-play-computer = Play the computer instead

## /lobby

invitation-open-seats =
    { $count ->
        [0] No open seats
        [one] { $count } open seat
       *[other] { $count } open seats
    }
invitation-lobby-title = Lobby
invitation-live-games =
    { $count ->
        [0] no live games
        [one] { $count } live game
       *[other] { $count } live games
    }
# "2 open seats, no live games."
invitation-lobby-counts = { $seats }, { $games }.
invitation-how-to-be-listed = Open a seat with any game's command, or from `/help`, and it will be listed here.
# A button.
invitation-watch = Watch
invitation-page = Page { $page } of { $pages }
# This and the next follow "Farkle: ".
invitation-listed-table = { $host }'s table, { $taken } of { $seats } seats taken
invitation-listed-seat = { $host } is waiting
