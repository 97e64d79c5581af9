chess-piece-letters = RDTBC
