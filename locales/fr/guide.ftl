guide-matches-title = Parties et cadences
guide-matches =
    Désigne quelqu’un pour le défier, choisis un niveau d’ordi, ou ne précise rien et la partie sera ouverte à tout le monde. Une invitation dure 15 minutes, ou 3 jours en cadence lente.

    Chaque coup a un temps limité, selon la cadence : blitz 30 secondes, normale 5 minutes, lente 3 jours. Le dépasser fait perdre. Parlor te prévient avant, sauf en blitz, et te rend le temps qu’il a passé hors ligne.

    Les jeux de plateau ont aussi des cadences Fischer : 3+2, 5+3, 10+5 et 15+10 donnent à chaque camp ce nombre de minutes pour toute la partie, plus ce nombre de secondes par coup. Sans cadence Fischer, une partie en solo ou contre l’ordi se joue sans limite de temps, et expire après 30 jours d’inactivité.

    /lobby liste les places libres et les parties en cours du serveur, à rejoindre ou à regarder. /settings envoie tes notifications en MP, ou les coupe.

    Entre humains, l’échiquier ou le damier fait face à qui doit jouer. Pivoter te donne ta propre vue, d’où tu peux aussi demander à fixer le plateau ; board:fixe le fait dès le départ.

    Appuie sur les boutons du plateau, ou tape /move. Si le plateau est noyé sous les messages, /game show le réaffiche. Une partie quittée avant que chaque camp ait joué deux fois ne compte pour personne, sauf une partie classée avec des dés ou des questions, qui compte dès le premier coup.

    Les parties amicales autorisent les indices et, dans les jeux sans hasard, la reprise d’un coup. Après toute partie, Analyse évalue les coups et explique les erreurs, et Réessayer te permet d’en corriger une.

guide-ratings-title = Cotes et classements
guide-ratings =
    Chaque serveur a un classement par jeu. Les parties entre humains sont classées, sauf si tu choisis rated:false, une position de départ ou des réglages qui s’en remettent à la chance. Entre deux mêmes personnes, seules les cinq premières parties de la journée (UTC) à chaque jeu comptent.

    Les cotes suivent le système Glicko-2 et partent de 1500. Un point d’interrogation signale une cote provisoire : Parlor a vu trop peu de tes parties ces derniers temps pour être sûr. Les cotes établies passent en premier, puis celles des personnes qui affrontent surtout un même adversaire, puis les cotes provisoires. À plus de deux, chaque paire de joueurs compte pour une partie.

    Chaque mois (UTC) est une saison, avec son propre classement selon les victoires : jusqu’à trois par semaine contre chaque adversaire. Ses vainqueurs sont annoncés, et gardent un trophée.

    Consulte /leaderboard et /stats. Les parties contre l’ordi ne changent jamais le classement, et l’ordi ne t’aide pas sur une position tirée d’une de tes parties classées en cours.

guide-rules-label = Règles : { $game }
guide-rules-title = { $game } · règles
guide-play-with = Pour jouer : `/{ $command }`.
