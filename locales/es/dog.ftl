dog-hello = ¿Eres mi persona? ¡ERES mi persona! ¡Lo sabía!

dog-happy-1 = ¡El mejor día de mi vida! ¡Como ayer!
dog-happy-2 = ¡La cola se me mueve sola y no sé pararla!
dog-happy-3 = Eres lo que más quiero. No se lo digas a la pelota.
dog-happy-4 = ¡Estoy tan feliz que voy a estornudar!
dog-happy-5 = ¡Todo huele de maravilla!
dog-happy-6 = Me dijeron que soy bueno. No pienso en otra cosa.
dog-happy-7 = ¿Esto es una vida de perros? ¡Me encanta!

dog-content-1 = Vigilé la casa. No pasó nada, así que funcionó.
dog-content-2 = Soñé que atrapaba a la ardilla. Solo hablamos.
dog-content-3 = ¡Estoy bien! ¿Tú estás bien? Yo estoy bien.
dog-content-4 = Le ladré a una hoja. Salió volando.
dog-content-5 = Me senté en tu zapato para que no se sintiera solo.
dog-content-6 = Volvió el cartero. Ya me encargué.
dog-content-7 = Di tres vueltas y me acosté. Qué día tan intenso.

dog-restless-1 = Ya fui a mirar la puerta once veces.
dog-restless-2 = Mis patas no se quedan quietas.
dog-restless-3 = Suspiro y suspiro, pero nadie me oye.

dog-grumpy-1 = No estoy moviendo la cola. Es un tic.
dog-grumpy-2 = Me acosté en el pasillo, donde más estorbo.
dog-grumpy-3 = Hasta la pelota me falló.

dog-mad-1 = Grr. Así es. Dije grr.
dog-mad-2 = Estoy tan furioso que solo te voy a lamer una vez.
dog-mad-3 = Aullé, y no retiro ni una palabra.

dog-hungry-1 = ¿Ya es la cena? Yo siento que es la cena.
dog-hungry-2 = Mi plato tiene un hueco donde estaba la comida.
dog-hungry-3 = No me han dado de comer en toda mi vida.
dog-hungry-4 = ¿Te vas a terminar eso?
dog-hungry-5 = Mi barriga me gruñó, así que le gruñí yo también.

dog-bored-1 = ¿Alguien dijo P-A-S-E-O?
dog-bored-2 = Traje la pelota. Sin presiones.
dog-bored-3 = ¡En la calle están pasando cosas sin nosotros!

dog-meal-1 = ¡Bolitas marrones! ¡Mis favoritas!
dog-meal-2 = Se me olvidó masticar. ¿Puedo intentarlo otra vez?
dog-meal-3 = ¡Ya no está! ¿Adónde se fue?
dog-meal-4 = Llevé el plato a lametazos por toda la cocina.
dog-meal-5 = Cocinas mejor que nadie en el mundo.
dog-meal-6 = Me guardé un poco en la nariz para después.
dog-meal-7 = ¡Estaba todavía mejor que la basura!

dog-walk-1 = Lo olí TODO.
dog-walk-2 = Ese poste traía muchísimas noticias.
dog-walk-3 = ¡Conocí a un perro! ¡Él también era perro!
dog-walk-4 = El charco me provocó.
dog-walk-5 = Este palo es más ancho que la puerta, pero yo creo en nosotros.
dog-walk-6 = ¡Ardilla! Perdón. ¿Qué tal tu brazo?
dog-walk-7 = ¡Me encanta salir! ¡Me encanta volver!

dog-play-1 = ¡Lánzala! No, no me la quites. ¡Solo lánzala!
dog-play-2 = ¿No la lanzaste? ¿Y entonces qué perseguí?
dog-play-3 = ¡Gané la cuerda! Toma, te regalo la cuerda.
dog-play-4 = ¡Te encontré! ¡Estabas detrás de tus manos!
dog-play-5 = ¡Una vuelta al sofá! ¡Otra vuelta al sofá!
dog-play-6 = El pollo de goma ya no dice ni pío.
dog-play-7 = Esta vez casi atrapo mi cola.

dog-win-1 = ¡Ganaste en { $game }! ¡Se lo conté a todo el parque!
dog-win-2 = No sé qué es { $game }, ¡pero nadie lo hace mejor que tú!
dog-win-3 = ¿Quién ganó en { $game }? ¿Quién es una buena persona? ¡Tú! ¡Sí, tú!

dog-loss-1 = ¿Perdiste en { $game }? Toma mi pelota. Quédatela un minuto entero.
dog-loss-2 = Yo sigo creyendo que ganaste en { $game }.
dog-loss-3 = A quien te ganó en { $game } le voy a ladrar.

dog-apology-1 = Perdón. Mira qué bajas tengo las orejas.
dog-apology-2 = Fui yo, y llevo segundos sintiéndome horrible.
dog-apology-3 = ¿Sigo siendo un buen perro? Voy a ser un buen perro.

dog-protest = ¡Pero si me estaba portando bien! ¡Me estaba portando TAN bien!

dog-packing = ¡Duermo fuera! Me llevo tu calcetín.

dog-goodbye-1 = ¡Te espero aquí, junto a la puerta!
dog-goodbye-2 = ¡Adiós! ¡Ya te extraño!
dog-goodbye-3 = ¡Yo lo vigilo todo!
dog-goodbye-4 = ¡Trae olores!
dog-goodbye-5 = ¿Ya es mañana?
dog-goodbye-6 = Te caliento el sofá. Desde el suelo. De verdad.
dog-goodbye-7 = ¿Una caricia más? Bueno. ¡Adiós!

dog-misdeed-1 = { $name } se comió un zapato de cada par
dog-misdeed-2 = { $name } desenterró los tulipanes para enterrar otro tulipán
dog-misdeed-3 = { $name } se revolcó en algo innombrable
dog-misdeed-4 = { $name } robó un sándwich entero, con plato y todo
dog-misdeed-5 = { $name } destripó un cojín
dog-misdeed-6 = { $name } se sacudió medio estanque en el pasillo
dog-misdeed-7 = { $name } le ladró al horno durante una hora

dog-snub = { $name } te ignora y contempla una pared interesantísima.

dog-new-home = { $name } se fue a vivir a una granja, una de verdad, con once pelotas de tenis y un estanque.

dog-trick-1 = sentarse
dog-trick-2 = dar la pata
dog-trick-3 = rodar
dog-trick-4 = hacerse el muerto moviendo la cola
dog-trick-5 = sostener una galleta en la nariz
dog-trick-6 = traer la pantufla correcta
dog-trick-7 = hacer los coros
dog-trick-8 = soltar la pelota
