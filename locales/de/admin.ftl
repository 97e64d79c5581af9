admin-channels-title = Kanäle
admin-every-channel = Parlor funktioniert in allen Kanälen. Füge einen hinzu, um das einzuschränken.
admin-games-finish-in-place = Laufende Partien können an Ort und Stelle zu Ende gespielt werden.
admin-add-channel = Diesen Kanal hinzufügen
admin-remove-channel = Diesen Kanal entfernen
admin-allow-everywhere = Überall erlauben
admin-only-channels = Parlor funktioniert nur in diesen Kanälen und ihren Threads: { $listed }
admin-too-many-channels = Auf die Liste passen höchstens { $most } Kanäle. Entferne zuerst einen.

admin-switches-title = Spiele
admin-all-on = Alles ist eingeschaltet.
admin-games-finish = Laufende Partien können zu Ende gespielt werden.
admin-pick-switch = Aus- oder einschalten
admin-is-off = Aus: einschalten
admin-is-on = An: ausschalten
admin-switched-off = Ausgeschaltet: { $commands }

admin-reset-title = Ergebnisse zurücksetzen?
admin-reset-done-title = Ergebnisse zurückgesetzt
admin-reset-done = Diese Ergebnisse wurden zurückgesetzt.
admin-reset-player-in-game = Das löscht auf diesem Server die Wertungen und Bilanzen von { $name } bei { $game }. Es lässt sich nicht rückgängig machen.
admin-reset-player = Das löscht auf diesem Server die Wertungen und Bilanzen von { $name } in allen Spielen. Es lässt sich nicht rückgängig machen.
admin-reset-game = Das löscht auf diesem Server sämtliche Wertungen und Bilanzen bei { $game }. Es lässt sich nicht rückgängig machen.
admin-reset-all = Das löscht auf diesem Server sämtliche Wertungen und Bilanzen in allen Spielen. Es lässt sich nicht rückgängig machen.

admin-language-chosen = Alle hier sehen Parlor auf **{ $language }**.
admin-language-automatic = Alle hier sehen Parlor auf **{ $language }**, passend zur Hauptsprache des Servers. Die lässt sich in Discord nur für Community-Server festlegen, also musst du vielleicht hier eine wählen.
admin-language-title = Sprache
admin-language-reach = Laufende Partien behalten ihre Sprache. Private Antworten richten sich nach den /settings der jeweiligen Person.

admin-daily-title = Täglicher Beitrag
admin-daily-on = Parlor postet die Tagesrätsel in { $channel }, zum ersten Mal { $next }.
admin-daily-needs = Dafür muss Parlor den Kanal sehen und dort Nachrichten senden dürfen. Zum Ausschalten nutze /admin daily ohne Kanal.
admin-daily-off = Der tägliche Beitrag ist ausgeschaltet. Zum Einschalten nutze /admin daily mit einem Kanal.
admin-daily-hour-alone = Gib zur Option hour auch channel an. Ohne beide wird der Beitrag ausgeschaltet.
admin-daily-not-installed = Parlor ist kein Mitglied dieses Servers und kann daher nicht von selbst posten. Füge es zuerst zum Server hinzu.
admin-daily-other-channel = Auf diesem Server ist Parlor auf andere Kanäle beschränkt. Wähle einen davon oder füge diesen mit /admin channels hinzu.
