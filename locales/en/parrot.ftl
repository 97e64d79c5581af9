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
parrot-happy-8 = I've looked at all me maps, and the X is you.
parrot-happy-9 = Hear that laugh? It's yours. I keep it for best.
parrot-happy-10 = Scratch me head like that again and I'll tell ye where everything's buried.
parrot-happy-11 = I'm bobbing, Cap'n, and there's not a wave in sight!
parrot-happy-12 = They could offer me admiral, and I'd stay on this shoulder.
parrot-happy-13 = Love ye! Love ye! Awk! Must've picked that up somewhere.
parrot-happy-14 = If I'd a hat, I'd throw it in the air. Lend us yer hat.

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
parrot-content-8 = Ship's log: carpet to the north, carpet to the south.
parrot-content-9 = Not sunk once since I came aboard. I don't ask for thanks.
parrot-content-10 = I sighted a whale, but it was the sofa again.
parrot-content-11 = I stand on one leg so folk'll ask about the shark.
parrot-content-12 = I've a terrible fear I'd be seasick. Let's stay in port.
parrot-content-13 = The kraken's in the cupboard, Cap'n, posing as a mop.
# Cape Horn.
parrot-content-14 = Did I ever tell ye how I rounded the Horn? Good. I've not finished making it up.
parrot-content-15 = I've been hailing the radio. Talks a lot, never listens.
parrot-content-16 = Yer shirts are on the line. We should make six knots.
parrot-content-17 = That cough's not mine. I'm minding it for the plumber.
# The ceiling light.
parrot-content-18 = I steer by that star. Somebody keeps switching it off.
parrot-content-19 = We've a stowaway in the rigging. Eight legs, good with ropes.
parrot-content-20 = I tried the eyepatch. Lost half the kitchen.

## Said when it is restless

parrot-restless-1 = We're becalmed, Cap'n.
parrot-restless-2 = I've paced this perch to a splinter.
parrot-restless-3 = There's weather brewing.
parrot-restless-4 = I feel it in me wooden leg, Cap'n, and I haven't even got one.
parrot-restless-5 = Something's creaking, Cap'n. Creak. Creak. Now there's two of us.

## Said when it is grumpy

parrot-grumpy-1 = There's muttering below decks. It's me.
parrot-grumpy-2 = Me feathers are ruffled, and staying so.
parrot-grumpy-3 = I've had better berths in a biscuit tin.
parrot-grumpy-4 = Ye get one “aye” from me. Ye can whistle for the other.
parrot-grumpy-5 = Say what ye like. I shan't be repeating it.

## Said when it is mad, that is, furious

parrot-mad-1 = Mutiny! Mutiny! Awk!
parrot-mad-2 = It's the plank for you!
# Rude ones.
parrot-mad-3 = I know words, Cap'n, and I'll use 'em at parties.
parrot-mad-4 = I'm marooning ye! Go and stand on the bath mat!
parrot-mad-5 = No quarter! BEEP! BEEP! Aye, that's yer alarm clock, and I've no snooze!

## Said when it wants food, straight after any line about its mood

parrot-hungry-1 = Break out the crackers!
parrot-hungry-2 = The hold's empty.
parrot-hungry-3 = Rations, or I eat the map.
parrot-hungry-4 = I feel the scurvy coming on. Is that a grape?
# The parrot in Treasure Island cries "Pieces of eight!", which are coins.
parrot-hungry-5 = Pieces of eight! Pieces of toast!
parrot-hungry-6 = Stand and surrender yer raisins!
parrot-hungry-7 = Ping! That's the microwave, Cap'n. Best go and put something in it.
parrot-hungry-8 = Three weeks adrift, it feels like. Yer sandwich is starting to talk to me.

## Said when it wants a walk or a game, straight after any line about its mood

parrot-bored-1 = Request shore leave!
parrot-bored-2 = Let's plunder something.
parrot-bored-3 = Weigh anchor, before I rust.
parrot-bored-4 = I've barnacles, Cap'n. On me feet.
parrot-bored-5 = Me cutlass is going blunt. It's a lolly stick, but still.
parrot-bored-6 = I've said everything I know, twice. Take me where there's more.

## Said after a meal

parrot-meal-1 = Half for me, half for the deck.
parrot-meal-2 = Not a weevil in it. Fancy!
# Parrots proverbially say "Polly wants a cracker".
parrot-meal-3 = A cracker! How did ye guess?
parrot-meal-4 = Mango! The true treasure.
parrot-meal-5 = Three cheers for the galley!
parrot-meal-6 = I've buried a nut in yer hair for later.
parrot-meal-7 = That's the ballast sorted.
parrot-meal-8 = I cracked the chest, and there was a walnut in it!
parrot-meal-9 = Tell the cook he can stay. Oh, it's you. Ye can stay.
# After pirates such as Blackbeard. The landing is at the top of the stairs.
parrot-meal-10 = Beetroot! They'll be calling me Redbeak from here to the landing.
parrot-meal-11 = I held it in me foot, like a gentleman of fortune. Ye should try it.
parrot-meal-12 = Dunked it in the water dish first. I like a taste of the sea.
parrot-meal-13 = Lovely sprouts! Lovely sprouts! That's just a thing I've heard said.
parrot-meal-14 = Fair shares, by the pirate code: seeds for me, husks for the Cap'n.
parrot-meal-15 = Could ye say it was stolen? It helps the flavour.
parrot-meal-16 = Blueberry overboard! I went in after it meself.
parrot-meal-17 = A banana! Ye've been to the tropics without me!
parrot-meal-18 = Crunch, crunch. No, I've finished. That's the encore.
parrot-meal-19 = I've boarded the apple through the side. Send word if I'm wanted.
parrot-meal-20 = Sweetcorn! Gold in rows, and not a guard on it!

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
parrot-play-8 = I swung from the curtain cord with a straw in me beak. Textbook.
parrot-play-9 = Ye build the tower, I fire the broadside. We both have our gifts.
parrot-play-10 = Ye said “warmer”, so I said “warmer”, and now we're both lost.
parrot-play-11 = I've captured yer spectacles, and I'm sailing 'em home.
parrot-play-12 = A storm on the swing, Cap'n! Worst I ever caused!
parrot-play-13 = I hid, and did me voice from the other room. Don't ask how.
parrot-play-14 = The rubber duck's joined our side. Never said a word under questioning.
parrot-play-15 = I've five aces, Cap'n. One's a bit nibbled.
parrot-play-16 = Up the rigging in record time! Sorry about yer jumper.
parrot-play-17 = I blew the final whistle meself. Very lifelike, wasn't it?
parrot-play-18 = Me paper boat's turned to porridge. Does that happen to the big ones?
parrot-play-19 = I spy, with me good eye, something I've already pinched.
parrot-play-20 = Tug o' war! I'd have won if ye hadn't lifted me with the rope.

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
parrot-apology-4 = Bad bird! Bad bird! There, I've saved ye the trouble.
parrot-apology-5 = I'll go straight, Cap'n. Merchant navy from here on.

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
parrot-goodbye-8 = Send word by bottle. Aim for the sink.
parrot-goodbye-9 = Keys, wallet, phone! Keys, wallet, phone! There, I've said it for ye.
parrot-goodbye-10 = Captain going ashore! Look busy, furniture!
parrot-goodbye-11 = If the navy asks, ye never saw me.
parrot-goodbye-12 = I'll keep her off the rocks. She's not moved yet, but ye never know.
parrot-goodbye-13 = Cast off! That means let go of ye. Give me a moment.
parrot-goodbye-14 = Say something nice before ye go. I'll be using it till ye're back.
parrot-goodbye-15 = If ye see the sea, find out how big it is.
parrot-goodbye-16 = Click. Slam. Footsteps. Sorry, I've gone on ahead.
parrot-goodbye-17 = No other parrots, mind. I know what ports are like.
parrot-goodbye-18 = Tilt a bit as ye walk, so they know ye've a parrot at home.
parrot-goodbye-19 = Pay no heed to mermaids, Cap'n, whatever they're selling.
parrot-goodbye-20 = That's salt spray in me eye. It's come a long way.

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
parrot-misdeed-8 = { $name } ran your pyjamas up the curtain pole and claimed the house
parrot-misdeed-9 = { $name } did a reversing lorry until the whole street moved its cars
parrot-misdeed-10 = { $name } pulled the bath plug and shouted “Abandon ship!” with you in it
parrot-misdeed-11 = { $name } buried your earphones in the sugar and ate the map
parrot-misdeed-12 = { $name } told a caller that you were in the brig
parrot-misdeed-13 = { $name } bombarded the window cleaner with grapes
parrot-misdeed-14 = { $name } called next door's dog in for dinner, six times

## Told by the narrator when it refuses to talk

parrot-snub = { $name } tucks a beak under a wing and does the sound of a dial tone.

## Told by the narrator when it has been released

parrot-new-home = { $name } has signed on with a lighthouse keeper, and has seen the sea at last.

## Tricks, in the order that they are learned.
## Each is a name, for the journal, pet-milestone-learned and pet-shows-trick. English uses the bare infinitive.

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
parrot-trick-9 = signal with flags
parrot-trick-10 = sing both parts of a duet
parrot-trick-11 = build a ship in a bottle
parrot-trick-12 = let you have the last word
