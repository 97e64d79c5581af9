review-progress =
    { $studied ->
        [one] Analyse en cours : { $studied } coup sur { $moves }.
       *[other] Analyse en cours : { $studied } coups sur { $moves }.
    }
review-if-stuck = Si ça n’avance plus, appuie sur Actualiser.

review-accuracy = **{ $name }** · { $accuracy } % de précision · { $grades }
review-inaccuracies =
    { $count ->
        [one] { $count } imprécision
       *[other] { $count } imprécisions
    }
review-mistakes =
    { $count ->
        [one] { $count } erreur
       *[other] { $count } erreurs
    }
review-blunders =
    { $count ->
        [one] { $count } gaffe
       *[other] { $count } gaffes
    }
review-flawless = aucune erreur
review-points-lost =
    { $points ->
        [one] { $points } point perdu sur le score attendu
       *[other] { $points } points perdus sur le score attendu
    }
review-chances-graph = Chances de victoire pour { $name }, du premier au dernier coup :
review-points-graph = Score attendu, du premier au dernier coup :
review-costliest = **Le choix le plus coûteux.** { $mistake }
review-no-costly-choice = Aucun choix n’a coûté beaucoup de points en moyenne.
review-hidden = Appuie sur un coup masqué pour le voir, ou cherche-le avec Réessayer.

review-grade-best = meilleur coup
review-grade-good = bon coup
review-grade-inaccuracy = imprécision
review-grade-mistake = erreur
review-grade-blunder = gaffe

review-mistake-number = { $number } sur { $count } : { $grade }
review-merit = L’idée du bon coup : { $merit }
review-gone = Ce coup n’est pas une erreur dans cette analyse. Appuie sur Analyse sous la partie pour les voir toutes.

review-show-mistakes = Erreurs
review-try-again = Réessayer
review-summary = Résumé

review-practice = **Nouvel essai.** Ici, le coup joué était { $played }. Trouve mieux, puis continue la partie.
review-practice-found = **Bien vu !** Le coup { $played } corrige l’erreur. Continue.
review-practice-same = Tu rejoues le même coup : { $played }.
review-practice-other = J’avais en tête un autre coup que { $played }.
review-practice-undo = Appuie sur Reprendre pour chercher encore, ou continue.
review-practice-play-on = Continue, ou appuie sur Réessayer dans l’analyse pour chercher encore.
