scores-line = **#{ $rank }** { $name } · { $detail }
scores-your-rank = Tu puesto: { $line }
scores-nobody-ranked = Aún no hay nadie. ¡Estrena la clasificación!
scores-not-ranked = Aún no apareces en esta clasificación.
scores-page = Página { $page } de { $pages }
scores-servers-only = Las clasificaciones son de cada servidor. Consúltalas allí, o usa /stats para ver tus partidas de aquí.
scores-no-seasons = Esa clasificación no tiene temporadas. Consúltala sin la opción period.

scores-overall-title = Clasificación
scores-ladder-title = { $game } · clasificación
scores-solo-title = { $game } · clasificación del modo { $mode }

scores-mode-ladder = rating
scores-mode-solo = individual

scores-wins-in-all-rule = Por victorias puntuadas en todos los juegos. Cuentan hasta { $most } por semana contra cada rival.
scores-wins-rule = Por victorias puntuadas. Cuentan hasta { $most } por semana contra cada rival.
scores-rating-rule = Por rating Glicko-2. Primero van los ratings consolidados; luego, los de quienes tienen pocos rivales (menos de { $others } de sus últimas { $games } partidas fueron contra alguien distinto de su rival habitual), y al final, los provisionales, marcados con «?». Entre las mismas dos personas cuentan las { $most } primeras partidas del día.
scores-recent-mean-rule = Por promedio de { $unit } en las últimas { $games } partidas, de menor a mayor. { $penalty } Cuentan igual las que quedan sin terminar, las que usan una pista a mitad de partida y las que faltan para llegar a { $least }.
scores-best-rule = Por la mejor puntuación en una partida en solitario. Las partidas con pistas no cuentan.

scores-wins =
    { $count ->
        [one] { $count } victoria
       *[other] { $count } victorias
    }
scores-games =
    { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    }
scores-record = { $wins }V { $losses }D { $draws }E
scores-streak = { $count } seguidas
scores-few-opponents = pocos rivales
scores-provisional = provisional
scores-points =
    { $count ->
        [one] { $count } punto
       *[other] { $count } puntos
    }
scores-days = { $count } días seguidos
scores-mean = { $mean } { $unit }
scores-high-score = récord { $score }

scores-stats-title = Estadísticas
scores-no-games = Aún no hay partidas terminadas aquí. Usa /help para empezar una.
scores-head-to-head = Cara a cara, tus resultados contra { $name }: { $record }
scores-all-games = { $record } en total
scores-rated = Puntuadas: { $detail }
scores-alone = En solitario ({ $mode }): { $detail }
scores-bots-have-none = Los bots no tienen estadísticas. Indica a una persona.
scores-others-in-servers-only = Las estadísticas de otras personas son de cada servidor. Consúltalas allí.

scores-bests = Récords: { $bests }
scores-best-rating = rating { $rating }
scores-best-streak = racha de { $count }
scores-best-score = puntuación { $score }
scores-best-fewest = mínimo de { $unit }: { $count }
scores-best-computer = victoria contra la CPU en nivel { $level }
