roster-rules = Läuft deine Zeit ab, wird der Zug auf einfache Weise für dich zu Ende gespielt. Passiert das zweimal in Folge oder gibst du auf, scheidest du auf dem letzten Platz aus, und die anderen spielen weiter.

roster-player = **{ $name }**: { $score }

roster-late = Zeit abgelaufen, Zug automatisch beendet; raus, wenn es gleich wieder passiert
roster-late-on-last-turn = Zeit abgelaufen, letzter Zug automatisch beendet
roster-timed-out = raus: zweimal in Folge die Zeit überschritten
roster-resigned = raus: aufgegeben
