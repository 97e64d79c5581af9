roll-first = { $name } würfelt { $roll }, Ergebnis: { $total }
roll-further = und { $roll }, Ergebnis: { $total }
roll-successes =
    { $count ->
        [1] **{ $count }** Erfolg
       *[other] **{ $count }** Erfolge
    }
roll-natural-20 = Natürliche 20!
roll-natural-1 = Natürliche 1!
roll-dice-and-more =
    { $count ->
        [one] { $dice } und { $count } weiterer
       *[other] { $dice } und { $count } weitere
    }
roll-again = Noch mal

roll-first-repeated = { $name } würfelt { $roll }, zusammen { $sum }:
roll-further-repeated = und { $roll }, zusammen { $sum }:
roll-first-repeated-without-sum = { $name } würfelt { $roll }:
roll-further-repeated-without-sum = und { $roll }:
roll-repeat = { $dice } ergibt { $total }
roll-repeat-without-dice = Ergebnis: { $total }

roll-odds = { $least } bis { $most }, { $mean }
roll-odds-successes = { $least } bis { $most } Erfolge, { $mean }
roll-odds-repeated = { $times }-mal { $least } bis { $most }, { $mean }
roll-odds-repeated-successes = { $times }-mal { $least } bis { $most } Erfolge, { $mean }
roll-mean = Schnitt { $number }
roll-mean-estimated = Schnitt ca. { $number }

roll-guide-title = Würfeln
roll-guide =
    /roll versteht die Würfelnotation aus Rollenspielen; Großschreibung und Leerzeichen sind egal. Ohne Angabe wirft es 1d6. Schon beim Eingeben siehst du Spanne und Schnitt.

    Würfel: d20 (oder w20), d% (hundert Seiten) oder 4dF (Fudge). Verknüpfe Würfel und Zahlen mit +, -, * und / (rundet ab) und gruppiere sie mit Klammern. d20+5 adv (oder Vorteil) und d20+5 dis (oder Nachteil) werfen den d20 zweimal.

    Modifikatoren wirken der Reihe nach. 4d6kh3 behält die höchsten drei, 2d20kl1 den niedrigsten; dh und dl streichen. r1 wirft Einsen neu, ro<=2 wirft nur einmal neu. ! lässt Würfel explodieren, !>=5 unter einer Bedingung, und !! addiert zum selben Würfel. min3 und max5 begrenzen jeden Würfel.

    6d10>=7 zählt Erfolge, und f1 dahinter zieht für jede 1 einen ab. Bedingungen gelten wörtlich: >7 schließt die 7 aus. (2d6+1)>=8 vergleicht die Summe, und {"{"}d8!,d6!{"}"}kh1 behält den besseren von zwei Würfen.

    6x4d6dl1 würfelt sechsmal, und d20+5; 2d6+3 macht zwei Würfe. Eine Notiz steht hinter den Würfeln: 2d6+3 Feuerschaden, 1d8[Hieb] oder d20 # Angriff.

    Ein /roll hat höchstens 30 Ergebnisse und 1.000 Würfel mit höchstens 1.000.000 Seiten. Mit private:true siehst nur du den Wurf.
