chess-title = Schach
chess-rules =
    Weiß beginnt. Greifst du den gegnerischen König so an, dass er nicht entkommen kann, gewinnst du durch Schachmatt. Nach keinem Zug darf dein eigener König angegriffen sein, also im Schach stehen.

    Der Turm (T) zieht gerade, der Läufer (L) diagonal, die Dame (D) kann beides, und der König (K) geht ein Feld weit. Der Springer (S) springt zwei Felder in eine Richtung und eins zur Seite. Ein Bauer zieht ein Feld vorwärts, beim ersten Zug auch zwei, schlägt diagonal und wird auf der letzten Reihe umgewandelt.

    Für die Rochade ziehst du den König zwei Felder auf einen Turm zu. Beide dürfen noch nicht gezogen haben, der Weg muss frei sein, und der König darf weder im Schach stehen noch über oder auf ein bedrohtes Feld ziehen. Ein Bauer darf direkt nach seinem Doppelschritt en passant geschlagen werden, als wäre er nur ein Feld gegangen.

    Die Partie ist sofort remis bei Patt, beim dritten Auftreten einer Stellung, nach fünfzig Zügen je Seite ohne Schlagen oder Bauernzug oder wenn das Material nicht mehr zum Matt reicht. Remis ist es auch, wenn deine Zeit abläuft und die Gegenseite nicht mattsetzen kann.

    Wähle eine Figur und dann ihr Zielfeld, oder gib einen Zug ein: /move Sf3, g1f3, exd5, 0-0 oder e8=S. Die Figurenbuchstaben der großen europäischen Sprachen gehen auch. Angezeigt werden die englischen: K König, Q Dame, R Turm, B Läufer, N Springer, P Bauer. Als Stellung eignet sich eine FEN, eine EPD, eine Zugfolge, eine PGN oder ein Link zum Editor oder Analysebrett von lichess.

    Auf einem Brett aus Buchstaben ist Weiß großgeschrieben und Schwarz klein mit Sternchen, etwa *k. Der letzte Zug steht in ( ), die gewählte Figur in [ ], + zeigt ihre Zielfelder, und ! heißt Schach.

# Each piece is declined with "the", "your", "a" and "no": nominative, or -acc and -dat. .trade is an exchange of two alike.
chess-pawn = Bauer
    .the = der Bauer
    .the-acc = den Bauern
    .the-dat = dem Bauern
    .your = dein Bauer
    .your-acc = deinen Bauern
    .your-dat = deinem Bauern
    .a-acc = einen Bauern
    .no-acc = keinen Bauern
    .trade = Bauerntausch
chess-knight = Springer
    .the = der Springer
    .the-acc = den Springer
    .the-dat = dem Springer
    .your = dein Springer
    .your-acc = deinen Springer
    .your-dat = deinem Springer
    .a-acc = einen Springer
    .no-acc = keinen Springer
    .trade = Springertausch
chess-bishop = Läufer
    .the = der Läufer
    .the-acc = den Läufer
    .the-dat = dem Läufer
    .your = dein Läufer
    .your-acc = deinen Läufer
    .your-dat = deinem Läufer
    .a-acc = einen Läufer
    .no-acc = keinen Läufer
    .trade = Läufertausch
chess-rook = Turm
    .the = der Turm
    .the-acc = den Turm
    .the-dat = dem Turm
    .your = dein Turm
    .your-acc = deinen Turm
    .your-dat = deinem Turm
    .a-acc = einen Turm
    .no-acc = keinen Turm
    .trade = Turmtausch
chess-queen = Dame
    .the = die Dame
    .the-acc = die Dame
    .the-dat = der Dame
    .your = deine Dame
    .your-acc = deine Dame
    .your-dat = deiner Dame
    .a-acc = eine Dame
    .no-acc = keine Dame
    .trade = Damentausch
chess-king = König
    .the = der König
    .the-acc = den König
    .the-dat = dem König
    .your = dein König
    .your-acc = deinen König
    .your-dat = deinem König
    .a-acc = einen König
    .no-acc = keinen König
    .trade = Königstausch
chess-white = Weiß
chess-black = Schwarz

chess-piece-letters = KDTLS
chess-word-pawn = Bauer
    .also = Bauern
chess-word-knight = Springer
    .also = Pferd
chess-word-bishop = Läufer
chess-word-rook = Turm
chess-word-queen = Dame
    .also = Königin
chess-word-king = König
chess-word-castle = Rochade
    .also = rochieren, rochiere, rochiert
chess-word-castle-kingside = kurze Rochade
    .also = kleine Rochade, Rochade kurz, kurz rochieren, rochiere kurz
chess-word-castle-queenside = lange Rochade
    .also = große Rochade, Rochade lang, lang rochieren, rochiere lang
chess-word-to = nach
    .also = auf
chess-word-takes = schlägt
    .also = nimmt, schlagen, schlage
chess-word-en-passant = en passant
    .also = im Vorbeigehen
chess-word-check = Schach
chess-word-checkmate = matt
    .also = schachmatt, Schach matt

chess-last-move = Letzter Zug: { $name }, **{ $played }** ({ $description })
chess-last-step = { $piece } von { $square }
chess-last-capture = { $piece } schlägt { $victim }
chess-last-en-passant = Bauer schlägt Bauer en passant
chess-last-castling = Rochade
chess-in-check = { $side } steht im Schach!
chess-repeated = Diese Stellung gab es jetzt zweimal. Beim dritten Mal ist die Partie remis.
chess-draw-nears =
    { $moves ->
        [one] Noch { $moves } Zug ohne Schlagen oder Bauernzug bis zum Remis.
       *[other] Noch { $moves } Züge ohne Schlagen oder Bauernzug bis zum Remis.
    }
chess-material = Material: { $side } +{ $lead }
chess-picked-up = **{ $piece } { $square }** ist gewählt. Wohin?
chess-which-promotion = Was soll aus dem Bauern werden?

chess-flip = Drehen
chess-type = Eingeben
chess-put-down = Loslassen
chess-castle-to = Rochade { $square }

chess-pick-piece = Wähle eine Figur
chess-pick-another-piece = Wähle eine andere Figur
chess-pick-square = Wähle ein Feld
chess-pick-square-between = Wähle ein Feld, { $first } bis { $last }

chess-form-title = Zug eingeben
chess-form-label = Dein Zug
chess-form-examples = e4, Sf3, g1f3, exd5, 0-0, e8=D

chess-unreadable = das ist kein Zug: Schreib ihn wie e4, Sf3, g1f3, exd5, 0-0 oder e8=D
chess-ambiguous = gib an, welchen Zug du meinst: { $moves }
chess-unnamed-capture = schlägt ein Bauer, steht vorn die Linie, von der er kommt, etwa { $example }
chess-rook-or-king = { $why }. Falls R dein König ist, schreib { $instead }
chess-no-piece-there = auf { $square } steht keine Figur
chess-not-yours = { $piece-the } auf { $square } gehört nicht dir
chess-no-such-piece = du hast { $piece-no-acc }
chess-not-on-square = du hast { $piece-no-acc } auf { $square }
chess-not-on-file = du hast { $piece-no-acc } auf der { $file }-Linie
chess-not-on-rank = du hast { $piece-no-acc } auf der { $rank }. Reihe
chess-occupied = auf { $square } steht schon { $piece-your }
chess-out-of-reach = mit { $piece-the-dat } kommst du nicht nach { $square }
chess-unreachable = die Figur auf { $from } kann nicht nach { $to } ziehen
chess-blocked = die Figur auf { $obstacle } versperrt { $piece-the-dat } auf { $square } den Weg
chess-nothing-to-capture = ein Bauer zieht nur zum Schlagen diagonal, und auf { $square } gibt es nichts zu schlagen
chess-no-such-capture = keiner deiner Bauern kann so schlagen
chess-late-en-passant = ein Bauer kann nur direkt nach seinem Doppelschritt en passant geschlagen werden
chess-pinned = { $piece-the } auf { $square } ist gefesselt: Nach diesem Zug stünde dein König im Schach
chess-still-in-check = dein König steht im Schach, und dieser Zug ändert daran nichts
chess-into-check = dein König stünde auf { $square } im Schach
chess-no-promotion = umgewandelt wird nur ein Bauer, der die letzte Reihe erreicht
chess-bad-promotion = ein Bauer wird in Dame, Turm, Läufer oder Springer umgewandelt
chess-castling-right-lost = dorthin kannst du nicht rochieren, weil der König oder dieser Turm schon gezogen hat oder der Turm fehlt
chess-castling-blocked = du kannst nicht rochieren, solange auf { $square } eine Figur steht
chess-castling-in-check = du kannst nicht rochieren, solange du im Schach stehst
chess-castling-attacked = du kannst nicht rochieren, solange { $square } bedroht ist
chess-bad-pasted-move = der { $number }. Zug von { $side } in dieser Zugfolge ist nicht möglich: { $why }

chess-fen-trailing = diese FEN geht nach ihrer letzten Angabe noch weiter
chess-epd-operation = die Operationen einer EPD schreibt man wie bm Qg6; id "one";
chess-fen-variant = das ist eine Stellung der Variante { $variant }, die Parlor nicht spielt
chess-fen-ranks = eine FEN hat 8 Reihen, diese aber { $ranks }
chess-fen-width = die { $rank }. Reihe dieser FEN hat nicht 8 Felder
chess-fen-symbol = { $symbol } steht in einer FEN für keine Figur
chess-fen-side-to-move = die Seite am Zug ist in einer FEN w oder b
chess-fen-castling = die Rochaderechte sind in einer FEN - oder Buchstaben aus KQkq
chess-fen-counters = die letzten beiden Angaben einer FEN sind ganze Zahlen bis 65535
chess-fen-kings = { $side } muss genau einen König haben
chess-fen-pawn = auf { $square } kann kein Bauer stehen
chess-fen-too-many = { $side } hat mehr Bauern und umgewandelte Figuren, als mit acht Bauern möglich ist
chess-fen-kings-touch = die Könige können nicht nebeneinanderstehen
chess-fen-waiting-in-check = { $side } steht im Schach, aber die andere Seite ist am Zug
chess-fen-checks = kein Zug hätte alle Schachgebote in dieser Stellung bewirken können
chess-fen-castling-right = für das Rochaderecht { $right } müssen der König und dieser Turm auf ihren Ausgangsfeldern stehen
chess-fen-en-passant = die En-passant-Angabe einer FEN ist - oder das Feld, das ein Bauer gerade übersprungen hat
chess-three-check = Three-check
chess-crazyhouse = Crazyhouse

chess-hint-checkmate = Das setzt matt.
chess-hint-forces-mate = Das erzwingt ein Matt in höchstens { $moves } Zügen.
chess-hint-holds-out = Gegen bestes Spiel ist das Matt nicht zu verhindern, aber so hältst du am längsten durch.
chess-hint-draws = Damit endet die Partie remis, und ich sehe nichts Besseres.
chess-hint-repeats = Das wiederholt die Stellung und steuert aufs Remis zu. Ich sehe nichts Besseres.

chess-hint-promotes = Das wandelt deinen Bauern in { $piece-a-acc } um.
chess-hint-takes-checker = Das schlägt { $victim-the-acc } und wehrt so das Schach ab.
chess-hint-leaves-check = Das bringt deinen König aus dem Schach.
chess-hint-blocks-check = Damit ziehst du dazwischen und wehrst das Schach ab.
chess-hint-stops-mate = Das verhindert das drohende Matt durch { $mate }.
chess-hint-recaptures = Damit schlägst du zurück und nimmst { $victim-the-acc } auf { $square }.
chess-hint-trades-alike = Das führt zum { $victim-trade } auf { $square }.
chess-hint-trades = Das tauscht { $piece-your-acc } gegen { $victim-the-acc } auf { $square }.
chess-hint-wins-piece = Das gewinnt { $victim-the-acc } auf { $square }.
chess-hint-wins-exchange = Das schlägt { $victim-the-acc } auf { $square } und bringt mehr ein, als du dafür hergibst.
chess-hint-sacrifices = Das opfert { $piece-your-acc }, aber soweit ich sehe, bekommst du mehr dafür zurück.
chess-hint-offers = Das bietet { $piece-your-acc } an, aber soweit ich sehe, lohnt es sich nicht, das Opfer anzunehmen.
chess-hint-forks = Das ist eine Gabel gegen { $piece-the-acc } auf { $square } und { $other-the-acc } auf { $elsewhere }.
chess-hint-forks-king-first = Das ist eine Gabel gegen den König und { $piece-the-acc } auf { $square }.
chess-hint-forks-king-second = Das ist eine Gabel gegen { $piece-the-acc } auf { $square } und den König.
chess-hint-escapes = Das bringt { $piece-your-acc } von { $square } in Sicherheit.
chess-hint-meets-threat = Das wehrt die Drohung gegen { $piece-your-acc } auf { $square } ab.
chess-hint-uncovers-check = Das ist ein Abzugsschach.
chess-hint-checks = Das gibt Schach und erzwingt eine Antwort.
chess-hint-threatens-mate = Danach droht Matt durch { $mate }.
chess-hint-pins = Das fesselt { $piece-the-acc } auf { $square } an den König.
chess-hint-threatens = Das bedroht { $piece-the-acc } auf { $square }.
chess-hint-castles = Die Rochade bringt deinen König in Sicherheit und einen Turm ins Spiel.
chess-hint-advances-pawn = Das bringt einen Bauern der Umwandlung näher.
chess-hint-claims-centre = Das besetzt das Zentrum mit einem Bauern.
chess-hint-takes-space = Das gewinnt Raum mit dem { $file }-Bauern.
chess-hint-activates-king = Das aktiviert deinen König, wie es im Endspiel sein muss.
chess-hint-develops = Das entwickelt { $piece-your-acc }.
chess-hint-open-file = Das bringt deinen Turm auf eine offene Linie.
chess-hint-more-squares = Das gibt { $piece-your-dat } mehr Felder.
chess-hint-best-square = Das ist das beste Feld, das ich für { $piece-your-acc } sehe.

chess-outlook-well-ahead = Danach solltest du klar im Vorteil sein.
chess-outlook-better = Danach solltest du besser stehen.
chess-outlook-even = Die Partie sieht etwa ausgeglichen aus.
chess-outlook-worse = Du stündest weiterhin schlechter.
chess-outlook-well-behind = Du wärst weiterhin klar im Nachteil.

chess-fault-allows-mate-at-once = Das lässt ein Matt durch { $reply } zu.
chess-fault-allows-mate = Das lässt ein Matt in { $moves } Zügen zu, beginnend mit { $reply }.
chess-fault-misses-mate = Das verpasst ein Matt in { $moves } Zügen.
chess-fault-leaves-piece = Das stellt { $piece-the-acc } ein: Es folgt { $reply }.
chess-fault-allows-fork = Das lässt mit { $reply } einen Doppelangriff zu.

chess-goal-mate = Matt in { $moves } Zügen.
chess-goal-material = Gewinne in { $moves } Zügen Material im Wert von mindestens { $pawns } Bauern.
