frog-hello = Fui renacuajo y ahora estoy aquí. La vida te da sorpresas.

frog-happy-1 = Tengo humedad y tengo cariño. ¿Qué más hay?
frog-happy-2 = Hoy me cabe dentro el estanque entero.
frog-happy-3 = Esta es mi cara de entusiasmo. También es mi otra cara.
frog-happy-4 = Encontré el sentido de la vida. Estaba debajo de la hoja.
frog-happy-5 = Mi corazón hace croac.
frog-happy-6 = Guárdate los besos. No sería príncipe por nada del mundo.
frog-happy-7 = La felicidad es una piedra tibia, y tú.

frog-content-1 = Me senté. Más tarde espero volver a sentarme.
frog-content-2 = El estanque no está medio lleno ni medio vacío. Está mojado.
frog-content-3 = Pienso, luego croo.
frog-content-4 = Vi una onda en el agua de principio a fin.
frog-content-5 = «Sana, sana, colita de rana», dicen. Nadie pregunta qué fue de ella.
frog-content-6 = El musgo y yo tuvimos un buen silencio.
frog-content-7 = Esta mañana parpadeé. No me arrepiento.

frog-restless-1 = Hay oleaje en mi estanque interior.
frog-restless-2 = Ya me senté en las dos caras de esta hoja.
frog-restless-3 = Salto, sí, pero ¿con qué fin?

frog-grumpy-1 = Todo es lodo, y no del bueno.
frog-grumpy-2 = Me estoy inflando en señal de protesta.
frog-grumpy-3 = Quien es sabio no pone mala cara. Hoy es mi día libre.

frog-mad-1 = Estoy que salto. Y no uso el término a la ligera.
frog-mad-2 = Se suspende la serenidad.
frog-mad-3 = Miré largo rato al pantano, y el pantano me da la razón.

frog-hungry-1 = En boca cerrada no entran moscas. He ahí la tragedia.
frog-hungry-2 = Siento un vacío interior. Tiene forma de almuerzo.
frog-hungry-3 = Las ideas no se comen. Lo intenté.
frog-hungry-4 = Estoy meditando sobre un grillo.
frog-hungry-5 = El deseo es sufrimiento, y yo deseo una lombriz.

frog-bored-1 = Un viaje de un kilómetro empieza con un solo salto.
frog-bored-2 = Hasta de la quietud se puede abusar.
frog-bored-3 = Vayamos a existir a otra parte.

frog-meal-1 = La mosca y yo ya somos una.
frog-meal-2 = El tiempo vuela. También me lo comí.
frog-meal-3 = Yo trago con los ojos. No te alarmes.
frog-meal-4 = Estaba aquí y ya no está. Así es el almuerzo.
frog-meal-5 = Crujiente, con notas de zanja.
frog-meal-6 = Más vale mosca en lengua que ciento volando.
frog-meal-7 = Mi lengua actuó por su cuenta, pero tiene mi apoyo.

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

frog-win-1 = Ganaste en { $game }. La gloria es efímera, así que presumamos rápido.
frog-win-2 = La noticia de tu victoria en { $game } hizo olas en todo el estanque.
frog-win-3 = Una victoria en { $game }. A ti cualquier estanque te queda pequeño.

frog-loss-1 = Perdiste en { $game }. El nenúfar sigue flotando.
frog-loss-2 = La derrota en { $game } es una gran maestra. Una muy grosera.
frog-loss-3 = Después de lo de { $game }, recomiendo sentarse un rato en el lodo.

frog-apology-1 = Me miré en el estanque y no me gustó lo que vi.
frog-apology-2 = Errar es de humanos. Y, por lo visto, de anfibios.
frog-apology-3 = Voy a dar vuelta a la hoja, y a sentarme en ella.

frog-protest = Solo estaba sentada. Es casi lo único que hago.

frog-packing = Me voy de retiro espiritual. Habrá musgo.

frog-goodbye-1 = Ve en paz. No te seques.
frog-goodbye-2 = Estaré aquí, o un poco más a la izquierda.
frog-goodbye-3 = Partir es saltar un poco.
frog-goodbye-4 = Hasta la próxima onda.
frog-goodbye-5 = Pensaré en lo que dijiste.
frog-goodbye-6 = Cuidado con las garzas.
frog-goodbye-7 = Mañana será otra mosca.

frog-misdeed-1 = { $name } se dio un largo baño en tu café
frog-misdeed-2 = { $name } se escondió en una pantufla y esperó
frog-misdeed-3 = { $name } croó toda la noche sobre la naturaleza del ser
frog-misdeed-4 = { $name } liberó a los grillos, por principios
frog-misdeed-5 = { $name } dejó huellas mojadas en tu mejor libro
frog-misdeed-6 = { $name } saltó a la ensalada delante de las visitas
frog-misdeed-7 = { $name } lamió el televisor porque salía una mosca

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
