choice-easy = facile
choice-medium = moyen
choice-hard = difficile
choice-expert = expert

# These agree with "cadence".
choice-blitz = blitz
choice-live = normale
choice-slow = lente

choice-random = au hasard
choice-me = moi
choice-them = adversaire

choice-turning = tournant
choice-fixed = fixe

choice-standard = standard
choice-doubling = doublement

choice-calza = calza

choice-knockout = élimination
choice-swiss = suisse
choice-arena = arène

choice-classic = classique
choice-tight = serré
choice-hundred = cent

choice-mixed = mélange
choice-addition = addition

choice-connect4 = Puissance 4
choice-tictactoe = Morpion
choice-othello = Othello
choice-checkers = Dames anglaises
choice-chess = Échecs
choice-skirmish = Escarmouche
choice-farkle = Farkle
choice-yahtzee = Yams
choice-liarsdice = Dés menteurs
choice-math = Duel de calcul
choice-royale = Battle royale
choice-highlow = Plus ou moins

# The lobby is "hall", because "salon" is Discord's word for a channel.
choice-roll = dés
choice-pet = compagnon
choice-board = plateau
choice-lobby = hall
choice-daily = défi du jour
choice-tournament = tournoi
choice-commands = commandes
choice-matches = parties
choice-ratings = classements

choice-all = global
choice-season = saison
choice-last-season = saison passée

choice-channel = salon
choice-dm = MP
choice-off = aucune

choice-auto = auto

choice-dog = chien
choice-cat = chat
choice-frog = grenouille
choice-parrot = perroquet
choice-dragon = dragon

choice-starter = découverte
choice-empty = vide

choice-white = blancs
choice-black = noirs

choice-pawn = pion
choice-knight = cavalier
choice-bishop = fou
choice-rook = tour
choice-queen = dame
choice-king = roi
choice-checker = pion de dames
choice-crowned = pion couronné
choice-wall = mur
choice-red = rouge
choice-orange = orange
choice-yellow = jaune
choice-green = vert
choice-blue = bleu
choice-purple = violet
choice-letter = lettre
