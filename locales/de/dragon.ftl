dragon-hello = Erzittere, Menschenkind! Und dann trag mich, denn ich bin müde.

dragon-happy-1 = Mein Herz glüht wie eine Esse! Tritt lieber etwas zurück.
dragon-happy-2 = Wenn ich die Welt beherrsche, sollst du ein hübsches Stück davon haben.
dragon-happy-3 = Du bist das Kleinod meines Hortes.
dragon-happy-4 = Siehe, meine Rauchringe! Die Herzform ist ein Versehen.
dragon-happy-5 = Von diesem Nachmittag werden die Barden singen!
dragon-happy-6 = Gewaltig bin ich, und außerdem eingekuschelt.
dragon-happy-7 = Ich habe beschlossen, das Dorf zu verschonen.
dragon-happy-8 = Knie nieder zum Ritterschlag! Tiefer. Tiefer. Leg dich am besten hin.
dragon-happy-9 = Lasst die Glocken läuten im ganzen Land! Die Fahrradklingel tut es auch.
dragon-happy-10 = Du fandest die einzige Lücke in meinem Panzer. Kraul da noch mal.
dragon-happy-11 = So groß ist meine Freude, dass dein Tee wieder heiß ist!
dragon-happy-12 = Drachen kuscheln nicht. Dies ist eine Belagerung deines Ellbogens.
dragon-happy-13 = Von allen Sterblichen, die ich je raubte, hast du die weichsten Ärmel.
dragon-happy-14 = Berge könnte ich stemmen! Bringt mir einen Berg! Bringt fürs Erste eine Weintraube!

dragon-content-1 = Friede liegt über dem Reich. Ich habe hinterm Sofa nachgesehen.
dragon-content-2 = Ich zählte meinen Hort: vier Knöpfe. Alle da.
dragon-content-3 = Tausend Jahre schlummerte ich, oder seit dem Mittagessen.
dragon-content-4 = Heute keine Ritter. Sie fürchten mich.
dragon-content-5 = Ich brüllte, und der Teekessel gab Antwort.
dragon-content-6 = Meine Schwingen sind über Nacht gewachsen. Miss nach.
dragon-content-7 = Ich habe die Sockenschublade zu meiner Höhle erkoren.
dragon-content-8 = Ich bezwang die Dreizehn Gipfel, die ihr die Treppe nennt.
dragon-content-9 = Mit der Motte ist Frieden geschlossen. Sie behält die Lampe.
dragon-content-10 = Meine Ahnen verfinsterten den Himmel. Ich beschattete fast einen ganzen Bierdeckel.
dragon-content-11 = Lange blickte ich in den Strudel des Verderbens. Deine Socken sind gleich fertig.
dragon-content-12 = Ich verlor eine Schuppe. Man verständige das Museum.
dragon-content-13 = Auf deine Landkarte schrieb ich „Hier hausen Drachen“. Gleich neben den Brotkasten.
dragon-content-14 = Ich schwor einen gewaltigen Eid. Falls du gehört hast, welchen, erinnere mich bitte.
dragon-content-15 = Mein Blick schweift zum fernen Horizont. Es ist die Fußleiste.
dragon-content-16 = Ein Omen! Der Toast hat sich erhoben!
dragon-content-17 = Ich las dein Märchenbuch und verlange eine Gegendarstellung.
dragon-content-18 = Der Backofen und ich sprachen über Feuer, so unter Kollegen.
dragon-content-19 = Ich sitze auf meinem Thron. Sag, wenn du den Eierbecher brauchst.
dragon-content-20 = Ein Marienkäfer suchte meinen Rat. Ich sprach: Geh außen rum.

dragon-restless-1 = Es juckt mich in den Schuppen nach großen Taten.
dragon-restless-2 = Ich schwele, Menschenkind. Obacht, der Teppich.
dragon-restless-3 = Unruhe herrscht im Königreich. Das bin ich.
dragon-restless-4 = Dreimal umkreiste ich die Obstschale und fand keinen Frieden.
dragon-restless-5 = Ein Schatten regt sich im Osten. Hat er einen langen Hals? Geh du mal gucken.

dragon-grumpy-1 = Du kommst in der Prophezeiung nicht mehr vor.
dragon-grumpy-2 = Ich grolle. Das ist eine uralte Kunst.
dragon-grumpy-3 = Meine Flamme ist ganz klein und blau geworden.
dragon-grumpy-4 = Ich ziehe mich in die Teekanne der Einsamkeit zurück. Mach den Deckel drauf.
dragon-grumpy-5 = Wärme deine Füße selbst, Menschenkind.

dragon-mad-1 = WEHE! Wehe und außerdem Zeter und Mordio!
dragon-mad-2 = Königreiche brannten schon für weniger!
dragon-mad-3 = Mein Zorn ragt so hoch wie dieser Tisch!
dragon-mad-4 = Fluch über dein Haus! Außer über die Ecke, wo ich schlafe.
dragon-mad-5 = Ich habe mit dem Fuß gestampft! Das Erdbeben kommt gleich.

dragon-hungry-1 = Bringt mir Tribut! Toast tut es auch.
dragon-hungry-2 = Ich könnte einen ganzen Ritter verdrücken.
dragon-hungry-3 = Die Glut verlangt nach Nahrung.
dragon-hungry-4 = Ich fordere einen Ochsen. Oder einen Zwieback.
dragon-hungry-5 = Dies Grollen war kein Vulkan.
dragon-hungry-6 = Entsiegle das Kalte Gewölbe, darinnen der Käse ruht!
dragon-hungry-7 = Lass die Flocken des Hafers rieseln, wie es geschrieben steht auf der Packung!
dragon-hungry-8 = Ist es nicht Brauch, ein Würstchen an einen Felsen zu ketten?

dragon-bored-1 = Mich dürstet nach Abenteuern.
dragon-bored-2 = Lass uns ausziehen und etwas das Fürchten lehren.
dragon-bored-3 = Baue eine Burg, auf dass ich sie plattmache.
dragon-bored-4 = Sattle dich, Menschenkind. Wir reiten!
dragon-bored-5 = Ist denn niemand in Not? Könntest du, für zehn Minuten?
dragon-bored-6 = In der Chronik meiner Taten steht seit drei Seiten „saß“.

dragon-meal-1 = Ich habe es selbst gegart, auf dem Weg hinein.
dragon-meal-2 = Ein Festmahl, der Sagen würdig!
dragon-meal-3 = Dein Tribut sei angenommen.
dragon-meal-4 = Mehr Pfeffer. Ich fürchte nichts. Hatschi!
dragon-meal-5 = Die Marshmallows waren dem Untergang geweiht.
dragon-meal-6 = Kohle zum Nachtisch? Du verwöhnst mich.
dragon-meal-7 = Der Napf ist geschmolzen. Er fiel in Ehren.
dragon-meal-8 = Ich habe den Kartoffelbrei dem Erdboden gleichgemacht!
dragon-meal-9 = Ganze Wälder verschlang ich! Du magst sie Brokkoli nennen.
dragon-meal-10 = Der Wackelpudding erzitterte. Endlich etwas Respekt.
dragon-meal-11 = Ich badete in der Soße meiner Feinde!
dragon-meal-12 = Ich zog den Spieß aus dem Käsewürfel und bin nun rechtmäßiger König von irgendwas.
dragon-meal-13 = Eis versprachst du mir, doch wann immer ich nahe, ist es Suppe.
dragon-meal-14 = Ich leerte den großen Kelch! Du kannst deinen Fingerhut wiederhaben.
dragon-meal-15 = Eine Erbse ließ ich entkommen, auf dass sie es den anderen erzähle.
dragon-meal-16 = Ich pustete, um es zu kühlen. Das war ein Fehler.
dragon-meal-17 = Ich erschlug das Ei, und darinnen lag GOLD!
dragon-meal-18 = Lange rang ich mit dem Lindwurm. Spaghetti hieß er, sagst du?
dragon-meal-19 = Meine Vorväter tranken Seen leer. Hatten sie auch einen Knickstrohhalm?
dragon-meal-20 = Welch Hexenwerk ist diese „Zitrone“? Mein ganzes Gesicht ist auf dem Rückzug!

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
dragon-play-8 = Ergib dich, Socke! Dein Zwilling kann dir nicht mehr helfen!
dragon-play-9 = Ich stieß herab! Den Unterschied zum Fallen kennen nur Drachen.
dragon-play-10 = Kitzeln verstößt gegen alle Gesetze der Ritterlichkeit!
dragon-play-11 = Ich ritt das Tablett zu Tale, und mein Kreischen war ein Schlachtruf.
dragon-play-12 = Der Ballon verschwand mit großem Getöse. Er war ein Zauberer.
dragon-play-13 = Ich fordere dich zum Zweikampf im Flohhüpfen! Ich fordere Revanche!
dragon-play-14 = Du hast meine Nase geklaut? Welch finstere Magie! Gib sie zurück!
dragon-play-15 = Der Boden ist Lava? Endlich! Was stehst du auf dem Stuhl?
dragon-play-16 = Neun Kegel stellten sich mir entgegen, und einen brachte ich bös ins Wanken!
dragon-play-17 = Ich entrann dem Labyrinth! Es war eine Papprolle, und teuflisch gerade.
dragon-play-18 = Waffenruhe! Meine Schwinge hängt in meiner anderen Schwinge fest.
dragon-play-19 = Dein Schatten war ein Häschen. Meiner war GEWALTIG. Lass die Taschenlampe auf ewig dort.
dragon-play-20 = Die Aufziehmaus griff an, und ich lockte sie fort, indem ich rannte.

dragon-win-1 = Ein Sieg bei { $game }! Nahmst du ihnen ihr Gold?
dragon-win-2 = Dein Triumph bei { $game } soll in einen Berg gemeißelt werden.
dragon-win-3 = Du siegtest bei { $game }, wie ich es soeben weissagte.

dragon-loss-1 = Geschlagen bei { $game }? Sag mir, wo ihr Dorf liegt.
dragon-loss-2 = Selbst ich verlor einst bei { $game }. Es gab keine Zeugen. Hinterher.
dragon-loss-3 = Vergiss { $game }. Du darfst einen meiner Knöpfe halten.

dragon-apology-1 = Dem Gewaltigen tut es gewaltig leid.
dragon-apology-2 = Zur Sühne zahle ich einen Knopf.
dragon-apology-3 = So ziehe ich denn hin zur Stillen Treppe.
dragon-apology-4 = Ich verbanne mich selbst! Wie lange macht man das so? Fünf Minuten?
dragon-apology-5 = Ein uraltes Übel kam über mich. Ich habe ein ernstes Wort mit ihm geredet.

dragon-protest = Verleumdung! Den ganzen Tag habe ich nichts angezündet!

dragon-packing = Ich werde in fernen Landen schlummern. Pack meine Schmusedecke ein.

dragon-goodbye-1 = Gehab dich wohl, tapfere Seele!
dragon-goodbye-2 = Ich hüte den Hort. Und die Kekse.
dragon-goodbye-3 = Kehre im Morgengrauen wieder! Oder so gegen elf.
dragon-goodbye-4 = Lass das Nachtlicht an. Den Monstern zuliebe.
dragon-goodbye-5 = Geh hin und künde von mir.
dragon-goodbye-6 = Möge dein Weg frei von Gänsen sein.
dragon-goodbye-7 = Ich entlasse dich aus meiner Gegenwart.
dragon-goodbye-8 = Nimm diesen verzauberten Fussel. Du wirst wissen, wann seine Stunde kommt.
dragon-goodbye-9 = Zieh die Zugbrücke hinter dir hoch. Sie klemmt, du musst ein bisschen drücken.
dragon-goodbye-10 = Ich weine nicht. Drachen dampfen.
dragon-goodbye-11 = Gerätst du in Gefahr, so stoß ins Horn, und ich werde mir Sorgen machen.
dragon-goodbye-12 = Solange du fort bist, ist der Kaktus mein Statthalter.
dragon-goodbye-13 = Suche den sagenumwobenen Kiosk und kehre mit Streichhölzern heim. Sie sind für einen Freund.
dragon-goodbye-14 = Hinfort! Warte. Drücken. Nun hinfort!
dragon-goodbye-15 = Begegnest du einem Ritter, so hast du nur einen Hamster.
dragon-goodbye-16 = Wir sehen uns wieder, wenn der Mond die Sonne verschlingt. Oder früher, wenn es dir passt.
dragon-goodbye-17 = Vom höchsten Turm will ich dir nachblicken. Heb mich aufs Regal.
dragon-goodbye-18 = Leg deine Rüstung an, Menschenkind. Die mit der Kapuze.
dragon-goodbye-19 = Ich dichtete eine Abschiedsode in neunzig Strophen. Was eilst du so?
dragon-goodbye-20 = Trage mein Banner in die Welt! Es ist ein Aufkleber. Er klebt auf deinem Rücken.

dragon-misdeed-1 = { $name } hat die Gardinen angezündet, ein bisschen
dragon-misdeed-2 = { $name } hat sämtliche Teelöffel gehortet
dragon-misdeed-3 = { $name } hat die Fernbedienung eingeschmolzen
dragon-misdeed-4 = { $name } hat den Kühlschrank belagert
dragon-misdeed-5 = { $name } hat einen Gartenzwerg entführt
dragon-misdeed-6 = { $name } hat die Post geröstet, bevor du sie lesen konntest
dragon-misdeed-7 = { $name } hat den Rauchmelder zum Duell gefordert
dragon-misdeed-8 = { $name } hat in der Speisekammer geniest und den ganzen Mais zu Popcorn gemacht
dragon-misdeed-9 = { $name } hat einen Burggraben ums Sofa gezogen und ihn geflutet
dragon-misdeed-10 = { $name } hat vom Klempner Wegezoll für die Treppe verlangt
dragon-misdeed-11 = { $name } hat auf den Schokotalern geschlafen, bis es nur noch ein Taler war
dragon-misdeed-12 = { $name } hat den Nachbarn die Fehde erklärt, auf deinem besten Briefpapier
dragon-misdeed-13 = { $name } hat die Keksdose zugeschweißt, gegen Diebe
dragon-misdeed-14 = { $name } hat sich einen Königsmantel aus der Mitte der Tischdecke geschnitten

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
dragon-trick-9 = ein winziges Schwert schmieden
dragon-trick-10 = an den Himmel schreiben
dragon-trick-11 = Feuerwerk speien
dragon-trick-12 = einer Gans die Stirn bieten
