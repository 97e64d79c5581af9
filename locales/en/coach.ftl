### What the computer says as a coach, in any board game. "I" is the computer.

## Sentences in the hints of several games. "It" is the move that is advised.

coach-only-legal-move = It is your only legal move.
coach-proven-draw = It is a proven draw, and nothing wins.
coach-looks-even = The game looks even.

## The review of a finished game

coach-no-moves = No move was played.
# $mistake is one of the sentences under "A mistake".
coach-turning-point = **Turning point.** { $mistake }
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
# $before and $after are that player's chances of winning, in a hundred.
coach-lost-chances = { $played }, took their chances from { $before }% to { $after }% by my estimate: **{ $better }** looks better.
coach-hastened-loss = { $played }, made a lost game easy for the other side: **{ $better }** would have held out longer.
# $cost is such as 12.5. Expected points are what a choice scores on average.
coach-lost-points = { $played }, gave up { $cost } expected points: **{ $better }** was better.

## Why a move was a mistake. "This" is that move, and $reply is the other side's answer.

coach-fault-draws = This ends the game in a draw.
# $line is a few moves, such as "Nxe5 dxe5 Qxd8+".
coach-fault-loses-material = This loses material to { $line }.
coach-fault-misses-material = This misses a chance to win material.
# $moves is 2 or more.
coach-fault-misses-win = This misses a forced win in { $moves } moves.
coach-fault-worse-position = Nothing is lost at once, but the position is worse after { $reply }.

## How far a review can be trusted. A position is solved when its result with best play is proven.

coach-all-solved = Every position was solved.
coach-estimates = These are estimates, except where marked.
# $solved is 2 or more.
coach-last-solved = The last { $solved } positions were solved; before that I relied on estimates.
