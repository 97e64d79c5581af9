frog-hello = Fui renacuajo y ahora estoy aquí. La vida te da sorpresas.

frog-happy-1 = Tengo humedad y tengo cariño. ¿Qué más hay?
frog-happy-2 = Hoy me cabe dentro el estanque entero.
frog-happy-3 = Esta es mi cara de entusiasmo. También es mi otra cara.
frog-happy-4 = Encontré el sentido de la vida. Estaba debajo de la hoja.
frog-happy-5 = Mi corazón hace croac.
frog-happy-6 = Guárdate los besos. No sería príncipe por nada del mundo.
frog-happy-7 = La felicidad es una piedra tibia, y tú.
frog-happy-8 = Buscaba la iluminación, y entraste tú. Con eso me basta.
frog-happy-9 = Mi sonrisa me da casi toda la vuelta. Seguiría, si pudiera.
frog-happy-10 = Dicen que tengo la sangre fría. No me han visto en tu mano.
frog-happy-11 = Alguien roció el helecho, y yo estaba dentro. Las bendiciones nos encuentran.
frog-happy-12 = He renunciado a todo apego, salvo el de tu pulgar.
frog-happy-13 = Pasó una mosca, y seguí mirándote a ti. Piensa en lo que eso significa.
frog-happy-14 = Tenía una gran pregunta sobre la vida. Entonces te sentaste, y la retiré.

frog-content-1 = Me senté. Más tarde espero volver a sentarme.
frog-content-2 = El estanque no está medio lleno ni medio vacío. Está mojado.
frog-content-3 = Pienso, luego croo.
frog-content-4 = Vi una onda en el agua de principio a fin.
frog-content-5 = «Sana, sana, colita de rana», dicen. Nadie pregunta qué fue de ella.
frog-content-6 = El musgo y yo tuvimos un buen silencio.
frog-content-7 = Esta mañana parpadeé. No me arrepiento.
frog-content-8 = He reducido mis bienes a una piedrita. Sigue siendo mucho que administrar.
frog-content-9 = El secreto de todas las cosas es, sencillamente… ¿eso era una mosca?
frog-content-10 = Agua que no has de beber, siéntate en ella.
frog-content-11 = Le hice una pregunta a la piedra. Respeto a quien piensa sin prisa.
frog-content-12 = Mi casa es la tierra y también el agua. El doble que limpiar.
frog-content-13 = Un tritón vino en busca de sabiduría. Le dije “mm”. Se lo está contando a todos.
frog-content-14 = Si una rana hace plop y nadie la oye, sigue siendo un buen plop.
frog-content-15 = Respiro por la piel. Como ves, he estado ocupada por todas partes.
frog-content-16 = No he escrito nada. Se considera mi mejor obra.
frog-content-17 = El nenúfar no pregunta adónde va. Está atado al fondo.
frog-content-18 = Soñé que era una mariposa. Me costó mucho no comerme.
frog-content-19 = Debatí con el pez de la pecera. Siempre volvía al mismo punto.
frog-content-20 = Tengo ochocientos hermanos. De ahí mi amor por el silencio.

frog-restless-1 = Hay oleaje en mi estanque interior.
frog-restless-2 = Ya me senté en las dos caras de esta hoja.
frog-restless-3 = Salto, sí, pero ¿con qué fin?
frog-restless-4 = Intento vivir el momento, pero este no me gusta.
frog-restless-5 = Mi mente está quieta. Mi pata izquierda sigue otra escuela.

frog-grumpy-1 = Todo es lodo, y no del bueno.
frog-grumpy-2 = Me estoy inflando en señal de protesta.
frog-grumpy-3 = Quien es sabio no pone mala cara. Hoy es mi día libre.
frog-grumpy-4 = No hay mal que dure cien años. Este lo está intentando.
frog-grumpy-5 = Veo los dos lados del asunto, como exigen mis ojos. No me gusta ninguno.

frog-mad-1 = Estoy que salto. Y no uso el término a la ligera.
frog-mad-2 = Se suspende la serenidad.
frog-mad-3 = Miré largo rato al pantano, y el pantano me da la razón.
frog-mad-4 = Conté hasta diez. Ahora estoy furiosa y además he hecho cuentas.
frog-mad-5 = Soy una con el universo, menos contigo.

frog-hungry-1 = En boca cerrada no entran moscas. He ahí la tragedia.
frog-hungry-2 = Siento un vacío interior. Tiene forma de almuerzo.
frog-hungry-3 = Las ideas no se comen. Lo intenté.
frog-hungry-4 = Estoy meditando sobre un grillo.
frog-hungry-5 = El deseo es sufrimiento, y yo deseo una lombriz.
frog-hungry-6 = A buena hambre no hay mosca dura.
frog-hungry-7 = Acabo de intentar comerme un punto final.
frog-hungry-8 = La rana sabia nada necesita. Dame de comer mientras buscamos una.

frog-bored-1 = Un viaje de un kilómetro empieza con un solo salto.
frog-bored-2 = Hasta de la quietud se puede abusar.
frog-bored-3 = Vayamos a existir a otra parte.
frog-bored-4 = Empiezo a saber qué va a hacer la pared a continuación.
frog-bored-5 = ¿Para qué se me dieron estas ancas, si la respuesta es sentarse?
frog-bored-6 = Ya me está saliendo musgo por la cara norte.

frog-meal-1 = La mosca y yo ya somos una.
frog-meal-2 = El tiempo vuela. También me lo comí.
frog-meal-3 = Yo trago con los ojos. No te alarmes.
frog-meal-4 = Estaba aquí y ya no está. Así es el almuerzo.
frog-meal-5 = Crujiente, con notas de zanja.
frog-meal-6 = Más vale mosca en lengua que ciento volando.
frog-meal-7 = Mi lengua actuó por su cuenta, pero tiene mi apoyo.
frog-meal-8 = Todo le llega a quien sabe parecer una hoja.
frog-meal-9 = Dicen que somos lo que comemos. Sigo sin despegar.
frog-meal-10 = La lombriz tenía dos extremos. Escuché a ambas partes.
frog-meal-11 = No mastiqué. Masticar es dudar.
frog-meal-12 = Era una luciérnaga. Conque esto es la luz interior.
frog-meal-13 = Le agradecí al escarabajo su contribución a la filosofía.
frog-meal-14 = Era una pasa. Pero yo creí en ella, y eso es lo que cuenta.
frog-meal-15 = Había algo de sopa en mi mosca, pero no voy a quejarme.
frog-meal-16 = El grillo tenía más que decir. Puede que aún se oiga algo.
frog-meal-17 = Hay que comer con plena conciencia. La próxima vez procuraré estar presente.
frog-meal-18 = Una polilla. Algo seca, como todos los clásicos.
frog-meal-19 = Dale una mosca a una rana y comerá un día. No le veo ningún defecto al sistema.
frog-meal-20 = Ya he visto el fondo del plato. Todo misterio decepciona un poco.

frog-walk-1 = Nadie salta dos veces en el mismo charco.
frog-walk-2 = Tu kilómetro fueron mis tres mil saltos.
frog-walk-3 = Adelantamos a un caracol. Me sentí temeraria.
frog-walk-4 = Llovió. Lo tomé como un cumplido.
frog-walk-5 = Me encontré con un sapo. Acordamos no estar de acuerdo.
frog-walk-6 = Esa garza y yo tenemos un pasado.
frog-walk-7 = Se hace camino al saltar. Aunque el bolsillo tampoco está mal.

frog-play-1 = El salto de rana. O, como yo lo llamo, el salto.
frog-play-2 = Me escondí sobre algo verde. No tenías nada que hacer.
frog-play-3 = Atrapé la burbuja y conocí la pérdida.
frog-play-4 = Plop. Ese es todo el juego. Otra vez.
frog-play-5 = ¿A ver quién parpadea primero? Ay, criatura.
frog-play-6 = Me quedé pegada a la ventana. Creo que son diez puntos.
frog-play-7 = Jugar es olvidarse de una misma. ¿Quién dijo eso? ¿Quién soy?
frog-play-8 = Yo apunté al cojín. El universo eligió la papelera.
frog-play-9 = La pelota vuelve a la quietud. Se lo vengo diciendo desde el principio.
frog-play-10 = Conque esto es la rayuela. Alguien le puso números a mi camino de siempre.
frog-play-11 = ¿Jugar a las estatuas? Aún sigo en la partida anterior.
frog-play-12 = Ganar es una ilusión. Vamos tres ilusiones a cero.
frog-play-13 = Te atrapé desde aquí. Por eso tienes la oreja mojada.
frog-play-14 = Intentaste agarrarme. Tampoco se deja asir la verdad, ni el jabón.
frog-play-15 = Todo lo que sube tiene que bajar. Estoy en la lámpara, comprobándolo.
frog-play-16 = Crucé el lavabo sobre la esponja, y volví siendo otra rana.
frog-play-17 = Jugando a la mímica hice de piedra. Nunca me sentí tan comprendida.
frog-play-18 = Te escondiste, y yo acepté tu ausencia. ¿Había que hacer algo más?
frog-play-19 = Salté por el aro. Al otro lado había más de lo mismo. Qué profundo.
frog-play-20 = Cada vez croas mejor. Acabas de pedirle matrimonio a un pato.

frog-win-1 = Ganaste en { $game }. La gloria es efímera, así que presumamos rápido.
frog-win-2 = La noticia de tu victoria en { $game } hizo olas en todo el estanque.
frog-win-3 = Una victoria en { $game }. A ti cualquier estanque te queda pequeño.

frog-loss-1 = Perdiste en { $game }. El nenúfar sigue flotando.
frog-loss-2 = La derrota en { $game } es una gran maestra. Una muy grosera.
frog-loss-3 = Después de lo de { $game }, recomiendo sentarse un rato en el lodo.

frog-apology-1 = Me miré en el estanque y no me gustó lo que vi.
frog-apology-2 = Errar es de humanos. Y, por lo visto, de anfibios.
frog-apology-3 = Voy a dar vuelta a la hoja, y a sentarme en ella.
frog-apology-4 = La rana que hizo eso ya no es la rana que soy. Las dos lo sentimos.
frog-apology-5 = Conocía el bien y el mal. Quise ser exhaustiva.

frog-protest = Solo estaba sentada. Es casi lo único que hago.

frog-packing = Me voy de retiro espiritual. Habrá musgo.

frog-goodbye-1 = Ve en paz. No te seques.
frog-goodbye-2 = Estaré aquí, o un poco más a la izquierda.
frog-goodbye-3 = Partir es saltar un poco.
frog-goodbye-4 = Hasta la próxima onda.
frog-goodbye-5 = Pensaré en lo que dijiste.
frog-goodbye-6 = Cuidado con las garzas.
frog-goodbye-7 = Mañana será otra mosca.
frog-goodbye-8 = Si sales en busca de tu verdadero yo, mira debajo de un tronco. Ahí estaba el mío.
frog-goodbye-9 = Tú te ocupas de irte, y yo de quedarme. Cada cual tiene su formación.
frog-goodbye-10 = No corras. Conozco a un caracol que llegó, y aquello era más o menos igual.
frog-goodbye-11 = Tenía un sabio consejo de despedida, pero llevaba alas y me lo comí.
frog-goodbye-12 = Rodea los charcos. Puede haber alguien pensando dentro.
frog-goodbye-13 = Ojos que no ven, charco que te pierdes.
frog-goodbye-14 = Cuando una puerta se cierra, ten la bondad de mirar que no esté yo en medio.
frog-goodbye-15 = Te digo adiós por dentro.
frog-goodbye-16 = No beses ranas desconocidas. Se acaba en la política.
frog-goodbye-17 = Que el camino te sea leve, y un poco fangoso.
frog-goodbye-18 = Llévame en tu corazón. Mira en el zapato, por si me llevas ahí.
frog-goodbye-19 = ¿Qué es la distancia? Unos cuarenta saltos, hasta la reja.
frog-goodbye-20 = Deja una ventana abierta. La oportunidad no llama: zumba.

frog-misdeed-1 = { $name } se dio un largo baño en tu café
frog-misdeed-2 = { $name } se escondió en una pantufla y esperó
frog-misdeed-3 = { $name } croó toda la noche sobre la naturaleza del ser
frog-misdeed-4 = { $name } liberó a los grillos, por principios
frog-misdeed-5 = { $name } dejó huellas mojadas en tu mejor libro
frog-misdeed-6 = { $name } saltó a la ensalada delante de las visitas
frog-misdeed-7 = { $name } lamió el televisor porque salía una mosca
frog-misdeed-8 = { $name } dejó correr el agua para tener el estanque más cerca
frog-misdeed-9 = { $name } se mudó a la jabonera y dejó que buscaras el jabón
frog-misdeed-10 = { $name } invitó a sesenta parientes a un seminario en el lavabo
frog-misdeed-11 = { $name } convenció a una visita de que era un príncipe encantado
frog-misdeed-12 = { $name } te forró el sombrero de algas, por tu bien
frog-misdeed-13 = { $name } se sentó en tu teléfono y llamó al dentista para compartir un silencio
frog-misdeed-14 = { $name } paró el reloj montándose en el péndulo, para demostrar una tesis

frog-snub = { $name } se hunde hasta que solo asoman dos ojos nada impresionados.

frog-new-home = { $name } se instaló en el estanque de un templo, y ya tiene varios discípulos.

frog-trick-1 = saltar cuando se lo pides
frog-trick-2 = atrapar una miga al vuelo
frog-trick-3 = croar sin desafinar
frog-trick-4 = llevar un sombrerito
frog-trick-5 = dar un mortal hacia atrás
frog-trick-6 = predecir la lluvia
frog-trick-7 = meditar cabeza abajo
frog-trick-8 = componer un haiku
frog-trick-9 = equilibrar una torre de piedritas
frog-trick-10 = caminar un momento sobre el agua
frog-trick-11 = aplaudir con una sola mano
frog-trick-12 = terminar una idea cerca de una mosca
