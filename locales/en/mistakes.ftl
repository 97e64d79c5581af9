### The review of a game of Farkle or Yahtzee. Expected points are what a choice scores on average.

mistakes-none = No choice gave up any expected points.
mistakes-heading = The choices that cost the most expected points:
# $cost is in points, such as 12.5. $choice is a clause such as yahtzee-review-choice, and $better is a move.
mistakes-line = **{ $cost }**: { $choice }; { $better } was better.
# $totals is a list such as "Ann 12.5, Bob 3.0".
mistakes-totals = Expected points given up in all: { $totals }.
