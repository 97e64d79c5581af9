help-title = Parlor
help-no-games = Todos os jogos estão desativados neste servidor.
help-alone-heading = Só você
help-alone = Enfrente o computador.
help-together-heading = Com a galera
help-together = Abra uma vaga neste canal.
help-other-commands = Cada jogo tem seu comando, e também há { $commands }
help-contact = Fale com quem mantém este bot: { $contact }
help-server-language = Este servidor vê o Parlor em { $language }. Quem o gerencia pode mudar isso com `/admin language`

help-games-menu = Começar uma partida
help-topics-menu = Saiba mais sobre
help-commands = Comandos

help-play-now = Jogar agora
help-play-now-prompt = Escolha um jogo. Você começa, e o computador pega leve.
help-stronger-computer = Para um computador mais forte: `/{ $command } computer:{ $level }`
help-play-a-friend = Jogar com alguém
help-play-a-friend-prompt = Escolha um jogo, e qualquer pessoa deste canal pode entrar.
help-challenge = Para desafiar uma pessoa: `/{ $command } opponent:@nome`
