### /roll

roll-guide-title = Rolling dice
roll-guide =
    /roll takes the notation of tabletop games, in any case or spacing. With nothing, it rolls 1d6. As you type, it shows the range and the mean.

    Dice: d20, d% (a hundred sides) or 4dF (Fudge). Join them and numbers with +, -, * and / (which rounds down), and group them in brackets. d20+5 adv and d20+5 dis roll the d20 twice.

    Modifiers act in the order written. 4d6kh3 keeps the highest three and 2d20kl1 the lowest one; dh and dl drop. r1 rerolls ones, and ro<=2 rerolls once. ! explodes, !>=5 does so on a condition, and !! adds to the same die. min3 and max5 limit each die.

    6d10>=7 counts successes, and f1 after it takes one away for each 1. Conditions are literal: >7 leaves out 7. (2d6+1)>=8 compares the total, and {"{"}d8!,d6!{"}"}kh1 keeps the better of two rolls.

    6x4d6dl1 rolls six times, and d20+5; 2d6+3 makes two rolls. A label follows the dice: 2d6+3 fire damage, 1d8[slashing] or d20 # to hit.

    One /roll has at most 30 totals and 1,000 dice, of at most 1,000,000 sides. Add private:true to keep it to yourself.
