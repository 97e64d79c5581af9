invitation-start-another = Eine neue Partie startest du mit `/{ $command }`.
invitation-expires = Läuft { $deadline } ab
invitation-challenge = { $host } fordert { $guest } heraus.
invitation-not-back = (noch nicht zurück)
invitation-table = { $host } eröffnet einen Tisch für { $fewest } bis { $most } und drückt dann auf „Start“.
invitation-seated = Am Tisch ({ $count }): { $names }
invitation-open-seat = { $host } sucht jemanden für eine Partie. Der Platz steht allen offen.
invitation-private = Niemand sonst sieht diese Nachricht, wähle also einen Computer als Gegner.
invitation-coin-toss = Eine so kurze Partie ist vor allem Glückssache und wird daher nicht gewertet.

invitation-join = Beitreten
invitation-leave = Verlassen
invitation-start = Start
invitation-seat-computer = Computer dazusetzen
invitation-play-computer = Lieber gegen den Computer

invitation-open-seats =
    { $count ->
        [0] Keine freien Plätze
        [one] { $count } freier Platz
       *[other] { $count } freie Plätze
    }
invitation-lobby-title = Lobby
invitation-live-games =
    { $count ->
        [0] keine laufenden Partien
        [one] { $count } laufende Partie
       *[other] { $count } laufende Partien
    }
invitation-lobby-counts = { $seats }, { $games }.
invitation-how-to-be-listed = Biete mit dem Befehl eines Spiels oder über `/help` einen Platz an, dann erscheint er hier.
invitation-watch = Zuschauen
invitation-page = Seite { $page } von { $pages }
invitation-listed-table = Tisch von { $host }, { $taken } von { $seats } Plätzen besetzt
invitation-listed-seat = { $host } wartet
