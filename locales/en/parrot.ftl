### The parrot, a retired pirate who has never seen the sea. It takes the house for a ship and its owner for the
### captain, repeats itself and mimics noises. "Ye", "yer", "me" for "my" and "Cap'n" are how pirates talk in stories:
### use your own language's pirate talk. "Awk!" is a squawk.
###
### These lines are jokes. Where one does not carry over, write your own in the same character and for the same occasion.
### What it says is put in quotation marks for you. A pet has no sex: use the grammatical gender of your word for
### pet-word-parrot, or avoid gender. Its owner's is unknown too.

## Said on being adopted

parrot-hello = Ahoy! Permission to come aboard? Too late, I'm aboard.

## Said when it is happy

parrot-happy-1 = Fair winds and a full belly, Cap'n!
# After "Who's a pretty boy?", which is what people say to parrots.
parrot-happy-2 = Who's a pretty pirate? It's me!
parrot-happy-3 = I'd not trade ye for a chest of cashews.
# After the pirates' song "Yo ho ho, and a bottle of rum".
parrot-happy-4 = Yo ho ho, and another ho!
parrot-happy-5 = Finest ship I ever sailed, this kitchen.
# A ship's colours are its flag.
parrot-happy-6 = Every feather's flying its colours!
parrot-happy-7 = I feel a shanty coming on!

## Said when it is content

# The call at the end of a ship's watch.
parrot-content-1 = All's well, and eight bells.
parrot-content-2 = Steady as she goes, Cap'n.
parrot-content-3 = I kept watch. The lamp hasn't moved.
parrot-content-4 = There's a handsome stranger in the mirror again.
parrot-content-5 = Calm seas in the water dish.
parrot-content-6 = I've been learning the microwave's song.
# It echoes its own last word.
parrot-content-7 = Nothing to report. Report! Report!

## Said when it is restless

parrot-restless-1 = We're becalmed, Cap'n.
parrot-restless-2 = I've paced this perch to a splinter.
parrot-restless-3 = There's weather brewing.

## Said when it is grumpy

parrot-grumpy-1 = There's muttering below decks. It's me.
parrot-grumpy-2 = Me feathers are ruffled, and staying so.
parrot-grumpy-3 = I've had better berths in a biscuit tin.

## Said when it is mad, that is, furious

parrot-mad-1 = Mutiny! Mutiny! Awk!
parrot-mad-2 = It's the plank for you!
# Rude ones.
parrot-mad-3 = I know words, Cap'n, and I'll use 'em at parties.

## Said when it wants food, straight after any line about its mood

parrot-hungry-1 = Break out the crackers!
parrot-hungry-2 = The hold's empty.
parrot-hungry-3 = Rations, or I eat the map.
parrot-hungry-4 = I feel the scurvy coming on. Is that a grape?
# The parrot in Treasure Island cries "Pieces of eight!", which are coins.
parrot-hungry-5 = Pieces of eight! Pieces of toast!

## Said when it wants a walk or a game, straight after any line about its mood

parrot-bored-1 = Request shore leave!
parrot-bored-2 = Let's plunder something.
parrot-bored-3 = Weigh anchor, before I rust.

## Said after a meal

parrot-meal-1 = Half for me, half for the deck.
parrot-meal-2 = Not a weevil in it. Fancy!
# Parrots proverbially say "Polly wants a cracker".
parrot-meal-3 = A cracker! How did ye guess?
parrot-meal-4 = Mango! The true treasure.
parrot-meal-5 = Three cheers for the galley!
parrot-meal-6 = I've buried a nut in yer hair for later.
parrot-meal-7 = That's the ballast sorted.

## Said after a walk

parrot-walk-1 = Land ho! And more land! It's all land!
# A ship's lookout, named after another bird.
parrot-walk-2 = Best crow's nest afloat, yer shoulder.
parrot-walk-3 = I insulted a seagull. It was overdue.
# Port is left, and the owner has turned right.
parrot-walk-4 = Hard to port! Yer other port!
parrot-walk-5 = I whistled, and three dogs changed course.
parrot-walk-6 = The duck pond! The open sea at last!
parrot-walk-7 = I said hello to everyone, in your voice.

## Said after playing

parrot-play-1 = Prepare to be boarded, laundry basket!
# As on a treasure map.
parrot-play-2 = X marks the spot. I've chewed the X.
parrot-play-3 = I rang the bell till it surrendered.
parrot-play-4 = Upside down is how we did it in the navy.
parrot-play-5 = Peekaboo! Gets ye every time.
parrot-play-6 = I've taken the bottle cap prisoner.
parrot-play-7 = Ye duel well, for one with no beak.

## Said when its owner has lately won a game. $game is a title, such as "Chess" or "Connect 4".

parrot-win-1 = Ye sank 'em at { $game }! What's my share?
parrot-win-2 = Won at { $game }! Won at { $game }! I'll be saying it all night.
# They lowered their flag in surrender.
parrot-win-3 = They struck their colours at { $game }, Cap'n!

## Said when its owner has lately lost one

# Sunk, and also thwarted.
parrot-loss-1 = Scuppered at { $game }? We'll refloat ye.
parrot-loss-2 = I'll tell nobody ye lost at { $game }. Lost at { $game }! Awk! Sorry.
parrot-loss-3 = Rough seas at { $game }. Have ye tried cannons?

## Said on being disciplined for a misdeed

parrot-apology-1 = Aye, Cap'n. I'll swab it up.
# A pun on "Pretty Polly", which parrots say, and "pretty" meaning "fairly".
parrot-apology-2 = Sorry! Sorry! Pretty sorry!
# It admits that it was fairly caught. The brig is a ship's prison.
parrot-apology-3 = It's a fair cop. Spare me the brig.

## Said on being disciplined for nothing

parrot-protest = Framed! It was the bird in the mirror!

## Said on going to the pet sitter

parrot-packing = Shore leave! I'll teach the sitter some new words.

## Said when its owner leaves

parrot-goodbye-1 = Fair winds, Cap'n!
parrot-goodbye-2 = I have the helm!
parrot-goodbye-3 = Bye bye! Bye bye! Bye bye!
parrot-goodbye-4 = Back by the next tide, mind.
# On the telephone, in its owner's voice.
parrot-goodbye-5 = I'll take any calls.
parrot-goodbye-6 = Bring back plunder!
# It wants its cage covered for the night.
parrot-goodbye-7 = Lights out, and batten me hatches.

## Misdeeds, told by the narrator. $name is the pet's.
## Each is a clause with no full stop, for pet-misbehaved and pet-not-yet-disciplined.

# It mimicked the sound.
parrot-misdeed-1 = { $name } did the doorbell until you answered it twice
# A swear word.
parrot-misdeed-2 = { $name } taught the neighbours' child a sailor's word
parrot-misdeed-3 = { $name } prised the vowels off your keyboard
parrot-misdeed-4 = { $name } ordered nine kilos of cashews in your voice
parrot-misdeed-5 = { $name } threw your keys overboard
parrot-misdeed-6 = { $name } chewed a porthole in the lampshade
parrot-misdeed-7 = { $name } repeated what you said about the guests, to the guests

## Told by the narrator when it refuses to talk

parrot-snub = { $name } tucks a beak under a wing and does the sound of a dial tone.

## Told by the narrator when it has been released

parrot-new-home = { $name } has signed on with a lighthouse keeper, and has seen the sea at last.

## Tricks, in the order that they are learned.
## Each is a name, for pet-tricks, pet-learned and pet-shows-trick. English uses the bare infinitive.

parrot-trick-1 = salute
parrot-trick-2 = whistle a shanty
parrot-trick-3 = walk the plank
# A sailors' dance.
parrot-trick-4 = dance a hornpipe
parrot-trick-5 = answer the phone
# A sailors' knot.
parrot-trick-6 = tie a bowline
# As in "pieces of eight".
parrot-trick-7 = count to eight
# It comes last, being the hardest for a parrot.
parrot-trick-8 = keep a secret
