# These three follow "Ann gagne" or "Partie nulle" with no colon.
ending-resignation = par abandon
    .joins = directly
ending-time = au temps
    .joins = directly
ending-agreement = par accord mutuel
    .joins = directly

ending-gave-up = abandon
ending-timed-out-twice = temps dépassé deux fois de suite
ending-other-resigned = son adversaire a abandonné
ending-other-timed-out-twice = son adversaire a dépassé le temps deux fois de suite
ending-others-dropped-out = tous les autres ont quitté la partie
ending-points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
ending-points-in-turns =
    { $points } points en { $turns ->
        [one] { $turns } tour
       *[other] { $turns } tours
    }

ending-three-in-a-row = trois symboles alignés
ending-four-in-a-row = quatre jetons alignés
ending-full-board = la grille est pleine

ending-checkmate = échec et mat
ending-stalemate = pat
ending-insufficient-material = matériel insuffisant pour mater
ending-threefold-repetition = triple répétition
ending-fifty-moves = cinquante coups sans prise ni coup de pion
ending-time-without-mating-material = le temps est écoulé, mais l’autre camp n’a plus de quoi mater

ending-all-captured = toutes les pièces adverses sont prises
ending-blocked = l’autre camp ne peut plus jouer
ending-same-position = trois fois la même position
ending-forty-moves = 40 coups de chaque côté sans prise ni coup de pion

ending-discs = { $more } pions à { $fewer }
ending-discs-wipeout = { $more } pions à { $fewer }, une razzia
ending-discs-blocked = { $more } pions à { $fewer }, et plus personne ne peut jouer
ending-discs-level = { $discs } pions partout
ending-discs-level-blocked = { $discs } pions partout, et plus personne ne peut jouer

ending-nobody-scored = personne n’a marqué
ending-level = égalité aux points et aux points de vie
ending-squad-wiped-out = l’escouade adverse est anéantie
ending-points-to =
    { $more ->
        [one] { $more } point à { $fewer }
       *[other] { $more } points à { $fewer }
    }
ending-hit-points-to = égalité aux points, mais { $more } points de vie à { $fewer }

ending-guessed =
    { $guesses ->
        [one] le nombre secret était { $secret }, trouvé en { $guesses } essai
       *[other] le nombre secret était { $secret }, trouvé en { $guesses } essais
    }
ending-gave-up-guessing =
    { $guesses ->
        [one] abandon après { $guesses } essai, le nombre secret était { $secret }
       *[other] abandon après { $guesses } essais, le nombre secret était { $secret }
    }
ending-out-of-fuel =
    { $guesses ->
        [one] panne sèche après { $guesses } essai, le nombre secret était { $secret }
       *[other] panne sèche après { $guesses } essais, le nombre secret était { $secret }
    }

ending-lives =
    { $lives ->
        [one] { $lives } vie à 0
       *[other] { $lives } vies à 0
    }

ending-last-left = dernière personne en lice sur { $players }
ending-nobody-answered = personne n’a répondu à la dernière question

ending-dice-left =
    { $dice ->
        [one] { $dice } dé restant
       *[other] { $dice } dés restants
    }
