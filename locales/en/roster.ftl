### What the games for one to six players share.

roster-rules = A turn that runs out of time is played out plainly for you. Two in a row, or resigning, puts you out and in last place, and the rest play on.

## The list of players

# $score is a number, which in Yahtzee may have a remark after it.
roster-player = **{ $name }**: { $score }

## Notes in brackets after a player's score. To play a turn out is to finish it for the player. "Out" is out of the game.

roster-late = ran out of time, so the turn was played out; out if the next does too
roster-late-on-last-turn = ran out of time, so the last turn was played out
roster-timed-out = out: ran out of time twice in a row
roster-resigned = out: resigned
