# As in English, .joins marks the reasons that follow "venceu" or "Empate" with no colon.
ending-resignation = por desistência
    .joins = directly
ending-time = por tempo
    .joins = directly
ending-agreement = de comum acordo
    .joins = directly

ending-gave-up = desistiu
ending-timed-out-twice = estourou o tempo duas vezes seguidas
ending-other-resigned = o outro lado desistiu
ending-other-timed-out-twice = o outro lado estourou o tempo duas vezes seguidas
ending-others-dropped-out = todas as outras pessoas saíram
ending-points =
    { $points ->
        [0] { $points } pontos
        [one] { $points } ponto
       *[other] { $points } pontos
    }
ending-points-in-turns =
    { $points ->
        [0] { $points } pontos
        [one] { $points } ponto
       *[other] { $points } pontos
    } em { $turns ->
        [0] { $turns } turnos
        [one] { $turns } turno
       *[other] { $turns } turnos
    }

ending-three-in-a-row = três em linha
ending-four-in-a-row = quatro em linha
ending-full-board = o tabuleiro encheu

ending-checkmate = xeque-mate
ending-stalemate = rei afogado
ending-insufficient-material = material insuficiente para dar mate
ending-threefold-repetition = tripla repetição
ending-fifty-moves = cinquenta lances sem captura nem movimento de peão
ending-time-without-mating-material = o tempo acabou, mas o outro lado não tem material para dar mate

ending-all-captured = todas as peças foram capturadas
ending-blocked = o outro lado ficou sem lances
ending-same-position = a mesma posição três vezes
ending-forty-moves = 40 lances de cada lado sem captura nem movimento de pedra

ending-discs = { $more } discos a { $fewer }
ending-discs-wipeout = { $more } discos a { $fewer }, de lavada
ending-discs-blocked = { $more } discos a { $fewer }, e nenhum lado pode jogar
ending-discs-level = { $discs } discos para cada lado
ending-discs-level-blocked = { $discs } discos para cada lado, e ninguém pode jogar

ending-nobody-scored = ninguém pontuou
ending-level = tudo igual em pontos e em pontos de vida
ending-squad-wiped-out = a outra tropa foi eliminada
ending-points-to =
    { $more ->
        [one] { $more } ponto a { $fewer }
       *[other] { $more } pontos a { $fewer }
    }
ending-hit-points-to = tudo igual em pontos, mas { $more } a { $fewer } em pontos de vida

ending-guessed =
    { $guesses ->
        [one] acertou com { $guesses } palpite, e o número secreto era { $secret }
       *[other] acertou com { $guesses } palpites, e o número secreto era { $secret }
    }
ending-gave-up-guessing =
    { $guesses ->
        [0] desistiu após { $guesses } palpites, e o número secreto era { $secret }
        [one] desistiu após { $guesses } palpite, e o número secreto era { $secret }
       *[other] desistiu após { $guesses } palpites, e o número secreto era { $secret }
    }
ending-out-of-fuel =
    { $guesses ->
        [one] ficou sem combustível após { $guesses } palpite, e o número secreto era { $secret }
       *[other] ficou sem combustível após { $guesses } palpites, e o número secreto era { $secret }
    }

ending-lives =
    { $lives ->
        [0] { $lives } vidas a 0
        [one] { $lives } vida a 0
       *[other] { $lives } vidas a 0
    }

ending-last-left = a última pessoa de pé entre { $players }
ending-nobody-answered = ninguém respondeu à última conta

ending-dice-left =
    { $dice ->
        [0] { $dice } dados restantes
        [one] { $dice } dado restante
       *[other] { $dice } dados restantes
    }
