console-welcome =
    Parlor, dans un terminal. Tu es ann ; tout le monde partage le clavier.
      /help                        jeux et commandes
      /connect4 computer:facile    affronter l’ordi
      /connect4 opponent:@bob      puis `as bob` et `Accepter`
    Tape le nom d’un [bouton] pour l’actionner, `?` pour l’aide, ou `quit`.
console-guide =
    /commande option:valeur   une commande du bot ; Tab complète
    le nom d’un bouton        l’actionne, sur le dernier message où il figure
    tout le reste             un coup dans ta partie
    as bob                    passe le clavier à bob ; seul `guest` ne modère pas
    in #2                     change de salon
    wait 2h                   fait passer le temps (avec --seed)
    quit
console-private = (visible uniquement par toi)
console-by-dm = (en MP)
console-ping = { $mentions } : { $news }
console-skip = [Entrée pour passer]

console-word-yes = oui
console-word-no = non

console-bots-name = C’est le nom du bot. Choisis-en un autre.
console-real-clock = Ici, l’heure est réelle. Pour avancer le temps, lance : parlor play --seed 1
console-no-such-label = Aucun bouton ne porte ce nom.
console-taken-as-command = { $reason } (Aucun bouton ne porte ce nom, c’est donc la commande { $command } qui a servi.)
console-line-too-long = Une ligne fait au plus { $limit } caractères.
console-who = Précise qui joue, par exemple : as bob
console-which-channel = Les salons sont numérotés : in #2
console-how-long = Précise la durée, jusqu’à 3650d : wait 30s, 5m, 2h ou 3d.
console-no-such-command = Cette commande n’existe pas. Consulte `/help`.
console-which-subcommand = Choisis parmi : { $commands }.
console-too-many-values = C’est trop de valeurs pour /{ $command }. Consulte /help.
console-takes-no-options = /{ $command } n’a pas d’option { $option }, ni aucune autre.
console-takes-other-options = /{ $command } n’a pas d’option { $option }. Ses options : { $options }.

console-just-now = à l’instant
console-in-seconds =
    { $count ->
        [one] dans { $count } seconde
       *[other] dans { $count } secondes
    }
console-seconds-ago =
    { $count ->
        [one] il y a { $count } seconde
       *[other] il y a { $count } secondes
    }
console-in-minutes =
    { $count ->
        [one] dans { $count } minute
       *[other] dans { $count } minutes
    }
console-minutes-ago =
    { $count ->
        [one] il y a { $count } minute
       *[other] il y a { $count } minutes
    }
console-in-hours =
    { $count ->
        [one] dans { $count } heure
       *[other] dans { $count } heures
    }
console-hours-ago =
    { $count ->
        [one] il y a { $count } heure
       *[other] il y a { $count } heures
    }
console-in-days =
    { $count ->
        [one] dans { $count } jour
       *[other] dans { $count } jours
    }
console-days-ago =
    { $count ->
        [one] il y a { $count } jour
       *[other] il y a { $count } jours
    }
