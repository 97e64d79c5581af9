### What may happen on a pet's first walk of the day. src/features/pet/content/scenes.toml says where and when.
###
### A plot is a set-up, two buttons (-a and -b) and an outcome for each (-then). A button is an order to the pet, of about
### 20 characters. $name is the pet's, which may be of any species and has no sex. "You" is its owner.
### These are jokes. Where one does not carry over, write your own about the same things.

## Places. Each heads a scene, where it is given a capital, and stands in lists.

scene-place-street = your street
scene-place-park = the park
scene-place-canal = the canal
scene-place-market = the market
scene-place-woods = the woods
scene-place-farm = the farm
scene-place-station = the station
scene-place-beach = the beach
scene-place-castle = the castle
scene-place-fair = the fair
scene-place-mountain = the mountain
scene-place-island = the island

## The season and the weather, beside the place

scene-sky-spring-sun = spring sunshine
scene-sky-spring-cloud = a mild spring day
scene-sky-spring-rain = spring showers
scene-sky-spring-wind = a spring breeze
scene-sky-spring-fog = spring mist
scene-sky-summer-sun = summer heat
scene-sky-summer-cloud = a lazy summer day
scene-sky-summer-rain = warm summer rain
scene-sky-summer-wind = a summer breeze
scene-sky-autumn-sun = low autumn sun
scene-sky-autumn-cloud = a grey autumn day
scene-sky-autumn-rain = autumn drizzle
scene-sky-autumn-wind = autumn gales
scene-sky-autumn-fog = autumn fog
scene-sky-winter-sun = frost and winter sun
scene-sky-winter-cloud = a still winter day
scene-sky-winter-rain = cold winter rain
scene-sky-winter-wind = a biting winter wind
scene-sky-winter-fog = freezing fog
scene-sky-winter-snow = fresh snow

## Street

scene-street_sofa = The new neighbours' sofa is stuck halfway through their front door, with the new neighbours on the inside. { $name } inspects the half that is still in the street.
scene-street_sofa-a = Try the cushions
scene-street_sofa-a-then = As { $name } sinks in, something goes click and the sofa slides indoors. The neighbours ask you to come back when they do the stairs.
scene-street_sofa-b = Tunnel through
scene-street_sofa-b-then = { $name } goes in behind one cushion and comes out in the hall with the remote control. It is from two televisions ago.

scene-street_parcel = Your parcel was left at number four. Theirs is at number nine, whose own is at the chip shop. The postwoman shows { $name } a diagram and a full trolley.
scene-street_parcel-a = Put it all right
scene-street_parcel-a-then = { $name } escorts every parcel to its proper door. Yours, reached last, contains a note saying that your order will be sent separately.
scene-street_parcel-b = Shuffle them more
scene-street_parcel-b-then = The dentist gets a unicycle, the chip shop gets a harp, and { $name } gets home early. Oddly, nobody rings to complain.

scene-street_cement = A workman has just smoothed one perfect square of wet cement into the pavement. He gives { $name } a long look, then goes to fetch something from his van.
scene-street_cement-a = Leave a mark
scene-street_cement-a-then = { $name } sits down in it, once, with great precision. The workman comes back, sighs, and adds a frame with his trowel.
scene-street_cement-b = Keep it perfect
scene-street_cement-b-then = Three prams and a jogger are steered safely round it. The workman is so touched that he steps back to applaud { $name }, and has to start again.

scene-street_piano = The girl at number six is practising the piano. Every time, she stops one note before the end and starts again. All along the street people are gripping their railings, and { $name } has stopped mid-step.
scene-street_piano-a = Supply the note
scene-street_piano-a-then = What { $name } delivers through the letterbox is not the right note, or strictly a note, but twenty households breathe out.
scene-street_piano-b = Give her time
scene-street_piano-b-then = { $name } waits under the window, believing in her. On the ninth try she gets there, turns the page, and finds that there is more.

scene-street_hedge = Two neighbours have not spoken since a disagreement about a hedge. “Kindly tell that man,” one says to { $name }, “that his side needs cutting.”
scene-street_hedge-a = Soften the message
scene-street_hedge-a-then = { $name } goes next door and gazes at him fondly. “She said that?” he asks, turning pink, and hurries in to find a comb.
scene-street_hedge-b = Act it out
scene-street_hedge-b-then = { $name } plays the woman, the shears and, most movingly, the hedge. Both neighbours ask at once what on earth that was. It counts as speaking.

scene-street_knitter = The lady on the corner has knitted covers for the postbox, both bollards and a bicycle that stopped too long. Now she is looking at { $name } and counting under her breath.
scene-street_knitter-a = Hold still
scene-street_knitter-a-then = { $name } dozes off during the fitting and wakes up in a scarf. It is yours to keep, once she has detached it from the postbox.
scene-street_knitter-b = Follow the wool
scene-street_knitter-b-then = The strand leads { $name } over two walls and through a laundrette to a man at the bus stop, whose jumper is now a collar.

scene-street_doorbell = Number fifteen has a new doorbell with a camera in it. “Someone is at your door,” it announces as { $name } goes by. Nobody has ever put it so grandly.
scene-street_doorbell-a = Ring and hide
scene-street_doorbell-a-then = { $name } rings, then dives behind a flowerpot and lies low. It is the perfect crime, and it is available in slow motion.
scene-street_doorbell-b = Give it a show
scene-street_doorbell-b-then = Far away, in an important meeting, a phone is being passed round under the table. By the time { $name } makes its fourteenth entrance, the chairman has a favourite.

# Households put out a different colour of rubbish bin each week, and nobody can remember which.
scene-street_bins = Nobody knows which bin goes out this week. Everyone copies number two, and number two is on holiday. Curtains twitch as { $name } pauses beside the green one.
scene-street_bins-a = Start a rumour
scene-street_bins-a-then = One nudge towards the kerb is all it takes. Thirty green bins thunder out, then thirty more in the next street. { $name } listens to it spread across town.
scene-street_bins-b = Go and find out
scene-street_bins-b-then = { $name } scouts three streets ahead and comes home riding in the cab of the lorry, like a general. It is the blue one.

scene-street_parking = A learner driver has been trying to park outside your house for some time. The instructor has started a crossword. The learner looks pleadingly at { $name }.
scene-street_parking-a = Conduct from a wall
scene-street_parking-a-then = { $name } signals left, right, and something with a twirl. The learner obeys it all and ends up perfectly parked, on the other side of the road.
scene-street_parking-b = Set a calm example
scene-street_parking-b-then = { $name } turns round twice on your doormat and reverses into a nap. “Like that,” says the instructor. “Exactly like that.”

scene-street_barber = The barber wants new Before and After photographs for his window, but all his customers are shy. He swivels the big chair hopefully towards { $name }.
scene-street_barber-a = Be the After
scene-street_barber-a-then = One hot towel later, { $name } looks precisely the same, but deeply at peace. Four men come in and ask for that.
scene-street_barber-b = Be the Before
scene-street_barber-b-then = To prepare, { $name } goes through a hedge in both directions. The barber takes one look and has to be given a glass of water.

scene-street_fog = The fog is so thick that every house in the street looks like yours. { $name } stops at a door which is very probably the right one.
scene-street_fog-a = Go in and sit down
scene-street_fog-a-then = You are both on a second crumpet before anyone mentions it. The family are very nice. It turns out that they don't live here either.
scene-street_fog-b = Press on
scene-street_fog-b-then = { $name } finds a bicycle bell and leads the way, ringing. Six lost neighbours fall in behind, and a bus. The bell comes home with you.

scene-street_retired = The man opposite retired on Friday and has already painted his gate three times. His wife has heard that { $name } can do nothing for hours, and wonders about lessons.
scene-street_retired-a = Teach by example
scene-street_retired-a-then = { $name } demonstrates on the settee. The pupil takes notes, asks what comes next, and is asleep halfway through the question.
scene-street_retired-b = Start him slowly
scene-street_retired-b-then = Together they watch the gate dry. He manages six whole minutes, shakes { $name } warmly by the nearest part, and runs indoors to put it on a chart.

scene-street_rehearsal = Since { $name } shuffled the parcels, the dentist has mastered the unicycle and the chip shop has taken up the harp. They are rehearsing in the street, and lack only a finale.
scene-street_rehearsal-a = Ride on the dentist
scene-street_rehearsal-a-then = Two laps on top of his head, and { $name } never flinches. You are given a ticket for opening night, and a reminder about your check-up.
scene-street_rehearsal-b = Be the audience
scene-street_rehearsal-b-then = { $name } takes the front row, which is a doorstep, and keeps the harpist's chips warm. By the last chord there are fewer to worry about.

scene-street_fossil = The dent that { $name } left in the cement has been roped off. A professor is telling a small crowd that it was made ninety million years ago, by something magnificent.
scene-street_fossil-a = Own up
scene-street_fossil-a-then = With lowered eyes, { $name } sits in the dent. It fits exactly. “A living descendant!” whispers the professor, and takes off her hat.
scene-street_fossil-b = Add more evidence
scene-street_fossil-b-then = { $name } slips a soup bone under the rope. The professor rules it too recent and hands it back, but still writes a chapter about it.

scene-street_courtship = Ever since { $name } softened that message, the neighbours with the hedge have been trimming it at the same time. Now he is at her gate in a tie, unable to go further.
scene-street_courtship-a = Lead the advance
scene-street_courtship-a-then = { $name } marches up the path and knocks. He manages to say “Nice hedge.” She says that she has always thought so, which is news to the street.
scene-street_courtship-b = Bring the romance
scene-street_courtship-b-then = { $name } tangos past with a daisy in its mouth. They laugh until they have to hold each other up, and take their time letting go. You keep the daisy.

## Park

scene-park_statue = The statue of the park's founder has been pointing sternly at something for two hundred years. It strikes { $name } that nobody has ever gone to look.
scene-park_statue-a = Follow the finger
scene-park_statue-a-then = { $name } holds the line through a shrubbery, a sandpit and a game of bowls. It ends at the toilets. He was a practical man.
scene-park_statue-b = Blame somebody
scene-park_statue-b-then = { $name } lures the park-keeper to the exact spot. He bears the finger for a full minute, then admits that he once swept some leaves under the bandstand.

scene-park_grass = The park-keeper has left his flask in the middle of the lawn, beside the Keep Off The Grass sign. He and { $name } stand at the edge, considering the legal position.
scene-park_grass-a = Turn the sign round
scene-park_grass-a-then = { $name } strolls over and swivels it. The rule now applies only to people on the far side, and the keeper runs about like a lamb.
scene-park_grass-b = Cross without it
scene-park_grass-b-then = By way of a bench, a branch and a sprinkler, { $name } gets there without touching a blade. The flask is empty. The keeper salutes anyway.

scene-park_maze = The park's new maze has opened, though the hedges were only planted last week and barely reach your ankles. A voice from the middle asks { $name } to send help.
scene-park_maze-a = Mount a rescue
scene-park_maze-a-then = In goes { $name }, respecting every hedge, and now two of them are lost. You keep their spirits up from about three steps away.
scene-park_maze-b = Send in supplies
scene-park_maze-b-then = { $name } passes him a sandwich over the top, then joins him for half of it. They agree to stay put until the search party comes.

scene-park_peacock = The park's peacock blocks the path and slowly unfolds his entire tail at { $name }. Then he waits. It appears to be your side's turn.
scene-park_peacock-a = Use the umbrella
scene-park_peacock-a-then = { $name } borrows a spotted umbrella, backs into position and presses the button. The peacock goes behind a bush to think about his career.
scene-park_peacock-b = Admire every bit
scene-park_peacock-b-then = Each eye gets its due, and then { $name } goes round to admire the back. Nobody has ever asked to see the back. You are given a feather.

# Children playing football put jumpers on the ground as goalposts.
scene-park_goalpost = Some children have only one jumper, and a goal needs two posts. They have talked it over and would like to offer { $name } the position.
scene-park_goalpost-a = Wear the jumper
scene-park_goalpost-a-then = It seems a waste to leave it on the ground, so { $name } gets in. With both posts in the same place, it finishes nil-nil.
scene-park_goalpost-b = Drift a little
scene-park_goalpost-b-then = The goal is a foot wide when one side attacks and reaches the duck pond for the other. { $name } is carried off shoulder high by half the players.

# A child's pretend restaurant. The wood chips are the playground's flooring; no pun is needed.
scene-park_cafe = A very small girl has opened a restaurant under the climbing frame. Everything on the menu is wood chips. She shows { $name } to a table.
scene-park_cafe-a = Praise the chef
scene-park_cafe-a-then = After three courses of tactful pretend chewing, { $name } sends its compliments. The chef says that the last one was the bill.
scene-park_cafe-b = Send it back
scene-park_cafe-b-then = { $name } swoons at the seasoning. Thrilled, the chef shouts at an imaginary kitchen and sacks everyone. You get an acorn, on the house.

# The class is something like tai chi, whose moves have poetic names.
scene-park_class = A slow-motion exercise class is stuck on one leg, because the teacher has gone to answer her phone. Twenty wobbling people look round for guidance and see { $name } stretching.
scene-park_class-a = Finish the stretch
scene-park_class-a-then = It ends, as all its stretches do, in lying down. The teacher returns to twenty snores and a request for the advanced course.
scene-park_class-b = Invent some moves
scene-park_class-b-then = The class learns Startled Sausage, then Heron Remembers The Oven. The teacher watches { $name } from behind a tree, writing them down.

scene-park_chess = Two old friends have been playing the same game of chess in the park since they had hair. Both have nodded off, and { $name } has the board to itself.
scene-park_chess-a = Take a piece
scene-park_chess-a-then = { $name } makes off with a pawn. They wake, study the board, and each privately concludes that he has been brilliant.
scene-park_chess-b = Shush the park
scene-park_chess-b-then = Even the pigeons are made to tiptoe. One player wakes, sees that he could end the game in a move, winks at { $name } and shuts his eyes.

scene-park_wedding = A wedding party is lined up by the fountain, and the photographer cannot get one grim uncle to smile. She has tried cheese. She turns to { $name }.
scene-park_wedding-a = Take a comic tumble
scene-park_wedding-a-then = Over goes { $name }, backwards, into the confetti box. Everybody weeps with laughter except the uncle, who says later that he has never been so amused.
scene-park_wedding-b = Sit on the uncle
scene-park_wedding-b-then = { $name } settles on him like a hot-water bottle, and his whole face melts. That is the picture on the mantelpiece. The bride is partly in it.

scene-park_slide = The big tube slide has been echoing for a while. It contains a father, who was only showing his daughter that there is nothing to be afraid of. { $name } peers in.
scene-park_slide-a = Keep him company
scene-park_slide-a-then = { $name } sits at the bottom and listens. It is the first quiet he has had in four years, and he asks you not to hurry.
scene-park_slide-b = Go down after him
scene-park_slide-b-then = There is a rumble, a pause and a sound like a cork. The father arrives, followed by { $name } and three children nobody knew were in there.

scene-park_kite = A boy asks { $name } to hold his kite while he ties a shoelace. He is already bending down when the big gust comes over the tennis courts.
scene-park_kite-a = Tie it to something
scene-park_kite-a-then = The nearest thing is an empty deckchair. { $name } is some way off, admiring a shrub, when the park-keeper comes back with his tea and looks everywhere but up.
scene-park_kite-b = Hang on
scene-park_kite-b-then = { $name } sees the bandstand from above and lands before the second lace is done. The boy hands over the kite. It has clearly chosen.

scene-park_mime = A mime has been shut in an invisible box beside the bandstand, and nobody is watching. He catches sight of { $name } and recognises a fellow professional.
scene-park_mime-a = Get in the box too
scene-park_mime-a-then = It is a squeeze. { $name } finds an invisible staircase at the back, and the mime is furious to learn that he has had an upstairs all along.
scene-park_mime-b = Let him out
scene-park_mime-b-then = The key is under the invisible mat, where { $name } thought it would be. “Oh, thank goodness,” says the mime, and then, “Bother.”

scene-park_turned = The statue whose finger { $name } followed has been away for cleaning, and they have put him back the wrong way round. He is now pointing at something entirely new.
scene-park_turned-a = Set out again
scene-park_turned-a-then = This line ends at a hollow oak. Inside, { $name } finds a compass to keep and a very old note: “At last. They had me facing the toilets.”
scene-park_turned-b = Try the near end
scene-park_turned-b-then = The first thing in his line of fire is the bun kiosk. { $name } sees no reason to question a great man any further.

scene-park_upmarket = Since { $name } sent back the wood chips, the restaurant under the climbing frame has gone upmarket. It now serves one wood chip, on a leaf. You have not booked.
scene-park_upmarket-a = Slip in at the back
scene-park_upmarket-a-then = The kitchen entrance is the monkey bars. { $name } drops straight on to the best table, which was being held for a toy rabbit, and stares him into sharing.
scene-park_upmarket-b = Order a takeaway
scene-park_upmarket-b-then = { $name } dines on a bench, on a real biscuit, and takes the leaf home. The chef shouts after you that it is not dishwasher safe.

scene-park_memoir = The man whom { $name } went into the ankle-high maze to rescue has written a book about the ordeal. He is signing copies at the entrance, and has grown a beard for it.
scene-park_memoir-a = Re-enact it
scene-park_memoir-a-then = { $name } performs the thirst, the despair and the second left turn. The audience is so gripped that it follows, and has to be rescued.
scene-park_memoir-b = Queue for a copy
scene-park_memoir-b-then = The dedication reads “To { $name }, who came back for me.” He tucks in his own map as a gift. It is not of the maze, which explains a lot.

## Canal

scene-canal_goodbye = A couple on a narrowboat bid { $name } a long and fond farewell, then set off in the same direction as you, at exactly walking pace.
scene-canal_goodbye-a = Keep saying goodbye
scene-canal_goodbye-a-then = There are nine more farewells, each a little warmer. By the second bridge, { $name } has been invited to their daughter's graduation.
scene-canal_goodbye-b = Race them
scene-canal_goodbye-b-then = { $name } gives it everything, in slow motion. The skipper crouches to cut wind resistance. You are all overtaken by a leaf.

scene-canal_angler = The angler has sat here for thirty peaceful years without a bite. Now his float is twitching. “Oh no,” he says to { $name }, “what do I do?”
scene-canal_angler-a = Haul it in
scene-canal_angler-a-then = One great heave from { $name }, and up comes a toy boat. Weak with relief, the angler begs you to take it before anyone thinks he caught something.
scene-canal_angler-b = Wait till it stops
scene-canal_angler-b-then = They both look firmly at the sandwiches until the float settles down. “Close one,” he says, and gives { $name } the crusts.

scene-canal_lock = The lock-keeper explains to { $name } that a boat goes in, the water goes up, and it all takes twenty minutes. There is no boat today, but he has a washing-up bowl.
scene-canal_lock-a = Ride up in the bowl
scene-canal_lock-a-then = { $name } rises two metres without moving a muscle. At home it sits at the foot of the stairs, waiting for you to run the taps.
scene-canal_lock-b = Cross by the gates
scene-canal_lock-b-then = The gates are one plank wide. { $name } inches over above the roaring water, reaches the far bank a hero, and finds you there. You took the footbridge.

scene-canal_swan = A swan has taken up the whole width of the towpath. Two cyclists and a postman are waiting, at a distance, for somebody like { $name } to come along.
scene-canal_swan-a = Ask what's wrong
scene-canal_swan-a-then = The swan hisses for a quarter of an hour, mostly about geese. { $name } nods throughout. Much lighter in itself, it lets everyone by except the postman.
scene-canal_swan-b = Stare it down
scene-canal_swan-b-then = Neither blinks. At last the swan remembers an appointment. { $name } holds the pose until it is out of sight, and then needs carrying.

# In a duck race, numbered rubber ducks drift downstream. A canal has hardly any current.
scene-canal_ducks = The charity duck race ended two years ago, but rubber duck 114 is still going, a yard from the finish. The judge has not left her stool. She nods wearily to { $name }.
scene-canal_ducks-a = Make a small wave
scene-canal_ducks-a-then = { $name } happens to drop a log in. The judge happens to be cleaning her glasses. She gives you the duck and runs for her bus.
scene-canal_ducks-b = Cheer it on
scene-canal_ducks-b-then = { $name } does a full routine with two clumps of reeds. The duck, visibly stirred, turns round and sets off back towards the start.

scene-canal_painter = A boat owner has been holding a paintbrush for a week, unable to think of a name. “The very next thing I hear,” she tells { $name }, “goes on the side.”
scene-canal_painter-a = Blow a raspberry
scene-canal_painter-a-then = She asks { $name } to repeat it, for the spelling. It takes up the whole length of the boat and a little of the rudder.
scene-canal_painter-b = Stop for a snack
scene-canal_painter-b-then = Into the expectant silence, { $name } unwraps something, and you say “Where did you get that?” She does it in gold, with roses round the question mark.

scene-canal_books = The floating bookshop is leaning badly, because all the serious books are on one side. The owner asks whether { $name } can do anything before Philosophy gets wet.
scene-canal_books-a = Nap in Cookery
scene-canal_books-a-then = The deck comes level just as { $name } curls up among the puddings. The owner props a card against it: “Structural. Not for sale.”
scene-canal_books-b = Mix up the shelves
scene-canal_books-b-then = Everything is refiled by smell, and the boat rights itself. A man who came in for tax law thanks { $name } and leaves, radiant, with a book about ponies.

scene-canal_bridge = Two narrowboats have met at a bridge with room for one, and each skipper keeps saying “After you.” { $name } notices that ivy has made a start on them both.
scene-canal_bridge-a = Toot a horn
scene-canal_bridge-a-then = { $name } hops aboard and sounds one. Each skipper, mortified, assumes it was his, and both reverse out of sight, apologising.
scene-canal_bridge-b = Take the tiller
scene-canal_bridge-b-then = Under { $name }, the nearer boat hits only the left side, the right side and the left side. It is the best that anyone has done this year.

scene-canal_tunnel = The canal tunnel is a mile long and famous for its echo. { $name } tries a small noise. After a while, the echo says, “Sorry, could you repeat that?”
scene-canal_tunnel-a = Try a harder one
scene-canal_tunnel-a-then = { $name } sends in a trill, a gargle and a hiccup. There is some whispering, then a very fair attempt, by what sounds like two people.
scene-canal_tunnel-b = Go in and see
scene-canal_tunnel-b-then = Some way in, { $name } finds a man on a ladder, who is covering while the echo is repaired. He gives you a bolt that he has left over.

scene-canal_moorhen = A moorhen is building her nest on the only boat that was due to leave today. The skipper cannot bring himself to tell her, and wonders if { $name } might.
scene-canal_moorhen-a = Break it to her
scene-canal_moorhen-a-then = { $name } gets as far as clearing its throat, and is handed a twig. Some time later the skipper looks up from his own twig and cancels his holiday.
scene-canal_moorhen-b = Offer a better plot
scene-canal_moorhen-b-then = { $name } shows her round the lock-keeper's hat, stressing the views. She takes it on the spot. He is asked to avoid nodding until further notice.

scene-canal_leaks = Rain is coming through the roof of a houseboat in seven places, and the owner has six saucepans. She calls { $name } in off the towpath for a second opinion.
scene-canal_leaks-a = Tune the saucepans
scene-canal_leaks-a-then = { $name } swaps them about until the drips play a waltz. Nothing is any drier, but she dances, and presents you with a spoon for conducting.
scene-canal_leaks-b = Find the dry spot
scene-canal_leaks-b-then = There is one dry cushion, and { $name } is already on it. Everything she owns is stacked round the spot, and you all have toast at very close quarters.

scene-canal_source = Every great river has had its source discovered by somebody. { $name } has noticed that nobody has done the canal, and is already some way up the towpath.
scene-canal_source-a = Push on upstream
scene-canal_source-a-then = Beyond the gasworks, where the maps give out, { $name } comes upon a dripping tap. It stands a moment in silence, then names it after you.
scene-canal_source-b = Claim it's here
scene-canal_source-b-then = { $name } plants a flag by the first drain and is home in time for the interviews. A rival expedition, consisting of a duck, is dismissed as jealous.

scene-canal_travellers = Days after all those farewells, { $name } rounds a bend and meets the same couple on the same narrowboat. They have covered nearly a mile, and are bursting with stories of abroad.
scene-canal_travellers-a = See the photographs
scene-canal_travellers-a-then = There are three hundred, mostly of one cow. { $name } sleeps through them on a warm bunk, and is told that travel takes people that way.
scene-canal_travellers-b = Welcome them home
scene-canal_travellers-b-then = No sailors home from the far side of the world ever had such a welcome. They have brought { $name } a shell, from the gravel of a distant car park.

scene-canal_loudhailer = The boat that { $name } named with a raspberry has reached the lock. Regulations require the lock-keeper to announce every vessel by loudhailer. He has been putting it off.
scene-canal_loudhailer-a = Do it for him
scene-canal_loudhailer-a-then = { $name } spares him, and pronounces it with quiet dignity. From the boat comes the correct reply. Several people remove their hats.
scene-canal_loudhailer-b = Pretend not to hear
scene-canal_loudhailer-b-then = { $name } looks blank until he has done it four times, louder each time. On the fifth he begins to put some feeling into it.

scene-canal_chicks = The moorhen that { $name } moved into the lock-keeper's hat now has five chicks. They are ready for their first swim, and he is kneeling at the edge, trying not to cry.
scene-canal_chicks-a = Show them how
scene-canal_chicks-a-then = { $name } leaps in first, to show that there is nothing to it. The chicks watch the splash, confer, and use the steps.
scene-canal_chicks-b = Be the diving board
scene-canal_chicks-b-then = Off { $name } they bounce, one at a time, with somersaults. Their mother leaves you a feather. The lock-keeper says that the hat feels very big now.

## Market

scene-market_cheese = The sign on the cheese stall says One Free Sample Per Customer. { $name } has had one, and is reading the sign again for weaknesses.
scene-market_cheese-a = Return in disguise
scene-market_cheese-a-then = { $name } comes back under a cabbage leaf, then in a paper bag, then as an uncle from Belgium. The cheesemonger says what a close family they must be.
scene-market_cheese-b = Make it last
scene-market_cheese-b-then = One crumb takes { $name } twenty minutes, eyes shut. The cheesemonger, understood at last, brings out the one that he keeps for himself.

scene-market_oranges = The greengrocer has built a pyramid of four hundred oranges. { $name } has looked them all over, and the one it wants is at the bottom.
scene-market_oranges-a = Pull it out
scene-market_oranges-a-then = It comes out in one clean tug, and nothing falls. The greengrocer looks at { $name }, then asks the whole market, in a whisper, to walk softly from now on.
scene-market_oranges-b = Ask for it nicely
scene-market_oranges-b-then = He takes down three hundred and ninety-nine oranges to get at it. “That's the one I'd have picked,” he tells { $name }.

scene-market_haggle = The rug seller loves to haggle, but everyone today has simply paid. Close to despair, he shows { $name } a doormat and names an outrageous price.
scene-market_haggle-a = Faint at the price
scene-market_haggle-a-then = { $name } keels over, he tears his hair, and you walk away twice. After a glorious half hour it emerges that he has bought your shopping bag.
scene-market_haggle-b = Test the goods
scene-market_haggle-b-then = Once on the mat, { $name } cannot be shifted. He knocks something off because it is occupied, and ends by offering you money to take it. You hold out for more.

# The cry is “Get your lovely bananas, a pound”, worn down by use. Wear down a market cry of your own.
scene-market_cry = The fruit seller has shouted “Gerrerlublynarnzapahn!” every minute for forty years. Now she has lost her voice, and points from { $name } to the crate she stands on.
scene-market_cry-a = Try a quiet approach
scene-market_cry-a-then = { $name } simply sits by the pears and looks as if it believes in them. Customers tiptoe up. One had always thought that she was warning people away.
scene-market_cry-b = Take over the cry
scene-market_cry-b-then = The noise that comes out of { $name } is like a gate in a gale. Three regulars say “Go on, then,” and buy bananas.

scene-market_ribbon = The woman at the gift-wrapping stall is the fastest in the county and never looks up. { $name } has sat down on her counter, between a vase and a teapot.
scene-market_ribbon-a = Stay put
scene-market_ribbon-a-then = Four seconds later, { $name } is in a box of warm tissue paper and sees no cause for complaint. You unwrap it at home and keep the bow.
scene-market_ribbon-b = Be a tricky shape
scene-market_ribbon-b-then = Each time she reaches for the tape, { $name } is a different shape. She finally looks up, eyes shining. She has not felt like this since the bagpipes.

# A one-man band plays many instruments at once. Pop groups split up over “musical differences”.
scene-market_band = The one-man band is splitting up, owing to musical differences between his arms and his legs. He is playing a last gig by the egg stall, and { $name } is the crowd.
scene-market_band-a = Side with the legs
scene-market_band-a-then = { $name } takes the drum and marches off with it, and the legs, delighted, follow. “Keep it!” calls the rest of him, still facing the other way.
scene-market_band-b = Reunite the band
scene-market_band-b-then = { $name } asks for the first song they ever learned. One foot starts tapping, an elbow gives in, and he is too choked up to manage the harmonica.

scene-market_gadget = Nobody knows what the brass thing on the junk stall is for. It has a handle, a funnel and a label saying Do Not. { $name } has been staring at it.
scene-market_gadget-a = Turn the handle
scene-market_gadget-a-then = It ticks, shudders and falls silent. Across the square, the town hall clock starts for the first time in living memory. { $name } edges away.
scene-market_gadget-b = Lean on it
scene-market_gadget-b-then = It turns out to be faintly warm and exactly the shape of { $name }. “So that's what it's for,” says the dealer, and doubles the price.

scene-market_queue = { $name } stops for a moment in a gap between two stalls. When you look round, eight people are queuing behind it, and a ninth is asking if it is worth the wait.
scene-market_queue-a = Open for business
scene-market_queue-a-then = The fee is one biscuit, and what you get is a look at { $name } from the front. Several people go round again.
scene-market_queue-b = Take them on a tour
scene-market_queue-b-then = { $name } leads the queue twice round the flowers, with a kick on every fourth step, and joins it to its own end. It moves much faster now.

scene-market_tins = One stall sells tins that have lost their labels, ten pence each. The stallholder claims that he can tell what is inside by listening. He holds one out to { $name }.
scene-market_tins-a = Listen for dinner
scene-market_tins-a-then = Sixty tins go by before { $name } hears a stew. It is stew. The stallholder admits that he has been guessing, and asks to be taken on as a pupil.
scene-market_tins-b = Open it and see
scene-market_tins-b-then = He says peaches. It is a smaller tin. { $name } opens that too, and would have gone on all day if the fourth had not been peas.

scene-market_plant = The flower seller has one drooping fern that nobody will buy. She has heard that plants like to be talked to, but she has run out of topics. Could { $name } try?
scene-market_plant-a = Be encouraging
scene-market_plant-a-then = After ten minutes of kind murmurs from { $name }, one frond lifts. So does the man on the sock stall, who had needed to hear all that.
scene-market_plant-b = Be a bad influence
scene-market_plant-b-then = { $name } mutters something into the pot. The fern straightens up, looks about, and begins leaning towards the cash box.

scene-market_mirrors = The sun has reached the mirror stall, and spots of light are wandering all over the market. { $name } has discovered that the big mirror tilts.
scene-market_mirrors-a = Work the spotlight
scene-market_mirrors-a-then = The beam lands on the fishmonger. He blinks, puts down a haddock, nods to { $name } and sings the number that he has had ready for twenty years.
scene-market_mirrors-b = Aim them all here
scene-market_mirrors-b-then = { $name } gathers the sunshine of nine mirrors on to one cushion and gets in. The baker, passing, puts her dough down next to it.

scene-market_cups = A man with three cups and one dried pea has been fooling shoppers all day, and invites { $name } to guess. The regulars, who know better, put down their bags to watch.
scene-market_cups-a = Cheat better
scene-market_cups-a-then = He lifts the cups and finds a radish, his own watch and a note from his mother. He gives { $name } his lucky die and asks no questions.
scene-market_cups-b = Let him have one
scene-market_cups-b-then = For the novelty of being nice, { $name } picks a wrong cup on purpose. It feels so odd that the man gets his shoelaces back as well.

scene-market_relatives = The cheesemonger was so taken with all the relatives that { $name } pretended to be that he has laid on a lunch for them. There are four chairs.
scene-market_relatives-a = Be all four
scene-market_relatives-a-then = { $name } spends the meal diving under the table and coming up as someone else. By pudding, two of the family are not speaking.
scene-market_relatives-b = Come clean
scene-market_relatives-b-then = { $name } lays the disguises at his feet. He knew all along, he says, although he had rather hoped that the Belgian was real.

scene-market_sneeze = The pyramid is still standing, with a gap where { $name } pulled out that orange. The whole market has been in slippers for days, and now the greengrocer needs to sneeze.
scene-market_sneeze-a = Fetch the pepper
scene-market_sneeze-a-then = Four hundred oranges leave the market by every exit, with { $name } riding the front of the wave. The greengrocer says that it is a weight off his mind.
scene-market_sneeze-b = Plug the gap
scene-market_sneeze-b-then = { $name } dives in and takes the weight just as the sneeze arrives. The pyramid holds. It takes two stallholders and a grapefruit to get the hero out again.

scene-market_gang = The fern that { $name } led astray has tripled in size and taken over two stalls. It has somebody's glove. The flower seller would like a word with whoever it looks up to.
scene-market_gang-a = Have a serious talk
scene-market_gang-a-then = { $name } explains about right and wrong, from notes. The fern gives back the glove, six purses and the man from the sock stall.
scene-market_gang-b = Ask for a share
scene-market_gang-b-then = { $name } passes close by, looking the other way, and comes home with the glove. It is a proud day for any teacher.

## Woods

scene-woods_bees = The hollow oak is humming. According to the beekeeper, the colony has been in there for thirty years and knows only one note. { $name } listens closely.
scene-woods_bees-a = Teach them another
scene-woods_bees-a-then = { $name } offers a slightly higher one. The tree goes silent. Then, from somewhere deep inside, a single bee has a go.
scene-woods_bees-b = Lean on the trunk
scene-woods_bees-b-then = The bark is warm and vibrates at exactly the right speed. { $name } slides down it a little at a time, like butter off toast.

scene-woods_badger = A badger has dragged its bedding out of the sett for a change of air. It is a great heap of moss and bracken, and { $name } has noticed that it is unoccupied.
scene-woods_badger-a = Try the bed
scene-woods_badger-a-then = { $name } sinks from view. The badger hauls the whole lot indoors. A minute later it comes out, sets { $name } on the path and goes in again.
scene-woods_badger-b = Help shake it out
scene-woods_badger-b-then = Working from opposite ends, they dislodge two beetles and a pine cone. The badger stares at the pine cone. It has been sleeping badly since last year.

# Squirrels really do fake burials when watched. “The nothing” is treated as a thing, here and in woods_ransom.
scene-woods_squirrel = A squirrel is about to bury an acorn when it sees { $name } watching. It digs a hole, puts nothing in it, and pats the earth down with great ceremony.
scene-woods_squirrel-a = Steal the nothing
scene-woods_squirrel-a-then = { $name } digs up the nothing and makes off with it. The squirrel, which cannot admit anything now, has to give chase.
scene-woods_squirrel-b = Look the other way
scene-woods_squirrel-b-then = { $name } studies a fern until the real business is done. The squirrel returns, embarrassed, to ask whether anybody happened to see where.

# The story is Goldilocks and the Three Bears.
scene-woods_cottage = In a clearing stands a cottage with the door ajar. On the table are three bowls of porridge: large, medium and small. { $name } does not know the story.
scene-woods_cottage-a = Hear the story
scene-woods_cottage-a-then = { $name } is appalled, and minds the door until three very shaggy residents come home. The smallest hurries in to check on its chair.
scene-woods_cottage-b = Sample the small one
scene-woods_cottage-b-then = It is just right. At the bottom of the bowl is written, “Keep the spoon, but PLEASE do not go upstairs.” { $name } keeps the spoon, and glances at the stairs.

scene-woods_camera = The ranger has strapped a camera to a birch, hoping for a pine marten. It clicks whenever anything moves, and { $name } is about to move.
scene-woods_camera-a = Sneak past unseen
scene-woods_camera-a-then = { $name } crosses the clearing under a piece of bush. The picture, which is very blurred, will divide experts for years.
scene-woods_camera-b = Strike some poses
scene-woods_camera-b-then = The ranger gets four hundred pictures of { $name }. In the last one, at the very edge, a pine marten is giving up and going home.

scene-woods_ants = A column of wood ants is crossing the path, each carrying one pine needle. There is no gap in either direction. { $name } has been waiting for some time.
scene-woods_ants-a = Lay a twig detour
scene-woods_ants-a-then = The detour leads round a stone and back into itself. Traffic has never flowed so well. { $name } strolls across and flicks the twig away.
scene-woods_ants-b = Join the column
scene-woods_ants-b-then = { $name } takes a needle and marches all the way to the capital, where it is explained, kindly, that this is the wrong sort of needle.

scene-woods_owl = An owl on a low stump is following { $name } with its whole head. { $name } goes left, and the head goes left. The rest of the owl is not involved.
scene-woods_owl-a = Go all the way round
scene-woods_owl-a-then = At three quarters of a turn the owl runs out of neck. It asks for a moment, unwinds, and meets { $name } coming the other way.
scene-woods_owl-b = Go right up to it
scene-woods_owl-b-then = { $name } advances until their faces touch, and carries on. There turn out to be several inches of fluff before you get to any owl.

scene-woods_sapling = Among the giant oaks, the forester has planted one with the height and presence of a pencil. It will be good for climbing in eighty years, she tells { $name }.
scene-woods_sapling-a = Book the shade
scene-woods_sapling-a-then = { $name } lies down where the best of the shade is going to be. The forester, who also thinks ahead, steps round the future trunk.
scene-woods_sapling-b = Climb it now
scene-woods_sapling-b-then = { $name } steps carefully over the top and down the far side. The forester notes the date. Nobody else can ever be first.

scene-woods_log = An old log lies beside the path. { $name } rolls it back an inch, and two hundred woodlice look up from what was evidently a private meeting.
scene-woods_log-a = Attend the meeting
scene-woods_log-a-then = { $name } squeezes in at the back and votes for everything. By a majority of one, the woodlice resolve to move house.
scene-woods_log-b = Put the roof back
scene-woods_log-b-then = { $name } lowers it into its exact dent and knocks. After a pause, one woodlouse comes out to say that they are not in.

# As in Hansel and Gretel. The pet has been eating the trail.
scene-woods_crumbs = Somebody has marked their way through the trees with a trail of cake crumbs. { $name } has got through the first ten yards before you realise what it is for.
scene-woods_crumbs-a = Track them down
scene-woods_crumbs-a-then = { $name } plunges through bramble and bog to the rescue. The trail ends at the ranger, who is not lost at all, and is just reaching into his pocket for his cake.
scene-woods_crumbs-b = Swap in pebbles
scene-woods_crumbs-b-then = One pebble down, one crumb up, for half a mile. The trail is now permanent, and { $name } would like to be carried.

scene-woods_fir = Snow has bent a young fir right over, until its tip touches the path. { $name } has climbed on to the tip. Further up, the snow is beginning to slide.
scene-woods_fir-a = Call the ranger over
scene-woods_fir-a-then = { $name } steps off just as he arrives. The fir unloads. There is now a rather good snowman on the path, holding a clipboard.
scene-woods_fir-b = Hold on tight
scene-woods_fir-b-then = The fir stands up. { $name } sees the whole wood, the farm and a bit of the sea, then lands in a deep drift and starts looking for another fir.

scene-woods_stag = A stag has shed one antler, but not yet the other, and is hiding behind a holly with his head on one side. { $name } has tilted to match, out of tact.
scene-woods_stag-a = Lend him a branch
scene-woods_stag-a-then = { $name } finds one with the right number of points. The stag rejoins the herd, where the blackbird sitting in it is much admired.
scene-woods_stag-b = Start a fashion
scene-woods_stag-b-then = { $name } parades past the herd with a twig on one side only. Before long, every stag with two antlers is feeling overdressed.

# Bees tell each other where to fly by dancing.
scene-woods_choir = Since { $name } taught the bees a second note, they have found six more by themselves. The hollow oak is rehearsing, and the beekeeper says they need a leader.
scene-woods_choir-a = Conduct
scene-woods_choir-a-then = { $name } sways, and forty thousand voices swell. Unluckily, swaying is also how bees give directions. They all leave for the farm, and the beekeeper pays you in honey.
scene-woods_choir-b = Be the audience
scene-woods_choir-b-then = { $name } sits through all nine movements, including the one for drones. Afterwards the beekeeper presents a pot of honey, for endurance.

scene-woods_tunnel = The badger has slept beautifully ever since { $name } helped get the pine cone out of its bed. It is waiting at the sett with a small lantern, to offer the tour.
scene-woods_tunnel-a = See the deep end
scene-woods_tunnel-a-then = { $name } is gone for twenty minutes and comes up behind you, out of a different hill. The badger says to keep the lantern for next time.
scene-woods_tunnel-b = See the pantry
scene-woods_tunnel-b-then = There are seven pantries. You follow the tour from above by the sound of crunching. { $name } emerges with the lantern, and with difficulty.

scene-woods_ransom = The squirrel has told the whole wood about the nothing that { $name } stole, and it has grown in the telling. Thirty squirrels have gathered to negotiate its return.
scene-woods_ransom-a = Name a price
scene-woods_ransom-a-then = They settle on one real acorn. { $name } takes it and hands over the nothing. An elderly squirrel checks, and says that some is missing.
scene-woods_ransom-b = Toss it to them
scene-woods_ransom-b-then = { $name } throws it high. Thirty squirrels leap, and one of them catches it. You have never seen such a catch.

## Farm

# Counting sheep is supposed to send you to sleep.
scene-farm_sheep = The farmer needs to count her sheep through the gate, but has never got past nineteen without dropping off. She asks { $name } to see that she finishes.
scene-farm_sheep-a = Liven up the sheep
scene-farm_sheep-a-then = { $name } sends them through backwards, in pairs and at a skip. The farmer is gripped to the very end. Asked how many there were, she says, “Oh.”
scene-farm_sheep-b = Take over the count
scene-farm_sheep-b-then = { $name } gets to four. The sheep gather round the two sleepers, count them, and go through the gate by themselves.

scene-farm_egg = A hen gets off her egg, looks { $name } up and down, and walks away across the yard like somebody who has not had a break in a fortnight.
scene-farm_egg-a = Keep it warm
scene-farm_egg-a-then = { $name } settles in and turns out to have a gift. When the hen gets back, dusted and refreshed, it is she who is asked to keep the noise down.
scene-farm_egg-b = Show it the world
scene-farm_egg-b-then = { $name } rolls it softly to the pump, the barn and the edge of the pond. It is back in the nest just in time, the best-travelled egg in the county.

scene-farm_goat = The goat is on the barn roof again. There is no ladder, and there never has been. The farmer would give a lot to know how, and { $name } means to find out.
scene-farm_goat-a = Bribe the goat
scene-farm_goat-a-then = One turnip changes owners. The two of them go behind the barn, and a moment later both are on the roof. The farmer gets nothing out of either.
scene-farm_goat-b = Find the route
scene-farm_goat-b-then = Bucket, trough, wall, patient horse. { $name } gains the roof at last and looks down. The goat is in the farmhouse, at an upstairs window.

scene-farm_plough = The farmer ploughs straight by steering towards something fixed at the far end of the field. Her usual post has fallen over. Would { $name } mind standing in?
scene-farm_plough-a = Stay perfectly still
scene-farm_plough-a-then = { $name } holds firm, even when a beetle climbs up for the view. The furrow is so straight that the farmer gives { $name } an apple and sacks the post.
scene-farm_plough-b = Dance a little
scene-farm_plough-b-then = The farmer, a professional, never takes her eye off the mark. The tractor does two loops, a wiggle and something very like a curtsy.

scene-farm_scarecrow = Six crows are sitting along the scarecrow, and a seventh is asleep in his pocket. { $name } can see that he has lost his confidence.
scene-farm_scarecrow-a = Be scared of him
scene-farm_scarecrow-a-then = { $name } glances up, gasps, and flees the length of the field. The crows exchange a look and shuffle a little way down the sleeve.
scene-farm_scarecrow-b = Get inside the coat
scene-farm_scarecrow-b-then = { $name } waits until they are all comfortable. Then the scarecrow, for the first time in his career, clears his throat.

scene-farm_alpaca = The alpaca was brought up with the sheep and believes that he is one. Now he has caught sight of himself in the trough, and turns to { $name } for an explanation.
scene-farm_alpaca-a = Break it to him
scene-farm_alpaca-a-then = { $name } takes him aside. He bears it well, and asks only that nobody tell the sheep, who have always known.
scene-farm_alpaca-b = Be a sheep as well
scene-farm_alpaca-b-then = { $name } joins the flock and grazes with conviction. The alpaca looks { $name } over and cheers up. Clearly there is a range.

scene-farm_brush = The cowshed has a big revolving brush that starts up when a cow leans on it. Eight cows are queuing. Between the third and the fourth is { $name }.
scene-farm_brush-a = Try a light polish
scene-farm_brush-a-then = { $name } has the left side done, then the right, then the left again to even it up. On the way home it keeps leaning hopefully on hedges.
scene-farm_brush-b = Ride it round
scene-farm_brush-b-then = { $name } goes by fourteen times and steps off gleaming. It thanks the cows and walks proudly out of the shed, at the third attempt.

scene-farm_cheese = The dairymaid is turning the cheeses, and lets { $name } help with one as big as a cartwheel. It is now on its edge. The door is open, and the yard slopes.
scene-farm_cheese-a = Get on top and steer
scene-farm_cheese-a-then = { $name } takes it through the yard, over the bridge and into the village, where it falls flat outside the shop that ordered it.
scene-farm_cheese-b = Make it less round
scene-farm_cheese-b-then = Thinking fast, { $name } eats a flat bit along the bottom. The cheese is saved. To be on the safe side, { $name } saves it a little more.

# In a, the pet muddies out “Beware of”, leaving only a label.
scene-farm_bull = “Beware of the bull,” says the gate. The bull has been standing behind it for years, wondering why nobody calls. He has just seen { $name }, and is hurrying over.
scene-farm_bull-a = Edit the sign
scene-farm_bull-a-then = A little mud from { $name }, and it says only “the bull”. Walkers now stop to admire him, as they would a monument. He has started standing side on.
scene-farm_bull-b = Pay him a visit
scene-farm_bull-b-then = He shows { $name } his trough, his thistle and his other thistle. He has had the tour ready for so long that he rushes it, and they go round again.

scene-farm_cockerel = The cockerel has lost his voice, and nothing on the farm has got up. The cows are still lying down and the farmhouse curtains are shut. He looks pleadingly at { $name }.
scene-farm_cockerel-a = Let them lie in
scene-farm_cockerel-a-then = { $name } tucks the cockerel into the straw and gets in too. The farmer wakes by herself, hours later, and wonders whether this is what people mean by a holiday.
scene-farm_cockerel-b = Crow for him
scene-farm_cockerel-b-then = It is not a crow, but nobody could sleep through it. The farmer is out in the yard within seconds, wearing one boot and a lampshade. The cockerel takes notes.

# Country lore says that cows lie down when rain is coming.
scene-farm_forecast = The cows always lie down before rain, but this time they missed it. They are standing in the downpour, deeply ashamed. { $name } can see the farmer coming up the lane.
scene-farm_forecast-a = Cover it up
scene-farm_forecast-a-then = At a signal from { $name }, the whole herd drops. “Never wrong,” says the farmer fondly, and fails to notice how wet the grass is underneath them.
scene-farm_forecast-b = Shelter under one
scene-farm_forecast-b-then = { $name } picks a wide one and stays bone dry. The cow, who thought her career was over, begins to see a future as a porch.

scene-farm_geese = The geese control the only way to the orchard, and take a crust from everybody who passes. They have heard about { $name }, and would like to discuss a partnership.
scene-farm_geese-a = Double-cross them
scene-farm_geese-a-then = { $name } offers to take the crusts somewhere safe, and does. It also leaves with an apple. The geese are furious, and raise their offer.
scene-farm_geese-b = Set up as a goose
scene-farm_geese-b-then = { $name } sets up a second checkpoint a yard further on, and honks. The geese, who need to get to the pond, pay an apple.

scene-farm_chick = The egg that { $name } kept warm has hatched. The chick now walks like { $name }, sits like { $name }, and regards the hen as a family friend.
scene-farm_chick-a = Teach it to be a hen
scene-farm_chick-a-then = { $name } demonstrates scratching, pecking and panicking at nothing. The hen watches from the fence, and is surprised to pick up a few things.
scene-farm_chick-b = Teach it the rest
scene-farm_chick-b-then = They cover looking innocent, and where the corn is kept. The chick asks for the second part again, looking so innocent that { $name } has to sit down.

scene-farm_pattern = Somebody has flown over the field that was ploughed while { $name } danced. Now a professor is at the gate, explaining that it is a message from another world.
scene-farm_pattern-a = Do the dance again
scene-farm_pattern-a-then = The professor looks from { $name } to her chart, loop by loop. She lowers her voice and says that, on behalf of Earth, it is very welcome.
scene-farm_pattern-b = Sell tickets
scene-farm_pattern-b-then = { $name } sits by the gate with a bucket, and the field has its best year ever without growing anything. You keep one ticket as a souvenir.

scene-farm_famous = Word has spread since { $name } ran from the scarecrow, and not a crow will come near him. The farmer has bought him a new hat. He looks successful, and rather lonely.
scene-farm_famous-a = Bring the crows back
scene-farm_famous-a-then = { $name } arranges visiting hours, with no eating. The seventh crow gets straight into the pocket. The farmer gives { $name } the old straw hat.
scene-farm_famous-b = Nap at his feet
scene-farm_famous-b-then = It is the quietest spot on the farm. When { $name } wakes, the old straw hat has been laid over it, to keep. The scarecrow is looking the other way.

## Station

scene-station_request = This is a request stop: trains pull up only if somebody signals. { $name } has just had a good stretch, and four hundred tons of railway have come to a halt.
scene-station_request-a = Go one stop
scene-station_request-a-then = It seems only right. The next station has a bench, a bin and a clock, just like this one. { $name } comes home much broadened by travel.
scene-station_request-b = Stretch again
scene-station_request-b-then = That stops the one going the other way. The two drivers, who have been waving to each other for twenty years, are finally obliged to think of something to say.

scene-station_speaker = The stationmaster has gone to boil the kettle and left the microphone on. Across both platforms, passengers are listening to { $name } breathe.
scene-station_speaker-a = Yawn into it
scene-station_speaker-a-then = The yawn travels down platform one, over the footbridge and aboard the stopping train. It is last reported at the coast.
scene-station_speaker-b = Make an announcement
scene-station_speaker-b-then = { $name } makes a long, muffled noise with a squeak at the end. Everybody sighs, picks up their bags and crosses to platform two.

scene-station_fare = The booking clerk cannot find { $name } in the Book of Fares. He has ruled out Bicycle and Child. That leaves Parcel or Musical Instrument.
scene-station_fare-a = Go as a parcel
scene-station_fare-a-then = { $name } is wrapped in a blanket, marked Fragile and put on a shelf by the stove. You had not planned to go anywhere, and now you can't.
scene-station_fare-b = Go as an instrument
scene-station_fare-b-then = The clerk requires proof. You give { $name } a light squeeze, and it obliges. He listens, writes “Bagpipes” and hands over the ticket.

scene-station_spotter = The trainspotter at the end of the platform has not seen a train for two hours. { $name } is coming along at a steady pace, and his pencil twitches.
scene-station_spotter-a = Steam past
scene-station_spotter-a-then = { $name } thunders through without stopping, whistling for the bench. He looks round to check that nobody is watching, and writes it down.
scene-station_spotter-b = Keep watch with him
scene-station_spotter-b-then = They look up the line together, and later on they look down it. He says that it is the best conversation he has had all year.

scene-station_farewell = A man on the platform has said a beautiful goodbye to his aunt, but the train has not left. They have been waving for six minutes. Both glance desperately at { $name }.
scene-station_farewell-a = Take over the waving
scene-station_farewell-a-then = { $name } waves while the man rests his arm. By the time the train goes, it is so attached to the aunt that he has to promise she is back on Thursday.
scene-station_farewell-b = Hide the nephew
scene-station_farewell-b-then = { $name } herds him behind a pillar. The aunt sinks back in relief and gets out her book. The train pulls forward six yards and stops, with her window facing him.

scene-station_lever = The signal box has twelve levers, and the signalwoman knows what all but one of them do. She has never dared try the last. { $name } is already sitting on it.
scene-station_lever-a = Pull it
scene-station_lever-a-then = It goes over with a clunk. Far away, after a long pause, something else goes clunk. You all agree to have been somewhere else.
scene-station_lever-b = Give it a label
scene-station_lever-b-then = { $name } swaps its blank tag for one from the pantry. Years of dread lift from the signalwoman. It was only Marmalade.

scene-station_bun = The buffet has one bun, under a glass dome. It appears in a photograph of the station's opening day. The tea lady has noticed { $name } looking.
scene-station_bun-a = Hold out for toast
scene-station_bun-a-then = { $name } gazes past the bun until the tea lady gives in and fetches her own toast, from the back, with the butter that passengers are not told about.
scene-station_bun-b = Order the bun
scene-station_bun-b-then = { $name } tries it from several sides without leaving a mark. The tea lady refunds your money and puts it back. That is the ninth time she has sold it.

# Whatever happens to the model happens to the real station.
scene-station_model = In the waiting room is a model of the station, exact in every detail. It even has a tiny waiting room, in which { $name } can make out a tiny { $name }.
scene-station_model-a = Loom over the town
scene-station_model-a-then = { $name } rises from behind the hills, terrible to behold, and lies down across the main line. Outside, they announce a delay.
scene-station_model-b = Give it a crumb
scene-station_model-b-then = { $name } pokes one through the little door. Behind you, the porter comes in with an enormous loaf and asks who ordered it.

scene-station_turntable = The old engine turntable is so well balanced, says the porter, that anybody could push it. There is a steam engine on it. { $name } has taken this personally.
scene-station_turntable-a = Sit on and revolve
scene-station_turntable-a-then = The porter pushes, and the scenery comes past by itself and ends up where it began. { $name } wonders why all walks are not done this way.
scene-station_turntable-b = Turn the engine
scene-station_turntable-b-then = It takes a while, but ninety tons swing slowly round. Afterwards, { $name } tries the same thing on the station building, and assumes that it needs oil.

scene-station_pigeons = A basket of homing pigeons has come by rail, to be let go here. The porter and { $name } open the lid. The pigeons walk across the platform and wait for the train back.
scene-station_pigeons-a = Smuggle them aboard
scene-station_pigeons-a-then = { $name } distracts the guard while they file under a seat. They will get off one stop early and arrive home out of breath.
scene-station_pigeons-b = Give them a pep talk
scene-station_pigeons-b-then = { $name } paces up and down, evoking storms, mountains and the open sky. One pigeon is so stirred that it takes the footbridge.

scene-station_fog = The fog is so thick that the driver of the local train has got out to look for the station. { $name } can hear him, quite near, apologising to the water tower.
scene-station_fog-a = Rattle the teacups
scene-station_fog-a-then = { $name } knows what it would come home for. One clink, and the driver is at the counter, followed by the guard and, very slowly, the train.
scene-station_fog-b = Go and fetch him
scene-station_fog-b-then = { $name } vanishes and returns with the driver, two ramblers and a cow. All that remains now is to find the train.

scene-station_sleeper = A sleeping car is standing in the siding, and the attendant has new bunks to try out. { $name } had not known that there was a train you could go to bed in.
scene-station_sleeper-a = Test every bunk
scene-station_sleeper-a-then = { $name } does all sixteen, and has to lie down afterwards. For such thorough work, the attendant hands over a first-class teddy.
scene-station_sleeper-b = Tuck in the staff
scene-station_sleeper-b-then = The attendant has made ten thousand beds and never been in one. { $name } sees to the corners. A sleepy arm comes out and offers the spare teddy as a tip.

# In b, a cancelled train is replaced by a bus, which nobody likes.
scene-station_rare = The trainspotter has published his sighting of { $name } steaming through. Forty enthusiasts now line the platform with flasks, hoping for a glimpse of the only one ever built.
scene-station_rare-a = Run on time
scene-station_rare-a-then = { $name } comes through to a storm of shutters. The trainspotter says he need never look at anything again, and presents it with his glasses.
scene-station_rare-b = Be cancelled
scene-station_rare-b-then = { $name } hides behind the milk churns and sends you along instead, as the replacement bus. Nobody takes your picture.

scene-station_branch = At last you know what the lever did when { $name } pulled it. A very small, very mossy train has come in from a branch line, where it has been waiting for the signal.
scene-station_branch-a = Explore the branch
scene-station_branch-a-then = The line runs through three hedges to a village that is on no map but its own. { $name } is given a copy, and asked whether trousers are still worn wide.
scene-station_branch-b = Welcome the driver
scene-station_branch-b-then = { $name } brings him a biscuit. He has had time to read everything in the cab, so he gives { $name } his reading glasses. He hopes he is not late.

scene-station_parcel = The label was never cancelled after { $name } was booked as a parcel. The porter is very sorry, but he has a form, and he has to deliver it to somebody.
scene-station_parcel-a = Sign for it
scene-station_parcel-a-then = He wheels { $name } four feet along the platform to you. It is just what you wanted. { $name } had been a little nervous about that.
scene-station_parcel-b = Check the packing
scene-station_parcel-b-then = { $name } refuses to travel without more padding. The porter adds straw, a cushion and a teddy, and you take delivery of the lot.

## Beach

scene-beach_hermits = Six hermit crabs have lined up by size, each waiting to move into the next one's shell. The biggest cannot make up its mind about a whelk. { $name } has been drawn in.
scene-beach_hermits-a = Show off the whelk
scene-beach_hermits-a-then = { $name } points out the sea view and the spiral hall, and wears it briefly as a hat. Six crabs move house at once. You get the shell left over.
scene-beach_hermits-b = Find one for itself
scene-beach_hermits-b-then = { $name } backs into an upturned dinghy and understands everything. When it looks out, the crabs have lined up again, with { $name } at the big end.

# In a, the tide was due to turn anyway.
scene-beach_tide = { $name } has dug the best hole on the beach. The sea, which had plenty of room where it was, is coming up to have a look.
scene-beach_tide-a = Order the sea back
scene-beach_tide-a-then = { $name } stands at the edge and glares. The sea comes one inch closer, stops, and begins to retreat. You put the tide table quietly back in your pocket.
scene-beach_tide-b = Invite it in
scene-beach_tide-b-then = { $name } digs it a little front path. The sea comes in, goes once round, and leaves with the hole.

scene-beach_gull = A gull is stamping on the sand to bring up worms, with one eye on the chip stall. It sidles over to { $name }. It has a plan, but the plan needs two.
scene-beach_gull-a = Be the distraction
scene-beach_gull-a-then = { $name } swoons in front of the stall. The owner is so concerned that he brings it a whole bag of chips. The gull, working round the back, gets a napkin.
scene-beach_gull-b = Learn the stamping
scene-beach_gull-b-then = { $name } picks up the step and adds a turn. Several worms come up, stay for the whole number, and go down again before the gull has finished its solo.

# Somebody is playing Twenty Questions by bottle.
scene-beach_bottle = A bottle has washed up in front of { $name }. The message inside says, “Question fourteen of twenty: is it bigger than a loaf?” A reply by sea is requested.
scene-beach_bottle-a = Ask which loaf
scene-beach_bottle-a-then = { $name } would hate to mislead anybody. You post the query in a jam jar, adding four years to the game, and keep the bottle for your records.
scene-beach_bottle-b = Just put “Yes”
scene-beach_bottle-b-then = { $name } nudges it back into the waves. Somewhere beyond the horizon, nine years of careful reasoning are about to fall apart.

scene-beach_seal = { $name } has found a smooth grey rock to sit on, pleasantly warm and just the right shape. The rock sighs, and scratches itself.
scene-beach_seal-a = Stay put
scene-beach_seal-a-then = The seal has had a cold patch just there all week. They rise and fall together for half an hour, and part without ever seeing each other's faces.
scene-beach_seal-b = Ride it to the sea
scene-beach_seal-b-then = The seal sets off in a series of flops, with { $name } gazing at the horizon. After ten heroic minutes they have covered about a towel's length.

scene-beach_limpet = The rock-pool warden says that nothing on this coast can stay put as long as a limpet. { $name } has sat down opposite one. The warden gets out her watch.
scene-beach_limpet-a = Settle in
scene-beach_limpet-a-then = After forty minutes, the limpet moves a quarter of an inch. { $name } has to be woken to be told, and then prised off the rock.
scene-beach_limpet-b = Pull faces at it
scene-beach_limpet-b-then = { $name } runs through everything it has. The limpet holds on, but as you leave, one small bubble escapes from under the rim.

scene-beach_fossil = The fossil hunter has split a stone and found a creature two hundred million years old. It is lying exactly as { $name } lies on the sofa.
scene-beach_fossil-a = Ask for some quiet
scene-beach_fossil-a-then = { $name } goes from hammer to hammer until the whole beach is on tiptoe. Anybody who has slept that long must have needed it.
scene-beach_fossil-b = Make a new fossil
scene-beach_fossil-b-then = { $name } presses itself into the clay, face first, and leaves the result where it will be found. The fossil hunter is soon on the telephone, shouting.

scene-beach_tan = The deckchair man has dozed off in the sun with his shirt open. { $name }, up on the breakwater, is casting a very crisp shadow on his stomach.
scene-beach_tan-a = Hold a noble pose
scene-beach_tan-a-then = He wakes with a pale portrait of { $name } across his middle, and is delighted. He can make it dance. The artist is paid in sunglasses.
scene-beach_tan-b = Drag a parasol over
scene-beach_tan-b-then = { $name } shades him, and moves the parasol whenever the sun does. He wakes, sees who has been squinting all this time, and hands over his sunglasses.

# A Punch and Judy show, with its crocodile, policeman and sausages. Use your own puppets.
scene-beach_puppets = The puppet show has stopped, because the crocodile's jaw has jammed. Thirty children are waiting on the sand. { $name } has been ready for this all its life.
scene-beach_puppets-a = Play the crocodile
scene-beach_puppets-a-then = { $name } is behind the policeman, then not, then behind him again. It takes five curtain calls, and for the rest of the walk, whenever you turn round, it ducks.
scene-beach_puppets-b = Change the ending
scene-beach_puppets-b-then = In this version the crocodile gets the sausages, leaves the theatre and is seen going away along the promenade. Critics call it very lifelike.

scene-beach_reply = Another bottle has come, in answer to the “Yes” that { $name } sent. The handwriting is shaky with excitement. It says, “IS IT A WALRUS?”
scene-beach_reply-a = Let it be a walrus
scene-beach_reply-a-then = You send word by jam jar, and { $name } keeps the bottle. Some day, a very long way off, somebody is going to run round a palm tree, cheering.
scene-beach_reply-b = Put “Nearly”
scene-beach_reply-b-then = Off it goes in a jam jar, while { $name } takes the bottle home. It can hardly wait to turn down “Two walruses”.

scene-beach_terms = Since { $name } ordered it back, the sea has tried again twice a day and lost its nerve every time. Now it has left a line of gifts along the sand.
scene-beach_terms-a = Inspect the tribute
scene-beach_terms-a-then = { $name } reviews the weed, the cork and half a crate, and selects a gold ring. The sea is allowed to keep the wet part of the beach.
scene-beach_terms-b = Make up and paddle
scene-beach_terms-b-then = { $name } chases a wave out, and the wave chases { $name } in. Peace is sealed when a much larger one gets you, who had nothing to do with it.

## Castle

scene-castle_walls = All that is left of the great hall is its door, standing shut in the middle of the grass. { $name } has stopped in front of it.
scene-castle_walls-a = Knock and wait
scene-castle_walls-a-then = The custodian, who can see you perfectly well, walks round, calls “Who is it?” and draws three bolts. She shuts it quickly after you, because of the draught.
scene-castle_walls-b = Break in
scene-castle_walls-b-then = { $name } creeps to where a window used to be, squirms through it with enormous difficulty, and lets you in from the inside.

scene-castle_armour = The suit of armour in the gatehouse has been empty for five hundred years. You turn round to say so to { $name }, and the armour sneezes.
scene-castle_armour-a = Go forth
scene-castle_armour-a-then = The armour steps off its stand and clanks across the courtyard, in search of wrongs to right. It rights a wheelbarrow, and comes back satisfied.
scene-castle_armour-b = Haunt a coach party
scene-castle_armour-b-then = { $name } waits for the guide to say that there is no truth in the legend, then lifts the visor. The gift shop has never been reached so quickly.

scene-castle_siege = The history society is besieging the castle, but the defenders have missed their bus. The besiegers cannot start without somebody to shout at. They look up and see { $name }.
scene-castle_siege-a = Defy them
scene-castle_siege-a-then = { $name } appears on the battlements and drops a dandelion on their commander. They fall back in disorder, very grateful, and start putting up tents.
scene-castle_siege-b = Discuss terms
scene-castle_siege-b-then = { $name } will give up the castle for one sausage roll. It then slips round the back and gives up the castle again, until the army runs out.

scene-castle_well = The castle well is so deep that its echo takes a long time to come back. As { $name } peers over the wall, it says, “Has anybody seen my other gauntlet?”
scene-castle_well-a = Send down a noise
scene-castle_well-a-then = { $name } takes a deep breath and delivers the silliest sound it knows. Nothing comes back. It is down there somewhere, on its way.
scene-castle_well-b = Wait for more
scene-castle_well-b-then = { $name } listens with real concern. After some minutes the well says, “Never mind, I was wearing it,” and you are both able to go home.

scene-castle_dig = The archaeologist has spent three years uncovering one corner of something, with a toothbrush. She has gone to rinse the toothbrush. { $name } is looking at the corner.
scene-castle_dig-a = Speed things up
scene-castle_dig-a-then = One tug, and out comes a whole shield, stamped “Gift Shop”. The archaeologist says that { $name } can keep it, and that she might take a short holiday.
scene-castle_dig-b = Dig a rival trench
scene-castle_dig-b-then = { $name } picks a spot at random and is through to the lost kitchens in a minute. The archaeologist asks, in a small voice, about its method.

scene-castle_catapult = The custodian is demonstrating the great catapult, and has one cabbage left. She says that { $name } may choose what to do with it.
scene-castle_catapult-a = Aim for the horizon
scene-castle_catapult-a-then = { $name } trips the catch, and the cabbage clears the wall, the moat and two fields. After a thoughtful silence, somebody out there returns fire with a turnip.
scene-castle_catapult-b = Make a game of fetch
scene-castle_catapult-b-then = { $name } fires it, races off, and comes back much later with most of it. Then it drops the cabbage in front of the catapult and backs away, hopefully.

scene-castle_tapestry = The castle's tapestry shows a great feast, with a moth hole where the guest of honour should be. { $name } has been standing in front of it for some time.
scene-castle_tapestry-a = Look through it
scene-castle_tapestry-a-then = { $name } goes behind and puts its face in the gap. The guide, who has given this talk for years without turning round, introduces it as the Duke.
scene-castle_tapestry-b = Study the menu
scene-castle_tapestry-b-then = { $name } works along the table, pie by pie, and stops at a jelly shaped like a ship. At home, it will look at its bowl and think about progress.

scene-castle_flute = The wind is blowing across the broken tower as if it were a bottle. { $name } has discovered that sitting in an arrow slit changes the note.
scene-castle_flute-a = Play the castle
scene-castle_flute-a-then = By dashing between five slits, { $name } gets most of a jig out of it. The custodian hands over the old herald's trumpet, as something quieter to practise on.
scene-castle_flute-b = Stop the draught
scene-castle_flute-b-then = { $name } plugs the worst slit with moss, and the tower is snug for the first time since it was built. In the moss is a herald's trumpet, which you may keep.

scene-castle_stairs = A spiral staircase climbs ninety steps to a room that is no longer there, and ends at a railing. The sign says “Nothing to see”. { $name } is already on step twelve.
scene-castle_stairs-a = Claim the top
scene-castle_stairs-a-then = { $name } takes possession of the missing room, and of everything visible from it. A jackdaw, who had done the same, agrees to stay on as governor.
scene-castle_stairs-b = Take the quick way
scene-castle_stairs-b-then = { $name } climbs all ninety, borrows a tea tray and comes down in one long clatter. For the rest of the walk it bears slightly left.

scene-castle_surrender = The history society has been camped outside ever since { $name } defied it from the battlements. The sandwiches have run out, and several members are expected back at work.
scene-castle_surrender-a = Let them win
scene-castle_surrender-a-then = { $name } lowers a hanky. In thirty years they have never actually got in, and they stand about the courtyard shyly. Their commander gives { $name } his shield.
scene-castle_surrender-b = Besiege them back
scene-castle_surrender-b-then = { $name } comes out and walks round the camp, which is therefore surrounded. They check the rules, surrender, and hand over their best shield.

scene-castle_echo = A historian is giving a solemn speech beside the well, and the mayor has come. { $name } remembers the noise that it sent down. Something is rumbling, a long way below.
scene-castle_echo-a = Stand well back
scene-castle_echo-a-then = It arrives just after “the voice of our ancestors”, much enlarged. Everybody looks at the mayor. So does { $name }.
scene-castle_echo-b = Join in
scene-castle_echo-b-then = The noise comes up, and { $name } meets it with the harmony. The historian, to his credit, says that this is very much how it would have sounded.

## Fair

scene-fair_carousel = Among the carousel horses stands one carved animal that looks exactly like { $name }. The owner says that her great-grandfather made it, after a dream.
scene-fair_carousel-a = Ride it
scene-fair_carousel-a-then = { $name } takes the saddle and stares ahead. It is a carousel, and nobody can overtake. You come in three horses further forward than you started.
scene-fair_carousel-b = Pose beside it
scene-fair_carousel-b-then = { $name } holds so still that the painter touches up both. You take home the one that sneezes.

scene-fair_mirrors = The hall of mirrors offers a long { $name }, a wide { $name } and, in the oldest glass of all, a { $name } that is running about two seconds late.
scene-fair_mirrors-a = Wait for it
scene-fair_mirrors-a-then = { $name } does everything slowly until the two of them match. Long after you have turned to go, somebody in the glass is still waving.
scene-fair_mirrors-b = Give it the slip
# The pet's reflection has been left behind in the glass.
scene-fair_mirrors-b-then = { $name } feints left and bolts right. The next visitor, a dentist, looks in the mirror and has to sit down.

scene-fair_wheel = The big wheel stops with you and { $name } at the very top. Below lies every walk you have ever taken. Up on a string comes a basket of apologetic doughnuts.
scene-fair_wheel-a = Be in no hurry
scene-fair_wheel-a-then = { $name } finds your own roof, and eats a doughnut at it. When the mechanic shouts that he is nearly done, you send the basket down again.
scene-fair_wheel-b = Look the other way
scene-fair_wheel-b-then = On the far side are hills, a glint of sea and a great deal that { $name } has not been told about. You had better buy boots.

scene-fair_ghost = Halfway round the ghost train, the ghost says “boo” without looking up. He has not frightened anybody in years, he tells { $name }. People ask him the way to the toilets.
scene-fair_ghost-a = Act terrified
scene-fair_ghost-a-then = { $name } gasps, reels and faints across your knees. The ghost has to go and ring his mother.
scene-fair_ghost-b = Show him how
scene-fair_ghost-b-then = { $name } slips off into the dark. Nothing happens, and goes on happening. Then something breathes on the ghost's neck, and he begs for lessons.

scene-fair_skeleton = Since { $name } gave the ghost lessons, his queue goes twice round the fair. Unfortunately he is now so good that the skeleton will not come to work.
scene-fair_skeleton-a = Coax the skeleton
scene-fair_skeleton-a-then = { $name } walks her round with the lights on, twice. The ghost agrees to cough before he looms, and gives you his worst mask to take away.
scene-fair_skeleton-b = Take her shift
scene-fair_skeleton-b-then = { $name } cannot rattle, and so dances. Passengers come out speechless with terror and tapping their feet.

scene-fair_organ = The steam organ reads its music from holes in a long strip of card. It has played one waltz for ninety years. The organist offers { $name } a blank strip and the hole punch.
scene-fair_organ-a = Punch everywhere
scene-fair_organ-a-then = Out comes something like a polka falling downstairs. The little wooden conductor turns his head, for the first time ever, to see who did it.
scene-fair_organ-b = Punch just one
scene-fair_organ-b-then = The organ plays one low, warm note and then four minutes of rest. All over the fair, babies drop off. So does the composer.

scene-fair_parade = The tune that { $name } punched for the organ has got loose. The whole fair is whistling it, wrong notes and all, and the ringmaster wants it for the grand parade.
scene-fair_parade-a = Lead the parade
scene-fair_parade-a-then = The tune has an extra beat, so two hundred people hop at every corner. At the gate, the ringmaster presents { $name } with his own top hat.
scene-fair_parade-b = Demand royalties
scene-fair_parade-b-then = The rate is one piece of popcorn per whistle. { $name } patrols the stalls, humming the first bar at anybody who has managed to forget it.

scene-fair_fleas = At the flea circus, a tiny trapeze swings with nobody on it that you can see. { $name } is following every move. The showman calls for a volunteer.
scene-fair_fleas-a = Volunteer
scene-fair_fleas-a-then = { $name } rises an inch off the ground, revolves once and is set down. The strongwoman sends over a yo-yo as thanks. It crosses the table by itself.
scene-fair_fleas-b = Stay in your seat
scene-fair_fleas-b-then = { $name } settles back, gasps in all the right places and is moved by the finale. “What happened?” whispers the showman. “I've never been able to see them.”

scene-fair_floss = The candyfloss man has spun one too light. It lifts off its stick and hangs above { $name }, pink, as big as a sofa and beginning to drift.
scene-fair_floss-a = Go after it
scene-fair_floss-a-then = You track it past the helter-skelter and over two fields, until it clears the trees. Tomorrow's sunrise is unusually pink, and { $name } knows why.
scene-fair_floss-b = Wait underneath
scene-fair_floss-b-then = { $name } picks a spot and opens wide. It takes twenty minutes, but greatness comes down at last, and fits in one mouthful.

scene-fair_dodgems = { $name } has been on the dodgems for three minutes and has given way to everybody. A queue is forming behind. Somebody has started using hand signals.
scene-fair_dodgems-a = Keep giving way
scene-fair_dodgems-a-then = It spreads. Soon twelve cars are gliding round each other like swans, and the attendant takes off his cap. So that is what they were for.
scene-fair_dodgems-b = Risk one bump
scene-fair_dodgems-b-then = { $name } picks an empty car, checks both ways and touches it. It is the most thrilling moment of its life. It goes back afterwards to leave your address.

## Mountain

scene-mountain_clouds = In a hollow below the peak, { $name } finds where clouds come from. A new one, no bigger than a loaf, wobbles out from between the rocks and starts following you.
scene-mountain_clouds-a = Find its mother
scene-mountain_clouds-a-then = { $name } leads it up to a big grey one on the ridge. There is a rumble about wandering off. It looks back at you and drizzles a bit.
scene-mountain_clouds-b = Teach it to thunder
scene-mountain_clouds-b-then = Its first try is a burp. { $name } keeps it at it, and by the time you leave it has struck a thistle and is asking about picnics.

scene-mountain_cairn = The summit at last! A plaque gives the height as 999 metres. { $name } looks at the plaque, and then at all the loose stones lying about.
scene-mountain_cairn-a = Build it higher
scene-mountain_cairn-a-then = Stone by stone, the pile goes up a metre. { $name } climbs on top, where nobody in history has stood, there having been nothing to stand on.
scene-mountain_cairn-b = Build a sofa
scene-mountain_cairn-b-then = It has arms, a moss cushion and a view of three counties. Climbers who have toiled up for hours are asked to wipe their feet.

scene-mountain_atlas = Since { $name } added a metre to the summit, every atlas in the world is wrong. Three mapmakers have climbed up with a measuring pole and a tired expression.
scene-mountain_atlas-a = Add one more stone
scene-mountain_atlas-a-then = { $name } waits until the ink is dry. Clack. They measure again, and write it down again, and { $name } selects another stone.
scene-mountain_atlas-b = Help them measure
scene-mountain_atlas-b-then = { $name } holds the pole straight. A thousand exactly! The eldest, who has always hated that 999, weeps a little and awards { $name } a medal.

scene-mountain_signal = The observatory has listened to space for forty years and heard nothing. The astronomer, who is going to make tea, says that { $name } may as well try the microphone.
scene-mountain_signal-a = Sing to space
scene-mountain_signal-a-then = { $name } gives the universe two verses and a chorus. A needle that was thought to be painted on gives a small twitch.
scene-mountain_signal-b = Just listen
scene-mountain_signal-b-then = { $name } listens so attentively that the astronomer ends up telling it all about her own forty years. She gives you her first telescope, to keep.

scene-mountain_reply = The astronomer comes running down the path in her slippers. Space has answered the song that { $name } sang. The message took three computers to decode, and it says “Again”.
scene-mountain_reply-a = Give an encore
scene-mountain_reply-a-then = As the last note fades, something drops through the dome and rolls up to { $name }, glowing. They have no flowers out there, so you take home a star.
scene-mountain_reply-b = Send a lullaby
scene-mountain_reply-b-then = { $name } hums something slow, and yawns at the end. On the astronomer's screen, one by one, a distant galaxy turns its lights out.

scene-mountain_source = Under a fern near the summit, a trickle as thin as a bootlace comes out of the rock. This, says a sign, is the whole river. { $name } could stop it by sitting down.
scene-mountain_source-a = Sit down
scene-mountain_source-a-then = { $name } holds up the nation's shipping for a count of twenty. Next week, far downstream, a short gap will go under a bridge.
scene-mountain_source-b = See it off
scene-mountain_source-b-then = { $name } clears a twig from its way and walks beside it for the first few steps. It has three cities to get through, and it is so young.

scene-mountain_cave = In a blue ice cave lives an old woman who checks that no two snowflakes are alike. She is rather behind. { $name } has just spotted a matching pair.
scene-mountain_cave-a = Make one disappear
scene-mountain_cave-a-then = { $name } sidles out with the evidence, and science is saved. The snowflake never melts. “Thank you,” says the woman, not looking up.
scene-mountain_cave-b = Break the news
scene-mountain_cave-b-then = She looks for a long time. Then she puts down her tweezers, says “Well, that's that,” and toboggans home on her tea tray. { $name } rides in front.

scene-mountain_planets = The observatory has a brass model of the planets that fills a room and turns by clockwork. Saturn is away being polished. { $name } is eyeing the gap.
scene-mountain_planets-a = Be Saturn
# The real Saturn has started to wobble too.
scene-mountain_planets-a-then = { $name } goes round in a borrowed lampshade, wobbling with joy. The astronomer glances at it, checks her big telescope, and asks you to stop at once.
scene-mountain_planets-b = Sit by the sun
scene-mountain_planets-b-then = The sun is a stove. { $name } curls up against it while everything in existence revolves round the spot, and sees nothing new in the arrangement.

scene-mountain_footprints = Enormous footprints lead behind a boulder, and { $name } follows. There sits somebody very large and shaggy, holding a blurred photograph of { $name }. Nobody at home believed him.
scene-mountain_footprints-a = Pose for a clear one
scene-mountain_footprints-a-then = { $name } gives him both profiles and an action shot. He is so excited that all of them are of his thumb.
scene-mountain_footprints-b = Remain a legend
scene-mountain_footprints-b-then = { $name } lopes off between the rocks, glancing back once, slightly out of focus. Behind you, somebody is tenderly making a plaster cast.

scene-mountain_spring = { $name } has put up with a great deal of uphill, and now sees what it was for. Between the rocks steams a hot spring, with one place free among the marmots.
scene-mountain_spring-a = Sink in
scene-mountain_spring-a-then = { $name } goes down until only the eyes are left, and then those close. An hour later the eldest marmot says “Aah”, and is felt to be a chatterbox.
scene-mountain_spring-b = Find the boiler
# The mountain is asleep too, so the pet respects it as a fellow professional.
scene-mountain_spring-b-then = { $name } follows the warmth to a crack in the rock. From deep inside comes a slow snore. The mountain, it seems, is a colleague.

## Island

scene-island_lamp = Two hundred steps up the lighthouse, the keeper is testing the great lamp. Anything put in front of it, she warns { $name }, can be seen from thirty miles away.
scene-island_lamp-a = Hold up a crumpet
scene-island_lamp-a-then = It is done on both sides in one sweep. While { $name } eats, three ships radio in to say that they suddenly fancy tea.
scene-island_lamp-b = Step in front
scene-island_lamp-b-then = A shadow a mile high does a little dance across the sea. After a pause, a tanker on the horizon turns in a slow circle.

scene-island_foghorn = The lighthouse keeper has to try the foghorn once a week, and lets { $name } work the lever. The note rolls out to sea. Far off, something enormous says it back.
scene-island_foghorn-a = Answer softly
scene-island_foghorn-a-then = { $name } sends one small, polite toot. A whale surfaces, gazes at the lighthouse, and goes under again, overcome.
scene-island_foghorn-b = Row out and look
scene-island_foghorn-b-then = You row while { $name } points. There is nothing there but a smooth grey island, which carries you back to the jetty and submerges.

scene-island_whale = Ever since { $name } tooted so nicely, the whale has been courting the lighthouse. Today it has left eight anchors on the step. The keeper feels that somebody should say something.
scene-island_whale-a = Explain kindly
scene-island_whale-a-then = { $name } breaks it gently from the end of the jetty. The whale does not mind: it wanted a good listener. You are given the smallest anchor.
scene-island_whale-b = Hold a wedding
# Brides are called radiant; a lighthouse flashes.
scene-island_whale-b-then = The lighthouse wears white, as usual, and is radiant every ten seconds. { $name } throws seaweed. The groom splashes everybody on both sides of the family.

scene-island_census = The sign on the island's jetty says “Population 9”, in chalk. As { $name } comes off the ferry, a man gets up from a deckchair and hopefully rubs out the 9.
scene-island_census-a = Try living here
scene-island_census-a-then = By the return ferry, { $name } has a chair by the stove, a mug and a side in the feud. The man leaves it at 10, in case.
scene-island_census-b = Land several times
scene-island_census-b-then = { $name } nips back aboard by the rope and comes down the gangway again, and again. By teatime, the island qualifies for a cinema.

scene-island_seals = The island's seals are singing in a sea cave, and green light ripples over the roof. Every so often they all stop for one beat and look at { $name }.
scene-island_seals-a = Fill the gap
scene-island_seals-a-then = { $name } goes “Meep”. The seals sweep on into a second verse, which they have not been able to reach for generations.
scene-island_seals-b = Just drift
scene-island_seals-b-then = You lie in the boat with { $name } on your chest until the song has soaked into everything. The shell that you take home still has the chorus.

scene-island_sandbar = Behind the island, the tide has uncovered a much smaller island. It is on no chart, has never been stepped on and will last about ten minutes. { $name } is ready.
scene-island_sandbar-a = Found a nation
scene-island_sandbar-a-then = { $name } plants a stick, tours the provinces and makes peace with a crab. Historians agree that the whole period was a golden age.
scene-island_sandbar-b = Sell it
scene-island_sandbar-b-then = { $name } lets it go to a yachtsman for two sandwiches. You are well away along the cliff by the time he comes back with a chair.

scene-island_puffin = A young puffin is due to leave its burrow for the open sea. It has been due for some time. Its parents, who have plans for the room, look to { $name }.
scene-island_puffin-a = Set an example
scene-island_puffin-a-then = { $name } takes a run-up and leaps magnificently off a tussock. The puffin, sure that it can do better than that, flies to Iceland.
scene-island_puffin-b = See the room
scene-island_puffin-b-then = It is dry, lined with down, and fish are brought. { $name } takes one look and sides with the puffin. The parents now have two.

scene-island_flock = The puffin that { $name } got airborne is back, with a foreign accent and four hundred friends. They have lined the clifftop to see the famous leap.
scene-island_flock-a = Do the leap
# Real puffins land clumsily.
scene-island_flock-a-then = { $name } leaps, and lands in a heap. Four hundred puffins study this and copy it exactly. They land that way to this day.
scene-island_flock-b = Try a higher tussock
scene-island_flock-b-then = It is nearly knee-high. There is a hush, a thud and a roar of wings. The puffin presents { $name } with a compass, for when it goes further.

scene-island_end = At the island's far tip, the footpath that began at your front door finally runs out. There is a bench, a great deal of sea and a visitors' book. { $name } considers.
scene-island_end-a = Sign for you both
scene-island_end-a-then = { $name } makes a smudge, then waits until you have written your name beside it. Under “Reason for journey” you put “Walk”.
scene-island_end-b = Go one step further
scene-island_end-b-then = { $name } takes one step on to a wet rock. The warden sighs, fetches a barrow of gravel and extends the path.

scene-island_smugglers = The guide says that nobody has ever found the smugglers' secret tunnel. { $name }, who has simply asked itself where it would put one, is already in it.
scene-island_smugglers-a = Revive the trade
scene-island_smugglers-a-then = By the last ferry, six scones have crossed the island without touching daylight. They were free with the tour, but that is not the point.
scene-island_smugglers-b = Let him find it
scene-island_smugglers-b-then = { $name } leaves the trapdoor ajar and coughs. The guide, after thirty years of looking, makes the discovery of his life, and is very good about the crumbs.

## The calendar

scene-january_firs = Everybody has put their holiday tree out for collection on the same day. { $name } steps out into a pine forest, with a bus stop in it.
scene-january_firs-a = Enter the forest
scene-january_firs-a-then = { $name } leads you deep into the interior, living off the land. The land yields half a gingerbread man. Then a lorry comes and takes the wilderness away.
scene-january_firs-b = Visit each tree
scene-january_firs-b-then = { $name } stops to admire every one, just as much as in December. The baldest lets fall a little bell for you to keep.

scene-january_joggers = The park is full of New Year's resolutions, jogging in very clean shoes. One of them has stopped by the bench and is looking at { $name } for guidance.
scene-january_joggers-a = Set the pace
scene-january_joggers-a-then = { $name } trains him in sprints, sudden halts and going round one tree nine times. He has covered five miles, and is still beside the bench.
scene-january_joggers-b = Lead him to cake
scene-january_joggers-b-then = { $name } knows a café on the far side of the park. He runs there faster than he has ever run, and takes up the sport for life.

scene-february_snowdrop = The year's first snowdrop is up, alone in the middle of the park, with the look of a guest who has got the date wrong. { $name } stops.
scene-february_snowdrop-a = Wake the others
scene-february_snowdrop-a-then = { $name } goes round the flower bed, thumping on the ground. A crocus comes up in a fluster, wearing the first colour it could find.
scene-february_snowdrop-b = Keep it company
scene-february_snowdrop-b-then = { $name } stays and behaves as though this were quite the usual time to arrive. By the weekend there are sixty, all pretending that they came together.

scene-february_card = A card with a heart on it has come for { $name }, signed “Guess who”. Along the street, at least four curtains are being very casual.
scene-february_card-a = Investigate
# The owner sent the card.
scene-february_card-a-then = { $name } tracks the scent round the whole block and back to your own coat pocket, where there is a red pen. You admit nothing.
scene-february_card-b = Thank every suspect
scene-february_card-b-then = { $name } gives each house a long, knowing look. Everybody is ashamed not to have thought of it, and by evening there are nine cards and a cake.

# Hares are said to go mad in March.
scene-march_hares = The March hares are out on the playing field, dashing in circles and jumping over nothing. One skids to a halt before { $name }, apparently a player short.
scene-march_hares-a = Join in
scene-march_hares-a-then = { $name } runs left, spins twice and falls over. The hares stop dead. It seems that there are rules, and that was brilliant.
scene-march_hares-b = Offer it a rest
scene-march_hares-b-then = The hare sits down by { $name } and takes a few slow breaths. It looks at its friends as if for the first time. Then it screams and rejoins them.

scene-march_nest = A blackbird is building in your hedge, and { $name } recognises some of the materials. That is a thread from its own blanket. It is still attached to the blanket.
scene-march_nest-a = Advise on comfort
scene-march_nest-a-then = { $name } donates a whole corner and rejects several twigs as lumpy. The result is so good that the chicks will not leave until October.
scene-march_nest-b = Reel it back in
scene-march_nest-b-then = { $name } pulls. The blackbird pulls. You come home with all your own yarn, and a good deal that was once the postman's cardigan.

scene-april_fool = The children next door have stretched April Fools' Day to a month. Today a biscuit lies in front of { $name }, tied to a string that leads to a giggling hedge.
scene-april_fool-a = Fall for it
scene-april_fool-a-then = { $name } pounces, misses and is astounded, fourteen times running. In the end the hedge has hiccups and has to be taken indoors.
scene-april_fool-b = Swap the biscuit
scene-april_fool-b-then = { $name } eats it and ties the string to the garden tap. The hedge gives a mighty tug, and is watered.

scene-april_blossom = The cherry tree has been holding on to its blossom all week, and is plainly about to drop the lot. { $name } is directly underneath.
scene-april_blossom-a = Lie very still
scene-april_blossom-a-then = It comes down with a sigh. There is now a soft pink heap with a slow rise and fall, which several people stop to paint.
scene-april_blossom-b = Shake the tree
scene-april_blossom-b-then = Petals pour over a man and a woman who were only sharing a bench. { $name } looks so expectant that they introduce themselves.

# Dancers circle a tall pole, each holding a ribbon, and so plait the ribbons round it.
scene-may_pole = The maypole dancers have twelve ribbons and not quite enough people. The spare ribbon trails over the grass and stops in front of { $name }.
scene-may_pole-a = Improvise
scene-may_pole-a-then = { $name } goes under, under, through and back. When the music stops, the dancers have been woven into a serviceable hammock.
scene-may_pole-b = Follow the steps
scene-may_pole-b-then = Over, under, bow to your partner. { $name } bows to everybody else as well, so the dance takes two hours, but it has never been so well plaited.

scene-may_dandelions = The dandelions have gone to seed, thousands of them, right beside the park keeper's perfect lawn. He is edging past on tiptoe. { $name } feels a sneeze coming.
scene-may_dandelions-a = Hold it in
scene-may_dandelions-a-then = You carry { $name } out at arm's length, swelling. The keeper follows and gives it the lawn's only daisy. Then he sighs with relief, rather hard.
scene-may_dandelions-b = Let it out
scene-may_dandelions-b-then = The whole meadow takes off. Each seed is said to be a wish, and { $name } has just had forty thousand. The keeper has one.

scene-june_table = For the midsummer party, every house has carried out its table, and they are joined end to end down the street. { $name } cannot see where the food stops.
scene-june_table-a = Seek the far end
scene-june_table-a-then = { $name } sets out beneath the tablecloths, through a forest of knees. Word comes back with the mustard that it has passed number forty and is in good spirits.
scene-june_table-b = Sit in the middle
# None of the trifle, a pudding, is left by the time the dish arrives.
scene-june_table-b-then = Everything that anybody asks for has to be passed by way of { $name }. The trifle arrives as a rumour. You are told to keep the spoon.

scene-june_roses = The rose garden is in full June bloom, and every rose is named after a duchess. One new bush has a blank label. The grower asks { $name } for an opinion.
scene-june_roses-a = Take a long sniff
scene-june_roses-a-then = { $name } breathes in, reflects, and topples slowly into the mulch with a smile. The rose is now sold as Afternoon Nap.
scene-june_roses-b = Take a small bite
# “Pfleh” is the sound of spitting out a petal. Use your own.
scene-june_roses-b-then = { $name } chews, and makes a remark. The grower writes it down as best she can. Between two duchesses there now blooms the Pfleh.

scene-july_van = The tune of an ice-cream van has been drifting about all July, always one street away. Nobody has ever seen it. { $name } has just heard it again.
scene-july_van-a = Hunt it down
scene-july_van-a-then = Six alleys and a footbridge later, { $name } corners a starling. It finishes the tune, looks at your money and offers you nothing.
scene-july_van-b = Start a queue
scene-july_van-b-then = { $name } sits at the kerb with total faith. Others line up behind. Faced with thirty customers, a van has no choice but to exist.

scene-july_play = The summer players are acting a tragedy on the grass. The king has just cried, “Have I not one friend in all the world?” { $name } is in the front row.
scene-july_play-a = Join the villain
scene-july_play-a-then = { $name } strolls over and sits by the wicked duke, who had not been revealed yet. There is uproar. The duke says that they have never met.
scene-july_play-b = Go to him
scene-july_play-b-then = { $name } crosses the stage and leans on his leg. With that sorted out, there is no need for acts four and five, and everybody has strawberries.

scene-august_courgettes = It is the time of year when gardeners leave courgettes on doorsteps and run. { $name } has surprised the man from number six at your gate, with his arms full.
scene-august_courgettes-a = Become his courier
scene-august_courgettes-a-then = Nobody suspects { $name }. It places nineteen, including one in a locked car and one, out of pure artistry, back at number six.
scene-august_courgettes-b = Take them all
scene-august_courgettes-b-then = { $name } looks delighted with each one. Word gets round, and by the time you are back from your walk you cannot find the door.

scene-august_away = The whole street has gone on its August holiday, and left you the keys to water the plants. { $name } stands in the silence, with the run of fourteen gardens.
scene-august_away-a = Tour the loungers
scene-august_away-a-then = { $name } spends a few minutes abroad in each. Number nine has the better cushions, but one goes to number three for the culture.
scene-august_away-b = Muddle the gnomes
scene-august_away-b-then = { $name } feels that they deserve a holiday too. The fishing gnome gets a fortnight in the rockery, and the one with the wheelbarrow finally sees the pond.

scene-september_school = It is the start of the school year. A very small girl in a very large blazer has got as far as your gate and stopped. She tells { $name } that she has retired.
scene-september_school-a = Lead the way
scene-september_school-a-then = { $name } marches ahead as if into unknown jungle, and she has to go along to look after it. At the school door she pays you one crayon.
scene-september_school-b = Go in her place
scene-september_school-b-then = { $name } sets off with the satchel. She points out that it is holding it wrong, that it cannot even read, and that she had better do this herself.

scene-september_swallows = The swallows are lined up on the wire, ready for Africa. They keep counting themselves and nipping back to check the nest. { $name } has come to see them off.
scene-september_swallows-a = Go part of the way
scene-september_swallows-a-then = { $name } keeps up splendidly as far as the postbox. That leaves them only six thousand miles, and they should manage from there.
scene-september_swallows-b = Mind their nest
scene-september_swallows-b-then = { $name } takes up a position under the eaves, and they are gone in a moment. One comes back to show you where the spare mud is.

scene-october_pumpkins = Every doorstep has a carved pumpkin except one, where the pumpkin is blank and the owner is out of ideas. He asks whether { $name } would model.
scene-october_pumpkins-a = Look fearsome
scene-october_pumpkins-a-then = { $name } gives him the face that it keeps for bath time. No child gets past that gate, and he brings you half of the leftover sweets.
scene-october_pumpkins-b = Look comfortable
scene-october_pumpkins-b-then = The model dozes off, and he carves what he sees. All evening, little witches come up the path whispering, and knock very softly.

scene-october_conkers = The conkers are ripe, and the chestnut tree is dropping them at random along the path. People are waiting at one end with their hoods up. { $name } studies the rhythm.
scene-october_conkers-a = Make a dash for it
scene-october_conkers-a-then = { $name } goes left, stops, rolls and comes out untouched, to cheers. The oak next door, which nobody was watching, drops an acorn down your collar for you to keep.
scene-october_conkers-b = Set out targets
scene-october_conkers-b-then = { $name } arranges a bucket, a bin lid and a watering can. Bonk, tish, plink. A passing music critic calls it the tree's best work in years.

scene-november_leaf = One leaf is left on the great maple, and the park keeper cannot put away his rake until it falls. He has brought a stool. { $name } joins him.
scene-november_leaf-a = Try to catch it
scene-november_leaf-a-then = Down it comes, left, right, left, with { $name } dancing below. It never touches the ground, so you keep it. The keeper is unsure whether autumn has ended.
scene-november_leaf-b = Wait with him
scene-november_leaf-b-then = He has a flask and a second blanket. At some point the leaf falls, and neither he nor { $name } sees any reason to mention it.

scene-november_hedgehog = A hedgehog has gone to bed for the winter under your hedge. This is the third time that it has got up again for something. It looks at { $name }.
scene-november_hedgehog-a = Tuck it in
scene-november_hedgehog-a-then = { $name } brings a drink of water and one more leaf, and checks behind the flowerpot for badgers. You leave the gate open a crack, how it likes it.
scene-november_hedgehog-b = Tell a dull story
scene-november_hedgehog-b-then = { $name } starts acting out its ten favourite naps, in order. The hedgehog drops off during the second, and will have to wait until March for the ending.

scene-december_lights = The street's winter lights are strung from end to end, and not one will come on. Somewhere among five thousand bulbs is a loose one. { $name } tilts its head.
scene-december_lights-a = Thump the plug
scene-december_lights-a-then = They all come on. So do a fountain, somebody's radio and a streetlamp that was disconnected before you were born. { $name } walks on, explaining nothing.
scene-december_lights-b = Follow the wire
scene-december_lights-b-then = Over two walls, through a wreath and behind a reindeer, { $name } finds it and gives it a nudge. The whole street says “Oh”.

scene-december_lanterns = Your street has a custom: in December, every house hangs out a paper lantern painted with the best thing about its year. { $name } is on a surprising number of them.
scene-december_lanterns-a = Call at each house
scene-december_lanterns-a-then = { $name } goes to every door to return the compliment. The gruff man at the end insists that his is a potato, then gives { $name } a sock that he has knitted.
scene-december_lanterns-b = Paint your own
scene-december_lanterns-b-then = You hold the brush and { $name } directs. It comes out as a dinner bowl, very large, with a small figure behind. You are honoured to be included.

## History

scene-years_gate = For the first time, { $name } gets ahead of you on the way back and turns in at the right gate. Nobody has told it. It simply lives here.
scene-years_gate-a = Go in together
scene-years_gate-a-then = { $name } shows you the door, the mat and the good spot by the radiator. You say that it is lovely, and that you will take it.
scene-years_gate-b = Go round once more
scene-years_gate-b-then = Now that there is somewhere to come back to, { $name } goes a whole lamp post further than ever before. It checks on the gate twice.

scene-years_gap = { $name } has always entered the park through its own gap in the hedge. Today it gets halfway. Somebody has evidently been making the gap smaller.
scene-years_gap-a = Push on through
scene-years_gap-a-then = There is a creak and a pop. { $name } arrives in the park larger than it has ever been, wearing a good deal of the way in.
scene-years_gap-b = Use the gate
scene-years_gap-b-then = { $name } backs out and walks in by the gate, like a grown-up. On the way home it shows the gap to a young rabbit.

scene-years_name = “Good day to you, { $name }!” says the baker. So do the postwoman and two children. It dawns on you that none of them knows what you are called.
scene-years_name-a = Use the influence
scene-years_name-a-then = You mention who you are with. A bun appears from under the counter, and the bus waits. { $name } takes the usual two thirds of the bun.
scene-years_name-b = Be introduced
scene-years_name-b-then = { $name } nudges you forward and looks encouraging. They are all very nice about it. Your next parcel is addressed to “The one with { $name }”.

scene-years_puppy = A very new puppy is refusing to pass the litter bin that once terrified { $name }. It looks up at this wise old stranger, who surely never feared anything.
scene-years_puppy-a = Stride past it
scene-years_puppy-a-then = { $name } saunters by without a glance, and the puppy follows, worshipping. Only you notice that it kept you on the bin side.
scene-years_puppy-b = Admit everything
scene-years_puppy-b-then = { $name } shows it the very bush to hide behind. They watch the bin together until the puppy feels that one of them had better be brave.

scene-years_alike = You and { $name } stop at the same kerb, tilt your heads the same way and let out the same sigh. A neighbour asks which of you caught it from which.
scene-years_alike-a = Deny it
scene-years_alike-a-then = You both draw yourselves up, sniff, and stalk off on the same foot. At the corner you both look back to see whether it worked.
scene-years_alike-b = Swap completely
scene-years_alike-b-then = You investigate a hedge while { $name } waits, looks at the sky and says something like “Come along”. The neighbour says goodbye to the wrong one.

scene-years_path = All those walks have worn a path across the park, with a loop wherever { $name } used to get distracted. The keeper has come to put it on the official plan.
scene-years_path-a = Ask for a bench
scene-years_path-a-then = It goes where you both stop these days, pretending to admire the view. He gives { $name } the first copy of the map, with the crumbs marked.
scene-years_path-b = Add one more loop
scene-years_path-b-then = { $name } takes it more slowly these days, but turns a beauty. For generations, people late for work will go round it without knowing why.

scene-years_anniversary = It has been a year, give or take, since you first came down this street with { $name }. It stops at the spot where you stopped then, and looks up at you.
scene-years_anniversary-a = Say thank you
scene-years_anniversary-a-then = You had a speech ready, but get no further than “{ $name }”. That has always been its favourite part.
scene-years_anniversary-b = Start year two
scene-years_anniversary-b-then = { $name } takes a breath and sets off, down the same street, past the same bins. It cannot wait to show you.

scene-years_friend = Across the whole width of the park, { $name } spots a friend from a playdate. The friend has spotted { $name }. You and the other owner brace yourselves.
scene-years_friend-a = Run to meet
scene-years_friend-a-then = They both run so hard that they miss, and each greets the other's owner. It takes three more passes to get everybody the right way round.
scene-years_friend-b = Act casual
scene-years_friend-b-then = They drift to the same bench and face opposite ways. Something is slid across. You and the other owner both check your sandwiches.

scene-years_parcel = On your step is a present from a friend from a playdate: a ball, much used, clearly the best that it had. { $name } understands that this calls for an answer.
scene-years_parcel-a = Send half a biscuit
scene-years_parcel-a-then = { $name } keeps the ball and sets out with half its finest biscuit. By the corner, a quarter seems more tasteful. The friend is deeply moved by the crumb.
scene-years_parcel-b = Send a huge branch
scene-years_parcel-b-then = It takes both of you, and the traffic has to be stopped. The friend is thrilled. The friend's owner asks if this could be the last present.

scene-years_trick = Through a gap in the fence, you catch { $name } teaching its trick to six pigeons. It is using your voice, your gestures and your little disappointed pause.
scene-years_trick-a = Watch quietly
scene-years_trick-a-then = One pigeon almost gets it, and { $name } makes an enormous fuss of it, just as you did. You had not known that you do a dance.
scene-years_trick-b = Join the class
scene-years_trick-b-then = You take your place at the end of the row and do your best. You come fifth, and are given a piece of your own biscuit.

scene-years_garment = Somebody has seen what { $name } is wearing. Today the same thing is on two spaniels, a toddler and the statue of the founder. It has become a fashion.
scene-years_garment-a = Wear it backwards
scene-years_garment-a-then = { $name } makes one small adjustment and strolls on. Behind you there is a silence, then a rustling, then somebody fetching a ladder for the statue.
scene-years_garment-b = Change nothing
scene-years_garment-b-then = Fashions pass, and this one has just got comfortable. By the second lap { $name } is out of date, and by the third it is a classic.
