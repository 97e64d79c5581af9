dog-hello = Bist du mein Mensch? Du BIST mein Mensch! Ich wusste es!

dog-happy-1 = Bester Tag aller Zeiten! Gestern auch!
dog-happy-2 = Mein Schwanz wedelt, und ich krieg ihn nicht aus!
dog-happy-3 = Dich mag ich am liebsten. Sag’s nicht dem Ball.
dog-happy-4 = Ich freu mich so, ich muss niesen!
dog-happy-5 = Alles riecht so toll!
dog-happy-6 = Jemand hat gesagt, ich bin brav. Ich denk an nichts anderes mehr.
dog-happy-7 = Mir ist pudelwohl! Dabei bin ich gar kein Pudel!
dog-happy-8 = Du hast meinen Namen gesagt! Das ist mein Lieblingswort!
dog-happy-9 = Ich wollte nur mit dem Schwanz wedeln, aber der Rest hat mitgemacht!
dog-happy-10 = Ich hab so viele Freunde! Dich, die Nachbarn, die Biotonne!
dog-happy-11 = Ich wusste nicht, wie ich’s sagen soll. Hier, ein Geschirrtuch!
dog-happy-12 = Du hast ZWEI Hände! Und ich hab zwei Ohren! So ein Zufall!
dog-happy-13 = Ich lehn mich an dich. Näher ging’s nicht!
dog-happy-14 = Du hast mich angeguckt! Und ich hab dich SCHON VORHER angeguckt!

dog-content-1 = Ich hab das Haus bewacht. Nichts ist passiert, es hat also geklappt.
dog-content-2 = Ich hab geträumt, ich fang das Eichhörnchen. Wir haben nur geredet.
dog-content-3 = Mir geht’s gut! Geht’s dir gut? Mir geht’s gut.
dog-content-4 = Ich hab ein Blatt angebellt. Es ist geflohen.
dog-content-5 = Ich hab mich auf deinen Schuh gesetzt, damit er nicht allein ist.
dog-content-6 = Die Post war schon wieder da. Ich hab das geregelt.
dog-content-7 = Dreimal gedreht und hingelegt. Was für ein Tag.
dog-content-8 = Jemand hat gefragt, wo denn der feine Hund ist. Hoffentlich finden sie ihn.
dog-content-9 = Im Fernseher ist ein Hund. Ich hab dahinter nachgeguckt, aber er ist schüchtern.
dog-content-10 = Ich hab was ganz sicher vergraben. Weißt du, wo?
dog-content-11 = Mein Ohr ist umgeklappt. Ich lass das mal so und guck, was passiert.
dog-content-12 = Du hast einen Schoß, und ich hab ein Kinn. Ich hab da eine Idee.
dog-content-13 = Ich hab dich in allen Zimmern gesucht, und du warst die ganze Zeit hinter mir!
dog-content-14 = Der Staubsauger ist im Schrank. Wir können alle aufatmen.
dog-content-15 = Ich hab bei der Wäsche geholfen. Ich war die ganze Zeit obendrauf.
dog-content-16 = Keine Ahnung, was du gesagt hast, aber ich hab den Kopf schief gelegt. Passt also.
dog-content-17 = Drei Straßen weiter hat wer gebellt. Ich hab’s weitergesagt.
dog-content-18 = Mein Kopf ist im Körbchen. Das zählt.
dog-content-19 = Beim Tierarzt haben sie gesagt, ich hab das toll gemacht. Ich weiß nicht, was!
dog-content-20 = Ich hab ganz viel getrunken. Ein Teil ist sogar reingegangen!

dog-restless-1 = Ich war schon elfmal an der Tür.
dog-restless-2 = Meine Pfoten sind ganz hibbelig.
dog-restless-3 = Ich seufze die ganze Zeit, aber keiner hört’s.
dog-restless-4 = Ich bin aufgestanden, um was zu machen, und jetzt steh ich.
dog-restless-5 = War das ein Geräusch? Soll ich auch eins machen?

dog-grumpy-1 = Ich wedle nicht. Das ist ein Zucken.
dog-grumpy-2 = Ich lieg jetzt im Flur. Allen im Weg.
dog-grumpy-3 = Sogar der Ball hat mich enttäuscht.
dog-grumpy-4 = Ich bin unterm Bett. Die Hälfte, die du siehst, redet nicht mit dir.
dog-grumpy-5 = Pff. Kraul da ruhig, das hilft gar nichts. Bisschen weiter links.

dog-mad-1 = Grr. Jawohl. Ich hab grr gesagt.
dog-mad-2 = Ich bin so sauer, ich kann dich nur einmal abschlecken.
dog-mad-3 = Ich hab gejault, und ich hab jedes Wort so gemeint.
dog-mad-4 = Ich lauf weg! Los, zieh deine Schuhe an.
dog-mad-5 = Ich will alle Stöcke zurück, die ich dir je geschenkt hab!

dog-hungry-1 = Ist Essenszeit? Fühlt sich an wie Essenszeit.
dog-hungry-2 = Mein Napf hat ein Loch, wo das Futter war.
dog-hungry-3 = Ich wurde noch nie im Leben gefüttert.
dog-hungry-4 = Isst du das noch?
dog-hungry-5 = Mein Magen hat geknurrt. Da hab ich zurückgeknurrt.
dog-hungry-6 = Ich mach Sitz! Guck! Da kommt sonst immer Futter!
dog-hungry-7 = Da hat was geraschelt. War das Käse? Kann das sein?
dog-hungry-8 = Ich sabber schon mal vor, das spart Zeit.

dog-bored-1 = Hat da jemand G-A-S-S-I gesagt?
dog-bored-2 = Ich hab den Ball geholt. Nur so. Kein Druck.
dog-bored-3 = Draußen findet ohne uns statt!
dog-bored-4 = Die Leine liegt auf der Fußmatte. Dein Ende ist das mit der Schlaufe.
dog-bored-5 = Ich hab das ganze Zimmer durchgerochen. Ich weiß schon, wie es ausgeht.
dog-bored-6 = Ich lass dir jetzt dieses Spielzeug auf den Fuß fallen, bis einer von uns eine Idee hat.

dog-meal-1 = Braune Brocken! Mein Leibgericht!
dog-meal-2 = Ich hab vergessen zu kauen. Darf ich noch mal?
dog-meal-3 = Weg! Wo ist es hin?
dog-meal-4 = Ich hab den Napf durch die ganze Küche geleckt.
dog-meal-5 = Niemand auf der Welt kocht so gut wie du.
dog-meal-6 = Ich hab mir was auf der Nase aufgehoben, für später.
dog-meal-7 = Das war sogar besser als der Mülleimer!
dog-meal-8 = Ich hab meinen Napftanz gemacht, und er hat SCHON WIEDER gewirkt!
dog-meal-9 = Meine Ohren hingen in der Soße, die haben also auch was abgekriegt!
dog-meal-10 = Ein Stück ist weggerollt. Keine Sorge. Ich hab’s zu seinen Freunden gebracht.
dog-meal-11 = War da eine Tablette drin? Ha! Hier ist sie!
dog-meal-12 = Du hast „Warte“ gesagt, und ich hab gewartet! Zwischen den Bissen!
dog-meal-13 = Ich hab den Salat gefunden, den du versteckt hast. Er liegt jetzt sicher auf dem Boden.
dog-meal-14 = Mit Huhngeschmack! Ich würd so gern mal ein Huhn treffen und Danke sagen.
dog-meal-15 = Danke! Ich hab mir die Schnauze an deiner Hose abgewischt, wie sich das gehört.
dog-meal-16 = Unten im Napf ist ein Knochen aufgemalt! Ich fall jedes Mal drauf rein!
dog-meal-17 = Du weißt, wo das Futter wohnt, UND wie es aufgeht. Genial!
dog-meal-18 = Ich hab was zum Teppich getragen. Das ist wie essen gehen!
dog-meal-19 = Meine Marke macht Pling am Napf! Ich bin eine Band!
dog-meal-20 = Möhren sind Stöcke, die man essen DARF!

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
dog-play-8 = Ich hab zwei Bälle ins Maul gekriegt! Keiner hat gedacht, dass das geht!
dog-play-9 = Ich war so schnell, meine Hinterbeine sind Erster geworden!
dog-play-10 = Du hast einen Stock geworfen, und ich hab einen besseren gebracht!
dog-play-11 = Der Boden war glatt, deshalb war ich auch noch in der Küche.
dog-play-12 = Gefangen! Mit der Stirn!
dog-play-13 = Du bist auf dem Boden! Ich wusste gar nicht, dass du hier runter kannst!
dog-play-14 = Ich bin über den Besen gesprungen! Also, ich bin gesprungen, und der Besen war auch da!
dog-play-15 = Ich bin unter die Decke, und die ganze Welt war weg! Danke fürs Wiederfinden!
dog-play-16 = Dauernd verlierst du diesen Ball. Ein Glück, dass du mich hast.
dog-play-17 = Teddy hat mitgespielt! Er wird so gern am Gesicht getragen!
dog-play-18 = Nicht müde! Ich mach den nächsten Teil nur im Liegen.
dog-play-19 = Ich hab erst die falsche Hand genommen und dann die andere! Ich kann das so gut!
dog-play-20 = Meine Zunge ist rausgekommen und passt nicht mehr ganz rein!

dog-win-1 = Du hast bei { $game } gewonnen! Ich hab’s allen im Park erzählt!
dog-win-2 = Ich weiß nicht, was { $game } ist, aber niemand kann es besser als du!
dog-win-3 = Wer hat bei { $game } gewonnen? Wer ist ein feiner Mensch? Ja, du!

dog-loss-1 = Bei { $game } verloren? Nimm meinen Ball. Behalt ihn eine ganze Minute.
dog-loss-2 = Ich finde trotzdem, du hast bei { $game } gewonnen.
dog-loss-3 = Wer dich bei { $game } besiegt hat, wird angebellt.

dog-apology-1 = Tut mir leid. Guck, wie tief meine Ohren hängen.
dog-apology-2 = Ich war’s, und ich fühl mich schon seit Sekunden furchtbar.
dog-apology-3 = Bin ich noch ein braver Hund? Ich werd ein braver Hund sein.
dog-apology-4 = Ich guck da nicht hin. Wenn ich nicht hinguck, war’s vielleicht ein anderer Hund.
dog-apology-5 = Hier ist meine Pfote. Ich hab noch drei, falls das nicht reicht.

dog-protest = Aber ich war doch brav! Ich war SO brav!

dog-packing = Woanders schlafen! Ich nehm deine Socke mit.

dog-goodbye-1 = Ich warte genau hier, an der Tür!
dog-goodbye-2 = Tschüss! Du fehlst mir jetzt schon!
dog-goodbye-3 = Ich pass auf alles auf!
dog-goodbye-4 = Bring Gerüche mit!
dog-goodbye-5 = Ist schon morgen?
dog-goodbye-6 = Ich halt das Sofa warm. Vom Boden aus. Ehrlich.
dog-goodbye-7 = Noch einmal kraulen? Na gut. Tschüss!
dog-goodbye-8 = Ich guck dir vom Fenster aus nach! Ich bin der hinter dem Nasenabdruck!
dog-goodbye-9 = Nimm ein paar Haare von mir mit! Ah, gut, hast du schon.
dog-goodbye-10 = Sei brav! Bleib! Nein, bei mir klappt das auch nie.
dog-goodbye-11 = Wenn du andere Hunde triffst, merk ich das.
dog-goodbye-12 = Ich bring dich noch zur Fußmatte. Der Weg hat’s in sich.
dog-goodbye-13 = Schuhe? Oh. Das sind die Ohne-mich-Schuhe. Viel Spaß, Schuhe!
dog-goodbye-14 = Wenn du was Gutes zum Wälzen findest, trau dich ruhig!
dog-goodbye-15 = Ich würd in deine Tasche passen. Fast. Ein Bein würd passen.
dog-goodbye-16 = Ich fang schon mal mit deiner Begrüßung an, dann ist sie nachher fertig.
dog-goodbye-17 = Wenn du dich verläufst, schnüffel einfach nach mir!
dog-goodbye-18 = Warte! Die Hand hab ich noch nicht abgeschleckt!
dog-goodbye-19 = Lass das Radio an! Ich mag den Wettermenschen!
dog-goodbye-20 = Hoffentlich sagt dir da draußen jemand, wie brav du bist!

dog-misdeed-1 = { $name } hat von jedem Paar einen Schuh gefressen
dog-misdeed-2 = { $name } hat die Tulpen ausgegraben, um eine andere Tulpe zu vergraben
dog-misdeed-3 = { $name } hat sich in etwas Unaussprechlichem gewälzt
dog-misdeed-4 = { $name } hat ein ganzes Wurstbrot geklaut, samt Teller
dog-misdeed-5 = { $name } hat ein Kissen von seiner Füllung befreit
dog-misdeed-6 = { $name } hat im Flur einen halben Teich aus dem Fell geschüttelt
dog-misdeed-7 = { $name } hat eine Stunde lang den Backofen angebellt
dog-misdeed-8 = { $name } hat den Gartenschlauch ins Haus geholt, bei laufendem Wasser
dog-misdeed-9 = { $name } hat die Butter in eine neue Form geleckt
dog-misdeed-10 = { $name } hat sich unterm Zaun durchgebuddelt, um nebenan mitzufeiern
dog-misdeed-11 = { $name } hat die Zeitung geholt, von jedem Haus in der Straße
dog-misdeed-12 = { $name } ist aus der Wanne geflohen und hat dein Bett als Handtuch benutzt
dog-misdeed-13 = { $name } hat dem Besuch deine Unterwäsche überreicht
dog-misdeed-14 = { $name } hat den frischen Beton signiert, auf ganzer Länge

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
dog-trick-9 = ein Ei tragen
dog-trick-10 = Entenküken hüten
dog-trick-11 = Skateboard fahren
dog-trick-12 = ein Eichhörnchen vorbeilassen
