### /settings

settings-pings-in-channel = Your pings come **in the game's channel**.
settings-pings-by-dm = Your pings come **by DM**. If Discord will not let Parlor DM you, they come in the game's channel.
settings-pings-off = Your pings are **off**. Clocks still run, so check `/game list` now and then.
# $language is a language's own name, such as "Deutsch".
settings-language-chosen = What only you can see is in **{ $language }**.
settings-language-automatic = What only you can see is in **{ $language }**, which follows your Discord app.
settings-title = Settings
settings-about-pings = Parlor pings you when you are challenged, when a game starts, and when your turn is waiting.
# This and the next two are buttons.
settings-channel = Channel
settings-dm = DM
settings-off = Off
settings-everywhere = This holds in every server
