mood-glad-greeting-1 = { $name } est à la porte avant même que tu l’ouvres.
mood-glad-greeting-2 = { $name } sort de sa sieste et fait mine d’être debout depuis des heures.
mood-glad-greeting-3 = { $name } t’a gardé la place au chaud.
mood-glad-greeting-4 = { $name } te guettait par la fenêtre.
mood-glad-greeting-5 = { $name } émerge du panier à linge.
mood-glad-greeting-6 = { $name } laisse tout tomber, y compris ce qui casse.
mood-glad-greeting-7 = { $name } a reconnu ton pas depuis le bout de la rue.

mood-restless-greeting-1 = { $name } fait les cent pas.
mood-restless-greeting-2 = { $name } te regarde, puis regarde l’heure.
mood-restless-greeting-3 = { $name } ne tient pas en place.

mood-cross-greeting-1 = { $name } a toute une liste de griefs, mais ta visite lui fait plaisir.
mood-cross-greeting-2 = { $name } te fusille du regard, et se rapproche un peu.
mood-cross-greeting-3 = { $name } boude bien en évidence.

mood-aloof-greeting-1 = { $name } lève à peine les yeux.
