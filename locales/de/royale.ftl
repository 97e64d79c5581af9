royale-title = Royale
royale-rules =
    Alle bekommen dieselbe Aufgabe und tippen auf eine von vier Antworten. Die bleiben geheim, bis alle geantwortet haben oder die Zeit um ist, und deine erste Antwort gilt.

    Du hast 3 Leben. Eine falsche oder fehlende Antwort kostet eins, und wer zuletzt übrig bleibt, ist Champion. Würden alle Übrigen zugleich ausscheiden, spielt weiter, wer geantwortet hat.

    Die Zahlen werden alle drei Runden größer, bis Stufe 5. Für die erste Aufgabe hast du 30 Sekunden, danach sinkt die Zeit von 20 auf 12; bei „Blitz“ ist es die Hälfte. Ab Runde 20 gilt: Verliert sonst niemand ein Leben, trifft es die langsamste Person.

    Du kannst eine Antwort auch eingeben, etwa mit /move 42. Das siehst nur du.

royale-round = Runde { $round } · Stufe { $level } · noch { $left } im Spiel
royale-sudden-death = Sudden Death: Verliert sonst niemand ein Leben, trifft es die langsamste Person.
royale-your-answer = Deine Antwort auf { $sum } ist **{ $given }**. Sie bleibt bis zum Ende der Runde geheim.
royale-not-offered = antworte mit { $choices }. Das hat dich kein Leben gekostet

royale-answer = { $sum } ist **{ $answer }**. Richtige Antworten: { $right } von { $asked }.
royale-lost-a-life = Ein Leben weniger: { $names }
royale-out = Raus: { $names }
royale-said = { $name } ({ $given })
royale-too-late = { $name } (keine Antwort)
royale-slowest = { $name } (am langsamsten)
royale-spared = Alle wären ausgeschieden, daher spielt weiter, wer geantwortet hat.
royale-champion = Champion: { $name }
royale-next-best = Dahinter: { $names }
