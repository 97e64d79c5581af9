mood-glad-greeting-1 = { $name } est à la porte avant même que tu l’ouvres.
mood-glad-greeting-2 = { $name } sort de sa sieste et fait mine d’être debout depuis des heures.
mood-glad-greeting-3 = { $name } t’a gardé la place au chaud.
mood-glad-greeting-4 = { $name } te guettait par la fenêtre.
mood-glad-greeting-5 = { $name } émerge du panier à linge.
mood-glad-greeting-6 = { $name } laisse tout tomber, y compris ce qui casse.
mood-glad-greeting-7 = { $name } a reconnu ton pas depuis le bout de la rue.
mood-glad-greeting-8 = { $name } avait préparé tout un accueil, et l’oublie en te voyant.
mood-glad-greeting-9 = { $name } a pris trois autres personnes pour toi aujourd’hui, et tombe enfin juste.
mood-glad-greeting-10 = { $name } prend le virage trop vite, puis le reprend comme il faut.
mood-glad-greeting-11 = { $name } passait justement devant la porte d’entrée, depuis une heure.
mood-glad-greeting-12 = { $name } inspecte tes poches, leur pardonne, et s’appuie contre ton pied.

mood-sheepish-greeting-1 = { $name } t’accueille avec une politesse inhabituelle.
mood-sheepish-greeting-2 = { $name } se tient pile devant quelque chose.
mood-sheepish-greeting-3 = { $name } aimerait te faire visiter une autre pièce.
mood-sheepish-greeting-4 = { $name } se découvre une passion pour le plafond.

mood-restless-greeting-1 = { $name } fait les cent pas.
mood-restless-greeting-2 = { $name } te regarde, puis regarde l’heure.
mood-restless-greeting-3 = { $name } ne tient pas en place.
mood-restless-greeting-4 = { $name } a essayé toutes les chaises de la maison.
mood-restless-greeting-5 = { $name } a creusé un petit sentier dans le tapis.

mood-cross-greeting-1 = { $name } a toute une liste de griefs, mais ta visite lui fait plaisir.
mood-cross-greeting-2 = { $name } te fusille du regard, et se rapproche un peu.
mood-cross-greeting-3 = { $name } boude bien en évidence.
mood-cross-greeting-4 = { $name } te tourne le dos, puis vérifie que tu as bien vu.
mood-cross-greeting-5 = { $name } soupire à en faire bouger les rideaux.

mood-sulking-greeting-1 = { $name } est sous la table, où personne ne comprend sa douleur.
mood-sulking-greeting-2 = { $name } a fait une toute petite valise, et attend dessus.

mood-aloof-greeting-1 = { $name } lève à peine les yeux.
mood-aloof-greeting-2 = { $name } aura peut-être un créneau pour toi la semaine prochaine.
mood-aloof-greeting-3 = { $name } t’adresse un signe de tête, comme entre voisins.

mood-sheepish-talk-1 = Quel beau temps. Ne parlons que du temps.
mood-sheepish-talk-2 = Tu as changé quelque chose à ton visage ? Ça te va bien.
mood-sheepish-talk-3 = Quoi qu’on t’ait raconté, il y avait une bonne raison.
mood-sheepish-talk-4 = Je n’y ai pas touché. À quoi ? Justement.
mood-sheepish-talk-5 = Avant de te retourner, pense à tout ce qu’on a vécu.
mood-sheepish-talk-6 = C’est mal quand même, si c’était très intéressant ?
mood-sheepish-talk-7 = Je tiens à signaler que je suis sage depuis plusieurs minutes.
mood-sheepish-talk-8 = Rien. Pourquoi ? Tu as trouvé quoi ?

mood-sulking-talk-1 = Je ne boude pas. Je repose mon menton.
mood-sulking-talk-2 = Continue de parler. Il se peut que ça marche.
mood-sulking-talk-3 = Je te pardonne dans une minute. Je n’ai pas fini.
