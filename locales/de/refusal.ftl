refusal-opponent-and-computer = Wähle entweder eine Person oder den Computer, nicht beides.
refusal-nobody-can-see = Hier sieht niemand sonst die Nachrichten von Parlor. Fordere die Person auf einem Server mit Parlor heraus oder spiele gegen den Computer.
refusal-too-many-games = Du hast { $most } offene Partien, mehr geht nicht. Spiele eine zu Ende oder gib sie auf, siehe /game list.
refusal-too-many-invitations = Du hast { $most } offene Einladungen, mehr geht nicht. Zieh eine zurück, siehe /game list.
refusal-position-is-over = In dieser Stellung ist die Partie schon vorbei. Gib eine an, in der noch gezogen werden kann.
refusal-challenged-self = Du kannst dich nicht selbst herausfordern. Nenne jemand anderen oder wähle den Computer.
refusal-challenged-bot = Andere Bots können nicht mitspielen. Nenne eine Person oder wähle den Computer.

refusal-already-seated = Du hast schon einen Platz. Warte auf jemand anderen oder setze den Computer dazu.
refusal-not-seated = Du hast keinen Platz, den du verlassen könntest. Mit „Beitreten“ nimmst du einen.
refusal-only-host-can-cancel = { $host } hat eingeladen, und sonst kann niemand abbrechen. Frag nach oder starte eine eigene Partie.
refusal-only-host-can-seat-computer = { $host } hat eingeladen, und sonst kann niemand den Computer dazusetzen. Frag nach oder starte eine eigene Partie.
refusal-only-host-can-start = { $host } hat eingeladen, und sonst kann niemand die Partie beginnen. Frag nach oder starte eine eigene.
refusal-table-full = Alle Plätze sind besetzt. Starte mit /{ $command } eine neue Partie.
refusal-not-challenged = Nur { $guest } kann auf diese Herausforderung antworten. Starte mit /{ $command } eine eigene Partie.
refusal-invitation-closed = Diese Einladung gilt nicht mehr. Starte mit /{ $command } eine eigene Partie.
refusal-lobby-needs-server = Die Lobby zeigt die Partien eines Servers, nutze sie also dort. Deine eigenen findest du unter /game list.
refusal-seat-closed = Dieser Platz ist nicht mehr frei. „Neu laden“ zeigt dir, welche es noch sind.
refusal-opponent-left = Dein Gegenüber ist gegangen. Mit /{ $command } findest du jemand anderen.

refusal-no-game = Du hast hier keine Partie. Mit /help startest du eine.
refusal-no-game-in-channel = Du hast in diesem Kanal keine Partie. Schau in /game list und nenne eine mit der Option game.
refusal-no-finished-game = Du hast hier noch keine beendete Partie. Spiele erst eine zu Ende.
refusal-still-playing = Diese Partie läuft noch. Komm wieder, wenn sie vorbei ist.
refusal-never-started = Diese Partie hat nie begonnen. Die gespielten findest du unter /game history.
refusal-no-such-game = Diese Partie gibt es hier nicht. Deine findest du unter /game list.
refusal-several-games = Du hast hier mehrere Partien. Nenne eine mit der Option game: { $codes }.
refusal-over-see-history = Diese Partie ist vorbei. Sieh sie dir mit /game history an.
refusal-no-board-yet = Diese Partie hat nicht begonnen, daher gibt es noch kein Brett.

refusal-not-a-player = Du spielst in dieser Partie nicht mit. Starte mit /{ $command } eine eigene.
refusal-game-over = Diese Partie ist vorbei. Starte mit /{ $command } eine neue.
refusal-not-your-turn = Du bist nicht dran. Warte auf { $name }.
refusal-has-left = Du hast diese Partie verlassen. Die anderen spielen weiter.
refusal-not-started = Diese Partie hat noch nicht begonnen. Nutze die Schaltflächen an ihrer Einladung.
refusal-turn-passed = Dieser Zug ist schon vorbei, daher wurde nichts geändert. Schau noch mal aufs Brett.
refusal-move-too-long = Ein Zug ist höchstens { $most } Zeichen lang.
refusal-no-hints = In diesem Spiel gibt es keine Tipps: Ein Tipp wäre schon die Lösung.
refusal-no-rated-hints = In gewerteten Partien gibt es keine Tipps. Starte eine mit rated:false oder spiele gegen den Computer.

refusal-draw-needs-two = Ein Remis lässt sich nur in einer Partie zu zweit vereinbaren. Spiele weiter oder gib auf.
refusal-no-undo-with-chance = In Spielen mit Würfeln, Geheimnissen oder Aufgaben gibt es keine Zugrücknahme. Spiele weiter.
refusal-no-rated-undo = In gewerteten Partien gibt es keine Zugrücknahme. Starte eine mit rated:false.
refusal-board-does-not-turn = Dieses Brett dreht sich nicht von selbst. „Drehen“ zeigt es von der anderen Seite.
refusal-nothing-to-undo = Du hast noch keinen Zug, den du zurücknehmen könntest.
refusal-no-offer = Es liegt kein Angebot vor, { $name }. Spiele weiter.
refusal-too-late-to-undo = Dieser Zug lässt sich nicht mehr zurücknehmen. Spiele weiter.
refusal-already-offered = Dein Angebot gilt bis zum nächsten Zug. Warte auf eine Antwort.
refusal-answer-offer-first = Antworte zuerst auf das Angebot am Brett.
refusal-offer-too-soon = Du hast gerade erst ein Angebot gemacht. Mach vor dem nächsten noch zwei Züge.
refusal-own-offer = Das ist dein eigenes Angebot. Warte auf eine Antwort oder zieh es mit „Ablehnen“ zurück.
refusal-offer-replaced = Dieses Angebot gilt nicht mehr. Schau noch mal aufs Brett.
refusal-offer-gone = Dieses Angebot gilt nicht mehr. Spiele weiter.

refusal-not-moderator = Nur die Moderation („Nachrichten verwalten“) kann eine Partie beenden. Deine eigene verlässt du mit /game resign.
refusal-end-elsewhere = Diese Partie läuft in einem anderen Kanal. Beende sie dort.
refusal-nothing-to-end = Diese Partie ist schon vorbei, es gibt also nichts zu beenden.
