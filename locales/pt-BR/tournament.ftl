# A seed is a "cabeça de chave", a bye is a "folga" and a forfeit is a "W.O.".
tournament-guide-title = Torneios
tournament-guide =
    `/tournament new` abre um torneio de qualquer jogo que dê para jogar a dois, para até 256 pessoas. Toque em { tournament-join } no cartão dele. Ele começa quando quem organiza toca em { tournament-start }, ou na hora marcada.

    A cada rodada, quem joga recebe um aviso. Toque em { tournament-play }: quando os dois lados tocarem, essa mensagem privada vira o seu tabuleiro. Se ele sumir, toque em { tournament-play } de novo. Dá para assistir pelo /lobby. Você tem 5 minutos para tocar (2 no blitz, 2 dias no lento). Senão, perde por W.O. e fica sem confrontos até voltar.

    No **mata-mata**, o rating define os cabeças de chave, e as folgas vão para os melhores. Se der empate, joga-se de novo com os lados trocados; com outro empate, avança o melhor cabeça de chave.

    No **suíço**, todo mundo joga toda rodada, contra alguém diferente e de pontuação parecida. Vitória ou folga vale 1 ponto, e empate, meio. O desempate é por Buchholz (os pontos de quem você enfrentou), Sonneborn-Berger (os de quem você venceu, e metade nos empates) e, por fim, pela ordem dos cabeças de chave. Quem entra depois começa com meio ponto.

    Na **arena**, toque em { tournament-play } sempre que estiver livre, até o tempo acabar. Vitória vale 2 pontos e empate vale 1, em dobro após duas vitórias seguidas. Empate combinado em até dez jogadas não pontua, nem partida que termina tarde demais.

    Para ninguém atrasar o torneio, cada pessoa tem ao todo 10 minutos por partida no ritmo blitz, 20 no ao vivo e 14 dias no lento. Não dá para pedir dicas nem desfazer jogadas. Quem vence o torneio fica com um troféu em /stats.

tournament-knockout = Torneio mata-mata
tournament-swiss = Torneio suíço
tournament-arena = Torneio de arena

tournament-join = Entrar
tournament-leave = Sair
tournament-start = Começar
tournament-play = Jogar
# "Classificação" would not fit in a row of three.
tournament-standings = Tabela
tournament-pairings = Confrontos
tournament-bracket = Chaves
tournament-rounds-menu = Outra rodada

tournament-knockout-rule = Perdeu, está fora. Se der empate, joga-se mais uma; com outro empate, avança o melhor cabeça de chave.
tournament-swiss-rule = Todo mundo joga todas as rodadas, e vence quem fizer mais pontos. Dá para entrar depois do início.
tournament-swiss-rule-rounds =
    { $rounds ->
        [one] Todo mundo joga uma rodada, e vence quem fizer mais pontos.
       *[other] Todo mundo joga { $rounds } rodadas, e vence quem fizer mais pontos. Dá para entrar depois do início.
    }
tournament-arena-rule =
    { $minutes ->
        [one] Jogue quantas partidas puder em { $minutes } minuto.
       *[other] Jogue quantas partidas puder em { $minutes } minutos.
    } Vitória vale 2 pontos e empate vale 1, em dobro após duas vitórias seguidas.
tournament-no-show-rule = A cada rodada, você tem { $wait } para tocar em { tournament-play }, ou perde por W.O.
tournament-minutes = { $minutes } minutos
tournament-days = { $days } dias
tournament-starts = Começa { $time }.
tournament-organiser-starts = { $name } está organizando e vai tocar em { tournament-start }.
tournament-anybody-starts = Qualquer pessoa pode tocar em { tournament-start }.
tournament-nobody-yet = Ninguém entrou ainda. Há { $most } vagas.
tournament-entries = Participantes ({ $count } de { $most }): { $names }

tournament-number = Torneio { $number }
tournament-total-time = { $time } por pessoa para a partida toda
tournament-copy-link = cartão do torneio

tournament-round = Rodada { $round } de { $rounds }
tournament-quarter-finals = Quartas de final
tournament-semi-finals = Semifinais
tournament-final = Final
tournament-press-play = Toque em { tournament-play } para abrir seu tabuleiro. O prazo acaba { $deadline }.
tournament-more-pairings = …e mais { $count }
tournament-arena-ends = Termina { $ends }.
tournament-arena-state = Toque em { tournament-play } para achar oponente. Partidas em andamento: { $games } · na fila: { $waiting }

tournament-replay = (desempate)
tournament-won = { $winner } venceu { $loser }
tournament-drawn = { $first } e { $second } empataram
tournament-void = { $first } x { $second }: sem resultado
tournament-forfeit = { $winner } venceu { $loser } por W.O.
tournament-double-forfeit = { $first } e { $second } perderam por W.O.
tournament-bye = { $winner } está de folga
tournament-higher-seed = { $winner } elimina { $loser } por ser melhor cabeça de chave

# "Campeão" would agree with the player's sex.
tournament-champion = 1º lugar: { $name }
tournament-runner-up = 2º lugar: { $name }
tournament-no-champion = O torneio terminou sem 1º lugar.
tournament-no-pairing-left = O torneio terminou após a rodada { $rounds }, porque não dava para formar novos confrontos com quem restou.
tournament-cancelled = A organização cancelou o torneio.
tournament-expired = O torneio nunca começou e expirou.
tournament-called-off = O torneio foi cancelado, porque havia menos de duas pessoas na hora de começar.
tournament-moderated = A moderação encerrou o torneio, e ninguém levou o título.

tournament-points = Pts
tournament-buchholz = Bh
tournament-sonneborn-berger = SB
tournament-games = Part
tournament-performance = Perf
tournament-swiss-key = { tournament-buchholz }: Buchholz, { tournament-sonneborn-berger }: Sonneborn-Berger, que desempatam · traço: ausente
tournament-arena-key = { tournament-games }: partidas · { tournament-performance }: rating performance, que desempata · estrela: pontuando em dobro · traço: ausente
tournament-your-place = Você está em { $place }º lugar, de { $players }.

tournament-waiting-for-opponent = Presença confirmada. Quando { $name } tocar em { tournament-play }, esta mensagem vira o seu tabuleiro. Senão, você vence por W.O. { $deadline }.
tournament-in-queue = Você está esperando oponente, e esta mensagem vai virar o seu tabuleiro. Seu lugar na fila expira { $until }; toque em { tournament-play } para renová-lo.
tournament-next-round-later = Você não tem partida agora. O Parlor avisa quando a próxima rodada começar.
tournament-last-round-goes-on = Você não tem mais partidas. O torneio acaba quando as outras pessoas terminarem as delas.
tournament-leaving-is-final = Sair do torneio? Você fica fora de vez e perde qualquer partida que tenha nele.
tournament-leaving-loses = Sair do torneio? Você perde a partida atual, mas mantém seus pontos.
tournament-left = Você saiu do torneio.
tournament-left-for-now = Você saiu do torneio. Para voltar, toque em { tournament-join } no cartão dele.
tournament-ended = O torneio foi encerrado. As partidas em andamento podem ser terminadas.

tournament-ping-round = { $title } · { $round }. Toque em { tournament-play } no cartão. O prazo acaba { $deadline }.
tournament-ping-replay = { $title } · ninguém venceu, então haverá outra partida, com os lados trocados. Toque em { tournament-play } no cartão. O prazo acaba { $deadline }.
tournament-ping-arena = { $title } · a arena começou e termina { $ends }. Toque em { tournament-play } no cartão.
tournament-ping-reminder = { $title } · sua partida está esperando. Toque em { tournament-play } no cartão, ou você perde por W.O. { $deadline }.
tournament-ping-paused = { $title } · você não tocou em { tournament-play } a tempo e perdeu essa partida por W.O. Toque em { tournament-join } no cartão para voltar aos confrontos.
tournament-ping-forfeited = { $title } · você não tocou em { tournament-play } a tempo e perdeu por W.O.
tournament-ping-champion = { $title } · você venceu o torneio! O troféu está no seu /stats.
tournament-ping-called-off = { $title } · o torneio foi cancelado, porque menos de duas pessoas entraram.

tournament-trophy = Título de torneio · { $game } · { $players } participantes · { $won }
tournament-older-trophies =
    { $count ->
        [one] …e mais { $count } torneio
       *[other] …e mais { $count } torneios
    }

tournament-cannot-post = Um torneio precisa de um canal de servidor em que o Parlor possa enviar mensagens, para anunciar cada rodada. Tente outro canal, ou peça a quem gerencia o servidor para adicionar o Parlor.
tournament-too-many-here = Este servidor tem { $most } torneios em aberto, e esse é o limite. Espere um terminar, ou peça à moderação para encerrar um.
tournament-too-many-own = Você está organizando { $most } torneios aqui, e esse é o limite. Espere um terminar, ou use /tournament end.
tournament-wrong-option = A opção { $option } só vale para format:{ $format }. Escolha esse formato, ou omita a opção.
tournament-no-fischer = Só os jogos de tabuleiro têm relógio Fischer. Escolha blitz, ao vivo ou lento.
tournament-slow-arena = Uma arena dura minutos, então não pode ter ritmo lento. Para uma liga, escolha suíço ou mata-mata.
tournament-custom-emoji = O nome não pode ter emojis personalizados de servidor. Use letras ou emojis comuns.
tournament-unreadable-start = O Parlor não entende "{ $typed }" como hora de início, e não sabe o seu fuso horário. Escreva `in 2h` ou `em 45 minutos`, ou cole um timestamp do Discord, como `<t:1800000000>`.
tournament-start-is-past = Essa hora de início já passou: foi { $time }. Informe uma mais tarde, como `in 2h`.
tournament-start-is-far = Um torneio pode começar no máximo daqui a { $days } dias. Informe uma data mais próxima.
tournament-none-here = Este servidor não tem nenhum torneio. Abra um com /tournament new.
tournament-no-such = Esse torneio não existe aqui. Escolha um da lista, ou abra um com /tournament new.
tournament-several = Há vários torneios aqui. Indique um na opção tournament: { $numbers }.
tournament-only-organiser = Só { $name }, que organiza o torneio, ou alguém da moderação pode começá-lo. Peça a uma dessas pessoas.
tournament-only-moderators = Só a moderação (Gerenciar mensagens) pode encerrar um torneio, ou quem o organiza, antes de ele começar. Para sair dele, use /tournament leave.
tournament-end-elsewhere = Esse torneio está em outro canal. Encerre-o por lá.
tournament-too-few = Um torneio precisa de pelo menos duas pessoas, e este tem { $count }. Espere mais gente tocar em { tournament-join }; quem organiza também precisa tocar, se quiser jogar.
tournament-already-started = O torneio já começou. Toque em { tournament-play } para abrir sua partida.
tournament-not-started = O torneio ainda não começou. O Parlor avisa quando começar.
tournament-is-over = Esse torneio já terminou. O resultado está no cartão dele, e /tournament new abre outro.
tournament-already-joined = Você já entrou. O Parlor avisa quando o torneio começar.
tournament-already-playing = Você já está no torneio. Toque em { tournament-play } para abrir sua partida.
tournament-entries-closed = Não dá mais para entrar neste torneio. Assista às partidas pelo /lobby, ou abra outro com /tournament new.
tournament-full = O torneio tem { $most } participantes, e esse é o limite. Abra outro com /tournament new.
tournament-not-joined = Você não está neste torneio. Para participar, toque em { tournament-join } no cartão dele.
tournament-not-in = Você não está neste torneio. Abra outro com /tournament new.
tournament-knocked-out = Você está fora deste torneio. Assista ao resto pelo /lobby.

tournament-word-in = em
    .also = daqui a, daqui, dentro de
tournament-word-and = e
tournament-word-a = um
    .also = uma
tournament-word-seconds = segundos
    .also = segundo, seg, segs
tournament-word-minutes = minutos
    .also = minuto, min, mins
tournament-word-hours = horas
    .also = hora, hr, hrs, hs
tournament-word-days = dias
    .also = dia
tournament-word-weeks = semanas
    .also = semana, sem
