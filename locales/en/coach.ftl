### What the computer says as a coach, in any board game. "I" is the computer.

## Sentences in the hints of several games. "It" is the move that is advised.

coach-only-legal-move = It is your only legal move.
coach-proven-draw = It is a proven draw, and nothing wins.
coach-looks-even = The game looks even.

## The review of a finished game

coach-no-moves = No move was played.
coach-no-time = There was no time to study this game.
# $mistake is one of the sentences under "A mistake".
coach-turning-point = **Turning point.** { $mistake }
# A heading.
coach-other-mistakes = Other mistakes
coach-no-win-thrown-away = No turning point: I found no move that threw away a win.
coach-unstoppable = No turning point: I found no move that would have stopped { $name }.

## A mistake. $played is coach-played, and $better is the move to have played instead, such as c2.

# A noun phrase for the sentences below: "Ann's 3rd move, d4". $number counts that player's own moves.
# Here alone, $played is the bare move, such as d4.
coach-played =
    { NUMBER($number, type: "ordinal") ->
        [one] { $name }'s { $number }st move, **{ $played }**
        [two] { $name }'s { $number }nd move, **{ $played }**
        [few] { $name }'s { $number }rd move, **{ $played }**
       *[other] { $name }'s { $number }th move, **{ $played }**
    }
coach-win-into-loss = { $played }, turned a win into a loss: **{ $better }** was a proven win.
coach-threw-away-win = { $played }, threw away the win: **{ $better }** was a proven win.
coach-threw-away-draw = { $played }, threw away the draw: **{ $better }** was a proven draw.
coach-let-win-go = { $played }, seems to let the win go: **{ $better }** was a proven win.
coach-gave-up-lead = { $played }, gave up a clear lead: **{ $better }** would have kept it, by my estimate.
coach-allowed-loss = { $played }, allowed a forced loss: **{ $better }** looks better, by my estimate.
coach-gave-away-even-game = { $played }, gave away an even game: **{ $better }** would have held, by my estimate.
coach-costliest = No single move decided it. The costliest, by my estimate, was { $played }; **{ $better }** looks better.

## How far a review can be trusted. A position is solved when its result with best play is proven.

# One of the next three follows it.
coach-partly-studied = There was time for the last { $studied } of the { $moves } moves.
coach-all-solved = Every position was solved.
coach-estimates = These are estimates, except where marked.
# $solved is 2 or more.
coach-last-solved = The last { $solved } positions were solved; before that I relied on estimates.
