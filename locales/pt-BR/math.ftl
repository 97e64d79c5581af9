math-title = Duelo matemático
    .in = no Duelo matemático
math-rules =
    Na sua vez, resolva uma conta com dois números de 1 a 20: de mais, de menos ou de vezes, ou só de mais com questions:adição.

    Depois da rodada 5, os números crescem a cada três rodadas, até o nível 5, com contas como 87 vezes 64. O modo adição continua fácil.

    Cada lado tem 3 vidas. Uma resposta errada custa uma, e quem ficar sem nenhuma perde. Responder algo que não seja um número inteiro não custa nada.

    O tempo por conta diminui a cada rodada: de 30 para 10 segundos no ritmo ao vivo, e de 15 para 5 no blitz. Estourar o tempo custa uma vida. No ritmo lento, o duelo usa o relógio comum e não é ranqueado.

    Toque em { math-answer }, ou digite: /move 8.

math-plus = { $left } mais { $right }
math-minus = { $left } menos { $right }
math-times = { $left } vezes { $right }

math-right = { $name } acertou: { $sum } dá { $answer }.
math-wrong = { $name } respondeu { $given } e perdeu uma vida: { $sum } dá { $answer }.
math-out-of-time = { $name } estourou o tempo e perdeu uma vida: { $sum } dá { $answer }.
math-lives =
    { $lives ->
        [0] { $name }: { $lives } vidas
        [one] { $name }: { $lives } vida
       *[other] { $name }: { $lives } vidas
    }
math-round = Rodada { $round }
math-level = nível { $level }
math-question = Quanto é { $sum }?
math-question-for = { $name }: { $question }
math-answer = Responder
math-form-placeholder = Um número inteiro

math-not-a-number = responda com um número inteiro, em algarismos. Isso não custou nenhuma vida
math-over = a partida já terminou

math-review-tally = { $name } acertou { $right } de { $asked }.
math-review-miss = Rodada { $round }: { $miss }
