# A whole sentence takes a capital after a colon.
ping-challenged = { $name } fordert dich zu einer Partie { $game } heraus.
ping-wants-rematch = { $name } will eine Revanche bei { $game }.
ping-reopened-table = { $name } will eine Revanche bei { $game }. Zum Mitspielen auf „Beitreten“ drücken.
ping-started = Die Partie { $game } hat begonnen.
ping-moves-first = { $name } fängt an.
ping-your-turn = Du bist bei { $game } dran. Die Zeit läuft { $deadline } ab.
ping-back-online = Parlor ist wieder da, und du bist bei { $game } dran. Die Zeit läuft { $deadline } ab.
ping-play-goes-on = Es geht weiter.
ping-next-turn = { $name } ist dran.
ping-ran-out-of-time = { $name } hat bei { $game } die Zeit überschritten.
ping-game-over = Die Partie { $game } ist vorbei.
ping-now-unrated = Sie ist jetzt ungewertet. `/game show game:{ $id }` ruft sie auf.
ping-restored = Die Partie { $game } war beiseitegelegt und lässt sich wieder lesen.
ping-press-play = Falls das Brett weg ist, auf der Turnierkarte „Spielen“ drücken.
