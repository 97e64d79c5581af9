### Math duel

math-title = Math duel
math-rules =
    Take turns answering a question about two numbers from 1 to 20: plus, minus or times, or only plus with questions:addition.

    After round 5 the numbers grow every third round, up to level 5, with questions such as 87 times 64. Addition stays easy.

    You each have 3 lives. A wrong answer costs one, and whoever has none left loses. Text that is no whole number costs nothing.

    The time for a question shrinks every round: from 30 seconds to 10 on the live clock, and from 15 to 5 in blitz. Running out costs a life. A slow duel has the ordinary clock and is unrated.

    Tap { math-answer }, or type it: /move 8.

## Sums. Each is $sum in the messages below.

math-plus = { $left } plus { $right }
math-minus = { $left } minus { $right }
math-times = { $left } times { $right }

## The screen

math-right = { $name } is right: { $sum } equals { $answer }.
math-wrong = { $name } said { $given } and lost a life: { $sum } equals { $answer }.
math-out-of-time = { $name } ran out of time and lost a life: { $sum } equals { $answer }.
math-lives =
    { $lives ->
        [one] { $name }: { $lives } life
       *[other] { $name }: { $lives } lives
    }
math-round = Round { $round }
# It follows the round: "Round 17 · level 5".
math-level = level { $level }
# Also the form's title. Keep it to 32 characters with the longest sums, "4999 minus 4999" and "99 times 99".
math-question = What does { $sum } equal?
# Also the form's label, which has 45 characters. The name is cut to what the longest language leaves for it.
math-question-for = { $name }: { $question }
# A button, which opens the form.
math-answer = Answer
# What the form's empty field shows.
math-form-placeholder = A whole number

## Why an answer is refused, with no capital at the start and no full stop at the end

math-not-a-number = answer with a whole number in digits. That cost you no life
math-over = the game is already over

## The review

math-review-tally = { $name } got { $right } of { $asked } right.
# $miss is math-wrong or math-out-of-time.
math-review-miss = Round { $round }: { $miss }
