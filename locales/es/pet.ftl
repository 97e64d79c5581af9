pet-guide-title = Mascotas
pet-guide =
    Adopta una mascota con /pet adopt. Es la misma en todos los servidores, y nunca muere ni se va. /pet show abre su tarjeta, y con la opción private la visita no se ve en el canal.

    El hambre y el aburrimiento suben con el tiempo y deciden su humor. Basta con una visita al día: «Hablar», «Alimentar», «Pasear» y «Jugar». Con cinco días de juego aprende su primer truco.

    El primer paseo del día es una escena con una decisión, que puede traer cola días después. Los kilómetros abren lugares nuevos. Paseando aparecen cosas para ponerse, para jugar y para completar series: mira «Cosas» y /pet journal.

    Toda mascota hace travesuras de vez en cuando y se vuelve más independiente. Regáñala una vez para compensarlo; si la regañas sin motivo, hieres sus sentimientos. Con 60 de independencia se niega a hablar, hasta que la convenzas con cuidados y regañándola cuando toca.

    Su carácter depende de cómo la críes. De las comidas sale un alma hogareña; de los paseos, un espíritu aventurero; del juego, una estrella de circo; de las charlas y la disciplina justa, un pedazo de pan; y de las travesuras sin regañar, una buena pieza. Lo que más cuenta es lo que decides en los paseos. El carácter se asienta tras 30 días de cuidados, y luego puede cambiar poco a poco.

    Indica a alguien en /pet show para darle a su mascota una golosina, un mimo o un hallazgo repetido. /pet playdate junta a dos mascotas.

    Crece con los días de cuidados: uno por día (UTC), por mucho que pulses. Una racha admite 48 horas entre visitas y hace más probables los hallazgos raros. ¿Te vas de viaje? /pet sitter la deja en la guardería: pone en pausa sus necesidades y protege la racha hasta 21 días. Cada día de cuidados recupera medio día de ese margen.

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

# Moods must have no gender.
pet-mood-proud = radiante de orgullo
pet-mood-happy = feliz
pet-mood-content = a gusto
pet-mood-sheepish = con cara de culpa
pet-mood-restless = impaciente
pet-mood-grumpy = de mal humor
pet-mood-mad = echando chispas
pet-mood-sulking = haciendo pucheros
pet-mood-aloof = distante

# Each character suits a pet of either gender. Causes follow "gracias a", so none begins with "el".
pet-character-cosy = un alma hogareña
pet-character-bold = un espíritu aventurero
pet-character-playful = una estrella de circo
pet-character-gentle = un pedazo de pan
pet-character-wild = una buena pieza
pet-cause-cosy = las comidas y las comodidades
pet-cause-bold = los paseos y las aventuras
pet-cause-playful = los juegos y las bromas
pet-cause-gentle = la bondad y la disciplina justa
pet-cause-wild = tanto salirse con la suya o recibir regaños injustos
pet-character-unformed = Su carácter dependerá de cómo críes a tu mascota.
pet-character-forming =
    Va camino de ser **{ $character }**, gracias a { $cause }. { $days ->
        [one] Su carácter se asienta en { $days } día.
       *[other] Su carácter se asienta en { $days } días.
    }
pet-character-settled = Ya es **{ $character }**, gracias a { $cause }.
pet-character-changing = Es **{ $settled }**, pero se está convirtiendo en { $character }, gracias a { $cause }.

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
pet-with-sitter = En la guardería. Sus necesidades quedan en pausa hasta la próxima charla, comida, paseo o juego.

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
# A walk is a kilometre, in every file.
pet-miles = { $miles } km
pet-grows-in =
    { $days ->
        [one] crece en { $days } día
       *[other] crece en { $days } días
    }
pet-points-today = cuidados de hoy: { $points } de { $most }

pet-button-talk = Hablar
pet-button-feed = Alimentar
pet-button-walk = Pasear
pet-button-play = Jugar
pet-button-discipline = Regañar
pet-button-bye = Adiós
pet-button-things = Cosas
pet-button-journal = Diario
pet-button-treat = Golosina
pet-button-pat = Mimo
pet-button-gift = Regalo

pet-shows-trick = { $name } te demuestra que sabe { $trick }.

pet-visited-glad = { $name } se alegra muchísimo de ver a { $visitor }.
pet-visited-wary = { $name } no le quita el ojo de encima a { $visitor }.
pet-visited-away = { $name } le manda una postal a { $visitor }.
pet-treat-glad = { $name } acepta una golosina de { $visitor }, y le revisa la otra mano.
pet-treat-wary = { $name } acepta una golosina de { $visitor }, sin que sirva de precedente.
pet-pat-glad = { $visitor } da con el punto exacto, y { $name } se va cayendo de lado poco a poco.
pet-pat-wary = { $name } le permite a { $visitor } un mimo, y por muy poco no le permite otro.
pet-had-visitors =
    { $visits ->
        [one] { $name } tuvo una visita.
       *[other] { $name } tuvo { $visits } visitas.
    }
pet-was-given = Un regalo de otra mascota: { $gift }

pet-gift-title = Un regalo
pet-gifts = { $giver } tiene hallazgos repetidos que le faltan a { $name }.
pet-give = Regala uno
pet-gift-given = { $giver } se desprende de su tesoro con valentía, y { $name } tiene algo nuevo: { $gift }

pet-playdate-title = Un encuentro para jugar
pet-playdate-whose = **{ $name }** (la mascota de { $owner })
pet-playdate-invitation = { $host } quiere que { $guest } venga a jugar.
pet-playdate-lapses = La invitación caduca { $until }.
pet-button-accept = Aceptar
pet-button-decline = Rechazar
pet-playdate-ping = { $owner } invita a tu mascota a jugar con la suya.
pet-playdate-link = Ir al canal
pet-playdate-declined = { $first } y { $second } jugarán en otra ocasión.
pet-playdate-first = **{ $first }** y **{ $second }** se ven por primera vez.
pet-playdate-again = **{ $first }** reconoce a **{ $second }** al instante. Jugaron por última vez { $last }.
pet-playdate-best-friends = **{ $first }** y **{ $second }** son inseparables, y este es su encuentro número { $count }.
pet-playdate-first-friend = { $name } hizo su primera amistad.

pet-things = { $name } desparrama todas sus cosas por el suelo.
pet-things-none = { $name } aún no tiene nada que ponerse ni con qué jugar. En el primer paseo del día suele aparecer algo.
pet-things-spares = Para regalar un hallazgo repetido, indica a alguien en /pet show.
pet-wear = Ponerse
pet-play-with = Jugar con
pet-wear-nothing = Nada
pet-dressed = { $name } se lo pone, y se va a buscar un espejo.
pet-undressed = { $name } nota una corriente de aire.

pet-wants-food = { $name } quiere comer.
pet-wants-fun = { $name } quiere pasear o jugar.
pet-wants-company = { $name } solo quiere tu compañía.
pet-ate = { $name } come.
pet-full = { $name } ya no tiene hambre, y prueba un bocado por educación.
pet-walked = Paseas un kilómetro con tu mascota.
pet-played = Juegas un rato con tu mascota.
pet-played-again = El primer juego del día fue el mejor; un paseo o un juguete ayudarían más.
pet-next-trick =
    { $days ->
        [one] Próximo truco en { $days } día de juego.
       *[other] Próximo truco en { $days } días de juego.
    }
pet-came-home = { $name } volvió de la guardería, y el tiempo corre de nuevo.

pet-remembers-scene = { $name } se acuerda de esto. La última vez elegiste «{ $choice }».
pet-step-towards = Un pasito más para ser { $character }.

pet-milestone-adopted = Encontró un hogar
pet-milestone-grew =
    { $species-gender ->
        [feminine] Se convirtió en una **{ $species } { $stage-feminine }**
       *[masculine] Se convirtió en un **{ $species } { $stage }**
    }
pet-milestone-became = Llegó a ser **{ $character }**
pet-milestone-learned = Aprendió a **{ $trick }**
pet-milestone-opened = Un lugar nuevo para pasear: **{ $place }**
pet-milestone-completed = Completó una serie: **{ $set }**. Su premio, para ponérselo: { $prize }
pet-milestone-streak = Una racha de **{ $days } días**
pet-milestone-friend = Hizo su primera amistad

pet-journal-title = Diario
pet-journal-milestones = Hitos
pet-journal-tricks = Trucos
pet-journal-friends = Amistades
pet-journal-collection = Colección
pet-journal-places = Lugares: { $places }.
pet-journal-next-place = El próximo está a { $miles } km.
pet-journal-next-place-soon = Hay otro a la vuelta de la esquina.
pet-journal-scenes = Escenas vividas: { $met } de { $total }
pet-journal-no-friends = Aún no tiene amistades. Invita a otra mascota con /pet playdate.
pet-journal-friend = **{ $name }** · { $playdates ->
        [one] { $playdates } encuentro, { $last }
       *[other] { $playdates } encuentros, el último { $last }
    }
pet-journal-spares = Repetidos para regalar: { $spares }
pet-journal-finds = Hallazgos: { $count } de { $total }. Cada serie completa da algo que ponerse.

pet-misbehaved = **¡Eso no se hace!** { $misdeed }, y se vuelve más independiente.
pet-not-yet-disciplined = Travesura sin regañar: { $misdeed }.
pet-disciplined = { $name } sabe que se lo merecía, y se vuelve menos independiente.
pet-wronged = { $name } no hizo nada malo, y eso le dolió. Hablarle ayudará.
pet-too-independent = { $name } se ha vuelto demasiado independiente y se niega a hablar. Regaña a tu mascota por cada travesura, y luego aliméntala, paséala y juega con ella hasta que su independencia baje de { $limit }.

pet-found = { $name } encuentra { $find }.
pet-found-new = ¡Algo nuevo para la colección!
pet-found-rare = ¡Un hallazgo raro!
pet-kept-new = Algo nuevo para la colección: { $find }
pet-kept-spare = Un hallazgo repetido, para regalar: { $find }

pet-goodbye-aloof = { $name } te mira marchar, pero solo cuando no te das cuenta.
pet-streak-ends = Sin otra visita, la racha termina { $deadline }.
pet-come-back = Vuelve con /pet show.

pet-release-title = ¿Dar tu mascota en adopción?
pet-release-good-home = { $name } irá a un buen hogar, y podrás volver a adoptar cuando quieras.
pet-release-is-final = Se lleva sus días de cuidados, sus hallazgos, sus trucos y sus amistades, y no se puede deshacer.
pet-release-or-sitter = Si solo necesitas un descanso, tienes /pet sitter.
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
pet-points =
    { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }
pet-leaderboard-rule = Por cuidados. Cada día (UTC) da un punto por una charla, otro por una comida, otro por un paseo, otro por un juego y otro por hacer feliz a la mascota. Regañarla sin motivo resta dos de los de ese día.

pet-none-yet = Aún no tienes mascota. Encuentra una con /pet adopt.
pet-friend-has-none = { $owner } aún no tiene mascota. Puede encontrar una con /pet adopt.
pet-bots-have-none = Los bots no tienen mascota. Indica a una persona.
pet-gone = Esa mascota se fue a un nuevo hogar. Mira la tuya con /pet show, o encuentra una con /pet adopt.
pet-not-yours = Solo quien adoptó a esta mascota puede cuidarla. Para darle una golosina o un mimo, indica a esa persona en /pet show.
pet-set-aside = Los datos de esa mascota no se pudieron leer, así que quedan guardados pero apartados hasta que Parlor pueda leerlos. ¡Lo siento! Avisa a quien administra este bot, por favor.
pet-for-visitors = Eso es para las visitas. Abre la tarjeta de tu mascota con /pet show.
pet-lacks-thing = Tu mascota aún no ha encontrado eso. En «Cosas» verás lo que tiene.
pet-scene-over = Esa escena ya terminó. La próxima llegará con el primer paseo del día.
pet-is-away = { $name } está en la guardería.
pet-visited-today = Hoy ya le diste a { $name } una golosina o un mimo. Vuelve { $next }.
pet-gifts-none = { $giver } no tiene ningún hallazgo repetido que le falte a { $name }. Lo que aparece dos veces se guarda para regalar.
pet-gift-gone = No tienes ese hallazgo repetido, o { $name } ya lo consiguió.
pet-playdate-needs-another = Para un encuentro hacen falta dos. Indica a otra persona que tenga mascota.
pet-playdate-unseen = Aquí nadie más puede ver las respuestas de Parlor. Invita a esa persona en un canal que compartas con ella.
pet-playdate-not-yours = Solo { $owner } puede responder a esta invitación.
pet-playdate-lapsed = Esa invitación ya se respondió, se reemplazó o caducó. Envía otra con /pet playdate.
pet-playdate-had-today = Esas dos mascotas ya jugaron hoy. Podrán verse otra vez { $next }.
