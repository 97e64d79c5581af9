coach-only-legal-move = É a sua única jogada possível.
coach-proven-draw = É empate comprovado, e nada leva à vitória.
coach-looks-even = A partida parece equilibrada.

coach-no-moves = Nenhuma jogada foi feita.
coach-no-time = Não deu tempo de analisar esta partida.
coach-turning-point = **Momento decisivo.** { $mistake }
coach-other-mistakes = Outros erros
coach-no-win-thrown-away = Sem momento decisivo: não achei nenhuma jogada que desperdiçasse uma vitória.
coach-unstoppable = Sem momento decisivo: não achei nenhuma jogada capaz de parar { $name }.

# The sentences below supply its article.
coach-played = { $number }ª jogada de { $name }, **{ $played }**
coach-win-into-loss = A { $played }, transformou uma vitória em derrota: **{ $better }** era vitória comprovada.
coach-threw-away-win = A { $played }, desperdiçou a vitória: **{ $better }** era vitória comprovada.
coach-threw-away-draw = A { $played }, desperdiçou o empate: **{ $better }** era empate comprovado.
coach-let-win-go = A { $played }, parece ter deixado a vitória escapar: **{ $better }** era vitória comprovada.
coach-gave-up-lead = A { $played }, abriu mão de uma vantagem clara: pelas minhas contas, **{ $better }** a manteria.
coach-allowed-loss = A { $played }, permitiu uma derrota forçada: pelas minhas contas, **{ $better }** era melhor.
coach-gave-away-even-game = A { $played }, entregou uma partida equilibrada: pelas minhas contas, **{ $better }** segurava o jogo.
coach-costliest = Nenhuma jogada decidiu a partida sozinha. A que custou mais caro, pelas minhas contas, foi a { $played }; **{ $better }** parece melhor.

coach-partly-studied =
    { $studied ->
        [0] Deu tempo de analisar as últimas { $studied } das { $moves } jogadas.
        [one] Deu tempo de analisar a última das { $moves } jogadas.
       *[other] Deu tempo de analisar as últimas { $studied } das { $moves } jogadas.
    }
coach-all-solved = Todas as posições foram resolvidas.
coach-estimates = São estimativas, exceto onde indicado.
coach-last-solved = As últimas { $solved } posições foram resolvidas; nas anteriores, usei estimativas.
