checkers-title = Dame
# German players expect a king to slide any distance, so these rules say that it does not.
checkers-rules =
    Gespielt wird nach englischen Regeln. Ein Stein zieht ein Feld diagonal vorwärts. Auf der letzten Reihe wird er zur Dame, und damit endet der Zug. Auch eine Dame zieht nur ein Feld weit, darf das aber auch rückwärts.

    Du schlägst, indem du über einen gegnerischen Stein auf das freie Feld dahinter springst. Es gilt Schlagzwang, und der Stein springt weiter, solange er kann. Kannst du auf mehrere Arten schlagen, hast du die Wahl.

    Wer nicht mehr ziehen kann, verliert. Die Partie ist remis, wenn eine Stellung zum dritten Mal auftritt oder beide Seiten 40 Züge lang nur mit Damen ziehen und nichts schlagen.

    Tippe auf einen Stein und dann auf seinen Zug. Oder gib den Zug ein: /move c3-d4, c3xe5xg7 oder mit PDN-Nummern 11-15. Beim Schlagen genügen Start und Ziel, wenn nur ein Weg sie verbindet.

    Die Seite auf den Reihen 1 bis 3 beginnt und heißt in PDN Schwarz. Auf einem Brett aus einfachen Emojis ist sie rot, Damen sind Herzen, und der zuletzt gezogene Stein ist eckig.

checkers-men =
    { $men ->
        [one] { $men } Stein
       *[other] { $men } Steine
    }
checkers-kings =
    { $kings ->
        [one] { $kings } Dame
       *[other] { $kings } Damen
    }
checkers-last-move = Letzter Zug: { $name }, **{ $played }** ({ $numbers })
checkers-last-jump =
    { $taken ->
        [one] Letzter Zug: { $name }, **{ $played }** ({ $numbers }), { $taken } Stein geschlagen
       *[other] Letzter Zug: { $name }, **{ $played }** ({ $numbers }), { $taken } Steine geschlagen
    }
checkers-repeated = Diese Stellung gab es jetzt zweimal. Beim dritten Mal ist die Partie remis.
checkers-draw-nears =
    { $moves ->
        [one] Remis in { $moves } Zug, wenn nur Damen ziehen und nichts geschlagen wird.
       *[other] Remis in { $moves } Zügen, wenn nur Damen ziehen und nichts geschlagen wird.
    }
checkers-jump-goes-on = Der Sprung geht weiter: Wähle die Richtung.
checkers-capture-available = Schlagzwang: Es muss geschlagen werden.
checkers-how-to-move = Tippe auf das Feld eines Steins und dann auf seinen Zug.
checkers-flip = Drehen

checkers-unreadable = schreib einen Zug wie c3-d4 oder c3xe5xg7, oder mit PDN-Nummern wie 11-15
checkers-off-board = das Feld { $square } gibt es nicht: Die Felder gehen von a1 bis h8 oder von 1 bis 32
checkers-light-square = { $square } ist ein helles Feld, gespielt wird aber nur auf den dunklen
checkers-no-piece-there = auf { $square } steht kein Stein
checkers-not-yours = der Stein auf { $square } gehört der Gegenseite
checkers-must-capture = du kannst schlagen, also musst du es auch: { $moves }
checkers-jump-unfinished = dieser Stein kann weiterspringen, also muss er es auch: { $moves }
checkers-ambiguous = das passt auf mehrere Sprünge, gib also den ganzen Weg an: { $moves }
checkers-no-destination = gib an, wohin der Stein zieht: { $moves }
checkers-blocked = der Stein auf { $square } kann nicht ziehen
checkers-occupied = { $square } ist besetzt
checkers-backward = nur eine Dame darf rückwärts ziehen
checkers-nothing-to-jump = auf { $square } steht kein gegnerischer Stein zum Überspringen
checkers-crowning-stops = mit der Umwandlung zur Dame endet der Zug, also ist auf { $square } Schluss
checkers-out-of-reach = ein Stein zieht ein Feld diagonal oder springt je zwei Felder weit über gegnerische Steine
checkers-or-move = { $moves } oder { $next }
checkers-or-another = { $moves } oder ein anderer Zug

checkers-fen-shape = eine FEN nennt die Seite am Zug und dann die Steine beider Seiten, etwa B:W18,24,K10:B12,16,K22
checkers-fen-square = eine FEN nennt Felder von 1 bis 32, bei einer Dame mit K davor
checkers-fen-square-twice = in dieser Stellung stehen zwei Steine auf Feld { $square }
checkers-fen-uncrowned = in dieser Stellung steht ein einfacher Stein auf Feld { $square }, wo er eine Dame wäre
checkers-fen-too-many = in dieser Stellung hat { $side } mehr als { $most } Steine
checkers-fen-no-pieces = in dieser Stellung hat { $side } gerade gezogen, besitzt aber keine Steine
checkers-black = Schwarz
checkers-white = Weiß

checkers-hint-wins = Das gewinnt die Partie.
checkers-hint-forces-win =
    { $moves ->
        [one] Das erzwingt den Sieg in höchstens { $moves } Zug.
       *[other] Das erzwingt den Sieg in höchstens { $moves } Zügen.
    }
checkers-hint-holds-out = Gegen bestes Spiel verlierst du in jedem Fall, aber so hältst du am längsten durch.
checkers-hint-shot =
    { $gain ->
        [one] Damit opferst du einen Stein und holst dir mehr zurück: Unterm Strich gewinnst du { $gain } Stein.
       *[other] Damit opferst du einen Stein und holst dir mehr zurück: Unterm Strich gewinnst du { $gain } Steine.
    }
checkers-hint-takes-and-crowns =
    { $taken ->
        [one] Das schlägt { $taken } Stein und bringt dir eine Dame.
       *[other] Das schlägt { $taken } Steine und bringt dir eine Dame.
    }
checkers-hint-takes-safely =
    { $taken ->
        [one] Das schlägt { $taken } Stein, ohne dass sofort zurückgeschlagen werden kann.
       *[other] Das schlägt { $taken } Steine, ohne dass sofort zurückgeschlagen werden kann.
    }
checkers-hint-best-capture =
    { $taken ->
        [one] Du musst schlagen und stehst am besten, wenn du auf diesem Weg { $taken } Stein nimmst.
       *[other] Du musst schlagen und stehst am besten, wenn du auf diesem Weg { $taken } Steine nimmst.
    }
checkers-hint-trade-ahead = Das erzwingt einen gleichwertigen Abtausch, nach dem dein Vorsprung schwerer wiegt.
checkers-hint-trade = Das führt zum günstigsten gleichwertigen Abtausch, den ich finde.
checkers-hint-loses-material = Das kostet vorerst Material, aber auf lange Sicht finde ich nichts Besseres.
checkers-hint-crowns = Das bringt dir eine Dame.
checkers-hint-meets-threat = Das wehrt die Drohung gegen deinen Stein auf { $square } ab.
checkers-hint-threatens = Das bedroht den Stein auf { $square }.

checkers-hint-king-closes-in = Das bringt deine Dame näher an die gegnerischen Steine.
checkers-hint-heads-for-crown = Damit steuerst du auf eine Dame zu.
checkers-hint-centre = Das besetzt ein Feld im Zentrum, wo ein Stein die meisten Möglichkeiten hat.
checkers-hint-together = Das hält deine Steine beisammen, so sind sie schwer zu schlagen.
checkers-hint-edge = Das bringt den Stein an den Rand, wo er nicht geschlagen werden kann.
checkers-hint-safe = Danach kann nichts geschlagen werden.
checkers-outlook-behind = Du stehst wohl schlechter.
checkers-outlook-ahead = Du stehst wohl besser.

checkers-fault-leaves-pieces =
    { $taken ->
        [one] Das verliert durch { $reply } einen Stein.
       *[other] Das verliert durch { $reply } gleich { $taken } Steine.
    }
checkers-fault-allows-king = So kommt { $name } zu einer Dame, beginnend mit { $reply }.

checkers-goal = Gewinne in { $moves } Zügen unterm Strich einen Stein.
