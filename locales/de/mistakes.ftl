mistakes-none = Keine Entscheidung hat im Schnitt Punkte gekostet.
mistakes-heading = Diese Entscheidungen kosteten im Schnitt die meisten Punkte:
mistakes-line = **{ $cost }**: { $choice }; besser war { $better }.
mistakes-totals = Insgesamt im Schnitt verschenkte Punkte: { $totals }.
