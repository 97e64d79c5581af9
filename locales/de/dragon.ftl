dragon-hello = Erzittere, Menschenkind! Und dann trag mich, denn ich bin müde.

dragon-happy-1 = Mein Herz glüht wie eine Esse! Tritt lieber etwas zurück.
dragon-happy-2 = Wenn ich die Welt beherrsche, sollst du ein hübsches Stück davon haben.
dragon-happy-3 = Du bist das Kleinod meines Hortes.
dragon-happy-4 = Siehe, meine Rauchringe! Die Herzform ist ein Versehen.
dragon-happy-5 = Von diesem Nachmittag werden die Barden singen!
dragon-happy-6 = Gewaltig bin ich, und außerdem eingekuschelt.
dragon-happy-7 = Ich habe beschlossen, das Dorf zu verschonen.

dragon-content-1 = Friede liegt über dem Reich. Ich habe hinterm Sofa nachgesehen.
dragon-content-2 = Ich zählte meinen Hort: vier Knöpfe. Alle da.
dragon-content-3 = Tausend Jahre schlummerte ich, oder seit dem Mittagessen.
dragon-content-4 = Heute keine Ritter. Sie fürchten mich.
dragon-content-5 = Ich brüllte, und der Teekessel gab Antwort.
dragon-content-6 = Meine Schwingen sind über Nacht gewachsen. Miss nach.
dragon-content-7 = Ich habe die Sockenschublade zu meiner Höhle erkoren.

dragon-restless-1 = Es juckt mich in den Schuppen nach großen Taten.
dragon-restless-2 = Ich schwele, Menschenkind. Obacht, der Teppich.
dragon-restless-3 = Unruhe herrscht im Königreich. Das bin ich.

dragon-grumpy-1 = Du kommst in der Prophezeiung nicht mehr vor.
dragon-grumpy-2 = Ich grolle. Das ist eine uralte Kunst.
dragon-grumpy-3 = Meine Flamme ist ganz klein und blau geworden.

dragon-mad-1 = WEHE! Wehe und außerdem Zeter und Mordio!
dragon-mad-2 = Königreiche brannten schon für weniger!
dragon-mad-3 = Mein Zorn ragt so hoch wie dieser Tisch!

dragon-hungry-1 = Bringt mir Tribut! Toast tut es auch.
dragon-hungry-2 = Ich könnte einen ganzen Ritter verdrücken.
dragon-hungry-3 = Die Glut verlangt nach Nahrung.
dragon-hungry-4 = Ich fordere einen Ochsen. Oder einen Zwieback.
dragon-hungry-5 = Dies Grollen war kein Vulkan.

dragon-bored-1 = Mich dürstet nach Abenteuern.
dragon-bored-2 = Lass uns ausziehen und etwas das Fürchten lehren.
dragon-bored-3 = Baue eine Burg, auf dass ich sie plattmache.

dragon-meal-1 = Ich habe es selbst gegart, auf dem Weg hinein.
dragon-meal-2 = Ein Festmahl, der Sagen würdig!
dragon-meal-3 = Dein Tribut sei angenommen.
dragon-meal-4 = Mehr Pfeffer. Ich fürchte nichts. Hatschi!
dragon-meal-5 = Die Marshmallows waren dem Untergang geweiht.
dragon-meal-6 = Kohle zum Nachtisch? Du verwöhnst mich.
dragon-meal-7 = Der Napf ist geschmolzen. Er fiel in Ehren.

dragon-walk-1 = Die Tauben flohen vor meinem Antlitz!
dragon-walk-2 = Ich flog! Du hast es gesehen! Mit beiden Füßen!
dragon-walk-3 = Ich habe die Bushaltestelle meinem Reich einverleibt.
dragon-walk-4 = Von der Gans wollen wir schweigen.
dragon-walk-5 = Es regnete, und ich dampfte majestätisch.
dragon-walk-6 = Ein Kind hieß mich eine Eidechse. Ich ließ Gnade walten.
dragon-walk-7 = Welch sagenhafte Reise! Hin, und sogar zurück.

dragon-play-1 = Du bist der Ritter. Sei schmackhaft.
dragon-play-2 = Die Kissenburg ist gefallen!
dragon-play-3 = Ich habe den Löffel entführt. Was bietest du als Lösegeld?
dragon-play-4 = Nimmer wirst du mich finden! Achte nicht auf den Rauch.
dragon-play-5 = Löse mein Rätsel! Nein, ich weiß es auch nicht mehr.
dragon-play-6 = Ich fing den Ball! Hier ist seine Asche.
dragon-play-7 = Ich habe die Prinzessin vor dem Prinzen gerettet.

dragon-win-1 = Ein Sieg bei { $game }! Nahmst du ihnen ihr Gold?
dragon-win-2 = Dein Triumph bei { $game } soll in einen Berg gemeißelt werden.
dragon-win-3 = Du siegtest bei { $game }, wie ich es soeben weissagte.

dragon-loss-1 = Geschlagen bei { $game }? Sag mir, wo ihr Dorf liegt.
dragon-loss-2 = Selbst ich verlor einst bei { $game }. Es gab keine Zeugen. Hinterher.
dragon-loss-3 = Vergiss { $game }. Du darfst einen meiner Knöpfe halten.

dragon-apology-1 = Dem Gewaltigen tut es gewaltig leid.
dragon-apology-2 = Zur Sühne zahle ich einen Knopf.
dragon-apology-3 = So ziehe ich denn hin zur Stillen Treppe.

dragon-protest = Verleumdung! Den ganzen Tag habe ich nichts angezündet!

dragon-packing = Ich werde in fernen Landen schlummern. Pack meine Schmusedecke ein.

dragon-goodbye-1 = Gehab dich wohl, tapfere Seele!
dragon-goodbye-2 = Ich hüte den Hort. Und die Kekse.
dragon-goodbye-3 = Kehre im Morgengrauen wieder! Oder so gegen elf.
dragon-goodbye-4 = Lass das Nachtlicht an. Den Monstern zuliebe.
dragon-goodbye-5 = Geh hin und künde von mir.
dragon-goodbye-6 = Möge dein Weg frei von Gänsen sein.
dragon-goodbye-7 = Ich entlasse dich aus meiner Gegenwart.

dragon-misdeed-1 = { $name } hat die Gardinen angezündet, ein bisschen
dragon-misdeed-2 = { $name } hat sämtliche Teelöffel gehortet
dragon-misdeed-3 = { $name } hat die Fernbedienung eingeschmolzen
dragon-misdeed-4 = { $name } hat den Kühlschrank belagert
dragon-misdeed-5 = { $name } hat einen Gartenzwerg entführt
dragon-misdeed-6 = { $name } hat die Post geröstet, bevor du sie lesen konntest
dragon-misdeed-7 = { $name } hat den Rauchmelder zum Duell gefordert

dragon-snub = { $name } verschwindet hinter einer hochmütigen Rauchwolke.

dragon-new-home = { $name } hat einen kleinen warmen Vulkan bekommen und gilt dort als Schrecken der Motten.

dragon-trick-1 = Rauchringe blasen
dragon-trick-2 = eine Kerze anzünden
dragon-trick-3 = auf der Stelle schweben
dragon-trick-4 = Stockbrot rösten
dragon-trick-5 = in Zimmerlautstärke brüllen
dragon-trick-6 = einen Looping fliegen
dragon-trick-7 = einen Knopf abgeben
dragon-trick-8 = mit Absicht landen
