scores-line = **#{ $rank }** { $name } · { $detail }
scores-your-rank = Dein Rang: { $line }
scores-nobody-ranked = Hier steht noch niemand. Mach den Anfang!
scores-not-ranked = Du stehst hier noch nicht auf der Rangliste.
scores-page = Seite { $page } von { $pages }
scores-servers-only = Ranglisten gehören zu einem Server. Frag dort, oder sieh dir deine Partien von hier mit /stats an.

scores-overall-title = Rangliste
scores-ladder-title = { $game } · Rangliste
scores-solo-title = { $game } · Rangliste ({ $mode })

scores-mode-ladder = gewertet
scores-mode-solo = solo

scores-best-rule = Nach der höchsten Punktzahl in einer Solopartie. Partien mit Tipp zählen nicht.

scores-wins =
    { $count ->
        [one] { $count } Sieg
       *[other] { $count } Siege
    }
scores-games =
    { $count ->
        [one] { $count } Partie
       *[other] { $count } Partien
    }
scores-record = { $wins }S { $losses }N { $draws }R
scores-streak = { $count } in Folge
scores-mean = { $mean } { $unit }
scores-high-score = Rekord { $score }

scores-stats-title = Statistik
scores-no-games = Hier gibt es noch keine beendeten Partien. Mit /help startest du eine.
scores-head-to-head = Deine Bilanz im direkten Vergleich mit { $name }: { $record }
scores-all-games = insgesamt { $record }
scores-rated = Gewertet: { $detail }
scores-alone = Allein ({ $mode }): { $detail }
scores-bots-have-none = Bots haben keine Statistik. Nenne lieber eine Person.
scores-others-in-servers-only = Die Statistiken anderer gehören zu einem Server. Frag dort.

scores-bests = Bestleistungen: { $bests }
scores-best-rating = Wertung { $rating }
scores-best-streak = Siegesserie { $count }
scores-best-score = { $score } Punkte
scores-best-fewest = wenigste { $unit }: { $count }
scores-best-computer = Computer ({ $level }) besiegt
