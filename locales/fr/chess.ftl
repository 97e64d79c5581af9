chess-piece-letters = RDTFC
