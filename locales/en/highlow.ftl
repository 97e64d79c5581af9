### High-Low

highlow-title = High-Low
highlow-rules =
    Guess a secret number from 1 to 10. Each guess is answered too high or too low, and costs its own value in guess-fuel. You start with 27.

    A guess may cost more than you have left: it still counts, and can win. The game ends on the right guess, or when the fuel is gone.

    In tight mode you have 17 fuel. In hundred mode the secret is 1 to 100 and you have 401. Each is just enough for perfect play to win every time.

## The leaderboard

# What its scores count.
highlow-ranking-unit = guesses
highlow-ranking-penalty = A lost or abandoned game counts as 10 guesses (20 in hundred).
