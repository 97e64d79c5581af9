roster-rules = Si tu dépasses le temps, ton tour est joué pour toi, au plus simple. Deux fois de suite, ou si tu abandonnes, tu quittes la partie à la dernière place, et les autres continuent.

roster-player = **{ $name }** : { $score }

roster-late = temps dépassé, tour joué d’office ; élimination si le prochain l’est aussi
roster-late-on-last-turn = temps dépassé, dernier tour joué d’office
roster-timed-out = hors jeu : temps dépassé deux fois de suite
roster-resigned = hors jeu : abandon
