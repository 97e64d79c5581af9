mood-glad-greeting-1 = { $name } ist an der Tür, bevor du sie geöffnet hast.
mood-glad-greeting-2 = { $name } schreckt aus einem Nickerchen hoch und will schon seit Stunden wach gewesen sein.
mood-glad-greeting-3 = { $name } hat dir den Platz warm gehalten.
mood-glad-greeting-4 = { $name } hat am Fenster nach dir Ausschau gehalten.
mood-glad-greeting-5 = { $name } taucht aus dem Wäschekorb auf.
mood-glad-greeting-6 = { $name } lässt für dich alles fallen, auch Zerbrechliches.
mood-glad-greeting-7 = { $name } hat deine Schritte schon an der Straßenecke erkannt.
mood-glad-greeting-8 = { $name } hatte eine Begrüßung einstudiert und vergisst sie bei deinem Anblick komplett.
mood-glad-greeting-9 = { $name } hat heute schon drei Leute mit dir verwechselt und ist froh, dass es diesmal stimmt.
mood-glad-greeting-10 = { $name } nimmt die Kurve zu schnell und dann noch einmal richtig.
mood-glad-greeting-11 = { $name } kam rein zufällig an der Haustür vorbei, und zwar eine Stunde lang.
mood-glad-greeting-12 = { $name } prüft deine Taschen, verzeiht ihnen und lehnt sich an deinen Fuß.

mood-sheepish-greeting-1 = { $name } begrüßt dich ungewöhnlich höflich.
mood-sheepish-greeting-2 = { $name } sitzt vor etwas und rückt nicht zur Seite.
mood-sheepish-greeting-3 = { $name } würde dir gern ein anderes Zimmer zeigen.
mood-sheepish-greeting-4 = { $name } interessiert sich plötzlich sehr für die Zimmerdecke.

mood-restless-greeting-1 = { $name } tigert auf und ab.
mood-restless-greeting-2 = { $name } sieht dich an und dann die Uhr.
mood-restless-greeting-3 = { $name } kommt nicht zur Ruhe.
mood-restless-greeting-4 = { $name } hat jeden Stuhl im Haus durchprobiert.
mood-restless-greeting-5 = { $name } hat einen kleinen Trampelpfad in den Teppich gelaufen.

mood-cross-greeting-1 = { $name } hat eine Liste mit Beschwerden, freut sich aber, dass du da bist.
mood-cross-greeting-2 = { $name } guckt finster und rückt ein Stückchen näher.
mood-cross-greeting-3 = { $name } schmollt dort, wo du es garantiert bemerkst.
mood-cross-greeting-4 = { $name } kehrt dir den Rücken zu und schaut nach, ob du es gesehen hast.
mood-cross-greeting-5 = { $name } seufzt, dass die Gardinen wehen.

mood-sulking-greeting-1 = { $name } sitzt unter dem Tisch und fühlt sich unverstanden.
mood-sulking-greeting-2 = { $name } hat einen sehr kleinen Koffer gepackt und sitzt darauf.

mood-aloof-greeting-1 = { $name } blickt kaum auf.
mood-aloof-greeting-2 = { $name } hätte nächste Woche eventuell einen Termin für dich frei.
mood-aloof-greeting-3 = { $name } nickt dir zu, wie man es im Treppenhaus eben tut.

mood-sheepish-talk-1 = Schönes Wetter. Lass uns nur übers Wetter reden.
mood-sheepish-talk-2 = Hast du was mit deinem Gesicht gemacht? Steht dir.
mood-sheepish-talk-3 = Was du auch gehört hast: Es gab einen guten Grund.
mood-sheepish-talk-4 = Ich war nicht mal in der Nähe. Wovon? Eben.
mood-sheepish-talk-5 = Bevor du dich umdrehst, denk an unsere schöne gemeinsame Zeit.
mood-sheepish-talk-6 = Ist es auch verboten, wenn es sehr interessant war?
mood-sheepish-talk-7 = Fürs Protokoll: Ich bin schon seit Minuten brav.
mood-sheepish-talk-8 = Nichts. Wieso? Was hast du gefunden?

mood-sulking-talk-1 = Ich schmolle nicht. Ich ruhe mein Kinn aus.
mood-sulking-talk-2 = Red weiter. Vielleicht wirkt es schon.
mood-sulking-talk-3 = Ich verzeihe dir gleich. Ich bin noch nicht fertig.
