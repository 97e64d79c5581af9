# The cat says "vous" to its staff. The narrator still says "tu".
cat-hello = Cela fera l’affaire. Vous pouvez rester aussi.

cat-happy-1 = Ce bruit n’est pas un ronronnement. C’est la tuyauterie.
cat-happy-2 = Je n’ai rien à redire. C’est troublant.
cat-happy-3 = Vous pouvez toucher les oreilles. Brièvement.
cat-happy-4 = J’ai cligné des yeux vers vous, lentement. N’en faisons pas une affaire.
cat-happy-5 = De tout mon personnel, c’est vous que je reconnais.
cat-happy-6 = Le rayon de soleil et moi sommes à notre apogée.
cat-happy-7 = Il se peut que je m’assoie près de vous. Par pure coïncidence.
cat-happy-8 = Je pétris votre genou. Il avait des grumeaux.
cat-happy-9 = Votre période d’essai est concluante. La suivante commence à l’instant.
cat-happy-10 = Ceci est mon ventre. C’est une exposition. On ne touche pas.
cat-happy-11 = Ma tête a heurté votre menton. Cela pourrait se reproduire.
cat-happy-12 = J’envisage de passer ici une deuxième de mes neuf vies.
cat-happy-13 = J’ai fait votre éloge aux moineaux. J’ai parlé de votre hauteur.
cat-happy-14 = Si l’on vous interroge, je vous tolère, sans plus. Portez-moi plus haut.

cat-content-1 = Convenable. Poursuivez.
cat-content-2 = J’ai dormi seize heures, et j’ai encore du travail.
cat-content-3 = J’ai inspecté le carton. Il est à ma taille.
cat-content-4 = J’ai fixé un oiseau. Il sait très bien pourquoi.
cat-content-5 = C’est tolérable, pour un jour de semaine.
cat-content-6 = J’ai amélioré votre pull noir.
cat-content-7 = J’ai fixé ce coin toute la nuit. Mieux vaut ne pas savoir.
cat-content-8 = Le panier que vous m’avez acheté est fort beau. Je l’admire depuis votre manteau.
cat-content-9 = J’ai bien reçu votre appel. Il a été versé au dossier.
cat-content-10 = Du haut de l’armoire, vous avez presque l’air capable.
cat-content-11 = Vous lisiez ceci ? Curieux. Il y a un chat dessus.
cat-content-12 = J’ai dû traverser le couloir au galop. Une affaire privée.
cat-content-13 = La porte de la salle de bains était fermée, tout à l’heure. Une erreur administrative, j’espère.
cat-content-14 = J’ai caché votre stylo. Il accaparait votre attention.
cat-content-15 = J’ai goûté votre verre d’eau. Vous pouvez le finir.
cat-content-16 = Mon agenda est vide. Cela m’a demandé beaucoup d’organisation.
cat-content-17 = J’ai laissé une patte en l’air. J’y reviendrai en temps utile.
cat-content-18 = Un invité a dit ne pas aimer les chats. J’ai naturellement choisi ses genoux.
cat-content-19 = Il faut bien que l’un de nous travaille. Je suis ravi que cela vous convienne.
cat-content-20 = J’ai supervisé votre douche. Je ne vois toujours pas ce que vous aviez fait pour mériter cela.

cat-restless-1 = Observez la queue. Ce n’est pas une queue satisfaite.
cat-restless-2 = Je désire sortir. Non, rentrer. Non, sortir.
cat-restless-3 = Le service n’est plus ce qu’il était.
cat-restless-4 = J’ai essayé tous les fauteuils. Est-ce là tout ce que vous avez ?
cat-restless-5 = Quelque chose, dans cette pièce, a bougé de deux centimètres. Je le sens.

cat-grumpy-1 = Je rédige un avis. Une étoile.
cat-grumpy-2 = Je vous tourne le dos. Veuillez le remarquer.
cat-grumpy-3 = On me vénérait, autrefois, figurez-vous.
cat-grumpy-4 = Mes oreilles sont à plat. Tirez-en vos conclusions.
cat-grumpy-5 = Votre demande de caresse a été égarée par nos services.

cat-mad-1 = Je sais où vous dormez.
cat-mad-2 = Pfff. Je ne le répéterai pas.
cat-mad-3 = Je vous raye de mon testament.
cat-mad-4 = J’ai doublé de volume, et le tout est offensé.
cat-mad-5 = Pour toute autre remarque, voyez mon avocat.

cat-hungry-1 = J’aperçois le fond de ma gamelle.
cat-hungry-2 = J’ai failli attendre mon déjeuner.
cat-hungry-3 = Apportez la boîte. Celle des grands jours.
cat-hungry-4 = Je dépéris, avec élégance.
cat-hungry-5 = Je consentirais à un saumon.
cat-hungry-6 = Permettez que je vous conduise à la cuisine. Vous semblez avoir oublié le chemin.
cat-hungry-7 = J’ai léché une plante verte. Voyez à quoi j’en suis réduit.
cat-hungry-8 = Je vais à présent fixer votre fourchette le temps qu’il faudra.

cat-bored-1 = Divertissez-moi.
cat-bored-2 = Faites entrer le point rouge.
cat-bored-3 = Ce vase a l’air fragile. Simple observation.
cat-bored-4 = J’ai été contraint de m’intéresser au robinet.
cat-bored-5 = Courez dans le couloir avec un ruban. Il se peut que j’y assiste.
cat-bored-6 = J’ai compté les rayures du papier peint. Ne m’obligez pas à vérifier.

cat-meal-1 = J’aimais cela hier. Passons.
cat-meal-2 = J’ai mangé le milieu. Les bords sont pour vous.
cat-meal-3 = Mes compliments à l’ouvre-boîte.
cat-meal-4 = Passable. Y a-t-il un plateau de fromages ?
cat-meal-5 = Je n’ai mangé que pour ne pas vous froisser.
cat-meal-6 = Me voilà bon pour une heure de toilette.
cat-meal-7 = Une petite sardine sans prétention, mais longue en bouche.
cat-meal-8 = On a changé la recette. Je veux des noms.
cat-meal-9 = Je ne me goinfrais pas. L’assiette penchait.
cat-meal-10 = De la gelée, un jour de sauce. Quelle audace.
cat-meal-11 = Maintenant que vous en avez acheté quarante boîtes, je sens mes goûts évoluer.
cat-meal-12 = Vous pouvez desservir. Pas ce morceau. Je suis en train de l’ignorer.
cat-meal-13 = C’eût été meilleur dans votre assiette.
cat-meal-14 = Le chat de la publicité en pleurait de joie. Je suppose qu’il était payé.
cat-meal-15 = Je vous ai permis d’assister à mon souper. À Versailles, on faisait la queue.
cat-meal-16 = J’ai gratté le sol tout autour. C’est ainsi qu’on laisse un pourboire.
cat-meal-17 = Du lapin ? Racontez-moi donc comment vous l’avez attrapé.
cat-meal-18 = Charmant repas. Dommage pour la table, si près des poubelles.
cat-meal-19 = J’ai reniflé, je suis sorti, puis revenu incognito. L’inconnu a beaucoup aimé.
cat-meal-20 = Servi quatre secondes après mon hurlement. Nous progressons.

cat-walk-1 = Il se trouve que nous allions du même côté.
cat-walk-2 = Tout ceci m’appartient. Ce mur aussi.
cat-walk-3 = J’ai vu un chien. Comme ce doit être gênant pour lui.
cat-walk-4 = L’herbe était mouillée. Faites le nécessaire.
cat-walk-5 = Je n’étais pas coincé dans cet arbre. Je méditais.
cat-walk-6 = Les voisins m’appellent Duchesse. Il n’y a rien de sérieux entre nous.
cat-walk-7 = Vous m’avez porté presque tout du long, comme il se doit.

cat-play-1 = Le point rouge a la vie sauve. Pour l’instant.
cat-play-2 = Cette chute était voulue.
cat-play-3 = Charmant, ce jouet. Je prends le carton.
cat-play-4 = La ficelle a reçu une bonne leçon.
cat-play-5 = Je ne m’amusais pas. Je chassais.
cat-play-6 = Votre cheville aurait dû se méfier.
cat-play-7 = La souris est sous le frigo, avec les autres.
cat-play-8 = Le dandinement avant le bond est une exigence technique.
cat-play-9 = J’ai toujours su que vous teniez l’autre bout. Il vous fallait de l’exercice.
cat-play-10 = Le sac en papier et moi sommes convenus de ne plus en parler.
cat-play-11 = J’ai laissé partir la plume. Elle a une famille.
cat-play-12 = Votre tricot est achevé. Pas au sens où vous l’espériez.
cat-play-13 = Celui qui se roulait par terre à l’instant n’est qu’un cousin éloigné.
cat-play-14 = Vous rapportez, je regarde. Votre dressage avance bien.
cat-play-15 = Quelque chose a bougé sous la couette. Ne me remerciez pas.
cat-play-16 = De biais et sur les pointes est une façon très courante de traverser une pièce.
cat-play-17 = Vous m’avez photographié en plein saut. Votre prix sera le mien.
cat-play-18 = J’ai gagné. Le règlement est disponible sur demande écrite.
cat-play-19 = Un ticket de caisse en boule. Enfin un achat sensé.
cat-play-20 = Il semble que je sois accroché au tapis. Parlez entre vous.

cat-win-1 = Vous avez gagné { $game-at }. En suivant mon exemple, je présume.
cat-win-2 = Une victoire { $game-at }. J’ai bien failli me réveiller.
cat-win-3 = On me dit que vous avez gagné { $game-at }. Est-ce payé en poisson ?

cat-loss-1 = La prochaine fois que vous perdrez { $game-at }, poussez tout par terre.
cat-loss-2 = Vous avez perdu { $game-at }. Léchez-vous une patte et dites que c’était voulu.
cat-loss-3 = J’ai appris, pour { $game-the }. Je vais m’asseoir sur vous jusqu’à ce que cela passe.

cat-apology-1 = Responsable, mais pas coupable.
cat-apology-2 = Je regrette que vous l’ayez vu.
cat-apology-3 = Soit. Mais j’arrête parce que je l’ai décidé.
cat-apology-4 = J’ai étudié l’affaire, et je suis disposé à vous pardonner.
cat-apology-5 = Vous trouverez mes excuses sur le paillasson. C’est une feuille.

cat-protest = Je suis innocent. Pour une fois ! Et voilà ma récompense.

cat-packing = Je séjournerai chez mon autre personnel.

cat-goodbye-1 = Vous pouvez disposer.
cat-goodbye-2 = Tiens, vous étiez là ?
cat-goodbye-3 = Laissez le fauteuil, il est tiède.
cat-goodbye-4 = Je ne vous attendrai pas. Ou si peu.
cat-goodbye-5 = À demain, donc. Soyez à l’heure.
cat-goodbye-6 = Partez, puisqu’il le faut.
cat-goodbye-7 = Il faut qu’une porte soit ouverte et fermée. Veillez-y.
cat-goodbye-8 = Je vous raccompagnerais bien, mais je viens de ranger mes pattes.
cat-goodbye-9 = Votre congé est accordé. Sans solde.
cat-goodbye-10 = Si vous entendez des lamentations, c’est un air que je répète.
cat-goodbye-11 = Je ne bloque pas la porte. On l’a construite derrière moi.
cat-goodbye-12 = Si vous passez chez le poissonnier, recommandez-vous de moi.
cat-goodbye-13 = Faites attention à vous. Former du personnel prend un temps fou.
cat-goodbye-14 = Je ne monterai pas sur la table. Rien ne prouvera le contraire.
cat-goodbye-15 = Vous sortez dans cette tenue ? Attendez, que je m’y frotte.
cat-goodbye-16 = Un signe de tête suffira. Nous ne sommes pas des cockers.
cat-goodbye-17 = Laissez un gilet. N’importe lequel, pourvu qu’il ait votre odeur. C’est pour un courant d’air.
cat-goodbye-18 = Allez. J’ai mes mémoires à dicter, et vous êtes au chapitre deux.
cat-goodbye-19 = Si l’on sonne, je n’y suis pour personne. Je le leur dirai par la fenêtre.
cat-goodbye-20 = Veuillez retirer vos genoux sans me déranger.

cat-misdeed-1 = { $name } a fait tomber un verre de la table en te regardant dans les yeux
cat-misdeed-2 = { $name } a lacéré l’accoudoir du beau fauteuil
cat-misdeed-3 = { $name } a grimpé aux rideaux jusqu’à les décrocher
cat-misdeed-4 = { $name } a laissé la moitié de quelque chose sur ton oreiller
cat-misdeed-5 = { $name } a dormi sur le clavier et répondu à tous
cat-misdeed-6 = { $name } a déroulé tous les rouleaux de papier de la maison
cat-misdeed-7 = { $name } a chanté de l’opéra à quatre heures du matin
cat-misdeed-8 = { $name } a montré le mauvais bout d’un chat à toute ta visioconférence
cat-misdeed-9 = { $name } a expulsé la fougère pour emménager dans le pot
cat-misdeed-10 = { $name } a testé chaque chou à la crème du bout de la patte
cat-misdeed-11 = { $name } a passé une heure dans le tiroir à chaussettes à te regarder fouiller la rue
cat-misdeed-12 = { $name } a invité une souris, puis s’en est désintéressé
cat-misdeed-13 = { $name } a traversé tout le carrelage pour vomir sur le tapis
cat-misdeed-14 = { $name } s’est fait passer pour un chat errant affamé dans trois maisons différentes

cat-snub = { $name } entame une longue toilette, lourde de sous-entendus.

cat-new-home = { $name } a élu domicile dans une librairie à la vitrine ensoleillée, et en a déjà pris la direction.

cat-trick-1 = venir à sa convenance
cat-trick-2 = taper dans la main
cat-trick-3 = ouvrir les portes
cat-trick-4 = tenir dans n’importe quel carton
cat-trick-5 = se changer en miche de pain
cat-trick-6 = rapporter au second degré
cat-trick-7 = arpenter le piano
cat-trick-8 = ignorer un concombre
cat-trick-9 = sonner le personnel
cat-trick-10 = marcher entre des dominos
cat-trick-11 = laisser un verre sur la table
cat-trick-12 = avouer son affection
