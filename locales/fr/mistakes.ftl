mistakes-none = Aucun choix n’a coûté de points en moyenne.
mistakes-heading = Les choix qui ont coûté le plus de points en moyenne :
mistakes-line = **{ $cost }** : { $choice } ; mieux valait { $better }.
mistakes-totals = Total des points perdus en moyenne : { $totals }.
