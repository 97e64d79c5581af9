### Chess

chess-title = Chess
chess-rules =
    White moves first. Attack the enemy king so that it cannot escape, and you win by checkmate. No move may leave your own king attacked, which is check.

    The rook (R) moves in straight lines, the bishop (B) diagonally, the queen (Q) either way, and the king (K) one square. The knight (N) jumps two squares one way and one across. A pawn (P) steps forward, two squares at first if it likes, captures diagonally, and is promoted on the last rank.

    To castle, move the king two squares toward a rook. Neither may have moved, the way must be clear, and the king may not leave, cross or enter check. A pawn that has just stepped two squares may be captured en passant, as if it had stepped one.

    The game is drawn at once by stalemate, by the third time that a position occurs, by fifty moves each with no capture or pawn move, or when too little is left to mate. Running out of time against a side that cannot mate is a draw too.

    Pick a piece and then its square, or type a move: /move Nf3, g1f3, exd5, 0-0 or e8=N. The piece letters of the main European languages work too. A position is a FEN, an EPD, a list of moves, a PGN, or a link to lichess's editor or analysis board.

    On a board of letters, White is in capitals and Black is small and starred, as *k. The last move is in ( ), the piece picked up is in [ ], + is where it may go, and ! is check.
