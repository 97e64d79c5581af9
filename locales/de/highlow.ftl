highlow-title = Zahlenraten
# Fuel is "Guthaben" (credit), and a guess is a "Versuch", because "Tipp" is a hint.
highlow-rules =
    Errate eine Geheimzahl von 1 bis 10. Nach jedem Versuch erfährst du, ob er zu hoch oder zu niedrig war, und er kostet so viel Guthaben, wie die geratene Zahl groß ist. Du startest mit 27.

    Ein Versuch darf mehr kosten, als du noch hast: Er zählt trotzdem und kann gewinnen. Die Partie endet mit der richtigen Zahl oder wenn das Guthaben aufgebraucht ist.

    Im Modus „knapp“ hast du ein Guthaben von 17. Im Modus „hundert“ liegt die Geheimzahl zwischen 1 und 100, und du hast 401. Beides reicht gerade so, um bei perfektem Spiel immer zu gewinnen.

highlow-goal = Gesucht ist eine Zahl von 1 bis { $highest }. Jeder Versuch kostet die geratene Zahl.
highlow-too-high = **{ $guess }** ist zu hoch, Restguthaben { $fuel }
highlow-too-low = **{ $guess }** ist zu niedrig, Restguthaben { $fuel }
highlow-right = **{ $guess }** ist richtig, Restguthaben { $fuel }
highlow-gauge = Guthaben { $bar } { $fuel }
highlow-possible = Möglich sind noch { $low } bis { $high }.
highlow-guess = Raten
highlow-form-label = Dein Versuch (Restguthaben { $fuel })
highlow-form-placeholder = { $low } bis { $high }

highlow-not-in-range = nenne eine ganze Zahl von 1 bis { $highest }. Das hat dich kein Guthaben gekostet
highlow-over = die Partie ist schon vorbei

highlow-hint-sure = Egal wie die Antwort ausfällt, dein Guthaben reicht dann noch, um die Geheimzahl zu finden.
highlow-hint-unsure = Mit so wenig Guthaben gewinnt kein Versuch sicher, aber bei diesem fehlt am wenigsten.

highlow-review-mistake = Der { $number }. Versuch war **{ $guess }** und machte es zur Glückssache: **{ $better }** hätte nachweislich gewonnen.
highlow-review-no-mistake = Nach jedem Versuch war der Sieg weiterhin sicher.
highlow-review-sure-way = Der sichere Weg zu dieser Geheimzahl: { $guesses }.

highlow-ranking-unit = Versuche
highlow-ranking-penalty = Eine verlorene oder abgebrochene Partie zählt als 10 Versuche (20 im Modus „hundert“).
