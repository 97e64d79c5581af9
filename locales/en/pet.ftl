### Pets

pet-guide-title = Pets
pet-guide =
    Adopt one pet with /pet adopt. It is the same in every server, and it never dies or leaves. /pet show opens its card, or visits a friend's.

    Hunger and boredom rise with time, and set its mood: happy, content, restless, grumpy or mad. One visit a day keeps it content. Talk to hear what it wants, and Feed it for hunger.

    Walk and Play both ease boredom. A walk is a steady mile that works up an appetite, and the day's first turns up a find. The day's first game does more than a walk, later ones do less, and five days of play teach a trick.

    Every pet misbehaves now and then, and grows more independent. Discipline it once to win that back; disciplining a good pet hurts its feelings. At 60 independence it refuses to talk, until fair discipline and care bring it round.

    It grows with days of care, one a day (UTC) however much you click. A streak allows 48 hours between visits, and makes rare finds likelier. Going away? /pet sitter pauses time until your next care.
