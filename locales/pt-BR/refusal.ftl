refusal-opponent-and-computer = Escolha uma pessoa ou o computador, não os dois.
refusal-nobody-can-see = Ninguém mais vê as mensagens do Parlor aqui. Faça o desafio em um servidor que tenha o Parlor, ou jogue contra o computador.
refusal-too-many-games = Você tem { $most } partidas em aberto, e esse é o limite. Termine uma ou desista dela: veja /game list.
refusal-too-many-invitations = Você tem { $most } convites em aberto, e esse é o limite. Cancele um: veja /game list.
refusal-position-is-over = Nessa posição, a partida já terminou. Informe uma em que ainda haja jogada.
refusal-challenged-self = Não dá para se desafiar. Indique outra pessoa ou escolha o computador.
refusal-challenged-bot = Outros bots não podem jogar. Indique uma pessoa ou escolha o computador.

refusal-already-seated = Você já entrou. Espere mais alguém ou adicione o computador.
refusal-not-seated = Você nem entrou ainda. Toque em Entrar para pegar uma vaga.
refusal-only-host-can-cancel = Só { $host }, que fez o convite, pode cancelar. Peça a essa pessoa, ou comece sua própria partida.
refusal-only-host-can-seat-computer = Só { $host }, que fez o convite, pode adicionar o computador. Peça a essa pessoa, ou comece sua própria partida.
refusal-only-host-can-start = Só { $host }, que fez o convite, pode começar a partida. Peça a essa pessoa, ou comece a sua.
refusal-table-full = Todas as vagas estão ocupadas. Comece outra partida com /{ $command }.
refusal-not-challenged = Só { $guest } pode responder a este desafio. Comece sua própria partida com /{ $command }.
refusal-invitation-closed = Esse convite não vale mais. Comece sua própria partida com /{ $command }.
refusal-lobby-needs-server = O lobby lista as partidas de um servidor, então use-o em um servidor. Veja as suas em /game list.
refusal-seat-closed = Essa vaga não está mais aberta. Toque em Atualizar para ver as que estão.
refusal-opponent-left = Quem jogava com você saiu. Procure outra pessoa com /{ $command }.

refusal-no-game = Você não tem nenhuma partida aqui. Use /help para começar uma.
refusal-no-game-in-channel = Você não tem nenhuma partida neste canal. Veja /game list e indique uma na opção game.
refusal-no-finished-game = Você ainda não tem nenhuma partida terminada aqui. Termine uma primeiro.
refusal-still-playing = Essa partida ainda está em andamento. Volte quando ela terminar.
refusal-never-started = Essa partida nunca começou. Veja em /game history as que foram jogadas.
refusal-no-such-game = Essa partida não existe aqui. Veja as suas em /game list.
refusal-several-games = Você tem várias partidas aqui. Indique uma na opção game: { $codes }.
refusal-over-see-history = Essa partida já terminou. Para revê-la, use /game history.
refusal-no-board-yet = Essa partida não começou, então ainda não há tabuleiro.

refusal-not-a-player = Você não está nesta partida. Comece a sua com /{ $command }.
refusal-game-over = Essa partida já terminou. Comece outra com /{ $command }.
refusal-not-your-turn = Não é sua vez. Espere { $name } jogar.
refusal-has-left = Você saiu desta partida. Ela continua sem você.
refusal-not-started = Essa partida ainda não começou. Use os botões do convite.
refusal-turn-passed = Esse turno já passou, então nada mudou. Olhe o tabuleiro de novo.
refusal-move-too-long = Uma jogada pode ter até { $most } caracteres.
refusal-no-hints = Este jogo não tem dicas: a dica seria a resposta.
refusal-no-rated-hints = Não há dicas em partida ranqueada. Comece uma com rated:false, ou jogue contra o computador.

refusal-draw-needs-two = Só dá para combinar empate em partidas a dois. Continue jogando ou desista.
refusal-no-undo-with-chance = Não dá para desfazer jogadas em jogos com dados, segredos ou perguntas. Segue o jogo.
refusal-no-rated-undo = Não dá para desfazer jogadas em partida ranqueada. Comece uma com rated:false.
refusal-board-does-not-turn = Este tabuleiro não vira sozinho. Toque em Girar para vê-lo do outro lado.
refusal-nothing-to-undo = Você ainda não tem jogada para desfazer.
refusal-no-offer = Não há nenhuma proposta de pé, { $name }. Segue o jogo.
refusal-too-late-to-undo = Não dá mais para desfazer essa jogada. Segue o jogo.
refusal-already-offered = Sua proposta vale até a próxima jogada. Espere a resposta.
refusal-answer-offer-first = Responda primeiro à proposta que está no tabuleiro.
refusal-offer-too-soon = Você acabou de fazer uma proposta. Jogue mais duas vezes antes de fazer outra.
refusal-own-offer = Essa proposta é sua. Espere a resposta, ou toque em Recusar para retirá-la.
refusal-offer-replaced = Essa proposta não vale mais. Olhe o tabuleiro de novo.
refusal-offer-gone = Essa proposta não vale mais. Segue o jogo.

refusal-not-moderator = Só a moderação (Gerenciar mensagens) pode encerrar uma partida. Para sair da sua, use /game resign.
refusal-end-elsewhere = Essa partida está em outro canal. Encerre-a por lá.
refusal-nothing-to-end = Essa partida já terminou, então não há o que encerrar.
