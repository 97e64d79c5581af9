pasted-unclosed = eine Klammer { $bracket } in dieser Stellung wird nie geschlossen
pasted-several-games = das enthält mehrere Partien oder Stellungen. Füge immer nur eine ein
pasted-other-variant = diese Partie hat als Variant „{ $variant }“, und das spielt Parlor nicht
pasted-other-game-type = diese Partie hat als GameType „{ $kind }“, und das spielt Parlor nicht
pasted-position-in-tag = das Tag „{ $tag }“ scheint eine Stellung zu enthalten, aber nur ein FEN-Tag baut eine auf
pasted-missing-position = diese Partie soll aus einer vorgegebenen Stellung beginnen, hat aber kein FEN-Tag
pasted-unwanted-position = dieses Spiel startet aus einer Zugfolge, nicht aus einem FEN-Tag
pasted-no-moves = das enthält nur Tags, Kommentare, Varianten oder Symbole. Gib Züge oder eine Stellung an oder lass die Option weg
pasted-brackets = was dort in Klammern steht, können Züge oder eine Variante sein. Entferne die Klammern
pasted-missing-moves = vor Zug { $number } fehlen Züge. Gib die ganze Partie an oder die Stellung, von der aus sie weitergeht
pasted-empty-link = der Link selbst enthält keine Stellung, und Parlor ruft keine Seiten ab. Füge die Züge oder die Stellung ein

pasted-bad-move = der { $number }. Zug dieser Zugfolge ist nicht möglich: { $why }
pasted-already-over = die Partie ist schon vorbei
