pet-guide-title = Compagnons
pet-guide =
    Adopte un compagnon avec /pet adopt. C’est le même sur tous les serveurs, et il ne meurt ni ne part jamais. /pet show ouvre sa fiche, ou rend visite à celui de quelqu’un d’autre.

    La faim et l’ennui montent avec le temps et décident de son humeur : aux anges, tranquille, fébrile, de mauvais poil ou en colère. Une visite par jour suffit à le garder tranquille. Parler te dit ce qu’il veut, et Nourrir calme sa faim.

    Promener et Jouer chassent l’ennui. Une promenade, c’est un bon kilomètre qui ouvre l’appétit, et la première de la journée rapporte une trouvaille. Le premier jeu de la journée fait plus qu’une promenade, les suivants moins, et cinq jours de jeu lui apprennent un tour.

    Tout compagnon fait parfois une bêtise, et gagne alors en indépendance. Gronde-le une fois pour y remédier ; le gronder quand il a été sage lui fait de la peine. À 60 d’indépendance, il refuse de parler, jusqu’à ce que des soins et de justes réprimandes le ramènent à toi.

    Il grandit au fil des jours de soins, un par jour (UTC), même si tu cliques sans arrêt. Une série tolère 48 heures entre deux visites, et favorise les trouvailles rares. Tu t’absentes ? /pet sitter le met en pension : le temps s’arrête jusqu’à tes prochains soins.

pet-word-dog = chien
    .gender = masculine
    .also = chienne, chiot, un chien
pet-word-cat = chat
    .gender = masculine
    .also = chatte, chaton, un chat
pet-word-dragon = dragon
    .gender = masculine
    .also = dragonne, un dragon
pet-word-parrot = perroquet
    .gender = masculine
    .also = un perroquet
pet-word-frog = grenouille
    .gender = feminine
    .also = une grenouille

# .place says where a stage stands: as the head noun ("un bébé grenouille"), before the species, or after it.
pet-stage-baby = bébé
    .place = head
pet-stage-young = jeune
    .place = before
pet-stage-teenage = ado
    .place = after
pet-stage-grown = adulte
    .place = after
pet-stage-venerable = vénérable
    .place = after
pet-stage-legendary = légendaire
    .place = after

# Each follows "est", and is the same in both genders.
pet-mood-happy = aux anges
pet-mood-content = tranquille
pet-mood-restless = fébrile
pet-mood-grumpy = de mauvais poil
pet-mood-mad = en colère
pet-mood-and-hurt = { $mood }, avec le cœur gros

pet-offer = **Pour la vie**
    Une visite par jour suffit.
pet-button-adopt = Adopter un compagnon
pet-form-title = Adopter un compagnon
pet-form-name = Nom
pet-form-name-hint = De 1 à 32 caractères
pet-form-species = Espèce
pet-form-species-hint = { $species }, ou rien pour une surprise
pet-no-such-species = « { $typed } » ne fait pas partie des espèces à adopter. Choisis parmi { $species }, ou laisse le champ vide.
pet-adopted = Bienvenue à la maison ! Une visite par jour, et { $name } ne manquera de rien.
pet-adopted-already = Tu as déjà un compagnon, et on ne peut en avoir qu’un. Va le voir avec /pet show.
pet-renamed = { $name } essaie son nouveau nom, et décide de le garder.

pet-name-invisible = ce nom serait invisible. Choisis-en un de 1 à { $most } caractères visibles
pet-name-too-long = ce nom fait { $length } caractères. Choisis-en un de { $most } au plus
pet-name-has-custom-emoji = un nom ne peut pas contenir l’émoji personnalisé d’un serveur, car ton compagnon te suit sur tous les serveurs. Utilise un émoji standard

pet-title =
    { $stage-place ->
        [head] Un { $stage } { $species }
        [before]
            { $species-gender ->
                [feminine] Une { $stage } { $species }
               *[masculine] Un { $stage } { $species }
            }
       *[after]
            { $species-gender ->
                [feminine] Une { $species } { $stage }
               *[masculine] Un { $species } { $stage }
            }
    }
pet-whose = **{ $name }**, qui vit chez { $owner }
pet-quoted = « { $words } »
pet-with-sitter = En pension : le temps et la série sont en pause jusqu’à ce que tu reviennes lui parler, le nourrir, le promener ou jouer.
pet-finds = Trouvailles, { $count } sur { $total } : { $finds }
pet-tricks = Tours : { $tricks }

pet-hunger = Faim
pet-boredom = Ennui
pet-independence = Indépendance

pet-days-of-care =
    { $days ->
        [one] { $days } jour de soins
       *[other] { $days } jours de soins
    }
pet-streak = série de { $streak }
pet-streak-and-best = série de { $streak } (record : { $best })
pet-miles = { $miles } km
pet-grows-in =
    { $days ->
        [one] grandit dans { $days } jour
       *[other] grandit dans { $days } jours
    }

pet-button-talk = Parler
pet-button-feed = Nourrir
pet-button-walk = Promener
pet-button-play = Jouer
pet-button-discipline = Gronder
pet-button-bye = Au revoir

pet-shows-trick = { $name } te montre comment { $trick }.




pet-visited-glad = { $name } fait la fête à { $visitor }.
pet-visited-wary = { $name } garde un œil sur { $visitor }.
pet-visited-away = { $name } envoie une carte postale à { $visitor }.

pet-wants-food = { $name } est { $mood } et réclame à manger.
pet-wants-fun = { $name } est { $mood } et réclame une promenade ou un jeu.
pet-wants-company = { $name } est { $mood } et ne veut que ta compagnie.
pet-ate = { $name } mange.
pet-walked = Vous faites un kilomètre ensemble.
pet-played = Vous jouez ensemble.
pet-played-again = Le premier jeu de la journée était le meilleur ; une promenade ferait plus d’effet.
pet-next-trick =
    { $days ->
        [one] Prochain tour dans { $days } jour de jeu.
       *[other] Prochain tour dans { $days } jours de jeu.
    }
pet-learned = { $name } a appris à **{ $trick }** !
pet-grew =
    { $name } est maintenant { $stage-place ->
        [head] un **{ $stage } { $species }**
        [before]
            { $species-gender ->
                [feminine] une **{ $stage } { $species }**
               *[masculine] un **{ $stage } { $species }**
            }
       *[after]
            { $species-gender ->
                [feminine] une **{ $species } { $stage }**
               *[masculine] un **{ $species } { $stage }**
            }
    } !
pet-came-home = { $name } rentre de pension, et le temps reprend son cours.

pet-misbehaved = **Oh, la bêtise !** { $misdeed }, et gagne en indépendance.
pet-not-yet-disciplined = Bêtise encore impunie : { $misdeed }.
pet-disciplined = { $name } sait que c’était mérité, et perd en indépendance.
pet-wronged = { $name } n’a rien fait de mal, et a le cœur gros. Lui parler l’aidera.
pet-too-independent = { $name } a pris trop d’indépendance, et refuse de parler. Il faut gronder à chaque bêtise, puis nourrir, promener et jouer, jusqu’à ce que son indépendance passe sous { $limit }.

pet-found = { $name } trouve { $find }.
pet-found-new = Une nouveauté pour la collection !
pet-found-rare = Une trouvaille rare !
pet-found-again = Tu as déjà ça : autant en faire profiter le prochain promeneur.


pet-goodbye-aloof = { $name } te regarde partir, mais seulement quand tu as le dos tourné.
pet-streak-ends = Sans nouvelle visite, la série s’arrête { $deadline }.
pet-come-back = Reviens avec /pet show.

pet-release-title = Te séparer de ton compagnon ?
pet-release-good-home = { $name } ira dans un bon foyer, et tu pourras adopter de nouveau quand tu voudras.
pet-release-is-final = Ses jours de soins, ses trouvailles et ses tours partiront aussi, et c’est irréversible.
pet-release-or-sitter = Pour une simple pause, /pet sitter arrête le temps.
pet-released-title = Un nouveau foyer
pet-released-thanks = Merci pour ces moments passés ensemble. /pet adopt sera là quand tu voudras.
pet-kept-title = On ne se quitte pas
pet-kept = { $name } reste avec toi. Rends-lui visite avec /pet show.

pet-in-stats = Compagnon : **{ $name }**
pet-kind =
    { $stage-place ->
        [after] { $species } { $stage }
       *[before] { $stage } { $species }
    }
pet-leaderboard-title = Compagnons · classement
pet-leaderboard-rule = Selon les jours de soins : chaque jour (UTC) avec une discussion, un repas, une promenade ou un jeu compte une fois.

pet-none-yet = Tu n’as pas encore de compagnon. Trouves-en un avec /pet adopt.
pet-friend-has-none = { $owner } n’a pas encore de compagnon, mais peut en trouver un avec /pet adopt.
pet-bots-have-none = Les bots n’ont pas de compagnon. Désigne plutôt une personne.
pet-gone = Ce compagnon est parti dans un nouveau foyer. Va voir le tien avec /pet show, ou trouves-en un avec /pet adopt.
pet-not-yours = Seule la personne qui l’a adopté peut s’occuper de ce compagnon. Va voir le tien avec /pet show, ou trouves-en un avec /pet adopt.
pet-set-aside = La fiche de ce compagnon est illisible : elle est conservée, mais mise de côté jusqu’à ce que Parlor puisse la lire. Désolé ! Préviens la personne qui gère ce bot.
