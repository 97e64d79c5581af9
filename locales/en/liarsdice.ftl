### Liar's Dice, by the rules of Perudo. $bid is a count and a face, such as "3 fours" or "1 four".

liarsdice-title = Liar's Dice
liarsdice-rules =
    Everybody rolls five dice in secret. Tap { liarsdice-my-dice } to see yours.

    In turn, bid on how many dice of one face there are in all the cups together: "3 { liarsdice-word-fours }" claims at least three. Each bid needs more dice than the last, or as many of a higher face.

    Or call { liarsdice-liar } Every cup is shown. If the bid was true you lose a die, and if not the bidder does. The loser opens the next round, and the last player with dice wins.

    Ones are wild, and count as every face. They cannot open a round. Switching to ones takes half the count, rounded up; switching back takes double, plus one.

    When a player first falls to one die, with three or more playing, the next round is palifico: ones are not wild, and the opening bid fixes the face.

    With rules:calza you may also call { liarsdice-exact } If the bid is exactly right you win a die back, up to five, and otherwise you lose one. It is not allowed in palifico.

    Resigning or running out of time puts you out, and your cup counts until the round ends. To type a move: /move 3 4, /move { liarsdice-word-three } { liarsdice-word-fours } or /move { liarsdice-word-liar }.

## The screen

liarsdice-round = Round { $round } · { $dice } dice on the table · ones are wild
liarsdice-palifico-round = Round { $round } · { $dice } dice on the table · **palifico**: ones are not wild, and the face cannot change
liarsdice-player =
    { $dice ->
        [one] **{ $name }**: { $dice } die
       *[other] **{ $name }**: { $dice } dice
    }
liarsdice-player-out = **{ $name }**: out
liarsdice-bid = { $name } bids **{ $bid }**.
liarsdice-no-bid = { $name } opens the bidding.
# The cups follow, and then one of the next four.
liarsdice-called-liar = { $caller } called Liar on { $bidder }'s { $bid }. The count is **{ $count }**:
liarsdice-called-exact = { $caller } called Exact on { $bidder }'s { $bid }. The count is **{ $count }**:
liarsdice-loses-a-die = { $name } loses a die.
liarsdice-is-out = { $name } is out.
liarsdice-wins-a-die = { $name } wins a die back.
liarsdice-keeps-five = { $name } is right, but has five dice already.
# What only one player sees.
liarsdice-your-dice = Your dice in round { $round }: { $dice }
liarsdice-no-dice = You have no dice left.

## Buttons, and the menu that raises the count on the bids' buttons

liarsdice-my-dice = My dice
liarsdice-liar = Liar!
liarsdice-exact = Exact!
liarsdice-count-menu = Bid more dice
liarsdice-at-least = At least { $count }

## Why a move is refused, with no capital at the start and no full stop at the end

liarsdice-unreadable = give a count and then a face, such as "3 4" or "{ liarsdice-word-three } { liarsdice-word-fours }", or say "{ liarsdice-word-liar }"
liarsdice-not-a-face = a die shows 1 to 6. Give the count first, and then the face
liarsdice-too-many = there are only { $dice } dice on the table
liarsdice-too-low = that is too low: the least that you can bid of that face is { $bid }
liarsdice-wild-opening = ones are wild, so they cannot open a round
liarsdice-face-fixed = in a palifico round the face cannot change
liarsdice-nothing-to-call = there is no bid to call yet. Open with one
liarsdice-no-calza = Exact can be called only with rules:calza, and not in a palifico round
liarsdice-over = the game is already over

## A hint's reason. $percent is a number from 0 to 100.

liarsdice-hint-bid = From your dice and the bids so far, it is about { $percent }% likely to be true.
liarsdice-hint-liar = From your dice and the bids so far, the bid is only about { $percent }% likely to be true.
liarsdice-hint-exact = From your dice and the bids so far, the bid is about { $percent }% likely to be exact.

## The review

liarsdice-review = { $name } made { $true_bids } true bids of { $bids }, and { $right_calls } right calls of { $calls }.

## Words that can be typed. A number is also shown as a face after a count of 1: "1 four". A language may use the same word
## for a number and for its face.

liarsdice-word-one = one
liarsdice-word-two = two
liarsdice-word-three = three
liarsdice-word-four = four
liarsdice-word-five = five
liarsdice-word-six = six
liarsdice-word-seven = seven
liarsdice-word-eight = eight
liarsdice-word-nine = nine
liarsdice-word-ten = ten
liarsdice-word-eleven = eleven
liarsdice-word-twelve = twelve
liarsdice-word-thirteen = thirteen
liarsdice-word-fourteen = fourteen
liarsdice-word-fifteen = fifteen
liarsdice-word-sixteen = sixteen
liarsdice-word-seventeen = seventeen
liarsdice-word-eighteen = eighteen
liarsdice-word-nineteen = nineteen
liarsdice-word-twenty = twenty
liarsdice-word-ones = ones
liarsdice-word-twos = twos
liarsdice-word-threes = threes
liarsdice-word-fours = fours
liarsdice-word-fives = fives
liarsdice-word-sixes = sixes
liarsdice-word-liar = liar
liarsdice-word-exact = exact
