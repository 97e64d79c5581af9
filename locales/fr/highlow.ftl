highlow-title = Plus ou moins
    .at = au Plus ou moins
    .of = de Plus ou moins
    .the = le Plus ou moins
highlow-rules =
    Devine un nombre secret de 1 à 10. À chaque essai, on te dit si c’est trop grand ou trop petit, et le nombre proposé est retiré de ton carburant. Tu en as 27 au départ.

    Un essai peut coûter plus qu’il ne te reste : il compte quand même, et peut gagner. La partie s’arrête quand tu trouves, ou quand le réservoir est vide.

    En mode serré, tu as 17 de carburant. En mode cent, le nombre va de 1 à 100 et tu en as 401. Dans les deux cas, c’est juste assez pour gagner à tous les coups en jouant parfaitement.

highlow-goal = Le nombre secret va de 1 à { $highest }. Un essai coûte le nombre proposé.
highlow-too-high = **{ $guess }** est trop grand, il reste { $fuel } de carburant
highlow-too-low = **{ $guess }** est trop petit, il reste { $fuel } de carburant
highlow-right = **{ $guess }** est le bon nombre, il reste { $fuel } de carburant
highlow-gauge = Carburant { $bar } { $fuel }
highlow-possible = Il est compris entre { $low } et { $high }.
highlow-guess = Deviner
highlow-form-label = Ton essai (il reste { $fuel } de carburant)
highlow-form-placeholder = De { $low } à { $high }

highlow-not-in-range = propose un nombre entier de 1 à { $highest }. Ça ne t’a pas coûté de carburant
highlow-over = la partie est déjà terminée

highlow-hint-sure = Quelle que soit la réponse, il te restera assez de carburant pour trouver.
highlow-hint-unsure = Avec si peu de carburant, aucun essai ne garantit la victoire, mais celui-ci s’en approche le plus.

highlow-review-mistake = L’essai { $number }, **{ $guess }**, s’en remettait à la chance : **{ $better }** gagnait à coup sûr.
highlow-review-no-mistake = À chaque essai, la victoire est restée assurée.
highlow-review-sure-way = Le chemin sûr vers ce nombre : { $guesses }.

# .one is the singular, for scores-best-fewest.
highlow-ranking-unit = essais
    .one = essai
highlow-ranking-penalty = Une partie perdue ou abandonnée compte pour 10 essais (20 en mode cent).
