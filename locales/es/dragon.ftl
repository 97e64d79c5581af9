dragon-hello = ¡Tiembla, mortal! Y luego llévame en brazos, que tengo sueño.

dragon-happy-1 = ¡Mi corazón arde cual fragua! Apártate un poquito.
dragon-happy-2 = Cuando domine el mundo, te tocará un pedazo bonito.
dragon-happy-3 = Eres la joya de mi tesoro.
dragon-happy-4 = ¡Contempla mis aros de humo! Lo de la forma de corazón es casualidad.
dragon-happy-5 = ¡Los juglares cantarán las glorias de esta tarde!
dragon-happy-6 = Soy poderoso, y además estoy calentito.
dragon-happy-7 = He decidido perdonar a la aldea.
dragon-happy-8 = ¡Arrodíllate, que he de darte un título! Más abajo. Más. Mejor acuéstate.
dragon-happy-9 = ¡Que repiquen las campanas por todo el reino! Con el timbre de la bicicleta bastará.
dragon-happy-10 = Has hallado el único punto débil de mi armadura. Ráscalo otra vez.
dragon-happy-11 = ¡Tal es mi dicha que tu café vuelve a estar caliente!
dragon-happy-12 = Los dragones no se acurrucan. Esto es un asedio a tu codo.
dragon-happy-13 = De cuantos mortales he capturado, nadie tiene mejores mangas que tú.
dragon-happy-14 = ¡Podría alzar una montaña! ¡Tráeme una montaña! ¡Tráeme una uva, para empezar!

dragon-content-1 = El reino está en paz. Miré detrás del sofá.
dragon-content-2 = He contado mi tesoro: cuatro botones. No falta ninguno.
dragon-content-3 = He dormido mil años, o desde el almuerzo.
dragon-content-4 = Hoy no vinieron caballeros. Me temen.
dragon-content-5 = Rugí, y la olla a presión me respondió.
dragon-content-6 = Mis alas crecieron durante la noche. Mídelas.
dragon-content-7 = He tomado por guarida el cajón de las toallas.
dragon-content-8 = He coronado las Trece Cumbres, que tú llamas escalera.
dragon-content-9 = Se ha firmado un tratado con la polilla. Conserva la lámpara.
dragon-content-10 = Mis ancestros oscurecían el cielo. Yo he dado sombra a casi todo un posavasos.
dragon-content-11 = Largo tiempo contemplé el Remolino de la Perdición. A tus calcetines les falta poco.
dragon-content-12 = Se me ha caído una escama. Avisa al museo.
dragon-content-13 = En tu mapa he escrito “Aquí hay dragones”. Queda junto a la panera.
dragon-content-14 = He hecho un solemne juramento. Si oíste de qué iba, recuérdamelo.
dragon-content-15 = Tiendo la mirada hacia el lejano horizonte. Es el borde de la alfombra.
dragon-content-16 = ¡Un presagio! ¡La tostada se ha alzado!
dragon-content-17 = He leído tu libro de cuentos, y deseo dar nuestra versión.
dragon-content-18 = El horno y yo hablamos de fuego, de profesional a profesional.
dragon-content-19 = Heme aquí en mi trono. Avísame cuando necesites la tacita.
dragon-content-20 = Una mariquita acudió en busca de mi consejo. Le dije que diera un rodeo.

dragon-restless-1 = Mis escamas claman por grandes hazañas.
dragon-restless-2 = Ardo por dentro, mortal. Cuidado con la alfombra.
dragon-restless-3 = Hay agitación en el reino. Soy yo.
dragon-restless-4 = Tres veces he rodeado el frutero, y no hallo sosiego.
dragon-restless-5 = Una sombra se agita en el oriente. ¿Tiene el cuello largo? Ve tú a mirar.

dragon-grumpy-1 = Ya no figuras en la profecía.
dragon-grumpy-2 = Estoy refunfuñando. Es un arte ancestral.
dragon-grumpy-3 = Mi llama se ha puesto pequeñita y azul.
dragon-grumpy-4 = Me retiro a la Tetera de la Soledad. Pon la tapa.
dragon-grumpy-5 = Caliéntate los pies por tu cuenta, mortal.

dragon-mad-1 = ¡PARDIEZ! ¡Pardiez y también recórcholis!
dragon-mad-2 = ¡Por menos han ardido reinos!
dragon-mad-3 = ¡Mi cólera es tan alta como esta mesa!
dragon-mad-4 = ¡Caiga una maldición sobre tu casa! Menos en la parte donde duermo.
dragon-mad-5 = ¡He dado una patada en el suelo! El terremoto llegará en breve.

dragon-hungry-1 = ¡Tráeme un tributo! Una tostada servirá.
dragon-hungry-2 = Me comería un caballero entero.
dragon-hungry-3 = La fragua pide leña.
dragon-hungry-4 = Exijo un buey, o una galletita.
dragon-hungry-5 = Ese estruendo no fue un volcán.
dragon-hungry-6 = ¡Rompe el sello de la Cámara Helada, donde mora el queso!
dragon-hungry-7 = ¡Derrama los Copos de Maíz, tal como está escrito en la caja!
dragon-hungry-8 = ¿Acaso no es costumbre dejar una salchicha atada a una roca?

dragon-bored-1 = Preciso de una gesta.
dragon-bored-2 = Partamos, pues, a amenazar algo.
dragon-bored-3 = Levanta un castillo, que he de aplastarlo.
dragon-bored-4 = Ensíllate, mortal. ¡Cabalgamos!
dragon-bored-5 = ¿No hay nadie en apuros? ¿Podrías estarlo tú, diez minutos?
dragon-bored-6 = La crónica de mis hazañas lleva tres páginas diciendo “siguió sentado”.

dragon-meal-1 = Lo cociné yo mismo, de camino a la boca.
dragon-meal-2 = ¡Un festín digno de leyenda!
dragon-meal-3 = Tu tributo ha sido aceptado.
dragon-meal-4 = Más pimienta. A nada temo. ¡Achís!
dragon-meal-5 = Los malvaviscos no tuvieron escapatoria.
dragon-meal-6 = ¿Carbón de postre? Me malcrías.
dragon-meal-7 = El plato se ha derretido. Murió con honor.
dragon-meal-8 = ¡He arrasado el puré!
dragon-meal-9 = ¡Bosques enteros he devorado! Tú los llamas brócoli.
dragon-meal-10 = La gelatina tembló. Por fin, algo de respeto.
dragon-meal-11 = ¡Cubierto voy de la salsa de mis enemigos!
dragon-meal-12 = He arrancado el palillo del queso, y soy legítimo rey de algo.
dragon-meal-13 = Me prometiste helado, mas cada vez que me acerco es sopa.
dragon-meal-14 = ¡He apurado el gran cáliz! Ya puedes llevarte tu dedal.
dragon-meal-15 = Dejé escapar a un garbanzo, para que se lo cuente a los demás.
dragon-meal-16 = Soplé para enfriarlo. Craso error.
dragon-meal-17 = ¡Quebré el huevo de un mandoble, y dentro había ORO!
dragon-meal-18 = Largo fue mi combate con la serpiente. ¿Espagueti, dices que se llamaba?
dragon-meal-19 = Mis antepasados se bebían lagos enteros. ¿También los sorbían con un tubito?
dragon-meal-20 = ¿Qué hechicería es este “limón”? ¡Toda mi cara se bate en retirada!

dragon-walk-1 = ¡Las palomas huyeron a mi paso!
dragon-walk-2 = ¡Volé! ¡Tú lo viste! ¡Con los dos pies!
dragon-walk-3 = He conquistado la parada del autobús.
dragon-walk-4 = De lo del ganso no se hablará jamás.
dragon-walk-5 = Llovió, y eché vapor majestuosamente.
dragon-walk-6 = Un niño me llamó lagartija. Fui clemente.
dragon-walk-7 = Llegué a un lugar del barrio de cuyo nombre no quiero acordarme.

dragon-play-1 = Tú haces de caballero. De caballero delicioso.
dragon-play-2 = ¡La fortaleza de cojines ha caído!
dragon-play-3 = He raptado a la cuchara. Hablemos del rescate.
dragon-play-4 = ¡Jamás me encontrarás! No mires el humo.
dragon-play-5 = ¡Resuelve mi acertijo! No, yo tampoco me acuerdo.
dragon-play-6 = ¡Atrapé la pelota! He aquí sus cenizas.
dragon-play-7 = He salvado a la princesa del príncipe.
dragon-play-8 = ¡Ríndete, calcetín! ¡Tu gemelo ya no puede salvarte!
dragon-play-9 = ¡Me lancé desde las alturas! Se distingue de caerse en cosas que solo sabemos los dragones.
dragon-play-10 = ¡Las cosquillas están prohibidas por todas las leyes de la caballería!
dragon-play-11 = Descendí la montaña a lomos de la bandeja, y mi chillido era un grito de guerra.
dragon-play-12 = El globo se ha esfumado con gran estruendo. Era un hechicero.
dragon-play-13 = ¡Exijo un duelo a canicas! ¡Exijo otro duelo!
dragon-play-14 = ¿Que me has robado la nariz? ¡Devuélvemela, nigromante!
dragon-play-15 = ¿El suelo es lava? ¡Por fin! ¿Qué haces en la silla?
dragon-play-16 = ¡Diez bolos osaron hacerme frente, y a uno lo dejé tambaleándose!
dragon-play-17 = ¡He escapado del laberinto! Era un tubo de cartón, endiabladamente recto.
dragon-play-18 = ¡Tregua! Se me ha enganchado un ala en la otra.
dragon-play-19 = Tu sombra era un conejo. La mía era ENORME. Deja ahí esa linterna para siempre.
dragon-play-20 = El ratón de cuerda cargó contra mí, y lo alejé astutamente corriendo delante.

dragon-win-1 = ¡Victoria en { $game }! ¿Te quedaste con su oro?
dragon-win-2 = Tu triunfo en { $game } será tallado en una montaña.
dragon-win-3 = Ganaste en { $game }, tal como acabo de profetizar.

dragon-loss-1 = ¿Te vencieron en { $game }? Dime dónde queda su aldea.
dragon-loss-2 = Hasta yo perdí una vez en { $game }. No hay testigos. Ya no.
dragon-loss-3 = Olvida lo de { $game }. Te dejo sostener uno de mis botones.

dragon-apology-1 = El todopoderoso lo siente todopoderosamente.
dragon-apology-2 = Pagaré un botón por daños y perjuicios.
dragon-apology-3 = Parto al destierro, al lejano Rincón de Pensar.
dragon-apology-4 = ¡Yo mismo me destierro! ¿Cuánto suele durar? ¿Cinco minutos?
dragon-apology-5 = Un mal ancestral se apoderó de mí. Ya he hablado seriamente con él.

dragon-protest = ¡Calumnias! ¡No he quemado nada en todo el día!

dragon-packing = Dormiré en tierras lejanas. No olvides mi mantita.

dragon-goodbye-1 = ¡Ve con bien, mi fiel mortal!
dragon-goodbye-2 = Custodiaré el tesoro, y las galletas.
dragon-goodbye-3 = ¡Regresa al alba! O a eso de las once.
dragon-goodbye-4 = Deja la lucecita encendida. Lo digo por los monstruos.
dragon-goodbye-5 = Ve, y pregona mi nombre.
dragon-goodbye-6 = Que tu camino esté libre de gansos.
dragon-goodbye-7 = Tienes mi venia para partir.
dragon-goodbye-8 = Toma esta pelusa encantada. Sabrás cuándo usarla.
dragon-goodbye-9 = Alza el puente levadizo al salir. Se atasca, así que dale un empujón.
dragon-goodbye-10 = No lloro. Los dragones echamos vapor.
dragon-goodbye-11 = Si te acecha el peligro, toca el cuerno, y yo me preocuparé.
dragon-goodbye-12 = En tu ausencia, el cactus será mi lugarteniente.
dragon-goodbye-13 = Busca la legendaria Tienda de la Esquina, y vuelve con fósforos. Son para un amigo.
dragon-goodbye-14 = ¡Fuera de mi vista! Espera. Abrazo. ¡Ahora sí, fuera!
dragon-goodbye-15 = Si te topas con un caballero, lo que tienes es un hámster.
dragon-goodbye-16 = Nos veremos cuando la luna devore al sol. O antes, si te viene bien.
dragon-goodbye-17 = Te veré partir desde la más alta torre. Súbeme a la estantería.
dragon-goodbye-18 = Cíñete la armadura, mortal. La de los bolsillos.
dragon-goodbye-19 = He compuesto una oda de despedida en noventa estrofas. ¿A qué tanta prisa?
dragon-goodbye-20 = ¡Lleva mi estandarte por el mundo! Es adhesivo. Lo tienes en la espalda.

dragon-misdeed-1 = { $name } incendió las cortinas, solo un poquito
dragon-misdeed-2 = { $name } atesoró todas las cucharitas
dragon-misdeed-3 = { $name } derritió el control remoto
dragon-misdeed-4 = { $name } puso sitio a la despensa
dragon-misdeed-5 = { $name } raptó a un gnomo de jardín
dragon-misdeed-6 = { $name } tostó tus cartas antes de que las leyeras
dragon-misdeed-7 = { $name } retó a duelo al detector de humo
dragon-misdeed-8 = { $name } estornudó en la despensa y convirtió todo el maíz en palomitas
dragon-misdeed-9 = { $name } cavó un foso alrededor del sofá, y lo llenó
dragon-misdeed-10 = { $name } le cobró peaje al electricista por usar la escalera
dragon-misdeed-11 = { $name } durmió sobre las monedas de chocolate hasta que fueron una sola
dragon-misdeed-12 = { $name } les declaró la guerra a los vecinos en tu mejor papel de carta
dragon-misdeed-13 = { $name } soldó la lata de galletas, por si venían ladrones
dragon-misdeed-14 = { $name } recortó una capa real del centro del mantel

dragon-snub = { $name } desaparece tras una altiva nube de humo.

dragon-new-home = { $name } recibió un volcán pequeño y calentito, y cuentan que es el terror de las polillas.

dragon-trick-1 = hacer aros de humo
dragon-trick-2 = encender una vela
dragon-trick-3 = flotar en el aire
dragon-trick-4 = tostar el pan
dragon-trick-5 = rugir bajito dentro de casa
dragon-trick-6 = hacer piruetas en vuelo
dragon-trick-7 = compartir un botón
dragon-trick-8 = aterrizar a propósito
dragon-trick-9 = forjar una espadita
dragon-trick-10 = escribir en el cielo
dragon-trick-11 = echar fuegos artificiales por la boca
dragon-trick-12 = plantarle cara a un ganso
