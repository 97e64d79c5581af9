invitation-start-another = Empieza otra con `/{ $command }`.
invitation-expires = Caduca { $deadline }
invitation-challenge = { $host } desafía a { $guest }.
invitation-not-back = (aún no ha vuelto)
invitation-table = { $host } abrió una mesa de { $fewest } a { $most } jugadores y pulsará «Empezar».
invitation-seated = En la mesa ({ $count }): { $names }
invitation-open-seat = { $host } busca rival. Puede unirse cualquiera.
invitation-private = Nadie más puede ver este mensaje, así que elige una CPU como rival.
invitation-coin-toss = Una partida tan corta depende sobre todo de la suerte, así que no es puntuada.

invitation-join = Unirse
invitation-leave = Salir
invitation-start = Empezar
invitation-seat-computer = Añadir una CPU
invitation-play-computer = O juega contra la CPU

invitation-open-seats =
    { $count ->
        [0] Ninguna mesa abierta
        [one] { $count } mesa abierta
       *[other] { $count } mesas abiertas
    }
invitation-lobby-title = Sala
invitation-live-games =
    { $count ->
        [0] ninguna partida en curso
        [one] { $count } partida en curso
       *[other] { $count } partidas en curso
    }
invitation-lobby-counts = { $seats }, { $games }.
invitation-how-to-be-listed = Abre una mesa con el comando de cualquier juego, o desde `/help`, y aparecerá aquí.
invitation-watch = Mirar
invitation-page = Página { $page } de { $pages }
invitation-listed-table = mesa de { $host }, { $taken } de { $seats } lugares ocupados
invitation-listed-seat = { $host } espera rival
