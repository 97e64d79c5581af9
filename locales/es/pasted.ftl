pasted-unclosed = en esa posición hay un { $bracket } que nunca se cierra
pasted-several-games = ahí hay más de una partida o posición. Pégalas de una en una
pasted-other-variant = la etiqueta Variant de esa partida es «{ $variant }», y Parlor no juega a eso
pasted-other-game-type = la etiqueta GameType de esa partida es «{ $kind }», y Parlor no juega a eso
pasted-position-in-tag = la etiqueta «{ $tag }» parece contener una posición, pero solo una etiqueta FEN puede establecerla
pasted-missing-position = esa partida dice que empieza desde una posición dada, pero no tiene etiqueta FEN
pasted-unwanted-position = este juego empieza desde una lista de jugadas, no desde una etiqueta FEN
pasted-no-moves = ahí solo hay etiquetas, comentarios, variantes o signos. Indica jugadas o una posición, u omite la opción
pasted-brackets = lo que va entre paréntesis pueden ser jugadas o una variante. Quita los paréntesis
pasted-missing-moves = faltan jugadas antes de la número { $number }. Indica la partida completa, o la posición desde la que continúa
pasted-empty-link = el texto de ese enlace no contiene ninguna posición, y Parlor no descarga nada. Pega las jugadas o la posición

pasted-bad-move = la jugada { $number } de esa posición no es posible: { $why }
pasted-already-over = la partida ya terminó
