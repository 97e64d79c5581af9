# No pronoun or possessive stands for $name. Buttons are infinitives, like those of the card. Places are in the nominative.
scene-place-street = deine Straße
scene-place-park = der Park
scene-place-canal = der Kanal
scene-place-market = der Markt
scene-place-woods = der Wald
scene-place-farm = der Bauernhof
scene-place-station = der Bahnhof
scene-place-beach = der Strand
scene-place-castle = die Burg
scene-place-fair = der Jahrmarkt
scene-place-mountain = der Berg
scene-place-island = die Insel

scene-sky-spring-sun = Frühlingssonne
scene-sky-spring-cloud = ein milder Frühlingstag
scene-sky-spring-rain = Frühlingsschauer
scene-sky-spring-wind = ein Frühlingslüftchen
scene-sky-spring-fog = Frühlingsdunst
scene-sky-summer-sun = Sommerhitze
scene-sky-summer-cloud = ein träger Sommertag
scene-sky-summer-rain = warmer Sommerregen
scene-sky-summer-wind = eine Sommerbrise
scene-sky-autumn-sun = tiefe Herbstsonne
scene-sky-autumn-cloud = ein grauer Herbsttag
scene-sky-autumn-rain = herbstlicher Nieselregen
scene-sky-autumn-wind = Herbststurm
scene-sky-autumn-fog = Herbstnebel
scene-sky-winter-sun = Raureif und Wintersonne
scene-sky-winter-cloud = ein stiller Wintertag
scene-sky-winter-rain = kalter Winterregen
scene-sky-winter-wind = schneidender Winterwind
scene-sky-winter-fog = eisiger Nebel
scene-sky-winter-snow = Neuschnee

scene-street_sofa = Das Sofa der neuen Nachbarn steckt in der Haustür fest, und die neuen Nachbarn sind drinnen. { $name } begutachtet die Hälfte, die noch auf der Straße ist.
scene-street_sofa-a = Probeliegen
scene-street_sofa-a-then = Kaum sinkt { $name } in die Kissen, macht etwas klick, und das Sofa gleitet ins Haus. Die Nachbarn fragen, ob ihr wiederkommen könnt, wenn die Treppe dran ist.
scene-street_sofa-b = Einen Tunnel graben
scene-street_sofa-b-then = { $name } verschwindet hinter einem Kissen und taucht im Flur mit der Fernbedienung wieder auf. Sie gehört zum vorvorigen Fernseher.

scene-street_parcel = Dein Paket wurde in Nummer vier abgegeben. Das von Nummer vier liegt in der Neun und das von der Neun in der Pommesbude. Die Postbotin zeigt { $name } ein Schaubild und einen vollen Karren.
scene-street_parcel-a = Ordnung schaffen
scene-street_parcel-a-then = { $name } geleitet jedes Paket zur richtigen Tür. Deins kommt zuletzt und enthält die Mitteilung, dass deine Bestellung separat verschickt wird.
scene-street_parcel-b = Noch mal mischen
scene-street_parcel-b-then = Der Zahnarzt bekommt ein Einrad, die Pommesfrau eine Harfe und { $name } früher Feierabend. Seltsamerweise beschwert sich niemand.

scene-street_cement = Ein Bauarbeiter hat auf dem Gehweg gerade ein makelloses Quadrat aus frischem Beton glatt gestrichen. Er sieht { $name } lange an und geht dann etwas aus dem Wagen holen.
scene-street_cement-a = Eindruck hinterlassen
scene-street_cement-a-then = { $name } setzt sich hinein, einmal und sehr präzise. Der Bauarbeiter kommt zurück, seufzt und zieht mit der Kelle einen Rahmen drum.
scene-street_cement-b = Den Beton bewachen
scene-street_cement-b-then = Drei Kinderwagen und ein Jogger werden sicher vorbeigelotst. Gerührt tritt der Bauarbeiter einen Schritt zurück, um { $name } zu applaudieren, und darf von vorn anfangen.

scene-street_piano = Das Mädchen aus Nummer sechs übt Klavier. Jedes Mal bricht es einen Ton vor dem Ende ab und beginnt von vorn. Die ganze Straße klammert sich an die Gartenzäune, und { $name } ist mitten im Schritt erstarrt.
scene-street_piano-a = Den Ton nachliefern
scene-street_piano-a-then = Was { $name } durch den Briefschlitz liefert, ist nicht der richtige Ton und streng genommen gar keiner, aber zwanzig Haushalte atmen auf.
scene-street_piano-b = Geduld haben
scene-street_piano-b-then = { $name } wartet unter dem Fenster und glaubt fest an das Kind. Beim neunten Versuch schafft es den Ton, blättert um und stellt fest, dass es noch weitergeht.

scene-street_hedge = Seit einem Streit um eine Hecke reden eine Nachbarin und ein Nachbar nicht mehr miteinander. „Richte diesem Herrn bitte aus“, sagt sie zu { $name }, „dass seine Seite geschnitten gehört.“
scene-street_hedge-a = Es netter ausdrücken
scene-street_hedge-a-then = { $name } geht nach nebenan und himmelt ihn an. „Das hat sie gesagt?“, fragt er, wird rot und läuft ins Haus, einen Kamm suchen.
scene-street_hedge-b = Es ihm vorspielen
scene-street_hedge-b-then = { $name } spielt die Frau, die Schere und, besonders ergreifend, die Hecke. Beide Nachbarn fragen gleichzeitig, was das denn bitte war. Das zählt als Gespräch.

scene-street_knitter = Die Dame an der Ecke hat den Briefkasten eingestrickt, beide Poller und ein Fahrrad, das zu lange hielt. Jetzt sieht sie { $name } an und zählt leise Maschen.
scene-street_knitter-a = Stillhalten
scene-street_knitter-a-then = { $name } nickt bei der Anprobe ein und wacht in einem Schal auf. Ihr dürft ihn behalten, sobald sie ihn vom Briefkasten abgetrennt hat.
scene-street_knitter-b = Dem Faden folgen
scene-street_knitter-b-then = Der Faden führt { $name } über zwei Mauern und durch einen Waschsalon zu einem Mann an der Haltestelle, dessen Pullover inzwischen ein Kragen ist.

scene-street_doorbell = Nummer fünfzehn hat eine neue Klingel mit Kamera. „Eine Person steht vor der Tür“, verkündet sie, als { $name } vorbeikommt. So vornehm hat das noch niemand ausgedrückt.
scene-street_doorbell-a = Klingelstreich machen
scene-street_doorbell-a-then = { $name } klingelt, hechtet hinter einen Blumentopf und rührt sich nicht. Es ist das perfekte Verbrechen, und es ist auch in Zeitlupe abrufbar.
scene-street_doorbell-b = Eine Show abziehen
scene-street_doorbell-b-then = Weit weg, in einer wichtigen Sitzung, wandert ein Handy unter dem Tisch herum. Als { $name } zum vierzehnten Mal auftritt, hat der Vorstand längst eine Lieblingsnummer.

scene-street_bins = Niemand weiß, welche Tonne diese Woche dran ist. Alle richten sich nach Nummer zwei, und Nummer zwei ist im Urlaub. Die Gardinen zucken, als { $name } neben der gelben stehen bleibt.
scene-street_bins-a = Ein Gerücht streuen
scene-street_bins-a-then = Ein Stups Richtung Bordstein genügt. Dreißig gelbe Tonnen donnern hinaus, dann dreißig in der nächsten Straße. { $name } lauscht, wie es sich in der Stadt herumspricht.
scene-street_bins-b = Auf Erkundung gehen
scene-street_bins-b-then = { $name } späht drei Straßen voraus und kehrt vorn im Müllwagen heim wie von einem Feldzug. Es ist die blaue.

scene-street_parking = Ein Fahrschüler versucht seit geraumer Zeit, vor deinem Haus einzuparken. Die Fahrlehrerin hat ein Kreuzworträtsel angefangen. Er sieht { $name } flehend an.
scene-street_parking-a = Von der Mauer einweisen
scene-street_parking-a-then = { $name } zeigt links an, rechts und etwas mit Pirouette. Der Fahrschüler befolgt alles und steht am Ende tadellos in der Lücke, auf der anderen Straßenseite.
scene-street_parking-b = In Ruhe vormachen
scene-street_parking-b-then = { $name } dreht sich zweimal auf deiner Fußmatte und setzt rückwärts in ein Nickerchen. „So“, sagt die Fahrlehrerin. „Genau so.“

scene-street_barber = Der Friseur braucht neue Vorher-nachher-Fotos fürs Schaufenster, aber die ganze Kundschaft ziert sich. Hoffnungsvoll dreht er den großen Stuhl zu { $name }.
scene-street_barber-a = Das Nachher sein
scene-street_barber-a-then = Ein heißes Handtuch später sieht { $name } genauso aus wie vorher, nur mit tiefem innerem Frieden. Vier Männer kommen herein und wollen das auch.
scene-street_barber-b = Das Vorher sein
scene-street_barber-b-then = Zur Vorbereitung durchquert { $name } eine Hecke, hin und zurück. Der Friseur sieht einmal hin, dann muss man ihm ein Glas Wasser bringen.

scene-street_fog = Der Nebel ist so dicht, dass jedes Haus in der Straße aussieht wie deins. { $name } hält vor einer Tür, die höchstwahrscheinlich die richtige ist.
scene-street_fog-a = Reingehen und setzen
scene-street_fog-a-then = Ihr seid schon beim zweiten Stück Streuselkuchen, als es jemand anspricht. Die Familie ist sehr nett. Wie sich herausstellt, wohnt sie auch nicht hier.
scene-street_fog-b = Weiter vordringen
scene-street_fog-b-then = { $name } findet ein Glöckchen und geht bimmelnd voran. Sechs verirrte Nachbarn schließen sich an, außerdem ein Bus. Das Glöckchen nehmt ihr mit nach Hause.

scene-street_retired = Der Mann von gegenüber ist seit Freitag in Rente und hat sein Gartentor schon dreimal gestrichen. Seine Frau hat gehört, dass { $name } stundenlang nichts tun kann, und fragt nach Unterricht.
scene-street_retired-a = Es ihm vorleben
scene-street_retired-a-then = { $name } macht es auf dem Sofa vor. Der Schüler schreibt mit, will wissen, was als Nächstes kommt, und schläft mitten in der Frage ein.
scene-street_retired-b = Klein anfangen
scene-street_retired-b-then = Gemeinsam sehen sie dem Tor beim Trocknen zu. Er schafft ganze sechs Minuten, schüttelt { $name } herzlich den nächstbesten Körperteil und rennt ins Haus, um es in eine Tabelle einzutragen.

scene-street_rehearsal = Seit { $name } die Pakete gemischt hat, fährt der Zahnarzt Einrad und die Pommesfrau spielt Harfe. Sie proben auf der Straße, und es fehlt nur noch das Finale.
scene-street_rehearsal-a = Den Zahnarzt reiten
scene-street_rehearsal-a-then = Zwei Runden auf seinem Kopf, und { $name } verzieht keine Miene. Du bekommst eine Eintrittskarte für die Premiere und eine Erinnerung an deinen Kontrolltermin.
scene-street_rehearsal-b = Das Publikum sein
scene-street_rehearsal-b-then = { $name } nimmt in der ersten Reihe Platz, einer Türstufe, und hält der Harfenistin die Pommes warm. Beim Schlussakkord gibt es deutlich weniger warm zu halten.

scene-street_fossil = Die Delle, die { $name } im Beton hinterlassen hat, ist abgesperrt. Eine Professorin erklärt den Umstehenden, sie sei neunzig Millionen Jahre alt und stamme von etwas Prachtvollem.
scene-street_fossil-a = Alles gestehen
scene-street_fossil-a-then = Mit gesenktem Blick setzt sich { $name } in die Delle. Sie passt genau. „Die Art hat überlebt!“, flüstert die Professorin und nimmt den Hut ab.
scene-street_fossil-b = Beweise nachlegen
scene-street_fossil-b-then = { $name } schiebt einen Suppenknochen unter der Absperrung durch. Die Professorin befindet ihn für zu jung und gibt ihn zurück, widmet ihm aber trotzdem ein Kapitel.

scene-street_courtship = Seit { $name } jene Botschaft netter ausgedrückt hat, schneiden die beiden Nachbarn ihre Hecke immer zur selben Zeit. Jetzt steht er mit Krawatte an ihrem Gartentor und kommt nicht weiter.
scene-street_courtship-a = Vorangehen
scene-street_courtship-a-then = { $name } marschiert zur Tür und klopft. Er bringt ein „Schöne Hecke“ heraus. Sie sagt, das habe sie schon immer gefunden, was der Straße neu ist.
scene-street_courtship-b = Für Romantik sorgen
scene-street_courtship-b-then = { $name } tanzt im Tangoschritt vorbei, ein Gänseblümchen quer im Mund. Die beiden müssen sich vor Lachen aneinander festhalten und haben es mit dem Loslassen nicht eilig. Das Gänseblümchen bleibt euch.

scene-park_statue = Das Denkmal des Parkgründers zeigt seit zweihundert Jahren streng auf irgendetwas. { $name } fällt auf, dass noch nie jemand nachgesehen hat.
scene-park_statue-a = Dem Finger folgen
scene-park_statue-a-then = { $name } hält Kurs, durch ein Gebüsch, einen Sandkasten und eine Partie Boule. Die Linie endet bei den Toiletten. Er war ein praktischer Mann.
scene-park_statue-b = Einen Schuldigen finden
scene-park_statue-b-then = { $name } lockt den Parkwächter genau an die richtige Stelle. Eine volle Minute hält er dem Finger stand, dann gesteht er, einmal Laub unter den Musikpavillon gekehrt zu haben.

scene-park_grass = Der Parkwächter hat seine Thermoskanne mitten auf dem Rasen vergessen, neben dem Schild „Betreten verboten“. Er und { $name } stehen am Rand und prüfen die Rechtslage.
scene-park_grass-a = Das Schild umdrehen
scene-park_grass-a-then = { $name } schlendert hin und dreht es um. Das Verbot gilt jetzt nur noch für die Leute auf der anderen Seite, und der Wächter springt herum wie ein Lämmchen.
scene-park_grass-b = Ohne Betreten hinüber
scene-park_grass-b-then = Über eine Bank, einen Ast und einen Rasensprenger kommt { $name } ans Ziel, ohne einen Halm zu berühren. Die Kanne ist leer. Der Wächter salutiert trotzdem.

scene-park_maze = Der neue Irrgarten ist eröffnet, obwohl die Hecken erst letzte Woche gepflanzt wurden und dir kaum bis zum Knöchel reichen. Eine Stimme aus der Mitte bittet { $name }, Hilfe zu holen.
scene-park_maze-a = Zur Rettung eilen
scene-park_maze-a-then = { $name } geht hinein und hält sich an jede Hecke, und nun haben sich zwei verirrt. Du sprichst ihnen aus etwa drei Schritt Entfernung Mut zu.
scene-park_maze-b = Proviant schicken
scene-park_maze-b-then = { $name } reicht dem Mann ein Butterbrot über die Hecke und steigt für die Hälfte davon hinterher. Sie beschließen, sich nicht vom Fleck zu rühren, bis der Suchtrupp kommt.

scene-park_peacock = Der Pfau des Parks versperrt den Weg und schlägt vor { $name } ganz langsam sein komplettes Rad. Dann wartet er. Offenbar seid ihr jetzt dran.
scene-park_peacock-a = Mit Schirm kontern
scene-park_peacock-a-then = { $name } leiht sich einen gepunkteten Schirm, geht rückwärts in Stellung und drückt den Knopf. Der Pfau zieht sich hinter einen Busch zurück und denkt über seine Laufbahn nach.
scene-park_peacock-b = Alles bewundern
scene-park_peacock-b-then = Jedes Auge wird gewürdigt, dann geht { $name } herum und bewundert die Rückseite. Die wollte noch nie jemand sehen. Ihr bekommt eine Feder.

scene-park_goalpost = Ein paar Kinder haben nur einen Pullover, und ein Tor braucht zwei Pfosten. Sie haben sich beraten und möchten { $name } den Posten anbieten.
scene-park_goalpost-a = Den Pulli anziehen
scene-park_goalpost-a-then = Es wäre schade, ihn auf dem Boden liegen zu lassen, also schlüpft { $name } hinein. Da nun beide Pfosten an derselben Stelle stehen, endet das Spiel null zu null.
scene-park_goalpost-b = Ein bisschen wandern
scene-park_goalpost-b-then = Greifen die einen an, ist das Tor schuhbreit, bei den anderen reicht es bis zum Ententeich. Die Hälfte der Kinder trägt { $name } auf den Schultern vom Platz.

scene-park_cafe = Ein sehr kleines Mädchen hat unter dem Klettergerüst ein Restaurant eröffnet. Alles auf der Karte ist Rindenmulch. Die Chefin führt { $name } zu einem Tisch.
scene-park_cafe-a = Die Küche loben
scene-park_cafe-a-then = Nach drei Gängen taktvollen Scheinkauens lässt { $name } ein Lob an die Küche ausrichten. Die Chefin sagt, der letzte Gang sei die Rechnung gewesen.
scene-park_cafe-b = Zurückgehen lassen
scene-park_cafe-b-then = { $name } sinkt angesichts der Würzung in Ohnmacht. Begeistert brüllt die Chefin eine unsichtbare Küche an und feuert alle. Ihr bekommt eine Eichel, aufs Haus.

scene-park_class = Ein Tai-Chi-Kurs hängt auf einem Bein fest, weil die Lehrerin ans Telefon musste. Zwanzig schwankende Menschen suchen ein Vorbild und sehen, wie { $name } sich streckt.
scene-park_class-a = Zu Ende strecken
scene-park_class-a-then = Die Übung endet wie immer, nämlich im Liegen. Die Lehrerin findet zwanzig Schnarchende vor und eine Anfrage nach dem Aufbaukurs.
scene-park_class-b = Figuren erfinden
scene-park_class-b-then = Der Kurs lernt „Erschrockene Bratwurst“ und danach „Dem Reiher fällt der Herd ein“. Hinter einem Baum steht die Lehrerin, beobachtet { $name } und schreibt mit.

scene-park_chess = Zwei alte Freunde spielen im Park dieselbe Partie Schach, die sie noch mit Haaren begonnen haben. Beide sind eingenickt, und { $name } hat das Brett für sich.
scene-park_chess-a = Eine Figur mopsen
scene-park_chess-a-then = { $name } macht sich mit einem Bauern davon. Die beiden wachen auf, studieren das Brett, und jeder kommt im Stillen zu dem Schluss, genial gespielt zu haben.
scene-park_chess-b = Für Ruhe sorgen
scene-park_chess-b-then = Sogar die Tauben müssen auf Zehenspitzen gehen. Einer der beiden wacht auf, sieht ein Matt in einem Zug, zwinkert { $name } zu und schließt die Augen wieder.

scene-park_wedding = Am Brunnen ist eine Hochzeitsgesellschaft aufgereiht, und die Fotografin bringt einen finsteren Onkel nicht zum Lächeln. „Spaghetti“ hat sie schon versucht. Sie wendet sich an { $name }.
scene-park_wedding-a = Komisch hinfallen
scene-park_wedding-a-then = { $name } kippt rückwärts in die Konfettikiste. Alle lachen Tränen, bis auf den Onkel, der später sagt, er habe sich noch nie so amüsiert.
scene-park_wedding-b = Den Onkel besetzen
scene-park_wedding-b-then = { $name } legt sich auf ihn wie eine Wärmflasche, und sein ganzes Gesicht schmilzt. Dieses Foto kommt auf die Anrichte. Die Braut ist teilweise mit drauf.

scene-park_slide = In der großen Röhrenrutsche hallt es schon eine Weile. Sie enthält einen Vater, der seiner Tochter nur zeigen wollte, dass gar nichts passieren kann. { $name } späht hinein.
scene-park_slide-a = Gesellschaft leisten
scene-park_slide-a-then = { $name } setzt sich ans untere Ende und hört zu. Es ist seine erste ruhige Minute seit vier Jahren, und er bittet euch, nichts zu überstürzen.
scene-park_slide-b = Hinterherrutschen
scene-park_slide-b-then = Es rumpelt, es wird still, es ploppt wie ein Korken. Heraus kommt der Vater, gefolgt von { $name } und drei Kindern, von denen niemand wusste, dass sie drin waren.

scene-park_kite = Ein Junge bittet { $name }, seinen Papierdrachen zu halten, während er sich die Schuhe bindet. Er bückt sich schon, als die große Bö über die Tennisplätze kommt.
scene-park_kite-a = Irgendwo anbinden
scene-park_kite-a-then = Am nächsten steht ein leerer Liegestuhl. { $name } bewundert in einiger Entfernung einen Strauch, als der Parkwächter mit seinem Kaffee zurückkommt und überall sucht, nur nicht oben.
scene-park_kite-b = Gut festhalten
scene-park_kite-b-then = { $name } sieht den Musikpavillon von oben und landet, bevor der zweite Schuh zu ist. Der Junge überlässt euch den Papierdrachen. Der hat sich ja offensichtlich entschieden.

scene-park_mime = Neben dem Musikpavillon ist ein Pantomime in einer unsichtbaren Kiste gefangen, und niemand schaut zu. Da erblickt er { $name } und erkennt sofort: auch vom Fach.
scene-park_mime-a = Mit in die Kiste
scene-park_mime-a-then = Es wird eng. { $name } findet hinten eine unsichtbare Treppe, und der Pantomime erfährt zu seiner Empörung, dass er die ganze Zeit ein Obergeschoss hatte.
scene-park_mime-b = Ihn herauslassen
scene-park_mime-b-then = Der Schlüssel liegt unter der unsichtbaren Fußmatte, wie { $name } vermutet hat. „Na, Gott sei Dank“, sagt der Pantomime, und dann: „Mist.“

scene-park_turned = Der Parkgründer, dessen Finger { $name } gefolgt ist, war in der Reinigung und wurde verkehrt herum wieder aufgestellt. Er zeigt jetzt auf etwas völlig Neues.
scene-park_turned-a = Wieder losziehen
scene-park_turned-a-then = Diesmal endet die Linie an einer hohlen Eiche. Darin findet { $name } einen Kompass zum Behalten und einen uralten Zettel: „Endlich. Man hatte mich zu den Toiletten gedreht.“
scene-park_turned-b = In der Nähe suchen
scene-park_turned-b-then = Das Erste in seiner Schusslinie ist der Waffelstand. { $name } sieht keinen Grund, einen großen Mann weiter zu hinterfragen.

scene-park_upmarket = Seit { $name } den Rindenmulch zurückgehen ließ, ist das Restaurant unter dem Klettergerüst gehoben. Es serviert jetzt ein einzelnes Stück Rinde an einem Blatt. Ihr habt nicht reserviert.
scene-park_upmarket-a = Hinten reinschleichen
scene-park_upmarket-a-then = Der Lieferanteneingang ist die Hangelleiter. { $name } plumpst direkt auf den besten Tisch, der für einen Stoffhasen reserviert war, und starrt ihn an, bis er teilt.
scene-park_upmarket-b = Zum Mitnehmen ordern
scene-park_upmarket-b-then = { $name } speist auf einer Bank, und zwar einen echten Keks, und nimmt das Blatt mit nach Hause. Die Chefin ruft euch nach, dass es nicht in die Spülmaschine darf.

scene-park_memoir = Der Mann, den { $name } aus dem knöchelhohen Irrgarten retten wollte, hat ein Buch über die Strapazen geschrieben. Er signiert am Eingang und hat sich dafür einen Bart wachsen lassen.
scene-park_memoir-a = Alles nachspielen
scene-park_memoir-a-then = { $name } spielt den Durst, die Verzweiflung und die zweite Abzweigung links. Das Publikum geht so sehr mit, dass es gerettet werden muss.
scene-park_memoir-b = Für ein Buch anstehen
scene-park_memoir-b-then = Die Widmung lautet: „Für { $name }. Du hast mich nicht zurückgelassen.“ Als Geschenk legt er die Karte bei, nach der er damals ging. Es ist eine Schatzkarte, was vieles erklärt.

scene-canal_goodbye = Ein Paar auf einem Hausboot verabschiedet sich lange und herzlich von { $name } und legt dann ab, in eure Richtung und exakt im Schritttempo.
scene-canal_goodbye-a = Weiter verabschieden
scene-canal_goodbye-a-then = Es folgen neun weitere Abschiede, jeder etwas inniger. An der zweiten Brücke ist { $name } zur Abiturfeier der Tochter eingeladen.
scene-canal_goodbye-b = Ein Rennen liefern
scene-canal_goodbye-b-then = { $name } gibt alles, in Zeitlupe. Der Skipper duckt sich wegen des Luftwiderstands. Ihr werdet alle von einem Blatt überholt.

scene-canal_angler = Der Angler sitzt hier seit dreißig friedlichen Jahren, und nie hat etwas angebissen. Jetzt zuckt der Schwimmer. „O nein“, sagt er zu { $name }, „was mach ich denn jetzt?“
scene-canal_angler-a = An Land ziehen
scene-canal_angler-a-then = { $name } zieht einmal kräftig, und herauf kommt ein Spielzeugboot. Ganz schwach vor Erleichterung fleht der Angler euch an, es mitzunehmen, bevor jemand denkt, er hätte was gefangen.
scene-canal_angler-b = Warten, bis es aufhört
scene-canal_angler-b-then = Beide blicken fest auf die Butterbrote, bis der Schwimmer sich beruhigt. „Das war knapp“, sagt er und gibt { $name } die Rinde.

scene-canal_lock = Der Schleusenwärter erklärt { $name }: Boot fährt rein, Wasser steigt, dauert zwanzig Minuten. Ein Boot ist heute nicht da, aber er hätte eine Spülschüssel.
scene-canal_lock-a = Schüssel fahren
scene-canal_lock-a-then = { $name } steigt zwei Meter, ohne einen Muskel zu rühren. Zu Hause sitzt dann jemand unten an der Treppe und wartet, dass du das Wasser aufdrehst.
scene-canal_lock-b = Übers Tor balancieren
scene-canal_lock-b-then = Das Tor ist nur ein Brett breit. { $name } tastet sich über das tosende Wasser, erreicht ruhmreich das andere Ufer und trifft dort dich. Du hast die Brücke genommen.

scene-canal_swan = Ein Schwan beansprucht die volle Breite des Uferwegs. Zwei Radfahrer und ein Briefträger warten in sicherem Abstand darauf, dass jemand wie { $name } vorbeikommt.
scene-canal_swan-a = Fragen, was los ist
scene-canal_swan-a-then = Der Schwan zischt eine Viertelstunde lang, hauptsächlich über Gänse. { $name } nickt durchgehend. Danach ist ihm viel leichter, und er lässt alle vorbei, außer den Briefträger.
scene-canal_swan-b = Ihn niederstarren
scene-canal_swan-b-then = Niemand blinzelt. Endlich fällt dem Schwan ein Termin ein. { $name } hält die Pose, bis er außer Sicht ist, und muss dann getragen werden.

scene-canal_ducks = Das Benefiz-Entenrennen war vor zwei Jahren, aber Quietscheente 114 ist noch unterwegs, einen Meter vor dem Ziel. Die Zielrichterin hat ihren Hocker nie verlassen. Müde nickt sie { $name } zu.
scene-canal_ducks-a = Eine Welle machen
scene-canal_ducks-a-then = { $name } lässt zufällig einen Holzklotz ins Wasser fallen. Die Zielrichterin putzt zufällig gerade ihre Brille. Sie schenkt euch die Quietscheente und rennt zum Bus.
scene-canal_ducks-b = Die Ente anfeuern
scene-canal_ducks-b-then = { $name } zeigt eine komplette Choreografie mit zwei Büscheln Schilf. Sichtlich beflügelt wendet die Ente und macht sich auf den Weg zum Start.

scene-canal_painter = Eine Bootsbesitzerin steht seit einer Woche mit dem Pinsel da, und ihr fällt kein Name ein. „Das Nächste, was ich höre“, sagt sie zu { $name }, „kommt vorne drauf.“
scene-canal_painter-a = Unanständig prusten
scene-canal_painter-a-then = Sie bittet { $name }, das zu wiederholen, wegen der Schreibweise. Es braucht die ganze Länge des Boots und ein Stück vom Ruder.
scene-canal_painter-b = Erst mal was knabbern
scene-canal_painter-b-then = In die gespannte Stille hinein packt { $name } etwas aus, und du sagst: „Wo hast du das denn her?“ Sie malt es in Gold, mit Rosen ums Fragezeichen.

scene-canal_books = Die schwimmende Buchhandlung hat Schlagseite, weil die ganze schwere Lektüre auf einer Seite steht. Der Inhaber fragt, ob { $name } etwas tun kann, bevor die Philosophie nass wird.
scene-canal_books-a = Bei den Kochbüchern dösen
scene-canal_books-a-then = Das Deck kommt ins Lot, sobald { $name } sich bei den Süßspeisen einrollt. Der Inhaber stellt ein Kärtchen dazu: „Tragendes Teil. Unverkäuflich.“
scene-canal_books-b = Die Regale umräumen
scene-canal_books-b-then = Alles wird nach Geruch sortiert, und das Boot richtet sich auf. Ein Mann, der wegen Steuerrecht kam, dankt { $name } und geht strahlend mit einem Buch über Ponys.

scene-canal_bridge = Zwei Hausboote begegnen sich an einer Brücke, unter die nur eins passt, und beide Skipper sagen immer wieder: „Nach Ihnen.“ { $name } bemerkt, dass an beiden schon Efeu wächst.
scene-canal_bridge-a = Einmal hupen
scene-canal_bridge-a-then = { $name } springt an Bord und hupt. Jeder Skipper glaubt entsetzt, er sei das gewesen, und beide setzen unter Entschuldigungen zurück, bis sie außer Sicht sind.
scene-canal_bridge-b = Das Ruder übernehmen
scene-canal_bridge-b-then = Mit { $name } am Ruder stößt das vordere Boot nur links an, rechts und links. So gut hat das dieses Jahr noch niemand geschafft.

scene-canal_tunnel = Der Kanaltunnel ist einen Kilometer lang und berühmt für sein Echo. { $name } versucht es mit einem kleinen Geräusch. Nach einer Weile sagt das Echo: „Wie bitte?“
scene-canal_tunnel-a = Es schwerer machen
scene-canal_tunnel-a-then = { $name } schickt einen Triller, ein Gurgeln und einen Hickser hinein. Es wird getuschelt, dann folgt ein sehr achtbarer Versuch, dem Klang nach zu zweit.
scene-canal_tunnel-b = Drinnen nachsehen
scene-canal_tunnel-b-then = Ein Stück weiter drinnen findet { $name } einen Mann auf einer Leiter. Er macht die Vertretung, solange das Echo repariert wird, und schenkt euch eine Schraube, die übrig ist.

scene-canal_moorhen = Ein Teichhuhn baut sein Nest auf dem einzigen Boot, das heute ablegen sollte. Der Skipper bringt es nicht übers Herz, etwas zu sagen, und fragt, ob { $name } vielleicht könnte.
scene-canal_moorhen-a = Es schonend beibringen
scene-canal_moorhen-a-then = { $name } kommt bis zum Räuspern und kriegt einen Zweig gereicht. Etwas später blickt der Skipper von seinem eigenen Zweig auf und sagt den Urlaub ab.
scene-canal_moorhen-b = Bessere Lage anbieten
scene-canal_moorhen-b-then = { $name } führt durch die Mütze des Schleusenwärters und betont die Aussicht. Das Teichhuhn nimmt sie sofort. Er wird gebeten, bis auf Weiteres nicht zu nicken.

scene-canal_leaks = Auf einem Hausboot regnet es an sieben Stellen durchs Dach, und die Besitzerin hat sechs Töpfe. Sie ruft { $name } vom Uferweg herein, um eine zweite Meinung zu hören.
scene-canal_leaks-a = Die Töpfe stimmen
scene-canal_leaks-a-then = { $name } tauscht sie hin und her, bis es einen Walzer tropft. Trockener wird davon nichts, aber sie tanzt und überreicht euch einen Löffel zum Dirigieren.
scene-canal_leaks-b = Ins Trockene gehen
scene-canal_leaks-b-then = Es gibt ein einziges trockenes Kissen, und { $name } liegt schon drauf. Der gesamte Hausrat wird ringsum gestapelt, und ihr esst alle auf engstem Raum Toast.

scene-canal_source = Bei jedem großen Fluss hat irgendwer die Quelle entdeckt. { $name } ist aufgefallen, dass der Kanal noch frei ist, und die Expedition hat schon ein gutes Stück Vorsprung vor dir.
scene-canal_source-a = Stromaufwärts ziehen
scene-canal_source-a-then = Hinter dem Gaswerk, wo die Karten enden, stößt { $name } auf einen tropfenden Wasserhahn, verharrt einen Moment schweigend und benennt ihn nach dir.
scene-canal_source-b = Behaupten, sie sei hier
scene-canal_source-b-then = { $name } hisst am ersten Gully eine Flagge und ist pünktlich zu den Interviews daheim. Eine rivalisierende Expedition, bestehend aus einer Ente, wird als neidisch abgetan.

scene-canal_travellers = Tage nach all den Abschieden biegt { $name } um eine Kurve und trifft dasselbe Paar auf demselben Hausboot. Die beiden haben gut einen Kilometer geschafft und platzen vor Geschichten aus der Fremde.
scene-canal_travellers-a = Die Fotos ansehen
scene-canal_travellers-a-then = Es sind dreihundert, überwiegend von derselben Kuh. { $name } verschläft sie in einer warmen Koje und bekommt gesagt, das sei die Zeitverschiebung.
scene-canal_travellers-b = Sie willkommen heißen
scene-canal_travellers-b-then = So wurde noch keine Weltumsegelung empfangen. Die beiden haben { $name } eine Muschel mitgebracht, aus dem Kies eines fernen Parkplatzes.

scene-canal_loudhailer = Das Boot, das { $name } mit einem Prusten getauft hat, ist an der Schleuse. Laut Vorschrift muss der Wärter jedes Fahrzeug per Megafon ausrufen. Er schiebt es schon eine Weile vor sich her.
scene-canal_loudhailer-a = Es ihm abnehmen
scene-canal_loudhailer-a-then = { $name } erspart es ihm und spricht den Namen mit stiller Würde aus. Vom Boot kommt die korrekte Antwort. Mehrere Leute nehmen den Hut ab.
scene-canal_loudhailer-b = Sich taub stellen
scene-canal_loudhailer-b-then = { $name } guckt verständnislos, bis er es viermal gemacht hat, jedes Mal lauter. Beim fünften Mal legt er allmählich Gefühl hinein.

scene-canal_chicks = Das Teichhuhn, dem { $name } die Mütze des Schleusenwärters vermittelt hat, hat jetzt fünf Küken. Heute sollen sie zum ersten Mal schwimmen, und er kniet am Ufer und kämpft mit den Tränen.
scene-canal_chicks-a = Zeigen, wie es geht
scene-canal_chicks-a-then = { $name } springt voran, um zu zeigen, dass nichts dabei ist. Die Küken betrachten den Platscher, beraten sich und nehmen die Treppe.
scene-canal_chicks-b = Das Sprungbrett sein
scene-canal_chicks-b-then = Eins nach dem anderen federn sie von { $name } ab, mit Salto. Die Mutter lässt euch eine Feder da. Der Schleusenwärter sagt, die Mütze komme ihm jetzt so groß vor.

scene-market_cheese = Am Käsestand steht: „Eine Kostprobe pro Kunde“. { $name } hatte schon eine und liest das Schild noch einmal auf Schwachstellen durch.
scene-market_cheese-a = Verkleidet wiederkommen
scene-market_cheese-a-then = { $name } kommt unter einem Kohlblatt wieder, dann in einer Papiertüte, dann als Onkel aus Belgien. Der Käsehändler findet es schön, wenn eine Familie so zusammenhält.
scene-market_cheese-b = Lange auskosten
scene-market_cheese-b-then = Für einen Krümel braucht { $name } zwanzig Minuten, mit geschlossenen Augen. Der Käsehändler fühlt sich endlich verstanden und holt den Käse hervor, den er sonst selbst isst.

scene-market_oranges = Der Obsthändler hat eine Pyramide aus vierhundert Orangen gebaut. { $name } hat sich alle angesehen, und die richtige liegt ganz unten.
scene-market_oranges-a = Sie herausziehen
scene-market_oranges-a-then = Ein sauberer Ruck, und nichts fällt. Der Obsthändler sieht { $name } an und bittet dann flüsternd den ganzen Markt, ab jetzt leise aufzutreten.
scene-market_oranges-b = Lieb darum bitten
scene-market_oranges-b-then = Er trägt dreihundertneunundneunzig Orangen ab, um heranzukommen. „Die hätte ich auch genommen“, sagt er zu { $name }.

scene-market_haggle = Der Teppichhändler feilscht für sein Leben gern, aber heute haben alle einfach bezahlt. Der Verzweiflung nahe zeigt er { $name } eine Fußmatte und nennt einen unverschämten Preis.
scene-market_haggle-a = In Ohnmacht fallen
scene-market_haggle-a-then = { $name } kippt um, er rauft sich die Haare, und du gehst zweimal weg. Nach einer herrlichen halben Stunde stellt sich heraus, dass er deinen Einkaufsbeutel gekauft hat.
scene-market_haggle-b = Die Ware testen
scene-market_haggle-b-then = Einmal auf der Matte, ist { $name } nicht mehr herunterzukriegen. Er lässt etwas nach, weil sie bewohnt ist, und bietet dir am Ende Geld, damit du sie mitnimmst. Du verlangst mehr.

scene-market_cry = Seit vierzig Jahren ruft die Obstfrau jede Minute „Leggabanaanallsneuro!“ Jetzt ist ihre Stimme weg, und sie zeigt erst auf { $name } und dann auf die Kiste, auf der sie immer steht.
scene-market_cry-a = Es leise versuchen
scene-market_cry-a-then = { $name } sitzt einfach bei den Birnen und scheint an sie zu glauben. Auf Zehenspitzen nähert sich Kundschaft. Einer hatte immer gedacht, die Frau wolle vor etwas warnen.
scene-market_cry-b = Den Ruf übernehmen
scene-market_cry-b-then = Was aus { $name } herauskommt, klingt wie ein Gartentor im Sturm. Drei Stammkunden sagen „Na, meinetwegen“ und kaufen Bananen.

scene-market_ribbon = Die Frau am Einpackstand ist die schnellste im ganzen Landkreis und schaut nie hoch. { $name } hat sich auf ihren Tresen gesetzt, zwischen eine Vase und eine Teekanne.
scene-market_ribbon-a = Sitzen bleiben
scene-market_ribbon-a-then = Vier Sekunden später liegt { $name } in einer Schachtel mit warmem Seidenpapier und hat nichts zu beanstanden. Du packst zu Hause aus und behältst die Schleife.
scene-market_ribbon-b = Sich sperrig machen
scene-market_ribbon-b-then = Jedes Mal, wenn sie zum Klebeband greift, hat { $name } eine andere Form. Endlich schaut sie hoch, mit leuchtenden Augen. So hat sie sich seit dem Dudelsack nicht mehr gefühlt.

scene-market_band = Die Ein-Mann-Band löst sich auf, wegen künstlerischer Differenzen zwischen Armen und Beinen. Der Mann gibt am Eierstand sein Abschiedskonzert, und { $name } ist die Menge.
scene-market_band-a = Zu den Beinen halten
scene-market_band-a-then = { $name } marschiert mit der Trommel davon, und die Beine kommen begeistert mit. „Behaltet sie!“, ruft der Rest des Mannes, der noch in die andere Richtung schaut.
scene-market_band-b = Die Band versöhnen
scene-market_band-b-then = { $name } wünscht sich das allererste gemeinsame Lied. Ein Fuß beginnt zu wippen, ein Ellbogen gibt nach, und für die Mundharmonika ist der Mann dann zu gerührt.

scene-market_gadget = Niemand weiß, wozu das Messingding am Trödelstand gut ist. Es hat eine Kurbel, einen Trichter und ein Schild mit der Aufschrift „Bitte nicht“. { $name } starrt es schon länger an.
scene-market_gadget-a = An der Kurbel drehen
scene-market_gadget-a-then = Es tickt, bebt und verstummt. Auf der anderen Seite des Platzes läuft zum ersten Mal seit Menschengedenken die Rathausuhr. { $name } entfernt sich unauffällig.
scene-market_gadget-b = Sich anlehnen
scene-market_gadget-b-then = Es erweist sich als leicht warm und passt { $name } wie angegossen. „Ach, dafür ist das“, sagt der Trödler und verdoppelt den Preis.

scene-market_queue = { $name } bleibt kurz in der Lücke zwischen zwei Ständen stehen. Als du dich umdrehst, stehen acht Leute dahinter an, und ein neunter fragt, ob sich das Warten lohnt.
scene-market_queue-a = Den Laden öffnen
scene-market_queue-a-then = Es kostet einen Keks, und dafür darf man { $name } von vorn sehen. Mehrere Leute stellen sich noch mal an.
scene-market_queue-b = Polonaise machen
scene-market_queue-b-then = { $name } führt die Schlange zweimal um die Blumen, mit Hüpfer bei jedem vierten Schritt, und schließt sie an ihr eigenes Ende an. Jetzt geht es viel schneller voran.

scene-market_tins = An einem Stand gibt es Dosen ohne Etikett, das Stück zu zehn Cent. Der Händler behauptet, er könne hören, was drin ist. Er hält { $name } eine hin.
scene-market_tins-a = Nach Essen horchen
scene-market_tins-a-then = Sechzig Dosen ziehen vorbei, dann hört { $name } Gulasch. Es ist Gulasch. Der Händler gesteht, immer nur geraten zu haben, und bittet um eine Lehrstelle.
scene-market_tins-b = Öffnen und nachsehen
scene-market_tins-b-then = Er sagt Pfirsiche. Es ist eine kleinere Dose. { $name } öffnet auch die und hätte den ganzen Tag so weitergemacht, wären in der vierten nicht Erbsen gewesen.

scene-market_plant = Die Blumenfrau hat einen schlappen Farn, den niemand kauft. Man soll ja mit Pflanzen reden, aber ihr sind die Themen ausgegangen. Ob { $name } es mal versuchen könnte?
scene-market_plant-a = Ihm Mut machen
scene-market_plant-a-then = { $name } murmelt zehn Minuten lang Freundliches, dann richtet sich ein Wedel auf. Ebenso der Mann vom Sockenstand, der das alles mal hören musste.
scene-market_plant-b = Schlechter Umgang sein
scene-market_plant-b-then = { $name } raunt etwas in den Topf. Der Farn richtet sich auf, sieht sich um und beginnt, in Richtung Kasse zu wachsen.

scene-market_mirrors = Die Sonne hat den Spiegelstand erreicht, und über den ganzen Markt wandern Lichtflecken. { $name } hat entdeckt, dass sich der große Spiegel kippen lässt.
scene-market_mirrors-a = Scheinwerfer spielen
scene-market_mirrors-a-then = Der Strahl trifft den Fischhändler. Er blinzelt, legt einen Schellfisch beiseite, nickt { $name } zu und singt die Nummer, die er seit zwanzig Jahren bereithält.
scene-market_mirrors-b = Alle hierher richten
scene-market_mirrors-b-then = { $name } bündelt die Sonne aus neun Spiegeln auf einem Kissen und legt sich hinein. Die Bäckerin stellt im Vorbeigehen ihren Hefeteig dazu.

scene-market_cups = Ein Mann mit drei Hütchen und einer Erbse legt schon den ganzen Tag Leute herein und lässt jetzt { $name } raten. Die Stammkundschaft weiß es besser und stellt zum Zuschauen die Taschen ab.
scene-market_cups-a = Besser schummeln
scene-market_cups-a-then = Er hebt die Hütchen und findet ein Radieschen, seine eigene Uhr und einen Zettel von seiner Mutter. Er gibt { $name } seinen Glückswürfel und stellt keine Fragen.
scene-market_cups-b = Ihn gewinnen lassen
scene-market_cups-b-then = Um das Nettsein einmal auszuprobieren, tippt { $name } absichtlich daneben. Es fühlt sich so seltsam an, dass der Mann auch noch seine Schnürsenkel zurückbekommt.

scene-market_relatives = Der Käsehändler war so angetan von der ganzen Verwandtschaft, die { $name } ihm vorgespielt hat, dass er sie zum Mittagessen einlädt. Es stehen vier Stühle da.
scene-market_relatives-a = Alle vier sein
scene-market_relatives-a-then = { $name } taucht das ganze Essen über unter den Tisch und kommt als jemand anderes wieder hoch. Beim Nachtisch reden zwei aus der Familie nicht mehr miteinander.
scene-market_relatives-b = Reinen Tisch machen
scene-market_relatives-b-then = { $name } legt ihm die Verkleidungen zu Füßen. Er habe es die ganze Zeit gewusst, sagt er. Nur bei dem Belgier habe er doch gehofft, der sei echt.

scene-market_sneeze = Die Pyramide steht noch, mit einer Lücke, wo { $name } die Orange herausgezogen hat. Seit Tagen geht der ganze Markt in Pantoffeln, und jetzt muss der Obsthändler niesen.
scene-market_sneeze-a = Den Pfeffer holen
scene-market_sneeze-a-then = Vierhundert Orangen verlassen den Markt durch sämtliche Ausgänge, und { $name } surft vorn auf der Welle. Der Obsthändler sagt, ihm falle ein Stein vom Herzen.
scene-market_sneeze-b = Die Lücke stopfen
scene-market_sneeze-b-then = { $name } hechtet hinein und stemmt die Last, gerade als der Nieser kommt. Die Pyramide hält. Für die Bergung nach der Heldentat braucht es zwei Händler und eine Pampelmuse.

scene-market_gang = Der Farn, den { $name } auf die schiefe Bahn gebracht hat, ist dreimal so groß und kontrolliert zwei Stände. Er hat einen fremden Handschuh. Die Blumenfrau möchte mal mit seinem Vorbild sprechen.
scene-market_gang-a = Ein ernstes Wort reden
scene-market_gang-a-then = { $name } erklärt Gut und Böse, mit Spickzettel. Der Farn rückt den Handschuh heraus, sechs Geldbörsen und den Mann vom Sockenstand.
scene-market_gang-b = Einen Anteil fordern
scene-market_gang-b-then = { $name } geht dicht vorbei, schaut woandershin und kommt mit dem Handschuh nach Hause. Für solche Tage unterrichtet man.

scene-woods_bees = Die hohle Eiche summt. Laut der Imkerin wohnt das Volk seit dreißig Jahren darin und kann nur einen Ton. { $name } hört genau hin.
scene-woods_bees-a = Einen neuen vorsummen
scene-woods_bees-a-then = { $name } schlägt einen etwas höheren vor. Der Baum verstummt. Dann, irgendwo tief drinnen, traut sich eine einzelne Biene.
scene-woods_bees-b = An den Stamm lehnen
scene-woods_bees-b-then = Die Rinde ist warm und vibriert genau im richtigen Tempo. { $name } rutscht nach und nach daran herunter wie Butter vom Toast.

scene-woods_badger = Ein Dachs hat sein Bettzeug zum Lüften vor den Bau geschleppt. Es ist ein großer Haufen Moos und Farn, und { $name } hat bemerkt, dass niemand drinliegt.
scene-woods_badger-a = Das Bett ausprobieren
scene-woods_badger-a-then = { $name } versinkt spurlos. Der Dachs zerrt alles wieder hinein. Eine Minute später kommt er heraus, stellt { $name } auf den Weg und geht wieder rein.
scene-woods_badger-b = Ausschütteln helfen
scene-woods_badger-b-then = Mit vereinten Kräften schütteln sie zwei Käfer und einen Tannenzapfen heraus. Der Dachs starrt den Zapfen an. Er schläft seit letztem Jahr schlecht.

scene-woods_squirrel = Ein Eichhörnchen will gerade eine Eichel vergraben, da merkt es, dass { $name } zusieht. Es gräbt ein Loch, legt nichts hinein und klopft die Erde feierlich fest.
scene-woods_squirrel-a = Das Nichts stehlen
scene-woods_squirrel-a-then = { $name } gräbt das Nichts aus und macht sich damit davon. Das Eichhörnchen kann jetzt schlecht etwas zugeben und muss die Verfolgung aufnehmen.
scene-woods_squirrel-b = Diskret wegsehen
scene-woods_squirrel-b-then = { $name } studiert einen Farn, bis die echte Eichel unter der Erde ist. Das Eichhörnchen kommt verlegen zurück und fragt, ob zufällig jemand gesehen hat, wo.

scene-woods_cottage = Auf einer Lichtung steht ein Häuschen, die Tür ist angelehnt. Drinnen ist ein Tischlein mit sieben Tellerchen gedeckt. { $name } kennt das Märchen nicht.
scene-woods_cottage-a = Das Märchen erzählen
scene-woods_cottage-a-then = { $name } ist entsetzt und bewacht die Tür, bis sieben sehr kleine Herren von der Schicht kommen. Der letzte läuft gleich hinein und sieht nach seinem Bettchen.
scene-woods_cottage-b = Ein Tellerchen kosten
scene-woods_cottage-b-then = Es schmeckt. Auf dem Grund steht: „Behalte das Löffelchen, aber leg dich BITTE nicht in die Bettchen.“ { $name } behält den Löffel und schielt zu den Bettchen.

scene-woods_camera = Der Förster hat eine Kamera an eine Birke geschnallt und hofft auf einen Baummarder. Sie klickt, sobald sich etwas bewegt, und { $name } hat vor, sich zu bewegen.
scene-woods_camera-a = Vorbeischleichen
scene-woods_camera-a-then = { $name } überquert die Lichtung unter einem Stück Busch. Das sehr unscharfe Bild wird die Fachwelt noch jahrelang spalten.
scene-woods_camera-b = Sich in Pose werfen
scene-woods_camera-b-then = Der Förster bekommt vierhundert Bilder von { $name }. Auf dem letzten, ganz am Rand, gibt ein Baummarder auf und geht nach Hause.

scene-woods_ants = Eine Kolonne Waldameisen kreuzt den Weg, jede mit einer Tannennadel. In beiden Richtungen ist keine Lücke in Sicht. { $name } wartet schon eine ganze Weile.
scene-woods_ants-a = Eine Umleitung legen
scene-woods_ants-a-then = Die Umleitung aus Zweigen führt um einen Stein und mündet in sich selbst. So flüssig lief der Verkehr noch nie. { $name } schlendert hinüber und schnippt die Zweige weg.
scene-woods_ants-b = Sich einreihen
scene-woods_ants-b-then = { $name } nimmt eine Nadel und marschiert mit bis in die Hauptstadt. Dort wird freundlich erklärt, dass es leider die falsche Sorte Nadel ist.

scene-woods_owl = Auf einem Baumstumpf sitzt eine Eule und folgt { $name } mit dem ganzen Kopf. Geht { $name } nach links, geht der Kopf nach links. Der Rest der Eule ist nicht beteiligt.
scene-woods_owl-a = Ganz herumgehen
scene-woods_owl-a-then = Nach einer Dreivierteldrehung geht der Eule der Hals aus. Sie bittet um einen Moment, spult zurück und empfängt { $name } auf der anderen Seite.
scene-woods_owl-b = Ganz nah herangehen
scene-woods_owl-b-then = { $name } rückt vor, bis sich die Gesichter berühren, und dann noch weiter. Wie sich zeigt, kommt erst eine Handbreit Flausch, bevor die Eule anfängt.

scene-woods_sapling = Zwischen die Rieseneichen hat die Waldarbeiterin eine gepflanzt, die so hoch und so stattlich ist wie ein Bleistift. In achtzig Jahren sei das ein guter Kletterbaum, sagt sie zu { $name }.
scene-woods_sapling-a = Schatten reservieren
scene-woods_sapling-a-then = { $name } legt sich dorthin, wo einmal der beste Schatten sein wird. Die Waldarbeiterin, die ebenfalls vorausdenkt, geht um den künftigen Stamm herum.
scene-woods_sapling-b = Jetzt schon klettern
scene-woods_sapling-b-then = { $name } steigt vorsichtig über den Wipfel und auf der anderen Seite wieder ab. Die Waldarbeiterin notiert das Datum. Die Erstbesteigung ist für immer vergeben.

scene-woods_log = Am Weg liegt ein alter Baumstamm. { $name } rollt ihn ein Stückchen zur Seite, und zweihundert Asseln blicken auf. Die Sitzung war offenbar nicht öffentlich.
scene-woods_log-a = An der Sitzung teilnehmen
scene-woods_log-a-then = { $name } quetscht sich hinten dazu und stimmt für alles. Mit einer Stimme Mehrheit beschließen die Asseln umzuziehen.
scene-woods_log-b = Das Dach zurücklegen
scene-woods_log-b-then = { $name } senkt den Stamm genau in seine Kuhle und klopft an. Nach einer Weile kommt eine Assel heraus und sagt, es sei niemand zu Hause.

scene-woods_crumbs = Jemand hat seinen Weg durch den Wald mit Kuchenkrümeln markiert. { $name } hat die ersten zehn Meter schon intus, als dir aufgeht, wozu sie da sind.
scene-woods_crumbs-a = Die Verirrten suchen
scene-woods_crumbs-a-then = { $name } stürzt durch Dornen und Morast zur Rettung. Die Spur endet beim Förster, der sich kein bisschen verirrt hat und gerade seinen Kuchen aus der Tasche holen will.
scene-woods_crumbs-b = Gegen Kiesel tauschen
scene-woods_crumbs-b-then = Kiesel hin, Krümel weg, fast einen Kilometer lang. Die Spur ist jetzt wetterfest, und { $name } möchte getragen werden.

scene-woods_fir = Der Schnee hat eine junge Tanne so tief gebogen, dass ihre Spitze den Weg berührt. { $name } ist auf die Spitze geklettert. Weiter oben kommt der Schnee ins Rutschen.
scene-woods_fir-a = Den Förster rufen
scene-woods_fir-a-then = { $name } steigt ab, gerade als er ankommt. Die Tanne lädt ab. Auf dem Weg steht jetzt ein recht gelungener Schneemann mit Klemmbrett.
scene-woods_fir-b = Gut festhalten
scene-woods_fir-b-then = Die Tanne steht auf. { $name } sieht den ganzen Wald, den Bauernhof und ein Stück Meer, landet in einer tiefen Wehe und sieht sich nach der nächsten Tanne um.

scene-woods_stag = Ein Hirsch hat erst eine Hälfte seines Geweihs abgeworfen und versteckt sich mit schiefem Kopf hinter einer Stechpalme. { $name } hält sich aus Taktgefühl genauso schief.
scene-woods_stag-a = Ihm einen Ast leihen
scene-woods_stag-a-then = { $name } findet einen mit der richtigen Zahl von Enden. Der Hirsch kehrt zum Rudel zurück, wo die Amsel darin sehr bewundert wird.
scene-woods_stag-b = Einen Trend setzen
scene-woods_stag-b-then = { $name } stolziert am Rudel vorbei, mit einem Zweig auf nur einer Seite. Bald kommt sich jeder Hirsch mit vollem Geweih etwas aufgedonnert vor.

scene-woods_choir = Seit { $name } den Bienen einen zweiten Ton beigebracht hat, haben sie allein sechs weitere gefunden. Die hohle Eiche probt, und die Imkerin sagt, es fehle noch eine Chorleitung.
scene-woods_choir-a = Dirigieren
scene-woods_choir-a-then = { $name } wiegt sich, und vierzigtausend Stimmen schwellen an. Leider beschreiben Bienen so auch den Weg. Alle fliegen zum Bauernhof, und die Imkerin zahlt die Gage in Honig.
scene-woods_choir-b = Das Publikum sein
scene-woods_choir-b-then = { $name } hört alle neun Sätze an, auch den für dröhnende Drohnen. Danach überreicht die Imkerin einen Honigtopf, fürs Durchhalten.

scene-woods_tunnel = Der Dachs schläft herrlich, seit { $name } geholfen hat, den Tannenzapfen aus seinem Bett zu schütteln. Er wartet mit einer kleinen Laterne vor dem Bau und bietet eine Führung an.
scene-woods_tunnel-a = Bis ganz nach unten
scene-woods_tunnel-a-then = { $name } bleibt zwanzig Minuten weg und kommt hinter dir aus einem anderen Hügel. Der Dachs sagt, die Laterne könnt ihr fürs nächste Mal behalten.
scene-woods_tunnel-b = Zur Speisekammer
scene-woods_tunnel-b-then = Es gibt sieben Speisekammern. Du verfolgst die Führung von oben anhand des Knusperns. { $name } kommt mit der Laterne wieder heraus, und mit Mühe.

scene-woods_ransom = Das Eichhörnchen hat dem ganzen Wald von dem Nichts erzählt, das { $name } gestohlen hat, und mit jedem Mal wurde es größer. Dreißig Eichhörnchen sind gekommen, um über die Rückgabe zu verhandeln.
scene-woods_ransom-a = Lösegeld fordern
scene-woods_ransom-a-then = Man einigt sich auf eine echte Eichel. { $name } nimmt sie und übergibt das Nichts. Ein älteres Eichhörnchen prüft nach und sagt, da fehle was.
scene-woods_ransom-b = Es ihnen zuwerfen
scene-woods_ransom-b-then = { $name } wirft es hoch in die Luft. Dreißig Eichhörnchen springen, und eins fängt es. So eine Parade hast du noch nie gesehen.

scene-farm_sheep = Die Bäuerin muss am Gatter ihre Schafe zählen, ist aber noch nie über neunzehn gekommen, ohne einzuschlafen. { $name } soll dafür sorgen, dass sie durchhält.
scene-farm_sheep-a = Die Schafe aufpeppen
scene-farm_sheep-a-then = { $name } schickt sie rückwärts durch, paarweise und im Hopserlauf. Die Bäuerin fiebert bis zum Schluss mit. Auf die Frage, wie viele es waren, sagt sie: „Oh.“
scene-farm_sheep-b = Selber zählen
scene-farm_sheep-b-then = { $name } kommt bis vier. Die Schafe stellen sich um die beiden Schlafenden, zählen sie und gehen allein durchs Gatter.

scene-farm_egg = Eine Henne steigt von ihrem Ei, mustert { $name } von oben bis unten und geht über den Hof davon wie jemand, der seit zwei Wochen keine Pause hatte.
scene-farm_egg-a = Das Ei warm halten
scene-farm_egg-a-then = { $name } lässt sich nieder und erweist sich als Naturtalent. Als die Henne frisch sandgebadet zurückkommt, wird sie gebeten, doch bitte etwas leiser zu sein.
scene-farm_egg-b = Ihm die Welt zeigen
scene-farm_egg-b-then = { $name } rollt es sachte zur Pumpe, zur Scheune und ans Teichufer. Gerade noch rechtzeitig liegt es wieder im Nest, das weitestgereiste Ei im Landkreis.

scene-farm_goat = Die Ziege steht wieder auf dem Scheunendach. Eine Leiter gibt es nicht und gab es nie. Die Bäuerin wüsste zu gern, wie das geht, und { $name } will es herausfinden.
scene-farm_goat-a = Die Ziege bestechen
scene-farm_goat-a-then = Eine Rübe wechselt den Besitzer. Die zwei gehen hinter die Scheune und stehen gleich darauf beide auf dem Dach. Die Bäuerin bekommt aus beiden nichts heraus.
scene-farm_goat-b = Die Route suchen
scene-farm_goat-b-then = Eimer, Trog, Mauer, geduldiges Pferd. Endlich erreicht { $name } das Dach und blickt hinab. Die Ziege steht im Bauernhaus am Fenster, im ersten Stock.

scene-farm_plough = Um gerade zu pflügen, hält die Bäuerin auf einen festen Punkt am Ende des Ackers zu. Ihr üblicher Pfahl ist umgefallen. Ob { $name } wohl einspringen würde?
scene-farm_plough-a = Ganz still stehen
scene-farm_plough-a-then = { $name } rührt sich nicht, auch als ein Käfer wegen der Aussicht heraufklettert. Die Furche wird so gerade, dass die Bäuerin { $name } einen Apfel gibt und dem Pfahl kündigt.
scene-farm_plough-b = Ein bisschen tanzen
scene-farm_plough-b-then = Die Bäuerin ist Profi und lässt ihr Ziel nie aus den Augen. Der Traktor macht zwei Schleifen, einen Schlenker und so etwas wie einen Knicks.

scene-farm_scarecrow = Sechs Krähen sitzen auf der Vogelscheuche, und eine siebte schläft in ihrer Tasche. { $name } sieht gleich, dass hier jemand den Glauben an sich verloren hat.
scene-farm_scarecrow-a = Sich scheuchen lassen
scene-farm_scarecrow-a-then = { $name } blickt hoch, schnappt nach Luft und flieht über das ganze Feld. Die Krähen wechseln einen Blick und rücken auf dem Ärmel ein Stück nach außen.
scene-farm_scarecrow-b = In den Mantel kriechen
scene-farm_scarecrow-b-then = { $name } wartet, bis es alle bequem haben. Dann räuspert sich die Vogelscheuche, zum ersten Mal in ihrem Berufsleben.

scene-farm_alpaca = Das Alpaka ist bei den Schafen aufgewachsen und hält sich für eins. Nun hat es sich in der Tränke gesehen und erwartet von { $name } eine Erklärung.
scene-farm_alpaca-a = Die Wahrheit sagen
scene-farm_alpaca-a-then = { $name } nimmt es beiseite. Es trägt die Sache mit Fassung und bittet nur, den Schafen nichts zu sagen. Die wussten es schon immer.
scene-farm_alpaca-b = Auch ein Schaf sein
scene-farm_alpaca-b-then = { $name } stellt sich zur Herde und grast aus Überzeugung. Das Alpaka betrachtet { $name } und fasst wieder Mut. Es gibt offenbar eine gewisse Bandbreite.

scene-farm_brush = Im Kuhstall hängt eine große Bürste, die sich dreht, sobald sich eine Kuh anlehnt. Acht Kühe stehen an. Zwischen der dritten und der vierten steht { $name }.
scene-farm_brush-a = Leicht polieren lassen
scene-farm_brush-a-then = { $name } lässt die linke Seite machen, dann die rechte, dann zum Ausgleich noch mal die linke, und lehnt sich auf dem Heimweg hoffnungsvoll an jede Hecke.
scene-farm_brush-b = Eine Runde mitfahren
scene-farm_brush-b-then = { $name } kommt vierzehnmal vorbei, steigt glänzend ab, dankt den Kühen und schreitet stolz zur Stalltür hinaus, im dritten Anlauf.

scene-farm_cheese = Die Käserin wendet die Laibe, und { $name } darf bei einem helfen, der so groß ist wie ein Wagenrad. Jetzt steht er hochkant. Die Tür ist offen, und der Hof ist abschüssig.
scene-farm_cheese-a = Aufspringen und lenken
scene-farm_cheese-a-then = { $name } steuert ihn über den Hof, über die Brücke und ins Dorf, wo er genau vor dem Laden umkippt, der ihn bestellt hat.
scene-farm_cheese-b = Ihn weniger rund machen
scene-farm_cheese-b-then = Geistesgegenwärtig frisst { $name } unten eine flache Stelle hinein. Der Käse ist gerettet. Sicherheitshalber rettet { $name } ihn noch ein bisschen weiter.

scene-farm_bull = „Vorsicht, der Stier“, steht am Gatter. Der Stier steht seit Jahren dahinter und fragt sich, warum nie Besuch kommt. Gerade hat er { $name } entdeckt und eilt herbei.
scene-farm_bull-a = Das Schild kürzen
scene-farm_bull-a-then = { $name } nimmt etwas Matsch, und nun steht da nur noch „der Stier“. Wanderer bleiben stehen und bewundern ihn wie ein Denkmal. Er zeigt sich neuerdings im Profil.
scene-farm_bull-b = Ihn besuchen
scene-farm_bull-b-then = Er zeigt { $name } seinen Trog, seine Distel und seine andere Distel. Die Führung hat er schon so lange vorbereitet, dass er sie viel zu schnell macht, also gehen sie noch mal herum.

scene-farm_cockerel = Der Hahn ist heiser, und auf dem Hof ist niemand aufgestanden. Die Kühe liegen noch, im Bauernhaus sind die Vorhänge zu. Er sieht { $name } flehend an.
scene-farm_cockerel-a = Alle ausschlafen lassen
scene-farm_cockerel-a-then = { $name } packt den Hahn ins Stroh und legt sich dazu. Stunden später wacht die Bäuerin von allein auf und fragt sich, ob es das ist, was die Leute Urlaub nennen.
scene-farm_cockerel-b = Für ihn krähen
scene-farm_cockerel-b-then = Ein Krähen ist es nicht, aber weiterschlafen kann dabei niemand. Sekunden später steht die Bäuerin im Hof, mit einem Stiefel und einem Lampenschirm. Der Hahn macht sich Notizen.

scene-farm_forecast = Vor dem Regen legen sich die Kühe immer hin, aber diesmal haben sie ihn verpasst. Tief beschämt stehen sie im Wolkenbruch. { $name } sieht die Bäuerin den Feldweg heraufkommen.
scene-farm_forecast-a = Die Sache vertuschen
scene-farm_forecast-a-then = Auf ein Zeichen von { $name } lässt sich die ganze Herde fallen. „Die irren sich nie“, sagt die Bäuerin zärtlich und übersieht, wie nass das Gras unter ihnen ist.
scene-farm_forecast-b = Sich unterstellen
scene-farm_forecast-b-then = { $name } wählt eine breite Kuh und bleibt knochentrocken. Die Kuh, die ihre Karriere schon am Ende sah, erwägt eine Zukunft als Vordach.

scene-farm_geese = Die Gänse kontrollieren den einzigen Weg zum Obstgarten und kassieren von allen eine Brotrinde. Sie haben von { $name } gehört und würden gern über eine Partnerschaft sprechen.
scene-farm_geese-a = Die Gänse ausnehmen
scene-farm_geese-a-then = { $name } bietet an, die Rinden an einen sicheren Ort zu bringen, tut das auch und nimmt noch einen Apfel mit. Die Gänse sind außer sich und erhöhen ihr Angebot.
scene-farm_geese-b = Selbst Gans werden
scene-farm_geese-b-then = { $name } eröffnet einen Meter weiter eine zweite Mautstelle und schnattert. Die Gänse müssen zum Teich und zahlen einen Apfel.

scene-farm_chick = Aus dem Ei, das { $name } warm gehalten hat, ist ein Küken geschlüpft. Es geht wie { $name }, sitzt wie { $name } und hält die Henne für eine Freundin der Familie.
scene-farm_chick-a = Huhnsein unterrichten
scene-farm_chick-a-then = { $name } zeigt Scharren, Picken und grundlose Panik. Die Henne sieht vom Zaun aus zu und lernt zu ihrer Überraschung noch einiges dazu.
scene-farm_chick-b = Den Rest unterrichten
scene-farm_chick-b-then = Sie nehmen durch, wie man unschuldig guckt und wo die Körner stehen. Das Küken möchte den zweiten Teil noch mal hören und guckt dabei so unschuldig, dass { $name } sich setzen muss.

scene-farm_pattern = Jemand ist über den Acker geflogen, der gepflügt wurde, während { $name } tanzte. Jetzt steht eine Professorin am Gatter und erklärt, das sei eine Botschaft aus einer anderen Welt.
scene-farm_pattern-a = Noch einmal tanzen
scene-farm_pattern-a-then = Die Professorin blickt von { $name } auf ihre Skizze, Schleife für Schleife. Dann senkt sie die Stimme und sagt: „Im Namen der Erde: herzlich willkommen.“
scene-farm_pattern-b = Eintritt verlangen
scene-farm_pattern-b-then = { $name } setzt sich mit einem Eimer ans Gatter, und der Acker hat sein bestes Jahr, ohne dass etwas wächst. Eine Eintrittskarte behaltet ihr als Andenken.

scene-farm_famous = Dass { $name } vor der Vogelscheuche geflohen ist, hat sich herumgesprochen, und keine Krähe traut sich mehr hin. Die Bäuerin hat einen neuen Hut spendiert. Die Scheuche wirkt erfolgreich und ziemlich einsam.
scene-farm_famous-a = Die Krähen zurückholen
scene-farm_famous-a-then = { $name } vereinbart Besuchszeiten, ohne Verzehr. Die siebte Krähe steigt sofort in die Tasche. Die Bäuerin schenkt { $name } den alten Strohhut.
scene-farm_famous-b = Zu ihren Füßen dösen
scene-farm_famous-b-then = Es ist der ruhigste Fleck auf dem Hof. { $name } erwacht unter dem alten Strohhut und darf ihn behalten. Die Vogelscheuche schaut in die andere Richtung.

scene-station_request = Dies ist ein Bedarfshalt: Züge halten nur, wenn jemand ein Zeichen gibt. { $name } hat sich gerade ausgiebig gestreckt, und vierhundert Tonnen Eisenbahn sind zum Stehen gekommen.
scene-station_request-a = Eine Station mitfahren
scene-station_request-a-then = Das gehört sich jetzt wohl. Der nächste Bahnhof hat eine Bank, einen Mülleimer und eine Uhr, genau wie dieser. { $name } kommt mit deutlich erweitertem Horizont zurück.
scene-station_request-b = Noch mal strecken
scene-station_request-b-then = Jetzt hält auch der Gegenzug. Die beiden Lokführer, die sich seit zwanzig Jahren zuwinken, müssen sich nun doch ein Gesprächsthema einfallen lassen.

scene-station_speaker = Der Bahnhofsvorsteher ist Kaffee kochen gegangen und hat das Mikrofon angelassen. Auf beiden Bahnsteigen hören die Reisenden { $name } beim Atmen zu.
scene-station_speaker-a = Hineingähnen
scene-station_speaker-a-then = Das Gähnen wandert Gleis eins entlang, über die Fußgängerbrücke und in die Regionalbahn. Zuletzt wird es an der Küste gesichtet.
scene-station_speaker-b = Eine Durchsage machen
scene-station_speaker-b-then = { $name } macht ein langes, dumpfes Geräusch mit einem Quietschen am Ende. Alle seufzen, nehmen ihr Gepäck und gehen zu Gleis zwei.

scene-station_fare = Der Mann am Schalter findet { $name } nicht in den Tarifbestimmungen. Fahrrad und Kind konnte er ausschließen. Bleiben Paket oder Musikinstrument.
scene-station_fare-a = Als Paket reisen
scene-station_fare-a-then = { $name } wird in eine Decke gewickelt, als zerbrechlich gekennzeichnet und ins Regal am Ofen gelegt. Du wolltest nirgends hin, und jetzt kannst du auch nicht mehr.
scene-station_fare-b = Als Instrument reisen
scene-station_fare-b-then = Der Mann verlangt einen Nachweis. Du drückst ganz leicht, und { $name } liefert. Er lauscht, schreibt „Dudelsack“ und schiebt die Karte herüber.

scene-station_spotter = Der Eisenbahnfan am Ende des Bahnsteigs hat seit zwei Stunden keinen Zug gesehen. Da nähert sich { $name } in gleichmäßigem Tempo, und sein Bleistift zuckt.
scene-station_spotter-a = Vorbeidampfen
scene-station_spotter-a-then = { $name } donnert ohne Halt durch und pfeift vor der Sitzbank. Er vergewissert sich, dass niemand guckt, und schreibt es auf.
scene-station_spotter-b = Mit ihm Ausschau halten
scene-station_spotter-b-then = Gemeinsam blicken sie die Strecke hinauf und später auch hinunter. Er sagt, so gut habe er sich das ganze Jahr nicht unterhalten.

scene-station_farewell = Ein Mann hat sich wunderschön von seiner Tante verabschiedet, aber der Zug fährt nicht ab. Die beiden winken seit sechs Minuten. Verzweifelt schielen sie zu { $name }.
scene-station_farewell-a = Das Winken übernehmen
scene-station_farewell-a-then = { $name } winkt, während der Mann seinen Arm ausruht, und hängt bei der Abfahrt so an der Tante, dass er versprechen muss, sie komme Donnerstag wieder.
scene-station_farewell-b = Den Neffen verstecken
scene-station_farewell-b-then = { $name } treibt ihn hinter eine Säule. Die Tante sinkt erleichtert zurück und holt ihr Buch heraus. Der Zug rollt sechs Meter vor und hält, ihr Fenster genau vor dem Neffen.

scene-station_lever = Im Stellwerk gibt es zwölf Hebel, und bei elf davon weiß die Stellwerkerin, was sie tun. An den letzten hat sie sich nie getraut. { $name } sitzt schon drauf.
scene-station_lever-a = Den Hebel umlegen
scene-station_lever-a-then = Er macht klonk. Nach einer langen Pause macht weit weg etwas anderes klonk. Ihr einigt euch darauf, alle woanders gewesen zu sein.
scene-station_lever-b = Ihn beschriften
scene-station_lever-b-then = { $name } tauscht das leere Schildchen gegen eins aus der Speisekammer. Jahre der Angst fallen von der Stellwerkerin ab. Es war bloß Quittengelee.

scene-station_bun = Im Bahnhofscafé liegt unter einer Glasglocke ein einzelnes Rosinenbrötchen. Es ist schon auf dem Foto von der Einweihung des Bahnhofs zu sehen. Die Wirtin hat bemerkt, dass { $name } hinschaut.
scene-station_bun-a = Auf Toast bestehen
scene-station_bun-a-then = { $name } blickt am Brötchen vorbei, bis die Wirtin nachgibt und von hinten ihren eigenen Toast holt, mit der Butter, von der Reisende nichts erfahren.
scene-station_bun-b = Das Brötchen bestellen
scene-station_bun-b-then = { $name } versucht es von mehreren Seiten, ohne eine Spur zu hinterlassen. Die Wirtin gibt dir das Geld wieder und legt es zurück. Sie hat es jetzt neunmal verkauft.

scene-station_model = Im Wartesaal steht ein Modell des Bahnhofs, getreu bis ins Kleinste. Es hat sogar einen winzigen Wartesaal, und darin erkennt { $name } eine winzige Ausgabe von { $name }.
scene-station_model-a = Die Stadt heimsuchen
scene-station_model-a-then = { $name } erhebt sich hinter den Hügeln, schrecklich anzusehen, und legt sich quer über die Hauptstrecke. Draußen wird eine Verspätung durchgesagt. Grund dafür sind Tiere im Gleis.
scene-station_model-b = Einen Krümel spendieren
scene-station_model-b-then = { $name } schiebt einen durch die kleine Tür. Hinter euch kommt der Gepäckträger mit einem riesigen Brot herein und fragt, wer das bestellt hat.

scene-station_turntable = Die alte Drehscheibe sei so gut gelagert, sagt der Gepäckträger, die könne wirklich jeder anschieben. Es steht eine Dampflok darauf. { $name } nimmt das persönlich.
scene-station_turntable-a = Sich drehen lassen
scene-station_turntable-a-then = Der Gepäckträger schiebt, die Landschaft kommt von allein vorbei, und am Ende ist man wieder da. { $name } fragt sich, warum nicht alle Spaziergänge so gemacht werden.
scene-station_turntable-b = Die Lok wenden
scene-station_turntable-b-then = Es dauert, aber neunzig Tonnen schwenken langsam herum. Danach versucht { $name } dasselbe mit dem Bahnhofsgebäude und vermutet, dass es geölt werden muss.

scene-station_pigeons = Ein Korb Brieftauben ist mit der Bahn gekommen und soll hier aufgelassen werden. Der Gepäckträger und { $name } öffnen den Deckel. Die Tauben gehen über den Bahnsteig und warten auf den Zug zurück.
scene-station_pigeons-a = An Bord schmuggeln
scene-station_pigeons-a-then = { $name } lenkt den Schaffner ab, während sie unter einen Sitz marschieren. Sie werden eine Station früher aussteigen und außer Atem zu Hause ankommen.
scene-station_pigeons-b = Eine Ansprache halten
scene-station_pigeons-b-then = { $name } schreitet auf und ab und beschwört Stürme, Gebirge und den weiten Himmel. Eine Taube ist so ergriffen, dass sie die Fußgängerbrücke nimmt.

scene-station_fog = Der Nebel ist so dicht, dass der Lokführer der Regionalbahn ausgestiegen ist, um den Bahnhof zu suchen. { $name } hört, wie er sich ganz in der Nähe beim Wasserturm entschuldigt.
scene-station_fog-a = Mit Tassen klappern
scene-station_fog-a-then = { $name } weiß, wofür man nach Hause kommt. Ein Klirren, und der Lokführer steht an der Theke, gefolgt vom Schaffner und, sehr langsam, vom Zug.
scene-station_fog-b = Ihn holen gehen
scene-station_fog-b-then = { $name } verschwindet und kommt mit dem Lokführer, zwei Wanderern und einer Kuh zurück. Jetzt muss nur noch der Zug gefunden werden.

scene-station_sleeper = Auf dem Abstellgleis steht ein Schlafwagen, und der Schaffner hat neue Betten zu testen. { $name } wusste gar nicht, dass es einen Zug gibt, in dem man ins Bett gehen kann.
scene-station_sleeper-a = Jedes Bett testen
scene-station_sleeper-a-then = { $name } schafft alle sechzehn und muss sich danach erst mal hinlegen. Für so gründliche Arbeit überreicht der Schaffner einen Teddybären erster Klasse.
scene-station_sleeper-b = Das Personal zudecken
scene-station_sleeper-b-then = Der Schaffner hat zehntausend Betten gemacht und noch in keinem gelegen. { $name } stopft die Decke fest. Ein schläfriger Arm kommt hervor und reicht als Trinkgeld den Ersatzteddy.

scene-station_rare = Der Eisenbahnfan hat veröffentlicht, wie { $name } durch den Bahnhof gedampft ist. Nun säumen vierzig Gleichgesinnte mit Thermoskannen den Bahnsteig und hoffen auf das einzige je gebaute Exemplar.
scene-station_rare-a = Pünktlich fahren
scene-station_rare-a-then = { $name } fährt im Blitzlichtgewitter durch. Der Eisenbahnfan sagt, nun habe er alles gesehen, und überreicht feierlich seine Brille.
scene-station_rare-b = Heute leider ausfallen
scene-station_rare-b-then = { $name } versteckt sich hinter den Milchkannen und schickt dich, als Schienenersatzverkehr. Niemand fotografiert dich.

scene-station_branch = Endlich wisst ihr, was der Hebel bewirkt hat, den { $name } umgelegt hat. Von einer Nebenstrecke ist ein sehr kleiner, sehr bemooster Zug eingefahren, der dort auf das Signal gewartet hatte.
scene-station_branch-a = Die Strecke erkunden
scene-station_branch-a-then = Sie führt durch drei Hecken in ein Dorf, das nur auf einer alten Schatzkarte verzeichnet ist. { $name } bekommt ein Exemplar und wird gefragt, ob man die Hosen noch mit Schlag trägt.
scene-station_branch-b = Den Lokführer begrüßen
scene-station_branch-b-then = { $name } bringt ihm einen Keks. Er hatte Zeit, im Führerstand alles durchzulesen, und schenkt { $name } daher seine Lesebrille. Er hofft, dass er keine Verspätung hat.

scene-station_parcel = Seit { $name } als Paket aufgegeben wurde, hat niemand den Auftrag storniert. Dem Gepäckträger tut es sehr leid, aber er hat ein Formular, und irgendwem muss er die Sendung zustellen.
scene-station_parcel-a = Den Empfang quittieren
scene-station_parcel-a-then = Er karrt { $name } anderthalb Meter über den Bahnsteig zu dir. Es ist genau das, was du dir gewünscht hast. { $name } hatte da ein bisschen Sorge gehabt.
scene-station_parcel-b = Die Verpackung prüfen
scene-station_parcel-b-then = { $name } reist nicht ohne mehr Polsterung. Der Gepäckträger legt Stroh, ein Kissen und einen Teddybären dazu, und du nimmst alles entgegen.

scene-beach_hermits = Sechs Einsiedlerkrebse stehen der Größe nach an, jeder will ins Haus des nächsten ziehen. Der größte kann sich nicht zu einem Schneckenhaus durchringen. { $name } wird hinzugezogen.
scene-beach_hermits-a = Das Objekt anpreisen
scene-beach_hermits-a-then = { $name } verweist auf Meerblick und Wendeltreppe und trägt das Objekt kurz als Hut. Sechs Krebse ziehen gleichzeitig um. Die Muschel, die übrig bleibt, bekommt ihr.
scene-beach_hermits-b = Selbst etwas suchen
scene-beach_hermits-b-then = { $name } schiebt sich rückwärts unter ein umgedrehtes Ruderboot und versteht auf einmal alles. Draußen stehen die Krebse schon wieder an, mit { $name } am großen Ende.

scene-beach_tide = { $name } hat das beste Loch am ganzen Strand gegraben. Das Meer, das dort, wo es war, reichlich Platz hatte, kommt mal gucken.
scene-beach_tide-a = Das Meer wegschicken
scene-beach_tide-a-then = { $name } stellt sich ans Wasser und guckt böse. Das Meer kommt noch einen Fingerbreit näher, hält inne und weicht zurück. Du steckst den Gezeitenkalender leise wieder ein.
scene-beach_tide-b = Es hereinbitten
scene-beach_tide-b-then = { $name } gräbt ihm eine kleine Einfahrt. Das Meer kommt herein, geht einmal herum und nimmt das Loch mit.

scene-beach_gull = Eine Möwe trampelt Würmer aus dem Sand und behält dabei den Pommesstand im Auge. Sie rückt an { $name } heran. Sie hat einen Plan, aber für den braucht man zwei.
scene-beach_gull-a = Für Ablenkung sorgen
scene-beach_gull-a-then = { $name } sinkt vor dem Stand in Ohnmacht. Der Besitzer ist so besorgt, dass er eine ganze Tüte Pommes bringt. Die Möwe, die von hinten einsteigt, erbeutet eine Serviette.
scene-beach_gull-b = Das Trampeln lernen
scene-beach_gull-b-then = { $name } hat den Schritt schnell raus und baut eine Drehung ein. Mehrere Würmer kommen hoch, sehen sich die ganze Nummer an und gehen wieder, bevor die Möwe mit ihrem Solo fertig ist.

scene-beach_bottle = Vor { $name } ist eine Flaschenpost angespült worden. Darin steht: „Frage vierzehn von zwanzig: Ist es größer als ein Brot?“ Um Antwort auf dem Seeweg wird gebeten.
scene-beach_bottle-a = Fragen, welches Brot
scene-beach_bottle-a-then = { $name } möchte niemanden in die Irre führen. Ihr schickt die Rückfrage im Marmeladenglas ab, was das Spiel um vier Jahre verlängert, und nehmt die Flaschenpost zu den Akten.
scene-beach_bottle-b = Einfach „Ja“ schreiben
scene-beach_bottle-b-then = { $name } stupst die Flasche zurück in die Wellen. Irgendwo hinter dem Horizont werden bald neun Jahre sorgfältiger Überlegung in sich zusammenfallen.

scene-beach_seal = { $name } hat zum Sitzen einen glatten grauen Felsen gefunden, angenehm warm und genau richtig geformt. Der Felsen seufzt und kratzt sich.
scene-beach_seal-a = Sitzen bleiben
scene-beach_seal-a-then = Genau an der Stelle war der Robbe schon die ganze Woche kalt. Eine halbe Stunde heben und senken sie sich gemeinsam, dann trennen sie sich, ohne einander je ins Gesicht gesehen zu haben.
scene-beach_seal-b = Zum Meer reiten
scene-beach_seal-b-then = Die Robbe robbt los, und { $name } blickt zum Horizont. Nach zehn heldenhaften Minuten haben sie etwa eine Handtuchlänge hinter sich.

scene-beach_limpet = Die Wattführerin sagt, nichts an dieser Küste könne so lange stillsitzen wie eine Napfschnecke. { $name } hat gegenüber von einer Platz genommen. Die Wattführerin zückt die Uhr.
scene-beach_limpet-a = Es aussitzen
scene-beach_limpet-a-then = Nach vierzig Minuten bewegt sich die Schnecke um fünf Millimeter. { $name } muss für die gute Nachricht geweckt und anschließend vom Stein gehebelt werden.
scene-beach_limpet-b = Grimassen schneiden
scene-beach_limpet-b-then = { $name } zeigt das gesamte Repertoire. Die Schnecke bleibt hart, aber als ihr geht, entwischt unter ihrem Rand ein kleines Bläschen.

scene-beach_fossil = Der Fossiliensammler hat einen Stein gespalten und ein zweihundert Millionen Jahre altes Tier gefunden. Es liegt genau so da wie { $name } auf dem Sofa.
scene-beach_fossil-a = Um Ruhe bitten
scene-beach_fossil-a-then = { $name } geht von Hammer zu Hammer, bis der ganze Strand auf Zehenspitzen läuft. Wer so lange schläft, hatte es wohl nötig.
scene-beach_fossil-b = Ein Fossil herstellen
scene-beach_fossil-b-then = { $name } drückt sich mit dem Gesicht voran in den Lehm und legt das Ergebnis gut sichtbar aus. Bald darauf schreit der Sammler in sein Telefon.

scene-beach_tan = Der Strandkorbvermieter ist mit offenem Hemd in der Sonne eingenickt. { $name } sitzt oben auf der Mole und wirft ihm einen gestochen scharfen Schatten auf den Bauch.
scene-beach_tan-a = Edel posieren
scene-beach_tan-a-then = Er erwacht mit einem blassen Porträt von { $name } auf dem Bauch und ist entzückt. Er kann es tanzen lassen. Als Honorar gibt es eine Sonnenbrille.
scene-beach_tan-b = Einen Schirm holen
scene-beach_tan-b-then = { $name } spendet ihm Schatten und rückt den Schirm nach, wenn die Sonne wandert. Er wacht auf, sieht, wer da die ganze Zeit geblinzelt hat, und verschenkt seine Sonnenbrille.

scene-beach_puppets = Das Kasperletheater stockt, weil dem Krokodil der Kiefer klemmt. Dreißig Kinder sitzen im Sand und sind alle da. { $name } hat ein Leben lang auf diesen Moment gewartet.
scene-beach_puppets-a = Das Krokodil spielen
scene-beach_puppets-a-then = { $name } ist hinter dem Wachtmeister, dann weg, dann wieder hinter ihm. Es gibt fünf Vorhänge, und auf dem ganzen Heimweg duckt sich jemand, sobald du dich umdrehst.
scene-beach_puppets-b = Das Ende ändern
scene-beach_puppets-b-then = In dieser Fassung bekommt das Krokodil Großmutters Kuchen, verlässt das Theater und entfernt sich über die Promenade. Die Kritik lobt die Lebensnähe.

scene-beach_reply = Eine neue Flaschenpost ist da, als Antwort auf das „Ja“ von { $name }. Die Schrift zittert vor Aufregung. Da steht: „IST ES EIN WALROSS?“
scene-beach_reply-a = Walross gelten lassen
scene-beach_reply-a-then = Ihr antwortet per Marmeladenglas, und { $name } behält die Flaschenpost. Eines Tages wird sehr weit weg jemand jubelnd um eine Palme rennen.
scene-beach_reply-b = „Fast“ schreiben
scene-beach_reply-b-then = Die Antwort geht im Marmeladenglas ab. { $name } nimmt die Flaschenpost mit nach Hause und kann es kaum erwarten, „Zwei Walrosse“ abzulehnen.

scene-beach_terms = Seit { $name } das Meer weggeschickt hat, versucht es zweimal täglich wiederzukommen und verliert jedes Mal den Mut. Jetzt hat es eine Reihe Geschenke in den Sand gelegt.
scene-beach_terms-a = Den Tribut besichtigen
scene-beach_terms-a-then = { $name } schreitet den Tang, den Korken und eine halbe Kiste ab und wählt einen goldenen Ring. Das Meer darf den nassen Teil des Strandes behalten.
scene-beach_terms-b = Zur Versöhnung planschen
scene-beach_terms-b-then = { $name } jagt eine Welle hinaus, und die Welle jagt { $name } zurück. Besiegelt wird der Frieden, als eine viel größere dich erwischt. Du hattest mit der Sache nichts zu tun.

scene-castle_walls = Vom Rittersaal ist nur noch die Tür übrig, und die steht geschlossen mitten auf der Wiese. { $name } ist davor stehen geblieben.
scene-castle_walls-a = Klopfen und warten
scene-castle_walls-a-then = Die Burgverwalterin, die euch bestens sehen kann, geht außen herum, ruft „Wer da?“ und schiebt drei Riegel zurück. Hinter euch macht sie schnell wieder zu, weil es sonst zieht.
scene-castle_walls-b = Einbrechen
scene-castle_walls-b-then = { $name } schleicht dorthin, wo einmal ein Fenster war, zwängt sich unter größten Mühen hindurch und macht dir von innen auf.

scene-castle_armour = Die Rüstung im Torhaus steht seit fünfhundert Jahren leer. Du drehst dich um, um das { $name } zu erzählen, und die Rüstung niest.
scene-castle_armour-a = Auf Abenteuer ausziehen
scene-castle_armour-a-then = Die Rüstung steigt vom Sockel und scheppert über den Hof, um den Gefallenen beizustehen. Sie richtet eine Schubkarre auf und kehrt zufrieden zurück.
scene-castle_armour-b = Für Reisegruppen spuken
scene-castle_armour-b-then = { $name } wartet, bis der Burgführer sagt, an der Sage sei natürlich nichts dran, und klappt dann das Visier hoch. So schnell war noch keine Gruppe im Andenkenladen.

scene-castle_siege = Der Mittelalterverein belagert die Burg, aber die Verteidiger haben den Bus verpasst. Ohne jemanden zum Anbrüllen können die Belagerer nicht anfangen. Sie blicken hoch und sehen { $name }.
scene-castle_siege-a = Ihnen trotzen
scene-castle_siege-a-then = { $name } erscheint auf den Zinnen und lässt einen Löwenzahn auf den Hauptmann fallen. Das Heer weicht ungeordnet und sehr dankbar zurück und schlägt Zelte auf.
scene-castle_siege-b = Verhandeln
scene-castle_siege-b-then = { $name } übergibt die Burg für ein Würstchen im Schlafrock, schlüpft hinten wieder hinein und übergibt sie noch einmal, bis dem Heer die Würstchen ausgehen.

scene-castle_well = Der Burgbrunnen ist so tief, dass sein Echo sehr lange braucht. Als { $name } über den Rand späht, sagt er: „Hat jemand meinen zweiten Fehdehandschuh gesehen?“
scene-castle_well-a = Etwas hinunterrufen
scene-castle_well-a-then = { $name } holt tief Luft und macht das albernste Geräusch aus dem ganzen Vorrat. Nichts kommt zurück. Es ist irgendwo da unten, unterwegs.
scene-castle_well-b = Weiter zuhören
scene-castle_well-b-then = { $name } lauscht in ehrlicher Sorge. Nach einigen Minuten sagt der Brunnen: „Schon gut, ich hatte ihn an“, und ihr könnt beruhigt nach Hause gehen.

scene-castle_dig = Die Archäologin legt seit drei Jahren mit einer Zahnbürste die Ecke von irgendetwas frei. Gerade ist sie die Zahnbürste ausspülen. { $name } betrachtet die Ecke.
scene-castle_dig-a = Die Sache beschleunigen
scene-castle_dig-a-then = Ein Ruck, und heraus kommt ein ganzer Schild mit dem Stempel „Andenkenladen“. Die Archäologin sagt, { $name } könne ihn behalten, und sie nehme vielleicht ein paar Tage frei.
scene-castle_dig-b = Nebenan selbst graben
scene-castle_dig-b-then = { $name } wählt irgendeine Stelle und ist nach einer Minute in der verschollenen Burgküche. Die Archäologin erkundigt sich mit dünner Stimme nach der Methode.

scene-castle_catapult = Die Burgverwalterin führt das große Katapult vor und hat noch einen Kohlkopf übrig. { $name } darf bestimmen, was damit geschieht.
scene-castle_catapult-a = Auf den Horizont zielen
scene-castle_catapult-a-then = { $name } löst den Haken, und der Kohl fliegt über Mauer, Graben und zwei Felder. Nach einer nachdenklichen Pause erwidert da draußen jemand das Feuer mit einer Steckrübe.
scene-castle_catapult-b = Apportieren spielen
scene-castle_catapult-b-then = { $name } feuert, rast los, kommt viel später mit dem größten Teil des Kohls zurück, legt ihn vor das Katapult und geht erwartungsvoll ein paar Schritte rückwärts.

scene-castle_tapestry = Der Wandteppich der Burg zeigt ein Festmahl, und wo der Ehrengast sitzen sollte, ist ein Mottenloch. { $name } steht schon eine ganze Weile davor.
scene-castle_tapestry-a = Hindurchschauen
scene-castle_tapestry-a-then = { $name } geht dahinter und steckt das Gesicht durchs Loch. Der Burgführer, der seinen Vortrag seit Jahren hält, ohne sich umzudrehen, sagt: „Und hier sehen Sie den Herzog.“
scene-castle_tapestry-b = Das Menü studieren
scene-castle_tapestry-b-then = { $name } arbeitet sich Pastete für Pastete die Tafel entlang bis zu einem Pudding in Schiffsform. Zu Hause wird { $name } lange in den Napf blicken und über den Fortschritt nachdenken.

scene-castle_flute = Der Wind bläst über die Turmruine wie über eine Flasche. { $name } hat entdeckt, dass sich der Ton ändert, wenn man sich in eine Schießscharte setzt.
scene-castle_flute-a = Auf der Burg flöten
scene-castle_flute-a-then = { $name } flitzt zwischen fünf Scharten hin und her und bringt fast eine Polka zustande. Die Verwalterin überreicht die alte Heroldstrompete, damit ihr etwas Leiseres zum Üben habt.
scene-castle_flute-b = Die Zugluft abstellen
scene-castle_flute-b-then = { $name } stopft die schlimmste Scharte mit Moos, und zum ersten Mal seit dem Bau ist es im Turm gemütlich. Im Moos steckt eine Heroldstrompete, die ihr behalten dürft.

scene-castle_stairs = Eine Wendeltreppe führt neunzig Stufen hinauf zu einem Zimmer, das es nicht mehr gibt, und endet an einem Geländer. Auf dem Schild steht „Nichts zu sehen“. { $name } ist schon auf Stufe zwölf.
scene-castle_stairs-a = Den Turm erobern
scene-castle_stairs-a-then = { $name } nimmt das fehlende Zimmer in Besitz, samt allem, was man von dort sieht. Eine Dohle, die das auch schon getan hatte, ist bereit, als Statthalterin zu bleiben.
scene-castle_stairs-b = Den schnellen Weg nehmen
scene-castle_stairs-b-then = { $name } steigt alle neunzig hinauf, leiht sich ein Tablett, kommt in einem einzigen langen Scheppern herunter und zieht für den Rest des Spaziergangs leicht nach links.

scene-castle_surrender = Seit { $name } ihm von den Zinnen getrotzt hat, lagert der Mittelalterverein vor der Burg. Die Brote sind alle, und mehrere Mitglieder werden im Büro zurückerwartet.
scene-castle_surrender-a = Sie gewinnen lassen
scene-castle_surrender-a-then = { $name } hisst ein Taschentuch. In dreißig Jahren sind sie noch nie hineingekommen, und nun stehen sie schüchtern im Hof herum. Der Hauptmann schenkt { $name } seinen Schild.
scene-castle_surrender-b = Zurückbelagern
scene-castle_surrender-b-then = { $name } kommt heraus und geht einmal um das Lager, das damit umzingelt ist. Sie schlagen in der Satzung nach, ergeben sich und händigen ihren besten Schild aus.

scene-castle_echo = Ein Historiker hält am Brunnen eine Festrede, und der Bürgermeister ist auch da. { $name } erinnert sich an das Geräusch, das noch da unten ist. In großer Tiefe grollt etwas.
scene-castle_echo-a = Abstand halten
scene-castle_echo-a-then = Es kommt gleich nach „die Stimme unserer Ahnen“ an, stark vergrößert. Alle sehen den Bürgermeister an. { $name } auch.
scene-castle_echo-b = Mit einstimmen
scene-castle_echo-b-then = Das Geräusch kommt herauf, und { $name } übernimmt die zweite Stimme. Der Historiker sagt tapfer, ziemlich genau so müsse es damals geklungen haben.

scene-fair_carousel = Zwischen den Karussellpferden steht ein geschnitztes Tier, das genauso aussieht wie { $name }. Die Besitzerin sagt, ihr Urgroßvater habe es nach einem Traum gemacht.
scene-fair_carousel-a = Darauf reiten
scene-fair_carousel-a-then = { $name } steigt in den Sattel und blickt starr nach vorn. Es ist ein Karussell, da kann niemand überholen. Ihr kommt drei Pferde weiter vorn an, als ihr gestartet seid.
scene-fair_carousel-b = Daneben posieren
scene-fair_carousel-b-then = { $name } hält so still, dass der Maler beide ausbessert. Du nimmst das Exemplar mit, das niest.

scene-fair_mirrors = Im Spiegelkabinett gibt es { $name } in lang, { $name } in breit und, im ältesten Spiegel, { $name } mit etwa zwei Sekunden Verspätung.
scene-fair_mirrors-a = Aufs Spiegelbild warten
scene-fair_mirrors-a-then = { $name } macht alles ganz langsam, bis beide gleichauf sind. Ihr habt euch längst zum Gehen gewandt, da winkt im Spiegel immer noch jemand.
scene-fair_mirrors-b = Es abhängen
scene-fair_mirrors-b-then = { $name } täuscht links an und flitzt rechts weg. Der nächste Besucher, ein Zahnarzt, schaut in den Spiegel und muss sich setzen.

scene-fair_wheel = Das Riesenrad bleibt stehen, als du mit { $name } ganz oben bist. Unter euch liegen alle eure Spaziergänge. An einer Schnur kommt zur Entschuldigung ein Korb Schmalzkuchen herauf.
scene-fair_wheel-a = Es nicht eilig haben
scene-fair_wheel-a-then = { $name } entdeckt euer Dach und isst ihm einen Schmalzkuchen vor. Als der Mechaniker ruft, er sei gleich fertig, lasst ihr den Korb noch mal hinunter.
scene-fair_wheel-b = Zur anderen Seite sehen
scene-fair_wheel-b-then = Dort liegen Hügel, ein Glitzern vom Meer und sehr vieles, wovon man { $name } nichts gesagt hat. Du kaufst besser Wanderschuhe.

scene-fair_ghost = Mitten in der Geisterbahn sagt der Geist „Buh“, ohne aufzusehen. Er habe seit Jahren niemanden mehr erschreckt, erzählt er { $name }. Die Leute fragen ihn nach den Toiletten.
scene-fair_ghost-a = Entsetzen spielen
scene-fair_ghost-a-then = { $name } japst, taumelt und sinkt ohnmächtig auf deine Knie. Der Geist muss kurz seine Mutter anrufen.
scene-fair_ghost-b = Zeigen, wie es geht
scene-fair_ghost-b-then = { $name } verschwindet im Dunkeln. Nichts passiert, und zwar immer weiter. Dann atmet dem Geist etwas in den Nacken, und er fleht um Unterricht.

scene-fair_skeleton = Seit der Geist bei { $name } Unterricht hatte, reicht seine Schlange zweimal um den Jahrmarkt. Leider ist er jetzt so gut, dass sich das Skelett nicht mehr zur Arbeit traut.
scene-fair_skeleton-a = Dem Skelett zureden
scene-fair_skeleton-a-then = { $name } geht mit ihm die Strecke ab, zweimal und bei Licht. Der Geist verspricht, vor dem Erscheinen zu hüsteln, und gibt euch seine schlimmste Maske mit.
scene-fair_skeleton-b = Die Schicht übernehmen
scene-fair_skeleton-b-then = { $name } kann nicht mit den Knochen klappern und tanzt stattdessen. Die Fahrgäste kommen stumm vor Grauen heraus und wippen mit dem Fuß.

scene-fair_organ = Die Jahrmarktsorgel liest ihre Musik von einem langen Lochstreifen. Seit neunzig Jahren spielt sie denselben Walzer. Der Orgelmann reicht { $name } einen leeren Streifen und die Lochzange.
scene-fair_organ-a = Überall lochen
scene-fair_organ-a-then = Es klingt wie eine Polka, die die Treppe hinunterfällt. Der kleine hölzerne Kapellmeister dreht zum allerersten Mal den Kopf, um zu sehen, wer das war.
scene-fair_organ-b = Nur ein Loch machen
scene-fair_organ-b-then = Die Orgel spielt einen tiefen, warmen Ton und dann vier Minuten Pause. Auf dem ganzen Jahrmarkt schlafen die Babys ein. Das Genie hinter dem Werk auch.

scene-fair_parade = Die Melodie, die { $name } für die Orgel gelocht hat, ist ausgebrochen. Der ganze Jahrmarkt pfeift sie, samt den falschen Tönen, und der Zirkusdirektor will sie für den großen Festumzug.
scene-fair_parade-a = Den Umzug anführen
scene-fair_parade-a-then = Die Melodie hat einen Schlag zu viel, also hüpfen an jeder Ecke zweihundert Leute. Am Tor überreicht der Direktor { $name } seinen eigenen Zylinder.
scene-fair_parade-b = Tantiemen verlangen
scene-fair_parade-b-then = Einmal Pfeifen kostet ein Popcorn. { $name } geht an den Buden Streife und summt allen den ersten Takt vor, die es geschafft haben, ihn zu vergessen.

scene-fair_fleas = Im Flohzirkus schwingt ein winziges Trapez, auf dem du niemanden erkennen kannst. { $name } verfolgt jede Bewegung. Der Direktor sucht Freiwillige.
scene-fair_fleas-a = Sich melden
scene-fair_fleas-a-then = { $name } hebt zwei Zentimeter vom Boden ab, dreht sich einmal und wird wieder abgesetzt. Die stärkste Frau der Truppe bringt zum Dank ein Jo-Jo. Es wandert von allein über den Tisch.
scene-fair_fleas-b = Lieber zuschauen
scene-fair_fleas-b-then = { $name } lehnt sich zurück, hält an den richtigen Stellen den Atem an und ist vom Finale ergriffen. „Was ist passiert?“, flüstert der Direktor. „Ich hab sie noch nie sehen können.“

scene-fair_floss = Dem Zuckerwattemann ist eine zu leicht geraten. Sie hebt vom Stiel ab und schwebt über { $name }, rosa, groß wie ein Sofa und schon leicht in Fahrt.
scene-fair_floss-a = Die Verfolgung aufnehmen
scene-fair_floss-a-then = Ihr folgt ihr an der Riesenrutsche vorbei und über zwei Felder, bis sie hinter den Bäumen verschwindet. Der nächste Sonnenaufgang ist auffallend rosa, und { $name } weiß, warum.
scene-fair_floss-b = Darunter warten
scene-fair_floss-b-then = { $name } sucht sich eine Stelle und macht den Mund weit auf. Es dauert zwanzig Minuten, aber dann senkt sich die ganze Herrlichkeit herab und ist genau ein Happen.

scene-fair_dodgems = { $name } fährt seit drei Minuten Autoscooter und hat bisher allen die Vorfahrt gelassen. Dahinter bildet sich ein Stau. Jemand hat angefangen, Handzeichen zu geben.
scene-fair_dodgems-a = Weiter Vorfahrt lassen
scene-fair_dodgems-a-then = Es greift um sich. Bald gleiten zwölf Wagen umeinander wie Schwäne, und der junge Mann zum Mitreisen nimmt die Mütze ab. Dafür sind die also gedacht.
scene-fair_dodgems-b = Einen Rempler wagen
scene-fair_dodgems-b-then = { $name } sucht sich einen leeren Wagen, schaut nach links und rechts und tippt ihn an. Nie war das Leben aufregender. Danach fährt { $name } noch mal hin und hinterlässt deine Adresse.

scene-mountain_clouds = In einer Mulde unter dem Gipfel entdeckt { $name }, wo die Wolken herkommen. Eine ganz neue, kaum größer als ein Brot, wackelt zwischen den Felsen hervor und läuft euch nach.
scene-mountain_clouds-a = Ihre Mutter suchen
scene-mountain_clouds-a-then = { $name } bringt sie zu einer großen grauen am Grat. Es gibt ein Donnerwetter wegen des Weglaufens. Die Kleine schaut zu euch zurück und nieselt ein bisschen.
scene-mountain_clouds-b = Donnern mit ihr üben
scene-mountain_clouds-b-then = Der erste Versuch ist ein Bäuerchen. { $name } lässt nicht locker, und als ihr geht, hat sie schon in eine Distel eingeschlagen und erkundigt sich nach Picknicks.

scene-mountain_cairn = Endlich der Gipfel! Eine Tafel gibt die Höhe mit 999 Metern an. { $name } betrachtet die Tafel und dann all die losen Steine, die herumliegen.
scene-mountain_cairn-a = Aufstocken
scene-mountain_cairn-a-then = Stein für Stein wächst der Haufen um einen Meter. { $name } klettert hinauf und steht, wo noch nie jemand stand, schon weil es da nichts zum Stehen gab.
scene-mountain_cairn-b = Ein Sofa bauen
scene-mountain_cairn-b-then = Es hat Armlehnen, ein Mooskissen und Blick auf drei Länder. Wer sich stundenlang heraufgequält hat, wird gebeten, die Schuhe abzutreten.

scene-mountain_atlas = Seit { $name } den Gipfel um einen Meter aufgestockt hat, stimmt kein Atlas der Welt mehr. Drei Herren vom Vermessungsamt sind heraufgestiegen, mit einer Messlatte und müden Gesichtern.
scene-mountain_atlas-a = Noch einen drauflegen
scene-mountain_atlas-a-then = { $name } wartet, bis die Tinte trocken ist. Klack. Sie messen noch einmal und schreiben es noch einmal auf, und { $name } sucht den nächsten Stein aus.
scene-mountain_atlas-b = Beim Messen helfen
scene-mountain_atlas-b-then = { $name } hält die Latte gerade. Glatt tausend! Der Älteste, dem die 999 immer ein Dorn im Auge war, weint ein bisschen und verleiht { $name } eine Medaille.

scene-mountain_signal = Die Sternwarte horcht seit vierzig Jahren ins All und hat noch nichts gehört. Die Astronomin geht Tee kochen und meint, da könne auch { $name } mal ans Mikrofon.
scene-mountain_signal-a = Dem All vorsingen
scene-mountain_signal-a-then = { $name } singt dem Universum zwei Strophen mit Refrain. Ein Zeiger, den man für aufgemalt hielt, zuckt ganz leicht.
scene-mountain_signal-b = Einfach zuhören
scene-mountain_signal-b-then = { $name } hört so aufmerksam zu, dass die Astronomin schließlich ihre eigenen vierzig Jahre erzählt. Sie schenkt euch ihr erstes Fernrohr.

scene-mountain_reply = Die Astronomin kommt euch in Pantoffeln entgegengerannt. Das All hat auf das Lied von { $name } geantwortet. Drei Computer haben die Botschaft entschlüsselt, und sie lautet: „Noch mal.“
scene-mountain_reply-a = Eine Zugabe geben
scene-mountain_reply-a-then = Als der letzte Ton verklingt, fällt etwas durch die Kuppel und rollt glühend zu { $name }. Da draußen haben sie keine Blumen, also nehmt ihr eine Sternschnuppe mit nach Hause.
scene-mountain_reply-b = Ein Schlaflied senden
scene-mountain_reply-b-then = { $name } summt etwas Langsames und gähnt am Schluss. Auf dem Bildschirm der Astronomin macht eine ferne Galaxie die Lichter aus, eins nach dem anderen.

scene-mountain_source = Unter einem Farn am Gipfel kommt ein Rinnsal aus dem Fels, dünn wie ein Schnürsenkel. Das, sagt ein Schild, ist der ganze Fluss. { $name } könnte ihn durch Hinsetzen anhalten.
scene-mountain_source-a = Sich hinsetzen
scene-mountain_source-a-then = { $name } legt für zwanzig Sekunden die Binnenschifffahrt lahm. Nächste Woche wird weit stromabwärts eine kurze Lücke unter einer Brücke durchfließen.
scene-mountain_source-b = Ihn verabschieden
scene-mountain_source-b-then = { $name } räumt ihm einen Zweig aus dem Weg und begleitet ihn die ersten Schritte. Er muss durch drei Großstädte, und er ist doch noch so klein.

scene-mountain_cave = In einer blauen Eishöhle wohnt eine alte Frau, die nachprüft, dass keine Schneeflocke der anderen gleicht. Sie ist etwas im Rückstand. { $name } hat gerade zwei gleiche entdeckt.
scene-mountain_cave-a = Eine verschwinden lassen
scene-mountain_cave-a-then = { $name } schleicht mit dem Beweisstück hinaus, und die Wissenschaft ist gerettet. Die Schneeflocke schmilzt nie. „Danke“, sagt die Frau, ohne aufzusehen.
scene-mountain_cave-b = Es ihr sagen
scene-mountain_cave-b-then = Sie schaut lange hin. Dann legt sie die Pinzette weg, sagt „So, das war’s dann“ und rodelt auf ihrem Tablett nach Hause. { $name } sitzt vorn.

scene-mountain_planets = In der Sternwarte füllt ein Planetenmodell aus Messing einen ganzen Saal, angetrieben von einem Uhrwerk. Der Saturn ist gerade beim Polieren. { $name } beäugt die Lücke.
scene-mountain_planets-a = Saturn sein
scene-mountain_planets-a-then = { $name } kreist in einem geliehenen Lampenschirm und eiert vor Glück. Die Astronomin sieht kurz hin, schaut durch ihr großes Fernrohr und bittet euch, sofort aufzuhören.
scene-mountain_planets-b = An die Sonne setzen
scene-mountain_planets-b-then = Die Sonne ist ein Ofen. { $name } rollt sich daran ein, während sich das ganze Weltall um diesen Fleck dreht, und kann daran nichts Neues finden.

scene-mountain_footprints = Riesige Fußspuren führen hinter einen Felsen, und { $name } folgt ihnen. Dort sitzt ein sehr großer, zotteliger Jemand mit einem unscharfen Foto von { $name }. Zu Hause hat ihm keiner geglaubt.
scene-mountain_footprints-a = Für ein Foto posieren
scene-mountain_footprints-a-then = { $name } bietet ihm beide Profile und eine Aufnahme in Bewegung. Er ist so aufgeregt, dass auf allen sein Daumen zu sehen ist.
scene-mountain_footprints-b = Eine Legende bleiben
scene-mountain_footprints-b-then = { $name } trottet zwischen den Felsen davon und blickt einmal zurück, leicht verschwommen. Hinter euch macht jemand zärtlich einen Gipsabdruck.

scene-mountain_spring = { $name } hat sehr viel Bergauf ertragen und sieht jetzt, wofür. Zwischen den Felsen dampft eine heiße Quelle, und bei den Murmeltieren ist noch ein Platz frei.
scene-mountain_spring-a = Hineinsinken
scene-mountain_spring-a-then = { $name } sinkt, bis nur noch die Augen herausschauen, und dann gehen auch die zu. Eine Stunde später sagt das älteste Murmeltier „Aah“ und gilt seitdem als Plaudertasche.
scene-mountain_spring-b = Den Heizkessel suchen
scene-mountain_spring-b-then = { $name } folgt der Wärme bis zu einem Felsspalt. Aus der Tiefe kommt ein langsames Schnarchen. Der Berg ist offenbar ein Kollege.

scene-island_lamp = Zweihundert Stufen hoch im Leuchtturm testet die Wärterin die große Lampe. Was man davorhält, warnt sie { $name }, ist fünfzig Kilometer weit zu sehen.
scene-island_lamp-a = Eine Waffel hochhalten
scene-island_lamp-a-then = Nach einer Umdrehung ist sie von beiden Seiten knusprig. Während { $name } isst, funken drei Schiffe, sie hätten plötzlich Lust auf Kaffee und Kuchen.
scene-island_lamp-b = Sich davorstellen
scene-island_lamp-b-then = Ein kilometerhoher Schatten macht ein Tänzchen auf dem Meer. Nach einer Weile dreht sich am Horizont ein Tanker langsam im Kreis.

scene-island_foghorn = Einmal pro Woche muss die Leuchtturmwärterin das Nebelhorn testen, und { $name } darf an den Hebel. Der Ton rollt aufs Meer hinaus. Weit draußen sagt etwas Riesiges dasselbe.
scene-island_foghorn-a = Leise antworten
scene-island_foghorn-a-then = { $name } schickt ein kleines, höfliches Tuten. Ein Wal taucht auf, sieht den Leuchtturm lange an und geht überwältigt wieder unter.
scene-island_foghorn-b = Hinausrudern
scene-island_foghorn-b-then = Du ruderst, { $name } zeigt die Richtung. Da ist nichts als eine glatte graue Insel, die euch zum Steg zurückbringt und abtaucht.

scene-island_whale = Seit { $name } so nett getutet hat, macht der Wal dem Leuchtturm den Hof. Heute hat er acht Anker vor die Tür gelegt. Die Wärterin findet, jemand sollte mal etwas sagen.
scene-island_whale-a = Es behutsam erklären
scene-island_whale-a-then = { $name } bringt es ihm am Ende des Stegs schonend bei. Dem Wal macht es nichts aus: Er wollte vor allem jemanden, der gut zuhört. Ihr bekommt den kleinsten Anker.
scene-island_whale-b = Hochzeit feiern
scene-island_whale-b-then = Der Leuchtturm trägt wie immer Weiß und strahlt alle zehn Sekunden. { $name } streut Seetang. Der Bräutigam spritzt beide Familien nass.

scene-island_census = Am Anleger der Insel steht mit Kreide „Einwohner: 9“. Als { $name } von der Fähre kommt, erhebt sich ein Mann aus dem Liegestuhl und wischt hoffnungsvoll die 9 weg.
scene-island_census-a = Zur Probe hier wohnen
scene-island_census-a-then = Bis die Fähre zurückfährt, hat { $name } einen Platz am Ofen, eine eigene Tasse und eine Seite in der Inselfehde. Der Mann lässt die 10 stehen, für alle Fälle.
scene-island_census-b = Mehrmals ankommen
scene-island_census-b-then = { $name } huscht über das Tau zurück an Bord und kommt noch einmal die Gangway herunter, und noch einmal. Am Nachmittag hat die Insel Anspruch auf ein Kino.

scene-island_seals = Die Robben der Insel singen in einer Grotte, und grünes Licht spielt an der Decke. Ab und zu setzen alle für einen Schlag aus und sehen { $name } an.
scene-island_seals-a = Die Lücke füllen
scene-island_seals-a-then = { $name } macht „Miep“. Die Robben rauschen weiter in die zweite Strophe, bis zu der sie seit Generationen nicht gekommen sind.
scene-island_seals-b = Sich treiben lassen
scene-island_seals-b-then = Du liegst im Boot, { $name } auf der Brust, bis das Lied in alles eingezogen ist. In der Muschel, die ihr mitnehmt, ist noch der Refrain.

scene-island_sandbar = Hinter der Insel hat die Ebbe eine viel kleinere Insel freigelegt. Sie steht auf keiner Karte, wurde nie betreten und hält noch etwa zehn Minuten. { $name } ist bereit.
scene-island_sandbar-a = Einen Staat gründen
scene-island_sandbar-a-then = { $name } rammt ein Stöckchen in den Sand, bereist die Provinzen und schließt Frieden mit einem Krebs. Die Geschichtsschreibung spricht einhellig von einem goldenen Zeitalter.
scene-island_sandbar-b = Sie verkaufen
scene-island_sandbar-b-then = { $name } überlässt sie einem Segler für zwei Fischbrötchen. Als er mit einem Stuhl wiederkommt, seid ihr schon weit oben auf den Klippen.

scene-island_puffin = Ein junger Papageitaucher soll die Bruthöhle verlassen und aufs Meer hinaus. Das soll er schon länger. Die Eltern haben Pläne für das Zimmer und setzen auf { $name }.
scene-island_puffin-a = Ein Vorbild sein
scene-island_puffin-a-then = { $name } nimmt Anlauf und springt grandios von einem Grasbüschel. Der Papageitaucher ist sicher, dass er das besser kann, und fliegt nach Island.
scene-island_puffin-b = Das Zimmer ansehen
scene-island_puffin-b-then = Es ist trocken, mit Daunen gepolstert, und der Fisch wird gebracht. { $name } sieht einmal hin und gibt dem Jungen recht. Die Eltern haben jetzt zwei.

scene-island_flock = Der Papageitaucher, den { $name } in die Luft gebracht hat, ist zurück, mit Akzent und vierhundert Freunden. Sie säumen die Klippe und wollen den berühmten Sprung sehen.
scene-island_flock-a = Den Sprung zeigen
scene-island_flock-a-then = { $name } springt und landet als Häufchen. Vierhundert Papageitaucher sehen genau hin und machen es exakt nach. So landen sie bis heute.
scene-island_flock-b = Ein höheres Büschel wagen
scene-island_flock-b-then = Es ist fast kniehoch. Erst Stille, dann ein Plumps, dann tosender Flügelschlag. Der Papageitaucher überreicht { $name } einen Kompass, falls es mal weiter weg geht.

scene-island_end = An der äußersten Spitze der Insel hört der Weg auf, der vor deiner Haustür begonnen hat. Es gibt eine Bank, sehr viel Meer und ein Gästebuch. { $name } überlegt.
scene-island_end-a = Euch beide eintragen
scene-island_end-a-then = { $name } macht einen Klecks und wartet, bis du deinen Namen danebengeschrieben hast. Unter „Grund der Reise“ schreibst du „Spaziergang“.
scene-island_end-b = Einen Schritt weiter
scene-island_end-b-then = { $name } macht einen Schritt auf einen nassen Stein. Der Wegewart seufzt, holt eine Schubkarre Kies und verlängert den Weg.

scene-island_smugglers = Der Inselführer sagt, den Geheimgang der Schmuggler habe noch nie jemand gefunden. { $name } hat nur kurz überlegt, wo man so etwas vernünftigerweise anlegt, und ist schon drin.
scene-island_smugglers-a = Das Gewerbe beleben
scene-island_smugglers-a-then = Bis zur letzten Fähre haben sechs Stück Butterkuchen die Insel durchquert, ohne das Tageslicht zu sehen. Es gab sie zur Führung gratis, aber darum geht es nicht.
scene-island_smugglers-b = Ihm den Fund gönnen
scene-island_smugglers-b-then = { $name } lässt die Falltür einen Spalt offen und hüstelt. Nach dreißig Jahren Suche macht der Inselführer die Entdeckung seines Lebens und verliert kein Wort über die Krümel.

scene-january_firs = Alle haben am selben Tag ihren Weihnachtsbaum an die Straße gestellt. { $name } tritt vor die Tür und steht in einem Nadelwald mit Bushaltestelle.
scene-january_firs-a = In den Wald vordringen
scene-january_firs-a-then = { $name } führt dich tief ins Innere, und ihr lebt von dem, was die Natur hergibt. Sie gibt einen halben Lebkuchenmann her. Dann kommt ein Laster und holt die Wildnis ab.
scene-january_firs-b = Jeden Baum besuchen
scene-january_firs-b-then = { $name } bewundert jeden einzelnen, ganz genauso wie im Dezember. Der kahlste lässt ein Glöckchen für euch fallen.

scene-january_joggers = Der Park ist voller guter Vorsätze, die in sehr sauberen Schuhen joggen. Einer ist an der Bank stehen geblieben und sieht { $name } ratsuchend an.
scene-january_joggers-a = Das Tempo vorgeben
scene-january_joggers-a-then = { $name } trainiert mit ihm Sprints, Vollbremsungen und neun Runden um denselben Baum. Er hat acht Kilometer hinter sich und steht immer noch neben der Bank.
scene-january_joggers-b = Ihn zum Kuchen führen
scene-january_joggers-b-then = { $name } kennt ein Café am anderen Ende des Parks. Er läuft so schnell hin wie noch nie und bleibt dem Sport ein Leben lang treu.

scene-february_snowdrop = Das erste Schneeglöckchen des Jahres steht allein mitten im Park, wie ein Gast, der sich im Datum geirrt hat. { $name } bleibt stehen.
scene-february_snowdrop-a = Die anderen wecken
scene-february_snowdrop-a-then = { $name } geht ums Beet und klopft auf den Boden. Ein Krokus kommt ganz aufgelöst herauf, in der erstbesten Farbe, die er finden konnte.
scene-february_snowdrop-b = Gesellschaft leisten
scene-february_snowdrop-b-then = { $name } bleibt da und tut, als käme man ganz normal um diese Zeit. Am Wochenende sind es sechzig, und alle behaupten, zusammen gekommen zu sein.

scene-february_card = Für { $name } ist eine Karte mit einem Herz gekommen, unterschrieben mit „Rate mal“. Entlang der Straße hängen mindestens vier Gardinen betont unbeteiligt herum.
scene-february_card-a = Ermitteln
scene-february_card-a-then = { $name } folgt der Spur um den ganzen Block und zurück zu deiner Manteltasche, in der ein roter Stift steckt. Du gibst nichts zu.
scene-february_card-b = Allen Verdächtigen danken
scene-february_card-b-then = { $name } schenkt jedem Haus einen langen, wissenden Blick. Alle wären gern selbst darauf gekommen, und bis zum Abend sind es neun Karten und ein Kuchen.

scene-march_hares = Auf dem Sportplatz toben die Märzhasen, rasen im Kreis und springen über nichts. Einer bremst vor { $name } scharf ab. Offenbar sind sie in Unterzahl.
scene-march_hares-a = Mitspielen
scene-march_hares-a-then = { $name } rennt nach links, dreht sich zweimal und fällt um. Die Hasen erstarren. Anscheinend gibt es Regeln, und das war genial.
scene-march_hares-b = Eine Pause anbieten
scene-march_hares-b-then = Der Hase setzt sich zu { $name } und atmet ein paarmal tief durch. Er betrachtet seine Freunde, als sähe er sie zum ersten Mal. Dann kreischt er und macht wieder mit.

scene-march_nest = In deiner Hecke baut eine Amsel, und { $name } kommt das Material bekannt vor. Das da ist ein Faden aus der eigenen Kuscheldecke. Die Decke hängt noch dran.
scene-march_nest-a = Beim Polstern beraten
scene-march_nest-a-then = { $name } stiftet eine ganze Ecke und mustert mehrere Zweige als zu knubbelig aus. Das Nest wird so gut, dass die Jungen erst im Oktober ausziehen.
scene-march_nest-b = Den Faden einholen
scene-march_nest-b-then = { $name } zieht. Die Amsel zieht. Ihr kommt mit einem Wollknäuel heim, das eure ganze Wolle enthält und einiges, was einmal die Strickjacke des Briefträgers war.

scene-april_fool = Die Nachbarskinder haben den ersten April auf den ganzen Monat ausgedehnt. Heute liegt vor { $name } ein Keks, und daran hängt eine Schnur, die zu einer kichernden Hecke führt.
scene-april_fool-a = Darauf hereinfallen
scene-april_fool-a-then = { $name } springt, verfehlt den Keks und ist fassungslos, vierzehnmal hintereinander. Am Ende hat die Hecke Schluckauf und muss ins Haus gebracht werden.
scene-april_fool-b = Den Keks austauschen
scene-april_fool-b-then = { $name } frisst ihn und bindet die Schnur an den Gartenhahn. Die Hecke zieht kräftig und wird gegossen.

scene-april_blossom = Der Kirschbaum hält seine Blüten schon die ganze Woche fest und wird sie sichtlich gleich alle fallen lassen. { $name } ist genau darunter.
scene-april_blossom-a = Ganz still liegen
scene-april_blossom-a-then = Mit einem Seufzer kommt alles herunter. Da liegt nun ein weicher rosa Haufen, der sich langsam hebt und senkt. Mehrere Leute bleiben stehen, um ihn zu malen.
scene-april_blossom-b = Am Baum rütteln
scene-april_blossom-b-then = Blüten regnen auf einen Mann und eine Frau, die nur zufällig auf derselben Bank sitzen. { $name } guckt so erwartungsvoll, dass sie sich einander vorstellen.

scene-may_pole = Beim Tanz um den Maibaum gibt es zwölf Bänder und nicht ganz genug Leute. Das übrige Band schleift durchs Gras und bleibt vor { $name } liegen.
scene-may_pole-a = Improvisieren
scene-may_pole-a-then = { $name } geht drunter, drunter, mittendurch und zurück. Als die Musik aufhört, ist die Tanzgruppe zu einer brauchbaren Hängematte verwoben.
scene-may_pole-b = Den Schritten folgen
scene-may_pole-b-then = Drüber, drunter, Verbeugung vor dem Gegenüber. { $name } verbeugt sich auch vor allen anderen, also dauert der Tanz zwei Stunden, aber so schön geflochten war der Baum noch nie.

scene-may_dandelions = Tausende Pusteblumen stehen direkt neben dem makellosen Rasen des Parkwächters. Er drückt sich auf Zehenspitzen vorbei. { $name } spürt, dass ein Niesen im Anmarsch ist.
scene-may_dandelions-a = Es unterdrücken
scene-may_dandelions-a-then = Du trägst { $name } mit ausgestreckten Armen weg, während der Druck steigt. Der Wächter bringt zum Dank das einzige Gänseblümchen des Rasens. Dann atmet er erleichtert aus, ziemlich kräftig.
scene-may_dandelions-b = Es herauslassen
scene-may_dandelions-b-then = Die ganze Wiese hebt ab. Jedes Schirmchen soll ja ein Wunsch sein, und { $name } hat gerade vierzigtausend frei. Der Wächter hätte nur einen.

scene-june_table = Zum Mittsommerfest hat jedes Haus seinen Tisch hinausgetragen, und nun reicht die Tafel die ganze Straße hinunter. { $name } kann nicht erkennen, wo das Essen aufhört.
scene-june_table-a = Das Ende suchen
scene-june_table-a-then = { $name } bricht unter den Tischdecken auf, durch einen Wald aus Knien. Mit dem Senf kommt die Nachricht, Nummer vierzig sei passiert und die Stimmung gut.
scene-june_table-b = In die Mitte setzen
scene-june_table-b-then = Alles, was irgendwer gereicht haben möchte, muss an { $name } vorbei. Die rote Grütze kommt nur noch als Gerücht an. Den Löffel sollt ihr gleich behalten.

scene-june_roses = Der Rosengarten steht in voller Juniblüte, und jede Rose heißt nach einer Herzogin. An einem neuen Strauch ist das Schild noch leer. Die Züchterin bittet { $name } um eine Einschätzung.
scene-june_roses-a = Ausgiebig schnuppern
scene-june_roses-a-then = { $name } atmet ein, sinnt nach und kippt lächelnd ganz langsam in den Mulch. Die Rose ist jetzt als „Mittagsschlaf“ im Handel.
scene-june_roses-b = Kurz hineinbeißen
scene-june_roses-b-then = { $name } kaut und äußert sich. Die Züchterin schreibt mit, so gut es geht. Zwischen zwei Herzoginnen blüht nun die Pfäh.

scene-july_van = Schon den ganzen Juli weht die Melodie eines Eiswagens herüber, immer eine Straße weiter. Gesehen hat ihn noch niemand. Gerade hat { $name } sie wieder gehört.
scene-july_van-a = Ihn aufspüren
scene-july_van-a-then = Sechs Gassen und eine Brücke später stellt { $name } einen Star. Der pfeift die Melodie zu Ende, betrachtet dein Geld und hat nichts anzubieten.
scene-july_van-b = Eine Schlange bilden
scene-july_van-b-then = { $name } setzt sich voller Zuversicht an den Bordstein. Andere stellen sich dahinter. Bei dreißig Kunden bleibt einem Eiswagen nichts anderes übrig, als zu existieren.

scene-july_play = Das Sommertheater spielt auf der Wiese eine Tragödie. Eben hat der König gerufen: „Hab ich denn keinen Freund auf dieser Welt?“ { $name } sitzt in der ersten Reihe.
scene-july_play-a = Zum Schurken halten
scene-july_play-a-then = { $name } schlendert hinüber und setzt sich zum bösen Herzog, der noch gar nicht entlarvt war. Es gibt einen Tumult. Der Herzog sagt, man kenne sich überhaupt nicht.
scene-july_play-b = Zum König gehen
scene-july_play-b-then = { $name } geht über die Bühne und lehnt sich an sein Bein. Damit ist das geklärt, der vierte und der fünfte Akt entfallen, und es gibt Erdbeeren für alle.

scene-august_courgettes = Es ist die Jahreszeit, in der Gartenbesitzer Zucchini vor fremde Türen legen und wegrennen. { $name } hat den Mann aus Nummer sechs an deinem Tor ertappt, beide Arme voll.
scene-august_courgettes-a = Für ihn ausliefern
scene-august_courgettes-a-then = Niemand verdächtigt { $name }. Neunzehn Stück werden platziert, eine davon in einem verschlossenen Auto und eine, aus reiner Liebe zur Kunst, wieder bei Nummer sechs.
scene-august_courgettes-b = Alle annehmen
scene-august_courgettes-b-then = { $name } freut sich sichtlich über jede einzelne. Das spricht sich herum, und als ihr vom Spaziergang zurückkommt, findet ihr die Haustür nicht mehr.

scene-august_away = Die ganze Straße ist im Sommerurlaub und hat dir zum Blumengießen die Schlüssel dagelassen. { $name } steht in der Augustruhe und hat vierzehn Gärten zur freien Verfügung.
scene-august_away-a = Die Liegen bereisen
scene-august_away-a-then = { $name } verbringt in jedem Garten ein paar Minuten im Ausland. Nummer neun hat die besseren Auflagen, aber nach Nummer drei fährt man wegen der Kultur.
scene-august_away-b = Gartenzwerge vertauschen
scene-august_away-b-then = { $name } findet, dass auch sie Urlaub verdient haben. Der mit der Angel bekommt zwei Wochen Steingarten, und der mit der Schubkarre sieht endlich den Teich.

scene-september_school = Das Schuljahr beginnt. Eine sehr kleine Erstklässlerin mit einer sehr großen Schultüte ist bis zu deinem Tor gekommen und nicht weiter. Sie teilt { $name } mit, sie sei jetzt in Rente.
scene-september_school-a = Vorangehen
scene-september_school-a-then = { $name } marschiert los wie in einen unerforschten Dschungel, und da muss sie wohl mit und aufpassen. Am Schultor zahlt sie euch einen Wachsmalstift.
scene-september_school-b = An ihrer Stelle gehen
scene-september_school-b-then = { $name } zieht mit dem Ranzen los. Sie merkt an, dass man den so nicht trägt, dass { $name } nicht mal lesen kann und dass sie das wohl besser selbst macht.

scene-september_swallows = Die Schwalben sitzen auf der Leitung, bereit für Afrika. Immer wieder zählen sie durch und sehen noch mal schnell im Nest nach. { $name } ist zum Verabschieden gekommen.
scene-september_swallows-a = Ein Stück mitkommen
scene-september_swallows-a-then = Bis zum Briefkasten hält { $name } glänzend mit. Damit bleiben ihnen nur noch zehntausend Kilometer, und die müssten sie allein schaffen.
scene-september_swallows-b = Das Nest hüten
scene-september_swallows-b-then = { $name } bezieht unter dem Dach Posten, und im Nu sind sie fort. Eine kommt zurück, um euch zu zeigen, wo der Ersatzlehm liegt.

scene-october_pumpkins = Vor jeder Tür steht ein geschnitzter Kürbis. Nur einer hat noch kein Gesicht, und seinem Besitzer fällt nichts ein. Er fragt, ob { $name } Modell sitzen würde.
scene-october_pumpkins-a = Zum Fürchten gucken
scene-october_pumpkins-a-then = { $name } macht das Gesicht, das sonst dem Badetag vorbehalten ist. Kein Kind traut sich durchs Tor, und er bringt euch die Hälfte der übrigen Süßigkeiten.
scene-october_pumpkins-b = Gemütlich gucken
scene-october_pumpkins-b-then = Das Modell nickt ein, und er schnitzt, was er sieht. Den ganzen Abend kommen kleine Hexen flüsternd zur Tür und klopfen ganz leise.

scene-october_conkers = Die Kastanien sind reif, und der Baum wirft sie wahllos auf den Weg. An einem Ende warten Leute mit aufgesetzter Kapuze. { $name } studiert den Rhythmus.
scene-october_conkers-a = Einfach durchflitzen
scene-october_conkers-a-then = { $name } zieht nach links, stoppt, rollt ab und kommt unter Jubel ohne Treffer durch. Die Eiche nebenan, auf die niemand geachtet hat, wirft dir eine Eichel in den Kragen, zum Behalten.
scene-october_conkers-b = Ziele aufstellen
scene-october_conkers-b-then = { $name } arrangiert einen Eimer, einen Tonnendeckel und eine Gießkanne. Bong, tschack, pling. Ein Musikkritiker spricht im Vorbeigehen vom besten Werk des Baums seit Jahren.

scene-november_leaf = Am großen Ahorn hängt noch ein Blatt, und bevor es fällt, kann der Parkwächter den Rechen nicht wegräumen. Er hat einen Hocker mitgebracht. { $name } setzt sich dazu.
scene-november_leaf-a = Das Blatt fangen
scene-november_leaf-a-then = Da kommt es, links, rechts, links, und { $name } tänzelt darunter mit. Es berührt nie den Boden, also behaltet ihr es. Der Wächter ist unsicher, ob der Herbst nun vorbei ist.
scene-november_leaf-b = Mit ihm warten
scene-november_leaf-b-then = Er hat eine Thermoskanne und eine zweite Decke. Irgendwann fällt das Blatt, und weder er noch { $name } sehen einen Grund, das zu erwähnen.

scene-november_hedgehog = Unter deiner Hecke ist ein Igel für den Winter ins Bett gegangen. Jetzt ist er schon zum dritten Mal wieder aufgestanden, weil noch was ist. Er sieht { $name } an.
scene-november_hedgehog-a = Ihn zudecken
scene-november_hedgehog-a-then = { $name } bringt einen Schluck Wasser und noch ein Blatt und sieht nach, ob hinter dem Blumentopf Dachse sind. Du lässt das Gartentor einen Spalt offen, wie er es mag.
scene-november_hedgehog-b = Langweiliges erzählen
scene-november_hedgehog-b-then = { $name } spielt die zehn schönsten Nickerchen nach, in der richtigen Reihenfolge. Der Igel schläft beim zweiten ein und muss bis März auf das Ende warten.

scene-december_lights = Die Lichterkette hängt über der ganzen Straße, und kein Lämpchen geht an. Irgendeins von fünftausend sitzt locker. { $name } legt den Kopf schief.
scene-december_lights-a = Auf den Stecker hauen
scene-december_lights-a-then = Alle gehen an. Ebenso ein Springbrunnen, ein fremdes Radio und eine Laterne, die vor deiner Geburt abgeklemmt wurde. { $name } geht weiter und erklärt nichts.
scene-december_lights-b = Dem Kabel folgen
scene-december_lights-b-then = Es geht über zwei Mauern, durch einen Kranz und hinter ein Rentier. Dort findet { $name } das Lämpchen und stupst es an. Die ganze Straße sagt „Oh“.

scene-december_lanterns = In deiner Straße gibt es einen Brauch: Im Dezember hängt jedes Haus einen Lampion auf, bemalt mit dem Schönsten aus seinem Jahr. Auf erstaunlich vielen ist { $name }.
scene-december_lanterns-a = Überall vorbeischauen
scene-december_lanterns-a-then = { $name } geht von Tür zu Tür und gibt das Kompliment zurück. Der brummige Mann im letzten Haus besteht darauf, bei ihm sei das eine Kartoffel, und schenkt { $name } dann eine selbst gestrickte Socke.
scene-december_lanterns-b = Selbst einen bemalen
scene-december_lanterns-b-then = Du hältst den Pinsel, { $name } führt Regie. Heraus kommt ein sehr großer Futternapf mit einer kleinen Gestalt dahinter. Es ist dir eine Ehre, mit drauf zu sein.

scene-years_gate = Zum ersten Mal läuft { $name } auf dem Rückweg voraus und biegt am richtigen Gartentor ein. Das musste niemand erklären. { $name } wohnt einfach hier.
scene-years_gate-a = Zusammen hineingehen
scene-years_gate-a-then = { $name } zeigt dir die Tür, die Fußmatte und den guten Platz an der Heizung. Du sagst: „Wunderschön. Ich nehme es.“
scene-years_gate-b = Noch eine Runde drehen
scene-years_gate-b-then = Jetzt, wo es einen Ort zum Zurückkommen gibt, geht { $name } eine ganze Laterne weiter als je zuvor und sieht nur zweimal nach, ob das Tor noch da ist.

scene-years_gap = { $name } betritt den Park seit jeher durch eine eigene Lücke in der Hecke. Heute klappt das zur Hälfte. Offenbar hat jemand die Lücke heimlich kleiner gemacht.
scene-years_gap-a = Sich durchzwängen
scene-years_gap-a-then = Es knarzt und ploppt. { $name } kommt im Park an, so groß wie noch nie, und hat einen guten Teil des Eingangs an.
scene-years_gap-b = Das Tor nehmen
scene-years_gap-b-then = { $name } setzt zurück, geht durchs Tor wie die Großen und zeigt die Lücke auf dem Heimweg einem jungen Kaninchen.

scene-years_name = „Guten Tag, { $name }!“, sagt die Bäckerin. Die Postbotin und zwei Kinder sagen das auch. Dir dämmert, dass niemand von ihnen weiß, wie du heißt.
scene-years_name-a = Beziehungen nutzen
scene-years_name-a-then = Du erwähnst, zu wem du gehörst. Unter der Theke kommt eine Zimtschnecke hervor, und der Bus wartet. { $name } nimmt von der Schnecke die üblichen zwei Drittel.
scene-years_name-b = Dich vorstellen lassen
scene-years_name-b-then = { $name } stupst dich nach vorn und guckt aufmunternd. Alle sind sehr nett zu dir. Dein nächstes Paket ist adressiert an „Begleitung von { $name }“.

scene-years_puppy = Ein ganz neuer Welpe will nicht an dem Mülleimer vorbei, vor dem { $name } früher solche Angst hatte. Er blickt auf zu diesem weisen, alten Wesen, das sich bestimmt noch nie gefürchtet hat.
scene-years_puppy-a = Lässig vorbeigehen
scene-years_puppy-a-then = { $name } schlendert vorbei, ohne hinzusehen, und der Welpe folgt voller Verehrung. Nur dir fällt auf, dass du auf der Eimerseite gehen musstest.
scene-years_puppy-b = Alles zugeben
scene-years_puppy-b-then = { $name } zeigt ihm den bewährten Busch zum Verstecken. Gemeinsam beobachten sie den Eimer, bis der Welpe findet, dass hier ja irgendwer mutig sein muss.

scene-years_alike = Du und { $name } haltet am selben Bordstein, legt den Kopf gleich schief und seufzt denselben Seufzer. Eine Nachbarin fragt, wer das eigentlich von wem hat.
scene-years_alike-a = Alles abstreiten
scene-years_alike-a-then = Ihr richtet euch beide auf, schnaubt und stolziert mit demselben Fuß los. An der Ecke schaut ihr beide zurück, ob es gewirkt hat.
scene-years_alike-b = Ganz tauschen
scene-years_alike-b-then = Du untersuchst eine Hecke, während { $name } wartet, zum Himmel blickt und so etwas wie „Nun komm schon“ sagt. Die Nachbarin grüßt { $name } und krault dich zum Abschied.

scene-years_path = All eure Spaziergänge haben einen Pfad durch den Park getreten, mit einer Schleife überall dort, wo { $name } sich früher ablenken ließ. Der Parkwächter will ihn in den amtlichen Plan aufnehmen.
scene-years_path-a = Um eine Bank bitten
scene-years_path-a-then = Sie kommt dorthin, wo ihr neuerdings beide stehen bleibt, angeblich wegen der Aussicht. { $name } bekommt das erste Exemplar des Plans. Alle Krümel sind eingezeichnet: eine echte Schatzkarte.
scene-years_path-b = Noch eine Schleife
scene-years_path-b-then = { $name } geht es inzwischen langsamer an, aber sie wird ein Prachtstück. Noch Generationen werden sie entlanghetzen, zu spät zur Arbeit und ohne zu wissen, warum.

scene-years_anniversary = Ungefähr ein Jahr ist es her, dass du zum ersten Mal mit { $name } diese Straße entlanggekommen bist. Wo ihr damals stehen geblieben seid, hält { $name } an und schaut zu dir hoch.
scene-years_anniversary-a = Danke sagen
scene-years_anniversary-a-then = Du hattest eine Rede vorbereitet, kommst aber nur bis „{ $name }“. Das war sowieso schon immer die Lieblingsstelle.
scene-years_anniversary-b = Ins zweite Jahr starten
scene-years_anniversary-b-then = { $name } holt Luft, zieht los, dieselbe Straße hinunter, an denselben Tonnen vorbei, und kann es kaum erwarten, dir alles zu zeigen.

scene-years_friend = Quer durch den ganzen Park erspäht { $name } eine Bekanntschaft von einem Spieltreffen. Die Bekanntschaft hat { $name } auch erspäht. Du und der andere Mensch sucht festen Stand.
scene-years_friend-a = Aufeinander zurennen
scene-years_friend-a-then = Beide rennen so schnell, dass sie sich verfehlen und jeweils den falschen Menschen begrüßen. Es braucht drei weitere Anläufe, bis alle richtig sortiert sind.
scene-years_friend-b = Ganz unauffällig tun
scene-years_friend-b-then = Sie schlendern zur selben Bank und blicken in verschiedene Richtungen. Etwas wird hinübergeschoben. Du und der andere Mensch seht nach euren Butterbroten.

scene-years_parcel = Vor deiner Tür liegt ein Geschenk von einer Bekanntschaft vom Spieltreffen: ein Tennisball, stark gebraucht, eindeutig ihr bester. { $name } ist klar, dass das eine Antwort verlangt.
scene-years_parcel-a = Halben Keks schicken
scene-years_parcel-a-then = { $name } behält den Ball und zieht mit der Hälfte des allerbesten Kekses los. An der Ecke erscheint ein Viertel geschmackvoller. Die Bekanntschaft ist von dem Krümel tief bewegt.
scene-years_parcel-b = Riesigen Ast schicken
scene-years_parcel-b-then = Ihr müsst zu zweit tragen, und der Verkehr wird angehalten. Die Bekanntschaft ist begeistert. Ihr Mensch fragt, ob man sich künftig vielleicht nichts mehr schenken wolle.

scene-years_trick = Durch eine Lücke im Zaun siehst du, wie { $name } sechs Tauben einen Trick beibringt. Mit deiner Stimme, deinen Gesten und deiner kleinen enttäuschten Pause.
scene-years_trick-a = Still zuschauen
scene-years_trick-a-then = Eine Taube schafft es beinahe, und { $name } lobt sie in den Himmel, genau wie du damals. Du wusstest gar nicht, dass du dabei tanzt.
scene-years_trick-b = Am Kurs teilnehmen
scene-years_trick-b-then = Du stellst dich ans Ende der Reihe und gibst dein Bestes. Du landest auf Platz fünf und bekommst ein Stück von deinem eigenen Keks.

scene-years_garment = Jemand hat gesehen, was { $name } anhat. Heute tragen es auch zwei Dackel, ein Kleinkind und das Denkmal des Parkgründers. Es ist Mode geworden.
scene-years_garment-a = Es verkehrt herum tragen
scene-years_garment-a-then = { $name } nimmt eine kleine Änderung vor und schlendert weiter. Hinter euch wird es still, dann raschelt es, dann holt jemand eine Leiter für das Denkmal.
scene-years_garment-b = Nichts ändern
scene-years_garment-b-then = Moden vergehen, und diese ist gerade erst bequem geworden. In der zweiten Runde ist { $name } von gestern, in der dritten ein Klassiker.
