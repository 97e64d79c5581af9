game-over = Cette partie est terminée.
