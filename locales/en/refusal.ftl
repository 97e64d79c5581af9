### Why a player cannot do something in a match. Each is told privately. $command is a game's English command.

## Starting a game

refusal-opponent-and-computer = Choose either an opponent or the computer, not both.
refusal-nobody-can-see = Nobody else can see Parlor's messages here. Challenge them in a server that has Parlor, or play the computer.
refusal-too-many-games = You have { $most } open games, which is the limit. Finish or resign one: see /game list.
refusal-too-many-invitations = You have { $most } open invitations, which is the limit. Cancel one: see /game list.
refusal-position-is-over = The game is already over in that position. Give one with a move to play.
refusal-challenged-self = You cannot challenge yourself. Name a friend, or choose the computer.
refusal-challenged-bot = Other bots cannot play. Name a person, or choose the computer.

## Invitations

refusal-already-seated = You already have a seat. Wait for somebody else, or seat the computer.
refusal-not-seated = You have no seat to leave. Press Join to take one.
refusal-only-host-can-cancel = Only the host, { $host }, can cancel it. Ask them, or start a game of your own.
refusal-only-host-can-seat-computer = Only the host, { $host }, can seat the computer. Ask them, or start a game of your own.
refusal-only-host-can-start = Only the host, { $host }, can start the game. Ask them, or start a game of your own.
refusal-too-few-players = This game needs at least { $fewest } players. Wait for somebody to join, or seat a computer.
refusal-table-full = Every seat is taken. Start another game with /{ $command }.
refusal-not-challenged = Only { $guest } can answer this challenge. Start your own game with /{ $command }.
refusal-invitation-closed = That invitation is no longer open. Start your own game with /{ $command }.
refusal-lobby-needs-server = The lobby lists a server's games, so use it in a server. See /game list for your own.
refusal-seat-closed = That seat is no longer open. Press Refresh to see what is.
refusal-opponent-left = Your opponent has left. Find another with /{ $command }.

## Finding a game. "game" is the English name of an option.

refusal-no-game = You have no game here. See /help to start one.
refusal-no-game-in-channel = You have no game in this channel. See /game list, and name one with the game option.
refusal-no-finished-game = You have no finished game here yet. Finish one first.
refusal-still-playing = That game is still being played. Come back when it is over.
refusal-never-started = That game never started. See /game history for the ones that did.
refusal-no-such-game = There is no such game here. See /game list for yours.
refusal-several-games = You have several games here. Name one with the game option: { $codes }.
refusal-over-see-history = That game is over. See it with /game history.
refusal-no-board-yet = That game has not started, so there is no board yet.

## Playing

refusal-not-a-player = You are not in this game. Start your own with /{ $command }.
refusal-game-over = That game is over. Start another with /{ $command }.
refusal-not-your-turn = It is not your turn. Wait for { $name }.
# In a royale. A sentence that gives their answer follows.
refusal-already-moved = You have already answered, and your first answer stands.
refusal-has-left = You are out of this game. The others are playing on.
refusal-not-started = That game has not started yet. Use the buttons on its invitation.
refusal-turn-passed = That turn has passed, so nothing was changed. Look at the board again.
refusal-move-too-long = A move is at most { $most } characters long.
refusal-no-hints = This game has no hints: a hint would be the answer.
refusal-no-help-in-tournament = There are no hints or take-backs in a tournament. Play on.
refusal-no-rated-hints = There are no hints in a rated game. Start one with rated:false, or play the computer.
# $id is a game's code, such as b23.
refusal-like-rated-game = That position is too like your rated game { $id }, so the computer cannot help with it. Finish that game first.
refusal-copies-rated-game = That move would copy your rated game { $id }, and the computer would be playing it for you. Choose another, or finish that game first.

## Draws and take-backs

refusal-draw-needs-two = Only a game for two can be drawn by agreement. Play on, or resign.
refusal-no-undo-with-chance = There are no take-backs in a game with dice, secrets or questions. Play on.
refusal-no-rated-undo = There are no take-backs in a rated game. Start one with rated:false.
refusal-board-does-not-turn = This board does not turn. Flip shows it from the other side.
refusal-nothing-to-undo = You have no move to take back yet.
refusal-no-offer = No offer stands, { $name }. Play on.
refusal-too-late-to-undo = That move can no longer be taken back. Play on.
refusal-already-offered = Your offer stands until the next move. Wait for an answer.
refusal-answer-offer-first = Answer the offer on the board first.
refusal-offer-too-soon = You made an offer just now. Play two more moves before another.
refusal-own-offer = That is your own offer. Wait for an answer, or press Decline to withdraw it.
refusal-offer-replaced = That offer no longer stands. Look at the board again.
refusal-offer-gone = That offer no longer stands. Play on.

## /game end. Name the permission as Discord does in this language.

refusal-not-moderator = Only a moderator (Manage Messages) can end a game. To leave your own, use /game resign.
refusal-end-elsewhere = That game is in another channel. End it there.
refusal-end-own-game = You are playing in that game, and its result counts, so another moderator must end it. To leave it, use /game resign.
refusal-nothing-to-end = That game is already over, so there is nothing to end.
