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

coach-all-solved = Resolví todas las posiciones.
coach-estimates = Son estimaciones, salvo donde se indica.
coach-last-solved = Resolví las últimas { $solved } posiciones; para las anteriores me basé en estimaciones.
