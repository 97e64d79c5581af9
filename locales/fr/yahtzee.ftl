yahtzee-title = Yams
    .at = au Yams
    .of = de Yams
    .the = le Yams
yahtzee-rules =
    À chacun des treize tours, lance cinq dés jusqu’à trois fois, en gardant ceux que tu veux entre deux lancers. Puis marque-les dans une case libre, même pour 0. Le meilleur total l’emporte.

    Des As aux Six, on additionne les dés qui montrent cette face. Si ces six cases totalisent 63, tu gagnes un bonus de 35.

    Le Brelan, le Carré et la Chance (n’importe quels dés) valent la somme des dés. Le Full (un brelan et une paire) vaut 25, la Petite suite (quatre dés qui se suivent) 30, la Grande suite 40 et le Yams (cinq dés identiques) 50.

    Chaque Yams supplémentaire rapporte 100 si ta case Yams contient 50. Une fois cette case remplie, même avec 0, cinq dés identiques forment un Joker. Il va obligatoirement dans la case du haut de sa face si elle est libre ; sinon, dans une case du bas au choix, à sa pleine valeur ; et à défaut, dans une case du haut pour 0.
yahtzee-rules-typing = Pour taper un coup, utilise /move avec « { yahtzee-word-roll } » (les cinq dés), « { yahtzee-word-keep } 6 6 » (relance les autres) ou « { yahtzee-word-score } { yahtzee-word-full-house } ».

yahtzee-word-roll = lancer
    .also = lance, relancer, relance, jeter
yahtzee-word-keep = garder
    .also = garde, conserver
yahtzee-word-none = rien
    .also = aucun
yahtzee-word-score = marquer
    .also = marque, inscrire, inscris, noter, note

yahtzee-word-ones = as
    .also = un, uns
yahtzee-word-twos = deux
yahtzee-word-threes = trois
yahtzee-word-fours = quatre
yahtzee-word-fives = cinq
yahtzee-word-sixes = six
yahtzee-word-three-of-a-kind = brelan
    .also = br
yahtzee-word-four-of-a-kind = carré
    .also = ca
yahtzee-word-full-house = full
    .also = fu, full house
yahtzee-word-small-straight = petite-suite
    .also = petite, psuite, ps
yahtzee-word-large-straight = grande-suite
    .also = grande, gsuite, gs
yahtzee-word-yahtzee = yams
    .also = yam, yam’s, y
yahtzee-word-chance = chance
    .also = ch

yahtzee-box-ones = As
yahtzee-box-twos = Deux
yahtzee-box-threes = Trois
yahtzee-box-fours = Quatre
yahtzee-box-fives = Cinq
yahtzee-box-sixes = Six
yahtzee-box-three-of-a-kind = Brelan
yahtzee-box-four-of-a-kind = Carré
yahtzee-box-full-house = Full
yahtzee-box-small-straight = Petite suite
yahtzee-box-large-straight = Grande suite
yahtzee-box-yahtzee = Yams
yahtzee-box-chance = Chance

yahtzee-card-ones = 1
yahtzee-card-twos = 2
yahtzee-card-threes = 3
yahtzee-card-fours = 4
yahtzee-card-fives = 5
yahtzee-card-sixes = 6
yahtzee-card-sum = Som
yahtzee-card-bonus = Bonus
yahtzee-card-player = J{ $number }

yahtzee-card-three-of-a-kind = Brelan
yahtzee-card-four-of-a-kind = Carré
yahtzee-card-full-house = Full
yahtzee-card-small-straight = PSuite
yahtzee-card-large-straight = GSuite
yahtzee-card-yahtzee = Yams
yahtzee-card-chance = Chance

yahtzee-initials-three-of-a-kind = Br
yahtzee-initials-four-of-a-kind = Ca
yahtzee-initials-full-house = Fu
yahtzee-initials-small-straight = PS
yahtzee-initials-large-straight = GS
yahtzee-initials-yahtzee = Y
yahtzee-initials-chance = Ch

yahtzee-total-with-bonuses = { $total }, dont { $bonuses } de bonus Yams
yahtzee-bonus-goal = Une somme de { $goal } donne le bonus
yahtzee-scored = { $name } a marqué **{ $points }** dans la case { $category } avec { $dice }
yahtzee-scored-with-bonus = { $name } a marqué **{ $points }** dans la case { $category } et un bonus de **{ $bonus }** avec { $dice }
yahtzee-round = Manche { $round } sur { $rounds }.
yahtzee-round-and-roll = Manche { $round } sur { $rounds }, lancer { $roll } sur { $rolls }.
yahtzee-has-dice = { $name } a { $dice }
yahtzee-holding-none = Appuie sur les dés à garder et relance les autres, ou choisis une case.
yahtzee-holding-some =
    { $rest ->
        [one] Tu gardes { $dice }. Relance le dernier dé, ou choisis une case.
       *[other] Tu gardes { $dice }. Relance les { $rest } autres, ou choisis une case.
    }
yahtzee-holding-all = Tu gardes { $dice }. Choisis une case, ou appuie sur un dé pour le libérer.
yahtzee-pick-box = Choisis la case où marquer.
yahtzee-joker = Cinq dés identiques forment maintenant un Joker : la liste ne propose que les cases où il peut aller.

yahtzee-roll = Lancer
yahtzee-box-menu = Marquer dans une case
yahtzee-points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
yahtzee-points-with-bonus =
    { $points ->
        [one] { $points } point et un bonus de { $bonus }
       *[other] { $points } points et un bonus de { $bonus }
    }

yahtzee-unreadable = tape « { yahtzee-word-roll } », « { yahtzee-word-keep } » suivi de dés ({ yahtzee-word-keep } 6 6), ou « { yahtzee-word-score } » suivi d’une case ({ yahtzee-word-score } { yahtzee-word-full-house })
yahtzee-no-such-box = indique l’une des cases libres : { $boxes }
yahtzee-not-rolled = lance d’abord les dés
yahtzee-no-rolls-left = tu as fait tes trois lancers : marque tes dés dans une case
yahtzee-dice-not-there = tu ne peux garder que des dés que tu as : { $dice }
yahtzee-all-held = en gardant les cinq dés, il ne reste rien à lancer : marque-les dans une case, ou gardes-en moins
yahtzee-box-filled = cette case est remplie. Cases libres : { $boxes }
yahtzee-joker-needs-box = ces dés forment un Joker, qui doit aller dans la case { $category }
yahtzee-joker-needs-one-of = ces dés forment un Joker, qui doit aller dans l’une de ces cases : { $boxes }
yahtzee-over = la partie est déjà terminée

yahtzee-hint-first-roll = Chaque tour commence par un lancer des cinq dés.
yahtzee-hint-mean = Ce coup mène à un score final de { $mean } en moyenne.
yahtzee-hint-mean-against = Ce coup mène à un score final de { $mean } en moyenne, contre { $less } pour { $other }.
yahtzee-hint-for-the-win = C’est ta meilleure chance de gagner à ce dernier tour.

yahtzee-fault-wrong-dice = Ce choix garde des dés moins utiles pour les cases encore libres.
yahtzee-fault-rolls-on = Ce choix relance des dés qui remplissaient déjà bien une case.
yahtzee-fault-stops =
    { $rolls ->
        [one] C’est s’arrêter alors qu’il reste un lancer.
       *[other] C’est s’arrêter alors qu’il reste { $rolls } lancers.
    }
yahtzee-fault-wastes-box = Ce choix sacrifie la case { $category } pour { $scored }, alors qu’elle rapporte d’habitude environ { $usual }.
yahtzee-fault-wrong-box = Dans une autre case, ces dés mènent à un meilleur score final.
