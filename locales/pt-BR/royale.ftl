royale-title = Royale
    .in = no Royale
royale-rules =
    Todo mundo recebe a mesma conta e toca em uma de quatro respostas. Elas ficam em segredo até todo mundo responder ou o tempo acabar, e vale a primeira que você der.

    Você tem 3 vidas. Errar ou não responder custa uma, e vence quem sobrar por último. Se todas as pessoas restantes forem sair de uma vez, quem respondeu continua.

    Os números crescem a cada três rodadas, até o nível 5. A primeira conta tem 30 segundos, e nas outras o tempo cai de 20 para 12; no blitz, é a metade. A partir da rodada 20, se ninguém perder vida, quem demorou mais perde uma.

    Você também pode digitar a resposta, com /move 42, que só você vê.

royale-round = Rodada { $round } · nível { $level } · { $left } na disputa
royale-sudden-death = Morte súbita: se ninguém perder vida, quem demorar mais perde uma.
royale-your-answer = Sua resposta para { $sum } é **{ $given }**. Ela fica em segredo até o fim da rodada.
royale-not-offered = responda com { $choices }. Isso não custou nenhuma vida

royale-answer = { $sum } dá **{ $answer }**. Acertos: { $right } de { $asked }.
royale-lost-a-life = Uma vida a menos: { $names }
royale-out = Fora: { $names }
royale-said = { $name } ({ $given })
royale-too-late = { $name } (sem resposta)
royale-slowest = { $name } (demorou mais)
royale-spared = Todo mundo ia sair de uma vez, então quem respondeu continua.
royale-champion = 1º lugar: { $name }
royale-next-best = Em seguida: { $names }
