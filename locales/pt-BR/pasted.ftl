pasted-unclosed = um { $bracket } nessa posição nunca é fechado
pasted-several-games = aí tem mais de uma partida ou posição. Cole uma de cada vez
pasted-other-variant = a tag Variant dessa partida é “{ $variant }”, que o Parlor não joga
pasted-other-game-type = a tag GameType dessa partida é “{ $kind }”, que o Parlor não joga
pasted-position-in-tag = a tag “{ $tag }” parece conter uma posição, mas só a tag FEN serve para isso
pasted-missing-position = essa partida diz que começa de uma posição montada, mas não tem a tag FEN
pasted-unwanted-position = este jogo começa de uma lista de jogadas, e não de uma tag FEN
pasted-no-moves = aí só tem tags, comentários, variantes ou sinais. Informe jogadas ou uma posição, ou deixe a opção em branco
pasted-brackets = o trecho entre parênteses pode ser parte das jogadas ou uma variante. Tire os parênteses
pasted-missing-moves = faltam jogadas antes da de número { $number }. Informe a partida toda, ou a posição de onde ela continua
pasted-empty-link = o texto desse link não contém uma posição, e o Parlor não abre links. Cole as jogadas ou a posição

pasted-bad-move = a jogada { $number } dessa posição não pode ser feita: { $why }
pasted-already-over = a partida já terminou
