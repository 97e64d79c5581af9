toy-ball-1 = Du wirfst den Ball, und { $name } bringt eine Kartoffel zurück. Du wirfst die Kartoffel und bekommst den Ball.
toy-ball-2 = { $name } schubst den Ball unters Sofa. Das Spiel besteht, wie sich zeigt, darin, dir beim Rausholen zuzusehen.
toy-ball-3 = Du spielst mit { $name } Tennis, ohne Netz, Schläger und Linien. Trotzdem gibt es Streit, ob der Ball im Aus war.

toy-yarn-1 = Du wickelst die Wolle auf, und { $name } wickelt sie ab. Das sichert zwei Arbeitsplätze.
toy-yarn-2 = { $name } zieht die Wolle dreimal um die Stühle und einmal durch deine Beine. Noch zwei Reihen, und du bist eine Strickjacke.
toy-yarn-3 = Du folgst dem Wollfaden durch alle Zimmer, um { $name } zu finden. { $name } ist direkt hinter dir und folgt ihm auch.

toy-balloon-1 = Der Ballon darf nicht auf den Boden. Dafür sorgst du mit { $name }, und stattdessen landet fast alles andere dort.
toy-balloon-2 = Du reibst den Ballon an deinem Pulli, und schon fühlt er sich zu { $name } hingezogen. Die beiden sind unzertrennlich.
toy-balloon-3 = Du bläst den Ballon auf und lässt los. { $name } nimmt genau dieselbe Route, samt Geräusch.

toy-bone-1 = Du versteckst den Knochen. { $name } achtet darauf, wo du auf keinen Fall hinsiehst, und hat ihn sofort.
toy-bone-2 = Aus einem einzigen Knochen rekonstruierst du mit { $name } den ganzen Dinosaurier. Der Rest von ihm bestand aus Kissen.
toy-bone-3 = { $name } dirigiert mit dem Knochen, und du bist das Orchester. Zweimal wird abgeklopft, weil du hetzt.

toy-die-1 = Du würfelst, und { $name } setzt sich auf den Würfel. Dass du verloren hast, musst du einfach glauben.
toy-die-2 = Der höchste Wurf gewinnt. { $name } hat eine Eins und weist darauf hin, dass das mit Abstand der größte Punkt ist.
toy-die-3 = { $name } würfelt vom Tisch, durch den Flur und die Treppe hinunter. Ihr geht gemeinsam das Ergebnis erfragen.

toy-crayon-1 = Du sitzt Modell. { $name } hat nur den roten Wachsmalstift, also bist du auf dem Bild wohl gerade gerannt.
toy-crayon-2 = Du malst einmal um { $name } herum. { $name } dreht sich mit, um zuzusehen, und heraus kommt ein Kreis.
toy-crayon-3 = Du malst ein Labyrinth. { $name } malt eine Tür hinein und ist fertig.

toy-spoon-1 = Du machst mit { $name } einen Eierlauf. Das Ei setzt sich früh vom Löffel ab und geht allein durchs Ziel.
toy-spoon-2 = { $name } klopft mit dem Löffel an alles in der Küche, um den Ton zu hören. Du bist ein tiefes „Au“.
toy-spoon-3 = Du kniest nieder, und { $name } erteilt dir mit dem Löffel den Ritterschlag. Deine Ländereien reichen bis zum Toaster.

toy-pawn-1 = Du schiebst den Bauern ein Feld vor. { $name } überlegt zehn Minuten und schiebt ihn vom Tisch.
toy-pawn-2 = Du führst mit { $name } den Bauern bis zur letzten Küchenfliese. Er ist jetzt mit „gnädige Frau“ anzureden.
toy-pawn-3 = Du versteckst den Bauern in einer Faust. { $name } wählt so lange die leere, bis du nachgibst und ihn hineintust.

toy-duck-1 = { $name } verhört die Quietscheente, und du bedienst das Quietschen. Sie gesteht alles.
toy-duck-2 = Du drückst die Ente unter Wasser und lässt los. { $name } wollte sie sich aus der Nähe ansehen, und das klappt.
toy-duck-3 = Du erklärst mit { $name } der Quietscheente die Regeln, und mittendrin merkt ihr beide, was daran nicht stimmt.

toy-boat-1 = { $name } steuert das Boot durchs Spülbecken. Du bist der Wind und wirst um etwas weniger gebeten.
toy-boat-2 = Du belädst mit { $name } das Boot mit Trauben fürs andere Ufer der Wanne. Der übliche Anteil bleibt beim Zoll.
toy-boat-3 = { $name } hält die Rede zum Stapellauf, und du bist die Blaskapelle. Bevor ihr fertig seid, hat das Boot den Stöpsel erreicht.

toy-teddy-1 = { $name } ringt mit dem Teddy, und du zählst die Punkte. Der Teddy führt zwei zu eins.
toy-teddy-2 = Du lässt mit { $name } den Teddy am Taschentuchfallschirm springen. Er lächelt bis ganz unten, also darf er noch mal.
toy-teddy-3 = Du zählst bis zwanzig, während { $name } und der Teddy sich verstecken. Der Teddy kann sich das Kichern viel besser verkneifen.

toy-drum-1 = Du spielst einen Trommelwirbel. { $name } spürt, dass jetzt etwas erwartet wird, und niest.
toy-drum-2 = Du trommelst einen Rhythmus, und { $name } antwortet. Nach einer Weile antworten auch die Nachbarn.
toy-drum-3 = { $name } legt trockene Erbsen auf die Trommel, und du haust einmal kräftig drauf. Die zweite Halbzeit dauert deutlich länger.

toy-kite-1 = Du rennst mit dem Papierdrachen, und { $name } ruft Ratschläge. Er sieht sehr viel vom Rasen.
toy-kite-2 = Du bringst den Papierdrachen in die Luft und lässt { $name } die Schnur halten. Dann hältst du { $name }.
toy-kite-3 = { $name } schickt einen Brief die Drachenschnur hinauf. Als du sie einholst, hat jemand die Rechtschreibung korrigiert.

toy-yoyo-1 = Du wirfst das Jo-Jo, und es kommt von allein zurück. { $name } findet, das nimmt ehrlichen Haustieren die Arbeit weg.
toy-yoyo-2 = { $name } folgt dem Jo-Jo mit dem Kopf, auf und ab, und ist daher mit allem einverstanden, was du sagst.
toy-yoyo-3 = Du zeigst { $name } den Jo-Jo-Trick „Um die Welt“. Gemeinsam erfindet ihr den Trick „Hol die Schere“.

toy-trumpet-1 = { $name } bläst mit aller Kraft in die Trompete, und heraus kommt eine Socke. Bei dir geht es dann viel besser.
toy-trumpet-2 = Du spielst eine Fanfare, sooft { $name } das Zimmer betritt. Plötzlich gibt es im Flur sehr viel zu erledigen.
toy-trumpet-3 = Du drückst die Ventile, und { $name } bläst. In der Ferne antwortet eine Kuh.

toy-mask-1 = Du setzt die Maske auf, und { $name } erzählt der fremden Person alles über dich. Du kommst ziemlich gut weg.
toy-mask-2 = { $name } trägt die Maske am Hinterkopf und kommt das ganze Spiel über beim Weggehen an.
toy-mask-3 = Du führst mit { $name } ein Stück mit neun Rollen und einer Maske auf. Die Massenszene ist anstrengend.

toy-telescope-1 = { $name } betrachtet dich durchs falsche Ende des Fernrohrs und macht sich auf die weite Reise zu dir.
toy-telescope-2 = Du entdeckst mit { $name } im Fernrohr einen neuen Planeten, und ihr tauft ihn. Mit einem Lappen geht er wieder ab.
toy-telescope-3 = Ihr spielt „Ich sehe was, was du nicht siehst“ mit Fernrohr. { $name } gewinnt mit etwas aus dem Nachbarort.
