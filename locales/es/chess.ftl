chess-title = Ajedrez
chess-rules =
    Empiezan las blancas. Ataca al rey rival de modo que no pueda escapar y ganarás por jaque mate. Ninguna jugada puede dejar a tu propio rey atacado, es decir, en jaque.

    La torre (T) se mueve en línea recta; el alfil (A), en diagonal; la dama (D), de ambas formas, y el rey (R), una casilla. El caballo (C) salta en L: dos casillas en una dirección y una hacia el lado. El peón avanza una casilla, o dos al salir si quiere, captura en diagonal y corona en la última fila.

    Para enrocar, mueve el rey dos casillas hacia una torre. Ninguno de los dos puede haberse movido, el camino debe estar libre y el rey no puede estar en jaque, ni cruzar una casilla atacada o acabar en ella. Un peón que acaba de avanzar dos casillas puede ser capturado al paso, como si hubiera avanzado una.

    La partida acaba en tablas de inmediato por rey ahogado, cuando una posición se da por tercera vez, tras cincuenta jugadas por bando sin capturas ni movimientos de peón, o si no queda material para dar mate. También son tablas si se te acaba el tiempo y tu rival no puede dar mate.

    Elige una pieza y luego su casilla, o escribe la jugada: /move Cf3, g1f3, exd5, 0-0 o e8=C. También sirven las iniciales de los principales idiomas europeos. Las jugadas se muestran con las inglesas: K rey, Q dama, R torre, B alfil, N caballo y P peón. Si una R puede ser la torre, se toma como torre; para el rey, K nunca falla. Una posición es un FEN, un EPD, una lista de jugadas, un PGN o un enlace al editor o al tablero de análisis de lichess.

    En un tablero de letras, que usa las inglesas, las blancas van en mayúscula y las negras en minúscula y con asterisco, como *k. La última jugada va entre ( ), la pieza elegida entre [ ], + marca adónde puede ir y ! es jaque.

# Each piece has .gender, .the (with its article), .al (after "a") and .plural.
chess-pawn = peón
    .gender = masculine
    .the = el peón
    .al = al peón
    .plural = peones
chess-knight = caballo
    .gender = masculine
    .the = el caballo
    .al = al caballo
    .plural = caballos
chess-bishop = alfil
    .gender = masculine
    .the = el alfil
    .al = al alfil
    .plural = alfiles
chess-rook = torre
    .gender = feminine
    .the = la torre
    .al = a la torre
    .plural = torres
chess-queen = dama
    .gender = feminine
    .the = la dama
    .al = a la dama
    .plural = damas
chess-king = rey
    .gender = masculine
    .the = el rey
    .al = al rey
    .plural = reyes
chess-white = blancas
chess-black = negras

chess-piece-letters = RDTAC
chess-word-pawn = peón
chess-word-knight = caballo
chess-word-bishop = alfil
chess-word-rook = torre
chess-word-queen = dama
    .also = reina
chess-word-king = rey
chess-word-castle = enroque
    .also = enrocar, enroca, enrocarse
chess-word-castle-kingside = enroque corto
    .also = enrocar corto, enroca corto, enrocar en corto
chess-word-castle-queenside = enroque largo
    .also = enrocar largo, enroca largo, enrocar en largo
chess-word-to = a
chess-word-takes = por
    .also = captura, capturar, come, comer, toma, tomar, captura en, come en, toma en
chess-word-en-passant = al paso
chess-word-check = jaque
chess-word-checkmate = jaque mate
    .also = mate

chess-last-move = Última jugada: { $name }, **{ $played }** ({ $description })
chess-last-step = { $piece } desde { $square }
chess-last-capture = { $piece } captura { $victim }
chess-last-en-passant = peón captura peón al paso
chess-last-castling = enroque
chess-in-check = ¡Las { $side } están en jaque!
chess-repeated = Esta posición ya se ha dado dos veces. A la tercera son tablas.
chess-draw-nears =
    { $moves ->
        [one] Tablas tras { $moves } jugada más sin capturas ni movimientos de peón.
       *[other] Tablas tras { $moves } jugadas más sin capturas ni movimientos de peón.
    }
chess-material = Material: { $side } +{ $lead }
chess-picked-up = **{ $piece } de { $square }** en la mano. ¿Adónde va?
chess-which-promotion = ¿En qué se convierte el peón?

chess-flip = Girar
chess-type = Escribir
chess-put-down = Soltar
chess-castle-to = Enroque { $square }

chess-pick-piece = Elige una pieza
chess-pick-another-piece = Elige otra pieza
chess-pick-square = Elige una casilla
chess-pick-square-between = Elige una casilla, de { $first } a { $last }

chess-form-title = Escribe una jugada
chess-form-label = Tu jugada
chess-form-examples = e4, Cf3, g1f3, exd5, 0-0, e8=D

chess-unreadable = eso no es una jugada: escribe una como e4, Cf3, g1f3, exd5, 0-0 o e8=D
chess-ambiguous = indica a qué jugada te refieres: { $moves }
chess-unnamed-capture = una captura de peón empieza por la columna de la que sale, como en { $example }
chess-rook-or-king = { $why }. Si con R te refieres al rey, escribe { $instead }
chess-no-piece-there = no hay ninguna pieza en { $square }
chess-not-yours = { $piece-the } de { $square } es de tu rival
chess-no-such-piece = no tienes { $piece-plural }
chess-not-on-square =
    { $piece-gender ->
        [feminine] no tienes ninguna { $piece } en { $square }
       *[masculine] no tienes ningún { $piece } en { $square }
    }
chess-not-on-file =
    { $piece-gender ->
        [feminine] no tienes ninguna { $piece } en la columna { $file }
       *[masculine] no tienes ningún { $piece } en la columna { $file }
    }
chess-not-on-rank =
    { $piece-gender ->
        [feminine] no tienes ninguna { $piece } en la fila { $rank }
       *[masculine] no tienes ningún { $piece } en la fila { $rank }
    }
chess-occupied = en { $square } ya está tu { $piece }
chess-out-of-reach = no puedes llegar a { $square } con { $piece-the }
chess-unreachable = la pieza de { $from } no puede ir a { $to }
chess-blocked = la pieza de { $obstacle } le cierra el paso { $piece-al } de { $square }
chess-nothing-to-capture = un peón solo va en diagonal para capturar, y en { $square } no hay nada que capturar
chess-no-such-capture = ningún peón tuyo puede hacer esa captura
chess-late-en-passant = un peón solo se puede capturar al paso justo después de su avance doble
chess-pinned =
    { $piece-gender ->
        [feminine] { $piece-the } de { $square } está clavada: esa jugada expondría a tu rey
       *[masculine] { $piece-the } de { $square } está clavado: esa jugada expondría a tu rey
    }
chess-still-in-check = tu rey está en jaque, y esa jugada no lo salva
chess-into-check = tu rey quedaría en jaque en { $square }
chess-no-promotion = solo corona el peón que llega a la última fila
chess-bad-promotion = un peón se convierte en dama, torre, alfil o caballo
chess-castling-right-lost = no puedes enrocar por ahí, porque el rey o esa torre ya se movieron, o la torre ya no está
chess-castling-blocked = no puedes enrocar mientras haya una pieza en { $square }
chess-castling-in-check = no puedes enrocar estando en jaque
chess-castling-attacked = no puedes enrocar mientras { $square } esté atacada
chess-bad-pasted-move = en esa posición, la jugada { $number } de las { $side } no es posible: { $why }

chess-fen-trailing = ese FEN continúa después de su último campo
chess-epd-operation = las operaciones de un EPD se escriben así: bm Qg6; id "uno";
chess-fen-variant = esa es una posición de { $variant }, variante a la que Parlor no juega
chess-fen-ranks = un FEN tiene 8 filas, pero ese tiene { $ranks }
chess-fen-width = la fila { $rank } de ese FEN no tiene 8 casillas
chess-fen-symbol = { $symbol } no es ninguna pieza en un FEN
chess-fen-side-to-move = en un FEN, el bando que juega es w o b
chess-fen-castling = en un FEN, el enroque es - o alguna de las letras KQkq
chess-fen-counters = los dos últimos campos de un FEN son números enteros hasta 65535
chess-fen-kings = las { $side } deben tener exactamente un rey
chess-fen-pawn = no puede haber un peón en { $square }
chess-fen-too-many = las { $side } tienen más peones y piezas coronadas de lo que permiten ocho peones
chess-fen-kings-touch = los reyes no pueden estar uno junto al otro
chess-fen-waiting-in-check = las { $side } están en jaque, pero le toca al otro bando
chess-fen-checks = ninguna jugada pudo dar todos los jaques de esa posición
chess-fen-castling-right = el derecho de enroque { $right } exige que el rey y esa torre estén en sus casillas iniciales
chess-fen-en-passant = en un FEN, la captura al paso es - o la casilla que un peón acaba de cruzar
chess-three-check = Tres jaques
chess-crazyhouse = Crazyhouse

chess-hint-checkmate = Es jaque mate.
chess-hint-forces-mate = Fuerza el mate en { $moves } jugadas como máximo.
chess-hint-holds-out = Pueden darte mate hagas lo que hagas, pero así resistes más.
chess-hint-draws = Termina la partida en tablas, y no veo nada mejor.
chess-hint-repeats = Repite la posición en busca de tablas, y no veo nada mejor.

chess-hint-promotes = Convierte tu peón en { $piece }.
chess-hint-takes-checker = Sale del jaque capturando { $victim-the }.
chess-hint-leaves-check = Saca a tu rey del jaque.
chess-hint-blocks-check = Cubre el jaque.
chess-hint-stops-mate = Evita la amenaza de mate con { $mate }.
chess-hint-recaptures = Recaptura { $victim-the } de { $square }.
chess-hint-trades-alike = Cambia { $victim-plural } en { $square }.
chess-hint-trades = Cambia tu { $piece } por { $victim-the } de { $square }.
chess-hint-wins-piece = Gana { $victim-the } de { $square }.
chess-hint-wins-exchange = Captura { $victim-the } de { $square }, que vale más que lo que entregas.
chess-hint-sacrifices = Ofrece tu { $piece }, pero hasta donde veo ganas más a cambio.
chess-hint-offers = Ofrece tu { $piece }, pero hasta donde veo a tu rival no le conviene aceptar.
chess-hint-forks = Ataca a la vez { $piece-al } de { $square } y { $other-al } de { $elsewhere }.
chess-hint-forks-king-first = Ataca a la vez al rey y { $piece-al } de { $square }.
chess-hint-forks-king-second = Ataca a la vez { $piece-al } de { $square } y al rey.
chess-hint-escapes = Pone a salvo tu { $piece } de { $square }.
chess-hint-meets-threat = Responde a la amenaza sobre tu { $piece } de { $square }.
chess-hint-uncovers-check = Da jaque a la descubierta.
chess-hint-checks = Da jaque, y obliga a responder.
chess-hint-threatens-mate = Amenaza mate con { $mate }.
chess-hint-pins = Clava { $piece-the } de { $square } contra su rey.
chess-hint-threatens = Amenaza { $piece-the } de { $square }.
chess-hint-castles = El enroque resguarda a tu rey y pone en juego una torre.
chess-hint-advances-pawn = Acerca un peón a la coronación.
chess-hint-claims-centre = Ocupa el centro con un peón.
chess-hint-takes-space = Gana espacio con el peón de la columna { $file }.
chess-hint-activates-king = Activa tu rey, como pide un final.
chess-hint-develops = Desarrolla tu { $piece }.
chess-hint-open-file = Coloca tu torre en una columna abierta.
chess-hint-more-squares = Le da más casillas a tu { $piece }.
chess-hint-best-square = Lleva tu { $piece } a la mejor casilla que veo.

chess-outlook-well-ahead = Deberías quedar con clara ventaja.
chess-outlook-better = Deberías quedar mejor.
chess-outlook-even = La partida parece bastante igualada.
chess-outlook-worse = Aun así, seguirías peor.
chess-outlook-well-behind = Aun así, seguirías en clara desventaja.

chess-fault-allows-mate-at-once = Permite el mate con { $reply }.
chess-fault-allows-mate = Permite un mate en { $moves } que empieza con { $reply }.
chess-fault-misses-mate = Deja escapar un mate en { $moves }.
chess-fault-leaves-piece = Pierde { $piece-the } por { $reply }.
chess-fault-allows-fork = Permite un ataque doble con { $reply }.

chess-goal-mate = Mate en { $moves }.
chess-goal-material = Gana material en { $moves } jugadas: al menos el valor de { $pawns } peones.
