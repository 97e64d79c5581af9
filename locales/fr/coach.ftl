coach-only-legal-move = C’est ton seul coup légal.
coach-proven-draw = C’est la nulle à coup sûr, et rien ne gagne.
coach-looks-even = La partie semble égale.

coach-no-moves = Aucun coup n’a été joué.
coach-turning-point = **Le tournant.** { $mistake }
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
coach-lost-chances = { $played }, a fait passer ses chances de { $before } % à { $after } %, à mon avis : **{ $better }** semble meilleur.
coach-hastened-loss = { $played }, a facilité la tâche de l’adversaire dans une partie déjà perdue : **{ $better }** résistait plus longtemps.
coach-lost-points =
    { $cost ->
        [one] { $played }, a coûté { $cost } point en moyenne : mieux valait **{ $better }**.
       *[other] { $played }, a coûté { $cost } points en moyenne : mieux valait **{ $better }**.
    }

coach-fault-draws = Ce coup termine la partie par la nulle.
coach-fault-loses-material = Ce coup perd du matériel après { $line }.
coach-fault-misses-material = Ce coup rate un gain de matériel.
coach-fault-misses-win = Ce coup rate un gain forcé en { $moves } coups.
coach-fault-worse-position = Rien n’est perdu dans l’immédiat, mais la position est moins bonne après { $reply }.

coach-all-solved = Toutes les positions ont été résolues.
coach-estimates = Ce sont des estimations, sauf mention contraire.
coach-last-solved = Les { $solved } dernières positions ont été résolues ; avant, ce sont des estimations.
