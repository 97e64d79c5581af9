liarsdice-title = Dés menteurs
    .at = aux Dés menteurs
    .of = de Dés menteurs
    .the = les Dés menteurs
liarsdice-rules =
    Tout le monde lance cinq dés en secret. Appuie sur « { liarsdice-my-dice } » pour voir les tiens.

    À ton tour, annonce combien de dés montrent une même face, tous gobelets réunis : « 3 { liarsdice-word-fours } » affirme qu’il y en a au moins trois. Chaque enchère doit porter sur plus de dés que la précédente, ou sur autant de dés d’une face plus haute.

    Ou dis « { liarsdice-liar } » Tous les gobelets sont levés. Si l’enchère était vraie, tu perds un dé ; sinon, la personne qui l’a faite en perd un. Qui a perdu ouvre la manche suivante, et la dernière personne à avoir des dés l’emporte.

    Les as sont des jokers, et comptent pour toutes les faces. Ils ne peuvent pas ouvrir une manche. Pour passer aux as, il faut la moitié du nombre, arrondie au-dessus ; pour en sortir, le double plus un.

    La première fois que quelqu’un tombe à un seul dé, s’il reste au moins trois joueurs, la manche suivante est palifico : les as ne sont pas des jokers, et la première enchère fixe la face.

    Avec rules:calza, tu peux aussi dire « { liarsdice-exact } » Si l’enchère tombe pile, tu récupères un dé, jusqu’à cinq ; sinon, tu en perds un. C’est interdit en palifico.

    Abandonner ou dépasser le temps t’élimine, et ton gobelet compte jusqu’à la fin de la manche. Pour taper un coup : /move 3 4, /move { liarsdice-word-three } { liarsdice-word-fours } ou /move { liarsdice-word-liar }.

liarsdice-round = Manche { $round } · { $dice } dés sur la table · les as sont des jokers
liarsdice-palifico-round = Manche { $round } · { $dice } dés sur la table · **palifico** : les as ne sont pas des jokers, et la face ne peut pas changer
liarsdice-player =
    { $dice ->
        [one] **{ $name }** : { $dice } dé
       *[other] **{ $name }** : { $dice } dés
    }
liarsdice-player-out = **{ $name }** : hors jeu
liarsdice-bid = { $name } annonce **{ $bid }**.
liarsdice-no-bid = { $name } ouvre les enchères.
liarsdice-called-liar = { $caller } a dit « Menteur » à { $bidder }, qui annonçait { $bid }. Il y en a **{ $count }** :
liarsdice-called-exact = { $caller } a dit « Exact » à { $bidder }, qui annonçait { $bid }. Il y en a **{ $count }** :
liarsdice-loses-a-die = { $name } perd un dé.
liarsdice-is-out = { $name } est hors jeu.
liarsdice-wins-a-die = { $name } récupère un dé.
liarsdice-keeps-five = { $name } a vu juste, mais a déjà cinq dés.
liarsdice-your-dice = Tes dés à la manche { $round } : { $dice }
liarsdice-no-dice = Tu n’as plus de dés.

liarsdice-my-dice = Mes dés
liarsdice-liar = Menteur !
liarsdice-exact = Exact !
liarsdice-count-menu = Annoncer plus de dés
liarsdice-at-least = Au moins { $count }

liarsdice-unreadable = donne un nombre puis une face, comme « 3 4 » ou « { liarsdice-word-three } { liarsdice-word-fours } », ou dis « { liarsdice-word-liar } »
liarsdice-not-a-face = les faces d’un dé vont de 1 à 6. Donne d’abord le nombre, puis la face
liarsdice-too-many = il n’y a que { $dice } dés sur la table
liarsdice-too-low = c’est trop bas : pour cette face, l’enchère minimale est { $bid }
liarsdice-wild-opening = les as sont des jokers, ils ne peuvent donc pas ouvrir une manche
liarsdice-face-fixed = dans une manche palifico, la face ne peut pas changer
liarsdice-nothing-to-call = il n’y a pas encore d’enchère à contester. Fais la première
liarsdice-no-calza = on ne peut dire « Exact » qu’avec rules:calza, et jamais dans une manche palifico
liarsdice-over = la partie est déjà terminée

liarsdice-hint-bid = Vu tes dés et les enchères déjà faites, celle-ci a environ { $percent } % de chances d’être vraie.
liarsdice-hint-liar = Vu tes dés et les enchères déjà faites, la dernière n’a qu’environ { $percent } % de chances d’être vraie.
liarsdice-hint-exact = Vu tes dés et les enchères déjà faites, la dernière a environ { $percent } % de chances d’être exacte.

liarsdice-review =
    { $name } : { $true_bids ->
        [one] { $true_bids } enchère vraie
       *[other] { $true_bids } enchères vraies
    } sur { $bids }, et { $right_calls ->
        [one] { $right_calls } contestation juste
       *[other] { $right_calls } contestations justes
    } sur { $calls }.

# This is shown only as a face: "1 as", not "1 un".
liarsdice-word-one = as
    .also = un, une
liarsdice-word-two = deux
liarsdice-word-three = trois
liarsdice-word-four = quatre
liarsdice-word-five = cinq
liarsdice-word-six = six
liarsdice-word-seven = sept
liarsdice-word-eight = huit
liarsdice-word-nine = neuf
liarsdice-word-ten = dix
liarsdice-word-eleven = onze
liarsdice-word-twelve = douze
liarsdice-word-thirteen = treize
liarsdice-word-fourteen = quatorze
liarsdice-word-fifteen = quinze
liarsdice-word-sixteen = seize
liarsdice-word-seventeen = dix-sept
liarsdice-word-eighteen = dix-huit
liarsdice-word-nineteen = dix-neuf
liarsdice-word-twenty = vingt
liarsdice-word-ones = as
    .also = uns, paco, pacos, joker, jokers
liarsdice-word-twos = deux
liarsdice-word-threes = trois
liarsdice-word-fours = quatre
    .also = quatres
liarsdice-word-fives = cinq
    .also = cinqs
liarsdice-word-sixes = six
liarsdice-word-liar = menteur
    .also = menteuse, mensonge, tu mens, je doute
liarsdice-word-exact = exact
    .also = exacte, exactement, pile, tout pile, pile poil
