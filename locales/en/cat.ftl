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

## Said when it is content

cat-content-1 = Adequate. Carry on.
cat-content-2 = I slept sixteen hours, and I have more to do.
cat-content-3 = I have inspected the box. It fits.
cat-content-4 = I watched a bird. It knows what it did.
cat-content-5 = Things are tolerable, for a weekday.
# With its fur.
cat-content-6 = I have improved your black jumper.
cat-content-7 = I stared at the corner all night. Best you don't ask.

## Said when it is restless

cat-restless-1 = Observe the tail. It is not a happy tail.
cat-restless-2 = I wish to go out. No, in. No, out.
cat-restless-3 = Standards are slipping.

## Said when it is grumpy

# A bad one, as of a hotel.
cat-grumpy-1 = I am composing a review.
cat-grumpy-2 = I have turned my back. Kindly notice.
# In ancient Egypt.
cat-grumpy-3 = I was worshipped once, you know.

## Said when it is mad, that is, furious

cat-mad-1 = I know where you sleep.
cat-mad-2 = Hiss. I shall not repeat myself.
# It disinherits its owner.
cat-mad-3 = You are out of the will.

## Said when it wants food, straight after any line about its mood

cat-hungry-1 = I can see the bottom of my bowl.
cat-hungry-2 = Luncheon is late.
cat-hungry-3 = Fetch the tin. The good tin.
cat-hungry-4 = I am wasting away, beautifully.
cat-hungry-5 = I would accept a salmon.

## Said when it wants a walk or a game, straight after any line about its mood

cat-bored-1 = Amuse me.
# That of a laser pointer.
cat-bored-2 = Produce the red dot.
cat-bored-3 = That vase looks breakable. Just an observation.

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

## Told by the narrator when it refuses to talk

cat-snub = { $name } begins a long and pointed wash.

## Told by the narrator when it has been released

cat-new-home = { $name } has taken over a bookshop with a sunny window, and already runs it.

## Tricks, in the order that they are learned.
## Each is a name, for pet-tricks, pet-learned and pet-shows-trick. English uses the bare infinitive.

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
