liarsdice-title = Lügenwürfel
liarsdice-rules =
    Alle werfen verdeckt fünf Würfel. Tippe auf „{ liarsdice-my-dice }“, um deine zu sehen.

    Bietet reihum, wie oft eine Augenzahl unter allen Bechern zusammen liegt: „3 { liarsdice-word-fours }“ heißt mindestens drei. Jedes Gebot braucht mehr Würfel als das letzte oder gleich viele mit höherer Augenzahl.

    Oder du rufst „{ liarsdice-liar }“, und alle Becher werden aufgedeckt. Stimmt das Gebot, verlierst du einen Würfel, sonst verliert einen, wer geboten hat. Wer verliert, eröffnet die nächste Runde, und wer zuletzt noch Würfel hat, gewinnt.

    Einsen sind Joker und zählen als jede Augenzahl. Mit ihnen darf keine Runde eröffnet werden. Für den Wechsel zu Einsen brauchst du die halbe Anzahl, aufgerundet, für den Wechsel zurück die doppelte plus eins.

    Hat jemand erstmals nur noch einen Würfel und sind mindestens drei im Spiel, ist die nächste Runde Palifico: Einsen sind keine Joker, und das erste Gebot legt die Augenzahl fest.

    Mit rules:Calza darfst du auch „{ liarsdice-exact }“ rufen. Stimmt das Gebot genau, bekommst du einen Würfel zurück, bis du wieder fünf hast; sonst verlierst du einen. Bei Palifico geht das nicht.

    Gibst du auf oder läuft deine Zeit ab, bist du raus, und dein Becher zählt noch bis zum Ende der Runde. So gibst du einen Zug ein: /move 3 4, /move { liarsdice-word-three } { liarsdice-word-fours } oder /move { liarsdice-word-liar }.

liarsdice-round = Runde { $round } · { $dice } Würfel auf dem Tisch · Einsen sind Joker
liarsdice-palifico-round = Runde { $round } · { $dice } Würfel auf dem Tisch · **Palifico**: Einsen sind keine Joker, und die Augenzahl bleibt fest
liarsdice-player = **{ $name }**: { $dice } Würfel
liarsdice-player-out = **{ $name }**: raus
liarsdice-bid = { $name } bietet **{ $bid }**.
liarsdice-no-bid = { $name } macht das erste Gebot.
liarsdice-called-liar = { $bidder } bietet { $bid }, { $caller } ruft „{ liarsdice-liar }“ Die Zählung ergibt **{ $count }**:
liarsdice-called-exact = { $bidder } bietet { $bid }, { $caller } ruft „{ liarsdice-exact }“ Die Zählung ergibt **{ $count }**:
liarsdice-loses-a-die = { $name } verliert einen Würfel.
liarsdice-is-out = { $name } ist raus.
liarsdice-wins-a-die = { $name } bekommt einen Würfel zurück.
liarsdice-keeps-five = { $name } liegt richtig, hat aber schon fünf Würfel.
liarsdice-your-dice = Deine Würfel in Runde { $round }: { $dice }
liarsdice-no-dice = Du hast keine Würfel mehr.

liarsdice-my-dice = Meine Würfel
liarsdice-liar = Lüge!
liarsdice-exact = Genau!
liarsdice-count-menu = Mehr Würfel bieten
liarsdice-at-least = Mindestens { $count }

liarsdice-unreadable = nenne erst die Anzahl und dann die Augenzahl, etwa „3 4“ oder „{ liarsdice-word-three } { liarsdice-word-fours }“, oder sag „{ liarsdice-word-liar }“
liarsdice-not-a-face = ein Würfel zeigt 1 bis 6. Nenne erst die Anzahl und dann die Augenzahl
liarsdice-too-many = auf dem Tisch liegen nur { $dice } Würfel
liarsdice-too-low = das ist zu niedrig: Bei dieser Augenzahl musst du mindestens { $bid } bieten
liarsdice-wild-opening = mit Einsen darfst du keine Runde eröffnen, denn sie sind Joker
liarsdice-face-fixed = in einer Palifico-Runde bleibt die Augenzahl fest
liarsdice-nothing-to-call = es gibt noch kein Gebot zum Aufdecken. Mach das erste
liarsdice-no-calza = nur mit rules:Calza darfst du „{ liarsdice-exact }“ rufen, und nie in einer Palifico-Runde
liarsdice-over = die Partie ist schon vorbei

liarsdice-hint-bid = Nach deinen Würfeln und den bisherigen Geboten liegt die Chance, dass es stimmt, bei etwa { $percent } %.
liarsdice-hint-liar = Nach deinen Würfeln und den bisherigen Geboten liegt die Chance, dass das Gebot stimmt, nur bei etwa { $percent } %.
liarsdice-hint-exact = Nach deinen Würfeln und den bisherigen Geboten liegt die Chance, dass das Gebot genau stimmt, bei etwa { $percent } %.

liarsdice-review = { $name } lag beim Bieten { $true_bids } von { $bids } Mal richtig und beim Aufdecken { $right_calls } von { $calls } Mal.

# The first six have a capital, because they are also shown as nouns: "1 Vier".
liarsdice-word-one = Eins
    .also = eine, ein, einen, einmal
liarsdice-word-two = Zwei
    .also = zwo, zweimal
liarsdice-word-three = Drei
    .also = dreimal
liarsdice-word-four = Vier
    .also = viermal
liarsdice-word-five = Fünf
    .also = fünfmal
liarsdice-word-six = Sechs
    .also = sechsmal
liarsdice-word-seven = sieben
    .also = siebenmal
liarsdice-word-eight = acht
    .also = achtmal
liarsdice-word-nine = neun
    .also = neunmal
liarsdice-word-ten = zehn
    .also = zehnmal
liarsdice-word-eleven = elf
    .also = elfmal
liarsdice-word-twelve = zwölf
    .also = zwölfmal
liarsdice-word-thirteen = dreizehn
    .also = dreizehnmal
liarsdice-word-fourteen = vierzehn
    .also = vierzehnmal
liarsdice-word-fifteen = fünfzehn
    .also = fünfzehnmal
liarsdice-word-sixteen = sechzehn
    .also = sechzehnmal
liarsdice-word-seventeen = siebzehn
    .also = siebzehnmal
liarsdice-word-eighteen = achtzehn
    .also = achtzehnmal
liarsdice-word-nineteen = neunzehn
    .also = neunzehnmal
liarsdice-word-twenty = zwanzig
    .also = zwanzigmal
liarsdice-word-ones = Einsen
    .also = Einser, 1er, 1en, Joker
liarsdice-word-twos = Zweien
    .also = Zweier, 2er, 2en
liarsdice-word-threes = Dreien
    .also = Dreier, 3er, 3en
liarsdice-word-fours = Vieren
    .also = Vierer, 4er, 4en
liarsdice-word-fives = Fünfen
    .also = Fünfer, 5er, 5en
liarsdice-word-sixes = Sechsen
    .also = Sechser, 6er, 6en
liarsdice-word-liar = Lüge
    .also = Lügner, Lügnerin, gelogen, du lügst, zweifeln, zweifle, ich zweifle, anzweifeln, aufdecken
liarsdice-word-exact = genau
    .also = exakt, stimmt genau
