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
frog-happy-8 = I sought enlightenment, and you came in. That will do nicely.
frog-happy-9 = My smile goes most of the way round. I would go further if I could.
frog-happy-10 = They call me cold-blooded. They have not seen me in your hand.
frog-happy-11 = Somebody has sprayed the fern, and I was in it. Blessings find us.
frog-happy-12 = I have given up all attachments, except to your thumb.
frog-happy-13 = A fly went by, and I kept looking at you. Think what that means.
frog-happy-14 = I had a great question about life. Then you sat down, and I withdrew it.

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
frog-content-8 = I have reduced my possessions to one pebble. It is still rather a lot to manage.
frog-content-9 = The secret of all things is simply... was that a fly?
# After "Still waters run deep".
frog-content-10 = Still waters run deep. Mine come up to the knee.
frog-content-11 = I asked the stone a question. I respect a thinker who takes its time.
frog-content-12 = I am at home on land and in water. It doubles the housework.
frog-content-13 = A newt came to me for wisdom. I said “hm”. He is telling everyone.
frog-content-14 = If a frog plops and nobody hears, it was still a good plop.
frog-content-15 = I breathe through my skin. So you see, I have been busy all over.
frog-content-16 = I have written nothing down. It is considered my finest work.
frog-content-17 = The lily pad does not ask where it is going. It is tied to the bottom.
# After Zhuangzi, who dreamed that he was a butterfly and woke unsure which he was.
frog-content-18 = I dreamed I was a butterfly. It was hard not to eat myself.
# It swims in circles.
frog-content-19 = The goldfish and I debated. It kept coming back to the same point.
frog-content-20 = I have eight hundred brothers and sisters. Hence my love of quiet.

## Said when it is restless

# After "inner peace".
frog-restless-1 = There are ripples in my inner pond.
frog-restless-2 = I have sat on both sides of this leaf.
frog-restless-3 = I hop, but to what end?
frog-restless-4 = I am trying to live in the moment, but I do not care for this one.
frog-restless-5 = My mind is still. My left leg has other teachings.

## Said when it is grumpy

frog-grumpy-1 = All is mud, and not the good kind.
frog-grumpy-2 = I am inflating, in protest.
frog-grumpy-3 = The wise do not sulk. I am taking the day off.
frog-grumpy-4 = This too shall pass. It is taking its time.
frog-grumpy-5 = I am seeing both sides, as my eyes require. I dislike both.

## Said when it is mad, that is, furious

# "Hopping mad" means furious, and a frog does hop.
frog-mad-1 = I am hopping mad. I do not use the term lightly.
frog-mad-2 = Serenity is cancelled.
# After Nietzsche's abyss, which gazes back.
frog-mad-3 = I have gazed into the bog, and it agrees with me.
frog-mad-4 = I counted to ten. Now I am furious and have done some arithmetic.
frog-mad-5 = I am one with all things, except you.

## Said when it wants food, straight after any line about its mood

frog-hungry-1 = Yet what is wisdom without flies?
frog-hungry-2 = There is an emptiness within. It is lunch-shaped.
frog-hungry-3 = One cannot eat a thought. I tried.
frog-hungry-4 = I am contemplating a cricket.
# A Buddhist teaching.
frog-hungry-5 = Desire is suffering, and I desire a worm.
# After "A bird in the hand is worth two in the bush".
frog-hungry-6 = A fly in the mouth is worth any number in theory.
# It took the dot for a fly.
frog-hungry-7 = I have just tried to eat a full stop.
frog-hungry-8 = A wise frog wants for nothing. Feed me while we look for one.

## Said when it wants a walk or a game, straight after any line about its mood

# After Laozi's journey of a thousand miles, which begins with one step.
frog-bored-1 = A journey of a mile begins with one hop.
frog-bored-2 = Even stillness can be overdone.
frog-bored-3 = Let us go and be somewhere else.
frog-bored-4 = I have begun to know what the wall will do next.
frog-bored-5 = Why was I given such legs, if the answer is sitting?
frog-bored-6 = The moss has started on my north side.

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
# After "Good things come to those who wait".
frog-meal-8 = Good things come to those who look like a leaf.
frog-meal-9 = They say that you are what you eat. I have yet to take off.
frog-meal-10 = The worm had two ends. I heard both sides.
frog-meal-11 = I did not chew. To chew is to doubt.
frog-meal-12 = That was a firefly. So this is the inner light.
frog-meal-13 = I thanked the beetle for its contribution to philosophy.
frog-meal-14 = It was a raisin. I believed in it, and that is what counts.
# After the restaurant joke "Waiter, there's a fly in my soup".
frog-meal-15 = There was some soup on my fly, but I shall not make a fuss.
frog-meal-16 = The cricket had more to say. You may still hear some of it.
frog-meal-17 = One should eat mindfully. I shall try to be there next time.
frog-meal-18 = A moth. Dry, like all the classics.
frog-meal-19 = Give a frog a fly, and it eats for a day. I see no flaw in this system.
frog-meal-20 = I have now seen the bottom of the dish. Every mystery is a little disappointing.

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
frog-play-8 = I aimed for the cushion. The universe chose the wastepaper basket.
frog-play-9 = The ball returns to stillness. I have been telling it so all along.
frog-play-10 = So that is hopscotch. Somebody has put numbers on my commute.
frog-play-11 = Musical statues. I am still playing the last one.
frog-play-12 = Winning is an illusion. That makes three illusions to me, and none to you.
frog-play-13 = I tagged you from here. That is why your ear is wet.
frog-play-14 = You tried to catch me. One cannot grasp the truth either, or the soap.
frog-play-15 = What goes up must come down. I am on the lampshade, testing this.
frog-play-16 = I rode the sponge across the sink, and returned a different frog.
frog-play-17 = In charades I was a pebble. I have never felt so understood.
frog-play-18 = You hid, and I accepted your absence. Was there more to it?
frog-play-19 = I jumped through the hoop. On the other side was more of the same. Profound.
frog-play-20 = Your croak is improving. You have just proposed to a duck.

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
frog-apology-4 = The frog who did that is no longer the frog I am. We are both sorry.
frog-apology-5 = I knew right from wrong. I wished to be thorough.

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
frog-goodbye-8 = If you mean to find yourself out there, try under a log. It is where I was.
frog-goodbye-9 = You do the going, and I shall do the staying. We each have our training.
frog-goodbye-10 = Do not hurry. I know a snail who got there, and it was much the same.
frog-goodbye-11 = I had some parting wisdom, but it had wings, and I ate it.
frog-goodbye-12 = Step round the puddles. Somebody may be thinking in them.
# After "Absence makes the heart grow fonder".
frog-goodbye-13 = Absence makes the pond grow wider.
frog-goodbye-14 = When one door closes, kindly check that I am not in it.
frog-goodbye-15 = I am waving inwardly.
# They turn into princes.
frog-goodbye-16 = Kiss no strange frogs. It only leads to politics.
frog-goodbye-17 = May the road rise to meet you, and be slightly squelchy.
frog-goodbye-18 = Carry me in your heart. Check your shoe, in case it is there instead.
frog-goodbye-19 = What is distance? About forty hops, to the gate.
frog-goodbye-20 = Leave a window open. Opportunity buzzes.

## Misdeeds, told by the narrator. $name is the pet's.
## Each is a clause with no full stop, for pet-misbehaved and pet-not-yet-disciplined.

frog-misdeed-1 = { $name } took a long bath in your tea
frog-misdeed-2 = { $name } hid in a slipper and waited
frog-misdeed-3 = { $name } croaked all night on the nature of being
frog-misdeed-4 = { $name } let the crickets out, on principle
frog-misdeed-5 = { $name } left wet footprints across your best book
frog-misdeed-6 = { $name } leapt into the salad in front of guests
frog-misdeed-7 = { $name } licked the television, where a fly was
frog-misdeed-8 = { $name } left the taps running to bring the pond closer
frog-misdeed-9 = { $name } moved into the soap dish and let you reach for the soap
frog-misdeed-10 = { $name } invited sixty relatives to a seminar in the sink
frog-misdeed-11 = { $name } persuaded a visitor that it was a prince
frog-misdeed-12 = { $name } lined your hat with pondweed, for your own good
frog-misdeed-13 = { $name } sat on your phone and rang the dentist, to share a silence
frog-misdeed-14 = { $name } stopped the clock by riding the pendulum, to prove a point

## Told by the narrator when it refuses to talk

frog-snub = { $name } sinks until only two unimpressed eyes are showing.

## Told by the narrator when it has been released

frog-new-home = { $name } has settled on a temple pond, and has several disciples already.

## Tricks, in the order that they are learned.
## Each is a name, for the journal, pet-milestone-learned and pet-shows-trick. English uses the bare infinitive.

frog-trick-1 = hop on request
frog-trick-2 = catch a crumb
frog-trick-3 = croak in tune
frog-trick-4 = wear a tiny hat
frog-trick-5 = do a backflip
frog-trick-6 = forecast rain
frog-trick-7 = meditate upside down
# The best-known haiku is about a frog.
frog-trick-8 = compose a haiku
frog-trick-9 = balance a tower of pebbles
frog-trick-10 = walk on water briefly
# After the Zen riddle about the sound of one hand clapping.
frog-trick-11 = clap with one hand
frog-trick-12 = finish a thought near a fly
