coach-only-legal-move = Es tu única jugada legal.
coach-proven-draw = Es un empate seguro, y nada gana.
coach-looks-even = La partida parece igualada.

coach-no-moves = No se hizo ninguna jugada.
coach-turning-point = **Momento decisivo.** { $mistake }
coach-no-win-thrown-away = No hubo momento decisivo: no encontré ninguna jugada que dejara escapar una victoria.
coach-unstoppable = No hubo momento decisivo: no encontré ninguna jugada que hubiera frenado a { $name }.

# It has no article, so that each sentence can give it "La" or "la".
coach-played = { $number }.ª jugada de { $name }, **{ $played }**
coach-win-into-loss = La { $played }, convirtió una victoria en derrota: **{ $better }** era una victoria segura.
coach-threw-away-win = La { $played }, dejó escapar la victoria: **{ $better }** era una victoria segura.
coach-threw-away-draw = La { $played }, dejó escapar el empate: **{ $better }** era un empate seguro.
coach-lost-chances = La { $played }, bajó sus probabilidades de ganar del { $before }% al { $after }%, según calculo: **{ $better }** parece mejor.
coach-hastened-loss = La { $played }, se lo puso fácil a su rival en una partida ya perdida: **{ $better }** habría resistido más.
coach-lost-points = La { $played }, costó { $cost } puntos esperados: era mejor **{ $better }**.

coach-fault-draws = Termina la partida en tablas.
coach-fault-loses-material = Pierde material tras { $line }.
coach-fault-misses-material = Deja escapar la ocasión de ganar material.
coach-fault-misses-win = Deja escapar una victoria forzada en { $moves } jugadas.
coach-fault-worse-position = No pierde nada de inmediato, pero la posición empeora tras { $reply }.

coach-all-solved = Resolví todas las posiciones.
coach-estimates = Son estimaciones, salvo donde se indica.
coach-last-solved = Resolví las últimas { $solved } posiciones; para las anteriores me basé en estimaciones.
