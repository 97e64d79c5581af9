privacy-contact = Pour toute question ou rectification, contacte la personne qui gère ce bot : { $contact }

privacy-export-title = Tes données
privacy-export = Voici tout ce que Parlor conserve sur toi, table par table.
privacy-too-large = Tes données dépassent 9 Mio, c’est trop pour une pièce jointe. Demande une copie à la personne qui gère ce bot.
privacy-too-large-with-contact = Tes données dépassent 9 Mio, c’est trop pour une pièce jointe. Demande une copie à la personne qui gère ce bot : { $contact }.

privacy-erase-title = Effacer tes données ?
privacy-erase-warning = Tes parties en cours seront abandonnées, et ton nom, tes résultats, tes cotes et ton compagnon seront effacés de tous les serveurs. Tes adversaires gardent leurs propres résultats. C’est irréversible.
privacy-erased-title = Données effacées
privacy-erased = Parlor ne conserve plus rien sur toi. Si tu rejoues, tu repars de zéro.
