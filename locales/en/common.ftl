### What any feature may say.

## Buttons

common-back = Back
common-cancel = Cancel
common-confirm = Confirm
common-previous = Previous
common-next = Next

# The end of a list that is cut short: "Ann, Bob and 7 more".
common-more = { $count } more

## A command that cannot be run. $command and $option are English names.

common-no-such-command = There is no such command. See /help.
common-no-such-option = /{ $command } has no option called { $option }. See /help.
common-needs-text = The { $option } option needs text of at most { $limit } characters.
common-needs-choice = The { $option } option needs one of { $choices }.
common-needs-number = The { $option } option needs a whole number from { $min } to { $max }.
common-needs-flag = The { $option } option needs true or false.
common-needs-user = The { $option } option needs a user, such as @bob.
common-needs-channel = The { $option } option needs a channel, such as #games.
common-unknown-control = That control no longer works. See /help to start afresh.
common-managers-only = Only members with Manage Server can do that, in their server. Ask one of them.
common-switched-off = /{ $command } is switched off in this server. See /help for other things to play.
common-other-channels = This server keeps Parlor to certain channels. Use it in { $channels }.

## Trouble on Parlor's side

common-busy = Parlor is busy just now, so nothing was changed. Try again in a moment.
common-press-again = Parlor was busy. Press that again.
common-error = Sorry, something went wrong on Parlor's side, and nothing was changed. Try again in a moment.
common-unreadable-request = Sorry, Parlor could not read that, so nothing was changed. Try again.
common-taking-long = That is taking long. Parlor has begun, and will finish by itself.
common-set-aside = That could not be read, so it has been kept but set aside. Sorry! See /help for other things.

## Pings

# $news is a sentence from ping.ftl, and $link is the next message.
common-ping = { $mentions }: { $news } { $link }
common-go-to-board = Go to the board
# A tournament's card.
common-go-to-card = Go to the card

## Rate limits. $free is a time, such as "in 5 seconds".

common-too-many-actions = Slow down: the limit is { $most } actions in 10 seconds. Try again { $free }.
common-too-many-messages = Slow down: the limit is { $most } new public messages a minute, moves aside. Try again { $free }.
common-too-many-requests = Parlor is busy with { $most } of your requests. Ask again once they are answered.
common-too-many-challenges = You have challenged { $name } { $most } times without a game, which is the limit. Leave an open seat instead, or try again { $free }.

## Choosing a language

common-pick-language = Choose a language
