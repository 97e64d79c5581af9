toy-ball-1 = Tu lances la balle, et { $name } rapporte une patate. Tu lances la patate, et tu récupères la balle.
toy-ball-2 = { $name } envoie la balle sous le canapé. Le jeu, en fait, consiste à te regarder aller la chercher.
toy-ball-3 = { $name } et toi jouez au tennis sans filet, sans raquettes et sans lignes. Ça n’empêche pas de contester : elle était bonne.

toy-yarn-1 = Tu enroules la laine, et { $name } la déroule. Voilà un emploi stable pour deux.
toy-yarn-2 = { $name } passe la laine trois fois autour des chaises et une fois entre tes jambes. Encore deux rangs, et tu seras un gilet.
toy-yarn-3 = Tu suis le fil de pièce en pièce pour retrouver { $name }, qui est juste derrière toi et le suit aussi.

toy-balloon-1 = Le ballon ne doit pas toucher le sol. { $name } et toi y veillez, mais presque tout le reste y passe.
toy-balloon-2 = Tu frottes le ballon sur ton pull, et il s’attache à { $name }. On ne les voit plus qu’ensemble.
toy-balloon-3 = Tu gonfles le ballon et tu le lâches. { $name } refait exactement son trajet, bruit compris.

toy-bone-1 = Tu caches l’os, et { $name } le trouve en observant où tu évites de regarder.
toy-bone-2 = À partir d’un seul os, { $name } et toi reconstituez tout le dinosaure. Le reste était en coussins.
toy-bone-3 = { $name } dirige à l’os, et tu fais l’orchestre. On t’arrête deux fois parce que tu presses.

toy-die-1 = Tu lances le dé, et { $name } s’assoit dessus. Tu as perdu, tu as sa parole.
toy-die-2 = Le plus gros gagne. { $name } fait un, et plaide que c’est de loin le plus gros point.
toy-die-3 = { $name } fait rouler le dé hors de la table, dans le couloir, puis dans l’escalier. Vous descendez ensemble aux nouvelles.

toy-crayon-1 = Tu poses pour ton portrait. { $name } n’a que le crayon rouge, alors tu as l’air d’avoir couru.
toy-crayon-2 = Tu dessines le contour de { $name }, qui se tourne sans arrêt pour regarder. Tu obtiens un cercle.
toy-crayon-3 = Tu dessines un labyrinthe, et { $name } en sort en dessinant une porte.

toy-spoon-1 = { $name } et toi faites une course à l’œuf et à la cuillère. L’œuf s’échappe très tôt et finit seul en tête.
toy-spoon-2 = { $name } tape sur toute la cuisine avec la cuillère, pour entendre chaque note. Toi, tu es un « aïe » bémol.
toy-spoon-3 = Tu t’agenouilles, et { $name } t’adoube avec la cuillère. Tes terres s’étendent jusqu’au grille-pain.

toy-pawn-1 = Tu pousses le pion d’une case. { $name } réfléchit dix minutes, et le pousse de la table.
toy-pawn-2 = { $name } et toi menez le pion jusqu’au bout du carrelage. Il faut désormais l’appeler Votre Majesté.
toy-pawn-3 = Tu caches le pion dans un poing. { $name } choisit l’autre, encore et encore, jusqu’à ce que tu cèdes et l’y mettes.

toy-duck-1 = { $name } interroge le canard en plastique, et tu fais les couinements. Il avoue tout.
toy-duck-2 = Tu tiens le canard sous l’eau, puis tu le lâches. { $name } voulait le voir de plus près : c’est fait.
toy-duck-3 = { $name } et toi expliquez les règles au canard, et à mi-chemin, vous voyez enfin ce qui cloche.

toy-boat-1 = { $name } commande la traversée de l’évier. Tu fais le vent, et on te prie d’en faire moins.
toy-boat-2 = { $name } et toi chargez le bateau de raisins pour l’autre rive de la baignoire. La part habituelle disparaît à la douane.
toy-boat-3 = { $name } lance le bateau avec un discours, et tu fais la fanfare. Il atteint la bonde bien avant que vous ayez fini.

toy-teddy-1 = { $name } affronte l’ours en peluche au catch, et tu arbitres. L’ours mène deux manches à une.
toy-teddy-2 = { $name } et toi larguez l’ours avec un mouchoir en parachute. Il sourit jusqu’en bas, alors il a droit à un autre tour.
toy-teddy-3 = Tu comptes jusqu’à vingt, et { $name } se cache avec l’ours. L’ours garde bien mieux son sérieux.

toy-drum-1 = Tu fais un roulement de tambour. { $name }, sentant qu’on attend quelque chose, éternue.
toy-drum-2 = Tu tapes un rythme, et { $name } te répond. Au bout d’un moment, les voisins aussi.
toy-drum-3 = { $name } pose des pois cassés sur le tambour, et tu donnes un bon coup. La seconde moitié du jeu est bien plus longue.

toy-kite-1 = Tu cours avec le cerf-volant, sous les conseils que te crie { $name }. Le cerf-volant voit beaucoup de pelouse.
toy-kite-2 = Le cerf-volant décolle, et tu laisses { $name } tenir la ficelle. Puis tu tiens { $name }.
toy-kite-3 = { $name } envoie un message le long de la ficelle du cerf-volant. Quand tu le redescends, quelqu’un a corrigé les fautes.

toy-yoyo-1 = Tu lances le yoyo, et il revient tout seul. { $name } y voit une concurrence déloyale.
toy-yoyo-2 = { $name } suit le yoyo de si près, en haut, en bas, que tout ce que tu dis est approuvé.
toy-yoyo-3 = Tu montres à { $name } une figure de yoyo, le Tour du monde. Ensemble, vous inventez le Va-chercher-les-ciseaux.

toy-trumpet-1 = { $name } souffle de toutes ses forces dans la trompette, et il en sort une chaussette. Ton tour se passe bien mieux.
toy-trumpet-2 = Tu sonnes de la trompette chaque fois que { $name } entre dans la pièce. Il y a soudain beaucoup à faire dans le couloir.
toy-trumpet-3 = Tu appuies sur les pistons, et { $name } souffle. Au loin, une vache répond.

toy-mask-1 = Tu mets le masque, et { $name } parle longuement de toi à cette personne inconnue. Tu t’en sors plutôt bien.
toy-mask-2 = { $name } porte le masque derrière la tête, et passe la partie à arriver en s’en allant.
toy-mask-3 = { $name } et toi montez une pièce à neuf rôles avec un seul masque. La scène de foule est épuisante.

toy-telescope-1 = { $name } te regarde par le mauvais bout du télescope, et entreprend le long voyage pour te rejoindre.
toy-telescope-2 = { $name } et toi découvrez une planète au télescope, et lui donnez un nom. Elle part avec un chiffon.
toy-telescope-3 = Vous jouez à « Devine ce que je vois » avec le télescope. { $name } gagne avec quelque chose dans la ville d’à côté.
