### Playdates: two pets meet, and the narrator tells a tiny story that could only happen to those two characters.
### In playdate-cosy-bold-1, $first is the name of the cosy pet and $second of the bold one, and so on throughout.
###
### Cosy loves food, naps and home. Bold is an explorer, brave beyond its means. Playful is a clown and a performer.
### Gentle is kind, polite and a little earnest. Wild is a lovable schemer.
###
### These lines are jokes. Where one does not carry over, write your own for the same two characters, with both names.
### Each must suit a first meeting or a fiftieth, at either home, between any two species of any age, in any season and
### at any hour. A pet has no sex: avoid gender, or agree with your word for "pet".

## Both are cosy

playdate-cosy-cosy-1 = { $first } and { $second } have a full programme planned, beginning with a short rest. Afterwards they agree that it was a mistake to try to fit in so much, and postpone the other item.
playdate-cosy-cosy-2 = There is one warm spot on the floor, and { $first } and { $second } are both prepared to fight for it. They lie down to gather their strength. The feud is the most restful either has known.
playdate-cosy-cosy-3 = { $first } and { $second } hold a blind tasting of crumbs from down the sofa. They fall out over whether the third is shortbread, and are reconciled by a remarkable old piece of crust.

## $first is cosy and $second is bold

playdate-cosy-bold-1 = { $second } sets off for the far end of the garden, and appoints { $first } to be base camp. The explorer returns for supplies every two minutes. In time the expedition is moved under the blanket, to save on travel.
playdate-cosy-bold-2 = { $second } reaches the top of the airing cupboard by a route never before attempted, and prepares to name it. { $first } is already there, on the towels, and asks for the door to be shut.
playdate-cosy-bold-3 = { $second } tells the whole story of the crossing of the car park. { $first } drops off at the first bollard, dreams the rest, and wakes with several corrections that { $second } has to admit are improvements.

## $first is cosy and $second is playful

playdate-cosy-playful-1 = { $second } needs a volunteer to be put into a trance, and { $first } goes under before the watch has swung once. It is the triumph of a career. Bringing the volunteer round takes a sausage roll.
playdate-cosy-playful-2 = { $second } proposes musical statues. { $first } wins the first round, the second and the third, sleeps through the prize-giving, and is still winning when it is time to go home.
playdate-cosy-playful-3 = { $second } winds up to throw a custard pie. { $first }, who has never been known to move quickly, is suddenly in exactly the right place with a spoon. They rehearse until the pies run out.

## $first is cosy and $second is gentle

playdate-cosy-gentle-1 = { $first } falls asleep against { $second } halfway through “Hello”. { $second } keeps perfectly still for two hours and, when the rest of the word arrives, says, “Hello to you too.”
playdate-cosy-gentle-2 = { $second } offers { $first } the last bun, expecting the usual struggle. { $first } says thank you and eats it. Nobody has ever let { $second } be generous at the first attempt, and it is quite a thrill.
playdate-cosy-gentle-3 = { $second } confides a small worry. { $first } prescribes a blanket, then toast, then a second blanket. When they look for the worry later it cannot be found, and { $second } hopes that it got home safely.

## $first is cosy and $second is wild

playdate-cosy-wild-1 = { $second } plans the perfect raid on the larder, and needs somebody on the inside. { $first } is posted in through the hatch. An hour later a note comes out, saying that the inside is very nice.
playdate-cosy-wild-2 = { $second } hides a stolen tart under { $first }, where nobody has ever managed to look. The search is called off. When { $second } comes to collect, { $first } explains about the storage fee, and brushes off a crumb.
playdate-cosy-wild-3 = { $second } ties a string to a door and the door to a stack of saucepans, all to make { $first } jump. It goes off magnificently. Some twenty minutes later, { $first } says, “Come in.”

## Both are bold

playdate-bold-bold-1 = { $first } and { $second } set off round the shed in opposite directions, and each discovers the other. Gifts are exchanged. Both report a proud and friendly people, badly in need of a map.
playdate-bold-bold-2 = Something gurgles in the cellar. { $first } insists that { $second } should have the honour of going first, and { $second } will not hear of it. They go down side by side, very close together, and accept the boiler's surrender.
playdate-bold-bold-3 = { $first } and { $second } rope themselves together for safety, and each takes the lead. The expedition remains in the middle of the rug for an hour, under tremendous strain. Both call it the hardest country they have known.

## $first is bold and $second is playful

playdate-bold-playful-1 = { $second } lays out an obstacle course with a rubber chicken at the end. { $first } takes it so seriously that by the last hoop { $second } is in tears, and the chicken is carried home a hero.
playdate-bold-playful-2 = { $first } edges along the top of the fence in search of a western passage. Below, { $second } does a drum roll and passes round a hat. Science learns nothing, but they clear four buttons and a mint.
playdate-bold-playful-3 = { $second } puts on a sheet and rises, moaning, from the laundry. { $first } has waited a lifetime for this, and asks so many questions about the other side that the ghost has to go and lie down.

## $first is bold and $second is gentle

playdate-bold-gentle-1 = { $first } hacks a path through the long grass, and { $second } follows, standing it all up again. When they turn for home there is untouched wilderness in every direction. { $first } has never been so happy.
playdate-bold-gentle-2 = { $first } is only staying on the shed roof for the view. { $second } quite understands, and merely happens to be piling up cushions underneath. In due course { $first } comes down to inspect them, rather fast.
playdate-bold-gentle-3 = { $first } captures a monster behind the flowerpots. { $second } asks its name, learns that it is a snail with a long way to go, and volunteers them both as escort. The convoy is expected on Thursday.

## $first is bold and $second is wild

playdate-bold-wild-1 = { $second } sells { $first } a treasure map, drawn five minutes earlier. { $first } follows it with such conviction that they dig up a real silver thimble. { $second } is now trying to buy the map back.
playdate-bold-wild-2 = { $second } remarks that no explorer has ever reached the shelf where the biscuits are, or lived to push them off. { $first } is up there in a minute. One gets the glory, and each privately pities the other.
playdate-bold-wild-3 = { $second } knows how to open the gate, and { $first } knows what to do about the horizon. They are gone for ever, which lasts until the corner, where it emerges that each thought the other had the sandwiches.

## Both are playful

playdate-playful-playful-1 = { $first } and { $second } both hide. It is the longest and tensest game that either can remember, and each comes out full of respect for a seeker who could keep so quiet.
# A costume for two: one is the front legs, the other the back.
playdate-playful-playful-2 = { $first } and { $second } go on as a pantomime horse, having both learned the part of the front. The horse has a long disagreement with itself and leaves by two doors. The reviews are excellent.
playdate-playful-playful-3 = { $first } takes a bow, and { $second } applauds so beautifully that { $first } has to applaud that. { $second } takes a bow. This goes on until somebody turns off the light, and there never was a show.

## $first is playful and $second is gentle

playdate-playful-gentle-1 = { $first } does a comic fall, and { $second } rushes over with a cushion. { $first } explains the joke and falls again, but the cushion is already there. It is now a double act, and much funnier.
# The proper reply to this opening of a joke is "Who's there?". Use a joke formula of your own.
playdate-playful-gentle-2 = { $first } says, “Knock knock,” and { $second } says, “Do come in, you must be tired.” No joke has ever been made so welcome. It stays for tea, and never does get to its punchline.
playdate-playful-gentle-3 = { $first } asks { $second } to pick a card, and fails to guess it six times running. On the seventh, { $second } holds it the wrong way round and looks hard at the ceiling. Both are astonished by the result.

## $first is playful and $second is wild

playdate-playful-wild-1 = { $first } puts on a dazzling show in the hall while { $second } visits the unguarded kitchen. On learning that it was a diversion, { $first } has only one question: how did it sound from the back?
playdate-playful-wild-2 = { $first } makes up a new rule every minute, and { $second } breaks each as it arrives. At last { $first } rules that everybody must cheat. { $second }, trembling with the effort, plays a completely honest game.
playdate-playful-wild-3 = { $first } makes a coin disappear, and is amazed to find that it really has. { $second } is amazed too, and suggests, clinking slightly, that they try it next with something larger.

## Both are gentle

playdate-gentle-gentle-1 = { $first } and { $second } reach the door at the same moment, and each steps back for the other. The visit is held there. Both say afterwards that it is a lovely doorway, and that next time they must see the room.
playdate-gentle-gentle-2 = { $first } and { $second } each secretly decide to let the other win the race. They go slower and slower, and by the last yard both are reversing. It is won by a leaf, and they are thrilled for it.
playdate-gentle-gentle-3 = { $first } and { $second } try having a quarrel, in case they should ever need one. { $first } says, “I partly disagree,” and { $second } says, “You may be right.” They are shaken for some time, but closer for it.

## $first is gentle and $second is wild

playdate-gentle-wild-1 = { $second } posts { $first } as lookout. { $first } looks out beautifully, greets everybody who comes, and asks them to wait a moment because { $second } is not quite finished. A queue forms.
playdate-gentle-wild-2 = { $second } steals a biscuit from { $first }, who says that it was meant as a present. { $second } takes the blanket, and that was a present too. In the end { $second } puts everything back, out of professional pride.
playdate-gentle-wild-3 = { $second } teaches { $first } to ring a doorbell and run away. { $first } manages the first half, admires the neighbour's curtains and comes back with two slices of cake. { $second } demands to be taught the method.

## Both are wild

playdate-wild-wild-1 = { $first } and { $second } embrace like the best of friends. Then each gives back what it has just taken from the other, and they embrace again. It takes four rounds before everybody has the right things.
playdate-wild-wild-2 = { $first } and { $second } spend the whole visit watching each other so closely that neither gets a chance to do anything. They are praised for their lovely behaviour. Both ask that it go no further.
playdate-wild-wild-3 = There is a crash. { $first } swears that they were both in the garden, just as { $second } swears that they were both upstairs. It turns out to have been next door, and they are a little jealous.
