pasted-unclosed = dans cette position, un { $bracket } n’est jamais refermé
pasted-several-games = il y a là plusieurs parties ou positions. Colles-en une à la fois
pasted-other-variant = la balise Variant de cette partie indique « { $variant } », que Parlor ne propose pas
pasted-other-game-type = la balise GameType de cette partie indique « { $kind } », que Parlor ne propose pas
pasted-position-in-tag = la balise « { $tag } » semble contenir une position, mais seule une balise FEN peut en définir une
pasted-missing-position = cette partie annonce une position de départ, mais n’a pas de balise FEN
pasted-unwanted-position = ce jeu part d’une liste de coups, et non d’une balise FEN
pasted-no-moves = il n’y a là que des balises, des commentaires, des variantes ou des signes. Donne des coups ou une position, ou omets l’option
pasted-brackets = ce qui est entre parenthèses peut être des coups ou une variante. Retire les parenthèses
pasted-missing-moves = il manque des coups avant le numéro { $number }. Donne toute la partie, ou la position d’où elle reprend
pasted-empty-link = le texte de ce lien ne contient aucune position, et Parlor ne télécharge rien. Colle les coups ou la position

pasted-bad-move = le coup { $number } de cette position est impossible : { $why }
pasted-already-over = la partie est déjà terminée
