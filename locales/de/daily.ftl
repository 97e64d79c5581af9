daily-title = Tagesrätsel
daily-offer = **Jeden Tag**
    Neue Rätsel und dieselben Würfel für alle.
daily-guide-title = Die Tagesrätsel
daily-guide =
    Jeden Tag um Mitternacht (UTC) gibt es unter /daily je ein neues Rätsel für Schach, Vier gewinnt, Othello und Dame, für alle dasselbe. Am Montag sind sie leicht, zum Wochenende hin schwer.

    Es führt immer nur ein Zug zum Ziel, aber jeder, der sofort gewinnt, gilt auch. Tippe ihn an oder gib /move mit game:Tagesrätsel ein. Die Gegenzüge macht der Computer. Du hast drei Versuche und kannst die Lösung danach nachspielen.

    Der Tageskniffel ist eine einzelne Solopartie. Für jeden Wurf stehen die Würfel fest: Alle, die im zweiten Wurf einer Runde drei davon werfen, bekommen dieselben drei.

    Löse ein beliebiges Rätsel oder spiele den Kniffel zu Ende, und deine Serie geht weiter. „Teilen“ postet dein Ergebnis, ohne etwas zu verraten, und /leaderboard game:Tagesrätsel zeigt die Rangliste dieses Servers. Wer ihn verwaltet, kann mit /admin daily einen morgendlichen Beitrag einrichten.
daily-leaderboard-rule = Nach Punkten. Ein Rätsel bringt 3 im ersten Versuch, 2 im zweiten und 1 im dritten. Der Kniffel bringt 1, oder 3, wenn du mindestens so gut bist wie der Computer.

daily-puzzle-waiting = Du hast drei Versuche.
daily-dice-waiting = Eine Partie, mit denselben Würfeln für alle.
daily-under-way = Angefangen.
daily-no-streak = Schaffe eins davon, um eine Serie zu starten.
daily-level = Stufe: { $level }
daily-next = Neue Rätsel { $next }

daily-goal = Du spielst mit { $side }. **{ $goal }**
daily-computer = Computer
daily-right = Ja, **{ $mv }** ist richtig. Weiter so!
daily-wrong = Nein, **{ $mv }** ist es nicht.
daily-tries-left =
    { $tries ->
        [one] Noch { $tries } Versuch.
       *[other] Noch { $tries } Versuche.
    }

daily-solved = Im { $number }. von { $tries } Versuchen gelöst
daily-missed = Nicht gelöst
daily-scored = { $score } zu { $computers } gegen den Computer
daily-too-late = zu spät für Punkte
daily-streak =
    { $days ->
        [one] Serie: { $days } Tag
       *[other] Serie: { $days } Tage
    }
daily-stats = Tagesrätsel-Serie { $current } · Rekord { $best } · Tage insgesamt { $days }
daily-in-this-server = Auf diesem Server: { $field }
daily-field-solved =
    { $solved ->
        [one] { $solved } von { $players } hat es gelöst
       *[other] { $solved } von { $players } haben es gelöst
    }
daily-field-scores =
    { $players ->
        [one] { $leaders } · { $players } Person, im Schnitt { $mean }
       *[other] { $leaders } · { $players } Personen, im Schnitt { $mean }
    }

daily-share = Teilen
daily-solution = Lösung
daily-computers-game = Computerpartie
daily-result = Ergebnis
daily-all = Alle Rätsel
daily-play = Heute mitspielen

daily-post = Die Rätsel und Würfel des Tages sind da. Such dir etwas aus: Niemand sieht dir beim Spielen zu.
daily-yesterday = Gestern

daily-none-open = Du hast gerade kein Tagesrätsel offen. Mit /daily öffnest du eins.
daily-not-over = Spiele erst zu Ende.
daily-tried-already = Du hast { $mv } hier schon probiert, das kostet dich also keinen Versuch. Probiere einen anderen Zug.
daily-doubtful-move = Mit englischen Buchstaben gelesen ist das `{ $mv }`, mit deutschen aber ein anderer Zug. Tippe den gemeinten Zug an oder gib seine Felder ein, etwa `{ $squares }`.
daily-no-advice = Diese Stellung ist dem heutigen Rätsel zu ähnlich, daher kann der Computer erst morgen dabei helfen. Versuch dich mit /daily selbst daran.
