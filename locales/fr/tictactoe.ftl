tictactoe-title = Morpion
    .at = au morpion
    .of = de morpion
    .the = le morpion
tictactoe-rules =
    À tour de rôle, marquez une case vide. X commence.

    Pour gagner, aligne trois symboles avant l’autre, à l’horizontale, à la verticale ou en diagonale. Si la grille est pleine sans alignement, la partie est nulle.

    Les neuf boutons forment la grille. Appuie sur l’un d’eux, ou tape sa case : /move b2. La case a1 est en haut à gauche, et les numéros 1 à 9 suivent le sens de la lecture. Le dernier symbole est encadré, et l’alignement gagnant est vert.

tictactoe-last-move = Dernier coup : { $name } en { $square }
tictactoe-winning-line = Alignement gagnant : { $squares }

tictactoe-no-such-square = un coup est une case de a1 (en haut à gauche) à c3, ou un numéro de 1 à 9
tictactoe-taken = la case { $square } est prise, choisis une case vide

tictactoe-hint-wins = Tu alignes trois symboles.
tictactoe-hint-forks = Tu menaces deux alignements à la fois, et un seul peut être bloqué.
tictactoe-hint-blocks-one = Tu bloques un alignement, mais il y en a deux.
tictactoe-hint-blocks = Tu bloques un alignement de trois.
tictactoe-hint-fork-follows = Quelle que soit la réponse, tu pourras menacer deux alignements à la fois.
tictactoe-hint-forces-block = Tu forces ton adversaire à bloquer, et la nulle reste assurée.
tictactoe-hint-keeps-draw = La nulle reste assurée. Rien ne gagne contre un jeu parfait.
tictactoe-hint-holds-out = Contre un jeu parfait, tous les coups perdent, mais celui-ci résiste le plus longtemps.

tictactoe-fault-no-block = Ce coup laisse { $name } aligner trois symboles en { $square }.
tictactoe-fault-two-threats = Ce coup permet à { $name } de créer deux menaces en jouant { $square }.
tictactoe-fault-two-threats-follow = Ce coup permet à { $name } de jouer { $square }, puis de créer deux menaces.
tictactoe-fault-misses-three = Ce coup rate un alignement de trois.
