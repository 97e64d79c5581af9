### /help. Each topic's own page is in its feature's or its game's file.

## The front page

# The bot's name.
help-title = Parlor
help-no-games = Every game is switched off in this server.
# A heading, and the line under it.
help-alone-heading = On your own
help-alone = Take on the computer.
help-together-heading = Together
help-together = Open a seat in this channel.
# $commands is such as "/lobby /move /game".
help-other-commands = Each game is also a command, and so are { $commands }
# $contact is an address that the bot's operator has given.
help-contact = Reach whoever runs this bot: { $contact }
# For somebody whose own language is another. $language is its own name, such as "English".
help-server-language = This server sees Parlor in { $language }. A manager can change that with `/admin language`

## The menus under each page

help-games-menu = Start a game
help-topics-menu = Read about
# A choice in that menu, and the title of the list of commands.
help-commands = Commands

## Picking a game. $command is a game's command, and "computer:" and "opponent:" are options, which all stay English.

# A button, and the title of the page that it opens.
help-play-now = Play now
help-play-now-prompt = Pick a game. You move first, and the computer goes easy on you.
# $level is "hard", from choice.ftl.
help-stronger-computer = For a stronger computer: `/{ $command } computer:{ $level }`
# A button, and the title of the page that it opens.
help-play-a-friend = Play a friend
help-play-a-friend-prompt = Pick a game, and anybody in this channel can join it.
# Translate "name", which stands for anybody's.
help-challenge = To challenge one person: `/{ $command } opponent:@name`
