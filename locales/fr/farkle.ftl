farkle-title = Farkle
    .at = au Farkle
    .of = de Farkle
    .the = le Farkle
farkle-rules =
    Lance six dés et gardes-en au moins un qui marque, puis relance les autres ou encaisse les points du tour. Un lancer où rien ne marque est un farkle : ces points sont perdus. Quand les six dés ont marqué, tu peux tous les relancer.

    Chaque dé gardé doit marquer, et une combinaison doit sortir en un seul lancer. « { farkle-keep-best-and-roll } » garde pour toi tous les dés qui marquent, tout comme encaisser juste après un lancer.

    Règles standard : un 1 vaut 100 et un 5 vaut 50. Trois 1 valent 300, les autres brelans 100 fois la face. Quatre, cinq et six dés identiques valent 1 000, 2 000 et 3 000. Une suite, trois paires ou un carré et une paire valent 1 500 ; deux brelans, 2 500. Il faut 500 en un tour pour ouvrir son score.

    Règles du doublement : un 1 vaut 100 et un 5 vaut 50. Un brelan vaut 100 fois la face (1 000 pour les 1), et chaque dé identique en plus le double. Rien d’autre ne marque, et il n’y a pas de minimum pour ouvrir son score.

    Quand quelqu’un atteint l’objectif, en général 10 000, les autres jouent un dernier tour. Le meilleur score l’emporte.
farkle-rules-typing = Pour taper un coup, utilise /move avec « { farkle-word-roll } », « { farkle-word-keep } 1 1 5 », « { farkle-word-keep-best-and-roll } » ou « { farkle-word-bank } ».

farkle-word-roll = lancer
    .also = lance, relancer, relance, jeter
farkle-word-keep = garder
    .also = garde, conserver
farkle-word-keep-best = garder le max
    .also = garde le max, garder max, garder le meilleur, garder tout, garde tout, tout garder
farkle-word-keep-best-and-roll = garder le max et lancer
    .also = garde le max et lance, garder le max et relancer, garde le max et relance, tout garder et lancer, tout garder et relancer
farkle-word-bank = encaisser
    .also = encaisse, marquer, marque, banquer, banque, stop

farkle-target = Partie en { $target } points.
farkle-last-round = **Dernière manche !** Score à battre : { $score }.
farkle-banked = { $name } a encaissé **{ $points }** avec { $kept }
farkle-farkled = { $name } a fait **farkle** avec { $dice }
farkle-farkled-and-lost = { $name } a fait **farkle** avec { $dice } et perd les { $points } points de { $kept }
farkle-kept = { $name } a gardé { $kept }
farkle-rolled = { $name } a obtenu { $dice }
farkle-this-turn =
    { $points ->
        [one] Ce tour : **{ $points }** point.
       *[other] Ce tour : **{ $points }** points.
    }
farkle-banking-takes = Encaisser maintenant rapporte { $points }.
farkle-opening = Il faut { $needed } pour ouvrir son score.
farkle-all-scored = Main pleine !
farkle-risk =
    { $left ->
        [one] Avec { $left } dé à lancer, le risque de farkle est de { $risk } %.
       *[other] Avec { $left } dés à lancer, le risque de farkle est de { $risk } %.
    }
farkle-best = Le max : { $kept }, { $outlook }.
farkle-outlook =
    { $left ->
        [one] reste { $left } dé, { $risk } % de risque de farkle
       *[other] reste { $left } dés, { $risk } % de risque de farkle
    }
farkle-outlook-all-dice = les 6 dés à relancer, { $risk } % de risque de farkle

farkle-roll = Lancer
farkle-keep-best-and-roll = Garder le max et lancer
farkle-bank = Encaisser

farkle-keep-menu = Garder des dés
farkle-keep = Garder { $dice }
farkle-keep-detail = { $points } points, { $outlook }

farkle-unreadable = tape « { farkle-word-roll } », « { farkle-word-bank } », « { farkle-word-keep-best-and-roll } », ou « { farkle-word-keep } » suivi de dés, comme « { farkle-word-keep } 1 1 5 »
farkle-not-rolled = lance d’abord les dés
farkle-nothing-kept = garde au moins un dé qui marque avant de relancer
farkle-already-kept = tu as déjà gardé des dés de ce lancer : relance ou encaisse
farkle-dice-not-there = tu ne peux garder que des dés de ton lancer : { $dice }
farkle-scoreless-die = chaque dé gardé doit marquer, et le { $die } ne marquerait pas
farkle-scoreless-dice = chaque dé gardé doit marquer, et { $dice } ne marqueraient pas
farkle-below-opening = il faut { $needed } en un tour pour ouvrir son score, et tu n’aurais que { $points } : relance
farkle-over = la partie est déjà terminée

farkle-hint-reaches-target = Tu atteins ainsi l’objectif.
farkle-hint-for-the-win = Vu les scores, c’est ta meilleure chance de gagner : environ { $chance } %.
farkle-hint-roll =
    { $left ->
        [one] En lançant { $left } dé ({ $risk } % de risque de farkle), ce tour vaut { $mean } en moyenne.
       *[other] En lançant { $left } dés ({ $risk } % de risque de farkle), ce tour vaut { $mean } en moyenne.
    }
farkle-hint-roll-against =
    { $left ->
        [one] En lançant { $left } dé ({ $risk } % de risque de farkle), ce tour vaut { $mean } en moyenne, contre { $sure } si tu encaisses.
       *[other] En lançant { $left } dés ({ $risk } % de risque de farkle), ce tour vaut { $mean } en moyenne, contre { $sure } si tu encaisses.
    }
farkle-hint-keep =
    { $left ->
        [one] Si tu lances ensuite { $left } dé ({ $risk } % de risque de farkle), ce tour vaut { $mean } en moyenne.
       *[other] Si tu lances ensuite { $left } dés ({ $risk } % de risque de farkle), ce tour vaut { $mean } en moyenne.
    }
farkle-hint-keep-against =
    { $left ->
        [one] Si tu lances ensuite { $left } dé ({ $risk } % de risque de farkle), ce tour vaut { $mean } en moyenne, contre { $sure } en encaissant maintenant.
       *[other] Si tu lances ensuite { $left } dés ({ $risk } % de risque de farkle), ce tour vaut { $mean } en moyenne, contre { $sure } en encaissant maintenant.
    }
farkle-hint-bank = { $sure } points assurés, c’est plus que ce que relancer rapporterait en moyenne.

farkle-review-last-round = À la dernière manche, { $name } a joué { $played }, pour { $chance } % de chances de gagner ; { $better } en donnait { $best } %.

farkle-fault-banks = C’est s’arrêter trop tôt : en relançant, le risque de farkle n’était que de { $risk } %.
farkle-fault-risks = C’est miser { $sure } points assurés sur un lancer à { $risk } % de risque de farkle.
farkle-fault-few-dice = Ce choix laisse trop peu de dés à lancer, avec { $risk } % de risque de farkle.
farkle-fault-few-points = Ce choix sacrifie des points sans contrepartie suffisante.
