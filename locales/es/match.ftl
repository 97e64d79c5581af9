match-computer = CPU ({ $level })
match-numbered-computer = CPU{ $number } ({ $level })
match-former-player = Exparticipante
match-versus = { $first } vs. { $second }
match-heading = { $game }: { $players }
match-player-count = { $count } jugadores
match-solo-player = Juega: { $name }

match-thinking = { $mover } está pensando…
match-timed-turn = Turno de { $mover }. El tiempo se acaba { $deadline }.
match-turn = Turno de { $mover }.
match-waiting-for = Esperando a { $names }.
match-time-runs-out = El tiempo se acaba { $deadline }.
match-nothing-private = Aún no has jugado en este turno.
match-clocks = Relojes:
match-computer-declines-draw = La CPU rechaza el empate: cree que lleva ventaja.
match-offers-draw = { $name } ofrece un empate.
match-asks-to-undo = { $name } pide deshacer su última jugada.
match-asks-to-turn-board = { $name } pide que el tablero se oriente hacia quien tenga el turno.
match-asks-to-fix-board = { $name } pide fijar el tablero, dejando abajo a quien empezó.
match-series = Serie: { $scores }
match-cannot-ping = Parlor no puede avisarte aquí cuando quede poco tiempo, así que mira `/game list` de vez en cuando.
match-copy = Esta es una copia del { $link }.
match-copy-link = tablero en juego
match-moved = Esta partida continúa en { $link }. Si no lo encuentras, usa `/game show game:{ $id }`.
match-moved-link = un tablero más reciente
match-set-aside = La partida { $id } no se pudo leer, así que queda guardada pero apartada hasta que Parlor pueda leerla. ¡Lo siento! Usa /help para empezar otra.
match-set-aside-title = Partida apartada

match-read-in-english = la jugada `{ $mv }` de { $name } se leyó con las iniciales inglesas, como `{ $squares }`

match-id = Partida { $id }
match-option = { $option }: { $value }
match-first-by-lot = se sortea quién empieza
match-moves-first = empieza { $name }
match-moves-last = { $name } juega en último lugar
match-used-hint = { $name } usó una pista
match-rated = puntuada
match-unrated = amistosa
match-clock = reloj { $clock }
match-from-position = desde `{ $position }`
match-from-set-position = desde una posición dada
match-own-view = Tu propia vista del { $link }
match-own-view-link = tablero en juego

match-rules = Reglas
match-resign = Abandonar
match-draw = Empate
match-undo = Deshacer
match-hint = Pista
match-accept = Aceptar
match-decline = Rechazar
match-rematch = Revancha
match-play-again = Otra partida
match-next-game = Siguiente partida
match-review = Análisis
match-refresh = Actualizar
match-flip = Girar
match-let-board-turn = Dejar que gire
match-fix-board = Fijar tablero

match-finished-alone = { $name } terminó: { $reason }.
match-won-alone = { $name } ganó: { $reason }.
match-lost-alone =
    { $reason-joins ->
        [directly] { $name } perdió { $reason }.
       *[colon] { $name } perdió: { $reason }.
    }
match-wins =
    { $reason-joins ->
        [directly] { $name } gana { $reason }.
       *[colon] { $name } gana: { $reason }.
    }
match-drawn =
    { $reason-joins ->
        [directly] Empate { $reason }.
       *[colon] Empate: { $reason }.
    }
match-shared-win = { $names } comparten la victoria: { $reason }.
match-declined = { $name } rechazó el desafío.
match-cancelled = La invitación se canceló.
match-expired = La invitación caducó.
match-aborted = La partida se abandonó al empezar, así que se anula y no cuenta para nadie.
match-drawn-at-once = Se acordó un empate al empezar la partida, así que se anula y no cuenta para nadie.
match-deserted = Todo el mundo se fue, así que la partida no cuenta para nadie.
match-lapsed = La partida caducó tras 30 días de inactividad y no cuenta para nadie.
match-unshown = Se acabó el tiempo de un turno que Parlor no pudo mostrar aquí, así que la partida no cuenta para nadie.
match-moderated = La moderación terminó esta partida. No cuenta para nadie.
match-wants-rematch = { $name } quiere la revancha. Pulsa «Revancha» para aceptar.
match-ratings = Ratings: { $changes }
match-not-rated = No puntuada: entre las mismas dos personas solo cuentan las cinco primeras partidas del día.

match-resign-title = ¿Abandonar?
match-resign-question = ¿Quieres abandonar esta partida de { $game }?
match-resigning-loses = Contará como derrota.
match-resigning-aborts = Se anulará y no contará para nadie.
match-resigning-places-last = Quedarás por detrás de quienes sigan jugando.
match-resigned = Abandonaste la partida.
match-ended-title = Partida terminada
match-which-move-title = ¿Qué jugada?
match-which-move = Eso puede ser más de una jugada. Elige una.
match-moved-on = La partida ha avanzado desde que se te preguntó.
match-ended = La partida «{ $heading }» se da por terminada y no cuenta para nadie.
match-hint-title = Pista
match-try-move = Te sugiero **{ $mv }**.
match-late-hint = Con una pista después del primer intento, esta partida cuenta como perdida en la clasificación.
match-no-hint = Aquí no hay nada que sugerir.

match-open-games-title = Tus partidas
match-no-open-games = No tienes partidas activas aquí. Usa /help para empezar una.
match-finished-games-title = Tus partidas terminadas
match-no-finished-games = Aún no tienes partidas terminadas aquí. Usa /help para empezar una.
match-pick-finished-game = Repasar una partida
match-board-link = tablero
match-less-pressing = Menos urgentes: `{ $ids }`
match-waiting = esperando jugadores, caduca { $deadline }
match-their-turn = turno rival
match-your-timed-turn = **tu turno**, el tiempo se acaba { $deadline }
match-your-turn = tu turno

match-forfeit = no jugó
match-move-of = Jugada { $number } de { $last }: { $name }, **{ $mv }**
match-step-back = Atrás
match-step-forward = Adelante
match-step-first = Inicio
match-step-last = Final
match-the-start = El inicio.
match-step-through = Repasar
match-review-title = { $game } · análisis
