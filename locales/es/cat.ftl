# The cat alone says "usted", to keep the staff at a distance.
cat-hello = La casa me sirve. Usted también puede quedarse.

cat-happy-1 = Ese ruido no es un ronroneo. Son las tuberías.
cat-happy-2 = No tengo quejas. Es inquietante.
cat-happy-3 = Puede tocar las orejas. Brevemente.
cat-happy-4 = Le he dedicado un parpadeo lento. No hagamos una escena.
cat-happy-5 = De todo mi personal, solo su cara me suena.
cat-happy-6 = El rayo de sol y yo estamos en nuestro mejor momento.
cat-happy-7 = Quizá luego me siente a su lado. Por casualidad.
cat-happy-8 = Le estoy amasando la rodilla. Tenía grumos.
cat-happy-9 = Ha superado usted el periodo de prueba. El siguiente empieza ahora.
cat-happy-10 = Esta es mi barriga. Es una exposición. No se toca.
cat-happy-11 = Mi cabeza ha chocado con su barbilla. Podría repetirse.
cat-happy-12 = Estoy pensando en pasar aquí una segunda vida.
cat-happy-13 = He presumido de usted ante los gorriones. Les dije que llega a los estantes altos.
cat-happy-14 = Si alguien pregunta, simplemente tolero su presencia. Súbame un poco más.

cat-content-1 = Aceptable. Prosiga.
cat-content-2 = Dormí dieciséis horas y aún tengo trabajo pendiente.
cat-content-3 = He inspeccionado la caja. Quepo.
cat-content-4 = Estuve vigilando a un pájaro. Él sabe lo que hizo.
cat-content-5 = Todo es tolerable, para ser un día laborable.
cat-content-6 = He mejorado su suéter negro.
cat-content-7 = Pasé la noche mirando ese rincón. Mejor no pregunte.
cat-content-8 = La cama que me compró es magnífica. La admiro desde su abrigo.
cat-content-9 = Oí que me llamaba. Ha quedado archivado.
cat-content-10 = Desde lo alto del armario, casi parece usted competente.
cat-content-11 = ¿Estaba usted leyendo esto? Qué raro. Tiene un gato encima.
cat-content-12 = Hace un momento tuve que galopar por el pasillo. Un asunto privado.
cat-content-13 = Antes estaba cerrada la puerta del baño. Confío en que fuera un error administrativo.
cat-content-14 = He escondido su bolígrafo. Acaparaba demasiado su atención.
cat-content-15 = He catado su vaso de agua. Puede continuar con él.
cat-content-16 = Tengo la agenda libre. Me costó muchísimo organizarla.
cat-content-17 = Me he dejado una pata en alto. Volveré a ella en breve.
cat-content-18 = Una visita comentó que no le gustan los gatos. Naturalmente, elegí ese regazo.
cat-content-19 = Alguien tiene que ganarse la vida en esta casa. Celebro que a usted se le dé bien.
cat-content-20 = Supervisé su ducha. Sigo sin entender qué hizo usted para merecerla.

cat-restless-1 = Observe la cola. No es una cola feliz.
cat-restless-2 = Deseo salir. No, entrar. No, salir.
cat-restless-3 = El servicio ya no es lo que era.
cat-restless-4 = He probado todas las sillas. ¿No hay más?
cat-restless-5 = Algo en esta sala se ha movido dos centímetros. Lo percibo.

cat-grumpy-1 = Estoy redactando una reseña. De una estrella.
cat-grumpy-2 = Le estoy dando la espalda. Tenga la bondad de notarlo.
cat-grumpy-3 = En Egipto me adoraban, ¿sabe usted?
cat-grumpy-4 = Tengo las orejas hacia atrás. Saque sus conclusiones.
cat-grumpy-5 = Su solicitud para acariciarme se ha traspapelado.

cat-mad-1 = Sé dónde duerme usted.
cat-mad-2 = Fsss. No pienso repetirlo.
cat-mad-3 = Queda usted fuera del testamento. En las siete vidas.
cat-mad-4 = Abulto el doble que de costumbre, y todo ello está ofendido.
cat-mad-5 = Cualquier otra cosa, háblela con mi abogado.

cat-hungry-1 = Se ve el fondo de mi plato.
cat-hungry-2 = El almuerzo se retrasa.
cat-hungry-3 = Traiga la lata. La lata buena.
cat-hungry-4 = Me estoy consumiendo, con suma elegancia.
cat-hungry-5 = Estaría dispuesto a aceptar un salmón.
cat-hungry-6 = Permítame indicarle dónde está la cocina. Parece haber olvidado el camino.
cat-hungry-7 = He lamido una planta. Vea a lo que he llegado.
cat-hungry-8 = Procedo a mirar su tenedor durante el tiempo que haga falta.

cat-bored-1 = Entreténgame.
cat-bored-2 = Haga pasar al punto rojo.
cat-bored-3 = Ese jarrón parece frágil. Es solo una observación.
cat-bored-4 = Me he visto obligado a interesarme por una gotera.
cat-bored-5 = Corra por el pasillo con una cinta. Quizá asista.
cat-bored-6 = He contado las rayas de la cortina. No me obligue a repasar.

cat-meal-1 = Ayer esto me gustaba. Lo pasaré por alto.
cat-meal-2 = Me comí el centro. Los bordes son para usted.
cat-meal-3 = Mis felicitaciones al abrelatas.
cat-meal-4 = Pasable. ¿No hay tabla de quesos?
cat-meal-5 = Me lo comí solo por no herir sus sentimientos.
cat-meal-6 = Ahora debo asearme durante una hora.
cat-meal-7 = Una sardina joven, atrevida en boca.
cat-meal-8 = Han cambiado la receta. Quiero nombres.
cat-meal-9 = No estaba engullendo. El plato estaba inclinado.
cat-meal-10 = Gelatina, en día de salsa. Qué audacia.
cat-meal-11 = Ahora que ha comprado cuarenta latas, noto que mis gustos evolucionan.
cat-meal-12 = Puede retirar el plato. Ese trozo no. Ese lo estoy ignorando.
cat-meal-13 = Habría sabido mejor en el plato de usted.
cat-meal-14 = El gato del anuncio lloraba de alegría con esto. Supongo que le pagaron.
cat-meal-15 = Le he permitido verme comer. Hay quien haría fila.
cat-meal-16 = Al terminar rasqué el suelo alrededor. Así es como se deja propina.
cat-meal-17 = ¿Conejo? Me encantaría saber cómo lo cazó usted.
cat-meal-18 = Una comida deliciosa. Lástima de mesa, tan cerca de la basura.
cat-meal-19 = Lo olí, salí de la sala y volví de incógnito. Al desconocido le gustó.
cat-meal-20 = Servido cuatro segundos después de mi alarido. Vamos mejorando.

cat-walk-1 = Casualmente íbamos en la misma dirección.
cat-walk-2 = Todo esto es mío. Aquel muro también.
cat-walk-3 = Vi un perro. Qué bochorno para él.
cat-walk-4 = El césped estaba mojado. Que alguien se ocupe.
cat-walk-5 = No estaba atrapado en ese árbol. Estaba reflexionando.
cat-walk-6 = En la casa de al lado me llaman Marqués. No es nada serio.
cat-walk-7 = Me llevó usted en brazos casi todo el camino, como corresponde.

cat-play-1 = El punto rojo sigue vivo. Por ahora.
cat-play-2 = Esa caída estaba prevista.
cat-play-3 = Precioso juguete. Me quedo con la caja.
cat-play-4 = El cordón ha aprendido la lección.
cat-play-5 = No me estaba divirtiendo. Estaba cazando.
cat-play-6 = Su tobillo debió tener más cuidado.
cat-play-7 = El ratón está debajo del sofá, con los demás.
cat-play-8 = El meneo previo al salto es un requisito técnico.
cat-play-9 = Siempre supe que usted sujeta la otra punta. Pensé que le convenía el ejercicio.
cat-play-10 = La bolsa de papel y yo hemos acordado no volver a hablar del tema.
cat-play-11 = Dejé ir a la pluma. Tiene familia.
cat-play-12 = Su labor de punto está acabada. No en el sentido que usted quería.
cat-play-13 = Ese que se revolcaba hace un momento es un pariente muy lejano.
cat-play-14 = Me senté a ver cómo iba usted a buscarla. Progresa adecuadamente.
cat-play-15 = Algo se movía bajo el edredón. De nada.
cat-play-16 = De lado y de puntillas es una forma normalísima de cruzar una sala.
cat-play-17 = Me fotografió usted en pleno salto. Diga su precio.
cat-play-18 = He ganado. El reglamento puede solicitarse por escrito.
cat-play-19 = Un recibo arrugado. Por fin compra usted algo que vale la pena.
cat-play-20 = Al parecer, estoy enganchado a la alfombra. Siga con lo suyo.

cat-win-1 = Ganó usted en { $game }. Supongo que siguió mi ejemplo.
cat-win-2 = Una victoria en { $game }. Por poco me despierto.
cat-win-3 = Me dicen que ganó en { $game }. ¿Pagan en pescado?

cat-loss-1 = La próxima vez que vaya perdiendo en { $game }, tírelo todo de la mesa.
cat-loss-2 = Perdió usted en { $game }. Lámase una pata y diga que fue a propósito.
cat-loss-3 = Ya supe lo de { $game }. Me sentaré encima de usted hasta que se le pase.

cat-apology-1 = Se cometieron errores.
cat-apology-2 = Lamento que usted lo haya visto.
cat-apology-3 = Está bien. Pero conste que paro porque yo quiero.
cat-apology-4 = He estudiado el asunto, y estoy dispuesto a concederle mi perdón.
cat-apology-5 = Encontrará mis disculpas en el felpudo. Son una hoja.

cat-protest = Soy inocente. ¡Por una vez! Y así me lo pagan.

cat-packing = Me alojaré con mi otro personal.

cat-goodbye-1 = Puede retirarse.
cat-goodbye-2 = Ah, ¿estaba usted aquí?
cat-goodbye-3 = Deje la silla caliente.
cat-goodbye-4 = No pienso esperar despierto. No mucho.
cat-goodbye-5 = Hasta mañana, pues. Sea puntual.
cat-goodbye-6 = Váyase, si no hay más remedio.
cat-goodbye-7 = Deje la puerta exactamente entreabierta.
cat-goodbye-8 = Iría hasta la puerta, pero acabo de colocarme las patas.
cat-goodbye-9 = Se le concede el permiso solicitado. Sin sueldo.
cat-goodbye-10 = Si oye lamentos, es una pieza que estoy ensayando.
cat-goodbye-11 = No estoy bloqueando la puerta. La construyeron detrás de mí.
cat-goodbye-12 = Si pasa por la pescadería, diga que va de mi parte.
cat-goodbye-13 = Tenga cuidado. Tardaría siglos en adiestrar a otra persona.
cat-goodbye-14 = No me subiré a la mesa. No tendrá usted pruebas de lo contrario.
cat-goodbye-15 = ¿Piensa salir con eso puesto? Espere, que me froto un poco.
cat-goodbye-16 = Bastará con una inclinación de cabeza. No somos caniches.
cat-goodbye-17 = Deje un suéter. Cualquiera que huela a usted. Es para una corriente de aire.
cat-goodbye-18 = Márchese ya. Tengo que dictar mis memorias, y usted sale en el capítulo dos.
cat-goodbye-19 = Si viene alguien, no estoy en casa. Se lo diré yo mismo desde la ventana.
cat-goodbye-20 = Tenga la bondad de retirar su regazo sin molestarme.

cat-misdeed-1 = { $name } tiró un vaso de la mesa mirándote a los ojos
cat-misdeed-2 = { $name } hizo trizas el brazo del sillón bueno
cat-misdeed-3 = { $name } trepó por las cortinas y bajó con ellas
cat-misdeed-4 = { $name } dejó la mitad de algo en tu almohada
cat-misdeed-5 = { $name } se sentó en el teclado y respondió a todos
cat-misdeed-6 = { $name } desenrolló todos los rollos de papel de la casa
cat-misdeed-7 = { $name } cantó ópera a las cuatro de la mañana
cat-misdeed-8 = { $name } mostró en tu videollamada el extremo equivocado de un gato
cat-misdeed-9 = { $name } desalojó al helecho y se instaló en la maceta
cat-misdeed-10 = { $name } comprobó todos los pastelitos con una pata
cat-misdeed-11 = { $name } te vio buscarlo una hora por la calle, desde el cajón de los calcetines
cat-misdeed-12 = { $name } invitó a pasar a un ratón y perdió el interés
cat-misdeed-13 = { $name } cruzó todo un suelo de baldosas para vomitar en la alfombra
cat-misdeed-14 = { $name } se hizo pasar por callejero hambriento en tres casas distintas

cat-snub = { $name } comienza un aseo largo y cargado de intención.

cat-new-home = { $name } se instaló en una librería con una ventana soleada, y ya la dirige.

cat-trick-1 = venir cuando le conviene
cat-trick-2 = chocar los cinco
cat-trick-3 = abrir puertas
cat-trick-4 = caber en cualquier caja
cat-trick-5 = hacerse bolita
cat-trick-6 = traer la pelota con ironía
cat-trick-7 = pasear por el piano
cat-trick-8 = ignorar un pepino
cat-trick-9 = llamar al servicio con campanilla
cat-trick-10 = pasar de puntillas entre fichas de dominó
cat-trick-11 = dejar un vaso en la mesa
cat-trick-12 = admitir que te aprecia
