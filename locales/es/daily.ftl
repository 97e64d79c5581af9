daily-title = Reto diario
daily-offer = **Cada día**
    Problemas nuevos y los mismos dados para todos.
daily-guide-title = Los retos diarios
daily-guide =
    Cada día, a medianoche (UTC), /daily estrena un problema de ajedrez, otro de Conecta 4, otro de Othello y otro de damas, iguales para todo el mundo. El lunes son fáciles, y el fin de semana, difíciles.

    En cada turno solo una jugada lleva al objetivo, aunque vale cualquiera que gane en el acto. Tócala, o escribe /move con game:retos. La CPU responde por el otro bando. Tienes tres intentos, y después puedes repasar la solución.

    El Yahtzee diario es una sola partida en solitario. Cada tirada tiene sus propios dados: a todo el que tire tres en la segunda tirada de una ronda le salen los mismos tres.

    Para mantener tu racha basta con resolver un problema o terminar el Yahtzee. «Compartir» publica tu resultado sin revelar la solución, y /leaderboard game:retos muestra la clasificación de este servidor. Quien lo administre puede programar una publicación cada mañana con /admin daily.
daily-leaderboard-rule = Por puntos. Un problema da 3 al primer intento, 2 al segundo y 1 al tercero. El Yahtzee da 1, o 3 si al menos igualas a la CPU.

daily-puzzle-waiting = Tres intentos para resolverlo.
daily-dice-waiting = Una partida, con los mismos dados para todos.
daily-under-way = En curso.
daily-no-streak = Completa cualquiera de estos retos para empezar una racha.
daily-level = nivel: { $level }
daily-next = Nuevos retos { $next }

daily-goal = Juegas con { $side }. **{ $goal }**
daily-computer = CPU
daily-right = La jugada **{ $mv }** es correcta. ¡Sigue así!
daily-wrong = No es **{ $mv }**.
daily-tries-left =
    { $tries ->
        [one] Te queda { $tries } intento.
       *[other] Te quedan { $tries } intentos.
    }

daily-solved = Resuelto en el intento { $number } de { $tries }
daily-missed = Sin resolver
daily-scored = { $score } puntos, frente a { $computers } de la CPU
daily-too-late = demasiado tarde para puntuar
daily-streak =
    { $days ->
        [one] Racha: { $days } día
       *[other] Racha: { $days } días
    }
daily-stats = Racha de retos { $current } · récord { $best } · total de días { $days }
daily-in-this-server = En este servidor: { $field }
daily-field-solved = resuelto por { $solved } de { $players }
daily-field-scores =
    { $players ->
        [one] { $leaders } · { $players } participante, promedio { $mean }
       *[other] { $leaders } · { $players } participantes, promedio { $mean }
    }

daily-share = Compartir
daily-solution = Solución
daily-computers-game = Partida de la CPU
daily-result = Resultado
daily-all = Todos los retos
daily-play = Jugar el de hoy

daily-post = Ya están listos los problemas y los dados de hoy. Elige un reto: nadie más te verá jugar.
daily-yesterday = Ayer

daily-none-open = No tienes ningún reto diario en curso. Abre uno con /daily.
daily-not-over = Termínalo primero.
daily-tried-already = Ya probaste { $mv } aquí, así que no gastas ningún intento. Prueba otra jugada.
daily-doubtful-move = Con las iniciales inglesas eso es `{ $mv }`, pero con las de tu idioma es otra jugada. Toca la que quieras hacer, o escribe sus casillas, como `{ $squares }`.
daily-no-advice = Esa posición se parece demasiado al problema de hoy, así que la CPU no puede ayudarte con ella hasta mañana. Intenta resolverlo con /daily.
