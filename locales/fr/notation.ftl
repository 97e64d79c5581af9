notation-unexpected = il fallait { $wanted }, et non « { $typed } ». Essaie d20, 2d6+3, 4d6kh3, 3d6! ou d%
notation-unfinished = il manque { $wanted } à la fin. Essaie d20, 2d6+3, 4d6kh3, 3d6! ou d%
notation-wanted-term = des dés ou un nombre
notation-wanted-sides = le nombre de faces
notation-wanted-operator = +, -, * ou /, ou # avant un libellé
notation-wanted-closing-bracket = un signe fermant (parenthèse, crochet ou accolade)

notation-unknown-modifier = le modificateur « { $typed } » n’existe pas : consulte /help { $topic }. Si c’est un libellé, mets # devant
notation-modifier-or-label = « { $typed } » peut être un modificateur ou le début d’un libellé. Écris-le sans l’espace, ou mets # devant
notation-sum-or-label = « { $typed } » peut appartenir au jet ou à son libellé. Mets-le avant le libellé, ou commence le libellé par #
notation-missing-sign = devant « { $typed } », il faut un + pour l’ajouter, ou un ; pour le lancer à part. Pour écarter des dés, écris dl2
notation-total-or-dice = la comparaison peut porter sur le total ou sur les derniers dés. Écris (d20+d4)>=15 dans un cas, 2+(6d10>=7) dans l’autre
notation-not-whole = les nombres d’un jet sont entiers et sans séparateur : écris 1000, ou *3/2 pour une fois et demie

notation-no-dice = il n’y a aucun dé là-dedans. Essaie d20 ou 2d6+3
notation-misplaced-advantage = adv ou dis s’emploie une seule fois, avec un seul dé, comme dans d20+5 adv. Avec plus de dés, écris 3d6kh2 ou {"{"}2d6,2d6{"}"}kh1
notation-endless-explosion = ce dé pourrait exploser sans fin : au moins une face sur { $faces } ne doit pas exploser
notation-endless-reroll = ce dé serait relancé sans fin : laisse-lui une face où s’arrêter, ou relance une seule fois avec ro
notation-second-explosion = les dés n’explosent que d’une façon à la fois, avec ! ou avec !!
notation-exploding-fudge = les dés Fudge n’explosent pas
notation-no-such-face = aucune face d’un { $die } n’est { $condition }. Les conditions sont prises à la lettre : <2 exclut le 2, et <=2 l’inclut
notation-second-target = les dés se comptent contre un seul seuil, comme dans 6d10>=7
notation-only-failures = les échecs se retranchent des succès : donne aussi un seuil, comme dans 6d10>=7f1
notation-division-by-zero = ce jet risque une division par zéro

notation-dice-limit = un jet compte de 1 à { $most } dés
notation-totals-limit = les répétitions et les listes donnent de 1 à { $most } totaux. Pour multiplier, utilise *, comme dans 100*2d6
notation-sides-limit = le nombre de faces d’un dé va de 1 à { $most }
notation-number-limit = un nombre ne peut pas dépasser { $most }
notation-selection-limit = garde au moins 1 dé, et n’en garde ou n’en écarte pas plus que tu n’en lances ({ $count })
notation-depth-limit = les parenthèses s’imbriquent sur { $most } niveaux au plus
notation-typed-limit = un jet fait au plus { $most } caractères
notation-written-limit = un jet fait au plus { $most } caractères, une fois écrit en entier sans espaces ni libellés
notation-label-limit = un libellé fait au plus { $most } caractères
notation-total-limit = un total ne peut pas dépasser { $most }, en positif comme en négatif

notation-note-sign = Un signe devant un dé n’est qu’un signe. Pour l’avantage, écris d20 adv ; pour le désavantage, d20 dis.
notation-note-spaced-count = Ces { $count } dés sont additionnés. Pour { $count } jets séparés, commence par { $count }x.
notation-note-d66 = Ici, un d66 a 66 faces. Pour les dizaines et les unités, écris d6*10+d6.
notation-note-multiplied = Ce x multiplie. Pour répéter le jet, mets ses dés en premier, comme dans 2x d6+3.
notation-note-reroll = r{ $face } ne relance que les { $face }, jusqu’à ce qu’il n’y en ait plus. Pour relancer une fois les { $face } ou moins, écris ro<={ $face }.
notation-note-explodes-again = Avec e, les nouveaux dés explosent aussi. Pour une seule explosion, écris !o.
notation-note-strict = > et < excluent le { $number } lui-même. Pour l’inclure, écris >= ou <=.
notation-note-each-die-compared = Chaque dé est comparé. Pour comparer le total, mets des parenthèses, comme dans (2d6)>=7.
notation-note-total-compared = C’est le total qui est comparé. Pour compter les dés, écris 6d10>=7.
notation-note-advantage-in-label = Un libellé ne change rien. Pour utiliser adv ou dis, mets-le avant le libellé.
notation-note-dice-in-label = Les dés d’un libellé ne sont pas lancés. Mets ; devant pour les lancer aussi.

notation-not-a-face = un dé va de 1 à 6, pas « { $typed } »
