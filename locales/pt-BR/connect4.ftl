connect4-title = Lig 4
    .in = no Lig 4
connect4-rules =
    Na sua vez, solte um disco em uma das sete colunas. Ele cai até a casa livre mais baixa. O vermelho começa.

    Vence quem alinhar quatro primeiro, na horizontal, na vertical ou na diagonal. Se o tabuleiro encher sem nenhuma linha, dá empate.

    Toque no número de uma coluna, ou digite: /move 4. O último disco aparece quadrado, e a linha vencedora, com corações.

connect4-last-move = Última jogada: { $name } na coluna { $column }

connect4-no-such-column = a jogada é o número de uma coluna, de 1 a 7
connect4-column-full = a coluna { $column } está cheia, então escolha outra

connect4-hint-wins = Faz quatro em linha.
connect4-hint-blocks = Bloqueia uma linha de quatro.
connect4-hint-last-square = É a última casa.
connect4-hint-all-lose = Agora qualquer coluna libera uma casa vencedora para o outro lado.
connect4-hint-unstoppable = Deixa o outro lado sem como impedir uma linha de quatro.
connect4-hint-only-column = É a única coluna livre.
connect4-hint-others-lose = Qualquer outra coluna libera uma casa vencedora para o outro lado.
connect4-hint-threatens = Ameaça fazer quatro em linha, o que força a resposta.
connect4-hint-lines-up-three = Alinha três, e a quarta casa fica para depois.
connect4-hint-stops-three = Ocupa a casa em que o outro lado alinharia três.
connect4-hint-centre = Passam mais linhas pelo centro do que por qualquer outra coluna.
connect4-hint-quiet = É uma jogada discreta, a que se sai melhor no que vem depois.

connect4-outlook-win = É vitória comprovada, em até { $moves } jogadas suas.
connect4-outlook-loss = Contra o jogo perfeito, toda jogada perde, então resista ao máximo.

connect4-fault-misses-four = Essa jogada perde a chance de fazer quatro em linha.
connect4-fault-no-block = Essa jogada deixa { $name } fazer quatro em linha na coluna { $column }.
connect4-fault-opens-square = Essa jogada libera a casa de cima, onde { $name } faz quatro em linha, na coluna { $column }.
connect4-fault-two-threats = Essa jogada deixa { $name } criar duas ameaças jogando na coluna { $column }, e só dá para bloquear uma.
connect4-fault-allows-win = Essa jogada deixa { $name } forçar uma linha de quatro em { $moves } jogadas, começando pela coluna { $column }.
connect4-fault-allows-three = Essa jogada deixa { $name } alinhar três jogando na coluna { $column }, uma ameaça que pesa conforme o tabuleiro enche.
connect4-fault-distant = Nada se perde de imediato, mas, após a resposta na coluna { $column }, as casas que vão decidir o jogo ficam com { $name }.

connect4-goal = Faça quatro em linha em { $moves } jogadas.
