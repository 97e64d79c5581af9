scores-line = **#{ $rank }** { $name } · { $detail }
scores-your-rank = Ta place : { $line }
scores-nobody-ranked = Personne pour l’instant. La première place t’attend !
scores-not-ranked = Tu ne figures pas encore dans ce classement.
scores-page = Page { $page } sur { $pages }
scores-servers-only = Les classements sont propres à chaque serveur. Demande là-bas, ou consulte /stats pour tes parties d’ici.
scores-no-seasons = Ce classement n’a pas de saisons. Demande-le sans l’option period.

scores-overall-title = Classement
scores-ladder-title = { $game } · classement
scores-solo-title = { $game } · classement ({ $mode })

scores-mode-ladder = cotes
scores-mode-solo = solo

scores-wins-in-all-rule = Selon les victoires classées à tous les jeux, dans la limite de { $most } par semaine contre chaque adversaire.
scores-wins-rule = Selon les victoires classées, dans la limite de { $most } par semaine contre chaque adversaire.
scores-rating-rule = Selon la cote Glicko-2. D’abord les cotes établies, puis celles qui reposent sur peu d’adversaires (moins de { $others } des { $games } dernières parties contre d’autres que l’adversaire principal), puis les cotes provisoires, marquées « ? ». Entre deux mêmes personnes, seules les { $most } premières parties de la journée comptent.
scores-recent-mean-rule = Selon la moyenne des { $unit } sur les { $games } dernières parties, la plus basse en tête. { $penalty } De même si elle reste inachevée ou si un indice est pris en cours de route, et pour chaque partie manquante en dessous de { $least }.

scores-best-rule = Selon le meilleur score en solo. Les parties avec indice ne comptent pas.

scores-wins =
    { $count ->
        [one] { $count } victoire
       *[other] { $count } victoires
    }
scores-games =
    { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    }
scores-record = { $wins }V { $losses }D { $draws }N
scores-streak = { $count } d’affilée
scores-few-opponents = peu d’adversaires
scores-provisional = provisoire
scores-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
scores-days = { $count } jours d’affilée
scores-mean =
    { $mean ->
        [one] { $mean } { $unit-one }
       *[other] { $mean } { $unit }
    }
scores-high-score = record { $score }

scores-stats-title = Statistiques
scores-no-games = Aucune partie terminée ici pour l’instant. Consulte /help pour en lancer une.
scores-head-to-head = Ton bilan face à { $name } : { $record }
scores-all-games = { $record } en tout
scores-rated = Parties classées : { $detail }
scores-alone = Sans adversaire ({ $mode }) : { $detail }
scores-bots-have-none = Les bots n’ont pas de statistiques. Désigne plutôt une personne.
scores-others-in-servers-only = Les statistiques des autres sont propres à chaque serveur. Demande plutôt là-bas.

scores-bests = Records : { $bests }
scores-best-rating = cote { $rating }
scores-best-streak = série de { $count }
scores-best-score = score { $score }
scores-best-fewest =
    { $count ->
        [one] victoire en { $count } { $unit-one }
       *[other] victoire en { $count } { $unit }
    }
scores-best-computer = victoire sur l’ordi { $level }
