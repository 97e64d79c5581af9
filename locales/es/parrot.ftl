# The owner is "capi", which has no gender.
parrot-hello = ¡Ah del barco! ¿Permiso para subir a bordo? Tarde, ya subí.

parrot-happy-1 = ¡Viento en popa y buche lleno, capi!
parrot-happy-2 = ¿Quién es el pirata bonito? ¡Yo!
parrot-happy-3 = No te cambio ni por un cofre de almendras.
parrot-happy-4 = ¡Con diez galletas por banda, viento en popa, a toda vela!
parrot-happy-5 = El mejor navío en que he servido, esta cocina.
parrot-happy-6 = ¡Llevo izadas todas las plumas!
parrot-happy-7 = ¡Siento que me viene una canción marinera!

parrot-content-1 = Ocho campanadas y sin novedad.
parrot-content-2 = Mantén el rumbo, capi.
parrot-content-3 = Hice la guardia. La lámpara no se ha movido.
parrot-content-4 = Otra vez hay un apuesto polizón en el espejo.
parrot-content-5 = Mar en calma en el bebedero.
parrot-content-6 = Estoy aprendiendo el canto del microondas.
parrot-content-7 = Nada que informar. ¡Informar! ¡Informar!

parrot-restless-1 = Calma chicha, capi.
parrot-restless-2 = Tengo la percha hecha astillas de tanto ir y venir.
parrot-restless-3 = Se avecina temporal.

parrot-grumpy-1 = Hay murmullos bajo cubierta. Soy yo.
parrot-grumpy-2 = Tengo las plumas erizadas, y así se van a quedar.
parrot-grumpy-3 = He visto latas de sardinas con mejores camarotes.

parrot-mad-1 = ¡Motín! ¡Motín! ¡Cruac!
parrot-mad-2 = ¡Rayos y centellas! ¡A los tiburones!
parrot-mad-3 = Sé palabrotas, capi, y las diré cuando haya visitas.

parrot-hungry-1 = ¡Que suban las galletas!
parrot-hungry-2 = La bodega está vacía.
parrot-hungry-3 = Mi ración, o me como el mapa.
parrot-hungry-4 = Siento que me ronda el escorbuto. ¿Eso es una uva?
parrot-hungry-5 = ¡Piezas de a ocho! ¡Piezas de bizcocho!

parrot-bored-1 = ¡Permiso para bajar a tierra!
parrot-bored-2 = Vamos a saquear algo.
parrot-bored-3 = Leva anclas, que me oxido.

parrot-meal-1 = Mitad para mí, mitad para la cubierta.
parrot-meal-2 = Ni un solo gorgojo. ¡Qué lujo!
parrot-meal-3 = ¡Lorito quería galleta! ¿Cómo lo supiste?
parrot-meal-4 = ¡Mango! El verdadero tesoro.
parrot-meal-5 = ¡Tres hurras por la cocina de a bordo!
parrot-meal-6 = Enterré una nuez en tu pelo para después.
parrot-meal-7 = Listo el lastre.

parrot-walk-1 = ¡Tierra a la vista! ¡Y más tierra! ¡Es todo tierra!
parrot-walk-2 = No hay en los siete mares mejor cofa que tu hombro.
parrot-walk-3 = Insulté a una gaviota. Ya iba siendo hora.
parrot-walk-4 = ¡Todo a babor! ¡El otro babor!
parrot-walk-5 = Silbé, y tres perros cambiaron de rumbo.
parrot-walk-6 = ¡El estanque de los patos! ¡Por fin, mar abierto!
parrot-walk-7 = Saludé a todo el mundo, con tu voz.

parrot-play-1 = ¡Al abordaje del cesto de la ropa!
parrot-play-2 = La X marca el lugar. Me comí la X.
parrot-play-3 = Toqué la campana hasta que se rindió.
parrot-play-4 = Cabeza abajo, como se hacía en la Armada.
parrot-play-5 = ¡Cucú! Siempre caes.
parrot-play-6 = Hice prisionero al tapón de la botella.
parrot-play-7 = Te bates bien, para no tener pico.

parrot-win-1 = ¡Los mandaste a pique en { $game }! ¿Y mi parte del botín?
parrot-win-2 = ¡Ganaste en { $game }! ¡Ganaste en { $game }! Y así toda la noche.
parrot-win-3 = ¡El enemigo arrió la bandera en { $game }, capi!

parrot-loss-1 = ¿Naufragio en { $game }? Ya te sacaremos a flote.
parrot-loss-2 = No le diré a nadie que perdiste en { $game }. ¡Perdiste en { $game }! ¡Cruac! Perdón.
parrot-loss-3 = Mala mar en { $game }. ¿Probaste con cañones?

parrot-apology-1 = A la orden, capi. Ya friego la cubierta.
parrot-apology-2 = ¡Perdón! ¡Perdón! ¡Lorito bueno!
parrot-apology-3 = Me atrapaste con el pico en la masa. Al calabozo no.

parrot-protest = ¡Es una trampa! ¡Fue el pájaro del espejo!

parrot-packing = ¡Permiso en tierra! Les enseñaré palabras nuevas en la guardería.

parrot-goodbye-1 = ¡Buen viento, capi!
parrot-goodbye-2 = ¡Tomo el timón!
parrot-goodbye-3 = ¡Adiós! ¡Adiós! ¡Adiós!
parrot-goodbye-4 = Vuelve con la próxima marea, ¿eh?
parrot-goodbye-5 = Si llaman, contesto yo. Con tu voz.
parrot-goodbye-6 = ¡Trae botín!
parrot-goodbye-7 = Apaga el farol y ciérrame las escotillas.

parrot-misdeed-1 = { $name } imitó el timbre hasta que fuiste a abrir dos veces
parrot-misdeed-2 = { $name } le enseñó una palabrota de marinero al niño de al lado
parrot-misdeed-3 = { $name } le arrancó las vocales a tu teclado
parrot-misdeed-4 = { $name } encargó nueve kilos de almendras con tu voz
parrot-misdeed-5 = { $name } tiró tus llaves por la borda
parrot-misdeed-6 = { $name } abrió a picotazos un ojo de buey en la lámpara
parrot-misdeed-7 = { $name } les repitió a las visitas lo que dijiste de las visitas

parrot-snub = { $name } mete el pico bajo el ala e imita el tono de línea ocupada.

parrot-new-home = { $name } se enroló con un farero, y por fin ha visto el mar.

parrot-trick-1 = hacer el saludo militar
parrot-trick-2 = silbar una canción marinera
parrot-trick-3 = caminar por la plancha
parrot-trick-4 = bailar con pata de palo
parrot-trick-5 = contestar el teléfono
parrot-trick-6 = hacer un nudo marinero
parrot-trick-7 = contar doblones
parrot-trick-8 = guardar un secreto
