connect4-title = Puissance 4
    .at = au Puissance 4
    .of = de Puissance 4
    .the = le Puissance 4
connect4-rules =
    À tour de rôle, glissez un jeton dans l’une des sept colonnes. Il tombe à la place libre la plus basse. Les rouges commencent.

    Pour gagner, aligne quatre jetons avant l’autre, à l’horizontale, à la verticale ou en diagonale. Si la grille est pleine sans alignement, la partie est nulle.

    Appuie sur le numéro d’une colonne, ou tape-le : /move 4. Le dernier jeton joué est carré, et l’alignement gagnant s’affiche en cœurs.

connect4-last-move = Dernier coup : { $name }, colonne { $column }

connect4-no-such-column = un coup est un numéro de colonne, de 1 à 7
connect4-column-full = la colonne { $column } est pleine, choisis-en une autre

connect4-hint-wins = Tu alignes quatre jetons.
connect4-hint-blocks = Tu bloques un alignement de quatre.
connect4-hint-last-square = C’est la dernière case.
connect4-hint-all-lose = Toutes les colonnes ouvrent désormais une case gagnante à ton adversaire.
connect4-hint-unstoppable = Ton adversaire ne pourra plus t’empêcher d’en aligner quatre.
connect4-hint-only-column = C’est la seule colonne libre.
connect4-hint-others-lose = Toute autre colonne ouvre une case gagnante à ton adversaire.
connect4-hint-threatens = Tu menaces d’en aligner quatre, ce qui force la réponse.
connect4-hint-lines-up-three = Tu alignes trois jetons, en attendant le quatrième.
connect4-hint-stops-three = Tu prends la case où ton adversaire en alignerait trois.
connect4-hint-centre = C’est par la colonne du centre que passent le plus d’alignements.
connect4-hint-quiet = C’est un coup tranquille, qui donne la meilleure suite.

connect4-outlook-win = Tu gagnes à coup sûr, en jouant au plus { $moves } fois.
connect4-outlook-loss = Contre un jeu parfait, tous les coups perdent : fais durer la partie.

connect4-fault-misses-four = Ce coup rate un alignement de quatre.
connect4-fault-no-block = Ce coup laisse { $name } aligner quatre jetons en colonne { $column }.
connect4-fault-opens-square = Ce coup ouvre la case du dessus, où { $name } aligne quatre jetons en colonne { $column }.
connect4-fault-two-threats = Ce coup permet à { $name } de créer deux menaces en jouant colonne { $column }, et une seule peut être bloquée.
connect4-fault-allows-win = Ce coup permet à { $name } de forcer un alignement de quatre en { $moves } coups, en commençant par la colonne { $column }.
connect4-fault-allows-three = Ce coup permet à { $name } d’aligner trois jetons en jouant colonne { $column }, une menace qui pèsera quand la grille se remplira.
connect4-fault-distant = Rien n’est perdu dans l’immédiat, mais après la réponse en colonne { $column }, les cases qui compteront plus tard reviennent à { $name }.

connect4-goal = Aligne quatre jetons en { $moves } coups.
