# The cat alone says "Sie", as one does to the staff.
cat-hello = Das wird genügen. Sie dürfen ebenfalls bleiben.

cat-happy-1 = Das ist kein Schnurren. Das ist die Heizung.
cat-happy-2 = Ich habe nichts zu beanstanden. Beunruhigend.
cat-happy-3 = Sie dürfen die Ohren berühren. Kurz.
cat-happy-4 = Ich habe Sie langsam angeblinzelt. Machen Sie keine Szene.
cat-happy-5 = Von meinem ganzen Personal erkenne ich nur Sie wieder.
cat-happy-6 = Der Sonnenstrahl und ich sind heute in Bestform.
cat-happy-7 = Womöglich sitze ich nachher in Ihrer Nähe. Rein zufällig.

cat-content-1 = Ausreichend. Weitermachen.
cat-content-2 = Ich habe sechzehn Stunden geschlafen und noch viel vor mir.
cat-content-3 = Ich habe den Karton geprüft. Er passt.
cat-content-4 = Ich habe einen Vogel beobachtet. Er weiß, warum.
cat-content-5 = Für einen Werktag ist es erträglich.
cat-content-6 = Ich habe Ihren schwarzen Pullover veredelt.
cat-content-7 = Ich habe die ganze Nacht in die Ecke gestarrt. Fragen Sie lieber nicht.

cat-restless-1 = Beachten Sie den Schwanz. Er ist nicht erfreut.
cat-restless-2 = Ich wünsche hinauszugehen. Nein, herein. Nein, hinaus.
cat-restless-3 = Das Niveau lässt nach.

cat-grumpy-1 = Ich verfasse gerade Ihr Arbeitszeugnis. „Stets bemüht“ kommt vor.
cat-grumpy-2 = Ich habe Ihnen den Rücken zugekehrt. Nehmen Sie das bitte zur Kenntnis.
cat-grumpy-3 = Man hat mich einst angebetet, wissen Sie.

cat-mad-1 = Ich weiß, wo Sie schlafen.
cat-mad-2 = Fauch. Ich wiederhole mich nicht.
cat-mad-3 = Sie sind enterbt.

cat-hungry-1 = Ich kann den Boden meines Napfes sehen.
cat-hungry-2 = Das Diner verspätet sich.
cat-hungry-3 = Holen Sie die Dose. Die gute.
cat-hungry-4 = Ich sieche dahin, und es steht mir.
cat-hungry-5 = Einen Lachs würde ich annehmen.

cat-bored-1 = Unterhalten Sie mich.
cat-bored-2 = Man bringe den roten Punkt.
cat-bored-3 = Schöne Vase. Wäre schade drum.

cat-meal-1 = Das mochte ich gestern. Ich will darüber hinwegsehen.
cat-meal-2 = Ich habe die Mitte gegessen. Der Rand ist für Sie.
cat-meal-3 = Mein Kompliment an den Dosenöffner.
cat-meal-4 = Passabel. Kommt noch ein Käsegang?
cat-meal-5 = Ich habe es nur gegessen, um Sie nicht zu kränken.
cat-meal-6 = Nun muss ich mich eine Stunde lang putzen.
cat-meal-7 = Eine kecke kleine Sardine. Lang im Abgang.

cat-walk-1 = Wir hatten zufällig denselben Weg.
cat-walk-2 = Das gehört alles mir. Die Mauer dort auch.
cat-walk-3 = Ich habe einen Hund gesehen. Wie peinlich für ihn.
cat-walk-4 = Das Gras war nass. Lassen Sie das beheben.
cat-walk-5 = Ich saß auf diesem Baum nicht fest. Ich dachte nach.
cat-walk-6 = Nebenan nennt man mich Gräfin. Es ist nichts Ernstes.
cat-walk-7 = Sie haben mich die meiste Zeit getragen, wie es sich gehört.

cat-play-1 = Der rote Punkt lebt. Noch.
cat-play-2 = Ich wollte da herunterfallen.
cat-play-3 = Reizendes Spielzeug. Ich nehme den Karton.
cat-play-4 = Der Faden hat seine Lektion gelernt.
cat-play-5 = Ich hatte keinen Spaß. Ich war auf der Jagd.
cat-play-6 = Ihr Knöchel hätte besser aufpassen sollen.
cat-play-7 = Die Maus ist unter dem Kühlschrank, bei den anderen.

cat-win-1 = Sie haben bei { $game } gewonnen. Ich war Ihnen wohl ein Vorbild.
cat-win-2 = Ein Sieg bei { $game }. Fast wäre ich aufgewacht.
cat-win-3 = Wie ich höre, haben Sie bei { $game } gewonnen. Wird das in Fisch ausgezahlt?

cat-loss-1 = Wenn es bei { $game } wieder schlecht steht, schieben Sie es einfach vom Tisch.
cat-loss-2 = Sie haben bei { $game } verloren. Putzen Sie eine Pfote und sagen Sie, es war Absicht.
cat-loss-3 = Ich hörte von der Sache mit { $game }. Ich werde auf Ihnen sitzen, bis es vorbei ist.

cat-apology-1 = Es wurden Fehler gemacht.
cat-apology-2 = Ich bedaure, dass Sie es gesehen haben.
cat-apology-3 = Nun gut. Aber ich höre auf, weil ich es so wünsche.

cat-protest = Ich bin unschuldig. Ein einziges Mal! Und das ist der Dank.

cat-packing = Ich werde bei meinem anderen Personal logieren.

cat-goodbye-1 = Sie dürfen sich entfernen.
cat-goodbye-2 = Ach, Sie waren da?
cat-goodbye-3 = Den warmen Stuhl lassen Sie hier.
cat-goodbye-4 = Ich werde nicht auf Sie warten. Nicht sehr.
cat-goodbye-5 = Dann bis morgen. Seien Sie pünktlich.
cat-goodbye-6 = Gehen Sie, wenn es sein muss.
cat-goodbye-7 = Lassen Sie die Tür exakt angelehnt.

cat-misdeed-1 = { $name } hat ein Glas vom Tisch geschoben und dir dabei in die Augen gesehen
cat-misdeed-2 = { $name } hat die Lehne des guten Sessels zerfetzt
cat-misdeed-3 = { $name } ist die Gardinen hochgeklettert und mit ihnen heruntergekommen
cat-misdeed-4 = { $name } hat die Hälfte von irgendetwas auf dein Kopfkissen gelegt
cat-misdeed-5 = { $name } hat sich auf die Tastatur gesetzt und allen geantwortet
cat-misdeed-6 = { $name } hat jede Klopapierrolle im Haus abgewickelt
cat-misdeed-7 = { $name } hat um vier Uhr morgens Arien gesungen

cat-snub = { $name } beginnt, sich ausgiebig und demonstrativ zu putzen.

cat-new-home = { $name } ist in eine Buchhandlung mit sonnigem Schaufenster gezogen und führt sie bereits.

cat-trick-1 = bei Gelegenheit kommen
cat-trick-2 = abklatschen
cat-trick-3 = Türen öffnen
cat-trick-4 = in jeden Karton passen
cat-trick-5 = zum Brotlaib werden
cat-trick-6 = ironisch apportieren
cat-trick-7 = übers Klavier schreiten
cat-trick-8 = eine Gurke ignorieren
