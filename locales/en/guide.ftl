### The pages of /help about matches. $game is a game's title.

guide-matches-title = Matches and clocks
guide-matches =
    Name an opponent to challenge them, choose a computer level, or give neither and anyone may join. An invitation lasts 15 minutes, or 3 days if slow.

    Each move has a clock: blitz 30 seconds, live 5 minutes, slow 3 days. Running out loses. Parlor pings you first, except in blitz, and gives back any time that it was offline.

    Board games also have Fischer clocks: 3+2, 5+3, 10+5 and 15+10 give each player that many minutes for the whole game, and add that many seconds for each move. Without one, a game alone or against the computer has no clock, and lapses after 30 idle days.

    /lobby lists this server's open seats and live games, to join or watch. /settings sends your pings by DM, or turns them off.

    Between people, a chess or checkers board faces whoever is to move. Flip gives you a view of your own, where you can also ask to fix the board; board:fixed does that from the start.

    Tap the board's buttons, or type /move. If the board is buried, /game show brings it back. A game left before each player has moved twice counts for nobody, except that a rated game with dice or questions counts from its first move.

    Unrated games allow hints, and those without chance allow take-backs. After any game, Review grades the moves and explains the mistakes, and Try again lets you put one right.

guide-ratings-title = Ratings and leaderboards
guide-ratings =
    Each server has a ladder for each game. Games between people are rated unless you choose rated:false, start from a position or pick terms that leave it to luck. A pair's first five games of each kind in a day (UTC) count.

    Ratings are Glicko-2 and start at 1500. A question mark means provisional: Parlor has seen too few of your games lately to be sure. Established players rank first, then those who mostly play one person, then provisional ones. With more than two players, each pair counts as a game.

    Each month (UTC) is a season with standings of its own, by wins: up to three a week over each opponent. Its champions are announced, and keep a trophy.

    See /leaderboard and /stats. Games against the computer never touch the ladder, and the computer gives no help with a position from your own rated game.

guide-rules-label = { $game } rules
guide-rules-title = { $game } · rules
guide-play-with = Play with `/{ $command }`.
