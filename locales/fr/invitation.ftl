invitation-start-another = Lance une autre partie avec `/{ $command }`.
invitation-expires = Expire { $deadline }
invitation-challenge = { $host } défie { $guest }.
invitation-not-back = (pas encore de retour)
invitation-table = { $host } ouvre une table de { $fewest } à { $most } joueurs, et appuiera sur Commencer.
invitation-seated = À table ({ $count }) : { $names }
invitation-open-seat = { $host } cherche un adversaire. La place est ouverte à tout le monde.
invitation-private = Personne d’autre ne voit ce message : choisis un ordi pour jouer.
invitation-coin-toss = Une partie aussi courte tient surtout à la chance : elle n’est donc pas classée.

invitation-join = Rejoindre
invitation-leave = Quitter
invitation-start = Commencer
invitation-seat-computer = Ajouter un ordi
invitation-play-computer = Affronter plutôt un ordi

invitation-open-seats =
    { $count ->
        [0] Aucune place libre
        [one] { $count } place libre
       *[other] { $count } places libres
    }
invitation-lobby-title = Hall
invitation-live-games =
    { $count ->
        [0] aucune partie en cours
        [one] { $count } partie en cours
       *[other] { $count } parties en cours
    }
invitation-lobby-counts = { $seats }, { $games }.
invitation-how-to-be-listed = Propose une place avec la commande d’un jeu, ou depuis `/help`, et elle apparaîtra ici.
invitation-watch = Regarder
invitation-page = Page { $page } sur { $pages }
invitation-listed-table =
    { $taken ->
        [one] table ouverte par { $host }, { $taken } place prise sur { $seats }
       *[other] table ouverte par { $host }, { $taken } places prises sur { $seats }
    }
invitation-listed-seat = { $host } attend
