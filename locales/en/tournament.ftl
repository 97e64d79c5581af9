### Tournaments. $deadline, $time, $ends, $until and $won read "in 5 minutes" or "2 days ago". Where a sentence names a button,
### it refers to that button's message.

## /help

tournament-guide-title = Tournaments
tournament-guide =
    `/tournament new` opens one in any game that two can play, for up to 256 people. Press { tournament-join } on its card. It starts when the organiser presses { tournament-start }, or at a set time.

    Each round pings its players. Press { tournament-play }, and once both have, that private message becomes your board. If you lose it, press { tournament-play } again. Others can watch from /lobby. You have 5 minutes to press it (2 in blitz, 2 days if slow). Otherwise you forfeit, and are not paired until you return.

    A **knockout** is seeded by rating, with byes for the top seeds. A draw is replayed with sides swapped, and after a second draw the higher seed goes through.

    In a **Swiss**, everybody plays each round, against somebody new with a similar score. A win or a bye is 1 point and a draw is half. Buchholz (your opponents' scores), Sonneborn-Berger (those of the ones you beat, and half for draws) and then the seed break ties. A late entry starts with half a point.

    In an **arena**, press { tournament-play } whenever you are free, until the time is up. A win is 2 points and a draw 1, doubled after two wins in a row. A draw agreed within ten moves scores nothing, nor does a game that ends too late.

    So that nobody holds up the rest, each player has 10 minutes in all for a blitz game, 20 for a live one and 14 days for a slow one. There are no hints or take-backs. The champion keeps a trophy on /stats.

## Titles

tournament-knockout = Knockout tournament
tournament-swiss = Swiss tournament
tournament-arena = Arena tournament

## Buttons. Three share a row on a phone.

tournament-join = Join
tournament-leave = Leave
tournament-start = Start
tournament-play = Play
tournament-standings = Standings
tournament-pairings = Pairings
tournament-bracket = Bracket
# A menu.
tournament-rounds-menu = Another round

## The card, before the start

tournament-knockout-rule = Lose and you are out. A draw is replayed once, and then the higher seed goes through.
tournament-swiss-rule = Everybody plays every round, and the most points win. You can join late.
tournament-swiss-rule-rounds =
    { $rounds ->
        [one] Everybody plays one round, and the most points win.
       *[other] Everybody plays { $rounds } rounds, and the most points win. You can join late.
    }
tournament-arena-rule =
    { $minutes ->
        [one] Play as many games as you can in { $minutes } minute.
       *[other] Play as many games as you can in { $minutes } minutes.
    } A win is 2 points and a draw 1, doubled after two wins in a row.
# $wait is one of the next two messages.
tournament-no-show-rule = Each round you have { $wait } to press { tournament-play }, or you forfeit.
# Always more than one.
tournament-minutes = { $minutes } minutes
tournament-days = { $days } days
tournament-starts = It starts { $time }.
tournament-organiser-starts = { $name } is organising, and will press { tournament-start }.
tournament-anybody-starts = Anybody may press { tournament-start }.
tournament-nobody-yet = Nobody has joined yet. There is room for { $most }.
tournament-entries = Joined ({ $count } of { $most }): { $names }

## Small print, between dots

tournament-number = Tournament { $number }
# $time is such as "20 minutes".
tournament-total-time = { $time } each for a whole game
# It ends "This is a copy of …".
tournament-copy-link = the live card

## The card, while it runs

tournament-round = Round { $round } of { $rounds }
tournament-quarter-finals = Quarter-finals
tournament-semi-finals = Semi-finals
tournament-final = Final
tournament-press-play = Press { tournament-play } for your board. The wait ends { $deadline }.
tournament-more-pairings = …and { $count } more
tournament-arena-ends = It ends { $ends }.
tournament-arena-state = Press { tournament-play } for an opponent. Games on: { $games } · players waiting: { $waiting }

## One pairing. The first follows "Ann vs Bob".

tournament-replay = (replay)
tournament-won = { $winner } beat { $loser }
tournament-drawn = { $first } and { $second } drew
tournament-void = { $first } vs { $second }: no result
tournament-forfeit = { $winner } beat { $loser } by forfeit
tournament-double-forfeit = { $first } and { $second } both forfeited
tournament-bye = { $winner } has a bye
tournament-higher-seed = { $winner } goes through against { $loser }, as the higher seed

## The card, at the end

tournament-champion = Champion: { $name }
tournament-runner-up = Runner-up: { $name }
tournament-no-champion = It is over, with no champion.
tournament-no-pairing-left = It ended after round { $rounds }, because those who were left could not be paired again.
tournament-cancelled = The organiser cancelled it.
tournament-expired = It was never started, and has expired.
tournament-called-off = It was called off, because fewer than two players had joined when it was due to start.
tournament-moderated = A moderator ended it, with no champion.

## The standings. Each heading has at most four letters.

tournament-points = Pts
tournament-buchholz = Bh
tournament-sonneborn-berger = SB
tournament-games = Gms
tournament-performance = Perf
tournament-swiss-key = { tournament-buchholz }: Buchholz, { tournament-sonneborn-berger }: Sonneborn-Berger, which break ties · a dash: away
tournament-arena-key = { tournament-games }: games · { tournament-performance }: performance rating, which breaks ties · a star: scoring double · a dash: away
tournament-your-place = You are in place { $place } of { $players }.

## What one player is told

tournament-waiting-for-opponent = You are checked in. When { $name } presses { tournament-play }, this message becomes your board. Otherwise you win by forfeit { $deadline }.
tournament-in-queue = You are waiting for an opponent, and this message will become your board. Your place in the queue lapses { $until }; press { tournament-play } to renew it.
tournament-next-round-later = You have no game just now. Parlor will ping you when the next round begins.
tournament-last-round-goes-on = You have no more games. The tournament ends when the others have finished theirs.
tournament-leaving-is-final = Leave the tournament? You will be knocked out, and lose any game that you have in it.
tournament-leaving-loses = Leave the tournament? You will lose the game that you have now, and keep your points.
tournament-left = You have left the tournament.
tournament-left-for-now = You have left the tournament. Press { tournament-join } on its card to come back.
tournament-ended = The tournament is ended. Any games under way can be finished.

## Pings, which follow "@Ann @Bob: " and may go to one person or many. $title is a game's title and any name: "Chess · Friday Cup".

# $round is such as "Round 2 of 5" or "Final".
tournament-ping-round = { $title } · { $round }. Press { tournament-play } on the card. The wait ends { $deadline }.
tournament-ping-replay = { $title } · there was no winner, so you play again with sides swapped. Press { tournament-play } on the card. The wait ends { $deadline }.
tournament-ping-arena = { $title } · the arena has begun, and ends { $ends }. Press { tournament-play } on the card.
tournament-ping-reminder = { $title } · your game is waiting. Press { tournament-play } on the card, or you forfeit { $deadline }.
tournament-ping-paused = { $title } · you did not press { tournament-play } in time, and forfeit that game. Press { tournament-join } on the card to be paired again.
tournament-ping-forfeited = { $title } · you did not press { tournament-play } in time, and forfeit.
tournament-ping-champion = { $title } · you have won the tournament! The trophy is on your /stats.
tournament-ping-called-off = { $title } · the tournament is called off, because fewer than two players had joined.

## /stats

tournament-trophy = Tournament champion · { $game } · { $players } players · { $won }
tournament-older-trophies =
    { $count ->
        [one] …and { $count } more tournament
       *[other] …and { $count } more tournaments
    }

## Refusals. "starts", "tournament", "rounds" and "minutes" are the English names of options.

tournament-cannot-post = A tournament needs a server's channel in which Parlor may send messages, to call each round. Try another channel, or ask a manager to add Parlor.
tournament-too-many-here = This server has { $most } tournaments going, which is the limit. Wait for one to finish, or ask a moderator to end one.
tournament-too-many-own = You are organising { $most } tournaments here, which is the limit. Wait for one to finish, or use /tournament end.
# $format is from choice.ftl.
tournament-wrong-option = The { $option } option is only for format:{ $format }. Choose that format, or leave the option out.
tournament-no-fischer = Only board games have Fischer clocks. Choose blitz, live or slow.
tournament-slow-arena = An arena lasts minutes, so it cannot have a slow clock. For a league, choose swiss or knockout.
tournament-custom-emoji = A name cannot hold a server's own emoji. Use letters or ordinary emoji.
# Keep `in 2h` and the timestamp as they are, and give an example in this language.
tournament-unreadable-start = Parlor cannot read "{ $typed }" as a starting time, and does not know your time zone. Write `in 2h` or `in 45 minutes`, or paste a Discord timestamp such as `<t:1800000000>`.
tournament-start-is-past = That starting time has passed: it was { $time }. Give a later one, such as `in 2h`.
tournament-start-is-far = A tournament can start at most { $days } days from now. Give an earlier time.
tournament-none-here = This server has no tournament. Open one with /tournament new.
tournament-no-such = There is no such tournament here. Choose one from the list, or open one with /tournament new.
tournament-several = There are several tournaments here. Name one with the tournament option: { $numbers }.
tournament-only-organiser = Only the organiser, { $name }, or a moderator can start it. Ask them.
tournament-only-moderators = Only a moderator (Manage Messages) can end a tournament, or its organiser before it starts. To leave it, use /tournament leave.
tournament-end-elsewhere = That tournament is in another channel. End it there.
tournament-too-few = A tournament needs at least two players, and this has { $count }. Wait for more to press { tournament-join }; the organiser must press it too, to play.
tournament-already-started = It has already started. Press { tournament-play } for your game.
tournament-not-started = It has not started yet. Parlor will ping you when it does.
tournament-is-over = That tournament is over. Its card has the result, and /tournament new opens another.
tournament-already-joined = You have already joined. Parlor will ping you when it starts.
tournament-already-playing = You are already in it. Press { tournament-play } for your game.
tournament-entries-closed = It is too late to join this one. Watch its games from /lobby, or open another with /tournament new.
tournament-full = It has { $most } players, which is the limit. Open another with /tournament new.
tournament-not-joined = You are not in this tournament. Press { tournament-join } on its card to enter.
tournament-not-in = You are not in this tournament. Open another with /tournament new.
tournament-knocked-out = You are out of this tournament. Watch the rest from /lobby.

## Words in a starting time, such as "in an hour and 30 minutes". None is shown, so give the singular, short forms and each
## gender under .also.

tournament-word-in = in
tournament-word-and = and
tournament-word-a = a
tournament-word-seconds = seconds
tournament-word-minutes = minutes
tournament-word-hours = hours
tournament-word-days = days
tournament-word-weeks = weeks
