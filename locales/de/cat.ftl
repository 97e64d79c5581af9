# The cat alone says "Sie", as one does to the staff.
cat-hello = Das wird genügen. Sie dürfen ebenfalls bleiben.

cat-happy-1 = Das ist kein Schnurren. Das ist die Heizung.
cat-happy-2 = Ich habe nichts zu beanstanden. Beunruhigend.
cat-happy-3 = Sie dürfen die Ohren berühren. Kurz.
cat-happy-4 = Ich habe Sie langsam angeblinzelt. Machen Sie keine Szene.
cat-happy-5 = Von meinem ganzen Personal erkenne ich nur Sie wieder.
cat-happy-6 = Der Sonnenstrahl und ich sind heute in Bestform.
cat-happy-7 = Womöglich sitze ich nachher in Ihrer Nähe. Rein zufällig.
cat-happy-8 = Ich knete Ihr Knie. Es war klumpig.
cat-happy-9 = Sie haben die Probezeit bestanden. Die nächste beginnt sofort.
cat-happy-10 = Dies ist mein Bauch. Er ist ein Exponat. Berühren verboten.
cat-happy-11 = Mein Kopf ist mit Ihrem Kinn kollidiert. Das kann wieder vorkommen.
cat-happy-12 = Ich erwäge, ein zweites meiner sieben Leben hier zu verbringen.
cat-happy-13 = Ich habe vor den Spatzen mit Ihnen angegeben. Ich sagte, Sie seien groß.
cat-happy-14 = Falls jemand fragt: Ich dulde Sie lediglich. Halten Sie mich höher.

cat-content-1 = Ausreichend. Weitermachen.
cat-content-2 = Ich habe sechzehn Stunden geschlafen und noch viel vor mir.
cat-content-3 = Ich habe den Karton geprüft. Er passt.
cat-content-4 = Ich habe einen Vogel beobachtet. Er weiß, warum.
cat-content-5 = Für einen Werktag ist es erträglich.
cat-content-6 = Ich habe Ihren schwarzen Pullover veredelt.
cat-content-7 = Ich habe die ganze Nacht in die Ecke gestarrt. Fragen Sie lieber nicht.
cat-content-8 = Das Bettchen, das Sie gekauft haben, ist sehr schön. Ich bewundere es von Ihrem Mantel aus.
cat-content-9 = Ich habe Sie rufen hören. Es wurde zu den Akten genommen.
cat-content-10 = Vom Schrank aus wirken Sie beinahe kompetent.
cat-content-11 = Sie haben darin gelesen? Seltsam. Es liegt eine Katze darauf.
cat-content-12 = Ich musste soeben durch den Flur galoppieren. Eine Privatangelegenheit.
cat-content-13 = Die Badezimmertür war vorhin geschlossen. Ich gehe von einem Verwaltungsfehler aus.
cat-content-14 = Ich habe Ihren Stift verlegt. Er beanspruchte zu viel Ihrer Aufmerksamkeit.
cat-content-15 = Ich habe von Ihrem Wasserglas gekostet. Trinken Sie ruhig weiter.
cat-content-16 = Mein Kalender ist leer. Das war viel Organisation.
cat-content-17 = Ich habe mein Bein in der Luft gelassen. Ich komme gleich darauf zurück.
cat-content-18 = Ein Gast erwähnte, er möge keine Katzen. Selbstverständlich wählte ich diesen Schoß.
cat-content-19 = Jemand von uns muss ja Geld verdienen. Wie schön, dass es Ihnen liegt.
cat-content-20 = Ich habe Ihre Dusche beaufsichtigt. Mir ist noch immer unklar, womit Sie das verdient hatten.

cat-restless-1 = Beachten Sie den Schwanz. Er ist nicht erfreut.
cat-restless-2 = Ich wünsche hinauszugehen. Nein, herein. Nein, hinaus.
cat-restless-3 = Das Niveau lässt nach.
cat-restless-4 = Ich habe sämtliche Stühle probiert. Gibt es keine weiteren?
cat-restless-5 = Etwas in diesem Zimmer wurde um zwei Zentimeter verrückt. Ich spüre es.

cat-grumpy-1 = Ich verfasse gerade Ihr Arbeitszeugnis. „Stets bemüht“ kommt vor.
cat-grumpy-2 = Ich habe Ihnen den Rücken zugekehrt. Nehmen Sie das bitte zur Kenntnis.
cat-grumpy-3 = Man hat mich einst angebetet, wissen Sie.
cat-grumpy-4 = Meine Ohren liegen an. Ziehen Sie Ihre Schlüsse.
cat-grumpy-5 = Ihr Antrag, mich zu streicheln, ist leider unauffindbar.

cat-mad-1 = Ich weiß, wo Sie schlafen.
cat-mad-2 = Fauch. Ich wiederhole mich nicht.
cat-mad-3 = Sie sind enterbt.
cat-mad-4 = Ich bin doppelt so groß wie sonst, und alles davon ist beleidigt.
cat-mad-5 = Alles Weitere besprechen Sie mit meinem Anwalt.

cat-hungry-1 = Ich kann den Boden meines Napfes sehen.
cat-hungry-2 = Das Diner verspätet sich.
cat-hungry-3 = Holen Sie die Dose. Die gute.
cat-hungry-4 = Ich sieche dahin, und es steht mir.
cat-hungry-5 = Einen Lachs würde ich annehmen.
cat-hungry-6 = Ich geleite Sie zur Küche. Sie scheinen den Weg vergessen zu haben.
cat-hungry-7 = Ich habe an einer Zimmerpflanze geleckt. So weit ist es mit mir gekommen.
cat-hungry-8 = Ich werde nun Ihre Gabel anstarren, so lange es eben dauert.

cat-bored-1 = Unterhalten Sie mich.
cat-bored-2 = Man bringe den roten Punkt.
cat-bored-3 = Schöne Vase. Wäre schade drum.
cat-bored-4 = Ich sah mich gezwungen, mich für den Wasserhahn zu interessieren.
cat-bored-5 = Laufen Sie mit einem Band durch den Flur. Vielleicht erscheine ich.
cat-bored-6 = Ich habe die Streifen der Tapete gezählt. Zwingen Sie mich nicht zur Gegenprobe.

cat-meal-1 = Das mochte ich gestern. Ich will darüber hinwegsehen.
cat-meal-2 = Ich habe die Mitte gegessen. Der Rand ist für Sie.
cat-meal-3 = Mein Kompliment an den Dosenöffner.
cat-meal-4 = Passabel. Kommt noch ein Käsegang?
cat-meal-5 = Ich habe es nur gegessen, um Sie nicht zu kränken.
cat-meal-6 = Nun muss ich mich eine Stunde lang putzen.
cat-meal-7 = Eine kecke kleine Sardine. Lang im Abgang.
cat-meal-8 = Die Rezeptur wurde geändert. Ich will Namen.
cat-meal-9 = Ich habe nicht geschlungen. Der Napf stand schräg.
cat-meal-10 = Gelee, an einem Soßentag. Wie gewagt.
cat-meal-11 = Nun, da Sie vierzig Dosen gekauft haben, spüre ich, wie mein Geschmack sich wandelt.
cat-meal-12 = Sie dürfen abräumen. Das Stück nicht. Das ignoriere ich noch.
cat-meal-13 = Von Ihrem Teller hätte es besser geschmeckt.
cat-meal-14 = Die Katze in der Werbung weinte dabei vor Glück. Ich nehme an, sie wurde bezahlt.
cat-meal-15 = Sie durften mir beim Speisen zusehen. Andere würden dafür anstehen.
cat-meal-16 = Ich habe danach ringsum am Boden gescharrt. So gibt man Trinkgeld.
cat-meal-17 = Kaninchen? Erzählen Sie doch, wie Sie es erlegt haben.
cat-meal-18 = Reizendes Menü. Schade nur um den Tisch, so nah am Mülleimer.
cat-meal-19 = Ich roch daran, ging hinaus und kam als Fremde wieder. Der Fremden hat es gemundet.
cat-meal-20 = Serviert vier Sekunden nach meinem Schrei. Es wird allmählich.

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
cat-play-8 = Das Wackeln vor dem Sprung ist technisch vorgeschrieben.
cat-play-9 = Ich wusste immer, dass Sie das andere Ende halten. Ich fand, Sie brauchen Bewegung.
cat-play-10 = Die Papiertüte und ich haben Stillschweigen vereinbart.
cat-play-11 = Ich habe die Feder laufen lassen. Sie hat Familie.
cat-play-12 = Ihr Strickzeug ist erledigt. Anders, als Sie dachten.
cat-play-13 = Wer immer sich da eben gewälzt hat: Wir sind nur entfernt verwandt.
cat-play-14 = Ich habe Ihnen beim Apportieren zugesehen. Sie machen sich.
cat-play-15 = Unter der Bettdecke hat sich etwas bewegt. Gern geschehen.
cat-play-16 = Seitwärts auf Zehenspitzen ist eine völlig übliche Art, ein Zimmer zu durchqueren.
cat-play-17 = Sie haben mich mitten im Sprung fotografiert. Nennen Sie Ihren Preis.
cat-play-18 = Ich habe gewonnen. Die Regeln erhalten Sie auf schriftlichen Antrag.
cat-play-19 = Ein zerknüllter Kassenbon. Endlich haben Sie etwas Vernünftiges gekauft.
cat-play-20 = Ich scheine am Teppich festzuhängen. Unterhalten Sie sich ruhig weiter.

cat-win-1 = Sie haben bei { $game } gewonnen. Ich war Ihnen wohl ein Vorbild.
cat-win-2 = Ein Sieg bei { $game }. Fast wäre ich aufgewacht.
cat-win-3 = Wie ich höre, haben Sie bei { $game } gewonnen. Wird das in Fisch ausgezahlt?

cat-loss-1 = Wenn es bei { $game } wieder schlecht steht, schieben Sie es einfach vom Tisch.
cat-loss-2 = Sie haben bei { $game } verloren. Putzen Sie eine Pfote und sagen Sie, es war Absicht.
cat-loss-3 = Ich hörte von der Sache mit { $game }. Ich werde auf Ihnen sitzen, bis es vorbei ist.

cat-apology-1 = Es wurden Fehler gemacht.
cat-apology-2 = Ich bedaure, dass Sie es gesehen haben.
cat-apology-3 = Nun gut. Aber ich höre auf, weil ich es so wünsche.
cat-apology-4 = Ich habe den Vorfall geprüft und bin bereit, Ihnen zu verzeihen.
cat-apology-5 = Meine Entschuldigung liegt auf der Fußmatte. Es ist ein Blatt.

cat-protest = Ich bin unschuldig. Ein einziges Mal! Und das ist der Dank.

cat-packing = Ich werde bei meinem anderen Personal logieren.

cat-goodbye-1 = Sie dürfen sich entfernen.
cat-goodbye-2 = Ach, Sie waren da?
cat-goodbye-3 = Den warmen Stuhl lassen Sie hier.
cat-goodbye-4 = Ich werde nicht auf Sie warten. Nicht sehr.
cat-goodbye-5 = Dann bis morgen. Seien Sie pünktlich.
cat-goodbye-6 = Gehen Sie, wenn es sein muss.
cat-goodbye-7 = Lassen Sie die Tür exakt angelehnt.
cat-goodbye-8 = Ich würde Sie hinausbegleiten, aber ich habe gerade meine Pfoten geordnet.
cat-goodbye-9 = Ihr Urlaub ist bewilligt. Unbezahlt.
cat-goodbye-10 = Sollten Sie Wehklagen hören: Ich probe ein Stück.
cat-goodbye-11 = Ich versperre nicht die Tür. Sie wurde hinter mir eingebaut.
cat-goodbye-12 = Falls Sie am Fischgeschäft vorbeikommen, erwähnen Sie meinen Namen.
cat-goodbye-13 = Geben Sie auf sich acht. Neues Personal einzuarbeiten dauert ewig.
cat-goodbye-14 = Ich werde nicht auf den Tisch gehen. Sie werden nichts Gegenteiliges beweisen können.
cat-goodbye-15 = So wollen Sie aus dem Haus? Warten Sie. Da fehlen noch Haare.
cat-goodbye-16 = Ein Nicken genügt. Wir sind keine Dackel.
cat-goodbye-17 = Lassen Sie eine Strickjacke da. Irgendeine, die nach Ihnen riecht. Wegen der Zugluft.
cat-goodbye-18 = Gehen Sie nur. Ich diktiere meine Memoiren, und Sie kommen in Kapitel zwei vor.
cat-goodbye-19 = Für Besuch bin ich nicht zu Hause. Ich werde es ihm vom Fenster aus mitteilen.
cat-goodbye-20 = Entfernen Sie bitte Ihren Schoß, ohne mich zu stören.

cat-misdeed-1 = { $name } hat ein Glas vom Tisch geschoben und dir dabei in die Augen gesehen
cat-misdeed-2 = { $name } hat die Lehne des guten Sessels zerfetzt
cat-misdeed-3 = { $name } ist die Gardinen hochgeklettert und mit ihnen heruntergekommen
cat-misdeed-4 = { $name } hat die Hälfte von irgendetwas auf dein Kopfkissen gelegt
cat-misdeed-5 = { $name } hat sich auf die Tastatur gesetzt und allen geantwortet
cat-misdeed-6 = { $name } hat jede Klopapierrolle im Haus abgewickelt
cat-misdeed-7 = { $name } hat um vier Uhr morgens Arien gesungen
cat-misdeed-8 = { $name } hat deiner Videokonferenz das falsche Ende einer Katze gezeigt
cat-misdeed-9 = { $name } hat den Farn vor die Tür gesetzt und ist in den Topf gezogen
cat-misdeed-10 = { $name } hat jedes einzelne Törtchen mit der Pfote geprüft
cat-misdeed-11 = { $name } hat aus der Sockenschublade zugesehen, wie du eine Stunde lang die Straße absuchst
cat-misdeed-12 = { $name } hat eine Maus hereingebeten und dann das Interesse verloren
cat-misdeed-13 = { $name } hat sämtliche Fliesen überquert, um auf den Teppich zu spucken
cat-misdeed-14 = { $name } hat sich in drei Häusern als halb verhungerte Streunerin ausgegeben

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
cat-trick-9 = nach dem Personal läuten
cat-trick-10 = durch Dominosteine tänzeln
cat-trick-11 = ein Glas auf dem Tisch lassen
cat-trick-12 = Zuneigung zugeben
