mood-glad-greeting-1 = { $name } ya está en la puerta antes de que la abras.
mood-glad-greeting-2 = { $name } despierta de la siesta y finge llevar horas en pie.
mood-glad-greeting-3 = { $name } te ha estado calentando el asiento.
mood-glad-greeting-4 = { $name } te esperaba mirando por la ventana.
mood-glad-greeting-5 = { $name } emerge del cesto de la ropa.
mood-glad-greeting-6 = { $name } viene a recibirte a toda prisa. Algo se rompe por el camino.
mood-glad-greeting-7 = { $name } reconoció tus pasos desde la esquina.
mood-glad-greeting-8 = { $name } tenía preparada una bienvenida, y al verte se le olvida entera.
mood-glad-greeting-9 = { $name } ya confundió hoy a tres personas contigo, y respira al acertar por fin.
mood-glad-greeting-10 = { $name } toma la curva demasiado rápido, y luego la toma como es debido.
mood-glad-greeting-11 = { $name } pasaba casualmente por la puerta, desde hace una hora.
mood-glad-greeting-12 = { $name } te revisa los bolsillos, los perdona y se recuesta en tu pie.

mood-sheepish-greeting-1 = { $name } te saluda con una cortesía poco habitual.
mood-sheepish-greeting-2 = { $name } se ha sentado delante de algo.
mood-sheepish-greeting-3 = A { $name } le encantaría enseñarte otra habitación.
mood-sheepish-greeting-4 = { $name } siente un interés repentino por el techo.

mood-restless-greeting-1 = { $name } va y viene sin parar.
mood-restless-greeting-2 = { $name } te mira, y luego mira el reloj.
mood-restless-greeting-3 = { $name } no para de moverse.
mood-restless-greeting-4 = { $name } ya probó todas las sillas de la casa.
mood-restless-greeting-5 = { $name } ha abierto un caminito en la alfombra de tanto pasar.

mood-cross-greeting-1 = { $name } tiene una lista de quejas, pero se alegra de verte.
mood-cross-greeting-2 = { $name } te fulmina con la mirada y se arrima un poquito.
mood-cross-greeting-3 = { $name } pone mala cara justo donde sabe que la verás.
mood-cross-greeting-4 = { $name } te da la espalda, y luego comprueba que lo viste.
mood-cross-greeting-5 = { $name } suspira tan fuerte que se mueven las cortinas.

mood-sulking-greeting-1 = { $name } está debajo de la mesa, sufriendo la incomprensión del mundo.
mood-sulking-greeting-2 = { $name } ha hecho una maleta muy pequeña, y se ha sentado encima.

mood-aloof-greeting-1 = { $name } apenas levanta la vista.
mood-aloof-greeting-2 = { $name } quizá pueda hacerte un hueco la semana que viene.
mood-aloof-greeting-3 = { $name } te saluda con la cabeza, como se saluda en el ascensor.

mood-sheepish-talk-1 = Qué buen tiempo hace. Hablemos solo del tiempo.
mood-sheepish-talk-2 = ¿Te hiciste algo en la cara? Te queda muy bien.
mood-sheepish-talk-3 = No sé qué te habrán contado, pero había un buen motivo.
mood-sheepish-talk-4 = Yo ni me acerqué. ¿A qué? Exacto.
mood-sheepish-talk-5 = Antes de darte la vuelta, recuerda todo lo que hemos vivido.
mood-sheepish-talk-6 = ¿Sigue estando mal si fue muy interesante?
mood-sheepish-talk-7 = Que conste que llevo minutos portándome bien.
mood-sheepish-talk-8 = Nada. ¿Por qué? ¿Qué encontraste?

mood-sulking-talk-1 = No estoy haciendo pucheros. Estoy descansando la barbilla.
mood-sulking-talk-2 = Sigue hablando. Puede que esté funcionando.
mood-sulking-talk-3 = Ahora te perdono. Es que aún no he terminado.
