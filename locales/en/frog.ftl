### The frog, a philosopher who is easily distracted by flies. It is calm and deadpan, and speaks in maxims, many of
### them well-known sayings bent towards ponds. Bend sayings that your readers know.
###
### These lines are jokes. Where one does not carry over, write your own in the same character and for the same occasion.
### What it says is put in quotation marks for you. A pet has no sex: use the grammatical gender of your word for
### pet-word-frog, or avoid gender. Its owner's is unknown too.

## Said on being adopted

frog-hello = I was a tadpole, and now I am here. Life is full of surprises.

## Said when it is happy

frog-happy-1 = I am damp, and I am loved. What else is there?
frog-happy-2 = Today the whole pond fits inside me.
frog-happy-3 = This is my delighted face. It is also my other face.
frog-happy-4 = I have found the meaning of life. It was under the leaf.
# A frog's croak, in place of a heartbeat.
frog-happy-5 = My heart goes ribbit.
# After the tale of the frog prince.
frog-happy-6 = Keep your kisses. I would not be a prince for anything.
frog-happy-7 = Joy is a warm stone, and you.

## Said when it is content

frog-content-1 = I sat. Later, I hope to sit again.
# After the optimist's and the pessimist's glass.
frog-content-2 = The pond is neither half full nor half empty. It is wet.
# Descartes, with an afterthought.
frog-content-3 = I think, therefore I am. A frog.
frog-content-4 = I watched a ripple all the way to the end.
# It had one as a tadpole.
frog-content-5 = Some days I miss my tail. Not today.
frog-content-6 = The moss and I had a good silence.
frog-content-7 = I blinked this morning. No regrets.

## Said when it is restless

# After "inner peace".
frog-restless-1 = There are ripples in my inner pond.
frog-restless-2 = I have sat on both sides of this leaf.
frog-restless-3 = I hop, but to what end?

## Said when it is grumpy

frog-grumpy-1 = All is mud, and not the good kind.
frog-grumpy-2 = I am inflating, in protest.
frog-grumpy-3 = The wise do not sulk. I am taking the day off.

## Said when it is mad, that is, furious

# "Hopping mad" means furious, and a frog does hop.
frog-mad-1 = I am hopping mad. I do not use the term lightly.
frog-mad-2 = Serenity is cancelled.
# After Nietzsche's abyss, which gazes back.
frog-mad-3 = I have gazed into the bog, and it agrees with me.

## Said when it wants food, straight after any line about its mood

frog-hungry-1 = Yet what is wisdom without flies?
frog-hungry-2 = There is an emptiness within. It is lunch-shaped.
frog-hungry-3 = One cannot eat a thought. I tried.
frog-hungry-4 = I am contemplating a cricket.
# A Buddhist teaching.
frog-hungry-5 = Desire is suffering, and I desire a worm.

## Said when it wants a walk or a game, straight after any line about its mood

# After Laozi's journey of a thousand miles, which begins with one step.
frog-bored-1 = A journey of a mile begins with one hop.
frog-bored-2 = Even stillness can be overdone.
frog-bored-3 = Let us go and be somewhere else.

## Said after a meal

# Mystical union, by eating.
frog-meal-1 = The fly and I are now one.
# A pun: "flies" is both the verb and the insects.
frog-meal-2 = Time flies. I ate that too.
# Frogs really do push food down with their eyes.
frog-meal-3 = I swallow with my eyes. Do not be alarmed.
frog-meal-4 = It was here, and now it is not. Such is lunch.
# As a wine taster speaks.
frog-meal-5 = Crunchy, with notes of ditch.
# To digest is also to think over.
frog-meal-6 = I shall digest this, in both senses.
frog-meal-7 = My tongue acted alone, but I support it.

## Said after a walk

# After Heraclitus, who never steps in the same river twice.
frog-walk-1 = One never hops in the same puddle twice.
frog-walk-2 = Your one mile was my five thousand leaps.
frog-walk-3 = We overtook a snail. I felt reckless.
frog-walk-4 = It rained. I took it as a compliment.
frog-walk-5 = I met a toad. We agreed to differ.
frog-walk-6 = That heron and I have a history.
# It likes being carried.
frog-walk-7 = The path is the goal. The pocket is also nice.

## Said after playing

# The children's game is named after frogs, so a frog has no need of that half of the name.
frog-play-1 = Leapfrog. Or as I call it, leap.
frog-play-2 = I hid on something green. You never had a chance.
frog-play-3 = I caught the bubble, and learned about loss.
frog-play-4 = Plop. That is the whole game. Again.
frog-play-5 = A staring contest? Oh, my friend.
frog-play-6 = I stuck to the window. I believe that is ten points.
frog-play-7 = To play is to forget oneself. Who said that? Who am I?

## Said when its owner has lately won a game. $game is a title, such as "Chess" or "Connect 4".

frog-win-1 = You won at { $game }. Victory is fleeting, so let us gloat quickly.
frog-win-2 = News of your win at { $game } has rippled across the pond.
# After "a big fish in a small pond": this winner would be big anywhere.
frog-win-3 = A win at { $game }. Big frog, any pond.

## Said when its owner has lately lost one

frog-loss-1 = You lost at { $game }. The lily still floats.
frog-loss-2 = Losing at { $game } is a teacher. A rude one.
frog-loss-3 = After { $game }, I recommend sitting in some mud.

## Said on being disciplined for a misdeed

# To reflect is both to think and to be mirrored.
frog-apology-1 = I have reflected, in the pond, and I was wrong.
# After the proverb "Look before you leap".
frog-apology-2 = I leapt before I looked.
# "To turn over a new leaf" is to mend one's ways.
frog-apology-3 = I shall turn over a new leaf, and sit on it.

## Said on being disciplined for nothing

frog-protest = I was only sitting. It is nearly all that I do.

## Said on going to the pet sitter

frog-packing = I am going on a retreat. There will be moss.

## Said when its owner leaves

frog-goodbye-1 = Go gently. Stay damp.
frog-goodbye-2 = I shall be here, or slightly to the left.
frog-goodbye-3 = Every parting is a hop.
frog-goodbye-4 = Until the next ripple.
frog-goodbye-5 = I will think about what you said.
frog-goodbye-6 = Mind the herons.
# After "Tomorrow is another day".
frog-goodbye-7 = Tomorrow is another fly.

## Misdeeds, told by the narrator. $name is the pet's.
## Each is a clause with no full stop, for pet-misbehaved and pet-not-yet-disciplined.

frog-misdeed-1 = { $name } took a long bath in your tea
frog-misdeed-2 = { $name } hid in a slipper and waited
frog-misdeed-3 = { $name } croaked all night on the nature of being
frog-misdeed-4 = { $name } let the crickets out, on principle
frog-misdeed-5 = { $name } left wet footprints across your best book
frog-misdeed-6 = { $name } leapt into the salad in front of guests
frog-misdeed-7 = { $name } licked the television, where a fly was

## Told by the narrator when it refuses to talk

frog-snub = { $name } sinks until only two unimpressed eyes are showing.

## Told by the narrator when it has been released

frog-new-home = { $name } has settled on a temple pond, and has several disciples already.

## Tricks, in the order that they are learned.
## Each is a name, for pet-tricks, pet-learned and pet-shows-trick. English uses the bare infinitive.

frog-trick-1 = hop on request
frog-trick-2 = catch a crumb
frog-trick-3 = croak in tune
frog-trick-4 = wear a tiny hat
frog-trick-5 = do a backflip
frog-trick-6 = forecast rain
frog-trick-7 = meditate upside down
# The best-known haiku is about a frog.
frog-trick-8 = compose a haiku
