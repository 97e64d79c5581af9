playdate-cosy-cosy-1 = { $first } y { $second } tienen un programa completísimo, que empieza con un breve descanso. Después coinciden en que fue un error querer abarcar tanto, y aplazan el otro punto.
playdate-cosy-cosy-2 = Hay un solo rincón calentito en el suelo, y { $first } y { $second } piensan luchar por él. Se echan un rato para reunir fuerzas. Es la enemistad más reparadora que han tenido nunca.
playdate-cosy-cosy-3 = { $first } y { $second } organizan una cata a ciegas de migas del sofá. Discuten sobre si la tercera es de bizcocho, y se reconcilian gracias a una extraordinaria corteza añeja.

playdate-cosy-bold-1 = { $second } parte hacia el fondo del jardín y nombra a { $first } campamento base. Cada dos minutos vuelve por provisiones. Al final, la expedición se traslada debajo de la manta, para ahorrar en viajes.
playdate-cosy-bold-2 = { $second } corona el armario de la ropa blanca por una ruta jamás intentada, y se dispone a bautizar la cima. { $first } ya está allí, sobre las toallas, y pide que cierren la puerta.
playdate-cosy-bold-3 = { $second } cuenta con todo detalle la travesía del estacionamiento. { $first } se duerme en el primer poste, sueña el resto y despierta con varias correcciones. { $second } tiene que admitir que así queda mejor.

playdate-cosy-playful-1 = { $second } necesita a alguien a quien hipnotizar, y { $first } cae antes del primer vaivén del reloj. Es el triunfo de toda una carrera. Para deshacer el trance hace falta una empanada.
playdate-cosy-playful-2 = { $second } propone jugar a las estatuas. { $first } gana la primera ronda, la segunda y la tercera, duerme durante la entrega de premios y sigue ganando a la hora de despedirse.
playdate-cosy-playful-3 = { $second } toma impulso para lanzar un pastel de crema. { $first }, a quien nadie ha visto jamás darse prisa, aparece de pronto en el lugar exacto con una cuchara. Ensayan hasta que se acaban los pasteles.

playdate-cosy-gentle-1 = { $first } se duerme encima de { $second } a mitad de un «Hola». { $second } pasa dos horas sin moverse y, cuando por fin llega el «la», contesta: «Hola, ¿qué tal?».
playdate-cosy-gentle-2 = { $second } le ofrece a { $first } el último pastelito, y se prepara para insistir como de costumbre. { $first } da las gracias y se lo come. A { $second } nunca le habían aceptado nada al primer intento, y le parece emocionantísimo.
playdate-cosy-gentle-3 = { $second } confiesa una pequeña preocupación. { $first } receta una manta, luego una tostada y luego otra manta. Más tarde buscan la preocupación y no aparece, y { $second } espera que haya llegado bien a su casa.

playdate-cosy-wild-1 = { $second } planea el asalto perfecto a la despensa, y necesita a alguien dentro. { $first } entra por el ventanuco. Una hora después sale una nota: dice que dentro se está muy bien.
playdate-cosy-wild-2 = { $second } esconde un pastelito robado debajo de { $first }, donde nadie ha logrado mirar jamás. Se suspende la búsqueda. Cuando { $second } pasa a recogerlo, { $first } le explica lo de los gastos de almacenaje y se sacude una miga.
playdate-cosy-wild-3 = { $second } ata un cordel a una puerta, y la puerta a una torre de cacerolas, todo para darle un susto a { $first }. El estruendo es magnífico. Unos veinte minutos después, { $first } dice: «Adelante».

playdate-bold-bold-1 = { $first } y { $second } rodean el cobertizo en sentidos opuestos y se descubren mutuamente. Hay intercambio de regalos. Los dos informes hablan de un pueblo noble y amistoso, muy necesitado de un mapa.
playdate-bold-bold-2 = Algo gorgotea en el sótano. { $first } insiste en cederle a { $second } el honor de ir delante, y { $second } no puede aceptarlo de ningún modo. Bajan a la vez, sin separarse ni un milímetro, y aceptan la rendición de la caldera.
playdate-bold-bold-3 = { $first } y { $second } se atan con una cuerda por seguridad, y cada cual se pone al frente. La expedición pasa una hora en mitad de la alfombra, bajo una tensión tremenda. Coinciden en que jamás vieron terreno tan duro.

playdate-bold-playful-1 = { $second } monta una pista de obstáculos con un pollo de goma al final. { $first } se lo toma tan en serio que en el último aro { $second } ya está llorando, y el pollo vuelve a casa a hombros, como un héroe.
playdate-bold-playful-2 = { $first } avanza por lo alto de la cerca en busca de un paso hacia el oeste. Abajo, { $second } toca un redoble y pasa la gorra. La ciencia no gana nada, pero recaudan cuatro botones y un caramelo de menta.
playdate-bold-playful-3 = { $second } se pone una sábana y surge gimiendo del cesto de la ropa. { $first } lleva toda la vida esperando este momento, y hace tantas preguntas sobre el más allá que el fantasma tiene que ir a recostarse.

playdate-bold-gentle-1 = { $first } se abre paso entre la hierba alta, y { $second } va detrás, enderezándola otra vez. Cuando quieren volver, hay selva virgen en todas direcciones. { $first } nunca ha sido tan feliz.
playdate-bold-gentle-2 = Si { $first } sigue en el tejado del cobertizo, es solo por la vista. { $second } lo entiende perfectamente, y solo por casualidad va apilando cojines debajo. Al rato, { $first } baja a inspeccionarlos, bastante deprisa.
playdate-bold-gentle-3 = { $first } captura un monstruo detrás de las macetas. { $second } le pregunta cómo se llama, averigua que es un caracol con mucho camino por delante y le ofrece una escolta de dos. Se espera que el convoy llegue el jueves.

playdate-bold-wild-1 = { $second } le vende a { $first } un mapa del tesoro dibujado cinco minutos antes. { $first } lo sigue con tanta fe que desentierran un dedal de plata de verdad. Ahora { $second } intenta recomprar el mapa.
playdate-bold-wild-2 = { $second } comenta que nadie ha alcanzado jamás el estante de las galletas, ni ha vivido para empujarlas. { $first } está arriba en un minuto. La gloria se queda arriba, las galletas abajo, y cada cual cree haber salido ganando.
playdate-bold-wild-3 = { $second } sabe abrir la reja, y { $first } sabe qué hacer con el horizonte. Se van para siempre, y siempre dura hasta la esquina, donde resulta que nadie ha traído los sándwiches.

playdate-playful-playful-1 = { $first } y { $second } se esconden a la vez. Es la partida más larga y más tensa que recuerdan, y cada cual sale con un gran respeto por alguien capaz de buscar tan en silencio.
playdate-playful-playful-2 = { $first } y { $second } salen a escena en un solo disfraz de caballo, pero nadie se aprendió el papel de atrás. El caballo discute largamente consigo mismo y se marcha por dos puertas. Las críticas son excelentes.
playdate-playful-playful-3 = { $first } hace una reverencia, y { $second } aplaude tan bien que { $first } tiene que aplaudir el aplauso. { $second } hace una reverencia. Así siguen hasta que alguien apaga la luz, y función no llegó a haber.

playdate-playful-gentle-1 = { $first } finge una caída, y { $second } acude corriendo con un cojín. { $first } explica el chiste y se cae otra vez, pero el cojín ya está ahí. Ahora son un dúo cómico, y tiene mucha más gracia.
playdate-playful-gentle-2 = { $first } dice: «Toc, toc», y { $second } contesta: «Pase, pase, no se quede en la puerta». Jamás un chiste fue tan bien recibido. Se queda a merendar, y nunca llega al final.
playdate-playful-gentle-3 = { $first } le pide a { $second } que elija una carta, y falla seis veces seguidas. A la séptima, { $second } la sostiene al revés y mira fijamente al techo. El resultado causa asombro general.

playdate-playful-wild-1 = { $first } da un espectáculo deslumbrante en el pasillo mientras { $second } visita la cocina sin vigilancia. Al saber que todo era una distracción, { $first } solo tiene una pregunta: ¿se oía bien desde el fondo?
playdate-playful-wild-2 = { $first } inventa una regla por minuto, y { $second } las rompe según van llegando. Por fin, { $first } decreta que es obligatorio hacer trampa. { $second }, temblando del esfuerzo, juega una partida completamente limpia.
playdate-playful-wild-3 = { $first } hace desaparecer una moneda, y se asombra al ver que ha desaparecido de verdad. { $second } también se asombra y, tintineando un poco, propone probar con algo más grande.

playdate-gentle-gentle-1 = { $first } y { $second } llegan a la puerta a la vez, y se ceden el paso. La visita transcurre allí. Después comentan que es un umbral precioso, y que la próxima vez tienen que ver la sala.
playdate-gentle-gentle-2 = { $first } y { $second } deciden en secreto dejarse ganar la carrera. Van cada vez más despacio, y en el último metro ya van marcha atrás. Gana una hoja, y se alegran muchísimo por ella.
playdate-gentle-gentle-3 = { $first } y { $second } ensayan una pelea, por si algún día les hace falta. { $first } dice: «No estoy del todo de acuerdo», y { $second } responde: «Puede que tengas razón». Tardan en reponerse, pero la amistad sale fortalecida.

playdate-gentle-wild-1 = { $second } pone a { $first } a vigilar. { $first } vigila de maravilla, saluda a todo el que llega y le ruega que espere un momentito, porque { $second } aún no ha terminado. Se forma una fila.
playdate-gentle-wild-2 = { $second } le roba una galleta a { $first }, que dice que justo se la iba a regalar. { $second } se lleva la manta, y también era un regalo. Al final, { $second } lo devuelve todo, por orgullo profesional.
playdate-gentle-wild-3 = { $second } le enseña a { $first } a tocar un timbre y salir corriendo. { $first } domina la primera mitad, elogia las cortinas de la vecina y vuelve con dos trozos de pastel. { $second } exige conocer el método.

playdate-wild-wild-1 = { $first } y { $second } se dan un abrazo de lo más cariñoso. Luego se devuelven lo que se acaban de quitar, y se abrazan otra vez. Hacen falta cuatro rondas para que cada cual tenga lo suyo.
playdate-wild-wild-2 = { $first } y { $second } se vigilan tan de cerca durante toda la visita que no tienen ocasión de hacer nada. Reciben felicitaciones por su buena conducta. Ruegan que no salga de aquí.
playdate-wild-wild-3 = Se oye un estrépito. { $first } jura que estaban en el jardín, justo cuando { $second } jura que estaban arriba. Resulta que fue en la casa de al lado, y les da un poco de envidia.
