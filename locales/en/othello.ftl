### Othello

othello-title = Othello
othello-rules =
    Take turns placing a disc so that it traps a straight line of the other side's discs against one of your own: across, down or diagonally. Every trapped disc flips to your colour. Black goes first.

    A move must flip something. If you have no move your turn is passed for you; otherwise you must play.

    The game ends when neither side can move, and the side with more discs wins. Corners can never be flipped.

    The squares open to you are marked, and so is the last disc. Tap a square's name, or type it: /move d3. The top left is a1.
