tournament-guide-title = Torneos
tournament-guide =
    `/tournament new` abre uno de cualquier juego para dos, con hasta 256 personas. Pulsa «{ tournament-join }» en su panel. Empieza cuando quien lo organiza pulsa «{ tournament-start }», o a una hora fijada.

    En cada ronda recibes un aviso. Pulsa «{ tournament-play }» y, cuando tu rival también lo haga, ese mensaje privado será tu tablero. Si lo pierdes, vuelve a pulsar «{ tournament-play }». Los demás pueden mirar desde /lobby. Tienes 5 minutos para pulsarlo (2 en blitz, 2 días con reloj lento). Si no, pierdes por incomparecencia y no se te empareja hasta que vuelvas.

    En una **eliminatoria**, el rating decide las cabezas de serie, y los descansos son para las primeras. Un empate se repite con los bandos cambiados, y tras otro pasa la mejor cabeza de serie.

    En un **suizo**, juegas cada ronda contra alguien nuevo con una puntuación parecida. Una victoria o un descanso vale 1 punto, y un empate, medio. Desempatan el Buchholz (los puntos de tus rivales), el Sonneborn-Berger (los de quienes venciste, y la mitad si empataste) y luego el orden inicial. Quien entra tarde empieza con medio punto.

    En una **arena**, pulsa «{ tournament-play }» siempre que estés libre, hasta que se acabe el tiempo. Una victoria vale 2 puntos y un empate 1, el doble tras dos victorias seguidas. No puntúa un empate acordado en las diez primeras jugadas, ni una partida que termine demasiado tarde.

    Para que nadie retrase al resto, cada cual tiene 10 minutos en total por partida en blitz, 20 con reloj normal y 14 días con reloj lento. No hay pistas ni se deshacen jugadas. Quien gana se lleva un trofeo en /stats.

tournament-knockout = Torneo eliminatorio
tournament-swiss = Torneo suizo
tournament-arena = Torneo arena

tournament-join = Unirse
tournament-leave = Salir
tournament-start = Empezar
tournament-play = Jugar
tournament-standings = Posiciones
tournament-pairings = Cruces
tournament-bracket = Cuadro
tournament-rounds-menu = Otra ronda

tournament-knockout-rule = Si pierdes, quedas fuera. Un empate se repite una vez, y luego pasa la mejor cabeza de serie.
tournament-swiss-rule = Todo el mundo juega todas las rondas, y gana quien sume más puntos. Puedes unirte aunque ya haya empezado.
tournament-swiss-rule-rounds =
    { $rounds ->
        [one] Todo el mundo juega una ronda, y gana quien sume más puntos.
       *[other] Todo el mundo juega { $rounds } rondas, y gana quien sume más puntos. Puedes unirte aunque ya haya empezado.
    }
tournament-arena-rule =
    { $minutes ->
        [one] Juega todas las partidas que puedas en { $minutes } minuto.
       *[other] Juega todas las partidas que puedas en { $minutes } minutos.
    } Una victoria vale 2 puntos y un empate 1, el doble tras dos victorias seguidas.
tournament-no-show-rule = En cada ronda tienes { $wait } para pulsar «{ tournament-play }», o pierdes por incomparecencia.
tournament-minutes = { $minutes } minutos
tournament-days = { $days } días
tournament-starts = Empieza { $time }.
tournament-organiser-starts = { $name } lo organiza y pulsará «{ tournament-start }».
tournament-anybody-starts = Cualquiera puede pulsar «{ tournament-start }».
tournament-nobody-yet = Aún no se ha unido nadie. Hay lugar para { $most }.
tournament-entries = Participantes ({ $count } de { $most }): { $names }

tournament-number = Torneo { $number }
tournament-total-time = { $time } por persona para toda la partida
# Sigue a «Esta es una copia del», así que es masculino y va sin artículo.
tournament-copy-link = panel en vivo

tournament-round = Ronda { $round } de { $rounds }
tournament-quarter-finals = Cuartos de final
tournament-semi-finals = Semifinales
tournament-final = Final
tournament-press-play = Pulsa «{ tournament-play }» para abrir tu tablero. La espera termina { $deadline }.
tournament-more-pairings = …y { $count } más
tournament-arena-ends = Termina { $ends }.
tournament-arena-state = Pulsa «{ tournament-play }» para buscar rival. Partidas en curso: { $games } · personas en espera: { $waiting }

tournament-replay = (desempate)
tournament-won = { $winner } venció a { $loser }
tournament-drawn = { $first } empató con { $second }
tournament-void = { $first } vs. { $second }: sin resultado
tournament-forfeit = { $winner } venció a { $loser } por incomparecencia
tournament-double-forfeit = { $first } vs. { $second }: doble incomparecencia
tournament-bye = { $winner } descansa esta ronda
tournament-higher-seed = { $winner } elimina a { $loser } por ser mejor cabeza de serie

tournament-champion = Primer puesto: { $name }
tournament-runner-up = Segundo puesto: { $name }
tournament-no-champion = Ha terminado sin primer puesto.
tournament-no-pairing-left = Terminó tras la ronda { $rounds }, porque ya no se podía emparejar a quienes quedaban.
tournament-cancelled = Quien lo organizaba lo canceló.
tournament-expired = Nunca empezó, y ya caducó.
tournament-called-off = Se canceló porque a la hora de empezar se habían unido menos de dos personas.
tournament-moderated = La moderación lo terminó, y nadie se lleva el título.

tournament-points = Pts
tournament-buchholz = Bh
tournament-sonneborn-berger = SB
tournament-games = PJ
tournament-performance = Rend
tournament-swiss-key = { tournament-buchholz }: Buchholz, { tournament-sonneborn-berger }: Sonneborn-Berger, que desempatan · guion: ausente
tournament-arena-key = { tournament-games }: partidas jugadas · { tournament-performance }: rendimiento, que desempata · estrella: puntúa doble · guion: ausente
tournament-your-place = Estás en el puesto { $place } de { $players }.

tournament-waiting-for-opponent = Ya te presentaste. Cuando { $name } pulse «{ tournament-play }», este mensaje será tu tablero. Si no lo hace, ganas por incomparecencia { $deadline }.
tournament-in-queue = Estás esperando rival, y este mensaje será tu tablero. Tu lugar en la cola caduca { $until }; pulsa «{ tournament-play }» para renovarlo.
tournament-next-round-later = Ahora mismo no tienes partida. Parlor te avisará cuando empiece la próxima ronda.
tournament-last-round-goes-on = No te quedan partidas. El torneo termina cuando los demás acaben las suyas.
tournament-leaving-is-final = ¿Quieres salir del torneo? Quedarás fuera y perderás cualquier partida que tengas en él.
tournament-leaving-loses = ¿Quieres salir del torneo? Perderás la partida que tienes ahora y conservarás tus puntos.
tournament-left = Saliste del torneo.
tournament-left-for-now = Saliste del torneo. Pulsa «{ tournament-join }» en su panel para volver.
tournament-ended = El torneo se da por terminado. Las partidas en curso se pueden acabar.

tournament-ping-round = { $title } · { $round }. Pulsa «{ tournament-play }» en el panel. La espera termina { $deadline }.
tournament-ping-replay = { $title } · no ganó nadie, así que se vuelve a jugar con los bandos cambiados. Pulsa «{ tournament-play }» en el panel. La espera termina { $deadline }.
tournament-ping-arena = { $title } · ya empezó la arena, y termina { $ends }. Pulsa «{ tournament-play }» en el panel.
tournament-ping-reminder = { $title } · tu partida te espera. Pulsa «{ tournament-play }» en el panel, o perderás por incomparecencia { $deadline }.
tournament-ping-paused = { $title } · no pulsaste «{ tournament-play }» a tiempo, y pierdes esa partida por incomparecencia. Pulsa «{ tournament-join }» en el panel para volver a tener rival.
tournament-ping-forfeited = { $title } · no pulsaste «{ tournament-play }» a tiempo, y pierdes por incomparecencia.
tournament-ping-champion = { $title } · ¡ganaste el torneo! El trofeo está en tus /stats.
tournament-ping-called-off = { $title } · el torneo se cancela porque se unieron menos de dos personas.

tournament-trophy = Primer puesto en un torneo · { $game } · { $players } jugadores · { $won }
tournament-older-trophies =
    { $count ->
        [one] …y { $count } torneo más
       *[other] …y { $count } torneos más
    }

tournament-cannot-post = Un torneo necesita un canal de servidor donde Parlor pueda enviar mensajes, para anunciar cada ronda. Prueba en otro canal, o pide a quien administre el servidor que añada a Parlor.
tournament-too-many-here = Este servidor tiene { $most } torneos activos, y ese es el límite. Espera a que acabe alguno, o pide a la moderación que termine uno.
tournament-too-many-own = Estás organizando { $most } torneos aquí, y ese es el límite. Espera a que acabe alguno, o usa /tournament end.
tournament-wrong-option = La opción { $option } solo sirve con format:{ $format }. Elige ese formato, u omite la opción.
tournament-no-fischer = Solo los juegos de tablero tienen relojes Fischer. Elige blitz, normal o lento.
tournament-slow-arena = Una arena dura minutos, así que no puede usar el reloj lento. Para una liga, elige suizo o eliminatoria.
tournament-custom-emoji = Un nombre no puede llevar emojis propios de un servidor. Usa letras o emojis normales.
tournament-unreadable-start = Parlor no entiende «{ $typed }» como hora de inicio, y no conoce tu zona horaria. Escribe `in 2h` o `en 45 minutos`, o pega una marca de tiempo de Discord, como `<t:1800000000>`.
tournament-start-is-past = Esa hora de inicio ya pasó: fue { $time }. Indica una posterior, como `en 2h`.
tournament-start-is-far = Un torneo puede empezar dentro de { $days } días como máximo. Indica una fecha más cercana.
tournament-none-here = Este servidor no tiene ningún torneo. Abre uno con /tournament new.
tournament-no-such = Aquí no existe ese torneo. Elige uno de la lista, o abre uno con /tournament new.
tournament-several = Aquí hay varios torneos. Indica uno con la opción tournament: { $numbers }.
tournament-only-organiser = Solo { $name }, que lo organiza, o la moderación pueden empezarlo. Pídeselo.
tournament-only-moderators = Solo la moderación (Gestionar mensajes) puede terminar un torneo, o quien lo organiza si aún no ha empezado. Para salir de él, usa /tournament leave.
tournament-end-elsewhere = Ese torneo está en otro canal. Termínalo allí.
tournament-too-few = Un torneo necesita al menos dos jugadores, y este tiene { $count }. Espera a que más gente pulse «{ tournament-join }»; quien lo organiza también debe pulsarlo para jugar.
tournament-already-started = Ya empezó. Pulsa «{ tournament-play }» para abrir tu partida.
tournament-not-started = Aún no ha empezado. Parlor te avisará cuando empiece.
tournament-is-over = Ese torneo ya terminó. El resultado está en su panel, y puedes abrir otro con /tournament new.
tournament-already-joined = Ya te uniste. Parlor te avisará cuando empiece.
tournament-already-playing = Ya estás dentro. Pulsa «{ tournament-play }» para abrir tu partida.
tournament-entries-closed = Ya es tarde para unirte a este. Mira sus partidas desde /lobby, o abre otro con /tournament new.
tournament-full = Tiene { $most } jugadores, y ese es el límite. Abre otro con /tournament new.
tournament-not-joined = No estás en este torneo. Pulsa «{ tournament-join }» en su panel para entrar.
tournament-not-in = No estás en este torneo. Abre otro con /tournament new.
tournament-knocked-out = Quedaste fuera de este torneo. Mira el resto desde /lobby.

tournament-word-in = en
    .also = dentro de, de aquí a
tournament-word-and = y
    .also = con
tournament-word-a = un
    .also = una, uno
tournament-word-seconds = segundos
    .also = segundo, seg, segs
tournament-word-minutes = minutos
    .also = minuto, min, mins
tournament-word-hours = horas
    .also = hora, hr, hrs, hs
tournament-word-days = días
    .also = día
tournament-word-weeks = semanas
    .also = semana, sem
