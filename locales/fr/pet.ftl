pet-guide-title = Compagnons
pet-guide =
    Adopte un compagnon avec /pet adopt. C’est le même sur tous les serveurs, et il ne meurt ni ne part jamais. /pet show ouvre sa fiche, et avec l’option private, la visite n’apparaît pas dans le salon.

    La faim et l’ennui montent avec le temps et décident de son humeur. Une visite par jour suffit : Parler, Nourrir, Promener et Jouer. Cinq jours de jeu lui apprennent son premier tour.

    La première promenade du jour est une scène avec un choix, qui peut avoir des suites des jours plus tard. Les kilomètres ouvrent de nouveaux lieux. En chemin, on trouve de quoi s’habiller, jouer et compléter des lots : regarde dans Affaires et /pet journal.

    Tout compagnon fait parfois une bêtise, et gagne alors en indépendance. Gronde-le une fois pour y remédier ; le gronder quand il a été sage lui fait de la peine. À 60 d’indépendance, il refuse de parler, jusqu’à ce que des soins et de justes réprimandes le ramènent à toi.

    Ta façon de l’élever décide de ce qu’il devient. Les repas en font une âme casanière, les promenades un esprit aventurier, le jeu un clown, les discussions et les justes réprimandes un cœur d’or, et les bêtises impunies une canaille. Tes choix en promenade comptent le plus. Son caractère se fixe après 30 jours de soins, puis peut changer lentement.

    Désigne quelqu’un dans /pet show pour offrir à son compagnon une friandise, une caresse ou une trouvaille en double. /pet playdate réunit deux compagnons.

    Il grandit au fil des jours de soins, un par jour (UTC), même si tu cliques sans arrêt. Une série tolère 48 heures entre deux visites, et favorise les trouvailles rares. Tu t’absentes ? /pet sitter le met en pension : ses besoins sont en pause, et la série est à l’abri jusqu’à 21 jours. Chaque jour de soins rend une demi-journée de cette réserve.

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

# Each is the same in both genders.
pet-mood-proud = la tête haute
pet-mood-happy = aux anges
pet-mood-content = tranquille
pet-mood-sheepish = profil bas
pet-mood-restless = fébrile
pet-mood-grumpy = de mauvais poil
pet-mood-mad = en colère
pet-mood-sulking = le cœur gros
pet-mood-aloof = sur la réserve

pet-character-cosy = une âme casanière
pet-character-bold = un esprit aventurier
pet-character-playful = un clown
pet-character-gentle = un cœur d’or
pet-character-wild = une canaille
# Each follows "à force de", so none may begin with a vowel.
pet-cause-cosy = bons repas et de confort
pet-cause-bold = promenades et d’aventures
pet-cause-playful = jeux et de blagues
pet-cause-gentle = gentillesse et de justes réprimandes
pet-cause-wild = bêtises impunies ou réprimandes injustes
pet-character-unformed = Ta façon de l’élever décidera de son caractère.
pet-character-forming =
    Devient **{ $character }**, à force de { $cause }. { $days ->
        [one] Son caractère se fixe dans { $days } jour.
       *[other] Son caractère se fixe dans { $days } jours.
    }
pet-character-settled = C’est désormais **{ $character }**, à force de { $cause }.
pet-character-changing = C’est **{ $settled }**, mais qui devient peu à peu { $character }, à force de { $cause }.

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
pet-with-sitter = En pension. Ses besoins sont en pause jusqu’à ce que tu reviennes lui parler, le nourrir, le promener ou jouer.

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
pet-points-today = soins du jour : { $points } sur { $most }

pet-button-talk = Parler
pet-button-feed = Nourrir
pet-button-walk = Promener
pet-button-play = Jouer
pet-button-discipline = Gronder
pet-button-bye = Au revoir
pet-button-things = Affaires
pet-button-journal = Journal
pet-button-treat = Friandise
pet-button-pat = Caresse
pet-button-gift = Cadeau

pet-shows-trick = { $name } te montre comment { $trick }.

pet-visited-glad = { $name } fait la fête à { $visitor }.
pet-visited-wary = { $name } garde un œil sur { $visitor }.
pet-visited-away = { $name } envoie une carte postale à { $visitor }.
pet-treat-glad = { $visitor } tend une friandise. { $name } la prend, et vérifie l’autre main.
pet-treat-wary = { $visitor } tend une friandise. { $name } l’accepte, sans que cela l’engage à rien.
pet-pat-glad = { $visitor } trouve pile le bon endroit, et { $name } bascule lentement sur le côté.
pet-pat-wary = { $name } autorise une caresse à { $visitor }, puis presque une deuxième.
pet-had-visitors =
    { $visits ->
        [one] { $name } a eu de la visite.
       *[other] { $name } a eu { $visits } visites.
    }
pet-was-given = Un cadeau d’un autre compagnon : { $gift }

pet-gift-title = Un cadeau
pet-gifts = { $giver } a des doubles qui manquent à { $name }.
pet-give = En offrir un
pet-gift-given = { $giver } s’en sépare avec courage, et { $name } a du nouveau : { $gift }

pet-playdate-title = Une rencontre pour jouer
pet-playdate-whose = **{ $name }** (qui vit chez { $owner })
pet-playdate-invitation = { $host } invite { $guest } à venir jouer.
pet-playdate-lapses = L’invitation expire { $until }.
pet-button-accept = Accepter
pet-button-decline = Refuser
pet-playdate-ping = { $owner } invite ton compagnon à venir jouer.
pet-playdate-link = Aller au salon
pet-playdate-declined = { $first } et { $second } joueront une autre fois.
pet-playdate-first = **{ $first }** et **{ $second }** se rencontrent pour la première fois.
pet-playdate-again = **{ $first }** reconnaît **{ $second }** tout de suite. Leur dernière rencontre, c’était { $last }.
pet-playdate-best-friends = **{ $first }** et **{ $second }** sont inséparables, et c’est leur rencontre numéro { $count }.
pet-playdate-first-friend = { $name } a noué sa première amitié.

pet-things = { $name } renverse toutes ses affaires par terre.
pet-things-none = { $name } n’a encore ni accessoire ni jouet. La première promenade du jour rapporte souvent quelque chose.
pet-things-spares = Pour offrir un double, désigne quelqu’un dans /pet show.
pet-wear = Porter
pet-play-with = Jouer avec
pet-wear-nothing = Rien
pet-dressed = { $name } fait l’essayage, et part en quête d’un miroir.
pet-undressed = { $name } sent comme un courant d’air.

pet-wants-food = { $name } réclame à manger.
pet-wants-fun = { $name } réclame une promenade ou un jeu.
pet-wants-company = { $name } ne veut que ta compagnie.
pet-ate = { $name } mange.
pet-full = { $name } n’a plus faim, et prend une bouchée par politesse.
pet-walked = Vous faites un kilomètre ensemble.
pet-played = Vous jouez ensemble.
pet-played-again = Le premier jeu de la journée était le meilleur ; une promenade ou un jouet ferait plus d’effet.
pet-next-trick =
    { $days ->
        [one] Prochain tour dans { $days } jour de jeu.
       *[other] Prochain tour dans { $days } jours de jeu.
    }
pet-came-home = { $name } rentre de pension, et le temps reprend son cours.

pet-remembers-scene = { $name } s’en souvient. La dernière fois, tu avais choisi « { $choice } ».
pet-step-towards = Un pas de plus pour devenir { $character }.

pet-milestone-adopted = A trouvé un foyer
pet-milestone-grew =
    A grandi : c’est maintenant { $stage-place ->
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
    }
pet-milestone-became = A trouvé son caractère : **{ $character }**
pet-milestone-learned = A appris à **{ $trick }**
pet-milestone-opened = Un nouveau lieu de promenade : **{ $place }**
pet-milestone-completed = A complété un lot : **{ $set }**. Sa récompense, à porter : { $prize }
pet-milestone-streak = Une série de **{ $days } jours**
pet-milestone-friend = A noué sa première amitié

pet-journal-title = Journal
pet-journal-milestones = Étapes
pet-journal-tricks = Tours
pet-journal-friends = Amis
pet-journal-collection = Collection
pet-journal-places = Lieux : { $places }.
pet-journal-next-place = Le prochain est à { $miles } km.
pet-journal-next-place-soon = Il y en a un autre à deux pas.
pet-journal-scenes = Scènes vécues : { $met } sur { $total }
pet-journal-no-friends = Pas encore d’amis. Lance une invitation avec /pet playdate.
pet-journal-friend = **{ $name }** · { $playdates ->
        [one] { $playdates } rencontre, { $last }
       *[other] { $playdates } rencontres, la dernière { $last }
    }
pet-journal-spares = Doubles à offrir : { $spares }
pet-journal-finds = Trouvailles : { $count } sur { $total }. Chaque lot complet rapporte un accessoire à porter.

pet-misbehaved = **Oh, la bêtise !** { $misdeed }, et gagne en indépendance.
pet-not-yet-disciplined = Bêtise encore impunie : { $misdeed }.
pet-disciplined = { $name } sait que c’était mérité, et perd en indépendance.
pet-wronged = { $name } n’a rien fait de mal, et a le cœur gros. Lui parler l’aidera.
pet-too-independent = { $name } a pris trop d’indépendance, et refuse de parler. Il faut gronder à chaque bêtise, puis nourrir, promener et jouer, jusqu’à ce que son indépendance passe sous { $limit }.

pet-found = { $name } trouve { $find }.
pet-found-new = Une nouveauté pour la collection !
pet-found-rare = Une trouvaille rare !
pet-kept-new = Une nouveauté pour la collection : { $find }
pet-kept-spare = Un double, à offrir : { $find }

pet-goodbye-aloof = { $name } te regarde partir, mais seulement quand tu as le dos tourné.
pet-streak-ends = Sans nouvelle visite, la série s’arrête { $deadline }.
pet-come-back = Reviens avec /pet show.

pet-release-title = Te séparer de ton compagnon ?
pet-release-good-home = { $name } ira dans un bon foyer, et tu pourras adopter de nouveau quand tu voudras.
pet-release-is-final = Ses jours de soins, ses trouvailles, ses tours et ses amitiés partiront aussi, et c’est irréversible.
pet-release-or-sitter = Pour une simple pause, il y a /pet sitter.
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
pet-points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
pet-leaderboard-rule = Selon les soins. Chaque jour (UTC), une discussion, un repas, une promenade, un jeu et un compagnon aux anges valent un point chacun. Chaque réprimande injuste coûte deux points du jour.

pet-none-yet = Tu n’as pas encore de compagnon. Trouves-en un avec /pet adopt.
pet-friend-has-none = { $owner } n’a pas encore de compagnon, mais peut en trouver un avec /pet adopt.
pet-bots-have-none = Les bots n’ont pas de compagnon. Désigne plutôt une personne.
pet-gone = Ce compagnon est parti dans un nouveau foyer. Va voir le tien avec /pet show, ou trouves-en un avec /pet adopt.
pet-not-yours = Seule la personne qui l’a adopté peut s’occuper de ce compagnon. Pour lui offrir une friandise ou une caresse, désigne cette personne dans /pet show.
pet-set-aside = La fiche de ce compagnon est illisible : elle est conservée, mais mise de côté jusqu’à ce que Parlor puisse la lire. Désolé ! Préviens la personne qui gère ce bot.
pet-for-visitors = C’est réservé aux visiteurs. Ouvre ta propre fiche avec /pet show.
pet-lacks-thing = Ton compagnon n’a pas encore trouvé ça. Le bouton Affaires montre ce qu’il a.
pet-scene-over = Cette scène est terminée. La suivante viendra avec la première promenade d’une journée.
pet-is-away = { $name } est en pension.
pet-visited-today = Tu as déjà offert une friandise ou une caresse à { $name } aujourd’hui. Reviens { $next }.
pet-gifts-none = { $giver } n’a aucun double qui manque à { $name }. Une trouvaille faite deux fois est gardée comme double.
pet-gift-gone = Tu n’as pas ça en double, ou { $name } l’a déjà.
pet-playdate-needs-another = Pour jouer ensemble, il faut être deux. Désigne quelqu’un d’autre qui a un compagnon.
pet-playdate-unseen = Personne d’autre ne voit les réponses de Parlor ici. Lance l’invitation dans un salon que vous avez en commun.
pet-playdate-not-yours = C’est à { $owner } de répondre à cette invitation.
pet-playdate-lapsed = Cette invitation a reçu une réponse, a été remplacée ou a expiré. Envoies-en une autre avec /pet playdate.
pet-playdate-had-today = Ces deux-là ont déjà joué ensemble aujourd’hui. Prochaine rencontre possible { $next }.
