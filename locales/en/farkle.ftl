### Farkle

farkle-title = Farkle
farkle-rules =
    Roll six dice and keep at least one that scores, then roll the rest or bank the turn's points. A roll with nothing that scores is a farkle, and loses them. When all six have scored, roll them all again.

    Every die that you keep must score, and a combination must come from one roll. Keep best and roll keeps every scoring die for you, and so does banking straight after a roll.

    Standard rules: a 1 is 100 and a 5 is 50. Three 1s are 300, other triples 100 times the face. Four, five and six of a kind are 1,000, 2,000 and 3,000. A straight, three pairs, or four and a pair is 1,500; two triples are 2,500. It takes 500 in one turn to get on the board.

    Doubling rules: a 1 is 100 and a 5 is 50. A triple is 100 times the face (1s are 1,000), doubled for each further die. Nothing else scores, and any score gets you on the board.

    When someone reaches the target, usually 10,000, each other player has one last turn. The highest score wins.
farkle-rules-typing = To type a move, use /move with roll, keep 1 1 5, keep best and roll, or bank.
