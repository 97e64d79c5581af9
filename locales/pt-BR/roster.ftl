roster-rules = Se o seu tempo acabar, o Parlor termina o turno no seu lugar, do jeito mais simples. Se isso acontecer duas vezes seguidas, ou se você desistir, você sai e fica em último lugar, e a partida continua.

roster-player = **{ $name }**: { $score }

roster-late = estourou o tempo, e o turno foi no automático; sai se estourar no próximo
roster-late-on-last-turn = estourou o tempo, e o último turno foi no automático
roster-timed-out = fora: estourou o tempo duas vezes seguidas
roster-resigned = fora: desistiu
