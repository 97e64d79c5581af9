review-progress = Analisando a partida: { $studied } de { $moves } jogadas até agora.
review-if-stuck = Se travar, toque em Atualizar.

review-accuracy = **{ $name }** · { $accuracy }% de precisão · { $grades }
review-inaccuracies =
    { $count ->
        [0] { $count } imprecisões
        [one] { $count } imprecisão
       *[other] { $count } imprecisões
    }
review-mistakes =
    { $count ->
        [0] { $count } erros
        [one] { $count } erro
       *[other] { $count } erros
    }
review-blunders =
    { $count ->
        [0] { $count } erros graves
        [one] { $count } erro grave
       *[other] { $count } erros graves
    }
review-flawless = nenhum erro
review-points-lost = perda de { $points } em pontos esperados
review-chances-graph = Chances de vitória de { $name }, da primeira à última jogada:
review-points-graph = Pontuação esperada, da primeira à última jogada:
review-costliest = **A escolha que custou mais caro.** { $mistake }
review-no-costly-choice = Nenhuma escolha custou muitos pontos esperados.
review-hidden = Toque em uma jogada oculta para vê-la, ou descubra-a em Tentar de novo.

review-grade-best = melhor jogada
review-grade-good = boa jogada
review-grade-inaccuracy = imprecisão
review-grade-mistake = erro
review-grade-blunder = erro grave

review-mistake-number = { $number } de { $count }: { $grade }
review-merit = A melhor jogada: { $merit }
review-gone = Esse erro não está nesta análise. Toque em Análise, abaixo da partida, para ver todos.

review-show-mistakes = Erros
review-try-again = Tentar de novo
review-summary = Resumo

review-practice = **Tente de novo.** Aqui a jogada foi { $played }. Ache uma melhor e continue a partida.
review-practice-found = **Boa!** A jogada { $played } corrige o erro. Segue o jogo.
review-practice-same = A jogada { $played } é a mesma de antes.
review-practice-other = A jogada { $played } não é a que eu tinha em mente.
review-practice-undo = Toque em Desfazer para procurar outra, ou continue jogando.
review-practice-play-on = Continue jogando, ou toque em Tentar de novo na análise para procurar outra.
