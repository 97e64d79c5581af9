# No level may have more than six letters, or lists will cut "Computer (leicht)".
choice-easy = leicht
choice-medium = mittel
choice-hard = schwer
choice-expert = Profi

choice-blitz = Blitz
choice-live = live
choice-slow = lang

choice-random = zufällig
choice-me = ich
choice-them = Gegenseite

choice-turning = drehend
choice-fixed = fest

choice-standard = Standard
choice-doubling = Verdopplung

choice-calza = Calza

choice-knockout = K.-o.-System
choice-swiss = Schweizer System
choice-arena = Arena

choice-classic = klassisch
choice-tight = knapp
choice-hundred = hundert

choice-mixed = gemischt
choice-addition = Addition

choice-connect4 = Vier gewinnt
choice-tictactoe = Tic-Tac-Toe
choice-othello = Othello
choice-checkers = Dame
choice-chess = Schach
choice-skirmish = Scharmützel
choice-farkle = Farkle
choice-yahtzee = Kniffel
choice-liarsdice = Lügenwürfel
choice-math = Rechenduell
choice-royale = Royale
choice-highlow = Zahlenraten

choice-roll = Würfeln
choice-pet = Haustier
choice-board = Spieltisch
choice-lobby = Lobby
choice-daily = Tagesrätsel
choice-tournament = Turniere
choice-commands = Befehle
choice-matches = Partien
choice-ratings = Wertungen

choice-all = gesamt
choice-season = Saison
choice-last-season = Vorsaison

choice-channel = Kanal
choice-dm = DM
choice-off = aus

choice-auto = automatisch

choice-dog = Hund
choice-cat = Katze
choice-frog = Frosch
choice-parrot = Papagei
choice-dragon = Drache

choice-starter = Einstieg
choice-empty = leer

choice-white = Weiß
choice-black = Schwarz

choice-pawn = Bauer
choice-knight = Springer
choice-bishop = Läufer
choice-rook = Turm
choice-queen = Dame
choice-king = König
choice-checker = Damestein
choice-crowned = Doppelstein
choice-wall = Mauer
choice-red = rot
choice-orange = orange
choice-yellow = gelb
choice-green = grün
choice-blue = blau
choice-purple = lila
choice-letter = Buchstabe
