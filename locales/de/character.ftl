character-cosy-talk-1 = Ich habe jedes Kissen im Haus probiert. Ich mache lieber noch eine Runde, der Fairness halber.
character-cosy-talk-2 = Das Nickerchen war so gut, dass ich für morgen dasselbe gebucht habe.
character-cosy-talk-3 = Komm, mach mit mir nichts. Ich habe schon mal angefangen.
character-cosy-talk-4 = Das Sofa hat eine Kuhle in genau meiner Form. Alles Eigenleistung.
character-cosy-talk-5 = Ich liebe Wetter. Es passt so gut zu einem Fenster.
character-cosy-talk-6 = Irgendwo macht gerade irgendwer Toast. Das finde ich sehr tröstlich.
character-cosy-talk-7 = Ich habe geträumt, dass ich schlafe. Doppelte Erholung bei gleichem Aufwand.
character-cosy-talk-8 = Von allen warmen Dingen im Haus kann man sich mit dir am besten unterhalten.
character-cosy-talk-9 = Eines Tages möchte ich reisen. Vom anderen Sessel hört man viel Gutes.
character-cosy-talk-10 = Pst, kurz. Beim Wasserkocher kommt gleich die schönste Stelle.
character-cosy-talk-11 = Ich schreibe meine Memoiren. Bisher geht es nur um Suppen.
character-cosy-talk-12 = Ah, die warmen Handtücher. Weich, rund, mit viel Lavendel im Abgang.

character-cosy-meal-1 = Du hast den Napf vorgewärmt. Glaub nicht, dass so etwas unbemerkt bleibt.
character-cosy-meal-2 = Das Beste hebe ich mir immer bis zum Schluss auf. Die Jury tagt ewig.
character-cosy-meal-3 = Fünf Sterne. Und so günstig zum Bett gelegen.
character-cosy-meal-4 = Ist das ein Hauch Muskat? Nein? Dann hätte ich einen Vorschlag.
character-cosy-meal-5 = Lass den Abwasch. Gönn dem Napf seine Erinnerungen.
character-cosy-meal-6 = Ich habe zum Genießen die Augen geschlossen. Jetzt kann ich sie auch so lassen.
character-cosy-meal-7 = Was für ein reizendes kleines Lokal. Wohnst du gleich darüber?
character-cosy-meal-8 = Ach, das weckt Erinnerungen. An die vorige Mahlzeit.
character-cosy-meal-9 = Beachte, wie die Soße die Möhre begleitet, ohne ihr je ins Wort zu fallen.
character-cosy-meal-10 = War das ein spätes Frühstück oder ein frühes Abendbrot? Verbuchen wir es als Forschung.

character-cosy-play-1 = Am besten fand ich die Halbzeitpause.
character-cosy-play-2 = Jetzt das Spiel, wer am längsten still liegt. Ich warne dich, ich mache das beruflich.
character-cosy-play-3 = Ich bin eben gerannt. Hoffentlich hat jemand das Datum notiert.
character-cosy-play-4 = Der Trick ist, da zu liegen, wo das Spiel am Ende hinkommt.
character-cosy-play-5 = Ach, so wird einem ohne Heizung warm. Wie raffiniert.
character-cosy-play-6 = Ich hatte gerade einen Energieschub. Den lege ich für nächste Woche zurück.
character-cosy-play-7 = Ich habe über die Regeln nachgedacht. Könnte ein Butterbrot darin vorkommen?
character-cosy-play-8 = Hast du meine Taktik bemerkt? Ich war das Hindernis.
character-cosy-play-9 = So ein packendes Finale. Ich war die ganze Zeit wach.
character-cosy-play-10 = Du hast geholt, und ich habe ermutigt. Was für ein Team.

character-cosy-walk-1 = Das ist meine Lieblingsrichtung.
character-cosy-walk-2 = Draußen ist wirklich gut gemacht. Es fehlt nur eine Zimmerdecke.
character-cosy-walk-3 = Ich bin an sechs guten Liegeplätzen vorbeigegangen. Das möge man nicht vergessen.
character-cosy-walk-4 = Falls du gern etwas tragen möchtest: Ich wäre frei.
character-cosy-walk-5 = Meinst du, die Decke hat schon nach mir gefragt?
character-cosy-walk-6 = Ich trödle nicht. Ich lasse die Aussicht ziehen, wie Tee.
character-cosy-walk-7 = Ein ganzer Kilometer! Davon werde ich lange zehren.
character-cosy-walk-8 = Ab hier kenne ich den Weg. Beim Brotgeruch links.
character-cosy-walk-9 = So, das reicht zum Träumen bis Sonntag.
character-cosy-walk-10 = Geh ruhig vor und setz Wasser auf. Zur zweiten Tasse bin ich da.
character-cosy-walk-11 = Ab und zu sollte man rausgehen. Das bringt das Aroma des Sofas erst zur Geltung.
character-cosy-walk-12 = Nächstes Mal machen wir denselben Spaziergang, aber du erzählst ihn mir.

character-cosy-goodbye-1 = Ich begleite dich zur Tür. Mit den Augen.
character-cosy-goodbye-2 = Nimm einen Pulli mit. Den nicht, da bin ich drin.
character-cosy-goodbye-3 = Falls jemand anruft: Ich bin in einer Besprechung mit dem Kissen.
character-cosy-goodbye-4 = Steck im Vorbeigehen noch den Zipfel da fest. Perfekt. Du hast Talent.
character-cosy-goodbye-5 = Sollte dein Weg an einer Bäckerei vorbeiführen, denk an mich.
character-cosy-goodbye-6 = Ich habe nachgerechnet. Du bist nur fünf Nickerchen weit weg.
character-cosy-goodbye-7 = Fühl dich bewinkt.
character-cosy-goodbye-8 = Sei so lieb und mach die Tür schnell zu. Ich habe die Luft gerade so, wie ich sie mag.
character-cosy-goodbye-9 = Iss was Ordentliches zu Mittag. Ich werde nachfragen.
character-cosy-goodbye-10 = Muss das sein? Du hast das andere Ende vom Sofa so schön unten gehalten.

character-cosy-greeting-1 = Ein Haufen Decken gähnt und entpuppt sich als { $name }.
character-cosy-greeting-2 = { $name } guckt Backofen, als wäre es Fernsehen.
character-cosy-greeting-3 = { $name } ist vor einer Stunde aufgebrochen, um dich zu begrüßen, und schon bis zum Teppich gekommen.
character-cosy-greeting-4 = { $name } schläft auf dem Kochbuch, aufgeschlagen bei den Nachspeisen.
character-cosy-greeting-5 = { $name } öffnet ein Auge und dann, weil du es bist, das andere.
character-cosy-greeting-6 = Die Wärmflasche ist kalt geworden, und { $name } wärmt jetzt zurück.
character-cosy-greeting-7 = { $name } rückt für dich zur Seite oder macht jedenfalls das Geräusch dazu.
character-cosy-greeting-8 = { $name } hat auf einer ganzen Seite ein Cordmuster.

character-cosy-misdeed-1 = { $name } hat das Brot ausgehöhlt und ist eingezogen
character-cosy-misdeed-2 = { $name } hat von jedem Keks in der Dose eine Ecke gekostet
character-cosy-misdeed-3 = { $name } hat die Heizung aufgedreht, bis sich die Kerzen verneigten
character-cosy-misdeed-4 = { $name } hat dir nachts die Bettdecke weggezogen, Zentimeter für Zentimeter
character-cosy-misdeed-5 = { $name } hat den Wecker im Mehl vergraben
character-cosy-misdeed-6 = { $name } ist im Hut eines Gastes eingeschlafen und hat ihn nicht mehr hergegeben
character-cosy-misdeed-7 = { $name } hat deinen Pulli aufgeribbelt, um an das Warme heranzukommen
character-cosy-misdeed-8 = { $name } hat unter deinem Kopfkissen einen privaten Käsekeller angelegt

character-cosy-daily-1 = Fertig? Und das ohne Aufstehen. Das ist Sport nach meinem Geschmack.
character-cosy-daily-2 = Vom vielen Denken bist du schön warm geworden. Halt still, ich lehne mich an.
character-cosy-daily-3 = Jeden Tag frisch, sagst du? Wie Brötchen. Das lobe ich mir.
character-cosy-daily-4 = Ich habe für dich darüber geschlafen. Hoffentlich ist etwas davon angekommen.

character-cosy-trophy-1 = Ein ganzer Monat Arbeit, und dann ist der Pokal leer. Versuchen wir es mit Pudding.
character-cosy-trophy-2 = Champion! Ich würde ja stehend applaudieren, aber im Liegen empfinde ich tiefer.

character-bold-talk-1 = Ich war hinter dem Kühlschrank. Die Welt ist noch nicht bereit für das, was ich gesehen habe.
character-bold-talk-2 = Die Karte hört beim Badezimmer auf. Ich nicht.
character-bold-talk-3 = Ich bin dem großen Strom bis zur Quelle gefolgt. Es sind zwei, eine rote und eine blaue.
character-bold-talk-4 = Ich lache der Gefahr ins Gesicht! Ich übe schon mal, falls wir welche reinkriegen.
character-bold-talk-5 = Ich habe einen Berg nach dir benannt. Du kennst ihn vielleicht als die Bügelwäsche.
character-bold-talk-6 = Ich habe den Tisch umrundet und kann bestätigen: Man kommt da wieder an, wo man losgegangen ist.
character-bold-talk-7 = Ich habe unter freier Zimmerdecke geschlafen, mit nichts als zwei Kissen und meinem Mut.
character-bold-talk-8 = Ich habe gegen den Staubsauger die Stellung gehalten. Mehrere Stellungen, nacheinander.
character-bold-talk-9 = Wusstest du, dass hinter dem Draußen, das wir schon hatten, noch mehr Draußen kommt?
character-bold-talk-10 = Ich habe immer eine gepackte Tasche. Darin ist eine kleinere Tasche, für Notfälle.
character-bold-talk-11 = Ich bin seit meiner Geburt startklar. Seitdem gab es viel Wartezeit.
character-bold-talk-12 = Von allem, was ich entdeckt habe, bist du das Beste. Und du standest einfach so da!

character-bold-meal-1 = Ich habe den Grund des Napfes erreicht. Da unten ist ein Bild von einer Ente.
character-bold-meal-2 = Das war der Proviant für drei Wochen. Schreib auf, wir wurden überfallen.
character-bold-meal-3 = Ich wusste nicht, was das Grüne ist, also bin ich vorausgegangen.
character-bold-meal-4 = Diese Portion habe ich über die Nordwand bezwungen.
character-bold-meal-5 = Erstaunlich, was mit einer schlichten Feldküche und Netzstrom alles geht.
character-bold-meal-6 = Eine Erbse hat sich von der Gruppe entfernt. Ich gehe ihr nach.
character-bold-meal-7 = Auf Expedition isst man, was die Wildnis hergibt. Dank der Wildnis fürs Kleinschneiden.
character-bold-meal-8 = Ich habe mich die ganze Mahlzeit über nur an der Küchenlampe orientiert.
character-bold-meal-9 = Das ist also die hiesige Spezialität! Und wie nennt dein Volk sie?
character-bold-meal-10 = Die Soße war tiefer, als sie aussah, aber ich habe eine Furt gefunden.

character-bold-play-1 = Gute Übung. Wenn das mal im Dschungel passiert, sind wir vorbereitet.
character-bold-play-2 = Ich habe mich nicht hinter dir versteckt. Ich war die Nachhut.
character-bold-play-3 = Noch mal, aber diesmal ist der Teppich ein Gletscher.
character-bold-play-4 = Erzähl es genau so, wie es war, nur mit ein paar Wölfen.
character-bold-play-5 = Ich habe vor dem Sprung nachgedacht! Na gut, währenddessen.
character-bold-play-6 = Die Chancen standen miserabel. Geht es nächstes Mal noch schlechter?
character-bold-play-7 = Ich ergebe mich nie. Ich lege mich nur manchmal hin, mit Blick zum Feind.
character-bold-play-8 = Im Aus, sagst du? Wie ist es da so?
character-bold-play-9 = Du hast am Hocker echte Nerven bewiesen. Ich befördere dich.
character-bold-play-10 = War das die schwerste Stufe? Sag nichts. Ich habe es schon so erzählt.

character-bold-walk-1 = Zu zweit los und zu zweit zurück. Meine bisher beste Quote.
character-bold-walk-2 = Ich wusste immer genau, wo wir waren. Nur bei den anderen Orten war ich unsicher.
character-bold-walk-3 = Ob man uns daheim wiedererkennt, nach all der Zeit?
character-bold-walk-4 = Ein Kilometer wäre geschafft. Wie viele hat die Welt?
character-bold-walk-5 = Bleib wachsam. Schon manche große Expedition ist an der Türschwelle gescheitert.
character-bold-walk-6 = Der Horizont ist wieder entwischt. Aber ich glaube, er wird müde.
character-bold-walk-7 = Nehmen wir zurück den Umweg? Ich dachte an Peru.
character-bold-walk-8 = Ich hatte die Flagge vergessen, also habe ich die Gegend fest angesehen.
character-bold-walk-9 = Es wird uns keine Menschenmenge empfangen. Ich habe darum gebeten, kein Aufhebens zu machen.
character-bold-walk-10 = Logbuch, heute: Boden hält an.
character-bold-walk-11 = Warum sind die Wege immer genau da, wo ich gerade einen bahnen wollte?
character-bold-walk-12 = Falls jemand fragt: Das Geräusch vorhin war ein Signal.

character-bold-goodbye-1 = Du gehst ohne mich da raus? Ich habe dich gut ausgebildet.
character-bold-goodbye-2 = Wenn du morgen nicht zurück bist, bin ich der Suchtrupp.
character-bold-goodbye-3 = Moos wächst auf der Nordseite. Das gilt auch für Bushaltestellen.
character-bold-goodbye-4 = Ich halte das Basislager. Wenn du wiederkommst, ist es vielleicht auf dem Schrank.
character-bold-goodbye-5 = Nimm Schnur mit. Schnur hat noch niemand bereut.
character-bold-goodbye-6 = Wenn du an den Rand der Karte kommst, heb ihn mir auf.
character-bold-goodbye-7 = Keine Tränen. Auf Expedition nickt man nur. Noch ein Nicken. Ein letztes.
character-bold-goodbye-8 = Uhrenvergleich! Ich habe keine, also guck du zweimal.
character-bold-goodbye-9 = Falls du einen Bären triffst, berufe dich auf mich.
character-bold-goodbye-10 = Wir schaffen mehr, wenn wir uns aufteilen. Du nimmst die Welt, ich nehme unterm Bett.

character-bold-greeting-1 = { $name } grüßt oben vom Bücherregal und sitzt dort keineswegs fest.
character-bold-greeting-2 = Eine Schnur führt quer durch den Flur, und an ihrem anderen Ende ist { $name }.
character-bold-greeting-3 = { $name } kommt voller Spinnweben unter der Treppe hervor und fragt, welches Jahr wir haben.
character-bold-greeting-4 = Du kommst gerade rechtzeitig, um { $name } per Tablett die Küche überqueren zu sehen.
character-bold-greeting-5 = { $name } steht auf dem Atlas, teilweise im Pazifik.
character-bold-greeting-6 = { $name } hat das Nudelsieb aufgesetzt und will gerade einem Geräusch nachgehen.
character-bold-greeting-7 = { $name } hat auf dem Treppenabsatz ein Geschirrtuch aufgeschlagen und heißt dich in Lager zwei willkommen.
character-bold-greeting-8 = { $name } sichtet dich von der Sofalehne aus und erklärt dich zum neuen Kontinent.

character-bold-misdeed-1 = { $name } ist den Kamin hinaufgestiegen und hat das meiste davon mitgebracht
character-bold-misdeed-2 = { $name } hat auf einer Geburtstagstorte die Flagge gehisst
character-bold-misdeed-3 = { $name } ist im Wäschekorb die Treppe hinuntergefahren, samt Wäsche
character-bold-misdeed-4 = { $name } hat einen Tunnel nach nebenan gegraben und ist im Salatbeet herausgekommen
character-bold-misdeed-5 = { $name } hat den Gefrierschrank offen gelassen, um für den Südpol zu trainieren
character-bold-misdeed-6 = { $name } hat einen Wanderweg durchs Haus markiert, mit Marmelade
character-bold-misdeed-7 = { $name } ist heimlich in der Einkaufstasche der Nachbarin mitgereist
character-bold-misdeed-8 = { $name } hat die Wanne überlaufen lassen, um Stromschnellen zu haben

character-bold-daily-1 = Du bist da ohne Seil und ohne Karte rein. Hut ab.
character-bold-daily-2 = Da bist du ja wieder! Du hattest den fernen Blick von Leuten, die in der Wüste kopfrechnen.
character-bold-daily-3 = Morgen kommt noch eins? Dann ist das kein Gipfel, das ist ein Gebirge!
character-bold-daily-4 = Alle hatten dasselbe? Dann müssen wir früher los, bevor alles zertrampelt ist.

character-bold-trophy-1 = Der Gipfel! Was siehst du von da oben? Den nächsten Monat?
character-bold-trophy-2 = Ein echter Schatz, und du musstest nicht mal graben! Den tragen wir jeder Expedition voran.

character-playful-talk-1 = Treffen sich zwei. Weiter bin ich noch nicht, aber ist das nicht ein starker Anfang?
character-playful-talk-2 = Ich spiele mit den Nachbarn Verstecken. Sie ahnen nicht, wie weit sie zurückliegen.
character-playful-talk-3 = Ich mache einen Stuhl nach. Bitte nicht setzen. So gut bin ich.
character-playful-talk-4 = Zieh eine Karte! Irgendeine! Du müsstest nur erst welche kaufen.
character-playful-talk-5 = Du hast geblinzelt! Vierhundert zu null für mich.
character-playful-talk-6 = Ich habe einen Tanz erfunden. Er besteht vor allem aus Entschuldigungen bei den Möbeln.
character-playful-talk-7 = Was für ein reizendes Publikum. Hattest du eine weite Anreise?
character-playful-talk-8 = Ich habe dem Kühlschrank meinen besten Witz erzählt. Ihm ist ein Licht aufgegangen.
character-playful-talk-9 = Ich kann jonglieren! Ich bin schon bei einem Ball.
character-playful-talk-10 = Wer zuerst spricht, verliert. Ach, Mist. Revanche?
character-playful-talk-11 = Im Löffel stehe ich auf dem Kopf. Keine Ahnung, wie ich da drin ernst bleibe.
character-playful-talk-12 = Ich bin beim Reinkommen gestolpert, und es kam so gut an, dass es im Programm bleibt.

character-playful-meal-1 = Genau hinsehen. Essen da, Essen weg. Ich verrate nie, wie es geht.
character-playful-meal-2 = Ich habe allen Stückchen Stimmen gegeben. Gegen Ende wurde es etwas peinlich.
character-playful-meal-3 = Und wenn man fertig ist, ist es ein Hut!
character-playful-meal-4 = Und nun einen Applaus für meine reizende Assistenz, die die Packung geöffnet hat!
character-playful-meal-5 = Ich habe jedes Stück hochgeworfen und gefangen. Die Zimmerdecke hat auch eins gefangen.
character-playful-meal-6 = Mit Essen spielt man nicht, sagst du. Also habe ich das Spiel nur gepfiffen.
character-playful-meal-7 = Der Schluckauf war die Zugabe.
character-playful-meal-8 = Ich habe nach dem Alphabet gegessen. Das meiste kam unter B wie Brocken.
character-playful-meal-9 = Zwei Erbsen und eine Bohne. Guck, der Napf hat gelächelt! Ich habe seinen Gesichtsausdruck gegessen.
character-playful-meal-10 = Mach nächstes Mal das Flugzeug. Ich mache den Flughafen.

character-playful-play-1 = Es steht neun zu lila. Noch ist alles offen!
character-playful-play-2 = Neue Regel: Wer nach den Regeln fragt, muss sie singen.
character-playful-play-3 = Ich mache alle Stunts selbst. Manche mit Absicht.
character-playful-play-4 = Warte, ich zeige dir das noch mal in Zeitlupe.
character-playful-play-5 = Das war die Probe. Warte, bis du es mit Kostümen siehst.
character-playful-play-6 = Du bist! Keine Eile. Das hält sich.
character-playful-play-7 = Mein Dank gilt dem Fußboden, der mich immer aufgefangen hat.
character-playful-play-8 = Jetzt tauschen wir. Du bist ich, und ich sage „Vorsicht, die Lampe“.
character-playful-play-9 = Ich habe so gelacht, dass ich vergessen habe, für wen ich spiele. Glückwunsch an uns beide.
character-playful-play-10 = Wir können jetzt nicht aufhören, mir fällt gleich ein, was wir spielen!

character-playful-walk-1 = Ich bin auf keine einzige Ritze getreten. Die, auf die ich getreten bin, waren zum Üben.
character-playful-walk-2 = Wer zuerst zu Hause ist! Ich habe vor einer Weile angefangen.
character-playful-walk-3 = Ich sehe was, was du nicht siehst, und das ist unten. Ja, wieder der Boden. Du bist gut.
character-playful-walk-4 = Ich finde, die Tournee läuft. Schwieriges Publikum, diese Hecken.
character-playful-walk-5 = Du bist der Zug, und ich bin die Durchsage, die keiner versteht.
character-playful-walk-6 = Den Rückweg gehe ich rückwärts, dann hebt es sich auf.
character-playful-walk-7 = Wenn wir das erzählen, mach eine Pause vor meiner Stelle.
character-playful-walk-8 = Es ist ein Festumzug, wenn wir beide dran glauben.
character-playful-walk-9 = Ich habe ein Wanderlied gedichtet. Es hat für jeden Schritt eine Strophe.
character-playful-walk-10 = Links, rechts, links, rechts. Wer hat das geschrieben? Probieren wir mal links, links.
character-playful-walk-11 = Tu so, als kennen wir uns nicht, und staun dann, dass wir im selben Haus wohnen.
character-playful-walk-12 = Was für eine Kulisse! Und das muss alles wieder abgebaut werden, wenn wir weg sind.

character-playful-goodbye-1 = Versteck du dich. Ich zähle bis morgen.
character-playful-goodbye-2 = Das ist nur die Pause. Heb deine Eintrittskarte auf.
character-playful-goodbye-3 = Geh noch mal raus, aber bleib diesmal mit dem Ärmel hängen. Vertrau mir.
character-playful-goodbye-4 = Wer zuletzt winkt, gewinnt. Ich habe alle Termine abgesagt.
character-playful-goodbye-5 = Was hat drei Räder und riecht nach Suppe? Sage ich dir nächstes Mal! Bis dahin weiß ich es.
character-playful-goodbye-6 = Du warst ein tolles Publikum! Ich bin die ganze Woche hier! Ich wohne hier!
character-playful-goodbye-7 = Mach das, wo du hinterm Sofa die Treppe runtergehst!
character-playful-goodbye-8 = Ziehst du bitte den Vorhang zu? Vorher kann ich mich nicht verbeugen.
character-playful-goodbye-9 = Keiner bewegt sich, bis du wieder da bist! Du schon. Sonst wird das nichts.
character-playful-goodbye-10 = Leb wohl! Leb wohl auf ewig! Zu dick aufgetragen? Dann bis bald.

character-playful-greeting-1 = { $name } versteckt sich hinter dem Vorhang, und der Vorhang muss kichern.
character-playful-greeting-2 = { $name } legt einen Auftritt hin, ist nicht zufrieden und geht raus, um noch einen zu machen.
character-playful-greeting-3 = Ein Karton rutscht über den Boden, hält vor deinen Füßen und enthält { $name }.
character-playful-greeting-4 = Du platzt herein, als { $name } sich gerade vor einer Reihe Schuhe verbeugt.
character-playful-greeting-5 = { $name } schlittert heran und begrüßt dich im Vorbeirutschen.
character-playful-greeting-6 = Der Boden ist Lava, und { $name } bedauert das mit deinen Füßen sehr.
character-playful-greeting-7 = { $name } hat sich als du verkleidet und möchte wissen, wen du darstellen sollst.
character-playful-greeting-8 = { $name } liegt gegen den Spiegel null zu zwei zurück und ist froh über die Pause.

character-playful-misdeed-1 = { $name } hat aus der Gasrechnung Konfetti fürs große Finale gemacht
character-playful-misdeed-2 = { $name } hat mit einer Melone auf die guten Gläser gekegelt
character-playful-misdeed-3 = { $name } hat auf jedes Foto im Haus einen Schnurrbart gemalt
character-playful-misdeed-4 = { $name } hat den Trick mit der Tischdecke vorgeführt, jedenfalls die erste Hälfte
character-playful-misdeed-5 = { $name } hat den Flur gebuttert und als Eisbahn eröffnet
character-playful-misdeed-6 = { $name } hat einem sehr ernsten Gast ein Pupskissen untergeschoben
character-playful-misdeed-7 = { $name } hat eine Sahnetorte geworfen, ohne vorher zu fragen, wem sie gehört
character-playful-misdeed-8 = { $name } hat deinen besten Mantel zersägt, ohne das nächste Kapitel gelesen zu haben

character-playful-daily-1 = Mach noch mal dein Denkgesicht! Ich kann es fast.
character-playful-daily-2 = Ich habe live kommentiert, im Flüsterton. Das Publikum war eine Socke.
character-playful-daily-3 = Nur einmal am Tag? Schnell, kleb dir einen Bart an und frag noch mal.
character-playful-daily-4 = Jetzt stelle ich dir ein Rätsel! Was bin ich? Nein. Ein Radieschen.

character-playful-trophy-1 = Eine Rede! Eine Rede! Na gut, dann halte ich sie.
character-playful-trophy-2 = Gewonnen! Halt den Pokal hoch und lauf eine Runde durch die Küche. Ich bin vierzigtausend Leute.

character-gentle-talk-1 = Wie geht es dir? Nein, die lange Antwort. Ich habe es mir extra bequem gemacht.
character-gentle-talk-2 = Ich habe dem Farn Gesellschaft geleistet. Er sagt nicht viel, aber ich glaube, es tut ihm gut.
character-gentle-talk-3 = Mir ist etwas Nettes über dich eingefallen, und dann kamen noch drei Sachen hinterher.
character-gentle-talk-4 = Ich nehme jeden Tag ein anderes Kissen, damit es nicht heißt, ich hätte Lieblinge.
character-gentle-talk-5 = In der Wanne sitzt eine Spinne. Ich habe ihr gesagt, sie soll sich Zeit lassen.
character-gentle-talk-6 = Ich habe einen Verein für einzelne Socken gegründet. Zwei verstehen sich schon sehr gut.
character-gentle-talk-7 = Meinst du, irgendwer fragt den Kühlschrank mal, was er da summt?
character-gentle-talk-8 = Ich habe Zuhören geübt. Sag irgendwas. Oh, wie interessant.
character-gentle-talk-9 = Ich winke dem Bus immer zu. Er hat so eine eintönige Arbeit.
character-gentle-talk-10 = Ich habe mich beim Tischbein entschuldigt, und ich glaube, das hat uns einander nähergebracht.
character-gentle-talk-11 = Darf ich sagen, dass ich glücklich bin? Ich möchte nicht angeben.
character-gentle-talk-12 = Ich lese die letzte Seite zuerst, um sicher zu sein, dass alle gut nach Hause kommen.

character-gentle-meal-1 = Danke für die Einladung. Ich weiß, ich wohne hier, aber trotzdem.
character-gentle-meal-2 = Ich habe einen Krümel an der Fußleiste gelassen. Ich kenne da eine Familie.
character-gentle-meal-3 = Hast du auch etwas gehabt? Ich sehe deinen Napf nie auf dem Boden und mache mir Sorgen.
character-gentle-meal-4 = Ich habe das Angebrannte zuerst gegessen, damit es nicht als Letztes gewählt wird.
character-gentle-meal-5 = Wer baut das an? Ich würde gern eine Karte schicken.
character-gentle-meal-6 = Ich habe die Kleckse zu einem Klecks zusammengeschoben, damit du weniger Arbeit hast.
character-gentle-meal-7 = Hoffentlich habe ich dir nicht ins Wort geknuspert.
character-gentle-meal-8 = Du hast die schöne Seite nach oben gelegt, oder? Ich habe es gesehen.
character-gentle-meal-9 = Darf ich aufstehen? Oh, ich stehe schon. Darf ich dann bleiben?
character-gentle-meal-10 = Ich hätte ja abgewaschen, aber Ablecken zählt angeblich nicht.

character-gentle-play-1 = Sagen wir, wir haben beide gewonnen? Und der Tisch, weil er mitgemacht hat?
character-gentle-play-2 = Entschuldige, dass ich „Hurra“ gerufen habe. Es ist mir so rausgerutscht.
character-gentle-play-3 = Ich muss melden, dass ich über der Linie war. Niemand hat es gesehen, aber ich war dabei.
character-gentle-play-4 = Ich habe mich da versteckt, wo du mich findest. Ich mag nicht, wenn du dir Gedanken machst.
character-gentle-play-5 = Du wirst richtig gut. Ich musste kaum noch wegschauen.
character-gentle-play-6 = War das zu wild? Ich habe aber vorher „Verzeihung“ gesagt.
character-gentle-play-7 = Du bist dran. Ich weiß, du warst eben schon, aber es macht dir solche Freude.
character-gentle-play-8 = Dürfen die anderen Spielsachen nächstes Mal mitmachen? Sie haben so lieb zugeschaut.
character-gentle-play-9 = Ich habe dich angefeuert, da stand ich mir vielleicht etwas im Weg.
character-gentle-play-10 = Gut gespielt, alle zusammen. Ich gehe mich noch schnell beim Teppich bedanken.

character-gentle-walk-1 = Sag bitte, wenn du müde wirst. Tragen kann ich dich nicht, aber ich kann sehr mitfühlen.
character-gentle-walk-2 = Meinst du, wir waren gute Gäste? Ich möchte, dass Draußen uns wieder einlädt.
character-gentle-walk-3 = Können wir langsamer gehen? Hinter uns ist ein Käfer, der denkt, wir gehören zusammen.
character-gentle-walk-4 = Ich gehe auf der Straßenseite. Dich habe ich nur einmal.
character-gentle-walk-5 = Oh, ich habe mich nicht von dem Gartentor verabschiedet. Nein, nicht umkehren. Ich schreibe ihm.
character-gentle-walk-6 = Lass uns anklopfen, wenn wir ankommen, damit das Haus nicht erschrickt.
character-gentle-walk-7 = Ich merke mir das alles für die Fußmatte. Sie ist immer so nah dran und kommt nie mit.
character-gentle-walk-8 = Ich habe auf dem Hinweg einen Kiesel verschoben. Hoffentlich hatte er nichts vor.
character-gentle-walk-9 = Ich gebe dir schon den ganzen Weg recht. Ich wollte dich nur nicht beim Denken stören.
character-gentle-walk-10 = Alle, die uns begegnen, sind auf dem Weg zu jemandem. Ist das nicht schön eingerichtet?
character-gentle-walk-11 = Dieser Wegweiser hilft allen, und dabei war er selbst noch an keinem der Orte.
character-gentle-walk-12 = Ich gehe deinetwegen so langsam. Ach, du auch? Meinetwegen? Seit wann?

character-gentle-goodbye-1 = Hast du deine Schlüssel? Deine Jacke? Meine besten Wünsche?
character-gentle-goodbye-2 = Ich habe dir einen lieben Gedanken in die Tasche gesteckt. Nimm ihn vor dem Waschen raus.
character-gentle-goodbye-3 = Du musst dich nicht beeilen. Na ja, beeil dich vorsichtig.
character-gentle-goodbye-4 = Grüß alle von mir. Du musst die Grüße vielleicht aufteilen.
character-gentle-goodbye-5 = Mach dir um mich keine Sorgen. Der Wasserhahn muss sich noch etwas von der Seele tropfen.
character-gentle-goodbye-6 = Wenn jemand unfreundlich zu dir ist, braucht er bestimmt nur eine Pause. Schick ihn zu mir.
character-gentle-goodbye-7 = Ich hebe dir die Neuigkeiten auf. Es könnte welche von der Geranie geben.
character-gentle-goodbye-8 = Danke für deinen Besuch. Ich bin ihn schon einmal durchgegangen und würde nichts ändern.
character-gentle-goodbye-9 = Geh und sei auch mal zu anderen lieb. Das ist nur gerecht.
character-gentle-goodbye-10 = Ich winke bis zur Ecke und dann noch ein bisschen, falls du etwas vergessen hast.

character-gentle-greeting-1 = { $name } hat dir die Hausschuhe hingestellt, in deine übliche Laufrichtung.
character-gentle-greeting-2 = { $name } zeigt gerade einer Motte das Fenster, zum dritten Mal und genauso geduldig.
character-gentle-greeting-3 = { $name } liest dem Kaktus vor und lässt die gruseligen Stellen aus.
character-gentle-greeting-4 = { $name } wartet, bis du alles abgestellt hast, und ist erst dann außer sich vor Freude.
character-gentle-greeting-5 = Auf deinem Stuhl wartet ein halber Keks, und { $name } ist in der Nähe bescheiden.
character-gentle-greeting-6 = { $name } hat ein paar Worte zur Begrüßung vorbereitet und kommt vor Rührung nur bis „Also“.
character-gentle-greeting-7 = { $name } dreht das Obst in der Schale, damit alle mal die Aussicht haben.
character-gentle-greeting-8 = { $name } hat dir ein Willkommensschild gemalt und ein kleineres, das sich für die Rechtschreibung entschuldigt.

character-gentle-misdeed-1 = { $name } hat alle Blumen gegossen, auch die auf der Tapete
character-gentle-misdeed-2 = { $name } hat dein Buch aus der Bücherei gewaschen, damit die traurige Stelle rausgeht
character-gentle-misdeed-3 = { $name } hat deinen Schirm, deinen Mantel und dein Mittagessen einer Vogelscheuche geschenkt
character-gentle-misdeed-4 = { $name } hat die Ameisen eingeladen, gern auch mit Begleitung
character-gentle-misdeed-5 = { $name } hat das Eis in dein Bett gesteckt, weil es so gefroren hat
character-gentle-misdeed-6 = { $name } hat alle Lesezeichen herausgenommen, damit die Bücher richtig zugehen
character-gentle-misdeed-7 = { $name } hat als Überraschung die Treppe gebohnert, und es war eine
character-gentle-misdeed-8 = { $name } hat deinen Wecker ausgestellt, weil du so friedlich aussahst

character-gentle-daily-1 = Ich war ganz leise, während du nachgedacht hast. Hast du es gehört?
character-gentle-daily-2 = Sag noch nicht, wie es lief. Ich möchte erst stolz auf dich sein.
character-gentle-daily-3 = Jemand legt dir das jeden Tag zurecht. Hoffentlich hat er einen bequemen Stuhl.
character-gentle-daily-4 = So viele Leute runzeln über dasselbe die Stirn wie du. Ich mag es, wenn alle beisammen sind.

character-gentle-trophy-1 = Du hast gewonnen! Wie schön. Ich fange schon mal mit den Trostkarten für die anderen an.
character-gentle-trophy-2 = Ich habe vorher genauso viel von dir gehalten, aber es ist schön, das in Metall zu haben.

character-wild-talk-1 = Ich habe den ganzen Tag nichts gemacht. Bitte merk dir das, in genau diesem Wortlaut.
character-wild-talk-2 = Nur so: Wie sehr hängst du an der blauen Vase?
character-wild-talk-3 = Ich habe einen Plan. Ich brauche eine Leiter, eine Gans und dich außer Haus.
character-wild-talk-4 = Ich habe Bravsein mal probiert. Es gab überhaupt nichts zu tun.
character-wild-talk-5 = Ich liebe Verbote. Sie stecken so voller Ideen.
character-wild-talk-6 = Gut siehst du aus. Warst du beim Friseur? Geh nicht in die Küche.
character-wild-talk-7 = Ich habe reinen Tisch gemacht. Es liegt jetzt alles darunter.
character-wild-talk-8 = Natürlich habe ich ein Gewissen. Es ist so gut wie unbenutzt.
character-wild-talk-9 = Wenn ein Mann wegen einer Posaune kommt: Wir sind umgezogen.
character-wild-talk-10 = Nur mit dir würde ich die Beute teilen. Es gibt keine Beute. Sechzig zu vierzig.
character-wild-talk-11 = Die Nachbarn hatten meinetwegen eine Versammlung. Mit Folien!
character-wild-talk-12 = Die halbe Straße hält mich für Zwillinge. Das war schon oft nützlich.

character-wild-meal-1 = Nicht schlecht, für etwas Erlaubtes.
character-wild-meal-2 = Stell es nächstes Mal auf die Anrichte und sag, es ist für Gäste. Dann schmeckt es besser.
character-wild-meal-3 = Welches Essen? Du wirst nie beweisen, dass es ein Essen gab.
character-wild-meal-4 = Um das Gemüse habe ich mich gekümmert. Frag nicht, und zieh deine Stiefel nicht an.
character-wild-meal-5 = Schick die Rechnung nach nebenan. Ich lasse da anschreiben, unter anderem Namen.
character-wild-meal-6 = Hübscher Napf. Was bringt so einer, ungefähr?
character-wild-meal-7 = Mein Lob an die Küche, und könnte die Küche den Speisekammerschlüssel liegen lassen?
character-wild-meal-8 = Ist das Bestechung? Gut. Ich weiß gern, woran ich bin.
character-wild-meal-9 = Tischmanieren? Ich habe auf dem Boden gegessen. Da gelten sie nicht.
character-wild-meal-10 = Ich habe heimlich unsere Teller vertauscht. Dann habe ich deinen gesehen und zurückgetauscht.

character-wild-play-1 = Ich habe nicht geschummelt. Ich war nur vor dir bei den Regeln.
character-wild-play-2 = Guck mal, hinter dir! Unglaublich. Jedes einzelne Mal.
character-wild-play-3 = Doppelt oder nichts. Deinen Stuhl habe ich schon gesetzt.
character-wild-play-4 = Der Schiri hat nichts gesehen. Ich war immer sehr gut zu seiner Familie.
character-wild-play-5 = Gutes Spiel. Hier ist deine Uhr.
character-wild-play-6 = Wenn es gleich kracht, ist das noch vom Spiel übrig.
character-wild-play-7 = Zwischendurch habe ich kurz fair gespielt. Hat dich das rausgebracht?
character-wild-play-8 = Du bist ein großartiges Ablenkungsmanöver. Schon mal überlegt, das beruflich zu machen?
character-wild-play-9 = Rote Karte! Meine fünfte diese Woche. Darf ich die behalten?
character-wild-play-10 = Schlag ein. Nein, da klebt nichts. Na los.

character-wild-walk-1 = Verhalt dich unauffällig, und werd erst an der Ecke schneller.
character-wild-walk-2 = Was da hinten auch passiert ist: Ich war die ganze Zeit bei dir.
character-wild-walk-3 = Ich kenne eine Abkürzung. Sie führt nur durch drei Küchen.
character-wild-walk-4 = Nette Gegend. Zwei Fluchtwege.
character-wild-walk-5 = Ich hatte unterwegs neun Ideen, und du hast nur eine bemerkt.
character-wild-walk-6 = Falls du ein Plakat von mir siehst: Das Kinn ist schlecht getroffen.
character-wild-walk-7 = Da sollten wir mal wieder hin, wenn Gras über die Sache gewachsen ist.
character-wild-walk-8 = Gib mir den Schlüssel, ich laufe vor. Ach, lass, ich habe mir einen nachmachen lassen.
character-wild-walk-9 = Du hast so ein ehrliches Gesicht. Ich nehme es überallhin mit.
character-wild-walk-10 = Sprechen wir uns ab. Du hast eine Zahnarztpraxis, und ich war im Ausland.
character-wild-walk-11 = Guck erst in deine Kapuze, wenn wir drinnen sind.
character-wild-walk-12 = Ich führe dich gern ab und zu aus. Dann findest du zu Hause nichts.

character-wild-goodbye-1 = Und wann kommst du wieder? Auf die Minute, wenn es geht.
character-wild-goodbye-2 = Überlass das Haus ruhig mir. Am besten schriftlich.
character-wild-goodbye-3 = Sieh dir das Zimmer gut an, damit du es so in Erinnerung behältst.
character-wild-goodbye-4 = Ich werde mich benehmen. Wie, sage ich lieber nicht.
character-wild-goodbye-5 = Pfeif, wenn du den Weg hochkommst. Ich brauche etwa vierzig Sekunden.
character-wild-goodbye-6 = Du hast mich nie gesehen. Aber komm morgen wieder und sieh mich noch mal nie.
character-wild-goodbye-7 = Endlich sturmfrei! Oh, du bist noch da. Ich meine: leider.
character-wild-goodbye-8 = Ich werde dich nicht vermissen. Ich habe einen Handschuh als Geisel.
character-wild-goodbye-9 = Geh nur! Mit den sechs Tauben da habe ich nichts zu tun.
character-wild-goodbye-10 = Als du „Nichts anfassen“ gesagt hast, war das schon die ganze Liste?

character-wild-greeting-1 = { $name } sitzt genau in der Mitte des Zimmers, unschuldig und leicht außer Atem.
character-wild-greeting-2 = Als du hereinkommst, rollt { $name } einen Grundriss der Speisekammer zusammen.
character-wild-greeting-3 = { $name } begrüßt dich herzlich und bleibt dabei immer zwischen dir und dem Schrank.
character-wild-greeting-4 = Beim Klang deines Schlüssels löst sich eine Versammlung auf. Zurück bleiben { $name } und ein offenes Fenster.
character-wild-greeting-5 = { $name } freut sich sehr, dich zu sehen, und hat dafür drei Zeugen.
character-wild-greeting-6 = { $name } probiert Zahlenkombinationen an der Keksdose, die gar kein Schloss hat.
character-wild-greeting-7 = { $name } kommt kurz nach dir nach Hause und fragt, wo du gewesen bist.
character-wild-greeting-8 = { $name } wird an einem Schnürsenkel zur Obstschale abgeseilt und nickt dir unterwegs zu.

character-wild-misdeed-1 = { $name } hat dein Fahrrad an zwei verschiedene Nachbarn verkauft
character-wild-misdeed-2 = { $name } hat Zucker und Salz vertauscht und dann angeboten, Tee zu machen
character-wild-misdeed-3 = { $name } hat ein Attest vom Tierarzt gefälscht, das Kuchen verordnet
character-wild-misdeed-4 = { $name } hat dein Schlafzimmer an eine Familie Eichhörnchen vermietet
character-wild-misdeed-5 = { $name } hat von allen Dosen die Etiketten abgezogen
character-wild-misdeed-6 = { $name } hat den Nachtisch gegessen und die Beweise der Teekanne untergeschoben
character-wild-misdeed-7 = { $name } hat alle Uhren auf Essenszeit vorgestellt
character-wild-misdeed-8 = { $name } hat deine Brille versteckt und den Finderlohn kassiert

character-wild-daily-1 = Du hast das auf die ehrliche Art gemacht? Wie ist das so?
character-wild-daily-2 = Ich kann dir das von morgen besorgen. Ich kenne wen in einer anderen Zeitzone.
character-wild-daily-3 = Schon fertig? Ich hatte fest mit zehn weiteren Minuten gerechnet, in denen du nicht hinsiehst.
character-wild-daily-4 = Ich hätte ein Teil aufgegessen und Nachzählen verlangt. Aber du hast eben deine Methoden.

character-wild-trophy-1 = Den geben sie dir einfach so? Vor allen Leuten? Was für eine Masche!
character-wild-trophy-2 = Schöner Pokal. Wo wird er stehen, und ist das Fenster da normalerweise zu?
