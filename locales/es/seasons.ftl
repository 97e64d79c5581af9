seasons-name =
    { $month ->
        [1] enero
        [2] febrero
        [3] marzo
        [4] abril
        [5] mayo
        [6] junio
        [7] julio
        [8] agosto
        [9] septiembre
        [10] octubre
        [11] noviembre
       *[12] diciembre
    } de { $year }

seasons-all-time = Siempre
seasons-this = Este mes
seasons-last = Mes pasado
seasons-ends = La temporada termina { $end }

seasons-title = Campeones · { $season }
seasons-overall = General
seasons-champion = { $contest }: { $names } · { $detail }
seasons-others = otros
seasons-begun = Empieza una nueva temporada, y todo el mundo parte de cero. Los ratings se conservan. Consulta /leaderboard period:temporada.
seasons-trophy = Primer puesto: { $contest }, { $season }
seasons-older-trophies =
    { $count ->
        [one] Y { $count } trofeo anterior.
       *[other] Y { $count } trofeos anteriores.
    }
