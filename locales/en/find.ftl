### What a pet finds on walks, set by set.
###
### find-ID is a bare name, for menus and lists, which is given a capital where it needs one.
### find-ID-found is $find in pet-found and nowhere else. Its emoji is shown, so keep the thing, but the joke may be your own.
### The first after a set's name is the prize for completing it, which the pet can wear.

find-set-hedgerow = The hedgerow
find-garland = garland
find-acorn = acorn
# It means to be an oak.
find-acorn-found = an acorn with big plans
find-leaf = leaf
find-leaf-found = the reddest leaf in the park
find-mushroom = mushroom
find-mushroom-found = a mushroom, for looking at only
find-daisy = daisy
# From the game "loves me, loves me not".
find-daisy-found = a daisy that says they love you
find-feather = feather
find-feather-found = a feather from a bird with better ones
find-clover = four-leaf clover
find-clover-found = a four-leaf clover

find-set-laundry = The washing line
find-bobble_hat = bobble hat
find-sock = sock
find-sock-found = somebody's other sock
find-glove = glove
find-glove-found = a glove, waving from a fence
find-cap = cap
find-cap-found = a cap that the wind had finished with
find-yarn = yarn
find-yarn-found = one end of a very long piece of yarn
find-scarf = scarf
find-scarf-found = a scarf long enough for two
find-bow = bow
find-bow-found = a bow that has outlived its present

find-set-toybox = The toy box
find-party_hat = party hat
find-ball = tennis ball
find-ball-found = a tennis ball, only slightly damp
find-balloon = balloon
find-balloon-found = a balloon that had given up
find-die = die
find-die-found = a die that has only ever rolled threes
find-piece = jigsaw piece
find-piece-found = the last piece of somebody's jigsaw
find-pawn = pawn
# A chess pawn, one move from being promoted.
find-pawn-found = a pawn, one square short of greatness
find-crayon = crayon
find-crayon-found = the good red crayon

find-set-drawer = The odd drawer
find-goggles = goggles
find-bolt = bolt
find-bolt-found = a bolt that something probably needs
find-spoon = spoon
# In a nursery rhyme, the dish ran away with the spoon. Use one of your own.
find-spoon-found = a spoon, last seen running off with a dish
find-bell = bell
# One more sound, that is.
find-bell-found = a bell with one ring left in it
find-ticket = ticket
find-ticket-found = a ticket to last week's show
find-bone = bone
find-bone-found = a bone of uncertain history
find-key = key
find-key-found = the key to a door that nobody has found

find-set-treasure = Buried treasure
find-pirate_hat = pirate's hat
find-ring = ring
# Unlike the one in The Lord of the Rings.
find-ring-found = a ring, thankfully an ordinary one
find-gem = gem
find-gem-found = a gem as big as a plum
find-crown = crown
find-crown-found = a very small crown
find-urn = urn
# Indiana Jones says "It belongs in a museum".
find-urn-found = an urn that belongs in a museum
find-map = treasure map
find-map-found = a map with an X on your own house
find-compass = compass
find-compass-found = a compass that points to dinner

find-set-picnic = The picnic
find-neckerchief = neckerchief
find-duck = rubber duck
find-duck-found = a rubber duck, far from its bath
find-drum = drum
find-drum-found = a drum that somebody's parents have lost
find-honey = pot of honey
find-honey-found = a pot of honey, sticky on the outside only
find-apple = apple
find-apple-found = an apple that fell some way from the tree
find-straw_hat = straw hat
find-straw_hat-found = a straw hat with one bite out of it
find-teddy = teddy bear
find-teddy-found = a teddy bear travelling without a ticket

find-set-parade = The parade
find-helmet = knight's helmet
find-shield = shield
find-shield-found = a shield with the dents already in
find-trumpet = trumpet
find-trumpet-found = a trumpet with half a fanfare stuck in it
find-top_hat = top hat
find-top_hat-found = a top hat, recently vacated by a rabbit
find-yoyo = yo-yo
find-yoyo-found = a yo-yo that did not come back
find-mask = mask
find-mask-found = a mask that is pleased to see everybody
find-medal = medal
find-medal-found = a medal for coming fourth

find-set-night = The night sky
find-wizard_hat = wizard's hat
find-lantern = lantern
find-lantern-found = a lantern that is afraid of the dark
find-glasses = glasses
find-glasses-found = a pair of glasses that somebody is looking for, badly
find-telescope = telescope
find-telescope-found = a telescope with a moon still in it
find-snowflake = snowflake
find-snowflake-found = a snowflake that declines to melt
find-orb = crystal ball
# A fortune teller's. "Saw you coming" also means "took you for a fool".
find-orb-found = a crystal ball that saw you coming
find-star = fallen star
find-star-found = a fallen star, still warm

find-set-seaside = The seaside
find-sailor_cap = sailor's cap
find-shell = shell
find-shell-found = a shell with the sea still in it
find-kite = kite
find-kite-found = a kite on its day off
find-boat = toy boat
find-boat-found = a toy boat whose crew has gone ashore
find-sunglasses = sunglasses
find-sunglasses-found = a pair of sunglasses, lying low
find-bottle = message in a bottle
find-bottle-found = a bottle with a shopping list in it
find-anchor = anchor
find-anchor-found = a very small anchor, holding the island in place
