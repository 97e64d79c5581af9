help-title = Parlor
help-no-games = Tous les jeux sont désactivés sur ce serveur.
help-alone-heading = En solo
help-alone = Affronte l’ordi.
help-together-heading = À plusieurs
help-together = Propose une place dans ce salon.
help-other-commands = Chaque jeu a aussi sa commande, sans oublier { $commands }
help-contact = Pour joindre la personne qui gère ce bot : { $contact }
help-server-language = Langue de Parlor sur ce serveur : { $language }. Les responsables peuvent la changer avec `/admin language`

help-games-menu = Lancer une partie
help-topics-menu = En savoir plus
help-commands = Commandes

help-play-now = Jouer
help-play-now-prompt = Choisis un jeu. Tu commences, et l’ordi te ménage.
help-stronger-computer = Pour un ordi plus fort : `/{ $command } computer:{ $level }`
help-play-a-friend = Jouer entre amis
help-play-a-friend-prompt = Choisis un jeu, et n’importe qui dans ce salon pourra te rejoindre.
help-challenge = Pour défier quelqu’un : `/{ $command } opponent:@nom`
