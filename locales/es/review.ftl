review-progress = Analizando la partida: { $studied } de { $moves } jugadas hasta ahora.
review-if-stuck = Si se detiene, pulsa «Actualizar».

review-accuracy = **{ $name }** · { $accuracy }% de precisión · { $grades }
review-inaccuracies =
    { $count ->
        [one] { $count } imprecisión
       *[other] { $count } imprecisiones
    }
review-mistakes =
    { $count ->
        [one] { $count } error
       *[other] { $count } errores
    }
review-blunders =
    { $count ->
        [one] { $count } error grave
       *[other] { $count } errores graves
    }
review-flawless = sin errores
review-points-lost = perdió { $points } puntos esperados
review-chances-graph = Probabilidades de que gane { $name }, de la primera jugada a la última:
review-points-graph = Puntuación esperada, de la primera jugada a la última:
review-costliest = **La decisión más costosa.** { $mistake }
review-no-costly-choice = Ninguna decisión costó muchos puntos esperados.
review-hidden = Toca una jugada oculta para verla, o búscala con «Reintentar».

review-grade-best = mejor jugada
review-grade-good = buena jugada
review-grade-inaccuracy = imprecisión
review-grade-mistake = error
review-grade-blunder = error grave

review-mistake-number = { $number } de { $count }: { $grade }
review-merit = Sobre la mejor jugada: { $merit }
review-gone = Esa jugada no figura entre los errores de este análisis. Pulsa «Análisis» bajo la partida para verlos todos.

review-show-mistakes = Errores
review-try-again = Reintentar
review-summary = Resumen

review-practice = **Inténtalo de nuevo.** Aquí se jugó { $played }. Encuentra una jugada mejor y continúa la partida.
review-practice-found = **¡Bien visto!** Con { $played } corriges el error. Sigue jugando.
review-practice-same = La jugada { $played } es la misma que se hizo antes.
review-practice-other = La jugada { $played } no es la que tenía en mente.
review-practice-undo = Pulsa «Deshacer» para buscar otra, o sigue jugando.
review-practice-play-on = Sigue jugando, o pulsa «Reintentar» en el análisis para buscar otra.
