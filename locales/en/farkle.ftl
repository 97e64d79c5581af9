### Farkle

farkle-title = Farkle
# To "bank" is to end the turn and add its points to your score. To "get on the board" is to bank for the first time.
farkle-rules =
    Roll six dice and keep at least one that scores, then roll the rest or bank the turn's points. A roll with nothing that scores is a farkle, and loses them. When all six have scored, roll them all again.

    Every die that you keep must score, and a combination must come from one roll. { farkle-keep-best-and-roll } keeps every scoring die for you, and so does banking straight after a roll.

    Standard rules: a 1 is 100 and a 5 is 50. Three 1s are 300, other triples 100 times the face. Four, five and six of a kind are 1,000, 2,000 and 3,000. A straight, three pairs, or four and a pair is 1,500; two triples are 2,500. It takes 500 in one turn to get on the board.

    Doubling rules: a 1 is 100 and a 5 is 50. A triple is 100 times the face (1s are 1,000), doubled for each further die. Nothing else scores, and any score gets you on the board.

    When someone reaches the target, usually 10,000, each other player has one last turn. The highest score wins.
farkle-rules-typing = To type a move, use /move with { farkle-word-roll }, { farkle-word-keep } 1 1 5, { farkle-word-keep-best-and-roll }, or { farkle-word-bank }.

## Words that players type, and that moves are shown in: "roll", "keep 1 1 5", "bank".
## They are in lower case, and the verb comes before the dice. No two may be spelt alike, accents aside.
## The attribute .also may list other spellings, between commas.

farkle-word-roll = roll
farkle-word-keep = keep
# It keeps every die that scores.
farkle-word-keep-best = keep best
farkle-word-keep-best-and-roll = keep best and roll
farkle-word-bank = bank

## The screen. $dice is a row of pictures of dice. $kept lists kept dice with their points: "[5, 5, 5] = 500, [1] = 100".
## $left is the number of dice to roll, and $risk is the chance that they farkle, as a number.

farkle-target = Playing to { $target }.
farkle-last-round = **Last round!** The score to beat is { $score }.
farkle-banked = { $name } banked **{ $points }** with { $kept }
farkle-farkled = { $name } **farkled** with { $dice }
farkle-farkled-and-lost = { $name } **farkled** with { $dice } and lost { $points } from { $kept }
farkle-kept = { $name } kept { $kept }
farkle-rolled = { $name } rolled { $dice }
farkle-this-turn = This turn: **{ $points }** points.
# $points is what the player would gain.
farkle-banking-takes = Banking now takes { $points }.
farkle-opening = It takes { $needed } to get on the board.
# All six dice.
farkle-all-scored = All six scored!
farkle-risk =
    { $left ->
        [one] Rolling { $left } die has a { $risk }% chance of a farkle.
       *[other] Rolling { $left } dice has a { $risk }% chance of a farkle.
    }
# The dice to keep for the most points. $outlook is one of the next two messages.
farkle-best = Best: { $kept }, { $outlook }.
farkle-outlook =
    { $left ->
        [one] { $left } die left, { $risk }% to farkle
       *[other] { $left } dice left, { $risk }% to farkle
    }
farkle-outlook-all-dice = all 6 dice again, { $risk }% to farkle

## Buttons

farkle-roll = Roll
farkle-keep-best-and-roll = Keep best and roll
farkle-bank = Bank

## The menu of dice to keep

farkle-keep-menu = Keep dice
# A choice. $dice is such as "1 1 5".
farkle-keep = Keep { $dice }
# Its detail, of 100 characters with $outlook, which is farkle-outlook or farkle-outlook-all-dice.
farkle-keep-detail = { $points } points, { $outlook }

## Why a move is refused, with no capital and no full stop. $dice is such as "2 4", and $die is one face.

farkle-unreadable = a move is { farkle-word-roll }, { farkle-word-bank }, { farkle-word-keep-best-and-roll }, or { farkle-word-keep } and some dice, such as { farkle-word-keep } 1 1 5
farkle-not-rolled = roll first
farkle-nothing-kept = keep at least one scoring die before you roll again
farkle-already-kept = you have already kept dice from that roll: roll again or bank
farkle-dice-not-there = you can only keep dice that you rolled: { $dice }
farkle-scoreless-die = every die that you keep must score, and { $die } would not
farkle-scoreless-dice = every die that you keep must score, and { $dice } would not
farkle-below-opening = it takes { $needed } in one turn to get on the board, and you would have { $points }: roll on
farkle-over = the game is already over

## Why a hint's move is best. "That" is the move. $mean is points on average, and $sure is the points for banking.

farkle-hint-reaches-target = That reaches the target.
farkle-hint-for-the-win = With the scores as they stand, that gives the best chance of winning: about { $chance }%.
farkle-hint-roll =
    { $left ->
        [one] Rolling { $left } die ({ $risk }% to farkle) makes this turn worth { $mean } on average.
       *[other] Rolling { $left } dice ({ $risk }% to farkle) makes this turn worth { $mean } on average.
    }
farkle-hint-roll-against =
    { $left ->
        [one] Rolling { $left } die ({ $risk }% to farkle) makes this turn worth { $mean } on average, against { $sure } banked now.
       *[other] Rolling { $left } dice ({ $risk }% to farkle) makes this turn worth { $mean } on average, against { $sure } banked now.
    }
# In this and the next, "then" is after keeping the dice that the hint names.
farkle-hint-keep =
    { $left ->
        [one] Then rolling { $left } die ({ $risk }% to farkle) makes this turn worth { $mean } on average.
       *[other] Then rolling { $left } dice ({ $risk }% to farkle) makes this turn worth { $mean } on average.
    }
farkle-hint-keep-against =
    { $left ->
        [one] Then rolling { $left } die ({ $risk }% to farkle) makes this turn worth { $mean } on average, against { $sure } banked now.
       *[other] Then rolling { $left } dice ({ $risk }% to farkle) makes this turn worth { $mean } on average, against { $sure } banked now.
    }
farkle-hint-bank = A sure { $sure } is more than rolling on would average.

## The review. $played and $better are moves, such as "bank".

farkle-review-last-round = In the last round { $name } chose { $played }, for a { $chance }% chance of winning; { $better } gave { $best }%.

## Why a choice was a mistake. "This" is that choice, and $risk is the chance of a farkle in a hundred.

farkle-fault-banks = This stops early, when rolling on would farkle only { $risk }% of the time.
farkle-fault-risks = This risks a sure { $sure } on a roll that farkles { $risk }% of the time.
farkle-fault-few-dice = This leaves too few dice to roll, and they farkle { $risk }% of the time.
farkle-fault-few-points = This leaves points on the table for too little in return.
