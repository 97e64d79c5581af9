notation-unexpected = hier müsste { $wanted } stehen, nicht „{ $typed }“. Versuch es mit d20, 2d6+3, 4d6kh3, 3d6! oder d%
notation-unfinished = am Ende müsste noch { $wanted } stehen. Versuch es mit d20, 2d6+3, 4d6kh3, 3d6! oder d%
notation-wanted-term = ein Würfel oder eine Zahl
notation-wanted-sides = die Zahl der Seiten
notation-wanted-operator = +, -, * oder / (oder # vor einer Notiz)
notation-wanted-closing-bracket = eine schließende Klammer

notation-unknown-modifier = den Modifikator „{ $typed }“ gibt es nicht, siehe /help { $topic }. Ist es eine Notiz, setze # davor
notation-modifier-or-label = „{ $typed }“ kann ein Modifikator oder der Anfang einer Notiz sein. Lass das Leerzeichen weg oder setze # davor
notation-sum-or-label = „{ $typed }“ kann zum Wurf oder zu seiner Notiz gehören. Stell es vor die Notiz oder beginne die Notiz mit #
notation-missing-sign = vor „{ $typed }“ fehlt ein + zum Addieren oder ein ; für einen eigenen Wurf. Um Würfel zu streichen, schreib dl2
notation-total-or-dice = das könnte die Summe oder die letzten Würfel vergleichen. Schreib (d20+d4)>=15 für das eine oder 2+(6d10>=7) für das andere
notation-not-whole = in einem Wurf stehen nur ganze Zahlen ohne Trennzeichen: Schreib 1000, oder *3/2 für anderthalb

notation-no-dice = darin kommt kein Würfel vor. Versuch es mit d20 oder 2d6+3
notation-misplaced-advantage = adv oder dis gilt einmal und für einen Würfel, wie in d20+5 adv. Bei mehreren schreib 3d6kh2 oder {"{"}2d6,2d6{"}"}kh1
notation-endless-explosion = dieser Würfel könnte endlos explodieren: Mindestens eine von { $faces } Seiten darf nicht explodieren
notation-endless-reroll = dieser Würfel würde endlos neu geworfen: Lass ihm eine Seite, auf der er liegen bleibt, oder wirf mit ro nur einmal neu
notation-second-explosion = Würfel können nur auf eine Art explodieren, entweder mit ! oder mit !!
notation-exploding-fudge = Fudge-Würfel explodieren nicht
notation-no-such-face = keine Seite eines { $die } ist { $condition }. Bedingungen gelten wörtlich: <2 schließt die 2 aus, <=2 schließt sie ein
notation-second-target = Würfel werden gegen genau einen Zielwert gezählt, wie in 6d10>=7
notation-only-failures = Fehlschläge werden von Erfolgen abgezogen, gib also auch einen Zielwert an, wie in 6d10>=7f1
notation-division-by-zero = dabei könnte durch null geteilt werden

notation-dice-limit = ein Wurf hat 1 bis { $most } Würfel
notation-totals-limit = Wiederholungen und Listen liefern 1 bis { $most } Ergebnisse. Zum Multiplizieren nimm *, wie in 100*2d6
notation-sides-limit = ein Würfel hat 1 bis { $most } Seiten
notation-number-limit = eine Zahl darf höchstens { $most } sein
notation-selection-limit = behalte mindestens 1 Würfel, und behalte oder streiche nicht mehr, als du wirfst ({ $count })
notation-depth-limit = Klammern dürfen höchstens { $most } Ebenen tief verschachtelt sein
notation-typed-limit = ein Wurf darf höchstens { $most } Zeichen lang sein
notation-written-limit = ein Wurf darf ausgeschrieben, ohne Leerzeichen und Notizen, höchstens { $most } Zeichen lang sein
notation-label-limit = eine Notiz darf höchstens { $most } Zeichen lang sein
notation-total-limit = ein Ergebnis darf höchstens { $most } über oder unter null liegen

notation-note-sign = Ein Vorzeichen vor einem Würfel ist nur ein Vorzeichen. Für Vorteil schreib d20 adv, für Nachteil d20 dis.
notation-note-spaced-count = Diese { $count } Würfel werden addiert. Für { $count } einzelne Würfe beginne mit { $count }x.
notation-note-d66 = Ein d66 hat hier 66 Seiten. Für Zehner und Einer schreib d6*10+d6.
notation-note-multiplied = Dieses x multipliziert. Um den Wurf zu wiederholen, beginne ihn mit den Würfeln, wie in 2x d6+3.
notation-note-reroll = r{ $face } wirft nur eine { $face } neu, bis keine mehr liegt. Für einmal neu bei { $face } oder weniger schreib ro<={ $face }.
notation-note-explodes-again = Mit e explodieren auch die neuen Würfel. Für nur eine Explosion schreib !o.
notation-note-strict = > und < schließen die { $number } selbst aus. Soll sie mitzählen, schreib >= oder <=.
notation-note-each-die-compared = Jeder Würfel wird einzeln verglichen. Für die Summe setze Klammern, wie in (2d6)>=7.
notation-note-total-compared = Die Summe wird verglichen. Um Würfel zu zählen, schreib 6d10>=7.
notation-note-advantage-in-label = Eine Notiz ändert nichts. Damit adv oder dis gilt, stell es vor die Notiz.
notation-note-dice-in-label = Würfel in einer Notiz werden nicht geworfen. Setze ; davor, um sie mitzuwerfen.

notation-not-a-face = ein Würfel zeigt 1 bis 6, nicht „{ $typed }“
