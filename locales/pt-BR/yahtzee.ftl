# Not "General", whose boxes and scores differ.
yahtzee-title = Yahtzee
    .in = no Yahtzee
yahtzee-rules =
    Em cada um dos treze turnos, role cinco dados até três vezes, guardando os que quiser entre as rolagens. Depois, marque-os em uma categoria livre, mesmo que valha 0. Vence o maior total.

    As categorias de Uns a Seis somam os dados que mostram aquela face. Se as seis chegarem a 63, você ganha um bônus de 35.

    Trinca, Quadra e Chance (quaisquer dados) valem a soma dos dados. O Full house (uma trinca e um par) vale 25, a Sequência menor (quatro seguidos) vale 30, a Sequência maior, 40, e o Yahtzee (cinco iguais), 50.

    Cada Yahtzee extra rende 100 se a sua categoria Yahtzee tiver 50. Depois de preenchida essa categoria, mesmo com 0, cinco iguais viram Coringa. Ele vai na categoria de cima daquela face, se estiver livre; senão, em qualquer uma de baixo, com o valor cheio; e, em último caso, em uma de cima, valendo 0.
yahtzee-rules-typing = Para digitar uma jogada, use /move com { yahtzee-word-roll } (os cinco dados), { yahtzee-word-keep } 6 6 (rola o resto) ou { yahtzee-word-score } { yahtzee-word-full-house }.

yahtzee-word-roll = rolar
    .also = role, rola, jogar, jogue, joga, lançar, lance
yahtzee-word-keep = guardar
    .also = guarde, guarda, separar, separe, separa, manter, mantenha, segurar, segure, segura
yahtzee-word-none = nenhum
    .also = nada
yahtzee-word-score = marcar
    .also = marque, marca, anotar, anote, anota, pontuar

yahtzee-word-ones = uns
    .also = um, ases
yahtzee-word-twos = dois
    .also = duques
yahtzee-word-threes = três
    .also = ternos
yahtzee-word-fours = quatros
    .also = quatro
yahtzee-word-fives = cincos
    .also = cinco
yahtzee-word-sixes = seis
    .also = senas
yahtzee-word-three-of-a-kind = trinca
    .also = três iguais, Tr
yahtzee-word-four-of-a-kind = quadra
    .also = quatro iguais, Qd
yahtzee-word-full-house = full-house
    .also = full, fula, FH
yahtzee-word-small-straight = sequência-menor
    .also = sequência pequena, sequência curta, sequência baixa, seq menor, Seq 4, Seq4, S4
yahtzee-word-large-straight = sequência-maior
    .also = sequência grande, sequência longa, sequência alta, seq maior, Seq 5, Seq5, S5
yahtzee-word-yahtzee = yahtzee
    .also = general, yam, cinco iguais, Yahtz, Y
yahtzee-word-chance = chance
    .also = sorte, Ch

yahtzee-box-ones = Uns
yahtzee-box-twos = Dois
yahtzee-box-threes = Três
yahtzee-box-fours = Quatros
yahtzee-box-fives = Cincos
yahtzee-box-sixes = Seis
yahtzee-box-three-of-a-kind = Trinca
yahtzee-box-four-of-a-kind = Quadra
yahtzee-box-full-house = Full house
yahtzee-box-small-straight = Sequência menor
yahtzee-box-large-straight = Sequência maior
yahtzee-box-yahtzee = Yahtzee
yahtzee-box-chance = Chance

yahtzee-card-ones = 1s
yahtzee-card-twos = 2s
yahtzee-card-threes = 3s
yahtzee-card-fours = 4s
yahtzee-card-fives = 5s
yahtzee-card-sixes = 6s
# Short for "subtotal", since "Soma" does not fit.
yahtzee-card-sum = Sub
yahtzee-card-bonus = Bônus
yahtzee-card-player = J{ $number }

yahtzee-card-three-of-a-kind = Trinca
yahtzee-card-four-of-a-kind = Quadra
yahtzee-card-full-house = Full
yahtzee-card-small-straight = Seq 4
yahtzee-card-large-straight = Seq 5
yahtzee-card-yahtzee = Yahtz
yahtzee-card-chance = Chance

yahtzee-initials-three-of-a-kind = Tr
yahtzee-initials-four-of-a-kind = Qd
yahtzee-initials-full-house = FH
yahtzee-initials-small-straight = S4
yahtzee-initials-large-straight = S5
yahtzee-initials-yahtzee = Y
yahtzee-initials-chance = Ch

yahtzee-total-with-bonuses = { $total }, com { $bonuses } em bônus de Yahtzee
yahtzee-bonus-goal = Um subtotal de { $goal } rende o bônus
yahtzee-scored = { $name } marcou **{ $points }** em { $category } com { $dice }
yahtzee-scored-with-bonus = { $name } marcou **{ $points }** em { $category }, mais **{ $bonus }** de bônus, com { $dice }
yahtzee-round = Rodada { $round } de { $rounds }.
yahtzee-round-and-roll = Rodada { $round } de { $rounds }, rolagem { $roll } de { $rolls }.
yahtzee-has-dice = { $name } tem { $dice }
yahtzee-holding-none = Toque nos dados que quer guardar e role o resto, ou escolha uma categoria.
yahtzee-holding-some =
    { $rest ->
        [one] Guardando { $dice }. Role o que sobrou, ou escolha uma categoria.
       *[other] Guardando { $dice }. Role os outros { $rest }, ou escolha uma categoria.
    }
yahtzee-holding-all = Guardando { $dice }. Escolha uma categoria, ou toque em um dado para soltá-lo.
yahtzee-pick-box = Escolha uma categoria para marcar.
yahtzee-joker = Cinco iguais agora são Coringa: a lista só traz as categorias em que ele pode entrar.

yahtzee-roll = Rolar
yahtzee-box-menu = Marcar em uma categoria
yahtzee-points =
    { $points ->
        [0] { $points } pontos
        [one] { $points } ponto
       *[other] { $points } pontos
    }
yahtzee-points-with-bonus =
    { $points ->
        [0] { $points } pontos e { $bonus } de bônus
        [one] { $points } ponto e { $bonus } de bônus
       *[other] { $points } pontos e { $bonus } de bônus
    }

yahtzee-unreadable = as jogadas são { yahtzee-word-roll }, { yahtzee-word-keep } e alguns dados ({ yahtzee-word-keep } 6 6), ou { yahtzee-word-score } e uma categoria ({ yahtzee-word-score } { yahtzee-word-full-house })
yahtzee-no-such-box = indique uma das categorias livres: { $boxes }
yahtzee-not-rolled = role primeiro
yahtzee-no-rolls-left = você já fez as três rolagens: marque os dados em uma categoria
yahtzee-dice-not-there = você só pode guardar dados que tem: { $dice }
yahtzee-all-held = guardando os cinco dados, não sobra nenhum para rolar: marque-os em uma categoria, ou guarde menos
yahtzee-box-filled = essa categoria já está preenchida. Estas estão livres: { $boxes }
yahtzee-joker-needs-box = esses dados são Coringa e precisam ir em { $category }
yahtzee-joker-needs-one-of = esses dados são Coringa e precisam ir em uma destas categorias: { $boxes }
yahtzee-over = a partida já terminou

yahtzee-hint-first-roll = Todo turno começa com a rolagem dos cinco dados.
yahtzee-hint-mean = Leva a uma pontuação final média de { $mean }.
yahtzee-hint-mean-against = Leva a uma pontuação final média de { $mean }, contra { $less } se você { $other }.
yahtzee-hint-for-the-win = Dá a melhor chance de vencer neste último turno.

yahtzee-fault-wrong-dice = Essa jogada guarda dados que rendem menos nas categorias ainda livres.
yahtzee-fault-rolls-on = Essa jogada rola de novo dados que já preenchiam bem uma categoria.
yahtzee-fault-stops =
    { $rolls ->
        [one] Essa jogada encerra o turno com uma rolagem sobrando.
       *[other] Essa jogada encerra o turno com { $rolls } rolagens sobrando.
    }
yahtzee-fault-wastes-box = Essa jogada gasta a categoria { $category } para marcar { $scored }, quando ela costuma render cerca de { $usual }.
yahtzee-fault-wrong-box = Em outra categoria, esses dados rendem mais para a pontuação final.
