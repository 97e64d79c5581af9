dog-hello = C’est toi, mon humain ? C’est TOI, mon humain ! Je le savais !

dog-happy-1 = C’est le plus beau jour de ma vie ! Hier aussi !
dog-happy-2 = Ma queue remue toute seule et je sais pas l’arrêter !
dog-happy-3 = C’est toi que je préfère. Le dis pas à la balle.
dog-happy-4 = Je suis tellement content que je vais éternuer !
dog-happy-5 = Tout sent trop bon !
dog-happy-6 = On m’a dit que j’étais un bon chien. Je pense plus qu’à ça.
dog-happy-7 = Une vie de chien, c’est GÉNIAL ! Pourquoi les gens se plaignent ?

dog-content-1 = J’ai gardé la maison. Il s’est rien passé, donc ça marche.
dog-content-2 = J’ai rêvé que j’attrapais l’écureuil. On a juste discuté.
dog-content-3 = Ça va ! Toi, ça va ? Moi, ça va.
dog-content-4 = J’ai aboyé sur une caravane. Elle est passée.
dog-content-5 = Je me suis assis sur ta chaussure pour lui tenir compagnie.
dog-content-6 = Le facteur est revenu. Je m’en suis occupé.
dog-content-7 = J’ai tourné trois fois en rond et je me suis couché. Grosse journée.

dog-restless-1 = J’ai vérifié la porte onze fois.
dog-restless-2 = J’ai des fourmis dans les pattes. Les quatre.
dog-restless-3 = Je soupire, je soupire, et personne entend.

dog-grumpy-1 = Je remue pas la queue. C’est un tic.
dog-grumpy-2 = Je suis couché dans le couloir, pile dans le passage.
dog-grumpy-3 = Même la balle m’a déçu.

dog-mad-1 = Grr. Parfaitement. J’ai dit grr.
dog-mad-2 = Je suis tellement fâché que t’auras qu’une seule léchouille.
dog-mad-3 = J’ai hurlé, et j’en pensais chaque mot.

dog-hungry-1 = C’est l’heure de manger ? On dirait l’heure de manger.
dog-hungry-2 = Ma gamelle a un trou à la place des croquettes.
dog-hungry-3 = On m’a jamais nourri de toute ma vie.
dog-hungry-4 = Tu vas le finir, ça ?
dog-hungry-5 = Mon ventre a grogné, alors j’ai grogné aussi.

dog-bored-1 = Quelqu’un a dit B-A-L-A-D-E ?
dog-bored-2 = J’ai apporté la balle. Je dis ça, je dis rien.
dog-bored-3 = Dehors a commencé sans nous !

dog-meal-1 = Des boulettes marron ! Mon plat préféré !
dog-meal-2 = J’ai oublié de mâcher. Je peux recommencer ?
dog-meal-3 = Y en a plus ! C’est parti où ?
dog-meal-4 = J’ai léché la gamelle jusqu’à l’autre bout de la cuisine.
dog-meal-5 = Personne au monde cuisine mieux que toi.
dog-meal-6 = J’en ai gardé sur ma truffe pour plus tard.
dog-meal-7 = C’était encore meilleur que la poubelle !

dog-walk-1 = J’ai TOUT reniflé.
dog-walk-2 = Il en avait, des nouvelles, ce lampadaire !
dog-walk-3 = J’ai rencontré un chien ! Lui aussi, c’était un chien !
dog-walk-4 = C’est la flaque qui a commencé.
dog-walk-5 = Ce bâton est plus large que le portail, mais je crois en nous.
dog-walk-6 = Un écureuil ! Pardon. Ça va, ton bras ?
dog-walk-7 = J’adore sortir ! J’adore rentrer !

dog-play-1 = Lance-la ! Non, la prends pas. Lance-la, c’est tout !
dog-play-2 = Tu l’as pas lancée ? Mais j’ai couru après quoi ?
dog-play-3 = J’ai gagné la corde ! Tiens, prends la corde.
dog-play-4 = Trouvé ! T’étais derrière tes mains !
dog-play-5 = Le tour du canapé ! Encore le tour du canapé !
dog-play-6 = Le pouic-pouic a rendu son dernier pouic.
dog-play-7 = Cette fois, j’ai presque eu ma queue.

dog-win-1 = T’as gagné { $game-at } ! Je l’ai dit à tout le parc !
dog-win-2 = Je sais pas ce que c’est, { $game-the }, mais personne y joue mieux que toi !
dog-win-3 = C’est qui qui a gagné { $game-at } ? C’est mon bon humain, ça ! Oh oui !

dog-loss-1 = T’as perdu { $game-at } ? Prends ma balle. Garde-la une minute entière.
dog-loss-2 = Moi, je trouve quand même que t’as gagné { $game-at }.
dog-loss-3 = Qui a osé te battre { $game-at } ? Je vais lui aboyer dessus.

dog-apology-1 = Pardon. Regarde comme mes oreilles sont basses.
dog-apology-2 = C’est moi, et je m’en veux depuis des secondes entières.
dog-apology-3 = Je suis encore un bon chien ? Je vais être un bon chien.

dog-protest = Mais j’étais sage ! J’étais TELLEMENT sage !

dog-packing = Une soirée pyjama ! J’emporte ta chaussette.

dog-goodbye-1 = Je bouge pas, je reste à la porte !
dog-goodbye-2 = Salut ! Tu me manques déjà !
dog-goodbye-3 = Je vais tout garder !
dog-goodbye-4 = Rapporte des odeurs !
dog-goodbye-5 = On est bientôt demain ?
dog-goodbye-6 = Je te garde le canapé au chaud. Depuis le tapis. Promis.
dog-goodbye-7 = Encore une caresse ? Bon. Salut !

dog-misdeed-1 = { $name } a mangé une chaussure de chaque paire
dog-misdeed-2 = { $name } a déterré les tulipes pour enterrer une autre tulipe
dog-misdeed-3 = { $name } s’est roulé dans quelque chose d’innommable
dog-misdeed-4 = { $name } a volé un sandwich entier, assiette comprise
dog-misdeed-5 = { $name } a éventré un coussin
dog-misdeed-6 = { $name } a secoué toute une mare dans l’entrée
dog-misdeed-7 = { $name } a aboyé sur le four pendant une heure

dog-snub = { $name } fixe, derrière toi, un mur absolument passionnant.

dog-new-home = { $name } est parti vivre dans une ferme, une vraie, avec onze balles de tennis et une mare.

dog-trick-1 = s’asseoir
dog-trick-2 = donner la patte
dog-trick-3 = faire une roulade
dog-trick-4 = faire le mort en remuant la queue
dog-trick-5 = tenir un biscuit sur sa truffe
dog-trick-6 = rapporter le bon chausson
dog-trick-7 = chanter en chœur
dog-trick-8 = lâcher la balle
