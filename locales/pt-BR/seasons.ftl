seasons-name =
    { $month ->
        [1] janeiro
        [2] fevereiro
        [3] março
        [4] abril
        [5] maio
        [6] junho
        [7] julho
        [8] agosto
        [9] setembro
        [10] outubro
        [11] novembro
       *[12] dezembro
    } de { $year }

seasons-all-time = Desde sempre
seasons-this = Este mês
seasons-last = Mês passado
seasons-ends = A temporada termina { $end }

seasons-title = Campeões · { $season }
seasons-overall = Geral
seasons-champion = { $contest }: { $names } · { $detail }
seasons-others = outras pessoas
seasons-begun = Começou uma nova temporada, e todo mundo parte do zero. Os ratings são mantidos. Veja /leaderboard period:temporada.
seasons-trophy = Título: { $contest }, { $season }
seasons-older-trophies =
    { $count ->
        [one] E mais { $count } troféu anterior.
       *[other] E mais { $count } troféus anteriores.
    }
