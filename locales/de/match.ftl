match-computer = Computer ({ $level })
match-numbered-computer = CPU{ $number } ({ $level })
# It must stand in any case, like a name.
match-former-player = Unbekannt
match-versus = { $first } gegen { $second }
match-heading = { $game }: { $players }
match-player-count = { $count } Personen
match-solo-player = Es spielt: { $name }

match-thinking = { $mover } denkt nach …
match-timed-turn = { $mover } ist dran. Die Zeit läuft { $deadline } ab.
match-turn = { $mover } ist dran.
match-waiting-for = Warten auf { $names }.
match-time-runs-out = Die Zeit läuft { $deadline } ab.
match-nothing-private = Du hast in dieser Runde noch nicht gezogen.
match-clocks = Uhren:
match-computer-declines-draw = Der Computer lehnt das Remis ab: Er sieht sich im Vorteil.
match-offers-draw = { $name } bietet Remis an.
match-asks-to-undo = { $name } möchte den letzten eigenen Zug zurücknehmen.
match-asks-to-turn-board = { $name } möchte, dass sich das Brett zu der Seite dreht, die dran ist.
match-asks-to-fix-board = { $name } möchte ein festes Brett: Wer begonnen hat, bleibt unten.
match-series = Gesamtstand: { $scores }
match-cannot-ping = Parlor kann dich hier nicht anpingen, wenn die Zeit knapp wird. Schau also ab und zu in `/game list`.
match-copy = Das ist eine Kopie { $link }.
match-copy-link = des aktuellen Bretts
match-moved = Diese Partie geht auf { $link } weiter. Findest du es nicht, nutze `/game show game:{ $id }`.
match-moved-link = einem neueren Brett
match-set-aside = Partie { $id } ließ sich nicht lesen. Sie bleibt erhalten, ist aber beiseitegelegt, bis Parlor sie lesen kann. Tut mir leid! Mit /help startest du eine neue.
match-set-aside-title = Beiseitegelegt

match-read-in-english = `{ $mv }` von { $name } wurde mit englischen Buchstaben gelesen, als `{ $squares }`

match-id = Partie { $id }
match-option = { $option }: { $value }
match-first-by-lot = wer beginnt, wird ausgelost
match-moves-first = { $name } beginnt
match-moves-last = { $name } ist zuletzt dran
match-used-hint = { $name } hat einen Tipp genutzt
match-rated = gewertet
match-unrated = ungewertet
match-clock = Bedenkzeit: { $clock }
match-from-position = ab `{ $position }`
match-from-set-position = ab vorgegebener Stellung
match-own-view = Deine eigene Ansicht { $link }
match-own-view-link = des aktuellen Bretts

match-rules = Regeln
match-resign = Aufgeben
match-draw = Remis
match-undo = Zurück
match-hint = Tipp
match-accept = Annehmen
match-decline = Ablehnen
match-rematch = Revanche
match-play-again = Noch mal
match-next-game = Nächste Partie
match-review = Analyse
match-refresh = Neu laden
match-flip = Drehen
match-let-board-turn = Drehendes Brett
match-fix-board = Festes Brett

match-finished-alone = Spielende für { $name }: { $reason }.
match-won-alone = { $name } gewinnt: { $reason }.
match-lost-alone =
    { $reason-joins ->
        [directly] { $name } verliert { $reason }.
       *[colon] { $name } verliert: { $reason }.
    }
match-wins =
    { $reason-joins ->
        [directly] { $name } gewinnt { $reason }.
       *[colon] { $name } gewinnt: { $reason }.
    }
match-drawn =
    { $reason-joins ->
        [directly] Remis { $reason }.
       *[colon] Remis: { $reason }.
    }
match-shared-win = { $names } teilen sich den Sieg: { $reason }.
match-declined = { $name } hat die Herausforderung abgelehnt.
match-cancelled = Die Einladung wurde zurückgezogen.
match-expired = Die Einladung ist abgelaufen.
match-aborted = Die Partie wurde früh verlassen. Sie gilt als abgebrochen und zählt für niemanden.
match-drawn-at-once = Gleich zu Beginn wurde Remis vereinbart. Die Partie gilt als abgebrochen und zählt für niemanden.
match-deserted = Alle sind gegangen, daher zählt die Partie für niemanden.
match-lapsed = Die Partie ist nach 30 Tagen ohne Zug verfallen und zählt für niemanden.
match-unshown = Die Zeit lief bei einem Zug ab, den Parlor hier nicht anzeigen konnte, daher zählt die Partie für niemanden.
match-moderated = Die Moderation hat diese Partie beendet. Sie zählt für niemanden.
match-wants-rematch = { $name } will eine Revanche. Drück auf „Revanche“, um zuzustimmen.
match-ratings = Wertungen: { $changes }
match-not-rated = Nicht gewertet: Pro Tag zählen nur die ersten fünf Partien derselben zwei Personen.

match-resign-title = Aufgeben?
match-resign-question = Willst du diese Partie { $game } aufgeben?
match-resigning-loses = Sie zählt dann als Niederlage.
match-resigning-aborts = Sie wird dann abgebrochen und zählt für niemanden.
match-resigning-places-last = Du landest hinter allen, die weiterspielen.
match-resigned = Du hast aufgegeben.
match-ended-title = Partie beendet
match-which-move-title = Welcher Zug?
match-which-move = Das passt auf mehrere Züge. Wähle einen.
match-moved-on = Seit der Frage ist die Partie schon weitergegangen.
match-ended = Die Partie „{ $heading }“ ist beendet und zählt für niemanden.
match-hint-title = Tipp
match-try-move = Mein Vorschlag: **{ $mv }**.
match-late-hint = Mit einem Tipp nach dem ersten Versuch zählt diese Partie für die Rangliste als verloren.
match-no-hint = Hier gibt es nichts vorzuschlagen.

match-open-games-title = Deine Partien
match-no-open-games = Du hast hier keine offenen Partien. Mit /help startest du eine.
match-finished-games-title = Deine beendeten Partien
match-no-finished-games = Du hast hier noch keine Partie beendet. Mit /help startest du eine.
match-pick-finished-game = Partie nachspielen
match-board-link = Brett
match-less-pressing = Weniger dringend: `{ $ids }`
match-waiting = wartet auf Mitspielende, läuft { $deadline } ab
match-their-turn = Gegenseite ist dran
match-your-timed-turn = **du bist dran**, die Zeit läuft { $deadline } ab
match-your-turn = du bist dran

match-forfeit = nicht gezogen
match-move-of = Zug { $number } von { $last }: { $name }, **{ $mv }**
match-step-back = Zurück
match-step-forward = Vor
match-step-first = Anfang
match-step-last = Ende
match-the-start = Der Anfang.
match-step-through = Nachspielen
match-review-title = { $game } · Analyse
