game-over = Essa partida já terminou.
