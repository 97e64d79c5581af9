common-back = Retour
common-cancel = Annuler
common-confirm = Confirmer
common-previous = Précédent
common-next = Suivant

common-more =
    { $count ->
        [one] { $count } autre
       *[other] { $count } autres
    }

common-no-such-command = Cette commande n’existe pas. Consulte /help.
common-no-such-option = /{ $command } n’a pas d’option { $option }. Consulte /help.
common-needs-text = L’option { $option } attend un texte de { $limit } caractères au plus.
common-needs-choice = L’option { $option } attend l’un de ces choix : { $choices }.
common-needs-number = L’option { $option } attend un nombre entier de { $min } à { $max }.
common-needs-flag = L’option { $option } attend true ou false.
common-needs-user = L’option { $option } attend un utilisateur, comme @bob.
common-needs-channel = L’option { $option } attend un salon, comme #jeux.
common-unknown-control = Ce bouton ou ce menu ne marche plus. Repars de /help.
common-managers-only = Seuls les membres qui ont la permission Gérer le serveur peuvent faire ça, sur leur serveur. Demande-leur.
common-switched-off = La commande /{ $command } est désactivée sur ce serveur. Consulte /help pour jouer à autre chose.
common-other-channels = Ce serveur limite Parlor à certains salons. Utilise-le dans { $channels }.

common-busy = Parlor est débordé, rien n’a donc été modifié. Réessaie dans un instant.
common-press-again = Parlor était débordé. Appuie de nouveau.
common-error = Désolé, Parlor a eu un problème et rien n’a été modifié. Réessaie dans un instant.
common-unreadable-request = Désolé, Parlor n’a pas pu lire ta demande, rien n’a donc été modifié. Réessaie.
common-taking-long = C’est un peu long. Parlor a commencé, et finira tout seul.
common-set-aside = Ces données sont illisibles : elles sont conservées, mais mises de côté. Désolé ! Consulte /help pour faire autre chose.

common-ping = { $mentions } : { $news } { $link }
common-go-to-board = Voir le plateau
common-go-to-card = Voir la fiche

common-too-many-actions = Doucement : la limite est de { $most } actions en 10 secondes. Réessaie { $free }.
common-too-many-messages = Doucement : la limite est de { $most } nouveaux messages publics par minute, sans compter les coups. Réessaie { $free }.
common-too-many-requests = Parlor traite déjà { $most } de tes demandes. Attends ses réponses avant d’en faire une autre.
common-too-many-challenges = Tu as défié { $name } { $most } fois sans qu’une partie commence, c’est la limite. Propose plutôt une place libre, ou réessaie { $free }.

common-pick-language = Choisir une langue
