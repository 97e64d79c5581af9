pet-guide-title = Haustiere
pet-guide =
    Mit /pet adopt adoptierst du ein Haustier. Es ist auf allen Servern dasselbe, stirbt nie und läuft nie weg. /pet show öffnet seine Karte oder besucht das Haustier von jemand anderem.

    Hunger und Langeweile steigen mit der Zeit und bestimmen seine Laune: glücklich, zufrieden, unruhig, mürrisch oder wütend. Mit einem Besuch am Tag bleibt es zufrieden. „Reden“ verrät dir, was es will, und „Füttern“ stillt den Hunger.

    „Spazieren“ und „Spielen“ vertreiben die Langeweile. Ein Spaziergang ist immer einen Kilometer lang und macht Appetit, und beim ersten des Tages gibt es ein Fundstück. Das erste Spiel des Tages bringt mehr als ein Spaziergang, weitere bringen weniger, und nach fünf Spieltagen sitzt ein neuer Trick.

    Jedes Haustier stellt ab und zu etwas an und wird dabei eigensinniger. Einmal „Schimpfen“ macht das wieder wett; schimpfst du mit einem braven Tier, ist es gekränkt. Ab 60 Eigensinn redet es nicht mehr mit dir, bis gerechtes Schimpfen und gute Pflege es umstimmen.

    Es wächst mit den Pflegetagen: einer pro Tag (UTC), egal wie oft du klickst. Eine Serie erlaubt 48 Stunden zwischen zwei Besuchen und macht seltene Fundstücke wahrscheinlicher. Du verreist? /pet sitter bringt es in die Tierpension und hält die Zeit an, bis du dich wieder kümmerst.

# .a and .A are the indefinite article, and .ending is that of the stage's adjective: "ein junger Hund", "eine junge Katze".
pet-word-dog = Hund
    .also = Hündin, Welpe
    .a = ein
    .A = Ein
    .ending = er
pet-word-cat = Katze
    .also = Kater, Kätzchen
    .a = eine
    .A = Eine
    .ending = e
pet-word-dragon = Drache
    .also = Drachen
    .a = ein
    .A = Ein
    .ending = er
pet-word-parrot = Papagei
    .a = ein
    .A = Ein
    .ending = er
pet-word-frog = Frosch
    .a = ein
    .A = Ein
    .ending = er

pet-stage-baby = winzig
pet-stage-young = jung
pet-stage-teenage = halbstark
pet-stage-grown = ausgewachsen
pet-stage-venerable = ehrwürdig
pet-stage-legendary = legendär

pet-mood-happy = glücklich
pet-mood-content = zufrieden
pet-mood-restless = unruhig
pet-mood-grumpy = mürrisch
pet-mood-mad = wütend
pet-mood-and-hurt = { $mood }, dazu gekränkt

pet-offer = **Fürs Leben**
    Ein Besuch am Tag genügt.
pet-button-adopt = Tier adoptieren
pet-form-title = Haustier adoptieren
pet-form-name = Name
pet-form-name-hint = 1 bis 32 Zeichen
pet-form-species = Tierart
pet-form-species-hint = { $species } oder leer für eine Überraschung
pet-no-such-species = „{ $typed }“ gibt es nicht zu adoptieren. Zur Wahl stehen { $species }. Oder lass das Feld leer.
pet-adopted = Willkommen zu Hause! Mit einem Besuch am Tag bleibt { $name } zufrieden.
pet-adopted-already = Du hast schon ein Haustier, und mehr als eins geht nicht. Besuche es mit /pet show.
pet-renamed = { $name } probiert den neuen Namen aus und beschließt, ihn zu behalten.

pet-name-invisible = dieser Name wäre unsichtbar. Wähle einen aus 1 bis { $most } sichtbaren Zeichen
pet-name-too-long = dieser Name hat { $length } Zeichen. Wähle einen mit höchstens { $most }
pet-name-has-custom-emoji = ein Name darf kein Server-Emoji enthalten, weil dein Haustier dich auf jeden Server begleitet. Nimm ein Standard-Emoji

pet-title = { $species-A } { $stage }{ $species-ending } { $species }
pet-whose = **{ $name }**, Haustier von { $owner }
pet-quoted = „{ $words }“
pet-with-sitter = In der Tierpension: Zeit und Serie pausieren bis zum nächsten Reden, Füttern, Spazieren oder Spielen.
pet-finds = Fundstücke, { $count } von { $total }: { $finds }
pet-tricks = Tricks: { $tricks }

pet-hunger = Hunger
pet-boredom = Langeweile
pet-independence = Eigensinn

pet-days-of-care =
    { $days ->
        [one] { $days } Pflegetag
       *[other] { $days } Pflegetage
    }
pet-streak = Serie { $streak }
pet-streak-and-best = Serie { $streak } (Rekord { $best })
# Miles are kilometres in every file.
pet-miles = { $miles } km
pet-grows-in =
    { $days ->
        [one] wächst in { $days } Tag
       *[other] wächst in { $days } Tagen
    }

pet-button-talk = Reden
pet-button-feed = Füttern
pet-button-walk = Spazieren
pet-button-play = Spielen
pet-button-discipline = Schimpfen
pet-button-bye = Tschüss

pet-greets-door = { $name } ist an der Tür, bevor du sie geöffnet hast.
pet-greets-nap = { $name } schreckt aus einem Nickerchen hoch und will schon seit Stunden wach gewesen sein.
pet-greets-seat = { $name } hat dir den Platz warm gehalten.
pet-greets-window = { $name } hat am Fenster nach dir Ausschau gehalten.
pet-greets-laundry = { $name } taucht aus dem Wäschekorb auf.
pet-greets-dropping = { $name } lässt für dich alles fallen, auch Zerbrechliches.
pet-greets-footsteps = { $name } hat deine Schritte schon an der Straßenecke erkannt.
pet-shows-trick = { $name } führt dir einen Trick vor: { $trick }.

pet-greets-pacing = { $name } tigert auf und ab.
pet-greets-clock = { $name } sieht dich an und dann die Uhr.
pet-greets-unsettled = { $name } kommt nicht zur Ruhe.

pet-greets-complaints = { $name } hat eine Liste mit Beschwerden, freut sich aber, dass du da bist.
pet-greets-glaring = { $name } guckt finster und rückt ein Stückchen näher.
pet-greets-sulking = { $name } schmollt dort, wo du es garantiert bemerkst.

pet-greets-aloof = { $name } blickt kaum auf.

pet-visited-glad = { $name } freut sich riesig, { $visitor } zu sehen.
pet-visited-wary = { $name } behält { $visitor } im Auge.
pet-visited-away = { $name } schickt eine Postkarte an { $visitor }.

pet-wants-food = { $name } ist { $mood } und will Futter.
pet-wants-fun = { $name } ist { $mood } und will spazieren gehen oder spielen.
pet-wants-company = { $name } ist { $mood } und will nur deine Gesellschaft.
pet-ate = { $name } frisst.
pet-walked = Ihr spaziert einen Kilometer.
pet-played = Ihr spielt.
pet-played-again = Das erste Spiel des Tages war das schönste; ein Spaziergang brächte jetzt mehr.
pet-next-trick =
    { $days ->
        [one] Noch { $days } Spieltag bis zum nächsten Trick.
       *[other] Noch { $days } Spieltage bis zum nächsten Trick.
    }
pet-learned = { $name } kann einen neuen Trick: **{ $trick }**!
pet-grew = { $name } ist jetzt { $species-a } **{ $stage }{ $species-ending } { $species }**!
pet-came-home = { $name } ist aus der Tierpension zurück, und die Zeit läuft wieder.

pet-misbehaved = **Pfui!** { $misdeed }. Der Eigensinn wächst.
pet-not-yet-disciplined = Dafür hast du noch nicht geschimpft: { $misdeed }.
pet-disciplined = { $name } sieht ein, dass das verdient war, und ist nun weniger eigensinnig.
pet-wronged = { $name } hat nichts angestellt und ist gekränkt. Reden hilft.
pet-too-independent = { $name } ist zu eigensinnig geworden und redet nicht mehr mit dir. Schimpfe nach jeder Untat, dann füttere, spaziere und spiele, bis der Eigensinn unter { $limit } liegt.

pet-found = { $name } findet { $find }.
pet-found-new = Neu in der Sammlung!
pet-found-rare = Ein seltener Fund!
pet-found-again = So etwas habt ihr schon, also lasst ihr es für die Nächsten liegen.

# These are in the accusative.
pet-find-acorn = eine Eichel mit großen Plänen
pet-find-leaf = das röteste Blatt im ganzen Park
pet-find-sock = die zweite Socke von irgendwem
pet-find-shell = eine Muschel, sehr weit weg vom Meer
pet-find-ball = einen Tennisball, nur ganz leicht feucht
pet-find-mushroom = einen Pilz, nur zum Angucken
pet-find-glove = einen Handschuh, der vom Zaun winkt
pet-find-balloon = einen Ballon, bei dem die Luft raus ist
pet-find-bone = einen Knochen mit ungeklärter Vergangenheit
pet-find-daisy = ein Gänseblümchen, das auf „liebt mich“ endet
pet-find-bolt = eine Schraube, die bei irgendwem locker war
pet-find-ticket = eine Karte für die Vorstellung von letzter Woche
pet-find-piece = das letzte Teil eines fremden Puzzles
pet-find-die = einen Würfel, der bisher nur Dreien gewürfelt hat
pet-find-crayon = den guten roten Wachsmalstift
pet-find-bell = ein Glöckchen, in dem noch genau ein Bimmeln steckt
pet-find-yarn = den roten Faden, den jemand verloren hat
pet-find-spoon = einen Löffel, mit dem schon jemand Weisheit gefressen hat
pet-find-cap = eine Kappe, mit der der Wind fertig war
pet-find-pawn = einen Bauern, ein Feld vor der großen Karriere
pet-find-clover = ein vierblättriges Kleeblatt
pet-find-key = den Schlüssel zu einer Tür, die noch niemand gefunden hat
pet-find-map = eine Schatzkarte mit einem X auf deinem Haus
pet-find-ring = einen Ring, zum Glück keinen zum Knechten
pet-find-compass = einen Kompass, der zum Abendessen zeigt
pet-find-urn = eine Amphore, die in ein Museum gehört
pet-find-orb = eine Kristallkugel, die das hat kommen sehen
pet-find-crown = eine sehr kleine Krone
pet-find-gem = einen pflaumengroßen Edelstein
pet-find-star = eine Sternschnuppe, noch warm

pet-goodbye-aloof = { $name } sieht dir nach, aber nur, wenn du nicht hinschaust.
pet-streak-ends = Ohne neuen Besuch endet die Serie { $deadline }.
pet-come-back = Komm mit /pet show wieder.

pet-release-title = Haustier abgeben?
pet-release-good-home = { $name } kommt in gute Hände, und du kannst jederzeit wieder ein Tier adoptieren.
pet-release-is-final = Pflegetage, Fundstücke und Tricks ziehen mit um, und das lässt sich nicht rückgängig machen.
pet-release-or-sitter = Brauchst du nur eine Pause, hält /pet sitter die Zeit an.
pet-released-title = Ein neues Zuhause
pet-released-thanks = Danke für die gemeinsame Zeit. /pet adopt ist da, wann immer du magst.
pet-kept-title = Alles bleibt, wie es ist
pet-kept = { $name } bleibt bei dir. Schau mit /pet show vorbei.

pet-in-stats = Haustier: **{ $name }**
pet-kind = { $stage }{ $species-ending } { $species }
pet-leaderboard-title = Haustiere · Rangliste
pet-leaderboard-rule = Nach Pflegetagen: Jeder Tag (UTC) mit Reden, Füttern, Spazieren oder Spielen zählt einmal.

pet-none-yet = Du hast noch kein Haustier. Mit /pet adopt findest du eins.
pet-friend-has-none = { $owner } hat noch kein Haustier. Mit /pet adopt lässt sich das ändern.
pet-bots-have-none = Bots halten keine Haustiere. Nenne lieber eine Person.
pet-gone = Dieses Haustier hat ein neues Zuhause. Besuche deins mit /pet show oder finde eins mit /pet adopt.
pet-not-yours = Um dieses Haustier kann sich nur sein Mensch kümmern. Besuche deins mit /pet show oder finde eins mit /pet adopt.
pet-set-aside = Die Daten dieses Haustiers ließen sich nicht lesen. Sie bleiben erhalten, sind aber beiseitegelegt, bis Parlor sie lesen kann. Tut mir leid! Bitte sag dem Team hinter diesem Bot Bescheid.
