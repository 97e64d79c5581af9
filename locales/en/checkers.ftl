### Checkers

checkers-title = Checkers
checkers-rules =
    A man moves one square diagonally forward. On the far row it is crowned, which ends the move, and as a king it may also go backward.

    Capture by jumping an enemy piece to the empty square beyond. If you can capture you must, and the piece goes on jumping while it can. You may choose among captures.

    Whoever has no move loses. It is a draw when a position comes up a third time, or after 40 moves each with no capture and no move by a man.

    Tap a piece, then its move. Or type it: /move c3-d4, c3xe5xg7, or in PDN numbers, 11-15. A jump's two ends will do if only one route joins them.

    The side that starts on rows 1 to 3 goes first, and is Black in PDN. On a board of plain emoji it is red, kings are hearts, and the man that last moved is square.
