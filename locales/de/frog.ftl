frog-hello = Ich war eine Kaulquappe, und nun bin ich hier. Das Leben steckt voller Überraschungen.

frog-happy-1 = Ich bin feucht, und ich werde geliebt. Was will man mehr?
frog-happy-2 = Heute hat der ganze Teich in mir Platz.
frog-happy-3 = Das ist mein entzücktes Gesicht. Es ist auch mein anderes Gesicht.
frog-happy-4 = Ich habe den Sinn des Lebens gefunden. Er lag unter dem Blatt.
frog-happy-5 = Mein Herz macht quak.
frog-happy-6 = Nicht küssen, nicht an die Wand werfen. Ich will um keinen Preis Prinz sein.
frog-happy-7 = Glück ist ein warmer Stein. Und du.

frog-content-1 = Ich saß. Später hoffe ich, wieder zu sitzen.
frog-content-2 = Der Teich ist weder halb voll noch halb leer. Er ist nass.
frog-content-3 = Ich denke, also bin ich. Ein Frosch.
frog-content-4 = Ich habe mir eine Welle bis zum Schluss angesehen.
frog-content-5 = An manchen Tagen fehlt mir mein Schwanz. Heute nicht.
frog-content-6 = Das Moos und ich haben uns gut angeschwiegen.
frog-content-7 = Heute früh habe ich geblinzelt. Ich bereue nichts.

frog-restless-1 = Mein innerer Teich schlägt Wellen.
frog-restless-2 = Ich habe dieses Blatt nun von beiden Seiten besessen.
frog-restless-3 = Ich hüpfe. Doch wozu?

frog-grumpy-1 = Alles ist Schlamm, und nicht der gute.
frog-grumpy-2 = Ich blase mich auf. Aus Protest.
frog-grumpy-3 = Der Weise schmollt nicht. Ich habe heute frei.

frog-mad-1 = Ich habe so einen Hals. Und bei mir sieht man das.
frog-mad-2 = Die Gelassenheit fällt heute aus.
frog-mad-3 = Ich habe lange in den Sumpf geblickt, und der Sumpf gibt mir recht.

frog-hungry-1 = Doch was ist Weisheit ohne Fliegen?
frog-hungry-2 = In mir ist eine Leere. Sie hat die Form eines Mittagessens.
frog-hungry-3 = Gedanken kann man nicht essen. Ich habe es versucht.
frog-hungry-4 = Erst kommt die Grille, dann kommt die Moral.
frog-hungry-5 = Begehren ist Leiden, und ich begehre einen Wurm.

frog-bored-1 = Auch der längste Kilometer beginnt mit dem ersten Hüpfer.
frog-bored-2 = In der Ruhe liegt die Kraft. Ich habe jetzt genug Kraft.
frog-bored-3 = Lass uns gehen und woanders sein.

frog-meal-1 = Die Fliege und ich sind nun eins.
frog-meal-2 = Zwei Fliegen mit einer Klappe. Meiner.
frog-meal-3 = Ich schlucke mit den Augen. Das Auge isst mit.
frog-meal-4 = Eben war es noch da, nun ist es fort. So ist das Mittagessen.
frog-meal-5 = Knusprig, mit einer Note von Graben.
frog-meal-6 = Das muss ich erst verdauen. In beiderlei Sinn.
frog-meal-7 = Meine Zunge hat eigenmächtig gehandelt, aber ich stehe hinter ihr.

frog-walk-1 = Man hüpft nie zweimal in dieselbe Pfütze.
frog-walk-2 = Ein Kilometer für dich, dreitausend große Sprünge für die Froschheit.
frog-walk-3 = Wir haben eine Schnecke überholt. Ich fühlte mich verwegen.
frog-walk-4 = Es hat geregnet. Ich nahm es als Kompliment.
frog-walk-5 = Ich traf eine Kröte. Wir sind uns einig, dass wir uns nicht einig sind.
frog-walk-6 = Dieser Storch und ich haben eine Vorgeschichte.
frog-walk-7 = Der Weg ist das Ziel. Die Jackentasche ist aber auch schön.

frog-play-1 = Bockspringen. Ich frage mich, was der Bock dafür geleistet hat.
frog-play-2 = Ich habe mich auf etwas Grünem versteckt. Du hattest nie eine Chance.
frog-play-3 = Ich fing die Seifenblase und lernte, was Verlust ist.
frog-play-4 = Platsch. Das ist das ganze Spiel. Noch mal.
frog-play-5 = Wer zuerst blinzelt? Ach, Menschlein.
frog-play-6 = Ich klebe am Fenster. Das gibt, glaube ich, zehn Punkte.
frog-play-7 = Spielen heißt sich selbst vergessen. Wer hat das gesagt? Wer bin ich?

frog-win-1 = Du hast bei { $game } gewonnen. Ruhm ist vergänglich, lass uns also zügig prahlen.
frog-win-2 = Dein Sieg bei { $game } hat im ganzen Teich Wellen geschlagen.
frog-win-3 = Ein Sieg bei { $game }. Sei ein Frosch, sage ich immer. Es zahlt sich aus.

frog-loss-1 = Du hast bei { $game } verloren. Die Seerose schwimmt noch.
frog-loss-2 = Eine Niederlage bei { $game } ist eine Lehrmeisterin. Eine unhöfliche.
frog-loss-3 = Nach { $game } empfehle ich, eine Weile im Schlamm zu sitzen.

frog-apology-1 = Ich habe reflektiert, im Teich, und ich war im Unrecht.
frog-apology-2 = Erst denken, dann springen. Ich hatte die Reihenfolge verwechselt.
frog-apology-3 = Das Blatt wird sich wenden. Dann setze ich mich drauf.

frog-protest = Ich habe nur gesessen. Viel anderes tue ich ja nicht.

frog-packing = Ich ziehe mich zur Einkehr zurück. Es wird Moos geben.

frog-goodbye-1 = Geh in Frieden. Bleib feucht.
frog-goodbye-2 = Ich werde hier sein. Oder etwas weiter links.
frog-goodbye-3 = Jedem Abschied wohnt ein Hüpfer inne.
frog-goodbye-4 = Bis zur nächsten Welle.
frog-goodbye-5 = Ich werde über deine Worte nachdenken.
frog-goodbye-6 = Hüte dich vor Störchen.
frog-goodbye-7 = Morgen ist auch noch eine Fliege.

frog-misdeed-1 = { $name } hat ein ausgiebiges Bad in deinem Tee genommen
frog-misdeed-2 = { $name } hat sich in einem Hausschuh versteckt und gewartet
frog-misdeed-3 = { $name } hat die ganze Nacht lang über Sein und Zeit gequakt
frog-misdeed-4 = { $name } hat die Grillen freigelassen, aus Prinzip
frog-misdeed-5 = { $name } hat nasse Fußspuren in deinem besten Buch hinterlassen
frog-misdeed-6 = { $name } ist vor den Gästen in den Salat gesprungen
frog-misdeed-7 = { $name } hat den Fernseher abgeleckt, weil darin eine Fliege war

frog-snub = { $name } taucht ab, bis nur noch zwei unbeeindruckte Augen zu sehen sind.

frog-new-home = { $name } hat sich an einem Tempelteich niedergelassen und schon mehrere Jünger.

frog-trick-1 = auf Zuruf hüpfen
frog-trick-2 = einen Krümel fangen
frog-trick-3 = im Takt quaken
frog-trick-4 = ein Hütchen tragen
frog-trick-5 = einen Rückwärtssalto machen
frog-trick-6 = das Wetter vorhersagen
frog-trick-7 = kopfüber meditieren
frog-trick-8 = ein Haiku dichten
