tournament-guide-title = Turniere
tournament-guide =
    `/tournament new` eröffnet ein Turnier für bis zu 256 Personen, in jedem Spiel, das zu zweit geht. Drück auf seiner Karte „{ tournament-join }“. Es beginnt, wenn die Turnierleitung „{ tournament-start }“ drückt, oder zu einer festen Zeit.

    Zu jeder Runde kommt ein Ping. Haben beide „{ tournament-play }“ gedrückt, wird die private Nachricht zu deinem Brett. Ist es weg, drück noch mal „{ tournament-play }“. Andere können über /lobby zuschauen. Zum Drücken hast du 5 Minuten (bei „Blitz“ 2, bei „lang“ 2 Tage). Sonst verlierst du kampflos und setzt aus, bis du zurückkommst.

    Im **K.-o.-System** wird nach Wertung gesetzt, mit Freilosen für die Besten. Ein Remis wird mit getauschten Seiten wiederholt, und nach dem zweiten kommt weiter, wer höher gesetzt ist.

    Im **Schweizer System** spielen alle jede Runde, gegen jemand Neues mit ähnlicher Punktzahl. Sieg oder Freilos zählt 1 Punkt, Remis einen halben. Bei Gleichstand entscheiden Buchholz (die Punkte aller, gegen die du gespielt hast), Sonneborn-Berger (die der Besiegten, bei Remis die Hälfte) und dann die Setzliste. Wer später einsteigt, beginnt mit einem halben Punkt.

    In der **Arena** drückst du „{ tournament-play }“, wann immer du frei bist, bis die Zeit um ist. Ein Sieg zählt 2 Punkte und ein Remis 1, nach zwei Siegen in Folge das Doppelte. Ein in den ersten zehn Zügen vereinbartes Remis zählt nichts, eine zu spät beendete Partie auch nicht.

    Damit niemand den Rest aufhält, hat jede Seite pro Partie insgesamt 10 Minuten bei „Blitz“, 20 bei „live“ und 14 Tage bei „lang“. Es gibt weder Tipps noch Zugrücknahmen. Der Champion behält einen Pokal in /stats.

tournament-knockout = K.-o.-Turnier
tournament-swiss = Turnier im Schweizer System
tournament-arena = Arena-Turnier

tournament-join = Beitreten
tournament-leave = Verlassen
tournament-start = Start
tournament-play = Spielen
tournament-standings = Tabelle
tournament-pairings = Paarungen
tournament-bracket = Spielplan
tournament-rounds-menu = Andere Runde

tournament-knockout-rule = Wer verliert, ist raus. Ein Remis wird einmal wiederholt, danach kommt weiter, wer höher gesetzt ist.
tournament-swiss-rule = Alle spielen jede Runde, und wer die meisten Punkte hat, gewinnt. Du kannst auch später einsteigen.
tournament-swiss-rule-rounds =
    { $rounds ->
        [one] Alle spielen eine Runde, und wer die meisten Punkte hat, gewinnt.
       *[other] Alle spielen { $rounds } Runden, und wer die meisten Punkte hat, gewinnt. Du kannst auch später einsteigen.
    }
tournament-arena-rule =
    { $minutes ->
        [one] Spiele in { $minutes } Minute so viele Partien wie möglich.
       *[other] Spiele in { $minutes } Minuten so viele Partien wie möglich.
    } Ein Sieg zählt 2 Punkte und ein Remis 1, nach zwei Siegen in Folge das Doppelte.
tournament-no-show-rule = In jeder Runde hast du { $wait } Zeit, „{ tournament-play }“ zu drücken, sonst verlierst du kampflos.
tournament-minutes = { $minutes } Minuten
tournament-days = { $days } Tage
tournament-starts = Es beginnt { $time }.
tournament-organiser-starts = { $name } leitet das Turnier und drückt dann auf „{ tournament-start }“.
tournament-anybody-starts = Alle dürfen auf „{ tournament-start }“ drücken.
tournament-nobody-yet = Noch ist niemand dabei. Es gibt { $most } Plätze.
tournament-entries = Dabei ({ $count } von { $most }): { $names }

tournament-number = Turnier { $number }
tournament-total-time = je { $time } für die ganze Partie
# In the genitive, after "Das ist eine Kopie".
tournament-copy-link = der aktuellen Turnierkarte

tournament-round = Runde { $round } von { $rounds }
tournament-quarter-finals = Viertelfinale
tournament-semi-finals = Halbfinale
tournament-final = Finale
tournament-press-play = Mit „{ tournament-play }“ kommst du an dein Brett. Die Wartezeit endet { $deadline }.
tournament-more-pairings = … und { $count } weitere
tournament-arena-ends = Es endet { $ends }.
tournament-arena-state = Mit „{ tournament-play }“ bekommst du eine Partie. Laufende Partien: { $games } · Wartende: { $waiting }

tournament-replay = (Wiederholung)
tournament-won = { $winner } besiegt { $loser }
tournament-drawn = { $first } und { $second } spielen remis
tournament-void = { $first } gegen { $second }: kein Ergebnis
tournament-forfeit = { $winner } besiegt { $loser } kampflos
tournament-double-forfeit = { $first } und { $second } verlieren beide kampflos
tournament-bye = { $winner } hat ein Freilos
tournament-higher-seed = { $winner } ist höher gesetzt und kommt gegen { $loser } weiter

tournament-champion = Champion: { $name }
tournament-runner-up = Zweiter Platz: { $name }
tournament-no-champion = Das Turnier ist vorbei, ohne Champion.
tournament-no-pairing-left = Es endete nach Runde { $rounds }, weil es für die Übrigen keine neuen Paarungen mehr gab.
tournament-cancelled = Die Turnierleitung hat es abgesagt.
tournament-expired = Es wurde nie gestartet und ist verfallen.
tournament-called-off = Es fällt aus, weil zur Startzeit weniger als zwei Personen dabei waren.
tournament-moderated = Die Moderation hat es beendet, ohne Champion.

tournament-points = Pkt
tournament-buchholz = Bh
tournament-sonneborn-berger = SB
tournament-games = Part
tournament-performance = Lstg
tournament-swiss-key = { tournament-buchholz }: Buchholz, { tournament-sonneborn-berger }: Sonneborn-Berger, entscheiden bei Gleichstand · Strich: abwesend
tournament-arena-key = { tournament-games }: Partien · { tournament-performance }: Turnierleistung, entscheidet bei Gleichstand · Stern: punktet doppelt · Strich: abwesend
tournament-your-place = Du bist auf Platz { $place } von { $players }.

tournament-waiting-for-opponent = Du bist startklar. Sobald { $name } „{ tournament-play }“ drückt, wird diese Nachricht zu deinem Brett. Sonst gewinnst du { $deadline } kampflos.
tournament-in-queue = Du wartest auf ein Gegenüber, dann wird diese Nachricht zu deinem Brett. Dein Platz in der Warteschlange verfällt { $until }; mit „{ tournament-play }“ verlängerst du ihn.
tournament-next-round-later = Du hast gerade keine Partie. Parlor pingt dich an, wenn die nächste Runde beginnt.
tournament-last-round-goes-on = Du hast keine Partien mehr. Das Turnier endet, wenn die anderen mit ihren fertig sind.
tournament-leaving-is-final = Willst du das Turnier verlassen? Du scheidest dann aus, und falls du darin gerade eine Partie hast, verlierst du sie.
tournament-leaving-loses = Willst du das Turnier verlassen? Du verlierst dann deine aktuelle Partie und behältst deine Punkte.
tournament-left = Du hast das Turnier verlassen.
tournament-left-for-now = Du hast das Turnier verlassen. Mit „{ tournament-join }“ auf seiner Karte steigst du wieder ein.
tournament-ended = Das Turnier ist beendet. Laufende Partien können zu Ende gespielt werden.

# These may go to one person or many, so they say neither "du" nor "ihr".
tournament-ping-round = { $title } · { $round }. Bitte auf der Karte „{ tournament-play }“ drücken. Die Wartezeit endet { $deadline }.
tournament-ping-replay = { $title } · Niemand hat gewonnen, also wird mit getauschten Seiten noch mal gespielt. Bitte auf der Karte „{ tournament-play }“ drücken. Die Wartezeit endet { $deadline }.
tournament-ping-arena = { $title } · Die Arena hat begonnen und endet { $ends }. Bitte auf der Karte „{ tournament-play }“ drücken.
tournament-ping-reminder = { $title } · Die Partie wartet. Bitte auf der Karte „{ tournament-play }“ drücken, sonst geht sie { $deadline } kampflos verloren.
tournament-ping-paused = { $title } · „{ tournament-play }“ wurde nicht rechtzeitig gedrückt, daher ist die Partie kampflos verloren. Um wieder mitzuspielen, auf der Karte „{ tournament-join }“ drücken.
tournament-ping-forfeited = { $title } · „{ tournament-play }“ wurde nicht rechtzeitig gedrückt, daher ist die Partie kampflos verloren.
tournament-ping-champion = { $title } · Glückwunsch zum Turniersieg! Der Pokal steht in /stats.
tournament-ping-called-off = { $title } · Das Turnier fällt aus, weil weniger als zwei Personen dabei waren.

tournament-trophy = Turniersieg · { $game } · { $players } Personen · { $won }
tournament-older-trophies =
    { $count ->
        [one] … und { $count } weiteres Turnier
       *[other] … und { $count } weitere Turniere
    }

tournament-cannot-post = Ein Turnier braucht einen Serverkanal, in dem Parlor Nachrichten senden darf, um die Runden auszurufen. Versuch es in einem anderen Kanal oder bitte die Serververwaltung, Parlor hinzuzufügen.
tournament-too-many-here = Auf diesem Server laufen { $most } Turniere, mehr geht nicht. Warte, bis eins vorbei ist, oder bitte die Moderation, eins zu beenden.
tournament-too-many-own = Du leitest hier { $most } Turniere, mehr geht nicht. Warte, bis eins vorbei ist, oder nutze /tournament end.
tournament-wrong-option = Die Option { $option } gibt es nur bei format:{ $format }. Wähle dieses Format oder lass die Option weg.
tournament-no-fischer = Nur Brettspiele haben Fischer-Bedenkzeiten. Wähle „Blitz“, „live“ oder „lang“.
tournament-slow-arena = Eine Arena dauert nur Minuten, daher geht die Bedenkzeit „lang“ nicht. Wähle für eine Liga „Schweizer System“ oder „K.-o.-System“.
tournament-custom-emoji = Ein Name darf keine servereigenen Emojis enthalten. Nutze Buchstaben oder gewöhnliche Emojis.
tournament-unreadable-start = Parlor kann „{ $typed }“ nicht als Startzeit lesen und kennt deine Zeitzone nicht. Schreib `in 2h` oder `in 45 Minuten`, oder füge einen Discord-Zeitstempel wie `<t:1800000000>` ein.
tournament-start-is-past = Diese Startzeit ist schon vorbei: Sie war { $time }. Gib eine spätere an, etwa `in 2h`.
tournament-start-is-far = Ein Turnier muss spätestens in { $days } Tagen beginnen. Gib eine frühere Zeit an.
tournament-none-here = Auf diesem Server gibt es kein Turnier. Eröffne eins mit /tournament new.
tournament-no-such = Dieses Turnier gibt es hier nicht. Wähle eins aus der Liste oder eröffne eins mit /tournament new.
tournament-several = Hier gibt es mehrere Turniere. Nenne eins mit der Option tournament: { $numbers }.
tournament-only-organiser = Nur die Turnierleitung ({ $name }) oder die Moderation kann es starten. Frag dort nach.
tournament-only-moderators = Nur die Moderation („Nachrichten verwalten“) kann ein Turnier beenden, vor dem Start auch die Turnierleitung. Verlassen kannst du es mit /tournament leave.
tournament-end-elsewhere = Dieses Turnier läuft in einem anderen Kanal. Beende es dort.
tournament-too-few = Ein Turnier braucht mindestens zwei Personen, und dieses hat { $count }. Warte, bis mehr auf „{ tournament-join }“ drücken; das muss auch die Turnierleitung, wenn sie mitspielen will.
tournament-already-started = Es hat schon begonnen. Mit „{ tournament-play }“ kommst du zu deiner Partie.
tournament-not-started = Es hat noch nicht begonnen. Parlor pingt dich an, wenn es losgeht.
tournament-is-over = Dieses Turnier ist vorbei. Das Ergebnis steht auf seiner Karte, und /tournament new eröffnet ein neues.
tournament-already-joined = Du bist schon dabei. Parlor pingt dich an, wenn es losgeht.
tournament-already-playing = Du bist schon dabei. Mit „{ tournament-play }“ kommst du zu deiner Partie.
tournament-entries-closed = Zum Beitreten ist es zu spät. Schau über /lobby zu oder eröffne mit /tournament new ein neues Turnier.
tournament-full = Es sind schon { $most } Personen dabei, mehr geht nicht. Eröffne mit /tournament new ein neues Turnier.
tournament-not-joined = Du spielst in diesem Turnier nicht mit. Mit „{ tournament-join }“ auf seiner Karte steigst du ein.
tournament-not-in = Du spielst in diesem Turnier nicht mit. Eröffne mit /tournament new ein neues.
tournament-knocked-out = Du bist aus diesem Turnier ausgeschieden. Beim Rest kannst du über /lobby zuschauen.

tournament-word-in = in
tournament-word-and = und
tournament-word-a = einer
    .also = einem, eine, ein, einen, ner, nem
tournament-word-seconds = Sekunden
    .also = Sekunde, Sek
tournament-word-minutes = Minuten
    .also = Minute, Min
tournament-word-hours = Stunden
    .also = Stunde, Std, Stdn
tournament-word-days = Tagen
    .also = Tag, Tage, Tg, T
tournament-word-weeks = Wochen
    .also = Woche, Wo
