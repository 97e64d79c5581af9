### Connect 4

connect4-title = Connect 4
connect4-rules =
    Take turns dropping a disc into one of the seven columns. It falls to the lowest free place. Red goes first.

    The first to line up four, across, down or diagonally, wins. A full board with no line is a draw.

    Tap a column's number, or type it: /move 4. The last disc is drawn square, and a winning line as hearts.
