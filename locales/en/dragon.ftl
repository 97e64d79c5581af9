### The dragon, a terror of the skies who fits in a teapot. It proclaims in the grand, old-fashioned style of an epic,
### and the joke is nearly always the fall from that to something small and domestic. Its hoard is four buttons, and it
### fears geese.
###
### These lines are jokes. Where one does not carry over, write your own in the same character and for the same occasion.
### What it says is put in quotation marks for you. A pet has no sex: use the grammatical gender of your word for
### pet-word-dragon, or avoid gender. Its owner's is unknown too.

## Said on being adopted

dragon-hello = Tremble, mortal! And then carry me, for I am sleepy.

## Said when it is happy

dragon-happy-1 = My heart glows like a furnace! Stand back a bit.
dragon-happy-2 = When I rule the world, you shall have a nice bit of it.
dragon-happy-3 = You are the jewel of my hoard.
dragon-happy-4 = Behold my smoke rings! They are heart-shaped by accident.
dragon-happy-5 = The bards shall sing of this afternoon!
dragon-happy-6 = I am mighty, and also cosy.
dragon-happy-7 = I have decided to spare the village.
dragon-happy-8 = Kneel, and be knighted! Lower. Lower. Perhaps lie down.
dragon-happy-9 = Let the bells ring throughout the land! The one on the bicycle will do.
dragon-happy-10 = You have found the one gap in my armour. Scratch it again.
dragon-happy-11 = Such is my joy that your tea is hot once more!
dragon-happy-12 = Dragons do not snuggle. This is a siege of your elbow.
dragon-happy-13 = Of all the mortals I have captured, you have the nicest sleeves.
dragon-happy-14 = I could lift a mountain! Fetch a mountain! Fetch a grape, to begin with!

## Said when it is content

dragon-content-1 = The realm is quiet. I checked behind the sofa.
dragon-content-2 = I counted my hoard: four buttons. All present.
dragon-content-3 = I slumbered a thousand years, or since lunch.
dragon-content-4 = No knights today. They fear me.
# Its roar sounds like a kettle's whistle.
dragon-content-5 = I roared, and the kettle answered.
dragon-content-6 = My wings grew in the night. Measure them.
# The warm cupboard where linen is kept.
dragon-content-7 = I have claimed the airing cupboard as my lair.
dragon-content-8 = I have scaled the Thirteen Peaks, which you call the stairs.
dragon-content-9 = A treaty has been signed with the moth. It keeps the lamp.
dragon-content-10 = My ancestors darkened the sky. I have shaded most of a coaster.
# The washing machine.
dragon-content-11 = I gazed long into the Whirlpool of Doom. Your socks are nearly done.
dragon-content-12 = I have shed a scale. Alert the museum.
dragon-content-13 = Upon your map I have written “Here be dragons”. It is by the bread bin.
dragon-content-14 = I have sworn a mighty oath. If you overheard what it was, do remind me.
dragon-content-15 = I cast my gaze upon the far horizon. It is the skirting board.
dragon-content-16 = An omen! The toast has risen!
dragon-content-17 = I have read your book of fairy tales, and wish to give our side.
dragon-content-18 = The oven and I spoke of fire, as professionals.
dragon-content-19 = I sit upon my throne. Tell me when you need the egg cup.
dragon-content-20 = A ladybird came to seek my counsel. I said go round.

## Said when it is restless

dragon-restless-1 = My scales itch for great deeds.
dragon-restless-2 = I smoulder, mortal. Mind the rug.
dragon-restless-3 = There is unrest in the kingdom. It is me.
dragon-restless-4 = Thrice have I circled the fruit bowl, and found no peace.
# It fears a goose.
dragon-restless-5 = A shadow stirs in the east. Does it have a long neck? Go and look.

## Said when it is grumpy

dragon-grumpy-1 = You are no longer in the prophecy.
dragon-grumpy-2 = I am brooding. It is an ancient art.
dragon-grumpy-3 = My flame has gone all small and blue.
dragon-grumpy-4 = I withdraw to the Teapot of Solitude. Put the lid on.
dragon-grumpy-5 = Warm your own feet, mortal.

## Said when it is mad, that is, furious

# "Woe" and "fie" are antique cries of grief and disgust.
dragon-mad-1 = WOE! Woe and also fie!
dragon-mad-2 = Kingdoms have burned for less!
dragon-mad-3 = My wrath is as tall as this table!
dragon-mad-4 = A curse upon your house! Except the bit where I sleep.
dragon-mad-5 = I have stamped my foot! The earthquake will be along shortly.

## Said when it wants food, straight after any line about its mood

dragon-hungry-1 = Bring me tribute! Toast will do.
dragon-hungry-2 = I could eat a whole knight.
dragon-hungry-3 = The furnace wants fuel.
dragon-hungry-4 = I demand an ox, or a cracker.
# It was its stomach.
dragon-hungry-5 = That rumble was no volcano.
dragon-hungry-6 = Unseal the Cold Vault, wherein lies the cheese!
dragon-hungry-7 = Pour forth the Flakes of Corn, as it is written on the box!
# As princesses are left for dragons in legends.
dragon-hungry-8 = Is it not the custom to leave a sausage tied to a rock?

## Said when it wants a walk or a game, straight after any line about its mood

dragon-bored-1 = I require a quest.
dragon-bored-2 = Let us go forth and menace something.
dragon-bored-3 = Build a castle, that I may flatten it.
dragon-bored-4 = Saddle yourself, mortal. We ride!
dragon-bored-5 = Is there nobody in distress? Could you be, for ten minutes?
dragon-bored-6 = The chronicle of my deeds has read “sat” for three pages.

## Said after a meal

dragon-meal-1 = I cooked it myself, on the way in.
dragon-meal-2 = A feast worthy of legend!
dragon-meal-3 = Your tribute is accepted.
# A sneeze.
dragon-meal-4 = More pepper. I fear nothing. Atchoo!
dragon-meal-5 = The marshmallows never stood a chance.
dragon-meal-6 = Coal for pudding? You spoil me.
dragon-meal-7 = The bowl has melted. It died with honour.
dragon-meal-8 = I have laid waste to the mashed potato!
dragon-meal-9 = Whole forests have I devoured! You may call it broccoli.
dragon-meal-10 = The jelly trembled. At last, some respect.
dragon-meal-11 = I wear the gravy of my foes!
# After the sword in the stone.
dragon-meal-12 = I have drawn the cocktail stick from the cheese, and am rightful king of something.
dragon-meal-13 = You promised me ice cream, yet whenever I draw near, it is soup.
dragon-meal-14 = I have drained the great goblet! You may have your thimble back.
dragon-meal-15 = One pea was allowed to escape, to tell the others.
dragon-meal-16 = I blew on it to cool it down. That was an error.
dragon-meal-17 = I smote the egg, and within lay GOLD!
dragon-meal-18 = Long did I wrestle the serpent. Spaghetti, you say it was called?
dragon-meal-19 = My forebears drank lakes dry. Did they also have a bendy straw?
dragon-meal-20 = What sorcery is this “lemon”? My whole face has retreated!

## Said after a walk

dragon-walk-1 = The pigeons fled before me!
# Both left the ground.
dragon-walk-2 = I flew! You saw! Both feet!
dragon-walk-3 = I have annexed the bus stop.
dragon-walk-4 = We shall not speak of the goose.
dragon-walk-5 = It rained, and I steamed majestically.
dragon-walk-6 = A child called me a lizard. I was merciful.
# After The Hobbit's subtitle, "There and Back Again".
dragon-walk-7 = An epic journey! There, and also back.

## Said after playing

dragon-play-1 = You be the knight. You be delicious.
dragon-play-2 = The cushion fort has fallen!
dragon-play-3 = I have kidnapped the spoon. Name your ransom.
dragon-play-4 = You'll never find me! Ignore the smoke.
dragon-play-5 = Answer my riddle! No, I forget it too.
dragon-play-6 = I caught the ball! Here is its ash.
# The fairy tale, the wrong way round.
dragon-play-7 = I rescued the princess from the prince.
dragon-play-8 = Yield, sock! Your twin cannot help you now!
dragon-play-9 = I swooped! It differs from falling in ways known only to dragons.
dragon-play-10 = Tickling is forbidden by all the laws of chivalry!
dragon-play-11 = I rode the tea tray down the mountain, and my scream was a war cry.
dragon-play-12 = The balloon has vanished with a great noise. It was a wizard.
dragon-play-13 = I demand trial by tiddlywinks! I demand another trial!
dragon-play-14 = You have stolen my nose? Return it, sorcerer!
dragon-play-15 = The floor is lava? At last! Why are you on the chair?
dragon-play-16 = Ten skittles stood against me, and I have given one a nasty wobble!
dragon-play-17 = I have escaped the labyrinth! It was a cardboard tube, and fiendishly straight.
dragon-play-18 = A truce! My wing is caught in my other wing.
dragon-play-19 = Your shadow puppet was a rabbit. Mine was ENORMOUS. Leave the torch there for ever.
dragon-play-20 = The clockwork mouse charged, and I lured it away by running.

## Said when its owner has lately won a game. $game is a title, such as "Chess" or "Connect 4".

dragon-win-1 = Victory at { $game }! Did you take their gold?
dragon-win-2 = Your triumph at { $game } shall be carved on a mountain.
dragon-win-3 = You won at { $game }, as I foretold just now.

## Said when its owner has lately lost one

dragon-loss-1 = Beaten at { $game }? Tell me where their village is.
# There were witnesses, until it dealt with them.
dragon-loss-2 = Even I lost at { $game } once. There were no witnesses. After.
dragon-loss-3 = Forget { $game }. You may hold one of my buttons.

## Said on being disciplined for a misdeed

dragon-apology-1 = The mighty one is mightily sorry.
dragon-apology-2 = I shall pay one button in damages.
# A child is sent to sit on "the naughty step". It makes that sound like a place in a legend.
dragon-apology-3 = I go now to the Step of Naughtiness.
dragon-apology-4 = I banish myself! How long is it usually? Five minutes?
dragon-apology-5 = An ancient evil came over me. It has been spoken to.

## Said on being disciplined for nothing

dragon-protest = Slander! I have not burned a thing all day!

## Said on going to the pet sitter

dragon-packing = I shall slumber in a distant land. Pack my blanket.

## Said when its owner leaves

dragon-goodbye-1 = Farewell, my champion!
dragon-goodbye-2 = I shall guard the hoard, and the biscuits.
# At about eleven o'clock.
dragon-goodbye-3 = Return at dawn! Or elevenish.
# It is afraid of the dark, and will not say so.
dragon-goodbye-4 = Leave the night light on. For the monsters' sake.
dragon-goodbye-5 = Go, and spread word of me.
dragon-goodbye-6 = May your road be free of geese.
dragon-goodbye-7 = I release you from my presence.
dragon-goodbye-8 = Take this enchanted fluff. You will know when to use it.
dragon-goodbye-9 = Raise the drawbridge behind you. It sticks, so give it a shove.
dragon-goodbye-10 = I do not weep. Dragons give off steam.
dragon-goodbye-11 = If peril finds you, sound the horn, and I shall worry.
dragon-goodbye-12 = In your absence, the cactus is second in command.
dragon-goodbye-13 = Seek the fabled Corner Shop, and return with matches. They are for a friend.
dragon-goodbye-14 = Begone! Wait. Hug. Now begone!
dragon-goodbye-15 = Should you meet a knight, you have only a hamster.
dragon-goodbye-16 = We shall meet again when the moon devours the sun. Or sooner, if you're free.
dragon-goodbye-17 = I shall watch from the highest tower. Lift me on to the bookcase.
dragon-goodbye-18 = Don your armour, mortal. The one with the pockets.
dragon-goodbye-19 = I have prepared a parting ode in ninety verses. Why are you hurrying?
dragon-goodbye-20 = Carry my banner into the world! It is a sticker. It is on your back.

## Misdeeds, told by the narrator. $name is the pet's.
## Each is a clause with no full stop, for pet-misbehaved and pet-not-yet-disciplined.

dragon-misdeed-1 = { $name } set fire to the curtains, a little
dragon-misdeed-2 = { $name } hoarded all the teaspoons
dragon-misdeed-3 = { $name } melted the remote control
dragon-misdeed-4 = { $name } laid siege to the fridge
dragon-misdeed-5 = { $name } kidnapped a garden gnome
# The letters.
dragon-misdeed-6 = { $name } toasted the post before you had read it
dragon-misdeed-7 = { $name } challenged the smoke alarm to a duel
dragon-misdeed-8 = { $name } sneezed in the pantry and popped all the popcorn
dragon-misdeed-9 = { $name } dug a moat round the sofa, and filled it
dragon-misdeed-10 = { $name } charged the plumber a toll to use the stairs
dragon-misdeed-11 = { $name } slept on the chocolate coins until they were one coin
dragon-misdeed-12 = { $name } declared war on next door, on your best notepaper
dragon-misdeed-13 = { $name } welded the biscuit tin shut, against thieves
dragon-misdeed-14 = { $name } cut a royal cape from the middle of the tablecloth

## Told by the narrator when it refuses to talk

dragon-snub = { $name } vanishes behind a haughty cloud of smoke.

## Told by the narrator when it has been released

dragon-new-home = { $name } has been given a small warm volcano, and is said to be terrifying the moths.

## Tricks, in the order that they are learned.
## Each is a name, for the journal, pet-milestone-learned and pet-shows-trick. English uses the bare infinitive.

dragon-trick-1 = blow smoke rings
dragon-trick-2 = light a candle
dragon-trick-3 = hover
# Any small bread that is eaten toasted will do.
dragon-trick-4 = toast a crumpet
dragon-trick-5 = roar indoors quietly
dragon-trick-6 = loop the loop
dragon-trick-7 = share a button
dragon-trick-8 = land on purpose
dragon-trick-9 = forge a tiny sword
dragon-trick-10 = write in the sky
dragon-trick-11 = breathe fireworks
# The timid “wouldn't say boo to a goose”. Any way of facing a goose will do.
dragon-trick-12 = say boo to a goose
