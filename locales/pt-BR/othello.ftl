othello-title = Othello
    .in = no Othello
othello-rules =
    Na sua vez, ponha um disco de modo a cercar, entre ele e outro disco seu, uma linha reta de discos adversários: na horizontal, na vertical ou na diagonal. Todos os discos cercados viram para a sua cor. As pretas começam.

    Toda jogada precisa virar algum disco. Se você não tiver jogada, sua vez passa automaticamente; se tiver, precisa jogar.

    A partida termina quando nenhum lado pode jogar, e vence quem tiver mais discos. Os discos dos cantos nunca viram.

    As casas em que você pode jogar ficam marcadas, assim como o último disco. Toque no nome de uma casa, ou digite: /move d3. A casa a1 fica no alto, à esquerda.

othello-black = Pretas
othello-white = Brancas
othello-last-move = Última jogada: { $name } em { $square }
othello-passes = { $name } não tem jogada e passa a vez.

othello-place-between = Ponha um disco, de { $first } a { $last }
othello-place = Ponha um disco
othello-flips = vira { $discs }

othello-word-pass = passar
    .also = passo, passa, passe, passar a vez, passo a vez

othello-no-such-square = a jogada é uma casa de a1 (no alto, à esquerda) a h8, como d3
othello-cannot-pass = sua vez passa automaticamente quando você não tem jogada; se tiver, precisa jogar
othello-taken = a casa { $square } está ocupada, então escolha uma casa marcada
othello-flips-nothing = um disco em { $square } não viraria nada, então escolha uma casa marcada
othello-board-bad-symbol = um tabuleiro tem 64 símbolos (X, O ou -) de a1 a h8, um espaço e X ou O para quem joga, mas o caractere { $number } não é nenhum desses
othello-board-no-side = um tabuleiro tem 64 símbolos (X, O ou -) de a1 a h8, um espaço e X ou O para quem joga, mas esse não diz quem joga
othello-board-length =
    { $length ->
        [0] um tabuleiro tem 64 símbolos (X, O ou -) de a1 a h8, um espaço e X ou O para quem joga, mas esse tem { $length } caracteres, e não 65
        [one] um tabuleiro tem 64 símbolos (X, O ou -) de a1 a h8, um espaço e X ou O para quem joga, mas esse tem { $length } caractere, e não 65
       *[other] um tabuleiro tem 64 símbolos (X, O ou -) de a1 a h8, um espaço e X ou O para quem joga, mas esse tem { $length } caracteres, e não 65
    }
othello-board-trailing = um tabuleiro tem 64 símbolos (X, O ou -) de a1 a h8, um espaço e X ou O para quem joga, mas depois desse vem algo que não são valores de jogadas
othello-board-mixed-symbols = esse tabuleiro tem { $one } e { $other }, que representam a mesma cor. Use só um deles
othello-board-empty-centre = nenhuma partida chega a essa posição: as quatro casas centrais nunca ficam vazias
othello-board-cut-off = nenhuma partida chega a essa posição: alguns discos estão isolados dos outros

othello-hint-ends-game = Termina a partida.
othello-hint-only-move = É a sua única jogada.
othello-hint-corner = Ocupa um canto, que nunca pode ser virado.
othello-hint-no-reply = Não deixa resposta, então você joga de novo.
othello-hint-denies-corner = Impede o outro lado de pegar um canto.
othello-hint-secures = Deixa mais { $secured } discos seus seguros de vez.
othello-hint-fewest-replies =
    { $replies ->
        [0] Deixa { $replies } respostas para o outro lado, menos que qualquer outra jogada.
        [one] Deixa { $replies } resposta para o outro lado, menos que qualquer outra jogada.
       *[other] Deixa { $replies } respostas para o outro lado, menos que qualquer outra jogada.
    }
othello-hint-gives-no-corner = Ao contrário de outras jogadas aqui, não entrega nenhum canto.
othello-hint-flips-few = Vira poucos discos, o que guarda jogadas para depois.
othello-hint-quiet = É a que se sai melhor na longa disputa por jogadas seguras e cantos.

othello-outlook-win = É vitória comprovada.
othello-outlook-loss = Contra o jogo perfeito, toda jogada perde.
othello-outlook-far-ahead = Você parece estar em grande vantagem.
othello-outlook-far-behind = Você parece estar em grande desvantagem.
othello-outlook-ahead = Você deve vencer por uns { $discs } discos.
othello-outlook-behind = Mesmo jogando o melhor, você pode perder por uns { $discs } discos.

othello-fault-gives-corner = Essa jogada deixa { $name } pegar o canto { $corner }.
othello-fault-misses-corner = Essa jogada deixa passar um canto.
othello-fault-next-to-corner = Essa jogada fica ao lado do canto vazio { $corner } e pode abrir caminho para ele.
othello-fault-gives-moves = Essa jogada deixa { $name } com { $moves } opções, enquanto outra deixaria só { $fewer }.
othello-fault-gives-safe-discs = Essa jogada deixa { $name } garantir de vez mais { $secured } discos com { $reply }.
othello-fault-fewer-discs = Essa jogada rende menos discos no fim, depois de preenchidas as últimas casas.

othello-goal = Vença o final nas { $moves } jogadas que você ainda tem.
