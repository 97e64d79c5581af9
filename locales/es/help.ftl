help-title = Parlor
help-no-games = Todos los juegos están desactivados en este servidor.
help-alone-heading = Por tu cuenta
help-alone = Enfréntate a la CPU.
help-together-heading = En compañía
help-together = Abre una mesa en este canal.
help-other-commands = Cada juego es también un comando, igual que { $commands }
help-contact = Contacta con quien administra este bot: { $contact }
help-server-language = Este servidor ve Parlor en { $language }. Quien lo administre puede cambiarlo con `/admin language`

help-games-menu = Empezar una partida
help-topics-menu = Leer sobre
help-commands = Comandos

help-play-now = Jugar ya
help-play-now-prompt = Elige un juego. Empiezas tú, y la CPU no te lo pondrá difícil.
help-stronger-computer = Para una CPU más fuerte: `/{ $command } computer:{ $level }`
help-play-a-friend = Jugar con alguien
help-play-a-friend-prompt = Elige un juego y podrá unirse cualquier persona de este canal.
help-challenge = Para desafiar a alguien en concreto: `/{ $command } opponent:@nombre`
