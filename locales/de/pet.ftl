pet-guide-title = Haustiere
pet-guide =
    Mit /pet adopt adoptierst du ein Haustier. Es ist auf allen Servern dasselbe, stirbt nie und läuft nie weg. /pet show öffnet seine Karte, und mit der Option „private“ siehst nur du den Besuch.

    Hunger und Langeweile steigen mit der Zeit und bestimmen seine Laune. Ein Besuch am Tag genügt: „Reden“, „Füttern“, „Spazieren“ und „Spielen“. Nach fünf Spieltagen sitzt der erste Trick.

    Der erste Spaziergang des Tages ist ein Erlebnis mit einer Entscheidung, die dich noch Tage später einholen kann. Mit den Kilometern kommen neue Orte dazu. Unterwegs findet ihr Dinge zum Anziehen, zum Spielen und zum Sammeln in Sets: Sieh unter „Sachen“ und in /pet journal nach.

    Jedes Haustier stellt ab und zu etwas an und wird dabei eigensinniger. Einmal „Schimpfen“ macht das wieder wett; schimpfst du mit einem braven Tier, ist es gekränkt. Ab 60 Eigensinn redet es nicht mehr mit dir, bis gerechtes Schimpfen und gute Pflege es umstimmen.

    Deine Erziehung entscheidet, was aus ihm wird. Mahlzeiten machen es zum Stubenhocker, Spaziergänge zum Entdecker, Spiele zum Clown, Reden und gerechtes Schimpfen zum Goldstück und ungestrafte Streiche zum Schlitzohr. Am meisten zählen deine Entscheidungen unterwegs. Nach 30 Pflegetagen ist sein Charakter gefestigt und ändert sich nur noch langsam.

    Nenne bei /pet show eine andere Person, um ihr Haustier zu kraulen oder ihm ein Leckerli oder ein doppeltes Fundstück zu schenken. /pet playdate bringt zwei Haustiere zusammen.

    Es wächst mit den Pflegetagen: einer pro Tag (UTC), egal wie oft du klickst. Eine Serie erlaubt 48 Stunden zwischen zwei Besuchen und macht seltene Fundstücke wahrscheinlicher. Du verreist? /pet sitter bringt es in die Tierpension: Dort ruhen seine Bedürfnisse, und die Serie ist bis zu 21 Tage lang sicher. Jeder Pflegetag füllt diesen Vorrat um einen halben Tag wieder auf.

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

pet-mood-proud = stolz
pet-mood-happy = glücklich
pet-mood-content = zufrieden
pet-mood-sheepish = kleinlaut
pet-mood-restless = unruhig
pet-mood-grumpy = mürrisch
pet-mood-mad = wütend
pet-mood-sulking = gekränkt
pet-mood-aloof = unnahbar

# These are in the nominative, and .bare has no article. The causes follow "durch".
pet-character-cosy = ein Stubenhocker
    .bare = Stubenhocker
pet-character-bold = ein Entdecker
    .bare = Entdecker
pet-character-playful = ein Clown
    .bare = Clown
pet-character-gentle = ein Goldstück
    .bare = Goldstück
pet-character-wild = ein Schlitzohr
    .bare = Schlitzohr
pet-cause-cosy = Mahlzeiten und Gemütlichkeit
pet-cause-bold = Spaziergänge und Abenteuer
pet-cause-playful = Spiele und Späße
pet-cause-gentle = Zuwendung und gerechtes Schimpfen
pet-cause-wild = ungestrafte Streiche oder ungerechtes Schimpfen
pet-character-unformed = Deine Erziehung entscheidet, was einmal aus diesem Tier wird.
pet-character-forming =
    Wird durch { $cause } allmählich **{ $character }**. { $days ->
        [one] Das festigt sich in { $days } Tag.
       *[other] Das festigt sich in { $days } Tagen.
    }
pet-character-settled = Ist durch { $cause } **{ $character }** geworden.
pet-character-changing = Ist **{ $settled }**, wird aber durch { $cause } allmählich { $character }.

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
pet-with-sitter = In der Tierpension. Hunger und Langeweile pausieren bis zum nächsten Reden, Füttern, Spazieren oder Spielen.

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
pet-points-today = Pflege heute: { $points } von { $most }

pet-button-talk = Reden
pet-button-feed = Füttern
pet-button-walk = Spazieren
pet-button-play = Spielen
pet-button-discipline = Schimpfen
pet-button-bye = Tschüss
pet-button-things = Sachen
pet-button-journal = Tagebuch
pet-button-treat = Leckerli
pet-button-pat = Kraulen
pet-button-gift = Geschenk

pet-shows-trick = { $name } führt dir einen Trick vor: { $trick }.

pet-visited-glad = { $name } freut sich riesig, { $visitor } zu sehen.
pet-visited-wary = { $name } behält { $visitor } im Auge.
pet-visited-away = { $name } schickt eine Postkarte an { $visitor }.
pet-treat-glad = { $name } nimmt ein Leckerli von { $visitor } und kontrolliert die andere Hand.
pet-treat-wary = { $name } nimmt ein Leckerli von { $visitor } an, unter Vorbehalt.
pet-pat-glad = { $visitor } findet genau die richtige Stelle, und { $name } kippt langsam um.
pet-pat-wary = { $name } lässt sich von { $visitor } einmal kraulen und dann beinahe ein zweites Mal.
pet-had-visitors =
    { $visits ->
        [one] { $name } hatte Besuch.
       *[other] { $name } hatte { $visits }-mal Besuch.
    }
pet-was-given = Ein Geschenk von einem anderen Haustier: { $gift }

pet-gift-title = Ein Geschenk
pet-gifts = { $giver } hat manches doppelt, was { $name } noch nicht hat.
pet-give = Etwas verschenken
pet-gift-given = { $giver } trennt sich tapfer davon, und { $name } hat etwas Neues: { $gift }

pet-playdate-title = Ein Spieltreffen
pet-playdate-whose = **{ $name }** (Haustier von { $owner })
pet-playdate-invitation = { $host } lädt { $guest } zum Spielen ein.
pet-playdate-lapses = Die Einladung verfällt { $until }.
pet-button-accept = Annehmen
pet-button-decline = Ablehnen
pet-playdate-ping = { $owner } lädt dein Haustier zu einem Spieltreffen ein.
pet-playdate-link = Zum Kanal
pet-playdate-declined = { $first } und { $second } spielen ein andermal.
pet-playdate-first = **{ $first }** und **{ $second }** treffen sich zum ersten Mal.
pet-playdate-again = **{ $first }** erkennt **{ $second }** sofort wieder. Zuletzt haben sie { $last } gespielt.
pet-playdate-best-friends = **{ $first }** und **{ $second }** sind ein Herz und eine Seele, und dies ist Spieltreffen Nummer { $count }.
pet-playdate-first-friend = { $name } hat zum ersten Mal Freundschaft geschlossen.

pet-things = { $name } kippt alles auf den Boden.
pet-things-none = { $name } hat noch nichts zum Anziehen oder Spielen. Beim ersten Spaziergang des Tages findet sich oft etwas.
pet-things-spares = Um etwas Doppeltes zu verschenken, nenne bei /pet show eine andere Person.
pet-wear = Anziehen
pet-play-with = Spielen mit
pet-wear-nothing = Nichts
pet-dressed = { $name } wirft sich in Schale und geht einen Spiegel suchen.
pet-undressed = { $name } findet, dass es zieht.

pet-wants-food = { $name } will Futter.
pet-wants-fun = { $name } will spazieren gehen oder spielen.
pet-wants-company = { $name } will nur deine Gesellschaft.
pet-ate = { $name } frisst.
pet-full = { $name } ist satt und nimmt aus Höflichkeit einen Happen.
pet-walked = Ihr spaziert einen Kilometer.
pet-played = Ihr spielt.
pet-played-again = Das erste Spiel des Tages war das schönste; ein Spaziergang oder ein Spielzeug brächte jetzt mehr.
pet-next-trick =
    { $days ->
        [one] Noch { $days } Spieltag bis zum nächsten Trick.
       *[other] Noch { $days } Spieltage bis zum nächsten Trick.
    }
pet-came-home = { $name } ist aus der Tierpension zurück, und die Zeit läuft wieder.

pet-remembers-scene = { $name } erinnert sich. Letztes Mal hast du „{ $choice }“ gewählt.
pet-step-towards = Ein bisschen mehr { $character-bare }.

pet-milestone-adopted = Hat ein Zuhause gefunden
pet-milestone-grew = Ist jetzt { $species-a } **{ $stage }{ $species-ending } { $species }**
pet-milestone-became = Ist **{ $character }** geworden
pet-milestone-learned = Kann einen neuen Trick: **{ $trick }**
pet-milestone-opened = Ein neuer Ort zum Spazieren: **{ $place }**
pet-milestone-completed = Hat ein Set komplett: **{ $set }**. Der Preis zum Anziehen: { $prize }
pet-milestone-streak = Eine Serie von **{ $days } Tagen**
pet-milestone-friend = Hat die erste Freundschaft geschlossen

pet-journal-title = Tagebuch
pet-journal-milestones = Meilensteine
pet-journal-tricks = Tricks
pet-journal-friends = Freunde
pet-journal-collection = Sammlung
pet-journal-places = Orte: { $places }.
pet-journal-next-place = Bis zum nächsten sind es noch { $miles } km.
pet-journal-next-place-soon = Der nächste liegt gleich um die Ecke.
pet-journal-scenes = Erlebnisse: { $met } von { $total }
pet-journal-no-friends = Noch keine Freunde. Lade mit /pet playdate jemanden ein.
pet-journal-friend = **{ $name }** · { $playdates ->
        [one] { $playdates } Spieltreffen, { $last }
       *[other] { $playdates } Spieltreffen, zuletzt { $last }
    }
pet-journal-spares = Doppelte zum Verschenken: { $spares }
pet-journal-finds = Fundstücke: { $count } von { $total }. Für jedes komplette Set gibt es etwas zum Anziehen.

pet-misbehaved = **Pfui!** { $misdeed }. Der Eigensinn wächst.
pet-not-yet-disciplined = Dafür hast du noch nicht geschimpft: { $misdeed }.
pet-disciplined = { $name } sieht ein, dass das verdient war, und ist nun weniger eigensinnig.
pet-wronged = { $name } hat nichts angestellt und ist gekränkt. Reden hilft.
pet-too-independent = { $name } ist zu eigensinnig geworden und redet nicht mehr mit dir. Schimpfe nach jeder Untat, dann füttere, spaziere und spiele, bis der Eigensinn unter { $limit } liegt.

pet-found = { $name } findet { $find }.
pet-found-new = Neu in der Sammlung!
pet-found-rare = Ein seltener Fund!
pet-kept-new = Neu in der Sammlung: { $find }
pet-kept-spare = Doppelt, also zum Verschenken: { $find }

pet-goodbye-aloof = { $name } sieht dir nach, aber nur, wenn du nicht hinschaust.
pet-streak-ends = Ohne neuen Besuch endet die Serie { $deadline }.
pet-come-back = Komm mit /pet show wieder.

pet-release-title = Haustier abgeben?
pet-release-good-home = { $name } kommt in gute Hände, und du kannst jederzeit wieder ein Tier adoptieren.
pet-release-is-final = Pflegetage, Fundstücke, Tricks und Freundschaften ziehen mit um, und das lässt sich nicht rückgängig machen.
pet-release-or-sitter = Brauchst du nur eine Pause, gibt es /pet sitter.
pet-released-title = Ein neues Zuhause
pet-released-thanks = Danke für die gemeinsame Zeit. /pet adopt ist da, wann immer du magst.
pet-kept-title = Alles bleibt, wie es ist
pet-kept = { $name } bleibt bei dir. Schau mit /pet show vorbei.

pet-in-stats = Haustier: **{ $name }**
pet-kind = { $stage }{ $species-ending } { $species }
pet-leaderboard-title = Haustiere · Rangliste
pet-points =
    { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }
pet-leaderboard-rule = Nach Pflege. Pro Tag (UTC) gibt es je einen Punkt fürs Reden, Füttern, Spazieren, Spielen und Glücklichmachen. Ungerechtes Schimpfen kostet jeweils zwei Punkte dieses Tages.

pet-none-yet = Du hast noch kein Haustier. Mit /pet adopt findest du eins.
pet-friend-has-none = { $owner } hat noch kein Haustier. Mit /pet adopt lässt sich das ändern.
pet-bots-have-none = Bots halten keine Haustiere. Nenne lieber eine Person.
pet-gone = Dieses Haustier hat ein neues Zuhause. Besuche deins mit /pet show oder finde eins mit /pet adopt.
pet-not-yours = Um dieses Haustier kann sich nur sein Mensch kümmern. Nenne diesen bei /pet show, um es zu kraulen oder ihm ein Leckerli zu geben.
pet-set-aside = Die Daten dieses Haustiers ließen sich nicht lesen. Sie bleiben erhalten, sind aber beiseitegelegt, bis Parlor sie lesen kann. Tut mir leid! Bitte sag dem Team hinter diesem Bot Bescheid.
pet-for-visitors = Das ist nur für Gäste. Öffne deine eigene Karte mit /pet show.
pet-lacks-thing = Das hat dein Haustier noch nicht gefunden. Unter „Sachen“ siehst du, was es hat.
pet-scene-over = Dieses Erlebnis ist vorbei. Das nächste gibt es beim ersten Spaziergang eines Tages.
pet-is-away = { $name } ist gerade in der Tierpension.
pet-visited-today = Du hast { $name } heute schon gekrault oder mit einem Leckerli verwöhnt. Komm { $next } wieder.
pet-gifts-none = { $giver } hat nichts doppelt, was { $name } noch nicht hat. Was zweimal gefunden wird, bleibt zum Verschenken übrig.
pet-gift-gone = Das hast du nicht doppelt, oder { $name } hat es inzwischen selbst.
pet-playdate-needs-another = Zu einem Spieltreffen gehören zwei. Nenne eine andere Person, die ein Haustier hat.
pet-playdate-unseen = Hier sieht außer dir niemand, was Parlor antwortet. Frag in einem Kanal, in dem ihr beide seid.
pet-playdate-not-yours = Auf diese Einladung kann nur { $owner } antworten.
pet-playdate-lapsed = Diese Einladung wurde beantwortet oder ersetzt, oder sie ist verfallen. Schick mit /pet playdate eine neue.
pet-playdate-had-today = Die beiden haben heute schon gespielt. Sie können sich { $next } wieder treffen.
