math-title = Duelo de cálculo
math-rules =
    Por turnos, cada cual resuelve una operación con dos números del 1 al 20: suma, resta o multiplicación, o solo suma con questions:sumas.

    Después de la ronda 5, los números crecen cada tres rondas hasta el nivel 5, con preguntas como 87 por 64. El modo sumas sigue siendo fácil.

    Cada cual tiene 3 vidas. Una respuesta incorrecta cuesta una, y pierde quien se queda sin ninguna. Escribir algo que no sea un número entero no cuesta nada.

    El tiempo por pregunta se acorta en cada ronda: de 30 a 10 segundos con el reloj normal, y de 15 a 5 en blitz. Si se te acaba, pierdes una vida. Un duelo lento usa el reloj de siempre y es amistoso.

    Toca «{ math-answer }» o escribe el resultado: /move 8.

math-plus = { $left } más { $right }
math-minus = { $left } menos { $right }
math-times = { $left } por { $right }

math-right = { $name } acertó: { $sum } es { $answer }.
math-wrong = { $name } dijo { $given } y perdió una vida: { $sum } es { $answer }.
math-out-of-time = { $name } se quedó sin tiempo y perdió una vida: { $sum } es { $answer }.
math-lives =
    { $lives ->
        [one] { $name }: { $lives } vida
       *[other] { $name }: { $lives } vidas
    }
math-round = Ronda { $round }
math-level = nivel { $level }
math-question = ¿Cuánto es { $sum }?
math-question-for = { $name }: { $question }
math-answer = Responder
math-form-placeholder = Un número entero

math-not-a-number = responde con un número entero, en cifras. Esto no te costó ninguna vida
math-over = la partida ya terminó

math-review-tally = { $name } acertó { $right } de { $asked }.
math-review-miss = Ronda { $round }: { $miss }
