tabletop-guide-title = El tablero libre
tabletop-guide =
    /board new prepara el tablero de este canal, desde 2 por 2 hasta 26 por 26. Cualquiera puede añadir, quitar y mover piezas de ambos bandos, en cualquier orden. Las filas y las columnas se cuentan desde 1, arriba a la izquierda, y las columnas también tienen letra: e3 es la fila 3, columna 5.

    Selecciona una pieza y luego una casilla marcada. Elígelas en las listas, acerca la vista hasta que las casillas sean botones, o escribe una casilla. Cada persona tiene su propia selección, y la vista es compartida. «Deshacer» revierte hasta los últimos 50 cambios.

    Mover a la casilla de una pieza enemiga la captura. Las piezas de ajedrez se mueven como en el ajedrez, sin jaque, enroque ni captura al paso. Un peón de damas avanza en diagonal y captura saltando; una dama coronada también puede retroceder. Las blancas juegan hacia arriba. En la última fila, un peón se convierte en dama, y un peón de damas, en dama coronada. El movimiento libre anula estas reglas.

    Para hacer un mapa hay muros, fichas de seis colores y fichas con letras de la A a la Z. Van a cualquier casilla vacía, bloquean a las demás piezas y nunca capturan ni se pueden capturar. El muro se te queda en la mano hasta que lo sueltes.

    En letras: P peón, N caballo, B alfil, R torre, Q dama, K rey, C peón de damas, W dama coronada. Las blancas van en mayúscula. ### es un muro, @r una ficha roja y <A> una con letra. [N] está seleccionada, + marca adónde puede ir y ( ) el último cambio.

    La moderación y quien creó el tablero pueden bloquearlo para los demás, reemplazarlo o cerrarlo.

# Each piece has its articles alone: .the, .The (to begin a sentence) and .article (indefinite).
# "Ficha" is a token, so a checker is a "peón de damas". Both pieces that can be promoted are masculine, hence "lo convirtió".
tabletop-white-pawn = peón blanco
    .the = el
    .The = El
    .article = un
tabletop-white-knight = caballo blanco
    .the = el
    .The = El
    .article = un
tabletop-white-bishop = alfil blanco
    .the = el
    .The = El
    .article = un
tabletop-white-rook = torre blanca
    .the = la
    .The = La
    .article = una
tabletop-white-queen = dama blanca
    .the = la
    .The = La
    .article = una
tabletop-white-king = rey blanco
    .the = el
    .The = El
    .article = un
tabletop-white-checker = peón de damas blanco
    .the = el
    .The = El
    .article = un
tabletop-white-crowned = dama coronada blanca
    .the = la
    .The = La
    .article = una
tabletop-black-pawn = peón negro
    .the = el
    .The = El
    .article = un
tabletop-black-knight = caballo negro
    .the = el
    .The = El
    .article = un
tabletop-black-bishop = alfil negro
    .the = el
    .The = El
    .article = un
tabletop-black-rook = torre negra
    .the = la
    .The = La
    .article = una
tabletop-black-queen = dama negra
    .the = la
    .The = La
    .article = una
tabletop-black-king = rey negro
    .the = el
    .The = El
    .article = un
tabletop-black-checker = peón de damas negro
    .the = el
    .The = El
    .article = un
tabletop-black-crowned = dama coronada negra
    .the = la
    .The = La
    .article = una
tabletop-wall = muro
    .the = el
    .The = El
    .article = un
tabletop-red-token = ficha roja
    .the = la
    .The = La
    .article = una
tabletop-orange-token = ficha naranja
    .the = la
    .The = La
    .article = una
tabletop-yellow-token = ficha amarilla
    .the = la
    .The = La
    .article = una
tabletop-green-token = ficha verde
    .the = la
    .The = La
    .article = una
tabletop-blue-token = ficha azul
    .the = la
    .The = La
    .article = una
tabletop-purple-token = ficha morada
    .the = la
    .The = La
    .article = una
tabletop-lettered-token = ficha { $letter }
    .the = la
    .The = La
    .article = una
tabletop-piece-label = { $piece }

tabletop-word-pawn = peón
tabletop-word-knight = caballo
tabletop-word-bishop = alfil
tabletop-word-rook = torre
tabletop-word-queen = dama
    .also = reina
tabletop-word-king = rey
tabletop-word-checker = peón de damas
    .also = ficha de damas, pieza de damas, damas
tabletop-word-crowned = coronada
    .also = coronado
tabletop-word-crowned-checker = dama coronada
    .also = ficha coronada, peón coronado
tabletop-word-wall = muro
    .also = pared, muralla
tabletop-word-token = ficha
    .also = marcador
tabletop-word-letter = letra
tabletop-word-red = rojo
    .also = roja, rojos, rojas
tabletop-word-orange = naranja
    .also = naranjas, anaranjado, anaranjada
tabletop-word-yellow = amarillo
    .also = amarilla, amarillos, amarillas
tabletop-word-green = verde
    .also = verdes
tabletop-word-blue = azul
    .also = azules
tabletop-word-purple = morado
    .also = morada, morados, moradas, violeta, púrpura, lila
tabletop-word-white = blancas
    .also = blanca, blanco, blancos
tabletop-word-black = negras
    .also = negra, negro, negros

tabletop-title = Tablero libre
tabletop-is-empty = El tablero está vacío. Añade una pieza para empezar.
tabletop-how-to-move = Selecciona una pieza y luego su casilla.
tabletop-may-add = { $name } puede poner { $piece-article } { $piece } en cualquier casilla vacía.
tabletop-may-go-anywhere = { $name } puede llevar { $piece-the } { $piece } de { $square } a cualquier casilla.
tabletop-may-go-nowhere = { $name } no puede llevar { $piece-the } { $piece } de { $square } a ninguna casilla.
tabletop-may-go-to-marked =
    { $count ->
        [one] { $name } puede llevar { $piece-the } { $piece } de { $square } a { $count } casilla marcada.
       *[other] { $name } puede llevar { $piece-the } { $piece } de { $square } a { $count } casillas marcadas.
    }
tabletop-may-go-out-of-view =
    { $count ->
        [one] { $name } puede llevar { $piece-the } { $piece } de { $square } a { $count } casilla, fuera de la vista.
       *[other] { $name } puede llevar { $piece-the } { $piece } de { $square } a { $count } casillas, { $hidden } fuera de la vista.
    }
tabletop-holds = { $name } tiene en la mano { $piece-the } { $piece } de { $square }.
tabletop-holds-new = { $name } tiene en la mano { $piece-article } { $piece } por colocar.
tabletop-free-move-is-on = Movimiento libre activado: cualquier pieza puede ir a cualquier casilla.
tabletop-is-locked = Bloqueado: solo pueden cambiarlo la moderación y quien lo creó.

tabletop-size = { $rows } por { $columns }
tabletop-showing = vista de { $first } a { $last }
tabletop-set-up-by = creado por { $name }

tabletop-set-up = **{ $name }** preparó un tablero nuevo.
tabletop-selected = **{ $name }** seleccionó { $piece-the } { $piece } de { $square }.
tabletop-picked-up = **{ $name }** tomó { $piece-article } { $piece } para colocar.
tabletop-put-down = **{ $name }** soltó la pieza.
tabletop-added = **{ $name }** añadió { $piece-article } { $piece } en { $square }.
tabletop-removed = **{ $name }** quitó { $piece-the } { $piece } de { $square }.
tabletop-moved = **{ $name }** movió { $piece-the } { $piece } de { $from } a { $to }.
tabletop-captured = **{ $name }** movió { $piece-the } { $piece } de { $from } a { $to } y capturó { $victim-article } { $victim }.
tabletop-promoted = **{ $name }** movió { $piece-the } { $piece } de { $from } a { $to } y lo convirtió en { $became }.
tabletop-captured-and-promoted = **{ $name }** movió { $piece-the } { $piece } de { $from } a { $to }, capturando { $victim-article } { $victim }, y lo convirtió en { $became }.
tabletop-freed-moves = **{ $name }** activó el movimiento libre.
tabletop-bound-moves = **{ $name }** desactivó el movimiento libre.
tabletop-locked = **{ $name }** bloqueó el tablero.
tabletop-unlocked = **{ $name }** desbloqueó el tablero.

tabletop-panned-left = **{ $name }** movió la vista a la izquierda.
tabletop-panned-up = **{ $name }** movió la vista hacia arriba.
tabletop-panned-down = **{ $name }** movió la vista hacia abajo.
tabletop-panned-right = **{ $name }** movió la vista a la derecha.
tabletop-zoomed-in = **{ $name }** acercó la vista.
tabletop-zoomed-out = **{ $name }** alejó la vista.

tabletop-undid-addition = **{ $name }** deshizo el cambio que añadió { $piece-article } { $piece } en { $square }.
tabletop-undid-removal = **{ $name }** deshizo el cambio que quitó { $piece-the } { $piece } de { $square }.
tabletop-undid-move = **{ $name }** deshizo el cambio que movió { $piece-the } { $piece } de { $from } a { $to }.
tabletop-undid-capture = **{ $name }** deshizo el cambio que movió { $piece-the } { $piece } de { $from } a { $to } y capturó { $victim-article } { $victim }.
tabletop-undid-promotion = **{ $name }** deshizo el cambio que movió { $piece-the } { $piece } de { $from } a { $to } y lo convirtió en { $became }.
tabletop-undid-capture-and-promotion = **{ $name }** deshizo el cambio que movió { $piece-the } { $piece } de { $from } a { $to }, capturando { $victim-article } { $victim }, y lo convirtió en { $became }.

tabletop-button-more = Más
tabletop-button-zoom-in = Acercar
tabletop-button-zoom-out = Alejar
tabletop-button-undo = Deshacer
tabletop-button-remove = Quitar
tabletop-button-put-down = Soltar
tabletop-button-left = Izquierda
tabletop-button-up = Arriba
tabletop-button-down = Abajo
tabletop-button-right = Derecha

tabletop-pick-early-letter = Elige una letra de la A a la M
tabletop-pick-late-letter = Elige una letra de la N a la Z
tabletop-pick-piece = Elige qué pieza añadir
tabletop-pick-token = Elige qué ficha añadir
tabletop-pick-setup = Elige la nueva disposición
tabletop-pick-target = Mover a
tabletop-pick-selection = Selecciona una pieza
tabletop-pick-row = Elige una casilla por su fila
tabletop-pick-more = Añadir, escribir y más
tabletop-pick-square = Elige una casilla de la fila { $row }

tabletop-row = Fila { $row }
tabletop-menu-add-piece = Añadir una pieza
tabletop-menu-add-token = Añadir una ficha o un muro
tabletop-menu-add-letter = Añadir una letra
tabletop-menu-type-select = Escribir para seleccionar
tabletop-menu-type-move = Escribir para mover
tabletop-menu-type-add = Escribir para añadir
tabletop-menu-type-remove = Escribir para quitar
tabletop-menu-free-move-on = Activar movimiento libre
tabletop-menu-free-move-off = Desactivar movimiento libre
tabletop-menu-lock = Bloquear
tabletop-menu-unlock = Desbloquear
tabletop-menu-replace = Reemplazar
tabletop-menu-close = Cerrar
tabletop-menu-help = Cómo funciona

tabletop-form-select = Selecciona una pieza
tabletop-form-move = Mueve la pieza seleccionada a
tabletop-form-add = Añade una pieza
tabletop-form-remove = Quita una pieza
tabletop-form-row = Fila
tabletop-form-row-hint = De 1 a { $rows } desde arriba, o una casilla completa, como b2
tabletop-form-column = Columna
tabletop-form-column-hint = De 1 a { $columns } desde la izquierda, salvo que hayas indicado una casilla
tabletop-form-piece = Pieza
tabletop-form-piece-hint = una pieza de ajedrez, peón de damas, coronada, muro, un color como rojo, o una letra
tabletop-form-team = Bando
tabletop-form-team-hint = blancas o negras; las fichas y los muros no tienen

tabletop-not-a-square = «{ $typed }» no es una casilla. Escribe una como b2, o una fila y una columna.
tabletop-not-a-row = «{ $typed }» no es una fila. Escribe un número entero, como 2.
tabletop-not-a-column = «{ $typed }» no es una columna. Escribe un número entero, como 2.
tabletop-not-a-piece = «{ $typed }» no es una pieza. Escribe una pieza de ajedrez, peón de damas, coronada, muro, un color como rojo, o una letra.
tabletop-not-a-team = «{ $typed }» no es un bando. Escribe blancas o negras.
tabletop-needs-square = Indica una casilla, como b2, o una fila y una columna.
tabletop-square-given-twice = Indica una casilla o bien una fila y una columna, no ambas cosas.
tabletop-needs-letter = Indica qué letra lleva la ficha, de la A a la Z.
tabletop-needs-team = La pieza «{ $kind }» necesita un bando: blancas o negras.
tabletop-has-no-team = { $piece-The } { $piece } no tiene bando. Omítelo, o escribe el nombre completo de una pieza de ajedrez.
tabletop-square-off-board = { $square } está fuera del tablero. Indica una casilla de a1 a { $last }.
tabletop-numbers-off-board = La fila { $row }, columna { $column }, está fuera del tablero. Indica una fila de 1 a { $rows } y una columna de 1 a { $columns }.

tabletop-occupied = Ya hay { $piece-article } { $piece } en { $square }. Elige una casilla vacía, o quita antes esa pieza.
tabletop-nothing-to-select = En { $square } no hay nada que seleccionar. Elige una casilla con una pieza.
tabletop-nothing-to-remove = En { $square } no hay nada que quitar. Elige una casilla con una pieza.
tabletop-nothing-selected = No tienes ninguna pieza seleccionada, o alguien la movió. Toca una, o usa /board select.
tabletop-nothing-to-put-down = No tienes ninguna pieza que soltar. Selecciona una primero.
tabletop-nothing-to-undo = No hay nada que deshacer. Un tablero recuerda sus últimos { $kept } cambios.
tabletop-view-at-limit = La vista no va más allá en esa dirección. Prueba con otra.
tabletop-already-there = { $piece-The } { $piece } ya está en { $square }. Elige otra casilla.
tabletop-cannot-capture-own = { $piece-The } { $piece } no puede capturar { $other-the } { $other } de { $square }, que es de su bando. Elige otra casilla.
tabletop-blocked = { $piece-The } { $piece } choca con { $other-the } { $other } de { $square }. Elige otra casilla.
tabletop-cannot-reach = { $piece-The } { $piece } de { $from } no puede llegar a { $to }. { $movement } Elige una casilla marcada, o activa el movimiento libre.

tabletop-pawn-moves = Avanza una casilla (dos desde su segunda fila) y captura en diagonal hacia delante.
tabletop-knight-moves = Salta en L: dos casillas en una dirección y una hacia el lado.
tabletop-bishop-moves = Se mueve en diagonal.
tabletop-rook-moves = Se mueve por filas o columnas.
tabletop-queen-moves = Se mueve por filas, columnas o diagonales.
tabletop-king-moves = Se mueve una casilla en cualquier dirección.
tabletop-checker-moves = Avanza una casilla en diagonal, o salta así sobre una pieza enemiga para capturarla.
tabletop-crowned-moves = Se mueve una casilla en diagonal, o salta así sobre una pieza enemiga para capturarla.

tabletop-locked-against-you = Este tablero está bloqueado. Pide a quien lo creó o a la moderación que lo desbloquee.
tabletop-may-not-lock = Solo la moderación (Gestionar mensajes) y quien creó este tablero pueden bloquearlo. Pídeselo.
tabletop-may-not-unlock = Solo la moderación (Gestionar mensajes) y quien creó este tablero pueden desbloquearlo. Pídeselo.
tabletop-may-not-close = Solo la moderación (Gestionar mensajes) y quien creó este tablero pueden cerrarlo. Pídeselo.
tabletop-may-not-replace = Solo la moderación (Gestionar mensajes) y quien creó este tablero pueden reemplazarlo. Pídeselo.

tabletop-none-here = Este canal no tiene tablero. Prepara uno con /board new.
tabletop-bad-rows = Un tablero tiene de { $least } a { $most } filas, así que no puede tener { $asked }.
tabletop-bad-columns = Un tablero tiene de { $least } a { $most } columnas, así que no puede tener { $asked }.
tabletop-too-small = La disposición «{ $setup }» necesita al menos { $rows } filas y { $columns } columnas. Pide un tablero más grande.
tabletop-close-title = ¿Cerrar el tablero?
tabletop-close-warning =
    { $pieces ->
        [one] Se retirará el tablero del canal, que tiene { $pieces } pieza. No se puede deshacer.
       *[other] Se retirará el tablero del canal, que tiene { $pieces } piezas. No se puede deshacer.
    }
tabletop-replace-title = ¿Reemplazar el tablero?
tabletop-replace-warning =
    { $pieces ->
        [one] Se retirará el tablero del canal, que tiene { $pieces } pieza, y se preparará uno nuevo ({ $rows } por { $columns }, disposición «{ $setup }»). No se puede deshacer.
       *[other] Se retirará el tablero del canal, que tiene { $pieces } piezas, y se preparará uno nuevo ({ $rows } por { $columns }, disposición «{ $setup }»). No se puede deshacer.
    }
tabletop-closed = **{ $name }** cerró el tablero. `/board new` prepara otro.
tabletop-was-closed = Este tablero se cerró. `/board new` prepara otro.
tabletop-was-replaced = Este tablero se reemplazó, así que no se cambió nada. `/board show` muestra el nuevo.
tabletop-set-aside = El tablero de este canal no se pudo leer, así que queda guardado pero apartado hasta que Parlor pueda leerlo. ¡Lo siento! La moderación puede reemplazarlo definitivamente con /board new.
