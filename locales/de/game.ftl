game-over = Diese Partie ist vorbei.
