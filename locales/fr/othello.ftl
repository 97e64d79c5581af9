othello-title = Othello
    .at = à Othello
    .of = d’Othello
    .the = Othello
othello-rules =
    À tour de rôle, posez un pion de façon à encadrer une ligne de pions adverses avec un autre des vôtres : à l’horizontale, à la verticale ou en diagonale. Tous les pions encadrés sont retournés et changent de couleur. Noir commence.

    Un coup doit retourner au moins un pion. Si tu n’as aucun coup, ton tour est passé automatiquement ; sinon, tu dois jouer.

    La partie s’arrête quand plus personne ne peut jouer, et le camp qui a le plus de pions gagne. Un coin ne peut jamais être retourné.

    Les cases où tu peux jouer sont marquées, tout comme le dernier pion posé. Appuie sur le nom d’une case, ou tape-le : /move d3. La case a1 est en haut à gauche.

othello-black = Noir
othello-white = Blanc
othello-last-move = Dernier coup : { $name } en { $square }
othello-passes = { $name } ne peut pas jouer et passe.

othello-place-between = Poser un pion, de { $first } à { $last }
othello-place = Poser un pion
othello-flips =
    { $discs ->
        [one] retourne { $discs } pion
       *[other] retourne { $discs } pions
    }

othello-word-pass = passer
    .also = passe, je passe

othello-no-such-square = un coup est une case de a1 (en haut à gauche) à h8, comme d3
othello-cannot-pass = ton tour est passé automatiquement quand tu n’as aucun coup ; sinon, tu dois jouer
othello-taken = la case { $square } est prise, choisis une case marquée
othello-flips-nothing = un pion en { $square } ne retournerait rien, choisis une case marquée
othello-board-bad-symbol = un plateau s’écrit avec 64 signes X, O ou - de a1 à h8, une espace, puis X ou O pour le trait, mais le caractère { $number } n’est rien de tout ça
othello-board-no-side = un plateau s’écrit avec 64 signes X, O ou - de a1 à h8, une espace, puis X ou O pour le trait, mais celui-ci n’indique pas le trait
othello-board-length = un plateau s’écrit avec 64 signes X, O ou - de a1 à h8, une espace, puis X ou O pour le trait, mais celui-ci compte { $length } signes au lieu de 65
othello-board-trailing = un plateau s’écrit avec 64 signes X, O ou - de a1 à h8, une espace, puis X ou O pour le trait, mais celui-ci est suivi d’autre chose que des valeurs de coups
othello-board-mixed-symbols = ce plateau contient à la fois { $one } et { $other }, qui désignent la même couleur. N’en utilise qu’un
othello-board-empty-centre = aucune partie ne mène à cette position : les quatre cases centrales ne sont jamais vides
othello-board-cut-off = aucune partie ne mène à cette position : certains pions sont coupés des autres

othello-hint-ends-game = Ce coup termine la partie.
othello-hint-only-move = C’est ton seul coup.
othello-hint-corner = Tu prends un coin, qui ne sera jamais retourné.
othello-hint-no-reply = Ce coup ne laisse aucune réponse, donc tu rejoues.
othello-hint-denies-corner = Tu prives ton adversaire d’un coin.
othello-hint-secures = Tu gagnes { $secured } pions définitifs de plus.
othello-hint-fewest-replies =
    { $replies ->
        [one] Ce coup laisse { $replies } réponse à ton adversaire, moins que tout autre.
       *[other] Ce coup laisse { $replies } réponses à ton adversaire, moins que tout autre.
    }
othello-hint-gives-no-corner = Contrairement à d’autres, ce coup ne cède aucun coin.
othello-hint-flips-few = Tu retournes peu de pions, ce qui te garde des coups pour plus tard.
othello-hint-quiet = C’est le meilleur choix dans la longue lutte pour les coups sûrs et les coins.

othello-outlook-win = Tu gagnes à coup sûr.
othello-outlook-loss = Contre un jeu parfait, tous les coups perdent.
othello-outlook-far-ahead = Tu sembles avoir une large avance.
othello-outlook-far-behind = Tu sembles avoir beaucoup de retard.
othello-outlook-ahead = Tu devrais gagner d’environ { $discs } pions.
othello-outlook-behind = Même en jouant au mieux, tu risques de perdre d’environ { $discs } pions.

othello-fault-gives-corner = Ce coup permet à { $name } de prendre le coin { $corner }.
othello-fault-misses-corner = Ce coup laisse passer un coin.
othello-fault-next-to-corner = Ce coup est voisin du coin vide { $corner }, et risque d’y donner accès.
othello-fault-gives-moves = Ce coup laisse { $moves } réponses à { $name }, contre seulement { $fewer } avec un autre.
othello-fault-gives-safe-discs = Ce coup permet à { $name } de gagner { $secured } pions définitifs de plus en jouant { $reply }.
othello-fault-fewer-discs = Ce coup rapporte moins de pions, une fois les dernières cases remplies.

othello-goal = Gagne la finale : il te reste { $moves } coups.
