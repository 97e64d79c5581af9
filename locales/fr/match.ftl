# No message puts "de" or "que" before a name, since it would have to elide before some.
match-computer = Ordi ({ $level })
match-numbered-computer = Ordi{ $number } ({ $level })
match-former-player = Un ancien joueur
match-versus = { $first } contre { $second }
match-heading = { $game } : { $players }
match-player-count = { $count } joueurs
match-solo-player = En solo : { $name }

match-thinking = { $mover } réfléchit…
match-timed-turn = À { $mover } de jouer. Le temps expire { $deadline }.
match-turn = À { $mover } de jouer.
match-waiting-for = On attend { $names }.
match-time-runs-out = Le temps expire { $deadline }.
match-nothing-private = Tu n’as pas encore joué à ce tour.
match-clocks = Pendules :
match-computer-declines-draw = L’ordi refuse la nulle : il pense avoir l’avantage.
match-offers-draw = { $name } propose la nulle.
match-asks-to-undo = { $name } demande à reprendre son dernier coup.
match-asks-to-turn-board = { $name } demande que le plateau se tourne vers qui doit jouer.
match-asks-to-fix-board = { $name } demande à fixer le plateau, avec en bas le camp qui a commencé.
match-series = Série : { $scores }
match-cannot-ping = Parlor ne peut pas te prévenir ici quand le temps presse : jette un œil à `/game list` de temps en temps.
match-copy = Ceci est une copie du { $link }.
match-copy-link = plateau en cours
match-moved = Cette partie continue sur { $link }. S’il est introuvable, utilise `/game show game:{ $id }`.
match-moved-link = un plateau plus récent
match-set-aside = La partie { $id } est illisible : elle est conservée, mais mise de côté jusqu’à ce que Parlor puisse la lire. Désolé ! Consulte /help pour en lancer une autre.
match-set-aside-title = Mise de côté

match-read-in-english = Le coup `{ $mv }` joué par { $name } a été lu en notation anglaise, soit `{ $squares }`

match-id = Partie { $id }
match-option = { $option } : { $value }
match-first-by-lot = tirage au sort pour commencer
match-moves-first = { $name } commence
match-moves-last = { $name } joue en dernier
match-used-hint = { $name } a pris un indice
match-rated = classée
match-unrated = amicale
match-clock = cadence { $clock }
match-from-position = à partir de `{ $position }`
match-from-set-position = à partir d’une position donnée
match-own-view = Ta propre vue du { $link }
match-own-view-link = plateau en cours

match-rules = Règles
match-resign = Abandon
match-draw = Nulle
match-undo = Reprendre
match-hint = Indice
match-accept = Accepter
match-decline = Refuser
match-rematch = Revanche
match-play-again = Rejouer
match-next-game = Partie suivante
match-review = Analyse
match-refresh = Actualiser
match-flip = Pivoter
match-let-board-turn = Laisser tourner
match-fix-board = Fixer le plateau

match-finished-alone = { $name } a terminé : { $reason }.
match-won-alone = { $name } a gagné : { $reason }.
match-lost-alone =
    { $reason-joins ->
        [directly] { $name } a perdu { $reason }.
       *[colon] { $name } a perdu : { $reason }.
    }
match-wins =
    { $reason-joins ->
        [directly] { $name } gagne { $reason }.
       *[colon] { $name } gagne : { $reason }.
    }
match-drawn =
    { $reason-joins ->
        [directly] Partie nulle { $reason }.
       *[colon] Partie nulle : { $reason }.
    }
match-shared-win = { $names } se partagent la victoire : { $reason }.
match-declined = { $name } a refusé le défi.
match-cancelled = L’invitation a été annulée.
match-expired = L’invitation a expiré.
match-aborted = Quittée dès le début, la partie est annulée et ne compte pour personne.
match-drawn-at-once = La nulle a été conclue dès le début : la partie est annulée et ne compte pour personne.
match-deserted = Tout le monde est parti : la partie ne compte pour personne.
match-lapsed = La partie a expiré après 30 jours d’inactivité, et ne compte pour personne.
match-unshown = Le temps a expiré sur un tour que Parlor n’a pas pu afficher ici : la partie ne compte pour personne.
match-moderated = La modération a arrêté cette partie. Elle ne compte pour personne.
match-wants-rematch = { $name } propose une revanche. Appuie sur Revanche pour accepter.
match-ratings = Cotes : { $changes }
match-not-rated = Partie non classée : entre deux mêmes personnes, seules les cinq premières de la journée le sont.

match-resign-title = Abandonner ?
match-resign-question = Abandonner cette partie { $game-of } ?
match-resigning-loses = Elle comptera comme une défaite.
match-resigning-aborts = Elle sera annulée et ne comptera pour personne.
match-resigning-places-last = Tu finiras derrière les personnes qui continuent.
match-resigned = Tu as abandonné.
match-ended-title = Partie arrêtée
match-which-move-title = Quel coup ?
match-which-move = Plusieurs coups correspondent. Choisis-en un.
match-moved-on = La partie a avancé entre-temps.
match-ended = La partie « { $heading } » est arrêtée, et ne compte pour personne.
match-hint-title = Indice
match-try-move = Mon conseil : **{ $mv }**.
match-late-hint = Avec un indice après le premier essai, cette partie compte comme perdue au classement.
match-no-hint = Il n’y a rien à conseiller ici.

match-open-games-title = Tes parties
match-no-open-games = Tu n’as aucune partie en cours ici. Consulte /help pour en lancer une.
match-finished-games-title = Tes parties terminées
match-no-finished-games = Tu n’as encore terminé aucune partie ici. Consulte /help pour en lancer une.
match-pick-finished-game = Revoir une partie
match-board-link = plateau
match-less-pressing = Moins urgent : `{ $ids }`
match-waiting = en attente de joueurs, expire { $deadline }
match-their-turn = à ton adversaire
match-your-timed-turn = **à toi de jouer**, le temps expire { $deadline }
match-your-turn = à toi de jouer

match-forfeit = forfait
match-move-of = Coup { $number } sur { $last } : { $name }, **{ $mv }**
match-step-back = Précédent
match-step-forward = Suivant
match-step-first = Début
match-step-last = Fin
match-the-start = Début de la partie.
match-step-through = Revoir
match-review-title = { $game } · analyse
