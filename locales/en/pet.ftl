### Pets. What each species says is in its own file, such as dog.ftl. See also character, mood, scene, playdate, toy and find.
###
### $name is always the pet's name, which its owner chose. A pet has no sex. Where a message has $species, use that
### word's grammatical gender; elsewhere avoid gender, or agree with your word for "pet". "You" is the owner.

## The guide

pet-guide-title = Pets
pet-guide =
    Adopt one pet with /pet adopt. It is the same in every server, and it never dies or leaves. /pet show opens its card, and its private option keeps a visit out of the channel.

    Hunger and boredom rise with time, and set its mood. One visit a day is enough: Talk, Feed, Walk and Play. Five days of play teach its first trick.

    The day's first walk is a scene with a choice, which may come back to you days later. Miles open new places. Walks turn up things to wear, to play with and to collect in sets: see Things, and /pet journal.

    Every pet misbehaves now and then, and grows more independent. Discipline it once to win that back; disciplining a good pet hurts its feelings. At 60 independence it refuses to talk, until fair discipline and care bring it round.

    How you raise it decides who it becomes. Meals make a homebody, walks an explorer, play a clown, talk and fair discipline a sweetheart, and unchecked mischief a rascal. Your choices on walks count most. Its character settles after 30 days of care, and can change slowly after that.

    Name a friend in /pet show to give their pet a treat, a pat or a spare find. /pet playdate brings two pets together.

    It grows with days of care, one a day (UTC) however much you click. A streak allows 48 hours between visits, and makes rare finds likelier. Going away? /pet sitter pauses its needs, and keeps the streak safe for up to 21 days. Each day of care earns half a day of that back.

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

## Moods, best first. Each stands alone after an emoji. Any species may be in one.

pet-mood-proud = proud
pet-mood-happy = happy
pet-mood-content = content
# It has misbehaved, and knows it.
pet-mood-sheepish = sheepish
pet-mood-restless = restless
pet-mood-grumpy = grumpy
# Furious, not insane.
pet-mood-mad = mad
# Its feelings are hurt.
pet-mood-sulking = sulking
# It is too independent to talk.
pet-mood-aloof = aloof

## Characters. Each is a noun, shown as $character or $settled, for a pet of any species.

pet-character-cosy = a homebody
pet-character-bold = an explorer
pet-character-playful = a clown
pet-character-gentle = a sweetheart
pet-character-wild = a rascal
# Each is $cause: what makes that character, besides choices on walks.
pet-cause-cosy = meals and comforts
pet-cause-bold = walks and adventures
pet-cause-playful = games and jokes
pet-cause-gentle = kindness and fair discipline
pet-cause-wild = unchecked mischief or unfair discipline
pet-character-unformed = How you raise it will decide who it becomes.
pet-character-forming =
    Becoming **{ $character }**, from { $cause }. { $days ->
        [one] This settles in { $days } day.
       *[other] This settles in { $days } days.
    }
pet-character-settled = Has become **{ $character }**, from { $cause }.
pet-character-changing = Has become **{ $settled }**, but is turning into { $character }, from { $cause }.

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
pet-with-sitter = With the sitter. Its needs are paused until the next talk, feed, walk or play.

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
# Points for the leaderboard.
pet-points-today = today's care: { $points } of { $most }

## The card's buttons, three across a phone. Each is what the owner does.

pet-button-talk = Talk
pet-button-feed = Feed
pet-button-walk = Walk
pet-button-play = Play
# To tell it off.
pet-button-discipline = Discipline
pet-button-bye = Bye
# What it can wear and play with.
pet-button-things = Things
pet-button-journal = Journal
# A visitor's, four across. Each is a short noun: something tasty, a stroke and a present.
pet-button-treat = Treat
pet-button-pat = Pat
pet-button-gift = Gift

## Greeting its owner. The other ways are in mood.ftl and character.ftl.

# $trick is from the species' file: "roll over".
pet-shows-trick = { $name } shows you how to { $trick }.

## When somebody else visits. $visitor is their name.

pet-visited-glad = { $name } is delighted to see { $visitor }.
pet-visited-wary = { $name } keeps an eye on { $visitor }.
# It is away with the sitter.
pet-visited-away = { $name } sends a postcard to { $visitor }.
pet-treat-glad = { $name } takes a treat from { $visitor }, and checks the other hand.
pet-treat-wary = { $name } accepts a treat from { $visitor }, without prejudice.
pet-pat-glad = { $visitor } finds exactly the right spot, and { $name } slowly tips over.
pet-pat-wary = { $name } allows { $visitor } one pat, and then very nearly a second.
# The owner is told these at their next visit. $gift is a find's emoji and name.
pet-had-visitors =
    { $visits ->
        [one] { $name } has had a visitor.
       *[other] { $name } has had { $visits } visits.
    }
pet-was-given = A gift from another pet: { $gift }

## Gifts. $giver is the visitor's own pet.

pet-gift-title = A gift
pet-gifts = { $giver } has spares that { $name } lacks.
# Above a menu.
pet-give = Give one
pet-gift-given = { $giver } parts with it bravely, and { $name } has something new: { $gift }

## Playdates. $first and $second are the pets' names. The stories are in playdate.ftl.

pet-playdate-title = A playdate
pet-playdate-whose = **{ $name }** ({ $owner }'s pet)
# $host and $guest are each the message above.
pet-playdate-invitation = { $host } would like { $guest } to come and play.
# $until is a time, such as "in a day".
pet-playdate-lapses = The invitation lapses { $until }.
pet-button-accept = Accept
pet-button-decline = Decline
# It follows a mention and a colon, and the next is the link after it.
pet-playdate-ping = { $owner } invites your pet to a playdate.
pet-playdate-link = Go to the channel
pet-playdate-declined = { $first } and { $second } will play another time.
pet-playdate-first = **{ $first }** and **{ $second }** meet for the first time.
# $last is a time, such as "3 days ago".
pet-playdate-again = **{ $first }** knows **{ $second }** at once. They last played { $last }.
# $count is over ten.
pet-playdate-best-friends = **{ $first }** and **{ $second }** are best friends, and this is playdate number { $count }.
pet-playdate-first-friend = { $name } has made a first friend.

## Things to wear and play with

pet-things = { $name } tips everything out on the floor.
pet-things-none = { $name } has nothing to wear or play with yet. The day's first walk often turns something up.
pet-things-spares = To give a spare away, name a friend in /pet show.
# Each of these two is above a menu, and the third is in the first menu.
pet-wear = Wear
pet-play-with = Play with
pet-wear-nothing = Nothing
pet-dressed = { $name } puts it on, and goes to find a mirror.
pet-undressed = { $name } feels a draught.

## Care

pet-wants-food = { $name } wants food.
pet-wants-fun = { $name } wants a walk or a game.
pet-wants-company = { $name } wants only your company.
pet-ate = { $name } eats.
pet-full = { $name } is full, and takes one mouthful to be polite.
pet-walked = You walk a mile.
pet-played = You play.
pet-played-again = The day's first game was the best; a walk or a toy would do more.
pet-next-trick =
    { $days ->
        [one] Next trick in { $days } day of play.
       *[other] Next trick in { $days } days of play.
    }
pet-came-home = { $name } is home from the sitter, and time runs again.

## A walk's scene. Its own words are in scene.ftl.

# $choice is the label of the button that was pressed then.
pet-remembers-scene = { $name } remembers this. Last time you chose “{ $choice }”.
# After a choice.
pet-step-towards = A little more of { $character }.

## Milestones. Each is a headline about the pet, shown when it happens and in the journal.

pet-milestone-adopted = Found a home
pet-milestone-grew = Grew into a **{ $stage } { $species }**
pet-milestone-became = Became **{ $character }**
# $trick is from the species' file: "roll over".
pet-milestone-learned = Learned to **{ $trick }**
# $place is from scene.ftl: "the canal".
pet-milestone-opened = A new place to walk: **{ $place }**
# Both are from find.ftl: "The toy box" and "party hat".
pet-milestone-completed = Completed a set: **{ $set }**. Its prize, to wear: { $prize }
# $days is 7 or more.
pet-milestone-streak = A streak of **{ $days } days**
pet-milestone-friend = Made a first friend

## The journal. The four after its title are its pages, two across a phone.

pet-journal-title = Journal
pet-journal-milestones = Milestones
pet-journal-tricks = Tricks
pet-journal-friends = Friends
pet-journal-collection = Collection
pet-journal-places = Places: { $places }.
# $miles is 2 or more.
pet-journal-next-place = The next is { $miles } miles away.
pet-journal-next-place-soon = Another is just round the corner.
pet-journal-scenes = Scenes met: { $met } of { $total }
pet-journal-no-friends = No friends yet. Invite one with /pet playdate.
# $name is the friend's, and $last a time, such as "3 days ago".
pet-journal-friend = **{ $name }** · { $playdates ->
        [one] { $playdates } playdate, { $last }
       *[other] { $playdates } playdates, the latest { $last }
    }
# $spares is a row of emoji.
pet-journal-spares = Spares to give away: { $spares }
pet-journal-finds = Finds: { $count } of { $total }. Each complete set earns something to wear.

## Mischief. $misdeed is a whole clause from the species' file: "Rex unstuffed a cushion".

pet-misbehaved = **Bad pet!** { $misdeed }, and grows more independent.
pet-not-yet-disciplined = Not yet disciplined: { $misdeed }.
pet-disciplined = { $name } knows that was fair, and grows less independent.
pet-wronged = { $name } did nothing wrong, and is hurt. Talking will help.
pet-too-independent = { $name } has grown too independent, and now refuses to talk. Discipline each misdeed, then feed, walk and play, until independence is under { $limit }.

## Finding something on a walk. The first is followed by one of the next two, which must suit any find.

pet-found = { $name } finds { $find }.
pet-found-new = New for the collection!
pet-found-rare = A rare find!
# In these two, $find is an emoji and a name.
pet-kept-new = New for the collection: { $find }
pet-kept-spare = A spare, to give away: { $find }

## Saying goodbye

# For a pet that is cross, hurt or aloof.
pet-goodbye-aloof = { $name } watches you go, but only when you are not looking.
# $deadline is a time, such as "in 2 days".
pet-streak-ends = Without another visit, the streak ends { $deadline }.
pet-come-back = Come back with /pet show.

## Releasing a pet

pet-release-title = Release your pet?
pet-release-good-home = { $name } will go to a good home, and you can adopt again whenever you like.
pet-release-is-final = Its days of care, finds, tricks and friends go with it, and this cannot be undone.
pet-release-or-sitter = For a break instead, there is /pet sitter.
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
pet-points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
pet-leaderboard-rule = By care. A day (UTC) earns a point each for a talk, a meal, a walk, a game and making it happy. Each unfair discipline costs two of that day's.

## Refusals

pet-none-yet = You have no pet yet. Find one with /pet adopt.
pet-friend-has-none = { $owner } has no pet yet. They can find one with /pet adopt.
pet-bots-have-none = Bots keep no pets. Name a person instead.
pet-gone = That pet has gone to a new home. See your own with /pet show, or find one with /pet adopt.
pet-not-yours = Only its owner can care for this pet. To give it a treat or a pat, name its owner in /pet show.
pet-set-aside = That pet could not be read, so it has been kept but set aside until Parlor can read it. Sorry! Please tell whoever runs this bot.
pet-for-visitors = That is for visitors. Open your own card with /pet show.
pet-lacks-thing = Your pet has not found that yet. Things shows what it has.
pet-scene-over = That scene is over. The next comes with the first walk of a day.
pet-is-away = { $name } is away with the sitter.
# $next is a time, such as "in 5 hours".
pet-visited-today = You have given { $name } a treat or a pat today. Come again { $next }.
pet-gifts-none = { $giver } has no spare find that { $name } lacks. A find that turns up twice is kept as a spare.
pet-gift-gone = You have no spare of that, or { $name } has one by now.
pet-playdate-needs-another = A playdate takes two. Name somebody else who has a pet.
pet-playdate-unseen = Nobody else can see Parlor's answers here. Ask in a channel that you share.
pet-playdate-not-yours = Only { $owner } can answer this invitation.
pet-playdate-lapsed = That invitation has been answered, replaced or has lapsed. Send another with /pet playdate.
pet-playdate-had-today = Those two have played today. They can meet again { $next }.
