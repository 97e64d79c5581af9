skirmish-title = Escarmouche
    .at = à Escarmouche
    .of = d’Escarmouche
    .the = Escarmouche
skirmish-rules =
    À la fin de chacune des 6 manches, tu marques un point par drapeau 🚩 que tu occupes. Le plus de points l’emporte, et anéantir l’ennemi donne aussitôt la victoire. À égalité, l’escouade qui a le plus de points de vie gagne, sauf si personne n’a marqué.

    Dans une manche, chaque figurine agit une fois. On joue à tour de rôle, une figurine à la fois, et on ouvre les manches en alternance. Une figurine se déplace ou reste sur place, puis attaque un ennemi s’il y en a un à portée.

    Déplacements et portées se comptent en pas, sans diagonale. Les rochers 🪨 bloquent les deux. Tu peux traverser tes alliés, mais pas tes ennemis.

    Pour attaquer, lance tes dés : chaque 4 ou plus retire un point de vie (PV). Dans les bois 🌲, une cible n’est touchée que sur 5 ou plus, sauf par le Mage.

    🛡️ Garde : 6 PV, mouvement 2, portée 1, 2 dés
    🗡️ Capitaine : 4 PV, mouvement 2, portée 1, 4 dés
    🐴 Cavalier : 4 PV, mouvement 3, portée 1, 3 dés
    🏹 Archer : 3 PV, mouvement 2, portée 3, 2 dés
    🧙 Mage : 2 PV, mouvement 2, portée 2, 3 dés

    Appuie sur une figurine, une case, puis une cible : tu vois tes chances avant de lancer. Ou tape ton ordre : /move { skirmish-word-archer } c3 x { skirmish-word-rider }. 💤 marque celles qui ont agi.

    Sur un plateau en lettres, chaque figurine est notée par son initiale, sauf le Cavalier, noté R, et le camp qui commence a les majuscules. F est un drapeau, ^ un bois, # un rocher et * une case accessible.

# All five are masculine. .the has the article, which elides before "Archer".
skirmish-guard = Garde
    .the = le Garde
skirmish-captain = Capitaine
    .the = le Capitaine
skirmish-rider = Cavalier
    .the = le Cavalier
skirmish-archer = Archer
    .the = l’Archer
skirmish-mage = Mage
    .the = le Mage

skirmish-word-guard = garde
skirmish-word-captain = capitaine
skirmish-word-rider = cavalier
    .also = cav, chevalier
skirmish-word-archer = archer
    .also = l’archer
skirmish-word-mage = mage
    .also = magicien
skirmish-word-stay = reste
    .also = rester, sur place, reste sur place, rester sur place
skirmish-word-move = déplacer
    .also = déplace, bouger, bouge, va
# Not "à": without its accent, that is short for the archer. "Le" is here so that it is ignored.
skirmish-word-to = en
    .also = vers, sur, le
skirmish-word-and = et
    .also = puis
skirmish-word-attack = attaquer
    .also = attaque, frapper, frappe

skirmish-odds-to-wound = { $wound } % de blesser
skirmish-odds-to-fell = { $fell } % d’abattre
skirmish-odds-to-wound-and-fell = { $wound } % de blesser, { $fell } % d’abattre

skirmish-score =
    { $points ->
        [one] { $name } : { $points } point
       *[other] { $name } : { $points } points
    }
skirmish-round = Manche { $round } sur { $rounds }.
skirmish-goal = Chaque { $flag } tenu en fin de manche vaut un point.
skirmish-choose = Choisis une figurine. Les nombres sont les points de vie.
skirmish-profile = **{ $kind }** en { $square } : mouvement { $movement }, portée { $range }, { $dice } dés
skirmish-target = { $target }, touché sur { $needs }+ : { $odds }

skirmish-stayed = { $name } laisse son { $kind } en { $square }.
skirmish-stayed-and-missed = { $name } laisse son { $kind } en { $square }, obtient { $dice } et rate { $target-the }.
skirmish-stayed-and-hit = { $name } laisse son { $kind } en { $square }, obtient { $dice } et touche { $target-the }, qui perd { $wounds } PV.
skirmish-stayed-and-felled = { $name } laisse son { $kind } en { $square }, obtient { $dice } et **abat { $target-the }**.
skirmish-went = { $name } déplace son { $kind } en { $square }.
skirmish-went-and-missed = { $name } déplace son { $kind } en { $square }, obtient { $dice } et rate { $target-the }.
skirmish-went-and-hit = { $name } déplace son { $kind } en { $square }, obtient { $dice } et touche { $target-the }, qui perd { $wounds } PV.
skirmish-went-and-felled = { $name } déplace son { $kind } en { $square }, obtient { $dice } et **abat { $target-the }**.
skirmish-end-of-round = Fin de la manche { $round } : { $scores }

skirmish-flip = Pivoter
skirmish-attack = Attaquer { $target }
skirmish-stay = Rester

skirmish-move-menu = Déplacer { $kind-the } en
skirmish-square-has-flag = Drapeau.
skirmish-square-has-woods = Bois.
skirmish-square-has-no-targets = Aucun ennemi à portée
skirmish-square-has-targets = Blesser : { $targets }
skirmish-target-chance = { $target } { $chance } %

skirmish-unreadable = indique une figurine, sa nouvelle case ou « { skirmish-word-stay } », puis sa cible éventuelle : { skirmish-word-archer } c3 x { skirmish-word-rider }
skirmish-off-field = les cases vont de a1 à g7
skirmish-none-of-yours = tu n’as pas de figurine en { $square }
skirmish-no-enemy = il n’y a pas d’ennemi en { $square }
skirmish-no-destination = indique la case où va ton { $kind }, ou « { skirmish-word-stay } »
skirmish-fallen = ton { $kind } est tombé, choisis une autre figurine
skirmish-spent = ton { $kind } a déjà agi dans cette manche, choisis une autre figurine
skirmish-rock = il y a un rocher en { $square }
skirmish-occupied = la case { $square } est occupée
skirmish-too-far = ton { $kind } ne peut pas atteindre { $square } : il fait { $steps } pas, en contournant rochers et ennemis
skirmish-target-fallen = { $target-the } adverse est déjà tombé
skirmish-out-of-range = { $target-the } adverse est hors de portée depuis { $square } : ton { $kind } a une portée de { $range }, en contournant les rochers
skirmish-no-target = un ennemi y est à portée, indique donc la cible : { $orders }
skirmish-either-order = { $first } ou { $second }
skirmish-over = la partie est déjà terminée

skirmish-hint = Ta figurine { $deeds }. J’estime tes chances à { $chance } %.
skirmish-hint-keeps-flag = tient le drapeau
skirmish-hint-takes-flag = prend un drapeau
skirmish-hint-escapes = se met hors d’atteinte de l’ennemi
skirmish-hint-shelters = s’abrite dans les bois
skirmish-hint-nears-flag = se rapproche d’un drapeau
skirmish-hint-attacks = attaque { $target-the } ({ $odds })
skirmish-hint-waits = temporise, ce qui garde les autres pour plus tard
skirmish-hint-ends-round = finit la manche à la meilleure place que je trouve

skirmish-review-dice = Les dés
skirmish-review-luck = { $name } a retiré { $dealt } PV en tout, contre { $expected } avec des jets moyens.

skirmish-fault-no-flag = Cet ordre laisse passer un drapeau.
skirmish-fault-weaker-attack = Cet ordre retire { $dealt } PV en moyenne, contre { $most } pour un autre.
skirmish-fault-exposed = Cet ordre expose la figurine aux attaques ennemies.
skirmish-fault-worse-field = Cet ordre laisse l’ennemi mieux placé pour les tours suivants.
skirmish-merit = La figurine { $deeds }.
