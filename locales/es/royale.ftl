royale-title = Royale
royale-rules =
    Todo el mundo recibe la misma pregunta y toca una de cuatro respuestas. Las respuestas son secretas hasta que estén todas o se acabe el tiempo, y vale la primera que des.

    Tienes 3 vidas. Fallar o no responder cuesta una, y gana la última persona en pie. Si todas las que quedan fueran a caer a la vez, siguen jugando las que respondieron.

    Los números crecen cada tres rondas hasta el nivel 5. Hay 30 segundos para la primera pregunta, y para las demás el tiempo baja de 20 a 12; en blitz, la mitad. Desde la ronda 20, si en una ronda nadie pierde una vida, la pierde quien más tarde en responder.

    También puedes escribir la respuesta con /move 42, y solo la verás tú.

royale-round = Ronda { $round } · nivel { $level } · quedan { $left } jugadores
royale-sudden-death = Muerte súbita: si nadie más pierde una vida, la pierde quien más tarde en responder.
royale-your-answer = Tu respuesta a { $sum } es **{ $given }**. Será secreta hasta que termine la ronda.
royale-not-offered = responde con { $choices }. Esto no te costó ninguna vida

royale-answer = { $sum } es **{ $answer }**. Aciertos: { $right } de { $asked }.
royale-lost-a-life = Una vida menos: { $names }
royale-out = Fuera: { $names }
royale-said = { $name } ({ $given })
royale-too-late = { $name } (no respondió)
royale-slowest = { $name } (tardó más)
royale-spared = Todo el mundo habría quedado fuera, así que siguen jugando quienes respondieron.
royale-champion = Primer puesto: { $name }
royale-next-best = Siguientes puestos: { $names }
