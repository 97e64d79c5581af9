# .in is the title with "em" and its article, for pings and pets. Every game's title must have it.
checkers-title = Damas
    .in = nas Damas
# Brazilians know other rules, so these say where English draughts differs. A move is "lance" here and in chess, else "jogada".
checkers-rules =
    Valem as regras inglesas. A pedra anda uma casa na diagonal, para a frente, e não captura para trás. Na última linha ela vira dama, o que encerra o lance. A dama também pode ir para trás, mas anda só uma casa.

    Para capturar, salte uma peça adversária e caia na casa vazia logo depois. A captura é obrigatória, e a peça continua saltando enquanto puder. Se houver mais de uma captura, você escolhe.

    Quem fica sem lance perde. Dá empate quando uma posição aparece pela terceira vez, ou após 40 lances de cada lado sem captura nem movimento de pedra.

    Toque em uma peça e depois no lance. Ou digite: /move c3-d4, c3xe5xg7 ou, em números PDN, 11-15. Na captura, bastam o início e o fim, se só houver um caminho entre eles.

    Começa o lado das linhas 1 a 3, que no PDN são as pretas. No tabuleiro de emojis comuns, esse lado é vermelho, as damas são corações e a última pedra movida é quadrada.

checkers-men =
    { $men ->
        [0] { $men } pedras
        [one] { $men } pedra
       *[other] { $men } pedras
    }
checkers-kings =
    { $kings ->
        [0] { $kings } damas
        [one] { $kings } dama
       *[other] { $kings } damas
    }
checkers-last-move = Último lance: { $name }, **{ $played }** ({ $numbers })
checkers-last-jump =
    { $taken ->
        [one] Último lance: { $name }, **{ $played }** ({ $numbers }), capturando { $taken } peça
       *[other] Último lance: { $name }, **{ $played }** ({ $numbers }), capturando { $taken } peças
    }
checkers-repeated = Esta posição já apareceu duas vezes. Na terceira, dá empate.
checkers-draw-nears =
    { $moves ->
        [0] Empate em { $moves } lances, se não houver captura nem movimento de pedra.
        [one] Empate em { $moves } lance, se não houver captura nem movimento de pedra.
       *[other] Empate em { $moves } lances, se não houver captura nem movimento de pedra.
    }
checkers-jump-goes-on = A captura continua: escolha o caminho.
checkers-capture-available = Há uma captura, e ela é obrigatória.
checkers-how-to-move = Toque na casa de uma peça e depois no lance.
checkers-flip = Girar

checkers-unreadable = escreva um lance como c3-d4 ou c3xe5xg7, ou em números PDN, como 11-15
checkers-off-board = a casa { $square } não existe: elas vão de a1 a h8, ou de 1 a 32
checkers-light-square = { $square } é uma casa clara, e só se joga nas escuras
checkers-no-piece-there = não há peça em { $square }
checkers-not-yours = a peça em { $square } é do outro lado
checkers-must-capture = há uma captura, e ela é obrigatória: { $moves }
checkers-jump-unfinished = essa peça pode capturar de novo, então precisa continuar: { $moves }
checkers-ambiguous = há mais de uma captura assim, então informe o caminho todo: { $moves }
checkers-no-destination = diga para onde vai essa peça: { $moves }
checkers-blocked = a peça em { $square } não tem para onde ir
checkers-occupied = a casa { $square } está ocupada
checkers-backward = só a dama pode ir para trás
checkers-nothing-to-jump = não há peça adversária em { $square } para capturar
checkers-crowning-stops = virar dama encerra o lance, então a peça para em { $square }
checkers-out-of-reach = uma peça anda uma casa na diagonal, ou salta peças adversárias de duas em duas casas
checkers-or-move = { $moves } ou { $next }
checkers-or-another = { $moves } ou outro lance

checkers-fen-shape = um FEN traz o lado que joga e depois as peças de cada lado, como B:W18,24,K10:B12,16,K22
checkers-fen-square = um FEN lista casas de 1 a 32, com K antes da casa de uma dama
checkers-fen-square-twice = essa posição tem duas peças na casa { $square }
checkers-fen-uncrowned = essa posição tem uma pedra na casa { $square }, onde ela já seria dama
checkers-fen-too-many = nessa posição, as { $side } têm mais de { $most } peças
checkers-fen-no-pieces = nessa posição, as { $side } acabaram de jogar, mas não têm peças
checkers-black = pretas
checkers-white = brancas

checkers-hint-wins = Ganha a partida.
checkers-hint-forces-win =
    { $moves ->
        [one] Força a vitória em até { $moves } lance.
       *[other] Força a vitória em até { $moves } lances.
    }
checkers-hint-holds-out = Contra o jogo perfeito você perde de qualquer jeito, mas assim resiste mais.
checkers-hint-shot =
    { $gain ->
        [one] Entrega uma peça para capturar mais: você sai com { $gain } peça de lucro.
       *[other] Entrega uma peça para capturar mais: você sai com { $gain } peças de lucro.
    }
checkers-hint-takes-and-crowns =
    { $taken ->
        [one] Captura { $taken } peça e faz dama.
       *[other] Captura { $taken } peças e faz dama.
    }
checkers-hint-takes-safely =
    { $taken ->
        [one] Captura { $taken } peça, sem permitir recaptura imediata.
       *[other] Captura { $taken } peças, sem permitir recaptura imediata.
    }
checkers-hint-best-capture =
    { $taken ->
        [one] A captura é obrigatória, e tomar { $taken } peça por aqui deixa você na melhor posição.
       *[other] A captura é obrigatória, e tomar { $taken } peças por aqui deixa você na melhor posição.
    }
checkers-hint-trade-ahead = Força uma troca igual, o que faz sua vantagem pesar mais.
checkers-hint-trade = Leva a uma troca igual, nas melhores condições que encontrei.
checkers-hint-loses-material = Perde material por enquanto, mas não vejo nada melhor a longo prazo.
checkers-hint-crowns = Faz dama.
checkers-hint-meets-threat = Responde à ameaça contra sua peça em { $square }.
checkers-hint-threatens = Ameaça a peça em { $square }.

checkers-hint-king-closes-in = Aproxima sua dama das peças adversárias.
checkers-hint-heads-for-crown = Avança para fazer dama.
checkers-hint-centre = Ocupa uma casa central, onde a peça tem mais jogo.
checkers-hint-together = Mantém suas pedras juntas, o que dificulta a captura.
checkers-hint-edge = Vai para a borda, onde a peça não pode ser capturada.
checkers-hint-safe = Não deixa nada para ser capturado.
checkers-outlook-behind = Você parece estar em desvantagem.
checkers-outlook-ahead = Você parece estar em vantagem.

checkers-fault-leaves-pieces =
    { $taken ->
        [one] Esse lance perde uma peça para { $reply }.
       *[other] Esse lance perde { $taken } peças para { $reply }.
    }
checkers-fault-allows-king = Esse lance deixa { $name } fazer dama, começando com { $reply }.

checkers-goal = Saia com uma peça de lucro em { $moves } lances.
