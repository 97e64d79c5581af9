tictactoe-title = Jogo da velha
    .in = no Jogo da velha
tictactoe-rules =
    Na sua vez, marque uma casa vazia. O X começa.

    Vence quem fizer três em linha primeiro, na horizontal, na vertical ou na diagonal. Se o tabuleiro encher sem nenhuma linha, deu velha: é empate.

    Os nove botões são o tabuleiro. Toque em um, ou digite: /move b2. A casa a1 fica no alto, à esquerda, e os números de 1 a 9 contam as casas na ordem de leitura. A última marca aparece em um quadrado, e a linha vencedora, em verde.

tictactoe-last-move = Última jogada: { $name } em { $square }
tictactoe-winning-line = Linha vencedora: { $squares }

tictactoe-no-such-square = a jogada é uma casa de a1 (no alto, à esquerda) a c3, ou um número de 1 a 9
tictactoe-taken = a casa { $square } está ocupada, então escolha uma vazia

tictactoe-hint-wins = Faz três em linha.
tictactoe-hint-forks = Ameaça duas linhas de uma vez, e só dá para bloquear uma.
tictactoe-hint-blocks-one = Bloqueia uma linha, mas são duas.
tictactoe-hint-blocks = Bloqueia uma linha de três.
tictactoe-hint-fork-follows = Seja qual for a resposta, você consegue depois ameaçar duas linhas de uma vez.
tictactoe-hint-forces-block = Força um bloqueio e garante o empate.
tictactoe-hint-keeps-draw = Garante o empate. Contra o jogo perfeito, nada vence.
tictactoe-hint-holds-out = Contra o jogo perfeito, toda jogada perde, mas esta resiste mais.

tictactoe-fault-no-block = Essa jogada deixa { $name } fazer três em linha em { $square }.
tictactoe-fault-two-threats = Essa jogada deixa { $name } criar duas ameaças com { $square }.
tictactoe-fault-two-threats-follow = Essa jogada deixa { $name } marcar { $square } e depois criar duas ameaças.
tictactoe-fault-misses-three = Essa jogada perde a chance de fazer três em linha.
