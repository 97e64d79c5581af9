connect4-title = Vier gewinnt
connect4-rules =
    Werft abwechselnd einen Stein in eine der sieben Spalten. Er fällt auf das unterste freie Feld. Rot beginnt.

    Wer zuerst vier in einer Reihe hat, waagerecht, senkrecht oder diagonal, gewinnt. Ist das Brett vorher voll, endet die Partie remis.

    Tippe auf die Nummer einer Spalte oder gib sie ein: /move 4. Der letzte Stein ist eckig, und eine Gewinnreihe besteht aus Herzen.

connect4-last-move = Letzter Zug: { $name } in Spalte { $column }

connect4-no-such-column = ein Zug ist die Nummer einer Spalte, von 1 bis 7
connect4-column-full = Spalte { $column } ist voll, wähle eine andere

connect4-hint-wins = Damit hast du vier in einer Reihe.
connect4-hint-blocks = Das verhindert eine Viererreihe.
connect4-hint-last-square = Das ist das letzte Feld.
connect4-hint-all-lose = Jede Spalte öffnet der Gegenseite jetzt ein Gewinnfeld.
connect4-hint-unstoppable = Danach kann die Gegenseite deine Viererreihe nicht mehr verhindern.
connect4-hint-only-column = Das ist die einzige freie Spalte.
connect4-hint-others-lose = Jede andere Spalte öffnet der Gegenseite ein Gewinnfeld.
connect4-hint-threatens = Damit drohst du mit einer Viererreihe und erzwingst die Antwort.
connect4-hint-lines-up-three = Das bringt drei in eine Reihe, und das vierte Feld ist noch zu haben.
connect4-hint-stops-three = Das besetzt das Feld, auf dem die Gegenseite drei in eine Reihe bekäme.
connect4-hint-centre = Durch die Mitte laufen mehr Reihen als durch jede andere Spalte.
connect4-hint-quiet = Das ist ein ruhiger Zug, der im weiteren Spiel am besten abschneidet.

connect4-outlook-win = Du gewinnst damit nachweislich, in höchstens { $moves } eigenen Zügen.
connect4-outlook-loss = Gegen bestes Spiel verliert jeder Zug, also halte möglichst lange durch.

connect4-fault-misses-four = Das verpasst eine Viererreihe.
connect4-fault-no-block = So kann { $name } in Spalte { $column } eine Viererreihe vollenden.
connect4-fault-opens-square = Das öffnet das Feld darüber, auf dem { $name } in Spalte { $column } eine Viererreihe vollendet.
connect4-fault-two-threats = So kann { $name } mit Spalte { $column } zwei Drohungen aufstellen, und nur eine lässt sich abwehren.
connect4-fault-allows-win = So kann { $name } in { $moves } Zügen eine Viererreihe erzwingen, beginnend mit Spalte { $column }.
connect4-fault-allows-three = So bekommt { $name } mit Spalte { $column } drei in eine Reihe: eine Drohung, die zum Tragen kommt, wenn sich das Brett füllt.
connect4-fault-distant = Zunächst geht nichts verloren, aber nach Spalte { $column } fallen die später entscheidenden Felder an { $name }.

connect4-goal = Bring in { $moves } Zügen vier in eine Reihe.
