othello-title = Othello
othello-rules =
    Por turnos, cada cual coloca una ficha que encierre una línea recta de fichas rivales contra otra propia: en horizontal, vertical o diagonal. Todas las fichas encerradas se voltean y pasan a su color. Empiezan las negras.

    Cada jugada debe voltear algo. Si no tienes jugada, tu turno pasa automáticamente; si la tienes, debes jugar.

    La partida termina cuando ningún bando puede jugar, y gana el que tenga más fichas. Las esquinas nunca se pueden voltear.

    Las casillas donde puedes jugar están marcadas, igual que la última ficha. Toca el nombre de una casilla, o escríbelo: /move d3. Arriba a la izquierda está a1.

othello-black = Negras
othello-white = Blancas
othello-last-move = Última jugada: { $name } en { $square }
othello-passes = { $name } no tiene jugada y pasa.

othello-place-between = Coloca una ficha, de { $first } a { $last }
othello-place = Coloca una ficha
othello-flips = voltea { $discs }

othello-word-pass = pasar
    .also = paso, pasa

othello-no-such-square = una jugada es una casilla de a1 (arriba a la izquierda) a h8, como d3
othello-cannot-pass = el turno pasa automáticamente cuando no tienes jugada; si la tienes, debes jugar
othello-taken = { $square } está ocupada, así que elige una casilla marcada
othello-flips-nothing = una ficha en { $square } no voltearía nada, así que elige una casilla marcada
othello-board-bad-symbol = un tablero son 64 signos X, O o - de a1 a h8, un espacio y X u O según quién juegue, pero el carácter { $number } no es ninguno de esos
othello-board-no-side = un tablero son 64 signos X, O o - de a1 a h8, un espacio y X u O según quién juegue, pero ese no dice quién juega
othello-board-length = un tablero son 64 signos X, O o - de a1 a h8, un espacio y X u O según quién juegue: 65 signos, pero ese tiene { $length }
othello-board-trailing = un tablero son 64 signos X, O o - de a1 a h8, un espacio y X u O según quién juegue, pero a ese le sigue algo que no son valores de jugadas
othello-board-mixed-symbols = ese tablero tiene tanto { $one } como { $other }, que representan el mismo color. Usa solo uno
othello-board-empty-centre = ninguna partida llega a esa posición: las cuatro casillas centrales nunca están vacías
othello-board-cut-off = ninguna partida llega a esa posición: hay fichas separadas del resto

othello-hint-ends-game = Termina la partida.
othello-hint-only-move = Es tu única jugada.
othello-hint-corner = Toma una esquina, que nunca se puede voltear.
othello-hint-no-reply = No deja respuesta, así que vuelves a jugar.
othello-hint-denies-corner = Le cierra una esquina a tu rival.
othello-hint-secures = Asegura para siempre otras { $secured } fichas tuyas.
othello-hint-fewest-replies =
    { $replies ->
        [one] Le deja a tu rival { $replies } respuesta, menos que cualquier otra jugada.
       *[other] Le deja a tu rival { $replies } respuestas, menos que cualquier otra jugada.
    }
othello-hint-gives-no-corner = A diferencia de otras jugadas, no regala ninguna esquina.
othello-hint-flips-few = Voltea pocas fichas, y así te reservas jugadas para más adelante.
othello-hint-quiet = Es la mejor en la larga lucha por las jugadas seguras y las esquinas.

othello-outlook-win = Es una victoria segura.
othello-outlook-loss = Contra un juego perfecto todas las jugadas pierden.
othello-outlook-far-ahead = Parece que llevas mucha ventaja.
othello-outlook-far-behind = Parece que estás en clara desventaja.
othello-outlook-ahead = Vas camino de ganar por unas { $discs } fichas.
othello-outlook-behind = Con un juego perfecto podrías perder por unas { $discs } fichas.

othello-fault-gives-corner = Permite que { $name } tome la esquina { $corner }.
othello-fault-misses-corner = Deja escapar una esquina.
othello-fault-next-to-corner = Queda junto a la esquina vacía { $corner }, y puede abrir el camino hacia ella.
othello-fault-gives-moves = Le deja a { $name } { $moves } jugadas para elegir, frente a { $fewer } con otra opción.
othello-fault-gives-safe-discs = Permite que { $name } asegure para siempre otras { $secured } fichas con { $reply }.
othello-fault-fewer-discs = Termina con menos fichas una vez llenas las últimas casillas.

othello-goal = Gana el final en las { $moves } jugadas que te quedan.
