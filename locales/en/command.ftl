### The descriptions of commands and their options. Discord allows 100 characters each.
### Names of commands and options stay English. A choice that is named here is spelt as in choice.ftl.

command-admin = Choose where Parlor works, and what it offers in this server
command-admin-channels = Confine Parlor to chosen channels
command-admin-games = Switch games, tournaments, dice, pets, the tabletop, the lobby or the dailies off and on
command-admin-language = Choose the language of what everybody sees
command-admin-language-language = auto follows the server's primary language
command-admin-daily = Post the daily puzzles in a channel each morning
command-admin-daily-channel = Where to post; without this, the post is turned off
command-admin-daily-hour = The hour of the post, in UTC (default: 7)
command-admin-reset = Reset a ladder, or one player's scores
command-admin-channels-add = Allow Parlor in this channel and its threads
command-admin-channels-remove = Take this channel off the list
command-admin-games-off = Switch this off
command-admin-games-on = Switch this back on
command-admin-reset-game = Only this game; without this, every game
command-admin-reset-user = Only this player; without this, everybody

command-board = A free-form board for any game, or a role-playing map
command-board-new = Set up a free-form board for this channel
command-board-show = Bring this channel's board back into view
command-board-add = Put a piece on an empty square
command-board-remove = Take a piece off the board
command-board-select = Select a piece, and see where it may go
command-board-move = Move the piece that you have selected
command-board-undo = Take back the last change to the pieces
command-board-lock = Lock the board against others, or unlock it
command-board-close = Put the board away
command-board-rows = From 2 to 26; 8 unless you say
command-board-columns = From 2 to 26; 8 unless you say
command-board-setup = The pieces to start with; a few unless you say
command-board-piece = Which kind of piece, or a wall or token
command-board-team = White plays up the board, black down
command-board-letter = From A to Z, for a lettered token
command-board-square = Such as e4; or give a row and a column
command-board-row = Counted from 1 at the top
command-board-column = Counted from 1 at the left

command-checkers = Play checkers (English draughts): jump all their pieces

command-chess = Play chess: checkmate the king

command-connect4 = Play Connect 4: line up four discs

command-farkle = Push your luck with six dice, for 1 to 6 players
command-farkle-rules = standard: straights and pairs score, 500 to open; doubling: each die after a triple doubles it
command-farkle-target = The score to reach; 10,000 by default

command-game-finished-code = A finished game's code
command-game = List, show, resign and look back on your games
command-game-list = List your games in this server, your turn first
command-game-show = Post a game's board afresh
command-game-resign = Resign a game
command-game-draw = Offer a draw, or accept one
command-game-undo = Ask to take back your last move in an unrated game
command-game-hint = Get a suggested move in an unrated game
command-game-history = Step through your finished games, and get their records
command-game-review = Grade the moves of a finished game, and learn from its mistakes
command-game-end = End any game, for moderators
command-game-code-if-several = The game's code; needed only if you have several here
command-game-code = The game's code

command-help = Start a game, and see the commands and rules
command-help-topic = A game's rules, or another topic

command-highlow = Guess the secret number before your guess-fuel runs out
command-highlow-mode = classic: 1 to 10, 27 fuel; tight: 17 fuel; hundred: 1 to 100, 401 fuel

command-daily = Solve today's puzzles, or play today's dice
command-daily-game = Which one; without this, see them all
command-leaderboard = See who leads this server
command-leaderboard-game = Which game's ladder; without this, rated wins in all
command-leaderboard-period = All time (default), this month's season or last month's

command-liarsdice = Bid and bluff on everybody's hidden dice, for 2 to 6 players
command-liarsdice-rules = calza: you may also call a bid exact, to win a die back

command-lobby = Join an open seat, or watch a live game in this server

command-match-position = Start an unrated game from a position or a list of moves
command-match-board = turning: it faces whoever is to move (default); fixed: the first player stays at the bottom
command-match-clock-fischer = A move in 30 s (blitz), 5 min (live, default) or 3 days (slow); or minutes in all + seconds a move
command-match-clock = Time for a move: blitz 30 seconds, live 5 minutes (default), slow 3 days
command-match-opponent = Whom to challenge; without this, anyone may join
command-match-computer = Play the computer at this level
command-match-first = Who moves first (default: random)
command-match-rated = Whether it counts on this server's leaderboard (default: true)

command-math = Duel at mental arithmetic: three wrong answers and you are out
command-math-questions = mixed: plus, minus and times; addition: only plus

command-move = Make a move by typing it
command-move-move = Your move

command-othello = Play Othello: trap discs to flip them, and finish with the most

command-pet = Adopt a pet, and look after it
command-pet-adopt = Adopt a pet of your own
command-pet-show = Open your pet's card, or visit a friend's pet
command-pet-talk = Hear how your pet feels and what it wants
command-pet-feed = Give your pet a meal
command-pet-walk = Walk a mile, and see what happens
command-pet-play = Play a game, and practise a trick
command-pet-discipline = Tell your pet off for its latest misdeed
command-pet-journal = Read a pet's milestones, tricks, friends and collection
command-pet-playdate = Invite a friend's pet to play with yours
command-pet-rename = Give your pet a new name
command-pet-sitter = Leave your pet with a sitter while you are away
command-pet-release = Find your pet a new home
command-pet-name = Its name, of 1 to 32 characters
command-pet-species = What it is; without this, a surprise
command-pet-user = Whose pet to visit; without this, yours
command-pet-guest = Whose pet to invite
command-pet-private = Keep this visit out of the channel

command-privacy = See or erase what Parlor stores about you
command-privacy-export = Get everything that Parlor stores about you
command-privacy-erase = Erase everything that Parlor stores about you

command-roll = Roll dice
command-roll-dice = Such as d20+5 adv, 2d6+3 fire, 6x4d6dl1, 3d6!, 6d10>=7 or d%; 1d6 by default
command-roll-private = Show the roll only to you

command-royale = Mental arithmetic for up to 50 at once: three lives each, and one champion

command-settings = Choose your language, and get your pings in the channel, by DM or not at all
command-settings-language = The language of what only you see; auto follows your Discord app
command-settings-pings = Where Parlor tells you of challenges and turns

command-skirmish = Lead five miniatures in a ten-minute fight over three flags

command-stats = See a player's ratings, records and bests
command-stats-user = Whose card; without this, yours
command-stats-game = Show only this game

command-tictactoe = Play tic-tac-toe: three in a row

command-tournament = Run a tournament in any game that two can play
command-tournament-new = Open a tournament for up to 256 players
command-tournament-show = Bring a tournament's card back into view
command-tournament-leave = Leave a tournament, and give up any game that you have in it
command-tournament-end = End a tournament with no champion, for moderators
command-tournament-game = The game to play
command-tournament-format = knockout (default): lose and you are out; swiss: all play each round; arena: race against the time
command-tournament-rounds = For a swiss; by default, enough to find a winner
command-tournament-minutes = How long an arena lasts; 30 by default
command-tournament-starts = Such as "in 2h", or a Discord timestamp; without this, you press Start
command-tournament-name = A name for it, and for its trophy
command-tournament-which = Its number; needed only if there are several here

command-yahtzee = Five dice, three rolls and thirteen boxes to fill, for 1 to 6 players
