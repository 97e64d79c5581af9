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

## Said when it is restless

dragon-restless-1 = My scales itch for great deeds.
dragon-restless-2 = I smoulder, mortal. Mind the rug.
dragon-restless-3 = There is unrest in the kingdom. It is me.

## Said when it is grumpy

dragon-grumpy-1 = You are no longer in the prophecy.
dragon-grumpy-2 = I am brooding. It is an ancient art.
dragon-grumpy-3 = My flame has gone all small and blue.

## Said when it is mad, that is, furious

# "Woe" and "fie" are antique cries of grief and disgust.
dragon-mad-1 = WOE! Woe and also fie!
dragon-mad-2 = Kingdoms have burned for less!
dragon-mad-3 = My wrath is as tall as this table!

## Said when it wants food, straight after any line about its mood

dragon-hungry-1 = Bring me tribute! Toast will do.
dragon-hungry-2 = I could eat a whole knight.
dragon-hungry-3 = The furnace wants fuel.
dragon-hungry-4 = I demand an ox, or a cracker.
# It was its stomach.
dragon-hungry-5 = That rumble was no volcano.

## Said when it wants a walk or a game, straight after any line about its mood

dragon-bored-1 = I require a quest.
dragon-bored-2 = Let us go forth and menace something.
dragon-bored-3 = Build a castle, that I may flatten it.

## Said after a meal

dragon-meal-1 = I cooked it myself, on the way in.
dragon-meal-2 = A feast worthy of legend!
dragon-meal-3 = Your tribute is accepted.
# A sneeze.
dragon-meal-4 = More pepper. I fear nothing. Atchoo!
dragon-meal-5 = The marshmallows never stood a chance.
dragon-meal-6 = Coal for pudding? You spoil me.
dragon-meal-7 = The bowl has melted. It died with honour.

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

## Told by the narrator when it refuses to talk

dragon-snub = { $name } vanishes behind a haughty cloud of smoke.

## Told by the narrator when it has been released

dragon-new-home = { $name } has been given a small warm volcano, and is said to be terrifying the moths.

## Tricks, in the order that they are learned.
## Each is a name, for pet-tricks, pet-learned and pet-shows-trick. English uses the bare infinitive.

dragon-trick-1 = blow smoke rings
dragon-trick-2 = light a candle
dragon-trick-3 = hover
# Any small bread that is eaten toasted will do.
dragon-trick-4 = toast a crumpet
dragon-trick-5 = roar indoors quietly
dragon-trick-6 = loop the loop
dragon-trick-7 = share a button
dragon-trick-8 = land on purpose
