coach-only-legal-move = Das ist dein einziger erlaubter Zug.
coach-proven-draw = Das ist nachweislich remis, und kein Zug gewinnt.
coach-looks-even = Die Partie sieht ausgeglichen aus.

coach-no-moves = Es wurde kein Zug gespielt.
coach-no-time = Für die Analyse dieser Partie blieb keine Zeit.
coach-turning-point = **Wendepunkt.** { $mistake }
coach-other-mistakes = Weitere Fehler
coach-no-win-thrown-away = Kein Wendepunkt: Ich habe keinen Zug gefunden, der einen Sieg verschenkt hat.
coach-unstoppable = Kein Wendepunkt: Ich habe keinen Zug gefunden, der { $name } aufgehalten hätte.

# The sentences below supply its article.
coach-played = { $number }. Zug von { $name } (**{ $played }**)
coach-win-into-loss = Der { $played } machte aus einem Sieg eine Niederlage: **{ $better }** hätte nachweislich gewonnen.
coach-threw-away-win = Der { $played } verschenkte den Sieg: **{ $better }** hätte nachweislich gewonnen.
coach-threw-away-draw = Der { $played } verschenkte das Remis: **{ $better }** hätte es nachweislich gehalten.
coach-let-win-go = Der { $played } gab den Sieg wohl aus der Hand: **{ $better }** hätte nachweislich gewonnen.
coach-gave-up-lead = Der { $played } verspielte einen klaren Vorteil: **{ $better }** hätte ihn nach meiner Schätzung bewahrt.
coach-allowed-loss = Der { $played } führte in eine verlorene Stellung: **{ $better }** war nach meiner Schätzung besser.
coach-gave-away-even-game = Der { $played } verdarb eine ausgeglichene Stellung: **{ $better }** hätte sie nach meiner Schätzung gehalten.
coach-costliest = Kein einzelner Zug war entscheidend. Am teuersten war nach meiner Schätzung der { $played }; **{ $better }** sieht besser aus.

coach-partly-studied =
    { $studied ->
        [one] Die Zeit reichte nur für den letzten der { $moves } Züge.
       *[other] Die Zeit reichte für die letzten { $studied } der { $moves } Züge.
    }
coach-all-solved = Jede Stellung wurde bis zum Ende durchgerechnet.
coach-estimates = Das sind Schätzungen, wo nicht anders angegeben.
coach-last-solved = Die letzten { $solved } Stellungen wurden bis zum Ende durchgerechnet; davor habe ich geschätzt.
