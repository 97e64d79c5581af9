math-title = Duel de calcul
    .at = au Duel de calcul
    .of = de Duel de calcul
    .the = le Duel de calcul
math-rules =
    À tour de rôle, répondez à une question sur deux nombres de 1 à 20 : addition, soustraction ou multiplication, ou seulement des additions avec questions:addition.

    Après la manche 5, les nombres grandissent toutes les trois manches, jusqu’au niveau 5, avec des questions comme 87 fois 64. Le mode addition reste facile.

    Chaque camp a 3 vies. Une mauvaise réponse en coûte une, et qui n’en a plus a perdu. Un texte qui n’est pas un nombre entier ne coûte rien.

    Le temps pour répondre diminue à chaque manche : de 30 à 10 secondes en cadence normale, et de 15 à 5 en blitz. Le dépasser coûte une vie. En cadence lente, le temps ne diminue pas et le duel est amical.

    Appuie sur { math-answer }, ou tape ta réponse : /move 8.

math-plus = { $left } plus { $right }
math-minus = { $left } moins { $right }
math-times = { $left } fois { $right }

math-right = { $name } a trouvé : { $sum } égale { $answer }.
math-wrong = { $name } a répondu { $given } et perd une vie : { $sum } égale { $answer }.
math-out-of-time = { $name } a dépassé le temps et perd une vie : { $sum } égale { $answer }.
math-lives =
    { $lives ->
        [one] { $name } : { $lives } vie
       *[other] { $name } : { $lives } vies
    }
math-round = Manche { $round }
math-level = niveau { $level }
math-question = Combien font { $sum } ?
math-question-for = { $name } : { $question }
math-answer = Répondre
math-form-placeholder = Un nombre entier

math-not-a-number = réponds par un nombre entier, en chiffres. Ça ne t’a pas coûté de vie
math-over = la partie est déjà terminée

math-review-tally =
    { $right ->
        [one] { $name } : { $right } bonne réponse sur { $asked }.
       *[other] { $name } : { $right } bonnes réponses sur { $asked }.
    }
math-review-miss = Manche { $round } : { $miss }
