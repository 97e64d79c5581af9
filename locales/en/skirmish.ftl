### Skirmish

skirmish-title = Skirmish
# The board of letters is the same in every language: its initials are the English ones, G, C, R, A and M in the
# order of the list here, and F. Where your names begin otherwise, say in the last paragraph which letter is which.
skirmish-rules =
    After each of 6 rounds, you score a point for every flag 🚩 that you stand on. The most points wins, and wiping out the enemy wins at once. Level on points, the healthier squad wins, unless nobody has scored.

    In a round every miniature acts once. You take turns, one miniature at a time, and take turns to open a round. A miniature moves or stays, then attacks an enemy if any is in range.

    Moves and ranges count steps up, down and sideways. Rocks 🪨 block both. You may move through friends, but not enemies.

    To attack, roll your dice: each 4 or more takes a hit point (HP). A target in woods 🌲 is hit only on 5 or more, except by the Mage.

    🛡️ Guard: 6 HP, move 2, range 1, 2 dice
    🗡️ Captain: 4 HP, move 2, range 1, 4 dice
    🐴 Rider: 4 HP, move 3, range 1, 3 dice
    🏹 Archer: 3 HP, move 2, range 3, 2 dice
    🧙 Mage: 2 HP, move 2, range 2, 3 dice

    Tap a miniature, a square, then a target: you see the odds before you roll. Or type it: /move { skirmish-word-archer } c3 x { skirmish-word-rider }. 💤 marks those that have acted.

    On a board of letters, a miniature is its initial, and the first player has the capitals. F is a flag, ^ woods, # a rock, and * a square in reach.

## The miniatures. Each is a button, and $kind (the one that acts) or $target (an enemy) in the messages below.

skirmish-guard = Guard
skirmish-captain = Captain
skirmish-rider = Rider
skirmish-archer = Archer
skirmish-mage = Mage

## Words that players type, and that orders are shown in: "archer c3 x rider", "guard stay". The x and the squares never change.
## They are in lower case. No two may be spelt alike, accents aside. The attribute .also may list other spellings, between commas.

skirmish-word-guard = guard
skirmish-word-captain = captain
skirmish-word-rider = rider
skirmish-word-archer = archer
skirmish-word-mage = mage
skirmish-word-stay = stay
# This and the next three may be typed, and are ignored: "move archer to c3 and attack rider".
skirmish-word-move = move
skirmish-word-to = to
skirmish-word-and = and
skirmish-word-attack = attack

## The odds of an attack, which are $odds below. To wound is to take a hit point, and to fell is to take the last one.

skirmish-odds-to-wound = { $wound }% to wound
skirmish-odds-to-fell = { $fell }% to fell
skirmish-odds-to-wound-and-fell = { $wound }% to wound, { $fell }% to fell

## The screen. $square is such as "c3".

skirmish-score =
    { $points ->
        [one] { $name }: { $points } point
       *[other] { $name }: { $points } points
    }
skirmish-round = Round { $round } of { $rounds }.
# It follows skirmish-round, so "its end" is the round's. $flag is a picture of a flag.
skirmish-goal = Each { $flag } held at its end scores a point.
skirmish-choose = Choose a miniature. Numbers are hit points.
# The miniature that is picked up. $movement and $range are in steps, and $dice is from 2 to 4.
skirmish-profile = **{ $kind }** on { $square }: move { $movement }, range { $range }, { $dice } dice
# An enemy in its range. A die hits if it shows $needs or more.
skirmish-target = { $target }, hit on { $needs }+: { $odds }

## What just happened. $dice is a row of pictures of dice, and $wounds is the hit points taken.

skirmish-stayed = { $name }'s { $kind } stayed on { $square }.
skirmish-stayed-and-missed = { $name }'s { $kind } stayed on { $square }, rolled { $dice } and missed the { $target }.
skirmish-stayed-and-hit = { $name }'s { $kind } stayed on { $square }, rolled { $dice } and hit the { $target } for { $wounds }.
skirmish-stayed-and-felled = { $name }'s { $kind } stayed on { $square }, rolled { $dice } and **felled the { $target }**.
skirmish-went = { $name }'s { $kind } went to { $square }.
skirmish-went-and-missed = { $name }'s { $kind } went to { $square }, rolled { $dice } and missed the { $target }.
skirmish-went-and-hit = { $name }'s { $kind } went to { $square }, rolled { $dice } and hit the { $target } for { $wounds }.
skirmish-went-and-felled = { $name }'s { $kind } went to { $square }, rolled { $dice } and **felled the { $target }**.
# $scores is such as "Ann +2, Bob +0".
skirmish-end-of-round = End of round { $round }: { $scores }

## Buttons

# It turns the board round.
skirmish-flip = Flip
skirmish-attack = Attack { $target }
skirmish-stay = Stay

## The menu of squares. A square's detail is its ground, if any, then its targets: "Flag. To wound: Rider 94%, Mage 94%".
## It has 100 characters, and may name all five miniatures.

skirmish-move-menu = Move the { $kind } to
skirmish-square-has-flag = Flag.
skirmish-square-has-woods = Woods.
skirmish-square-has-no-targets = No enemy in range
# $targets is a list of the next message.
skirmish-square-has-targets = To wound: { $targets }
skirmish-target-chance = { $target } { $chance }%

## Why an order is refused, with no capital and no full stop. "Their" is the enemy's.

skirmish-unreadable = name a miniature, its new square or "{ skirmish-word-stay }", then any target: { skirmish-word-archer } c3 x { skirmish-word-rider }
skirmish-off-field = the squares run from a1 to g7
skirmish-none-of-yours = you have no miniature on { $square }
skirmish-no-enemy = there is no enemy on { $square }
skirmish-no-destination = say which square your { $kind } goes to, or "{ skirmish-word-stay }"
skirmish-fallen = your { $kind } has fallen, so choose another miniature
skirmish-spent = your { $kind } has acted this round, so choose another miniature
skirmish-rock = { $square } is a rock
skirmish-occupied = { $square } is occupied
# In this and skirmish-out-of-range, "round rocks" means going around them.
skirmish-too-far = your { $kind } cannot reach { $square }: it moves { $steps } steps, round rocks and enemies
skirmish-target-fallen = their { $target } has already fallen
skirmish-out-of-range = their { $target } is out of range from { $square }: your { $kind }'s range is { $range }, round rocks
# $orders is one or more such as "captain d4 x rider (94% to wound)", joined by the next message.
skirmish-no-target = an enemy is in range there, so name the target: { $orders }
skirmish-either-order = { $first } or { $second }
skirmish-over = the game is already over

## Why a hint's order is best

# "It" is the order. $deeds is one of the messages below, or one of the first five, "and", and skirmish-hint-attacks.
# The sentence is given its capital, so it may begin with $deeds.
skirmish-hint = It { $deeds }. I put your chances at { $chance }%.
skirmish-hint-keeps-flag = keeps the flag
skirmish-hint-takes-flag = takes a flag
skirmish-hint-escapes = gets out of the enemy's reach
skirmish-hint-shelters = has the shelter of the woods
skirmish-hint-nears-flag = closes in on a flag
skirmish-hint-attacks = attacks the { $target } ({ $odds })
skirmish-hint-waits = waits, saving your other miniatures for later
skirmish-hint-ends-round = is the best place that I can find to end the round

## The review

skirmish-review-dice = The dice
# $dealt and $expected are hit points taken from the enemy, such as 9 and 7.5.
skirmish-review-luck = { $name } hit for { $dealt } in all, where average rolls give { $expected }.

## Why an order was a mistake. "This" is that order.

skirmish-fault-no-flag = This passes up a flag.
# $dealt and $most are hit points, such as 0.0 and 1.5.
skirmish-fault-weaker-attack = This hits for { $dealt } on average, where another order hits for { $most }.
skirmish-fault-exposed = This leaves the miniature where the enemy can attack it.
skirmish-fault-worse-field = This leaves the enemy better placed for the turns that follow.
# "It" is the better order. $deeds is as in skirmish-hint.
skirmish-merit = It { $deeds }.
