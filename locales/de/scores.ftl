scores-line = **#{ $rank }** { $name } · { $detail }
scores-your-rank = Dein Rang: { $line }
scores-nobody-ranked = Hier steht noch niemand. Mach den Anfang!
scores-not-ranked = Du stehst hier noch nicht auf der Rangliste.
scores-page = Seite { $page } von { $pages }
scores-servers-only = Ranglisten gehören zu einem Server. Frag dort, oder sieh dir deine Partien von hier mit /stats an.
scores-no-seasons = Diese Rangliste hat keine Saisons. Ruf sie ohne die Option period auf.

scores-overall-title = Rangliste
scores-ladder-title = { $game } · Rangliste
scores-solo-title = { $game } · Rangliste ({ $mode })

scores-mode-ladder = gewertet
scores-mode-solo = solo

scores-wins-in-all-rule = Nach gewerteten Siegen in allen Spielen. Pro Woche zählen bis zu { $most } Siege gegen dieselbe Person.
scores-wins-rule = Nach gewerteten Siegen. Pro Woche zählen bis zu { $most } Siege gegen dieselbe Person.
scores-rating-rule = Nach Glicko-2-Wertung. Zuerst kommen gefestigte Wertungen, dann die mit dem Vermerk „wenige Gegner“ (weniger als { $others } der letzten { $games } Partien gegen andere als den häufigsten Gegner), dann vorläufige, markiert mit „?“. Pro Tag zählen die ersten { $most } Partien derselben zwei Personen.
scores-recent-mean-rule = Nach dem Schnitt der { $unit } in den letzten { $games } Partien, je weniger, desto besser. { $penalty } Ebenso zählt jede, die offen bleibt, in der mittendrin ein Tipp genutzt wird oder die zum Minimum von { $least } Partien noch fehlt.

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
scores-few-opponents = wenige Gegner
scores-provisional = vorläufig
scores-points =
    { $count ->
        [one] { $count } Punkt
       *[other] { $count } Punkte
    }
scores-days = { $count } Tage in Folge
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
