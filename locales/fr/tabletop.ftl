tabletop-guide-title = Le plateau libre
tabletop-guide =
    /board new installe le plateau de ce salon, de 2 × 2 à 26 × 26. Tout le monde peut ajouter, retirer et déplacer des pièces des deux camps, dans n’importe quel ordre. Rangées et colonnes se comptent à partir de 1 en haut à gauche, et les colonnes ont aussi des lettres : e3, c’est la rangée 3, colonne 5.

    Sélectionne une pièce, puis une case marquée. Choisis-les dans les listes, zoome jusqu’à ce que les cases deviennent des boutons, ou tape une case. Chaque personne a sa propre sélection, mais la vue est commune. Annuler revient sur les 50 derniers changements.

    Aller sur un ennemi le prend. Les pièces d’échecs se déplacent comme aux échecs, sans échec au roi, roque ni prise en passant. Un pion de dames avance en diagonale et prend en sautant ; couronné, il peut aussi reculer. Les blancs jouent vers le haut. Sur la dernière rangée, un pion devient dame et un pion de dames est couronné. Le déplacement libre lève ces règles.

    Pour une carte, il y a des murs, des jetons de six couleurs et des jetons marqués de A à Z. Ils vont sur n’importe quelle case vide, bloquent les autres pièces, ne prennent jamais et ne sont jamais pris. Un mur te reste en main jusqu’à ce que tu le reposes.

    En lettres : P pion, N cavalier, B fou, R tour, Q dame, K roi, C pion de dames, W pion couronné. Les blancs ont les majuscules. ### est un mur, @r un jeton rouge et <A> un jeton à lettre. [N] est sélectionné, + marque où il peut aller, et ( ) le dernier changement.

    La personne qui a créé le plateau et la modération peuvent le verrouiller pour les autres, le remplacer ou le fermer.

# Each piece has its articles alone: .the, .The, .a, .of ("du", "de la") and .new ("un nouveau", "une nouvelle").
tabletop-white-pawn = pion blanc
    .the = le
    .The = Le
    .a = un
    .of = du
    .new = un nouveau
tabletop-white-knight = cavalier blanc
    .the = le
    .The = Le
    .a = un
    .of = du
    .new = un nouveau
tabletop-white-bishop = fou blanc
    .the = le
    .The = Le
    .a = un
    .of = du
    .new = un nouveau
tabletop-white-rook = tour blanche
    .the = la
    .The = La
    .a = une
    .of = de la
    .new = une nouvelle
tabletop-white-queen = dame blanche
    .the = la
    .The = La
    .a = une
    .of = de la
    .new = une nouvelle
tabletop-white-king = roi blanc
    .the = le
    .The = Le
    .a = un
    .of = du
    .new = un nouveau
tabletop-white-checker = pion de dames blanc
    .the = le
    .The = Le
    .a = un
    .of = du
    .new = un nouveau
tabletop-white-crowned = pion couronné blanc
    .the = le
    .The = Le
    .a = un
    .of = du
    .new = un nouveau
tabletop-black-pawn = pion noir
    .the = le
    .The = Le
    .a = un
    .of = du
    .new = un nouveau
tabletop-black-knight = cavalier noir
    .the = le
    .The = Le
    .a = un
    .of = du
    .new = un nouveau
tabletop-black-bishop = fou noir
    .the = le
    .The = Le
    .a = un
    .of = du
    .new = un nouveau
tabletop-black-rook = tour noire
    .the = la
    .The = La
    .a = une
    .of = de la
    .new = une nouvelle
tabletop-black-queen = dame noire
    .the = la
    .The = La
    .a = une
    .of = de la
    .new = une nouvelle
tabletop-black-king = roi noir
    .the = le
    .The = Le
    .a = un
    .of = du
    .new = un nouveau
tabletop-black-checker = pion de dames noir
    .the = le
    .The = Le
    .a = un
    .of = du
    .new = un nouveau
tabletop-black-crowned = pion couronné noir
    .the = le
    .The = Le
    .a = un
    .of = du
    .new = un nouveau
tabletop-wall = mur
    .the = le
    .The = Le
    .a = un
    .of = du
    .new = un nouveau
tabletop-red-token = jeton rouge
    .the = le
    .The = Le
    .a = un
    .of = du
    .new = un nouveau
tabletop-orange-token = jeton orange
    .the = le
    .The = Le
    .a = un
    .of = du
    .new = un nouveau
tabletop-yellow-token = jeton jaune
    .the = le
    .The = Le
    .a = un
    .of = du
    .new = un nouveau
tabletop-green-token = jeton vert
    .the = le
    .The = Le
    .a = un
    .of = du
    .new = un nouveau
tabletop-blue-token = jeton bleu
    .the = le
    .The = Le
    .a = un
    .of = du
    .new = un nouveau
tabletop-purple-token = jeton violet
    .the = le
    .The = Le
    .a = un
    .of = du
    .new = un nouveau
tabletop-lettered-token = jeton { $letter }
    .the = le
    .The = Le
    .a = un
    .of = du
    .new = un nouveau
tabletop-piece-label = { $piece }

tabletop-word-pawn = pion
tabletop-word-knight = cavalier
    .also = cheval
tabletop-word-bishop = fou
tabletop-word-rook = tour
tabletop-word-queen = dame
    .also = reine
tabletop-word-king = roi
tabletop-word-checker = pion de dames
    .also = pion de dame
# Not "damé": without its accent, that is the queen.
tabletop-word-crowned = couronné
tabletop-word-crowned-checker = pion couronné
    .also = pion damé
tabletop-word-wall = mur
tabletop-word-token = jeton
tabletop-word-letter = lettre
tabletop-word-red = rouge
tabletop-word-orange = orange
tabletop-word-yellow = jaune
tabletop-word-green = vert
    .also = verte
tabletop-word-blue = bleu
    .also = bleue
tabletop-word-purple = violet
    .also = violette, mauve
tabletop-word-white = blancs
    .also = blanc, blanche, blanches, les blancs
tabletop-word-black = noirs
    .also = noir, noire, noires, les noirs

tabletop-title = Plateau libre
tabletop-is-empty = Le plateau est vide. Ajoute une pièce pour commencer.
tabletop-how-to-move = Sélectionne une pièce, puis sa case.
tabletop-may-add = { $name } peut poser { $piece-new } { $piece } sur n’importe quelle case vide.
tabletop-may-go-anywhere = { $name } tient { $piece-the } { $piece } en { $square }, qui peut aller n’importe où.
tabletop-may-go-nowhere = { $name } tient { $piece-the } { $piece } en { $square }, qui ne peut aller nulle part.
tabletop-may-go-to-marked =
    { $count ->
        [one] { $name } tient { $piece-the } { $piece } en { $square }, qui peut aller sur { $count } case marquée.
       *[other] { $name } tient { $piece-the } { $piece } en { $square }, qui peut aller sur { $count } cases marquées.
    }
tabletop-may-go-out-of-view =
    { $count ->
        [one] { $name } tient { $piece-the } { $piece } en { $square }, qui peut aller sur { $count } case ({ $hidden } hors champ).
       *[other] { $name } tient { $piece-the } { $piece } en { $square }, qui peut aller sur { $count } cases ({ $hidden } hors champ).
    }
tabletop-holds = { $name } tient { $piece-the } { $piece } en { $square }.
tabletop-holds-new = { $name } tient { $piece-new } { $piece }.
tabletop-free-move-is-on = Déplacement libre : toute pièce peut aller n’importe où.
tabletop-is-locked = Verrouillé : seules la personne qui l’a créé et la modération peuvent le modifier.

tabletop-size = { $rows } × { $columns }
tabletop-showing = vue de { $first } à { $last }
tabletop-set-up-by = installé par { $name }

tabletop-set-up = **{ $name }** a installé un nouveau plateau.
tabletop-selected = **{ $name }** a sélectionné { $piece-the } { $piece } en { $square }.
tabletop-picked-up = **{ $name }** a pris en main { $piece-new } { $piece }.
tabletop-put-down = **{ $name }** a reposé la pièce.
tabletop-added = **{ $name }** a ajouté { $piece-a } { $piece } en { $square }.
tabletop-removed = **{ $name }** a retiré { $piece-the } { $piece } en { $square }.
tabletop-moved = **{ $name }** a déplacé { $piece-the } { $piece } de { $from } à { $to }.
tabletop-captured = **{ $name }** a déplacé { $piece-the } { $piece } de { $from } à { $to }, en prenant { $victim-a } { $victim }.
tabletop-promoted = **{ $name }** a déplacé { $piece-the } { $piece } de { $from } à { $to }, et en a fait { $became-a } { $became }.
tabletop-captured-and-promoted = **{ $name }** a déplacé { $piece-the } { $piece } de { $from } à { $to }, en prenant { $victim-a } { $victim }, et en a fait { $became-a } { $became }.
tabletop-freed-moves = **{ $name }** a activé le déplacement libre.
tabletop-bound-moves = **{ $name }** a désactivé le déplacement libre.
tabletop-locked = **{ $name }** a verrouillé le plateau.
tabletop-unlocked = **{ $name }** a déverrouillé le plateau.

tabletop-panned-left = **{ $name }** a décalé la vue vers la gauche.
tabletop-panned-up = **{ $name }** a décalé la vue vers le haut.
tabletop-panned-down = **{ $name }** a décalé la vue vers le bas.
tabletop-panned-right = **{ $name }** a décalé la vue vers la droite.
tabletop-zoomed-in = **{ $name }** a zoomé.
tabletop-zoomed-out = **{ $name }** a dézoomé.

tabletop-undid-addition = **{ $name }** a annulé l’ajout d’{ $piece-a } { $piece } en { $square }.
tabletop-undid-removal = **{ $name }** a annulé le retrait { $piece-of } { $piece } en { $square }.
tabletop-undid-move = **{ $name }** a annulé le déplacement { $piece-of } { $piece } de { $from } à { $to }.
tabletop-undid-capture = **{ $name }** a annulé le déplacement { $piece-of } { $piece } de { $from } à { $to }, qui prenait { $victim-a } { $victim }.
tabletop-undid-promotion = **{ $name }** a annulé le déplacement { $piece-of } { $piece } de { $from } à { $to }, qui en faisait { $became-a } { $became }.
tabletop-undid-capture-and-promotion = **{ $name }** a annulé le déplacement { $piece-of } { $piece } de { $from } à { $to }, qui prenait { $victim-a } { $victim } et en faisait { $became-a } { $became }.

tabletop-button-more = Plus
tabletop-button-zoom-in = Zoomer
tabletop-button-zoom-out = Dézoomer
tabletop-button-undo = Annuler
tabletop-button-remove = Retirer
tabletop-button-put-down = Reposer
tabletop-button-left = Gauche
tabletop-button-up = Haut
tabletop-button-down = Bas
tabletop-button-right = Droite

tabletop-pick-early-letter = Choisir une lettre de A à M
tabletop-pick-late-letter = Choisir une lettre de N à Z
tabletop-pick-piece = Choisir la pièce à ajouter
tabletop-pick-token = Choisir le jeton à ajouter
tabletop-pick-setup = Choisir la nouvelle disposition
tabletop-pick-target = Déplacer en
tabletop-pick-selection = Sélectionner une pièce
tabletop-pick-row = Choisir une case par sa rangée
tabletop-pick-more = Ajouter, taper et plus encore
tabletop-pick-square = Choisir une case de la rangée { $row }

tabletop-row = Rangée { $row }
tabletop-menu-add-piece = Ajouter une pièce
tabletop-menu-add-token = Ajouter un jeton ou un mur
tabletop-menu-add-letter = Ajouter une lettre
tabletop-menu-type-select = Sélectionner au clavier
tabletop-menu-type-move = Déplacer au clavier
tabletop-menu-type-add = Ajouter au clavier
tabletop-menu-type-remove = Retirer au clavier
tabletop-menu-free-move-on = Activer le déplacement libre
tabletop-menu-free-move-off = Désactiver le déplacement libre
tabletop-menu-lock = Verrouiller
tabletop-menu-unlock = Déverrouiller
tabletop-menu-replace = Remplacer
tabletop-menu-close = Fermer
tabletop-menu-help = Comment ça marche

tabletop-form-select = Sélectionner une pièce
tabletop-form-move = Déplacer la pièce sélectionnée en
tabletop-form-add = Ajouter une pièce
tabletop-form-remove = Retirer une pièce
tabletop-form-row = Rangée
tabletop-form-row-hint = De 1 à { $rows } depuis le haut, ou une case complète comme b2
tabletop-form-column = Colonne
tabletop-form-column-hint = De 1 à { $columns } depuis la gauche, sauf si tu as donné une case
tabletop-form-piece = Pièce
tabletop-form-piece-hint = une pièce d’échecs, pion de dames, pion couronné, mur, une couleur comme rouge, ou une lettre
tabletop-form-team = Camp
tabletop-form-team-hint = blancs ou noirs ; les jetons et les murs n’en ont pas

tabletop-not-a-square = « { $typed } » n’est pas une case. Tape une case comme b2, ou une rangée et une colonne.
tabletop-not-a-row = « { $typed } » n’est pas une rangée. Tape un nombre entier, comme 2.
tabletop-not-a-column = « { $typed } » n’est pas une colonne. Tape un nombre entier, comme 2.
tabletop-not-a-piece = « { $typed } » n’est pas une pièce. Tape une pièce d’échecs, pion de dames, pion couronné, mur, une couleur comme rouge, ou une lettre.
tabletop-not-a-team = « { $typed } » n’est pas un camp. Tape blancs ou noirs.
tabletop-needs-square = Indique une case, comme b2, ou une rangée et une colonne.
tabletop-square-given-twice = Donne soit une case, soit une rangée et une colonne, pas les deux.
tabletop-needs-letter = Indique la lettre du jeton, de A à Z.
tabletop-needs-team = Il faut un camp à cette pièce ({ $kind }) : blancs ou noirs.
tabletop-has-no-team = { $piece-The } { $piece } n’a pas de camp. N’en indique pas, ou écris le nom d’une pièce d’échecs en entier.
tabletop-square-off-board = { $square } est hors du plateau. Donne une case de a1 à { $last }.
tabletop-numbers-off-board = Rangée { $row }, colonne { $column } : c’est hors du plateau. Donne une rangée de 1 à { $rows } et une colonne de 1 à { $columns }.

tabletop-occupied = Il y a déjà { $piece-a } { $piece } en { $square }. Choisis une case vide, ou libère d’abord celle-ci.
tabletop-nothing-to-select = Il n’y a rien à sélectionner en { $square }. Choisis une case occupée.
tabletop-nothing-to-remove = Il n’y a rien à retirer en { $square }. Choisis une case occupée.
tabletop-nothing-selected = Tu n’as sélectionné aucune pièce, ou elle a bougé depuis. Appuie sur une pièce, ou utilise /board select.
tabletop-nothing-to-put-down = Tu n’as aucune pièce à reposer. Sélectionnes-en une d’abord.
tabletop-nothing-to-undo = Il n’y a rien à annuler. Un plateau retient ses { $kept } derniers changements.
tabletop-view-at-limit = La vue ne va pas plus loin dans ce sens. Essaie une autre direction.
tabletop-already-there = { $piece-The } { $piece } est déjà en { $square }. Choisis une autre case.
tabletop-cannot-capture-own = { $piece-The } { $piece } ne peut pas prendre { $other-the } { $other } en { $square }, qui est de son camp. Choisis une autre case.
tabletop-blocked = { $other-The } { $other } en { $square } bloque { $piece-the } { $piece }. Choisis une autre case.
tabletop-cannot-reach = { $piece-The } { $piece } en { $from } ne peut pas atteindre { $to }. { $movement } Choisis une case marquée, ou active le déplacement libre.

tabletop-pawn-moves = Il avance d’une case (ou de deux depuis sa deuxième rangée) et prend en diagonale vers l’avant.
tabletop-knight-moves = Il saute de deux cases dans un sens et d’une sur le côté.
tabletop-bishop-moves = Il se déplace en diagonale.
tabletop-rook-moves = Elle se déplace le long d’une rangée ou d’une colonne.
tabletop-queen-moves = Elle se déplace le long d’une rangée, d’une colonne ou d’une diagonale.
tabletop-king-moves = Il se déplace d’une case dans n’importe quelle direction.
tabletop-checker-moves = Il avance d’une case en diagonale, ou saute ainsi un ennemi pour le prendre.
tabletop-crowned-moves = Il se déplace d’une case en diagonale, ou saute ainsi un ennemi pour le prendre.

tabletop-locked-against-you = Ce plateau est verrouillé. Demande à la personne qui l’a créé ou à la modération de le déverrouiller.
tabletop-may-not-lock = Seules la personne qui a créé ce plateau et la modération (Gérer les messages) peuvent le verrouiller. Demande-leur.
tabletop-may-not-unlock = Seules la personne qui a créé ce plateau et la modération (Gérer les messages) peuvent le déverrouiller. Demande-leur.
tabletop-may-not-close = Seules la personne qui a créé ce plateau et la modération (Gérer les messages) peuvent le fermer. Demande-leur.
tabletop-may-not-replace = Seules la personne qui a créé ce plateau et la modération (Gérer les messages) peuvent le remplacer. Demande-leur.

tabletop-none-here = Ce salon n’a pas de plateau. Installes-en un avec /board new.
tabletop-bad-rows = Un plateau a de { $least } à { $most } rangées, il ne peut donc pas en avoir { $asked }.
tabletop-bad-columns = Un plateau a de { $least } à { $most } colonnes, il ne peut donc pas en avoir { $asked }.
tabletop-too-small = La disposition « { $setup } » demande au moins { $rows } rangées et { $columns } colonnes. Choisis un plateau plus grand.
tabletop-close-title = Fermer le plateau ?
tabletop-close-warning =
    { $pieces ->
        [one] Le plateau du salon, qui compte { $pieces } pièce, sera rangé. C’est irréversible.
       *[other] Le plateau du salon, qui compte { $pieces } pièces, sera rangé. C’est irréversible.
    }
tabletop-replace-title = Remplacer le plateau ?
tabletop-replace-warning =
    { $pieces ->
        [one] Le plateau du salon, qui compte { $pieces } pièce, sera rangé et remplacé par un nouveau ({ $rows } × { $columns }, { $setup }). C’est irréversible.
       *[other] Le plateau du salon, qui compte { $pieces } pièces, sera rangé et remplacé par un nouveau ({ $rows } × { $columns }, { $setup }). C’est irréversible.
    }
tabletop-closed = **{ $name }** a fermé le plateau. `/board new` en installe un autre.
tabletop-was-closed = Ce plateau a été fermé. `/board new` en installe un autre.
tabletop-was-replaced = Ce plateau a été remplacé, rien n’a donc été modifié. `/board show` affiche le nouveau.
tabletop-set-aside = Le plateau de ce salon est illisible : il est conservé, mais mis de côté jusqu’à ce que Parlor puisse le lire. Désolé ! La modération peut le remplacer pour de bon avec /board new.
