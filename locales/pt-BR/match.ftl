# "Computador (fácil)" would be cut in lists. Sentences say "o computador".
match-computer = CPU ({ $level })
match-numbered-computer = CPU{ $number } ({ $level })
match-former-player = Ex-participante
match-versus = { $first } x { $second }
match-heading = { $game }: { $players }
match-player-count = { $count } pessoas
match-solo-player = Quem joga: { $name }

match-thinking = { $mover } está pensando…
match-timed-turn = Vez de { $mover }. O tempo acaba { $deadline }.
match-turn = Vez de { $mover }.
match-waiting-for = Esperando { $names }.
match-time-runs-out = O tempo acaba { $deadline }.
match-nothing-private = Você ainda não jogou neste turno.
match-clocks = Relógios:
match-computer-declines-draw = O computador recusa o empate: ele acha que está melhor.
match-offers-draw = { $name } oferece empate.
match-asks-to-undo = { $name } pede para desfazer a última jogada que fez.
match-asks-to-turn-board = { $name } pede para o tabuleiro virar para quem tem a vez.
match-asks-to-fix-board = { $name } pede para fixar o tabuleiro, com quem começou embaixo.
match-series = Série: { $scores }
match-cannot-ping = Aqui o Parlor não consegue avisar quando o tempo estiver acabando, então confira `/game list` de vez em quando.
match-copy = Esta é uma cópia do { $link }.
match-copy-link = tabuleiro da partida
match-moved = Esta partida passou para { $link }. Se ele sumir, use `/game show game:{ $id }`.
match-moved-link = um tabuleiro mais novo
match-set-aside = Não foi possível ler a partida { $id }, então ela ficou guardada à parte até o Parlor conseguir. Desculpe! Use /help para começar outra.
match-set-aside-title = Guardada à parte

match-read-in-english = O lance `{ $mv }` de { $name } foi lido com as letras em inglês, como `{ $squares }`

match-id = Partida { $id }
match-option = { $option }: { $value }
match-first-by-lot = sorteio de quem começa
match-moves-first = { $name } começa
match-moves-last = { $name } joga por último
match-used-hint = { $name } usou uma dica
match-rated = ranqueada
match-unrated = não ranqueada
match-clock = ritmo { $clock }
match-from-position = a partir de `{ $position }`
match-from-set-position = a partir de uma posição montada
match-own-view = Sua visão do { $link }
match-own-view-link = tabuleiro da partida

match-rules = Regras
match-resign = Desistir
match-draw = Empate
match-undo = Desfazer
match-hint = Dica
match-accept = Aceitar
match-decline = Recusar
match-rematch = Revanche
match-play-again = Jogar de novo
match-next-game = Próxima partida
match-review = Análise
match-refresh = Atualizar
match-flip = Girar
match-let-board-turn = Deixar virar
match-fix-board = Fixar tabuleiro

match-finished-alone = { $name } terminou: { $reason }.
match-won-alone = { $name } venceu: { $reason }.
match-lost-alone =
    { $reason-joins ->
        [directly] { $name } perdeu { $reason }.
       *[colon] { $name } perdeu: { $reason }.
    }
match-wins =
    { $reason-joins ->
        [directly] { $name } venceu { $reason }.
       *[colon] { $name } venceu: { $reason }.
    }
match-drawn =
    { $reason-joins ->
        [directly] Empate { $reason }.
       *[colon] Empate: { $reason }.
    }
match-shared-win = { $names } dividem a vitória: { $reason }.
match-declined = { $name } recusou o desafio.
match-cancelled = O convite foi cancelado.
match-expired = O convite expirou.
match-aborted = A partida foi abandonada no começo, então está anulada e não conta para ninguém.
match-drawn-at-once = O empate foi combinado logo no começo, então a partida está anulada e não conta para ninguém.
match-deserted = Todo mundo saiu, então a partida não conta para ninguém.
match-lapsed = A partida expirou após 30 dias parada e não conta para ninguém.
match-unshown = O tempo acabou em um turno que o Parlor não conseguiu mostrar aqui, então a partida não conta para ninguém.
match-moderated = A moderação encerrou esta partida. Ela não conta para ninguém.
match-wants-rematch = { $name } quer revanche. Toque em Revanche para aceitar.
match-ratings = Ratings: { $changes }
match-not-rated = Não ranqueada: só contam as cinco primeiras partidas do dia entre as mesmas duas pessoas.

match-resign-title = Desistir?
match-resign-question = Desistir desta partida de { $game }?
match-resigning-loses = Vai contar como derrota.
match-resigning-aborts = Ela será anulada e não vai contar para ninguém.
match-resigning-places-last = Você fica atrás de quem continuar jogando.
match-resigned = Você desistiu.
match-ended-title = Partida encerrada
match-which-move-title = Qual jogada?
match-which-move = Isso pode ser mais de uma jogada. Escolha uma.
match-moved-on = A partida avançou desde essa pergunta.
match-ended = A partida de { $heading } foi encerrada e não conta para ninguém.
match-hint-title = Dica
match-try-move = Tente **{ $mv }**.
match-late-hint = Com uma dica depois do primeiro palpite, esta partida conta como derrota no ranking.
match-no-hint = Não há o que sugerir aqui.

match-open-games-title = Suas partidas
match-no-open-games = Você não tem partidas em aberto aqui. Use /help para começar uma.
match-finished-games-title = Suas partidas terminadas
match-no-finished-games = Você ainda não tem partidas terminadas aqui. Use /help para começar uma.
match-pick-finished-game = Rever uma partida
match-board-link = tabuleiro
match-less-pressing = Menos urgentes: `{ $ids }`
match-waiting = esperando alguém entrar, expira { $deadline }
match-their-turn = vez de outra pessoa
match-your-timed-turn = **sua vez**, o tempo acaba { $deadline }
match-your-turn = sua vez

match-forfeit = W.O.
match-move-of = Jogada { $number } de { $last }: { $name }, **{ $mv }**
match-step-back = Voltar
match-step-forward = Avançar
match-step-first = Início
match-step-last = Fim
match-the-start = Início da partida.
match-step-through = Rever jogadas
match-review-title = { $game } · análise
