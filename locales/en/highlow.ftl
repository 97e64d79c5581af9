### High-Low

highlow-title = High-Low
highlow-rules =
    Guess a secret number from 1 to 10. Each guess is answered too high or too low, and costs its own value in guess-fuel. You start with 27.

    A guess may cost more than you have left: it still counts, and can win. The game ends on the right guess, or when the fuel is gone.

    In tight mode you have 17 fuel. In hundred mode the secret is 1 to 100 and you have 401. Each is just enough for perfect play to win every time.

## The screen. $guess is the number that was guessed, and $fuel is how much guess-fuel is left.

highlow-goal = The secret is a number from 1 to { $highest }. A guess costs its own value.
highlow-too-high = **{ $guess }** is too high, { $fuel } guess-fuel remaining
highlow-too-low = **{ $guess }** is too low, { $fuel } guess-fuel remaining
highlow-right = **{ $guess }** is right, { $fuel } guess-fuel remaining
# $bar is such as ▰▰▰▱▱▱▱▱▱▱.
highlow-gauge = Guess-fuel { $bar } { $fuel }
# "It" is the secret.
highlow-possible = It lies from { $low } to { $high }.
# A button, which opens the form.
highlow-guess = Guess
# The form's label: 45 characters, with $fuel of up to 3 digits.
highlow-form-label = Your guess ({ $fuel } guess-fuel left)
# The range that the form's empty field shows.
highlow-form-placeholder = { $low } to { $high }

## Why a guess is refused, with no capital at the start and no full stop at the end

highlow-not-in-range = guess a whole number from 1 to { $highest }. That cost you no fuel
highlow-over = the game is already over

## Why a hint's guess is best

highlow-hint-sure = Whatever the answer, your fuel will still be enough to find the secret.
highlow-hint-unsure = No guess is sure to win on this little fuel, but this one falls least short.

## The review

# $number counts the guesses: "Guess 2 was 9, which left it to luck: 4 was a proven win."
highlow-review-mistake = Guess { $number } was **{ $guess }**, which left it to luck: **{ $better }** was a proven win.
highlow-review-no-mistake = Every guess kept a sure win in hand.
# $guesses is a list such as "7, 4, 5".
highlow-review-sure-way = The sure way to this secret: { $guesses }.

## The leaderboard

# What its scores count.
highlow-ranking-unit = guesses
highlow-ranking-penalty = A lost or abandoned game counts as 10 guesses (20 in hundred).
