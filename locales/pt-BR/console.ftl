console-welcome =
    Parlor no terminal. Você é ann, e todo mundo divide o teclado.
      /help                      jogos e comandos
      /connect4 computer:fácil   jogue contra o computador
      /connect4 opponent:@bob    depois `as bob` e `Aceitar`
    Digite o nome de um [botão] para acioná-lo, `?` para saber mais, ou `quit`.
console-guide =
    /comando opção:valor    qualquer comando do bot; Tab completa
    o nome de um botão      aciona o botão, na mensagem mais nova que o tiver
    qualquer outra coisa    uma jogada na sua partida
    as bob                  passa o teclado para bob; só `guest` não modera
    in #2                   vai para outro canal
    wait 2h                 faz o tempo passar (com --seed)
    quit
console-private = (só você pode ver isto)
console-by-dm = (por DM)
console-ping = { $mentions }: { $news }
console-skip = [Enter para pular]

console-word-yes = sim
    .also = s
console-word-no = não

console-bots-name = Esse nome é o do bot. Escolha outro.
console-real-clock = Este relógio é de verdade. Para avançar o tempo, rode: parlor play --seed 1
console-no-such-label = Nenhum botão tem esse nome.
console-taken-as-command = { $reason } (Nenhum botão tem esse nome, então isso foi lido como { $command }.)
console-line-too-long = Uma linha pode ter até { $limit } caracteres.
console-who = Diga quem está jogando, assim: as bob
console-which-channel = Os canais são numerados: in #2
console-how-long = Diga quanto tempo, até 3650d: wait 30s, 5m, 2h ou 3d.
console-no-such-command = Esse comando não existe. Veja `/help`.
console-which-subcommand = Escolha um destes: { $commands }.
console-too-many-values = Isso é mais do que /{ $command } aceita. Veja /help.
console-takes-no-options = /{ $command } não tem a opção { $option }, nem nenhuma outra.
console-takes-other-options = /{ $command } não tem a opção { $option }. As opções são: { $options }.

console-just-now = agora mesmo
console-in-seconds =
    { $count ->
        [0] em { $count } segundos
        [one] em { $count } segundo
       *[other] em { $count } segundos
    }
console-seconds-ago =
    { $count ->
        [0] há { $count } segundos
        [one] há { $count } segundo
       *[other] há { $count } segundos
    }
console-in-minutes =
    { $count ->
        [0] em { $count } minutos
        [one] em { $count } minuto
       *[other] em { $count } minutos
    }
console-minutes-ago =
    { $count ->
        [0] há { $count } minutos
        [one] há { $count } minuto
       *[other] há { $count } minutos
    }
console-in-hours =
    { $count ->
        [0] em { $count } horas
        [one] em { $count } hora
       *[other] em { $count } horas
    }
console-hours-ago =
    { $count ->
        [0] há { $count } horas
        [one] há { $count } hora
       *[other] há { $count } horas
    }
console-in-days =
    { $count ->
        [0] em { $count } dias
        [one] em { $count } dia
       *[other] em { $count } dias
    }
console-days-ago =
    { $count ->
        [0] há { $count } dias
        [one] há { $count } dia
       *[other] há { $count } dias
    }
