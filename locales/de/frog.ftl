frog-hello = Ich war eine Kaulquappe, und nun bin ich hier. Das Leben steckt voller Überraschungen.

frog-happy-1 = Ich bin feucht, und ich werde geliebt. Was will man mehr?
frog-happy-2 = Heute hat der ganze Teich in mir Platz.
frog-happy-3 = Das ist mein entzücktes Gesicht. Es ist auch mein anderes Gesicht.
frog-happy-4 = Ich habe den Sinn des Lebens gefunden. Er lag unter dem Blatt.
frog-happy-5 = Mein Herz macht quak.
frog-happy-6 = Nicht küssen, nicht an die Wand werfen. Ich will um keinen Preis Prinz sein.
frog-happy-7 = Glück ist ein warmer Stein. Und du.
frog-happy-8 = Ich suchte die Erleuchtung, und dann kamst du herein. Das genügt vollauf.
frog-happy-9 = Mein Lächeln reicht fast einmal herum. Ich ginge weiter, wenn ich könnte.
frog-happy-10 = Man nennt mich kaltblütig. Man hat mich nie in deiner Hand erlebt.
frog-happy-11 = Jemand hat den Farn besprüht, und ich saß darin. Alles Gute kommt von oben.
frog-happy-12 = Ich hafte an nichts Irdischem mehr. Außer an deinem Daumen.
frog-happy-13 = Eine Fliege flog vorbei, und ich sah weiter dich an. Bedenke, was das heißt.
frog-happy-14 = Ich hatte eine große Frage an das Leben. Dann hast du dich gesetzt, und ich zog sie zurück.

frog-content-1 = Ich saß. Später hoffe ich, wieder zu sitzen.
frog-content-2 = Der Teich ist weder halb voll noch halb leer. Er ist nass.
frog-content-3 = Ich denke, also bin ich. Ein Frosch.
frog-content-4 = Ich habe mir eine Welle bis zum Schluss angesehen.
frog-content-5 = An manchen Tagen fehlt mir mein Schwanz. Heute nicht.
frog-content-6 = Das Moos und ich haben uns gut angeschwiegen.
frog-content-7 = Heute früh habe ich geblinzelt. Ich bereue nichts.
frog-content-8 = Ich besitze nur noch einen Kiesel. Auch das ist viel Verwaltung.
frog-content-9 = Das Geheimnis aller Dinge ist ganz einfach … war das eine Fliege?
frog-content-10 = Stille Wasser sind tief. Meins geht bis zum Knie.
frog-content-11 = Ich habe dem Stein eine Frage gestellt. Ich schätze Denker, die sich Zeit lassen.
frog-content-12 = Ich bin zu Lande und zu Wasser daheim. Das ist doppelte Haushaltsführung.
frog-content-13 = Ein Molch bat mich um Weisheit. Ich sagte „hm“. Er erzählt es überall herum.
frog-content-14 = Wenn ein Frosch platscht und niemand es hört, war es trotzdem ein guter Platsch.
frog-content-15 = Ich atme durch die Haut. Du siehst, ich war rundum beschäftigt.
frog-content-16 = Ich habe nichts aufgeschrieben. Es gilt als mein Hauptwerk.
frog-content-17 = Das Seerosenblatt fragt nicht, wohin es treibt. Es ist unten festgebunden.
frog-content-18 = Ich träumte, ich sei ein Schmetterling. Es war schwer, mich nicht zu fressen.
frog-content-19 = Ich habe mit dem Goldfisch diskutiert. Er drehte sich im Kreis.
frog-content-20 = Ich habe achthundert Geschwister. Daher meine Liebe zur Stille.

frog-restless-1 = Mein innerer Teich schlägt Wellen.
frog-restless-2 = Ich habe dieses Blatt nun von beiden Seiten besessen.
frog-restless-3 = Ich hüpfe. Doch wozu?
frog-restless-4 = Ich versuche, im Augenblick zu leben, aber dieser gefällt mir nicht.
frog-restless-5 = Mein Geist ruht. Mein linkes Bein folgt einer anderen Lehre.

frog-grumpy-1 = Alles ist Schlamm, und nicht der gute.
frog-grumpy-2 = Ich blase mich auf. Aus Protest.
frog-grumpy-3 = Der Weise schmollt nicht. Ich habe heute frei.
frog-grumpy-4 = Auch das geht vorüber. Es lässt sich Zeit.
frog-grumpy-5 = Ich sehe beide Seiten, meine Augen wollen es so. Mir missfallen beide.

frog-mad-1 = Ich habe so einen Hals. Und bei mir sieht man das.
frog-mad-2 = Die Gelassenheit fällt heute aus.
frog-mad-3 = Ich habe lange in den Sumpf geblickt, und der Sumpf gibt mir recht.
frog-mad-4 = Ich habe bis zehn gezählt. Nun bin ich wütend und habe gerechnet.
frog-mad-5 = Ich bin eins mit allem, außer mit dir.

frog-hungry-1 = Doch was ist Weisheit ohne Fliegen?
frog-hungry-2 = In mir ist eine Leere. Sie hat die Form eines Mittagessens.
frog-hungry-3 = Gedanken kann man nicht essen. Ich habe es versucht.
frog-hungry-4 = Erst kommt die Grille, dann kommt die Moral.
frog-hungry-5 = Begehren ist Leiden, und ich begehre einen Wurm.
frog-hungry-6 = Lieber die Fliege im Maul als die Libelle auf dem Dach.
frog-hungry-7 = Ich habe soeben versucht, einen i-Punkt zu fressen.
frog-hungry-8 = Ein weiser Frosch braucht nichts. Füttere mich, während wir einen suchen.

frog-bored-1 = Auch der längste Kilometer beginnt mit dem ersten Hüpfer.
frog-bored-2 = In der Ruhe liegt die Kraft. Ich habe jetzt genug Kraft.
frog-bored-3 = Lass uns gehen und woanders sein.
frog-bored-4 = Ich weiß inzwischen, was die Wand als Nächstes tut.
frog-bored-5 = Wozu bekam ich solche Beine, wenn die Antwort Sitzen ist?
frog-bored-6 = Das Moos hat mit meiner Nordseite angefangen.

frog-meal-1 = Die Fliege und ich sind nun eins.
frog-meal-2 = Zwei Fliegen mit einer Klappe. Meiner.
frog-meal-3 = Ich schlucke mit den Augen. Das Auge isst mit.
frog-meal-4 = Eben war es noch da, nun ist es fort. So ist das Mittagessen.
frog-meal-5 = Knusprig, mit einer Note von Graben.
frog-meal-6 = Das muss ich erst verdauen. In beiderlei Sinn.
frog-meal-7 = Meine Zunge hat eigenmächtig gehandelt, aber ich stehe hinter ihr.
frog-meal-8 = Gut Ding kommt zu dem, der wie ein Blatt aussieht.
frog-meal-9 = Man ist, was man isst, heißt es. Noch habe ich nicht abgehoben.
frog-meal-10 = Alles hat ein Ende, nur der Wurm hat zwei. Ich habe beide angehört.
frog-meal-11 = Ich habe nicht gekaut. Wer kaut, zweifelt.
frog-meal-12 = Das war ein Glühwürmchen. Das also ist das innere Licht.
frog-meal-13 = Ich habe dem Käfer für seinen Beitrag zur Philosophie gedankt.
frog-meal-14 = Es war eine Rosine. Ich habe an sie geglaubt, und darauf kommt es an.
frog-meal-15 = Herr Ober, da war Suppe an meiner Fliege. Aber ich will nicht klagen.
frog-meal-16 = Die Grille hatte noch etwas zu sagen. Mit Glück hörst du den Rest.
frog-meal-17 = Man soll achtsam essen. Nächstes Mal versuche ich, dabei zu sein.
frog-meal-18 = Eine Motte. Trocken, wie alle Klassiker.
frog-meal-19 = Gib einem Frosch eine Fliege, und er hat für einen Tag zu essen. Ich sehe keinen Fehler im System.
frog-meal-20 = Nun bin ich dem Napf auf den Grund gegangen. Jedes Geheimnis enttäuscht ein wenig.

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
frog-play-8 = Ich zielte auf das Kissen. Das Universum wählte den Papierkorb.
frog-play-9 = Der Ball kommt zur Ruhe. Ich habe es ihm von Anfang an gesagt.
frog-play-10 = Das also ist Himmel und Hölle. Jemand hat meinen Arbeitsweg nummeriert.
frog-play-11 = Stopptanz. Ich spiele noch die letzte Runde.
frog-play-12 = Siegen ist eine Illusion. Es steht drei Illusionen zu null für mich.
frog-play-13 = Ich habe dich von hier aus abgeschlagen. Deshalb ist dein Ohr nass.
frog-play-14 = Du wolltest mich fangen. Auch die Wahrheit lässt sich nicht greifen. Oder die Seife.
frog-play-15 = Runter kommen sie alle, sagt man. Ich sitze auf dem Lampenschirm und prüfe das.
frog-play-16 = Ich fuhr auf dem Schwamm durchs Spülbecken und kehrte als ein anderer Frosch zurück.
frog-play-17 = Bei der Pantomime war ich ein Kiesel. Nie fühlte ich mich so verstanden.
frog-play-18 = Du hast dich versteckt, und ich habe deine Abwesenheit angenommen. Gehörte noch mehr dazu?
frog-play-19 = Ich sprang durch den Reifen. Dahinter ging es genauso weiter. Tiefgründig.
frog-play-20 = Dein Quaken wird besser. Du hast soeben einer Ente einen Antrag gemacht.

frog-win-1 = Du hast bei { $game } gewonnen. Ruhm ist vergänglich, lass uns also zügig prahlen.
frog-win-2 = Dein Sieg bei { $game } hat im ganzen Teich Wellen geschlagen.
frog-win-3 = Ein Sieg bei { $game }. Sei ein Frosch, sage ich immer. Es zahlt sich aus.

frog-loss-1 = Du hast bei { $game } verloren. Die Seerose schwimmt noch.
frog-loss-2 = Eine Niederlage bei { $game } ist eine Lehrmeisterin. Eine unhöfliche.
frog-loss-3 = Nach { $game } empfehle ich, eine Weile im Schlamm zu sitzen.

frog-apology-1 = Ich habe reflektiert, im Teich, und ich war im Unrecht.
frog-apology-2 = Erst denken, dann springen. Ich hatte die Reihenfolge verwechselt.
frog-apology-3 = Das Blatt wird sich wenden. Dann setze ich mich drauf.
frog-apology-4 = Der Frosch, der das tat, ist nicht mehr der Frosch, der ich bin. Es tut uns beiden leid.
frog-apology-5 = Ich kannte den Unterschied zwischen Gut und Böse. Ich wollte nur gründlich sein.

frog-protest = Ich habe nur gesessen. Viel anderes tue ich ja nicht.

frog-packing = Ich ziehe mich zur Einkehr zurück. Es wird Moos geben.

frog-goodbye-1 = Geh in Frieden. Bleib feucht.
frog-goodbye-2 = Ich werde hier sein. Oder etwas weiter links.
frog-goodbye-3 = Jedem Abschied wohnt ein Hüpfer inne.
frog-goodbye-4 = Bis zur nächsten Welle.
frog-goodbye-5 = Ich werde über deine Worte nachdenken.
frog-goodbye-6 = Hüte dich vor Störchen.
frog-goodbye-7 = Morgen ist auch noch eine Fliege.
frog-goodbye-8 = Wenn du dich da draußen selbst suchst, schau unter einem Baumstamm. Da war ich.
frog-goodbye-9 = Übernimm du das Gehen, ich übernehme das Bleiben. Gelernt ist gelernt.
frog-goodbye-10 = Eile nicht. Ich kenne eine Schnecke, die angekommen ist, und dort war es auch nicht anders.
frog-goodbye-11 = Ich hatte ein geflügeltes Wort zum Abschied. Ich habe es gefressen.
frog-goodbye-12 = Geh um die Pfützen herum. Vielleicht denkt jemand darin.
frog-goodbye-13 = Aus den Augen, aber nicht aus dem Teich.
frog-goodbye-14 = Wenn sich eine Tür schließt, sieh bitte nach, ob ich dazwischen bin.
frog-goodbye-15 = Ich winke innerlich.
frog-goodbye-16 = Küss keine fremden Frösche. Das führt nur zu Politik.
frog-goodbye-17 = Möge dein Weg eben sein und ein wenig matschig.
frog-goodbye-18 = Trage mich im Herzen. Sieh im Schuh nach, falls ich stattdessen dort bin.
frog-goodbye-19 = Was ist Ferne? Bis zum Gartentor etwa vierzig Hüpfer.
frog-goodbye-20 = Lass ein Fenster offen. Das Glück kommt summend.

frog-misdeed-1 = { $name } hat ein ausgiebiges Bad in deinem Tee genommen
frog-misdeed-2 = { $name } hat sich in einem Hausschuh versteckt und gewartet
frog-misdeed-3 = { $name } hat die ganze Nacht lang über Sein und Zeit gequakt
frog-misdeed-4 = { $name } hat die Grillen freigelassen, aus Prinzip
frog-misdeed-5 = { $name } hat nasse Fußspuren in deinem besten Buch hinterlassen
frog-misdeed-6 = { $name } ist vor den Gästen in den Salat gesprungen
frog-misdeed-7 = { $name } hat den Fernseher abgeleckt, weil darin eine Fliege war
frog-misdeed-8 = { $name } hat die Wasserhähne aufgedreht, um den Teich näher zu holen
frog-misdeed-9 = { $name } ist in die Seifenschale gezogen und hat dich nach der Seife greifen lassen
frog-misdeed-10 = { $name } hat sechzig Verwandte zu einem Seminar ins Spülbecken geladen
frog-misdeed-11 = { $name } hat dem Besuch eingeredet, ein Prinz zu sein
frog-misdeed-12 = { $name } hat deinen Hut mit Entengrütze ausgelegt, zu deinem Besten
frog-misdeed-13 = { $name } hat sich auf dein Handy gesetzt und den Zahnarzt angerufen, um gemeinsam zu schweigen
frog-misdeed-14 = { $name } ist auf dem Pendel geritten, bis die Uhr stand, um etwas zu beweisen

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
frog-trick-9 = einen Turm aus Kieseln balancieren
frog-trick-10 = kurz übers Wasser gehen
frog-trick-11 = mit einer Hand klatschen
frog-trick-12 = trotz Fliege zu Ende denken
