### Yahtzee

yahtzee-title = Yahtzee
yahtzee-rules =
    On each of thirteen turns, roll five dice up to three times, holding any that you like between rolls. Then score them in one open box, even if that is for 0. The highest total wins.

    Ones to Sixes score the dice that show that face. If those six boxes add up to 63, you earn a bonus of 35.

    Three of a kind, Four of a kind and Chance (any dice) score the sum of the dice. A Full house (three and a pair) is 25, a Small straight (four in a row) 30, a Large straight 40, and a Yahtzee (five alike) 50.

    Each further Yahtzee earns 100 if your Yahtzee box holds 50. Once that box is filled, even with 0, five alike are a Joker. It must go in the upper box of its face if that is open; otherwise in any lower box, at full value; and failing that, in an upper box for 0.
yahtzee-rules-typing = To type a move, use /move with roll (all five dice), keep 6 6 (rolls the rest) or score full-house.
