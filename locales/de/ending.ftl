# As in English, these three follow "Ann gewinnt" or "Remis" with no colon.
ending-resignation = durch Aufgabe
    .joins = directly
ending-time = durch Zeitüberschreitung
    .joins = directly
ending-agreement = durch Einigung
    .joins = directly

ending-gave-up = aufgegeben
ending-timed-out-twice = zweimal in Folge die Zeit überschritten
ending-other-resigned = die Gegenseite hat aufgegeben
ending-other-timed-out-twice = die Gegenseite hat zweimal in Folge die Zeit überschritten
ending-others-dropped-out = alle anderen sind ausgeschieden
ending-points = { $points } Punkte
ending-points-in-turns =
    { $turns ->
        [one] { $points } Punkte in { $turns } Zug
       *[other] { $points } Punkte in { $turns } Zügen
    }

ending-three-in-a-row = drei in einer Reihe
ending-four-in-a-row = vier in einer Reihe
ending-full-board = das Brett ist voll

ending-checkmate = Schachmatt
ending-stalemate = Patt
ending-insufficient-material = zu wenig Material zum Mattsetzen
ending-threefold-repetition = dreifache Stellungswiederholung
ending-fifty-moves = fünfzig Züge ohne Schlagen oder Bauernzug
ending-time-without-mating-material = die Zeit ist abgelaufen, aber der Gegenseite fehlt das Material zum Mattsetzen

ending-all-captured = alle Steine geschlagen
ending-blocked = die Gegenseite kann nicht mehr ziehen
ending-same-position = dreimal dieselbe Stellung
ending-forty-moves = je 40 Züge nur mit Damen und ohne Schlagen

ending-discs = { $more } zu { $fewer } Steine
ending-discs-wipeout = { $more } zu { $fewer } Steine, alles abgeräumt
ending-discs-blocked = { $more } zu { $fewer } Steine, und keine Seite kann mehr ziehen
ending-discs-level = je { $discs } Steine
ending-discs-level-blocked = je { $discs } Steine, und keine Seite kann mehr ziehen

ending-nobody-scored = niemand hat gepunktet
ending-level = Gleichstand nach Punkten und Lebenspunkten
ending-squad-wiped-out = der gegnerische Trupp ist besiegt
ending-points-to = { $more } zu { $fewer } Punkte
ending-hit-points-to = punktgleich, aber { $more } zu { $fewer } Lebenspunkte

ending-guessed = im { $guesses }. Versuch erraten, die Geheimzahl war { $secret }
ending-gave-up-guessing =
    { $guesses ->
        [one] nach { $guesses } Versuch aufgegeben, die Geheimzahl war { $secret }
       *[other] nach { $guesses } Versuchen aufgegeben, die Geheimzahl war { $secret }
    }
ending-out-of-fuel =
    { $guesses ->
        [one] Guthaben nach { $guesses } Versuch aufgebraucht, die Geheimzahl war { $secret }
       *[other] Guthaben nach { $guesses } Versuchen aufgebraucht, die Geheimzahl war { $secret }
    }

ending-lives = { $lives } zu 0 Leben

ending-last-left = als einzige von { $players } Personen noch übrig
ending-nobody-answered = niemand hat die letzte Aufgabe beantwortet

ending-dice-left = noch { $dice } Würfel übrig
