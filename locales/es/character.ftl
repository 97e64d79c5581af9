character-cosy-talk-1 = Ya probé todos los cojines de la casa. Voy a hacer otra ronda, para que no haya injusticias.
character-cosy-talk-2 = Qué siesta tan buena. Ya reservé la misma para mañana.
character-cosy-talk-3 = Ven a no hacer nada conmigo. Ya llevo un buen trecho adelantado.
character-cosy-talk-4 = El sofá tiene un hueco con mi forma exacta. Lo hice yo, sin ayuda de nadie.
character-cosy-talk-5 = Me encanta la intemperie. Combina tan bien con una ventana…
character-cosy-talk-6 = Alguien, en algún lugar, está haciendo tostadas. Eso me da mucha paz.
character-cosy-talk-7 = Soñé que dormía. El doble de descanso por el mismo esfuerzo.
character-cosy-talk-8 = De todas las cosas calentitas de esta casa, tú eres la que da mejor conversación.
character-cosy-talk-9 = Algún día me gustaría viajar. Me han hablado muy bien del otro sillón.
character-cosy-talk-10 = Calla un momento, que la olla está llegando a la mejor parte.
character-cosy-talk-11 = Estoy escribiendo mis memorias. Por ahora solo salen sopas.
character-cosy-talk-12 = Ah, las toallas tibias. Suaves, con cuerpo y con un largo final de lavanda.

character-cosy-meal-1 = Calentaste el plato. No creas que no me fijo en esas cosas.
character-cosy-meal-2 = Siempre dejo el mejor bocado para el final. El jurado tarda horas en deliberar.
character-cosy-meal-3 = Cinco estrellas. Y a dos pasos de mi cama.
character-cosy-meal-4 = ¿Eso era un toque de nuez moscada? ¿No? Entonces tengo una sugerencia.
character-cosy-meal-5 = No laves el plato todavía. Déjalo a solas con sus recuerdos.
character-cosy-meal-6 = Cerré los ojos para saborearlo. Ya que están así, así los dejo.
character-cosy-meal-7 = Qué local tan encantador. ¿Vives encima del restaurante?
character-cosy-meal-8 = Ah, este sabor me transporta al pasado. A la comida anterior.
character-cosy-meal-9 = Observa cómo la salsa acompaña a la zanahoria sin interrumpirla jamás.
character-cosy-meal-10 = ¿Fue un desayuno tardío o una cena temprana? Anotémoslo como investigación.

character-cosy-play-1 = Lo que más me gustó fue el descanso.
character-cosy-play-2 = Ahora juguemos a ver quién aguanta más sin levantarse. Te advierto que soy profesional.
character-cosy-play-3 = Hace un momento corrí. Espero que alguien haya anotado la fecha.
character-cosy-play-4 = El truco está en echarse donde va a terminar el juego.
character-cosy-play-5 = Ah, conque así se entra en calor sin estufa. Qué ingenioso.
character-cosy-play-6 = Me acaban de llegar fuerzas nuevas. Las guardo para la semana que viene.
character-cosy-play-7 = He estado pensando en las reglas. ¿No cabría en ellas un sándwich?
character-cosy-play-8 = ¿Te fijaste en mi táctica? Yo era el obstáculo.
character-cosy-play-9 = Qué final tan emocionante. No me dormí ni una vez.
character-cosy-play-10 = Tú pusiste las carreras y yo puse los ánimos. Qué gran equipo.

character-cosy-walk-1 = Esta es mi dirección favorita.
character-cosy-walk-2 = El aire libre está muy logrado. Solo le falta un techo.
character-cosy-walk-3 = Pasé de largo por seis buenos sitios para echarme. Que conste.
character-cosy-walk-4 = Si tienes ganas de llevar algo en brazos, estoy disponible.
character-cosy-walk-5 = ¿Crees que la manta habrá preguntado por mí?
character-cosy-walk-6 = No me quedo atrás. Estoy dejando reposar el paisaje.
character-cosy-walk-7 = ¡Un kilómetro entero! Lo voy a hacer durar.
character-cosy-walk-8 = Desde aquí ya me sé el camino. Al llegar al olor a pan, a la izquierda.
character-cosy-walk-9 = Listo, con esto tengo para soñar hasta el domingo.
character-cosy-walk-10 = Adelántate y ve calentando el chocolate. Yo llego para la segunda taza.
character-cosy-walk-11 = Conviene salir de vez en cuando. Realza el sabor del sofá.
character-cosy-walk-12 = La próxima vez hacemos este mismo paseo, pero tú me lo cuentas.

character-cosy-goodbye-1 = Te acompaño hasta la puerta. Con la mirada.
character-cosy-goodbye-2 = Llévate un suéter. Ese no, que estoy yo dentro.
character-cosy-goodbye-3 = Si preguntan por mí, estoy consultando algo con la almohada.
character-cosy-goodbye-4 = Al pasar, tápame bien por esa esquina. Perfecto. Tienes un don.
character-cosy-goodbye-5 = Si tu camino pasa junto a una panadería, acuérdate de mí.
character-cosy-goodbye-6 = Ya hice la cuenta: solo nos separan cinco siestas.
character-cosy-goodbye-7 = Imagina que me levanto a despedirte.
character-cosy-goodbye-8 = Cierra rápido, tesoro, que por fin tengo el aire a mi gusto.
character-cosy-goodbye-9 = Come como es debido. Luego te voy a preguntar el menú.
character-cosy-goodbye-10 = ¿Tienes que irte? Estabas sujetando la otra punta del sofá.

character-cosy-greeting-1 = Un montón de mantas bosteza, y resulta ser { $name }.
character-cosy-greeting-2 = { $name } mira el horno como si fuera la tele.
character-cosy-greeting-3 = { $name } salió a recibirte hace una hora, y ya va por la alfombra.
character-cosy-greeting-4 = Encuentras a { $name } durmiendo sobre el libro de cocina, abierto por los postres.
character-cosy-greeting-5 = { $name } abre un ojo y luego, por ser tú, el otro.
character-cosy-greeting-6 = La bolsa de agua caliente se enfrió, y { $name } le está devolviendo el favor.
character-cosy-greeting-7 = { $name } se aparta para hacerte sitio, o al menos hace el ruido.
character-cosy-greeting-8 = { $name } tiene las rayas del cojín marcadas en todo un costado.

character-cosy-misdeed-1 = { $name } le sacó la miga al pan y se mudó dentro
character-cosy-misdeed-2 = { $name } probó una esquina de cada galleta de la lata
character-cosy-misdeed-3 = { $name } subió la calefacción hasta que las velas hicieron una reverencia
character-cosy-misdeed-4 = { $name } te quitó el edredón por la noche, centímetro a centímetro
character-cosy-misdeed-5 = { $name } enterró el despertador en la harina
character-cosy-misdeed-6 = { $name } se durmió en el sombrero de una visita y no quiso devolverlo
character-cosy-misdeed-7 = { $name } destejió tu suéter para llegar a la parte calentita
character-cosy-misdeed-8 = { $name } montó una bodega privada de quesos debajo de tu almohada

character-cosy-daily-1 = ¿Ya terminaste? Y sin levantarte. Ese es mi tipo de deporte.
character-cosy-daily-2 = De tanto pensar, tienes una temperatura ideal. No te muevas, que me voy a recostar.
character-cosy-daily-3 = ¿Dices que sale uno recién hecho cada día? Como el pan. Me parece bien.
character-cosy-daily-4 = Lo consulté con la almohada por ti. Espero que te haya llegado algo.

character-cosy-trophy-1 = Todo un mes de trabajo, y te dan una copa sin nada dentro. Probemos con flan.
character-cosy-trophy-2 = ¡Ganaste! Te aplaudiría de pie, pero en horizontal me emociono más.

character-bold-talk-1 = Estuve detrás del refrigerador. El mundo no está preparado para lo que vi.
character-bold-talk-2 = El mapa se acaba en el baño. Yo pienso seguir.
character-bold-talk-3 = Remonté el gran río hasta sus fuentes. Son dos: una fría y otra caliente.
character-bold-talk-4 = ¡Me río del peligro! He estado ensayando, para cuando nos toque alguno.
character-bold-talk-5 = Le puse tu nombre a una montaña. Quizá la conozcas como la ropa por planchar.
character-bold-talk-6 = Di la vuelta completa a la mesa, y puedo confirmar que se llega al punto de partida.
character-bold-talk-7 = Dormí a techo abierto, sin más que dos mantas y mi ingenio.
character-bold-talk-8 = Defendí mi posición ante la aspiradora. Varias posiciones seguidas, de hecho.
character-bold-talk-9 = ¿Sabías que detrás del afuera que conocemos hay más afuera?
character-bold-talk-10 = Siempre tengo la mochila hecha. Dentro lleva otra más pequeña, para emergencias.
character-bold-talk-11 = Nací a punto para la aventura. Desde entonces ha habido bastante espera.
character-bold-talk-12 = De todos mis descubrimientos, tú eres el mejor. ¡Y estabas ahí, a plena vista!

character-bold-meal-1 = Llegué al fondo del plato. Allá abajo hay un dibujo de un pato.
character-bold-meal-2 = Eran las provisiones de tres semanas. Anota que sufrimos una emboscada.
character-bold-meal-3 = Nadie sabía qué era lo verde, así que fui yo por delante.
character-bold-meal-4 = Este lo ataqué por la cara norte.
character-bold-meal-5 = Es asombroso lo que se logra con una simple cocina de campaña y corriente eléctrica.
character-bold-meal-6 = Un garbanzo se separó del grupo. Salgo en su busca.
character-bold-meal-7 = En la selva se come lo que ofrece la naturaleza. Dale las gracias por cortarlo en trocitos.
character-bold-meal-8 = Hice toda la travesía del plato guiándome por la lámpara de la cocina.
character-bold-meal-9 = ¡Conque este es el manjar de la región! ¿Y cómo lo llama tu pueblo?
character-bold-meal-10 = La salsa era más honda de lo que parecía, pero encontré por dónde cruzar.

character-bold-play-1 = Buen simulacro. Si esto nos pasa en la selva, ya sabemos qué hacer.
character-bold-play-2 = No me escondía detrás de ti. Cubría la retaguardia.
character-bold-play-3 = Otra vez, pero ahora la alfombra es un glaciar.
character-bold-play-4 = Cuéntalo tal como pasó, pero ponle unos lobos.
character-bold-play-5 = ¡Miré antes de saltar! Bueno, durante.
character-bold-play-6 = Lo tenía todo en contra. ¿Puedes conseguir algo más para la próxima?
character-bold-play-7 = Jamás me rindo. A veces me echo un rato de cara al enemigo.
character-bold-play-8 = ¿Fuera de los límites, dices? ¿Y cómo es aquello?
character-bold-play-9 = Demostraste mucho temple junto al taburete. Te has ganado un ascenso.
character-bold-play-10 = ¿Ese era el nivel difícil? No me lo digas. Ya lo conté así.

character-bold-walk-1 = Salimos dos y volvemos dos. Mis mejores cifras hasta la fecha.
character-bold-walk-2 = Siempre supe dónde estábamos. Lo que no tenía claro era dónde estaba lo demás.
character-bold-walk-3 = ¿Nos reconocerán en casa, después de tanto tiempo?
character-bold-walk-4 = Un kilómetro menos. ¿Cuántos tiene el mundo?
character-bold-walk-5 = No bajes la guardia. Grandes expediciones han caído en el escalón de la entrada.
character-bold-walk-6 = El horizonte se volvió a escapar. Pero creo que ya se está cansando.
character-bold-walk-7 = ¿Volvemos por el camino largo? Estaba pensando en Mongolia.
character-bold-walk-8 = Se me olvidó la bandera, así que clavé la mirada.
character-bold-walk-9 = No habrá multitudes esperándonos. Les pedí que no se molestaran.
character-bold-walk-10 = Diario de hoy: el suelo continúa.
character-bold-walk-11 = ¿Por qué siempre ponen los caminos justo donde yo iba a abrir uno?
character-bold-walk-12 = Si alguien pregunta, ese ruidito que hice era una señal.

character-bold-goodbye-1 = ¿Sales ahí fuera sin mí? Qué bien te he enseñado.
character-bold-goodbye-2 = Si mañana no has vuelto, el equipo de rescate soy yo.
character-bold-goodbye-3 = El musgo te dirá dónde está el norte. También vale en las paradas de autobús.
character-bold-goodbye-4 = Yo cuido el campamento base. Cuando vuelvas, puede que esté encima del armario.
character-bold-goodbye-5 = Lleva cuerda. Nadie se ha arrepentido nunca de llevar cuerda.
character-bold-goodbye-6 = Si llegas al borde del mapa, guárdamelo.
character-bold-goodbye-7 = Nada de lágrimas. En este oficio basta un gesto. Otro más. El último.
character-bold-goodbye-8 = Sincronicemos los relojes. Yo no tengo, así que hazlo tú dos veces.
character-bold-goodbye-9 = Si te encuentras con un oso, dile que vas de mi parte.
character-bold-goodbye-10 = Si nos separamos, cubriremos más terreno. Tú mira por el mundo, y yo debajo de la cama.

character-bold-greeting-1 = { $name } te saluda desde lo alto de la estantería, de donde podría bajar perfectamente.
character-bold-greeting-2 = Un cordel atraviesa el pasillo, y en la otra punta está { $name }.
character-bold-greeting-3 = { $name } sale del hueco de la escalera entre telarañas, y pregunta en qué año estamos.
character-bold-greeting-4 = Llegas justo a tiempo de ver a { $name } cruzar la cocina en bandeja.
character-bold-greeting-5 = { $name } está de pie sobre el atlas, con una parte en el Pacífico.
character-bold-greeting-6 = Con el colador por casco, { $name } se dispone a investigar un ruido.
character-bold-greeting-7 = { $name } ha acampado bajo una servilleta en la escalera, y te da la bienvenida al Campamento Dos.
character-bold-greeting-8 = { $name } te avista desde el brazo del sofá, y te declara nuevo continente.

character-bold-misdeed-1 = { $name } subió por la chimenea y se trajo puesta la mayor parte
character-bold-misdeed-2 = { $name } plantó una bandera en un pastel de cumpleaños
character-bold-misdeed-3 = { $name } bajó la escalera en el cesto de la ropa, con la ropa
character-bold-misdeed-4 = { $name } cavó un túnel hasta la casa de al lado y salió entre las lechugas
character-bold-misdeed-5 = { $name } dejó el congelador abierto para entrenarse para el Polo
character-bold-misdeed-6 = { $name } señalizó con mermelada una ruta por toda la casa
character-bold-misdeed-7 = { $name } viajó de polizón en las compras de la vecina
character-bold-misdeed-8 = { $name } desbordó la bañera para tener cataratas

character-bold-daily-1 = Entraste ahí sin cuerda y sin mapa. Mis respetos.
character-bold-daily-2 = ¡Has vuelto! Tenías la mirada perdida de quien ha estado haciendo cuentas en el desierto.
character-bold-daily-3 = ¿Mañana hay otro? ¡Entonces no es un pico, es una cordillera!
character-bold-daily-4 = ¿A todo el mundo le tocó el mismo? Habrá que llegar antes, cuando aún no tenga pisadas.

character-bold-trophy-1 = ¡La cumbre! ¿Qué se ve desde ahí arriba? ¿El mes que viene?
character-bold-trophy-2 = ¡Un tesoro de verdad, y sin tener que cavar! Irá al frente de todas nuestras expediciones.

character-playful-talk-1 = Se abre el telón. De momento no tengo más, pero ¿verdad que promete?
character-playful-talk-2 = Estoy jugando al escondite con los vecinos. No tienen ni idea de lo mal que van.
character-playful-talk-3 = Esta es mi imitación de una silla. No te sientes, por favor. Así de buena es.
character-playful-talk-4 = ¡Elige una carta! ¡La que quieras! Tendrás que ir a comprar la baraja.
character-playful-talk-5 = ¡Parpadeaste! Ya llevo cuatrocientos puntos.
character-playful-talk-6 = Inventé un baile. Consiste sobre todo en pedirles perdón a los muebles.
character-playful-talk-7 = Qué público tan encantador. ¿Vienes de muy lejos?
character-playful-talk-8 = Le conté mi mejor chiste al refrigerador. Se le iluminó todo por dentro.
character-playful-talk-9 = ¡Sé hacer malabares! Ya voy por una pelota.
character-playful-talk-10 = Pierde quien hable primero. Ay, caramba. ¿Dos de tres?
character-playful-talk-11 = En la cuchara hay alguien igual que yo, cabeza abajo. No sé cómo aguanta la risa.
character-playful-talk-12 = Tropecé al entrar, y quedó tan bien que lo dejo en el número.

character-playful-meal-1 = Mira bien. Comida por aquí, nada por allá. Jamás revelo mis trucos.
character-playful-meal-2 = Le puse voz a cada trocito. Hacia el final fue un poco incómodo.
character-playful-meal-3 = Y cuando terminas, ¡es un sombrero!
character-playful-meal-4 = Y ahora, ¡un fuerte aplauso para mi ayudante, que abrió el paquete!
character-playful-meal-5 = Lancé cada bocado al aire y lo atrapé. El techo también atrapó uno.
character-playful-meal-6 = Dijiste que con la comida no se juega, así que solo arbitré.
character-playful-meal-7 = Ese hipo era el bis.
character-playful-meal-8 = Me lo comí por orden alfabético. Casi todo estaba en la G de grumo.
character-playful-meal-9 = Dos garbanzos y un fideo. ¡Mira, el plato sonreía! Me comí su expresión.
character-playful-meal-10 = La próxima vez haz el avioncito. Yo hago el aeropuerto.

character-playful-play-1 = Vamos nueve a violeta. ¡Puede ganar cualquiera!
character-playful-play-2 = Regla nueva: quien pregunte por las reglas tiene que cantarlas.
character-playful-play-3 = Hago todas mis acrobacias sin doble. Algunas, hasta a propósito.
character-playful-play-4 = Espera, que te lo repito en cámara lenta.
character-playful-play-5 = Eso era el ensayo. Ya verás con vestuario.
character-playful-play-6 = ¡Te toca atraparme! Sin prisa, que no caduca.
character-playful-play-7 = Quiero dar las gracias al suelo, que siempre estuvo ahí cuando caí.
character-playful-play-8 = Ahora cambiamos. Tú haces de mí, y yo digo “cuidado con la lámpara”.
character-playful-play-9 = Me reí tanto que olvidé de qué equipo era. Felicidades a todo el mundo.
character-playful-play-10 = ¡No podemos parar ahora, que ya casi sé a qué estamos jugando!

character-playful-walk-1 = No he pisado ni una raya. Las que pisé eran de práctica.
character-playful-walk-2 = ¡Una carrera hasta casa! Yo empecé hace un rato.
character-playful-walk-3 = Veo, veo una cosita que empieza por S. Sí, otra vez el suelo. Qué talento tienes.
character-playful-walk-4 = Creo que la gira va bien. Aunque los arbustos son un público difícil.
character-playful-walk-5 = Tú haces de tren, y yo del aviso que no entiende nadie.
character-playful-walk-6 = Voy a hacer la vuelta de espaldas, para rebobinar el paseo.
character-playful-walk-7 = Cuando contemos esto, haz una pausa antes de mi parte.
character-playful-walk-8 = Si tú y yo nos lo creemos, es un desfile.
character-playful-walk-9 = Inventé una canción para caminar. Tiene una estrofa por paso.
character-playful-walk-10 = Izquierda, derecha, izquierda, derecha. ¿Quién escribió esto? Probemos izquierda, izquierda.
character-playful-walk-11 = Finge que no me conoces, y luego asómbrate de que vivamos en la misma casa.
character-playful-walk-12 = ¡Qué decorado! Y pensar que tienen que guardarlo todo cuando nos vamos.

character-playful-goodbye-1 = Ve a esconderte. Yo cuento hasta mañana.
character-playful-goodbye-2 = Esto es solo el intermedio. Conserva tu entrada.
character-playful-goodbye-3 = Vuelve a salir, pero esta vez engánchate la manga. Hazme caso.
character-playful-goodbye-4 = Gana quien diga el último adiós. Tengo toda la agenda libre.
character-playful-goodbye-5 = ¿Qué tiene tres ruedas y huele a sopa? ¡Te lo digo a la vuelta! Para entonces ya se me habrá ocurrido.
character-playful-goodbye-6 = ¡Has sido un público maravilloso! ¡Estaré aquí toda la semana! ¡Vivo aquí!
character-playful-goodbye-7 = ¡Haz lo de bajar la escalera detrás del sofá!
character-playful-goodbye-8 = ¿Puedes cerrar las cortinas? Hasta que no cae el telón no puedo salir a saludar.
character-playful-goodbye-9 = ¡Que nadie se mueva hasta que vuelvas! Tú sí. Te va a hacer falta.
character-playful-goodbye-10 = ¡Adiós! ¡Adiós para siempre! ¿Demasiado? Pues hasta lueguito.

character-playful-greeting-1 = { $name } se esconde detrás de la cortina, y a la cortina le ha dado la risa.
character-playful-greeting-2 = { $name } hace su gran entrada, no le convence, y sale para hacer otra.
character-playful-greeting-3 = Una caja se desliza por el suelo y se detiene a tus pies. De ella surge { $name }.
character-playful-greeting-4 = Sorprendes a { $name } haciendo reverencias ante una fila de zapatos.
character-playful-greeting-5 = { $name } llega derrapando a saludarte, y te saluda de pasada.
character-playful-greeting-6 = El suelo es lava, y { $name } siente mucho lo de tus pies.
character-playful-greeting-7 = { $name } se ha disfrazado de ti, y quiere saber de qué vas tú.
character-playful-greeting-8 = { $name } va perdiendo dos a cero contra el espejo, y agradece la pausa.

character-playful-misdeed-1 = { $name } hizo confeti para su gran final con la factura del gas
character-playful-misdeed-2 = { $name } jugó a los bolos con un melón y las copas buenas
character-playful-misdeed-3 = { $name } les pintó bigote a todas las fotos de la casa
character-playful-misdeed-4 = { $name } hizo el truco del mantel, o al menos la primera mitad
character-playful-misdeed-5 = { $name } untó el pasillo de mantequilla e inauguró una pista de patinaje
character-playful-misdeed-6 = { $name } escondió una bocina debajo de una visita muy seria
character-playful-misdeed-7 = { $name } lanzó un pastel de crema sin preguntar antes de quién era
character-playful-misdeed-8 = { $name } serruchó en dos tu mejor abrigo sin haber leído el capítulo siguiente

character-playful-daily-1 = ¡Pon otra vez tu cara de pensar! Ya casi me sale.
character-playful-daily-2 = Yo hice la narración, en susurros. El público era un calcetín.
character-playful-daily-3 = ¿Solo un intento al día? Rápido, ponte una barba postiza y pide otro.
character-playful-daily-4 = ¡Ahora te pongo uno yo! ¿De qué estoy haciendo? No. De rábano.

character-playful-trophy-1 = ¡Que hable! ¡Que hable! Bueno, está bien, ya hablo yo.
character-playful-trophy-2 = ¡Ganaste! Levanta la copa y da la vuelta olímpica a la cocina. Yo hago de cuarenta mil personas.

character-gentle-talk-1 = ¿Cómo estás? No, la respuesta larga. Me acomodé especialmente.
character-gentle-talk-2 = Le estuve haciendo compañía al helecho. No dice mucho, pero creo que le hace bien.
character-gentle-talk-3 = Pensé una cosa bonita de ti, y detrás vinieron otras tres.
character-gentle-talk-4 = Uso un cojín distinto cada día, para que no digan que tengo favoritos.
character-gentle-talk-5 = Hay una araña en la bañera. Le dije que se tome su tiempo.
character-gentle-talk-6 = Fundé un club de calcetines sin pareja. Hay dos que se están llevando muy bien.
character-gentle-talk-7 = ¿Tú crees que alguien le pregunta al refrigerador qué está tarareando?
character-gentle-talk-8 = He estado practicando cómo escuchar. Di cualquier cosa. Oh, qué interesante.
character-gentle-talk-9 = Saludo al autobús cada vez que pasa. Tiene un trabajo tan repetitivo…
character-gentle-talk-10 = Le pedí perdón a la pata de la mesa, y siento que eso nos ha unido.
character-gentle-talk-11 = ¿Puedo decir que soy feliz? No quisiera presumir.
character-gentle-talk-12 = Siempre leo primero la última página, para asegurarme de que todos llegan a casa.

character-gentle-meal-1 = Gracias por invitarme. Ya sé que vivo aquí, pero de todos modos.
character-gentle-meal-2 = Dejé una miga en el rincón. Conozco a una familia.
character-gentle-meal-3 = ¿Tú comiste? Nunca veo tu plato en el suelo, y me preocupo.
character-gentle-meal-4 = Empecé por el trocito quemado, para que por una vez no lo eligieran el último.
character-gentle-meal-5 = ¿Quién cultiva esto? Me gustaría mandarle una tarjeta.
character-gentle-meal-6 = Junté todas las manchas en una sola, para ahorrarte tiempo.
character-gentle-meal-7 = Espero no haberte interrumpido con mis crujidos.
character-gentle-meal-8 = Pusiste el lado bonito hacia arriba, ¿verdad? Me di cuenta.
character-gentle-meal-9 = ¿Puedo levantarme de la mesa? Ah, si estoy en el suelo. Entonces, ¿puedo quedarme?
character-gentle-meal-10 = Habría lavado el plato, pero me dicen que lamerlo no cuenta.

character-gentle-play-1 = ¿Decimos que ganamos tú y yo? ¿Y la mesa, por participar?
character-gentle-play-2 = Perdona que gritara “hurra”. Se me escapó.
character-gentle-play-3 = Debo informar de que pisé la raya. Nadie lo vio, pero yo estaba presente.
character-gentle-play-4 = Me escondí donde pudieras encontrarme. No me gusta dejarte con la duda.
character-gentle-play-5 = Cada vez lo haces mejor. Casi no tuve que mirar para otro lado.
character-gentle-play-6 = ¿Fui demasiado feroz? Antes dije “con permiso”.
character-gentle-play-7 = Te toca. Ya sé que antes también te tocaba, pero lo disfrutas tanto…
character-gentle-play-8 = ¿Pueden jugar los demás juguetes la próxima vez? Han estado mirando con tanta educación…
character-gentle-play-9 = Yo quería que ganaras tú, así que puede que me haya estorbado un poco.
character-gentle-play-10 = Bien jugado, todo el mundo. Voy un momento a darle las gracias a la alfombra.

character-gentle-walk-1 = Avísame si te cansas. No puedo llevarte a cuestas, pero puedo comprenderte muchísimo.
character-gentle-walk-2 = ¿Crees que fuimos buenas visitas? Me gustaría que el aire libre nos volviera a invitar.
character-gentle-walk-3 = ¿Podemos ir más despacio? Ahí atrás hay un escarabajo que cree que viene en el grupo.
character-gentle-walk-4 = Yo voy por el lado de fuera. No tengo otra persona como tú.
character-gentle-walk-5 = Ay, no me despedí de aquella reja. No, no vuelvas. Le escribiré.
character-gentle-walk-6 = Llamemos antes de entrar, para no asustar a la casa.
character-gentle-walk-7 = Lo estoy memorizando todo para contárselo al felpudo. Siempre se queda en la puerta, el pobre.
character-gentle-walk-8 = A la ida moví una piedrita. Ojalá no tuviera planes.
character-gentle-walk-9 = Llevo todo el camino dándote la razón. No quería interrumpirte mientras pensabas.
character-gentle-walk-10 = Todos los que pasan van de camino a alguien. ¿No está bien organizado?
character-gentle-walk-11 = Ese letrero le indica el camino a todo el mundo, y nunca ha estado en ninguno de esos sitios.
character-gentle-walk-12 = Yo iba despacio por ti. Ah, ¿y tú por mí? ¿Desde cuándo?

character-gentle-goodbye-1 = ¿Llevas las llaves? ¿El abrigo? ¿Mis mejores deseos?
character-gentle-goodbye-2 = Te metí un pensamiento bonito en el bolsillo. Sácalo antes de lavar la ropa.
character-gentle-goodbye-3 = No tengas prisa por volver. Bueno, ten prisa con cuidado.
character-gentle-goodbye-4 = Dales recuerdos a todos. Puede que tengas que partirlos para que alcancen.
character-gentle-goodbye-5 = No te preocupes por mí. El lavabo necesita desahogarse con alguien.
character-gentle-goodbye-6 = Si alguien te habla mal, seguro que necesita sentarse un ratito. Dile que venga a verme.
character-gentle-goodbye-7 = Te iré guardando las noticias. Puede que haya alguna del geranio.
character-gentle-goodbye-8 = Gracias por venir. Ya repasé la visita, y no le cambiaría nada.
character-gentle-goodbye-9 = Ve a ser adorable con otra gente. Es lo justo.
character-gentle-goodbye-10 = Te diré adiós hasta la esquina, y luego un poco más, por si se te olvida algo.

character-gentle-greeting-1 = { $name } te ha preparado las pantuflas, apuntando hacia donde sueles ir.
character-gentle-greeting-2 = Encuentras a { $name } acompañando a una polilla hasta la ventana, por tercera vez y con la misma paciencia.
character-gentle-greeting-3 = { $name } le lee un cuento al cactus, y se salta las partes de miedo.
character-gentle-greeting-4 = { $name } espera a que lo hayas soltado todo para estallar de alegría.
character-gentle-greeting-5 = Media galleta te espera en tu silla, y { $name } se quita importancia a poca distancia.
character-gentle-greeting-6 = { $name } preparó unas palabras de bienvenida, pero de la emoción no pasa de «Bueno».
character-gentle-greeting-7 = { $name } va girando las frutas del frutero, para que todas disfruten de la vista.
character-gentle-greeting-8 = { $name } te ha hecho un cartel de bienvenida, y otro más pequeño para disculparse por la ortografía.

character-gentle-misdeed-1 = { $name } regó todas las plantas, incluidas las de los cuadros
character-gentle-misdeed-2 = { $name } lavó tu libro de la biblioteca para quitarle la parte triste
character-gentle-misdeed-3 = { $name } le regaló tu paraguas, tu abrigo y tu almuerzo a un espantapájaros
character-gentle-misdeed-4 = { $name } invitó a pasar a las hormigas y les dijo que trajeran a quien quisieran
character-gentle-misdeed-5 = { $name } arropó al helado en tu cama porque lo notó muy frío
character-gentle-misdeed-6 = { $name } quitó todos los marcapáginas para que los libros cerraran bien
character-gentle-misdeed-7 = { $name } enceró la escalera para darte una sorpresa que, en efecto, te llevaste
character-gentle-misdeed-8 = { $name } te apagó el despertador porque dormías muy a gusto

character-gentle-daily-1 = Guardé mucho silencio mientras pensabas. ¿Se me oía guardarlo?
character-gentle-daily-2 = No me cuentes cómo te fue. Primero quiero sentir orgullo.
character-gentle-daily-3 = Alguien te los prepara todos los días sin falta. Ojalá tenga una buena silla.
character-gentle-daily-4 = Toda esa gente frunciendo el ceño por lo mismo que tú. Me encanta ver al mundo tan unido.

character-gentle-trophy-1 = ¡Ganaste! Cuánto me alegro. Voy empezando las tarjetas para quienes no ganaron.
character-gentle-trophy-2 = Antes te admiraba igual, pero es bonito tenerlo en metal.

character-wild-talk-1 = No he hecho nada en todo el día. Recuérdalo con esas mismas palabras, por favor.
character-wild-talk-2 = Por nada en especial, pero ¿cuánto cariño le tienes al jarrón azul?
character-wild-talk-3 = Tengo un plan. Necesito una escalera, un ganso y que tú no estés.
character-wild-talk-4 = Una vez probé a portarme bien. No había nada que hacer.
character-wild-talk-5 = Me encantan las prohibiciones. Dan tantas ideas…
character-wild-talk-6 = Qué bien te veo. ¿Te hiciste algo en el pelo? No entres en la cocina.
character-wild-talk-7 = Le he dado un vuelco a mi vida. Y otro a la basura.
character-wild-talk-8 = Claro que tengo conciencia. Está sin estrenar.
character-wild-talk-9 = Si viene un señor preguntando por un trombón, nos mudamos hace tiempo.
character-wild-talk-10 = Solo contigo compartiría el botín. No hay ningún botín. Sesenta y cuarenta.
character-wild-talk-11 = Los vecinos hicieron una reunión sobre mí. ¡Con diapositivas!
character-wild-talk-12 = Media calle cree que tengo un doble. Me ha resultado muy útil.

character-wild-meal-1 = No está mal, para ser algo permitido.
character-wild-meal-2 = La próxima vez déjalo en la mesa y di que es para las visitas. Sabe mejor.
character-wild-meal-3 = ¿Qué comida? Nunca podrás demostrar que hubo una comida.
character-wild-meal-4 = Ya me encargué de la verdura. No preguntes, y no te pongas las botas.
character-wild-meal-5 = Manda la cuenta a la casa de al lado. Allí me fían, con otro nombre.
character-wild-meal-6 = Qué plato tan bonito. ¿Cuánto darían por él, más o menos?
character-wild-meal-7 = Mis felicitaciones a la cocina. ¿Podría la cocina dejar a mano la llave de la despensa?
character-wild-meal-8 = ¿Esto es un soborno? Bien. Me gustan las cosas claras.
character-wild-meal-9 = ¿Modales en la mesa? Comí en el suelo. Ahí no rigen.
character-wild-meal-10 = Cambié tu plato por el mío cuando no mirabas. Luego vi el tuyo, y los volví a cambiar.

character-wild-play-1 = No hice trampa. Solo llegué a las reglas antes que tú.
character-wild-play-2 = ¡Mira, detrás de ti! Increíble. No falla nunca.
character-wild-play-3 = Doble o nada. Ya aposté tu silla.
character-wild-play-4 = El árbitro no vio nada. Me he portado muy bien con su familia.
character-wild-play-5 = Buena partida. Toma, tu reloj.
character-wild-play-6 = Si dentro de un minuto oyes un estrépito, es que sobró del juego.
character-wild-play-7 = Hacia la mitad jugué limpio un ratito. ¿Te despistó?
character-wild-play-8 = Tienes un don para servir de distracción. ¿Has pensado en dedicarte a esto?
character-wild-play-9 = ¡Tarjeta roja! Es la quinta de esta semana. ¿Me las puedo quedar?
character-wild-play-10 = Choca esos cinco. No, no hay nada pegajoso. Vamos, choca.

character-wild-walk-1 = Disimula, y no aceleres hasta la esquina.
character-wild-walk-2 = No sé qué pasó ahí atrás, pero yo estuve contigo todo el tiempo.
character-wild-walk-3 = Conozco un atajo. Solo hay que cruzar tres cocinas.
character-wild-walk-4 = Bonito lugar. Dos salidas.
character-wild-walk-5 = En este paseo tuve nueve ideas, y solo te enteraste de una.
character-wild-walk-6 = Si ves un cartel con mi cara, que sepas que la barbilla está mal.
character-wild-walk-7 = Deberíamos volver algún día, cuando se calmen las cosas.
character-wild-walk-8 = Dame la llave y me adelanto. No, deja, que me hice una copia.
character-wild-walk-9 = Tienes una cara tan honrada… Por eso la llevo a todas partes.
character-wild-walk-10 = Repasemos la coartada. Tú eres dentista, y yo estaba en el extranjero.
character-wild-walk-11 = No mires en tu capucha hasta que estemos en casa.
character-wild-walk-12 = Me gusta sacarte de vez en cuando. Así no encuentras cosas.

character-wild-goodbye-1 = ¿Y a qué hora vuelves? Con minutos, si puede ser.
character-wild-goodbye-2 = Déjame la casa a mí. Por escrito, de ser posible.
character-wild-goodbye-3 = Mira bien la sala, para recordarla tal como era.
character-wild-goodbye-4 = Me portaré como nunca. Prefiero no dar detalles.
character-wild-goodbye-5 = Silba cuando estés llegando. Necesito unos cuarenta segundos.
character-wild-goodbye-6 = Tú no me has visto. Pero vuelve mañana a no verme otra vez.
character-wild-goodbye-7 = ¡Por fin, toda la casa para mí! Ah, sigues aquí. Quise decir: qué pena.
character-wild-goodbye-8 = No te voy a extrañar. Tengo un guante tuyo de rehén.
character-wild-goodbye-9 = ¡Anda, vete! Esas seis palomas no tienen nada que ver conmigo.
character-wild-goodbye-10 = Cuando dijiste “no toques nada”, ¿esa era toda la lista?

character-wild-greeting-1 = { $name } está en el centro exacto de la sala, con cara de inocente y casi sin aliento.
character-wild-greeting-2 = En cuanto entras, { $name } enrolla un plano de la despensa.
character-wild-greeting-3 = { $name } te recibe con mucho cariño, siempre entre el armario y tú.
character-wild-greeting-4 = Al sonar tu llave se disuelve una reunión. Quedan { $name } y una ventana abierta.
character-wild-greeting-5 = { $name } se alegra mucho de verte, y tiene tres testigos que lo confirman.
character-wild-greeting-6 = Encuentras a { $name } probando combinaciones en la lata de galletas, que no tiene cerradura.
character-wild-greeting-7 = { $name } llega a casa justo detrás de ti, y te pregunta qué horas son estas.
character-wild-greeting-8 = { $name } desciende hacia el frutero colgando de un cordón, y te saluda al pasar.

character-wild-misdeed-1 = { $name } les vendió tu bicicleta a dos vecinos distintos
character-wild-misdeed-2 = { $name } cambió el azúcar por la sal y se ofreció a preparar el café
character-wild-misdeed-3 = { $name } falsificó una receta del veterinario que mandaba tomar pastel
character-wild-misdeed-4 = { $name } le alquiló tu cuarto a una familia de ardillas
character-wild-misdeed-5 = { $name } les quitó la etiqueta a todas las latas
character-wild-misdeed-6 = { $name } se comió el flan y dejó pistas que acusaban a la tetera
character-wild-misdeed-7 = { $name } adelantó todos los relojes hasta la hora de la cena
character-wild-misdeed-8 = { $name } escondió tus gafas y cobró la recompensa

character-wild-daily-1 = ¿Lo hiciste sin trampas? ¿Y qué se siente?
character-wild-daily-2 = Te puedo conseguir el de mañana. Tengo un contacto en otro huso horario.
character-wild-daily-3 = ¿Ya terminaste? Yo contaba con que no miraras durante diez minutos más.
character-wild-daily-4 = Yo me habría comido una pieza y habría exigido un recuento. Pero tú tienes tus métodos.

character-wild-trophy-1 = ¿O sea que te lo dan así, sin más? ¿Delante de todo el mundo? ¡Qué golpe maestro!
character-wild-trophy-2 = Precioso trofeo. ¿Dónde lo vas a poner? Y esa ventana, ¿suele estar cerrada?
