yahtzee-title = Yahtzee
yahtzee-rules =
    En cada uno de los trece turnos, tira cinco dados hasta tres veces, guardando los que quieras entre tiradas. Luego anótalos en una casilla libre, aunque sea con 0. Gana el total más alto.

    De Unos a Seises se suman los dados que muestran ese número. Si esas seis casillas llegan a 63, ganas un bonus de 35.

    Trío (tres iguales), Póker (cuatro iguales) y Azar (cualquier combinación) valen la suma de los dados. Un Full (trío y pareja) vale 25; una Escalera corta (cuatro seguidos), 30; una Escalera larga, 40, y un Yahtzee (cinco iguales), 50.

    Cada Yahtzee adicional da 100 si tu casilla de Yahtzee tiene 50. Una vez llena esa casilla, aunque sea con 0, cinco iguales son un comodín. Debe ir en la casilla superior de su número si está libre; si no, en cualquier casilla inferior, con todo su valor; y, en último caso, en una superior con 0.
yahtzee-rules-typing = Para escribir una jugada, usa /move con «{ yahtzee-word-roll }» (los cinco dados), «{ yahtzee-word-keep } 6 6» (tira el resto) o «{ yahtzee-word-score } { yahtzee-word-full-house }».

yahtzee-word-roll = tirar
    .also = tira, tiro, lanzar, lanza, tirar dados, tirar los dados, lanzar dados, lanzar los dados
yahtzee-word-keep = guardar
    .also = guarda, guardo, apartar, aparta, conservar, conserva, mantener, mantén
yahtzee-word-none = ninguno
    .also = nada
yahtzee-word-score = anotar
    .also = anota, anoto, anotar en, anota en, apuntar, apunta, puntuar, puntúa

yahtzee-word-ones = unos
    .also = uno, ases
yahtzee-word-twos = doses
    .also = dos
yahtzee-word-threes = treses
    .also = tres
yahtzee-word-fours = cuatros
    .also = cuatro
yahtzee-word-fives = cincos
    .also = cinco
yahtzee-word-sixes = seises
    .also = seis
yahtzee-word-three-of-a-kind = trío
    .also = tercia, tres iguales, 3 iguales, tr
yahtzee-word-four-of-a-kind = póker
    .also = póquer, cuatro iguales, 4 iguales, pk
yahtzee-word-full-house = full
    .also = ful, full house, fu
yahtzee-word-small-straight = escalera-corta
    .also = corta, escalera pequeña, escalera menor, escalera chica, e4
yahtzee-word-large-straight = escalera-larga
    .also = larga, escalera grande, escalera mayor, e5
yahtzee-word-yahtzee = yahtzee
    .also = yahtz, generala, cinco iguales, 5 iguales
yahtzee-word-chance = azar
    .also = oportunidad, suerte, libre, az

yahtzee-box-ones = Unos
yahtzee-box-twos = Doses
yahtzee-box-threes = Treses
yahtzee-box-fours = Cuatros
yahtzee-box-fives = Cincos
yahtzee-box-sixes = Seises
yahtzee-box-three-of-a-kind = Trío
yahtzee-box-four-of-a-kind = Póker
yahtzee-box-full-house = Full
yahtzee-box-small-straight = Escalera corta
yahtzee-box-large-straight = Escalera larga
yahtzee-box-yahtzee = Yahtzee
yahtzee-box-chance = Azar

yahtzee-card-ones = 1s
yahtzee-card-twos = 2s
yahtzee-card-threes = 3s
yahtzee-card-fours = 4s
yahtzee-card-fives = 5s
yahtzee-card-sixes = 6s
yahtzee-card-sum = Sum
yahtzee-card-bonus = Bonus
yahtzee-card-player = J{ $number }

yahtzee-card-three-of-a-kind = Trío
yahtzee-card-four-of-a-kind = Póker
yahtzee-card-full-house = Full
yahtzee-card-small-straight = Corta
yahtzee-card-large-straight = Larga
yahtzee-card-yahtzee = Yahtz
yahtzee-card-chance = Azar

yahtzee-initials-three-of-a-kind = Tr
yahtzee-initials-four-of-a-kind = Pk
yahtzee-initials-full-house = Fu
# Straights of 4 and of 5. Labels can be typed, and "EL" would be read in the article "el".
yahtzee-initials-small-straight = E4
yahtzee-initials-large-straight = E5
yahtzee-initials-yahtzee = Y
yahtzee-initials-chance = Az

yahtzee-total-with-bonuses = { $total }, con { $bonuses } en bonus de Yahtzee
yahtzee-bonus-goal = Una suma de { $goal } da el bonus
yahtzee-scored = { $name } anotó **{ $points }** en { $category } con { $dice }
yahtzee-scored-with-bonus = { $name } anotó **{ $points }** en { $category } y un bonus de **{ $bonus }** con { $dice }
yahtzee-round = Ronda { $round } de { $rounds }.
yahtzee-round-and-roll = Ronda { $round } de { $rounds }, tirada { $roll } de { $rolls }.
yahtzee-has-dice = { $name } tiene { $dice }
yahtzee-holding-none = Toca los dados que quieras guardar y tira el resto, o elige una casilla.
yahtzee-holding-some =
    { $rest ->
        [one] Guardas { $dice }. Tira el otro, o elige una casilla.
       *[other] Guardas { $dice }. Tira los otros { $rest }, o elige una casilla.
    }
yahtzee-holding-all = Guardas { $dice }. Elige una casilla, o toca un dado para soltarlo.
yahtzee-pick-box = Elige en qué casilla anotar.
yahtzee-joker = Ahora cinco iguales son un comodín: la lista solo muestra las casillas donde puede ir.

yahtzee-roll = Tirar
yahtzee-box-menu = Anotar en una casilla
yahtzee-points =
    { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }
yahtzee-points-with-bonus =
    { $points ->
        [one] { $points } punto y un bonus de { $bonus }
       *[other] { $points } puntos y un bonus de { $bonus }
    }

yahtzee-unreadable = una jugada es «{ yahtzee-word-roll }», «{ yahtzee-word-keep }» y unos dados ({ yahtzee-word-keep } 6 6), o «{ yahtzee-word-score }» y una casilla ({ yahtzee-word-score } { yahtzee-word-full-house })
yahtzee-no-such-box = indica una de las casillas libres: { $boxes }
yahtzee-not-rolled = primero tira los dados
yahtzee-no-rolls-left = ya usaste las tres tiradas: anota los dados en una casilla
yahtzee-dice-not-there = solo puedes guardar dados que tengas: { $dice }
yahtzee-all-held = si guardas los cinco dados no queda ninguno que tirar: anótalos en una casilla, o guarda menos
yahtzee-box-filled = esa casilla ya está llena. Quedan libres: { $boxes }
yahtzee-joker-needs-box = estos dados son un comodín, que debe ir en { $category }
yahtzee-joker-needs-one-of = estos dados son un comodín, que debe ir en una de estas casillas: { $boxes }
yahtzee-over = la partida ya terminó

yahtzee-hint-first-roll = Cada turno empieza tirando los cinco dados.
yahtzee-hint-mean = Lleva a una puntuación final de { $mean } en promedio.
yahtzee-hint-mean-against = Lleva a una puntuación final de { $mean } en promedio, frente a { $less } si eliges { $other }.
yahtzee-hint-for-the-win = Es lo que te da más probabilidades de ganar en este último turno.

yahtzee-fault-wrong-dice = Guarda dados que sirven menos para las casillas que quedan libres.
yahtzee-fault-rolls-on = Vuelve a tirar dados que ya llenaban bien una casilla.
yahtzee-fault-stops =
    { $rolls ->
        [one] Se planta cuando aún queda una tirada.
       *[other] Se planta cuando aún quedan { $rolls } tiradas.
    }
yahtzee-fault-wastes-box = Gasta la casilla de { $category } para anotar { $scored }, cuando suele dar cerca de { $usual }.
yahtzee-fault-wrong-box = Estos dados aportan más a la puntuación final en otra casilla.
