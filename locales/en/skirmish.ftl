### Skirmish

skirmish-title = Skirmish
skirmish-rules =
    After each of 6 rounds, you score a point for every flag 🚩 that you stand on. The most points wins, and wiping out the enemy wins at once. Level on points, the healthier squad wins, unless nobody has scored.

    In a round every miniature acts once. You take turns, one miniature at a time, and take turns to open a round. A miniature moves or stays, then attacks an enemy if any is in range.

    Moves and ranges count steps up, down and sideways. Rocks 🪨 block both. You may move through friends, but not enemies.

    To attack, roll your dice: each 4 or more takes a hit point (HP). A target in woods 🌲 is hit only on 5 or more, except by the Mage.

    🛡️ Guard: 6 HP, move 2, range 1, 2 dice
    🗡️ Captain: 4 HP, move 2, range 1, 4 dice
    🐴 Rider: 4 HP, move 3, range 1, 3 dice
    🏹 Archer: 3 HP, move 2, range 3, 2 dice
    🧙 Mage: 2 HP, move 2, range 2, 3 dice

    Tap a miniature, a square, then a target: you see the odds before you roll. Or type it: /move archer c3 x rider. 💤 marks those that have acted.

    On a board of letters, a miniature is its initial, and the first player has the capitals. F is a flag, ^ woods, # a rock, and * a square in reach.
