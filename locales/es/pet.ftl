pet-guide-title = Mascotas
pet-guide =
    Adopta una mascota con /pet adopt. Es la misma en todos los servidores, y nunca muere ni se va. /pet show abre su tarjeta, o visita la mascota de otra persona.

    El hambre y el aburrimiento suben con el tiempo y deciden cómo está: feliz, a gusto, impaciente, de mal humor o echando chispas. Con una visita al día está a gusto. Pulsa «Hablar» para saber qué quiere, y «Alimentar» para quitarle el hambre.

    «Pasear» y «Jugar» alivian el aburrimiento. Cada paseo es un kilómetro que abre el apetito, y el primero del día trae un hallazgo. El primer juego del día ayuda más que un paseo, los siguientes menos, y con cinco días de juego aprende un truco.

    Toda mascota hace travesuras de vez en cuando y se vuelve más independiente. Regáñala una vez para compensarlo; si la regañas sin motivo, hieres sus sentimientos. Con 60 de independencia se niega a hablar, hasta que la convenzas con cuidados y regañándola cuando toca.

    Crece con los días de cuidados: uno por día (UTC), por mucho que pulses. Una racha admite 48 horas entre visitas y hace más probables los hallazgos raros. ¿Te vas de viaje? /pet sitter la deja en la guardería y detiene el tiempo hasta que vuelvas a cuidarla.

# Each species has a .gender, and each stage a .feminine form to agree with it.
pet-word-dog = perro
    .gender = masculine
    .also = perra, perrito, perrita, cachorro
pet-word-cat = gato
    .gender = masculine
    .also = gata, gatito, gatita, michi
pet-word-dragon = dragón
    .gender = masculine
    .also = dragona
pet-word-parrot = loro
    .gender = masculine
    .also = lora, lorito, perico, cotorra, papagayo
pet-word-frog = rana
    .gender = feminine
    .also = ranita, sapo

pet-stage-baby = bebé
    .feminine = bebé
pet-stage-young = joven
    .feminine = joven
pet-stage-teenage = adolescente
    .feminine = adolescente
pet-stage-grown = adulto
    .feminine = adulta
pet-stage-venerable = venerable
    .feminine = venerable
pet-stage-legendary = legendario
    .feminine = legendaria

# Moods follow "está", and must have no gender.
pet-mood-happy = feliz
pet-mood-content = a gusto
pet-mood-restless = impaciente
pet-mood-grumpy = de mal humor
pet-mood-mad = echando chispas
pet-mood-and-hurt = { $mood }, con los sentimientos heridos

pet-offer = **Para siempre**
    Basta con una visita al día.
pet-button-adopt = Adoptar mascota
pet-form-title = Adopta una mascota
pet-form-name = Nombre
pet-form-name-hint = De 1 a 32 caracteres
pet-form-species = Especie
pet-form-species-hint = { $species }, o en blanco para una sorpresa
pet-no-such-species = No hay «{ $typed }» en adopción. Escribe una de estas especies: { $species }; o déjalo en blanco.
pet-adopted = ¡Ya está en casa! Con una visita al día, { $name } estará a gusto.
pet-adopted-already = Ya tienes una mascota, y solo puedes tener una. Visítala con /pet show.
pet-renamed = { $name } se prueba el nuevo nombre y decide quedárselo.

pet-name-invisible = ese nombre sería invisible. Elige uno de 1 a { $most } caracteres que se vean
pet-name-too-long = ese nombre tiene { $length } caracteres. Elige uno de { $most } como máximo
pet-name-has-custom-emoji = un nombre no puede llevar emojis personalizados de un servidor, porque tu mascota te acompaña a todos. Usa un emoji estándar

pet-title =
    { $species-gender ->
        [feminine] Una { $species } { $stage-feminine }
       *[masculine] Un { $species } { $stage }
    }
pet-whose = **{ $name }**, la mascota de { $owner }
pet-quoted = «{ $words }»
pet-with-sitter = En la guardería: el tiempo y la racha están en pausa hasta la próxima charla, comida, paseo o juego.
pet-finds = Hallazgos, { $count } de { $total }: { $finds }
pet-tricks = Trucos: { $tricks }

pet-hunger = Hambre
pet-boredom = Aburrimiento
pet-independence = Independencia

pet-days-of-care =
    { $days ->
        [one] { $days } día de cuidados
       *[other] { $days } días de cuidados
    }
pet-streak = racha de { $streak }
pet-streak-and-best = racha de { $streak } (récord: { $best })
# A walk is a kilometre, here and in command.ftl and frog.ftl.
pet-miles = { $miles } km
pet-grows-in =
    { $days ->
        [one] crece en { $days } día
       *[other] crece en { $days } días
    }

pet-button-talk = Hablar
pet-button-feed = Alimentar
pet-button-walk = Pasear
pet-button-play = Jugar
pet-button-discipline = Regañar
pet-button-bye = Adiós

pet-greets-door = { $name } ya está en la puerta antes de que la abras.
pet-greets-nap = { $name } despierta de la siesta y finge llevar horas en pie.
pet-greets-seat = { $name } te ha estado calentando el asiento.
pet-greets-window = { $name } te esperaba mirando por la ventana.
pet-greets-laundry = { $name } emerge del cesto de la ropa.
pet-greets-dropping = { $name } viene a recibirte a toda prisa. Algo se rompe por el camino.
pet-greets-footsteps = { $name } reconoció tus pasos desde la esquina.
pet-shows-trick = { $name } te demuestra que sabe { $trick }.

pet-greets-pacing = { $name } va y viene sin parar.
pet-greets-clock = { $name } te mira, y luego mira el reloj.
pet-greets-unsettled = { $name } no para de moverse.

pet-greets-complaints = { $name } tiene una lista de quejas, pero se alegra de verte.
pet-greets-glaring = { $name } te fulmina con la mirada y se arrima un poquito.
pet-greets-sulking = { $name } pone mala cara justo donde sabe que la verás.

pet-greets-aloof = { $name } apenas levanta la vista.

pet-visited-glad = { $name } se alegra muchísimo de ver a { $visitor }.
pet-visited-wary = { $name } no le quita el ojo de encima a { $visitor }.
pet-visited-away = { $name } le manda una postal a { $visitor }.

pet-wants-food = { $name } está { $mood } y quiere comer.
pet-wants-fun = { $name } está { $mood } y quiere pasear o jugar.
pet-wants-company = { $name } está { $mood } y solo quiere tu compañía.
pet-ate = { $name } come.
pet-walked = Paseas un kilómetro con tu mascota.
pet-played = Juegas un rato con tu mascota.
pet-played-again = El primer juego del día fue el mejor; un paseo ayudaría más.
pet-next-trick =
    { $days ->
        [one] Próximo truco en { $days } día de juego.
       *[other] Próximo truco en { $days } días de juego.
    }
pet-learned = ¡{ $name } aprendió a **{ $trick }**!
pet-grew =
    { $species-gender ->
        [feminine] ¡{ $name } ya es una **{ $species } { $stage-feminine }**!
       *[masculine] ¡{ $name } ya es un **{ $species } { $stage }**!
    }
pet-came-home = { $name } volvió de la guardería, y el tiempo corre de nuevo.

pet-misbehaved = **¡Eso no se hace!** { $misdeed }, y se vuelve más independiente.
pet-not-yet-disciplined = Travesura sin regañar: { $misdeed }.
pet-disciplined = { $name } sabe que se lo merecía, y se vuelve menos independiente.
pet-wronged = { $name } no hizo nada malo, y eso le dolió. Hablarle ayudará.
pet-too-independent = { $name } se ha vuelto demasiado independiente y se niega a hablar. Regaña a tu mascota por cada travesura, y luego aliméntala, paséala y juega con ella hasta que su independencia baje de { $limit }.

pet-found = { $name } encuentra { $find }.
pet-found-new = ¡Algo nuevo para la colección!
pet-found-rare = ¡Un hallazgo raro!
pet-found-again = Eso ya lo tienes, así que se queda ahí para quien pase después.

pet-find-acorn = una bellota con grandes planes
pet-find-leaf = la hoja más roja del parque
pet-find-sock = el otro calcetín de alguien
pet-find-shell = una caracola, muy lejos del mar
pet-find-ball = una pelota de tenis, solo un poco babeada
pet-find-mushroom = un hongo de los de mirar y no tocar
pet-find-glove = un guante que saluda desde una reja
pet-find-balloon = un globo que se había dado por vencido
pet-find-bone = un hueso de pasado dudoso
pet-find-daisy = una margarita que dice que sí te quiere
pet-find-bolt = el tornillo que le falta a alguien
pet-find-ticket = una entrada para la función de la semana pasada
pet-find-piece = la última pieza del rompecabezas de alguien
pet-find-die = un dado que en su vida solo ha sacado treses
pet-find-crayon = el crayón rojo, el bueno
pet-find-bell = una campana a la que le queda un solo tilín
pet-find-yarn = la punta de un hilo de lana larguísimo
pet-find-spoon = una cuchara que de pequeña fue avioncito
pet-find-cap = una gorra que el viento ya no necesitaba
pet-find-pawn = un peón a una casilla de la gloria
pet-find-clover = un trébol de cuatro hojas
pet-find-key = la llave de una puerta que nadie ha encontrado
pet-find-map = un mapa con una X sobre tu propia casa
pet-find-ring = un anillo que, por suerte, no es el Único
pet-find-compass = una brújula que apunta a la cena
pet-find-urn = un ánfora que debería estar en un museo
pet-find-orb = una bola de cristal que ya te veía venir
pet-find-crown = una corona muy pequeñita
pet-find-gem = una gema del tamaño de una ciruela
pet-find-star = una estrella caída, todavía tibia

pet-goodbye-aloof = { $name } te mira marchar, pero solo cuando no te das cuenta.
pet-streak-ends = Sin otra visita, la racha termina { $deadline }.
pet-come-back = Vuelve con /pet show.

pet-release-title = ¿Dar tu mascota en adopción?
pet-release-good-home = { $name } irá a un buen hogar, y podrás volver a adoptar cuando quieras.
pet-release-is-final = Se lleva sus días de cuidados, sus hallazgos y sus trucos, y no se puede deshacer.
pet-release-or-sitter = Si solo necesitas un descanso, /pet sitter detiene el tiempo.
pet-released-title = Un nuevo hogar
pet-released-thanks = Gracias por el tiempo compartido. /pet adopt estará ahí cuando quieras.
pet-kept-title = Se queda
pet-kept = { $name } se queda contigo. Hazle una visita con /pet show.

pet-in-stats = Mascota: **{ $name }**
pet-kind =
    { $species-gender ->
        [feminine] { $species } { $stage-feminine }
       *[masculine] { $species } { $stage }
    }
pet-leaderboard-title = Mascotas · clasificación
pet-leaderboard-rule = Por días de cuidados: cada día (UTC) con una charla, comida, paseo o juego cuenta una vez.

pet-none-yet = Aún no tienes mascota. Encuentra una con /pet adopt.
pet-friend-has-none = { $owner } aún no tiene mascota. Puede encontrar una con /pet adopt.
pet-bots-have-none = Los bots no tienen mascota. Indica a una persona.
pet-gone = Esa mascota se fue a un nuevo hogar. Mira la tuya con /pet show, o encuentra una con /pet adopt.
pet-not-yours = Solo quien adoptó a esta mascota puede cuidarla. Mira la tuya con /pet show, o encuentra una con /pet adopt.
pet-set-aside = Los datos de esa mascota no se pudieron leer, así que quedan guardados pero apartados hasta que Parlor pueda leerlos. ¡Lo siento! Avisa a quien administra este bot, por favor.
