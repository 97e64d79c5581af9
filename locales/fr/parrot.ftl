parrot-hello = Ohé ! Permission de monter à bord ? Trop tard, j’y suis.

parrot-happy-1 = Bon vent et ventre plein, cap’taine !
parrot-happy-2 = Il est où, le beau pirate ? Il est là !
parrot-happy-3 = J’t’échangerais pas contre un coffre de noix de cajou.
parrot-happy-4 = Hissez haut ! Et même encore plus haut !
parrot-happy-5 = Un fameux trois-mâts, cette cuisine.
parrot-happy-6 = Toutes plumes dehors, cap’taine !
parrot-happy-7 = J’sens monter un chant de marin !
parrot-happy-8 = J’ai regardé toutes mes cartes, et la croix, c’est toi.
parrot-happy-9 = T’entends ce rire ? C’est le tien. J’le garde pour les grands jours.
parrot-happy-10 = Gratte-moi encore la tête comme ça, et j’te dis où tout est enterré.
parrot-happy-11 = Je tangue, cap’taine, et y a pas une vague en vue !
parrot-happy-12 = On m’nommerait amiral que j’resterais sur cette épaule.
parrot-happy-13 = Je t’aime ! Je t’aime ! Crôa ! J’ai dû entendre ça quelque part.
parrot-happy-14 = Si j’avais un chapeau, j’le lancerais en l’air. Prête-moi ton chapeau.

parrot-content-1 = Fin du quart, et tout va bien à bord.
parrot-content-2 = On garde le cap, cap’taine.
parrot-content-3 = J’ai fait le guet. La lampe n’a pas bougé.
parrot-content-4 = Y a encore un bel inconnu dans le miroir.
parrot-content-5 = Mer d’huile dans l’abreuvoir.
parrot-content-6 = J’apprends le chant du micro-ondes.
parrot-content-7 = Rien à signaler. Signaler ! Signaler !
parrot-content-8 = Journal de bord : moquette au nord, moquette au sud.
parrot-content-9 = Pas un naufrage depuis que j’suis à bord. Me remercie pas.
parrot-content-10 = J’ai aperçu une baleine, mais c’était encore le canapé.
parrot-content-11 = J’me tiens sur une patte pour qu’on m’demande, pour le requin.
parrot-content-12 = J’ai bien peur d’avoir le mal de mer. Restons au port.
parrot-content-13 = Le kraken est dans le placard, cap’taine, déguisé en serpillière.
parrot-content-14 = J’t’ai déjà raconté mon cap Horn ? Tant mieux. J’ai pas fini de l’inventer.
parrot-content-15 = J’ai hélé la radio. Ça cause beaucoup, ça n’écoute jamais.
parrot-content-16 = Tes chemises sont sur le fil. On devrait filer six nœuds.
parrot-content-17 = Cette toux est pas à moi. J’la garde pour le plombier.
parrot-content-18 = J’me guide sur cette étoile. Y a toujours quelqu’un pour l’éteindre.
parrot-content-19 = Passager clandestin dans le gréement. Huit pattes, doué pour les cordages.
parrot-content-20 = J’ai essayé le bandeau sur l’œil. J’ai perdu la moitié d’la cuisine.

parrot-restless-1 = Pas un souffle dans les voiles, cap’taine.
parrot-restless-2 = J’ai tant arpenté ce perchoir qu’il en reste un cure-dent.
parrot-restless-3 = Y a un grain qui se prépare.
parrot-restless-4 = J’le sens dans ma jambe de bois, cap’taine, et j’en ai même pas.
parrot-restless-5 = Y a un truc qui grince, cap’taine. Criii. Criii. Maintenant, on est deux.

parrot-grumpy-1 = Ça grogne dans l’entrepont. C’est moi.
parrot-grumpy-2 = J’ai les plumes en pétard, et elles vont y rester.
parrot-grumpy-3 = J’ai connu des boîtes à biscuits mieux commandées.
parrot-grumpy-4 = T’auras que cinq cents sabords. Pour le reste, tu repasseras.
parrot-grumpy-5 = Dis c’que tu veux. J’le répéterai pas.

parrot-mad-1 = Mutinerie ! Mutinerie ! Crôa !
parrot-mad-2 = À la planche, marin d’eau douce !
parrot-mad-3 = J’connais des mots, cap’taine, et j’les sortirai au repas de famille.
parrot-mad-4 = J’t’abandonne sur une île déserte ! Va sur le tapis de bain !
parrot-mad-5 = Pas de quartier ! BIP ! BIP ! Oui, c’est ton réveil, et j’ai pas de bouton !

parrot-hungry-1 = Sortez les biscuits, mille sabords !
parrot-hungry-2 = La cale est vide.
parrot-hungry-3 = Ma ration, ou j’mange la carte.
parrot-hungry-4 = J’sens venir le scorbut. C’est du raisin, ça ?
parrot-hungry-5 = Pièces de huit ! Pièces montées !
parrot-hungry-6 = Les raisins secs ou la vie !
parrot-hungry-7 = Ding ! C’est le micro-ondes, cap’taine. Faudrait aller mettre quelque chose dedans.
parrot-hungry-8 = On dirait trois semaines de dérive. Ton sandwich commence à m’parler.

parrot-bored-1 = Permission de descendre à terre !
parrot-bored-2 = Allons piller quelque chose.
parrot-bored-3 = Levons l’ancre, avant que j’rouille.
parrot-bored-4 = J’ai des berniques, cap’taine. Sous les pattes.
parrot-bored-5 = Mon sabre s’émousse. C’est un bâton de glace, mais quand même.
parrot-bored-6 = J’ai dit tout c’que je sais, deux fois. Emmène-moi faire le plein.

parrot-meal-1 = Moitié pour moi, moitié pour le pont.
parrot-meal-2 = Pas un charançon dedans. Quel luxe !
parrot-meal-3 = Un gâteau ! Coco est content ! Comment t’as deviné ?
parrot-meal-4 = De la mangue ! Le voilà, le vrai trésor.
parrot-meal-5 = Hourra pour la cambuse !
parrot-meal-6 = J’ai enterré une noix dans tes cheveux pour plus tard.
parrot-meal-7 = Voilà pour le lest.
parrot-meal-8 = J’ai forcé le coffre, et y avait un cerneau dedans !
parrot-meal-9 = Dis au cuistot qu’il peut rester. Ah, c’est toi. Tu peux rester.
parrot-meal-10 = D’la betterave ! On va m’appeler Bec-Rouge d’ici jusqu’au palier.
parrot-meal-11 = J’ai mangé avec le pied, en gentilhomme de fortune. Tu devrais essayer.
parrot-meal-12 = J’l’ai trempé dans l’abreuvoir. J’aime quand ça a le goût du large.
parrot-meal-13 = Partage selon le code des pirates : les graines pour moi, les coques pour toi.
parrot-meal-14 = Elle est belle, ma laitue ! Elle est belle ! C’est juste un truc que j’ai entendu.
parrot-meal-15 = Tu pourrais dire que c’est volé ? Ça relève le goût.
parrot-meal-16 = Une myrtille à la mer ! J’ai plongé moi-même.
parrot-meal-17 = Une banane ! T’as fait les tropiques sans moi !
parrot-meal-18 = Cric, croc. Non, j’ai fini. Ça, c’est le bis.
parrot-meal-19 = J’ai abordé la pomme par le flanc. Si on m’demande, j’suis dedans.
parrot-meal-20 = Du maïs ! De l’or en rangs, et pas un garde !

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
parrot-play-8 = Pendu au cordon du rideau, une paille dans le bec. Dans les règles de l’art.
parrot-play-9 = Tu bâtis la tour, j’tire la bordée. À chacun son talent.
parrot-play-10 = T’as dit « tu chauffes », alors j’ai dit « tu chauffes », et nous voilà perdus.
parrot-play-11 = J’ai capturé tes lunettes, et j’les ramène au port.
parrot-play-12 = Tempête sur la balançoire, cap’taine ! La pire que j’aie jamais causée !
parrot-play-13 = J’me suis caché, et j’ai fait ma voix depuis l’autre pièce. Demande pas comment.
parrot-play-14 = Le canard en plastique est des nôtres. Pas un mot pendant l’interrogatoire.
parrot-play-15 = J’ai cinq as, cap’taine. Y en a un d’un peu grignoté.
parrot-play-16 = En haut du gréement en un temps record ! Désolé pour ton pull.
parrot-play-17 = J’ai sifflé la fin du match moi-même. On s’y croyait, hein ?
parrot-play-18 = Mon bateau en papier est en bouillie. Ça arrive aussi aux grands ?
parrot-play-19 = J’vois, de mon bon œil, quelque chose que j’ai déjà chipé.
parrot-play-20 = Tir à la corde ! J’aurais gagné si tu m’avais pas soulevé avec.

parrot-win-1 = Tu les as envoyés par le fond { $game-at } ! C’est quoi, ma part ?
parrot-win-2 = Gagné { $game-at } ! Gagné { $game-at } ! J’vais l’répéter toute la nuit.
parrot-win-3 = Ils ont baissé pavillon { $game-at }, cap’taine !

parrot-loss-1 = Naufrage { $game-at } ? On va te renflouer.
parrot-loss-2 = J’dirai à personne que t’as perdu { $game-at }. Perdu { $game-at } ! Crôa ! Pardon.
parrot-loss-3 = Gros temps { $game-at }. T’as essayé les canons ?

parrot-apology-1 = À tes ordres, cap’taine. J’vais briquer le pont.
parrot-apology-2 = Pardon ! Pardon ! Coco pas fier !
parrot-apology-3 = Pris le bec dans le sac. Pitié, pas les fers.
parrot-apology-4 = Vilain Coco ! Vilain Coco ! Voilà, ça t’évite de l’dire.
parrot-apology-5 = J’me range, cap’taine. À partir de maintenant, marine marchande.

parrot-protest = C’est un coup monté ! C’était l’oiseau du miroir !

parrot-packing = Quartier libre ! J’vais apprendre de nouveaux mots à toute la pension.

parrot-goodbye-1 = Bon vent, cap’taine !
parrot-goodbye-2 = Je prends la barre !
parrot-goodbye-3 = Au revoir ! Au revoir ! Au revoir !
parrot-goodbye-4 = Rentre avant la marée, hein.
parrot-goodbye-5 = J’prendrai tes appels.
parrot-goodbye-6 = Rapporte du butin !
parrot-goodbye-7 = Extinction des feux, et ferme mes écoutilles.
parrot-goodbye-8 = Écris-moi par bouteille. Vise l’évier.
parrot-goodbye-9 = Clés, papiers, téléphone ! Clés, papiers, téléphone ! Voilà, j’l’ai dit pour toi.
parrot-goodbye-10 = Cap’taine à terre ! Ayez l’air occupés, les meubles !
parrot-goodbye-11 = Si la marine te demande, tu m’as jamais vu.
parrot-goodbye-12 = J’tiendrai la maison loin des récifs. Elle a jamais bougé, mais on sait jamais.
parrot-goodbye-13 = Larguez les amarres ! Ça veut dire te lâcher. Laisse-moi une minute.
parrot-goodbye-14 = Dis un truc gentil avant d’partir. Ça va m’servir jusqu’à ton retour.
parrot-goodbye-15 = Si tu vois la mer, demande combien elle mesure.
parrot-goodbye-16 = Clic. Vlan. Bruits de pas. Pardon, j’ai pris de l’avance.
parrot-goodbye-17 = Pas d’autre perroquet, hein. Un dans chaque port, j’connais la chanson.
parrot-goodbye-18 = Penche un peu en marchant, qu’on sache que t’as un perroquet à la maison.
parrot-goodbye-19 = Écoute pas les sirènes, cap’taine, même le premier mercredi du mois.
parrot-goodbye-20 = C’est des embruns que j’ai dans l’œil. Ils viennent de loin.

parrot-misdeed-1 = { $name } a imité la sonnette jusqu’à te faire ouvrir deux fois
parrot-misdeed-2 = { $name } a appris un mot de marin au petit des voisins
parrot-misdeed-3 = { $name } a arraché les voyelles de ton clavier
parrot-misdeed-4 = { $name } a commandé neuf kilos de noix de cajou avec ta voix
parrot-misdeed-5 = { $name } a jeté tes clés par-dessus bord
parrot-misdeed-6 = { $name } a percé un hublot dans l’abat-jour
parrot-misdeed-7 = { $name } a répété ce que tu as dit des invités, aux invités
parrot-misdeed-8 = { $name } a hissé ton pyjama à la tringle et pris possession de la maison
parrot-misdeed-9 = { $name } a imité un camion qui recule jusqu’à ce que toute la rue déplace sa voiture
parrot-misdeed-10 = { $name } a vidé la baignoire en criant « Abandonnez le navire ! » alors que tu étais dedans
parrot-misdeed-11 = { $name } a enterré tes écouteurs dans le sucre et mangé la carte
parrot-misdeed-12 = { $name } a répondu au téléphone que tu étais aux fers
parrot-misdeed-13 = { $name } a canonné le laveur de vitres à coups de raisins
parrot-misdeed-14 = { $name } a appelé le chien des voisins pour la pâtée, six fois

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
parrot-trick-9 = parler en sémaphore
parrot-trick-10 = chanter les deux voix d’un duo
parrot-trick-11 = mettre un bateau en bouteille
parrot-trick-12 = te laisser le dernier mot
