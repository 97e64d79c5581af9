skirmish-title = Scharmützel
skirmish-rules =
    Nach jeder der 6 Runden bekommst du einen Punkt für jede Flagge 🚩, auf der du stehst. Die meisten Punkte gewinnen, und wer alle Gegner besiegt, gewinnt sofort. Bei Gleichstand gewinnt der Trupp mit mehr Lebenspunkten, außer niemand hat gepunktet.

    In einer Runde handelt jede Figur einmal. Ihr zieht abwechselnd je eine Figur und eröffnet die Runden im Wechsel. Eine Figur zieht oder bleibt stehen und greift dann einen Gegner an, falls einer in Reichweite ist.

    Bewegung und Reichweite zählen Schritte nach oben, unten und zur Seite. Felsen 🪨 blockieren beides. Durch eigene Figuren darfst du ziehen, durch gegnerische nicht.

    Beim Angriff wirfst du deine Würfel: Jede 4 oder mehr kostet das Ziel einen Lebenspunkt (LP). Ein Ziel im Wald 🌲 wird erst ab 5 getroffen, außer vom Magier.

    🛡️ Wache: 6 LP, Bewegung 2, Reichweite 1, 2 Würfel
    🗡️ Hauptmann: 4 LP, Bewegung 2, Reichweite 1, 4 Würfel
    🐴 Reiter: 4 LP, Bewegung 3, Reichweite 1, 3 Würfel
    🏹 Schütze: 3 LP, Bewegung 2, Reichweite 3, 2 Würfel
    🧙 Magier: 2 LP, Bewegung 2, Reichweite 2, 3 Würfel

    Tippe auf eine Figur, ein Feld und dann ein Ziel: Die Chancen siehst du vor dem Wurf. Oder gib den Zug ein: /move { skirmish-word-archer } c3 x { skirmish-word-rider }. 💤 zeigt, wer schon gehandelt hat.

    Auf einem Brett aus Buchstaben ist G die Wache, C der Hauptmann, R der Reiter, A der Schütze und M der Magier; wer beginnt, hat die Großbuchstaben. F ist eine Flagge, ^ Wald, # ein Felsen und * ein erreichbares Feld.

# Each miniature is declined with "the" and "your": nominative, or -acc and -dat. .enemy is "the enemy's", in the nominative.
skirmish-guard = Wache
    .the-acc = die Wache
    .the-dat = der Wache
    .your = deine Wache
    .Your = Deine Wache
    .enemy = die gegnerische Wache
skirmish-captain = Hauptmann
    .the-acc = den Hauptmann
    .the-dat = dem Hauptmann
    .your = dein Hauptmann
    .Your = Dein Hauptmann
    .enemy = der gegnerische Hauptmann
skirmish-rider = Reiter
    .the-acc = den Reiter
    .the-dat = dem Reiter
    .your = dein Reiter
    .Your = Dein Reiter
    .enemy = der gegnerische Reiter
skirmish-archer = Schütze
    .the-acc = den Schützen
    .the-dat = dem Schützen
    .your = dein Schütze
    .Your = Dein Schütze
    .enemy = der gegnerische Schütze
skirmish-mage = Magier
    .the-acc = den Magier
    .the-dat = dem Magier
    .your = dein Magier
    .Your = Dein Magier
    .enemy = der gegnerische Magier

skirmish-word-guard = wache
    .also = wächter
skirmish-word-captain = hauptmann
    .also = kapitän
skirmish-word-rider = reiter
skirmish-word-archer = schütze
    .also = schützen, bogenschütze, bogenschützen
skirmish-word-mage = magier
    .also = zauberer
skirmish-word-stay = bleibt
    .also = bleiben, bleib, bleibe, bleibt stehen, stehen bleiben
skirmish-word-move = ziehe
    .also = zieh, zieht, ziehen, bewege, bewegen
skirmish-word-to = nach
    .also = auf
skirmish-word-and = und
# "an" is the particle of "greife … an".
skirmish-word-attack = angreifen
    .also = angriff, greife, greif, greift, an, attackiere, attackiert

skirmish-odds-to-wound = trifft zu { $wound } %
skirmish-odds-to-fell = besiegt zu { $fell } %
skirmish-odds-to-wound-and-fell = trifft zu { $wound } %, besiegt zu { $fell } %

skirmish-score =
    { $points ->
        [one] { $name }: { $points } Punkt
       *[other] { $name }: { $points } Punkte
    }
skirmish-round = Runde { $round } von { $rounds }.
skirmish-goal = An ihrem Ende bringt jede besetzte { $flag } einen Punkt.
skirmish-choose = Wähle eine Figur. Die Zahlen sind Lebenspunkte.
skirmish-profile = **{ $kind }** auf { $square }: Bewegung { $movement }, Reichweite { $range }, { $dice } Würfel
skirmish-target = Angriff auf { $target-the-acc } (ab { $needs }): { $odds }

skirmish-stayed = { $name } bleibt mit { $kind-the-dat } auf { $square }.
skirmish-stayed-and-missed = { $name } bleibt mit { $kind-the-dat } auf { $square }, würfelt { $dice } und verfehlt { $target-the-acc }.
skirmish-stayed-and-hit = { $name } bleibt mit { $kind-the-dat } auf { $square }, würfelt { $dice } und nimmt { $target-the-dat } { $wounds } LP.
skirmish-stayed-and-felled = { $name } bleibt mit { $kind-the-dat } auf { $square }, würfelt { $dice } und **besiegt { $target-the-acc }**.
skirmish-went = { $name } zieht mit { $kind-the-dat } nach { $square }.
skirmish-went-and-missed = { $name } zieht mit { $kind-the-dat } nach { $square }, würfelt { $dice } und verfehlt { $target-the-acc }.
skirmish-went-and-hit = { $name } zieht mit { $kind-the-dat } nach { $square }, würfelt { $dice } und nimmt { $target-the-dat } { $wounds } LP.
skirmish-went-and-felled = { $name } zieht mit { $kind-the-dat } nach { $square }, würfelt { $dice } und **besiegt { $target-the-acc }**.
skirmish-end-of-round = Ende von Runde { $round }: { $scores }

skirmish-flip = Drehen
skirmish-attack = Angriff: { $target }
skirmish-stay = Bleiben

skirmish-move-menu = Ziehe { $kind-the-acc } nach
skirmish-square-has-flag = Flagge.
skirmish-square-has-woods = Wald.
skirmish-square-has-no-targets = Kein Gegner in Reichweite
skirmish-square-has-targets = Trifft: { $targets }
skirmish-target-chance = { $target } { $chance } %

skirmish-unreadable = nenne eine Figur, ihr neues Feld oder „{ skirmish-word-stay }“ und dann, falls möglich, ein Ziel: { skirmish-word-archer } c3 x { skirmish-word-rider }
skirmish-off-field = die Felder gehen von a1 bis g7
skirmish-none-of-yours = du hast keine Figur auf { $square }
skirmish-no-enemy = auf { $square } steht kein Gegner
skirmish-no-destination = gib an, auf welches Feld { $kind-your } zieht, oder schreib „{ skirmish-word-stay }“
skirmish-fallen = { $kind-your } ist besiegt, wähle eine andere Figur
skirmish-spent = { $kind-your } hat in dieser Runde schon gehandelt, wähle eine andere Figur
skirmish-rock = { $square } ist ein Felsen
skirmish-occupied = { $square } ist besetzt
skirmish-too-far = { $kind-your } erreicht { $square } nicht: Möglich sind { $steps } Schritte, um Felsen und Gegner herum
skirmish-target-fallen = { $target-enemy } ist schon besiegt
skirmish-out-of-range = { $target-enemy } ist von { $square } aus zu weit weg: { $kind-Your } hat Reichweite { $range }, um Felsen herum gezählt
skirmish-no-target = dort ist ein Gegner in Reichweite, nenne also das Ziel: { $orders }
skirmish-either-order = { $first } oder { $second }
skirmish-over = die Partie ist schon vorbei

skirmish-hint = Der Zug { $deeds }. Ich schätze deine Siegchance auf { $chance } %.
skirmish-hint-keeps-flag = hält die Flagge
skirmish-hint-takes-flag = erobert eine Flagge
skirmish-hint-escapes = führt aus der gegnerischen Reichweite
skirmish-hint-shelters = nutzt den Schutz des Waldes
skirmish-hint-nears-flag = führt näher an eine Flagge
skirmish-hint-attacks = greift { $target-the-acc } an ({ $odds })
skirmish-hint-waits = wartet ab und spart deine anderen Figuren für später auf
skirmish-hint-ends-round = beendet die Runde auf dem besten Feld, das ich finde

skirmish-review-dice = Die Würfel
skirmish-review-luck = { $name } hat insgesamt { $dealt } Schaden gemacht; durchschnittliche Würfe ergeben { $expected }.

skirmish-fault-no-flag = Das lässt die Chance auf eine Flagge aus.
skirmish-fault-weaker-attack = Das macht im Schnitt { $dealt } Schaden, ein anderer Zug dagegen { $most }.
skirmish-fault-exposed = So steht die Figur in gegnerischer Reichweite.
skirmish-fault-worse-field = So steht der Gegner für die nächsten Züge besser.
skirmish-merit = Er { $deeds }.
