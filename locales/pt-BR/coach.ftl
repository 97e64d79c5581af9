coach-only-legal-move = É a sua única jogada possível.
coach-proven-draw = É empate comprovado, e nada leva à vitória.
coach-looks-even = A partida parece equilibrada.

coach-no-moves = Nenhuma jogada foi feita.
coach-turning-point = **Momento decisivo.** { $mistake }
coach-no-win-thrown-away = Sem momento decisivo: não achei nenhuma jogada que desperdiçasse uma vitória.
coach-unstoppable = Sem momento decisivo: não achei nenhuma jogada capaz de parar { $name }.

# The sentences below supply its article.
coach-played = { $number }ª jogada de { $name }, **{ $played }**
coach-win-into-loss = A { $played }, transformou uma vitória em derrota: **{ $better }** era vitória comprovada.
coach-threw-away-win = A { $played }, desperdiçou a vitória: **{ $better }** era vitória comprovada.
coach-threw-away-draw = A { $played }, desperdiçou o empate: **{ $better }** era empate comprovado.
coach-lost-chances = A { $played }, reduziu as chances de vitória de { $before }% para { $after }%, pelas minhas contas: **{ $better }** parece melhor.
coach-hastened-loss = A { $played }, facilitou para o outro lado uma partida já perdida: **{ $better }** resistiria mais.
coach-lost-points = A { $played }, custou { $cost } em pontos esperados: era melhor **{ $better }**.

coach-fault-draws = Essa jogada termina a partida em empate.
coach-fault-loses-material = Essa jogada perde material após { $line }.
coach-fault-misses-material = Essa jogada deixa passar a chance de ganhar material.
coach-fault-misses-win = Essa jogada deixa passar uma vitória forçada em { $moves } jogadas.
coach-fault-worse-position = Nada se perde de imediato, mas a posição piora após { $reply }.

coach-all-solved = Todas as posições foram resolvidas.
coach-estimates = São estimativas, exceto onde indicado.
coach-last-solved = As últimas { $solved } posições foram resolvidas; nas anteriores, usei estimativas.
