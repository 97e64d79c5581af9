choice-easy = fácil
choice-medium = médio
choice-hard = difícil
# "Especialista" would not fit in the computer's name.
choice-expert = mestre

choice-blitz = blitz
choice-live = ao vivo
choice-slow = lento

choice-random = sorteio
choice-me = eu
choice-them = oponente

choice-turning = giratório
choice-fixed = fixo

choice-standard = padrão
choice-doubling = dobro

choice-calza = calza

choice-knockout = mata-mata
choice-swiss = suíço
choice-arena = arena

choice-classic = clássico
choice-tight = apertado
choice-hundred = cem

choice-mixed = variadas
choice-addition = adição

choice-connect4 = Lig 4
choice-tictactoe = Jogo da velha
choice-othello = Othello
choice-checkers = Damas
choice-chess = Xadrez
choice-skirmish = Escaramuça
choice-farkle = Farkle
choice-yahtzee = Yahtzee
choice-liarsdice = Dado mentiroso
choice-math = Duelo matemático
choice-royale = Royale
choice-highlow = Maior ou menor

choice-roll = dados
choice-pet = pet
choice-board = tabuleiro livre
choice-lobby = lobby
choice-daily = diário
choice-tournament = torneio
choice-commands = comandos
choice-matches = partidas
choice-ratings = ratings

choice-all = desde sempre
choice-season = temporada
choice-last-season = temporada passada

choice-channel = canal
choice-dm = DM
choice-off = desativados

choice-auto = automático

choice-dog = cachorro
choice-cat = gato
choice-frog = sapo
choice-parrot = papagaio
choice-dragon = dragão

choice-starter = básico
choice-empty = vazio

choice-white = brancas
choice-black = pretas

choice-pawn = peão
choice-knight = cavalo
choice-bishop = bispo
choice-rook = torre
choice-queen = dama
choice-king = rei
choice-checker = pedra
choice-crowned = coroada
choice-wall = parede
choice-red = vermelha
choice-orange = laranja
choice-yellow = amarela
choice-green = verde
choice-blue = azul
choice-purple = roxa
choice-letter = letra
