### What the games for one to six players share.

roster-rules = A turn that runs out of time is played out plainly for you. Two in a row, or resigning, puts you out and in last place, and the rest play on.
