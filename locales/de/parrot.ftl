parrot-hello = Ahoi! Bitte an Bord kommen zu dürfen! Zu spät, bin schon an Bord.

parrot-happy-1 = Guter Wind und voller Bauch, Käpt’n!
parrot-happy-2 = Na, wer ist ein hübscher Pirat? Ich!
parrot-happy-3 = Dich tausch ich nicht mal gegen ’ne Truhe Cashews.
parrot-happy-4 = Johoho, und ’ne Buddel voll Körner!
parrot-happy-5 = Das feinste Schiff, auf dem ich je gefahren bin, diese Küche.
parrot-happy-6 = Bis zur letzten Feder über die Toppen geflaggt!
parrot-happy-7 = Ich spür, da kommt ein Shanty hoch!

parrot-content-1 = Acht Glasen und alles wohlauf.
parrot-content-2 = Kurs liegt an, Käpt’n.
parrot-content-3 = Hab Wache geschoben. Die Lampe hat sich nicht gerührt.
parrot-content-4 = Im Spiegel ist wieder dieser schmucke Fremde.
parrot-content-5 = Ruhige See im Wassernapf.
parrot-content-6 = Ich lern gerade das Lied der Mikrowelle.
parrot-content-7 = Nichts zu melden. Melden! Melden!

parrot-restless-1 = Flaute, Käpt’n.
parrot-restless-2 = Ich hab die Stange schon zum Zahnstocher gelaufen.
parrot-restless-3 = Da braut sich was zusammen.

parrot-grumpy-1 = Unter Deck wird gemurrt. Das bin ich.
parrot-grumpy-2 = Meine Federn sind gesträubt, und das bleiben sie auch.
parrot-grumpy-3 = Ich hatte schon in Keksdosen bessere Kojen.

parrot-mad-1 = Meuterei! Meuterei! Krah!
parrot-mad-2 = Ab über die Planke, Landratte!
parrot-mad-3 = Ich kenn da Wörter, Käpt’n, und die sag ich, wenn Besuch kommt.

parrot-hungry-1 = Her mit dem Schiffszwieback!
parrot-hungry-2 = Ebbe im Laderaum.
parrot-hungry-3 = Proviant, oder ich fress die Seekarte.
parrot-hungry-4 = Ich spür schon den Skorbut. Ist das ’ne Weintraube?
parrot-hungry-5 = Piaster! Piaster! Pistazien!

parrot-bored-1 = Bitte um Landgang!
parrot-bored-2 = Lass uns was plündern.
parrot-bored-3 = Anker lichten, bevor ich roste.

parrot-meal-1 = Die Hälfte für mich, die Hälfte fürs Deck.
parrot-meal-2 = Nicht eine Made drin. Vornehm!
parrot-meal-3 = Ein Keks! Beim Klabautermann, woher wusstest du das?
parrot-meal-4 = Mango! Der wahre Schatz.
parrot-meal-5 = Ein dreifaches Hoch auf die Kombüse!
parrot-meal-6 = Hab ’ne Nuss in deinen Haaren vergraben, für später.
parrot-meal-7 = So, der Ballast ist verstaut.

parrot-walk-1 = Land in Sicht! Und noch mehr Land! Alles voll Land!
parrot-walk-2 = Das beste Krähennest der sieben Meere, deine Schulter.
parrot-walk-3 = Hab ’ne Möwe beleidigt. War überfällig.
parrot-walk-4 = Hart Backbord! Das andere Backbord!
parrot-walk-5 = Ein Pfiff von mir, und drei Hunde haben den Kurs geändert.
parrot-walk-6 = Der Ententeich! Endlich die offene See!
parrot-walk-7 = Hab allen Moin gesagt. Mit deiner Stimme.

parrot-play-1 = Klar zum Entern! Ergib dich, Wäschekorb!
parrot-play-2 = Der Schatz liegt beim X. Das X hab ich zerkaut.
parrot-play-3 = Hab die Glocke geläutet, bis sie sich ergeben hat.
parrot-play-4 = Kopfüber, so haben wir das bei der Marine gemacht.
parrot-play-5 = Kuckuck! Fällst jedes Mal drauf rein.
parrot-play-6 = Ich hab den Kronkorken gefangen genommen.
parrot-play-7 = Du schlägst dich wacker, so ganz ohne Schnabel.

parrot-win-1 = Du hast sie bei { $game } versenkt! Wie hoch ist mein Anteil?
parrot-win-2 = Sieg bei { $game }! Sieg bei { $game }! Das sag ich jetzt die ganze Nacht.
parrot-win-3 = Die haben bei { $game } die Segel gestrichen, Käpt’n!

parrot-loss-1 = Schiffbruch bei { $game }? Dich kriegen wir wieder flott.
parrot-loss-2 = Ich sag keinem was. Verloren bei { $game }! Verloren bei { $game }! Krah! Tschuldigung.
parrot-loss-3 = Schwere See bei { $game }. Schon mal Kanonen probiert?

parrot-apology-1 = Aye, Käpt’n. Ich schrubb das Deck.
parrot-apology-2 = Tut mir leid! Tut mir leid! Lora tut’s auch leid!
parrot-apology-3 = Erwischt. Aber bitte nicht kielholen.

parrot-protest = Seemannsgarn! Das war der Vogel im Spiegel!

parrot-packing = Landgang! Denen in der Pension bring ich ein paar neue Wörter bei.

parrot-goodbye-1 = Mast- und Schotbruch, Käpt’n!
parrot-goodbye-2 = Ich übernehm das Ruder!
parrot-goodbye-3 = Tschüss! Tschüss! Tschüss!
parrot-goodbye-4 = Mit der nächsten Flut bist du zurück, klar?
parrot-goodbye-5 = Ich geh ran, wenn’s klingelt.
parrot-goodbye-6 = Bring Beute mit!
parrot-goodbye-7 = Licht aus und Schotten dicht.

parrot-misdeed-1 = { $name } hat so gut die Klingel nachgemacht, dass du zweimal zur Tür gegangen bist
parrot-misdeed-2 = { $name } hat dem Nachbarskind einen Seemannsfluch beigebracht
parrot-misdeed-3 = { $name } hat die Vokale aus deiner Tastatur gehebelt
parrot-misdeed-4 = { $name } hat mit deiner Stimme neun Kilo Cashews bestellt
parrot-misdeed-5 = { $name } hat deine Schlüssel über Bord geworfen
parrot-misdeed-6 = { $name } hat ein Bullauge in den Lampenschirm genagt
parrot-misdeed-7 = { $name } hat vor den Gästen wiederholt, was du über die Gäste gesagt hast

parrot-snub = { $name } steckt den Schnabel unter den Flügel und macht das Besetztzeichen nach.

parrot-new-home = { $name } hat auf einem Leuchtturm angeheuert und endlich das Meer gesehen.

parrot-trick-1 = salutieren
parrot-trick-2 = einen Shanty pfeifen
parrot-trick-3 = über die Planke gehen
parrot-trick-4 = zum Schifferklavier schunkeln
parrot-trick-5 = ans Telefon gehen
parrot-trick-6 = einen Palstek knoten
parrot-trick-7 = Piaster zählen
parrot-trick-8 = ein Geheimnis bewahren
