checkers-title = Damas
checkers-rules =
    Un peón avanza una casilla en diagonal. Al llegar a la última fila corona, lo que termina la jugada, y como dama también puede ir hacia atrás, siempre de casilla en casilla.

    Se captura saltando sobre una pieza rival hasta la casilla vacía que hay detrás. Capturar es obligatorio, y la pieza sigue saltando mientras pueda. Si hay varias capturas, eliges tú.

    Pierde quien se queda sin jugadas. Son tablas cuando una posición se da por tercera vez, o tras 40 jugadas por bando sin capturas ni movimientos de peón.

    Toca una pieza y luego su jugada. O escríbela: /move c3-d4, c3xe5xg7 o, en números PDN, 11-15. En una captura bastan el origen y el destino si solo hay un camino entre ellos.

    Empieza el bando de las filas 1 a 3, que en PDN son las negras. En un tablero de emojis simples es el rojo, las damas son corazones y el último peón que se movió es cuadrado.

checkers-men =
    { $men ->
        [one] { $men } peón
       *[other] { $men } peones
    }
checkers-kings =
    { $kings ->
        [one] { $kings } dama
       *[other] { $kings } damas
    }
checkers-last-move = Última jugada: { $name }, **{ $played }** ({ $numbers })
checkers-last-jump =
    { $taken ->
        [one] Última jugada: { $name }, **{ $played }** ({ $numbers }), captura { $taken } pieza
       *[other] Última jugada: { $name }, **{ $played }** ({ $numbers }), captura { $taken } piezas
    }
checkers-repeated = Esta posición ya se ha dado dos veces. A la tercera son tablas.
checkers-draw-nears =
    { $moves ->
        [one] Tablas en { $moves } jugada, salvo que se mueva un peón o se capture una pieza.
       *[other] Tablas en { $moves } jugadas, salvo que se mueva un peón o se capture una pieza.
    }
checkers-jump-goes-on = La captura continúa: elige por dónde.
checkers-capture-available = Hay una captura posible, y es obligatoria.
checkers-how-to-move = Toca la casilla de una pieza y luego su jugada.
checkers-flip = Girar

checkers-unreadable = escribe una jugada como c3-d4 o c3xe5xg7, o en números PDN, como 11-15
checkers-off-board = no existe la casilla { $square }: van de a1 a h8, o de 1 a 32
checkers-light-square = { $square } es una casilla clara, y solo se juega en las oscuras
checkers-no-piece-there = no hay ninguna pieza en { $square }
checkers-not-yours = la pieza de { $square } es de tu rival
checkers-must-capture = puedes capturar, así que tienes que hacerlo: { $moves }
checkers-jump-unfinished = esa pieza puede volver a saltar, así que tiene que seguir: { $moves }
checkers-ambiguous = eso puede ser más de una captura, así que indica el camino completo: { $moves }
checkers-no-destination = indica adónde va esa pieza: { $moves }
checkers-blocked = la pieza de { $square } no puede moverse
checkers-occupied = { $square } está ocupada
checkers-backward = solo una dama puede ir hacia atrás
checkers-nothing-to-jump = en { $square } no hay ninguna pieza rival que saltar
checkers-crowning-stops = coronar termina la jugada, así que la pieza se queda en { $square }
checkers-out-of-reach = una pieza se mueve una casilla en diagonal, o dos por cada pieza rival que salta
checkers-or-move = { $moves } o { $next }
checkers-or-another = { $moves } u otra

checkers-fen-shape = un FEN indica el bando que juega y luego las piezas de cada uno, como B:W18,24,K10:B12,16,K22
checkers-fen-square = un FEN enumera casillas de 1 a 32, con una K delante si hay una dama
checkers-fen-square-twice = esa posición tiene dos piezas en la casilla { $square }
checkers-fen-uncrowned = esa posición tiene un peón en la casilla { $square }, donde sería dama
checkers-fen-too-many = en esa posición las { $side } tienen más de { $most } piezas
checkers-fen-no-pieces = en esa posición las { $side } acaban de jugar, pero no tienen piezas
checkers-black = negras
checkers-white = blancas

checkers-hint-wins = Gana la partida.
checkers-hint-forces-win =
    { $moves ->
        [one] Fuerza la victoria en { $moves } jugada.
       *[other] Fuerza la victoria en { $moves } jugadas como máximo.
    }
checkers-hint-holds-out = Contra un juego perfecto pierdes hagas lo que hagas, pero así resistes más.
checkers-hint-shot =
    { $gain ->
        [one] Entrega una pieza para capturar más: sales ganando { $gain } pieza.
       *[other] Entrega una pieza para capturar más: sales ganando { $gain } piezas.
    }
checkers-hint-takes-and-crowns =
    { $taken ->
        [one] Captura { $taken } pieza y corona.
       *[other] Captura { $taken } piezas y corona.
    }
checkers-hint-takes-safely =
    { $taken ->
        [one] Captura { $taken } pieza, y tu rival no puede recapturar de inmediato.
       *[other] Captura { $taken } piezas, y tu rival no puede recapturar de inmediato.
    }
checkers-hint-best-capture =
    { $taken ->
        [one] Tienes que capturar, y llevarte así { $taken } pieza te deja en la mejor posición.
       *[other] Tienes que capturar, y llevarte así { $taken } piezas te deja en la mejor posición.
    }
checkers-hint-trade-ahead = Fuerza un cambio parejo, con lo que tu ventaja pesa más.
checkers-hint-trade = Lleva a un cambio parejo, en las mejores condiciones que encuentro.
checkers-hint-loses-material = Pierde material por ahora, pero no encuentro nada mejor a la larga.
checkers-hint-crowns = Corona una dama.
checkers-hint-meets-threat = Responde a la amenaza sobre tu pieza de { $square }.
checkers-hint-threatens = Amenaza la pieza de { $square }.

checkers-hint-king-closes-in = Acerca tu dama a las piezas rivales.
checkers-hint-heads-for-crown = Avanza hacia la coronación.
checkers-hint-centre = Ocupa una casilla central, donde una pieza tiene más juego.
checkers-hint-together = Mantiene juntos tus peones, y así es difícil capturarlos.
checkers-hint-edge = Lleva la pieza al borde, donde no pueden capturarla.
checkers-hint-safe = No deja nada que te puedan capturar.
checkers-outlook-behind = Parece que estás en desventaja.
checkers-outlook-ahead = Parece que llevas ventaja.

checkers-fault-leaves-pieces =
    { $taken ->
        [one] Pierde una pieza por { $reply }.
       *[other] Pierde { $taken } piezas por { $reply }.
    }
checkers-fault-allows-king = Permite que { $name } corone, empezando con { $reply }.

checkers-goal = Consigue una pieza de ventaja en { $moves } jugadas.
