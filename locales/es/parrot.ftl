# The owner is "capi", which has no gender.
parrot-hello = ¡Ah del barco! ¿Permiso para subir a bordo? Tarde, ya subí.

parrot-happy-1 = ¡Viento en popa y buche lleno, capi!
parrot-happy-2 = ¿Quién es el pirata bonito? ¡Yo!
parrot-happy-3 = No te cambio ni por un cofre de almendras.
parrot-happy-4 = ¡Con diez galletas por banda, viento en popa, a toda vela!
parrot-happy-5 = El mejor navío en que he servido, esta cocina.
parrot-happy-6 = ¡Llevo izadas todas las plumas!
parrot-happy-7 = ¡Siento que me viene una canción marinera!
parrot-happy-8 = He mirado todos mis mapas, y la X eres tú.
parrot-happy-9 = ¿Oyes esta risa? Es la tuya. La guardo para las grandes ocasiones.
parrot-happy-10 = Ráscame así la cabeza otra vez y te digo dónde está todo enterrado.
parrot-happy-11 = ¡Me balanceo, capi, y no hay ni una ola a la vista!
parrot-happy-12 = Ni aunque me nombraran almirante dejaría este hombro.
parrot-happy-13 = ¡Te quiero! ¡Te quiero! ¡Cruac! Se me habrá pegado en algún puerto.
parrot-happy-14 = Si tuviera sombrero, lo lanzaría al aire. Préstame el tuyo.

parrot-content-1 = Ocho campanadas y sin novedad.
parrot-content-2 = Mantén el rumbo, capi.
parrot-content-3 = Hice la guardia. La lámpara no se ha movido.
parrot-content-4 = Otra vez hay un apuesto polizón en el espejo.
parrot-content-5 = Mar en calma en el bebedero.
parrot-content-6 = Estoy aprendiendo el canto del microondas.
parrot-content-7 = Nada que informar. ¡Informar! ¡Informar!
parrot-content-8 = Cuaderno de bitácora: alfombra al norte, alfombra al sur.
parrot-content-9 = Ni un naufragio desde que subí a bordo. No hace falta que me lo agradezcas.
parrot-content-10 = Avisté una ballena, pero era otra vez el sofá.
parrot-content-11 = Me pongo en una pata para que me pregunten por el tiburón.
parrot-content-12 = Mucho me temo que me marearía. Quedémonos en puerto.
parrot-content-13 = El kraken está en el armario, capi, haciéndose pasar por escoba.
parrot-content-14 = ¿Te conté cómo doblé el cabo de Hornos? Mejor. Aún no termino de inventarlo.
parrot-content-15 = Le he estado dando el alto a la radio. Habla mucho y no escucha nada.
parrot-content-16 = Tus camisas están tendidas. Deberíamos alcanzar los seis nudos.
parrot-content-17 = Esa tos no es mía. Se la estoy cuidando al electricista.
parrot-content-18 = Me guío por esa estrella. Alguien no para de apagarla.
parrot-content-19 = Hay un polizón en las jarcias. Ocho patas, y buena mano para los cabos.
parrot-content-20 = Me probé el parche. Perdí media cocina.

parrot-restless-1 = Calma chicha, capi.
parrot-restless-2 = Tengo la percha hecha astillas de tanto ir y venir.
parrot-restless-3 = Se avecina temporal.
parrot-restless-4 = Lo noto en la pata de palo, capi, y eso que no tengo.
parrot-restless-5 = Algo cruje, capi. Ñiec. Ñiec. Ahora ya somos dos.

parrot-grumpy-1 = Hay murmullos bajo cubierta. Soy yo.
parrot-grumpy-2 = Tengo las plumas erizadas, y así se van a quedar.
parrot-grumpy-3 = He visto latas de sardinas con mejores camarotes.
parrot-grumpy-4 = Hoy te digo “a la”. El “orden” te lo buscas tú.
parrot-grumpy-5 = Di lo que quieras. No pienso repetirlo.

parrot-mad-1 = ¡Motín! ¡Motín! ¡Cruac!
parrot-mad-2 = ¡Rayos y centellas! ¡A los tiburones!
parrot-mad-3 = Sé palabrotas, capi, y las diré cuando haya visitas.
parrot-mad-4 = ¡Te abandono en una isla desierta! ¡Ve a ponerte en la alfombrita del baño!
parrot-mad-5 = ¡Sin cuartel! ¡PIP! ¡PIP! ¡Sí, es tu despertador, y yo no tengo botón!

parrot-hungry-1 = ¡Que suban las galletas!
parrot-hungry-2 = La bodega está vacía.
parrot-hungry-3 = Mi ración, o me como el mapa.
parrot-hungry-4 = Siento que me ronda el escorbuto. ¿Eso es una uva?
parrot-hungry-5 = ¡Piezas de a ocho! ¡Piezas de bizcocho!
parrot-hungry-6 = ¡Las pasas o la vida!
parrot-hungry-7 = ¡Tin! Es el microondas, capi. Más vale que vayas a meterle algo.
parrot-hungry-8 = Llevo como tres semanas a la deriva. Tu sándwich ya empieza a hablarme.

parrot-bored-1 = ¡Permiso para bajar a tierra!
parrot-bored-2 = Vamos a saquear algo.
parrot-bored-3 = Leva anclas, que me oxido.
parrot-bored-4 = Me están saliendo percebes, capi. En las patas.
parrot-bored-5 = Se me desafila el sable. Es un palito de helado, pero aun así.
parrot-bored-6 = Ya dije todo lo que sé, dos veces. Llévame adonde haya más.

parrot-meal-1 = Mitad para mí, mitad para la cubierta.
parrot-meal-2 = Ni un solo gorgojo. ¡Qué lujo!
parrot-meal-3 = ¡Lorito quería galleta! ¿Cómo lo supiste?
parrot-meal-4 = ¡Mango! El verdadero tesoro.
parrot-meal-5 = ¡Tres hurras por la cocina de a bordo!
parrot-meal-6 = Enterré una nuez en tu pelo para después.
parrot-meal-7 = Listo el lastre.
parrot-meal-8 = ¡Forcé el cofre, y dentro había una nuez!
parrot-meal-9 = Dile a quien cocina que puede seguir a bordo. Ah, eres tú. Puedes seguir a bordo.
parrot-meal-10 = ¡Moras! Me llamarán Picomorado de aquí al pasillo.
parrot-meal-11 = Lo sostuve con la pata, como un caballero de fortuna. Deberías probar.
parrot-meal-12 = Primero lo mojé en el bebedero. Me gusta que sepa a mar.
parrot-meal-13 = ¡Qué ricas las acelgas! ¡Qué ricas las acelgas! Yo solo repito lo que oigo.
parrot-meal-14 = Reparto justo, según el código pirata: semillas para mí, cáscaras para ti, capi.
parrot-meal-15 = ¿Puedes decir que era robado? Le da más sabor.
parrot-meal-16 = ¡Arándano al agua! Yo mismo me lancé a rescatarlo.
parrot-meal-17 = ¡Papaya! ¡Has ido al trópico sin mí!
parrot-meal-18 = Crac, crac. No, ya terminé. Esto es el bis.
parrot-meal-19 = Abordé la manzana por estribor. Si me necesitas, manda aviso.
parrot-meal-20 = ¡Maíz! ¡Oro en hileras, y sin un solo centinela!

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
parrot-play-8 = Me columpié del cordón de la cortina con un palillo en el pico. De manual.
parrot-play-9 = Tú levantas la torre y yo suelto la andanada. Cada cual tiene su talento.
parrot-play-10 = Dijiste “caliente”, así que dije “caliente”, y ya nadie sabe dónde estamos.
parrot-play-11 = He apresado tus gafas, y me las llevo a puerto.
parrot-play-12 = ¡Tempestad en el columpio, capi! ¡La peor que he provocado!
parrot-play-13 = Me escondí, e hice mi voz desde el otro cuarto. No preguntes cómo.
parrot-play-14 = El patito de goma se pasó a nuestro bando. No soltó ni una palabra en el interrogatorio.
parrot-play-15 = Tengo cinco ases, capi. Uno está algo picoteado.
parrot-play-16 = ¡A lo alto del mástil en tiempo récord! Siento lo de tu suéter.
parrot-play-17 = El silbato final lo hice yo. ¿A que parecía de verdad?
parrot-play-18 = Mi barco de papel se hizo papilla. ¿A los grandes también les pasa?
parrot-play-19 = Veo, veo, con mi ojo bueno, una cosita que ya me llevé.
parrot-play-20 = ¡A tirar de la cuerda! Habría ganado si no me hubieras izado con ella.

parrot-win-1 = ¡Los mandaste a pique en { $game }! ¿Y mi parte del botín?
parrot-win-2 = ¡Ganaste en { $game }! ¡Ganaste en { $game }! Y así toda la noche.
parrot-win-3 = ¡El enemigo arrió la bandera en { $game }, capi!

parrot-loss-1 = ¿Naufragio en { $game }? Ya te sacaremos a flote.
parrot-loss-2 = No le diré a nadie que perdiste en { $game }. ¡Perdiste en { $game }! ¡Cruac! Perdón.
parrot-loss-3 = Mala mar en { $game }. ¿Probaste con cañones?

parrot-apology-1 = A la orden, capi. Ya friego la cubierta.
parrot-apology-2 = ¡Perdón! ¡Perdón! ¡Lorito bueno!
parrot-apology-3 = Me atrapaste con el pico en la masa. Al calabozo no.
parrot-apology-4 = ¡Lorito malo! ¡Lorito malo! Listo, ya te ahorré el trabajo.
parrot-apology-5 = Voy a enderezar el rumbo, capi. Desde hoy, marina mercante.

parrot-protest = ¡Es una trampa! ¡Fue el pájaro del espejo!

parrot-packing = ¡Permiso en tierra! Les enseñaré palabras nuevas en la guardería.

parrot-goodbye-1 = ¡Buen viento, capi!
parrot-goodbye-2 = ¡Tomo el timón!
parrot-goodbye-3 = ¡Adiós! ¡Adiós! ¡Adiós!
parrot-goodbye-4 = Vuelve con la próxima marea, ¿eh?
parrot-goodbye-5 = Si llaman, contesto yo. Con tu voz.
parrot-goodbye-6 = ¡Trae botín!
parrot-goodbye-7 = Apaga el farol y ciérrame las escotillas.
parrot-goodbye-8 = Manda noticias en una botella. Apunta al lavabo.
parrot-goodbye-9 = ¡Llaves, cartera, teléfono! ¡Llaves, cartera, teléfono! Listo, ya lo dije por ti.
parrot-goodbye-10 = ¡Capi baja a tierra! ¡Firmes, muebles!
parrot-goodbye-11 = Si pregunta la Armada, tú no me has visto.
parrot-goodbye-12 = Mantendré la nave lejos de las rocas. Aún no se ha movido, pero nunca se sabe.
parrot-goodbye-13 = ¡Soltar amarras! O sea, que te suelte. Dame un momento.
parrot-goodbye-14 = Di algo bonito antes de irte. Lo voy a usar hasta que vuelvas.
parrot-goodbye-15 = Si ves el mar, averigua cómo es de grande.
parrot-goodbye-16 = Clic. Pum. Pasos. Perdón, me adelanté.
parrot-goodbye-17 = Nada de otros loros, ¿eh? Que yo sé cómo son los puertos.
parrot-goodbye-18 = Escórate un poco al andar, para que sepan que tienes loro en casa.
parrot-goodbye-19 = No hagas caso a las sirenas, capi, vendan lo que vendan.
parrot-goodbye-20 = Lo del ojo es espuma de mar. Viene de muy lejos.

parrot-misdeed-1 = { $name } imitó el timbre hasta que fuiste a abrir dos veces
parrot-misdeed-2 = { $name } le enseñó una palabrota de marinero al niño de al lado
parrot-misdeed-3 = { $name } le arrancó las vocales a tu teclado
parrot-misdeed-4 = { $name } encargó nueve kilos de almendras con tu voz
parrot-misdeed-5 = { $name } tiró tus llaves por la borda
parrot-misdeed-6 = { $name } abrió a picotazos un ojo de buey en la lámpara
parrot-misdeed-7 = { $name } les repitió a las visitas lo que dijiste de las visitas
parrot-misdeed-8 = { $name } izó tu pijama en la barra de la cortina y tomó posesión de la casa
parrot-misdeed-9 = { $name } imitó un camión dando marcha atrás hasta que toda la calle movió el auto
parrot-misdeed-10 = { $name } quitó el tapón de la bañera contigo dentro y gritó «¡Abandonen el barco!»
parrot-misdeed-11 = { $name } enterró tus auriculares en el azúcar y se comió el mapa
parrot-misdeed-12 = { $name } contestó el teléfono y dijo que estabas en el calabozo
parrot-misdeed-13 = { $name } bombardeó con uvas al que limpiaba las ventanas
parrot-misdeed-14 = { $name } llamó a cenar seis veces al perro de al lado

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
parrot-trick-9 = hacer señales con banderas
parrot-trick-10 = cantar las dos voces de un dúo
parrot-trick-11 = armar un barco en una botella
parrot-trick-12 = dejarte la última palabra
