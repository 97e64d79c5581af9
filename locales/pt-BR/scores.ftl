scores-line = **{ $rank }º** { $name } · { $detail }
scores-your-rank = Sua posição: { $line }
scores-nobody-ranked = Ainda não tem ninguém aqui. Que tal estrear?
scores-not-ranked = Você ainda não está neste ranking.
scores-page = Página { $page } de { $pages }
scores-servers-only = Os rankings são de cada servidor. Consulte por lá, ou veja em /stats as suas partidas daqui.
scores-no-seasons = Esse ranking não tem temporadas. Consulte sem a opção period.

scores-overall-title = Ranking
scores-ladder-title = { $game } · ranking
scores-solo-title = { $game } · ranking do modo { $mode }

scores-mode-ladder = ranqueadas
scores-mode-solo = solo

scores-wins-in-all-rule = Por vitórias ranqueadas em todos os jogos. Contam até { $most } vitórias por semana sobre cada oponente.
scores-wins-rule = Por vitórias ranqueadas. Contam até { $most } vitórias por semana sobre cada oponente.
scores-rating-rule = Por rating Glicko-2. Primeiro vem quem tem rating estabelecido, depois quem tem poucos oponentes (das últimas { $games } partidas, menos de { $others } não foram contra a mesma pessoa) e, por fim, os ratings provisórios, marcados com ?. Contam as { $most } primeiras partidas do dia de cada par.
scores-recent-mean-rule = Pela média de { $unit } nas últimas { $games } partidas, da menor para a maior. { $penalty } O mesmo vale para a que ficar em aberto ou tiver dica no meio, e para cada uma que faltar para completar { $least } partidas.

scores-best-rule = Pela melhor pontuação em uma partida solo. Partidas com dica não contam.

scores-wins =
    { $count ->
        [0] { $count } vitórias
        [one] { $count } vitória
       *[other] { $count } vitórias
    }
scores-games =
    { $count ->
        [0] { $count } partidas
        [one] { $count } partida
       *[other] { $count } partidas
    }
scores-record = { $wins }V { $losses }D { $draws }E
scores-streak = { $count } seguidas
scores-few-opponents = poucos oponentes
scores-provisional = provisório
scores-points =
    { $count ->
        [0] { $count } pontos
        [one] { $count } ponto
       *[other] { $count } pontos
    }
scores-days = { $count } dias seguidos
scores-mean = { $mean } { $unit }
scores-high-score = recorde { $score }

scores-stats-title = Estatísticas
scores-no-games = Ainda não há partidas terminadas aqui. Use /help para começar uma.
scores-head-to-head = Seu retrospecto contra { $name }: { $record }
scores-all-games = { $record } no total
scores-rated = Ranqueadas: { $detail }
scores-alone = Individual ({ $mode }): { $detail }
scores-bots-have-none = Bots não têm estatísticas. Indique uma pessoa.
scores-others-in-servers-only = As estatísticas de outras pessoas são de cada servidor. Consulte por lá.

scores-bests = Recordes: { $bests }
scores-best-rating = rating { $rating }
scores-best-streak = { $count } vitórias seguidas
scores-best-score = pontuação { $score }
scores-best-fewest = mínimo de { $unit }: { $count }
scores-best-computer = venceu o computador no nível { $level }
