### Games with a toy, told by the narrator. $name is the pet's name, and "you" is its owner.
###
### These lines are jokes. Where one does not carry over, keep the toy and write your own, in one or two short sentences.
### Each must suit a dog, cat, dragon, parrot or frog of any age and character, in any season and at any hour.
### A pet has no sex, and its owner's is unknown: avoid gender, or agree with your word for "pet".

## A tennis ball

toy-ball-1 = You throw the ball, and { $name } brings back a potato. You throw the potato, and get the ball.
toy-ball-2 = { $name } sends the ball under the sofa. The game, it turns out, is watching you get it.
toy-ball-3 = You and { $name } play tennis with no net, rackets or lines. There is still a dispute over whether it was in.

## A ball of yarn

toy-yarn-1 = You wind the yarn while { $name } unwinds it. It is steady work for two.
toy-yarn-2 = { $name } takes the yarn three times round the chairs and once through your legs. Two more rows and you will be a cardigan.
toy-yarn-3 = You follow the yarn through every room to find { $name }, who is right behind you, following it too.

## A balloon

toy-balloon-1 = The balloon must not touch the floor. You and { $name } see to that, though nearly everything else does.
toy-balloon-2 = You rub the balloon on your jumper, and it takes a liking to { $name }. They go everywhere together.
toy-balloon-3 = You blow up the balloon and let go. { $name } follows its exact route, including the noise.

## A bone

toy-bone-1 = You hide the bone, and { $name } finds it by watching where you are careful not to look.
toy-bone-2 = From one bone, you and { $name } reconstruct the whole dinosaur. The rest of it was cushions.
toy-bone-3 = { $name } conducts with the bone while you are the orchestra. You are stopped twice for rushing.

## A die, the kind that is rolled

toy-die-1 = You roll the die, and { $name } sits on it. You will have to take its word that you lost.
toy-die-2 = Highest roll wins. { $name } gets a one, and argues that it is much the biggest spot.
toy-die-3 = { $name } rolls the die off the table, along the hall and down the stairs. You both go to hear the result.

## A red crayon

toy-crayon-1 = You sit for your portrait. { $name } has only the red crayon, so you appear to have been running.
toy-crayon-2 = You draw round { $name }, who keeps turning to watch. The result is a circle.
toy-crayon-3 = You draw a maze, and { $name } solves it by drawing a door.

## A spoon

toy-spoon-1 = You and { $name } hold an egg-and-spoon race. The egg breaks away early and finishes alone.
toy-spoon-2 = { $name } taps everything in the kitchen with the spoon, to hear its note. You are a low “ow”.
toy-spoon-3 = You kneel, and { $name } knights you with the spoon. Your lands extend as far as the toaster.

## A chess pawn

toy-pawn-1 = You push the pawn one square. { $name } thinks for ten minutes, and pushes it off the table.
# A pawn that crosses the board becomes a queen.
toy-pawn-2 = You and { $name } march the pawn to the far side of the kitchen floor. She is to be addressed as Your Majesty.
toy-pawn-3 = You hide the pawn in one fist. { $name } keeps choosing the empty one until you give in and move it there.

## A rubber duck

toy-duck-1 = { $name } questions the rubber duck while you work the squeak. It confesses to everything.
toy-duck-2 = You hold the duck under the water and let go. { $name }, who was leaning in for a closer look, gets one.
# Programmers solve problems by explaining them to a rubber duck.
toy-duck-3 = You and { $name } explain the rules to the rubber duck, and halfway through you both see what is wrong with them.

## A toy boat

toy-boat-1 = { $name } commands the boat across the sink. You are the wind, and are asked for less of it.
toy-boat-2 = You and { $name } load the boat with grapes for the far side of the bath. The usual share goes missing at customs.
toy-boat-3 = { $name } launches the boat with a speech while you are the brass band. It has reached the plug before either of you finishes.

## A teddy bear

toy-teddy-1 = { $name } wrestles the teddy while you referee. The teddy leads by two falls to one.
toy-teddy-2 = You and { $name } launch the teddy by handkerchief parachute. It smiles all the way down, so it gets another go.
toy-teddy-3 = You count to twenty while { $name } and the teddy hide. The teddy is much better at keeping a straight face.

## A drum

toy-drum-1 = You play a drum roll. { $name }, feeling that something is expected, sneezes.
toy-drum-2 = You tap out a rhythm and { $name } answers it. After a while, so does next door.
toy-drum-3 = { $name } puts dried peas on the drum, and you give it one good thump. The second half of the game takes much longer.

## A kite

toy-kite-1 = You run with the kite while { $name } shouts advice. It sees a great deal of the lawn.
toy-kite-2 = You get the kite up and let { $name } hold the string. Then you hold { $name }.
toy-kite-3 = { $name } sends a message up the kite string. You wind it in later, and somebody has corrected the spelling.

## A yo-yo

# Bringing things back is a pet's job.
toy-yoyo-1 = You throw the yo-yo, and it comes back by itself. { $name } regards this as taking work from honest pets.
# It is nodding.
toy-yoyo-2 = { $name } follows the yo-yo up and down so closely that it agrees with everything you say.
toy-yoyo-3 = You show { $name } a yo-yo trick called Round the World. Together you invent one called Fetch the Scissors.

## A trumpet

toy-trumpet-1 = { $name } blows the trumpet with all its might, and out comes a sock. Your turn goes much better.
toy-trumpet-2 = You play a fanfare whenever { $name } enters the room. A great many errands come up in the hall.
toy-trumpet-3 = You press the valves while { $name } does the blowing. Far away, a cow replies.

## A theatre mask

toy-mask-1 = You put on the mask, and { $name } tells the stranger all about you. You come out of it rather well.
toy-mask-2 = { $name } wears the mask on the back of its head, and spends the game arriving as it leaves.
toy-mask-3 = You and { $name } stage a play with nine parts and one mask. The crowd scene is exhausting.

## A telescope

toy-telescope-1 = { $name } looks at you through the wrong end of the telescope, and sets out on the long journey to reach you.
toy-telescope-2 = You and { $name } discover a new planet through the telescope, and name it. It comes off with a cloth.
# A guessing game: one player picks something in sight.
toy-telescope-3 = You play I spy with the telescope. { $name } wins with something in the next town.
