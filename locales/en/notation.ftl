### Dice notation, which people type after /roll.
### Examples such as 4d6kh3 stay as they are. "adv" and "dis" work in every language, as do the words in advantage.ftl.
### A label is the player's own words beside a roll. A die that explodes is rolled again and added.

## A roll that cannot be read. Each is a clause that Parlor makes a sentence, so it has no capital and no last full stop.
## $typed is a piece of what was typed.

# $wanted is one of the four messages that follow these two.
notation-unexpected = expected { $wanted } but found "{ $typed }". Try d20, 2d6+3, 4d6kh3, 3d6! or d%
notation-unfinished = expected { $wanted } but found nothing more. Try d20, 2d6+3, 4d6kh3, 3d6! or d%
notation-wanted-term = dice or a number
notation-wanted-sides = the number of sides
# The last comma is there because "but found" follows.
notation-wanted-operator = +, -, * or /, or # before a label,
notation-wanted-closing-bracket = a closing bracket

# $topic is the choice of /help that explains /roll.
notation-unknown-modifier = there is no modifier "{ $typed }": see /help { $topic }. If it is a label, put # before it
notation-modifier-or-label = "{ $typed }" could be a modifier or begin a label. Write it without the space, or put # before it
notation-sum-or-label = "{ $typed }" could belong to the roll or to its label. Put it before the label, or begin the label with #
notation-missing-sign = "{ $typed }" needs a + before it to be added, or a ; to be rolled apart. To drop dice, write dl2
notation-total-or-dice = that could compare the total or the last dice. Write (d20+d4)>=15 for the one, or 2+(6d10>=7) for the other
notation-not-whole = numbers in a roll are whole and have no separators: write 1000, or *3/2 for one and a half

## A roll that makes no sense. These are clauses too.

notation-no-dice = there are no dice in that. Try d20 or 2d6+3
notation-misplaced-advantage = adv or dis goes once with one die, as in d20+5 adv. With more, write 3d6kh2 or {"{"}2d6,2d6{"}"}kh1
notation-endless-explosion = that die could explode for ever: at least one face in { $faces } must not explode
notation-endless-reroll = that die would be rerolled for ever: leave it a face to stop on, or reroll once with ro
notation-second-explosion = dice can explode in only one way, with either ! or !!
notation-exploding-fudge = Fudge dice do not explode
# $die is such as "d6", and $condition such as "<1".
notation-no-such-face = no face of a { $die } is { $condition }. Conditions are literal, so <2 leaves out 2 and <=2 takes it in
notation-second-target = dice are counted against one target, as in 6d10>=7
notation-only-failures = failures are taken from successes, so give a target too, as in 6d10>=7f1
notation-division-by-zero = that could divide by zero

## A roll that is over a limit. These are clauses too, and $most is a number.

notation-dice-limit = a roll has from 1 to { $most } dice
notation-totals-limit = repeats and lists give from 1 to { $most } totals. To multiply, use *, as in 100*2d6
notation-sides-limit = a die has from 1 to { $most } sides
notation-number-limit = a number can be at most { $most }
# $count is a number of dice, and may be 1.
notation-selection-limit = keep at least 1 die, and keep or drop no more than the { $count } rolled
notation-depth-limit = brackets can be nested at most { $most } deep
notation-typed-limit = a roll can be at most { $most } characters long
notation-written-limit = a roll can be at most { $most } characters long, written out in full without spaces or labels
notation-label-limit = a label can be at most { $most } characters long
notation-total-limit = a total can be at most { $most } either side of zero

## Small print under a roll that would mean something else in another bot. Up to three stand side by side.

notation-note-sign = A sign before a die is only a sign. For advantage write d20 adv, or else d20 dis.
# After "4 d20". $count is at least 2, and "{ $count }x" is notation.
notation-note-spaced-count = Those { $count } dice are added up. For { $count } separate rolls, begin with { $count }x.
notation-note-d66 = A d66 has 66 sides here. For tens and units, write d6*10+d6.
notation-note-multiplied = That x multiplies. To repeat the roll, put its dice first, as in 2x d6+3.
# $face is a number on a die. "r2" and "ro<=2" are notation.
notation-note-reroll = r{ $face } rerolls only a { $face }, until none is left. For { $face } or less, once, write ro<={ $face }.
notation-note-explodes-again = With e, the new dice explode too. To explode once, write !o.
notation-note-strict = > and < leave out { $number } itself. To take it in, write >= or <=.
notation-note-each-die-compared = Each die is compared. To compare the total, use brackets, as in (2d6)>=7.
notation-note-total-compared = The total is compared. To count dice, write 6d10>=7.
notation-note-advantage-in-label = A label changes nothing. To use adv or dis, put it before the label.
notation-note-dice-in-label = Dice in a label are not rolled. Put ; before them to roll them too.

## The dice of a move in Farkle or Yahtzee, as in "keep 1 1 5". This is a clause.

notation-not-a-face = a die shows 1 to 6, not "{ $typed }"
