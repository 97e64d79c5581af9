daily-title = Desafio diário
    .in = no Desafio diário
daily-offer = **Todo dia**
    Problemas novos e os mesmos dados para todo mundo.
daily-guide-title = Desafios diários
daily-guide =
    Todo dia, à meia-noite UTC, /daily traz um novo problema de Xadrez, de Lig 4, de Othello e de Damas, os mesmos para todo mundo. Eles são fáceis na segunda-feira e ficam difíceis no fim de semana.

    A cada vez, só uma jogada leva ao objetivo, mas vale qualquer uma que vença na hora. Toque nela, ou digite /move com game:diário. O computador responde pelo outro lado. Você tem três tentativas, e depois pode ver a solução passo a passo.

    O Yahtzee do dia é uma única partida solo. Cada rolagem tem seus próprios dados, então todo mundo que rolar três na segunda rolagem de uma rodada tira os mesmos três.

    Resolver qualquer problema, ou terminar o Yahtzee, mantém sua sequência de dias. O botão Compartilhar posta o resultado sem spoilers, e /leaderboard game:diário mostra o ranking deste servidor. Quem gerencia o servidor pode ativar uma postagem toda manhã com /admin daily.
daily-leaderboard-rule = Por pontos. Um problema vale 3 na primeira tentativa, 2 na segunda e 1 na terceira. O Yahtzee vale 1, ou 3 se você alcançar a pontuação do computador.

daily-puzzle-waiting = Três tentativas para resolver.
daily-dice-waiting = Uma partida, com os mesmos dados para todo mundo.
daily-under-way = Em andamento.
daily-no-streak = Conclua qualquer um deles para começar uma sequência.
daily-level = nível: { $level }
daily-next = Novos desafios { $next }

daily-goal = Você joga com { $side }. **{ $goal }**
daily-computer = Computador
daily-right = Isso mesmo, **{ $mv }**. Continue!
daily-wrong = Não é **{ $mv }**.
daily-tries-left =
    { $tries ->
        [0] Restam { $tries } tentativas.
        [one] Resta { $tries } tentativa.
       *[other] Restam { $tries } tentativas.
    }

daily-solved = Resolvido na tentativa { $number } de { $tries }
daily-missed = Não resolvido
daily-scored = Fez { $score } pontos, contra { $computers } do computador
daily-too-late = tarde demais para pontuar
daily-streak =
    { $days ->
        [0] Sequência: { $days } dias
        [one] Sequência: { $days } dia
       *[other] Sequência: { $days } dias
    }
daily-stats = Sequência diária: { $current } · recorde: { $best } · total de dias: { $days }
daily-in-this-server = Neste servidor: { $field }
daily-field-solved = resolvido por { $solved } de { $players }
daily-field-scores =
    { $players ->
        [one] { $leaders } · { $players } pessoa, média de { $mean }
       *[other] { $leaders } · { $players } pessoas, média de { $mean }
    }

daily-share = Compartilhar
daily-solution = Solução
daily-computers-game = Partida da CPU
daily-result = Resultado
daily-all = Ver todos
daily-play = Jogar o de hoje

daily-post = Os problemas e os dados de hoje estão prontos. Escolha um: ninguém mais vê você jogar.
daily-yesterday = Ontem

daily-none-open = Você não tem nenhum desafio diário em andamento. Abra um com /daily.
daily-not-over = Termine o desafio primeiro.
daily-tried-already = Você já tentou { $mv } aqui, então isso não gasta tentativa. Experimente outra jogada.
daily-doubtful-move = Com as letras em inglês, isso é `{ $mv }`, mas em português é outro lance. Toque no que você quer, ou digite as casas, como em `{ $squares }`.
daily-no-advice = Essa posição é parecida demais com o problema de hoje, então o computador só pode ajudar com ela amanhã. Tente resolvê-lo em /daily.
