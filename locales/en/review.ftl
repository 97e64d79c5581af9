### The screens of a finished game's review, and trying a mistake again. $name is a player's.

## While the computer is thinking

review-progress = Studying the game: { $studied } of { $moves } moves so far.
review-if-stuck = If this stops, press Refresh.

## The summary

# $grades is a list of the next three.
review-accuracy = **{ $name }** · { $accuracy }% accuracy · { $grades }
review-inaccuracies =
    { $count ->
        [one] { $count } inaccuracy
       *[other] { $count } inaccuracies
    }
review-mistakes =
    { $count ->
        [one] { $count } mistake
       *[other] { $count } mistakes
    }
review-blunders =
    { $count ->
        [one] { $count } blunder
       *[other] { $count } blunders
    }
review-flawless = no mistakes
# $points is such as 12.5. Expected points are what a choice scores on average.
review-points-lost = { $points } expected points given up
# A small graph follows this and the next.
review-chances-graph = { $name }'s chances of winning, from first move to last:
review-points-graph = Expected score, from first move to last:
# $mistake is a sentence from coach.ftl.
review-costliest = **Costliest choice.** { $mistake }
review-no-costly-choice = No choice gave up many expected points.
review-hidden = Tap a hidden move to see it, or find it with Try again.

## A move's grade, from best to worst

review-grade-best = best move
review-grade-good = good move
review-grade-inaccuracy = inaccuracy
review-grade-mistake = mistake
review-grade-blunder = blunder

## Stepping through the mistakes

# $grade is one of the above.
review-mistake-number = { $number } of { $count }: { $grade }
# $merit is a sentence from a hint, such as "It blocks four in a row."
review-merit = The better move: { $merit }
review-gone = That is no mistake in this review. Press Review under the game to see them all.

## Buttons

review-show-mistakes = Mistakes
review-try-again = Try again
review-summary = Summary

## The game that Try again starts. $played is a move.

review-practice = **Try again.** { $played } was played here. Find a better move, and play on.
review-practice-found = **Well found!** { $played } puts it right. Play on.
review-practice-same = { $played } is the move that was played before.
review-practice-other = { $played } is not the move that I had in mind.
# This or the next follows either of the two above.
review-practice-undo = Press Undo to look again, or play on.
review-practice-play-on = Play on, or press Try again in the review to look again.
