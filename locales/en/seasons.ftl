### Seasons, which are calendar months. $season is seasons-name.

# It stands alone, after a dot or a comma, and never inside a sentence.
seasons-name =
    { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    } { $year }

## A leaderboard's buttons, three to a row on a phone, and its small print

seasons-all-time = All time
seasons-this = This season
seasons-last = Last season
# $end reads "in 12 days".
seasons-ends = The season ends { $end }

## Champions. $contest is a game's title, or seasons-overall.

seasons-title = Champions · { $season }
# The leaderboard of all games together.
seasons-overall = Overall
# $names is one name or a list, and $detail is such as "9 wins · 12 games".
seasons-champion = { $contest }: { $names } · { $detail }
# The end of a list of names: "Ann, Bob, Cy and others".
seasons-others = others
seasons-begun = A new season has begun, and everybody starts level. Ratings carry on. See /leaderboard period:season.
# On /stats.
seasons-trophy = Champion: { $contest }, { $season }
seasons-older-trophies =
    { $count ->
        [one] And { $count } older trophy.
       *[other] And { $count } older trophies.
    }
