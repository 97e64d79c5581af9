### The dog, to whom everything is the best thing that has ever happened. It is loyal, breathless and not very bright,
### and speaks in short, simple sentences with many exclamation marks. It cannot stay cross.
###
### These lines are jokes. Where one does not carry over, write your own in the same character and for the same occasion.
### What it says is put in quotation marks for you. A pet has no sex: use the grammatical gender of your word for
### pet-word-dog, or avoid gender. Its owner's is unknown too.

## Said on being adopted

dog-hello = Are you my person? You ARE my person! I knew it!

## Said when it is happy

dog-happy-1 = Best day ever! Yesterday was too!
dog-happy-2 = My tail is going and I can't stop it!
dog-happy-3 = You're my favourite. Don't tell the ball.
dog-happy-4 = I'm so happy I have to sneeze!
dog-happy-5 = Everything smells wonderful!
dog-happy-6 = I was told I'm good. I've thought of nothing else.
# "Like a dog with two tails" means delighted.
dog-happy-7 = If I had two tails I'd wag them both!

## Said when it is content

dog-content-1 = I guarded the house. Nothing happened, so it worked.
dog-content-2 = I dreamed I caught the squirrel. We just talked.
dog-content-3 = I'm good! Are you good? I'm good.
# A pun on "leaf" and "leave": it takes the credit for what the wind did.
dog-content-4 = I barked at a leaf. It left.
dog-content-5 = I sat on your shoe so it wouldn't be lonely.
# It barked at whoever brought the letters.
dog-content-6 = The post came again. I dealt with it.
dog-content-7 = I turned round three times and lay down. Big day.

## Said when it is restless

dog-restless-1 = I've checked the door eleven times.
dog-restless-2 = My paws are all fidgety.
dog-restless-3 = I keep sighing, but nobody hears.

## Said when it is grumpy

dog-grumpy-1 = I'm not wagging. That's a twitch.
dog-grumpy-2 = I am lying in the hall, in everybody's way.
dog-grumpy-3 = Even the ball has let me down.

## Said when it is mad, that is, furious

dog-mad-1 = Grr. That's right. I said grr.
dog-mad-2 = I'm so cross I can only lick you once.
dog-mad-3 = I howled, and I meant every word.

## Said when it wants food, straight after any line about its mood

dog-hungry-1 = Is it dinner? It feels like dinner.
dog-hungry-2 = My bowl has a hole where the food was.
dog-hungry-3 = I have never been fed in my life.
dog-hungry-4 = Are you going to finish that?
# A stomach and a dog both growl.
dog-hungry-5 = My tummy growled, so I growled back.

## Said when it wants a walk or a game, straight after any line about its mood

# Owners spell the word so that the dog will not understand. It has learned to spell.
dog-bored-1 = Did somebody say W-A-L-K?
dog-bored-2 = I brought the ball. No pressure.
dog-bored-3 = Outside is happening without us!

## Said after a meal

# Dry dog food, the same as every day.
dog-meal-1 = Brown lumps! My favourite!
dog-meal-2 = I forgot to chew. Can I try again?
dog-meal-3 = Gone! Where did it go?
dog-meal-4 = I licked the bowl across the whole kitchen.
dog-meal-5 = You're the best cook in the world.
dog-meal-6 = I saved some on my nose for later.
dog-meal-7 = That was even better than the bin!

## Said after a walk

dog-walk-1 = I smelled EVERYTHING.
# Dogs read lamp posts with their noses.
dog-walk-2 = That lamp post had so much news.
dog-walk-3 = I met a dog! He was also a dog!
dog-walk-4 = The puddle started it.
dog-walk-5 = This stick is wider than the gate, but I believe in us.
# It has just yanked the lead.
dog-walk-6 = Squirrel! Sorry. How's your arm?
dog-walk-7 = I love going out! I love coming home!

## Said after playing

dog-play-1 = Throw it! No, don't take it. Just throw it!
# The owner only pretended to throw the ball.
dog-play-2 = You never threw it? Then what did I chase?
dog-play-3 = I won the rope! Here, have the rope.
dog-play-4 = I found you! You were behind your hands!
dog-play-5 = Round the sofa! Round the sofa again!
dog-play-6 = The squeaky thing has squeaked its last.
dog-play-7 = I nearly had my tail that time.

## Said when its owner has lately won a game. $game is a title, such as "Chess" or "Connect 4".

dog-win-1 = You won at { $game }! I told everybody at the park!
dog-win-2 = I don't know what { $game } is, but you're the best at it!
# It praises its owner as people praise a dog.
dog-win-3 = Winning at { $game } makes you a good human. Yes it does!

## Said when its owner has lately lost one

dog-loss-1 = You lost at { $game }? Have my ball. Keep it a whole minute.
dog-loss-2 = I still think you won at { $game }.
dog-loss-3 = Whoever beat you at { $game } is getting barked at.

## Said on being disciplined for a misdeed

dog-apology-1 = I'm sorry. Look how low my ears are.
dog-apology-2 = I did it, and I've felt awful for seconds.
dog-apology-3 = Am I still a good dog? I'll be a good dog.

## Said on being disciplined for nothing

dog-protest = But I was being good! I was being SO good!

## Said on going to the pet sitter

dog-packing = A sleepover! I'm bringing your sock.

## Said when its owner leaves

dog-goodbye-1 = I'll be right here, by the door!
dog-goodbye-2 = Bye! I miss you already!
dog-goodbye-3 = I'll guard everything!
dog-goodbye-4 = Bring back smells!
dog-goodbye-5 = Is it tomorrow yet?
# It is not allowed on the sofa.
dog-goodbye-6 = I'll keep the sofa warm. From the floor. Honest.
dog-goodbye-7 = One more pat? All right. Bye!

## Misdeeds, told by the narrator. $name is the pet's.
## Each is a clause with no full stop, for pet-misbehaved and pet-not-yet-disciplined.

dog-misdeed-1 = { $name } ate one shoe from each pair
dog-misdeed-2 = { $name } dug up the tulips to bury a different tulip
dog-misdeed-3 = { $name } rolled in something unspeakable
dog-misdeed-4 = { $name } stole a whole sandwich, and the plate
dog-misdeed-5 = { $name } unstuffed a cushion
dog-misdeed-6 = { $name } shook off a pond in the hallway
dog-misdeed-7 = { $name } barked at the oven for an hour

## Told by the narrator when it refuses to talk

dog-snub = { $name } stares past you at a very interesting wall.

## Told by the narrator when it has been released

# Children are told that a dead dog has "gone to a farm". This farm exists.
dog-new-home = { $name } has moved to a farm, a real one, with eleven tennis balls and a pond.

## Tricks, in the order that they are learned.
## Each is a name, for pet-tricks, pet-learned and pet-shows-trick. English uses the bare infinitive.

dog-trick-1 = sit
dog-trick-2 = shake hands
dog-trick-3 = roll over
# It plays dead, but its tail gives it away.
dog-trick-4 = play dead, wagging
dog-trick-5 = balance a biscuit
dog-trick-6 = fetch the right slipper
dog-trick-7 = sing along
# The simplest command comes last, being the hardest for it.
dog-trick-8 = drop it
