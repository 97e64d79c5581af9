command-admin = Lege fest, wo Parlor auf diesem Server funktioniert und was es anbietet
command-admin-channels = Beschränke Parlor auf bestimmte Kanäle
command-admin-games = Schalte Spiele, Turniere, Würfel, Haustiere, Spieltisch, Lobby oder Tagesrätsel aus und ein
command-admin-language = Wähle die Sprache für Nachrichten, die alle sehen
command-admin-language-language = „automatisch“ folgt der Hauptsprache des Servers
command-admin-daily = Lass die Tagesrätsel jeden Morgen in einem Kanal posten
command-admin-daily-channel = In welchem Kanal; ohne Angabe wird der Beitrag ausgeschaltet
command-admin-daily-hour = Zu welcher Stunde, in UTC (Standard: 7)
command-admin-reset = Setze eine Rangliste oder die Ergebnisse einer Person zurück
command-admin-channels-add = Parlor in diesem Kanal und seinen Threads erlauben
command-admin-channels-remove = Diesen Kanal von der Liste nehmen
command-admin-games-off = Was ausgeschaltet werden soll
command-admin-games-on = Was wieder eingeschaltet werden soll
command-admin-reset-game = Nur dieses Spiel; ohne Angabe alle
command-admin-reset-user = Nur diese Person; ohne Angabe alle

command-board = Ein freies Brett für jedes Spiel oder als Karte fürs Rollenspiel
command-board-new = Baue ein freies Brett für diesen Kanal auf
command-board-show = Hol das Brett dieses Kanals wieder ins Bild
command-board-add = Setze eine Figur auf ein freies Feld
command-board-remove = Nimm eine Figur vom Brett
command-board-select = Wähle eine Figur und sieh, wohin sie ziehen darf
command-board-move = Ziehe die Figur, die du gewählt hast
command-board-undo = Nimm die letzte Änderung an den Figuren zurück
command-board-lock = Sperre das Brett für andere oder entsperre es
command-board-close = Räume das Brett weg
command-board-rows = Von 2 bis 26; ohne Angabe 8
command-board-columns = Von 2 bis 26; ohne Angabe 8
command-board-setup = Die Figuren zu Beginn; ohne Angabe ein paar wenige
command-board-piece = Welche Figur, oder eine Mauer oder ein Marker
command-board-team = Weiß spielt nach oben, Schwarz nach unten
command-board-letter = Von A bis Z, für einen Marker mit Buchstaben
command-board-square = Zum Beispiel e4; oder gib Reihe und Spalte an
command-board-row = Von oben gezählt, ab 1
command-board-column = Von links gezählt, ab 1

command-checkers = Spiele Dame (nach englischen Regeln): Schlag alle gegnerischen Steine

command-chess = Spiele Schach: Setze den König matt

command-connect4 = Spiele Vier gewinnt: Bring vier Steine in eine Reihe

command-farkle = Fordere mit sechs Würfeln dein Glück heraus, für 1 bis 6 Personen
command-farkle-rules = Standard: mit Straße und Paaren, Einstieg ab 500; Verdopplung: ×2 je Würfel nach dem Drilling
command-farkle-target = Die Zielpunktzahl; ohne Angabe 10.000

command-game-finished-code = Der Code einer beendeten Partie
command-game = Deine Partien auflisten, anzeigen, aufgeben und nachspielen
command-game-list = Liste deine Partien auf diesem Server auf, zuerst die, in denen du dran bist
command-game-show = Poste das Brett einer Partie neu
command-game-resign = Gib eine Partie auf
command-game-draw = Biete Remis an oder nimm es an
command-game-undo = Bitte in einer ungewerteten Partie darum, deinen letzten Zug zurückzunehmen
command-game-hint = Hol dir in einer ungewerteten Partie einen Tipp
command-game-history = Spiele deine beendeten Partien nach und hol dir ihre Notation
command-game-review = Lass die Züge einer beendeten Partie bewerten und lerne aus den Fehlern
command-game-end = Beende eine beliebige Partie (für die Moderation)
command-game-code-if-several = Der Code der Partie; nur nötig, wenn du hier mehrere hast
command-game-code = Der Code der Partie

command-help = Starte ein Spiel und sieh dir Befehle und Regeln an
command-help-topic = Die Regeln eines Spiels oder ein anderes Thema

command-highlow = Errate die Geheimzahl, bevor dein Guthaben aufgebraucht ist
command-highlow-mode = klassisch: 1 bis 10, Guthaben 27; knapp: Guthaben 17; hundert: 1 bis 100, Guthaben 401

command-daily = Löse die Rätsel des Tages oder spiele den Tageskniffel
command-daily-game = Welches Spiel; ohne Angabe siehst du alle

command-leaderboard = Sieh nach, wer auf diesem Server führt
command-leaderboard-game = Für welches Spiel; ohne Angabe gewertete Siege in allen
command-leaderboard-period = Gesamte Zeit (Standard), die Saison dieses Monats oder die des Vormonats

command-liarsdice = Lügenwürfel: Biete und bluffe mit den verdeckten Würfeln aller, für 2 bis 6 Personen
command-liarsdice-rules = Calza: Du darfst bei einem Gebot auch „Genau!“ rufen, um einen Würfel zurückzugewinnen

command-lobby = Nimm einen freien Platz oder schau bei einer laufenden Partie auf diesem Server zu

command-match-position = Starte eine ungewertete Partie aus einer Stellung oder Zugfolge
command-match-board = drehend: Wer dran ist, spielt von unten (Standard); fest: Wer beginnt, bleibt unten
command-match-clock-fischer = Pro Zug 30 s (Blitz), 5 min (live, Standard), 3 Tage (lang); oder Minuten gesamt + Sekunden pro Zug
command-match-clock = Zeit pro Zug: Blitz 30 Sekunden, live 5 Minuten (Standard), lang 3 Tage
command-match-opponent = Wen du herausforderst; ohne Angabe steht der Platz allen offen
command-match-computer = Spiele auf dieser Stufe gegen den Computer
command-match-first = Wer beginnt (Standard: zufällig)
command-match-rated = Ob die Partie für die Rangliste dieses Servers zählt (Standard: true)

command-math = Ein Duell im Kopfrechnen: Nach drei falschen Antworten bist du raus
command-math-questions = gemischt: plus, minus und mal; Addition: nur plus

command-move = Gib einen Zug ein
command-move-move = Dein Zug

command-othello = Spiele Othello: Schließe Steine ein, dreh sie um und hab am Ende die meisten

command-pet = Adoptiere ein Haustier und kümmere dich darum
command-pet-adopt = Adoptiere dein eigenes Haustier
command-pet-show = Öffne die Karte deines Haustiers oder besuche ein anderes
command-pet-talk = Hör dir an, wie es deinem Haustier geht und was es will
command-pet-feed = Gib deinem Haustier etwas zu fressen
command-pet-walk = Spaziert einen Kilometer und seht, was passiert
command-pet-play = Spielt zusammen und übt einen Trick
command-pet-discipline = Schimpfe mit deinem Haustier wegen seiner letzten Untat
command-pet-journal = Sieh dir Meilensteine, Tricks, Freunde und Sammlung eines Haustiers an
command-pet-playdate = Lade ein anderes Haustier ein, mit deinem zu spielen
command-pet-rename = Gib deinem Haustier einen neuen Namen
command-pet-sitter = Bring dein Haustier in die Tierpension, solange du weg bist
command-pet-release = Finde ein neues Zuhause für dein Haustier
command-pet-name = Sein Name, 1 bis 32 Zeichen
command-pet-species = Welche Tierart; ohne Angabe eine Überraschung
command-pet-user = Wessen Haustier du besuchst; ohne Angabe deins
command-pet-guest = Wessen Haustier du einlädst
command-pet-private = Diesen Besuch nur dir zeigen

command-privacy = Sieh ein oder lösche, was Parlor über dich speichert
command-privacy-export = Hol dir alles, was Parlor über dich speichert
command-privacy-erase = Lösche alles, was Parlor über dich speichert

command-roll = Wirf Würfel
command-roll-dice = Etwa d20+5 adv, 2d6+3 Feuer, 6x4d6dl1, 3d6!, 6d10>=7 oder d%; ohne Angabe 1d6
command-roll-private = Den Wurf nur dir zeigen

command-royale = Kopfrechnen für bis zu 50 Personen zugleich: je drei Leben und ein Champion

command-settings = Wähle deine Sprache und ob deine Pings im Kanal, per DM oder gar nicht kommen
command-settings-language = Die Sprache für alles, was nur du siehst; „automatisch“ folgt deiner Discord-App
command-settings-pings = Wo Parlor dir sagt, dass du herausgefordert wirst oder dran bist

command-skirmish = Führe fünf Figuren in einen Zehn-Minuten-Kampf um drei Flaggen

command-stats = Sieh dir Wertungen, Bilanzen und Bestleistungen einer Person an
command-stats-user = Wessen Statistik; ohne Angabe deine
command-stats-game = Nur dieses Spiel zeigen

command-tictactoe = Spiele Tic-Tac-Toe: drei in einer Reihe

command-tournament = Veranstalte ein Turnier in jedem Spiel, das zu zweit geht
command-tournament-new = Eröffne ein Turnier für bis zu 256 Personen
command-tournament-show = Hol die Karte eines Turniers wieder ins Bild
command-tournament-leave = Verlasse ein Turnier und gib deine Partie darin auf, falls du eine hast
command-tournament-end = Beende ein Turnier ohne Champion (für die Moderation)
command-tournament-game = Welches Spiel gespielt wird
command-tournament-format = K.-o. (Standard): Wer verliert, ist raus; Schweizer System: Alle spielen jede Runde; Arena: auf Zeit
command-tournament-rounds = Für das Schweizer System; ohne Angabe genug, um einen Champion zu ermitteln
command-tournament-minutes = Wie lange eine Arena dauert; ohne Angabe 30
command-tournament-starts = Etwa „in 2h“ oder ein Discord-Zeitstempel; ohne Angabe drückst du auf „Start“
command-tournament-name = Ein Name für das Turnier und seinen Pokal
command-tournament-which = Die Nummer des Turniers; nur nötig, wenn es hier mehrere gibt

command-yahtzee = Kniffel: fünf Würfel, drei Würfe, dreizehn Kästchen, für 1 bis 6 Personen
