### The labels of options' choices, which Discord shows in the reader's language. Some also stand in screens and examples.
### In English each is the choice's own value. Keep them in lower case unless the language has capitals for them, one word
### where that is natural, and different from the others in their group.

## The computer's levels

choice-easy = easy
choice-medium = medium
choice-hard = hard
choice-expert = expert

## Clocks: 30 seconds, 5 minutes or 3 days for a move

choice-blitz = blitz
choice-live = live
choice-slow = slow

## Who moves first

choice-random = random
choice-me = me
choice-them = them

## Whether a board faces whoever is to move

choice-turning = turning
choice-fixed = fixed

## Farkle's rules

choice-standard = standard
choice-doubling = doubling

## Liar's Dice: "standard", or with the call of an exact bid, which players know by this name

choice-calza = calza

## A tournament's formats

choice-knockout = knockout
choice-swiss = swiss
choice-arena = arena

## High-Low's modes

choice-classic = classic
choice-tight = tight
choice-hundred = hundred

## The math duel's questions

choice-mixed = mixed
choice-addition = addition

## Games. Use their titles.

choice-connect4 = connect4
choice-tictactoe = tictactoe
choice-othello = othello
choice-checkers = checkers
choice-chess = chess
choice-skirmish = skirmish
choice-farkle = farkle
choice-yahtzee = yahtzee
choice-liarsdice = liarsdice
choice-math = math
choice-royale = royale
choice-highlow = highlow

## What else /admin can switch off, and the other topics of /help. "board" is the tabletop, and "roll" is rolling dice.

choice-roll = roll
choice-pet = pet
choice-board = board
choice-lobby = lobby
choice-daily = daily
choice-tournament = tournament
choice-commands = commands
choice-matches = matches
choice-ratings = ratings

## What a leaderboard covers: all time, this month or last month

choice-all = all
choice-season = season
choice-last-season = last-season

## Where pings go

choice-channel = channel
choice-dm = dm
choice-off = off

## A language that follows Discord

choice-auto = auto

## Pets

choice-dog = dog
choice-cat = cat
choice-frog = frog
choice-parrot = parrot
choice-dragon = dragon

## A tabletop's setups, besides three games

choice-starter = starter
choice-empty = empty

## Its teams

choice-white = white
choice-black = black

## Its pieces. A crowned checker is a king in checkers, the colours are tokens, and so is a letter.

choice-pawn = pawn
choice-knight = knight
choice-bishop = bishop
choice-rook = rook
choice-queen = queen
choice-king = king
choice-checker = checker
choice-crowned = crowned
choice-wall = wall
choice-red = red
choice-orange = orange
choice-yellow = yellow
choice-green = green
choice-blue = blue
choice-purple = purple
choice-letter = letter
