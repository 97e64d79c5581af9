### /leaderboard and /stats. $game is a game's title, and $name is a player's.

## Any leaderboard

# $detail is what the player has achieved, such as "3 wins · 5 games".
scores-line = **#{ $rank }** { $name } · { $detail }
# $line is scores-line.
scores-your-rank = Your rank: { $line }
scores-nobody-ranked = Nobody is here yet. Be the first!
scores-not-ranked = You are not ranked here yet.
scores-page = Page { $page } of { $pages }
scores-servers-only = Leaderboards belong to a server. Ask there, or see /stats for your games here.
scores-no-seasons = That leaderboard has no seasons. Ask for it without a period.

## Titles

scores-overall-title = Leaderboard
scores-ladder-title = { $game } · leaderboard
# $mode is scores-mode-solo, or a mode from choice.ftl such as "classic".
scores-solo-title = { $game } · { $mode } leaderboard

## Buttons that switch between a game's leaderboards: of rated games between people, and of games played alone

scores-mode-ladder = ladder
scores-mode-solo = solo

## How a leaderboard is ordered, in small print. $most is a number of games.

scores-wins-in-all-rule = By rated wins in all games. Up to { $most } wins a week over each opponent count.
scores-wins-rule = By rated wins. Up to { $most } wins a week over each opponent count.
# "few opponents" is scores-few-opponents.
scores-rating-rule = By Glicko-2 rating. Established players come first, then those with few opponents (under { $others } of their last { $games } games against others than their main one), then provisional ones, marked ?. A pair's first { $most } games of a day count.
# $unit is highlow-ranking-unit ("guesses"), and $penalty is a whole sentence about lost games.
scores-recent-mean-rule = By mean { $unit } over the last { $games } games, fewest first. { $penalty } So does a game that is left open or hinted midway. With fewer than { $least } games, the missing ones rank as lost.
scores-best-rule = By best score in a game played alone. Hinted games do not rank.

## What stands beside a name, joined by " · ". Keep these short.

scores-wins =
    { $count ->
        [one] { $count } win
       *[other] { $count } wins
    }
scores-games =
    { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
# Wins, losses and draws, with a letter for each: "4W 2L 1D".
scores-record = { $wins }W { $losses }L { $draws }D
# At least 2 wins.
scores-streak = { $count } in a row
# They have mostly played one person.
scores-few-opponents = few opponents
# Too few games to be sure.
scores-provisional = provisional
scores-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
# At least 2.
scores-days = { $count } days in a row
# "6.50 guesses": $unit is highlow-ranking-unit.
scores-mean = { $mean } { $unit }
scores-high-score = best { $score }

## A player's stats. $record is scores-record, and $detail is what stands beside their name on that leaderboard.

scores-stats-title = Stats
scores-no-games = No finished games here yet. See /help to start one.
scores-head-to-head = Head to head, your record against { $name }: { $record }
# It follows a game's title, and counts rated and unrated games alike.
scores-all-games = { $record } in all
scores-rated = Rated: { $detail }
# $mode is scores-mode-solo, or a mode from choice.ftl such as "classic".
scores-alone = Alone ({ $mode }): { $detail }
scores-bots-have-none = Bots keep no stats. Name a person instead.
scores-others-in-servers-only = Other people's stats belong to a server. Ask there instead.

## A player's personal bests in one game. $bests is some of the messages below it, joined by " · ".

scores-bests = Best: { $bests }
scores-best-rating = rating { $rating }
# Wins in a row.
scores-best-streak = streak { $count }
scores-best-score = score { $score }
# "fewest guesses 2": $unit is highlow-ranking-unit.
scores-best-fewest = fewest { $unit } { $count }
# The strongest that the player has beaten. $level is from choice.ftl, such as "hard".
scores-best-computer = beat the { $level } computer
