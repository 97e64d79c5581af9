skirmish-title = Escaramuça
    .in = na Escaramuça
skirmish-rules =
    Ao fim de cada uma das 6 rodadas, você marca um ponto por bandeira 🚩 que estiver ocupando. Vence quem fizer mais pontos, e eliminar a tropa inimiga dá a vitória na hora. Com os pontos iguais, vence a tropa com mais vida, a não ser que ninguém tenha pontuado.

    Cada miniatura age uma vez por rodada. Os lados se revezam, uma miniatura por vez, e também se revezam para abrir a rodada. A miniatura anda ou fica onde está, e depois ataca um inimigo, se houver algum ao alcance.

    Movimento e alcance são contados em passos para cima, para baixo e para os lados. As rochas 🪨 bloqueiam os dois. Dá para passar por aliados, mas não por inimigos.

    Para atacar, role seus dados: cada 4 ou mais tira um ponto de vida (PV). Um alvo no bosque 🌲 só é atingido com 5 ou mais, exceto pelo Mago.

    🛡️ Guarda: 6 PV, movimento 2, alcance 1, 2 dados
    🗡️ Capitão: 4 PV, movimento 2, alcance 1, 4 dados
    🐴 Cavaleiro: 4 PV, movimento 3, alcance 1, 3 dados
    🏹 Arqueiro: 3 PV, movimento 2, alcance 3, 2 dados
    🧙 Mago: 2 PV, movimento 2, alcance 2, 3 dados

    Toque em uma miniatura, em uma casa e depois em um alvo: você vê as chances antes de rolar. Ou digite: /move { skirmish-word-archer } c3 x { skirmish-word-rider }. 💤 marca quem já agiu.

    No tabuleiro de letras, G é o Guarda, C o Capitão, R o Cavaleiro, A o Arqueiro e M o Mago, e quem começa fica com as maiúsculas. F é bandeira, ^ é bosque, # é rocha e * é uma casa aonde dá para ir.

# All five are masculine, and the sentences below rely on that.
skirmish-guard = Guarda
skirmish-captain = Capitão
skirmish-rider = Cavaleiro
skirmish-archer = Arqueiro
skirmish-mage = Mago

skirmish-word-guard = guarda
skirmish-word-captain = capitão
    .also = capitã
skirmish-word-rider = cavaleiro
    .also = cavaleira, cavalo
skirmish-word-archer = arqueiro
    .also = arqueira
skirmish-word-mage = mago
    .also = maga
skirmish-word-stay = ficar
    .also = fica, fique, parado, esperar, espera, espere
skirmish-word-move = mover
    .also = mova, mover o, mova o, andar, anda, ande
skirmish-word-to = para
    .also = pra, até, em
skirmish-word-and = e
skirmish-word-attack = atacar
    .also = ataca, ataque, atacar o, ataca o, ataque o

skirmish-odds-to-wound = { $wound }% de ferir
skirmish-odds-to-fell = { $fell }% de abater
skirmish-odds-to-wound-and-fell = { $wound }% de ferir, { $fell }% de abater

skirmish-score =
    { $points ->
        [0] { $name }: { $points } pontos
        [one] { $name }: { $points } ponto
       *[other] { $name }: { $points } pontos
    }
skirmish-round = Rodada { $round } de { $rounds }.
skirmish-goal = No fim dela, cada { $flag } ocupada vale um ponto.
skirmish-choose = Escolha uma miniatura. Os números são os pontos de vida.
skirmish-profile = **{ $kind }** em { $square }: movimento { $movement }, alcance { $range }, { $dice } dados
skirmish-target = { $target }, atingido com { $needs }+: { $odds }

skirmish-stayed = O { $kind } de { $name } ficou em { $square }.
skirmish-stayed-and-missed = O { $kind } de { $name } ficou em { $square }, rolou { $dice } e errou o { $target }.
skirmish-stayed-and-hit = O { $kind } de { $name } ficou em { $square }, rolou { $dice } e tirou { $wounds } PV do { $target }.
skirmish-stayed-and-felled = O { $kind } de { $name } ficou em { $square }, rolou { $dice } e **abateu o { $target }**.
skirmish-went = O { $kind } de { $name } foi para { $square }.
skirmish-went-and-missed = O { $kind } de { $name } foi para { $square }, rolou { $dice } e errou o { $target }.
skirmish-went-and-hit = O { $kind } de { $name } foi para { $square }, rolou { $dice } e tirou { $wounds } PV do { $target }.
skirmish-went-and-felled = O { $kind } de { $name } foi para { $square }, rolou { $dice } e **abateu o { $target }**.
skirmish-end-of-round = Fim da rodada { $round }: { $scores }

skirmish-flip = Girar
skirmish-attack = Atacar { $target }
skirmish-stay = Ficar

skirmish-move-menu = Mover o { $kind } para
skirmish-square-has-flag = Bandeira.
skirmish-square-has-woods = Bosque.
skirmish-square-has-no-targets = Nenhum inimigo ao alcance
skirmish-square-has-targets = Ferir: { $targets }
skirmish-target-chance = { $target } { $chance }%

skirmish-unreadable = indique a miniatura, a nova casa ou “{ skirmish-word-stay }”, e o alvo, se houver: { skirmish-word-archer } c3 x { skirmish-word-rider }
skirmish-off-field = as casas vão de a1 a g7
skirmish-none-of-yours = você não tem miniatura em { $square }
skirmish-no-enemy = não há inimigo em { $square }
skirmish-no-destination = diga para qual casa vai seu { $kind }, ou escreva “{ skirmish-word-stay }”
skirmish-fallen = seu { $kind } foi abatido, então escolha outra miniatura
skirmish-spent = seu { $kind } já agiu nesta rodada, então escolha outra miniatura
skirmish-rock = há uma rocha em { $square }
skirmish-occupied = a casa { $square } está ocupada
skirmish-too-far = seu { $kind } não chega a { $square }: ele anda { $steps } passos, contornando rochas e inimigos
skirmish-target-fallen = o { $target } inimigo já foi abatido
skirmish-out-of-range = de { $square }, não dá para atingir o { $target } inimigo: o alcance do seu { $kind } é { $range }, contornando rochas
skirmish-no-target = há um inimigo ao alcance ali, então indique o alvo: { $orders }
skirmish-either-order = { $first } ou { $second }
skirmish-over = a partida já terminou

skirmish-hint = { $deeds }. Calculo suas chances em { $chance }%.
skirmish-hint-keeps-flag = mantém a bandeira
skirmish-hint-takes-flag = toma uma bandeira
skirmish-hint-escapes = sai do alcance do inimigo
skirmish-hint-shelters = aproveita o abrigo do bosque
skirmish-hint-nears-flag = chega mais perto de uma bandeira
skirmish-hint-attacks = ataca o { $target } ({ $odds })
skirmish-hint-waits = ganha tempo, guardando suas outras miniaturas para depois
skirmish-hint-ends-round = é o melhor lugar que encontrei para terminar a rodada

skirmish-review-dice = Os dados
skirmish-review-luck = { $name } tirou { $dealt } PV do inimigo no total; com rolagens médias, tiraria { $expected }.

skirmish-fault-no-flag = Essa jogada abre mão de uma bandeira.
skirmish-fault-weaker-attack = Essa jogada tira em média { $dealt } PV, enquanto outra tiraria { $most }.
skirmish-fault-exposed = Essa jogada deixa a miniatura onde o inimigo pode atacá-la.
skirmish-fault-worse-field = Essa jogada deixa o inimigo mais bem posicionado para os próximos turnos.
skirmish-merit = Ela { $deeds }.
