review-progress = Die Analyse läuft: bisher { $studied } von { $moves } Zügen.
review-if-stuck = Geht es nicht weiter, drück auf „Neu laden“.

review-accuracy = **{ $name }** · { $accuracy } % Genauigkeit · { $grades }
review-inaccuracies =
    { $count ->
        [one] { $count } Ungenauigkeit
       *[other] { $count } Ungenauigkeiten
    }
review-mistakes = { $count } Fehler
review-blunders = { $count } Patzer
review-flawless = keine Fehler
review-points-lost = { $points } erwartete Punkte verschenkt
review-chances-graph = Siegchance von { $name }, vom ersten bis zum letzten Zug:
review-points-graph = Erwartete Punktzahl, vom ersten bis zum letzten Zug:
review-costliest = **Teuerste Entscheidung.** { $mistake }
review-no-costly-choice = Keine Entscheidung hat im Schnitt viele Punkte gekostet.
review-hidden = Tippe auf einen verdeckten Zug, um ihn zu sehen, oder finde ihn mit „Neuer Versuch“ selbst.

review-grade-best = bester Zug
review-grade-good = guter Zug
review-grade-inaccuracy = Ungenauigkeit
review-grade-mistake = Fehler
review-grade-blunder = Patzer

review-mistake-number = { $number } von { $count }: { $grade }
review-merit = Der bessere Zug: { $merit }
review-gone = Diesen Fehler gibt es in dieser Analyse nicht. Drück unter der Partie auf „Analyse“, um alle zu sehen.

review-show-mistakes = Fehler
review-try-again = Neuer Versuch
review-summary = Übersicht

review-practice = **Neuer Versuch.** Hier wurde { $played } gespielt. Finde einen besseren Zug und spiele weiter.
review-practice-found = **Gut gefunden!** Mit { $played } machst du es besser. Spiele weiter.
review-practice-same = Mit { $played } wiederholst du den Zug aus der Partie.
review-practice-other = Ich hatte einen anderen Zug als { $played } im Sinn.
review-practice-undo = Drück auf „Zurück“, um noch mal zu suchen, oder spiele weiter.
review-practice-play-on = Spiele weiter oder drück in der Analyse auf „Neuer Versuch“, um noch mal zu suchen.
