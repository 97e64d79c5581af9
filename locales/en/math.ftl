### Math duel

math-title = Math duel
math-rules =
    Take turns answering a question about two numbers from 1 to 20: plus, minus or times, or only plus with questions:addition.

    After round 5 the numbers grow every third round, up to level 5, with questions such as 87 times 64. Addition stays easy.

    You each have 3 lives. A wrong answer costs one, and whoever has none left loses. Text that is no whole number costs nothing.

    The time for a question shrinks every round: from 30 seconds to 10 on the live clock, and from 15 to 5 in blitz. Running out costs a life. A slow duel has the ordinary clock and is unrated.

    Tap Answer, or type it: /move 8.
