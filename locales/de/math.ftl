math-title = Rechenduell
math-rules =
    Löst abwechselnd eine Aufgabe mit zwei Zahlen von 1 bis 20: plus, minus oder mal, mit questions:Addition nur plus.

    Nach Runde 5 werden die Zahlen alle drei Runden größer, bis Stufe 5 mit Aufgaben wie 87 mal 64. Bei „Addition“ bleibt es leicht.

    Ihr habt je 3 Leben. Eine falsche Antwort kostet eins, und wer keins mehr hat, verliert. Eine Eingabe, die keine ganze Zahl ist, kostet nichts.

    Die Zeit pro Aufgabe wird jede Runde kürzer: bei der Bedenkzeit „live“ von 30 auf 10 Sekunden, bei „Blitz“ von 15 auf 5. Läuft sie ab, kostet das ein Leben. Bei „lang“ gilt die übliche Bedenkzeit, und das Duell ist ungewertet.

    Tippe auf „{ math-answer }“ oder gib die Zahl ein: /move 8.

math-plus = { $left } plus { $right }
math-minus = { $left } minus { $right }
math-times = { $left } mal { $right }

math-right = { $name } hat recht: { $sum } ist { $answer }.
math-wrong = { $name } sagt { $given } und verliert ein Leben: { $sum } ist { $answer }.
math-out-of-time = { $name } ist zu langsam und verliert ein Leben: { $sum } ist { $answer }.
math-lives = { $name }: { $lives } Leben
math-round = Runde { $round }
math-level = Stufe { $level }
math-question = Wie viel ist { $sum }?
math-question-for = { $name }: { $question }
math-answer = Antworten
math-form-placeholder = Eine ganze Zahl

math-not-a-number = antworte mit einer ganzen Zahl in Ziffern. Das hat dich kein Leben gekostet
math-over = die Partie ist schon vorbei

math-review-tally = { $name } hatte { $right } von { $asked } richtig.
math-review-miss = Runde { $round }: { $miss }
