roll-first = { $name } lance { $roll } et obtient { $total }
roll-further = puis { $roll } et obtient { $total }
roll-successes = **{ $count }** succès
roll-natural-20 = 20 naturel !
roll-natural-1 = 1 naturel !
roll-dice-and-more = { $dice } et { $count } de plus
roll-again = Relancer

roll-first-repeated = { $name } lance { $roll }, { $sum } en tout :
roll-further-repeated = puis { $roll }, { $sum } en tout :
roll-first-repeated-without-sum = { $name } lance { $roll } :
roll-further-repeated-without-sum = puis { $roll } :
roll-repeat = { $dice }, soit { $total }
roll-repeat-without-dice = total : { $total }

roll-odds = { $least } à { $most }, { $mean }
roll-odds-successes = { $least } à { $most } succès, { $mean }
roll-odds-repeated = { $times } jets de { $least } à { $most }, { $mean }
roll-odds-repeated-successes = { $times } jets de { $least } à { $most } succès, { $mean }
roll-mean = moyenne { $number }
roll-mean-estimated = moyenne env. { $number }

roll-guide-title = Lancer des dés
roll-guide =
    /roll comprend la notation des jeux de rôle, quels que soient la casse et les espaces. Sans rien, c’est 1d6. Pendant que tu tapes, l’intervalle et la moyenne s’affichent.

    Les dés : d20, d% (cent faces) ou 4dF (Fudge). Combine dés et nombres avec +, -, * et / (arrondi à l’inférieur), et groupe-les entre parenthèses. d20+5 adv et d20+5 dis lancent le d20 deux fois ; tu peux aussi écrire avantage et désavantage.

    Les modificateurs s’appliquent dans l’ordre. 4d6kh3 garde les trois plus hauts et 2d20kl1 le plus bas ; dh et dl écartent des dés. r1 relance les 1, et ro<=2 ne relance qu’une fois. Le signe ! fait exploser, !>=5 le fait sous condition, et !! cumule sur le même dé. min3 et max5 bornent chaque dé.

    6d10>=7 compte les succès, et f1 à la suite en retire un pour chaque 1. Les conditions sont prises à la lettre : >7 exclut le 7. (2d6+1)>=8 compare le total, et {"{"}d8!,d6!{"}"}kh1 garde le meilleur de deux jets.

    6x4d6dl1 lance six fois, et d20+5; 2d6+3 fait deux jets. Un libellé suit les dés : 2d6+3 dégâts de feu, 1d8[tranchant] ou d20 # pour toucher.

    Un /roll compte au plus 30 totaux et 1 000 dés, d’au plus 1 000 000 de faces. Ajoute private:true pour le garder pour toi.
