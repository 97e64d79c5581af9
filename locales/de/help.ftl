help-title = Parlor
help-no-games = Auf diesem Server sind alle Spiele ausgeschaltet.
help-alone-heading = Allein
help-alone = Tritt gegen den Computer an.
help-together-heading = Gemeinsam
help-together = Biete hier im Kanal einen Platz an.
help-other-commands = Jedes Spiel ist auch ein Befehl. Dazu kommen { $commands }
help-contact = Kontakt zum Team hinter diesem Bot: { $contact }
help-server-language = Dieser Server sieht Parlor auf { $language }. Wer ihn verwaltet, kann das mit `/admin language` ändern

help-games-menu = Spiel starten
help-topics-menu = Nachlesen
help-commands = Befehle

help-play-now = Losspielen
help-play-now-prompt = Wähle ein Spiel. Du beginnst, und der Computer macht es dir leicht.
help-stronger-computer = Für einen stärkeren Computer: `/{ $command } computer:{ $level }`
help-play-a-friend = Mit Freunden
help-play-a-friend-prompt = Wähle ein Spiel, und alle in diesem Kanal können beitreten.
help-challenge = So forderst du jemanden heraus: `/{ $command } opponent:@Name`
