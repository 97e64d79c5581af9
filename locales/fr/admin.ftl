admin-channels-title = Salons
admin-every-channel = Parlor fonctionne dans tous les salons. Ajoutes-en un pour l’y limiter.
admin-games-finish-in-place = Les parties en cours peuvent se terminer là où elles sont.
admin-add-channel = Ajouter ce salon
admin-remove-channel = Retirer ce salon
admin-allow-everywhere = Autoriser partout
admin-only-channels = Parlor ne fonctionne que dans ces salons et leurs fils : { $listed }
admin-too-many-channels = La liste est limitée à { $most } salons. Retires-en un d’abord.

admin-switches-title = Jeux
admin-all-on = Tout est activé.
admin-games-finish = Les parties en cours peuvent se terminer.
admin-pick-switch = Activer ou désactiver
admin-is-off = Désactivé : activer
admin-is-on = Activé : désactiver
admin-switched-off = Désactivé : { $commands }

admin-reset-title = Réinitialiser les scores ?
admin-reset-done-title = Scores réinitialisés
admin-reset-done = Ces scores ont été réinitialisés.
admin-reset-player-in-game = { $name } perdra ses cotes et ses résultats { $game-at } sur ce serveur. C’est irréversible.
admin-reset-player = { $name } perdra ses cotes et ses résultats à tous les jeux sur ce serveur. C’est irréversible.
admin-reset-game = Tout le monde perdra ses cotes et ses résultats { $game-at } sur ce serveur. C’est irréversible.
admin-reset-all = Tout le monde perdra ses cotes et ses résultats à tous les jeux sur ce serveur. C’est irréversible.

admin-language-chosen = Langue de Parlor pour tout le monde ici : **{ $language }**.
admin-language-automatic = Langue de Parlor pour tout le monde ici : **{ $language }**, d’après la langue principale du serveur. Discord réserve ce réglage aux serveurs de communauté : tu devras peut-être en choisir une ici.
admin-language-title = Langue
admin-language-reach = Les parties en cours gardent leur langue. Les réponses privées suivent les /settings de chaque personne.

admin-daily-title = Annonce quotidienne
admin-daily-on = Parlor publiera les défis du jour dans { $channel }. Première annonce { $next }.
admin-daily-needs = Il lui faut la permission de voir ce salon et d’y envoyer des messages. Pour arrêter, utilise /admin daily sans salon.
admin-daily-off = L’annonce quotidienne est désactivée. Pour l’activer, utilise /admin daily avec un salon.
admin-daily-hour-alone = Indique l’option channel en plus de l’heure. Sans aucune des deux, l’annonce est désactivée.
admin-daily-not-installed = Parlor n’est pas membre de ce serveur, et ne peut donc rien y publier de lui-même. Ajoute-le d’abord au serveur.
admin-daily-other-channel = Ce serveur limite Parlor à d’autres salons. Choisis l’un d’eux, ou ajoute celui-ci avec /admin channels.
