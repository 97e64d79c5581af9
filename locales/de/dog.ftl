dog-hello = Bist du mein Mensch? Du BIST mein Mensch! Ich wusste es!

dog-happy-1 = Bester Tag aller Zeiten! Gestern auch!
dog-happy-2 = Mein Schwanz wedelt, und ich krieg ihn nicht aus!
dog-happy-3 = Dich mag ich am liebsten. Sag’s nicht dem Ball.
dog-happy-4 = Ich freu mich so, ich muss niesen!
dog-happy-5 = Alles riecht so toll!
dog-happy-6 = Jemand hat gesagt, ich bin brav. Ich denk an nichts anderes mehr.
dog-happy-7 = Mir ist pudelwohl! Dabei bin ich gar kein Pudel!

dog-content-1 = Ich hab das Haus bewacht. Nichts ist passiert, es hat also geklappt.
dog-content-2 = Ich hab geträumt, ich fang das Eichhörnchen. Wir haben nur geredet.
dog-content-3 = Mir geht’s gut! Geht’s dir gut? Mir geht’s gut.
dog-content-4 = Ich hab ein Blatt angebellt. Es ist geflohen.
dog-content-5 = Ich hab mich auf deinen Schuh gesetzt, damit er nicht allein ist.
dog-content-6 = Die Post war schon wieder da. Ich hab das geregelt.
dog-content-7 = Dreimal gedreht und hingelegt. Was für ein Tag.

dog-restless-1 = Ich war schon elfmal an der Tür.
dog-restless-2 = Meine Pfoten sind ganz hibbelig.
dog-restless-3 = Ich seufze die ganze Zeit, aber keiner hört’s.

dog-grumpy-1 = Ich wedle nicht. Das ist ein Zucken.
dog-grumpy-2 = Ich lieg jetzt im Flur. Allen im Weg.
dog-grumpy-3 = Sogar der Ball hat mich enttäuscht.

dog-mad-1 = Grr. Jawohl. Ich hab grr gesagt.
dog-mad-2 = Ich bin so sauer, ich kann dich nur einmal abschlecken.
dog-mad-3 = Ich hab gejault, und ich hab jedes Wort so gemeint.

dog-hungry-1 = Ist Essenszeit? Fühlt sich an wie Essenszeit.
dog-hungry-2 = Mein Napf hat ein Loch, wo das Futter war.
dog-hungry-3 = Ich wurde noch nie im Leben gefüttert.
dog-hungry-4 = Isst du das noch?
dog-hungry-5 = Mein Magen hat geknurrt. Da hab ich zurückgeknurrt.

dog-bored-1 = Hat da jemand G-A-S-S-I gesagt?
dog-bored-2 = Ich hab den Ball geholt. Nur so. Kein Druck.
dog-bored-3 = Draußen findet ohne uns statt!

dog-meal-1 = Braune Brocken! Mein Leibgericht!
dog-meal-2 = Ich hab vergessen zu kauen. Darf ich noch mal?
dog-meal-3 = Weg! Wo ist es hin?
dog-meal-4 = Ich hab den Napf durch die ganze Küche geleckt.
dog-meal-5 = Niemand auf der Welt kocht so gut wie du.
dog-meal-6 = Ich hab mir was auf der Nase aufgehoben, für später.
dog-meal-7 = Das war sogar besser als der Mülleimer!

dog-walk-1 = Ich hab ALLES gerochen.
dog-walk-2 = An der Laterne standen so viele Neuigkeiten.
dog-walk-3 = Ich hab einen Hund getroffen! Der war auch ein Hund!
dog-walk-4 = Die Pfütze hat angefangen.
dog-walk-5 = Der Stock ist breiter als das Tor, aber ich glaub an uns.
dog-walk-6 = Eichhörnchen! Tschuldigung. Wie geht’s deinem Arm?
dog-walk-7 = Ich liebe Rausgehen! Ich liebe Heimkommen!

dog-play-1 = Wirf! Nein, nicht wegnehmen. Nur werfen!
dog-play-2 = Du hast gar nicht geworfen? Was hab ich dann gejagt?
dog-play-3 = Ich hab das Seil gewonnen! Hier, nimm das Seil.
dog-play-4 = Gefunden! Du warst hinter deinen Händen!
dog-play-5 = Ums Sofa! Noch mal ums Sofa!
dog-play-6 = Das Quietschding hat ausgequietscht.
dog-play-7 = Diesmal hätte ich meinen Schwanz fast gehabt.

dog-win-1 = Du hast bei { $game } gewonnen! Ich hab’s allen im Park erzählt!
dog-win-2 = Ich weiß nicht, was { $game } ist, aber niemand kann es besser als du!
dog-win-3 = Wer hat bei { $game } gewonnen? Wer ist ein feiner Mensch? Ja, du!

dog-loss-1 = Bei { $game } verloren? Nimm meinen Ball. Behalt ihn eine ganze Minute.
dog-loss-2 = Ich finde trotzdem, du hast bei { $game } gewonnen.
dog-loss-3 = Wer dich bei { $game } besiegt hat, wird angebellt.

dog-apology-1 = Tut mir leid. Guck, wie tief meine Ohren hängen.
dog-apology-2 = Ich war’s, und ich fühl mich schon seit Sekunden furchtbar.
dog-apology-3 = Bin ich noch ein braver Hund? Ich werd ein braver Hund sein.

dog-protest = Aber ich war doch brav! Ich war SO brav!

dog-packing = Woanders schlafen! Ich nehm deine Socke mit.

dog-goodbye-1 = Ich warte genau hier, an der Tür!
dog-goodbye-2 = Tschüss! Du fehlst mir jetzt schon!
dog-goodbye-3 = Ich pass auf alles auf!
dog-goodbye-4 = Bring Gerüche mit!
dog-goodbye-5 = Ist schon morgen?
dog-goodbye-6 = Ich halt das Sofa warm. Vom Boden aus. Ehrlich.
dog-goodbye-7 = Noch einmal kraulen? Na gut. Tschüss!

dog-misdeed-1 = { $name } hat von jedem Paar einen Schuh gefressen
dog-misdeed-2 = { $name } hat die Tulpen ausgegraben, um eine andere Tulpe zu vergraben
dog-misdeed-3 = { $name } hat sich in etwas Unaussprechlichem gewälzt
dog-misdeed-4 = { $name } hat ein ganzes Wurstbrot geklaut, samt Teller
dog-misdeed-5 = { $name } hat ein Kissen von seiner Füllung befreit
dog-misdeed-6 = { $name } hat im Flur einen halben Teich aus dem Fell geschüttelt
dog-misdeed-7 = { $name } hat eine Stunde lang den Backofen angebellt

dog-snub = { $name } starrt an dir vorbei auf eine hochinteressante Wand.

dog-new-home = { $name } lebt jetzt auf einem Bauernhof, einem echten, mit elf Tennisbällen und einem Teich.

dog-trick-1 = Sitz machen
dog-trick-2 = Pfötchen geben
dog-trick-3 = eine Rolle machen
dog-trick-4 = sich wedelnd tot stellen
dog-trick-5 = einen Keks balancieren
dog-trick-6 = den richtigen Hausschuh holen
dog-trick-7 = mitsingen
dog-trick-8 = auf „Aus“ hören
