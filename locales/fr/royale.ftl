royale-title = Battle royale
    .at = au Battle royale
    .of = de Battle royale
    .the = le Battle royale
royale-rules =
    Tout le monde reçoit la même question, et appuie sur l’une des quatre réponses. Elles restent secrètes jusqu’à ce que tout le monde ait répondu ou que le temps expire, et seule ta première réponse compte.

    Tu as 3 vies. Une mauvaise réponse ou l’absence de réponse en coûte une, et la dernière personne en lice l’emporte. Si tout le monde devait sortir en même temps, les personnes qui ont répondu continuent.

    Les nombres grandissent toutes les trois manches, jusqu’au niveau 5. Tu as 30 secondes pour la première question, puis le temps diminue de 20 à 12 ; en blitz, c’est moitié moins. À partir de la manche 20, si personne ne perd de vie, la réponse la plus lente en coûte une.

    Tu peux aussi taper ta réponse, avec /move 42 : personne d’autre ne la voit.

royale-round =
    Manche { $round } · niveau { $level } · { $left ->
        [one] { $left } joueur en lice
       *[other] { $left } joueurs en lice
    }
royale-sudden-death = Mort subite : si personne ne perd de vie, la réponse la plus lente en coûte une.
royale-your-answer = Ta réponse à { $sum } est **{ $given }**. Elle reste secrète jusqu’à la fin de la manche.
royale-not-offered = réponds par { $choices }. Ça ne t’a pas coûté de vie

royale-answer =
    { $right ->
        [one] { $sum } égale **{ $answer }**. { $right } bonne réponse sur { $asked }.
       *[other] { $sum } égale **{ $answer }**. { $right } bonnes réponses sur { $asked }.
    }
royale-lost-a-life = Une vie en moins : { $names }
royale-out = Hors jeu : { $names }
royale-said = { $name } ({ $given })
royale-too-late = { $name } (pas de réponse)
royale-slowest = { $name } (réponse la plus lente)
royale-spared = Tout le monde aurait dû sortir : les personnes qui ont répondu continuent donc.
royale-champion = Vainqueur : { $name }
royale-next-best = Places d’honneur : { $names }
