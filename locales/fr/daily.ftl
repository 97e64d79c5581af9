daily-title = Défi du jour
    .at = au défi du jour
    .of = du défi du jour
    .the = le défi du jour
daily-offer = **Chaque jour**
    De nouveaux problèmes, et les mêmes dés pour tout le monde.
daily-guide-title = Les défis du jour
daily-guide =
    Chaque jour à minuit UTC, /daily propose un nouveau problème d’échecs, de Puissance 4, d’Othello et de dames anglaises, les mêmes pour tout le monde. Faciles le lundi, ils deviennent difficiles le week-end.

    À chaque tour, un seul coup mène au but, mais tout coup qui gagne sur-le-champ est accepté. Appuie dessus, ou tape /move avec game:daily. L’ordi joue les réponses. Tu as trois essais, puis tu peux revoir la solution coup par coup.

    Le Yams du jour se joue en solo, en une partie. Chaque lancer a ses propres dés : quiconque en relance trois au deuxième lancer d’une manche obtient les trois mêmes.

    Résoudre un problème ou finir le Yams prolonge ta série. Partager publie ton résultat sans rien dévoiler. Pour le classement du serveur, consulte /leaderboard game:défi du jour. Les responsables peuvent demander une annonce chaque matin avec /admin daily.
daily-leaderboard-rule = Selon les points. Un problème en rapporte 3 au premier essai, 2 au deuxième et 1 au troisième. Le Yams en rapporte 1, ou 3 si tu fais au moins aussi bien que l’ordi.

daily-puzzle-waiting = Trois essais pour le résoudre.
daily-dice-waiting = Une partie, avec les mêmes dés pour tout le monde.
daily-under-way = En cours.
daily-no-streak = Termine l’un de ces défis pour commencer une série.
daily-level = niveau : { $level }
daily-next = Prochains défis { $next }

daily-goal = Tu joues { $side }. **{ $goal }**
daily-computer = Ordi
daily-right = **{ $mv }** est le bon coup. Continue !
daily-wrong = **{ $mv }** n’est pas le bon coup.
daily-tries-left =
    { $tries ->
        [one] Il reste { $tries } essai.
       *[other] Il reste { $tries } essais.
    }

daily-solved = Résolu à l’essai { $number } sur { $tries }
daily-missed = Non résolu
daily-scored = Score de { $score }, contre { $computers } pour l’ordi
daily-too-late = trop tard pour les points
daily-streak =
    { $days ->
        [one] Série : { $days } jour
       *[other] Série : { $days } jours
    }
daily-stats =
    { $days ->
        [one] Défi du jour : série de { $current } · record { $best } · { $days } jour en tout
       *[other] Défi du jour : série de { $current } · record { $best } · { $days } jours en tout
    }
daily-in-this-server = Sur ce serveur : { $field }
daily-field-solved =
    { $solved ->
        [one] résolu par { $solved } personne sur { $players }
       *[other] résolu par { $solved } personnes sur { $players }
    }
daily-field-scores =
    { $players ->
        [one] { $leaders } · { $players } joueur, moyenne de { $mean }
       *[other] { $leaders } · { $players } joueurs, moyenne de { $mean }
    }

daily-share = Partager
daily-solution = Solution
daily-computers-game = Partie de l’ordi
daily-result = Résultat
daily-all = Tous les défis
daily-play = Relever le défi

daily-post = Les problèmes et les dés du jour sont prêts. Fais ton choix : personne ne te voit jouer.
daily-yesterday = Hier

daily-none-open = Tu n’as aucun défi du jour en cours. Ouvres-en un avec /daily.
daily-not-over = Termine d’abord ce défi.
daily-tried-already = Tu as déjà tenté { $mv } ici, ça ne te coûte donc pas d’essai. Tente un autre coup.
daily-doubtful-move = En notation anglaise, c’est `{ $mv }`, mais dans la tienne, c’est un autre coup. Appuie sur celui que tu veux jouer, ou tape ses cases, comme `{ $squares }`.
daily-no-advice = Cette position ressemble trop au problème du jour : l’ordi ne peut pas t’aider avant demain. Tente ta chance avec /daily.
