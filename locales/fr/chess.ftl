chess-title = Échecs
    .at = aux échecs
    .of = d’échecs
    .the = les échecs
chess-rules =
    Les Blancs commencent. Attaque le roi adverse sans lui laisser d’issue : c’est échec et mat, et tu gagnes. Aucun coup ne doit laisser ton propre roi attaqué, c’est-à-dire en échec.

    La tour (T) se déplace en ligne droite, le fou (F) en diagonale, la dame (D) des deux façons, et le roi (R) d’une case. Le cavalier (C) saute de deux cases dans un sens et d’une sur le côté. Le pion avance d’une case, ou de deux à son premier coup, prend en diagonale et est promu sur la dernière rangée.

    Pour roquer, déplace le roi de deux cases vers une tour. Aucun des deux ne doit avoir bougé, la voie doit être libre, et le roi ne peut ni quitter, ni traverser, ni atteindre une case attaquée. Un pion qui vient d’avancer de deux cases peut être pris en passant, comme s’il n’avait avancé que d’une.

    La partie est aussitôt nulle en cas de pat, à la troisième apparition d’une position, après cinquante coups de chaque côté sans prise ni coup de pion, ou s’il ne reste plus de quoi mater. Tomber au temps face à un camp qui ne peut pas mater donne aussi la nulle.

    Choisis une pièce puis sa case, ou tape un coup : /move Cf3, g1f3, exd5, 0-0 ou e8=C. Les initiales des principales langues européennes marchent aussi. Les coups s’affichent avec celles de l’anglais, qui sont lues en premier : K roi, Q dame, R tour, B fou, N cavalier, P pion. Une position est une FEN, une EPD, une liste de coups, un PGN, ou un lien vers l’éditeur ou l’échiquier d’analyse de lichess.

    Sur un plateau en lettres, les Blancs sont en majuscules et les Noirs en minuscules étoilées, comme *k. Le dernier coup est entre ( ), la pièce en main entre [ ], + marque où elle peut aller, et ! signale un échec.

# Each piece has .gender, .the ("la tour") and .your ("ta tour"). The sides are plural, and sentences supply "les".
chess-pawn = pion
    .gender = masculine
    .the = le pion
    .your = ton pion
chess-knight = cavalier
    .gender = masculine
    .the = le cavalier
    .your = ton cavalier
chess-bishop = fou
    .gender = masculine
    .the = le fou
    .your = ton fou
chess-rook = tour
    .gender = feminine
    .the = la tour
    .your = ta tour
chess-queen = dame
    .gender = feminine
    .the = la dame
    .your = ta dame
chess-king = roi
    .gender = masculine
    .the = le roi
    .your = ton roi
chess-white = Blancs
chess-black = Noirs

chess-piece-letters = RDTFC
chess-word-pawn = pion
chess-word-knight = cavalier
    .also = cheval
chess-word-bishop = fou
chess-word-rook = tour
chess-word-queen = dame
    .also = reine
chess-word-king = roi
chess-word-castle = roque
    .also = roquer
chess-word-castle-kingside = petit roque
    .also = roque côté roi, roquer côté roi
chess-word-castle-queenside = grand roque
    .also = roque côté dame, roquer côté dame
chess-word-to = en
    .also = à, vers, sur
chess-word-takes = prend
    .also = prends, prendre, capture, mange
chess-word-en-passant = en passant
chess-word-check = échec
chess-word-checkmate = échec et mat
    .also = mat

chess-last-move = Dernier coup : { $name }, **{ $played }** ({ $description })
chess-last-step = { $piece } depuis { $square }
chess-last-capture = { $piece } prend { $victim }
chess-last-en-passant = pion prend pion en passant
chess-last-castling = roque
chess-in-check = Les { $side } sont en échec !
chess-repeated = Cette position est apparue deux fois. À la troisième, la partie est nulle.
chess-draw-nears =
    { $moves ->
        [one] Partie nulle dans { $moves } coup, sauf prise ou coup de pion.
       *[other] Partie nulle dans { $moves } coups, sauf prise ou coup de pion.
    }
chess-material = Matériel : { $side } +{ $lead }
chess-picked-up = **{ $piece } { $square }** en main. Vers quelle case ?
chess-which-promotion = Que devient le pion ?

chess-flip = Pivoter
chess-type = Taper
chess-put-down = Reposer
chess-castle-to = Roque { $square }

chess-pick-piece = Choisir une pièce
chess-pick-another-piece = Choisir une autre pièce
chess-pick-square = Choisir une case
chess-pick-square-between = Choisir une case, de { $first } à { $last }

chess-form-title = Taper un coup
chess-form-label = Ton coup
chess-form-examples = e4, Cf3, g1f3, exd5, 0-0, e8=D

chess-unreadable = ce n’est pas un coup : écris par exemple e4, Cf3, g1f3, exd5, 0-0 ou e8=D
chess-ambiguous = précise ton coup : { $moves }
chess-unnamed-capture = la prise d’un pion s’écrit avec sa colonne de départ, comme { $example }
chess-rook-or-king = { $why }. Si R désigne ton roi, écris { $instead }
chess-no-piece-there = il n’y a pas de pièce en { $square }
chess-not-yours = { $piece-the } en { $square } n’est pas à toi
chess-no-such-piece = tu n’as pas de { $piece }
chess-not-on-square = tu n’as pas de { $piece } en { $square }
chess-not-on-file = tu n’as pas de { $piece } sur la colonne { $file }
chess-not-on-rank = tu n’as pas de { $piece } sur la rangée { $rank }
chess-occupied = { $piece-your } occupe déjà { $square }
chess-out-of-reach = tu n’as pas de { $piece } qui puisse aller en { $square }
chess-unreachable = la pièce en { $from } ne peut pas aller en { $to }
chess-blocked = la pièce en { $obstacle } bloque { $piece-the } en { $square }
chess-nothing-to-capture = un pion ne va en diagonale que pour prendre, et il n’y a rien à prendre en { $square }
chess-no-such-capture = aucun de tes pions ne peut faire cette prise
chess-late-en-passant = un pion ne peut être pris en passant que juste après avoir avancé de deux cases
chess-pinned =
    { $piece-gender ->
        [feminine] { $piece-the } en { $square } est clouée : ce coup exposerait ton roi
       *[masculine] { $piece-the } en { $square } est cloué : ce coup exposerait ton roi
    }
chess-still-in-check = ton roi est en échec, et ce coup ne pare pas l’échec
chess-into-check = ton roi serait en échec en { $square }
chess-no-promotion = seul un pion qui atteint la dernière rangée est promu
chess-bad-promotion = un pion est promu en dame, tour, fou ou cavalier
chess-castling-right-lost = tu ne peux pas roquer de ce côté : le roi ou cette tour a bougé, ou la tour n’est plus là
chess-castling-blocked = tu ne peux pas roquer tant qu’il y a une pièce en { $square }
chess-castling-in-check = tu ne peux pas roquer quand ton roi est en échec
chess-castling-attacked = tu ne peux pas roquer tant que la case { $square } est attaquée
chess-bad-pasted-move = dans cette position, le coup { $number } des { $side } est impossible : { $why }

chess-fen-trailing = cette FEN continue après son dernier champ
chess-epd-operation = les opérations d’une EPD s’écrivent comme bm Qg6; id "un";
chess-fen-variant = c’est une position de la variante { $variant }, que Parlor ne propose pas
chess-fen-ranks = une FEN a 8 rangées, mais celle-ci en a { $ranks }
chess-fen-width = la rangée { $rank } de cette FEN n’a pas 8 cases
chess-fen-symbol = { $symbol } n’est pas une pièce dans une FEN
chess-fen-side-to-move = dans une FEN, le trait se note w ou b
chess-fen-castling = dans une FEN, le roque se note - ou avec des lettres parmi KQkq
chess-fen-counters = les deux derniers champs d’une FEN sont des entiers jusqu’à 65535
chess-fen-kings = les { $side } doivent avoir un roi, et un seul
chess-fen-pawn = un pion ne peut pas se trouver en { $square }
chess-fen-too-many = les { $side } ont plus de pions et de pièces promues que huit pions ne le permettent
chess-fen-kings-touch = les rois ne peuvent pas être côte à côte
chess-fen-waiting-in-check = les { $side } sont en échec, alors que le trait est à l’autre camp
chess-fen-checks = aucun coup n’a pu donner tous les échecs de cette position
chess-fen-castling-right = le droit de roque { $right } exige que le roi et cette tour soient sur leur case de départ
chess-fen-en-passant = dans une FEN, la prise en passant se note - ou par la case qu’un pion vient de franchir
chess-three-check = Trois échecs
chess-crazyhouse = Crazyhouse

chess-hint-checkmate = C’est échec et mat.
chess-hint-forces-mate = Ce coup force le mat en { $moves } coups au plus.
chess-hint-holds-out = On peut te mater quoi que tu fasses, mais ce coup résiste le plus longtemps.
chess-hint-draws = Ce coup fait nulle, et je ne vois pas mieux.
chess-hint-repeats = Ce coup répète la position pour viser la nulle, et je ne vois pas mieux.

chess-hint-promotes = Ton pion est promu en { $piece }.
chess-hint-takes-checker = Tu pares l’échec en prenant { $victim-the }.
chess-hint-leaves-check = Ton roi échappe à l’échec.
chess-hint-blocks-check = Tu pares l’échec en interposant une pièce.
chess-hint-stops-mate = Ce coup pare la menace de mat par { $mate }.
chess-hint-recaptures = Tu reprends { $victim-the } en { $square }.
chess-hint-trades-alike = Tu échanges les { $victim }s en { $square }.
chess-hint-trades = Tu échanges { $piece-your } contre { $victim-the } en { $square }.
chess-hint-wins-piece = Tu gagnes { $victim-the } en { $square }.
chess-hint-wins-exchange = Tu prends { $victim-the } en { $square }, qui vaut plus que ce que tu rends.
chess-hint-sacrifices = Tu sacrifies { $piece-your }, mais d’après mes calculs, tu y gagnes davantage.
chess-hint-offers = Tu offres { $piece-your }, mais d’après mes calculs, ton adversaire ne gagne rien à accepter.
chess-hint-forks = Tu prends en fourchette { $piece-the } en { $square } et { $other-the } en { $elsewhere }.
chess-hint-forks-king-first = Tu prends en fourchette le roi et { $piece-the } en { $square }.
chess-hint-forks-king-second = Tu prends en fourchette { $piece-the } en { $square } et le roi.
chess-hint-escapes = Tu mets à l’abri { $piece-your } en { $square }.
chess-hint-meets-threat = Ce coup pare la menace sur { $piece-your } en { $square }.
chess-hint-uncovers-check = C’est un échec à la découverte.
chess-hint-checks = Ce coup donne échec, et il faudra y répondre.
chess-hint-threatens-mate = Ce coup menace de mater par { $mate }.
chess-hint-pins = Tu cloues { $piece-the } en { $square } sur son roi.
chess-hint-threatens = Ce coup menace { $piece-the } en { $square }.
chess-hint-castles = Le roque met ton roi à l’abri et sort une tour.
chess-hint-advances-pawn = Ton pion se rapproche de la promotion.
chess-hint-claims-centre = Tu occupes le centre avec un pion.
chess-hint-takes-space = Tu gagnes de l’espace avec le pion { $file }.
chess-hint-activates-king = Tu actives ton roi, comme il se doit en finale.
chess-hint-develops = Tu développes { $piece-your }.
chess-hint-open-file = Tu places ta tour sur une colonne ouverte.
chess-hint-more-squares = Ce coup donne plus de cases à { $piece-your }.
chess-hint-best-square = C’est la meilleure case que je voie pour { $piece-your }.

chess-outlook-well-ahead = Tu devrais alors avoir un net avantage.
chess-outlook-better = Tu devrais alors être un peu mieux.
chess-outlook-even = La partie semble à peu près égale.
chess-outlook-worse = Tu resterais un peu moins bien.
chess-outlook-well-behind = Ton adversaire garderait un net avantage.

chess-fault-allows-mate-at-once = Ce coup permet le mat par { $reply }.
chess-fault-allows-mate = Ce coup permet un mat en { $moves } coups, qui commence par { $reply }.
chess-fault-misses-mate =
    { $moves ->
        [one] Ce coup rate un mat en { $moves } coup.
       *[other] Ce coup rate un mat en { $moves } coups.
    }
chess-fault-leaves-piece = Ce coup perd { $piece-the } sur { $reply }.
chess-fault-allows-fork = Ce coup permet { $reply }, qui attaque deux pièces à la fois.

chess-goal-mate = Mat en { $moves } coups.
chess-goal-material = Gagne du matériel en { $moves } coups : au moins l’équivalent de { $pawns } pions.
