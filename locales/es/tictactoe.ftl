tictactoe-title = Tres en raya
tictactoe-rules =
    Por turnos, cada cual marca una casilla vacía. Empieza la X.

    Gana quien primero haga tres en raya, en horizontal, vertical o diagonal. Si el tablero se llena sin ninguna línea, hay empate.

    Los nueve botones son el tablero. Toca uno, o escribe la casilla: /move b2. Arriba a la izquierda está a1, y los números del 1 al 9 cuentan las casillas en orden de lectura. La última marca va en un recuadro, y la línea ganadora, en verde.

tictactoe-last-move = Última jugada: { $name } en { $square }
tictactoe-winning-line = Línea ganadora: { $squares }

tictactoe-no-such-square = una jugada es una casilla de a1 (arriba a la izquierda) a c3, o un número del 1 al 9
tictactoe-taken = { $square } está ocupada, así que elige una casilla vacía

tictactoe-hint-wins = Hace tres en raya.
tictactoe-hint-forks = Amenaza dos líneas a la vez, y solo se puede bloquear una.
tictactoe-hint-blocks-one = Bloquea una línea, pero hay dos.
tictactoe-hint-blocks = Bloquea un tres en raya.
tictactoe-hint-fork-follows = Sea cual sea la respuesta, luego podrás amenazar dos líneas a la vez.
tictactoe-hint-forces-block = Obliga a bloquear y asegura el empate.
tictactoe-hint-keeps-draw = Asegura el empate. Contra un juego perfecto nada gana.
tictactoe-hint-holds-out = Contra un juego perfecto todas las jugadas pierden, pero esta resiste más.

tictactoe-fault-no-block = Permite que { $name } haga tres en raya en { $square }.
tictactoe-fault-two-threats = Permite que { $name } cree dos amenazas con { $square }.
tictactoe-fault-two-threats-follow = Permite que { $name } juegue { $square } y luego cree dos amenazas.
tictactoe-fault-misses-three = Deja escapar un tres en raya.
