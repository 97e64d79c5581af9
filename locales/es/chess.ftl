chess-piece-letters = RDTAC
