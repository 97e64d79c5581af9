connect4-title = Conecta 4
connect4-rules =
    Por turnos, cada cual suelta una ficha en una de las siete columnas. La ficha cae hasta el hueco libre más bajo. Empiezan las rojas.

    Gana quien primero alinee cuatro, en horizontal, vertical o diagonal. Si el tablero se llena sin ninguna línea, hay empate.

    Toca el número de una columna, o escríbelo: /move 4. La última ficha se ve cuadrada, y la línea ganadora, con corazones.

connect4-last-move = Última jugada: { $name } en la columna { $column }

connect4-no-such-column = una jugada es el número de una columna, del 1 al 7
connect4-column-full = la columna { $column } está llena, así que elige otra

connect4-hint-wins = Hace cuatro en línea.
connect4-hint-blocks = Bloquea un cuatro en línea.
connect4-hint-last-square = Es la última casilla.
connect4-hint-all-lose = Ahora todas las columnas le dejan una casilla ganadora a tu rival.
connect4-hint-unstoppable = Deja a tu rival sin forma de impedir el cuatro en línea.
connect4-hint-only-column = Es la única columna libre.
connect4-hint-others-lose = Cualquier otra columna le deja una casilla ganadora a tu rival.
connect4-hint-threatens = Amenaza con cuatro en línea, lo que fuerza la respuesta.
connect4-hint-lines-up-three = Alinea tres, a la espera de la cuarta casilla.
connect4-hint-stops-three = Ocupa la casilla donde tu rival alinearía tres.
connect4-hint-centre = Por el centro pasan más líneas que por cualquier otra columna.
connect4-hint-quiet = Es una jugada tranquila, la que mejor resulta más adelante.

connect4-outlook-win = Es una victoria segura, en { $moves } jugadas tuyas como máximo.
connect4-outlook-loss = Contra un juego perfecto todas las jugadas pierden, así que resiste cuanto puedas.

connect4-fault-misses-four = Deja escapar un cuatro en línea.
connect4-fault-no-block = Permite que { $name } haga cuatro en línea en la columna { $column }.
connect4-fault-opens-square = Abre la casilla de encima, donde { $name } hace cuatro en línea en la columna { $column }.
connect4-fault-two-threats = Permite que { $name } cree dos amenazas con la columna { $column }, y solo se puede bloquear una.
connect4-fault-allows-win = Permite que { $name } fuerce el cuatro en línea en { $moves } jugadas, empezando por la columna { $column }.
connect4-fault-allows-three = Permite que { $name } alinee tres con la columna { $column }, una amenaza que pesará al llenarse el tablero.
connect4-fault-distant = No pierde nada de inmediato, pero tras la columna { $column }, { $name } se queda con las casillas que importarán más adelante.

connect4-goal = Haz cuatro en línea en { $moves } jugadas.
