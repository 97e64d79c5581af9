tournament-guide-title = Tournois
tournament-guide =
    `/tournament new` ouvre un tournoi pour 256 personnes au plus, à tout jeu qui se joue à deux. Appuie sur { tournament-join } sur sa fiche. Il débute quand la personne qui l’organise appuie sur { tournament-start }, ou à l’heure prévue.

    À chaque ronde, Parlor prévient les joueurs. Appuie sur { tournament-play } : dès que ton adversaire l’a fait aussi, ce message privé devient ton plateau. Si tu le perds, appuie de nouveau sur { tournament-play }. Les autres peuvent regarder depuis /lobby. Tu as 5 minutes pour appuyer (2 en blitz, 2 jours en cadence lente). Sinon, tu perds par forfait, et tu n’as plus d’adversaire jusqu’à ton retour.

    En **élimination directe**, les cotes désignent les têtes de série, et les meilleures sont exemptées si besoin. Une nulle se rejoue en inversant les camps ; après une deuxième nulle, la meilleure tête de série se qualifie.

    Au **système suisse**, tout le monde joue chaque ronde, contre un nouvel adversaire au score proche. Une victoire ou une exemption vaut 1 point, une nulle un demi-point. Le départage se fait au Buchholz (les scores de tes adversaires), au Sonneborn-Berger (ceux des adversaires battus, et la moitié pour les nulles), puis au rang initial. Qui arrive en retard part avec un demi-point.

    Dans une **arène**, appuie sur { tournament-play } dès que tu es libre, jusqu’à la fin du temps. Une victoire vaut 2 points et une nulle 1, le double après deux victoires d’affilée. Une nulle conclue dans les dix premiers coups ne rapporte rien, pas plus qu’une partie finie trop tard.

    Pour que personne ne retarde les autres, chaque camp a en tout 10 minutes par partie en blitz, 20 en cadence normale et 14 jours en cadence lente. Il n’y a ni indices ni reprises de coup. Qui remporte le tournoi garde un trophée dans /stats.

tournament-knockout = Tournoi à élimination directe
tournament-swiss = Tournoi au système suisse
tournament-arena = Tournoi en arène

tournament-join = Rejoindre
tournament-leave = Quitter
tournament-start = Commencer
tournament-play = Jouer
tournament-standings = Classement
tournament-pairings = Rencontres
tournament-bracket = Tableau
tournament-rounds-menu = Une autre ronde

tournament-knockout-rule = Une défaite, et c’est l’élimination. Une nulle se rejoue une fois, puis la meilleure tête de série se qualifie.
tournament-swiss-rule = Tout le monde joue chaque ronde, et le meilleur score l’emporte. Tu peux t’inscrire en cours de route.
tournament-swiss-rule-rounds =
    { $rounds ->
        [one] Tout le monde joue une ronde, et le meilleur score l’emporte.
       *[other] Tout le monde joue { $rounds } rondes, et le meilleur score l’emporte. Tu peux t’inscrire en cours de route.
    }
tournament-arena-rule =
    { $minutes ->
        [one] Joue autant de parties que possible en { $minutes } minute.
       *[other] Joue autant de parties que possible en { $minutes } minutes.
    } Une victoire vaut 2 points et une nulle 1, le double après deux victoires d’affilée.
tournament-no-show-rule = À chaque ronde, tu as { $wait } pour appuyer sur { tournament-play }, sinon tu perds par forfait.
tournament-minutes = { $minutes } minutes
tournament-days = { $days } jours
tournament-starts = Le tournoi commence { $time }.
tournament-organiser-starts = { $name } organise, et appuiera sur { tournament-start }.
tournament-anybody-starts = N’importe qui peut appuyer sur { tournament-start }.
tournament-nobody-yet = Aucune inscription pour l’instant. Il y a { $most } places.
tournament-entries = Inscriptions ({ $count } sur { $most }) : { $names }

tournament-number = Tournoi { $number }
tournament-total-time = { $time } par camp pour toute la partie
# It follows "une copie du", so it is masculine, which "fiche" is not.
tournament-copy-link = message tenu à jour

tournament-round = Ronde { $round } sur { $rounds }
tournament-quarter-finals = Quarts de finale
tournament-semi-finals = Demi-finales
tournament-final = Finale
tournament-press-play = Appuie sur { tournament-play } pour obtenir ton plateau. Le délai expire { $deadline }.
tournament-more-pairings =
    { $count ->
        [one] …et { $count } autre
       *[other] …et { $count } autres
    }
tournament-arena-ends = L’arène se termine { $ends }.
tournament-arena-state = Appuie sur { tournament-play } pour trouver un adversaire. Parties en cours : { $games } · joueurs en attente : { $waiting }

tournament-replay = (partie rejouée)
tournament-won = { $winner } a battu { $loser }
tournament-drawn = { $first } et { $second } ont fait match nul
tournament-void = { $first } contre { $second } : sans résultat
tournament-forfeit = { $winner } a battu { $loser } par forfait
tournament-double-forfeit = { $first } contre { $second } : double forfait
tournament-bye = Exemption pour { $winner }
tournament-higher-seed = { $winner } se qualifie face à { $loser }, comme meilleure tête de série

tournament-champion = Vainqueur : { $name }
tournament-runner-up = Deuxième place : { $name }
tournament-no-champion = Le tournoi est terminé, sans vainqueur.
tournament-no-pairing-left = Le tournoi s’est terminé après la ronde { $rounds } : plus aucune nouvelle rencontre n’était possible.
tournament-cancelled = La personne qui organisait le tournoi l’a annulé.
tournament-expired = Le tournoi n’a jamais commencé, et a expiré.
tournament-called-off = Le tournoi a été annulé : il y avait moins de deux inscriptions à l’heure prévue.
tournament-moderated = La modération a arrêté le tournoi, sans vainqueur.

tournament-points = Pts
tournament-buchholz = Bh
tournament-sonneborn-berger = SB
tournament-games = PJ
tournament-performance = Perf
tournament-swiss-key = { tournament-buchholz } : Buchholz, { tournament-sonneborn-berger } : Sonneborn-Berger, pour le départage · un tiret : absence
tournament-arena-key = { tournament-games } : parties jouées · { tournament-performance } : performance, pour le départage · une étoile : points doublés · un tiret : absence
tournament-your-place = Ta place : { $place } sur { $players }.

tournament-waiting-for-opponent = Ta présence est notée. Quand { $name } appuiera sur { tournament-play }, ce message deviendra ton plateau. Sinon, tu gagneras par forfait { $deadline }.
tournament-in-queue = Tu attends un adversaire, et ce message deviendra ton plateau. Ta place dans la file expire { $until } ; appuie sur { tournament-play } pour la renouveler.
tournament-next-round-later = Tu n’as pas de partie pour l’instant. Parlor te préviendra au début de la prochaine ronde.
tournament-last-round-goes-on = Tu n’as plus de partie à jouer. Le tournoi se terminera quand les autres auront fini les leurs.
tournament-leaving-is-final = Quitter le tournoi ? Ce sera définitif, et si tu y as une partie en cours, tu la perdras.
tournament-leaving-loses = Quitter le tournoi ? Tu perdras ta partie en cours, mais tu garderas tes points.
tournament-left = Tu as quitté le tournoi.
tournament-left-for-now = Tu as quitté le tournoi. Pour revenir, appuie sur { tournament-join } sur sa fiche.
tournament-ended = Le tournoi est arrêté. Les parties en cours peuvent aller à leur terme.

# A ping may go to one person or many, so most say neither "tu" nor "vous".
tournament-ping-round = { $title } · { $round }. Il suffit d’appuyer sur { tournament-play } sur la fiche. Le délai expire { $deadline }.
tournament-ping-replay = { $title } · personne n’a gagné : la partie se rejoue en inversant les camps. Il suffit d’appuyer sur { tournament-play } sur la fiche. Le délai expire { $deadline }.
tournament-ping-arena = { $title } · l’arène est ouverte, et se termine { $ends }. Il suffit d’appuyer sur { tournament-play } sur la fiche.
tournament-ping-reminder = { $title } · la partie attend. Il faut appuyer sur { tournament-play } sur la fiche, sinon ce sera un forfait { $deadline }.
tournament-ping-paused = { $title } · partie perdue par forfait, faute d’avoir appuyé à temps sur { tournament-play }. Pour retrouver un adversaire, il suffit d’appuyer sur { tournament-join } sur la fiche.
tournament-ping-forfeited = { $title } · défaite par forfait, faute d’avoir appuyé à temps sur { tournament-play }.
tournament-ping-champion = { $title } · tu as remporté le tournoi ! Ton trophée est dans /stats.
tournament-ping-called-off = { $title } · le tournoi est annulé : il y avait moins de deux inscriptions.

tournament-trophy = Tournoi remporté · { $game } · { $players } joueurs · { $won }
tournament-older-trophies =
    { $count ->
        [one] …et { $count } autre tournoi
       *[other] …et { $count } autres tournois
    }

tournament-cannot-post = Un tournoi demande un salon de serveur où Parlor peut écrire, pour annoncer chaque ronde. Essaie un autre salon, ou demande aux responsables d’ajouter Parlor.
tournament-too-many-here = Ce serveur a { $most } tournois en cours, c’est la limite. Attends la fin de l’un d’eux, ou demande à la modération d’en arrêter un.
tournament-too-many-own = Tu organises { $most } tournois ici, c’est la limite. Attends la fin de l’un d’eux, ou utilise /tournament end.
tournament-wrong-option = L’option { $option } ne sert qu’avec format:{ $format }. Choisis ce format, ou retire l’option.
tournament-no-fischer = Seuls les jeux de plateau ont des cadences Fischer. Choisis blitz, normale ou lente.
tournament-slow-arena = Une arène se compte en minutes : pas de cadence lente. Pour un championnat, choisis le format suisse ou élimination.
tournament-custom-emoji = Un nom ne peut pas contenir d’émoji propre à un serveur. Utilise des lettres ou des émojis ordinaires.
tournament-unreadable-start = Parlor ne peut pas lire « { $typed } » comme une heure de début, et ne connaît pas ton fuseau horaire. Écris `in 2h` ou `dans 45 minutes`, ou colle un horodatage Discord comme `<t:1800000000>`.
tournament-start-is-past = Cette heure de début est passée : c’était { $time }. Donnes-en une plus tardive, comme `dans 2h`.
tournament-start-is-far = Un tournoi doit commencer dans { $days } jours au plus. Donne une date plus proche.
tournament-none-here = Ce serveur n’a aucun tournoi. Ouvres-en un avec /tournament new.
tournament-no-such = Ce tournoi n’existe pas ici. Choisis-en un dans la liste, ou ouvres-en un avec /tournament new.
tournament-several = Il y a plusieurs tournois ici. Désignes-en un avec l’option tournament : { $numbers }.
tournament-only-organiser = Il n’y a que la personne qui l’organise, { $name }, et la modération qui puissent le lancer. Demande-leur.
tournament-only-moderators = Seule la modération (Gérer les messages) peut arrêter un tournoi, ou, avant le début, la personne qui l’organise. Pour le quitter, utilise /tournament leave.
tournament-end-elsewhere = Ce tournoi est dans un autre salon. Arrête-le là-bas.
tournament-too-few = Il faut au moins deux joueurs pour un tournoi, et celui-ci en a { $count }. Attends que d’autres appuient sur { tournament-join } ; qui l’organise doit le faire aussi pour jouer.
tournament-already-started = Le tournoi a déjà commencé. Appuie sur { tournament-play } pour accéder à ta partie.
tournament-not-started = Le tournoi n’a pas encore commencé. Parlor te préviendra le moment venu.
tournament-is-over = Ce tournoi est terminé. Le résultat est sur sa fiche, et /tournament new en ouvre un autre.
tournament-already-joined = Tu as déjà ta place. Parlor te préviendra au début du tournoi.
tournament-already-playing = Tu y participes déjà. Appuie sur { tournament-play } pour accéder à ta partie.
tournament-entries-closed = Il est trop tard pour rejoindre ce tournoi. Regarde ses parties depuis /lobby, ou ouvres-en un autre avec /tournament new.
tournament-full = Ce tournoi a { $most } joueurs, c’est la limite. Ouvres-en un autre avec /tournament new.
tournament-not-joined = Tu ne participes pas à ce tournoi. Pour t’inscrire, appuie sur { tournament-join } sur sa fiche.
tournament-not-in = Tu ne participes pas à ce tournoi. Ouvres-en un autre avec /tournament new.
tournament-knocked-out = Tu n’es plus en lice dans ce tournoi. Regarde la suite depuis /lobby.

tournament-word-in = dans
    .also = d’ici
tournament-word-and = et
tournament-word-a = un
    .also = une
tournament-word-seconds = secondes
    .also = seconde, sec, secs
tournament-word-minutes = minutes
    .also = minute, min, mins, mn
tournament-word-hours = heures
    .also = heure, hr, hrs
tournament-word-days = jours
    .also = jour, j, jr, jrs
tournament-word-weeks = semaines
    .also = semaine, sem
