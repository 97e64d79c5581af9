common-back = Voltar
common-cancel = Cancelar
common-confirm = Confirmar
common-previous = Anterior
common-next = Próxima

common-more = mais { $count }

common-no-such-command = Esse comando não existe. Veja /help.
common-no-such-option = /{ $command } não tem a opção { $option }. Veja /help.
common-needs-text = A opção { $option } pede um texto de até { $limit } caracteres.
common-needs-choice = A opção { $option } pede um destes valores: { $choices }.
common-needs-number = A opção { $option } pede um número inteiro de { $min } a { $max }.
common-needs-flag = A opção { $option } pede true ou false.
common-needs-user = A opção { $option } pede um usuário, como @bob.
common-needs-channel = A opção { $option } pede um canal, como #jogos.
common-unknown-control = Esse botão ou menu não funciona mais. Use /help para recomeçar.
common-managers-only = Só quem tem a permissão Gerenciar servidor pode fazer isso, e no próprio servidor. Peça a alguém que tenha.
common-switched-off = /{ $command } está desativado neste servidor. Veja em /help o que mais dá para jogar.
common-other-channels = Neste servidor, o Parlor só funciona em certos canais. Use-o em { $channels }.

common-busy = O Parlor está ocupado agora, então nada mudou. Tente de novo daqui a pouco.
common-press-again = O Parlor estava ocupado. Toque de novo.
common-error = Desculpe, algo deu errado no Parlor, e nada mudou. Tente de novo daqui a pouco.
common-unreadable-request = Desculpe, o Parlor não conseguiu ler isso, então nada mudou. Tente de novo.
common-taking-long = Está demorando. O Parlor já começou e vai terminar sozinho.
common-set-aside = Não foi possível ler isso, então ficou guardado à parte. Desculpe! Veja outras opções em /help.

common-ping = { $mentions }: { $news } { $link }
common-go-to-board = Ir para o tabuleiro
common-go-to-card = Ir para o cartão

common-too-many-actions = Vá com calma: o limite é de { $most } ações em 10 segundos. Tente de novo { $free }.
common-too-many-messages = Vá com calma: o limite é de { $most } novas mensagens públicas por minuto, fora as jogadas. Tente de novo { $free }.
common-too-many-requests = O Parlor está ocupado com { $most } pedidos seus. Peça de novo quando ele responder.
common-too-many-challenges = Você já desafiou { $name } { $most } vezes sem sair partida, e esse é o limite. Abra uma vaga, ou tente de novo { $free }.

common-pick-language = Escolha um idioma
