tabletop-guide-title = Der Spieltisch
tabletop-guide =
    /board new baut das Brett dieses Kanals auf, von 2 × 2 bis 26 × 26. Alle dürfen Figuren beider Teams setzen, entfernen und ziehen, in beliebiger Reihenfolge. Reihen und Spalten zählen von oben links ab 1, und Spalten haben auch Buchstaben: e3 ist also Reihe 3, Spalte 5.

    Wähle eine Figur und dann ein markiertes Feld. Nutze dazu die Listen, zoome heran, bis die Felder Schaltflächen sind, oder gib ein Feld ein. Die Auswahl gilt nur für dich, die Ansicht für alle. „Rückgängig“ nimmt bis zu 50 Änderungen zurück.

    Wer auf eine gegnerische Figur zieht, schlägt sie. Schachfiguren ziehen wie im Schach, aber ohne Schachgebot, Rochade und en passant. Ein Damestein zieht diagonal vorwärts und schlägt durch Überspringen; ein Doppelstein darf auch zurück. Weiß spielt nach oben. Auf der letzten Reihe wird ein Bauer zur Dame und ein Damestein zum Doppelstein. „Freies Ziehen“ hebt diese Regeln auf.

    Für Karten gibt es Mauern, Marker in sechs Farben und Marker mit den Buchstaben A bis Z. Sie ziehen auf jedes freie Feld, blockieren andere Figuren, schlagen nie und werden nie geschlagen. Eine Mauer bleibt in deiner Hand, bis du sie loslässt.

    In Buchstaben: P Bauer, N Springer, B Läufer, R Turm, Q Dame, K König, C Damestein, W Doppelstein. Weiß hat die Großbuchstaben. ### ist eine Mauer, @r ein roter Marker und <A> einer mit Buchstaben. [N] ist gewählt, + zeigt die Zielfelder und ( ) die letzte Änderung.

    Wer das Brett aufgebaut hat oder moderiert, darf es für alle anderen sperren, ersetzen oder schließen.

# A piece's value is its bare noun. The attributes are the article and colour that stand before it: .The and .a in the
# nominative, .the-acc and .a-acc in the accusative, and .colour with no article. .n is its accusative ending ("Bauern").
# A crowned checker is a "Doppelstein", because "Dame" is the queen.
tabletop-white-pawn = Bauer
    .The = Der weiße
    .the-acc = den weißen
    .a = ein weißer
    .a-acc = einen weißen
    .colour = weißer
    .n = n
tabletop-white-knight = Springer
    .The = Der weiße
    .the-acc = den weißen
    .a = ein weißer
    .a-acc = einen weißen
    .colour = weißer
    .n = {""}
tabletop-white-bishop = Läufer
    .The = Der weiße
    .the-acc = den weißen
    .a = ein weißer
    .a-acc = einen weißen
    .colour = weißer
    .n = {""}
tabletop-white-rook = Turm
    .The = Der weiße
    .the-acc = den weißen
    .a = ein weißer
    .a-acc = einen weißen
    .colour = weißer
    .n = {""}
tabletop-white-queen = Dame
    .The = Die weiße
    .the-acc = die weiße
    .a = eine weiße
    .a-acc = eine weiße
    .colour = weiße
    .n = {""}
tabletop-white-king = König
    .The = Der weiße
    .the-acc = den weißen
    .a = ein weißer
    .a-acc = einen weißen
    .colour = weißer
    .n = {""}
tabletop-white-checker = Damestein
    .The = Der weiße
    .the-acc = den weißen
    .a = ein weißer
    .a-acc = einen weißen
    .colour = weißer
    .n = {""}
tabletop-white-crowned = Doppelstein
    .The = Der weiße
    .the-acc = den weißen
    .a = ein weißer
    .a-acc = einen weißen
    .colour = weißer
    .n = {""}
tabletop-black-pawn = Bauer
    .The = Der schwarze
    .the-acc = den schwarzen
    .a = ein schwarzer
    .a-acc = einen schwarzen
    .colour = schwarzer
    .n = n
tabletop-black-knight = Springer
    .The = Der schwarze
    .the-acc = den schwarzen
    .a = ein schwarzer
    .a-acc = einen schwarzen
    .colour = schwarzer
    .n = {""}
tabletop-black-bishop = Läufer
    .The = Der schwarze
    .the-acc = den schwarzen
    .a = ein schwarzer
    .a-acc = einen schwarzen
    .colour = schwarzer
    .n = {""}
tabletop-black-rook = Turm
    .The = Der schwarze
    .the-acc = den schwarzen
    .a = ein schwarzer
    .a-acc = einen schwarzen
    .colour = schwarzer
    .n = {""}
tabletop-black-queen = Dame
    .The = Die schwarze
    .the-acc = die schwarze
    .a = eine schwarze
    .a-acc = eine schwarze
    .colour = schwarze
    .n = {""}
tabletop-black-king = König
    .The = Der schwarze
    .the-acc = den schwarzen
    .a = ein schwarzer
    .a-acc = einen schwarzen
    .colour = schwarzer
    .n = {""}
tabletop-black-checker = Damestein
    .The = Der schwarze
    .the-acc = den schwarzen
    .a = ein schwarzer
    .a-acc = einen schwarzen
    .colour = schwarzer
    .n = {""}
tabletop-black-crowned = Doppelstein
    .The = Der schwarze
    .the-acc = den schwarzen
    .a = ein schwarzer
    .a-acc = einen schwarzen
    .colour = schwarzer
    .n = {""}
tabletop-wall = Mauer
    .The = Die
    .the-acc = die
    .a = eine
    .a-acc = eine
    .colour = none
    .n = {""}
tabletop-red-token = Marker
    .The = Der rote
    .the-acc = den roten
    .a = ein roter
    .a-acc = einen roten
    .colour = roter
    .n = {""}
tabletop-orange-token = Marker
    .The = Der orange
    .the-acc = den orangen
    .a = ein oranger
    .a-acc = einen orangen
    .colour = oranger
    .n = {""}
tabletop-yellow-token = Marker
    .The = Der gelbe
    .the-acc = den gelben
    .a = ein gelber
    .a-acc = einen gelben
    .colour = gelber
    .n = {""}
tabletop-green-token = Marker
    .The = Der grüne
    .the-acc = den grünen
    .a = ein grüner
    .a-acc = einen grünen
    .colour = grüner
    .n = {""}
tabletop-blue-token = Marker
    .The = Der blaue
    .the-acc = den blauen
    .a = ein blauer
    .a-acc = einen blauen
    .colour = blauer
    .n = {""}
tabletop-purple-token = Marker
    .The = Der lila
    .the-acc = den lila
    .a = ein lila
    .a-acc = einen lila
    .colour = lila
    .n = {""}
tabletop-lettered-token = Marker { $letter }
    .The = Der
    .the-acc = den
    .a = der
    .a-acc = den
    .colour = none
    .n = {""}
tabletop-piece-label =
    { $piece-colour ->
        [none] { $piece }
       *[other] { $piece-colour } { $piece }
    }

tabletop-word-pawn = Bauer
    .also = Bauern
tabletop-word-knight = Springer
    .also = Pferd
tabletop-word-bishop = Läufer
tabletop-word-rook = Turm
tabletop-word-queen = Dame
    .also = Königin
tabletop-word-king = König
tabletop-word-checker = Damestein
    .also = Damenstein, Stein
tabletop-word-crowned = Doppelstein
    .also = gekrönt
tabletop-word-crowned-checker = gekrönter Damestein
    .also = gekrönter Stein
tabletop-word-wall = Mauer
    .also = Wand
tabletop-word-token = Marker
    .also = Marke, Spielmarke, Chip
tabletop-word-letter = Buchstabe
    .also = Buchstaben
tabletop-word-red = rot
    .also = roter, rote, roten, rotes
tabletop-word-orange = orange
    .also = oranger, orangen, oranges, orangefarbener
tabletop-word-yellow = gelb
    .also = gelber, gelbe, gelben, gelbes
tabletop-word-green = grün
    .also = grüner, grüne, grünen, grünes
tabletop-word-blue = blau
    .also = blauer, blaue, blauen, blaues
tabletop-word-purple = lila
    .also = violett, violetter, violette, violetten, lilafarbener
tabletop-word-white = Weiß
    .also = weißer, weiße, weißen, weißes
tabletop-word-black = Schwarz
    .also = schwarzer, schwarze, schwarzen, schwarzes

tabletop-title = Spieltisch
tabletop-is-empty = Das Brett ist leer. Setze eine Figur, um anzufangen.
tabletop-how-to-move = Wähle eine Figur und dann ihr Zielfeld.
tabletop-may-add = { $name } kann { $piece-a-acc } { $piece }{ $piece-n } auf jedes freie Feld setzen.
tabletop-may-go-anywhere = { $name } kann { $piece-the-acc } { $piece }{ $piece-n } von { $square } überallhin ziehen.
tabletop-may-go-nowhere = { $name } kann { $piece-the-acc } { $piece }{ $piece-n } von { $square } nirgendwohin ziehen.
tabletop-may-go-to-marked =
    { $count ->
        [one] { $name } kann { $piece-the-acc } { $piece }{ $piece-n } von { $square } auf { $count } markiertes Feld ziehen.
       *[other] { $name } kann { $piece-the-acc } { $piece }{ $piece-n } von { $square } auf { $count } markierte Felder ziehen.
    }
tabletop-may-go-out-of-view =
    { $count ->
        [one] { $name } kann { $piece-the-acc } { $piece }{ $piece-n } von { $square } auf { $count } Feld ziehen ({ $hidden } außerhalb der Ansicht).
       *[other] { $name } kann { $piece-the-acc } { $piece }{ $piece-n } von { $square } auf { $count } Felder ziehen ({ $hidden } außerhalb der Ansicht).
    }
tabletop-holds = { $name } hält { $piece-the-acc } { $piece }{ $piece-n } auf { $square }.
tabletop-holds-new = { $name } hält { $piece-a-acc } { $piece }{ $piece-n } zum Setzen bereit.
tabletop-free-move-is-on = Freies Ziehen ist an: Jede Figur darf überallhin.
tabletop-is-locked = Gesperrt: Nur wer das Brett aufgebaut hat oder moderiert, kann es ändern.

tabletop-size = { $rows } × { $columns }
tabletop-showing = Ansicht { $first } bis { $last }
tabletop-set-up-by = aufgebaut von { $name }

tabletop-set-up = **{ $name }** hat ein neues Brett aufgebaut.
tabletop-selected = **{ $name }** hat { $piece-the-acc } { $piece }{ $piece-n } auf { $square } gewählt.
tabletop-picked-up = **{ $name }** hat { $piece-a-acc } { $piece }{ $piece-n } aus dem Vorrat genommen.
tabletop-put-down = **{ $name }** hat die Figur losgelassen.
tabletop-added = **{ $name }** hat { $piece-a-acc } { $piece }{ $piece-n } auf { $square } gesetzt.
tabletop-removed = **{ $name }** hat { $piece-the-acc } { $piece }{ $piece-n } von { $square } entfernt.
tabletop-moved = **{ $name }** hat { $piece-the-acc } { $piece }{ $piece-n } von { $from } nach { $to } gezogen.
tabletop-captured = **{ $name }** hat { $piece-the-acc } { $piece }{ $piece-n } von { $from } nach { $to } gezogen und { $victim-a-acc } { $victim }{ $victim-n } geschlagen.
tabletop-promoted = **{ $name }** hat { $piece-the-acc } { $piece }{ $piece-n } von { $from } nach { $to } gezogen und in { $became-a-acc } { $became }{ $became-n } umgewandelt.
tabletop-captured-and-promoted = **{ $name }** hat { $piece-the-acc } { $piece }{ $piece-n } von { $from } nach { $to } gezogen, in { $became-a-acc } { $became }{ $became-n } umgewandelt und dabei { $victim-a-acc } { $victim }{ $victim-n } geschlagen.
tabletop-freed-moves = **{ $name }** hat freies Ziehen eingeschaltet.
tabletop-bound-moves = **{ $name }** hat freies Ziehen ausgeschaltet.
tabletop-locked = **{ $name }** hat das Brett gesperrt.
tabletop-unlocked = **{ $name }** hat das Brett entsperrt.

tabletop-panned-left = **{ $name }** hat nach links geschwenkt.
tabletop-panned-up = **{ $name }** hat nach oben geschwenkt.
tabletop-panned-down = **{ $name }** hat nach unten geschwenkt.
tabletop-panned-right = **{ $name }** hat nach rechts geschwenkt.
tabletop-zoomed-in = **{ $name }** hat herangezoomt.
tabletop-zoomed-out = **{ $name }** hat herausgezoomt.

tabletop-undid-addition = **{ $name }** hat eine Änderung zurückgenommen: { $piece-The } { $piece } war auf { $square } gesetzt worden.
tabletop-undid-removal = **{ $name }** hat eine Änderung zurückgenommen: { $piece-The } { $piece } war von { $square } entfernt worden.
tabletop-undid-move = **{ $name }** hat einen Zug zurückgenommen: { $piece-The } { $piece } war von { $from } nach { $to } gezogen.
tabletop-undid-capture = **{ $name }** hat einen Zug zurückgenommen: { $piece-The } { $piece } war von { $from } nach { $to } gezogen und hatte { $victim-a-acc } { $victim }{ $victim-n } geschlagen.
tabletop-undid-promotion = **{ $name }** hat einen Zug zurückgenommen: { $piece-The } { $piece } war von { $from } nach { $to } gezogen und hatte sich in { $became-a-acc } { $became }{ $became-n } verwandelt.
tabletop-undid-capture-and-promotion = **{ $name }** hat einen Zug zurückgenommen: { $piece-The } { $piece } war von { $from } nach { $to } gezogen, hatte { $victim-a-acc } { $victim }{ $victim-n } geschlagen und sich in { $became-a-acc } { $became }{ $became-n } verwandelt.

tabletop-button-more = Mehr
tabletop-button-zoom-in = Zoom +
tabletop-button-zoom-out = Zoom -
tabletop-button-undo = Rückgängig
tabletop-button-remove = Entfernen
tabletop-button-put-down = Loslassen
tabletop-button-left = Links
tabletop-button-up = Hoch
tabletop-button-down = Runter
tabletop-button-right = Rechts

tabletop-pick-early-letter = Wähle einen Buchstaben von A bis M
tabletop-pick-late-letter = Wähle einen Buchstaben von N bis Z
tabletop-pick-piece = Wähle die neue Figur
tabletop-pick-token = Wähle den neuen Marker
tabletop-pick-setup = Wähle die neue Aufstellung
tabletop-pick-target = Ziehen nach
tabletop-pick-selection = Wähle eine Figur
tabletop-pick-row = Wähle ein Feld über seine Reihe
tabletop-pick-more = Setzen, eingeben und mehr
tabletop-pick-square = Wähle ein Feld in Reihe { $row }

tabletop-row = Reihe { $row }
tabletop-menu-add-piece = Figur setzen
tabletop-menu-add-token = Marker oder Mauer setzen
tabletop-menu-add-letter = Buchstaben setzen
tabletop-menu-type-select = Per Eingabe wählen
tabletop-menu-type-move = Per Eingabe ziehen
tabletop-menu-type-add = Per Eingabe setzen
tabletop-menu-type-remove = Per Eingabe entfernen
tabletop-menu-free-move-on = Freies Ziehen an
tabletop-menu-free-move-off = Freies Ziehen aus
tabletop-menu-lock = Sperren
tabletop-menu-unlock = Entsperren
tabletop-menu-replace = Ersetzen
tabletop-menu-close = Schließen
tabletop-menu-help = So geht’s

tabletop-form-select = Figur wählen
tabletop-form-move = Gewählte Figur ziehen nach
tabletop-form-add = Figur setzen
tabletop-form-remove = Figur entfernen
tabletop-form-row = Reihe
tabletop-form-row-hint = 1 bis { $rows } von oben, oder gleich ein Feld wie b2
tabletop-form-column = Spalte
tabletop-form-column-hint = 1 bis { $columns } von links, falls du kein Feld angegeben hast
tabletop-form-piece = Figur
tabletop-form-piece-hint = eine Schachfigur, Damestein, Doppelstein, Mauer, eine Farbe wie rot oder ein Buchstabe
tabletop-form-team = Team
tabletop-form-team-hint = Weiß oder Schwarz; Marker und Mauern haben keins

tabletop-not-a-square = „{ $typed }“ ist kein Feld. Gib eins wie b2 ein, oder Reihe und Spalte.
tabletop-not-a-row = „{ $typed }“ ist keine Reihe. Gib eine ganze Zahl ein, etwa 2.
tabletop-not-a-column = „{ $typed }“ ist keine Spalte. Gib eine ganze Zahl ein, etwa 2.
tabletop-not-a-piece = „{ $typed }“ ist keine Figur. Gib eine Schachfigur, Damestein, Doppelstein, Mauer, eine Farbe wie rot oder einen Buchstaben ein.
tabletop-not-a-team = „{ $typed }“ ist kein Team. Gib Weiß oder Schwarz ein.
tabletop-needs-square = Nenne ein Feld, etwa b2, oder Reihe und Spalte.
tabletop-square-given-twice = Gib entweder ein Feld oder Reihe und Spalte an, nicht beides.
tabletop-needs-letter = Gib an, welchen Buchstaben der Marker trägt, von A bis Z.
tabletop-needs-team = Für „{ $kind }“ fehlt noch das Team: Weiß oder Schwarz.
tabletop-has-no-team = { $piece-The } { $piece } hat kein Team. Lass es weg oder schreib den Namen einer Schachfigur aus.
tabletop-square-off-board = { $square } liegt nicht auf dem Brett. Gib ein Feld von a1 bis { $last } an.
tabletop-numbers-off-board = Reihe { $row }, Spalte { $column } liegt nicht auf dem Brett. Gib eine Reihe von 1 bis { $rows } und eine Spalte von 1 bis { $columns } an.

tabletop-occupied = Auf { $square } steht schon { $piece-a } { $piece }. Wähle ein freies Feld oder räume dieses erst.
tabletop-nothing-to-select = Auf { $square } gibt es nichts zu wählen. Nimm ein Feld mit einer Figur.
tabletop-nothing-to-remove = Auf { $square } gibt es nichts zu entfernen. Nimm ein Feld mit einer Figur.
tabletop-nothing-selected = Du hast keine Figur gewählt, oder sie wurde inzwischen gezogen. Tippe auf eine oder nutze /board select.
tabletop-nothing-to-put-down = Du hältst keine Figur, die du loslassen könntest. Wähle zuerst eine.
tabletop-nothing-to-undo = Es gibt nichts zurückzunehmen. Ein Brett merkt sich seine letzten { $kept } Änderungen.
tabletop-view-at-limit = In diese Richtung geht die Ansicht nicht weiter. Versuch eine andere.
tabletop-already-there = { $piece-The } { $piece } steht schon auf { $square }. Wähle ein anderes Feld.
tabletop-cannot-capture-own = { $piece-The } { $piece } kann { $other-the-acc } { $other }{ $other-n } auf { $square } nicht schlagen: Sie sind im selben Team. Wähle ein anderes Feld.
tabletop-blocked = { $other-The } { $other } auf { $square } blockiert { $piece-the-acc } { $piece }{ $piece-n }. Wähle ein anderes Feld.
tabletop-cannot-reach = { $piece-The } { $piece } auf { $from } kommt nicht nach { $to }. { $movement } Wähle ein markiertes Feld oder schalte freies Ziehen ein.

tabletop-pawn-moves = Er zieht ein Feld vorwärts (von seiner zweiten Reihe auch zwei) und schlägt diagonal nach vorn.
tabletop-knight-moves = Er springt zwei Felder in eine Richtung und eins zur Seite.
tabletop-bishop-moves = Er zieht diagonal.
tabletop-rook-moves = Er zieht entlang einer Reihe oder Spalte.
tabletop-queen-moves = Sie zieht entlang einer Reihe, Spalte oder Diagonale.
tabletop-king-moves = Er zieht ein Feld in jede Richtung.
tabletop-checker-moves = Er zieht ein Feld diagonal vorwärts oder überspringt so eine gegnerische Figur und schlägt sie.
tabletop-crowned-moves = Er zieht ein Feld diagonal oder überspringt so eine gegnerische Figur und schlägt sie.

tabletop-locked-against-you = Dieses Brett ist gesperrt. Entsperren kann es, wer es aufgebaut hat oder moderiert. Frag dort nach.
tabletop-may-not-lock = Nur wer dieses Brett aufgebaut hat oder moderiert („Nachrichten verwalten“), kann es sperren. Frag dort nach.
tabletop-may-not-unlock = Nur wer dieses Brett aufgebaut hat oder moderiert („Nachrichten verwalten“), kann es entsperren. Frag dort nach.
tabletop-may-not-close = Nur wer dieses Brett aufgebaut hat oder moderiert („Nachrichten verwalten“), kann es schließen. Frag dort nach.
tabletop-may-not-replace = Nur wer dieses Brett aufgebaut hat oder moderiert („Nachrichten verwalten“), kann es ersetzen. Frag dort nach.

tabletop-none-here = Dieser Kanal hat kein Brett. Mit /board new baust du eins auf.
tabletop-bad-rows = Ein Brett hat { $least } bis { $most } Reihen, { $asked } geht also nicht.
tabletop-bad-columns = Ein Brett hat { $least } bis { $most } Spalten, { $asked } geht also nicht.
tabletop-too-small = Die Aufstellung „{ $setup }“ braucht mindestens { $rows } Reihen und { $columns } Spalten. Nimm ein größeres Brett.
tabletop-close-title = Brett schließen?
tabletop-close-warning =
    { $pieces ->
        [one] Damit räumst du das Brett dieses Kanals samt { $pieces } Figur weg. Das lässt sich nicht rückgängig machen.
       *[other] Damit räumst du das Brett dieses Kanals samt { $pieces } Figuren weg. Das lässt sich nicht rückgängig machen.
    }
tabletop-replace-title = Brett ersetzen?
tabletop-replace-warning =
    { $pieces ->
        [one] Damit räumst du das Brett dieses Kanals samt { $pieces } Figur weg und baust ein neues auf ({ $rows } × { $columns }, { $setup }). Das lässt sich nicht rückgängig machen.
       *[other] Damit räumst du das Brett dieses Kanals samt { $pieces } Figuren weg und baust ein neues auf ({ $rows } × { $columns }, { $setup }). Das lässt sich nicht rückgängig machen.
    }
tabletop-closed = **{ $name }** hat das Brett geschlossen. `/board new` baut ein neues auf.
tabletop-was-closed = Dieses Brett wurde geschlossen. `/board new` baut ein neues auf.
tabletop-was-replaced = Dieses Brett wurde ersetzt, daher wurde nichts geändert. `/board show` zeigt das neue.
tabletop-set-aside = Das Brett dieses Kanals ließ sich nicht lesen. Es bleibt erhalten, ist aber beiseitegelegt, bis Parlor es lesen kann. Tut mir leid! Die Moderation kann es mit /board new endgültig ersetzen.
