# Nothing agrees with $name, and buttons are infinitives, like those of the card.
scene-place-street = tu calle
scene-place-park = el parque
scene-place-canal = el canal
scene-place-market = el mercado
scene-place-woods = el bosque
scene-place-farm = la granja
scene-place-station = la estación
scene-place-beach = la playa
scene-place-castle = el castillo
scene-place-fair = la feria
scene-place-mountain = la montaña
scene-place-island = la isla

scene-sky-spring-sun = sol de primavera
scene-sky-spring-cloud = un día templado de primavera
scene-sky-spring-rain = chaparrones de primavera
scene-sky-spring-wind = brisa de primavera
scene-sky-spring-fog = neblina de primavera
scene-sky-summer-sun = calor de verano
scene-sky-summer-cloud = un día perezoso de verano
scene-sky-summer-rain = lluvia tibia de verano
scene-sky-summer-wind = brisa de verano
scene-sky-autumn-sun = sol bajo de otoño
scene-sky-autumn-cloud = un día gris de otoño
scene-sky-autumn-rain = llovizna de otoño
scene-sky-autumn-wind = vendaval de otoño
scene-sky-autumn-fog = niebla de otoño
scene-sky-winter-sun = escarcha y sol de invierno
scene-sky-winter-cloud = un día sereno de invierno
scene-sky-winter-rain = lluvia fría de invierno
scene-sky-winter-wind = viento cortante de invierno
scene-sky-winter-fog = niebla helada
scene-sky-winter-snow = nieve recién caída

scene-street_sofa = El sofá de los nuevos vecinos se ha atascado en la puerta, con los nuevos vecinos dentro de casa. { $name } inspecciona la mitad que sigue en la calle.
scene-street_sofa-a = Probar los cojines
scene-street_sofa-a-then = En cuanto { $name } se hunde en ellos, algo hace clic y el sofá entra solo. Los vecinos te piden que vuelvas cuando toque la escalera.
scene-street_sofa-b = Abrir un túnel
scene-street_sofa-b-then = { $name } se mete detrás de un cojín y sale al pasillo con el control remoto. Es de hace dos televisores.

scene-street_parcel = Tu paquete lo dejaron en el número cuatro. El del cuatro está en el nueve, y el del nueve, en la churrería. La cartera le enseña a { $name } un diagrama y un carrito lleno.
scene-street_parcel-a = Poner orden
scene-street_parcel-a-then = { $name } escolta cada paquete hasta su puerta. El tuyo, que llega el último, contiene una nota: tu pedido se enviará por separado.
scene-street_parcel-b = Revolverlos más
scene-street_parcel-b-then = El dentista recibe un monociclo, la churrera recibe un arpa y { $name } vuelve temprano a casa. Curiosamente, nadie llama para quejarse.

scene-street_cement = Un albañil acaba de alisar en la acera un cuadrado perfecto de cemento fresco. Mira a { $name } un buen rato y se va a buscar algo a la camioneta.
scene-street_cement-a = Dejar huella
scene-street_cement-a-then = { $name } se sienta encima, una sola vez y con gran precisión. El albañil vuelve, suspira y le pone un marco con la paleta.
scene-street_cement-b = Mantenerlo perfecto
scene-street_cement-b-then = Tres cochecitos y un corredor son desviados a tiempo. El albañil, conmovido, da un paso atrás para aplaudir a { $name }, y tiene que empezar de nuevo.

scene-street_piano = La niña del número seis practica el piano. Siempre se detiene a una nota del final y vuelve a empezar. Toda la calle está aferrada a las rejas, y { $name } se ha quedado a medio paso.
scene-street_piano-a = Poner la nota que falta
scene-street_piano-a-then = Lo que { $name } suelta por la ranura del buzón no es la nota correcta, ni exactamente una nota, pero veinte familias vuelven a respirar.
scene-street_piano-b = Darle tiempo
scene-street_piano-b-then = { $name } espera bajo la ventana, con toda su fe puesta en ella. Al noveno intento la niña lo consigue, pasa la página y descubre que hay más.

scene-street_hedge = Un vecino y una vecina no se hablan desde que discutieron por un seto. «Haz el favor de decirle a ese señor», le pide ella a { $name }, «que a su lado le hace falta una poda».
scene-street_hedge-a = Suavizar el mensaje
scene-street_hedge-a-then = { $name } va a la casa de al lado y mira al vecino con ternura. «¿Eso ha dicho?», pregunta él, muy colorado, y corre a buscar un peine.
scene-street_hedge-b = Decirlo con mímica
scene-street_hedge-b-then = { $name } hace de señora, de tijeras y, con especial sentimiento, de seto. Los dos vecinos se preguntan a la vez qué rayos fue eso. Cuenta como hablarse.

scene-street_knitter = La señora de la esquina ya les ha tejido fundas al buzón, a dos postes y a una bicicleta que se detuvo demasiado. Ahora mira a { $name } y cuenta puntos en voz baja.
scene-street_knitter-a = No moverse
scene-street_knitter-a-then = { $name } se duerme mientras le toman las medidas y despierta con bufanda. Puedes llevártela en cuanto la señora la separe del buzón.
scene-street_knitter-b = Seguir la lana
scene-street_knitter-b-then = La hebra lleva a { $name } por encima de dos muros y a través de una lavandería, hasta un señor que espera el autobús. De su suéter ya solo queda el cuello.

scene-street_doorbell = El número quince tiene un timbre nuevo, con cámara. «Hay alguien en la puerta», anuncia cuando pasa { $name }. ¡Alguien! Nunca le habían dado tanta importancia.
scene-street_doorbell-a = Tocar y esconderse
scene-street_doorbell-a-then = { $name } toca, se lanza detrás de una maceta y no mueve un músculo. Es el crimen perfecto, y está disponible en cámara lenta.
scene-street_doorbell-b = Dar un espectáculo
scene-street_doorbell-b-then = Muy lejos, en una reunión importante, un teléfono circula por debajo de la mesa. Cuando { $name } hace su entrada número catorce, el presidente ya tiene una favorita.

scene-street_bins = Nadie sabe qué contenedor toca sacar esta semana. Todos copian a los del número dos, y los del dos están de vacaciones. { $name } se detiene junto al verde, y tiemblan varias cortinas.
scene-street_bins-a = Lanzar un rumor
scene-street_bins-a-then = Basta un empujoncito hacia la calle. Salen retumbando treinta contenedores verdes, y otros treinta a la vuelta de la esquina. { $name } escucha cómo se extiende por la ciudad.
scene-street_bins-b = Ir a averiguarlo
scene-street_bins-b-then = { $name } explora tres calles más allá y regresa en la cabina del camión, con aires de general. Tocaba el azul.

scene-street_parking = Un alumno de autoescuela lleva un buen rato intentando estacionar frente a tu casa. El profesor ha empezado un crucigrama. El alumno mira a { $name } con ojos de súplica.
scene-street_parking-a = Dirigir desde un muro
scene-street_parking-a-then = { $name } indica izquierda, derecha y algo con pirueta. El alumno obedece en todo y queda perfectamente estacionado, al otro lado de la calle.
scene-street_parking-b = Dar ejemplo de calma
scene-street_parking-b-then = { $name } da dos vueltas sobre tu felpudo y entra marcha atrás en una siesta. «Así», dice el profesor. «Exactamente así».

scene-street_barber = El barbero quiere fotos nuevas del Antes y el Después para su ventana, pero todos sus clientes son tímidos. Lleno de esperanza, gira el sillón hacia { $name }.
scene-street_barber-a = Ser el Después
scene-street_barber-a-then = Tras una toalla caliente, { $name } está exactamente igual, pero en profunda paz. Entran cuatro señores y piden lo mismo.
scene-street_barber-b = Ser el Antes
scene-street_barber-b-then = Para prepararse, { $name } atraviesa un seto de ida y de vuelta. Al barbero le basta un vistazo, y hay que traerle un vaso de agua.

scene-street_fog = Hay tanta niebla que todas las casas de la calle parecen la tuya. { $name } se detiene ante una puerta que muy probablemente es la correcta.
scene-street_fog-a = Entrar y sentarse
scene-street_fog-a-then = Ya vas por la segunda tostada cuando alguien saca el tema. La familia es encantadora. Resulta que tampoco vive aquí.
scene-street_fog-b = Seguir adelante
scene-street_fog-b-then = { $name } encuentra una campana y abre la marcha, tilín, tilín. Detrás se forman seis vecinos perdidos y un autobús. La campana se va contigo a casa.

scene-street_retired = El señor de enfrente se jubiló el viernes y ya ha pintado la reja tres veces. Su esposa ha oído que { $name } puede pasar horas sin hacer nada, y pregunta si da clases.
scene-street_retired-a = Enseñar con el ejemplo
scene-street_retired-a-then = { $name } hace una demostración en el sofá. El alumno toma apuntes, pregunta qué viene después y se duerme a media pregunta.
scene-street_retired-b = Empezar poco a poco
scene-street_retired-b-then = Se sientan a ver cómo se seca la reja. Él aguanta seis minutos enteros, le estrecha a { $name } lo primero que encuentra y corre a anotarlo en una gráfica.

scene-street_rehearsal = Desde que { $name } revolvió los paquetes, el dentista domina el monociclo y la churrera se ha entregado al arpa. Están ensayando en la calle, y solo les falta el gran final.
scene-street_rehearsal-a = Subirse al dentista
scene-street_rehearsal-a-then = Dos vueltas sobre su cabeza, y { $name } ni se inmuta. Te dan una entrada para el estreno y un recordatorio de que te toca revisión.
scene-street_rehearsal-b = Hacer de público
scene-street_rehearsal-b-then = { $name } ocupa la primera fila, que es un escalón, y le cuida los churros a la arpista. Con el último acorde, ya hay menos que cuidar.

scene-street_fossil = Han acordonado la marca que { $name } dejó en el cemento. Una profesora les explica a unos curiosos que la hizo, hace noventa millones de años, una criatura magnífica.
scene-street_fossil-a = Confesar
scene-street_fossil-a-then = Con la mirada baja, { $name } se sienta en la marca. Encaja a la perfección. «¡La especie sigue viva!», susurra la profesora, y se quita el sombrero.
scene-street_fossil-b = Añadir más pruebas
scene-street_fossil-b-then = { $name } desliza bajo el cordón un hueso de la sopa. La profesora lo declara demasiado reciente y lo devuelve, pero aun así le dedica un capítulo.

scene-street_courtship = Desde que { $name } suavizó aquel mensaje, los vecinos del seto salen a podarlo a la misma hora. Hoy él está ante la reja de ella, con corbata, incapaz de dar un paso más.
scene-street_courtship-a = Encabezar el avance
scene-street_courtship-a-then = { $name } marcha hasta la puerta y llama. Él logra decir: «Bonito seto». Ella responde que siempre lo ha pensado, para sorpresa de toda la calle.
scene-street_courtship-b = Poner el romanticismo
scene-street_courtship-b-then = { $name } pasa bailando un tango con una margarita en la boca. Se ríen tanto que tienen que sostenerse el uno al otro, y tardan lo suyo en soltarse. Tú te quedas la margarita.

scene-park_statue = La estatua del fundador del parque lleva doscientos años señalando algo con severidad. { $name } cae en la cuenta de que nadie ha ido nunca a mirar.
scene-park_statue-a = Seguir el dedo
scene-park_statue-a-then = { $name } mantiene el rumbo a través de unos arbustos, un arenero y una partida de bolos. La línea termina en los baños. Era un hombre práctico.
scene-park_statue-b = Buscar un culpable
scene-park_statue-b-then = { $name } atrae al guarda del parque hasta el punto exacto. El hombre soporta el dedo un minuto entero, y luego confiesa que una vez barrió unas hojas debajo del quiosco.

scene-park_grass = El guarda olvidó su termo en medio del césped, junto al cartel de «Prohibido pisar el césped». Desde el borde, { $name } y él estudian la situación legal.
scene-park_grass-a = Girar el cartel
scene-park_grass-a-then = { $name } se acerca tan campante y le da la vuelta. Ahora la norma solo afecta a los del otro lado, y el guarda retoza como un corderito.
scene-park_grass-b = Cruzar sin pisarlo
scene-park_grass-b-then = Por un banco, una rama y un aspersor, { $name } llega sin rozar una brizna. El termo está vacío. El guarda se cuadra de todos modos.

scene-park_maze = Ya abrió el nuevo laberinto del parque, aunque los setos se plantaron la semana pasada y apenas te llegan al tobillo. Desde el centro, un señor le pide a { $name } que mande ayuda.
scene-park_maze-a = Acudir al rescate
scene-park_maze-a-then = Allá va { $name }, respetando cada seto, y ahora son dos los que no saben salir. Tú les das ánimos desde unos tres pasos de distancia.
scene-park_maze-b = Enviar provisiones
scene-park_maze-b-then = { $name } le pasa un sándwich por encima y luego entra a comerse la mitad. Acuerdan no moverse de ahí hasta que llegue el equipo de rescate.

scene-park_peacock = El pavo real del parque corta el paso y despliega despacio toda su cola ante { $name }. Luego espera. Al parecer, le toca a tu equipo.
scene-park_peacock-a = Usar el paraguas
scene-park_peacock-a-then = { $name } pide prestado un paraguas de lunares, se coloca de espaldas y aprieta el botón. El pavo real se va detrás de un arbusto a replantearse su carrera.
scene-park_peacock-b = Admirarlo todo
scene-park_peacock-b-then = { $name } elogia la cola ojo por ojo, y después da la vuelta para admirar el revés. Nadie había pedido nunca ver el revés. Te llevas una pluma de regalo.

scene-park_goalpost = Unos niños tienen un solo suéter, y una portería necesita dos postes. Lo han hablado y quieren ofrecerle el puesto a { $name }.
scene-park_goalpost-a = Ponerse el suéter
scene-park_goalpost-a-then = Es una pena dejarlo en el suelo, así que { $name } se mete dentro. Con los dos postes en el mismo sitio, el partido termina cero a cero.
scene-park_goalpost-b = Moverse un poquito
scene-park_goalpost-b-then = La portería mide un palmo cuando ataca un equipo y llega hasta el estanque cuando ataca el otro. { $name } sale a hombros de la mitad de los jugadores.

scene-park_cafe = Una niña muy pequeña ha abierto un restaurante debajo del tobogán. Todos los platos de la carta son piedritas. Acompaña a { $name } a su mesa.
scene-park_cafe-a = Felicitar a la chef
scene-park_cafe-a-then = Después de fingir con mucho tacto que mastica tres platos, { $name } manda sus felicitaciones. La chef dice que el último era la cuenta.
scene-park_cafe-b = Devolver el plato
scene-park_cafe-b-then = { $name } se desmaya por el exceso de sal. Encantada, la chef le grita a una cocina imaginaria y despide a todo el mundo. Te dan una bellota, cortesía de la casa.

scene-park_class = Una clase de taichí se ha quedado a la pata coja porque la maestra fue a atender el teléfono. Veinte personas tambaleantes buscan a quién seguir, y ven a { $name } estirándose.
scene-park_class-a = Terminar de estirarse
scene-park_class-a-then = El estiramiento termina, como todos los suyos, en el suelo. Al volver, la maestra encuentra veinte ronquidos y una solicitud para el curso avanzado.
scene-park_class-b = Inventar posturas
scene-park_class-b-then = La clase aprende La Salchicha Sobresaltada y La Garza Se Acuerda del Horno. Detrás de un árbol, la maestra observa a { $name } y toma apuntes.

scene-park_chess = Dos viejos amigos juegan en el parque la misma partida de ajedrez desde que tenían pelo. Los dos se han dormido, y { $name } tiene el tablero a su disposición.
scene-park_chess-a = Llevarse una pieza
scene-park_chess-a-then = { $name } se escapa con un peón. Ellos despiertan, estudian el tablero, y cada uno concluye en secreto que ha estado genial.
scene-park_chess-b = Hacer callar al parque
scene-park_chess-b-then = Hasta las palomas van de puntillas. Uno de los dos despierta, ve que podría dar mate en una, le guiña un ojo a { $name } y vuelve a cerrar los dos.

scene-park_wedding = Los invitados de una boda posan junto a la fuente, y la fotógrafa no logra que sonría un tío muy serio. Ya probó con el pajarito. Ahora recurre a { $name }.
scene-park_wedding-a = Caerse con gracia
scene-park_wedding-a-then = Allá va { $name }, de espaldas, a la caja del confeti. Todos lloran de risa menos el tío, que más tarde asegura que jamás se había divertido tanto.
scene-park_wedding-b = Sentarse sobre el tío
scene-park_wedding-b-then = { $name } se le acomoda encima como una bolsa de agua caliente, y al hombre se le derrite la cara entera. Esa es la foto que enmarcan. Sale un trozo de la novia.

scene-park_slide = Hace rato que salen ecos del gran tobogán de tubo. Contiene un padre, que solo quería demostrarle a su hija que no hay nada que temer. { $name } se asoma.
scene-park_slide-a = Hacerle compañía
scene-park_slide-a-then = { $name } se sienta a la salida y escucha. Es el primer rato de paz que tiene el hombre en cuatro años, y te pide que no te des prisa.
scene-park_slide-b = Lanzarse tras él
scene-park_slide-b-then = Se oye un retumbo, una pausa y algo parecido a un corcho. Sale el padre, y detrás, { $name } y tres niños que nadie sabía que estaban ahí.

scene-park_kite = Un niño le pide a { $name } que le sostenga la cometa mientras se ata los zapatos. Ya se está agachando cuando la gran ráfaga asoma por las canchas de tenis.
scene-park_kite-a = Atarla a algo
scene-park_kite-a-then = Lo más cercano es una silla plegable vacía. { $name } ya está lejos, admirando un arbusto, cuando el guarda vuelve con su café y la busca por todas partes menos por arriba.
scene-park_kite-b = Agarrarse fuerte
scene-park_kite-b-then = { $name } ve el quiosco desde el aire y aterriza antes del segundo nudo. El niño le entrega la cometa. Está claro que ella ya eligió.

scene-park_mime = Un mimo se ha quedado encerrado en una caja invisible junto al quiosco, y nadie lo mira. Entonces ve a { $name } y reconoce a alguien del oficio.
scene-park_mime-a = Meterse en la caja
scene-park_mime-a-then = Apenas caben. { $name } encuentra al fondo una escalera invisible, y el mimo se pone furioso al saber que todo este tiempo tuvo piso de arriba.
scene-park_mime-b = Dejarlo salir
scene-park_mime-b-then = La llave está bajo el felpudo invisible, tal como { $name } suponía. «Uf, menos mal», dice el mimo. Y luego: «Caramba».

scene-park_turned = Se llevaron a limpiar la estatua cuyo dedo siguió { $name }, y la han vuelto a poner al revés. Ahora el fundador señala algo completamente nuevo.
scene-park_turned-a = Partir otra vez
scene-park_turned-a-then = Esta línea termina en un roble hueco. Dentro, { $name } encuentra una brújula de regalo y una nota muy antigua: «Por fin. Me tenían mirando a los baños».
scene-park_turned-b = Probar por aquí cerca
scene-park_turned-b-then = Lo primero que queda en la línea de tiro es el puesto de rosquillas. { $name } no ve motivo para seguir cuestionando a un gran hombre.

scene-park_upmarket = Desde que { $name } devolvió las piedritas, el restaurante del tobogán se ha pasado a la alta cocina. Ahora sirve una sola piedrita, sobre una hoja. Y no tienes reserva.
scene-park_upmarket-a = Colarse por detrás
scene-park_upmarket-a-then = A la cocina se entra por las barras de trepar. { $name } cae justo en la mejor mesa, reservada para un conejo de peluche, y lo mira fijamente hasta que acepta compartirla.
scene-park_upmarket-b = Pedir para llevar
scene-park_upmarket-b-then = { $name } cena en un banco una galleta de verdad y se lleva la hoja a casa. La chef te grita desde lejos que no la metas en el lavaplatos.

scene-park_memoir = El señor al que { $name } fue a rescatar a aquel laberinto que llegaba al tobillo ha escrito un libro sobre su odisea. Firma ejemplares en la entrada, y se ha dejado barba para la ocasión.
scene-park_memoir-a = Representar la odisea
scene-park_memoir-a-then = { $name } interpreta la sed, la desesperación y la segunda a la izquierda. El público, fascinado, va detrás, y hay que rescatarlo.
scene-park_memoir-b = Hacer fila para la firma
scene-park_memoir-b-then = La dedicatoria dice: «Para { $name }, que volvió por mí». Entre las páginas mete de regalo su propio mapa. No es del laberinto, lo cual explica muchas cosas.

scene-canal_goodbye = Desde su barcaza, un matrimonio se despide de { $name } larga y cariñosamente. Luego zarpa en la misma dirección que tú, y justo a tu paso.
scene-canal_goodbye-a = Seguir despidiéndose
scene-canal_goodbye-a-then = Hay nueve despedidas más, cada una un poco más sentida. A la altura del segundo puente, { $name } ya tiene invitación para la graduación de la hija.
scene-canal_goodbye-b = Retarlos a una carrera
scene-canal_goodbye-b-then = { $name } lo da todo, en cámara lenta. El capitán se agacha para cortar mejor el viento. Una hoja adelanta a todo el mundo.

scene-canal_angler = El pescador lleva aquí treinta apacibles años sin que pique nada. Y ahora se le mueve el corcho. «Ay, no», le dice a { $name }. «¿Y ahora qué hago?».
scene-canal_angler-a = Tirar del hilo
scene-canal_angler-a-then = { $name } da un buen tirón, y sale un barquito de juguete. Temblando de alivio, el pescador te ruega que te lo lleves antes de que alguien crea que ha pescado algo.
scene-canal_angler-b = Esperar a que se le pase
scene-canal_angler-b-then = Clavan la vista en los sándwiches hasta que el corcho se calma. «Por poco», dice él, y le da las cortezas a { $name }.

scene-canal_lock = El esclusero le explica a { $name } que entra un barco, sube el agua y todo ello tarda veinte minutos. Hoy no hay barco, pero tiene una palangana.
scene-canal_lock-a = Subir en la palangana
scene-canal_lock-a-then = { $name } asciende dos metros sin mover un músculo. En casa se sienta al pie de la escalera, a esperar que abras el agua.
scene-canal_lock-b = Cruzar por la compuerta
scene-canal_lock-b-then = La compuerta es estrecha como un tablón. { $name } avanza palmo a palmo sobre las aguas rugientes, alcanza heroicamente la otra orilla y te encuentra allí. Tú fuiste por el puente.

scene-canal_swan = Un cisne ocupa el camino de la orilla de lado a lado. A una distancia prudente, dos ciclistas y un cartero esperan a que aparezca alguien como { $name }.
scene-canal_swan-a = Preguntar qué le pasa
scene-canal_swan-a-then = El cisne bufa durante un cuarto de hora, sobre todo acerca de los gansos. { $name } asiente sin parar. Ya desahogado, el cisne deja pasar a todos menos al cartero.
scene-canal_swan-b = Sostenerle la mirada
scene-canal_swan-b-then = Nadie parpadea. Por fin, el cisne recuerda que tiene una cita. { $name } mantiene la pose hasta perderlo de vista, y después necesita ir en brazos.

scene-canal_ducks = La carrera benéfica de patitos de goma terminó hace dos años, pero el 114 sigue compitiendo, a un metro de la meta. La jueza no se ha movido de su taburete. Saluda a { $name } con cansancio.
scene-canal_ducks-a = Hacer una olita
scene-canal_ducks-a-then = Casualmente, a { $name } se le cae un tronco al agua. Casualmente, la jueza está mirando las nubes. Te da el patito y sale corriendo a tomar el autobús.
scene-canal_ducks-b = Animarlo
scene-canal_ducks-b-then = { $name } ejecuta una coreografía completa con dos pompones de juncos. El patito, visiblemente emocionado, da media vuelta y pone rumbo a la salida.

scene-canal_painter = La dueña de una barcaza lleva una semana pincel en mano, sin que se le ocurra un nombre. «Lo próximo que oiga», le dice a { $name }, «va directo al casco».
scene-canal_painter-a = Hacer «prrrfff»
scene-canal_painter-a-then = Le pide a { $name } que lo repita, por la ortografía. El nombre ocupa la barcaza entera y un poco del timón.
scene-canal_painter-b = Parar a merendar
scene-canal_painter-b-then = En medio del silencio expectante, { $name } desenvuelve algo, y tú dices: «¿De dónde sacaste eso?». Ella lo pinta en dorado, con rosas en los signos de interrogación.

scene-canal_books = La librería flotante está muy torcida, porque todos los libros pesados quedaron del mismo lado. El dueño pregunta si { $name } puede hacer algo antes de que se moje Filosofía.
scene-canal_books-a = Dormir en Repostería
scene-canal_books-a-then = La cubierta se nivela justo cuando { $name } se acurruca entre los flanes. El dueño le pone delante un cartelito: «Elemento estructural. No se vende».
scene-canal_books-b = Revolver los estantes
scene-canal_books-b-then = Todo queda ordenado por olores, y el barco se endereza. Un señor que venía por derecho fiscal le da las gracias a { $name } y se va, radiante, con un libro de ponis.

scene-canal_bridge = Dos barcazas han coincidido ante un puente por el que solo cabe una, y los capitanes no paran de decirse «Usted primero». { $name } observa que a los dos ya les trepa la hiedra.
scene-canal_bridge-a = Tocar la bocina
scene-canal_bridge-a-then = { $name } salta a bordo y da un bocinazo. Cada capitán, muerto de vergüenza, cree que fue el suyo, y ambos retroceden pidiendo perdón hasta perderse de vista.
scene-canal_bridge-b = Tomar el timón
scene-canal_bridge-b-then = Al mando de { $name }, la barcaza más cercana solo choca con el lado izquierdo, el derecho y el izquierdo. Es la mejor maniobra del año.

scene-canal_tunnel = El túnel del canal mide un kilómetro y es famoso por su eco. { $name } prueba con un ruidito. Al cabo de un rato, el eco dice: «Perdón, ¿me lo repite?».
scene-canal_tunnel-a = Probar uno más difícil
scene-canal_tunnel-a-then = { $name } envía un trino, una gárgara y un hipo. Se oyen cuchicheos, y luego un intento bastante digno, hecho al parecer entre dos.
scene-canal_tunnel-b = Entrar a ver
scene-canal_tunnel-b-then = Túnel adentro, { $name } encuentra a un señor en una escalera, que hace de suplente mientras reparan el eco. Te regala un tornillo que le ha sobrado.

scene-canal_moorhen = Una gallineta está haciendo su nido en el único barco que iba a zarpar hoy. El capitán no tiene valor para decírselo, y se pregunta si { $name } podría.
scene-canal_moorhen-a = Darle la noticia
scene-canal_moorhen-a-then = { $name } solo alcanza a carraspear, y ya le han dado una ramita. Un rato después, el capitán levanta la vista de su propia ramita y cancela las vacaciones.
scene-canal_moorhen-b = Ofrecerle algo mejor
scene-canal_moorhen-b-then = { $name } le enseña el sombrero del esclusero, insistiendo en las vistas. Ella se lo queda en el acto. A él se le ruega que no asienta hasta nuevo aviso.

scene-canal_leaks = Una casa flotante tiene siete goteras, y su dueña tiene seis cacerolas. Ve pasar a { $name } por la orilla y le pide una segunda opinión.
scene-canal_leaks-a = Afinar las cacerolas
scene-canal_leaks-a-then = { $name } las cambia de sitio hasta que las gotas tocan un vals. Todo sigue igual de mojado, pero ella baila, y te regala una cuchara para dirigir la orquesta.
scene-canal_leaks-b = Buscar el rincón seco
scene-canal_leaks-b-then = Hay un solo cojín seco, y { $name } ya está encima. La dueña apila alrededor todo lo que tiene, y se sirven tostadas para tres en la más estrecha intimidad.

scene-canal_source = Todo gran río ha tenido quien descubra sus fuentes. { $name } se ha dado cuenta de que nadie se ha ocupado del canal, y ya te lleva un buen trecho de ventaja.
scene-canal_source-a = Remontar la corriente
scene-canal_source-a-then = Más allá de la fábrica de gas, donde terminan los mapas, { $name } da con una manguera que gotea. Guarda un momento de silencio y le pone tu nombre.
scene-canal_source-b = Decir que nace aquí
scene-canal_source-b-then = { $name } planta una bandera en el primer desagüe y llega a casa a tiempo para las entrevistas. Las protestas de una expedición rival, compuesta por un pato, se atribuyen a la envidia.

scene-canal_travellers = Días después de tantas despedidas, { $name } dobla un recodo y se topa con el mismo matrimonio en la misma barcaza. Han recorrido casi un kilómetro y traen mil historias del extranjero.
scene-canal_travellers-a = Ver las fotos
scene-canal_travellers-a-then = Son trescientas, casi todas de la misma vaca. { $name } se las pierde durmiendo en una litera tibia, y le dicen que es normal, que viajar cansa mucho.
scene-canal_travellers-b = Darles la bienvenida
scene-canal_travellers-b-then = Ni a los que dieron la primera vuelta al mundo los recibieron así. Le han traído a { $name } una caracola, hallada en la grava de un remoto estacionamiento.

scene-canal_loudhailer = La barcaza que { $name } bautizó con un «prrrfff» ha llegado a la esclusa. El reglamento obliga al esclusero a anunciar cada embarcación por megáfono. Lleva rato dejándolo para luego.
scene-canal_loudhailer-a = Anunciarla por él
scene-canal_loudhailer-a-then = { $name } le ahorra el mal trago y pronuncia el nombre con serena dignidad. Desde la barcaza llega la respuesta reglamentaria. Varias personas se quitan el sombrero.
scene-canal_loudhailer-b = Hacer como que no oye
scene-canal_loudhailer-b-then = { $name } pone cara de no entender hasta que él lo repite cuatro veces, cada vez más fuerte. A la quinta, empieza a ponerle sentimiento.

scene-canal_chicks = La gallineta que { $name } instaló en el sombrero del esclusero ya tiene cinco polluelos. Hoy les toca su primer chapuzón, y él está de rodillas en la orilla, intentando no llorar.
scene-canal_chicks-a = Enseñarles cómo se hace
scene-canal_chicks-a-then = { $name } se lanza primero, para que vean que no es nada. Los polluelos observan el panzazo, deliberan y bajan por la escalerilla.
scene-canal_chicks-b = Hacer de trampolín
scene-canal_chicks-b-then = Uno por uno, rebotan en { $name } y caen dando volteretas. La madre te deja una pluma. El esclusero dice que ahora el sombrero se le hace muy grande.

scene-market_cheese = En el puesto de quesos, un cartel dice: «Una muestra gratis por cliente». { $name } ya se comió la suya, y relee el cartel en busca de puntos débiles.
scene-market_cheese-a = Volver con disfraz
scene-market_cheese-a-then = { $name } vuelve bajo una hoja de repollo, luego en una bolsa de papel y luego como un tío de Bélgica. El quesero comenta que se ve que es una familia muy unida.
scene-market_cheese-b = Hacerla durar
scene-market_cheese-b-then = { $name } dedica veinte minutos a una miguita, con los ojos cerrados. El quesero, comprendido al fin, saca el queso que guarda para él.

scene-market_oranges = El frutero ha levantado una pirámide de cuatrocientas naranjas. { $name } las ha examinado todas, y la que quiere está abajo del todo.
scene-market_oranges-a = Sacarla de un tirón
scene-market_oranges-a-then = Sale limpiamente, y no se cae nada. El frutero mira a { $name } y luego le pide a todo el mercado, en un susurro, que de ahora en adelante pise con cuidado.
scene-market_oranges-b = Pedirla por favor
scene-market_oranges-b-then = El frutero baja trescientas noventa y nueve naranjas para llegar a ella. «Es la que yo habría elegido», le dice a { $name }.

scene-market_haggle = Al vendedor de alfombras le encanta regatear, pero hoy todo el mundo ha pagado sin más. Al borde de la desesperación, le enseña a { $name } un felpudo y pide un precio escandaloso.
scene-market_haggle-a = Desmayarse del precio
scene-market_haggle-a-then = { $name } se desploma, él se tira de los pelos y tú te marchas dos veces. Tras media hora gloriosa, resulta que él te ha comprado a ti la bolsa del pan.
scene-market_haggle-b = Probar la mercancía
scene-market_haggle-b-then = Una vez en el felpudo, no hay quien mueva a { $name }. El vendedor lo rebaja por estar ocupado, y termina ofreciéndote dinero para que te lo lleves. Tú pides más.

scene-market_cry = La frutera lleva cuarenta años gritando «¡Alricoplatanobaratoigaaa!» una vez por minuto. Hoy se ha quedado sin voz, y le señala a { $name } el cajón al que suele subirse.
scene-market_cry-a = Vender en silencio
scene-market_cry-a-then = { $name } se limita a sentarse junto a las peras con cara de creer en ellas. Los clientes se acercan de puntillas. Uno siempre había pensado que la frutera avisaba de algún peligro.
scene-market_cry-b = Encargarse del pregón
scene-market_cry-b-then = Lo que sale de { $name } suena a portón oxidado en un vendaval. Tres clientes de toda la vida dicen «Bueno, deme un kilo» y compran plátanos.

scene-market_ribbon = La señora que envuelve regalos es la más rápida de la región y nunca levanta la vista. { $name } se acaba de sentar en su mostrador, entre un florero y una tetera.
scene-market_ribbon-a = Quedarse ahí
scene-market_ribbon-a-then = Cuatro segundos después, { $name } está en una caja, entre papel de seda tibio, y no ve motivo de queja. Abres el regalo en casa y te quedas el lazo.
scene-market_ribbon-b = Tener una forma difícil
scene-market_ribbon-b-then = Cada vez que ella busca la cinta adhesiva, { $name } tiene otra forma. Por fin levanta la vista, con los ojos brillantes. No sentía nada igual desde aquella gaita.

scene-market_band = El hombre orquesta se separa, por diferencias artísticas entre sus brazos y sus piernas. Da su último concierto junto al puesto de huevos, y { $name } es la multitud.
scene-market_band-a = Apoyar a las piernas
scene-market_band-a-then = { $name } se lleva el tambor a paso de marcha, y las piernas, encantadas, van detrás. «¡Quédatelo!», grita el resto del hombre, que sigue mirando para el otro lado.
scene-market_band-b = Reunir a la banda
scene-market_band-b-then = { $name } pide la primera canción que aprendieron. Un pie empieza a marcar el compás, un codo cede, y al hombre se le hace tal nudo en la garganta que no puede con la armónica.

scene-market_gadget = Nadie sabe para qué sirve el cachivache de latón del puesto de antigüedades. Tiene una manivela, un embudo y una etiqueta que dice «Ni se le ocurra». { $name } no le quita el ojo.
scene-market_gadget-a = Girar la manivela
scene-market_gadget-a-then = Hace tictac, se estremece y calla. Al otro lado de la plaza, el reloj de la torre echa a andar por primera vez desde que hay memoria. { $name } se aleja con disimulo.
scene-market_gadget-b = Recostarse encima
scene-market_gadget-b-then = Resulta que está tibio y tiene la forma exacta de { $name }. «Conque para eso servía», dice el vendedor, y duplica el precio.

scene-market_queue = { $name } se detiene un momento en un hueco entre dos puestos. Cuando miras, tiene detrás una fila de ocho personas, y una novena pregunta si vale la pena esperar.
scene-market_queue-a = Abrir el negocio
scene-market_queue-a-then = Cuesta una galleta, y da derecho a ver a { $name } por delante. Varias personas se ponen otra vez en la fila.
scene-market_queue-b = Llevarlos de excursión
scene-market_queue-b-then = { $name } lleva a la fila dos veces alrededor de las flores, con patadita cada cuatro pasos, y la empalma con su propio final. Ahora avanza mucho más rápido.

scene-market_tins = Un puesto vende latas sin etiqueta, a diez centavos cada una. El dueño asegura que sabe lo que llevan con solo escucharlas. Le acerca una a { $name }.
scene-market_tins-a = Buscar la cena de oído
scene-market_tins-a-then = Pasan sesenta latas hasta que { $name } oye un guiso. Es guiso. El dueño confiesa que él lo decía al azar, y pregunta si admite aprendices.
scene-market_tins-b = Abrirla y ver
scene-market_tins-b-then = Él dice que es piña. Es una lata más pequeña. { $name } abre esa también, y habría seguido todo el día si la cuarta no hubiera sido de lentejas.

scene-market_plant = La florista tiene un helecho mustio que nadie compra. Ha oído que a las plantas les gusta que les hablen, pero se ha quedado sin temas. ¿Podría intentarlo { $name }?
scene-market_plant-a = Darle ánimos
scene-market_plant-a-then = Tras diez minutos de dulces murmullos de { $name }, una hoja levanta cabeza. También el señor del puesto de calcetines, que necesitaba oír todo eso.
scene-market_plant-b = Ser mala influencia
scene-market_plant-b-then = { $name } cuchichea algo en la maceta. El helecho se endereza, mira a los lados y empieza a inclinarse hacia la caja del dinero.

scene-market_mirrors = El sol ha llegado al puesto de espejos, y por todo el mercado se pasean manchas de luz. { $name } ha descubierto que el espejo grande se inclina.
scene-market_mirrors-a = Manejar el reflector
scene-market_mirrors-a-then = El haz cae sobre el pescadero. El hombre parpadea, suelta una merluza, le hace una seña a { $name } y canta el número que tiene preparado desde hace veinte años.
scene-market_mirrors-b = Apuntarlos todos aquí
scene-market_mirrors-b-then = { $name } junta el sol de nueve espejos en un solo cojín y se instala. La panadera, al pasar, le deja al lado la masa para que suba.

scene-market_cups = Un hombre con tres vasos y un garbanzo lleva todo el día engañando a la gente, e invita a { $name } a adivinar. Los que ya saben con quién se mete dejan las bolsas en el suelo para mirar.
scene-market_cups-a = Hacer mejores trampas
scene-market_cups-a-then = El hombre levanta los vasos y encuentra un rábano, su propio reloj y una nota de su madre. Le da a { $name } su dado de la suerte y no hace preguntas.
scene-market_cups-b = Dejarle ganar una
scene-market_cups-b-then = Por probar qué se siente al ser amable, { $name } se equivoca de vaso a propósito. La sensación es tan rara que, de paso, le devuelve los cordones de los zapatos.

scene-market_relatives = Al quesero le cayeron tan bien todos los parientes que fingió ser { $name } que les ha organizado una comida. Hay cuatro sillas.
scene-market_relatives-a = Ser los cuatro
scene-market_relatives-a-then = { $name } se pasa la comida metiéndose bajo la mesa y saliendo con otra identidad. A los postres, hay dos parientes que ya no se hablan.
scene-market_relatives-b = Decir la verdad
scene-market_relatives-b-then = { $name } deposita los disfraces a sus pies. Él dice que siempre lo supo, aunque tenía la ilusión de que el belga fuera de verdad.

scene-market_sneeze = La pirámide sigue en pie, con el hueco de la naranja que sacó { $name }. Todo el mercado lleva días en pantuflas, y ahora el frutero tiene ganas de estornudar.
scene-market_sneeze-a = Traer la pimienta
scene-market_sneeze-a-then = Cuatrocientas naranjas abandonan el mercado por todas las salidas, con { $name } en la cresta de la ola. El frutero dice que se ha quitado un peso de encima.
scene-market_sneeze-b = Tapar el hueco
scene-market_sneeze-b-then = { $name } se mete de cabeza y carga con el peso justo cuando llega el estornudo. La pirámide resiste. Hacen falta dos vendedores y un pomelo para sacar de ahí a tu heroica mascota.

scene-market_gang = El helecho que { $name } llevó por el mal camino ha triplicado su tamaño y ya controla dos puestos. Tiene el guante de alguien. La florista quisiera hablar con quien le sirve de ejemplo.
scene-market_gang-a = Hablarle muy en serio
scene-market_gang-a-then = { $name } le explica el bien y el mal, consultando sus apuntes. El helecho devuelve el guante, seis monederos y al señor del puesto de calcetines.
scene-market_gang-b = Pedir su parte
scene-market_gang-b-then = { $name } pasa muy cerca, mirando para otro lado, y llega a casa con el guante. Días así son los que dan sentido a la enseñanza.

scene-woods_bees = El roble hueco zumba. Según la apicultora, las abejas llevan ahí treinta años y solo se saben una nota. { $name } escucha con atención.
scene-woods_bees-a = Enseñarles otra
scene-woods_bees-a-then = { $name } propone una un poquito más aguda. El árbol enmudece. Luego, allá en lo más hondo, una sola abeja se anima a probar.
scene-woods_bees-b = Apoyarse en el tronco
scene-woods_bees-b-then = La corteza está tibia y vibra a la velocidad justa. { $name } va resbalando poco a poco, como la mantequilla por una tostada.

scene-woods_badger = Un tejón ha sacado su cama de la madriguera para que se ventile. Es un gran montón de musgo y helechos, y { $name } ha notado que está libre.
scene-woods_badger-a = Probar la cama
scene-woods_badger-a-then = { $name } se hunde hasta desaparecer. El tejón lo arrastra todo adentro. Al minuto sale, deposita a { $name } en el sendero y vuelve a entrar.
scene-woods_badger-b = Ayudar a sacudirla
scene-woods_badger-b-then = Tirando cada cual de una punta, hacen caer dos escarabajos y una piña. El tejón se queda mirando la piña. Lleva desde el año pasado durmiendo fatal.

scene-woods_squirrel = Una ardilla va a enterrar una bellota cuando ve que { $name } la observa. Cava un hoyo, mete dentro un poco de nada y aplana la tierra con gran ceremonia.
scene-woods_squirrel-a = Robarle la nada
scene-woods_squirrel-a-then = { $name } desentierra la nada y huye con ella. La ardilla, que a estas alturas no puede confesar, tiene que salir en su persecución.
scene-woods_squirrel-b = Mirar para otro lado
scene-woods_squirrel-b-then = { $name } estudia un helecho hasta que concluye el entierro de verdad. La ardilla vuelve, avergonzada, a preguntar si por casualidad alguien vio dónde.

scene-woods_cottage = En un claro hay una casita con la puerta entreabierta. Sobre la mesa hay tres platos de sopa: uno grande, uno mediano y uno pequeño. { $name } no conoce el cuento.
scene-woods_cottage-a = Escuchar el cuento
scene-woods_cottage-a-then = { $name } se escandaliza y vigila la puerta hasta que vuelven tres inquilinos muy peludos. El más pequeño entra corriendo a ver cómo está su silla.
scene-woods_cottage-b = Probar el pequeño
scene-woods_cottage-b-then = Ni muy fría ni muy caliente. En el fondo del plato se lee: «Quédate la cuchara, pero POR FAVOR no subas». { $name } se queda la cuchara y mira de reojo la escalera.

scene-woods_camera = El guardabosques ha atado una cámara a un abedul, con la esperanza de ver un lince. Se dispara cada vez que algo se mueve, y { $name } está a punto de moverse.
scene-woods_camera-a = Pasar a escondidas
scene-woods_camera-a-then = { $name } cruza el claro debajo de un trozo de arbusto. La foto, muy borrosa, dividirá a los expertos durante años.
scene-woods_camera-b = Posar un poco
scene-woods_camera-b-then = El guardabosques consigue cuatrocientas fotos de { $name }. En la última, en una esquinita, un lince se cansa de esperar y se va a su casa.

scene-woods_ants = Una columna de hormigas cruza el sendero, cada una con su aguja de pino. No hay un hueco ni a un lado ni al otro. { $name } lleva ya un rato esperando.
scene-woods_ants-a = Desviarlas con un palito
scene-woods_ants-a-then = El desvío rodea una piedra y desemboca en sí mismo. El tráfico nunca había sido tan fluido. { $name } cruza con toda calma y retira el palito.
scene-woods_ants-b = Unirse a la columna
scene-woods_ants-b-then = { $name } carga una aguja y marcha hasta la capital, donde le explican, con mucha amabilidad, que no era de esas.

scene-woods_owl = Desde un tronco bajo, un búho sigue a { $name } con toda la cabeza. { $name } va a la izquierda, y la cabeza va a la izquierda. El resto del búho no participa.
scene-woods_owl-a = Dar la vuelta entera
scene-woods_owl-a-then = A los tres cuartos de vuelta, al búho se le termina el cuello. Pide un momento, se desenrosca y recibe a { $name } por el otro lado.
scene-woods_owl-b = Acercarse del todo
scene-woods_owl-b-then = { $name } avanza hasta quedar cara con cara, y sigue avanzando. Resulta que hay medio palmo de plumón antes de llegar a algo de búho.

scene-woods_sapling = Entre los robles gigantes, la ingeniera forestal ha plantado uno con la altura y el porte de un lápiz. Será estupendo para trepar dentro de ochenta años, le dice a { $name }.
scene-woods_sapling-a = Reservar la sombra
scene-woods_sapling-a-then = { $name } se acuesta donde va a estar la mejor sombra. La ingeniera, que también es previsora, da un rodeo para no chocar con el futuro tronco.
scene-woods_sapling-b = Treparlo ya
scene-woods_sapling-b-then = { $name } pasa con cuidado por encima de la copa y desciende por la otra cara. La ingeniera anota la fecha. Ya nadie podrá quitarle el primer ascenso.

scene-woods_log = Junto al sendero hay un tronco viejo. { $name } lo mueve un dedo, y doscientas cochinillas levantan la vista de lo que, a todas luces, era una reunión privada.
scene-woods_log-a = Asistir a la reunión
scene-woods_log-a-then = { $name } se hace un hueco al fondo y vota que sí a todo. Por un voto de diferencia, las cochinillas deciden mudarse.
scene-woods_log-b = Devolverles el techo
scene-woods_log-b-then = { $name } lo deja exactamente donde estaba y llama. Al rato sale una cochinilla a decir que no están.

scene-woods_crumbs = Alguien ha marcado su camino entre los árboles con migas de pastel. { $name } ya se ha comido los primeros diez metros cuando comprendes para qué eran.
scene-woods_crumbs-a = Seguir el rastro
scene-woods_crumbs-a-then = { $name } se lanza al rescate entre zarzas y pantanos. El rastro termina en el guardabosques, que no se ha perdido en absoluto y justo ahora busca su pastel en el bolsillo.
scene-woods_crumbs-b = Cambiarlas por piedritas
scene-woods_crumbs-b-then = Piedrita que pone, miga que se come, y así casi un kilómetro. El rastro ya es permanente, y { $name } agradecería volver en brazos.

scene-woods_fir = La nieve ha doblado un abeto joven hasta que la punta toca el sendero. { $name } se ha subido a la punta. Más arriba, la nieve empieza a resbalar.
scene-woods_fir-a = Llamar al guardabosques
scene-woods_fir-a-then = { $name } se baja justo cuando él llega. El abeto descarga. Ahora hay en el sendero un muñeco de nieve bastante logrado, con libreta y todo.
scene-woods_fir-b = Agarrarse bien
scene-woods_fir-b-then = El abeto se endereza. { $name } ve el bosque entero, la granja y un poco de mar, aterriza en un montón de nieve y se pone a buscar otro abeto.

scene-woods_stag = A un ciervo se le ha caído un asta, pero la otra todavía no, y se esconde tras un acebo con la cabeza ladeada. { $name } ladea la suya, por delicadeza.
scene-woods_stag-a = Prestarle una rama
scene-woods_stag-a-then = { $name } encuentra una con el número justo de puntas. El ciervo vuelve con la manada, donde todos le elogian el mirlo que lleva posado.
scene-woods_stag-b = Lanzar una moda
scene-woods_stag-b-then = { $name } desfila ante la manada con una ramita a un solo lado. Al poco rato, todos los ciervos con dos astas sienten que van demasiado arreglados.

scene-woods_choir = Desde que { $name } les enseñó la segunda nota, las abejas han descubierto otras seis por su cuenta. El roble hueco está ensayando, y la apicultora dice que falta quien dirija.
scene-woods_choir-a = Dirigir el coro
scene-woods_choir-a-then = { $name } se mece, y se alzan cuarenta mil voces. Por desgracia, así es también como las abejas se dan indicaciones. Se van todas a la granja, y la apicultora te paga con un tarro de miel.
scene-woods_choir-b = Hacer de público
scene-woods_choir-b-then = { $name } escucha los nueve movimientos, incluido el de los zánganos, que no se mueven. Al final, la apicultora le entrega un tarro de miel, como premio a la resistencia.

scene-woods_tunnel = El tejón duerme de maravilla desde que { $name } le ayudó a sacar la piña de la cama. Espera a la puerta de la madriguera con un farol, para ofrecer la visita guiada.
scene-woods_tunnel-a = Ver lo más hondo
scene-woods_tunnel-a-then = { $name } desaparece veinte minutos y sale a tu espalda, por otra colina. El tejón le dice que se quede el farol para la próxima.
scene-woods_tunnel-b = Ver la despensa
scene-woods_tunnel-b-then = Hay siete despensas. Tú sigues la visita desde arriba, guiándote por los crujidos. { $name } sale con el farol, y con dificultad.

scene-woods_ransom = La ardilla le ha contado a todo el bosque lo de la nada que robó { $name }, y de boca en boca la nada ha ido creciendo. Treinta ardillas vienen a negociar su devolución.
scene-woods_ransom-a = Pedir un rescate
scene-woods_ransom-a-then = El trato se cierra en una bellota de verdad. { $name } la recibe y entrega la nada. Una ardilla anciana la revisa y dice que falta un poco.
scene-woods_ransom-b = Lanzársela
scene-woods_ransom-b-then = { $name } la lanza muy alto. Saltan treinta ardillas, y una la atrapa. Nunca has visto nada igual.

scene-farm_sheep = La granjera tiene que contar sus ovejas según cruzan el portón, pero nunca ha pasado de diecinueve sin dormirse. Le pide a { $name } que se encargue de que termine.
scene-farm_sheep-a = Animar a las ovejas
scene-farm_sheep-a-then = { $name } las hace pasar de espaldas, por parejas y a saltitos. La granjera no pierde detalle hasta el final. Cuando le preguntas cuántas eran, dice: «Uy».
scene-farm_sheep-b = Llevar la cuenta
scene-farm_sheep-b-then = { $name } llega hasta cuatro. Las ovejas rodean al par de durmientes, cuentan dos y cruzan el portón ellas solas.

scene-farm_egg = Una gallina se levanta de su huevo, mira a { $name } de arriba abajo y se aleja por el corral como quien lleva quince días sin un descanso.
scene-farm_egg-a = Darle calor
scene-farm_egg-a-then = { $name } se acomoda, y resulta que tiene un don. Cuando la gallina vuelve, fresca y recién empolvada, es a ella a quien le piden que no haga ruido.
scene-farm_egg-b = Enseñarle el mundo
scene-farm_egg-b-then = { $name } lo lleva rodando con suavidad hasta el pozo, el granero y la orilla del estanque. Vuelve al nido justo a tiempo, hecho el huevo más viajado de la comarca.

scene-farm_goat = La cabra está otra vez en el tejado del granero. No hay escalera, ni la hubo nunca. La granjera daría cualquier cosa por saber cómo sube, y { $name } piensa averiguarlo.
scene-farm_goat-a = Sobornar a la cabra
scene-farm_goat-a-then = Un nabo cambia de dueño. Se van detrás del granero, y al momento hay dos siluetas en el tejado. La granjera no le saca una palabra a ninguna.
scene-farm_goat-b = Buscar la ruta
scene-farm_goat-b-then = Balde, bebedero, muro, caballo paciente. { $name } corona por fin el tejado y mira abajo. La cabra está en la casa, asomada a una ventana del piso de arriba.

scene-farm_plough = Para arar derecho, la granjera apunta a algo fijo al otro extremo del campo. Su poste de siempre se ha caído. ¿Le importaría a { $name } sustituirlo?
scene-farm_plough-a = No mover ni un músculo
scene-farm_plough-a-then = { $name } aguanta firme, incluso cuando un escarabajo sube a ver el paisaje. El surco sale tan recto que la granjera le da una manzana a { $name } y despide al poste.
scene-farm_plough-b = Bailar un poquito
scene-farm_plough-b-then = La granjera, toda una profesional, no aparta la vista de su referencia. El tractor hace dos bucles, un meneo y algo muy parecido a una reverencia.

scene-farm_scarecrow = El espantapájaros tiene seis cuervos posados encima, y un séptimo dormido en el bolsillo. { $name } nota que ha perdido la confianza en sí mismo.
scene-farm_scarecrow-a = Asustarse de él
scene-farm_scarecrow-a-then = { $name } alza la vista, ahoga un grito y huye hasta la otra punta del campo. Los cuervos se miran y se apartan un poquito manga abajo.
scene-farm_scarecrow-b = Meterse en el abrigo
scene-farm_scarecrow-b-then = { $name } espera a que estén todos bien cómodos. Entonces el espantapájaros, por primera vez en su carrera, carraspea.

scene-farm_alpaca = La alpaca se crio con las ovejas y cree que es una más. Acaba de verse reflejada en el bebedero, y mira a { $name } en busca de una explicación.
scene-farm_alpaca-a = Decirle la verdad
scene-farm_alpaca-a-then = { $name } se la lleva aparte. Ella lo encaja bien, y solo pide que nadie se lo cuente a las ovejas, que lo saben desde siempre.
scene-farm_alpaca-b = Ser oveja también
scene-farm_alpaca-b-then = { $name } se une al rebaño y pasta con convicción. La alpaca le echa un buen vistazo a { $name } y se anima. Está claro que hay ovejas de muchos modelos.

scene-farm_brush = En el establo hay un gran cepillo giratorio que arranca cuando una vaca se apoya. Ocho vacas hacen fila. Entre la tercera y la cuarta está { $name }.
scene-farm_brush-a = Sacarse un poco de brillo
scene-farm_brush-a-then = { $name } se hace el lado izquierdo, luego el derecho y otra vez el izquierdo, para igualar. De vuelta a casa se va apoyando en los setos, por si arrancan.
scene-farm_brush-b = Dar vueltas encima
scene-farm_brush-b-then = { $name } pasa catorce veces y se baja reluciente. Da las gracias a las vacas y sale con orgullo por la puerta, al tercer intento.

scene-farm_cheese = La lechera está volteando los quesos, y deja que { $name } ayude con uno grande como una rueda de carreta. Ahora el queso está de canto. La puerta está abierta, y el patio hace cuesta.
scene-farm_cheese-a = Subirse y conducir
scene-farm_cheese-a-then = { $name } lo lleva por el patio, por el puente y hasta el pueblo, donde el queso se acuesta justo delante de la tienda que lo había encargado.
scene-farm_cheese-b = Hacerlo menos redondo
scene-farm_cheese-b-then = Sin perder un segundo, { $name } se come la parte de abajo hasta dejarla plana. El queso está salvado. Por si acaso, { $name } lo salva un poco más.

scene-farm_bull = «Cuidado con el toro», dice el portón. El toro lleva años detrás, preguntándose por qué nadie lo visita. Acaba de ver a { $name }, y viene a toda prisa.
scene-farm_bull-a = Corregir el cartel
scene-farm_bull-a-then = { $name } aplica un poco de barro, y ya solo dice «el toro». Ahora los caminantes se detienen a admirarlo, como a un monumento. Ha empezado a ponerse de perfil.
scene-farm_bull-b = Hacerle una visita
scene-farm_bull-b-then = El toro le enseña a { $name } su bebedero, su cardo y su otro cardo. Lleva tanto con el recorrido preparado que lo hace demasiado rápido, y dan otra vuelta.

scene-farm_cockerel = El gallo se ha quedado afónico, y en la granja no se ha levantado nadie. Las vacas siguen acostadas, y las cortinas de la casa, cerradas. El gallo mira a { $name } con ojos de súplica.
scene-farm_cockerel-a = Dejarlos dormir
scene-farm_cockerel-a-then = { $name } arropa al gallo en el heno y se mete también. La granjera despierta sola, horas después, y se pregunta si será esto lo que la gente llama vacaciones.
scene-farm_cockerel-b = Cantar por él
scene-farm_cockerel-b-then = No es un quiquiriquí, pero no hay quien duerma con eso. En segundos la granjera está en el patio, con una bota y la pantalla de una lámpara. El gallo toma apuntes.

scene-farm_forecast = Las vacas siempre se acuestan antes de que llueva, pero esta vez se les pasó. Están de pie bajo el aguacero, muertas de vergüenza. { $name } ve venir a la granjera por el camino.
scene-farm_forecast-a = Encubrirlas
scene-farm_forecast-a-then = A una señal de { $name }, todas se tiran al suelo. «No fallan nunca», dice la granjera con cariño, sin fijarse en lo mojada que está la hierba debajo de ellas.
scene-farm_forecast-b = Refugiarse bajo una
scene-farm_forecast-b-then = { $name } elige una bien ancha, y no le cae ni una gota. La vaca, que daba su carrera por terminada, empieza a verse futuro como toldo.

scene-farm_geese = Los gansos controlan el único paso al huerto, y le cobran un mendrugo a todo el que pasa. Han oído hablar de { $name }, y quisieran proponerle una sociedad.
scene-farm_geese-a = Traicionarlos
scene-farm_geese-a-then = { $name } se ofrece a guardar los mendrugos en un lugar seguro, y vaya si los guarda. Se lleva además una manzana. Los gansos, furiosos, mejoran su oferta.
scene-farm_geese-b = Hacer el ganso
scene-farm_geese-b-then = { $name } monta un segundo peaje un metro más allá, y grazna. Los gansos, que necesitan llegar al estanque, pagan una manzana.

scene-farm_chick = Del huevo que empolló { $name } ha salido una pollita. Camina como { $name }, se sienta como { $name } y considera a la gallina una amiga de la familia.
scene-farm_chick-a = Enseñarle a ser gallina
scene-farm_chick-a-then = { $name } le muestra cómo escarbar, picotear y alarmarse por nada. La gallina mira desde la cerca y, para su sorpresa, aprende un par de cosas.
scene-farm_chick-b = Enseñarle lo demás
scene-farm_chick-b-then = Hay dos temas: cómo poner cara de inocente y dónde se guarda el maíz. La pollita pide repasar el segundo, con tal cara de inocente que { $name } tiene que sentarse.

scene-farm_pattern = Alguien ha sobrevolado el campo que se aró mientras { $name } bailaba. Ahora hay una profesora en el portón, explicando que se trata de un mensaje de otro mundo.
scene-farm_pattern-a = Repetir el baile
scene-farm_pattern-a-then = La profesora compara a { $name } con su diagrama, bucle por bucle. Luego baja la voz y, en nombre de la Tierra, le da la bienvenida.
scene-farm_pattern-b = Vender entradas
scene-farm_pattern-b-then = { $name } se sienta en el portón con un balde, y el campo tiene el mejor año de su historia sin que crezca nada. Te guardas una entrada de recuerdo.

scene-farm_famous = Desde que { $name } huyó del espantapájaros se ha corrido la voz, y no se le acerca ni un cuervo. La granjera le ha comprado un sombrero nuevo. Se le ve triunfador, y bastante solo.
scene-farm_famous-a = Traer a los cuervos
scene-farm_famous-a-then = { $name } organiza un horario de visitas, con prohibición de comer. El séptimo cuervo se va derecho al bolsillo. La granjera le regala a { $name } el viejo sombrero de paja.
scene-farm_famous-b = Dormir a sus pies
scene-farm_famous-b-then = Es el rincón más tranquilo de la granja. Al despertar, { $name } tiene encima el viejo sombrero de paja, de regalo. El espantapájaros mira para otro lado.

scene-station_request = Aquí los trenes solo paran si alguien les hace una seña. { $name } acaba de desperezarse a gusto, y cuatrocientas toneladas de ferrocarril se han detenido.
scene-station_request-a = Viajar una parada
scene-station_request-a-then = Es lo menos que se puede hacer. La siguiente estación tiene un banco, una papelera y un reloj, igual que esta. { $name } vuelve a casa con mucho más mundo.
scene-station_request-b = Desperezarse otra vez
scene-station_request-b-then = Eso detiene al que iba en sentido contrario. Los dos maquinistas, que llevan veinte años saludándose al pasar, se ven por fin obligados a pensar en algo que decirse.

scene-station_speaker = El jefe de estación se fue a hacer café y dejó el micrófono encendido. En los dos andenes, los pasajeros escuchan respirar a { $name }.
scene-station_speaker-a = Bostezar al micrófono
scene-station_speaker-a-then = El bostezo recorre el andén uno, cruza la pasarela y se sube al tren de cercanías. Según las últimas noticias, ya llegó a la costa.
scene-station_speaker-b = Dar un aviso
scene-station_speaker-b-then = { $name } emite un ruido largo y confuso, con un chirrido al final. Todos suspiran, levantan sus maletas y se cambian al andén dos.

scene-station_fare = El empleado de la ventanilla no encuentra a { $name } en el Libro de Tarifas. Ha descartado Bicicleta y Niño. Quedan Paquete e Instrumento Musical.
scene-station_fare-a = Ir como paquete
scene-station_fare-a-then = { $name } recibe una manta, una etiqueta de «Frágil» y un estante junto a la estufa. No pensabas ir a ninguna parte, y ahora ya no puedes.
scene-station_fare-b = Ir como instrumento
scene-station_fare-b-then = El empleado exige pruebas. Le das un apretoncito a { $name }, que colabora. Él escucha, escribe «Gaita» y, por ser cosa de música, en vez de pasaje te da una entrada.

scene-station_spotter = Al final del andén, un aficionado que anota todos los trenes lleva dos horas sin ver ninguno. { $name } se aproxima a velocidad constante, y a él le tiembla el lápiz.
scene-station_spotter-a = Pasar a todo vapor
scene-station_spotter-a-then = { $name } pasa de largo con gran estruendo, silbando al llegar al banco. El aficionado comprueba que nadie lo mira, y lo anota.
scene-station_spotter-b = Vigilar con él
scene-station_spotter-b-then = Miran la vía hacia un lado y, más tarde, hacia el otro. Él dice que es la mejor conversación que ha tenido en todo el año.

scene-station_farewell = En el andén, un joven se ha despedido de su tía con palabras preciosas, pero el tren no sale. Llevan seis minutos agitando la mano. Los dos miran a { $name } con desesperación.
scene-station_farewell-a = Relevar al sobrino
scene-station_farewell-a-then = { $name } dice adiós mientras el joven descansa el brazo. Cuando sale el tren, le ha tomado tanto cariño a la tía que hay que prometerle que vuelve el jueves.
scene-station_farewell-b = Esconder al sobrino
scene-station_farewell-b-then = { $name } lo empuja detrás de una columna. La tía se recuesta aliviada y saca su libro. El tren avanza seis metros y se detiene, con la ventanilla justo frente a él.

scene-station_lever = La cabina de señales tiene doce palancas, y la encargada sabe para qué sirven todas menos una. Nunca se ha atrevido a probarla. { $name } ya está encima.
scene-station_lever-a = Bajar la palanca
scene-station_lever-a-then = La palanca hace clonc. Muy lejos, tras una larga pausa, otra cosa hace clonc. Se acuerda por unanimidad que aquí no había nadie.
scene-station_lever-b = Ponerle una etiqueta
scene-station_lever-b-then = { $name } le cambia la etiqueta en blanco por una de la despensa. La encargada se quita de encima años de angustia. Solo era Mermelada.

scene-station_bun = La cafetería tiene un solo panecillo, bajo una campana de cristal. Sale en la foto de la inauguración de la estación. La encargada ha visto que { $name } lo mira.
scene-station_bun-a = Esperar algo mejor
scene-station_bun-a-then = { $name } mira más allá del panecillo hasta que la encargada se rinde y trae de la trastienda su propia tostada, con la mantequilla de la que no se habla a los pasajeros.
scene-station_bun-b = Pedir el panecillo
scene-station_bun-b-then = { $name } lo intenta por varios lados sin dejarle marca. La encargada te devuelve el dinero y lo pone en su sitio. Es la novena vez que lo vende.

scene-station_model = En la sala de espera hay una maqueta de la estación, exacta hasta el último detalle. Tiene incluso una salita de espera, en la que { $name } distingue a { $name } en miniatura.
scene-station_model-a = Sembrar el pánico
scene-station_model-a-then = { $name } se alza tras las colinas, terrible y colosal, y se acuesta sobre la vía principal. Afuera anuncian un retraso.
scene-station_model-b = Darle una miga
scene-station_model-b-then = { $name } mete una por la puertecita. A tu espalda entra el maletero con un pan enorme y pregunta quién lo ha pedido.

scene-station_turntable = La vieja plataforma giratoria está tan bien equilibrada, dice el maletero, que cualquiera podría empujarla. Tiene encima una locomotora. { $name } se lo toma como algo personal.
scene-station_turntable-a = Subirse y girar
scene-station_turntable-a-then = El maletero empuja, y el paisaje pasa solito y termina donde empezó. { $name } se pregunta por qué no se hacen así todos los paseos.
scene-station_turntable-b = Girar la locomotora
scene-station_turntable-b-then = Lleva su tiempo, pero noventa toneladas dan la vuelta despacio. Después, { $name } intenta lo mismo con el edificio de la estación, y concluye que le falta aceite.

scene-station_pigeons = Ha llegado en tren una cesta de palomas mensajeras, para soltarlas aquí. El maletero y { $name } abren la tapa. Las palomas cruzan el andén a pie y se ponen a esperar el tren de vuelta.
scene-station_pigeons-a = Colarlas en el tren
scene-station_pigeons-a-then = { $name } distrae al revisor mientras ellas desfilan bajo un asiento. Se bajarán una parada antes y llegarán a casa jadeando.
scene-station_pigeons-b = Darles un discurso
scene-station_pigeons-b-then = { $name } va y viene evocando tormentas, montañas y cielos abiertos. Una paloma se entusiasma tanto que sube a la pasarela por las escaleras.

scene-station_fog = Hay tanta niebla que el maquinista se ha bajado a buscar la estación. { $name } lo oye, bastante cerca, pidiéndole perdón al depósito de agua.
scene-station_fog-a = Hacer sonar las tazas
scene-station_fog-a-then = { $name } sabe muy bien qué ruido hace volver a casa. Un tintineo, y el maquinista ya está en la barra, seguido del revisor y, muy despacito, del tren.
scene-station_fog-b = Ir a buscarlo
scene-station_fog-b-then = { $name } desaparece y vuelve con el maquinista, dos excursionistas y una vaca. Ya solo falta encontrar el tren.

scene-station_sleeper = En una vía muerta hay un coche cama, y el encargado tiene literas nuevas que probar. { $name } no sabía que existiera un tren en el que se puede ir a la cama.
scene-station_sleeper-a = Probar cada litera
scene-station_sleeper-a-then = { $name } prueba las dieciséis, y después necesita acostarse un rato. Por un trabajo tan concienzudo, el encargado le entrega un osito de peluche de primera clase.
scene-station_sleeper-b = Arropar al personal
scene-station_sleeper-b-then = El encargado ha hecho diez mil camas y nunca se ha metido en una. { $name } le ajusta bien las sábanas. Asoma un brazo soñoliento con la propina: el osito de peluche de repuesto.

scene-station_rare = El aficionado a los trenes ha publicado que vio pasar a { $name } a todo vapor. Cuarenta entusiastas con termo llenan el andén, deseosos de ver el único ejemplar que se fabricó.
scene-station_rare-a = Pasar a su hora
scene-station_rare-a-then = { $name } atraviesa la estación entre una lluvia de fotos. El aficionado dice que ya no necesita ver nada más en la vida, y le regala sus gafas.
scene-station_rare-b = Cancelar el servicio
scene-station_rare-b-then = { $name } se esconde tras los bidones de leche y te manda a ti, como autobús de reemplazo. Nadie te saca una foto.

scene-station_branch = Por fin sabes qué hizo la palanca que bajó { $name }. Por un ramal olvidado ha llegado un tren muy pequeño y lleno de musgo, que estaba esperando la señal.
scene-station_branch-a = Explorar el ramal
scene-station_branch-a-then = La vía atraviesa tres setos hasta un pueblo que no sale en más mapa que el suyo. Le dan una copia a { $name }, y le preguntan si se siguen usando los pantalones de campana.
scene-station_branch-b = Recibir al maquinista
scene-station_branch-b-then = { $name } le lleva una galleta. Él ha tenido tiempo de leer todo lo que hay en la cabina, así que le regala a { $name } sus gafas de leer. Espera no llegar con retraso.

scene-station_parcel = Nadie anuló la etiqueta de cuando { $name } se registró como paquete. El maletero lo siente mucho, pero tiene un formulario, y a alguien hay que hacerle la entrega.
scene-station_parcel-a = Firmar la entrega
scene-station_parcel-a-then = El maletero lleva a { $name } en carretilla metro y medio, hasta ti. Es justo lo que querías. Menos mal, porque { $name } tenía sus nervios.
scene-station_parcel-b = Revisar el embalaje
scene-station_parcel-b-then = { $name } se niega a viajar sin más relleno. El maletero añade virutas, un cojín y un osito de peluche, y tú recibes el lote completo.

scene-beach_hermits = Seis cangrejos ermitaños hacen fila por tamaños, cada uno a la espera de mudarse a la casa del siguiente. El mayor no termina de decidirse por una caracola. Le han pedido opinión a { $name }.
scene-beach_hermits-a = Enseñar la caracola
scene-beach_hermits-a-then = { $name } destaca las vistas al mar y el pasillo en espiral, y se la prueba un momento de sombrero. Seis cangrejos se mudan a la vez. La caracola que sobra es para ti.
scene-beach_hermits-b = Buscarse casa propia
scene-beach_hermits-b-then = { $name } entra marcha atrás en un bote volcado y lo comprende todo. Cuando se asoma, los cangrejos han vuelto a formar la fila, con { $name } en el extremo de los grandes.

scene-beach_tide = { $name } ha cavado el mejor hoyo de la playa. El mar, que tenía sitio de sobra donde estaba, viene subiendo a echar un vistazo.
scene-beach_tide-a = Mandar al mar atrás
scene-beach_tide-a-then = { $name } se planta en la orilla con mirada feroz. El mar avanza un dedo más, se detiene y empieza a retirarse. Tú te guardas con disimulo la tabla de mareas.
scene-beach_tide-b = Invitarlo a pasar
scene-beach_tide-b-then = { $name } le cava un caminito de entrada. El mar pasa, da una vuelta y se marcha con el hoyo.

scene-beach_gull = Una gaviota zapatea en la arena para que salgan los gusanos, sin perder de vista el puesto de churros. Se arrima a { $name }. Tiene un plan, pero hacen falta dos.
scene-beach_gull-a = Distraer al vendedor
scene-beach_gull-a-then = { $name } se desmaya delante del puesto. El dueño se preocupa tanto que le trae una bolsa entera de churros. La gaviota, que opera por detrás, consigue una servilleta.
scene-beach_gull-b = Aprender el zapateo
scene-beach_gull-b-then = { $name } aprende el paso y le añade un giro. Salen varios gusanos, se quedan a todo el número y vuelven a bajar antes de que la gaviota termine su solo.

scene-beach_bottle = Las olas dejan una botella delante de { $name }. El mensaje dice: «Pregunta catorce de veinte: ¿es más grande que un pan?». Se ruega responder por mar.
scene-beach_bottle-a = Preguntar qué pan
scene-beach_bottle-a-then = Por nada del mundo querría { $name } confundir a nadie. Envías la duda en un frasco de mermelada, lo que alarga el juego cuatro años, y guardas la botella para tu archivo.
scene-beach_bottle-b = Poner «Sí» y listo
scene-beach_bottle-b-then = { $name } la devuelve a las olas de un empujoncito. Más allá del horizonte, nueve años de cuidadosas deducciones están a punto de venirse abajo.

scene-beach_seal = { $name } ha encontrado para sentarse una roca gris y lisa, muy tibia y con la forma justa. La roca suspira y se rasca.
scene-beach_seal-a = Quedarse ahí
scene-beach_seal-a-then = La foca llevaba toda la semana con frío justo en ese sitio. Suben y bajan al mismo compás durante media hora, y se separan sin haberse visto la cara.
scene-beach_seal-b = Cabalgar hasta el mar
scene-beach_seal-b-then = La foca arranca a panzazos, mientras { $name } otea el horizonte. Tras diez minutos heroicos han recorrido más o menos una toalla.

scene-beach_limpet = La bióloga de la playa dice que en esta costa nadie aguanta sin moverse tanto como una lapa. { $name } se sienta frente a una. La bióloga saca el cronómetro.
scene-beach_limpet-a = Acomodarse
scene-beach_limpet-a-then = A los cuarenta minutos, la lapa se mueve medio centímetro. Hay que despertar a { $name } para darle la noticia, y luego ir a buscar una espátula.
scene-beach_limpet-b = Hacerle muecas
scene-beach_limpet-b-then = { $name } despliega todo su repertorio. La lapa aguanta, pero cuando ya te vas, se le escapa una burbujita por debajo del borde.

scene-beach_fossil = El buscador de fósiles ha partido una piedra y ha encontrado una criatura de doscientos millones de años. Está acostada exactamente igual que { $name } en el sofá.
scene-beach_fossil-a = Pedir silencio
scene-beach_fossil-a-then = { $name } va de martillo en martillo hasta que toda la playa anda de puntillas. Si alguien lleva tanto durmiendo, será que le hacía falta.
scene-beach_fossil-b = Fabricar otro fósil
scene-beach_fossil-b-then = { $name } se estampa de cara en la arcilla y deja el resultado bien a la vista. Al poco rato, el buscador de fósiles está al teléfono, dando gritos.

scene-beach_tan = El señor de las sombrillas se ha dormido al sol con la camisa abierta. Desde el rompeolas, { $name } le proyecta una sombra muy nítida en la barriga.
scene-beach_tan-a = Mantener una pose noble
scene-beach_tan-a-then = Despierta con un pálido retrato de { $name } en plena barriga, y le encanta. Sabe hacerlo bailar. Paga la obra con unas gafas de sol.
scene-beach_tan-b = Acercarle una sombrilla
scene-beach_tan-b-then = { $name } le da sombra, y mueve la sombrilla cada vez que se mueve el sol. Él despierta, ve quién lleva todo este rato entornando los ojos y le entrega sus gafas de sol.

scene-beach_puppets = La función de títeres se ha detenido porque al lobo se le atascó la mandíbula. Treinta niños esperan en la arena. { $name } lleva toda la vida preparándose para esto.
scene-beach_puppets-a = Hacer de lobo
scene-beach_puppets-a-then = { $name } está detrás del héroe, luego no, luego otra vez sí. Sale a saludar cinco veces, y durante el resto del paseo se agacha cada vez que miras atrás.
scene-beach_puppets-b = Cambiar el final
scene-beach_puppets-b-then = En esta versión el lobo se queda con la merienda de Caperucita, sale del teatro y se aleja por el paseo marítimo. La crítica destaca su gran realismo.

scene-beach_reply = Ha llegado otra botella, en respuesta al «Sí» que mandó { $name }. La letra tiembla de emoción. Dice: «¿ES UNA MORSA?».
scene-beach_reply-a = Que sea una morsa
scene-beach_reply-a-then = Mandas la noticia en un frasco de mermelada, y { $name } se queda la botella. Algún día, muy lejos, alguien va a correr alrededor de una palmera dando gritos de alegría.
scene-beach_reply-b = Poner «Casi»
scene-beach_reply-b-then = Allá va la respuesta en un frasco de mermelada, mientras { $name } se lleva la botella a casa. No ve la hora de decir que no a «Dos morsas».

scene-beach_terms = Desde que { $name } lo mandó atrás, el mar lo ha vuelto a intentar dos veces al día, y siempre se acobarda. Hoy ha dejado una hilera de regalos en la arena.
scene-beach_terms-a = Examinar el tributo
scene-beach_terms-a-then = { $name } pasa revista a las algas, al corcho y a medio cajón, y elige un anillo de oro. Se autoriza al mar a conservar la parte mojada de la playa.
scene-beach_terms-b = Hacer las paces
scene-beach_terms-b-then = { $name } persigue a una ola, y la ola persigue a { $name }. La paz queda sellada cuando otra mucho mayor te empapa a ti, que no tenías nada que ver.

scene-castle_walls = Del gran salón solo queda la puerta, cerrada y en pie en medio de la hierba. { $name } se ha detenido delante.
scene-castle_walls-a = Llamar y esperar
scene-castle_walls-a-then = La guardiana, que te ve perfectamente, da la vuelta, pregunta «¿Quién es?» y descorre tres cerrojos. En cuanto pasas, cierra a toda prisa, por la corriente.
scene-castle_walls-b = Colarse
scene-castle_walls-b-then = { $name } se desliza hasta donde hubo una ventana, se escurre por ella con enorme dificultad y te abre desde dentro.

scene-castle_armour = La armadura de la entrada lleva quinientos años vacía. Te das la vuelta para contárselo a { $name }, y la armadura estornuda.
scene-castle_armour-a = Salir de aventuras
scene-castle_armour-a-then = La armadura baja del pedestal y cruza el patio con estrépito, en busca de entuertos que enderezar. Endereza una carretilla y vuelve satisfecha.
scene-castle_armour-b = Espantar a los turistas
scene-castle_armour-b-then = { $name } espera a que el guía diga que la leyenda no tiene nada de cierto, y entonces levanta la visera. Nunca se había llegado tan rápido a la tienda de recuerdos.

scene-castle_siege = El club de historia viene a sitiar el castillo, pero los defensores han perdido el autobús. Los sitiadores no pueden empezar sin alguien a quien gritarle. Alzan la vista y ven a { $name }.
scene-castle_siege-a = Desafiarlos
scene-castle_siege-a-then = { $name } aparece en las almenas y deja caer un diente de león sobre el comandante. Se repliegan en desorden, muy agradecidos, y empiezan a montar las tiendas.
scene-castle_siege-b = Negociar la rendición
scene-castle_siege-b-then = { $name } entrega el castillo a cambio de una empanada. Luego se cuela por detrás y lo entrega otra vez, y así hasta que el ejército se queda sin empanadas.

scene-castle_well = El pozo del castillo es tan hondo que el eco tarda muchísimo en volver. Cuando { $name } se asoma, el pozo dice: «¿Ha visto vuestra merced mi otro guantelete?».
scene-castle_well-a = Mandar un ruido abajo
scene-castle_well-a-then = { $name } toma aire y suelta el sonido más ridículo que conoce. No vuelve nada. Anda por ahí abajo, de camino.
scene-castle_well-b = Esperar a ver qué dice
scene-castle_well-b-then = { $name } escucha con sincera preocupación. A los pocos minutos el pozo dice: «Dejadlo, que lo llevaba puesto», y ya se puede volver a casa en paz.

scene-castle_dig = La arqueóloga lleva tres años desenterrando la esquina de algo con un cepillo de dientes. Ha ido a enjuagar el cepillo. { $name } está mirando la esquina.
scene-castle_dig-a = Acelerar las cosas
scene-castle_dig-a-then = Un tirón, y sale un escudo entero, con el sello «Tienda de recuerdos». La arqueóloga dice que { $name } puede quedárselo, y que ella quizá se tome unos días libres.
scene-castle_dig-b = Cavar una zanja rival
scene-castle_dig-b-then = { $name } elige un sitio al azar y en un minuto da con las cocinas perdidas. La arqueóloga le pregunta, con un hilo de voz, cuál es su método.

scene-castle_catapult = La guardiana hace una demostración de la gran catapulta, y le queda un repollo. Dice que { $name } puede decidir qué hacer con él.
scene-castle_catapult-a = Apuntar al horizonte
scene-castle_catapult-a-then = { $name } suelta el seguro, y el repollo sobrevuela la muralla, el foso y dos campos. Tras un silencio pensativo, alguien responde al fuego con un nabo.
scene-castle_catapult-b = Lanzarlo e ir a buscarlo
scene-castle_catapult-b-then = { $name } dispara, sale a toda velocidad y vuelve mucho después con casi todo el repollo. Lo deja delante de la catapulta y retrocede, con cara de «otra vez».

scene-castle_tapestry = El tapiz del castillo muestra un gran banquete, con un agujero de polilla donde debería estar el invitado de honor. { $name } lleva un buen rato delante.
scene-castle_tapestry-a = Asomarse al agujero
scene-castle_tapestry-a-then = { $name } pasa por detrás y mete la cara en el hueco. El guía, que lleva años dando la charla sin mirar atrás, anuncia: «Y aquí tenemos al duque».
scene-castle_tapestry-b = Estudiar el menú
scene-castle_tapestry-b-then = { $name } recorre la mesa pastel por pastel y se detiene ante un flan con forma de barco. En casa mirará su plato y pensará en eso que llaman progreso.

scene-castle_flute = El viento sopla sobre la torre en ruinas como si fuera una botella. { $name } ha descubierto que, si se sienta en una tronera, cambia la nota.
scene-castle_flute-a = Tocar el castillo
scene-castle_flute-a-then = Yendo y viniendo entre cinco troneras, { $name } le saca casi una jota entera. La guardiana le da la vieja trompeta del heraldo, para que ensaye con algo más discreto.
scene-castle_flute-b = Cortar la corriente
scene-castle_flute-b-then = { $name } tapa con musgo la peor tronera, y la torre resulta acogedora por primera vez desde que se construyó. Entre el musgo hay una trompeta de heraldo, que puedes quedarte.

scene-castle_stairs = Una escalera de caracol sube noventa peldaños hasta una sala que ya no existe, y termina en una baranda. El cartel dice: «No hay nada que ver». { $name } ya va por el peldaño doce.
scene-castle_stairs-a = Conquistar la cima
scene-castle_stairs-a-then = { $name } toma posesión de la sala que falta y de todo lo que se ve desde ella. Una urraca, que había hecho lo mismo, acepta quedarse de gobernadora.
scene-castle_stairs-b = Bajar por la vía rápida
scene-castle_stairs-b-then = { $name } sube los noventa, pide prestada una bandeja y baja en un solo y largo estrépito. El resto del paseo se va un poco hacia la izquierda.

scene-castle_surrender = El club de historia sigue acampado afuera desde que { $name } lo desafió desde las almenas. Se han terminado los sándwiches, y a varios socios los esperan en el trabajo.
scene-castle_surrender-a = Dejarlos ganar
scene-castle_surrender-a-then = { $name } agita un pañuelo. En treinta años nunca habían logrado entrar, y se quedan en el patio, tímidos, sin saber qué hacer. El comandante le regala su escudo a { $name }.
scene-castle_surrender-b = Sitiarlos a ellos
scene-castle_surrender-b-then = { $name } sale y da una vuelta al campamento, que por lo tanto queda rodeado. Consultan el reglamento, se rinden y entregan su mejor escudo.

scene-castle_echo = Un historiador pronuncia un solemne discurso junto al pozo, y ha venido el alcalde. { $name } se acuerda del ruido que mandó abajo. Algo retumba en las profundidades.
scene-castle_echo-a = Apartarse bastante
scene-castle_echo-a-then = Llega justo después de «la voz de nuestros antepasados», y muy crecido. Todos miran al alcalde. { $name } también.
scene-castle_echo-b = Hacerle los coros
scene-castle_echo-b-then = Sube el ruido, y { $name } lo recibe con la segunda voz. El historiador, todo un profesional, afirma que así, más o menos, debía de sonar en la época.

scene-fair_carousel = Entre los caballos del carrusel hay un animal tallado que es el vivo retrato de { $name }. La dueña dice que lo hizo su bisabuelo, después de un sueño.
scene-fair_carousel-a = Montarse
scene-fair_carousel-a-then = { $name } sube a la silla y clava la vista al frente. Es un carrusel, y nadie puede adelantar. Termina tres caballos por delante de donde empezó.
scene-fair_carousel-b = Posar a su lado
scene-fair_carousel-b-then = { $name } se queda tan inmóvil que el pintor retoca las dos figuras. Te llevas a casa la que estornuda.

scene-fair_mirrors = La casa de los espejos ofrece a { $name } a lo largo, a { $name } a lo ancho y, en el espejo más viejo de todos, a { $name } con unos dos segundos de retraso.
scene-fair_mirrors-a = Esperar al reflejo
scene-fair_mirrors-a-then = { $name } lo hace todo despacio hasta que van a la par. Mucho después de que te alejes, en el espejo alguien sigue diciendo adiós.
scene-fair_mirrors-b = Darle esquinazo
scene-fair_mirrors-b-then = { $name } amaga a la izquierda y escapa por la derecha. El siguiente visitante, un dentista, se mira en el espejo y tiene que sentarse.

scene-fair_wheel = La rueda de la fortuna se detiene con { $name } y contigo en lo más alto. Abajo se ven todos los paseos que has dado. Por una cuerda sube una cesta de rosquillas, con las disculpas de la casa.
scene-fair_wheel-a = No tener prisa
scene-fair_wheel-a-then = { $name } localiza tu tejado y se come una rosquilla a su salud. Cuando el mecánico grita que ya casi está, vuelves a bajar la cesta.
scene-fair_wheel-b = Mirar al otro lado
scene-fair_wheel-b-then = Al otro lado hay colinas, un destello de mar y un montón de cosas de las que nadie le había hablado a { $name }. Más vale que te compres unas botas.

scene-fair_ghost = A mitad del tren fantasma, el fantasma dice «bu» sin levantar la vista. Hace años que no asusta a nadie, le cuenta a { $name }. La gente le pregunta dónde están los baños.
scene-fair_ghost-a = Fingir terror
scene-fair_ghost-a-then = { $name } ahoga un grito, se tambalea y se desmaya en tus rodillas. El fantasma tiene que salir a llamar a su madre.
scene-fair_ghost-b = Enseñarle a asustar
scene-fair_ghost-b-then = { $name } se pierde en la oscuridad. No pasa nada, y sigue sin pasar. Entonces algo le respira en la nuca al fantasma, que suplica que le den clases.

scene-fair_skeleton = Desde que { $name } le dio clases, la fila del fantasma da dos vueltas a la feria. Por desgracia, ahora es tan bueno que el esqueleto no se atreve a ir a trabajar.
scene-fair_skeleton-a = Convencer al esqueleto
scene-fair_skeleton-a-then = { $name } lo acompaña a hacer el recorrido con las luces encendidas, dos veces. El fantasma promete toser antes de aparecerse, y te da su peor máscara para que te la lleves.
scene-fair_skeleton-b = Cubrir su turno
scene-fair_skeleton-b-then = { $name } no sabe hacer sonar los huesos, así que mueve el esqueleto. Los pasajeros salen mudos de terror y marcando el ritmo con el pie.

scene-fair_organ = El órgano de vapor lee la música en los agujeros de una larga tira de cartón. Lleva noventa años tocando el mismo vals. El organillero le ofrece a { $name } una tira en blanco y la perforadora.
scene-fair_organ-a = Agujerearlo todo
scene-fair_organ-a-then = Sale algo así como una polca cayéndose por la escalera. El pequeño director de madera gira la cabeza, por primera vez en su vida, para ver quién ha sido.
scene-fair_organ-b = Hacer un solo agujero
scene-fair_organ-b-then = El órgano toca una nota grave y cálida, y luego cuatro minutos de silencio. Por toda la feria se duermen los bebés. Y también quien compuso la obra.

scene-fair_parade = La melodía que { $name } perforó para el órgano anda suelta. La silba toda la feria, con notas falsas y todo, y el director del circo la quiere para el gran desfile.
scene-fair_parade-a = Encabezar el desfile
scene-fair_parade-a-then = A la melodía le sobra un tiempo, así que doscientas personas dan un saltito en cada esquina. A la salida, el director le entrega a { $name } su propio sombrero de copa.
scene-fair_parade-b = Cobrar derechos de autor
scene-fair_parade-b-then = La tarifa es de una palomita por silbido. { $name } patrulla los puestos, tarareándole el primer compás a todo el que haya logrado olvidarla.

scene-fair_fleas = En el circo de pulgas se balancea un trapecio diminuto en el que tú no ves a nadie. { $name } no se pierde un movimiento. El domador pide un voluntario.
scene-fair_fleas-a = Ofrecerse
scene-fair_fleas-a-then = { $name } se eleva dos dedos del suelo, da una vuelta y aterriza. La pulga forzuda le manda un yoyó en agradecimiento. El yoyó cruza la mesa él solo.
scene-fair_fleas-b = Quedarse en el asiento
scene-fair_fleas-b-then = { $name } se acomoda, contiene el aliento en los momentos justos y se emociona con el final. «¿Qué pasó?», susurra el domador. «Yo nunca he conseguido verlas».

scene-fair_floss = Al del algodón de azúcar le ha salido uno demasiado ligero. Se suelta del palito y flota sobre { $name }, rosado, grande como un sofá y con ganas de irse.
scene-fair_floss-a = Ir tras él
scene-fair_floss-a-then = Lo sigues más allá del tobogán y a través de dos campos, hasta que se eleva sobre los árboles. Mañana amanecerá más rosado que de costumbre, y { $name } sabrá por qué.
scene-fair_floss-b = Esperar debajo
scene-fair_floss-b-then = { $name } elige un sitio y abre bien la boca. Tarda veinte minutos, pero al fin la grandeza desciende, y cabe en un bocado.

scene-fair_dodgems = { $name } lleva tres minutos en los autos de choque y le ha cedido el paso a todo el mundo. Detrás se está formando una fila. Alguien ha empezado a sacar el brazo antes de girar.
scene-fair_dodgems-a = Seguir cediendo el paso
scene-fair_dodgems-a-then = Es contagioso. Pronto hay doce autos deslizándose como cisnes, y el encargado se quita la gorra. Conque para eso eran.
scene-fair_dodgems-b = Arriesgar un choque
scene-fair_dodgems-b-then = { $name } elige un auto vacío, mira a ambos lados y lo roza. Es el momento más emocionante de su vida. Después vuelve para dejar una nota con tu dirección.

scene-mountain_clouds = En una hondonada, bajo la cumbre, { $name } descubre de dónde salen las nubes. Una recién nacida, no más grande que un pan, asoma tambaleándose entre las rocas y empieza a seguirte.
scene-mountain_clouds-a = Buscar a su madre
scene-mountain_clouds-a-then = { $name } la lleva hasta una nube grande y gris que hay en la cresta. Se oye un trueno sobre eso de irse sin avisar. La pequeña mira atrás y llovizna un poquito.
scene-mountain_clouds-b = Enseñarle a tronar
scene-mountain_clouds-b-then = El primer intento es un eructo. { $name } la hace practicar, y cuando te vas ya ha fulminado un cardo y pregunta dónde hay gente de pícnic.

scene-mountain_cairn = ¡Por fin, la cima! Una placa dice que mide 999 metros. { $name } mira la placa, y luego todas las piedras sueltas que hay por ahí.
scene-mountain_cairn-a = Hacerla más alta
scene-mountain_cairn-a-then = Piedra a piedra, el montón sube un metro. { $name } trepa a lo alto, donde nadie había pisado en toda la historia, más que nada porque no había dónde.
scene-mountain_cairn-b = Construir un sofá
scene-mountain_cairn-b-then = Tiene brazos, un cojín de musgo y vistas a tres provincias. A los montañistas que llevan horas subiendo se les ruega que se limpien los pies.

scene-mountain_atlas = Desde que { $name } le añadió un metro a la cima, todos los atlas del mundo están mal. Han subido tres cartógrafos con una vara de medir y cara de cansancio.
scene-mountain_atlas-a = Poner una piedra más
scene-mountain_atlas-a-then = { $name } espera a que se seque la tinta. Clac. Vuelven a medir, vuelven a anotarlo, y { $name } elige otra piedra.
scene-mountain_atlas-b = Ayudarlos a medir
scene-mountain_atlas-b-then = { $name } sostiene la vara bien derecha. ¡Mil justos! El más anciano, que siempre odió aquel 999, llora un poco y le concede a { $name } una medalla.

scene-mountain_signal = El observatorio lleva cuarenta años escuchando el espacio sin oír nada. La astrónoma, que va a prepararse un té, dice que por ella { $name } puede probar el micrófono.
scene-mountain_signal-a = Cantarle al espacio
scene-mountain_signal-a-then = { $name } le dedica al universo dos estrofas y un estribillo. Una aguja que todos creían pintada da un saltito.
scene-mountain_signal-b = Solo escuchar
scene-mountain_signal-b-then = { $name } escucha con tanta atención que la astrónoma termina contándole sus propios cuarenta años. Te regala su primer telescopio.

scene-mountain_reply = La astrónoma baja corriendo por el sendero, en pantuflas. El espacio ha respondido a la canción de { $name }. Hicieron falta tres computadoras para descifrar el mensaje, que dice: «¡Otra!».
scene-mountain_reply-a = Cantar otra
scene-mountain_reply-a-then = Al apagarse la última nota, algo cae por la cúpula y rueda, brillando, hasta { $name }. Allá arriba no tienen flores que lanzar, así que te llevas a casa una estrella.
scene-mountain_reply-b = Mandar una canción de cuna
scene-mountain_reply-b-then = { $name } tararea algo lento y termina con un bostezo. En la pantalla de la astrónoma, una galaxia lejana va apagando sus luces, una por una.

scene-mountain_source = Cerca de la cima, bajo un helecho, sale de la roca un hilo de agua fino como un fideo. Esto, dice un cartel, es el río entero. { $name } podría pararlo con solo sentarse.
scene-mountain_source-a = Sentarse
scene-mountain_source-a-then = { $name } paraliza la navegación del país mientras cuenta hasta veinte. La semana que viene, río abajo, pasará un huequito por debajo de un puente.
scene-mountain_source-b = Ir a despedirlo
scene-mountain_source-b-then = { $name } le aparta una ramita del camino y lo acompaña en sus primeros pasos. Tiene que cruzar tres ciudades, y es tan pequeño todavía.

scene-mountain_cave = En una cueva de hielo azul vive una anciana que comprueba que no haya dos copos de nieve iguales. Va bastante atrasada. { $name } acaba de ver dos idénticos.
scene-mountain_cave-a = Hacer desaparecer uno
scene-mountain_cave-a-then = { $name } se escabulle con la prueba, y la ciencia queda a salvo. El copo de nieve no se derrite nunca. «Gracias», dice la anciana, sin levantar la vista.
scene-mountain_cave-b = Darle la noticia
scene-mountain_cave-b-then = Ella los mira largo rato. Luego deja las pinzas, dice «Bueno, pues ya está» y se va a casa ladera abajo en la bandeja del té. { $name } viaja delante.

scene-mountain_planets = El observatorio tiene un sistema solar de latón que ocupa una sala entera y funciona a cuerda. A Saturno se lo han llevado a pulir. { $name } no le quita el ojo al hueco.
scene-mountain_planets-a = Ser Saturno
scene-mountain_planets-a-then = { $name } da vueltas con la pantalla de una lámpara puesta, bamboleándose de alegría. La astrónoma echa un vistazo, mira por el gran telescopio y te ruega que eso pare ahora mismo.
scene-mountain_planets-b = Sentarse junto al sol
scene-mountain_planets-b-then = El sol es una estufa. { $name } se acurruca a su lado mientras todo cuanto existe gira a su alrededor, y no le ve a eso ninguna novedad.

scene-mountain_footprints = Unas huellas enormes llevan detrás de una roca, y { $name } las sigue. Allí hay un tipo muy grande y peludo, con una foto borrosa de { $name }. En su casa nadie le creía.
scene-mountain_footprints-a = Posar para una nítida
scene-mountain_footprints-a-then = { $name } le ofrece los dos perfiles y una de acción. Él está tan emocionado que en todas sale su pulgar.
scene-mountain_footprints-b = Seguir siendo leyenda
scene-mountain_footprints-b-then = { $name } se aleja a zancadas entre las rocas y mira atrás una sola vez, un poco fuera de foco. A tu espalda, alguien saca con ternura un molde de yeso.

scene-mountain_spring = { $name } ha soportado muchísima cuesta arriba, y ahora entiende para qué. Entre las rocas humean unas aguas termales, con un sitio libre entre las marmotas.
scene-mountain_spring-a = Sumergirse
scene-mountain_spring-a-then = { $name } se hunde hasta que solo quedan los ojos, y luego se cierran. Una hora después, la marmota más anciana dice «Aah», y queda como una parlanchina.
scene-mountain_spring-b = Buscar la caldera
scene-mountain_spring-b-then = { $name } sigue el calor hasta una grieta de la roca. De muy adentro sube un lento ronquido. Por lo visto, la montaña es colega.

scene-island_lamp = En lo alto del faro, a doscientos escalones, la farera prueba la gran lámpara. Todo lo que se ponga delante, le advierte a { $name }, se ve a cincuenta kilómetros.
scene-island_lamp-a = Acercar un pan
scene-island_lamp-a-then = Se tuesta por los dos lados en una sola pasada. Mientras { $name } come, tres barcos avisan por radio de que, de pronto, tienen ganas de merendar.
scene-island_lamp-b = Ponerse delante
scene-island_lamp-b-then = Una sombra de un kilómetro de alto hace un bailecito sobre el mar. Tras una pausa, un petrolero da una lenta vueltecita en el horizonte.

scene-island_foghorn = La farera tiene que probar la sirena de niebla una vez por semana, y deja que { $name } baje la palanca. La nota rueda mar adentro. A lo lejos, algo enorme la repite.
scene-island_foghorn-a = Responder bajito
scene-island_foghorn-a-then = { $name } manda un «tuuu» pequeño y educado. Una ballena sale a la superficie, contempla el faro y vuelve a sumergirse, flechada.
scene-island_foghorn-b = Ir remando a mirar
scene-island_foghorn-b-then = Tú remas y { $name } señala. Allí no hay más que una isla gris y lisa, que lleva el bote de vuelta al muelle y se sumerge.

scene-island_whale = Desde aquel «tuuu» tan fino de { $name }, la ballena corteja al faro. Hoy le ha dejado ocho anclas en la puerta. La farera opina que alguien debería decirle algo.
scene-island_whale-a = Explicárselo con cariño
scene-island_whale-a-then = { $name } se lo dice con delicadeza desde la punta del muelle. A la ballena no le importa: buscaba a alguien que supiera escuchar. Te regala el ancla más pequeña.
scene-island_whale-b = Celebrar la boda
scene-island_whale-b-then = El faro va de blanco, como siempre, y está radiante cada diez segundos. { $name } lanza algas. La novia salpica a las dos familias por igual.

scene-island_census = En el muelle de la isla, un cartel escrito con tiza dice: «Habitantes: 9». Cuando { $name } baja del ferri, un señor se levanta de su silla y borra el 9, ilusionado.
scene-island_census-a = Probar a vivir aquí
scene-island_census-a-then = Antes del ferri de vuelta, { $name } ya tiene silla junto a la estufa, taza propia y bando en la disputa vecinal. El señor deja puesto el 10, por si acaso.
scene-island_census-b = Desembarcar varias veces
scene-island_census-b-then = { $name } vuelve a bordo por la amarra y baja otra vez por la pasarela, y otra, y otra. A la hora de la merienda, a la isla ya le corresponde un cine.

scene-island_seals = Las focas de la isla cantan en una gruta, y por el techo ondula una luz verde. De vez en cuando callan todas un instante y miran a { $name }.
scene-island_seals-a = Llenar el silencio
scene-island_seals-a-then = { $name } hace «mip». Las focas se lanzan a la segunda estrofa, a la que no lograban llegar desde hacía generaciones.
scene-island_seals-b = Dejarse llevar
scene-island_seals-b-then = Te acuestas en el bote, con { $name } sobre el pecho, hasta que la canción lo empapa todo. La caracola que te llevas a casa todavía guarda el estribillo.

scene-island_sandbar = Detrás de la isla, la marea ha destapado otra mucho más pequeña. No figura en ningún mapa, nadie la ha pisado y durará unos diez minutos. { $name } no necesita más.
scene-island_sandbar-a = Fundar una nación
scene-island_sandbar-a-then = { $name } planta un palo, recorre las provincias y firma la paz con un cangrejo. Los historiadores coinciden en que todo el periodo fue una edad de oro.
scene-island_sandbar-b = Venderla
scene-island_sandbar-b-then = { $name } se la deja al dueño de un yate por dos sándwiches. Cuando él vuelve con una silla, tú ya vas muy lejos por el acantilado.

scene-island_puffin = A un joven frailecillo le toca dejar la madriguera y salir al mar. Hace ya bastante que le toca. Sus padres, que tienen planes para el cuarto, miran a { $name }.
scene-island_puffin-a = Dar ejemplo
scene-island_puffin-a-then = { $name } toma impulso y se lanza majestuosamente desde una mata de hierba. El frailecillo, convencido de que eso lo mejora, vuela hasta Islandia.
scene-island_puffin-b = Ver el cuarto
scene-island_puffin-b-then = Está seco, forrado de plumón, y te traen el pescado a la cama. A { $name } le basta un vistazo para darle la razón al frailecillo. Ahora los padres tienen dos.

scene-island_flock = El frailecillo que echó a volar gracias a { $name } ha vuelto, con acento extranjero y cuatrocientos amigos. Se han alineado en el acantilado para ver el famoso salto.
scene-island_flock-a = Dar el salto
scene-island_flock-a-then = { $name } salta y aterriza de cualquier manera. Cuatrocientos frailecillos lo estudian y lo copian al detalle. Así siguen aterrizando hasta el día de hoy.
scene-island_flock-b = Probar una mata más alta
scene-island_flock-b-then = Llega casi a la rodilla. Hay un silencio, un porrazo y una ovación de alas. El frailecillo le regala a { $name } una brújula, para cuando vaya más lejos.

scene-island_end = En la última punta de la isla se termina, por fin, el camino que empezó en tu puerta. Hay un banco, muchísimo mar y un libro de visitas. { $name } reflexiona.
scene-island_end-a = Firmar a medias
scene-island_end-a-then = { $name } deja un borrón y espera a que escribas tu nombre al lado. En «Motivo del viaje» pones: «Paseo».
scene-island_end-b = Dar un paso más
scene-island_end-b-then = { $name } da un paso hasta una roca mojada. El guarda suspira, trae una carretilla de grava y alarga el camino.

scene-island_smugglers = El guía dice que nadie ha encontrado jamás el túnel secreto de los contrabandistas. { $name }, que solo se ha preguntado dónde lo habría puesto, ya está dentro.
scene-island_smugglers-a = Reabrir el negocio
scene-island_smugglers-a-then = Antes del último ferri, seis galletas han cruzado la isla sin ver la luz del día. Las regalaban con la visita, pero esa no es la cuestión.
scene-island_smugglers-b = Dejar que lo encuentre
scene-island_smugglers-b-then = { $name } deja la trampilla entreabierta y tose. El guía, tras treinta años de búsqueda, hace el descubrimiento de su vida, y tiene el detalle de no mencionar las migas.

scene-january_firs = Todo el mundo ha sacado a la calle el árbol de las fiestas el mismo día. { $name } abre la puerta y sale a un pinar con parada de autobús.
scene-january_firs-a = Adentrarse en el bosque
scene-january_firs-a-then = { $name } te guía hacia lo más profundo, viviendo de lo que da la tierra. La tierra da medio turrón. Luego viene un camión y se lleva la naturaleza.
scene-january_firs-b = Visitar cada árbol
scene-january_firs-b-then = { $name } se detiene a admirarlos uno por uno, tanto como en diciembre. El más pelado deja caer una campanita para ti.

scene-january_joggers = El parque está lleno de propósitos de Año Nuevo, que trotan con zapatillas muy limpias. Uno se ha parado junto al banco y mira a { $name } en busca de consejo.
scene-january_joggers-a = Marcar el ritmo
scene-january_joggers-a-then = { $name } lo entrena en arrancadas, frenazos y nueve vueltas al mismo árbol. El hombre lleva ocho kilómetros y sigue junto al banco.
scene-january_joggers-b = Llevarlo a un pastel
scene-january_joggers-b-then = { $name } conoce una pastelería al otro lado del parque. El hombre corre hasta allí como no había corrido nunca, y se aficiona al deporte para toda la vida.

scene-february_snowdrop = Ha salido la primera flor del año, sola en medio del parque, con cara de invitada que se equivocó de fecha. { $name } se detiene.
scene-february_snowdrop-a = Despertar a las demás
scene-february_snowdrop-a-then = { $name } recorre el jardín dando golpes en el suelo. Sale una violeta toda apurada, vestida con el primer color que encontró.
scene-february_snowdrop-b = Hacerle compañía
scene-february_snowdrop-b-then = { $name } se queda y hace como si esta fuera la hora más normal de llegar. El fin de semana ya son sesenta, y todas fingen que vinieron juntas.

scene-february_card = Ha llegado para { $name } una tarjeta con un corazón, firmada «Adivina quién». En la calle hay por lo menos cuatro cortinas haciéndose las distraídas.
scene-february_card-a = Investigar
scene-february_card-a-then = { $name } sigue el rastro por todo el barrio hasta el bolsillo de tu abrigo, donde hay un lápiz rojo. Tú no admites nada.
scene-february_card-b = Dar las gracias a todos
scene-february_card-b-then = { $name } le dedica a cada casa una larga mirada cómplice. A todos les da vergüenza no haberlo pensado, y al anochecer hay nueve tarjetas y un pastel.

scene-march_hares = Es marzo, y las liebres andan como locas por la cancha, corriendo en círculos y saltando por encima de nada. Una frena en seco ante { $name }. Al parecer, les falta alguien en el equipo.
scene-march_hares-a = Entrar al partido
scene-march_hares-a-then = { $name } corre a la izquierda, gira dos veces y se cae. Las liebres se quedan heladas. Resulta que hay reglas, y eso fue un golazo.
scene-march_hares-b = Ofrecerle un descanso
scene-march_hares-b-then = La liebre se sienta junto a { $name } y respira hondo varias veces. Mira a sus amigas como si las viera por primera vez. Luego pega un alarido y vuelve con ellas.

scene-march_nest = Un mirlo está haciendo el nido en tu seto, y { $name } reconoce algunos materiales. Ese hilo es de su manta. Y sigue unido a la manta.
scene-march_nest-a = Asesorar en comodidad
scene-march_nest-a-then = { $name } dona una esquina entera y rechaza varias ramitas porque se clavan. El resultado es tan bueno que los polluelos no se irán hasta octubre.
scene-march_nest-b = Recuperar el hilo
scene-march_nest-b-then = { $name } tira. El mirlo tira. Vuelves a casa con un ovillo de lana: toda la tuya, y bastante de lo que fue el chaleco del cartero.

scene-april_fool = Los niños de al lado han decidido que abril entero es el mes de las bromas. Hoy hay una galleta delante de { $name }, atada a un cordel que lleva a un seto con risitas.
scene-april_fool-a = Caer en la trampa
scene-april_fool-a-then = { $name } se abalanza, falla y se asombra, catorce veces seguidas. Al final, al seto le da hipo y hay que meterlo en casa.
scene-april_fool-b = Dar el cambiazo
scene-april_fool-b-then = { $name } se come la galleta y ata el cordel a la llave de la manguera. El seto da un tirón tremendo, y queda regado.

scene-april_blossom = El cerezo lleva toda la semana aguantándose las flores, y se nota que está a punto de soltarlas todas. { $name } está justo debajo.
scene-april_blossom-a = Acostarse y no moverse
scene-april_blossom-a-then = Caen con un suspiro. Ahora hay un blando montoncito rosa que sube y baja despacio, y varias personas se detienen a pintarlo.
scene-april_blossom-b = Sacudir el árbol
scene-april_blossom-b-then = Llueven pétalos sobre un hombre y una mujer que solo compartían banco. { $name } los mira con tanta ilusión que terminan por presentarse.

scene-may_pole = Para el baile de las cintas hay un poste, doce cintas y casi suficientes bailarines. La que sobra se arrastra por la hierba y se detiene delante de { $name }.
scene-may_pole-a = Improvisar
scene-may_pole-a-then = { $name } pasa por debajo, por debajo, por en medio y de vuelta. Cuando cesa la música, los bailarines han quedado tejidos en una hamaca bastante cómoda.
scene-may_pole-b = Seguir los pasos
scene-may_pole-b-then = Por arriba, por abajo y reverencia a la pareja. { $name } se la hace también a todos los demás, así que el baile dura dos horas, pero nunca había salido tan bien la trenza.

scene-may_dandelions = Hay miles de dientes de león a punto de volar, justo al lado del césped perfecto del guarda. Él pasa de puntillas. { $name } siente que le viene un estornudo.
scene-may_dandelions-a = Aguantárselo
scene-may_dandelions-a-then = Te llevas a { $name } con los brazos estirados, mientras se va inflando. El guarda va detrás y le regala la única margarita del césped. Luego suspira de alivio, un poco fuerte.
scene-may_dandelions-b = Soltarlo
scene-may_dandelions-b-then = Despega el prado entero. Dicen que cada semilla es un deseo, y { $name } acaba de pedir cuarenta mil. El guarda solo pide uno.

scene-june_table = Para la fiesta de San Juan, cada casa ha sacado su mesa, y las han unido todas a lo largo de la calle. { $name } no alcanza a ver dónde termina la comida.
scene-june_table-a = Buscar el otro extremo
scene-june_table-a-then = { $name } parte bajo los manteles, por un bosque de rodillas. Con la mostaza llegan noticias: ya pasó el número cuarenta y tiene la moral alta.
scene-june_table-b = Sentarse en el medio
scene-june_table-b-then = Todo lo que alguien pide tiene que pasar por { $name }. Del flan solo llega el rumor. Te dicen que te quedes la cuchara.

scene-june_roses = Es junio, la rosaleda está en flor y cada rosa lleva el nombre de una duquesa. Un rosal nuevo tiene la etiqueta en blanco. La jardinera le pide su opinión a { $name }.
scene-june_roses-a = Oler a fondo
scene-june_roses-a-then = { $name } aspira, medita y se desploma despacito en la tierra con una sonrisa. Ahora la rosa se vende como Siesta de la Tarde.
scene-june_roses-b = Dar un mordisquito
scene-june_roses-b-then = { $name } mastica y hace un comentario. La jardinera lo anota lo mejor que puede. Entre dos duquesas florece ahora la Puaj.

scene-july_van = La musiquita del camión de los helados lleva sonando todo julio, siempre una calle más allá. Nadie lo ha visto jamás. { $name } acaba de oírla otra vez.
scene-july_van-a = Darle caza
scene-july_van-a-then = Seis callejones y un puente después, { $name } acorrala a un estornino. El pájaro termina la melodía, mira tu dinero y no te ofrece nada.
scene-july_van-b = Empezar una fila
scene-july_van-b-then = { $name } se sienta al borde de la acera con fe absoluta. Otros se ponen detrás. Ante treinta clientes, a un camión no le queda más remedio que existir.

scene-july_play = Una compañía de teatro representa una tragedia sobre la hierba. El rey acaba de clamar: «¿Es que no me queda un solo amigo en el mundo?». { $name } está en primera fila.
scene-july_play-a = Unirse al villano
scene-july_play-a-then = { $name } va y se sienta junto al malvado duque, que aún no había sido desenmascarado. Se arma un escándalo. El duque asegura que no se conocen de nada.
scene-july_play-b = Acudir a su lado
scene-july_play-b-then = { $name } cruza el escenario y se apoya en su pierna. Resuelto el asunto, sobran los actos cuarto y quinto, y todo el mundo se va a comer helado.

scene-august_courgettes = Es la época en que quienes tienen huerto dejan calabacines en las puertas y salen corriendo. { $name } ha sorprendido al señor del número seis ante tu reja, con los brazos llenos.
scene-august_courgettes-a = Encargarse del reparto
scene-august_courgettes-a-then = Nadie sospecha de { $name }. Coloca diecinueve, entre ellos uno en un auto cerrado con llave y otro, por amor al arte, de vuelta en el número seis.
scene-august_courgettes-b = Aceptarlos todos
scene-august_courgettes-b-then = { $name } recibe cada uno con entusiasmo. Se corre la voz, y al volver del paseo no encuentras la puerta.

scene-august_away = Toda la calle se ha ido de vacaciones en agosto y te ha dejado las llaves para regar las plantas. En medio del silencio, { $name } tiene catorce jardines a su disposición.
scene-august_away-a = Recorrer las hamacas
scene-august_away-a-then = { $name } pasa unos minutos en el extranjero en cada una. El número nueve tiene mejores cojines, pero al tres se va por la cultura.
scene-august_away-b = Mezclar los gnomos
scene-august_away-b-then = { $name } opina que los gnomos de jardín también merecen vacaciones. El pescador pasa quince días en el rincón de las piedras, y el de la carretilla conoce por fin el estanque.

scene-september_school = Empiezan las clases. Una niña muy pequeña con un uniforme muy grande ha llegado hasta tu reja y de ahí no pasa. Le comunica a { $name } que se ha jubilado.
scene-september_school-a = Abrir camino
scene-september_school-a-then = { $name } avanza como por una selva inexplorada, y ella tiene que ir detrás para que no le pase nada. En la puerta de la escuela te paga con un crayón.
scene-september_school-b = Ir en su lugar
scene-september_school-b-then = { $name } se pone en marcha con la mochila. La niña le hace notar que no se lleva así, que ni siquiera sabe leer y que mejor ya se encarga ella.

scene-september_swallows = Las golondrinas están en fila sobre el cable, listas para irse al sur. No paran de contarse y de volver un momento a revisar el nido. { $name } ha venido a despedirlas.
scene-september_swallows-a = Acompañarlas un trecho
scene-september_swallows-a-then = { $name } les sigue el ritmo estupendamente hasta el buzón. Ya solo les quedan diez mil kilómetros, y desde ahí deberían saber llegar.
scene-september_swallows-b = Cuidarles el nido
scene-september_swallows-b-then = { $name } monta guardia bajo el alero, y en un instante se han ido. Una vuelve para enseñarte dónde está el barro de repuesto.

scene-october_pumpkins = En todas las puertas hay una calabaza tallada, menos en una, donde la calabaza está en blanco y su dueño también. Pregunta si { $name } querría posar.
scene-october_pumpkins-a = Poner cara terrible
scene-october_pumpkins-a-then = { $name } le ofrece la cara que reserva para la hora del baño. Ningún niño pasa de esa reja, y el hombre te trae la mitad de los dulces que le sobran.
scene-october_pumpkins-b = Poner cara de siesta
scene-october_pumpkins-b-then = Su modelo se duerme, y él talla lo que ve. Toda la noche llegan brujitas hablando en susurros, y llaman muy flojito.

scene-october_conkers = Las castañas están maduras, y el castaño las suelta al azar sobre el camino. La gente espera en un extremo, con la capucha puesta. { $name } estudia el ritmo.
scene-october_conkers-a = Cruzar a la carrera
scene-october_conkers-a-then = { $name } va a la izquierda, frena, rueda y sale sin un rasguño, entre aplausos. El roble de al lado, al que nadie vigilaba, te cuela una bellota por el cuello, de regalo.
scene-october_conkers-b = Ponerle blancos
scene-october_conkers-b-then = { $name } coloca un balde, una tapa de olla y una regadera. Pom, chin, plin. Un crítico musical que pasaba por ahí lo considera lo mejor del árbol en años.

scene-november_leaf = Al gran arce le queda una hoja, y el guarda no puede guardar el rastrillo hasta que caiga. Se ha traído un taburete. { $name } se pone a su lado.
scene-november_leaf-a = Intentar atraparla
scene-november_leaf-a-then = Ahí viene, izquierda, derecha, izquierda, con { $name } bailando debajo. La hoja nunca toca el suelo, así que te la quedas. El guarda no sabe si el otoño ha terminado o no.
scene-november_leaf-b = Esperar con él
scene-november_leaf-b-then = El guarda tiene un termo y una manta de sobra. En algún momento cae la hoja, y ni él ni { $name } ven motivo para mencionarlo.

scene-november_hedgehog = Un erizo se ha acostado bajo tu seto para pasar el invierno. Ya es la tercera vez que se levanta a pedir algo. Mira a { $name }.
scene-november_hedgehog-a = Arroparlo
scene-november_hedgehog-a-then = { $name } le trae un vasito de agua y una hoja más, y comprueba que no haya tejones detrás de la maceta. Tú dejas la reja entreabierta, como a él le gusta.
scene-november_hedgehog-b = Contarle algo aburrido
scene-november_hedgehog-b-then = { $name } empieza a representar sus diez siestas favoritas, por orden. El erizo se duerme en la segunda, y tendrá que esperar a marzo para saber el final.

scene-december_lights = Las luces de las fiestas cuelgan de punta a punta de la calle, y no se enciende ni una. Entre las cinco mil hay una floja. { $name } ladea la cabeza.
scene-december_lights-a = Darle un golpe al enchufe
scene-december_lights-a-then = Se encienden todas. También una fuente, la radio de alguien y un semáforo que desconectaron antes de que nacieras. { $name } sigue su camino sin dar explicaciones.
scene-december_lights-b = Seguir el cable
scene-december_lights-b-then = Por encima de dos muros, a través de una guirnalda y detrás de un reno, { $name } la encuentra y le da un toquecito. Toda la calle dice «Oooh».

scene-december_lanterns = Tu calle tiene una costumbre: en diciembre, cada casa cuelga un farolillo de papel con lo mejor de su año pintado. { $name } aparece en una cantidad sorprendente de ellos.
scene-december_lanterns-a = Pasar por cada casa
scene-december_lanterns-a-then = { $name } va de puerta en puerta devolviendo el cumplido. El gruñón del final insiste en que lo suyo es una berenjena, y luego le da a { $name } un calcetín que ha tejido él mismo.
scene-december_lanterns-b = Pintar uno propio
scene-december_lanterns-b-then = Tú llevas el pincel y { $name } dirige. Sale un plato de comida, muy grande, con una figurita detrás. Es un honor que te hayan incluido.

scene-years_gate = Por primera vez, { $name } se te adelanta a la vuelta y entra por la reja correcta. Nadie se lo ha dicho. Es que vive aquí.
scene-years_gate-a = Entrar en casa
scene-years_gate-a-then = { $name } te enseña la puerta, el felpudo y el rincón bueno junto a la estufa. Tú dices que la casa es preciosa, y que te la quedas.
scene-years_gate-b = Dar otra vuelta
scene-years_gate-b-then = Ahora que tiene adónde volver, { $name } llega un poste entero más lejos que nunca. Mira dos veces si la reja sigue ahí.

scene-years_gap = { $name } siempre ha entrado al parque por su propio hueco del seto. Hoy entra hasta la mitad. Es evidente que alguien ha estado achicando el hueco.
scene-years_gap-a = Empujar más
scene-years_gap-a-then = Se oye un crujido y un plop. { $name } llega al parque más grande que nunca, y con buena parte de la entrada puesta.
scene-years_gap-b = Usar la puerta
scene-years_gap-b-then = { $name } da marcha atrás y entra por la puerta, como la gente mayor. De vuelta a casa le enseña el hueco a un conejito.

scene-years_name = «¡Buenos días, { $name }!», dice la panadera. Lo mismo dicen la cartera y dos niños. Caes en la cuenta de que ninguno sabe cómo te llamas tú.
scene-years_name-a = Usar sus influencias
scene-years_name-a-then = Dejas caer con quién vienes. Aparece un pan dulce de debajo del mostrador, y el autobús espera. { $name } cobra sus dos tercios del pan, como de costumbre.
scene-years_name-b = Hacer las presentaciones
scene-years_name-b-then = { $name } te da un empujoncito y te anima con la mirada. Todos son muy amables. Tu próximo paquete llega a nombre de «La persona de { $name }».

scene-years_puppy = Un cachorro recién estrenado se niega a pasar junto a la papelera que en su día aterraba a { $name }. Alza la vista hacia esa criatura vieja y sabia, que seguro que nunca le temió a nada.
scene-years_puppy-a = Pasar con paso firme
scene-years_puppy-a-then = { $name } pasa sin mirarla siquiera, y el cachorro va detrás, lleno de adoración. Solo tú notas que te ha puesto del lado de la papelera.
scene-years_puppy-b = Confesarlo todo
scene-years_puppy-b-then = { $name } le enseña el arbusto exacto donde hay que esconderse. Vigilan la papelera hasta que el cachorro comprende que alguien va a tener que ser valiente.

scene-years_alike = { $name } se detiene en la misma esquina que tú, ladea la cabeza igual que tú y suelta el mismo suspiro. Una vecina pregunta quién se lo pegó a quién.
scene-years_alike-a = Negarlo
scene-years_alike-a-then = Te yergues, resoplas y te marchas con mucha dignidad. Tu mascota también, y con el mismo pie. En la esquina, dos cabezas se vuelven a la vez a ver si funcionó.
scene-years_alike-b = Cambiar los papeles
scene-years_alike-b-then = Tú investigas un seto mientras { $name } espera, mira al cielo y dice algo parecido a «Vamos, anda». La vecina se despide de quien no es.

scene-years_path = Tantos paseos han abierto un sendero en el parque, con un bucle en cada sitio donde { $name } solía distraerse. El guarda ha venido a ponerlo en el plano oficial.
scene-years_path-a = Pedir un banco
scene-years_path-a-then = Lo ponen donde ahora te paras con { $name } a fingir que admiras el paisaje. El guarda le da el primer ejemplar del mapa, con las migas señaladas.
scene-years_path-b = Añadir otro bucle
scene-years_path-b-then = { $name } ya se lo toma con más calma, pero le sale uno precioso. Durante generaciones, la gente que llega tarde al trabajo dará esa vuelta sin saber por qué.

scene-years_anniversary = Hace un año, día más, día menos, que pasaste por primera vez por esta calle con { $name }. Se detiene donde te detuviste entonces, y te mira.
scene-years_anniversary-a = Dar las gracias
scene-years_anniversary-a-then = Tenías un discurso preparado, pero no pasas de «{ $name }». Esa siempre ha sido su parte favorita.
scene-years_anniversary-b = Empezar el segundo año
scene-years_anniversary-b-then = { $name } toma aire y echa a andar, por la misma calle, junto a los mismos contenedores. No ve la hora de enseñártelo todo.

scene-years_friend = Desde la otra punta del parque, { $name } divisa a una mascota amiga con la que se juntó a jugar. La amiga ha divisado a { $name }. Su persona y tú se preparan para el impacto.
scene-years_friend-a = Correr a su encuentro
scene-years_friend-a-then = Corren con tantas ganas que se pasan de largo, y cada cual saluda a la persona que no es. Hacen falta tres pasadas más para que todo el mundo quede con quien debe.
scene-years_friend-b = Disimular
scene-years_friend-b-then = Llegan como por casualidad al mismo banco y miran en direcciones opuestas. Algo se desliza de un lado al otro. Revisas tu sándwich, y la otra persona, el suyo.

scene-years_parcel = En tu puerta hay un regalo de una mascota amiga: una pelota muy usada, sin duda la mejor que tenía. { $name } entiende que esto exige respuesta.
scene-years_parcel-a = Mandar media galleta
scene-years_parcel-a-then = { $name } se queda la pelota y sale con la mitad de su mejor galleta. En la esquina, un cuarto le parece de mejor gusto. La amiga se emociona muchísimo con la miga.
scene-years_parcel-b = Mandar una rama enorme
scene-years_parcel-b-then = Hay que llevarla entre dos y cortar el tráfico. La amiga está encantada. Su persona pregunta si este podría ser el último regalo.

scene-years_trick = Por una rendija de la cerca sorprendes a { $name } enseñándoles su truco a seis palomas. Usa tu voz, tus gestos y tu pequeña pausa de decepción.
scene-years_trick-a = Mirar en silencio
scene-years_trick-a-then = A una paloma casi le sale, y { $name } se lo celebra por todo lo alto, igual que hacías tú. No sabías que haces un bailecito.
scene-years_trick-b = Unirse a la clase
scene-years_trick-b-then = Te pones al final de la fila y haces lo que puedes. Quedas en quinto lugar, y te dan un trozo de tu propia galleta.

scene-years_garment = Alguien se ha fijado en lo que lleva { $name }. Hoy llevan lo mismo dos caniches, un bebé y la estatua del fundador. Se ha puesto de moda.
scene-years_garment-a = Ponérselo al revés
scene-years_garment-a-then = { $name } hace un pequeño ajuste y sigue paseando. A tu espalda se oye un silencio, luego un frufrú, y luego a alguien que va a buscar una escalera para la estatua.
scene-years_garment-b = No cambiar nada
scene-years_garment-b-then = Las modas pasan, y esta justo empezaba a ser cómoda. En la segunda vuelta { $name } ya es cosa del pasado, y en la tercera, todo un clásico.
