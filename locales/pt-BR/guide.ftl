guide-matches-title = Partidas e relógios
guide-matches =
    Indique alguém para desafiar, escolha um nível do computador, ou deixe os dois em branco para qualquer pessoa entrar. O convite vale por 15 minutos, ou por 3 dias no ritmo lento.

    Cada jogada tem um tempo: 30 segundos no ritmo blitz, 5 minutos no ao vivo e 3 dias no lento. Quem estoura o tempo perde. O Parlor avisa antes, menos no blitz, e devolve o tempo que passar offline.

    Os jogos de tabuleiro também têm relógio Fischer: em 3+2, 5+3, 10+5 e 15+10, o primeiro número são os minutos de cada lado para a partida toda, e o segundo, os segundos ganhos a cada jogada. Sem ele, uma partida solo ou contra o computador não tem relógio, e expira após 30 dias parada.

    /lobby lista as vagas e as partidas em andamento neste servidor, para você entrar ou assistir. Em /settings, você passa seus avisos para a DM ou os desativa.

    Entre duas pessoas, o tabuleiro de Xadrez ou de Damas vira para quem tem a vez. O botão Girar abre uma visão só sua, onde você também pode pedir para fixar o tabuleiro; board:fixo faz isso desde o início.

    Toque nos botões do tabuleiro ou digite /move. Se o tabuleiro sumir no chat, /game show o traz de volta. Uma partida abandonada antes de cada lado jogar duas vezes não conta para ninguém, mas uma ranqueada com dados ou perguntas conta desde a primeira jogada.

    Nas partidas não ranqueadas dá para pedir dicas e, se o jogo não envolver sorte, desfazer jogadas. Depois de qualquer partida, o botão Análise avalia as jogadas e explica os erros, e Tentar de novo deixa você corrigir um deles.

guide-ratings-title = Ratings e rankings
guide-ratings =
    Cada servidor tem um ranking para cada jogo. As partidas entre pessoas são ranqueadas, a não ser que você escolha rated:false, comece de uma posição ou use opções que deixem tudo por conta da sorte. Entre as mesmas duas pessoas, contam as cinco primeiras partidas de cada jogo no dia (UTC).

    Os ratings são Glicko-2 e começam em 1500. A interrogação indica rating provisório: o Parlor viu poucas partidas recentes suas para ter certeza. No ranking, primeiro vem quem tem rating estabelecido, depois quem joga quase sempre com a mesma pessoa e, por fim, os ratings provisórios. Com mais de duas pessoas, cada par conta como uma partida.

    Cada mês (UTC) é uma temporada, com classificação própria, por vitórias: até três por semana sobre cada oponente. Os campeões são anunciados e ficam com um troféu.

    Veja /leaderboard e /stats. Partidas contra o computador nunca mexem no ranking, e ele não ajuda com posições de uma partida ranqueada sua.

guide-rules-label = Regras de { $game }
guide-rules-title = { $game } · regras
guide-play-with = Para jogar, use `/{ $command }`.
