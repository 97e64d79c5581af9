seasons-name =
    { $month ->
        [1] Januar
        [2] Februar
        [3] März
        [4] April
        [5] Mai
        [6] Juni
        [7] Juli
        [8] August
        [9] September
        [10] Oktober
        [11] November
       *[12] Dezember
    } { $year }

seasons-all-time = Gesamt
seasons-this = Saison
seasons-last = Vorsaison
seasons-ends = Die Saison endet { $end }

seasons-title = Champions · { $season }
seasons-overall = Alle Spiele
seasons-champion = { $contest }: { $names } · { $detail }
seasons-others = weitere
seasons-begun = Eine neue Saison hat begonnen, und alle starten bei null. Die Wertungen bleiben erhalten. Siehe /leaderboard period:Saison.
seasons-trophy = Champion: { $contest }, { $season }
seasons-older-trophies =
    { $count ->
        [one] Und { $count } älterer Pokal.
       *[other] Und { $count } ältere Pokale.
    }
