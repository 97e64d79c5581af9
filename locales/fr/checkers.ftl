# Every game's title has .at (after "jouer"), .of (after "une partie") and .the.
checkers-title = Dames anglaises
    .at = aux dames anglaises
    .of = de dames anglaises
    .the = les dames anglaises
checkers-rules =
    Un pion avance d’une case en diagonale. Sur la dernière rangée, il devient dame, ce qui termine le coup. Une dame peut aussi reculer, toujours d’une seule case.

    Pour prendre une pièce adverse, saute par-dessus jusqu’à la case vide juste derrière. Un pion ne prend pas en arrière. La prise est obligatoire, et la rafle continue tant que c’est possible. Entre plusieurs prises, tu as le choix.

    Qui ne peut plus jouer a perdu. La partie est nulle quand une position apparaît pour la troisième fois, ou après 40 coups de chaque côté sans prise ni coup de pion.

    Appuie sur une pièce, puis sur son coup. Ou tape-le : /move c3-d4, c3xe5xg7 ou, en numéros PDN, 11-15. Pour une rafle, le départ et l’arrivée suffisent si un seul chemin les relie.

    Le camp des rangées 1 à 3 commence : ce sont les Noirs en PDN. Sur un plateau en simples émojis, il est rouge, les dames sont des cœurs et le dernier pion joué est carré.

checkers-men =
    { $men ->
        [one] { $men } pion
       *[other] { $men } pions
    }
checkers-kings =
    { $kings ->
        [one] { $kings } dame
       *[other] { $kings } dames
    }
checkers-last-move = Dernier coup : { $name }, **{ $played }** ({ $numbers })
checkers-last-jump =
    { $taken ->
        [one] Dernier coup : { $name }, **{ $played }** ({ $numbers }), { $taken } pièce prise
       *[other] Dernier coup : { $name }, **{ $played }** ({ $numbers }), { $taken } pièces prises
    }
checkers-repeated = Cette position est apparue deux fois. À la troisième, la partie est nulle.
checkers-draw-nears =
    { $moves ->
        [one] Partie nulle dans { $moves } coup, sauf prise ou coup de pion.
       *[other] Partie nulle dans { $moves } coups, sauf prise ou coup de pion.
    }
checkers-jump-goes-on = La rafle continue : choisis la direction.
checkers-capture-available = Une prise est possible, donc obligatoire.
checkers-how-to-move = Appuie sur la case d’une pièce, puis sur son coup.
checkers-flip = Pivoter

checkers-unreadable = écris un coup comme c3-d4 ou c3xe5xg7, ou en numéros PDN comme 11-15
checkers-off-board = la case { $square } n’existe pas : elles vont de a1 à h8, ou de 1 à 32
checkers-light-square = { $square } est une case claire, et on ne joue que sur les cases foncées
checkers-no-piece-there = il n’y a pas de pièce en { $square }
checkers-not-yours = la pièce en { $square } est à ton adversaire
checkers-must-capture = une prise est possible, donc obligatoire : { $moves }
checkers-jump-unfinished = cette pièce peut encore prendre, elle doit donc continuer : { $moves }
checkers-ambiguous = plusieurs rafles correspondent, donne le chemin complet : { $moves }
checkers-no-destination = précise où va cette pièce : { $moves }
checkers-blocked = la pièce en { $square } ne peut pas bouger
checkers-occupied = la case { $square } est occupée
checkers-backward = seule une dame peut reculer
checkers-nothing-to-jump = il n’y a pas de pièce adverse à prendre en { $square }
checkers-crowning-stops = aller à dame termine le coup : le pion s’arrête en { $square }
checkers-out-of-reach = une pièce se déplace d’une case en diagonale, ou de deux à la fois en sautant une pièce adverse
checkers-or-move = { $moves } ou { $next }
checkers-or-another = { $moves } ou un autre coup

checkers-fen-shape = une FEN donne le camp au trait, puis les pièces de chaque camp, comme B:W18,24,K10:B12,16,K22
checkers-fen-square = une FEN liste des cases de 1 à 32, avec un K devant celles des dames
checkers-fen-square-twice = cette position a deux pièces sur la case { $square }
checkers-fen-uncrowned = cette position a un pion sur la case { $square }, où il serait déjà dame
checkers-fen-too-many = cette position donne plus de { $most } pièces aux { $side }
checkers-fen-no-pieces = dans cette position, les { $side } viennent de jouer, mais n’ont aucune pièce
checkers-black = Noirs
checkers-white = Blancs

checkers-hint-wins = Ce coup gagne la partie.
checkers-hint-forces-win = Ce coup force le gain en { $moves } coups au plus.
checkers-hint-holds-out = Contre un jeu parfait, tu perds quoi que tu fasses, mais ce coup résiste le plus longtemps.
checkers-hint-shot =
    { $gain ->
        [one] Tu donnes une pièce pour en reprendre davantage : tu y gagnes { $gain } pièce.
       *[other] Tu donnes une pièce pour en reprendre davantage : tu y gagnes { $gain } pièces.
    }
checkers-hint-takes-and-crowns =
    { $taken ->
        [one] Tu prends { $taken } pièce et tu vas à dame.
       *[other] Tu prends { $taken } pièces et tu vas à dame.
    }
checkers-hint-takes-safely =
    { $taken ->
        [one] Tu prends { $taken } pièce, sans reprise immédiate.
       *[other] Tu prends { $taken } pièces, sans reprise immédiate.
    }
checkers-hint-best-capture =
    { $taken ->
        [one] Tu dois prendre, et cette prise de { $taken } pièce te laisse la meilleure position.
       *[other] Tu dois prendre, et cette prise de { $taken } pièces te laisse la meilleure position.
    }
checkers-hint-trade-ahead = Ce coup force un échange égal, qui donne plus de poids à ton avance.
checkers-hint-trade = Ce coup mène à un échange égal, aux meilleures conditions que je trouve.
checkers-hint-loses-material = Tu perds du matériel pour l’instant, mais je ne trouve rien de mieux à long terme.
checkers-hint-crowns = Tu vas à dame.
checkers-hint-meets-threat = Ce coup pare la menace sur ta pièce en { $square }.
checkers-hint-threatens = Ce coup menace la pièce en { $square }.

checkers-hint-king-closes-in = Ta dame se rapproche des pièces adverses.
checkers-hint-heads-for-crown = Ton pion file à dame.
checkers-hint-centre = Tu occupes une case centrale, là où une pièce a le plus de jeu.
checkers-hint-together = Tes pions restent groupés, donc difficiles à prendre.
checkers-hint-edge = Ta pièce va à la bande, où elle est imprenable.
checkers-hint-safe = Ce coup ne laisse rien en prise.
checkers-outlook-behind = Ton adversaire semble avoir l’avantage.
checkers-outlook-ahead = Tu sembles avoir l’avantage.

checkers-fault-leaves-pieces =
    { $taken ->
        [one] Ce coup perd une pièce sur { $reply }.
       *[other] Ce coup perd { $taken } pièces sur { $reply }.
    }
checkers-fault-allows-king = Ce coup permet à { $name } d’aller à dame, en commençant par { $reply }.

checkers-goal = Prends une pièce d’avance en { $moves } coups.
