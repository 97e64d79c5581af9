toy-ball-1 = Lanzas la pelota, y { $name } trae una cebolla. Lanzas la cebolla, y recuperas la pelota.
toy-ball-2 = { $name } manda la pelota debajo del sofá. Resulta que el juego consiste en ver cómo la sacas.
toy-ball-3 = Juegas al tenis con { $name } sin red, sin raquetas y sin líneas. Aun así, se discute si la pelota entró.

toy-yarn-1 = Tú enrollas el ovillo y { $name } lo desenrolla. Es un trabajo estable para dos.
toy-yarn-2 = { $name } pasa la lana tres veces por las sillas y una entre tus piernas. Dos vueltas más y serás un suéter.
toy-yarn-3 = Sigues la lana por toda la casa en busca de { $name }, que va justo detrás de ti, siguiéndola también.

toy-balloon-1 = El globo no debe tocar el suelo. Con ayuda de { $name } lo consigues, aunque casi todo lo demás sí lo toca.
toy-balloon-2 = Frotas el globo en tu suéter, y el globo se encariña con { $name }. Ahora son inseparables.
toy-balloon-3 = Inflas el globo y lo sueltas. { $name } repite su recorrido exacto, con ruido y todo.

toy-bone-1 = Escondes el hueso, y { $name } lo encuentra fijándose en dónde procuras no mirar.
toy-bone-2 = A partir de un solo hueso, reconstruyes con { $name } el dinosaurio entero. El resto era de cojines.
toy-bone-3 = { $name } dirige con el hueso y tú haces de orquesta. Te para dos veces por adelantarte.

toy-die-1 = Tiras el dado, y { $name } se sienta encima. Tendrás que fiarte de su palabra: perdiste.
toy-die-2 = Gana la tirada más alta. { $name } saca un uno, y alega que es, con mucho, el punto más grande.
toy-die-3 = { $name } tira el dado por la mesa, por el pasillo y escaleras abajo. Hay que ir hasta allá a preguntar qué salió.

toy-crayon-1 = Posas para un retrato. { $name } solo tiene el crayón rojo, así que parece que vienes de correr.
toy-crayon-2 = Dibujas el contorno de { $name }, que no deja de girarse para mirar. Sale un círculo.
toy-crayon-3 = Dibujas un laberinto, y { $name } lo resuelve dibujando una puerta.

toy-spoon-1 = Compites con { $name } en una carrera de huevo y cuchara. El huevo se escapa enseguida y llega en solitario.
toy-spoon-2 = { $name } golpea toda la cocina con la cuchara, para oír qué nota da cada cosa. Tú eres un «ay» bemol.
toy-spoon-3 = Te arrodillas, y { $name } te concede un condado con un toque de cuchara. Tus tierras llegan hasta la tostadora.

toy-pawn-1 = Avanzas el peón una casilla. { $name } piensa diez minutos, y lo avanza fuera de la mesa.
toy-pawn-2 = Escoltas con { $name } al peón hasta la última baldosa de la cocina. Desde ahora hay que llamarlo Majestad.
toy-pawn-3 = Escondes el peón en un puño. { $name } elige el vacío una y otra vez, hasta que te rindes y lo cambias de mano.

toy-duck-1 = { $name } interroga al patito de goma mientras tú lo haces sonar. Lo confiesa todo.
toy-duck-2 = Hundes el patito en el agua y lo sueltas. { $name }, que quería verlo de cerca, lo ve de muy cerca.
toy-duck-3 = Con ayuda de { $name }, le explicas las reglas al patito de goma. A media explicación descubres dónde estaba el fallo.

toy-boat-1 = { $name } capitanea el barquito por el lavabo. Tú eres el viento, y se te ruega que amaines.
toy-boat-2 = Cargas de uvas el barquito, y { $name } lo lleva a la otra orilla de la bañera. En la aduana se pierde la parte de siempre.
toy-boat-3 = { $name } despide al barquito con un discurso, y tú haces de banda de música. Llega al tapón antes de que acabe la ceremonia.

toy-teddy-1 = { $name } lucha con el osito y tú arbitras. El osito va ganando por dos caídas a una.
toy-teddy-2 = Lanzas con { $name } al osito en un paracaídas de pañuelo. Baja sonriendo todo el rato, así que le toca otra vez.
toy-teddy-3 = Cuentas hasta veinte mientras { $name } y el osito se esconden. El osito aguanta la risa mucho mejor.

toy-drum-1 = Tocas un redoble. { $name } siente que se espera algo de su parte, y estornuda.
toy-drum-2 = Marcas un ritmo en el tambor, y { $name } contesta. Al rato contesta también el vecino.
toy-drum-3 = { $name } pone lentejas sobre el tambor, y tú das un buen golpe. La segunda parte del juego dura mucho más.

toy-kite-1 = Corres con la cometa mientras { $name } grita consejos. La cometa conoce el césped a fondo.
toy-kite-2 = Elevas la cometa y dejas que { $name } sujete el hilo. Luego tú sujetas a { $name }.
toy-kite-3 = { $name } manda un mensaje por el hilo de la cometa. Cuando la recoges, alguien ha corregido la ortografía.

toy-yoyo-1 = Lanzas el yoyó, y vuelve solo. { $name } opina que eso es quitarles el trabajo a las mascotas honradas.
toy-yoyo-2 = { $name } sigue el sube y baja del yoyó con tanta atención que te dice que sí a todo.
toy-yoyo-3 = Le enseñas a { $name } un truco de yoyó llamado «la vuelta al mundo». Enseguida nace otro llamado «trae las tijeras».

toy-trumpet-1 = { $name } sopla la trompeta con todas sus fuerzas, y sale un calcetín. A ti te va mucho mejor.
toy-trumpet-2 = Tocas una fanfarria cada vez que { $name } entra en la sala. De pronto le surgen muchísimos asuntos en el pasillo.
toy-trumpet-3 = Tú aprietas los pistones y { $name } sopla. A lo lejos, una vaca responde.

toy-mask-1 = Te pones la máscara, y { $name } le habla de ti a esa persona desconocida. Quedas bastante bien.
toy-mask-2 = { $name } se pone la máscara en la nuca, y se pasa el juego llegando cuando se va.
toy-mask-3 = Montas con { $name } una obra de nueve personajes y una sola máscara. La escena de la multitud es agotadora.

toy-telescope-1 = { $name } te mira por el lado equivocado del telescopio, y emprende el largo viaje hasta ti.
toy-telescope-2 = Descubres un planeta con el telescopio, y { $name } le pone nombre. Se quita con un trapo.
toy-telescope-3 = Juegas al veo, veo con el telescopio. { $name } gana con una cosita del pueblo de al lado.
