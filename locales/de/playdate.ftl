playdate-cosy-cosy-1 = { $first } und { $second } haben ein volles Programm, das mit einer kleinen Pause beginnt. Danach sind sie sich einig, dass sie sich zu viel vorgenommen haben, und verschieben den anderen Punkt.
playdate-cosy-cosy-2 = Auf dem Boden gibt es genau eine warme Stelle, und { $first } und { $second } sind bereit, darum zu kämpfen. Sie legen sich hin, um Kräfte zu sammeln. Eine so erholsame Fehde hatten beide noch nie.
playdate-cosy-cosy-3 = { $first } und { $second } veranstalten eine Blindverkostung von Krümeln aus der Sofaritze. Sie zerstreiten sich darüber, ob der dritte Spekulatius ist, und versöhnen sich bei einer bemerkenswerten alten Brotrinde.

playdate-cosy-bold-1 = { $second } bricht zum anderen Ende des Gartens auf und ernennt { $first } zum Basislager. Alle zwei Minuten muss Proviant nachgeholt werden. Schließlich wird die Expedition unter die Decke verlegt, das spart Wege.
playdate-cosy-bold-2 = { $second } bezwingt den Wäscheschrank auf einer nie begangenen Route und will dem Gipfel gerade einen Namen geben. { $first } liegt schon oben auf den Handtüchern und bittet, die Tür zuzumachen.
playdate-cosy-bold-3 = { $second } erzählt die ganze Geschichte von der Durchquerung des Parkplatzes. { $first } nickt beim ersten Poller ein, träumt den Rest und erwacht mit einigen Korrekturen. { $second } muss zugeben, dass es so besser ist.

playdate-cosy-playful-1 = { $second } sucht jemanden zum Hypnotisieren, und { $first } ist weg, bevor die Taschenuhr einmal gependelt hat. Es ist der Höhepunkt einer Karriere. Zum Aufwecken braucht es ein Würstchen im Schlafrock.
playdate-cosy-playful-2 = { $second } schlägt Stopptanz vor. { $first } gewinnt die erste Runde, die zweite und die dritte, verschläft die Siegerehrung und gewinnt immer noch, als es Zeit zum Heimgehen ist.
playdate-cosy-playful-3 = { $second } holt aus, um eine Sahnetorte zu werfen. { $first }, sonst nie bei einer schnellen Bewegung beobachtet, steht plötzlich mit einem Löffel genau an der richtigen Stelle. Sie proben, bis die Torten alle sind.

playdate-cosy-gentle-1 = { $first } lehnt sich an { $second } und schläft mitten im „Hallo“ ein. { $second } hält zwei Stunden lang ganz still und sagt, als der Rest des Wortes kommt: „Dir auch hallo.“
playdate-cosy-gentle-2 = { $second } bietet { $first } die letzte Zimtschnecke an und rechnet mit dem üblichen Hin und Her. { $first } sagt Danke und isst sie. Noch nie durfte { $second } gleich beim ersten Versuch großzügig sein, und es ist richtig aufregend.
playdate-cosy-gentle-3 = { $second } hat eine kleine Sorge und rückt damit heraus. { $first } verordnet eine Decke, dann Toast, dann eine zweite Decke. Als sie später nach der Sorge sehen, ist sie nicht mehr da, und { $second } hofft, dass sie gut nach Hause gekommen ist.

playdate-cosy-wild-1 = { $second } plant den perfekten Überfall auf die Speisekammer und braucht jemanden, der drinnen sitzt. { $first } wird durch die Durchreiche eingeschleust. Eine Stunde später kommt ein Zettel heraus: Drinnen sei es sehr schön.
playdate-cosy-wild-2 = { $second } versteckt ein geklautes Törtchen unter { $first }, wo noch nie jemand nachsehen konnte. Die Suche wird eingestellt. Als { $second } es abholen will, erklärt { $first } die Sache mit der Lagergebühr und wischt einen Krümel weg.
playdate-cosy-wild-3 = { $second } bindet eine Schnur an die Tür und die Tür an einen Stapel Töpfe, nur um { $first } zu erschrecken. Es scheppert großartig. Rund zwanzig Minuten später sagt { $first }: „Herein.“

playdate-bold-bold-1 = { $first } und { $second } umrunden den Schuppen in entgegengesetzter Richtung und entdecken einander. Geschenke werden ausgetauscht. Beide berichten von einem stolzen, freundlichen Volk, das dringend eine Landkarte braucht.
playdate-bold-bold-2 = Im Keller gluckert etwas. { $first } besteht darauf, { $second } den Vortritt zu lassen, und { $second } will von dieser Ehre nichts hören. Sie steigen nebeneinander hinab, sehr dicht nebeneinander, und nehmen die Kapitulation des Heizkessels entgegen.
playdate-bold-bold-3 = { $first } und { $second } seilen sich zur Sicherheit aneinander, und beide übernehmen die Führung. Die Expedition verharrt eine Stunde unter gewaltiger Spannung in der Mitte des Teppichs. Ein so schweres Gelände haben beide noch nie erlebt.

playdate-bold-playful-1 = { $second } baut einen Hindernislauf mit einem Gummihuhn am Ziel. { $first } nimmt die Sache so ernst, dass { $second } beim letzten Reifen vor Rührung weint und das Huhn im Triumph nach Hause getragen wird.
playdate-bold-playful-2 = { $first } balanciert oben auf dem Zaun und sucht die Nordwestpassage. Unten macht { $second } einen Trommelwirbel und geht mit dem Hut herum. Die Wissenschaft hat nichts davon, aber es kommen vier Knöpfe und ein Pfefferminz zusammen.
playdate-bold-playful-3 = { $second } wirft sich ein Laken über und steigt heulend aus der Wäsche. { $first } hat ein Leben lang darauf gewartet und stellt so viele Fragen über das Jenseits, dass das Gespenst sich hinlegen muss.

playdate-bold-gentle-1 = { $first } schlägt einen Pfad durchs hohe Gras, und { $second } geht hinterher und richtet jeden Halm wieder auf. Als sie umkehren wollen, liegt ringsum unberührte Wildnis. { $first } war noch nie so glücklich.
playdate-bold-gentle-2 = { $first } bleibt nur wegen der Aussicht auf dem Schuppendach. { $second } versteht das völlig und stapelt rein zufällig darunter Kissen. Nach einer Weile kommt { $first } herunter, um sie zu besichtigen, und zwar recht zügig.
playdate-bold-gentle-3 = { $first } fängt hinter den Blumentöpfen ein Ungeheuer. { $second } fragt es nach seinem Namen, erfährt, dass es eine Schnecke ist und es noch weit hat, und meldet beide als Geleitschutz. Der Konvoi wird am Donnerstag erwartet.

playdate-bold-wild-1 = { $second } verkauft { $first } eine fünf Minuten alte Schatzkarte. { $first } folgt ihr mit solcher Überzeugung, dass sie einen Fingerhut aus echtem Silber ausgraben. { $second } versucht seither, die Karte zurückzukaufen.
playdate-bold-wild-2 = { $second } erwähnt, dass noch keine Expedition das Regal mit den Keksen erreicht hat, geschweige denn die Kekse heruntergeschubst. { $first } ist in einer Minute oben. Oben gibt es den Ruhm, unten die Kekse, und insgeheim tun beide einander leid.
playdate-bold-wild-3 = { $second } weiß, wie das Gartentor aufgeht, und { $first } weiß, was mit dem Horizont zu tun ist. Sie gehen für immer fort, also bis zur Ecke, wo sich herausstellt, dass niemand die Butterbrote eingepackt hat.

playdate-playful-playful-1 = { $first } und { $second } verstecken sich, und zwar beide. Es wird das längste und spannendste Spiel ihres Lebens, und am Ende bewundern sie einander dafür, wie leise man suchen kann.
playdate-playful-playful-2 = { $first } und { $second } treten zu zweit im Pferdekostüm auf und haben beide das Vorderteil geprobt. Das Pferd ist lange mit sich uneins und geht durch zwei Türen ab. Die Kritiken sind glänzend.
playdate-playful-playful-3 = { $first } verbeugt sich, und { $second } klatscht so schön, dass { $first } dafür klatschen muss. { $second } verbeugt sich. So geht es weiter, bis jemand das Licht ausmacht, und eine Vorstellung hat es nie gegeben.

playdate-playful-gentle-1 = { $first } fällt zum Spaß hin, und { $second } eilt mit einem Kissen herbei. { $first } erklärt den Witz und fällt noch einmal, aber das Kissen liegt schon da. Jetzt ist es eine Nummer für zwei und viel lustiger.
playdate-playful-gentle-2 = { $first } sagt: „Kommt ein Pferd zum Arzt“, und { $second } sagt: „Oh nein, das Arme! Was hat es denn?“ Noch nie wurde ein Witz so liebevoll gepflegt. Er bekommt Tee und Bettruhe und erreicht seine Pointe nie.
playdate-playful-gentle-3 = { $first } lässt { $second } eine Karte ziehen und rät sechsmal hintereinander falsch. Beim siebten Mal hält { $second } sie verkehrt herum und schaut angestrengt zur Decke. Beide sind vom Ergebnis verblüfft.

playdate-playful-wild-1 = { $first } gibt im Flur eine glanzvolle Vorstellung, während { $second } die unbewachte Küche besucht. Als herauskommt, dass alles nur ein Ablenkungsmanöver war, hat { $first } bloß eine Frage: Wie klang es von hinten?
playdate-playful-wild-2 = { $first } erfindet jede Minute eine neue Regel, und { $second } bricht jede sofort. Schließlich bestimmt { $first }, dass alle schummeln müssen. { $second } spielt, zitternd vor Anstrengung, vollkommen ehrlich.
playdate-playful-wild-3 = { $first } lässt eine Münze verschwinden und staunt, dass sie wirklich weg ist. { $second } staunt auch und schlägt leise klimpernd vor, es als Nächstes mit etwas Größerem zu versuchen.

playdate-gentle-gentle-1 = { $first } und { $second } kommen gleichzeitig an die Tür und lassen einander den Vortritt. Der Besuch findet dort statt. Beide sagen hinterher, es sei ein reizender Türrahmen, und nächstes Mal müsse man sich unbedingt das Zimmer ansehen.
playdate-gentle-gentle-2 = { $first } und { $second } beschließen beide heimlich, das Wettrennen zu verlieren. Sie werden langsamer und langsamer, und auf dem letzten Meter gehen sie rückwärts. Es gewinnt ein Blatt, und sie freuen sich riesig mit ihm.
playdate-gentle-gentle-3 = { $first } und { $second } üben einen Streit, falls sie mal einen brauchen. { $first } sagt: „Das sehe ich teilweise anders“, und { $second } sagt: „Da magst du recht haben.“ Es nimmt sie ziemlich mit, aber danach stehen sie sich noch näher.

playdate-gentle-wild-1 = { $second } lässt { $first } Schmiere stehen. { $first } steht ganz wunderbar, begrüßt alle, die kommen, und bittet um einen Moment Geduld, weil { $second } noch nicht ganz fertig sei. Es bildet sich eine Schlange.
playdate-gentle-wild-2 = { $second } klaut einen Keks, und { $first } sagt, der sei sowieso als Geschenk gedacht gewesen. { $second } nimmt die Decke, und die war auch ein Geschenk. Am Ende legt { $second } alles zurück, aus Berufsehre.
playdate-gentle-wild-3 = { $second } zeigt { $first }, wie ein Klingelstreich geht. { $first } schafft die erste Hälfte, bewundert die Gardinen der Nachbarin und kommt mit zwei Stück Kuchen zurück. { $second } will die Methode sofort lernen.

playdate-wild-wild-1 = { $first } und { $second } umarmen sich herzlich. Dann geben sie zurück, was sie einander dabei abgenommen haben, und umarmen sich wieder. Nach vier Runden haben alle die richtigen Sachen.
playdate-wild-wild-2 = { $first } und { $second } behalten einander den ganzen Besuch über so scharf im Auge, dass niemand dazu kommt, etwas anzustellen. Sie werden für ihr gutes Benehmen gelobt. Beide bitten, das nicht weiterzuerzählen.
playdate-wild-wild-3 = Es kracht. { $first } schwört, sie seien beide im Garten gewesen, und { $second } schwört im selben Moment, sie seien beide oben gewesen. Dann war es doch nebenan, und sie sind ein bisschen neidisch.
