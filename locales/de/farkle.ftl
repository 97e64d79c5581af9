farkle-title = Farkle
farkle-rules =
    Wirf sechs Würfel und behalte mindestens einen, der Punkte bringt. Dann würfelst du mit dem Rest weiter oder sicherst die Punkte dieses Zugs. Bringt ein Wurf nichts, ist das ein Farkle, und sie verfallen. Haben alle sechs gepunktet, würfelst du wieder mit allen.

    Jeder Würfel, den du behältst, muss Punkte bringen, und eine Kombination muss aus einem einzigen Wurf stammen. „{ farkle-keep-best-and-roll }“ behält für dich alle Würfel, die Punkte bringen; das gilt auch, wenn du direkt nach einem Wurf sicherst.

    Regeln „Standard“: Eine 1 zählt 100, eine 5 zählt 50. Drei Einsen zählen 300, andere Drillinge das Hundertfache der Augenzahl. Vier, fünf und sechs Gleiche zählen 1.000, 2.000 und 3.000. Eine Straße, drei Paare oder vier Gleiche mit einem Paar zählen 1.500, zwei Drillinge 2.500. Für den Einstieg brauchst du 500 in einem Zug.

    Regeln „Verdopplung“: Eine 1 zählt 100, eine 5 zählt 50. Ein Drilling zählt das Hundertfache der Augenzahl (Einsen 1.000), und jeder weitere gleiche Würfel verdoppelt das. Sonst zählt nichts, und für den Einstieg reicht jede Punktzahl.

    Erreicht jemand das Ziel, meist 10.000, haben alle anderen noch einen letzten Zug. Die höchste Punktzahl gewinnt.
farkle-rules-typing = Einen Zug gibst du mit /move ein: „{ farkle-word-roll }“, „{ farkle-word-keep } 1 1 5“, „{ farkle-word-keep-best-and-roll }“ oder „{ farkle-word-bank }“.

farkle-word-roll = würfeln
    .also = würfle, würfel, würfele, werfen, wirf, Wurf, weiterwürfeln
# The imperative, because dice follow it.
farkle-word-keep = behalte
    .also = behalten, behalt, halten, halte
farkle-word-keep-best = beste behalten
    .also = behalte beste, behalten beste, behalte die besten, die besten behalten
farkle-word-keep-best-and-roll = behalten und würfeln
    .also = behalten & würfeln, behalte und würfle, beste behalten und würfeln, behalte beste und würfle
farkle-word-bank = sichern
    .also = sichere, aufschreiben, notieren, notiere, aufhören

farkle-target = Gespielt wird bis { $target }.
farkle-last-round = **Letzte Runde!** Es gilt, { $score } zu übertreffen.
farkle-banked = { $name } sichert **{ $points }** mit { $kept }
farkle-farkled = { $name } würfelt einen **Farkle** mit { $dice }
farkle-farkled-and-lost = { $name } würfelt einen **Farkle** mit { $dice } und verliert { $points } aus { $kept }
farkle-kept = { $name } behält { $kept }
farkle-rolled = { $name } würfelt { $dice }
farkle-this-turn = In diesem Zug: **{ $points }** Punkte.
farkle-banking-takes = Jetzt zu sichern bringt { $points }.
farkle-opening = Für den Einstieg sind { $needed } nötig.
farkle-all-scored = Alle sechs haben gepunktet!
farkle-risk =
    { $left ->
        [one] Mit { $left } Würfel liegt das Farkle-Risiko bei { $risk } %.
       *[other] Mit { $left } Würfeln liegt das Farkle-Risiko bei { $risk } %.
    }
farkle-best = Meiste Punkte: { $kept }, { $outlook }.
farkle-outlook = noch { $left } Würfel, { $risk } % Farkle-Risiko
farkle-outlook-all-dice = wieder alle 6 Würfel, { $risk } % Farkle-Risiko

farkle-roll = Würfeln
farkle-keep-best-and-roll = Behalten & würfeln
farkle-bank = Sichern

farkle-keep-menu = Würfel behalten
farkle-keep = Behalte { $dice }
farkle-keep-detail = { $points } Punkte, { $outlook }

farkle-unreadable = ein Zug ist „{ farkle-word-roll }“, „{ farkle-word-bank }“, „{ farkle-word-keep-best-and-roll }“ oder „{ farkle-word-keep }“ mit Würfeln, etwa „{ farkle-word-keep } 1 1 5“
farkle-not-rolled = du musst erst würfeln
farkle-nothing-kept = behalte mindestens einen Würfel, der Punkte bringt, bevor du weiterwürfelst
farkle-already-kept = aus diesem Wurf hast du schon Würfel behalten: Würfle weiter oder sichere
farkle-dice-not-there = du kannst nur behalten, was du gewürfelt hast: { $dice }
farkle-scoreless-die = jeder Würfel, den du behältst, muss Punkte bringen, und die { $die } bringt keine
farkle-scoreless-dice = jeder Würfel, den du behältst, muss Punkte bringen, und { $dice } bringen keine
farkle-below-opening = für den Einstieg brauchst du { $needed } in einem Zug, du hättest aber nur { $points }: Würfle weiter
farkle-over = die Partie ist schon vorbei

farkle-hint-reaches-target = Damit erreichst du das Ziel.
farkle-hint-for-the-win = Beim aktuellen Spielstand hast du damit die beste Siegchance: etwa { $chance } %.
farkle-hint-roll = Wirfst du { $left } Würfel ({ $risk } % Farkle-Risiko), bringt dieser Zug im Schnitt { $mean }.
farkle-hint-roll-against = Wirfst du { $left } Würfel ({ $risk } % Farkle-Risiko), bringt dieser Zug im Schnitt { $mean } statt der { $sure }, die du jetzt sichern könntest.
farkle-hint-keep = Wirfst du dann { $left } Würfel ({ $risk } % Farkle-Risiko), bringt dieser Zug im Schnitt { $mean }.
farkle-hint-keep-against = Wirfst du dann { $left } Würfel ({ $risk } % Farkle-Risiko), bringt dieser Zug im Schnitt { $mean } statt der { $sure }, die du jetzt sichern könntest.
farkle-hint-bank = { $sure } sichere Punkte sind mehr, als Weiterwürfeln im Schnitt bringt.

farkle-review-last-round = In der letzten Runde wählte { $name } den Zug { $played }, mit { $chance } % Siegchance; { $better } hätte { $best } % gebracht.

farkle-fault-banks = Zu früh gesichert: Beim Weiterwürfeln läge das Farkle-Risiko nur bei { $risk } %.
farkle-fault-risks = Das setzt { $sure } sichere Punkte aufs Spiel, bei { $risk } % Farkle-Risiko.
farkle-fault-few-dice = So bleiben zu wenige Würfel übrig: Das Farkle-Risiko liegt bei { $risk } %.
farkle-fault-few-points = Das lässt Punkte liegen und bringt dafür zu wenig ein.
