command-admin = Escolha onde o Parlor funciona e o que ele oferece neste servidor
command-admin-channels = Restrinja o Parlor a certos canais
command-admin-games = Desative ou ative jogos, torneios, dados, pets, o tabuleiro livre, o lobby ou os desafios diários
command-admin-language = Escolha o idioma do que todo mundo vê
command-admin-language-language = automático segue o idioma principal do servidor
command-admin-daily = Poste os problemas do dia em um canal toda manhã
command-admin-daily-channel = Onde postar; se omitir, a postagem é desativada
command-admin-daily-hour = A hora da postagem, em UTC (padrão: 7)
command-admin-reset = Zere um ranking ou os resultados de uma pessoa
command-admin-channels-add = Libere o Parlor neste canal e nos tópicos dele
command-admin-channels-remove = Tire este canal da lista
command-admin-games-off = O que desativar
command-admin-games-on = O que reativar
command-admin-reset-game = Só este jogo; se omitir, todos os jogos
command-admin-reset-user = Só esta pessoa; se omitir, todo mundo

command-board = Um tabuleiro livre para qualquer jogo, ou um mapa de RPG
command-board-new = Monte um tabuleiro livre neste canal
command-board-show = Mostre de novo o tabuleiro deste canal
command-board-add = Ponha uma peça em uma casa vazia
command-board-remove = Tire uma peça do tabuleiro
command-board-select = Selecione uma peça e veja aonde ela pode ir
command-board-move = Mova a peça que você selecionou
command-board-undo = Desfaça a última alteração nas peças
command-board-lock = Tranque o tabuleiro para as outras pessoas, ou destranque
command-board-close = Feche o tabuleiro
command-board-rows = De 2 a 26; se omitir, 8
command-board-columns = De 2 a 26; se omitir, 8
command-board-setup = As peças iniciais; se omitir, só algumas
command-board-piece = O tipo de peça, ou uma parede ou ficha
command-board-team = As brancas sobem o tabuleiro e as pretas descem
command-board-letter = De A a Z, para uma ficha com letra
command-board-square = Por exemplo, e4; ou informe linha e coluna
command-board-row = Contada de cima para baixo, a partir de 1
command-board-column = Contada da esquerda para a direita, a partir de 1

command-checkers = Jogue Damas (regras inglesas): capture todas as peças adversárias

command-chess = Jogue Xadrez: dê xeque-mate no rei

command-connect4 = Jogue Lig 4: alinhe quatro discos

command-farkle = Arrisque a sorte com seis dados, de 1 a 6 pessoas
command-farkle-rules = padrão: sequências e pares valem, 500 para abrir; dobro: cada dado além da trinca dobra o valor
command-farkle-target = A pontuação a alcançar; se omitir, 10.000

command-game-finished-code = O código de uma partida terminada
command-game = Liste, mostre e reveja suas partidas, ou desista de uma
command-game-list = Liste suas partidas neste servidor, começando por aquelas em que é sua vez
command-game-show = Envie de novo o tabuleiro de uma partida
command-game-resign = Desista de uma partida
command-game-draw = Ofereça ou aceite um empate
command-game-undo = Peça para desfazer sua última jogada em uma partida não ranqueada
command-game-hint = Peça uma dica de jogada em uma partida não ranqueada
command-game-history = Reveja suas partidas terminadas, jogada a jogada, e baixe os registros
command-game-review = Avalie as jogadas de uma partida terminada e aprenda com os erros
command-game-end = Encerre qualquer partida (para a moderação)
command-game-code-if-several = O código da partida; só é preciso se você tiver várias aqui
command-game-code = O código da partida

command-help = Comece uma partida e veja os comandos e as regras
command-help-topic = As regras de um jogo, ou outro assunto

command-highlow = Adivinhe o número secreto antes que o combustível acabe
command-highlow-mode = clássico: de 1 a 10, com 27 de combustível; apertado: com 17; cem: de 1 a 100, com 401

command-daily = Resolva os problemas de hoje ou jogue com os dados do dia
command-daily-game = Qual deles; se omitir, mostra todos

command-leaderboard = Veja quem lidera neste servidor
command-leaderboard-game = O ranking de qual jogo; se omitir, vitórias ranqueadas em todos
command-leaderboard-period = Desde sempre (padrão), a temporada deste mês ou a do mês passado

command-liarsdice = Aposte e blefe sobre os dados ocultos de todo mundo, de 2 a 6 pessoas
command-liarsdice-rules = calza: você também pode dizer que uma aposta é exata, para recuperar um dado

command-lobby = Pegue uma vaga ou assista a uma partida em andamento neste servidor

command-match-position = Comece uma partida não ranqueada a partir de uma posição ou lista de jogadas
command-match-board = giratório: vira para quem tem a vez (padrão); fixo: quem começa fica embaixo
command-match-clock-fischer = Por jogada: 30 s (blitz), 5 min (ao vivo, padrão), 3 dias (lento); ou min no total + s por jogada
command-match-clock = Tempo por jogada: 30 segundos (blitz), 5 minutos (ao vivo, padrão) ou 3 dias (lento)
command-match-opponent = Quem desafiar; se omitir, qualquer pessoa pode entrar
command-match-computer = Jogue contra o computador neste nível
command-match-first = Quem começa (padrão: sorteio)
command-match-rated = Se a partida conta para o ranking deste servidor (padrão: true)

command-math = Duele fazendo contas de cabeça: errou três, perdeu
command-math-questions = variadas: mais, menos e vezes; adição: só contas de mais

command-move = Digite uma jogada
command-move-move = Sua jogada

command-othello = Jogue Othello: cerque discos para virá-los e termine com a maioria

command-pet = Adote um pet e cuide dele
command-pet-adopt = Adote um pet só seu
command-pet-show = Abra o cartão do seu pet ou visite o de alguém
command-pet-talk = Ouça como seu pet está e o que ele quer
command-pet-feed = Dê comida ao seu pet
command-pet-walk = Passeie um quilômetro e veja o que acontece
command-pet-play = Brinque e treine um truque
command-pet-discipline = Dê uma bronca no seu pet pela última travessura
command-pet-journal = Veja os marcos, os truques, as amizades e a coleção de um pet
command-pet-playdate = Convide o pet de alguém para brincar com o seu
command-pet-rename = Dê um novo nome ao seu pet
command-pet-sitter = Deixe seu pet no hotelzinho enquanto você estiver fora
command-pet-release = Encontre um novo lar para o seu pet
command-pet-name = O nome dele, de 1 a 32 caracteres
command-pet-species = Qual é o bicho; se omitir, é surpresa
command-pet-user = De quem é o pet a visitar; se omitir, o seu
command-pet-guest = De quem é o pet a convidar
command-pet-private = Não mostrar esta visita no canal

command-privacy = Veja ou apague o que o Parlor guarda sobre você
command-privacy-export = Receba tudo o que o Parlor guarda sobre você
command-privacy-erase = Apague tudo o que o Parlor guarda sobre você

command-roll = Role dados
command-roll-dice = Como d20+5 adv, 2d6+3 fogo, 6x4d6dl1, 3d6!, 6d10>=7 ou d%; se omitir, 1d6
command-roll-private = Mostrar a rolagem só para você

command-royale = Contas de cabeça para até 50 pessoas ao mesmo tempo: três vidas para cada, e só uma pessoa vence

command-settings = Escolha seu idioma e receba avisos no canal, por DM ou em lugar nenhum
command-settings-language = O idioma do que só você vê; automático segue o seu Discord
command-settings-pings = Onde o Parlor avisa você dos desafios e da sua vez

command-skirmish = Comande cinco miniaturas em uma luta de dez minutos por três bandeiras

command-stats = Veja os ratings, os resultados e os recordes de alguém
command-stats-user = De quem são as estatísticas; se omitir, as suas
command-stats-game = Mostrar só este jogo

command-tictactoe = Jogo da velha: faça três em linha

command-tournament = Organize um torneio de qualquer jogo que dê para jogar a dois
command-tournament-new = Abra um torneio para até 256 pessoas
command-tournament-show = Mostre de novo o cartão de um torneio
command-tournament-leave = Saia de um torneio e desista de qualquer partida que tenha nele
command-tournament-end = Encerre um torneio sem dar o título a ninguém (para a moderação)
command-tournament-game = O jogo do torneio
command-tournament-format = mata-mata (padrão): perdeu, saiu; suíço: todo mundo joga toda rodada; arena: corrida contra o tempo
command-tournament-rounds = Para o suíço; se omitir, o bastante para decidir quem vence
command-tournament-minutes = Quanto dura uma arena; se omitir, 30
command-tournament-starts = Como "em 2h", ou um timestamp do Discord; se omitir, você toca em Começar
command-tournament-name = Um nome para o torneio e para o troféu
command-tournament-which = O número do torneio; só é preciso se houver vários aqui

command-yahtzee = Cinco dados, três rolagens e treze categorias para preencher, de 1 a 6 pessoas
