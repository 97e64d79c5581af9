chess-piece-letters = KDTLS
