### Pets. What each species says is in its own file, such as dog.ftl.
###
### $name is always the pet's name, which its owner chose. A pet has no sex. Where a message has $species, use that
### word's grammatical gender; elsewhere avoid gender, or agree with your word for "pet". "You" is the owner.

## The guide

pet-guide-title = Pets
pet-guide =
    Adopt one pet with /pet adopt. It is the same in every server, and it never dies or leaves. /pet show opens its card, or visits a friend's.

    Hunger and boredom rise with time, and set its mood: happy, content, restless, grumpy or mad. One visit a day keeps it content. Talk to hear what it wants, and Feed it for hunger.

    Walk and Play both ease boredom. A walk is a steady mile that works up an appetite, and the day's first turns up a find. The day's first game does more than a walk, later ones do less, and five days of play teach a trick.

    Every pet misbehaves now and then, and grows more independent. Discipline it once to win that back; disciplining a good pet hurts its feelings. At 60 independence it refuses to talk, until fair discipline and care bring it round.

    It grows with days of care, one a day (UTC) however much you click. A streak allows 48 hours between visits, and makes rare finds likelier. Going away? /pet sitter pauses time until your next care.

## Species. Each is shown as $species, and is also what people type in the adoption form (20 characters).

pet-word-dog = dog
pet-word-cat = cat
pet-word-dragon = dragon
pet-word-parrot = parrot
pet-word-frog = frog

## Stages of life, youngest first. Each is shown as $stage, always beside $species, so it may have a form for each gender.

pet-stage-baby = baby
pet-stage-young = young
pet-stage-teenage = teenage
pet-stage-grown = grown
pet-stage-venerable = venerable
pet-stage-legendary = legendary

## Moods, best first. Each stands alone after an emoji, and is $mood in other messages. Any species may be in one.

pet-mood-happy = happy
pet-mood-content = content
pet-mood-restless = restless
pet-mood-grumpy = grumpy
# Furious, not insane.
pet-mood-mad = mad
pet-mood-and-hurt = { $mood }, with hurt feelings

## Adopting

# On the front page of /help, beside the next button. "For keeps" heads what lasts, unlike a game.
pet-offer = **For keeps**
    One visit a day is enough.
pet-button-adopt = Adopt a pet
# A form's title and labels have at most 45 characters, and its hints 100.
pet-form-title = Adopt a pet
pet-form-name = Name
pet-form-name-hint = 1 to 32 characters
pet-form-species = Species
# Here and in the next, $species is all five: "dog, cat, dragon, parrot, frog".
pet-form-species-hint = { $species }, or blank for a surprise
pet-no-such-species = There is no "{ $typed }" to adopt. Type one of { $species }, or leave it blank.
pet-adopted = Welcome home! One visit a day keeps { $name } content.
pet-adopted-already = You already have a pet, and one is all that you can keep. Visit with /pet show.
pet-renamed = { $name } tries out the new name, and decides to keep it.

## A name that cannot be used. Each is given its first capital and its last full stop.

pet-name-invisible = that name would be invisible. Choose one of 1 to { $most } characters that can be seen
pet-name-too-long = that name has { $length } characters. Choose one of at most { $most }
pet-name-has-custom-emoji = a name cannot hold a server's custom emoji, since your pet goes with you to every server. Use a standard emoji

## The card

# "A baby dog".
pet-title = A { $stage } { $species }
pet-whose = **{ $name }**, { $owner }'s pet
# Your language's quotation marks, around whatever the pet says.
pet-quoted = “{ $words }”
pet-with-sitter = With the sitter: time and the streak are paused until the next talk, feed, walk or play.
# $finds is a row of emoji, one for each thing found on walks.
pet-finds = Finds, { $count } of { $total }: { $finds }
# $tricks is a list from the species' file: "sit, shake hands".
pet-tricks = Tricks: { $tricks }

## The card's meters. These are a table's cells, of at most 16 characters.

pet-hunger = Hunger
pet-boredom = Boredom
pet-independence = Independence

## The card's record, whose items are set side by side: "3 days of care · streak 2 · 1 mile · grows in 9 days"

pet-days-of-care =
    { $days ->
        [one] { $days } day of care
       *[other] { $days } days of care
    }
# A streak is a run of days with a visit.
pet-streak = streak { $streak }
pet-streak-and-best = streak { $streak } (best { $best })
# One for each walk. You may call them kilometres, if you do so in every file.
pet-miles =
    { $miles ->
        [one] { $miles } mile
       *[other] { $miles } miles
    }
# Until its next stage of life.
pet-grows-in =
    { $days ->
        [one] grows in { $days } day
       *[other] grows in { $days } days
    }

## The card's buttons, three across a phone. Each is what the owner does.

pet-button-talk = Talk
pet-button-feed = Feed
pet-button-walk = Walk
pet-button-play = Play
# To tell it off.
pet-button-discipline = Discipline
pet-button-bye = Bye

## How a happy or content pet greets its owner. These must suit every species.

pet-greets-door = { $name } is at the door before you have opened it.
pet-greets-nap = { $name } wakes from a nap and pretends to have been up for hours.
pet-greets-seat = { $name } has been keeping your seat warm.
pet-greets-window = { $name } was watching for you from the window.
pet-greets-laundry = { $name } emerges from the laundry basket.
# "To drop everything" is to stop what one is doing. Here things also fall.
pet-greets-dropping = { $name } drops everything, some of it breakable.
pet-greets-footsteps = { $name } knew your footsteps from the end of the street.
# $trick is from the species' file: "roll over".
pet-shows-trick = { $name } shows you how to { $trick }.

## How a restless one does

pet-greets-pacing = { $name } is pacing up and down.
pet-greets-clock = { $name } looks at you, then at the clock.
pet-greets-unsettled = { $name } cannot settle.

## How a grumpy or mad one does

pet-greets-complaints = { $name } has a list of complaints, but is glad that you came.
pet-greets-glaring = { $name } glares, and shuffles a little closer.
pet-greets-sulking = { $name } is sulking where you will be sure to notice.

## How one does that has grown too independent

pet-greets-aloof = { $name } barely looks up.

## When somebody else visits. $visitor is their name.

pet-visited-glad = { $name } is delighted to see { $visitor }.
pet-visited-wary = { $name } keeps an eye on { $visitor }.
# It is away with the sitter.
pet-visited-away = { $name } sends a postcard to { $visitor }.

## Care

pet-wants-food = { $name } feels { $mood } and wants food.
pet-wants-fun = { $name } feels { $mood } and wants a walk or a game.
pet-wants-company = { $name } feels { $mood } and wants only your company.
pet-ate = { $name } eats.
pet-walked = You walk a mile.
pet-played = You play.
pet-played-again = The day's first game was the best; a walk would do more.
pet-next-trick =
    { $days ->
        [one] Next trick in { $days } day of play.
       *[other] Next trick in { $days } days of play.
    }
# $trick is from the species' file: "roll over".
pet-learned = { $name } has learned to **{ $trick }**!
pet-grew = { $name } is now a **{ $stage } { $species }**!
pet-came-home = { $name } is home from the sitter, and time runs again.

## Mischief. $misdeed is a whole clause from the species' file: "Rex unstuffed a cushion".

pet-misbehaved = **Bad pet!** { $misdeed }, and grows more independent.
pet-not-yet-disciplined = Not yet disciplined: { $misdeed }.
pet-disciplined = { $name } knows that was fair, and grows less independent.
pet-wronged = { $name } did nothing wrong, and is hurt. Talking will help.
pet-too-independent = { $name } has grown too independent, and now refuses to talk. Discipline each misdeed, then feed, walk and play, until independence is under { $limit }.

## Finding something on a walk. The first is followed by one of the other three, which must suit any find.

pet-found = { $name } finds { $find }.
pet-found-new = New for the collection!
pet-found-rare = A rare find!
pet-found-again = You have one already, so it stays for the next walker.

## Finds. Each is $find in pet-found and nowhere else. Its emoji is shown, so keep the thing, but the joke may be your own.

# It means to be an oak.
pet-find-acorn = an acorn with big plans
pet-find-leaf = the reddest leaf in the park
pet-find-sock = somebody's other sock
pet-find-shell = a shell, a long way from the sea
pet-find-ball = a tennis ball, only slightly damp
pet-find-mushroom = a mushroom, for looking at only
pet-find-glove = a glove, waving from a fence
pet-find-balloon = a balloon that had given up
pet-find-bone = a bone of uncertain history
# From the game "loves me, loves me not".
pet-find-daisy = a daisy that says they love you
pet-find-bolt = a bolt that something probably needs
pet-find-ticket = a ticket to last week's show
pet-find-piece = the last piece of somebody's jigsaw
pet-find-die = a die that has only ever rolled threes
pet-find-crayon = the good red crayon
# One more sound, that is.
pet-find-bell = a bell with one ring left in it
pet-find-yarn = one end of a very long piece of yarn
# In a nursery rhyme, the dish ran away with the spoon. Use one of your own.
pet-find-spoon = a spoon, last seen running off with a dish
pet-find-cap = a cap that the wind had finished with
# A chess pawn, one move from being promoted.
pet-find-pawn = a pawn, one square short of greatness
pet-find-clover = a four-leaf clover
pet-find-key = the key to a door that nobody has found
pet-find-map = a map with an X on your own house
# Unlike the one in The Lord of the Rings.
pet-find-ring = a ring, thankfully an ordinary one
pet-find-compass = a compass that points to dinner
# Indiana Jones says "It belongs in a museum".
pet-find-urn = an urn that belongs in a museum
# A fortune teller's. "Saw you coming" also means "took you for a fool".
pet-find-orb = a crystal ball that saw you coming
pet-find-crown = a very small crown
pet-find-gem = a gem as big as a plum
pet-find-star = a fallen star, still warm

## Saying goodbye

pet-goodbye-aloof = { $name } watches you go, but only when you are not looking.
# $deadline is a time, such as "in 2 days".
pet-streak-ends = Without another visit, the streak ends { $deadline }.
pet-come-back = Come back with /pet show.

## Releasing a pet

pet-release-title = Release your pet?
pet-release-good-home = { $name } will go to a good home, and you can adopt again whenever you like.
pet-release-is-final = Its days of care, finds and tricks go with it, and this cannot be undone.
pet-release-or-sitter = For a break instead, /pet sitter pauses time.
pet-released-title = A new home
pet-released-thanks = Thank you for the time together. /pet adopt is there whenever you want it.
# The owner has thought better of it.
pet-kept-title = Staying
pet-kept = { $name } stays with you. Visit with /pet show.

## Stats and the leaderboard

pet-in-stats = Pet: **{ $name }**
# An item in a line: "baby dog · 2 days of care".
pet-kind = { $stage } { $species }
pet-leaderboard-title = Pets · leaderboard
pet-leaderboard-rule = By days of care: each day (UTC) with a talk, feed, walk or play counts once.

## Refusals

pet-none-yet = You have no pet yet. Find one with /pet adopt.
pet-friend-has-none = { $owner } has no pet yet. They can find one with /pet adopt.
pet-bots-have-none = Bots keep no pets. Name a person instead.
pet-gone = That pet has gone to a new home. See your own with /pet show, or find one with /pet adopt.
pet-not-yours = Only its owner can care for this pet. See your own with /pet show, or find one with /pet adopt.
pet-set-aside = That pet could not be read, so it has been kept but set aside until Parlor can read it. Sorry! Please tell whoever runs this bot.
