invitation-start-another = Comece outra partida com `/{ $command }`.
invitation-expires = Expira { $deadline }
invitation-challenge = { $host } desafia { $guest }.
invitation-not-back = (ainda não voltou)
invitation-table = { $host } abriu uma mesa para { $fewest } a { $most } pessoas e vai tocar em Começar.
invitation-seated = Na mesa ({ $count }): { $names }
invitation-open-seat = { $host } procura oponente. Qualquer pessoa pode entrar.
invitation-private = Ninguém mais vê esta mensagem, então escolha um computador para enfrentar.
invitation-coin-toss = Uma partida tão curta é quase só sorte, então não é ranqueada.

invitation-join = Entrar
invitation-leave = Sair
invitation-start = Começar
invitation-seat-computer = Adicionar um computador
invitation-play-computer = Jogar contra o computador

invitation-open-seats =
    { $count ->
        [0] Nenhuma vaga aberta
        [one] { $count } vaga aberta
       *[other] { $count } vagas abertas
    }
invitation-lobby-title = Lobby
invitation-live-games =
    { $count ->
        [0] nenhuma partida em andamento
        [one] { $count } partida em andamento
       *[other] { $count } partidas em andamento
    }
invitation-lobby-counts = { $seats }, { $games }.
invitation-how-to-be-listed = Abra uma vaga com o comando de qualquer jogo, ou pelo `/help`, e ela aparece aqui.
invitation-watch = Assistir
invitation-page = Página { $page } de { $pages }
invitation-listed-table = mesa de { $host }, { $taken } de { $seats } vagas ocupadas
invitation-listed-seat = { $host } está esperando
