parrot-hello = Ahoi! Bitte an Bord kommen zu dürfen! Zu spät, bin schon an Bord.

parrot-happy-1 = Guter Wind und voller Bauch, Käpt’n!
parrot-happy-2 = Na, wer ist ein hübscher Pirat? Ich!
parrot-happy-3 = Dich tausch ich nicht mal gegen ’ne Truhe Cashews.
parrot-happy-4 = Johoho, und ’ne Buddel voll Körner!
parrot-happy-5 = Das feinste Schiff, auf dem ich je gefahren bin, diese Küche.
parrot-happy-6 = Bis zur letzten Feder über die Toppen geflaggt!
parrot-happy-7 = Ich spür, da kommt ein Shanty hoch!
parrot-happy-8 = Hab alle meine Karten studiert, und das X bist du.
parrot-happy-9 = Hörst du das Lachen? Ist deins. Das heb ich mir für Feiertage auf.
parrot-happy-10 = Kraul mich noch mal so am Kopf, und ich verrat dir, wo alles vergraben ist.
parrot-happy-11 = Ich schaukel, Käpt’n, und weit und breit keine Welle!
parrot-happy-12 = Die könnten mich zum Admiral machen, ich blieb auf dieser Schulter.
parrot-happy-13 = Hab dich lieb! Hab dich lieb! Krah! Muss ich wo aufgeschnappt haben.
parrot-happy-14 = Hätt ich ’nen Hut, ich würd ihn in die Luft werfen. Leih mir mal deinen.

parrot-content-1 = Acht Glasen und alles wohlauf.
parrot-content-2 = Kurs liegt an, Käpt’n.
parrot-content-3 = Hab Wache geschoben. Die Lampe hat sich nicht gerührt.
parrot-content-4 = Im Spiegel ist wieder dieser schmucke Fremde.
parrot-content-5 = Ruhige See im Wassernapf.
parrot-content-6 = Ich lern gerade das Lied der Mikrowelle.
parrot-content-7 = Nichts zu melden. Melden! Melden!
parrot-content-8 = Logbuch: Teppich im Norden, Teppich im Süden.
parrot-content-9 = Nicht einmal gesunken, seit ich an Bord bin. Nichts zu danken.
parrot-content-10 = Hab ’nen Wal gesichtet, war aber wieder das Sofa.
parrot-content-11 = Ich steh auf einem Bein, damit die Leute nach dem Hai fragen.
parrot-content-12 = Ich hab den bösen Verdacht, dass ich seekrank werd. Bleiben wir im Hafen.
parrot-content-13 = Der Krake sitzt im Schrank, Käpt’n, und gibt sich als Wischmopp aus.
parrot-content-14 = Hab ich dir je erzählt, wie ich Kap Hoorn umsegelt hab? Gut. Ist noch nicht fertig erfunden.
parrot-content-15 = Hab das Radio angefunkt. Redet viel, hört nie zu.
parrot-content-16 = Deine Hemden hängen an der Leine. Damit machen wir sechs Knoten.
parrot-content-17 = Der Husten ist nicht meiner. Den verwahr ich für den Klempner.
parrot-content-18 = Ich steuer nach dem Stern da. Den knipst nur dauernd wer aus.
parrot-content-19 = Blinder Passagier in der Takelage. Acht Beine, kann gut mit Tauen.
parrot-content-20 = Hab die Augenklappe probiert. Halbe Küche weg.

parrot-restless-1 = Flaute, Käpt’n.
parrot-restless-2 = Ich hab die Stange schon zum Zahnstocher gelaufen.
parrot-restless-3 = Da braut sich was zusammen.
parrot-restless-4 = Ich spür’s im Holzbein, Käpt’n, und ich hab nicht mal eins.
parrot-restless-5 = Da knarrt was, Käpt’n. Knarz. Knarz. Jetzt sind wir schon zwei.

parrot-grumpy-1 = Unter Deck wird gemurrt. Das bin ich.
parrot-grumpy-2 = Meine Federn sind gesträubt, und das bleiben sie auch.
parrot-grumpy-3 = Ich hatte schon in Keksdosen bessere Kojen.
parrot-grumpy-4 = Von mir kriegst du heut ein „Aye“. Aufs zweite kannst du lange warten.
parrot-grumpy-5 = Sag, was du willst. Ich sag’s nicht nach.

parrot-mad-1 = Meuterei! Meuterei! Krah!
parrot-mad-2 = Ab über die Planke, Landratte!
parrot-mad-3 = Ich kenn da Wörter, Käpt’n, und die sag ich, wenn Besuch kommt.
parrot-mad-4 = Ich setz dich aus! Ab auf die Badematte!
parrot-mad-5 = Keine Gnade! PIEP! PIEP! Aye, das ist dein Wecker, und ich hab keine Schlummertaste!

parrot-hungry-1 = Her mit dem Schiffszwieback!
parrot-hungry-2 = Ebbe im Laderaum.
parrot-hungry-3 = Proviant, oder ich fress die Seekarte.
parrot-hungry-4 = Ich spür schon den Skorbut. Ist das ’ne Weintraube?
parrot-hungry-5 = Piaster! Piaster! Pistazien!
parrot-hungry-6 = Beidrehen und Rosinen rausrücken!
parrot-hungry-7 = Pling! Das war die Mikrowelle, Käpt’n. Tu besser mal was rein.
parrot-hungry-8 = Gefühlt drei Wochen auf dem Floß. Dein Butterbrot fängt an, mit mir zu reden.

parrot-bored-1 = Bitte um Landgang!
parrot-bored-2 = Lass uns was plündern.
parrot-bored-3 = Anker lichten, bevor ich roste.
parrot-bored-4 = Ich setz Seepocken an, Käpt’n. An den Füßen.
parrot-bored-5 = Mein Säbel wird stumpf. Ist ein Eisstiel, aber trotzdem.
parrot-bored-6 = Ich hab alles gesagt, was ich kann, zweimal. Bring mich wohin, wo’s Nachschub gibt.

parrot-meal-1 = Die Hälfte für mich, die Hälfte fürs Deck.
parrot-meal-2 = Nicht eine Made drin. Vornehm!
parrot-meal-3 = Ein Keks! Beim Klabautermann, woher wusstest du das?
parrot-meal-4 = Mango! Der wahre Schatz.
parrot-meal-5 = Ein dreifaches Hoch auf die Kombüse!
parrot-meal-6 = Hab ’ne Nuss in deinen Haaren vergraben, für später.
parrot-meal-7 = So, der Ballast ist verstaut.
parrot-meal-8 = Hab die Truhe geknackt, und da war ’ne Walnuss drin!
parrot-meal-9 = Sag dem Smutje, er darf bleiben. Ach, das bist du. Du darfst bleiben.
parrot-meal-10 = Rote Bete! Von hier bis zum Treppenabsatz wird man mich Rotschnabel nennen.
parrot-meal-11 = Hab’s mit dem Fuß gehalten, wie ein feiner Freibeuter. Probier das auch mal.
parrot-meal-12 = Erst mal in den Wassernapf getunkt. Ich mag’s, wenn’s nach See schmeckt.
parrot-meal-13 = Lecker Rosenkohl! Lecker Rosenkohl! Das hab ich nur mal so gehört.
parrot-meal-14 = Gerecht geteilt, nach Piratenkodex: die Körner für mich, die Schalen für Käpt’n.
parrot-meal-15 = Kannst du sagen, es wär geklaut? Dann schmeckt’s besser.
parrot-meal-16 = Blaubeere über Bord! Bin selbst hinterhergesprungen.
parrot-meal-17 = ’ne Banane! Du warst ohne mich in der Südsee!
parrot-meal-18 = Knusper, knusper. Nee, bin schon fertig. Das ist die Zugabe.
parrot-meal-19 = Hab den Apfel von der Seite geentert. Ruf rein, wenn ich gebraucht werd.
parrot-meal-20 = Ein Maiskolben! Gold in Reih und Glied, und keine Wache weit und breit!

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
parrot-play-8 = Mit ’nem Strohhalm im Schnabel an der Gardinenschnur rübergeschwungen. Wie im Lehrbuch.
parrot-play-9 = Du baust den Turm, ich feuer die Breitseite. Jedem sein Talent.
parrot-play-10 = Du sagst „wärmer“, ich sag „wärmer“, und jetzt sind wir beide vom Kurs ab.
parrot-play-11 = Hab deine Brille gekapert und segel sie in den Heimathafen.
parrot-play-12 = Sturm auf der Schaukel, Käpt’n! Der schlimmste, den ich je gemacht hab!
parrot-play-13 = Hab mich versteckt und meine Stimme ins Nebenzimmer geschickt. Frag nicht, wie.
parrot-play-14 = Die Quietscheente ist zu uns übergelaufen. Hat im Verhör kein Wort gesagt.
parrot-play-15 = Ich hab fünf Asse, Käpt’n. Eins ist etwas angeknabbert.
parrot-play-16 = In Rekordzeit die Wanten hoch! Schade um deinen Pulli.
parrot-play-17 = Den Schlusspfiff hab ich selbst gemacht. Täuschend echt, was?
parrot-play-18 = Mein Papierschiff ist zu Brei geworden. Passiert das den großen auch?
parrot-play-19 = Ich seh was, was du nicht siehst, und das hab ich schon geklaut.
parrot-play-20 = Tauziehen! Ich hätt gewonnen, wenn du mich nicht mit dem Tau hochgehoben hättst.

parrot-win-1 = Du hast sie bei { $game } versenkt! Wie hoch ist mein Anteil?
parrot-win-2 = Sieg bei { $game }! Sieg bei { $game }! Das sag ich jetzt die ganze Nacht.
parrot-win-3 = Die haben bei { $game } die Segel gestrichen, Käpt’n!

parrot-loss-1 = Schiffbruch bei { $game }? Dich kriegen wir wieder flott.
parrot-loss-2 = Ich sag keinem was. Verloren bei { $game }! Verloren bei { $game }! Krah! Tschuldigung.
parrot-loss-3 = Schwere See bei { $game }. Schon mal Kanonen probiert?

parrot-apology-1 = Aye, Käpt’n. Ich schrubb das Deck.
parrot-apology-2 = Tut mir leid! Tut mir leid! Lora tut’s auch leid!
parrot-apology-3 = Erwischt. Aber bitte nicht kielholen.
parrot-apology-4 = Böser Vogel! Böser Vogel! So, die Mühe hab ich dir gespart.
parrot-apology-5 = Ich werd ehrlich, Käpt’n. Ab jetzt nur noch Handelsmarine.

parrot-protest = Seemannsgarn! Das war der Vogel im Spiegel!

parrot-packing = Landgang! Denen in der Pension bring ich ein paar neue Wörter bei.

parrot-goodbye-1 = Mast- und Schotbruch, Käpt’n!
parrot-goodbye-2 = Ich übernehm das Ruder!
parrot-goodbye-3 = Tschüss! Tschüss! Tschüss!
parrot-goodbye-4 = Mit der nächsten Flut bist du zurück, klar?
parrot-goodbye-5 = Ich geh ran, wenn’s klingelt.
parrot-goodbye-6 = Bring Beute mit!
parrot-goodbye-7 = Licht aus und Schotten dicht.
parrot-goodbye-8 = Schick ’ne Flaschenpost. Ziel aufs Spülbecken.
parrot-goodbye-9 = Schlüssel, Geld, Handy! Schlüssel, Geld, Handy! So, hab’s schon für dich gesagt.
parrot-goodbye-10 = Käpt’n geht von Bord! Haltung, ihr Möbel!
parrot-goodbye-11 = Wenn die Marine fragt: Du hast mich nie gesehen.
parrot-goodbye-12 = Ich halt den Kahn von den Klippen fern. Er hat sich noch nie bewegt, aber man weiß ja nie.
parrot-goodbye-13 = Leinen los! Das heißt, ich muss dich loslassen. Moment noch.
parrot-goodbye-14 = Sag noch was Nettes. Das benutz ich dann, bis du wiederkommst.
parrot-goodbye-15 = Wenn du das Meer siehst, find raus, wie groß es ist.
parrot-goodbye-16 = Klack. Rums. Schritte. Tschuldigung, ich bin schon etwas weiter.
parrot-goodbye-17 = Und keine anderen Papageien, klar? Ich weiß, wie’s in Häfen zugeht.
parrot-goodbye-18 = Geh ein bisschen schief, dann sehen alle, dass du ’nen Papagei zu Hause hast.
parrot-goodbye-19 = Hör nicht auf Meerjungfrauen, Käpt’n, egal was sie verkaufen.
parrot-goodbye-20 = Das ist Gischt in meinem Auge. Die kommt von weit her.

parrot-misdeed-1 = { $name } hat so gut die Klingel nachgemacht, dass du zweimal zur Tür gegangen bist
parrot-misdeed-2 = { $name } hat dem Nachbarskind einen Seemannsfluch beigebracht
parrot-misdeed-3 = { $name } hat die Vokale aus deiner Tastatur gehebelt
parrot-misdeed-4 = { $name } hat mit deiner Stimme neun Kilo Cashews bestellt
parrot-misdeed-5 = { $name } hat deine Schlüssel über Bord geworfen
parrot-misdeed-6 = { $name } hat ein Bullauge in den Lampenschirm genagt
parrot-misdeed-7 = { $name } hat vor den Gästen wiederholt, was du über die Gäste gesagt hast
parrot-misdeed-8 = { $name } hat deinen Schlafanzug an der Gardinenstange gehisst und das Haus für gekapert erklärt
parrot-misdeed-9 = { $name } hat wie ein Laster im Rückwärtsgang gepiept, bis die ganze Straße umgeparkt hat
parrot-misdeed-10 = { $name } hat den Stöpsel gezogen und „Alle Mann von Bord!“ gerufen, als du in der Wanne lagst
parrot-misdeed-11 = { $name } hat deine Kopfhörer im Zucker vergraben und die Karte gefressen
parrot-misdeed-12 = { $name } hat am Telefon behauptet, du liegst in Ketten
parrot-misdeed-13 = { $name } hat den Fensterputzer mit Weintrauben beschossen
parrot-misdeed-14 = { $name } hat den Nachbarshund zum Fressen gerufen, sechsmal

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
parrot-trick-9 = Flaggensignale geben
parrot-trick-10 = beide Stimmen eines Duetts singen
parrot-trick-11 = ein Buddelschiff bauen
parrot-trick-12 = dir das letzte Wort lassen
