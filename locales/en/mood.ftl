### What any pet says and does in a mood. These must suit every species. $name is the pet's.

## How a proud, happy or content pet greets its owner

mood-glad-greeting-1 = { $name } is at the door before you have opened it.
mood-glad-greeting-2 = { $name } wakes from a nap and pretends to have been up for hours.
mood-glad-greeting-3 = { $name } has been keeping your seat warm.
mood-glad-greeting-4 = { $name } was watching for you from the window.
mood-glad-greeting-5 = { $name } emerges from the laundry basket.
# "To drop everything" is to stop what one is doing. Here things also fall.
mood-glad-greeting-6 = { $name } drops everything, some of it breakable.
mood-glad-greeting-7 = { $name } knew your footsteps from the end of the street.
mood-glad-greeting-8 = { $name } had a welcome prepared, and forgets all of it at the sight of you.
mood-glad-greeting-9 = { $name } has mistaken three other people for you today, and is relieved to get it right.
mood-glad-greeting-10 = { $name } comes round the corner too fast, and then comes round it properly.
mood-glad-greeting-11 = { $name } just happened to be passing the front door, for the last hour.
mood-glad-greeting-12 = { $name } inspects your pockets, forgives them, and leans on your foot.

## How a sheepish one does, which has misbehaved and knows it

mood-sheepish-greeting-1 = { $name } greets you with unusual politeness.
mood-sheepish-greeting-2 = { $name } is sitting in front of something.
mood-sheepish-greeting-3 = { $name } would like to show you a different room.
mood-sheepish-greeting-4 = { $name } has taken a sudden interest in the ceiling.

## How a restless one does

mood-restless-greeting-1 = { $name } is pacing up and down.
mood-restless-greeting-2 = { $name } looks at you, then at the clock.
mood-restless-greeting-3 = { $name } cannot settle.
mood-restless-greeting-4 = { $name } has tried every chair in the house.
mood-restless-greeting-5 = { $name } has worn a small path in the carpet.

## How a grumpy or mad one does

mood-cross-greeting-1 = { $name } has a list of complaints, but is glad that you came.
mood-cross-greeting-2 = { $name } glares, and shuffles a little closer.
mood-cross-greeting-3 = { $name } is sulking where you will be sure to notice.
mood-cross-greeting-4 = { $name } turns its back, then checks that you saw.
mood-cross-greeting-5 = { $name } sighs so hard that the curtains move.

## How one does whose feelings are hurt

mood-sulking-greeting-1 = { $name } is under the table, being misunderstood.
mood-sulking-greeting-2 = { $name } has packed a very small bag, and is sitting on it.

## How one does that has grown too independent

mood-aloof-greeting-1 = { $name } barely looks up.
mood-aloof-greeting-2 = { $name } can fit you in next week, perhaps.
mood-aloof-greeting-3 = { $name } nods, as one does to a neighbour.

## Said by a sheepish pet

mood-sheepish-talk-1 = Lovely weather. Let's only talk about the weather.
mood-sheepish-talk-2 = Have you done something new with your face? It suits you.
mood-sheepish-talk-3 = Whatever you've heard, there was a good reason.
mood-sheepish-talk-4 = I was nowhere near it. Near what? Exactly.
mood-sheepish-talk-5 = Before you look round, remember how much we've shared.
mood-sheepish-talk-6 = Is it still wrong if it was very interesting?
mood-sheepish-talk-7 = I'd like it noted that I've been good for minutes.
mood-sheepish-talk-8 = Nothing. Why? What have you found?

## Said by one whose feelings are still hurt

mood-sulking-talk-1 = I'm not sulking. I'm resting my chin.
mood-sulking-talk-2 = Keep talking. It might be working.
mood-sulking-talk-3 = I'll forgive you in a minute. I'm not finished.
