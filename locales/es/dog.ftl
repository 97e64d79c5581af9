dog-hello = ¿Eres mi persona? ¡ERES mi persona! ¡Lo sabía!

dog-happy-1 = ¡El mejor día de mi vida! ¡Como ayer!
dog-happy-2 = ¡La cola se me mueve sola y no sé pararla!
dog-happy-3 = Eres lo que más quiero. No se lo digas a la pelota.
dog-happy-4 = ¡Estoy tan feliz que voy a estornudar!
dog-happy-5 = ¡Todo huele de maravilla!
dog-happy-6 = Me dijeron que soy bueno. No pienso en otra cosa.
dog-happy-7 = ¿Esto es una vida de perros? ¡Me encanta!
dog-happy-8 = ¡Dijiste mi nombre! ¡Es mi palabra favorita!
dog-happy-9 = Quise mover solo la cola, ¡pero se animó todo el resto!
dog-happy-10 = ¡Tengo un montón de amigos! ¡Tú, los vecinos, el contenedor!
dog-happy-11 = No sabía cómo decírtelo, ¡así que toma este trapo!
dog-happy-12 = ¡Tienes DOS manos! ¡Y yo dos orejas! ¡Qué casualidad!
dog-happy-13 = Estoy apoyado en ti. ¡Más cerca no pude!
dog-happy-14 = ¡Me miraste! ¡Y yo YA te estaba mirando!

dog-content-1 = Vigilé la casa. No pasó nada, así que funcionó.
dog-content-2 = Soñé que atrapaba a la ardilla. Solo hablamos.
dog-content-3 = ¡Estoy bien! ¿Tú estás bien? Yo estoy bien.
dog-content-4 = Le ladré a una hoja. Salió volando.
dog-content-5 = Me senté en tu zapato para que no se sintiera solo.
dog-content-6 = Volvió el cartero. Ya me encargué.
dog-content-7 = Di tres vueltas y me acosté. Qué día tan intenso.
dog-content-8 = Alguien preguntó quién es un buen perro. Ojalá lo averigüen.
dog-content-9 = Hay un perro en la tele. Miré por detrás, pero es tímido.
dog-content-10 = Enterré algo en un sitio muy seguro. ¿Tú sabes dónde?
dog-content-11 = Tengo una oreja del revés. Estoy viendo qué tal.
dog-content-12 = Tú tienes rodillas y yo tengo hocico. Se me ocurre una idea.
dog-content-13 = Te busqué por toda la casa, ¡y eras quien venía detrás de mí!
dog-content-14 = La aspiradora está en su armario. Ya podemos relajarnos.
dog-content-15 = Ayudé con la ropa limpia. Estuve encima todo el tiempo.
dog-content-16 = No sé qué dijiste, pero ladeé la cabeza, así que todo arreglado.
dog-content-17 = Alguien ladró a tres calles de aquí. Ya pasé el mensaje.
dog-content-18 = Tengo la cabeza dentro de la cesta. Eso cuenta.
dog-content-19 = El veterinario me dio una estrellita por intentarlo. ¡No sé qué estaba intentando!
dog-content-20 = Bebí muchísima agua. ¡Una parte entró!

dog-restless-1 = Ya fui a mirar la puerta once veces.
dog-restless-2 = Mis patas no se quedan quietas.
dog-restless-3 = Suspiro y suspiro, pero nadie me oye.
dog-restless-4 = Me levanté para hacer algo, y ahora solo estoy levantado.
dog-restless-5 = ¿Eso fue un ruido? ¿Debería hacer uno yo?

dog-grumpy-1 = No estoy moviendo la cola. Es un tic.
dog-grumpy-2 = Me acosté en el pasillo, donde más estorbo.
dog-grumpy-3 = Hasta la pelota me falló.
dog-grumpy-4 = Estoy debajo de la cama. La mitad que ves no te habla.
dog-grumpy-5 = Bah. Ráscame si quieres, pero no servirá de nada. Más a la izquierda.

dog-mad-1 = Grr. Así es. Dije grr.
dog-mad-2 = Estoy tan furioso que solo te voy a lamer una vez.
dog-mad-3 = Aullé, y no retiro ni una palabra.
dog-mad-4 = ¡Me escapo de casa! Vamos, ponte los zapatos.
dog-mad-5 = ¡Devuélveme todos los palos que te regalé!

dog-hungry-1 = ¿Ya es la cena? Yo siento que es la cena.
dog-hungry-2 = Mi plato tiene un hueco donde estaba la comida.
dog-hungry-3 = No me han dado de comer en toda mi vida.
dog-hungry-4 = ¿Te vas a terminar eso?
dog-hungry-5 = Mi barriga me gruñó, así que le gruñí yo también.
dog-hungry-6 = ¡Estoy sentado! ¡Mira! ¡Con esto suele salir comida!
dog-hungry-7 = Sonó un envoltorio. ¿Era queso? ¿Podría serlo?
dog-hungry-8 = Ya empecé a babear, para ganar tiempo.

dog-bored-1 = ¿Alguien dijo P-A-S-E-O?
dog-bored-2 = Traje la pelota. Sin presiones.
dog-bored-3 = ¡En la calle están pasando cosas sin nosotros!
dog-bored-4 = Dejé la correa junto a la puerta. Tu lado es el del asa.
dog-bored-5 = Ya me olí toda esta sala. Sé cómo termina.
dog-bored-6 = Voy a soltar este juguete en tu pie hasta que a alguien se le ocurra algo.

dog-meal-1 = ¡Bolitas marrones! ¡Mis favoritas!
dog-meal-2 = Se me olvidó masticar. ¿Puedo intentarlo otra vez?
dog-meal-3 = ¡Ya no está! ¿Adónde se fue?
dog-meal-4 = Llevé el plato a lametazos por toda la cocina.
dog-meal-5 = Cocinas mejor que nadie en el mundo.
dog-meal-6 = Me guardé un poco en la nariz para después.
dog-meal-7 = ¡Estaba todavía mejor que la basura!
dog-meal-8 = Hice mi baile del plato, ¡y funcionó OTRA VEZ!
dog-meal-9 = Se me metieron las orejas en la salsa, ¡así que ellas también comieron!
dog-meal-10 = Un trocito se fue rodando. No te preocupes. Ya lo reuní con sus amigos.
dog-meal-11 = ¿Ahí había una pastilla? ¡Ja! ¡Aquí la tienes!
dog-meal-12 = Dijiste “espera”, ¡y esperé! ¡Entre bocado y bocado!
dog-meal-13 = Encontré la lechuga que escondiste. Ya está a salvo en el suelo.
dog-meal-14 = ¡Sabe a pollo! Algún día quiero conocer a un pollo y darle las gracias.
dog-meal-15 = ¡Gracias! Me limpié la cara en tu pantalón, por educación.
dog-meal-16 = ¡Hay un hueso dibujado en el fondo! ¡Siempre caigo!
dog-meal-17 = Sabes dónde vive la comida Y ADEMÁS cómo se abre. ¡Qué cerebro!
dog-meal-18 = Me llevé un poco a la alfombra. ¡Es como comer fuera!
dog-meal-19 = ¡Mi placa hace tilín en el plato! ¡Soy una orquesta!
dog-meal-20 = ¡Las zanahorias son palos que SÍ te dejan comer!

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
dog-play-8 = ¡Me cupieron dos pelotas en la boca! ¡Decían que era imposible!
dog-play-9 = ¡Corrí tanto que mis patas de atrás llegaron primero!
dog-play-10 = ¡Lanzaste un palo y te traje uno mejor!
dog-play-11 = El suelo estaba brillante, así que también pasé por la cocina.
dog-play-12 = ¡La atrapé con la frente!
dog-play-13 = ¡Bajaste al suelo! ¡No sabía que podías venir aquí!
dog-play-14 = ¡Salté la escoba! Bueno, salté, ¡y la escoba estaba cerca!
dog-play-15 = ¡Me metí bajo la manta y se perdió el mundo! ¡Gracias por encontrarlo!
dog-play-16 = No paras de perder esta pelota. Menos mal que me tienes a mí.
dog-play-17 = ¡El osito también jugó! ¡Le encanta que lo agarre de la nariz!
dog-play-18 = ¡No estoy cansado! Es que lo que sigue lo hago acostado.
dog-play-19 = Elegí la mano que no era, ¡y luego la otra! ¡Qué bien me sale esto!
dog-play-20 = ¡Se me salió la lengua y ya no me cabe toda!

dog-win-1 = ¡Ganaste en { $game }! ¡Se lo conté a todo el parque!
dog-win-2 = No sé qué es { $game }, ¡pero nadie lo hace mejor que tú!
dog-win-3 = ¿Quién ganó en { $game }? ¿Quién es una buena persona? ¡Tú! ¡Sí, tú!

dog-loss-1 = ¿Perdiste en { $game }? Toma mi pelota. Quédatela un minuto entero.
dog-loss-2 = Yo sigo creyendo que ganaste en { $game }.
dog-loss-3 = A quien te ganó en { $game } le voy a ladrar.

dog-apology-1 = Perdón. Mira qué bajas tengo las orejas.
dog-apology-2 = Fui yo, y llevo segundos sintiéndome horrible.
dog-apology-3 = ¿Sigo siendo un buen perro? Voy a ser un buen perro.
dog-apology-4 = No pienso mirarlo. Si no lo miro, a lo mejor fue otro perro.
dog-apology-5 = Toma mi pata. Si no alcanza, tengo tres más.

dog-protest = ¡Pero si me estaba portando bien! ¡Me estaba portando TAN bien!

dog-packing = ¡Duermo fuera! Me llevo tu calcetín.

dog-goodbye-1 = ¡Te espero aquí, junto a la puerta!
dog-goodbye-2 = ¡Adiós! ¡Ya te extraño!
dog-goodbye-3 = ¡Yo lo vigilo todo!
dog-goodbye-4 = ¡Trae olores!
dog-goodbye-5 = ¿Ya es mañana?
dog-goodbye-6 = Te caliento el sofá. Desde el suelo. De verdad.
dog-goodbye-7 = ¿Una caricia más? Bueno. ¡Adiós!
dog-goodbye-8 = ¡Te miraré por la ventana! ¡Soy el de detrás de la mancha!
dog-goodbye-9 = ¡Llévate un poco de mi pelo! Ah, qué bien, ya lo llevas.
dog-goodbye-10 = ¡Pórtate bien! ¡No te muevas! No, conmigo tampoco funciona.
dog-goodbye-11 = Si saludas a otros perros, lo sabré.
dog-goodbye-12 = Te acompaño hasta el felpudo. Tiene su dificultad.
dog-goodbye-13 = ¿Zapatos? Ah. Son los de ir sin mí. ¡Que lo pasen bien, zapatos!
dog-goodbye-14 = Si encuentras algo bueno para revolcarte, ¡que no te dé vergüenza!
dog-goodbye-15 = Yo quepo en tu bolsa. Casi quepo. Cabe una pata.
dog-goodbye-16 = Voy a ir empezando tu bienvenida, para tenerla lista.
dog-goodbye-17 = Si te pierdes, ¡olfatéame!
dog-goodbye-18 = ¡Espera! ¡Me falta lamerte esa mano!
dog-goodbye-19 = ¡Deja la radio puesta! ¡Me cae bien el del tiempo!
dog-goodbye-20 = ¡Ojalá alguien te diga ahí fuera lo bien que te portas!

dog-misdeed-1 = { $name } se comió un zapato de cada par
dog-misdeed-2 = { $name } desenterró los tulipanes para enterrar otro tulipán
dog-misdeed-3 = { $name } se revolcó en algo innombrable
dog-misdeed-4 = { $name } robó un sándwich entero, con plato y todo
dog-misdeed-5 = { $name } destripó un cojín
dog-misdeed-6 = { $name } se sacudió medio estanque en el pasillo
dog-misdeed-7 = { $name } le ladró al horno durante una hora
dog-misdeed-8 = { $name } metió en casa la manguera, con el agua abierta
dog-misdeed-9 = { $name } le dio una forma nueva a la mantequilla a lametazos
dog-misdeed-10 = { $name } cavó bajo la cerca para asistir a la fiesta de los vecinos
dog-misdeed-11 = { $name } trajo el periódico de todas las casas de la calle
dog-misdeed-12 = { $name } se fugó de la bañera y usó tu cama de toalla
dog-misdeed-13 = { $name } le hizo entrega de tu ropa interior a una visita
dog-misdeed-14 = { $name } firmó el cemento fresco de punta a punta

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
dog-trick-9 = llevar un huevo sin romperlo
dog-trick-10 = pastorear patitos
dog-trick-11 = andar en monopatín
dog-trick-12 = dejar pasar a una ardilla
