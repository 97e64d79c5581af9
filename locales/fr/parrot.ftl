parrot-hello = Ohé ! Permission de monter à bord ? Trop tard, j’y suis.

parrot-happy-1 = Bon vent et ventre plein, cap’taine !
parrot-happy-2 = Il est où, le beau pirate ? Il est là !
parrot-happy-3 = J’t’échangerais pas contre un coffre de noix de cajou.
parrot-happy-4 = Hissez haut ! Et même encore plus haut !
parrot-happy-5 = Un fameux trois-mâts, cette cuisine.
parrot-happy-6 = Toutes plumes dehors, cap’taine !
parrot-happy-7 = J’sens monter un chant de marin !

parrot-content-1 = Fin du quart, et tout va bien à bord.
parrot-content-2 = On garde le cap, cap’taine.
parrot-content-3 = J’ai fait le guet. La lampe n’a pas bougé.
parrot-content-4 = Y a encore un bel inconnu dans le miroir.
parrot-content-5 = Mer d’huile dans l’abreuvoir.
parrot-content-6 = J’apprends le chant du micro-ondes.
parrot-content-7 = Rien à signaler. Signaler ! Signaler !

parrot-restless-1 = Pas un souffle dans les voiles, cap’taine.
parrot-restless-2 = J’ai tant arpenté ce perchoir qu’il en reste un cure-dent.
parrot-restless-3 = Y a un grain qui se prépare.

parrot-grumpy-1 = Ça grogne dans l’entrepont. C’est moi.
parrot-grumpy-2 = J’ai les plumes en pétard, et elles vont y rester.
parrot-grumpy-3 = J’ai connu des boîtes à biscuits mieux commandées.

parrot-mad-1 = Mutinerie ! Mutinerie ! Crôa !
parrot-mad-2 = À la planche, marin d’eau douce !
parrot-mad-3 = J’connais des mots, cap’taine, et j’les sortirai au repas de famille.

parrot-hungry-1 = Sortez les biscuits, mille sabords !
parrot-hungry-2 = La cale est vide.
parrot-hungry-3 = Ma ration, ou j’mange la carte.
parrot-hungry-4 = J’sens venir le scorbut. C’est du raisin, ça ?
parrot-hungry-5 = Pièces de huit ! Pièces montées !

parrot-bored-1 = Permission de descendre à terre !
parrot-bored-2 = Allons piller quelque chose.
parrot-bored-3 = Levons l’ancre, avant que j’rouille.

parrot-meal-1 = Moitié pour moi, moitié pour le pont.
parrot-meal-2 = Pas un charançon dedans. Quel luxe !
parrot-meal-3 = Un gâteau ! Coco est content ! Comment t’as deviné ?
parrot-meal-4 = De la mangue ! Le voilà, le vrai trésor.
parrot-meal-5 = Hourra pour la cambuse !
parrot-meal-6 = J’ai enterré une noix dans tes cheveux pour plus tard.
parrot-meal-7 = Voilà pour le lest.

parrot-walk-1 = Terre ! Et encore terre ! Y a que d’la terre !
parrot-walk-2 = La meilleure vigie des sept mers, ton épaule.
parrot-walk-3 = J’ai traité une mouette de moule à gaufres. Il était temps.
parrot-walk-4 = Bâbord toute ! L’autre bâbord !
parrot-walk-5 = J’ai sifflé, et trois chiens ont viré de bord.
parrot-walk-6 = La mare aux canards ! Enfin le grand large !
parrot-walk-7 = J’ai dit bonjour à tout le monde, avec ta voix.

parrot-play-1 = À l’abordage du panier à linge !
parrot-play-2 = Le trésor est sous la croix. J’ai mangé la croix.
parrot-play-3 = J’ai sonné la cloche jusqu’à ce qu’elle se rende.
parrot-play-4 = La tête en bas, comme dans la marine.
parrot-play-5 = Coucou ! Ça marche à tous les coups.
parrot-play-6 = J’ai fait le bouchon prisonnier.
parrot-play-7 = Tu t’bats bien, pour quelqu’un qu’a pas de bec.

parrot-win-1 = Tu les as envoyés par le fond { $game-at } ! C’est quoi, ma part ?
parrot-win-2 = Gagné { $game-at } ! Gagné { $game-at } ! J’vais l’répéter toute la nuit.
parrot-win-3 = Ils ont baissé pavillon { $game-at }, cap’taine !

parrot-loss-1 = Naufrage { $game-at } ? On va te renflouer.
parrot-loss-2 = J’dirai à personne que t’as perdu { $game-at }. Perdu { $game-at } ! Crôa ! Pardon.
parrot-loss-3 = Gros temps { $game-at }. T’as essayé les canons ?

parrot-apology-1 = À tes ordres, cap’taine. J’vais briquer le pont.
parrot-apology-2 = Pardon ! Pardon ! Coco pas fier !
parrot-apology-3 = Pris le bec dans le sac. Pitié, pas les fers.

parrot-protest = C’est un coup monté ! C’était l’oiseau du miroir !

parrot-packing = Quartier libre ! J’vais apprendre de nouveaux mots à toute la pension.

parrot-goodbye-1 = Bon vent, cap’taine !
parrot-goodbye-2 = Je prends la barre !
parrot-goodbye-3 = Au revoir ! Au revoir ! Au revoir !
parrot-goodbye-4 = Rentre avant la marée, hein.
parrot-goodbye-5 = J’prendrai tes appels.
parrot-goodbye-6 = Rapporte du butin !
parrot-goodbye-7 = Extinction des feux, et ferme mes écoutilles.

parrot-misdeed-1 = { $name } a imité la sonnette jusqu’à te faire ouvrir deux fois
parrot-misdeed-2 = { $name } a appris un mot de marin au petit des voisins
parrot-misdeed-3 = { $name } a arraché les voyelles de ton clavier
parrot-misdeed-4 = { $name } a commandé neuf kilos de noix de cajou avec ta voix
parrot-misdeed-5 = { $name } a jeté tes clés par-dessus bord
parrot-misdeed-6 = { $name } a percé un hublot dans l’abat-jour
parrot-misdeed-7 = { $name } a répété ce que tu as dit des invités, aux invités

parrot-snub = { $name } glisse le bec sous une aile et imite la tonalité « occupé ».

parrot-new-home = { $name } s’est engagé auprès d’un gardien de phare, et a enfin vu la mer.

parrot-trick-1 = saluer
parrot-trick-2 = siffler un chant de marin
parrot-trick-3 = marcher sur la planche
parrot-trick-4 = danser la gigue
parrot-trick-5 = répondre au téléphone
parrot-trick-6 = faire un nœud de chaise
parrot-trick-7 = compter jusqu’à mille sabords
parrot-trick-8 = garder un secret
