### Yahtzee

yahtzee-title = Yahtzee
yahtzee-rules =
    On each of thirteen turns, roll five dice up to three times, holding any that you like between rolls. Then score them in one open box, even if that is for 0. The highest total wins.

    Ones to Sixes score the dice that show that face. If those six boxes add up to 63, you earn a bonus of 35.

    Three of a kind, Four of a kind and Chance (any dice) score the sum of the dice. A Full house (three and a pair) is 25, a Small straight (four in a row) 30, a Large straight 40, and a Yahtzee (five alike) 50.

    Each further Yahtzee earns 100 if your Yahtzee box holds 50. Once that box is filled, even with 0, five alike are a Joker. It must go in the upper box of its face if that is open; otherwise in any lower box, at full value; and failing that, in an upper box for 0.
yahtzee-rules-typing = To type a move, use /move with { yahtzee-word-roll } (all five dice), { yahtzee-word-keep } 6 6 (rolls the rest) or { yahtzee-word-score } { yahtzee-word-full-house }.

## Words that players type, and that moves are shown in: "roll", "keep 6 6", "keep none", "score full-house".
## They are in lower case, and the verb comes first. No two may be spelt alike, accents aside.
## The attribute .also may list other spellings, between commas.

yahtzee-word-roll = roll
# It holds the dice that follow it, and rolls the rest.
yahtzee-word-keep = keep
yahtzee-word-none = none
yahtzee-word-score = score

## The boxes as they are typed, with hyphens for spaces. A box alone is a move too.
## List a box's title and its labels on the scorecard in .also, where they differ. Never list a bare digit: that is a die.

yahtzee-word-ones = ones
yahtzee-word-twos = twos
yahtzee-word-threes = threes
yahtzee-word-fours = fours
yahtzee-word-fives = fives
yahtzee-word-sixes = sixes
yahtzee-word-three-of-a-kind = three-of-a-kind
yahtzee-word-four-of-a-kind = four-of-a-kind
yahtzee-word-full-house = full-house
yahtzee-word-small-straight = small-straight
yahtzee-word-large-straight = large-straight
yahtzee-word-yahtzee = yahtzee
yahtzee-word-chance = chance

## The boxes' titles. Each is a menu's choice, and $category in yahtzee-scored.

yahtzee-box-ones = Ones
yahtzee-box-twos = Twos
yahtzee-box-threes = Threes
yahtzee-box-fours = Fours
yahtzee-box-fives = Fives
yahtzee-box-sixes = Sixes
yahtzee-box-three-of-a-kind = Three of a kind
yahtzee-box-four-of-a-kind = Four of a kind
yahtzee-box-full-house = Full house
yahtzee-box-small-straight = Small straight
yahtzee-box-large-straight = Large straight
yahtzee-box-yahtzee = Yahtzee
yahtzee-box-chance = Chance

## The scorecard is a monospaced table that must fit a phone, so no label may be wider than is stated.
## The upper boxes: 2 characters each.

yahtzee-card-ones = 1s
yahtzee-card-twos = 2s
yahtzee-card-threes = 3s
yahtzee-card-fours = 4s
yahtzee-card-fives = 5s
yahtzee-card-sixes = 6s
# The sum of the upper boxes: 3 characters.
yahtzee-card-sum = Sum
# The bonus for that sum: 6 characters.
yahtzee-card-bonus = Bonus
# "Player 1", for players whose names begin alike: 3 characters, with the digit.
yahtzee-card-player = P{ $number }

## The lower boxes, on a scorecard for one or two players: 6 characters each.

yahtzee-card-three-of-a-kind = 3 kind
yahtzee-card-four-of-a-kind = 4 kind
yahtzee-card-full-house = House
yahtzee-card-small-straight = Sm str
yahtzee-card-large-straight = Lg str
yahtzee-card-yahtzee = Yahtz
yahtzee-card-chance = Chance

## The lower boxes, on a scorecard for more players: 2 characters each.

yahtzee-initials-three-of-a-kind = 3K
yahtzee-initials-four-of-a-kind = 4K
yahtzee-initials-full-house = FH
yahtzee-initials-small-straight = SS
yahtzee-initials-large-straight = LS
yahtzee-initials-yahtzee = Y
yahtzee-initials-chance = Ch

## The screen. $dice is a row of pictures of dice.

# It follows a player's name and a colon. $bonuses is the points for further Yahtzees, such as 200.
yahtzee-total-with-bonuses = { $total }, with { $bonuses } in Yahtzee bonuses
# Small print. "Sum" is the scorecard's yahtzee-card-sum.
yahtzee-bonus-goal = A sum of { $goal } earns the bonus
yahtzee-scored = { $name } scored **{ $points }** in { $category } with { $dice }
yahtzee-scored-with-bonus = { $name } scored **{ $points }** in { $category } and a bonus of **{ $bonus }** with { $dice }
yahtzee-round = Round { $round } of { $rounds }.
yahtzee-round-and-roll = Round { $round } of { $rounds }, roll { $roll } of { $rolls }.
yahtzee-has-dice = { $name } has { $dice }
yahtzee-holding-none = Tap dice to hold them and roll the rest, or pick a box.
# $rest is a number of dice, from 1 to 4.
yahtzee-holding-some = Holding { $dice }. Roll the other { $rest }, or pick a box.
yahtzee-holding-all = Holding { $dice }. Pick a box, or tap a die to free it.
yahtzee-pick-box = Pick a box to score.
yahtzee-joker = Five alike are now a Joker: the list has only the boxes that it may go in.

## Controls

# A button.
yahtzee-roll = Roll
# What the menu of boxes says before one is picked.
yahtzee-box-menu = Score in a box
# This and the next are the detail under a box in that menu (100 characters).
yahtzee-points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
yahtzee-points-with-bonus =
    { $points ->
        [one] { $points } point and a bonus of { $bonus }
       *[other] { $points } points and a bonus of { $bonus }
    }

## Why a move is refused, with no capital and no full stop. $boxes is a list of boxes as they are typed: "ones, full-house".

yahtzee-unreadable = a move is { yahtzee-word-roll }, { yahtzee-word-keep } and some dice ({ yahtzee-word-keep } 6 6), or { yahtzee-word-score } and a box ({ yahtzee-word-score } { yahtzee-word-full-house })
yahtzee-no-such-box = name one of the open boxes: { $boxes }
yahtzee-not-rolled = roll first
yahtzee-no-rolls-left = you have had all three rolls: score the dice in a box
# $dice is such as "1 2 3 6 6".
yahtzee-dice-not-there = you can only keep dice that you have: { $dice }
yahtzee-all-held = keeping all five dice leaves none to roll: score them in a box, or keep fewer
yahtzee-box-filled = that box is filled. These are open: { $boxes }
# $category is one box, as it is typed.
yahtzee-joker-needs-box = these dice are a Joker, which must go in { $category }
yahtzee-joker-needs-one-of = these dice are a Joker, which must go in one of { $boxes }
yahtzee-over = the game is already over

## Why a hint's move is best. "It" is that move, and $mean is a score such as 261.5.

yahtzee-hint-first-roll = Every turn starts with a roll of all five dice.
yahtzee-hint-mean = It leads to a final score of { $mean } on average.
# $other is the next best move, such as "keep 6 6", and $less is its score.
yahtzee-hint-mean-against = It leads to a final score of { $mean } on average, against { $less } for { $other }.
yahtzee-hint-for-the-win = It gives the best chance of winning on this last turn.

## Why a choice was a mistake. "This" is that choice.

yahtzee-fault-wrong-dice = This holds dice that do less for the boxes that are still open.
yahtzee-fault-rolls-on = This rolls away dice that already filled a box well.
yahtzee-fault-stops =
    { $rolls ->
        [one] This stops with a roll still to come.
       *[other] This stops with { $rolls } rolls still to come.
    }
# $category is a box's title, and $scored and $usual are points.
yahtzee-fault-wastes-box = This spends { $category } on { $scored }, where it usually brings about { $usual }.
yahtzee-fault-wrong-box = These dice do more for the final score in another box.
