roster-rules = Si se te acaba el tiempo, Parlor termina el turno por ti, sin complicarse. Si te pasa dos veces seguidas o abandonas, quedas fuera y en último lugar, y el resto sigue jugando.

roster-player = **{ $name }**: { $score }

roster-late = se quedó sin tiempo y Parlor terminó su turno; queda fuera si le pasa en el siguiente
roster-late-on-last-turn = se quedó sin tiempo y Parlor terminó su último turno
roster-timed-out = fuera: se quedó sin tiempo dos veces seguidas
roster-resigned = fuera: abandonó
