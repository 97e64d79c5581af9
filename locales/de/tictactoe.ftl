tictactoe-title = Tic-Tac-Toe
tictactoe-rules =
    Setzt abwechselnd euer Zeichen auf ein freies Feld. X beginnt.

    Wer zuerst drei in einer Reihe hat, waagerecht, senkrecht oder diagonal, gewinnt. Ist das Brett vorher voll, endet die Partie remis.

    Die neun Schaltflächen sind das Brett. Tippe auf eine oder gib das Feld ein: /move b2. Oben links ist a1, und 1 bis 9 zählen die Felder in Leserichtung. Das letzte Zeichen ist eingerahmt, und eine Gewinnreihe ist grün.

tictactoe-last-move = Letzter Zug: { $name } auf { $square }
tictactoe-winning-line = Gewinnreihe: { $squares }

tictactoe-no-such-square = ein Zug ist ein Feld von a1 (oben links) bis c3 oder eine Zahl von 1 bis 9
tictactoe-taken = { $square } ist besetzt, wähle ein freies Feld

tictactoe-hint-wins = Damit hast du drei in einer Reihe.
tictactoe-hint-forks = Damit drohst du mit zwei Reihen zugleich, und nur eine lässt sich blockieren.
tictactoe-hint-blocks-one = Das blockiert eine Reihe, aber es sind zwei.
tictactoe-hint-blocks = Das verhindert eine Dreierreihe.
tictactoe-hint-fork-follows = Egal wie die Antwort ausfällt, danach kannst du mit zwei Reihen zugleich drohen.
tictactoe-hint-forces-block = Das zwingt zum Blockieren und sichert das Remis.
tictactoe-hint-keeps-draw = Das sichert das Remis. Gegen bestes Spiel gewinnt kein Zug.
tictactoe-hint-holds-out = Gegen bestes Spiel verliert jeder Zug, aber so hältst du am längsten durch.

tictactoe-fault-no-block = So kann { $name } auf { $square } eine Dreierreihe vollenden.
tictactoe-fault-two-threats = So kann { $name } mit { $square } zwei Drohungen aufstellen.
tictactoe-fault-two-threats-follow = So kann { $name } auf { $square } setzen und danach zwei Drohungen aufstellen.
tictactoe-fault-misses-three = Das verpasst eine Dreierreihe.
