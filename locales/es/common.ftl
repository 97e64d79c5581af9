common-back = Volver
common-cancel = Cancelar
common-confirm = Confirmar
common-previous = Anterior
common-next = Siguiente

common-more = { $count } más

common-no-such-command = Ese comando no existe. Consulta /help.
common-no-such-option = /{ $command } no tiene ninguna opción llamada { $option }. Consulta /help.
common-needs-text =
    { $limit ->
        [one] La opción { $option } necesita un texto de { $limit } carácter como máximo.
       *[other] La opción { $option } necesita un texto de { $limit } caracteres como máximo.
    }
common-needs-choice = La opción { $option } necesita uno de estos valores: { $choices }.
common-needs-number = La opción { $option } necesita un número entero entre { $min } y { $max }.
common-needs-flag = La opción { $option } necesita true o false.
common-needs-user = La opción { $option } necesita un usuario, como @bob.
common-needs-channel = La opción { $option } necesita un canal, como #juegos.
common-unknown-control = Ese control ya no funciona. Usa /help para empezar de nuevo.
common-managers-only = Solo pueden hacerlo, en su servidor, los miembros con el permiso Gestionar servidor. Pídeselo a alguno.
common-switched-off = /{ $command } está desactivado en este servidor. Mira en /help a qué más puedes jugar.
common-other-channels = Este servidor limita Parlor a ciertos canales. Úsalo en { $channels }.

common-busy = Parlor está ocupado ahora mismo, así que no se cambió nada. Inténtalo de nuevo en un momento.
common-press-again = Parlor estaba ocupado. Vuelve a pulsar.
common-error = Lo siento, algo falló en Parlor y no se cambió nada. Inténtalo de nuevo en un momento.
common-unreadable-request = Lo siento, Parlor no pudo leer eso, así que no se cambió nada. Inténtalo de nuevo.
common-taking-long = Esto está tardando. Parlor ya empezó y terminará por su cuenta.
common-set-aside = Eso no se pudo leer, así que queda guardado pero apartado. ¡Lo siento! Mira en /help qué más hay.

common-ping = { $mentions }: { $news } { $link }
common-go-to-board = Ir al tablero
common-go-to-card = Ir al panel

common-too-many-actions = Más despacio: el límite es de { $most } acciones en 10 segundos. Inténtalo de nuevo { $free }.
common-too-many-messages = Más despacio: el límite es de { $most } mensajes públicos nuevos por minuto, sin contar las jugadas. Inténtalo de nuevo { $free }.
common-too-many-requests = Parlor está atendiendo { $most } solicitudes tuyas. Vuelve a pedirlo cuando las haya respondido.
common-too-many-challenges = Ya desafiaste a { $name } { $most } veces sin llegar a jugar, y ese es el límite. Abre una mesa para cualquiera, o inténtalo de nuevo { $free }.

common-pick-language = Elige un idioma
