farkle-title = Farkle
farkle-rules =
    Tira seis dados y guarda al menos uno que puntúe; luego tira los demás o plántate para anotar los puntos del turno. Una tirada en la que nada puntúa es un farkle, y te hace perderlos. Cuando hayan puntuado los seis, puedes volver a tirarlos todos.

    Cada dado que guardes debe puntuar, y una combinación debe salir en una sola tirada. «{ farkle-keep-best-and-roll }» guarda por ti todos los dados que puntúan, igual que plantarte justo después de tirar.

    Reglas «estándar»: un 1 vale 100 y un 5 vale 50. Tres unos valen 300; los demás tríos, 100 veces su número. Cuatro, cinco y seis iguales valen 1000, 2000 y 3000. Una escalera, tres parejas o cuatro iguales más una pareja valen 1500; dos tríos, 2500. Hacen falta 500 en un turno para entrar en el marcador.

    Reglas «dobles»: un 1 vale 100 y un 5 vale 50. Un trío vale 100 veces su número (el de unos, 1000), y cada dado igual de más lo duplica. Nada más puntúa, y se entra en el marcador con cualquier puntuación.

    Cuando alguien alcanza la meta, normalmente 10.000, los demás tienen un último turno. Gana la puntuación más alta.
farkle-rules-typing = Para escribir una jugada, usa /move con «{ farkle-word-roll }», «{ farkle-word-keep } 1 1 5», «{ farkle-word-keep-best-and-roll }» o «{ farkle-word-bank }».

farkle-word-roll = tirar
    .also = tira, tiro, lanzar, lanza, tirar dados, tirar los dados, lanzar dados, lanzar los dados
farkle-word-keep = guardar
    .also = guarda, guardo, apartar, aparta, conservar, conserva, mantener, mantén
farkle-word-keep-best = guardar lo mejor
    .also = guarda lo mejor, guardar mejor, guardar mejores, guardar los mejores, apartar lo mejor
farkle-word-keep-best-and-roll = guardar y tirar
    .also = guarda y tira, guardar y lanzar, apartar y tirar, guardar lo mejor y tirar, guarda lo mejor y tira, guardar todo y tirar
farkle-word-bank = plantarse
    .also = plantarme, plantarte, plántate, plantar, me planto, planto, anotar, anota

farkle-target = Se juega a { $target }.
farkle-last-round = **¡Última ronda!** Hay que superar { $score }.
farkle-banked = { $name } se plantó y anotó **{ $points }** con { $kept }
farkle-farkled = { $name } **hizo farkle** con { $dice }
farkle-farkled-and-lost = { $name } **hizo farkle** con { $dice } y perdió { $points } de { $kept }
farkle-kept = { $name } guardó { $kept }
farkle-rolled = { $name } sacó { $dice }
farkle-this-turn = Este turno: **{ $points }** puntos.
farkle-banking-takes = Si te plantas ahora, anotas { $points }.
farkle-opening = Hacen falta { $needed } para entrar en el marcador.
farkle-all-scored = ¡Puntuaron los seis!
farkle-risk =
    { $left ->
        [one] Al tirar { $left } dado hay un { $risk }% de riesgo de farkle.
       *[other] Al tirar { $left } dados hay un { $risk }% de riesgo de farkle.
    }
farkle-best = Lo mejor: { $kept }, { $outlook }.
farkle-outlook =
    { $left ->
        [one] queda { $left } dado, { $risk }% de farkle
       *[other] quedan { $left } dados, { $risk }% de farkle
    }
farkle-outlook-all-dice = otra vez los 6 dados, { $risk }% de farkle

farkle-roll = Tirar
farkle-keep-best-and-roll = Guardar y tirar
farkle-bank = Plantarse

farkle-keep-menu = Guardar dados
farkle-keep = Guardar { $dice }
farkle-keep-detail = { $points } puntos, { $outlook }

farkle-unreadable = una jugada es «{ farkle-word-roll }», «{ farkle-word-bank }», «{ farkle-word-keep-best-and-roll }», o «{ farkle-word-keep }» y unos dados, como «{ farkle-word-keep } 1 1 5»
farkle-not-rolled = primero tira los dados
farkle-nothing-kept = guarda al menos un dado que puntúe antes de volver a tirar
farkle-already-kept = ya guardaste dados de esa tirada: vuelve a tirar o plántate
farkle-dice-not-there = solo puedes guardar dados que hayas sacado: { $dice }
farkle-scoreless-die = cada dado que guardes debe puntuar, y el { $die } no puntuaría
farkle-scoreless-dice = cada dado que guardes debe puntuar, y { $dice } no puntuarían
farkle-below-opening = hacen falta { $needed } en un turno para entrar en el marcador, y tendrías { $points }: sigue tirando
farkle-over = la partida ya terminó

farkle-hint-reaches-target = Así alcanzas la meta.
farkle-hint-for-the-win = Tal como va el marcador, es lo que te da más probabilidades de ganar: cerca del { $chance }%.
farkle-hint-roll =
    { $left ->
        [one] Si tiras { $left } dado ({ $risk }% de farkle), este turno vale { $mean } en promedio.
       *[other] Si tiras { $left } dados ({ $risk }% de farkle), este turno vale { $mean } en promedio.
    }
farkle-hint-roll-against =
    { $left ->
        [one] Si tiras { $left } dado ({ $risk }% de farkle), este turno vale { $mean } en promedio, frente a { $sure } si te plantas ahora.
       *[other] Si tiras { $left } dados ({ $risk }% de farkle), este turno vale { $mean } en promedio, frente a { $sure } si te plantas ahora.
    }
farkle-hint-keep =
    { $left ->
        [one] Si luego tiras { $left } dado ({ $risk }% de farkle), este turno vale { $mean } en promedio.
       *[other] Si luego tiras { $left } dados ({ $risk }% de farkle), este turno vale { $mean } en promedio.
    }
farkle-hint-keep-against =
    { $left ->
        [one] Si luego tiras { $left } dado ({ $risk }% de farkle), este turno vale { $mean } en promedio, frente a { $sure } si te plantas ahora.
       *[other] Si luego tiras { $left } dados ({ $risk }% de farkle), este turno vale { $mean } en promedio, frente a { $sure } si te plantas ahora.
    }
farkle-hint-bank = Asegurar { $sure } es más de lo que sacarías en promedio si sigues tirando.

farkle-review-last-round = En la última ronda, { $name } eligió { $played }, con un { $chance }% de probabilidades de ganar; { $better } daba un { $best }%.

farkle-fault-banks = Se planta antes de tiempo: al seguir tirando solo había un { $risk }% de riesgo de farkle.
farkle-fault-risks = Arriesga { $sure } puntos seguros en una tirada con un { $risk }% de probabilidades de farkle.
farkle-fault-few-dice = Deja muy pocos dados por tirar, con un { $risk }% de riesgo de farkle.
farkle-fault-few-points = Renuncia a puntos a cambio de muy poco.
