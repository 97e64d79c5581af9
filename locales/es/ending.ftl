ending-resignation = por abandono
    .joins = directly
ending-time = por tiempo
    .joins = directly
ending-agreement = de mutuo acuerdo
    .joins = directly

ending-gave-up = abandonó
ending-timed-out-twice = se quedó sin tiempo dos veces seguidas
ending-other-resigned = su rival abandonó
ending-other-timed-out-twice = su rival se quedó sin tiempo dos veces seguidas
ending-others-dropped-out = el resto quedó fuera
ending-points =
    { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }
ending-points-in-turns =
    { $points } puntos en { $turns ->
        [one] { $turns } turno
       *[other] { $turns } turnos
    }

ending-three-in-a-row = tres en raya
ending-four-in-a-row = cuatro en línea
ending-full-board = el tablero está lleno

ending-checkmate = jaque mate
ending-stalemate = rey ahogado
ending-insufficient-material = material insuficiente para dar mate
ending-threefold-repetition = triple repetición
ending-fifty-moves = cincuenta jugadas sin capturas ni movimientos de peón
ending-time-without-mating-material = se acabó el tiempo, pero el otro bando no tiene material para dar mate

ending-all-captured = capturó todas las piezas
ending-blocked = el otro bando no puede mover
ending-same-position = la misma posición tres veces
ending-forty-moves = 40 jugadas por bando sin capturas ni movimientos de peón

ending-discs = { $more } fichas a { $fewer }
ending-discs-wipeout = { $more } fichas a { $fewer }, una barrida total
ending-discs-blocked = { $more } fichas a { $fewer }, y ningún bando puede jugar
ending-discs-level = { $discs } fichas por bando
ending-discs-level-blocked = { $discs } fichas por bando, y ninguno puede jugar

ending-nobody-scored = nadie puntuó
ending-level = iguales en puntos y en puntos de vida
ending-squad-wiped-out = la escuadra rival fue aniquilada
ending-points-to =
    { $more ->
        [one] { $more } punto a { $fewer }
       *[other] { $more } puntos a { $fewer }
    }
ending-hit-points-to = iguales en puntos, pero { $more } puntos de vida a { $fewer }

ending-guessed =
    { $guesses ->
        [one] necesitó { $guesses } intento, y el número secreto era el { $secret }
       *[other] necesitó { $guesses } intentos, y el número secreto era el { $secret }
    }
ending-gave-up-guessing =
    { $guesses ->
        [one] abandonó tras { $guesses } intento, y el número secreto era el { $secret }
       *[other] abandonó tras { $guesses } intentos, y el número secreto era el { $secret }
    }
ending-out-of-fuel =
    { $guesses ->
        [one] se quedó sin energía tras { $guesses } intento, y el número secreto era el { $secret }
       *[other] se quedó sin energía tras { $guesses } intentos, y el número secreto era el { $secret }
    }

ending-lives =
    { $lives ->
        [one] { $lives } vida a 0
       *[other] { $lives } vidas a 0
    }

ending-last-left = la última persona en pie de { $players }
ending-nobody-answered = nadie respondió a la última pregunta

ending-dice-left =
    { $dice ->
        [one] le queda { $dice } dado
       *[other] le quedan { $dice } dados
    }
