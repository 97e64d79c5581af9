### What any game may say.

game-over = That game is over.
