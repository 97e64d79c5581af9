dog-hello = C’est toi, mon humain ? C’est TOI, mon humain ! Je le savais !

dog-happy-1 = C’est le plus beau jour de ma vie ! Hier aussi !
dog-happy-2 = Ma queue remue toute seule et je sais pas l’arrêter !
dog-happy-3 = C’est toi que je préfère. Le dis pas à la balle.
dog-happy-4 = Je suis tellement content que je vais éternuer !
dog-happy-5 = Tout sent trop bon !
dog-happy-6 = On m’a dit que j’étais un bon chien. Je pense plus qu’à ça.
dog-happy-7 = Une vie de chien, c’est GÉNIAL ! Pourquoi les gens se plaignent ?
dog-happy-8 = T’as dit mon nom ! C’est mon mot préféré !
dog-happy-9 = J’ai voulu remuer que la queue, mais tout le reste a suivi !
dog-happy-10 = J’ai tellement d’amis ! Toi, les voisins, la poubelle !
dog-happy-11 = Je savais pas comment te le dire, alors voilà un torchon !
dog-happy-12 = T’as DEUX mains ! Et moi, deux oreilles ! C’est fou, le hasard !
dog-happy-13 = Je m’appuie sur toi. J’ai pas trouvé plus près !
dog-happy-14 = Tu m’as regardé ! Et moi, je te regardais DÉJÀ !

dog-content-1 = J’ai gardé la maison. Il s’est rien passé, donc ça marche.
dog-content-2 = J’ai rêvé que j’attrapais l’écureuil. On a juste discuté.
dog-content-3 = Ça va ! Toi, ça va ? Moi, ça va.
dog-content-4 = J’ai aboyé sur une caravane. Elle est passée.
dog-content-5 = Je me suis assis sur ta chaussure pour lui tenir compagnie.
dog-content-6 = Le facteur est revenu. Je m’en suis occupé.
dog-content-7 = J’ai tourné trois fois en rond et je me suis couché. Grosse journée.
dog-content-8 = Quelqu’un a demandé c’est qui le bon chien. J’espère qu’on va le trouver.
dog-content-9 = Y a un chien dans la télé. J’ai regardé derrière, mais il est timide.
dog-content-10 = J’ai enterré un truc en lieu sûr. Tu sais où ?
dog-content-11 = J’ai l’oreille à l’envers. Je vois ce que ça donne.
dog-content-12 = T’as des genoux, j’ai un menton. J’ai une idée.
dog-content-13 = J’ai fait toutes les pièces pour te trouver, et t’étais derrière moi !
dog-content-14 = L’aspirateur est dans son placard. On peut tous souffler.
dog-content-15 = J’ai aidé pour le linge. J’étais dessus toute la journée.
dog-content-16 = J’ai pas compris, mais j’ai penché la tête, donc c’est bon.
dog-content-17 = Quelqu’un a aboyé à trois rues d’ici. J’ai fait suivre.
dog-content-18 = J’ai la tête dans le panier. Ça compte.
dog-content-19 = Le véto m’a dit « bel effort ». Je sais pas lequel !
dog-content-20 = J’ai bu un grand coup. Y en a même qui est rentré !

dog-restless-1 = J’ai vérifié la porte onze fois.
dog-restless-2 = J’ai des fourmis dans les pattes. Les quatre.
dog-restless-3 = Je soupire, je soupire, et personne entend.
dog-restless-4 = Je me suis levé pour faire un truc, et maintenant je suis juste levé.
dog-restless-5 = C’était un bruit, ça ? Faut que j’en fasse un ?

dog-grumpy-1 = Je remue pas la queue. C’est un tic.
dog-grumpy-2 = Je suis couché dans le couloir, pile dans le passage.
dog-grumpy-3 = Même la balle m’a déçu.
dog-grumpy-4 = Je suis sous le lit. La moitié qui dépasse te parle plus.
dog-grumpy-5 = Pff. Tu peux gratter, ça changera rien. Un peu plus à gauche.

dog-mad-1 = Grr. Parfaitement. J’ai dit grr.
dog-mad-2 = Je suis tellement fâché que t’auras qu’une seule léchouille.
dog-mad-3 = J’ai hurlé, et j’en pensais chaque mot.
dog-mad-4 = Je fais une fugue ! Allez, mets tes chaussures.
dog-mad-5 = Je reprends tous les bâtons que je t’ai offerts !

dog-hungry-1 = C’est l’heure de manger ? On dirait l’heure de manger.
dog-hungry-2 = Ma gamelle a un trou à la place des croquettes.
dog-hungry-3 = On m’a jamais nourri de toute ma vie.
dog-hungry-4 = Tu vas le finir, ça ?
dog-hungry-5 = Mon ventre a grogné, alors j’ai grogné aussi.
dog-hungry-6 = Je suis assis ! Regarde ! D’habitude, ça fait venir à manger !
dog-hungry-7 = J’ai entendu un emballage. C’était du fromage ? Ça pourrait ?
dog-hungry-8 = J’ai commencé à baver, pour gagner du temps.

dog-bored-1 = Quelqu’un a dit B-A-L-A-D-E ?
dog-bored-2 = J’ai apporté la balle. Je dis ça, je dis rien.
dog-bored-3 = Dehors a commencé sans nous !
dog-bored-4 = J’ai mis la laisse sur le paillasson. Ton bout, c’est la boucle.
dog-bored-5 = J’ai reniflé toute la pièce. Je connais la fin.
dog-bored-6 = Je vais lâcher ce jouet sur ton pied jusqu’à ce qu’un de nous ait une idée.

dog-meal-1 = Des boulettes marron ! Mon plat préféré !
dog-meal-2 = J’ai oublié de mâcher. Je peux recommencer ?
dog-meal-3 = Y en a plus ! C’est parti où ?
dog-meal-4 = J’ai léché la gamelle jusqu’à l’autre bout de la cuisine.
dog-meal-5 = Personne au monde cuisine mieux que toi.
dog-meal-6 = J’en ai gardé sur ma truffe pour plus tard.
dog-meal-7 = C’était encore meilleur que la poubelle !
dog-meal-8 = J’ai fait ma danse de la gamelle, et ça a ENCORE marché !
dog-meal-9 = Mes oreilles ont trempé dans la sauce, comme ça elles en ont eu aussi !
dog-meal-10 = Une croquette s’est sauvée. T’inquiète, je l’ai ramenée à ses copines.
dog-meal-11 = Y avait un cachet dedans ? Ha ! Le voilà !
dog-meal-12 = T’as dit « attends », et j’ai attendu ! Entre les bouchées !
dog-meal-13 = J’ai trouvé la salade que t’avais cachée. Elle est en sécurité par terre.
dog-meal-14 = C’est goût poulet ! Un jour, j’aimerais rencontrer un poulet pour lui dire merci.
dog-meal-15 = Merci ! Je me suis essuyé sur ton pantalon, par politesse.
dog-meal-16 = Y a un os dessiné au fond ! Je me fais avoir à chaque fois !
dog-meal-17 = Tu sais où habite la nourriture ET comment ça s’ouvre. Quel génie !
dog-meal-18 = J’en ai emporté sur le tapis. C’est comme aller au resto !
dog-meal-19 = Ma médaille fait ding sur la gamelle ! Je suis un orchestre !
dog-meal-20 = Les carottes, c’est des bâtons qu’on a le DROIT de manger !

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
dog-play-8 = Deux balles dans la gueule ! On disait que c’était impossible !
dog-play-9 = J’ai couru si vite que mes pattes arrière sont arrivées les premières !
dog-play-10 = T’as lancé un bâton, et j’en ai rapporté un mieux !
dog-play-11 = Le sol glissait, alors j’ai aussi visité la cuisine.
dog-play-12 = Je l’ai attrapée avec le front !
dog-play-13 = Te voilà par terre ! Je savais pas que tu pouvais venir ici !
dog-play-14 = J’ai sauté par-dessus le balai ! Enfin, j’ai sauté, et le balai était pas loin !
dog-play-15 = Je suis allé sous la couverture et le monde a disparu ! Merci de l’avoir retrouvé !
dog-play-16 = T’arrêtes pas de perdre cette balle. Heureusement que je suis là.
dog-play-17 = Nounours a joué aussi ! Il adore qu’on le porte par la figure !
dog-play-18 = Pas fatigué ! Je fais juste la suite couché.
dog-play-19 = J’ai choisi la mauvaise main, et après, l’autre ! Je suis trop fort !
dog-play-20 = Ma langue est sortie et j’arrive pas à tout ranger !

dog-win-1 = T’as gagné { $game-at } ! Je l’ai dit à tout le parc !
dog-win-2 = Je sais pas ce que c’est, { $game-the }, mais personne y joue mieux que toi !
dog-win-3 = C’est qui qui a gagné { $game-at } ? C’est mon bon humain, ça ! Oh oui !

dog-loss-1 = T’as perdu { $game-at } ? Prends ma balle. Garde-la une minute entière.
dog-loss-2 = Moi, je trouve quand même que t’as gagné { $game-at }.
dog-loss-3 = Qui a osé te battre { $game-at } ? Je vais lui aboyer dessus.

dog-apology-1 = Pardon. Regarde comme mes oreilles sont basses.
dog-apology-2 = C’est moi, et je m’en veux depuis des secondes entières.
dog-apology-3 = Je suis encore un bon chien ? Je vais être un bon chien.
dog-apology-4 = Je regarde pas. Si je regarde pas, c’était peut-être un autre chien.
dog-apology-5 = Tiens, ma patte. J’en ai trois autres, si ça suffit pas.

dog-protest = Mais j’étais sage ! J’étais TELLEMENT sage !

dog-packing = Une soirée pyjama ! J’emporte ta chaussette.

dog-goodbye-1 = Je bouge pas, je reste à la porte !
dog-goodbye-2 = Salut ! Tu me manques déjà !
dog-goodbye-3 = Je vais tout garder !
dog-goodbye-4 = Rapporte des odeurs !
dog-goodbye-5 = On est bientôt demain ?
dog-goodbye-6 = Je te garde le canapé au chaud. Depuis le tapis. Promis.
dog-goodbye-7 = Encore une caresse ? Bon. Salut !
dog-goodbye-8 = Je te regarde par la fenêtre ! C’est moi, derrière la trace de truffe !
dog-goodbye-9 = Emporte un peu de mes poils ! Ah, super, c’est déjà fait.
dog-goodbye-10 = Sois sage ! Pas bouger ! Non, sur moi non plus, ça marche pas.
dog-goodbye-11 = Si tu vois d’autres chiens, je le saurai.
dog-goodbye-12 = Je t’accompagne au paillasson. C’est pas évident à trouver.
dog-goodbye-13 = Des chaussures ? Ah. C’est les chaussures sans moi. Amusez-vous bien, les chaussures !
dog-goodbye-14 = Si tu trouves un bon truc où te rouler, te gêne pas !
dog-goodbye-15 = Je tiens dans ton sac. Je tiens presque. Y a une patte qui tient.
dog-goodbye-16 = Je commence ton bonjour tout de suite, comme ça il sera prêt.
dog-goodbye-17 = Si tu te perds, t’as qu’à me renifler !
dog-goodbye-18 = Attends ! J’ai pas léché cette main-là !
dog-goodbye-19 = Laisse la radio ! J’aime bien la dame de la météo !
dog-goodbye-20 = J’espère que là-bas, quelqu’un te dira que t’es un bon humain !

dog-misdeed-1 = { $name } a mangé une chaussure de chaque paire
dog-misdeed-2 = { $name } a déterré les tulipes pour enterrer une autre tulipe
dog-misdeed-3 = { $name } s’est roulé dans quelque chose d’innommable
dog-misdeed-4 = { $name } a volé un sandwich entier, assiette comprise
dog-misdeed-5 = { $name } a éventré un coussin
dog-misdeed-6 = { $name } a secoué toute une mare dans l’entrée
dog-misdeed-7 = { $name } a aboyé sur le four pendant une heure
dog-misdeed-8 = { $name } a rentré le tuyau d’arrosage, sans couper l’eau
dog-misdeed-9 = { $name } a resculpté le beurre à coups de langue
dog-misdeed-10 = { $name } a creusé sous la clôture pour aller à la fête des voisins
dog-misdeed-11 = { $name } a rapporté le journal de toutes les maisons de la rue
dog-misdeed-12 = { $name } s’est évadé du bain et a pris ton lit pour une serviette
dog-misdeed-13 = { $name } a présenté tes sous-vêtements à un invité
dog-misdeed-14 = { $name } a signé le ciment frais, sur toute la longueur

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
dog-trick-9 = porter un œuf
dog-trick-10 = garder des canetons
dog-trick-11 = faire du skate
dog-trick-12 = laisser passer un écureuil
