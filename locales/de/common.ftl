common-back = Zurück
common-cancel = Abbrechen
common-confirm = Bestätigen
common-previous = Vorige
common-next = Nächste

common-more = { $count } weitere

common-no-such-command = Diesen Befehl gibt es nicht. Siehe /help.
common-no-such-option = /{ $command } hat keine Option namens { $option }. Siehe /help.
common-needs-text = Die Option { $option } braucht einen Text mit höchstens { $limit } Zeichen.
common-needs-choice = Die Option { $option } braucht einen dieser Werte: { $choices }.
common-needs-number = Die Option { $option } braucht eine ganze Zahl von { $min } bis { $max }.
common-needs-flag = Die Option { $option } braucht true oder false.
common-needs-user = Die Option { $option } braucht eine Person, etwa @bob.
common-needs-channel = Die Option { $option } braucht einen Kanal, etwa #spiele.
common-unknown-control = Diese Schaltfläche funktioniert nicht mehr. Mit /help fängst du neu an.
common-managers-only = Das können nur Mitglieder mit der Berechtigung „Server verwalten“, und nur auf ihrem Server. Frag eins von ihnen.
common-switched-off = /{ $command } ist auf diesem Server ausgeschaltet. Unter /help findest du andere Spiele.
common-other-channels = Auf diesem Server ist Parlor auf bestimmte Kanäle beschränkt. Versuch es in { $channels }.

common-busy = Parlor ist gerade ausgelastet, daher wurde nichts geändert. Versuch es gleich noch mal.
common-press-again = Parlor war ausgelastet. Drück noch mal.
common-error = Tut mir leid, bei Parlor ist etwas schiefgegangen, und es wurde nichts geändert. Versuch es gleich noch mal.
common-unreadable-request = Tut mir leid, Parlor konnte das nicht lesen, daher wurde nichts geändert. Versuch es noch mal.
common-taking-long = Das dauert länger. Parlor hat angefangen und erledigt den Rest von selbst.
common-set-aside = Das ließ sich nicht lesen. Es bleibt erhalten, wurde aber beiseitegelegt. Tut mir leid! Unter /help findest du, was es sonst gibt.

common-ping = { $mentions }: { $news } { $link }
common-go-to-board = Zum Brett
common-go-to-card = Zur Turnierkarte

common-too-many-actions = Nicht so schnell: Erlaubt sind { $most } Aktionen in 10 Sekunden. Versuch es { $free } wieder.
common-too-many-messages = Nicht so schnell: Erlaubt sind { $most } neue öffentliche Nachrichten pro Minute, Züge ausgenommen. Versuch es { $free } wieder.
common-too-many-requests = Parlor arbeitet noch an { $most } Anfragen von dir. Frag wieder, wenn sie beantwortet sind.
common-too-many-challenges = Du hast { $name } schon { $most }-mal herausgefordert, ohne dass es zur Partie kam; mehr geht nicht. Biete lieber einen freien Platz an oder versuch es { $free } wieder.

common-pick-language = Wähle eine Sprache
