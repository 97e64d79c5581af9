game-over = Esa partida ya terminó.
