othello-title = Othello
othello-rules =
    Setzt abwechselnd einen Stein so, dass er mit einem eigenen eine gerade Reihe gegnerischer Steine einschließt: waagerecht, senkrecht oder diagonal. Alle eingeschlossenen Steine werden auf deine Farbe umgedreht. Schwarz beginnt.

    Jeder Zug muss etwas umdrehen. Hast du keinen Zug, wird für dich gepasst; sonst musst du setzen.

    Die Partie endet, wenn keine Seite mehr ziehen kann, und wer mehr Steine hat, gewinnt. Ecken können nie umgedreht werden.

    Deine möglichen Felder sind markiert, ebenso der letzte Stein. Tippe auf den Namen eines Felds oder gib ihn ein: /move d3. Oben links ist a1.

othello-black = Schwarz
othello-white = Weiß
othello-last-move = Letzter Zug: { $name } auf { $square }
othello-passes = { $name } hat keinen Zug und passt.

othello-place-between = Setze einen Stein, { $first } bis { $last }
othello-place = Setze einen Stein
othello-flips = dreht { $discs } um

othello-word-pass = passen
    .also = passe, ich passe, aussetzen

othello-no-such-square = ein Zug ist ein Feld von a1 (oben links) bis h8, etwa d3
othello-cannot-pass = hast du keinen Zug, wird für dich gepasst; sonst musst du setzen
othello-taken = { $square } ist besetzt, wähle ein markiertes Feld
othello-flips-nothing = ein Stein auf { $square } würde nichts umdrehen, wähle ein markiertes Feld
othello-board-bad-symbol = ein Brett besteht aus 64-mal X, O oder - von a1 bis h8, einem Leerzeichen und X oder O für die Seite am Zug, aber das { $number }. Zeichen ist nichts davon
othello-board-no-side = ein Brett besteht aus 64-mal X, O oder - von a1 bis h8, einem Leerzeichen und X oder O für die Seite am Zug, aber hier fehlt die Seite am Zug
othello-board-length = ein Brett besteht aus 64-mal X, O oder - von a1 bis h8, einem Leerzeichen und X oder O für die Seite am Zug, aber das sind { $length } Zeichen statt 65
othello-board-trailing = ein Brett besteht aus 64-mal X, O oder - von a1 bis h8, einem Leerzeichen und X oder O für die Seite am Zug, aber hier folgt darauf etwas anderes als Zugbewertungen
othello-board-mixed-symbols = dieses Brett enthält { $one } und { $other }, die für dieselbe Farbe stehen. Nimm nur eins davon
othello-board-empty-centre = diese Stellung kommt in keiner Partie vor: Die vier Felder in der Mitte sind nie leer
othello-board-cut-off = diese Stellung kommt in keiner Partie vor: Einige Steine sind vom Rest abgeschnitten

othello-hint-ends-game = Das beendet die Partie.
othello-hint-only-move = Das ist dein einziger Zug.
othello-hint-corner = Das besetzt eine Ecke, die nie umgedreht werden kann.
othello-hint-no-reply = Darauf gibt es keine Antwort, du bist also gleich wieder dran.
othello-hint-denies-corner = Das verwehrt der Gegenseite eine Ecke.
othello-hint-secures = Das macht { $secured } weitere deiner Steine endgültig sicher.
othello-hint-fewest-replies =
    { $replies ->
        [one] Das lässt der Gegenseite { $replies } Antwort, weniger als jeder andere Zug.
       *[other] Das lässt der Gegenseite { $replies } Antworten, weniger als jeder andere Zug.
    }
othello-hint-gives-no-corner = Anders als manch anderer Zug hier verschenkt das keine Ecke.
othello-hint-flips-few = Das dreht nur wenige Steine um und spart dir Züge für später auf.
othello-hint-quiet = Das schneidet im langen Kampf um sichere Züge und Ecken am besten ab.

othello-outlook-win = Du gewinnst damit nachweislich.
othello-outlook-loss = Gegen bestes Spiel verliert jeder Zug.
othello-outlook-far-ahead = Du liegst wohl weit vorn.
othello-outlook-far-behind = Du liegst wohl weit zurück.
othello-outlook-ahead = Du dürftest mit etwa { $discs } Steinen Vorsprung gewinnen.
othello-outlook-behind = Bei bestem Spiel könntest du mit etwa { $discs } Steinen Rückstand verlieren.

othello-fault-gives-corner = So kann { $name } die Ecke { $corner } besetzen.
othello-fault-misses-corner = Das lässt die Chance auf eine Ecke aus.
othello-fault-next-to-corner = Das Feld grenzt an die freie Ecke { $corner } und kann den Weg dorthin öffnen.
othello-fault-gives-moves = Das lässt { $name } die Wahl aus { $moves } Zügen, ein anderer Zug ließe nur { $fewer } übrig.
othello-fault-gives-safe-discs = So kann { $name } mit { $reply } weitere { $secured } Steine endgültig sichern.
othello-fault-fewer-discs = Das bringt am Ende weniger Steine, wenn die letzten Felder besetzt sind.

othello-goal = Gewinne das Endspiel. Du hast noch { $moves } Züge.
