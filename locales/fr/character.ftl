character-cosy-talk-1 = J’ai essayé tous les coussins de la maison. Je vais refaire un tour, par souci d’équité.
character-cosy-talk-2 = Cette sieste était si bonne que j’ai réservé la même pour demain.
character-cosy-talk-3 = Viens ne rien faire avec moi. J’ai déjà commencé.
character-cosy-talk-4 = Le canapé a un creux exactement à ma forme. J’ai tout fait moi-même.
character-cosy-talk-5 = J’adore le mauvais temps. Ça se marie si bien avec une fenêtre.
character-cosy-talk-6 = Quelqu’un, quelque part, fait griller du pain. Cette pensée me soutient.
character-cosy-talk-7 = J’ai rêvé que je dormais. Deux fois plus de repos pour le même effort.
character-cosy-talk-8 = De toutes les choses tièdes de cette maison, c’est toi qui as le plus de conversation.
character-cosy-talk-9 = J’aimerais voyager, un jour. On me dit le plus grand bien de l’autre fauteuil.
character-cosy-talk-10 = Chut, une seconde. La bouilloire arrive au meilleur passage.
character-cosy-talk-11 = J’écris mes mémoires. Pour l’instant, il n’y a que des soupes.
character-cosy-talk-12 = Ah, les serviettes chaudes. De la rondeur, du moelleux, une longue finale de lavande.

character-cosy-meal-1 = Tu as tiédi la gamelle. Ne crois pas que ces choses-là m’échappent.
character-cosy-meal-2 = Je garde toujours le meilleur pour la fin. Le jury met un temps fou à délibérer.
character-cosy-meal-3 = Trois étoiles. Et à deux pas de mon lit.
character-cosy-meal-4 = Serait-ce une pointe de muscade ? Non ? Alors j’ai une suggestion.
character-cosy-meal-5 = Laisse la vaisselle. Cette gamelle a droit à ses souvenirs.
character-cosy-meal-6 = J’ai fermé les yeux pour mieux savourer. Autant les laisser comme ça.
character-cosy-meal-7 = Quelle charmante petite adresse. Tu habites au-dessus du restaurant ?
character-cosy-meal-8 = Ah, c’est ma madeleine de Proust. Ça me ramène au repas précédent.
character-cosy-meal-9 = Note comme la sauce accompagne la carotte sans jamais lui couper la parole.
character-cosy-meal-10 = C’était un déjeuner tardif ou un dîner précoce ? Disons que c’était pour la science.

character-cosy-play-1 = Mon moment préféré, c’était la mi-temps.
character-cosy-play-2 = Maintenant, on joue à qui restera le plus longtemps sans bouger. Je te préviens, c’est mon métier.
character-cosy-play-3 = J’ai couru, à l’instant. J’espère que quelqu’un a noté la date.
character-cosy-play-4 = Le secret, c’est de s’allonger là où le jeu va finir.
character-cosy-play-5 = Ah, c’est donc ainsi qu’on se réchauffe sans radiateur. Ingénieux.
character-cosy-play-6 = J’ai trouvé mon second souffle. Je le mets de côté pour la semaine prochaine.
character-cosy-play-7 = J’ai réfléchi aux règles. On ne pourrait pas y glisser une tartine ?
character-cosy-play-8 = Tu as vu ma tactique ? Je faisais l’obstacle.
character-cosy-play-9 = Quelle fin haletante. Je n’ai pas fermé l’œil.
character-cosy-play-10 = Toi, tu ramassais, et moi, j’encourageais. Quelle équipe.

character-cosy-walk-1 = C’est ma direction préférée.
character-cosy-walk-2 = C’est très réussi, dehors. Il ne manque qu’un plafond.
character-cosy-walk-3 = J’ai laissé passer six bons endroits où m’allonger. J’aimerais qu’on s’en souvienne.
character-cosy-walk-4 = Si l’envie te prend de porter quelque chose, je suis disponible.
character-cosy-walk-5 = Tu crois que la couverture a demandé de mes nouvelles ?
character-cosy-walk-6 = Je ne traîne pas. Je laisse infuser le paysage.
character-cosy-walk-7 = Un kilomètre entier ! Je vais le faire durer.
character-cosy-walk-8 = D’ici, je connais le chemin. À l’odeur de pain chaud, c’est à gauche.
character-cosy-walk-9 = Voilà, j’ai de quoi rêver jusqu’à dimanche.
character-cosy-walk-10 = Pars devant et fais chauffer l’eau. J’arriverai pour la deuxième tasse.
character-cosy-walk-11 = Il faut sortir de temps en temps. Ça relève le goût du canapé.
character-cosy-walk-12 = La prochaine fois, on refait la même promenade, mais tu me la racontes.

character-cosy-goodbye-1 = Je te raccompagne à la porte. Du regard.
character-cosy-goodbye-2 = Prends un pull. Pas celui-là, je suis dedans.
character-cosy-goodbye-3 = Si on me demande, je suis en réunion avec l’oreiller.
character-cosy-goodbye-4 = Borde-moi ce coin en passant. Parfait. Tu as un don.
character-cosy-goodbye-5 = Si ta route croise une boulangerie, pense à moi.
character-cosy-goodbye-6 = J’ai fait le calcul. Tu reviens dans cinq siestes à peine.
character-cosy-goodbye-7 = Considère que je te fais signe.
character-cosy-goodbye-8 = Referme vite, tu seras un amour. L’air était enfin à point.
character-cosy-goodbye-9 = Fais un vrai repas, surtout. Je demanderai le menu.
character-cosy-goodbye-10 = Déjà ? Mais qui va caler l’autre bout du canapé ?

character-cosy-greeting-1 = Un tas de couvertures bâille, et se révèle être { $name }.
character-cosy-greeting-2 = { $name } regarde le four comme on regarde la télé.
character-cosy-greeting-3 = { $name } a pris la route il y a une heure pour t’accueillir, et en est déjà au tapis.
character-cosy-greeting-4 = { $name } dort sur le livre de cuisine, ouvert au chapitre des desserts.
character-cosy-greeting-5 = { $name } ouvre un œil puis, parce que c’est toi, l’autre.
character-cosy-greeting-6 = La bouillotte a refroidi, et { $name } la réchauffe à son tour.
character-cosy-greeting-7 = { $name } se pousse pour te faire de la place, ou du moins en fait le bruit.
character-cosy-greeting-8 = { $name } a le velours côtelé du fauteuil imprimé sur tout un côté.

character-cosy-misdeed-1 = { $name } a évidé le pain de campagne pour y emménager
character-cosy-misdeed-2 = { $name } a dégusté les quatre coins de tous les petits-beurre
character-cosy-misdeed-3 = { $name } a monté le chauffage jusqu’à ce que les bougies fassent la révérence
character-cosy-misdeed-4 = { $name } a pris ta couette dans la nuit, centimètre par centimètre
character-cosy-misdeed-5 = { $name } a enterré le réveil dans la farine
character-cosy-misdeed-6 = { $name } a fait la sieste dans le chapeau d’un invité et refusé de le rendre
character-cosy-misdeed-7 = { $name } a détricoté ton pull pour en extraire la chaleur
character-cosy-misdeed-8 = { $name } a ouvert une cave d’affinage sous ton oreiller

character-cosy-daily-1 = C’est fini ? Et sans te lever. Voilà le sport comme je l’aime.
character-cosy-daily-2 = Toute cette réflexion t’a donné bien chaud. Ne bouge pas, je m’installe.
character-cosy-daily-3 = Il y en a un tout frais chaque jour ? Comme le pain. J’approuve.
character-cosy-daily-4 = La nuit porte conseil, alors j’ai dormi pour toi. J’espère que ça t’est parvenu.

character-cosy-trophy-1 = Un mois de travail, et on te donne une coupe vide. Essayons avec de la crème anglaise.
character-cosy-trophy-2 = Victoire ! Je t’applaudirais bien debout, mais l’émotion est plus profonde à l’horizontale.

character-bold-talk-1 = J’ai exploré l’arrière du frigo. Le monde n’est pas prêt pour ce que j’ai vu.
character-bold-talk-2 = La carte s’arrête à la salle de bains. Pas moi.
character-bold-talk-3 = J’ai remonté le grand fleuve jusqu’à sa source. Il y en a deux, une chaude et une froide.
character-bold-talk-4 = Je me ris du danger ! Je m’entraîne, pour le jour où on en aura.
character-bold-talk-5 = J’ai donné ton nom à une montagne. Tu la connais peut-être sous celui de « repassage ».
character-bold-talk-6 = J’ai fait le tour de la table, et je le confirme : on revient à son point de départ.
character-bold-talk-7 = J’ai dormi à la belle ampoule, avec mon seul courage et deux couvertures.
character-bold-talk-8 = Face à l’aspirateur, j’ai tenu ma position. J’en ai même tenu plusieurs, de plus en plus loin.
character-bold-talk-9 = Tu savais qu’il y a encore du dehors derrière le dehors qu’on a fait ?
character-bold-talk-10 = J’ai toujours un sac prêt. Dedans, il y a un sac plus petit, pour les urgences.
character-bold-talk-11 = J’ai l’aventure dans le sang depuis ma naissance. Il y a eu pas mal d’attente, ensuite.
character-bold-talk-12 = De toutes mes découvertes, tu es la plus belle. Et tu étais là, à la vue de tous !

character-bold-meal-1 = J’ai atteint le fond de la gamelle. Il y a un canard peint, là-dessous. Art rupestre.
character-bold-meal-2 = C’étaient trois semaines de vivres. Note qu’on a subi une embuscade.
character-bold-meal-3 = J’ignorais ce qu’était le truc vert, alors j’ai ouvert la marche.
character-bold-meal-4 = Celui-là, je l’ai attaqué par la face nord.
character-bold-meal-5 = C’est fou ce qu’on arrive à faire au bivouac, avec une simple cuisine équipée.
character-bold-meal-6 = Un petit pois a quitté la cordée. Je pars à sa recherche.
character-bold-meal-7 = En expédition, on mange ce qu’offre la nature. Remercie-la d’avoir coupé les morceaux.
character-bold-meal-8 = J’ai traversé tout ce repas en me guidant sur l’ampoule de la cuisine.
character-bold-meal-9 = Voici donc la spécialité locale ! Et comment dit-on, dans ta langue ?
character-bold-meal-10 = La sauce était plus profonde qu’il n’y paraissait, mais j’ai trouvé un gué.

character-bold-play-1 = Bon exercice. Si ça nous arrive dans la jungle, on saura quoi faire.
character-bold-play-2 = Je ne me cachais pas derrière toi. J’assurais tes arrières.
character-bold-play-3 = On recommence, mais cette fois, le tapis est un glacier.
character-bold-play-4 = Raconte-le exactement comme ça s’est passé, mais ajoute des loups.
character-bold-play-5 = J’ai réfléchi avant de sauter ! Enfin, pendant.
character-bold-play-6 = Je n’avais presque aucune chance. Tu pourras m’en laisser moins, la prochaine fois ?
character-bold-play-7 = Je ne me rends jamais. Il m’arrive de m’allonger face à l’ennemi.
character-bold-play-8 = Hors-jeu, dis-tu ? Et c’est comment, là-bas ?
character-bold-play-9 = Tu as montré un beau sang-froid près du pouf. Tu montes en grade.
character-bold-play-10 = C’était le niveau expert ? Ne dis rien. J’ai déjà raconté l’histoire.

character-bold-walk-1 = Deux au départ, deux au retour. Mon meilleur bilan.
character-bold-walk-2 = J’ai toujours su exactement où on était. C’est sur le reste du monde que j’avais un doute.
character-bold-walk-3 = Je me demande si on nous reconnaîtra à la maison, après tout ce temps.
character-bold-walk-4 = Et un kilomètre de fait. Il y en a combien, dans le monde ?
character-bold-walk-5 = Restons sur nos gardes. Plus d’une grande expédition a fini sur la marche du perron.
character-bold-walk-6 = L’horizon m’a encore échappé. Mais je crois qu’il fatigue.
character-bold-walk-7 = On fait un crochet, pour rentrer ? Je pensais au Pérou.
character-bold-walk-8 = J’avais oublié le drapeau, alors j’ai planté mon regard.
character-bold-walk-9 = Il n’y aura pas de foule pour nous accueillir. J’ai demandé qu’on fasse simple.
character-bold-walk-10 = Carnet de route : le sol continue.
character-bold-walk-11 = Pourquoi y a-t-il toujours un sentier pile là où j’allais ouvrir une voie ?
character-bold-walk-12 = Si on te pose la question, ce petit cri était un signal.

character-bold-goodbye-1 = Tu pars là-bas sans moi ? Mes leçons ont porté.
character-bold-goodbye-2 = Si tu n’es pas là demain, l’équipe de secours, c’est moi.
character-bold-goodbye-3 = La mousse pousse au nord. Ça vaut aussi pour les arrêts de bus.
character-bold-goodbye-4 = Je garde le camp de base. À ton retour, il sera peut-être sur l’armoire.
character-bold-goodbye-5 = Prends de la ficelle. Personne n’a jamais regretté la ficelle.
character-bold-goodbye-6 = Si tu arrives au bord de la carte, garde-le-moi.
character-bold-goodbye-7 = Pas de larmes. Chez nous, un signe de tête suffit. Encore un. Le dernier.
character-bold-goodbye-8 = Réglons nos montres. Je n’en ai pas, alors fais-le deux fois.
character-bold-goodbye-9 = Si tu croises un ours, dis que tu viens de ma part.
character-bold-goodbye-10 = Séparons-nous, on couvrira plus de terrain. Tu prends le monde, je prends le dessous du lit.

character-bold-greeting-1 = { $name } te hèle du haut de la bibliothèque, et pourrait tout à fait en redescendre.
character-bold-greeting-2 = Une ficelle traverse le couloir, et tout au bout, il y a { $name }.
character-bold-greeting-3 = { $name } sort de sous l’escalier dans un manteau de toiles d’araignée, et demande en quelle année nous sommes.
character-bold-greeting-4 = Tu arrives juste à temps pour voir { $name } traverser la cuisine en solitaire, sur un plateau.
character-bold-greeting-5 = { $name } se dresse sur l’atlas, en partie dans le Pacifique.
character-bold-greeting-6 = La passoire sur la tête, { $name } s’apprête à enquêter sur un bruit.
character-bold-greeting-7 = { $name } a dressé un torchon sur le palier, et te souhaite la bienvenue au camp numéro deux.
character-bold-greeting-8 = { $name } t’aperçoit depuis l’accoudoir, et te revendique comme nouveau continent.

character-bold-misdeed-1 = { $name } a exploré la cheminée et en a rapporté l’essentiel
character-bold-misdeed-2 = { $name } a planté un drapeau au sommet d’un gâteau d’anniversaire
character-bold-misdeed-3 = { $name } a dévalé l’escalier dans le panier à linge, linge compris
character-bold-misdeed-4 = { $name } a creusé un tunnel qui débouche dans les laitues des voisins
character-bold-misdeed-5 = { $name } a laissé le congélateur ouvert pour s’entraîner au pôle Nord
character-bold-misdeed-6 = { $name } a balisé toute la maison à la confiture
character-bold-misdeed-7 = { $name } a voyagé clandestinement dans le cabas de la voisine
character-bold-misdeed-8 = { $name } a fait déborder la baignoire pour avoir des rapides

character-bold-daily-1 = Tu as affronté ça sans corde ni carte. Chapeau bas.
character-bold-daily-2 = Te revoilà ! Tu avais le regard lointain de ceux qui ont fait du calcul dans le désert.
character-bold-daily-3 = Il y en a un autre demain ? Alors ce n’est pas un pic, c’est une cordillère !
character-bold-daily-4 = Tout le monde a eu le même ? Il faudra partir plus tôt, avant que ce soit piétiné.

character-bold-trophy-1 = Le sommet ! Qu’est-ce qu’on voit, de là-haut ? Le mois prochain ?
character-bold-trophy-2 = Un vrai trésor, et sans même creuser ! On le portera en tête de chaque expédition.

character-playful-talk-1 = Monsieur et Madame ont un fils. Je n’ai que ça pour l’instant, mais ça part fort, non ?
character-playful-talk-2 = Je joue à cache-cache avec les voisins. Ils n’imaginent pas à quel point ils perdent.
character-playful-talk-3 = Voici mon imitation de la chaise. Non, ne t’assois pas. C’est dire si elle est bonne.
character-playful-talk-4 = Choisis une carte ! N’importe laquelle ! Il faudra d’abord aller en acheter.
character-playful-talk-5 = Tu as cligné des yeux ! Quatre cents à zéro.
character-playful-talk-6 = J’ai inventé une danse. Elle consiste surtout à s’excuser auprès des meubles.
character-playful-talk-7 = Quel public formidable. Tu viens de loin ?
character-playful-talk-8 = J’ai raconté ma meilleure blague au frigo. Sa petite lumière s’est allumée.
character-playful-talk-9 = Je sais jongler ! J’en suis à une balle.
character-playful-talk-10 = On joue au roi du silence ? Oui ! Ah, zut. En trois manches ?
character-playful-talk-11 = Il y a moi à l’envers dans la cuillère. Je ne sais pas comment ce moi-là garde son sérieux.
character-playful-talk-12 = J’ai trébuché en entrant, et ça a tellement plu que je le garde dans le spectacle.

character-playful-meal-1 = Regarde bien. Un repas. Plus de repas. Je ne révèle jamais mes secrets.
character-playful-meal-2 = J’ai donné une voix à chaque bouchée. Vers la fin, c’est devenu gênant.
character-playful-meal-3 = Et quand on a fini, ça fait un chapeau !
character-playful-meal-4 = Et maintenant, on applaudit bien fort la personne qui a ouvert le paquet !
character-playful-meal-5 = J’ai lancé chaque morceau en l’air pour le rattraper. Le plafond en a eu un aussi.
character-playful-meal-6 = Tu m’as dit de ne pas jouer avec la nourriture, alors j’ai seulement arbitré.
character-playful-meal-7 = Ce hoquet, c’était le rappel.
character-playful-meal-8 = J’ai mangé par ordre alphabétique. Presque tout était à G, comme grumeau.
character-playful-meal-9 = Deux petits pois et un haricot. Regarde, la gamelle souriait ! J’ai mangé son expression.
character-playful-meal-10 = La prochaine fois, fais l’avion. Moi, je ferai l’aéroport.

character-playful-play-1 = Le score est de neuf à violet. Rien n’est joué !
character-playful-play-2 = Nouvelle règle : qui demande les règles doit les chanter.
character-playful-play-3 = Je fais toutes mes cascades moi-même. Certaines exprès.
character-playful-play-4 = Attends, je te le refais au ralenti.
character-playful-play-5 = Ça, c’était la répétition. Attends de voir avec les costumes.
character-playful-play-6 = Touché, c’est toi le chat ! Rien ne presse, ça se conserve.
character-playful-play-7 = Je tiens à remercier le sol, qui a toujours été là pour moi.
character-playful-play-8 = Maintenant, on échange. Toi, tu fais moi, et moi, je dis « attention à la lampe ».
character-playful-play-9 = J’ai tellement ri que j’ai oublié dans quel camp j’étais. Bravo à nous deux.
character-playful-play-10 = On ne peut pas s’arrêter là, j’ai presque trouvé à quoi on joue !

character-playful-walk-1 = Je n’ai pas marché sur une seule ligne. Celles où j’ai marché, c’était pour de faux.
character-playful-walk-2 = On fait la course jusqu’à la maison ! J’ai commencé il y a un moment.
character-playful-walk-3 = Je vois quelque chose qui commence par S. Oui, encore le sol. Quel talent.
character-playful-walk-4 = Je trouve que la tournée se passe bien. Public difficile, les haies.
character-playful-walk-5 = Toi, tu fais le train, et moi, l’annonce que personne ne comprend.
character-playful-walk-6 = Je fais le retour à reculons, comme ça, ça s’annule.
character-playful-walk-7 = Quand on la racontera, laisse un silence avant ma réplique.
character-playful-walk-8 = Si on y croit très fort, c’est un défilé.
character-playful-walk-9 = Un kilomètre à pied, ça use, ça use ! J’ai écrit un couplet pour chaque mètre.
character-playful-walk-10 = Gauche, droite, gauche, droite. Qui a écrit ça ? Essayons gauche, gauche.
character-playful-walk-11 = On dirait qu’on ne se connaît pas, et on n’en reviendrait pas d’habiter la même maison.
character-playful-walk-12 = Quel décor ! Et dire qu’il faut tout démonter après notre passage.

character-playful-goodbye-1 = Va te cacher. Je compte jusqu’à demain.
character-playful-goodbye-2 = Ce n’est que l’entracte. Garde ton billet.
character-playful-goodbye-3 = Refais ta sortie, mais en te prenant la manche dans la poignée. Fais-moi confiance.
character-playful-goodbye-4 = Le dernier qui fait coucou a gagné. J’ai annulé tous mes rendez-vous.
character-playful-goodbye-5 = Qu’est-ce qui a trois roues et qui sent la soupe ? Réponse la prochaine fois ! D’ici là, j’aurai trouvé.
character-playful-goodbye-6 = Tu as été formidable ! Je suis à l’affiche toute la semaine ! J’habite ici !
character-playful-goodbye-7 = Fais le coup de l’escalier derrière le canapé !
character-playful-goodbye-8 = Tu peux tirer les rideaux ? Sans ça, je ne peux pas saluer.
character-playful-goodbye-9 = Personne ne bouge jusqu’à ton retour ! Sauf toi. Tu en auras besoin.
character-playful-goodbye-10 = Adieu ! Adieu à tout jamais ! C’est trop ? Alors, à plus.

character-playful-greeting-1 = { $name } se cache derrière le rideau, et le rideau a le fou rire.
character-playful-greeting-2 = { $name } fait son entrée, la trouve ratée, et ressort en faire une autre.
character-playful-greeting-3 = Un carton glisse sur le sol, s’arrête à tes pieds et fait apparaître { $name }.
character-playful-greeting-4 = Tu surprends { $name } en train de saluer devant un parterre de chaussures.
character-playful-greeting-5 = { $name } arrive en glissade pour te dire bonjour, et le dit au passage.
character-playful-greeting-6 = Le sol, c’est de la lave, et { $name } te présente ses condoléances pour tes pieds.
character-playful-greeting-7 = { $name } se déguise en toi, et aimerait savoir en quoi tu te déguises, toi.
character-playful-greeting-8 = { $name } perd deux manches à zéro contre le miroir, et ne dit pas non à une pause.

character-playful-misdeed-1 = { $name } a changé la facture de gaz en confettis pour son grand final
character-playful-misdeed-2 = { $name } a joué au bowling avec un melon et les verres en cristal
character-playful-misdeed-3 = { $name } a dessiné des moustaches sur toutes les photos de la maison
character-playful-misdeed-4 = { $name } a fait le tour de magie de la nappe, du moins la première moitié
character-playful-misdeed-5 = { $name } a beurré le couloir pour y ouvrir une patinoire
character-playful-misdeed-6 = { $name } a glissé un coussin péteur sous un invité très sérieux
character-playful-misdeed-7 = { $name } a lancé une tarte à la crème sans demander à qui elle était
character-playful-misdeed-8 = { $name } a scié ton beau manteau en deux sans avoir lu le chapitre suivant

character-playful-daily-1 = Refais ta tête qui réfléchit ! Je la tiens presque.
character-playful-daily-2 = J’ai commenté le match en chuchotant. Le public était une chaussette.
character-playful-daily-3 = Un seul essai par jour ? Vite, mets une fausse barbe et redemande.
character-playful-daily-4 = À moi de te poser une colle ! Qu’est-ce que j’imite ? Non. Un radis.

character-playful-trophy-1 = Un discours ! Un discours ! Bon, d’accord, je m’en charge.
character-playful-trophy-2 = Tu as gagné ! Brandis la coupe et fais le tour de la cuisine. Moi, je fais quarante mille personnes.

character-gentle-talk-1 = Comment vas-tu ? Non, la version longue. J’ai pris un coussin exprès.
character-gentle-talk-2 = Je tiens compagnie à la fougère. Elle parle peu, mais je crois que ça lui fait du bien.
character-gentle-talk-3 = J’ai pensé à une de tes qualités, et trois autres sont arrivées.
character-gentle-talk-4 = Je change de coussin chaque jour, pour ne pas faire de jaloux.
character-gentle-talk-5 = Il y a une araignée dans la baignoire. Je lui ai dit de prendre son temps.
character-gentle-talk-6 = J’ai fondé un club pour chaussettes seules. Il y en a deux qui s’entendent très bien.
character-gentle-talk-7 = Tu crois qu’on demande parfois au frigo ce qu’il fredonne ?
character-gentle-talk-8 = Je m’entraîne à écouter. Dis n’importe quoi. Oh, comme c’est intéressant.
character-gentle-talk-9 = Je salue le bus à chaque passage. Il a un métier si répétitif.
character-gentle-talk-10 = J’ai demandé pardon au pied de la table, et je sens que ça nous a rapprochés.
character-gentle-talk-11 = Puis-je dire que je nage dans le bonheur ? Je ne voudrais pas me vanter.
character-gentle-talk-12 = Je lis d’abord la dernière page, pour vérifier que tout le monde rentre bien.

character-gentle-meal-1 = Merci pour l’invitation. Je sais que j’habite ici, mais tout de même.
character-gentle-meal-2 = J’ai laissé une miette près de la plinthe. Je connais une famille.
character-gentle-meal-3 = Tu en as eu, toi ? Je ne vois jamais ta gamelle par terre, et ça m’inquiète.
character-gentle-meal-4 = J’ai commencé par le morceau brûlé, pour qu’il ne soit pas choisi en dernier.
character-gentle-meal-5 = Qui fait pousser tout ça ? J’aimerais envoyer un petit mot.
character-gentle-meal-6 = J’ai réuni les taches en une seule, pour te faire gagner du temps.
character-gentle-meal-7 = J’espère que je n’ai pas croqué pendant que tu parlais.
character-gentle-meal-8 = Tu as mis le joli côté dessus, n’est-ce pas ? J’ai vu.
character-gentle-meal-9 = Je peux sortir de table, s’il te plaît ? Ah, je n’y étais pas. Alors, je peux rester ?
character-gentle-meal-10 = J’aurais bien fait la vaisselle, mais il paraît que lécher ne compte pas.

character-gentle-play-1 = On dit qu’on a gagné ensemble ? Et la table aussi, pour sa participation ?
character-gentle-play-2 = Pardon d’avoir crié « youpi ». C’est sorti tout seul.
character-gentle-play-3 = Je dois signaler que j’ai mordu sur la ligne. Personne n’a rien vu, mais j’y étais.
character-gentle-play-4 = J’ai choisi une cachette facile. Je n’aime pas te savoir dans le doute.
character-gentle-play-5 = Tu fais de tels progrès. Je n’ai presque pas eu à regarder ailleurs.
character-gentle-play-6 = C’était trop féroce ? J’avais pourtant dit « pardon » avant.
character-gentle-play-7 = À ton tour. Je sais que c’était déjà ton tour, mais ça te fait tellement plaisir.
character-gentle-play-8 = Les autres jouets pourront jouer, la prochaine fois ? Ils ont regardé si sagement.
character-gentle-play-9 = Je t’encourageais, alors j’ai peut-être un peu joué contre mon camp.
character-gentle-play-10 = Bien joué, tout le monde. Je vais juste remercier le tapis.

character-gentle-walk-1 = Dis-moi si tu fatigues. Je ne peux pas te porter, mais je compatis très bien.
character-gentle-walk-2 = Tu crois qu’on a fait bonne impression ? J’aimerais que le dehors nous réinvite.
character-gentle-walk-3 = On peut ralentir ? Il y a un scarabée derrière qui croit qu’on est ensemble.
character-gentle-walk-4 = Je me mets du côté de la route. Je n’ai qu’un exemplaire de toi.
character-gentle-walk-5 = Oh, je n’ai pas dit au revoir à ce portail. Non, ne fais pas demi-tour. Je lui écrirai.
character-gentle-walk-6 = On frappera avant d’entrer, pour ne pas faire sursauter la maison.
character-gentle-walk-7 = Je retiens tout pour le paillasson. Il est si près, et il n’y va jamais.
character-gentle-walk-8 = J’ai déplacé un caillou, à l’aller. J’espère qu’il n’avait rien de prévu.
character-gentle-walk-9 = Je suis de ton avis depuis le départ. Je n’osais pas interrompre tes pensées.
character-gentle-walk-10 = Tous les gens qu’on croise vont retrouver quelqu’un. C’est bien organisé, non ?
character-gentle-walk-11 = Ce panneau renseigne tout le monde, et il n’a jamais vu un seul de ces endroits.
character-gentle-walk-12 = J’allais doucement pour te ménager. Ah, toi aussi ? Pour moi ? Depuis quand ?

character-gentle-goodbye-1 = Tu as tes clés ? Ton manteau ? Mes sentiments les meilleurs ?
character-gentle-goodbye-2 = J’ai glissé une gentille pensée dans ta poche. Enlève-la avant la lessive.
character-gentle-goodbye-3 = Ne te presse pas de rentrer. Enfin si, mais prudemment.
character-gentle-goodbye-4 = Fais mes amitiés à tout le monde. Il faudra peut-être les couper en parts.
character-gentle-goodbye-5 = Ne t’en fais pas pour moi. Le robinet a besoin de s’épancher.
character-gentle-goodbye-6 = Si des gens te parlent mal, c’est qu’ils ont besoin de s’asseoir. Envoie-les-moi.
character-gentle-goodbye-7 = Je te garde les nouvelles. Il y en aura peut-être du géranium.
character-gentle-goodbye-8 = Merci de ta visite. Je l’ai déjà repassée dans ma tête, et je n’y changerais rien.
character-gentle-goodbye-9 = Va être adorable avec d’autres gens. Il en faut pour tout le monde.
character-gentle-goodbye-10 = Je te fais signe jusqu’au coin, et encore un peu au cas où tu aurais oublié quelque chose.

character-gentle-greeting-1 = { $name } a disposé tes chaussons dans le sens où tu vas d’habitude.
character-gentle-greeting-2 = { $name } indique la fenêtre à un papillon de nuit, pour la troisième fois et avec la même patience.
character-gentle-greeting-3 = { $name } fait la lecture au cactus, en sautant les passages qui font peur.
character-gentle-greeting-4 = { $name } attend que tu aies tout posé pour déborder de joie.
character-gentle-greeting-5 = Un demi-biscuit t’attend sur ta chaise, et non loin de là, { $name } prend un air modeste.
character-gentle-greeting-6 = { $name } a préparé un mot de bienvenue, mais l’émotion l’arrête à « Eh bien ».
character-gentle-greeting-7 = { $name } fait tourner les fruits dans la corbeille, pour que chacun profite de la vue.
character-gentle-greeting-8 = { $name } t’a fait une pancarte de bienvenue, et une plus petite pour s’excuser de l’orthographe.

character-gentle-misdeed-1 = { $name } a arrosé toutes les plantes, y compris celles du papier peint
character-gentle-misdeed-2 = { $name } a lavé ton livre de bibliothèque pour faire partir le passage triste
character-gentle-misdeed-3 = { $name } a offert ton parapluie, ton manteau et ton déjeuner à un épouvantail
character-gentle-misdeed-4 = { $name } a invité les fourmis en leur disant d’amener qui elles voulaient
character-gentle-misdeed-5 = { $name } a bordé dans ton lit la glace à la vanille, qui avait froid
character-gentle-misdeed-6 = { $name } a retiré tous les marque-pages pour que les livres ferment mieux
character-gentle-misdeed-7 = { $name } a ciré l’escalier pour te faire une surprise, qui fut totale
character-gentle-misdeed-8 = { $name } a éteint ton réveil parce que tu dormais si bien

character-gentle-daily-1 = J’ai fait un grand silence pendant que tu réfléchissais. Tu l’as entendu ?
character-gentle-daily-2 = Ne me dis pas comment ça s’est passé. Je veux d’abord te féliciter.
character-gentle-daily-3 = Quelqu’un te prépare ça tous les jours. J’espère que cette personne a une bonne chaise.
character-gentle-daily-4 = Tous ces gens qui froncent les sourcils sur la même chose que toi. J’aime voir tout le monde réuni.

character-gentle-trophy-1 = Tu as gagné ! Quelle joie. Je vais écrire un petit mot à tous les autres.
character-gentle-trophy-2 = Je t’admirais tout autant avant, mais c’est bien de l’avoir en métal.

character-wild-talk-1 = Je n’ai rien fait de la journée. Retiens bien cette phrase, mot pour mot.
character-wild-talk-2 = Simple curiosité : tu y tiens beaucoup, au vase bleu ?
character-wild-talk-3 = J’ai un plan. Il me faut une échelle, une oie et ton absence.
character-wild-talk-4 = J’ai essayé d’être sage, une fois. Il n’y avait rien à faire, là-dedans.
character-wild-talk-5 = J’adore les interdictions. C’est plein d’idées.
character-wild-talk-6 = Tu as une mine superbe. Nouvelle coiffure ? Ne va pas dans la cuisine.
character-wild-talk-7 = J’ai décidé de tourner la page. Et de retourner la poubelle.
character-wild-talk-8 = Bien sûr que j’ai une conscience. Elle est comme neuve.
character-wild-talk-9 = Si un monsieur vient pour un trombone, on a déménagé.
character-wild-talk-10 = Il n’y a qu’avec toi que je partagerais le butin. Il n’y a pas de butin. Soixante-quarante.
character-wild-talk-11 = Les voisins ont fait une réunion sur moi. Avec un diaporama !
character-wild-talk-12 = La moitié de la rue croit que j’ai un sosie. Il me rend bien service.

character-wild-meal-1 = Pas mal, pour quelque chose d’autorisé.
character-wild-meal-2 = La prochaine fois, laisse-le sur la table et dis que c’est pour les invités. Ça donne du goût.
character-wild-meal-3 = Quel repas ? Tu ne prouveras jamais qu’il y a eu un repas.
character-wild-meal-4 = Le problème des légumes est réglé. Ne pose pas de questions, et ne mets pas tes bottes.
character-wild-meal-5 = Envoie l’addition à côté. J’y ai une ardoise, sous un autre nom.
character-wild-meal-6 = Quelle jolie gamelle. Ça irait chercher dans les combien ?
character-wild-meal-7 = Mes compliments en cuisine. Et qu’on y laisse traîner la clé du garde-manger.
character-wild-meal-8 = Tu essaies de m’acheter ? Parfait. J’aime les situations claires.
character-wild-meal-9 = Me tenir bien à table ? Je mange par terre. Il y a un vide juridique.
character-wild-meal-10 = J’ai échangé nos assiettes dans ton dos. Puis j’ai vu la tienne, et j’ai annulé l’opération.

character-wild-play-1 = Je n’ai pas triché. J’ai juste mis la main sur les règles avant toi.
character-wild-play-2 = Derrière toi ! Incroyable. À tous les coups.
character-wild-play-3 = Quitte ou double. J’ai déjà misé ta chaise.
character-wild-play-4 = L’arbitre n’a rien vu. J’ai beaucoup fait pour sa famille.
character-wild-play-5 = Belle partie. Tiens, ta montre.
character-wild-play-6 = Si tu entends un fracas dans une minute, c’est un reste du jeu.
character-wild-play-7 = J’ai joué honnêtement, un moment, vers le milieu. Tu ne t’y attendais pas, hein ?
character-wild-play-8 = Tu as un vrai don pour faire diversion. Tu as déjà pensé à passer pro ?
character-wild-play-9 = Carton rouge ! Mon cinquième de la semaine. Je peux les garder ?
character-wild-play-10 = Allez, tope là. Mais non, ça ne colle pas. Vas-y.

character-wild-walk-1 = Prends l’air de rien, et n’accélère pas avant le coin.
character-wild-walk-2 = Quoi qu’il se soit passé là-bas, j’étais avec toi tout du long.
character-wild-walk-3 = Je connais un raccourci. Il n’y a que trois cuisines à traverser.
character-wild-walk-4 = Joli coin. Deux issues.
character-wild-walk-5 = J’ai eu neuf idées pendant cette promenade, et tu n’en as remarqué qu’une.
character-wild-walk-6 = Si tu vois mon portrait sur une affiche, ils ont raté le menton.
character-wild-walk-7 = Il faudra y retourner un jour, quand l’affaire se sera tassée.
character-wild-walk-8 = Donne-moi la clé, je pars devant. Non, laisse, j’ai fait faire un double.
character-wild-walk-9 = Tu as une tête si honnête. Je l’emmène partout.
character-wild-walk-10 = Accordons nos violons. Tu es dentiste, et j’étais à l’étranger.
character-wild-walk-11 = Ne regarde pas dans ta capuche avant qu’on soit à la maison.
character-wild-walk-12 = J’aime bien te sortir de temps en temps. Pendant ce temps-là, tu ne découvres rien.

character-wild-goodbye-1 = Et tu rentres à quelle heure ? À la minute près, si possible.
character-wild-goodbye-2 = Laisse-moi la maison. Devant notaire, de préférence.
character-wild-goodbye-3 = Regarde bien cette pièce, pour t’en souvenir telle qu’elle était.
character-wild-goodbye-4 = Je serai sage comme une image. Je préfère ne pas dire laquelle.
character-wild-goodbye-5 = Siffle en remontant l’allée. Il me faudra une quarantaine de secondes.
character-wild-goodbye-6 = On ne se connaît pas. Mais reviens ne pas me connaître demain.
character-wild-goodbye-7 = Enfin, la maison pour moi ! Ah, tu es encore là. Je voulais dire : hélas.
character-wild-goodbye-8 = Tu reviendras. J’ai pris un gant en otage.
character-wild-goodbye-9 = Allez, file ! Ces six pigeons n’ont rien à voir avec moi.
character-wild-goodbye-10 = Quand tu as dit « ne touche à rien », c’était la liste complète ?

character-wild-greeting-1 = { $name } se tient au milieu exact de la pièce, l’air innocent et le souffle un peu court.
character-wild-greeting-2 = À ton entrée, { $name } roule un plan du garde-manger.
character-wild-greeting-3 = { $name } t’accueille chaleureusement, en restant toujours entre toi et le placard.
character-wild-greeting-4 = Au bruit de ta clé, une réunion se disperse. Il ne reste que { $name } et une fenêtre ouverte.
character-wild-greeting-5 = { $name } se réjouit de te voir, et a trois témoins pour le confirmer.
character-wild-greeting-6 = { $name } essaie des combinaisons sur la boîte à biscuits, qui n’a pas de serrure.
character-wild-greeting-7 = { $name } rentre juste derrière toi, et te demande si c’est à cette heure-ci qu’on rentre.
character-wild-greeting-8 = { $name } descend vers la corbeille de fruits au bout d’un lacet, et te salue au passage.

character-wild-misdeed-1 = { $name } a vendu ton vélo à deux voisins différents
character-wild-misdeed-2 = { $name } a interverti le sucre et le sel, puis proposé de faire le café
character-wild-misdeed-3 = { $name } a fabriqué une fausse ordonnance du vétérinaire, pour du gâteau
character-wild-misdeed-4 = { $name } a sous-loué ta chambre à une famille d’écureuils
character-wild-misdeed-5 = { $name } a décollé les étiquettes de toutes les conserves
character-wild-misdeed-6 = { $name } a mangé la charlotte et fait accuser la théière
character-wild-misdeed-7 = { $name } a avancé toutes les pendules à l’heure du repas
character-wild-misdeed-8 = { $name } a caché tes lunettes et réclamé la récompense

character-wild-daily-1 = Tu as fait ça honnêtement ? Ça fait quoi ?
character-wild-daily-2 = Je peux t’avoir celui de demain. Je connais quelqu’un dans un autre fuseau horaire.
character-wild-daily-3 = Déjà fini ? Je comptais sur encore dix minutes d’inattention.
character-wild-daily-4 = Moi, j’aurais avalé une pièce et exigé qu’on recompte. Mais chacun sa méthode.

character-wild-trophy-1 = Et on te le donne, comme ça ? Devant tout le monde ? Quelle combine !
character-wild-trophy-2 = Joli trophée. Tu comptes le mettre où ? Et cette fenêtre, elle ferme bien ?
