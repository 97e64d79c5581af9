choice-easy = fácil
choice-medium = medio
choice-hard = difícil
choice-expert = experto

choice-blitz = blitz
choice-live = normal
choice-slow = lento

choice-random = azar
choice-me = yo
choice-them = rival

choice-turning = giratorio
choice-fixed = fijo

choice-standard = estándar
choice-doubling = dobles

choice-calza = calza

choice-knockout = eliminatoria
choice-swiss = suizo
choice-arena = arena

choice-classic = clásico
choice-tight = ajustado
choice-hundred = cien

choice-mixed = variadas
choice-addition = sumas

choice-connect4 = Conecta 4
choice-tictactoe = Tres en raya
choice-othello = Othello
choice-checkers = Damas
choice-chess = Ajedrez
choice-skirmish = Escaramuza
choice-farkle = Farkle
choice-yahtzee = Yahtzee
choice-liarsdice = Dados mentirosos
choice-math = Duelo de cálculo
choice-royale = Royale
choice-highlow = Mayor o menor

choice-roll = dados
choice-pet = mascota
choice-board = tablero
choice-lobby = sala
choice-daily = retos
choice-tournament = torneos
choice-commands = comandos
choice-matches = partidas
choice-ratings = ratings

choice-all = siempre
choice-season = temporada
choice-last-season = temporada anterior

choice-channel = canal
choice-dm = MD
choice-off = ninguno

choice-auto = auto

choice-dog = perro
choice-cat = gato
choice-frog = rana
choice-parrot = loro
choice-dragon = dragón

choice-starter = básica
choice-empty = vacía

choice-white = blancas
choice-black = negras

choice-pawn = peón
choice-knight = caballo
choice-bishop = alfil
choice-rook = torre
choice-queen = dama
choice-king = rey
choice-checker = peón de damas
choice-crowned = coronada
choice-wall = muro
choice-red = rojo
choice-orange = naranja
choice-yellow = amarillo
choice-green = verde
choice-blue = azul
choice-purple = morado
choice-letter = letra
