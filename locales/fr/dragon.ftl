dragon-hello = Tremble, créature mortelle ! Puis porte-moi, car j’ai sommeil.

dragon-happy-1 = Mon cœur brûle comme une fournaise ! Recule un peu.
dragon-happy-2 = Quand je régnerai sur le monde, tu en auras un joli bout.
dragon-happy-3 = Tu es le joyau de mon trésor.
dragon-happy-4 = Contemple mes ronds de fumée ! S’ils sont en cœur, c’est un accident.
dragon-happy-5 = Les troubadours chanteront cet après-midi pendant des siècles !
dragon-happy-6 = Je suis tout-puissant, et bien au chaud.
dragon-happy-7 = J’ai décidé d’épargner le village.
dragon-happy-8 = À genoux, que je t’adoube ! Plus bas. Plus bas. Allonge-toi, peut-être.
dragon-happy-9 = Que les cloches sonnent par tout le royaume ! La sonnette du vélo fera l’affaire.
dragon-happy-10 = Tu as trouvé le défaut de ma cuirasse. Gratte encore.
dragon-happy-11 = Ma joie est telle que ton thé est de nouveau chaud !
dragon-happy-12 = Les dragons ne font point de câlins. J’assiège ton coude.
dragon-happy-13 = De tous les mortels que j’ai capturés, c’est toi qui as les plus douces manches.
dragon-happy-14 = Je soulèverais des montagnes ! Qu’on m’en apporte une ! Ou un raisin, pour commencer !

dragon-content-1 = Le royaume est en paix. J’ai regardé derrière le canapé.
dragon-content-2 = J’ai compté mon trésor : quatre boutons. Nul ne manque.
dragon-content-3 = Je dors depuis mille ans, ou depuis le déjeuner.
dragon-content-4 = Point de chevalier aujourd’hui. Ils me craignent.
dragon-content-5 = J’ai rugi, et la bouilloire m’a répondu.
dragon-content-6 = Mes ailes ont grandi cette nuit. Qu’on les mesure.
dragon-content-7 = J’ai fait du tiroir à chaussettes mon antre.
dragon-content-8 = J’ai gravi les Treize Pics, que tu nommes l’escalier.
dragon-content-9 = Un traité fut signé avec le papillon de nuit. Il garde la lampe.
dragon-content-10 = Mes ancêtres obscurcissaient le ciel. J’ai ombragé presque tout un sous-verre.
dragon-content-11 = J’ai longtemps sondé le Tourbillon du Destin. Tes chaussettes sont bientôt prêtes.
dragon-content-12 = J’ai perdu une écaille. Qu’on prévienne le Louvre.
dragon-content-13 = Sur ta carte, j’ai écrit « Ici sont les dragons ». C’est près de la boîte à pain.
dragon-content-14 = J’ai prêté un terrible serment. Si tu as entendu lequel, rappelle-le-moi.
dragon-content-15 = Mon regard porte jusqu’à l’horizon lointain. C’est la plinthe.
dragon-content-16 = Un présage ! La tartine a jailli !
dragon-content-17 = J’ai lu ton livre de contes, et j’exige un droit de réponse.
dragon-content-18 = Le four et moi avons parlé feu, entre gens du métier.
dragon-content-19 = Je siège sur mon trône. Dis-moi quand il te faudra le coquetier.
dragon-content-20 = Une coccinelle est venue quérir mon conseil. J’ai dit : fais le tour.

dragon-restless-1 = Mes écailles me démangent : il me faut de hauts faits.
dragon-restless-2 = Le feu couve en moi. Gare au tapis.
dragon-restless-3 = Il y a de l’agitation dans le royaume. C’est moi.
dragon-restless-4 = Par trois fois j’ai fait le tour du compotier, sans trouver la paix.
dragon-restless-5 = Une ombre se lève à l’est. A-t-elle un long cou ? Va voir.

dragon-grumpy-1 = Tu ne figures plus dans la prophétie.
dragon-grumpy-2 = Je rumine. C’est un art ancestral.
dragon-grumpy-3 = Ma flamme est devenue toute petite et toute bleue.
dragon-grumpy-4 = Je me retire en la Théière de Solitude. Mets le couvercle.
dragon-grumpy-5 = Réchauffe tes pieds toi-même, créature mortelle.

dragon-mad-1 = Ô RAGE ! Ô désespoir ! Ô zut, aussi !
dragon-mad-2 = Des royaumes ont brûlé pour moins que ça !
dragon-mad-3 = Mon courroux est haut comme cette table !
dragon-mad-4 = Maudite soit ta maison ! Sauf le coin où je dors.
dragon-mad-5 = J’ai tapé du pied ! Le séisme ne saurait tarder.

dragon-hungry-1 = Qu’on m’apporte un tribut ! Une tartine ira très bien.
dragon-hungry-2 = Je mangerais un chevalier entier.
dragon-hungry-3 = La fournaise réclame son dû.
dragon-hungry-4 = J’exige un bœuf, ou un petit-beurre.
dragon-hungry-5 = Ce grondement n’était point un volcan.
dragon-hungry-6 = Qu’on descelle la Crypte Glacée, où repose le fromage !
dragon-hungry-7 = Verse les Pétales de Maïs, ainsi qu’il est écrit sur la boîte !
dragon-hungry-8 = La coutume n’est-elle point d’enchaîner une saucisse à un rocher ?

dragon-bored-1 = Il me faut une quête.
dragon-bored-2 = Allons de ce pas terroriser quelque chose.
dragon-bored-3 = Bâtis un château, que je le rase.
dragon-bored-4 = Selle-toi, créature mortelle. Nous partons !
dragon-bored-5 = N’y a-t-il personne en détresse ? Pourrais-tu l’être, dix minutes ?
dragon-bored-6 = Voilà trois pages que la chronique de mes exploits dit « il resta assis ».

dragon-meal-1 = Je l’ai cuit moi-même, en l’avalant.
dragon-meal-2 = Un festin digne des légendes !
dragon-meal-3 = Ton tribut est agréé.
dragon-meal-4 = Encore du poivre. Je ne crains rien. Atchoum !
dragon-meal-5 = Les guimauves n’avaient aucune chance.
dragon-meal-6 = Du charbon en dessert ? Tu me gâtes.
dragon-meal-7 = La gamelle a fondu. Elle est tombée au champ d’honneur.
dragon-meal-8 = J’ai mis la purée à feu et à sauce !
dragon-meal-9 = J’ai dévoré des forêts entières ! Tu appelles cela des brocolis.
dragon-meal-10 = Le flan a tremblé. Enfin un peu de respect.
dragon-meal-11 = Je porte sur moi le jus de mes ennemis !
dragon-meal-12 = J’ai retiré le cure-dent du fromage, et me voici roi légitime de quelque chose.
dragon-meal-13 = Tu m’avais promis une glace, mais dès que j’approche, c’est une soupe.
dragon-meal-14 = J’ai vidé le grand hanap ! Tu peux reprendre ton dé à coudre.
dragon-meal-15 = J’ai laissé fuir un petit pois, afin qu’il raconte aux autres.
dragon-meal-16 = J’ai soufflé dessus pour le refroidir. Ce fut une erreur.
dragon-meal-17 = J’ai pourfendu l’œuf, et il était plein d’OR !
dragon-meal-18 = Longtemps j’ai lutté contre le serpent. Spaghetti était son nom, dis-tu ?
dragon-meal-19 = Mes aïeux asséchaient des lacs. Avaient-ils aussi une paille coudée ?
dragon-meal-20 = Quelle sorcellerie est ce « citron » ? Toute ma face a battu en retraite !

dragon-walk-1 = Les pigeons ont fui devant moi !
dragon-walk-2 = J’ai volé ! Tu as vu ! Les deux pattes !
dragon-walk-3 = J’ai annexé l’arrêt de bus.
dragon-walk-4 = Nous ne parlerons jamais de l’oie.
dragon-walk-5 = Il a plu, et j’ai fumé avec majesté.
dragon-walk-6 = Un enfant m’a traité de lézard. Je fus clément.
dragon-walk-7 = Heureux qui, comme moi, a fait le tour du pâté de maisons !

dragon-play-1 = Toi, tu fais le chevalier. Un chevalier bien croustillant.
dragon-play-2 = La forteresse de coussins est tombée !
dragon-play-3 = J’ai enlevé la cuillère. Parlons rançon.
dragon-play-4 = Jamais tu ne me trouveras ! Ne fais pas attention à la fumée.
dragon-play-5 = Résous mon énigme ! Non, moi aussi, j’ai oublié.
dragon-play-6 = J’ai attrapé la balle ! En voici les cendres.
dragon-play-7 = J’ai délivré la princesse du prince.
dragon-play-8 = Rends-toi, chaussette ! Ta jumelle ne peut plus rien pour toi !
dragon-play-9 = C’était un piqué ! Seuls les dragons savent en quoi cela diffère d’une chute.
dragon-play-10 = Les chatouilles sont proscrites par toutes les lois de la chevalerie !
dragon-play-11 = J’ai dévalé la montagne sur un plateau, et mon hurlement était un cri de guerre.
dragon-play-12 = Le ballon a disparu dans un grand fracas. C’était un enchanteur.
dragon-play-13 = J’exige un duel aux petits chevaux ! J’exige un autre duel !
dragon-play-14 = Tu m’as volé mon nez ? Quelle est cette magie ? Rends-le !
dragon-play-15 = Le sol, c’est de la lave ? Enfin ! Que fais-tu sur cette chaise ?
dragon-play-16 = Elles partirent dix quilles, et j’en fis trembler une !
dragon-play-17 = J’ai vaincu le labyrinthe ! C’était un tube en carton, diaboliquement droit.
dragon-play-18 = Une trêve ! Mon aile est prise dans mon autre aile.
dragon-play-19 = Ton ombre chinoise était un lapin. La mienne était ÉNORME. Laisse cette lampe ici à jamais.
dragon-play-20 = La souris mécanique a chargé, et je l’ai attirée au loin en courant.

dragon-win-1 = Victoire { $game-at } ! As-tu pris leur or ?
dragon-win-2 = Ton triomphe { $game-at } sera gravé sur une montagne.
dragon-win-3 = Tu as gagné { $game-at }, comme je viens de le prédire.

dragon-loss-1 = Une défaite { $game-at } ? Dis-moi où est leur village.
dragon-loss-2 = Même moi, j’ai perdu { $game-at }, un jour. Il n’y a pas de témoins. Il n’y en a plus.
dragon-loss-3 = Oublie { $game-the }. Tu peux tenir un de mes boutons.

dragon-apology-1 = Sa Terrible Majesté est terriblement désolée.
dragon-apology-2 = Je verserai un bouton en réparation.
dragon-apology-3 = Je m’exile de ce pas en la lointaine contrée du Coin.
dragon-apology-4 = Je me bannis ! Combien de temps, d’ordinaire ? Cinq minutes ?
dragon-apology-5 = Un mal très ancien s’est emparé de moi. Je lui ai dit deux mots.

dragon-protest = Calomnie ! Je n’ai rien brûlé de la journée !

dragon-packing = Je m’en vais sommeiller en terre lointaine. N’oublie pas mon doudou.

dragon-goodbye-1 = Adieu, fine fleur de ma chevalerie !
dragon-goodbye-2 = Je veillerai sur le trésor, et sur les biscuits.
dragon-goodbye-3 = Reviens demain, dès l’aube ! Ou vers onze heures.
dragon-goodbye-4 = Laisse la veilleuse. C’est pour rassurer les monstres.
dragon-goodbye-5 = Va, et répands ma légende.
dragon-goodbye-6 = Puisse ta route être sans oies.
dragon-goodbye-7 = Va, je ne te brûle point.
dragon-goodbye-8 = Prends ce mouton de poussière enchanté. Tu sauras quand t’en servir.
dragon-goodbye-9 = Relève le pont-levis derrière toi. Il coince, tire un bon coup.
dragon-goodbye-10 = Je ne pleure point. Les dragons font de la buée.
dragon-goodbye-11 = Si le péril te guette, sonne du cor, et je m’inquiéterai.
dragon-goodbye-12 = En ton absence, le cactus sera mon sénéchal.
dragon-goodbye-13 = Cherche la légendaire Supérette, et rapporte des allumettes. C’est pour un ami.
dragon-goodbye-14 = Hors de ma vue ! Attends. Câlin. Et maintenant, hors de ma vue !
dragon-goodbye-15 = Si tu croises un chevalier, tu n’as qu’un hamster.
dragon-goodbye-16 = Nous nous reverrons quand la lune dévorera le soleil. Ou avant, si tu es libre.
dragon-goodbye-17 = Je guetterai du haut de la plus haute tour. Pose-moi sur la bibliothèque.
dragon-goodbye-18 = Revêts ton armure, créature mortelle. Celle qui a des poches.
dragon-goodbye-19 = J’ai composé une ode d’adieu en quatre-vingt-dix strophes. Pourquoi te hâtes-tu ?
dragon-goodbye-20 = Porte ma bannière de par le monde ! C’est un autocollant. Il est dans ton dos.

dragon-misdeed-1 = { $name } a mis le feu aux rideaux, un peu
dragon-misdeed-2 = { $name } a ajouté toutes les petites cuillères à son trésor
dragon-misdeed-3 = { $name } a fait fondre la télécommande
dragon-misdeed-4 = { $name } a assiégé le frigo
dragon-misdeed-5 = { $name } a enlevé un nain de jardin
dragon-misdeed-6 = { $name } a fait griller le courrier avant que tu le lises
dragon-misdeed-7 = { $name } a provoqué le détecteur de fumée en duel
dragon-misdeed-8 = { $name } a éternué dans le placard et fait éclater tout le pop-corn
dragon-misdeed-9 = { $name } a creusé des douves autour du canapé, et les a remplies
dragon-misdeed-10 = { $name } a fait payer au plombier un droit de passage dans l’escalier
dragon-misdeed-11 = { $name } a dormi sur les pièces en chocolat jusqu’à n’en faire plus qu’une
dragon-misdeed-12 = { $name } a déclaré la guerre aux voisins, sur ton plus beau papier à lettres
dragon-misdeed-13 = { $name } a soudé la boîte à biscuits, contre les voleurs
dragon-misdeed-14 = { $name } a taillé une cape royale en plein milieu de la nappe

dragon-snub = { $name } disparaît derrière un nuage de fumée hautain.

dragon-new-home = { $name } a reçu un petit volcan bien tiède, où il sème, dit-on, la terreur chez les papillons de nuit.

dragon-trick-1 = faire des ronds de fumée
dragon-trick-2 = allumer une bougie
dragon-trick-3 = voler sur place
dragon-trick-4 = flamber une crêpe
dragon-trick-5 = rugir tout bas
dragon-trick-6 = faire un looping
dragon-trick-7 = prêter un bouton
dragon-trick-8 = atterrir exprès
dragon-trick-9 = forger une toute petite épée
dragon-trick-10 = écrire dans le ciel
dragon-trick-11 = cracher un feu d’artifice
dragon-trick-12 = tenir tête à une oie
