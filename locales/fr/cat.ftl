# The cat says "vous" to its staff. The narrator still says "tu".
cat-hello = Cela fera l’affaire. Vous pouvez rester aussi.

cat-happy-1 = Ce bruit n’est pas un ronronnement. C’est la tuyauterie.
cat-happy-2 = Je n’ai rien à redire. C’est troublant.
cat-happy-3 = Vous pouvez toucher les oreilles. Brièvement.
cat-happy-4 = J’ai cligné des yeux vers vous, lentement. N’en faisons pas une affaire.
cat-happy-5 = De tout mon personnel, c’est vous que je reconnais.
cat-happy-6 = Le rayon de soleil et moi sommes à notre apogée.
cat-happy-7 = Il se peut que je m’assoie près de vous. Par pure coïncidence.

cat-content-1 = Convenable. Poursuivez.
cat-content-2 = J’ai dormi seize heures, et j’ai encore du travail.
cat-content-3 = J’ai inspecté le carton. Il est à ma taille.
cat-content-4 = J’ai fixé un oiseau. Il sait très bien pourquoi.
cat-content-5 = C’est tolérable, pour un jour de semaine.
cat-content-6 = J’ai amélioré votre pull noir.
cat-content-7 = J’ai fixé ce coin toute la nuit. Mieux vaut ne pas savoir.

cat-restless-1 = Observez la queue. Ce n’est pas une queue satisfaite.
cat-restless-2 = Je désire sortir. Non, rentrer. Non, sortir.
cat-restless-3 = Le service n’est plus ce qu’il était.

cat-grumpy-1 = Je rédige un avis. Une étoile.
cat-grumpy-2 = Je vous tourne le dos. Veuillez le remarquer.
cat-grumpy-3 = On me vénérait, autrefois, figurez-vous.

cat-mad-1 = Je sais où vous dormez.
cat-mad-2 = Pfff. Je ne le répéterai pas.
cat-mad-3 = Je vous raye de mon testament.

cat-hungry-1 = J’aperçois le fond de ma gamelle.
cat-hungry-2 = J’ai failli attendre mon déjeuner.
cat-hungry-3 = Apportez la boîte. Celle des grands jours.
cat-hungry-4 = Je dépéris, avec élégance.
cat-hungry-5 = Je consentirais à un saumon.

cat-bored-1 = Divertissez-moi.
cat-bored-2 = Faites entrer le point rouge.
cat-bored-3 = Ce vase a l’air fragile. Simple observation.

cat-meal-1 = J’aimais cela hier. Passons.
cat-meal-2 = J’ai mangé le milieu. Les bords sont pour vous.
cat-meal-3 = Mes compliments à l’ouvre-boîte.
cat-meal-4 = Passable. Y a-t-il un plateau de fromages ?
cat-meal-5 = Je n’ai mangé que pour ne pas vous froisser.
cat-meal-6 = Me voilà bon pour une heure de toilette.
cat-meal-7 = Une petite sardine sans prétention, mais longue en bouche.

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

cat-win-1 = Vous avez gagné { $game-at }. En suivant mon exemple, je présume.
cat-win-2 = Une victoire { $game-at }. J’ai bien failli me réveiller.
cat-win-3 = On me dit que vous avez gagné { $game-at }. Est-ce payé en poisson ?

cat-loss-1 = La prochaine fois que vous perdrez { $game-at }, poussez tout par terre.
cat-loss-2 = Vous avez perdu { $game-at }. Léchez-vous une patte et dites que c’était voulu.
cat-loss-3 = J’ai appris, pour { $game-the }. Je vais m’asseoir sur vous jusqu’à ce que cela passe.

cat-apology-1 = Responsable, mais pas coupable.
cat-apology-2 = Je regrette que vous l’ayez vu.
cat-apology-3 = Soit. Mais j’arrête parce que je l’ai décidé.

cat-protest = Je suis innocent. Pour une fois ! Et voilà ma récompense.

cat-packing = Je séjournerai chez mon autre personnel.

cat-goodbye-1 = Vous pouvez disposer.
cat-goodbye-2 = Tiens, vous étiez là ?
cat-goodbye-3 = Laissez le fauteuil, il est tiède.
cat-goodbye-4 = Je ne vous attendrai pas. Ou si peu.
cat-goodbye-5 = À demain, donc. Soyez à l’heure.
cat-goodbye-6 = Partez, puisqu’il le faut.
cat-goodbye-7 = Il faut qu’une porte soit ouverte et fermée. Veillez-y.

cat-misdeed-1 = { $name } a fait tomber un verre de la table en te regardant dans les yeux
cat-misdeed-2 = { $name } a lacéré l’accoudoir du beau fauteuil
cat-misdeed-3 = { $name } a grimpé aux rideaux jusqu’à les décrocher
cat-misdeed-4 = { $name } a laissé la moitié de quelque chose sur ton oreiller
cat-misdeed-5 = { $name } a dormi sur le clavier et répondu à tous
cat-misdeed-6 = { $name } a déroulé tous les rouleaux de papier de la maison
cat-misdeed-7 = { $name } a chanté de l’opéra à quatre heures du matin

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
