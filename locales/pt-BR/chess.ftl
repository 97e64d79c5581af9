chess-title = Xadrez
    .in = no Xadrez
chess-rules =
    As brancas começam. Ataque o rei adversário sem que ele tenha como escapar, e você vence por xeque-mate. Nenhum lance pode deixar o seu próprio rei sob ataque, ou seja, em xeque.

    Os lances aparecem com as letras em inglês. A torre (R) anda em linha reta, o bispo (B) na diagonal, a dama (Q) dos dois jeitos e o rei (K) uma casa por vez. O cavalo (N) salta em L: duas casas em uma direção e uma para o lado. O peão (P) anda uma casa para a frente, ou duas na saída, captura na diagonal e é promovido na última fileira.

    Para rocar, mova o rei duas casas na direção de uma torre. Nenhum dos dois pode ter se movido, o caminho deve estar livre e o rei não pode estar em xeque, nem passar ou parar em casa atacada. Um peão que acabou de avançar duas casas pode ser capturado en passant, como se tivesse avançado uma.

    A partida empata na hora por afogamento, quando uma posição ocorre pela terceira vez, após cinquenta lances de cada lado sem captura nem movimento de peão, ou quando falta material para dar mate. Ficar sem tempo contra um lado que não pode dar mate também é empate.

    Escolha uma peça e depois a casa, ou digite o lance: /move Cf3, g1f3, exd5, 0-0 ou e8=C. Valem as letras em português (R, D, T, B, C), em inglês e nos principais idiomas europeus. Na dúvida, R é lido como torre. Uma posição pode ser um FEN, um EPD, uma lista de lances, um PGN ou um link do editor ou do tabuleiro de análise do lichess.

    No tabuleiro de letras, as brancas ficam em maiúsculas e as pretas em minúsculas com asterisco, como *k. O último lance fica entre ( ), a peça na mão entre [ ], + marca aonde ela pode ir e ! é xeque.

# Every piece has .the, .your, .plural and .gender.
chess-pawn = peão
    .the = o peão
    .your = seu peão
    .plural = peões
    .gender = masculine
chess-knight = cavalo
    .the = o cavalo
    .your = seu cavalo
    .plural = cavalos
    .gender = masculine
chess-bishop = bispo
    .the = o bispo
    .your = seu bispo
    .plural = bispos
    .gender = masculine
chess-rook = torre
    .the = a torre
    .your = sua torre
    .plural = torres
    .gender = feminine
chess-queen = dama
    .the = a dama
    .your = sua dama
    .plural = damas
    .gender = feminine
chess-king = rei
    .the = o rei
    .your = seu rei
    .plural = reis
    .gender = masculine
chess-white = brancas
chess-black = pretas

chess-piece-letters = RDTBC
chess-word-pawn = peão
chess-word-knight = cavalo
chess-word-bishop = bispo
chess-word-rook = torre
chess-word-queen = dama
    .also = rainha
chess-word-king = rei
chess-word-castle = roque
    .also = rocar
chess-word-castle-kingside = roque pequeno
    .also = roque curto, roque menor, pequeno roque
chess-word-castle-queenside = roque grande
    .also = roque longo, roque maior, grande roque
chess-word-to = para
    .also = pra, em
chess-word-takes = captura
    .also = toma, come, capturar, tomar, comer
chess-word-en-passant = en passant
    .also = de passagem
chess-word-check = xeque
chess-word-checkmate = xeque-mate
    .also = xequemate

chess-last-move = Último lance: { $name }, **{ $played }** ({ $description })
chess-last-step = { $piece } de { $square }
chess-last-capture = { $piece } captura { $victim }
chess-last-en-passant = peão captura peão en passant
chess-last-castling = roque
chess-in-check = As { $side } estão em xeque!
chess-repeated = Esta posição já ocorreu duas vezes. Na terceira, dá empate.
chess-draw-nears =
    { $moves ->
        [0] Mais { $moves } lances sem captura nem movimento de peão e dá empate.
        [one] Mais { $moves } lance sem captura nem movimento de peão e dá empate.
       *[other] Mais { $moves } lances sem captura nem movimento de peão e dá empate.
    }
chess-material = Material: { $side } +{ $lead }
chess-picked-up = **{ $piece } de { $square }** na mão. Para onde?
chess-which-promotion = Promover o peão a qual peça?

chess-flip = Girar
chess-type = Digitar
chess-put-down = Soltar
chess-castle-to = Roque { $square }

chess-pick-piece = Escolha uma peça
chess-pick-another-piece = Escolha outra peça
chess-pick-square = Escolha uma casa
chess-pick-square-between = Escolha uma casa, de { $first } a { $last }

chess-form-title = Digite um lance
chess-form-label = Seu lance
chess-form-examples = e4, Cf3, g1f3, exd5, 0-0, e8=D

chess-unreadable = isso não é um lance: escreva algo como e4, Cf3, g1f3, exd5, 0-0 ou e8=D
chess-ambiguous = diga qual é o lance: { $moves }
chess-unnamed-capture = a captura de peão começa pela coluna de onde ele sai, como em { $example }
chess-rook-or-king = { $why }. Se R é o seu rei, escreva { $instead }
chess-no-piece-there = não há peça em { $square }
chess-not-yours =
    { $piece-gender ->
        [feminine] a { $piece } em { $square } não é sua
       *[masculine] o { $piece } em { $square } não é seu
    }
chess-no-such-piece = você não tem { $piece }
chess-not-on-square = você não tem { $piece } em { $square }
chess-not-on-file = você não tem { $piece } na coluna { $file }
chess-not-on-rank = você não tem { $piece } na fileira { $rank }
chess-occupied = { $piece-your } já está em { $square }
chess-out-of-reach = você não tem { $piece } que possa ir para { $square }
chess-unreachable = a peça em { $from } não pode ir para { $to }
chess-blocked = a peça em { $obstacle } bloqueia { $piece-the } de { $square }
chess-nothing-to-capture = o peão só anda na diagonal para capturar, e não há o que capturar em { $square }
chess-no-such-capture = nenhum peão seu pode fazer essa captura
chess-late-en-passant = um peão só pode ser capturado en passant logo depois de avançar duas casas
chess-pinned =
    { $piece-gender ->
        [feminine] a { $piece } em { $square } está cravada: esse lance exporia seu rei
       *[masculine] o { $piece } em { $square } está cravado: esse lance exporia seu rei
    }
chess-still-in-check = seu rei está em xeque, e esse lance não resolve
chess-into-check = seu rei ficaria em xeque em { $square }
chess-no-promotion = só é promovido o peão que chega à última fileira
chess-bad-promotion = o peão é promovido a dama, torre, bispo ou cavalo
chess-castling-right-lost = não dá para rocar desse lado, porque o rei ou a torre já se moveu, ou a torre foi capturada
chess-castling-blocked = não dá para rocar com uma peça em { $square }
chess-castling-in-check = não dá para rocar em xeque
chess-castling-attacked = não dá para rocar com a casa { $square } atacada
chess-bad-pasted-move = o lance { $number } das { $side } nessa posição não pode ser jogado: { $why }

chess-fen-trailing = esse FEN continua depois do último campo
chess-epd-operation = as operações de um EPD são escritas assim: bm Qg6; id "one";
chess-fen-variant = essa posição é de { $variant }, que o Parlor não joga
chess-fen-ranks = um FEN tem 8 fileiras, mas esse tem { $ranks }
chess-fen-width = a fileira { $rank } desse FEN não tem 8 casas
chess-fen-symbol = { $symbol } não é uma peça em um FEN
chess-fen-side-to-move = em um FEN, o lado que joga é w ou b
chess-fen-castling = em um FEN, o roque é - ou letras de KQkq
chess-fen-counters = os dois últimos campos de um FEN são números inteiros até 65535
chess-fen-kings = as { $side } devem ter exatamente um rei
chess-fen-pawn = um peão não pode ficar em { $square }
chess-fen-too-many = as { $side } têm mais peões e peças promovidas do que oito peões permitem
chess-fen-kings-touch = os reis não podem ficar em casas vizinhas
chess-fen-waiting-in-check = as { $side } estão em xeque, mas a vez é do outro lado
chess-fen-checks = nenhum lance poderia ter dado todos os xeques dessa posição
chess-fen-castling-right = o direito de roque { $right } exige o rei e essa torre nas casas iniciais
chess-fen-en-passant = em um FEN, o en passant é - ou a casa que um peão acabou de pular
chess-three-check = Três xeques
chess-crazyhouse = Crazyhouse

chess-hint-checkmate = É xeque-mate.
chess-hint-forces-mate = Força o mate em até { $moves } lances.
chess-hint-holds-out = Você pode levar mate de qualquer jeito, mas assim resiste mais.
chess-hint-draws = Empata a partida, e não vejo nada melhor.
chess-hint-repeats = Repete a posição, rumo ao empate, e não vejo nada melhor.

chess-hint-promotes = Promove seu peão a { $piece }.
chess-hint-takes-checker = Sai do xeque capturando { $victim-the }.
chess-hint-leaves-check = Tira seu rei do xeque.
chess-hint-blocks-check = Cobre o xeque.
chess-hint-stops-mate = Impede a ameaça de mate com { $mate }.
chess-hint-recaptures = Recaptura { $victim-the } em { $square }.
chess-hint-trades-alike = Troca { $victim-plural } em { $square }.
chess-hint-trades =
    { $victim-gender ->
        [feminine] Troca { $piece-your } pela { $victim } de { $square }.
       *[masculine] Troca { $piece-your } pelo { $victim } de { $square }.
    }
chess-hint-wins-piece = Ganha { $victim-the } de { $square }.
chess-hint-wins-exchange = Captura { $victim-the } de { $square }, que vale mais do que você entrega.
chess-hint-sacrifices = Oferece { $piece-your }, mas, até onde vejo, você ganha mais em troca.
chess-hint-offers = Oferece { $piece-your }, mas, até onde vejo, não compensa aceitar.
chess-hint-forks = Dá um garfo: ataca { $piece-the } de { $square } e { $other-the } de { $elsewhere }.
chess-hint-forks-king-first = Dá um garfo: ataca o rei e { $piece-the } de { $square }.
chess-hint-forks-king-second = Dá um garfo: ataca { $piece-the } de { $square } e o rei.
chess-hint-escapes = Tira do perigo { $piece-your } de { $square }.
chess-hint-meets-threat = Responde à ameaça contra { $piece-your } de { $square }.
chess-hint-uncovers-check = Dá xeque descoberto.
chess-hint-checks = Dá xeque, o que exige resposta.
chess-hint-threatens-mate = Ameaça mate com { $mate }.
chess-hint-pins = Crava { $piece-the } de { $square } contra o rei.
chess-hint-threatens = Ameaça { $piece-the } de { $square }.
chess-hint-castles = Faz o roque, protegendo seu rei e ativando uma torre.
chess-hint-advances-pawn = Aproxima um peão da promoção.
chess-hint-claims-centre = Disputa o centro com um peão.
chess-hint-takes-space = Ganha espaço com o peão da coluna { $file }.
chess-hint-activates-king = Ativa seu rei, como pede um final.
chess-hint-develops = Desenvolve { $piece-your }.
chess-hint-open-file = Põe sua torre em uma coluna aberta.
chess-hint-more-squares = Dá mais casas para { $piece-your }.
chess-hint-best-square = Leva { $piece-your } para a melhor casa que encontrei.

chess-outlook-well-ahead = Com isso, você deve ficar com grande vantagem.
chess-outlook-better = Com isso, você deve ficar melhor.
chess-outlook-even = A partida parece mais ou menos equilibrada.
chess-outlook-worse = Ainda assim, você ficaria pior.
chess-outlook-well-behind = Ainda assim, você ficaria em grande desvantagem.

chess-fault-allows-mate-at-once = Esse lance permite mate com { $reply }.
chess-fault-allows-mate = Esse lance permite mate em { $moves }, começando com { $reply }.
chess-fault-misses-mate = Esse lance deixa passar um mate em { $moves }.
chess-fault-leaves-piece = Esse lance pendura { $piece-the }, permitindo { $reply }.
chess-fault-allows-fork = Esse lance permite { $reply }, que ataca duas peças de uma vez.

chess-goal-mate = Dê mate em { $moves }.
chess-goal-material = Ganhe material em { $moves } lances: pelo menos o equivalente a { $pawns } peões.
