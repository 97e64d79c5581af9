dragon-hello = Tremble, créature mortelle ! Puis porte-moi, car j’ai sommeil.

dragon-happy-1 = Mon cœur brûle comme une fournaise ! Recule un peu.
dragon-happy-2 = Quand je régnerai sur le monde, tu en auras un joli bout.
dragon-happy-3 = Tu es le joyau de mon trésor.
dragon-happy-4 = Contemple mes ronds de fumée ! S’ils sont en cœur, c’est un accident.
dragon-happy-5 = Les troubadours chanteront cet après-midi pendant des siècles !
dragon-happy-6 = Je suis tout-puissant, et bien au chaud.
dragon-happy-7 = J’ai décidé d’épargner le village.

dragon-content-1 = Le royaume est en paix. J’ai regardé derrière le canapé.
dragon-content-2 = J’ai compté mon trésor : quatre boutons. Nul ne manque.
dragon-content-3 = Je dors depuis mille ans, ou depuis le déjeuner.
dragon-content-4 = Point de chevalier aujourd’hui. Ils me craignent.
dragon-content-5 = J’ai rugi, et la bouilloire m’a répondu.
dragon-content-6 = Mes ailes ont grandi cette nuit. Qu’on les mesure.
dragon-content-7 = J’ai fait du tiroir à chaussettes mon antre.

dragon-restless-1 = Mes écailles me démangent : il me faut de hauts faits.
dragon-restless-2 = Le feu couve en moi. Gare au tapis.
dragon-restless-3 = Il y a de l’agitation dans le royaume. C’est moi.

dragon-grumpy-1 = Tu ne figures plus dans la prophétie.
dragon-grumpy-2 = Je rumine. C’est un art ancestral.
dragon-grumpy-3 = Ma flamme est devenue toute petite et toute bleue.

dragon-mad-1 = Ô RAGE ! Ô désespoir ! Ô zut, aussi !
dragon-mad-2 = Des royaumes ont brûlé pour moins que ça !
dragon-mad-3 = Mon courroux est haut comme cette table !

dragon-hungry-1 = Qu’on m’apporte un tribut ! Une tartine ira très bien.
dragon-hungry-2 = Je mangerais un chevalier entier.
dragon-hungry-3 = La fournaise réclame son dû.
dragon-hungry-4 = J’exige un bœuf, ou un petit-beurre.
dragon-hungry-5 = Ce grondement n’était point un volcan.

dragon-bored-1 = Il me faut une quête.
dragon-bored-2 = Allons de ce pas terroriser quelque chose.
dragon-bored-3 = Bâtis un château, que je le rase.

dragon-meal-1 = Je l’ai cuit moi-même, en l’avalant.
dragon-meal-2 = Un festin digne des légendes !
dragon-meal-3 = Ton tribut est agréé.
dragon-meal-4 = Encore du poivre. Je ne crains rien. Atchoum !
dragon-meal-5 = Les guimauves n’avaient aucune chance.
dragon-meal-6 = Du charbon en dessert ? Tu me gâtes.
dragon-meal-7 = La gamelle a fondu. Elle est tombée au champ d’honneur.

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

dragon-win-1 = Victoire { $game-at } ! As-tu pris leur or ?
dragon-win-2 = Ton triomphe { $game-at } sera gravé sur une montagne.
dragon-win-3 = Tu as gagné { $game-at }, comme je viens de le prédire.

dragon-loss-1 = Une défaite { $game-at } ? Dis-moi où est leur village.
dragon-loss-2 = Même moi, j’ai perdu { $game-at }, un jour. Il n’y a pas de témoins. Il n’y en a plus.
dragon-loss-3 = Oublie { $game-the }. Tu peux tenir un de mes boutons.

dragon-apology-1 = Sa Terrible Majesté est terriblement désolée.
dragon-apology-2 = Je verserai un bouton en réparation.
dragon-apology-3 = Je m’exile de ce pas en la lointaine contrée du Coin.

dragon-protest = Calomnie ! Je n’ai rien brûlé de la journée !

dragon-packing = Je m’en vais sommeiller en terre lointaine. N’oublie pas mon doudou.

dragon-goodbye-1 = Adieu, fine fleur de ma chevalerie !
dragon-goodbye-2 = Je veillerai sur le trésor, et sur les biscuits.
dragon-goodbye-3 = Reviens demain, dès l’aube ! Ou vers onze heures.
dragon-goodbye-4 = Laisse la veilleuse. C’est pour rassurer les monstres.
dragon-goodbye-5 = Va, et répands ma légende.
dragon-goodbye-6 = Puisse ta route être sans oies.
dragon-goodbye-7 = Va, je ne te brûle point.

dragon-misdeed-1 = { $name } a mis le feu aux rideaux, un peu
dragon-misdeed-2 = { $name } a ajouté toutes les petites cuillères à son trésor
dragon-misdeed-3 = { $name } a fait fondre la télécommande
dragon-misdeed-4 = { $name } a assiégé le frigo
dragon-misdeed-5 = { $name } a enlevé un nain de jardin
dragon-misdeed-6 = { $name } a fait griller le courrier avant que tu le lises
dragon-misdeed-7 = { $name } a provoqué le détecteur de fumée en duel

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
