### Matches of any game: the lines around a board, results, lists and history.
### $game is a game's title, $command is its English command, and $deadline reads "in 5 minutes".

## Players

# A player's name. $level is from choice.ftl. Lists cut a name after 17 characters.
match-computer = Computer ({ $level })
# One of several. Tables show only its first few characters.
match-numbered-computer = CPU{ $number } ({ $level })
# The name of somebody who has erased their data.
match-former-player = A former player
match-versus = { $first } vs { $second }
match-heading = { $game }: { $players }
# Three or more.
match-player-count = { $count } players
match-solo-player = Player: { $name }

## A game in play

match-thinking = { $mover } is thinking…
match-timed-turn = { $mover }'s turn. Time runs out { $deadline }.
match-turn = { $mover }'s turn.
# In a royale, where all move at once. $names is a list, and the next follows it.
match-waiting-for = Waiting for { $names }.
match-time-runs-out = Time runs out { $deadline }.
match-nothing-private = You have not moved yet this turn.
# A terminal shows this where Discord shows a stopwatch.
match-clocks = Clocks:
match-computer-declines-draw = The computer declines the draw: it thinks that it stands better.
match-offers-draw = { $name } offers a draw.
match-asks-to-undo = { $name } asks to take back their last move.
match-asks-to-turn-board = { $name } asks to let the board face whoever is to move.
match-asks-to-fix-board = { $name } asks to fix the board, with the first player at the bottom.
# Games won over a run of rematches: "Ann 2, Bob 1".
match-series = Series: { $scores }
match-cannot-ping = Parlor cannot ping you here when time is short, so check `/game list` now and then.
# $link is the next message.
match-copy = This is a copy of { $link }.
match-copy-link = the live board
# $link is the next message.
match-moved = This game has moved to { $link }. If it is lost, use `/game show game:{ $id }`.
match-moved-link = a newer board
match-set-aside = Game { $id } could not be read, so it has been kept but set aside until Parlor can read it. Sorry! See /help to start another.
match-set-aside-title = Set aside

## Small print, between dots

# For a typed chess move that means something else in the reader's own piece letters. $mv is such as "Re2",
# and $squares such as "a2e2".
match-read-in-english = { $name }'s `{ $mv }` was read in English letters, as `{ $squares }`


# $id is a short code, such as b23.
match-id = Game { $id }
# An option's English name, and what was chosen for it: "rules standard".
match-option = { $option } { $value }
# Who will make the first move. $name is the host's.
match-first-by-lot = first move by lot
match-moves-first = { $name } moves first
match-moves-last = { $name } moves last
match-used-hint = { $name } used a hint
# Whether the game counts on the leaderboard.
match-rated = rated
match-unrated = unrated
# $clock is blitz, live or slow from choice.ftl, or such as 3+2.
match-clock = { $clock } clock
# $position is a FEN or the like.
match-from-position = from `{ $position }`
match-from-set-position = from a set position
# $link is the next message.
match-own-view = Your own view of { $link }
match-own-view-link = the live board

## Buttons. Five share a row on a phone, so each is one short word if it can be.

match-rules = Rules
match-resign = Resign
match-draw = Draw
match-undo = Undo
match-hint = Hint
match-accept = Accept
match-decline = Decline
match-rematch = Rematch
match-play-again = Play again
# In a tournament, in place of Rematch.
match-next-game = Next game
match-review = Review
match-refresh = Refresh
match-flip = Flip
match-let-board-turn = Let it turn
match-fix-board = Fix the board

## Results. $reason is from ending.ftl. In English a few reasons follow with no colon.

match-finished-alone = { $name } finished: { $reason }.
match-won-alone = { $name } won: { $reason }.
match-lost-alone =
    { $reason-joins ->
        [directly] { $name } lost { $reason }.
       *[colon] { $name } lost: { $reason }.
    }
match-wins =
    { $reason-joins ->
        [directly] { $name } wins { $reason }.
       *[colon] { $name } wins: { $reason }.
    }
match-drawn =
    { $reason-joins ->
        [directly] Draw { $reason }.
       *[colon] Draw: { $reason }.
    }
match-shared-win = { $names } share the win: { $reason }.
match-declined = { $name } declined the challenge.
match-cancelled = The invitation was cancelled.
match-expired = The invitation expired.
match-aborted = The game was left early, so it is aborted and counts for nobody.
match-drawn-at-once = A draw was agreed as the game began, so it is aborted and counts for nobody.
match-deserted = Everybody has left, so the game counts for nobody.
match-lapsed = The game lapsed after 30 idle days, and counts for nobody.
match-unshown = Time ran out on a turn that Parlor could not show here, so the game counts for nobody.
match-moderated = A moderator ended this game. It counts for nobody.
match-wants-rematch = { $name } wants a rematch. Press Rematch to agree.
# "Ann 1662 (+162), Bob 1338 (-162)".
match-ratings = Ratings: { $changes }
match-not-rated = Not rated: only a pair's first five games of a day are.

## Private questions and answers

match-resign-title = Resign?
# One of the next three follows.
match-resign-question = Resign this game of { $game }?
match-resigning-loses = It will count as a loss.
match-resigning-aborts = It will be aborted, and count for nobody.
match-resigning-places-last = You will be placed behind those who play on.
match-resigned = You resigned.
match-ended-title = Game ended
match-which-move-title = Which move?
match-which-move = That could mean more than one move. Choose one.
match-moved-on = The game has moved on since you were asked.
# $heading is "Chess: Ann vs Bob".
match-ended = { $heading } is ended, and counts for nobody.
match-hint-title = Hint
# $mv is a move, such as "Nf3" or "keep 6 6". A sentence that says why follows.
match-try-move = Try **{ $mv }**.
match-late-hint = With a hint after the first guess, this game counts as lost on the leaderboard.
match-no-hint = There is nothing to suggest here.

## Lists of a player's games

match-open-games-title = Your games
match-no-open-games = You have no open games here. See /help to start one.
match-finished-games-title = Your finished games
match-no-finished-games = You have no finished games here yet. See /help to start one.
match-pick-finished-game = Step through a game
match-board-link = board
match-less-pressing = Less pressing: `{ $ids }`
match-waiting = waiting for players, expires { $deadline }
match-their-turn = their turn
match-your-timed-turn = **your turn**, time runs out { $deadline }
match-your-turn = your turn

## Stepping through a finished game

# It stands for a move where a player resigned or ran out of time, and the game went on.
match-forfeit = forfeit
match-move-of = Move { $number } of { $last }: { $name }, **{ $mv }**
# One move back. This and the next three are buttons.
match-step-back = Back
match-step-forward = Next
match-step-first = First
match-step-last = Last
match-the-start = The start.
match-step-through = Step through
match-review-title = { $game } · review
