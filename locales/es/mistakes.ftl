mistakes-none = Ninguna decisión costó puntos esperados.
mistakes-heading = Las decisiones que costaron más puntos esperados:
mistakes-line = **{ $cost }**: { $choice }; era mejor { $better }.
mistakes-totals = Total de puntos esperados que se perdieron: { $totals }.
