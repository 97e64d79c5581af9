### /roll

## A result. $name is who rolled, and $roll is the notation with any label: "1d20+5 (stealth)".
## $total is a number in bold, or roll-successes. Keep these short: one message may hold thirty.

roll-first = { $name } rolled { $roll } for a total of { $total }
# A further roll by the same person, on a line of its own.
roll-further = and { $roll } for a total of { $total }
# For dice that are counted instead of added up. $count may be 0 or below.
roll-successes =
    { $count ->
        [1] **{ $count }** success
       *[other] **{ $count }** successes
    }
# A twenty-sided die itself shows that number.
roll-natural-20 = Natural 20!
roll-natural-1 = Natural 1!
# $dice is the first few faces, such as "4, 2, 6", and $count is how many are not shown.
roll-dice-and-more = { $dice } and { $count } more
# A button.
roll-again = Roll again

## A roll that is made several times: a heading, then a line for each time. $sum is all the totals added up.

roll-first-repeated = { $name } rolled { $roll }, { $sum } in all:
roll-further-repeated = and { $roll }, { $sum } in all:
roll-first-repeated-without-sum = { $name } rolled { $roll }:
roll-further-repeated-without-sum = and { $roll }:
# $dice is such as "[4, 2] + 3".
roll-repeat = { $dice } for a total of { $total }
roll-repeat-without-dice = a total of { $total }

## What a roll can give, shown after its notation while it is typed: "2d6 # 2 to 12, mean 7". Keep these short.
## $least and $most are numbers or ∞, $times is at least 2, and $mean is roll-mean or roll-mean-estimated.

roll-odds = { $least } to { $most }, { $mean }
roll-odds-successes = { $least } to { $most } successes, { $mean }
roll-odds-repeated = { $times } rolls of { $least } to { $most }, { $mean }
roll-odds-repeated-successes = { $times } rolls of { $least } to { $most } successes, { $mean }
roll-mean = mean { $number }
roll-mean-estimated = mean about { $number }

## Its page of /help. Examples of notation, and private:true, stay as they are; their labels may be translated.

roll-guide-title = Rolling dice
roll-guide =
    /roll takes the notation of tabletop games, in any case or spacing. With nothing, it rolls 1d6. As you type, it shows the range and the mean.

    Dice: d20, d% (a hundred sides) or 4dF (Fudge). Join them and numbers with +, -, * and / (which rounds down), and group them in brackets. d20+5 adv and d20+5 dis roll the d20 twice.

    Modifiers act in the order written. 4d6kh3 keeps the highest three and 2d20kl1 the lowest one; dh and dl drop. r1 rerolls ones, and ro<=2 rerolls once. ! explodes, !>=5 does so on a condition, and !! adds to the same die. min3 and max5 limit each die.

    6d10>=7 counts successes, and f1 after it takes one away for each 1. Conditions are literal: >7 leaves out 7. (2d6+1)>=8 compares the total, and {"{"}d8!,d6!{"}"}kh1 keeps the better of two rolls.

    6x4d6dl1 rolls six times, and d20+5; 2d6+3 makes two rolls. A label follows the dice: 2d6+3 fire damage, 1d8[slashing] or d20 # to hit.

    One /roll has at most 30 totals and 1,000 dice, of at most 1,000,000 sides. Add private:true to keep it to yourself.
