seasons-name =
    { $month ->
        [1] janvier
        [2] février
        [3] mars
        [4] avril
        [5] mai
        [6] juin
        [7] juillet
        [8] août
        [9] septembre
        [10] octobre
        [11] novembre
       *[12] décembre
    } { $year }

seasons-all-time = Global
seasons-this = Cette saison
seasons-last = Saison passée
seasons-ends = La saison se termine { $end }

seasons-title = Palmarès · { $season }
seasons-overall = Tous les jeux
seasons-champion = { $contest } : { $names } · { $detail }
seasons-others = d’autres
seasons-begun = Une nouvelle saison commence, et tout le monde repart de zéro. Les cotes, elles, sont conservées. Consulte /leaderboard period:saison.
seasons-trophy = Titre remporté : { $contest }, { $season }
seasons-older-trophies =
    { $count ->
        [one] Et { $count } trophée plus ancien.
       *[other] Et { $count } trophées plus anciens.
    }
