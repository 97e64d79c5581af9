command-admin = Choisir où Parlor fonctionne et ce qu’il propose sur ce serveur
command-admin-channels = Limiter Parlor à certains salons
command-admin-games = Activer ou désactiver jeux, tournois, dés, compagnons, plateau libre, hall ou défi du jour
command-admin-language = Choisir la langue de ce que tout le monde voit
command-admin-language-language = auto suit la langue principale du serveur
command-admin-daily = Publier chaque matin les défis du jour dans un salon
command-admin-daily-channel = Où publier ; sinon, l’annonce est désactivée
command-admin-daily-hour = L’heure de l’annonce, en UTC (par défaut : 7)
command-admin-reset = Réinitialiser un classement, ou les scores d’une personne
command-admin-channels-add = Autoriser Parlor dans ce salon et ses fils
command-admin-channels-remove = Retirer ce salon de la liste
command-admin-games-off = Ce qu’il faut désactiver
command-admin-games-on = Ce qu’il faut réactiver
command-admin-reset-game = Seulement ce jeu ; sinon, tous les jeux
command-admin-reset-user = Seulement cette personne ; sinon, tout le monde

command-board = Un plateau libre pour n’importe quel jeu, ou une carte de jeu de rôle
command-board-new = Installer un plateau libre dans ce salon
command-board-show = Réafficher le plateau de ce salon
command-board-add = Poser une pièce sur une case vide
command-board-remove = Retirer une pièce du plateau
command-board-select = Sélectionner une pièce et voir où elle peut aller
command-board-move = Déplacer la pièce que tu as sélectionnée
command-board-undo = Annuler le dernier changement apporté aux pièces
command-board-lock = Verrouiller le plateau pour les autres, ou le déverrouiller
command-board-close = Ranger le plateau
command-board-rows = De 2 à 26 ; 8 par défaut
command-board-columns = De 2 à 26 ; 8 par défaut
command-board-setup = Les pièces de départ ; quelques-unes par défaut
command-board-piece = Le type de pièce, ou un mur ou un jeton
command-board-team = Les blancs jouent vers le haut, les noirs vers le bas
command-board-letter = De A à Z, pour un jeton à lettre
command-board-square = Par exemple e4 ; ou donne une rangée et une colonne
command-board-row = À partir de 1, en haut
command-board-column = À partir de 1, à gauche

command-checkers = Jouer aux dames anglaises (8 × 8) : prends toutes les pièces adverses

command-chess = Jouer aux échecs : mate le roi adverse

command-connect4 = Jouer au Puissance 4 : aligne quatre jetons

command-farkle = Tenter sa chance avec six dés, de 1 à 6 joueurs
command-farkle-rules = standard : suites et paires comptent, 500 pour ouvrir ; doublement : ×2 par dé en plus d’un brelan
command-farkle-target = Le score à atteindre ; 10 000 par défaut

command-game-finished-code = Le code d’une partie terminée
command-game = Lister, afficher, abandonner ou revoir tes parties
command-game-list = Lister tes parties sur ce serveur, d’abord celles où c’est à toi
command-game-show = Réafficher le plateau d’une partie
command-game-resign = Abandonner une partie
command-game-draw = Proposer la nulle, ou l’accepter
command-game-undo = Demander à reprendre ton dernier coup dans une partie amicale
command-game-hint = Obtenir un indice dans une partie amicale
command-game-history = Revoir tes parties terminées coup par coup, et obtenir leur notation
command-game-review = Évaluer les coups d’une partie terminée, et tirer la leçon des erreurs
command-game-end = Arrêter n’importe quelle partie, pour les modérateurs
command-game-code-if-several = Le code de la partie ; utile seulement si tu en as plusieurs ici
command-game-code = Le code de la partie

command-help = Lancer une partie, voir les commandes et les règles
command-help-topic = Les règles d’un jeu, ou un autre sujet

command-highlow = Deviner le nombre secret avant la panne de carburant
command-highlow-mode = classique : de 1 à 10, 27 de carburant ; serré : 17 ; cent : de 1 à 100, 401 de carburant

command-daily = Résoudre les problèmes du jour, ou jouer le Yams du jour
command-daily-game = Quel défi ; sinon, les voir tous
command-leaderboard = Voir qui est en tête sur ce serveur
command-leaderboard-game = Le classement de quel jeu ; sinon, les victoires classées à tous les jeux
command-leaderboard-period = Classement global (par défaut), saison de ce mois-ci ou saison du mois dernier

command-liarsdice = Enchérir et bluffer sur les dés cachés de toute la table, de 2 à 6 joueurs
command-liarsdice-rules = calza : tu peux aussi déclarer une enchère exacte, pour récupérer un dé

command-lobby = Prendre une place libre, ou regarder une partie en cours sur ce serveur

command-match-position = Lancer une partie amicale à partir d’une position ou d’une liste de coups
command-match-board = tournant : face à qui doit jouer (par défaut) ; fixe : qui commence reste en bas
command-match-clock-fischer = Un coup en 30 s (blitz), 5 min (normale, par défaut) ou 3 jours (lente) ; ou min au total + s/coup
command-match-clock = Temps par coup : blitz 30 secondes, normale 5 minutes (par défaut), lente 3 jours
command-match-opponent = Qui défier ; sinon, la partie est ouverte à tout le monde
command-match-computer = Affronter l’ordi à ce niveau
command-match-first = Qui commence (par défaut : au hasard)
command-match-rated = Si la partie compte pour le classement du serveur (par défaut : true)

command-math = Un duel de calcul mental : trois erreurs et c’est perdu
command-math-questions = mélange : additions, soustractions et multiplications ; addition : rien d’autre

command-move = Jouer un coup en le tapant
command-move-move = Ton coup

command-othello = Jouer à Othello : encadre des pions pour les retourner, et finis avec la majorité

command-pet = Adopter un compagnon et en prendre soin
command-pet-adopt = Adopter un compagnon rien qu’à toi
command-pet-show = Ouvrir la fiche de ton compagnon, ou rendre visite à celui de quelqu’un d’autre
command-pet-talk = Savoir comment va ton compagnon et ce qu’il veut
command-pet-feed = Donner à manger à ton compagnon
command-pet-walk = Marcher un kilomètre, et voir ce qui arrive
command-pet-play = Jouer, et répéter un tour
command-pet-discipline = Gronder ton compagnon pour sa dernière bêtise
command-pet-journal = Lire le journal d’un compagnon : étapes, tours, amis et collection
command-pet-playdate = Inviter le compagnon de quelqu’un à jouer avec le tien
command-pet-rename = Donner un nouveau nom à ton compagnon
command-pet-sitter = Mettre ton compagnon en pension pendant ton absence
command-pet-release = Trouver un nouveau foyer à ton compagnon
command-pet-name = Son nom, de 1 à 32 caractères
command-pet-species = Son espèce ; sinon, c’est la surprise
command-pet-user = Chez qui aller en visite ; sinon, chez toi
command-pet-guest = La personne dont tu invites le compagnon
command-pet-private = Ne pas montrer cette visite dans le salon

command-privacy = Voir ou effacer ce que Parlor conserve sur toi
command-privacy-export = Obtenir tout ce que Parlor conserve sur toi
command-privacy-erase = Effacer tout ce que Parlor conserve sur toi

command-roll = Lancer des dés
command-roll-dice = Par exemple d20+5 adv, 2d6+3 feu, 6x4d6dl1, 3d6!, 6d10>=7 ou d% (1d6 par défaut)
command-roll-private = Ne montrer le jet qu’à toi

command-royale = Du calcul mental, jusqu’à 50 joueurs : trois vies par personne, un seul vainqueur

command-settings = Choisir ta langue, et recevoir tes notifications dans le salon, en MP ou pas du tout
command-settings-language = La langue de ce qui n’est visible que par toi ; auto suit ton appli Discord
command-settings-pings = Où Parlor te prévient d’un défi ou de ton tour

command-skirmish = Mener cinq figurines dans un combat de dix minutes pour trois drapeaux

command-stats = Voir les cotes, les résultats et les records d’une personne
command-stats-user = La fiche de qui ; sinon, la tienne
command-stats-game = N’afficher que ce jeu

command-tictactoe = Jouer au morpion : aligne trois symboles

command-tournament = Organiser un tournoi, à tout jeu qui se joue à deux
command-tournament-new = Ouvrir un tournoi, jusqu’à 256 joueurs
command-tournament-show = Réafficher la fiche d’un tournoi
command-tournament-leave = Quitter un tournoi, et abandonner ta partie si tu en as une
command-tournament-end = Arrêter un tournoi sans vainqueur, pour les modérateurs
command-tournament-game = Le jeu du tournoi
command-tournament-format = élimination (par défaut) : qui perd sort ; suisse : tous à chaque ronde ; arène : contre la montre
command-tournament-rounds = Le nombre de rondes au système suisse ; par défaut, assez pour désigner un vainqueur
command-tournament-minutes = La durée d’une arène ; 30 par défaut
command-tournament-starts = Par exemple « dans 2h », ou un horodatage Discord ; sinon, tu appuies sur Commencer
command-tournament-name = Un nom pour le tournoi et son trophée
command-tournament-which = Son numéro ; utile seulement s’il y en a plusieurs ici

command-yahtzee = Le Yams : cinq dés, trois lancers et treize cases à remplir, de 1 à 6 joueurs
