# The cat alone says "usted", to keep the staff at a distance.
cat-hello = La casa me sirve. Usted también puede quedarse.

cat-happy-1 = Ese ruido no es un ronroneo. Son las tuberías.
cat-happy-2 = No tengo quejas. Es inquietante.
cat-happy-3 = Puede tocar las orejas. Brevemente.
cat-happy-4 = Le he dedicado un parpadeo lento. No hagamos una escena.
cat-happy-5 = De todo mi personal, solo su cara me suena.
cat-happy-6 = El rayo de sol y yo estamos en nuestro mejor momento.
cat-happy-7 = Quizá luego me siente a su lado. Por casualidad.

cat-content-1 = Aceptable. Prosiga.
cat-content-2 = Dormí dieciséis horas y aún tengo trabajo pendiente.
cat-content-3 = He inspeccionado la caja. Quepo.
cat-content-4 = Estuve vigilando a un pájaro. Él sabe lo que hizo.
cat-content-5 = Todo es tolerable, para ser un día laborable.
cat-content-6 = He mejorado su suéter negro.
cat-content-7 = Pasé la noche mirando ese rincón. Mejor no pregunte.

cat-restless-1 = Observe la cola. No es una cola feliz.
cat-restless-2 = Deseo salir. No, entrar. No, salir.
cat-restless-3 = El servicio ya no es lo que era.

cat-grumpy-1 = Estoy redactando una reseña. De una estrella.
cat-grumpy-2 = Le estoy dando la espalda. Tenga la bondad de notarlo.
cat-grumpy-3 = En Egipto me adoraban, ¿sabe usted?

cat-mad-1 = Sé dónde duerme usted.
cat-mad-2 = Fsss. No pienso repetirlo.
cat-mad-3 = Queda usted fuera del testamento. En las siete vidas.

cat-hungry-1 = Se ve el fondo de mi plato.
cat-hungry-2 = El almuerzo se retrasa.
cat-hungry-3 = Traiga la lata. La lata buena.
cat-hungry-4 = Me estoy consumiendo, con suma elegancia.
cat-hungry-5 = Estaría dispuesto a aceptar un salmón.

cat-bored-1 = Entreténgame.
cat-bored-2 = Haga pasar al punto rojo.
cat-bored-3 = Ese jarrón parece frágil. Es solo una observación.

cat-meal-1 = Ayer esto me gustaba. Lo pasaré por alto.
cat-meal-2 = Me comí el centro. Los bordes son para usted.
cat-meal-3 = Mis felicitaciones al abrelatas.
cat-meal-4 = Pasable. ¿No hay tabla de quesos?
cat-meal-5 = Me lo comí solo por no herir sus sentimientos.
cat-meal-6 = Ahora debo asearme durante una hora.
cat-meal-7 = Una sardina joven, atrevida en boca.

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

cat-win-1 = Ganó usted en { $game }. Supongo que siguió mi ejemplo.
cat-win-2 = Una victoria en { $game }. Por poco me despierto.
cat-win-3 = Me dicen que ganó en { $game }. ¿Pagan en pescado?

cat-loss-1 = La próxima vez que vaya perdiendo en { $game }, tírelo todo de la mesa.
cat-loss-2 = Perdió usted en { $game }. Lámase una pata y diga que fue a propósito.
cat-loss-3 = Ya supe lo de { $game }. Me sentaré encima de usted hasta que se le pase.

cat-apology-1 = Se cometieron errores.
cat-apology-2 = Lamento que usted lo haya visto.
cat-apology-3 = Está bien. Pero conste que paro porque yo quiero.

cat-protest = Soy inocente. ¡Por una vez! Y así me lo pagan.

cat-packing = Me alojaré con mi otro personal.

cat-goodbye-1 = Puede retirarse.
cat-goodbye-2 = Ah, ¿estaba usted aquí?
cat-goodbye-3 = Deje la silla caliente.
cat-goodbye-4 = No pienso esperar despierto. No mucho.
cat-goodbye-5 = Hasta mañana, pues. Sea puntual.
cat-goodbye-6 = Váyase, si no hay más remedio.
cat-goodbye-7 = Deje la puerta exactamente entreabierta.

cat-misdeed-1 = { $name } tiró un vaso de la mesa mirándote a los ojos
cat-misdeed-2 = { $name } hizo trizas el brazo del sillón bueno
cat-misdeed-3 = { $name } trepó por las cortinas y bajó con ellas
cat-misdeed-4 = { $name } dejó la mitad de algo en tu almohada
cat-misdeed-5 = { $name } se sentó en el teclado y respondió a todos
cat-misdeed-6 = { $name } desenrolló todos los rollos de papel de la casa
cat-misdeed-7 = { $name } cantó ópera a las cuatro de la mañana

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
