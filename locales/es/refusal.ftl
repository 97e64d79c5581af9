refusal-opponent-and-computer = Elige a una persona o a la CPU como rival, no a las dos.
refusal-nobody-can-see = Aquí nadie más puede ver los mensajes de Parlor. Lanza el desafío en un servidor que tenga Parlor, o juega contra la CPU.
refusal-too-many-games = Tienes { $most } partidas activas, y ese es el límite. Termina o abandona una: consulta /game list.
refusal-too-many-invitations = Tienes { $most } invitaciones abiertas, y ese es el límite. Cancela una: consulta /game list.
refusal-position-is-over = En esa posición la partida ya terminó. Indica una en la que se pueda jugar.
refusal-challenged-self = No puedes jugar contra ti. Indica a otra persona, o elige a la CPU.
refusal-challenged-bot = Otros bots no pueden jugar. Indica a una persona, o elige a la CPU.

refusal-already-seated = Ya estás en la mesa. Espera a alguien más, o añade a la CPU.
refusal-not-seated = No estás en esta mesa. Pulsa «Unirse» para entrar.
refusal-only-host-can-cancel = Solo { $host }, que abrió la mesa, puede cancelarla. Pídeselo, o empieza tu propia partida.
refusal-only-host-can-seat-computer = Solo { $host }, que abrió la mesa, puede añadir a la CPU. Pídeselo, o empieza tu propia partida.
refusal-only-host-can-start = Solo { $host }, que abrió la mesa, puede empezar la partida. Pídeselo, o empieza la tuya.
refusal-table-full = La mesa está llena. Empieza otra partida con /{ $command }.
refusal-not-challenged = Solo { $guest } puede responder a este desafío. Empieza tu propia partida con /{ $command }.
refusal-invitation-closed = Esa invitación ya no está abierta. Empieza tu propia partida con /{ $command }.
refusal-lobby-needs-server = La sala muestra las partidas de un servidor, así que úsala en uno. Las tuyas están en /game list.
refusal-seat-closed = Esa mesa ya no está abierta. Pulsa «Actualizar» para ver cuáles quedan.
refusal-opponent-left = Tu rival se fue. Busca a alguien más con /{ $command }.

refusal-no-game = No tienes ninguna partida aquí. Usa /help para empezar una.
refusal-no-game-in-channel = No tienes ninguna partida en este canal. Consulta /game list e indica una con la opción game.
refusal-no-finished-game = Aún no tienes ninguna partida terminada aquí. Termina una primero.
refusal-still-playing = Esa partida sigue en curso. Vuelve cuando termine.
refusal-never-started = Esa partida nunca empezó. Las que sí se jugaron están en /game history.
refusal-no-such-game = Aquí no existe esa partida. Las tuyas están en /game list.
refusal-several-games = Tienes varias partidas aquí. Indica una con la opción game: { $codes }.
refusal-over-see-history = Esa partida ya terminó. Mírala con /game history.
refusal-no-board-yet = Esa partida no ha empezado, así que aún no hay tablero.

refusal-not-a-player = No estás en esta partida. Empieza la tuya con /{ $command }.
refusal-game-over = Esa partida ya terminó. Empieza otra con /{ $command }.
refusal-not-your-turn = No es tu turno. Espera a { $name }.
refusal-has-left = Saliste de esta partida. Los demás siguen jugando.
refusal-not-started = Esa partida aún no ha empezado. Usa los botones de su invitación.
refusal-turn-passed = Ese turno ya pasó, así que no se cambió nada. Vuelve a mirar el tablero.
refusal-move-too-long = Una jugada puede tener { $most } caracteres como máximo.
refusal-no-hints = Este juego no tiene pistas: la pista sería la respuesta.
refusal-no-rated-hints = En una partida puntuada no hay pistas. Empieza una con rated:false, o juega contra la CPU.

refusal-draw-needs-two = Solo se puede acordar un empate en una partida de dos. Sigue jugando, o abandona.
refusal-no-undo-with-chance = En un juego con dados, secretos o preguntas no se pueden deshacer jugadas. Sigue jugando.
refusal-no-rated-undo = En una partida puntuada no se pueden deshacer jugadas. Empieza una con rated:false.
refusal-board-does-not-turn = Este tablero no gira por sí solo. «Girar» te lo muestra desde el otro lado.
refusal-nothing-to-undo = Aún no tienes ninguna jugada que deshacer.
refusal-no-offer = No hay ninguna oferta pendiente, { $name }. Sigue jugando.
refusal-too-late-to-undo = Esa jugada ya no se puede deshacer. Sigue jugando.
refusal-already-offered = Tu oferta sigue en pie hasta la próxima jugada. Espera la respuesta.
refusal-answer-offer-first = Responde primero a la oferta que hay en el tablero.
refusal-offer-too-soon = Acabas de hacer una oferta. Haz dos jugadas más antes de la siguiente.
refusal-own-offer = Esa oferta es tuya. Espera la respuesta, o pulsa «Rechazar» para retirarla.
refusal-offer-replaced = Esa oferta ya no está en pie. Vuelve a mirar el tablero.
refusal-offer-gone = Esa oferta ya no está en pie. Sigue jugando.

refusal-not-moderator = Solo la moderación (Gestionar mensajes) puede terminar una partida. Para abandonar la tuya, usa /game resign.
refusal-end-elsewhere = Esa partida está en otro canal. Termínala allí.
refusal-nothing-to-end = Esa partida ya acabó, así que no hay nada que terminar.
