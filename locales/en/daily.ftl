### /daily: a puzzle a day in four board games, and a game of Yahtzee with the same dice for everybody.

# It also stands where a game's title does, as $game in scores.ftl and admin.ftl, so it needs any attributes that those have.
daily-title = Daily
# On the front page of /help, beside a button.
daily-offer = **Every day**
    New puzzles and the same dice for everybody.
daily-guide-title = The daily puzzles
daily-guide =
    Every day at midnight UTC, /daily has a new puzzle in chess, Connect 4, Othello and checkers, the same for everybody. They are easy on Monday and hard by the weekend.

    Only one move reaches the goal at each turn, though any move that wins at once will do. Tap it, or type /move with game:daily. The computer plays the replies. You have three tries, and can step through the solution afterwards.

    The daily Yahtzee is one game alone. Each roll has its own dice, so whoever rolls three of them on the second roll of a round gets the same three.

    Solving any puzzle, or finishing the Yahtzee, keeps your streak going. Share posts a result that spoils nothing, and /leaderboard game:daily ranks this server. A manager can ask for a morning post with /admin daily.
daily-leaderboard-rule = By points. A puzzle gives 3 on the first try, 2 on the second and 1 on the third. The Yahtzee gives 1, or 3 for doing as well as the computer.

## The menu. The three about waiting stand under a game's title.

daily-puzzle-waiting = Three tries to solve it.
daily-dice-waiting = One game, with the same dice for everybody.
daily-under-way = Under way.
daily-no-streak = Finish any one of these to start a streak.
# $level is from choice.ftl, such as "easy".
daily-level = level: { $level }
# $next reads "in 5 hours".
daily-next = New ones { $next }

## A puzzle in play. $mv is a move.

# $side is a picture of the player's colour, and $goal is a sentence such as "Mate in 2."
daily-goal = You play { $side }. **{ $goal }**
daily-computer = Computer
daily-right = **{ $mv }** is right. Keep going!
daily-wrong = **{ $mv }** is not it.
daily-tries-left =
    { $tries ->
        [one] { $tries } try left.
       *[other] { $tries } tries left.
    }

## Results. The first three have no full stop, and are also shown to others, so they name nobody.

daily-solved = Solved on try { $number } of { $tries }
daily-missed = Not solved
daily-scored = Scored { $score } to the computer's { $computers }
daily-too-late = too late for points
daily-streak =
    { $days ->
        [one] Streak: { $days } day
       *[other] Streak: { $days } days
    }
# On /stats. All three count days.
daily-stats = Daily streak { $current } · best { $best } · days in all { $days }
# $field is one of the next two.
daily-in-this-server = In this server: { $field }
daily-field-solved = solved by { $solved } of { $players }
# $leaders is such as "Ann 251, Bob 198".
daily-field-scores =
    { $players ->
        [one] { $leaders } · { $players } player, average { $mean }
       *[other] { $leaders } · { $players } players, average { $mean }
    }

## Buttons

daily-share = Share
daily-solution = Solution
daily-computers-game = Computer's game
# It goes back from the solution.
daily-result = Result
# It opens the menu.
daily-all = All dailies
daily-play = Play today's

## The morning post

daily-post = Today's puzzles and dice are ready. Pick one: nobody else sees you play.
# A heading.
daily-yesterday = Yesterday

## Refusals

daily-none-open = You have no daily under way. Open one with /daily.
daily-not-over = Finish it first.
daily-tried-already = You have tried { $mv } here already, so it costs nothing. Try another move.
# $mv is such as "Re2", and $squares such as "a2e2".
daily-doubtful-move = In English letters that is `{ $mv }`, but in yours it is another move. Tap the one that you mean, or type its squares, such as `{ $squares }`.
daily-no-advice = That position is too like today's puzzle, so the computer cannot help with it until tomorrow. Try it with /daily.
