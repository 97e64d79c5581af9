guide-matches-title = Partidas y relojes
guide-matches =
    Indica a quién quieres desafiar, elige un nivel de la CPU o no pongas nada y podrá unirse cualquiera. Una invitación dura 15 minutos, o 3 días con el reloj lento.

    Cada jugada tiene su reloj: blitz, 30 segundos; normal, 5 minutos; lento, 3 días. Si se te acaba el tiempo, pierdes. Parlor te avisa antes, salvo en blitz, y te devuelve el tiempo que haya estado desconectado.

    Los juegos de tablero también tienen relojes Fischer: 3+2, 5+3, 10+5 y 15+10 le dan a cada bando esos minutos para toda la partida y suman esos segundos por jugada. Sin uno de ellos, una partida en solitario o contra la CPU no tiene reloj, y caduca tras 30 días de inactividad.

    /lobby muestra las mesas abiertas y las partidas en curso de este servidor, para unirte o mirar. Con /settings puedes recibir los avisos por MD o desactivarlos.

    Entre personas, el tablero de ajedrez o de damas se orienta hacia quien tiene el turno. «Girar» te da una vista propia, donde también puedes pedir que se fije el tablero; board:fijo lo fija desde el principio.

    Toca los botones del tablero o escribe /move. Si el tablero se pierde entre los mensajes, /game show lo trae de vuelta. Una partida que se abandona antes de que cada cual haya jugado dos veces no cuenta para nadie, salvo las puntuadas con dados o preguntas, que cuentan desde la primera jugada.

    En las partidas amistosas hay pistas y, si no interviene el azar, se pueden deshacer jugadas. Al terminar cualquier partida, «Análisis» evalúa las jugadas y explica los errores, y «Reintentar» te deja corregir uno.

guide-ratings-title = Ratings y clasificaciones
guide-ratings =
    Cada servidor tiene una clasificación por juego. Las partidas entre personas son puntuadas, salvo que elijas rated:false, empieces desde una posición o pongas condiciones que lo dejen todo a la suerte. Entre las mismas dos personas cuentan las cinco primeras partidas del día (UTC) de cada juego.

    Los ratings son Glicko-2 y empiezan en 1500. Un signo de interrogación indica que son provisionales: Parlor no ha visto suficientes partidas tuyas últimamente. Primero van los ratings consolidados; luego, los de quienes juegan casi siempre con la misma persona, y al final, los provisionales. Con más de dos jugadores, cada par de rivales cuenta como una partida.

    Cada mes (UTC) es una temporada con su propia clasificación, por victorias: hasta tres por semana contra cada rival. Sus campeones se anuncian y se llevan un trofeo.

    Consulta /leaderboard y /stats. Las partidas contra la CPU nunca afectan a la clasificación, y la CPU no te ayuda con posiciones de una partida puntuada que estés jugando.

guide-rules-label = Reglas de { $game }
guide-rules-title = { $game } · reglas
guide-play-with = Juega con `/{ $command }`.
