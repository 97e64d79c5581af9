### Tic-tac-toe

tictactoe-title = Tic-tac-toe
tictactoe-rules =
    Take turns marking an empty square. X goes first.

    The first with three in a row, across, down or diagonally, wins. A full board with no line is a draw.

    The nine buttons are the board. Tap one, or type it: /move b2. The top left is a1, and 1 to 9 count the squares in reading order. The last mark is boxed, and a winning line is green.
