coach-only-legal-move = C’est ton seul coup légal.
coach-proven-draw = C’est la nulle à coup sûr, et rien ne gagne.
coach-looks-even = La partie semble égale.

coach-no-moves = Aucun coup n’a été joué.
coach-no-time = Je n’ai pas eu le temps d’étudier cette partie.
coach-turning-point = **Le tournant.** { $mistake }
coach-other-mistakes = Autres erreurs
coach-no-win-thrown-away = Pas de tournant : je n’ai trouvé aucun coup qui ait gâché une victoire.
coach-unstoppable = Pas de tournant : je n’ai trouvé aucun coup qui aurait arrêté { $name }.

# "Joué par", because "de" would have to elide before some names.
coach-played =
    { NUMBER($number, type: "ordinal") ->
        [one] **{ $played }**, le { $number }er coup joué par { $name }
       *[other] **{ $played }**, le { $number }e coup joué par { $name }
    }
coach-win-into-loss = { $played }, a changé une victoire en défaite : **{ $better }** gagnait à coup sûr.
coach-threw-away-win = { $played }, a laissé filer la victoire : **{ $better }** gagnait à coup sûr.
coach-threw-away-draw = { $played }, a laissé filer la nulle : **{ $better }** faisait nulle à coup sûr.
coach-let-win-go = { $played }, semble laisser filer la victoire : **{ $better }** gagnait à coup sûr.
coach-gave-up-lead = { $played }, a gâché un net avantage : **{ $better }** l’aurait conservé, à mon avis.
coach-allowed-loss = { $played }, a offert un gain forcé à l’adversaire : **{ $better }** semble meilleur, à mon avis.
coach-gave-away-even-game = { $played }, a compromis une partie égale : **{ $better }** aurait tenu, à mon avis.
coach-costliest = Aucun coup n’a été décisif à lui seul. Le plus coûteux, à mon avis, a été { $played } ; **{ $better }** semble meilleur.

coach-partly-studied =
    { $studied ->
        [0] J’ai eu le temps d’étudier { $studied } coup sur { $moves }.
        [one] Je n’ai eu le temps d’étudier que le dernier coup sur { $moves }.
       *[other] J’ai eu le temps d’étudier les { $studied } derniers coups sur { $moves }.
    }
coach-all-solved = Toutes les positions ont été résolues.
coach-estimates = Ce sont des estimations, sauf mention contraire.
coach-last-solved = Les { $solved } dernières positions ont été résolues ; avant, ce sont des estimations.
