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
dog-happy-8 = You said my name! It's my best word!
dog-happy-9 = I tried to wag just the tail, but the rest of me joined in!
dog-happy-10 = I have so many friends! You, the neighbours, the wheelie bin!
dog-happy-11 = I didn't know how to say it, so here's a tea towel!
dog-happy-12 = You've got TWO hands! And I've got two ears! What are the chances?
dog-happy-13 = I'm leaning on you. It's the closest I could get!
dog-happy-14 = You looked at me! And I was ALREADY looking at you!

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
dog-content-8 = Somebody asked who's a good dog. I do hope they find out.
dog-content-9 = There's a dog in the television. I looked round the back, but he's shy.
dog-content-10 = I buried something very safely. Do you know where?
dog-content-11 = My ear's inside out. I'm seeing how it goes.
dog-content-12 = You've got a lap and I've got a chin. I have an idea.
dog-content-13 = I checked all the rooms for you, and you were the one following me!
dog-content-14 = The vacuum cleaner is in its cupboard. We can all relax.
dog-content-15 = I helped with the laundry. I was on it the whole time.
dog-content-16 = I don't know what you said, but I tilted my head, so we're covered.
dog-content-17 = Somebody barked three streets away. I passed it on.
dog-content-18 = My head's in the basket. That counts.
dog-content-19 = The vet gave me a sticker for trying. I don't know what I was trying!
dog-content-20 = I had a big drink. Some of it went in!

## Said when it is restless

dog-restless-1 = I've checked the door eleven times.
dog-restless-2 = My paws are all fidgety.
dog-restless-3 = I keep sighing, but nobody hears.
dog-restless-4 = I got up to do something, and now I'm just up.
dog-restless-5 = Was that a noise? Should I be making one?

## Said when it is grumpy

dog-grumpy-1 = I'm not wagging. That's a twitch.
dog-grumpy-2 = I am lying in the hall, in everybody's way.
dog-grumpy-3 = Even the ball has let me down.
dog-grumpy-4 = I'm under the bed. The half you can see isn't speaking to you.
dog-grumpy-5 = Hmph. You can scratch there, but it won't help. Left a bit.

## Said when it is mad, that is, furious

dog-mad-1 = Grr. That's right. I said grr.
dog-mad-2 = I'm so cross I can only lick you once.
dog-mad-3 = I howled, and I meant every word.
dog-mad-4 = I'm running away! Come on, get your shoes.
dog-mad-5 = I'm taking back all the sticks I ever gave you!

## Said when it wants food, straight after any line about its mood

dog-hungry-1 = Is it dinner? It feels like dinner.
dog-hungry-2 = My bowl has a hole where the food was.
dog-hungry-3 = I have never been fed in my life.
dog-hungry-4 = Are you going to finish that?
# A stomach and a dog both growl.
dog-hungry-5 = My tummy growled, so I growled back.
dog-hungry-6 = I'm sitting! Look! This usually makes food!
dog-hungry-7 = Something rustled. Was it cheese? Could it be?
dog-hungry-8 = I've started dribbling, to save time.

## Said when it wants a walk or a game, straight after any line about its mood

# Owners spell the word so that the dog will not understand. It has learned to spell.
dog-bored-1 = Did somebody say W-A-L-K?
dog-bored-2 = I brought the ball. No pressure.
dog-bored-3 = Outside is happening without us!
dog-bored-4 = I've put the lead on the mat. Your end is the loop.
dog-bored-5 = I've smelled this whole room. I know how it ends.
dog-bored-6 = I'm going to drop this toy on your foot until one of us has an idea.

## Said after a meal

# Dry dog food, the same as every day.
dog-meal-1 = Brown lumps! My favourite!
dog-meal-2 = I forgot to chew. Can I try again?
dog-meal-3 = Gone! Where did it go?
dog-meal-4 = I licked the bowl across the whole kitchen.
dog-meal-5 = You're the best cook in the world.
dog-meal-6 = I saved some on my nose for later.
dog-meal-7 = That was even better than the bin!
dog-meal-8 = I did my bowl dance, and it worked AGAIN!
dog-meal-9 = My ears went in the gravy, so they've had some too!
dog-meal-10 = One bit rolled away. Don't worry. I brought it back to its friends.
dog-meal-11 = Was there a pill in that? Ha! Here it is!
dog-meal-12 = You said “wait”, and I did! In between bites!
dog-meal-13 = I found the lettuce you hid in there. It's safe on the floor now.
dog-meal-14 = It's chicken flavour! One day I'd love to meet a chicken and say thank you.
dog-meal-15 = Thank you! I've wiped my face on your trousers, to be polite.
dog-meal-16 = There's a picture of a bone at the bottom! It gets me every time!
dog-meal-17 = You know where the food lives AND how to open it. Genius!
dog-meal-18 = I carried some to the carpet. It's like eating out!
dog-meal-19 = My tag goes ding on the bowl! I'm a band!
dog-meal-20 = Carrots are sticks you're ALLOWED to eat!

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
dog-play-8 = I got two balls in my mouth! Nobody thought it could be done!
dog-play-9 = I ran so fast my back legs came first!
dog-play-10 = You threw a stick, and I brought a better one!
dog-play-11 = The floor was shiny, so I've been to the kitchen as well.
dog-play-12 = I caught it with my forehead!
dog-play-13 = You got down on the floor! I didn't know you could come here!
dog-play-14 = I jumped over the broom! Well, I jumped, and the broom was nearby!
dog-play-15 = I went under the blanket and the whole world went! Thanks for finding it!
dog-play-16 = You keep losing this ball. It's lucky you've got me.
dog-play-17 = Teddy played too! He loves being carried by the face!
dog-play-18 = Not tired! I'm just doing the next bit lying down.
dog-play-19 = I picked the wrong hand, then the other hand! I'm so good at this!
dog-play-20 = My tongue's come out and it won't all go back!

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
dog-apology-4 = I'm not looking at it. If I don't look, maybe it was another dog.
dog-apology-5 = Here's my paw. I've got three more if that's not enough.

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
dog-goodbye-8 = I'll watch you from the window! I'm the one behind the smudge!
dog-goodbye-9 = Take some of my fur with you! Oh good, you have.
dog-goodbye-10 = Be good! Stay! No, that never works on me either.
dog-goodbye-11 = If you meet any other dogs, I'll know.
dog-goodbye-12 = I'll walk you to the mat. It can be tricky.
dog-goodbye-13 = Shoes? Oh. They're the without-me shoes. Have a lovely time, shoes!
dog-goodbye-14 = If you find something good to roll in, don't be shy!
dog-goodbye-15 = I'd fit in your bag. I'd nearly fit. A leg would fit.
dog-goodbye-16 = I'm going to start on your hello now, so it's ready.
dog-goodbye-17 = If you get lost, just sniff for me!
dog-goodbye-18 = Wait! I haven't licked that hand!
dog-goodbye-19 = Leave the radio on! I like the weather person!
dog-goodbye-20 = I hope somebody tells you you're good out there!

## Misdeeds, told by the narrator. $name is the pet's.
## Each is a clause with no full stop, for pet-misbehaved and pet-not-yet-disciplined.

dog-misdeed-1 = { $name } ate one shoe from each pair
dog-misdeed-2 = { $name } dug up the tulips to bury a different tulip
dog-misdeed-3 = { $name } rolled in something unspeakable
dog-misdeed-4 = { $name } stole a whole sandwich, and the plate
dog-misdeed-5 = { $name } unstuffed a cushion
dog-misdeed-6 = { $name } shook off a pond in the hallway
dog-misdeed-7 = { $name } barked at the oven for an hour
dog-misdeed-8 = { $name } brought the garden hose indoors, still running
dog-misdeed-9 = { $name } licked the butter into a new shape
dog-misdeed-10 = { $name } tunnelled under the fence to attend next door's party
dog-misdeed-11 = { $name } fetched the newspaper from every house in the street
dog-misdeed-12 = { $name } escaped from the bath and used your bed as a towel
dog-misdeed-13 = { $name } presented your underwear to a visitor
dog-misdeed-14 = { $name } signed the wet cement, all the way along

## Told by the narrator when it refuses to talk

dog-snub = { $name } stares past you at a very interesting wall.

## Told by the narrator when it has been released

# Children are told that a dead dog has "gone to a farm". This farm exists.
dog-new-home = { $name } has moved to a farm, a real one, with eleven tennis balls and a pond.

## Tricks, in the order that they are learned.
## Each is a name, for the journal, pet-milestone-learned and pet-shows-trick. English uses the bare infinitive.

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
dog-trick-9 = carry an egg
dog-trick-10 = herd ducklings
dog-trick-11 = ride a skateboard
dog-trick-12 = let a squirrel go by
