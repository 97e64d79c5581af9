console-welcome =
    Parlor im Terminal. Du bist ann; alle teilen sich die Tastatur.
      /help                        Spiele und Befehle
      /connect4 computer:leicht    gegen den Computer spielen
      /connect4 opponent:@bob      dann `as bob` und `Annehmen`
    Gib den Text einer [Schaltfläche] ein, um sie zu drücken, `?` für mehr oder `quit`.
console-guide =
    /befehl option:wert       ein Befehl des Bots; Tab vervollständigt
    Text einer Schaltfläche   drückt sie in der neuesten Nachricht, die sie hat
    alles andere              ein Zug in deiner Partie
    as bob                    gibt bob die Tastatur; nur `guest` moderiert nicht
    in #2                     wechselt in einen anderen Kanal
    wait 2h                   lässt Zeit vergehen (mit --seed)
    quit
console-private = (nur du kannst das sehen)
console-by-dm = (per DM)
console-ping = { $mentions }: { $news }
console-skip = [Enter zum Überspringen]

console-word-yes = ja
    .also = j, wahr
console-word-no = nein
    .also = falsch

console-bots-name = So heißt der Bot. Wähle einen anderen Namen.
console-real-clock = Diese Uhr ist echt. Um Zeit zu überspringen, starte: parlor play --seed 1
console-no-such-label = Keine Schaltfläche heißt so.
console-taken-as-command = { $reason } (Keine Schaltfläche heißt so, daher wurde es als { $command } gelesen.)
console-line-too-long = Eine Zeile ist höchstens { $limit } Zeichen lang.
console-who = Gib an, wer spielt, etwa: as bob
console-which-channel = Kanäle sind nummeriert: in #2
console-how-long = Gib an, wie lange, bis zu 3650d: wait 30s, 5m, 2h oder 3d.
console-no-such-command = Diesen Befehl gibt es nicht. Siehe `/help`.
console-which-subcommand = Wähle eins davon: { $commands }.
console-too-many-values = So viele Werte nimmt /{ $command } nicht. Siehe /help.
console-takes-no-options = /{ $command } hat keine Option namens { $option } und auch sonst keine.
console-takes-other-options = /{ $command } hat keine Option namens { $option }. Es gibt: { $options }.

console-just-now = gerade eben
console-in-seconds =
    { $count ->
        [one] in { $count } Sekunde
       *[other] in { $count } Sekunden
    }
console-seconds-ago =
    { $count ->
        [one] vor { $count } Sekunde
       *[other] vor { $count } Sekunden
    }
console-in-minutes =
    { $count ->
        [one] in { $count } Minute
       *[other] in { $count } Minuten
    }
console-minutes-ago =
    { $count ->
        [one] vor { $count } Minute
       *[other] vor { $count } Minuten
    }
console-in-hours =
    { $count ->
        [one] in { $count } Stunde
       *[other] in { $count } Stunden
    }
console-hours-ago =
    { $count ->
        [one] vor { $count } Stunde
       *[other] vor { $count } Stunden
    }
console-in-days =
    { $count ->
        [one] in { $count } Tag
       *[other] in { $count } Tagen
    }
console-days-ago =
    { $count ->
        [one] vor { $count } Tag
       *[other] vor { $count } Tagen
    }
