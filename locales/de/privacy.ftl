privacy-contact = Bei Fragen oder Korrekturen wende dich an das Team hinter diesem Bot: { $contact }

privacy-export-title = Deine Daten
privacy-export = Das ist alles, was Parlor über dich speichert, Tabelle für Tabelle.
privacy-too-large = Deine Daten sind größer als 9 MiB und damit zu groß für einen Anhang. Bitte das Team hinter diesem Bot um eine Kopie.
privacy-too-large-with-contact = Deine Daten sind größer als 9 MiB und damit zu groß für einen Anhang. Bitte das Team hinter diesem Bot um eine Kopie: { $contact }.

privacy-erase-title = Deine Daten löschen?
privacy-erase-warning = Damit gibst du deine offenen Partien auf und löschst auf allen Servern deinen Namen, deine Ergebnisse, deine Wertungen und dein Haustier. Wer gegen dich gespielt hat, behält die eigenen Ergebnisse. Das lässt sich nicht rückgängig machen.
privacy-erased-title = Gelöscht
privacy-erased = Parlor speichert jetzt nichts mehr über dich. Wenn du wieder spielst, fängst du von vorn an.
