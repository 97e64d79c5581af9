coach-only-legal-move = Das ist dein einziger erlaubter Zug.
coach-proven-draw = Das ist nachweislich remis, und kein Zug gewinnt.
coach-looks-even = Die Partie sieht ausgeglichen aus.

coach-no-moves = Es wurde kein Zug gespielt.
coach-turning-point = **Wendepunkt.** { $mistake }
coach-no-win-thrown-away = Kein Wendepunkt: Ich habe keinen Zug gefunden, der einen Sieg verschenkt hat.
coach-unstoppable = Kein Wendepunkt: Ich habe keinen Zug gefunden, der { $name } aufgehalten hätte.

# The sentences below supply its article.
coach-played = { $number }. Zug von { $name } (**{ $played }**)
coach-win-into-loss = Der { $played } machte aus einem Sieg eine Niederlage: **{ $better }** hätte nachweislich gewonnen.
coach-threw-away-win = Der { $played } verschenkte den Sieg: **{ $better }** hätte nachweislich gewonnen.
coach-threw-away-draw = Der { $played } verschenkte das Remis: **{ $better }** hätte es nachweislich gehalten.
coach-lost-chances = Der { $played } senkte die Siegchance nach meiner Schätzung von { $before } % auf { $after } %: **{ $better }** sieht besser aus.
coach-hastened-loss = Der { $played } machte es der Gegenseite in verlorener Stellung leicht: **{ $better }** wäre zäher gewesen.
coach-lost-points = Der { $played } kostete im Schnitt { $cost } Punkte: **{ $better }** war besser.

coach-fault-draws = Damit endet die Partie remis.
coach-fault-loses-material = Das verliert nach { $line } Material.
coach-fault-misses-material = Das verpasst einen Materialgewinn.
coach-fault-misses-win = Das verpasst einen erzwungenen Sieg in { $moves } Zügen.
coach-fault-worse-position = Zunächst geht nichts verloren, aber nach { $reply } ist die Stellung schlechter.

coach-all-solved = Jede Stellung wurde bis zum Ende durchgerechnet.
coach-estimates = Das sind Schätzungen, wo nicht anders angegeben.
coach-last-solved = Die letzten { $solved } Stellungen wurden bis zum Ende durchgerechnet; davor habe ich geschätzt.
