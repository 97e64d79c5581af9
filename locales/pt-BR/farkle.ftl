farkle-title = Farkle
    .in = no Farkle
# To bank is "parar", and to get on the board is "abrir".
farkle-rules =
    Role seis dados e guarde pelo menos um que pontue. Depois, role o resto ou pare e anote os pontos do turno. Uma rolagem em que nada pontua é um farkle, e você perde esses pontos. Quando os seis pontuarem, role todos de novo.

    Todo dado guardado precisa pontuar, e cada combinação tem que sair em uma só rolagem. O botão { farkle-keep-best-and-roll } guarda para você todos os dados que pontuam, e parar logo depois de rolar também.

    Regras padrão: o 1 vale 100 e o 5 vale 50. A trinca de 1 vale 300, e as outras, 100 vezes a face. Quatro, cinco e seis iguais valem 1.000, 2.000 e 3.000. Uma sequência, três pares ou uma quadra com um par valem 1.500; duas trincas, 2.500. Para abrir, é preciso fazer 500 em um turno.

    Regras do dobro: o 1 vale 100 e o 5 vale 50. A trinca vale 100 vezes a face (a de 1 vale 1.000), e cada dado igual a mais dobra o valor. Nada mais pontua, e qualquer pontuação serve para abrir.

    Quando alguém alcança a meta, normalmente 10.000, as outras pessoas têm um último turno. Vence a maior pontuação.
farkle-rules-typing = Para digitar uma jogada, use /move com { farkle-word-roll }, { farkle-word-keep } 1 1 5, { farkle-word-keep-best-and-roll } ou { farkle-word-bank }.

farkle-word-roll = rolar
    .also = role, rola, jogar, jogue, joga, lançar, lance
farkle-word-keep = guardar
    .also = guarde, guarda, separar, separe, separa, manter, mantenha, segurar, segure, segura
farkle-word-keep-best = guardar melhores
    .also = guarde melhores, guarda melhores, guardar os melhores, guarde os melhores, guardar melhor, guardar o melhor
farkle-word-keep-best-and-roll = guardar melhores e rolar
    .also = guarde melhores e role, guarda melhores e rola, guardar os melhores e rolar, guarde os melhores e role, guardar melhor e rolar, guardar o melhor e rolar
farkle-word-bank = parar
    .also = pare, para, parei, anotar, anote, anota, marcar, marque, marca

farkle-target = A meta é { $target }.
farkle-last-round = **Última rodada!** A pontuação a superar é { $score }.
farkle-banked = { $name } parou e anotou **{ $points }** com { $kept }
farkle-farkled = { $name } **tirou farkle** com { $dice }
farkle-farkled-and-lost = { $name } **tirou farkle** com { $dice } e perdeu { $points } de { $kept }
farkle-kept = { $name } guardou { $kept }
farkle-rolled = { $name } rolou { $dice }
farkle-this-turn = Neste turno: **{ $points }** pontos.
farkle-banking-takes = Parar agora garante { $points }.
farkle-opening = É preciso fazer { $needed } para abrir.
farkle-all-scored = Os seis pontuaram!
farkle-risk =
    { $left ->
        [one] Rolar { $left } dado tem { $risk }% de chance de dar farkle.
       *[other] Rolar { $left } dados tem { $risk }% de chance de dar farkle.
    }
farkle-best = Melhores: { $kept }, { $outlook }.
farkle-outlook =
    { $left ->
        [one] resta { $left } dado, { $risk }% de dar farkle
       *[other] restam { $left } dados, { $risk }% de dar farkle
    }
farkle-outlook-all-dice = os 6 dados de novo, { $risk }% de dar farkle

farkle-roll = Rolar
farkle-keep-best-and-roll = Guardar melhores e rolar
farkle-bank = Parar

farkle-keep-menu = Guardar dados
farkle-keep = Guardar { $dice }
farkle-keep-detail = { $points } pontos, { $outlook }

farkle-unreadable = as jogadas são { farkle-word-roll }, { farkle-word-bank }, { farkle-word-keep-best-and-roll }, ou { farkle-word-keep } e alguns dados, como { farkle-word-keep } 1 1 5
farkle-not-rolled = role primeiro
farkle-nothing-kept = guarde pelo menos um dado que pontue antes de rolar de novo
farkle-already-kept = você já guardou dados dessa rolagem: role de novo ou pare
farkle-dice-not-there = você só pode guardar dados que rolou: { $dice }
farkle-scoreless-die = todo dado guardado precisa pontuar, e o { $die } não pontuaria
farkle-scoreless-dice = todo dado guardado precisa pontuar, e { $dice } não pontuariam
farkle-below-opening = para abrir, é preciso fazer { $needed } em um turno, e você teria { $points }: continue rolando
farkle-over = a partida já terminou

farkle-hint-reaches-target = Assim você alcança a meta.
farkle-hint-for-the-win = Com o placar atual, essa é a melhor chance de vencer: cerca de { $chance }%.
farkle-hint-roll =
    { $left ->
        [one] Rolando { $left } dado ({ $risk }% de dar farkle), o turno rende em média { $mean }.
       *[other] Rolando { $left } dados ({ $risk }% de dar farkle), o turno rende em média { $mean }.
    }
farkle-hint-roll-against =
    { $left ->
        [one] Rolando { $left } dado ({ $risk }% de dar farkle), o turno rende em média { $mean }, contra { $sure } se você parar agora.
       *[other] Rolando { $left } dados ({ $risk }% de dar farkle), o turno rende em média { $mean }, contra { $sure } se você parar agora.
    }
farkle-hint-keep =
    { $left ->
        [one] Depois, rolando { $left } dado ({ $risk }% de dar farkle), o turno rende em média { $mean }.
       *[other] Depois, rolando { $left } dados ({ $risk }% de dar farkle), o turno rende em média { $mean }.
    }
farkle-hint-keep-against =
    { $left ->
        [one] Depois, rolando { $left } dado ({ $risk }% de dar farkle), o turno rende em média { $mean }, contra { $sure } se você parar agora.
       *[other] Depois, rolando { $left } dados ({ $risk }% de dar farkle), o turno rende em média { $mean }, contra { $sure } se você parar agora.
    }
farkle-hint-bank = Garantir { $sure } rende mais, em média, do que continuar rolando.

farkle-review-last-round = Na última rodada, { $name } escolheu { $played }, com { $chance }% de chance de vencer; { $better } dava { $best }%.

farkle-fault-banks = Era cedo para parar: rolar de novo tinha só { $risk }% de chance de dar farkle.
farkle-fault-risks = Essa jogada arrisca { $sure } pontos garantidos em uma rolagem com { $risk }% de chance de dar farkle.
farkle-fault-few-dice = Essa jogada deixa poucos dados para rolar, com { $risk }% de chance de dar farkle.
farkle-fault-few-points = Essa jogada abre mão de pontos por muito pouco em troca.
