command-admin = Elige dónde funciona Parlor y qué ofrece en este servidor
command-admin-channels = Limita Parlor a los canales que elijas
command-admin-games = Activa o desactiva juegos, torneos, dados, mascotas, el tablero libre, la sala o los retos
command-admin-language = Elige el idioma de lo que ve todo el mundo
command-admin-language-language = auto sigue el idioma principal del servidor
command-admin-daily = Publica los retos diarios en un canal cada mañana
command-admin-daily-channel = Dónde publicarlos; si lo omites, la publicación se desactiva
command-admin-daily-hour = La hora de la publicación, en UTC (por defecto: 7)
command-admin-reset = Reinicia una clasificación o las puntuaciones de una persona
command-admin-channels-add = Permite usar Parlor en este canal y sus hilos
command-admin-channels-remove = Quita este canal de la lista
command-admin-games-off = Desactiva esto
command-admin-games-on = Vuelve a activar esto
command-admin-reset-game = Solo este juego; si lo omites, todos
command-admin-reset-user = Solo esta persona; si lo omites, todo el mundo

command-board = Un tablero libre para cualquier juego, o un mapa de rol
command-board-new = Prepara un tablero libre para este canal
command-board-show = Vuelve a mostrar el tablero de este canal
command-board-add = Pon una pieza en una casilla vacía
command-board-remove = Quita una pieza del tablero
command-board-select = Selecciona una pieza y mira adónde puede ir
command-board-move = Mueve la pieza que tienes seleccionada
command-board-undo = Deshaz el último cambio en las piezas
command-board-lock = Bloquea el tablero para los demás, o desbloquéalo
command-board-close = Cierra el tablero
command-board-rows = De 2 a 26; 8 por defecto
command-board-columns = De 2 a 26; 8 por defecto
command-board-setup = Las piezas iniciales; unas pocas por defecto
command-board-piece = El tipo de pieza, o un muro o una ficha
command-board-team = Las blancas juegan hacia arriba; las negras, hacia abajo
command-board-letter = De la A a la Z, para una ficha con letra
command-board-square = Por ejemplo, e4; o indica fila y columna
command-board-row = Se cuenta desde arriba, empezando en 1
command-board-column = Se cuenta desde la izquierda, empezando en 1

command-checkers = Juega a las damas (inglesas): captura todas las piezas rivales

command-chess = Juega al ajedrez: da jaque mate al rey

command-connect4 = Juega a Conecta 4: alinea cuatro fichas

command-farkle = Tienta a la suerte con seis dados, de 1 a 6 jugadores
command-farkle-rules = estándar: puntúan escaleras y parejas, 500 para entrar; dobles: cada dado tras un trío lo duplica
command-farkle-target = La puntuación que hay que alcanzar; 10.000 por defecto

command-game-finished-code = El código de una partida terminada
command-game = Consulta, muestra, abandona y repasa tus partidas
command-game-list = Mira tus partidas en este servidor, empezando por las que esperan tu jugada
command-game-show = Vuelve a publicar el tablero de una partida
command-game-resign = Abandona una partida
command-game-draw = Ofrece un empate, o acéptalo
command-game-undo = Pide deshacer tu última jugada en una partida amistosa
command-game-hint = Pide una pista en una partida amistosa
command-game-history = Repasa tus partidas terminadas y descarga sus jugadas
command-game-review = Evalúa las jugadas de una partida terminada y aprende de los errores
command-game-end = Termina cualquier partida (para moderadores)
command-game-code-if-several = El código de la partida; solo hace falta si tienes varias aquí
command-game-code = El código de la partida

command-help = Empieza una partida y consulta los comandos y las reglas
command-help-topic = Las reglas de un juego, u otro tema

command-highlow = Adivina el número secreto antes de quedarte sin energía
command-highlow-mode = clásico: del 1 al 10, 27 de energía; ajustado: 17 de energía; cien: del 1 al 100, 401 de energía

command-daily = Resuelve los problemas de hoy, o juega con los dados del día
command-daily-game = Qué reto; si lo omites, los verás todos

command-leaderboard = Mira quién va en cabeza en este servidor
command-leaderboard-game = De qué juego; si lo omites, las victorias puntuadas en todos
command-leaderboard-period = Desde siempre (por defecto), la temporada de este mes o la del mes pasado

command-liarsdice = Apuesta y miente sobre los dados ocultos de toda la mesa, de 2 a 6 jugadores
command-liarsdice-rules = calza: también puedes cantar que una apuesta es exacta, para recuperar un dado

command-lobby = Únete a una mesa abierta o mira una partida en curso de este servidor

command-match-position = Empieza una partida amistosa desde una posición o una lista de jugadas
command-match-board = giratorio: se orienta hacia quien juega (por defecto); fijo: quien empieza queda siempre abajo
command-match-clock-fischer = Por jugada: blitz 30 s, normal 5 min (por defecto), lento 3 días; o min en total + s por jugada
command-match-clock = Tiempo por jugada: blitz 30 segundos, normal 5 minutos (por defecto), lento 3 días
command-match-opponent = A quién desafías; si lo omites, puede unirse cualquiera
command-match-computer = Juega contra la CPU en este nivel
command-match-first = Quién empieza (por defecto: azar)
command-match-rated = Si cuenta para la clasificación de este servidor (por defecto: true)

command-math = Un duelo de cálculo mental: tres errores y quedas fuera
command-math-questions = variadas: sumar, restar y multiplicar; sumas: solo sumar

command-move = Haz una jugada escribiéndola
command-move-move = Tu jugada

command-othello = Juega a Othello: encierra fichas para voltearlas y termina con más que tu rival

command-pet = Adopta una mascota y cuídala
command-pet-adopt = Adopta tu propia mascota
command-pet-show = Abre la tarjeta de tu mascota, o visita la de otra persona
command-pet-talk = Escucha cómo se siente tu mascota y qué quiere
command-pet-feed = Dale de comer a tu mascota
command-pet-walk = Pasea un kilómetro, a ver qué pasa
command-pet-play = Juega con tu mascota y enséñale un truco
command-pet-discipline = Regaña a tu mascota por su última travesura
command-pet-journal = Mira los hitos, los trucos, las amistades y la colección de una mascota
command-pet-playdate = Invita a la mascota de otra persona a jugar con la tuya
command-pet-rename = Cámbiale el nombre a tu mascota
command-pet-sitter = Deja a tu mascota en la guardería mientras no estás
command-pet-release = Búscale un nuevo hogar a tu mascota
command-pet-name = Su nombre, de 1 a 32 caracteres
command-pet-species = Qué animal es; si lo omites, será una sorpresa
command-pet-user = De quién es la mascota que visitas; si lo omites, la tuya
command-pet-guest = De quién es la mascota que invitas
command-pet-private = Haz esta visita sin que se vea en el canal

command-privacy = Consulta o borra lo que Parlor guarda sobre ti
command-privacy-export = Descarga todo lo que Parlor guarda sobre ti
command-privacy-erase = Borra todo lo que Parlor guarda sobre ti

command-roll = Tira los dados
command-roll-dice = Por ejemplo, d20+5 ventaja, 2d6+3 fuego, 6x4d6dl1, 3d6!, 6d10>=7 o d%; 1d6 por defecto
command-roll-private = Muestra la tirada solo para ti

command-royale = Cálculo mental para hasta 50 a la vez: tres vidas por persona, y solo gana una

command-settings = Elige tu idioma y si quieres los avisos en el canal, por MD o desactivados
command-settings-language = El idioma de lo que solo ves tú; auto sigue el de tu aplicación de Discord
command-settings-pings = Dónde te avisa Parlor de los desafíos y los turnos

command-skirmish = Dirige cinco miniaturas en un combate de diez minutos por tres banderas

command-stats = Mira los ratings, resultados y récords de alguien
command-stats-user = De quién; si lo omites, los tuyos
command-stats-game = Muestra solo este juego

command-tictactoe = Juega al tres en raya (gato, ta-te-ti): alinea tres marcas

command-tournament = Organiza un torneo de cualquier juego para dos
command-tournament-new = Abre un torneo de hasta 256 jugadores
command-tournament-show = Vuelve a mostrar el panel de un torneo
command-tournament-leave = Sal de un torneo y abandona cualquier partida que tengas en él
command-tournament-end = Termina un torneo sin que lo gane nadie (para moderadores)
command-tournament-game = A qué se juega
command-tournament-format = eliminatoria (por defecto): si pierdes, sales; suizo: juegas cada ronda; arena: contrarreloj
command-tournament-rounds = Para un suizo; por defecto, las necesarias para decidir quién gana
command-tournament-minutes = Cuánto dura una arena; 30 por defecto
command-tournament-starts = Por ejemplo, «en 2h», o una marca de tiempo de Discord; si lo omites, tú pulsas «Empezar»
command-tournament-name = Un nombre para el torneo y su trofeo
command-tournament-which = Su número; solo hace falta si hay varios aquí

command-yahtzee = Cinco dados, tres tiradas y trece casillas por llenar, de 1 a 6 jugadores
