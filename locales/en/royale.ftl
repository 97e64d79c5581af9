### The royale: the math duel for up to fifty at once. $sum is from math.ftl, such as "5 plus 3".

royale-title = Royale
royale-rules =
    Everybody gets the same question, and taps one of four answers. Answers stay secret until all are in or the time is up, and the first that you give stands.

    You have 3 lives. A wrong answer or none costs one, and the last player left is the champion. If everybody left would go out together, those who answered play on.

    The numbers grow every third round, up to level 5. The first question has 30 seconds, and the rest shrink from 20 to 12; blitz halves that. From round 20, a round that costs nobody a life costs the slowest one.

    You can also type an answer, with /move 42, which only you see.

## A round

royale-round = Round { $round } · level { $level } · { $left } players left
royale-sudden-death = Sudden death: if nobody else loses a life, the slowest does.
# What only that player sees.
royale-your-answer = Your answer to { $sum } is **{ $given }**. It stays secret until the round ends.
# A refusal, with no capital at the start and no full stop at the end. $choices is "1, 2, 3 or 4".
royale-not-offered = answer with { $choices }. That cost you no life

## How it went

royale-answer = { $sum } equals **{ $answer }**. { $right } of { $asked } got it.
# $names is a list of the three messages after these two.
royale-lost-a-life = Lost a life: { $names }
royale-out = Out: { $names }
royale-said = { $name } ({ $given })
royale-too-late = { $name } (no answer)
royale-slowest = { $name } (slowest)
royale-spared = Everybody would have gone out, so those who answered play on.
royale-champion = Champion: { $name }
# Those who lasted longest after the champion, in order.
royale-next-best = Next best: { $names }
