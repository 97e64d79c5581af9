guide-matches-title = Partien und Bedenkzeit
guide-matches =
    Nenne eine Person, um sie herauszufordern, oder wähle eine Computerstufe. Ohne beides steht der Platz allen offen. Eine Einladung gilt 15 Minuten, bei der Bedenkzeit „lang“ 3 Tage.

    Für jeden Zug gibt es eine Bedenkzeit: „Blitz“ 30 Sekunden, „live“ 5 Minuten, „lang“ 3 Tage. Wer sie überschreitet, verliert. Außer im Blitz pingt Parlor dich vorher an, und war es offline, bekommst du die Zeit zurück.

    Brettspiele haben auch Fischer-Bedenkzeiten: Bei 3+2, 5+3, 10+5 und 15+10 bekommt jede Seite so viele Minuten für die ganze Partie und so viele Sekunden pro Zug dazu. Ansonsten läuft allein oder gegen den Computer keine Uhr, und die Partie verfällt nach 30 Tagen ohne Zug.

    /lobby zeigt die freien Plätze und laufenden Partien dieses Servers, zum Mitspielen oder Zuschauen. Mit /settings bekommst du deine Pings per DM oder schaltest sie aus.

    Spielen zwei Menschen Schach oder Dame, dreht sich das Brett zu der Seite, die dran ist. „Drehen“ gibt dir eine eigene Ansicht, in der du auch um ein festes Brett bitten kannst; mit board:fest ist es das von Anfang an.

    Tippe auf die Schaltflächen am Brett oder gib /move ein. Ist das Brett im Chat untergegangen, holt /game show es zurück. Wird eine Partie verlassen, bevor alle zweimal gezogen haben, zählt sie für niemanden. Nur eine gewertete Partie mit Würfeln oder Aufgaben zählt schon ab dem ersten Zug.

    In ungewerteten Partien gibt es Tipps, und wo kein Zufall im Spiel ist, auch Zugrücknahmen. Nach jeder Partie bewertet „Analyse“ die Züge und erklärt die Fehler, und mit „Neuer Versuch“ kannst du einen davon korrigieren.

guide-ratings-title = Wertungen und Ranglisten
guide-ratings =
    Jeder Server hat für jedes Spiel eine Rangliste. Partien zwischen Menschen werden gewertet, außer du wählst rated:false, startest aus einer Stellung oder machst die Partie durch deine Einstellungen zur Glückssache. Pro Spiel und Tag (UTC) zählen die ersten fünf Partien derselben zwei Personen.

    Gewertet wird nach Glicko-2, mit 1500 als Startwert. Ein Fragezeichen heißt vorläufig: Parlor hat in letzter Zeit zu wenige deiner Partien gesehen, um sicher zu sein. Oben steht, wer eine gefestigte Wertung hat, dann folgt, wer meist gegen dieselbe Person spielt, und zuletzt kommen die vorläufigen Wertungen. Bei mehr als zwei Personen zählt jede Paarung als eine Partie.

    Jeder Monat (UTC) ist eine Saison mit eigener Tabelle, in der Siege zählen: pro Woche bis zu drei gegen dieselbe Person. Ihre Champions werden bekannt gegeben und behalten einen Pokal.

    Siehe /leaderboard und /stats. Partien gegen den Computer ändern nie etwas an der Rangliste, und bei einer Stellung aus deiner eigenen gewerteten Partie hilft er dir nicht.

guide-rules-label = Regeln: { $game }
guide-rules-title = { $game } · Regeln
guide-play-with = Spiele mit `/{ $command }`.
