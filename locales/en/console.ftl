### `parlor play`, in a terminal. The words as, in, wait and quit are commands, and stay English.

console-welcome =
    Parlor, in a terminal. You are ann; everybody shares the keyboard.
      /help                      games and commands
      /connect4 computer:easy    play the computer
      /connect4 opponent:@bob    then `as bob` and `Accept`
    Type a [control]'s label to press it, `?` for more, or `quit`.
console-guide =
    /command option:value   any of the bot's commands; Tab completes
    a control's label       presses it, on the newest message that has it
    anything else           a move in your game
    as bob                  hands the keyboard to bob; only `guest` is no moderator
    in #2                   goes to another channel
    wait 2h                 lets time pass (with --seed)
    quit
console-private = (only you can see this)
console-by-dm = (by DM)
# $news is a sentence from ping.ftl.
console-ping = { $mentions }: { $news }
# After a question that need not be answered.
console-skip = [Enter to skip]

## Typed for an option that is true or false

console-word-yes = yes
console-word-no = no

## A line that cannot be used

console-bots-name = That name is the bot's. Choose another.
console-real-clock = This clock is real. To skip time, run: parlor play --seed 1
console-no-such-label = No control has that label.
# $reason is a whole sentence, and $command is "move".
console-taken-as-command = { $reason } (No control has that label, so it was a { $command }.)
console-line-too-long = A line is at most { $limit } characters long.
console-who = Say who is playing, as in: as bob
console-which-channel = Channels are numbered: in #2
console-how-long = Say how long, up to 3650d: wait 30s, 5m, 2h or 3d.
console-no-such-command = There is no such command. See `/help`.
console-which-subcommand = Choose one of: { $commands }.
console-too-many-values = That is more than /{ $command } takes. See /help.
console-takes-no-options = /{ $command } has no option called { $option }. It takes none.
console-takes-other-options = /{ $command } has no option called { $option }. It takes: { $options }.

## Times, as Discord shows them. They stand inside other sentences: "Time runs out in 5 minutes."

console-just-now = just now
console-in-seconds =
    { $count ->
        [one] in { $count } second
       *[other] in { $count } seconds
    }
console-seconds-ago =
    { $count ->
        [one] { $count } second ago
       *[other] { $count } seconds ago
    }
console-in-minutes =
    { $count ->
        [one] in { $count } minute
       *[other] in { $count } minutes
    }
console-minutes-ago =
    { $count ->
        [one] { $count } minute ago
       *[other] { $count } minutes ago
    }
console-in-hours =
    { $count ->
        [one] in { $count } hour
       *[other] in { $count } hours
    }
console-hours-ago =
    { $count ->
        [one] { $count } hour ago
       *[other] { $count } hours ago
    }
console-in-days =
    { $count ->
        [one] in { $count } day
       *[other] in { $count } days
    }
console-days-ago =
    { $count ->
        [one] { $count } day ago
       *[other] { $count } days ago
    }
