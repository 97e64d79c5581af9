yahtzee-title = Kniffel
yahtzee-rules =
    In jeder der dreizehn Runden wirfst du fünf Würfel bis zu dreimal und behältst zwischen den Würfen, welche du willst. Dann trägst du sie in ein freies Kästchen ein, notfalls mit 0 Punkten. Die höchste Gesamtpunktzahl gewinnt.

    In den Kästchen Einser bis Sechser zählen die Würfel mit dieser Augenzahl. Ergeben diese sechs zusammen mindestens 63, bekommst du 35 Bonuspunkte.

    Bei Dreierpasch, Viererpasch und Chance (beliebige Würfel) zählen alle Augen. Ein Full House (drei Gleiche und ein Paar) bringt 25, eine Kleine Straße (vier in Folge) 30, eine Große Straße 40 und ein Kniffel (fünf Gleiche) 50.

    Jeder weitere Kniffel bringt 100, wenn in deinem Kniffel-Kästchen 50 steht. Sobald es ausgefüllt ist, auch mit 0, sind fünf Gleiche ein Joker. Er muss ins obere Kästchen seiner Augenzahl, wenn das frei ist; sonst mit voller Punktzahl in ein beliebiges unteres; geht auch das nicht, mit 0 in ein oberes.
yahtzee-rules-typing = Einen Zug gibst du mit /move ein: „{ yahtzee-word-roll }“ (alle fünf Würfel), „{ yahtzee-word-keep } 6 6“ (wirft den Rest) oder „{ yahtzee-word-score } { yahtzee-word-full-house }“.

yahtzee-word-roll = würfeln
    .also = würfle, würfel, würfele, werfen, wirf, Wurf
# This and yahtzee-word-score are imperatives, because their objects follow them.
yahtzee-word-keep = behalte
    .also = behalten, behalt, halten, halte
yahtzee-word-none = nichts
    .also = keine, keinen
yahtzee-word-score = notiere
    .also = notieren, eintragen, trage ein, schreibe, schreib, schreiben, streiche, streichen

yahtzee-word-ones = einser
    .also = einsen, einer, 1er
yahtzee-word-twos = zweier
    .also = zweien, 2er
yahtzee-word-threes = dreier
    .also = dreien, 3er
yahtzee-word-fours = vierer
    .also = vieren, 4er
yahtzee-word-fives = fünfer
    .also = fünfen, 5er
yahtzee-word-sixes = sechser
    .also = sechsen, 6er
yahtzee-word-three-of-a-kind = dreierpasch
    .also = dreier-pasch, 3er-pasch, 3erpasch, 3pasch, 3p, drilling
yahtzee-word-four-of-a-kind = viererpasch
    .also = vierer-pasch, 4er-pasch, 4erpasch, 4pasch, 4p, vierling
yahtzee-word-full-house = full-house
    .also = fullhouse, full-h, volles-haus, fh
yahtzee-word-small-straight = kleine-straße
    .also = kleinestraße, kl-straße, kl-str, ks
yahtzee-word-large-straight = große-straße
    .also = großestraße, gr-straße, gr-str, gs
yahtzee-word-yahtzee = kniffel
    .also = kniff, kn
yahtzee-word-chance = chance
    .also = ch

yahtzee-box-ones = Einser
yahtzee-box-twos = Zweier
yahtzee-box-threes = Dreier
yahtzee-box-fours = Vierer
yahtzee-box-fives = Fünfer
yahtzee-box-sixes = Sechser
yahtzee-box-three-of-a-kind = Dreierpasch
yahtzee-box-four-of-a-kind = Viererpasch
yahtzee-box-full-house = Full House
yahtzee-box-small-straight = Kleine Straße
yahtzee-box-large-straight = Große Straße
yahtzee-box-yahtzee = Kniffel
yahtzee-box-chance = Chance

# "1er" would be one character too wide.
yahtzee-card-ones = 1:
yahtzee-card-twos = 2:
yahtzee-card-threes = 3:
yahtzee-card-fours = 4:
yahtzee-card-fives = 5:
yahtzee-card-sixes = 6:
yahtzee-card-sum = Sum
yahtzee-card-bonus = Bonus
yahtzee-card-player = S{ $number }

yahtzee-card-three-of-a-kind = 3Pasch
yahtzee-card-four-of-a-kind = 4Pasch
yahtzee-card-full-house = Full H
yahtzee-card-small-straight = Kl Str
yahtzee-card-large-straight = Gr Str
yahtzee-card-yahtzee = Kniff.
yahtzee-card-chance = Chance

yahtzee-initials-three-of-a-kind = 3P
yahtzee-initials-four-of-a-kind = 4P
yahtzee-initials-full-house = FH
yahtzee-initials-small-straight = KS
yahtzee-initials-large-straight = GS
yahtzee-initials-yahtzee = Kn
yahtzee-initials-chance = Ch

yahtzee-total-with-bonuses = { $total }, davon { $bonuses } für weitere Kniffel
yahtzee-bonus-goal = Ab einer Summe von { $goal } gibt es den Bonus
yahtzee-scored = { $name } notiert **{ $points }** bei „{ $category }“ mit { $dice }
yahtzee-scored-with-bonus = { $name } notiert **{ $points }** bei „{ $category }“ und **{ $bonus }** Bonuspunkte mit { $dice }
yahtzee-round = Runde { $round } von { $rounds }.
yahtzee-round-and-roll = Runde { $round } von { $rounds }, Wurf { $roll } von { $rolls }.
yahtzee-has-dice = { $name } hat { $dice }
yahtzee-holding-none = Tippe auf Würfel, um sie zu behalten, und wirf den Rest. Oder wähle ein Kästchen.
yahtzee-holding-some =
    { $rest ->
        [one] Du behältst { $dice }. Wirf den übrigen Würfel oder wähle ein Kästchen.
       *[other] Du behältst { $dice }. Wirf die übrigen { $rest } oder wähle ein Kästchen.
    }
yahtzee-holding-all = Du behältst { $dice }. Wähle ein Kästchen oder tippe auf einen Würfel, um ihn freizugeben.
yahtzee-pick-box = Wähle ein Kästchen zum Eintragen.
yahtzee-joker = Fünf Gleiche sind jetzt ein Joker: Die Liste zeigt nur die Kästchen, in die er darf.

yahtzee-roll = Würfeln
yahtzee-box-menu = In ein Kästchen eintragen
yahtzee-points =
    { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }
yahtzee-points-with-bonus =
    { $points ->
        [one] { $points } Punkt und { $bonus } Bonuspunkte
       *[other] { $points } Punkte und { $bonus } Bonuspunkte
    }

yahtzee-unreadable = ein Zug ist „{ yahtzee-word-roll }“, „{ yahtzee-word-keep }“ mit Würfeln ({ yahtzee-word-keep } 6 6) oder „{ yahtzee-word-score }“ mit einem Kästchen ({ yahtzee-word-score } { yahtzee-word-full-house })
yahtzee-no-such-box = nenne eins der freien Kästchen: { $boxes }
yahtzee-not-rolled = du musst erst würfeln
yahtzee-no-rolls-left = du hast schon dreimal gewürfelt: Trag die Würfel in ein Kästchen ein
yahtzee-dice-not-there = du kannst nur Würfel behalten, die du hast: { $dice }
yahtzee-all-held = behältst du alle fünf Würfel, bleibt keiner zum Werfen: Trag sie in ein Kästchen ein oder behalte weniger
yahtzee-box-filled = dieses Kästchen ist schon ausgefüllt. Frei sind noch: { $boxes }
yahtzee-joker-needs-box = diese Würfel sind ein Joker und müssen ins Kästchen { $category }
yahtzee-joker-needs-one-of = diese Würfel sind ein Joker und müssen in eins dieser Kästchen: { $boxes }
yahtzee-over = die Partie ist schon vorbei

yahtzee-hint-first-roll = Jeder Zug beginnt mit einem Wurf aller fünf Würfel.
yahtzee-hint-mean = Damit kommst du am Ende im Schnitt auf { $mean } Punkte.
yahtzee-hint-mean-against = Damit kommst du am Ende im Schnitt auf { $mean } Punkte; mit „{ $other }“ wären es { $less }.
yahtzee-hint-for-the-win = Damit hast du in diesem letzten Zug die beste Siegchance.

yahtzee-fault-wrong-dice = Die behaltenen Würfel bringen für die noch freien Kästchen weniger.
yahtzee-fault-rolls-on = Das gibt Würfel auf, die schon gut in ein Kästchen gepasst hätten.
yahtzee-fault-stops =
    { $rolls ->
        [one] Zu früh eingetragen: Es war noch ein Wurf übrig.
       *[other] Zu früh eingetragen: Es waren noch { $rolls } Würfe übrig.
    }
yahtzee-fault-wastes-box =
    { $scored ->
        [one] Das verbraucht das Kästchen „{ $category }“ für { $scored } Punkt, dabei bringt es meist etwa { $usual }.
       *[other] Das verbraucht das Kästchen „{ $category }“ für { $scored } Punkte, dabei bringt es meist etwa { $usual }.
    }
yahtzee-fault-wrong-box = In einem anderen Kästchen bringen diese Würfel mehr fürs Endergebnis.

