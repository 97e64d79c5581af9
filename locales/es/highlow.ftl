highlow-title = Mayor o menor
highlow-rules =
    Adivina un número secreto del 1 al 10. Tras cada intento sabrás si es demasiado alto o demasiado bajo, y gastarás tanta energía como el número que dijiste. Empiezas con 27.

    Un intento puede costar más de lo que te queda: cuenta igual, y puede ganar. La partida termina cuando aciertas o te quedas sin energía.

    En el modo ajustado tienes 17 de energía. En el modo cien, el número va del 1 al 100 y tienes 401. En ambos es lo justo para ganar siempre con un juego perfecto.

highlow-goal = El número secreto está entre 1 y { $highest }. Cada intento cuesta su propio valor.
highlow-too-high = **{ $guess }** es demasiado alto; energía restante: { $fuel }
highlow-too-low = **{ $guess }** es demasiado bajo; energía restante: { $fuel }
highlow-right = **{ $guess }** es correcto; energía restante: { $fuel }
highlow-gauge = Energía { $bar } { $fuel }
highlow-possible = Está entre { $low } y { $high }.
highlow-guess = Adivinar
highlow-form-label = Tu intento (energía restante: { $fuel })
highlow-form-placeholder = Del { $low } al { $high }

highlow-not-in-range = di un número entero del 1 al { $highest }. Esto no te costó energía
highlow-over = la partida ya terminó

highlow-hint-sure = Sea cual sea la respuesta, te quedará energía para dar con el número secreto.
highlow-hint-unsure = Con tan poca energía ningún intento asegura la victoria, pero este es el que más se acerca.

highlow-review-mistake = El intento { $number } fue **{ $guess }**, que lo dejó en manos de la suerte: **{ $better }** era una victoria segura.
highlow-review-no-mistake = Todos los intentos mantuvieron la victoria asegurada.
highlow-review-sure-way = El camino seguro hasta este número: { $guesses }.

highlow-ranking-unit = intentos
highlow-ranking-penalty = Una partida perdida o abandonada cuenta como 10 intentos (20 en el modo cien).
