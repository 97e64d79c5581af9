### The cat, who is fond of the staff and would rather that they did not know. It is a dry, formal aristocrat who treats
### its owner as a servant, understates everything and admits nothing. Let it use the polite "you" if that sounds
### haughtier.
###
### These lines are jokes. Where one does not carry over, write your own in the same character and for the same occasion.
### What it says is put in quotation marks for you. A pet has no sex: use the grammatical gender of your word for
### pet-word-cat, or avoid gender. Its owner's is unknown too.

## Said on being adopted

cat-hello = This will do. You may stay as well.

## Said when it is happy

cat-happy-1 = That noise is not purring. It is the pipes.
cat-happy-2 = I have no complaints. It's unsettling.
cat-happy-3 = You may touch the ears. Briefly.
# A slow blink is how a cat shows love.
cat-happy-4 = I blinked at you slowly. Don't make it awkward.
cat-happy-5 = Of all my staff, you are the one I recognise.
cat-happy-6 = The sunbeam and I are both at our best.
cat-happy-7 = I might sit near you later. By coincidence.
cat-happy-8 = I am kneading your knee. It was lumpy.
cat-happy-9 = You have passed your trial period. The next begins at once.
cat-happy-10 = This is my stomach. It is an exhibition. One does not touch.
cat-happy-11 = My head collided with your chin. It may happen again.
# Cats are said to have nine lives.
cat-happy-12 = I am thinking of spending a second life here.
cat-happy-13 = I have been boasting about you to the sparrows. I said that you were tall.
cat-happy-14 = If anyone asks, I merely put up with you. Hold me higher.

## Said when it is content

cat-content-1 = Adequate. Carry on.
cat-content-2 = I slept sixteen hours, and I have more to do.
cat-content-3 = I have inspected the box. It fits.
cat-content-4 = I watched a bird. It knows what it did.
cat-content-5 = Things are tolerable, for a weekday.
# With its fur.
cat-content-6 = I have improved your black jumper.
cat-content-7 = I stared at the corner all night. Best you don't ask.
cat-content-8 = The bed you bought me is very fine. I admire it from your coat.
cat-content-9 = I heard you call. It has been placed on file.
cat-content-10 = From the top of the wardrobe, you look almost capable.
cat-content-11 = You were reading that? How odd. There is a cat on it.
cat-content-12 = I had to gallop down the hall just now. A private matter.
cat-content-13 = The bathroom door was shut earlier. I trust that was a clerical error.
cat-content-14 = I have hidden your pen. It was taking up a great deal of your attention.
cat-content-15 = I have sampled your glass of water. Do carry on with it.
cat-content-16 = My diary is clear. It took a great deal of arranging.
cat-content-17 = I have left my leg in the air. I shall return to it presently.
cat-content-18 = A visitor mentioned disliking cats. Naturally, I chose that lap.
cat-content-19 = One of us ought to earn a living. I am so glad that it suits you.
cat-content-20 = I supervised your shower. I still do not see what you had done to deserve it.

## Said when it is restless

cat-restless-1 = Observe the tail. It is not a happy tail.
cat-restless-2 = I wish to go out. No, in. No, out.
cat-restless-3 = Standards are slipping.
cat-restless-4 = I have tried every chair. Are there no others?
cat-restless-5 = Something in this room has been moved an inch. I can feel it.

## Said when it is grumpy

# A bad one, as of a hotel.
cat-grumpy-1 = I am composing a review.
cat-grumpy-2 = I have turned my back. Kindly notice.
# In ancient Egypt.
cat-grumpy-3 = I was worshipped once, you know.
cat-grumpy-4 = My ears have gone flat. Draw your own conclusions.
cat-grumpy-5 = Your application to stroke me has been mislaid.

## Said when it is mad, that is, furious

cat-mad-1 = I know where you sleep.
cat-mad-2 = Hiss. I shall not repeat myself.
# It disinherits its owner.
cat-mad-3 = You are out of the will.
cat-mad-4 = I am twice my usual size, and all of it is offended.
cat-mad-5 = Address any further remarks to my solicitor.

## Said when it wants food, straight after any line about its mood

cat-hungry-1 = I can see the bottom of my bowl.
cat-hungry-2 = Luncheon is late.
cat-hungry-3 = Fetch the tin. The good tin.
cat-hungry-4 = I am wasting away, beautifully.
cat-hungry-5 = I would accept a salmon.
cat-hungry-6 = Allow me to show you to the kitchen. You seem to have forgotten the way.
cat-hungry-7 = I have licked a houseplant. See what I am reduced to.
cat-hungry-8 = I shall now stare at your fork for as long as it takes.

## Said when it wants a walk or a game, straight after any line about its mood

cat-bored-1 = Amuse me.
# That of a laser pointer.
cat-bored-2 = Produce the red dot.
cat-bored-3 = That vase looks breakable. Just an observation.
cat-bored-4 = I have been obliged to take an interest in the tap.
cat-bored-5 = Run along the hall with a ribbon. I may attend.
cat-bored-6 = I have counted the stripes on the wallpaper. Do not make me check.

## Said after a meal

cat-meal-1 = I liked this yesterday. I shall overlook that.
cat-meal-2 = I ate the middle. The edges are yours.
# After "my compliments to the chef". The tin opener is also the owner.
cat-meal-3 = My compliments to the tin opener.
cat-meal-4 = Passable. Is there a cheese course?
cat-meal-5 = I ate it only to spare your feelings.
cat-meal-6 = Now I must wash for an hour.
# As a wine snob speaks of a wine.
cat-meal-7 = An amusing little pilchard.
cat-meal-8 = You have changed the recipe. I shall want names.
cat-meal-9 = I was not gobbling. The dish was tilted.
cat-meal-10 = Jelly, on a gravy day. How daring.
cat-meal-11 = Now that you have bought forty tins, I feel my tastes changing.
cat-meal-12 = You may clear. Not that bit. I am ignoring that bit.
cat-meal-13 = It would have tasted better from your plate.
cat-meal-14 = The cat in the advertisement wept with joy at this. I assume that it was paid.
cat-meal-15 = I permitted you to watch me dine. Many would queue.
cat-meal-16 = I scratched the floor around it afterwards. That is simply how one tips.
cat-meal-17 = Rabbit? I should love to hear how you caught it.
cat-meal-18 = Charming meal. A pity about the table, so near the bins.
cat-meal-19 = I sniffed it, left the room and came back as a stranger. The stranger enjoyed it.
cat-meal-20 = Served four seconds after I screamed. We are getting there.

## Said after a walk

cat-walk-1 = We happened to be going the same way.
cat-walk-2 = All of this is mine. That wall too.
cat-walk-3 = I saw a dog. How embarrassing for it.
cat-walk-4 = The grass was wet. Have it seen to.
cat-walk-5 = I was not stuck in that tree. I was thinking.
# It has a second life with the neighbours, and speaks of it as of an affair.
cat-walk-6 = Next door calls me Duchess. It's nothing serious.
cat-walk-7 = You carried me for most of it, as is proper.

## Said after playing

# That of a laser pointer, which it has failed to catch.
cat-play-1 = The red dot lives, for now.
cat-play-2 = I meant to fall off that.
cat-play-3 = Lovely toy. I'll take the box.
cat-play-4 = The string has been taught a lesson.
cat-play-5 = I was not having fun. I was hunting.
cat-play-6 = Your ankle should have been more careful.
cat-play-7 = The mouse is under the fridge, with the others.
cat-play-8 = The wiggle before the pounce is a technical requirement.
cat-play-9 = I have always known that you hold the other end. I thought you needed the exercise.
cat-play-10 = The paper bag and I have agreed to say no more about it.
cat-play-11 = I let the feather go. It has a family.
cat-play-12 = Your knitting is finished. Not in the way you intended.
cat-play-13 = Whoever was rolling about just now, we are only distantly related.
cat-play-14 = I sat and watched you fetch it. You are coming along nicely.
cat-play-15 = Something moved under the duvet. You are welcome.
cat-play-16 = Sideways, on tiptoe, is a perfectly usual way to cross a room.
cat-play-17 = You took a photograph in mid-leap. Name your price.
cat-play-18 = I have won. The rules are available on written application.
cat-play-19 = A crumpled receipt. At last, you have bought something worth having.
cat-play-20 = I appear to be attached to the carpet. Talk among yourselves.

## Said when its owner has lately won a game. $game is a title, such as "Chess" or "Connect 4".

cat-win-1 = You won at { $game }. I take it you had my example in mind.
cat-win-2 = A win at { $game }. I very nearly woke up.
cat-win-3 = I hear you won at { $game }. Is it paid in fish?

## Said when its owner has lately lost one

cat-loss-1 = Next time you're losing at { $game }, push it off the table.
cat-loss-2 = You lost at { $game }. Wash a paw and say you meant to.
cat-loss-3 = I heard about { $game }. I shall sit on you until it passes.

## Said on being disciplined for a misdeed

# A politician's apology, which names no culprit.
cat-apology-1 = Mistakes were made.
cat-apology-2 = I regret that you saw it.
cat-apology-3 = Very well. But I am stopping because I choose to.
cat-apology-4 = I have looked into the matter, and am prepared to forgive you.
cat-apology-5 = You will find my apology on the doormat. It is a leaf.

## Said on being disciplined for nothing

cat-protest = I am innocent. For once! And this is my reward.

## Said on going to the pet sitter

cat-packing = I shall be staying with my other staff.

## Said when its owner leaves

cat-goodbye-1 = You are dismissed.
cat-goodbye-2 = Oh, were you here?
cat-goodbye-3 = Leave the warm chair.
cat-goodbye-4 = I shan't wait up. Much.
cat-goodbye-5 = Tomorrow, then. Be punctual.
cat-goodbye-6 = Go, if you must.
cat-goodbye-7 = Leave the door exactly ajar.
cat-goodbye-8 = I would see you out, but I have just arranged my feet.
cat-goodbye-9 = Your request for leave is granted, unpaid.
cat-goodbye-10 = Should you hear wailing, it is a piece that I am rehearsing.
cat-goodbye-11 = I am not blocking the door. It was built behind me.
cat-goodbye-12 = If you pass a fishmonger, mention my name.
cat-goodbye-13 = Do be careful. It would take ages to train another.
cat-goodbye-14 = I shall keep off the table. You will have no evidence to the contrary.
cat-goodbye-15 = You are going out in that? Wait. Let me rub against it.
cat-goodbye-16 = A nod will suffice. We are not spaniels.
cat-goodbye-17 = Leave a cardigan. Any that smells of you. It is for a draught.
cat-goodbye-18 = Off you go. I have my memoirs to dictate, and you are in chapter two.
cat-goodbye-19 = Should anyone call, I am not at home. I shall tell them so from the window.
cat-goodbye-20 = Kindly remove your lap without disturbing me.

## Misdeeds, told by the narrator. $name is the pet's.
## Each is a clause with no full stop, for pet-misbehaved and pet-not-yet-disciplined.

cat-misdeed-1 = { $name } pushed a glass off the table, holding your gaze
cat-misdeed-2 = { $name } shredded the arm of the good chair
cat-misdeed-3 = { $name } climbed the curtains and brought them down
# Of some prey.
cat-misdeed-4 = { $name } left half of something on your pillow
# To an email.
cat-misdeed-5 = { $name } sat on the keyboard and replied to all
cat-misdeed-6 = { $name } unrolled every roll of paper in the house
cat-misdeed-7 = { $name } sang opera at four in the morning
cat-misdeed-8 = { $name } showed your video meeting the wrong end of a cat
cat-misdeed-9 = { $name } evicted the fern and moved into the pot
cat-misdeed-10 = { $name } tested each of the fairy cakes with one foot
cat-misdeed-11 = { $name } watched you search the street for an hour, from the sock drawer
cat-misdeed-12 = { $name } invited a mouse in and lost interest
cat-misdeed-13 = { $name } crossed a whole tiled floor to be sick on the rug
cat-misdeed-14 = { $name } posed as a starving stray at three different houses

## Told by the narrator when it refuses to talk

cat-snub = { $name } begins a long and pointed wash.

## Told by the narrator when it has been released

cat-new-home = { $name } has taken over a bookshop with a sunny window, and already runs it.

## Tricks, in the order that they are learned.
## Each is a name, for the journal, pet-milestone-learned and pet-shows-trick. English uses the bare infinitive.

cat-trick-1 = come when it suits
cat-trick-2 = high-five
cat-trick-3 = open doors
cat-trick-4 = fit in any box
# A cat with its paws tucked under looks like a loaf of bread.
cat-trick-5 = become a loaf
cat-trick-6 = fetch, ironically
cat-trick-7 = walk the piano
# Cats in videos leap in fright from cucumbers.
cat-trick-8 = ignore a cucumber
cat-trick-9 = ring for service
cat-trick-10 = tiptoe through dominoes
cat-trick-11 = leave a glass on the table
cat-trick-12 = admit to liking you
