### Why a game ended. Each follows "Ann wins: " or "Draw: ", so it has no capital and no full stop.
### These keys and their values' names are stored with finished games: never rename one.

## Any game. In English these three follow "Ann wins" or "Draw" with no colon.

ending-resignation = by resignation
    .joins = directly
ending-time = on time
    .joins = directly
ending-agreement = by agreement
    .joins = directly

## Games for one to six players

ending-gave-up = gave up
ending-timed-out-twice = ran out of time twice in a row
ending-other-resigned = the other player resigned
ending-other-timed-out-twice = the other player ran out of time twice in a row
ending-others-dropped-out = everyone else dropped out
ending-points = { $points } points
ending-points-in-turns =
    { $points } points in { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    }

## Tic-tac-toe and Connect 4

ending-three-in-a-row = three in a row
ending-four-in-a-row = four in a row
ending-full-board = the board is full

## Chess

ending-checkmate = checkmate
ending-stalemate = stalemate
ending-insufficient-material = insufficient material to mate
ending-threefold-repetition = threefold repetition
ending-fifty-moves = fifty moves with no capture or pawn move
ending-time-without-mating-material = time ran out, but the other side has too little left to mate

## Checkers

ending-all-captured = every piece is captured
ending-blocked = the other side cannot move
ending-same-position = the same position three times
ending-forty-moves = 40 moves each with no capture or man's move

## Othello

ending-discs = { $more } discs to { $fewer }
ending-discs-wipeout = { $more } discs to { $fewer }, a wipeout
ending-discs-blocked = { $more } discs to { $fewer }, and neither side can move
ending-discs-level = { $discs } discs each
ending-discs-level-blocked = { $discs } discs each, and neither side can move

## Skirmish

ending-nobody-scored = nobody scored
ending-level = level on points and hit points
ending-squad-wiped-out = the other squad is wiped out
ending-points-to =
    { $more ->
        [one] { $more } point to { $fewer }
       *[other] { $more } points to { $fewer }
    }
ending-hit-points-to = level on points, but { $more } hit points to { $fewer }

## High-Low

ending-guessed =
    { $guesses ->
        [one] it took { $guesses } guess, and the secret was { $secret }
       *[other] it took { $guesses } guesses, and the secret was { $secret }
    }
ending-gave-up-guessing =
    { $guesses ->
        [one] gave up after { $guesses } guess, and the secret was { $secret }
       *[other] gave up after { $guesses } guesses, and the secret was { $secret }
    }
ending-out-of-fuel =
    { $guesses ->
        [one] out of fuel after { $guesses } guess, and the secret was { $secret }
       *[other] out of fuel after { $guesses } guesses, and the secret was { $secret }
    }

## Math duel

ending-lives =
    { $lives ->
        [one] { $lives } life to 0
       *[other] { $lives } lives to 0
    }

## Royale

ending-last-left = the last one left of { $players }
ending-nobody-answered = nobody answered the last question

## Liar's Dice

ending-dice-left =
    { $dice ->
        [one] { $dice } die left
       *[other] { $dice } dice left
    }
