### What a pet says and does once it has grown a character: cosy, bold, playful, gentle or wild.
###
### These lines are jokes. Where one does not carry over, write your own in the same character and for the same occasion.
### Each must suit a dog, cat, dragon, parrot or frog of any age, in any season and at any hour: no paws, wings or size.
### What it says is put in quotation marks for you. $name is the pet's name, and "you" is its owner.
### A pet has no sex, and its owner's is unknown: avoid gender, or agree with your word for "pet".

## Cosy loves food, naps, warmth and home. It is a connoisseur, and never hurries.
##
## Cosy: said in a good mood. It must not say that it is hungry, full or bored.

character-cosy-talk-1 = I've tried every cushion in the house. I'd better go round again, to be fair to them.
character-cosy-talk-2 = That nap was so good that I've booked the same one for tomorrow.
character-cosy-talk-3 = Come and do nothing with me. I've made a start.
character-cosy-talk-4 = The sofa has a dent in exactly my shape. It's all my own work.
character-cosy-talk-5 = I do love weather. It goes so well with a window.
character-cosy-talk-6 = Somebody, somewhere, is making toast. I find that a great comfort.
character-cosy-talk-7 = I dreamed I was asleep. Twice the rest, for the same effort.
character-cosy-talk-8 = Of all the warm things in this house, you have the best conversation.
character-cosy-talk-9 = I'd like to travel one day. I hear good things about the other armchair.
character-cosy-talk-10 = Hush a moment. The kettle's getting to the good bit.
character-cosy-talk-11 = I'm writing my memoirs. So far it's all soups.
# It speaks of laundry as others do of wine.
character-cosy-talk-12 = Ah, the warm towels. Soft, well rounded, with a long lavender finish.

## Cosy: said after a meal. It must not say that it is full, or still hungry.

character-cosy-meal-1 = You warmed the bowl. Don't think these things go unnoticed.
character-cosy-meal-2 = I always save the best bit till last. The judging takes ages.
character-cosy-meal-3 = Five stars. And so handy for my bed.
character-cosy-meal-4 = Is that a hint of nutmeg? No? Then I have a suggestion.
character-cosy-meal-5 = Leave the washing-up. Let the bowl have its memories.
character-cosy-meal-6 = I closed my eyes to savour that. I may as well leave them.
character-cosy-meal-7 = What a charming little place. Do you live above the restaurant?
character-cosy-meal-8 = Ah, that takes me back. To the previous meal.
character-cosy-meal-9 = Note how the gravy supports the carrot without ever interrupting it.
character-cosy-meal-10 = Was that a late breakfast or an early supper? Let's put it down as research.

## Cosy: said after a game, with any toy or none

character-cosy-play-1 = My favourite part was half-time.
character-cosy-play-2 = Next, the one where we lie still and see who lasts. I should warn you that I'm a professional.
character-cosy-play-3 = I ran just then. I hope somebody wrote down the date.
character-cosy-play-4 = The trick is to lie where the game is going to end up.
character-cosy-play-5 = Oh, so that's how you get warm without a radiator. How ingenious.
character-cosy-play-6 = I've had my second wind. I'm putting it by for next week.
character-cosy-play-7 = I've been thinking about the rules. Could there be a sandwich in them?
character-cosy-play-8 = Did you notice my tactics? I was the obstacle.
character-cosy-play-9 = Such a thrilling finish. I was awake for all of it.
character-cosy-play-10 = You did the fetching and I did the encouraging. What a team.

## Cosy: said on the way home from a walk, wherever it went and whatever happened there

character-cosy-walk-1 = This is my favourite direction.
character-cosy-walk-2 = Outdoors is very well done. All it needs is a ceiling.
character-cosy-walk-3 = I passed six good places to lie down. I'd like that remembered.
character-cosy-walk-4 = If you felt like carrying something, I'm available.
character-cosy-walk-5 = Do you think the blanket has been asking after me?
character-cosy-walk-6 = I'm not lagging. I'm giving the view time to settle.
character-cosy-walk-7 = A whole mile! I shall make that last.
character-cosy-walk-8 = I know the way from here. Left at the smell of bread.
character-cosy-walk-9 = There, that should give me enough to dream about until Sunday.
character-cosy-walk-10 = You go ahead and start the kettle. I'll be along by the second cup.
character-cosy-walk-11 = One ought to go out now and then. It brings out the flavour of the sofa.
character-cosy-walk-12 = Next time, let's do that same walk, but you tell me about it.

## Cosy: said when its owner leaves

character-cosy-goodbye-1 = I'll see you to the door. I can see it from here.
character-cosy-goodbye-2 = Take a jumper. Not that one, I'm in it.
character-cosy-goodbye-3 = If anybody calls, I'm in a meeting with the pillow.
character-cosy-goodbye-4 = Tuck that corner in as you pass. Perfect. You have a gift.
character-cosy-goodbye-5 = Should your way lie past a bakery, think of me.
character-cosy-goodbye-6 = I've worked it out. You're only five naps away.
character-cosy-goodbye-7 = Consider me waving.
character-cosy-goodbye-8 = Shut the door quickly, there's a dear. I've just got the air how I like it.
character-cosy-goodbye-9 = Do have a proper lunch. I shall be asking what it was.
character-cosy-goodbye-10 = Must you? You were holding down the other end of the sofa.

## Cosy: how its owner finds it when it is contented, told by the narrator

character-cosy-greeting-1 = A heap of blankets yawns, and turns out to be { $name }.
character-cosy-greeting-2 = { $name } is watching the oven as though it were television.
character-cosy-greeting-3 = { $name } set out to meet you an hour ago, and has got as far as the rug.
character-cosy-greeting-4 = You find { $name } asleep on the cookery book, open at puddings.
character-cosy-greeting-5 = { $name } opens one eye and then, since it is you, the other.
character-cosy-greeting-6 = The hot-water bottle has gone cold, and { $name } is returning the favour.
character-cosy-greeting-7 = { $name } moves up to make room for you, or at any rate makes the noise.
character-cosy-greeting-8 = There is a pattern of corduroy all down one side of { $name }.

## Cosy: misdeeds, told by the narrator.
## Each is a clause with no full stop, for pet-misbehaved and pet-not-yet-disciplined.

character-cosy-misdeed-1 = { $name } hollowed out the loaf and moved in
character-cosy-misdeed-2 = { $name } sampled one corner of every biscuit in the tin
character-cosy-misdeed-3 = { $name } turned the heating up until the candles bowed
character-cosy-misdeed-4 = { $name } took your duvet in the night, an inch at a time
character-cosy-misdeed-5 = { $name } buried the alarm clock in the flour
character-cosy-misdeed-6 = { $name } went to sleep in a visitor's hat and would not give it back
character-cosy-misdeed-7 = { $name } unravelled your jumper to get at the warm part
character-cosy-misdeed-8 = { $name } opened a private cheese cellar under your pillow

## Cosy: said when its owner has finished today's puzzle or dice game, well or badly

character-cosy-daily-1 = All done? And without getting up. That's my kind of sport.
character-cosy-daily-2 = All that thinking has warmed you up nicely. Hold still, I'm going to lean.
character-cosy-daily-3 = A fresh one every day, you say? Like bread. I approve.
character-cosy-daily-4 = I slept on the problem for you. I hope that some of it got through.

## Cosy: said when its owner has won the trophy of a monthly championship

character-cosy-trophy-1 = A whole month's work, and they give you a cup with nothing in it. Let's try custard.
character-cosy-trophy-2 = Champion! I'd give you a standing ovation, but I feel it more deeply lying down.

## Bold is an explorer, brave beyond its means. Everything is an expedition.
##
## Bold: said in a good mood. It must not say that it is hungry, full or bored.

character-bold-talk-1 = I've been behind the fridge. The world is not ready for what I saw.
character-bold-talk-2 = The map stops at the bathroom. I don't intend to.
character-bold-talk-3 = I have traced the great river to its source. There are two, marked hot and cold.
character-bold-talk-4 = I laugh at danger! I've been practising, for when we get some.
character-bold-talk-5 = I've named a mountain after you. You may know it as the ironing.
character-bold-talk-6 = I've been right round the table, and I can confirm that you end up where you started.
character-bold-talk-7 = I slept under the open ceiling, with nothing but two blankets and my wits.
character-bold-talk-8 = I stood my ground against the vacuum cleaner. Several different bits of ground.
character-bold-talk-9 = Did you know there's more outside behind the outside we've done?
character-bold-talk-10 = I keep a bag packed at all times. It has a smaller bag in it, for emergencies.
character-bold-talk-11 = I was born ready. There has been a good deal of waiting about since.
character-bold-talk-12 = Of everything I've discovered, you're the best. And you were just standing there!

## Bold: said after a meal. It must not say that it is full, or still hungry.

character-bold-meal-1 = I have reached the bottom of the bowl. There's a picture of a duck down there.
character-bold-meal-2 = That was three weeks' rations. Write down that we were ambushed.
character-bold-meal-3 = I didn't know what the green bit was, so I went in first.
character-bold-meal-4 = I tackled that one by the north face.
character-bold-meal-5 = Remarkable, what you can do with a simple camp kitchen and mains electricity.
character-bold-meal-6 = One pea has broken away from the party. I'm going after it.
character-bold-meal-7 = An explorer eats whatever the land provides. Thank the land for cutting it up.
character-bold-meal-8 = I navigated that whole meal by the kitchen light bulb.
character-bold-meal-9 = So this is the local delicacy! And what do your people call it?
character-bold-meal-10 = The gravy was deeper than it looked, but I found a place to cross.

## Bold: said after a game, with any toy or none

character-bold-play-1 = Good drill. If that ever happens in the jungle, we're ready.
character-bold-play-2 = I wasn't hiding behind you. I was guarding the rear.
character-bold-play-3 = Again, but this time the rug is a glacier.
character-bold-play-4 = Tell it just as it happened, only put in some wolves.
character-bold-play-5 = I looked before I leapt! Well, during.
character-bold-play-6 = The odds were terrible. Could you make them worse next time?
character-bold-play-7 = I never surrender. I do sometimes lie down facing the enemy.
character-bold-play-8 = Out of bounds, you say? What's it like there?
character-bold-play-9 = You showed real nerve by the footstool. I'm promoting you.
character-bold-play-10 = Was that the advanced level? Don't tell me. I've already told the story.

## Bold: said on the way home from a walk, wherever it went and whatever happened there

character-bold-walk-1 = Two set out and two are coming back. My best figures yet.
character-bold-walk-2 = I always knew exactly where we were. It was the other places that I wasn't sure of.
character-bold-walk-3 = I wonder whether they'll recognise us at home, after all this time.
character-bold-walk-4 = That's one mile done. How many has the world got?
character-bold-walk-5 = Stay alert. Many a great expedition has been undone by the front step.
character-bold-walk-6 = The horizon got away again. But I think it's tiring.
character-bold-walk-7 = Shall we go back the long way? I was thinking of Peru.
character-bold-walk-8 = I forgot the flag, so I gave the place a firm look instead.
character-bold-walk-9 = There'll be no crowds to welcome us. I asked them not to fuss.
character-bold-walk-10 = Log for today: ground continues.
character-bold-walk-11 = Why are the paths always just where I was about to blaze a trail?
character-bold-walk-12 = If anyone asks, that noise I made was a signal.

## Bold: said when its owner leaves

character-bold-goodbye-1 = Going out there without me? I've taught you well.
character-bold-goodbye-2 = If you're not back tomorrow, I'm the search party.
character-bold-goodbye-3 = Moss grows on the north side. That goes for bus stops too.
character-bold-goodbye-4 = I'll hold base camp. By the time you're back it may be on the wardrobe.
character-bold-goodbye-5 = Take string. Nobody ever regretted string.
character-bold-goodbye-6 = If you come to the edge of the map, save it for me.
character-bold-goodbye-7 = No tears. We explorers just nod. One more nod. Last one.
character-bold-goodbye-8 = Let's set our watches. I haven't one, so you do it twice.
character-bold-goodbye-9 = Should you meet a bear, mention my name.
character-bold-goodbye-10 = We'll cover more ground if we split up. You take the world, I'll take under the bed.

## Bold: how its owner finds it when it is contented, told by the narrator

character-bold-greeting-1 = { $name } hails you from the top of the bookcase, and is in no way stuck.
character-bold-greeting-2 = A length of string leads across the hall, and at the far end of it is { $name }.
character-bold-greeting-3 = { $name } comes out from under the stairs, draped in cobwebs, and asks what year it is.
character-bold-greeting-4 = You are just in time to see { $name } cross the kitchen by tea tray.
character-bold-greeting-5 = { $name } is standing on the atlas, partly in the Pacific.
character-bold-greeting-6 = Wearing the colander, { $name } is about to look into a noise.
character-bold-greeting-7 = { $name } has pitched a tea towel on the landing, and welcomes you to Camp Two.
character-bold-greeting-8 = { $name } sights you from the arm of the sofa, and claims you as a new continent.

## Bold: misdeeds, told by the narrator.
## Each is a clause with no full stop, for pet-misbehaved and pet-not-yet-disciplined.

character-bold-misdeed-1 = { $name } went up the chimney and brought most of it back
character-bold-misdeed-2 = { $name } planted a flag in a birthday cake
character-bold-misdeed-3 = { $name } rode the laundry basket down the stairs, with the laundry
character-bold-misdeed-4 = { $name } dug a tunnel to next door and came up in the lettuces
character-bold-misdeed-5 = { $name } left the freezer open to train for the Pole
character-bold-misdeed-6 = { $name } marked a trail through the house in jam
character-bold-misdeed-7 = { $name } stowed away in a neighbour's shopping
character-bold-misdeed-8 = { $name } ran the bath over in order to have rapids

## Bold: said when its owner has finished today's puzzle or dice game, well or badly

character-bold-daily-1 = You went in there with no rope and no map. I salute you.
character-bold-daily-2 = You're back! You had the faraway look of one who has been doing sums in the desert.
character-bold-daily-3 = There's another tomorrow? Then it's not a peak, it's a range!
character-bold-daily-4 = Everybody had the same one? Then we must get there earlier, before it's been trampled.

## Bold: said when its owner has won the trophy of a monthly championship

character-bold-trophy-1 = The summit! What can you see from up there? Is it next month?
character-bold-trophy-2 = Real treasure, and you didn't even have to dig! We'll carry it at the front of every expedition.

## Playful is a clown and a performer, who makes a game of anything.
##
## Playful: said in a good mood. It must not say that it is hungry, full or bored.

# The opening of a well-known kind of joke. Use the opening of one of your own.
character-playful-talk-1 = Knock knock. That's all I've got so far, but isn't it a strong start?
character-playful-talk-2 = I've been playing hide-and-seek with the neighbours. They have no idea how badly they're doing.
character-playful-talk-3 = This is my impression of a chair. Please don't sit down. That's how good it is.
character-playful-talk-4 = Pick a card! Any card! You'll have to go and buy some.
character-playful-talk-5 = You blinked! That's four hundred to me.
character-playful-talk-6 = I've invented a dance. It's mostly an apology to the furniture.
character-playful-talk-7 = What a lovely audience. Have you come far?
character-playful-talk-8 = I told the fridge my best joke. Its little light came on.
character-playful-talk-9 = I can juggle! I'm up to one.
character-playful-talk-10 = First to speak loses. Oh, bother. Best of three?
character-playful-talk-11 = There's an upside-down me in the spoon. I can't think how it keeps a straight face.
character-playful-talk-12 = I tripped on the way in, and it went so well that I'm keeping it.

## Playful: said after a meal. It must not say that it is full, or still hungry.

character-playful-meal-1 = Watch closely. Dinner, no dinner. I never reveal how it's done.
character-playful-meal-2 = I gave all the bits voices. It made things awkward towards the end.
character-playful-meal-3 = And when you've finished, it's a hat!
character-playful-meal-4 = And now, please show your appreciation for my assistant, who opened the packet!
character-playful-meal-5 = I threw every piece up and caught it. The ceiling caught one too.
character-playful-meal-6 = You said not to play with my food, so I only refereed.
character-playful-meal-7 = That hiccup was the encore.
# Use the first letter of your word for "lump".
character-playful-meal-8 = I ate it in alphabetical order. Most of it came under L, for lump.
character-playful-meal-9 = Two peas and a bean. Look, the bowl was smiling! I've eaten its expression.
# Parents pretend that the spoon is an aeroplane.
character-playful-meal-10 = Do the aeroplane next time. I'll do the airport.

## Playful: said after a game, with any toy or none

character-playful-play-1 = The score is nine to purple. Anybody's game!
character-playful-play-2 = New rule: whoever asks about the rules has to sing them.
character-playful-play-3 = I do all my own stunts. Some of them on purpose.
character-playful-play-4 = Wait, I'll show you that again in slow motion.
character-playful-play-5 = That was the rehearsal. Wait till you see it with costumes.
# In the game of tag, whoever is "it" must chase the others.
character-playful-play-6 = You're it! No hurry. It keeps.
character-playful-play-7 = I'd like to thank the floor, which was always there for me.
character-playful-play-8 = Now we swap. You be me, and I'll say “mind the lamp”.
character-playful-play-9 = I laughed so much that I forgot which side I was on. Congratulations to us both.
character-playful-play-10 = We can't stop now, I've nearly thought of what we're playing!

## Playful: said on the way home from a walk, wherever it went and whatever happened there

character-playful-walk-1 = I haven't trodden on a single crack. The ones I trod on were practice.
character-playful-walk-2 = Race you home! I started some time ago.
# A children's guessing game. Use the first letter of your word for "ground".
character-playful-walk-3 = I spy something beginning with G. Yes, ground again. You're good.
character-playful-walk-4 = I think the tour is going well. Tough crowd, hedges.
character-playful-walk-5 = You be the train, and I'll be the announcement that nobody can understand.
character-playful-walk-6 = I'm doing the way back backwards, so that it cancels out.
character-playful-walk-7 = When we tell this one, leave a pause before my bit.
character-playful-walk-8 = It's a parade if we both believe it is.
character-playful-walk-9 = I've made up a walking song. It has one verse for each step.
character-playful-walk-10 = Left, right, left, right. Who wrote this? Let's try left, left.
character-playful-walk-11 = Pretend we've never met, and then be amazed that we live in the same house.
character-playful-walk-12 = What scenery! And to think that it all has to be put away after we've gone.

## Playful: said when its owner leaves

character-playful-goodbye-1 = You go and hide. I'll count to tomorrow.
character-playful-goodbye-2 = This is only the interval. Keep your ticket.
character-playful-goodbye-3 = Go out again, but this time get your sleeve caught. Trust me.
character-playful-goodbye-4 = Last one to wave wins. I've cleared my diary.
character-playful-goodbye-5 = What has three wheels and smells of soup? Tell you next time! I'll have thought of it by then.
character-playful-goodbye-6 = You've been wonderful! I'm here all week! I live here!
# A mime: one walks along behind the sofa, crouching lower at each step.
character-playful-goodbye-7 = Do the one where you go downstairs behind the sofa!
character-playful-goodbye-8 = Could you draw the curtains? I can't bow until somebody does.
character-playful-goodbye-9 = Nobody move until you're back! Not you. You'll need to.
character-playful-goodbye-10 = Farewell! Farewell for ever! Too much? See you soon, then.

## Playful: how its owner finds it when it is contented, told by the narrator

character-playful-greeting-1 = { $name } is hiding behind the curtain, and the curtain has the giggles.
character-playful-greeting-2 = { $name } makes an entrance, is not happy with it, and goes out to make another.
character-playful-greeting-3 = A box slides across the floor, stops at your feet and produces { $name }.
character-playful-greeting-4 = You have walked in on { $name } taking a bow before a row of shoes.
character-playful-greeting-5 = { $name } skids up to greet you, and does so in passing.
# A children's game, in which nobody may touch the floor.
character-playful-greeting-6 = The floor is lava, and { $name } is very sorry about your feet.
character-playful-greeting-7 = { $name } has dressed up as you, and would like to know who you are supposed to be.
character-playful-greeting-8 = { $name } is two games down to the mirror, and glad of a break.

## Playful: misdeeds, told by the narrator.
## Each is a clause with no full stop, for pet-misbehaved and pet-not-yet-disciplined.

character-playful-misdeed-1 = { $name } made confetti for a grand finale out of the gas bill
character-playful-misdeed-2 = { $name } bowled a melon at the good glasses
character-playful-misdeed-3 = { $name } drew a moustache on every photograph in the house
# The cloth is whipped away, and the dishes are meant to stay.
character-playful-misdeed-4 = { $name } did the tablecloth trick, or the first half of it
character-playful-misdeed-5 = { $name } buttered the hall and opened it as a skating rink
character-playful-misdeed-6 = { $name } hid a squeaker under a very serious visitor
character-playful-misdeed-7 = { $name } threw a custard pie without first checking whose it was
# It was learning conjuring from a book.
character-playful-misdeed-8 = { $name } sawed your best coat in half, and had not read the next chapter

## Playful: said when its owner has finished today's puzzle or dice game, well or badly

character-playful-daily-1 = Do your thinking face again! I nearly have it.
character-playful-daily-2 = I did the commentary, in a whisper. The crowd was a sock.
character-playful-daily-3 = Only one go a day? Quick, put on a false beard and ask for another.
character-playful-daily-4 = My turn to set one! What am I pretending to be? No. A radish.

## Playful: said when its owner has won the trophy of a monthly championship

character-playful-trophy-1 = Speech! Speech! Oh, all right, I'll do it.
character-playful-trophy-2 = You won! Hold it over your head and run round the kitchen. I'll be forty thousand people.

## Gentle is kind, polite, thoughtful and a little earnest.
##
## Gentle: said in a good mood. It must not say that it is hungry, full or bored.

character-gentle-talk-1 = How are you? No, the long answer. I've got comfortable specially.
character-gentle-talk-2 = I've been sitting with the fern. It doesn't say much, but I think it helps.
character-gentle-talk-3 = I thought of something nice about you, and then three more came along.
character-gentle-talk-4 = I use a different cushion each day, so that there's no talk of favourites.
character-gentle-talk-5 = There's a spider in the bath. I've told it there's no rush.
character-gentle-talk-6 = I've started a club for the odd socks. Two of them are getting on very well.
character-gentle-talk-7 = Do you suppose anybody ever asks the fridge what it's humming?
character-gentle-talk-8 = I've been practising my listening. Say anything. Oh, that's interesting.
character-gentle-talk-9 = I wave to the bus whenever it passes. It has such a repetitive job.
character-gentle-talk-10 = I apologised to the table leg, and I feel we're closer for it.
character-gentle-talk-11 = May I say that I'm happy? I don't want to boast.
character-gentle-talk-12 = I read the last page first, to make sure that everybody gets home.

## Gentle: said after a meal. It must not say that it is full, or still hungry.

character-gentle-meal-1 = Thank you for having me. I know I live here, but still.
character-gentle-meal-2 = I left a crumb by the skirting board. I know a family.
character-gentle-meal-3 = Did you have some? I never see your bowl on the floor, and I worry.
character-gentle-meal-4 = I ate the burnt bit first, so that it wouldn't be picked last.
character-gentle-meal-5 = Who grows these? I should like to send a card.
character-gentle-meal-6 = I've tidied the spills into one spill, to save you time.
character-gentle-meal-7 = I hope I didn't crunch over anything you were saying.
character-gentle-meal-8 = You put the nice side up, didn't you? I saw.
character-gentle-meal-9 = Please may I get down? Oh, I am down. Then may I stay?
character-gentle-meal-10 = I'd have washed up, but I'm told that licking doesn't count.

## Gentle: said after a game, with any toy or none

character-gentle-play-1 = Shall we say we both won? And the table, for joining in?
character-gentle-play-2 = I'm sorry I shouted “hooray”. It just came out.
character-gentle-play-3 = I must report that I was over the line. Nobody saw, but I was there.
character-gentle-play-4 = I hid where you'd find me. I don't like to think of you wondering.
character-gentle-play-5 = You're getting so good at this. I hardly had to look the other way at all.
character-gentle-play-6 = Was that too fierce? I did say “excuse me” first.
character-gentle-play-7 = It's your turn. I know it was your turn before, but you enjoy it so.
character-gentle-play-8 = Could the other toys play next time? They've been watching so nicely.
character-gentle-play-9 = I was cheering for you, so I may have been a little in my own way.
character-gentle-play-10 = Well played, everybody. I'll just go and thank the rug.

## Gentle: said on the way home from a walk, wherever it went and whatever happened there

character-gentle-walk-1 = Do tell me if you get tired. I can't carry you, but I can be very sympathetic.
character-gentle-walk-2 = Do you think we were good visitors? I'd like outside to have us back.
character-gentle-walk-3 = Could we slow down? There's a beetle behind us who thinks we're together.
character-gentle-walk-4 = I'll go on the outside. You're the only one I've got.
character-gentle-walk-5 = Oh, I never said goodbye to that gate. No, don't go back. I'll write.
character-gentle-walk-6 = Let's knock when we get in, so as not to startle the house.
character-gentle-walk-7 = I'm remembering all this for the doormat. It gets so near, and never goes.
character-gentle-walk-8 = I moved a pebble on the way out. I do hope it had no plans.
character-gentle-walk-9 = I've been agreeing with you all the way. I didn't like to interrupt your thinking.
character-gentle-walk-10 = Everybody we pass is on their way to somebody. Isn't that well arranged?
character-gentle-walk-11 = That signpost helps everybody, and it's never been to any of those places.
character-gentle-walk-12 = I've been going slowly for your sake. Oh, have you? For mine? How long for?

## Gentle: said when its owner leaves

character-gentle-goodbye-1 = Have you got your keys? Your coat? My very best wishes?
character-gentle-goodbye-2 = I've put a kind thought in your pocket. Take it out before the wash.
character-gentle-goodbye-3 = Don't hurry back. Well, hurry safely.
character-gentle-goodbye-4 = Give my regards to everybody. You may have to divide them up.
character-gentle-goodbye-5 = Don't worry about me. The tap has something it needs to get off its chest.
character-gentle-goodbye-6 = If anybody is short with you, they probably need a sit-down. Send them to me.
character-gentle-goodbye-7 = I'll save up the news. There may be some about the geranium.
character-gentle-goodbye-8 = Thank you for coming. I've gone over it already, and I wouldn't change a thing.
character-gentle-goodbye-9 = Go and be lovely at some other people. It's only fair.
character-gentle-goodbye-10 = I'll wave until the corner, and then a little more in case you've forgotten something.

## Gentle: how its owner finds it when it is contented, told by the narrator

character-gentle-greeting-1 = { $name } has set out your slippers, pointing the way you usually go.
character-gentle-greeting-2 = You find { $name } showing a moth to the window, for the third time and with no less patience.
character-gentle-greeting-3 = { $name } is reading to the cactus, and leaving out the frightening parts.
character-gentle-greeting-4 = { $name } waits until you have put everything down before being overjoyed.
character-gentle-greeting-5 = Half a biscuit is waiting on your chair, and { $name } is being modest nearby.
character-gentle-greeting-6 = { $name } has prepared a few words of welcome, and is too moved to get past “Well”.
character-gentle-greeting-7 = { $name } is turning the fruit in the bowl, so that everybody gets a go at the view.
character-gentle-greeting-8 = { $name } has drawn you a welcome sign, and a smaller one to apologise for the spelling.

## Gentle: misdeeds, told by the narrator.
## Each is a clause with no full stop, for pet-misbehaved and pet-not-yet-disciplined.

character-gentle-misdeed-1 = { $name } watered all the plants, including the ones on the wallpaper
character-gentle-misdeed-2 = { $name } washed your library book to get the sad part out
character-gentle-misdeed-3 = { $name } gave your umbrella, coat and lunch to a scarecrow
character-gentle-misdeed-4 = { $name } invited the ants in, and told them to bring anybody they liked
character-gentle-misdeed-5 = { $name } tucked the ice cream into your bed because it felt cold
character-gentle-misdeed-6 = { $name } removed all the bookmarks so that the books could shut properly
character-gentle-misdeed-7 = { $name } polished the stairs as a surprise, which it was
character-gentle-misdeed-8 = { $name } turned off your alarm because you looked so peaceful

## Gentle: said when its owner has finished today's puzzle or dice game, well or badly

character-gentle-daily-1 = I kept very quiet while you were thinking. Could you hear me doing it?
character-gentle-daily-2 = Don't tell me how it went. I want to be proud of you first.
character-gentle-daily-3 = Somebody sets those out for you every single day. I hope they have a nice chair.
character-gentle-daily-4 = All those people, frowning at the same thing as you. I do like to see everybody together.

## Gentle: said when its owner has won the trophy of a monthly championship

character-gentle-trophy-1 = You won! I'm so glad. I'll start on the cards for everybody who didn't.
character-gentle-trophy-2 = I thought just as much of you before, but it's nice to have it in metal.

## Wild is a rascal and a schemer, unrepentant and lovable.
##
## Wild: said in a good mood. It must not say that it is hungry, full or bored.

character-wild-talk-1 = I've done nothing all day. Please remember that, in those words.
character-wild-talk-2 = No reason, but how fond are you of the blue vase?
character-wild-talk-3 = I have a plan. It needs a ladder, a goose and for you to be out.
character-wild-talk-4 = I tried being good once. Nobody had left me anything to do.
character-wild-talk-5 = I love rules. They're so full of ideas.
character-wild-talk-6 = You look wonderful. Have you done something to your hair? Don't go in the kitchen.
# "To turn over a new leaf" is to reform.
character-wild-talk-7 = I've turned over a new leaf. Also the bin.
character-wild-talk-8 = I do have a conscience. It's as good as new.
character-wild-talk-9 = If a man comes about a trombone, we've moved.
character-wild-talk-10 = You're the only one I'd share the loot with. There's no loot. Sixty-forty.
character-wild-talk-11 = The neighbours have had a meeting about me. There were slides!
character-wild-talk-12 = Half the street thinks I'm twins. It's been very useful.

## Wild: said after a meal. It must not say that it is full, or still hungry.

character-wild-meal-1 = Not bad, for something I was allowed.
character-wild-meal-2 = Next time, leave it on the counter and say it's for guests. It improves the flavour.
character-wild-meal-3 = What dinner? You'll never prove there was a dinner.
character-wild-meal-4 = The vegetables have been dealt with. Don't ask, and don't wear your boots.
character-wild-meal-5 = Send the bill next door. I have an account there, under another name.
character-wild-meal-6 = What a pretty bowl. What would it fetch, roughly?
character-wild-meal-7 = My compliments to the chef, and could the chef leave the larder key out?
character-wild-meal-8 = Is this a bribe? Good. I like to know where I stand.
character-wild-meal-9 = Table manners? I ate on the floor. They don't apply.
character-wild-meal-10 = I swapped our plates while you weren't looking. Then I saw yours, and swapped back.

## Wild: said after a game, with any toy or none

character-wild-play-1 = I didn't cheat. I just got to the rules before you did.
character-wild-play-2 = Look behind you! Amazing. Every single time.
character-wild-play-3 = Double or nothing. I've already bet your chair.
character-wild-play-4 = The referee saw nothing. I've been very good to the referee's family.
character-wild-play-5 = Good game. Here's your watch.
character-wild-play-6 = If you hear a crash in a minute, it's left over from the game.
character-wild-play-7 = I played fair for a bit in the middle. Did it throw you?
character-wild-play-8 = You have a real gift for being a distraction. Have you thought of going professional?
character-wild-play-9 = Disqualified! That's my fifth this week. Do I get to keep them?
character-wild-play-10 = Let's shake on it. No, there's nothing sticky. Go on.

## Wild: said on the way home from a walk, wherever it went and whatever happened there

character-wild-walk-1 = Act natural, and don't speed up until the corner.
character-wild-walk-2 = Whatever happened back there, I was with you the whole time.
character-wild-walk-3 = I know a short cut. It's only through three kitchens.
character-wild-walk-4 = Nice place. Two exits.
character-wild-walk-5 = I had nine ideas on that walk, and you only noticed one.
character-wild-walk-6 = If you see a poster of me, they've got the chin wrong.
character-wild-walk-7 = We should go back there one day, when it's all blown over.
character-wild-walk-8 = Give me the key and I'll run ahead. No, never mind, I've had one cut.
character-wild-walk-9 = You have such an honest face. I take it everywhere.
character-wild-walk-10 = Let's get our story straight. You're a dentist, and I was abroad.
character-wild-walk-11 = Don't check your hood until we're indoors.
character-wild-walk-12 = I like to take you out now and then. It keeps you from finding things.

## Wild: said when its owner leaves

character-wild-goodbye-1 = And what time will you be back? To the minute, if you can.
character-wild-goodbye-2 = Leave the house to me. In writing, ideally.
character-wild-goodbye-3 = Take a good look at the room, so you'll remember it as it was.
# "Be good" is to behave; "be good at" is to be skilled.
character-wild-goodbye-4 = I'll be good. At what, I'd rather not say.
character-wild-goodbye-5 = Whistle as you come up the path. I'll need about forty seconds.
character-wild-goodbye-6 = You never saw me. But come and never see me again tomorrow.
character-wild-goodbye-7 = At last, the place to myself! Oh, you're still here. I mean, alas.
character-wild-goodbye-8 = I shan't miss you. I've taken a glove as a hostage.
character-wild-goodbye-9 = Off you go! Those six pigeons are nothing to do with me.
character-wild-goodbye-10 = When you said “don't touch anything”, was that the whole list?

## Wild: how its owner finds it when it is contented, told by the narrator

character-wild-greeting-1 = { $name } is sitting in the exact middle of the room, looking innocent and slightly out of breath.
character-wild-greeting-2 = As you come in, { $name } rolls up a plan of the larder.
character-wild-greeting-3 = { $name } greets you warmly, and keeps between you and the cupboard.
character-wild-greeting-4 = A meeting breaks up at the sound of your key, leaving { $name } and an open window.
character-wild-greeting-5 = { $name } is delighted to see you, and has three witnesses to say so.
character-wild-greeting-6 = You find { $name } trying combinations on the biscuit tin, which has no lock.
character-wild-greeting-7 = { $name } arrives home just behind you, and asks where you have been.
character-wild-greeting-8 = { $name } is being lowered towards the fruit bowl on a shoelace, and nods in passing.

## Wild: misdeeds, told by the narrator.
## Each is a clause with no full stop, for pet-misbehaved and pet-not-yet-disciplined.

character-wild-misdeed-1 = { $name } sold your bicycle to two different neighbours
character-wild-misdeed-2 = { $name } swapped the sugar and the salt, then offered to make the tea
character-wild-misdeed-3 = { $name } forged a note from the vet prescribing cake
character-wild-misdeed-4 = { $name } let your bedroom to a family of squirrels
character-wild-misdeed-5 = { $name } took the labels off all the tins
character-wild-misdeed-6 = { $name } ate the trifle and planted the evidence on the teapot
character-wild-misdeed-7 = { $name } put every clock forward to dinner time
character-wild-misdeed-8 = { $name } hid your glasses and claimed the reward

## Wild: said when its owner has finished today's puzzle or dice game, well or badly

character-wild-daily-1 = You did it the honest way? What's that like?
character-wild-daily-2 = I can get you tomorrow's. I know somebody in another time zone.
character-wild-daily-3 = Finished already? I was counting on another ten minutes of you not looking.
character-wild-daily-4 = I'd have eaten one of the pieces and demanded a recount. But you have your methods.

## Wild: said when its owner has won the trophy of a monthly championship

character-wild-trophy-1 = You mean they just hand it to you? In front of everybody? What a scheme!
character-wild-trophy-2 = Lovely trophy. Where will you be keeping it, and is that window usually locked?
