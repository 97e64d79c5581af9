### /admin. Only a server's managers see it.

## Channels

admin-channels-title = Channels
admin-every-channel = Parlor works in every channel. Add one to confine it.
admin-games-finish-in-place = Games already under way can be finished where they are.
admin-add-channel = Add this channel
admin-remove-channel = Remove this channel
admin-allow-everywhere = Allow everywhere
admin-only-channels = Parlor works only in these channels and their threads: { $listed }
admin-too-many-channels = The list holds at most { $most } channels. Remove one first.

## Switching games off

admin-switches-title = Games
admin-all-on = Everything is on.
admin-games-finish = Games already under way can be finished.
admin-pick-switch = Switch off or on
admin-is-off = Off: switch it on
admin-is-on = On: switch it off
admin-switched-off = Switched off: { $commands }

## Resetting scores

admin-reset-title = Reset scores?
admin-reset-done-title = Scores reset
admin-reset-done = Those scores have been reset.
admin-reset-player-in-game = This clears { $name }'s ratings and records in { $game } in this server. It cannot be undone.
admin-reset-player = This clears { $name }'s ratings and records in every game in this server. It cannot be undone.
admin-reset-game = This clears everybody's ratings and records in { $game } in this server. It cannot be undone.
admin-reset-all = This clears everybody's ratings and records in every game in this server. It cannot be undone.

## Language. $language is a language's own name, such as "Deutsch".

admin-language-chosen = Everybody here sees Parlor in **{ $language }**.
admin-language-automatic = Everybody here sees Parlor in **{ $language }**, which follows the server's primary language. Discord lets only a Community server set that, so you may need to choose one here.
admin-language-title = Language
admin-language-reach = Games under way keep their language. Private answers follow each person's /settings.

## The morning post of the daily puzzles. "channel" and "hour" are the English names of options.

admin-daily-title = Daily post
# $next reads "in 5 hours".
admin-daily-on = Parlor will post each day's puzzles in { $channel }, starting { $next }.
admin-daily-needs = It needs to be allowed to see that channel and to send messages there. To stop it, use /admin daily with no channel.
admin-daily-off = The daily post is off. To turn it on, use /admin daily with a channel.
admin-daily-hour-alone = Give the channel option as well as the hour. With neither, the post is turned off.
admin-daily-not-installed = Parlor is not a member of this server, so it cannot post by itself. Add it to the server first.
admin-daily-other-channel = This server keeps Parlor to other channels. Choose one of those, or add this one with /admin channels.
