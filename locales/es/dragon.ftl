dragon-hello = ¡Tiembla, mortal! Y luego llévame en brazos, que tengo sueño.

dragon-happy-1 = ¡Mi corazón arde cual fragua! Apártate un poquito.
dragon-happy-2 = Cuando domine el mundo, te tocará un pedazo bonito.
dragon-happy-3 = Eres la joya de mi tesoro.
dragon-happy-4 = ¡Contempla mis aros de humo! Lo de la forma de corazón es casualidad.
dragon-happy-5 = ¡Los juglares cantarán las glorias de esta tarde!
dragon-happy-6 = Soy poderoso, y además estoy calentito.
dragon-happy-7 = He decidido perdonar a la aldea.

dragon-content-1 = El reino está en paz. Miré detrás del sofá.
dragon-content-2 = He contado mi tesoro: cuatro botones. No falta ninguno.
dragon-content-3 = He dormido mil años, o desde el almuerzo.
dragon-content-4 = Hoy no vinieron caballeros. Me temen.
dragon-content-5 = Rugí, y la olla a presión me respondió.
dragon-content-6 = Mis alas crecieron durante la noche. Mídelas.
dragon-content-7 = He tomado por guarida el cajón de las toallas.

dragon-restless-1 = Mis escamas claman por grandes hazañas.
dragon-restless-2 = Ardo por dentro, mortal. Cuidado con la alfombra.
dragon-restless-3 = Hay agitación en el reino. Soy yo.

dragon-grumpy-1 = Ya no figuras en la profecía.
dragon-grumpy-2 = Estoy refunfuñando. Es un arte ancestral.
dragon-grumpy-3 = Mi llama se ha puesto pequeñita y azul.

dragon-mad-1 = ¡PARDIEZ! ¡Pardiez y también recórcholis!
dragon-mad-2 = ¡Por menos han ardido reinos!
dragon-mad-3 = ¡Mi cólera es tan alta como esta mesa!

dragon-hungry-1 = ¡Tráeme un tributo! Una tostada servirá.
dragon-hungry-2 = Me comería un caballero entero.
dragon-hungry-3 = La fragua pide leña.
dragon-hungry-4 = Exijo un buey, o una galletita.
dragon-hungry-5 = Ese estruendo no fue un volcán.

dragon-bored-1 = Preciso de una gesta.
dragon-bored-2 = Partamos, pues, a amenazar algo.
dragon-bored-3 = Levanta un castillo, que he de aplastarlo.

dragon-meal-1 = Lo cociné yo mismo, de camino a la boca.
dragon-meal-2 = ¡Un festín digno de leyenda!
dragon-meal-3 = Tu tributo ha sido aceptado.
dragon-meal-4 = Más pimienta. A nada temo. ¡Achís!
dragon-meal-5 = Los malvaviscos no tuvieron escapatoria.
dragon-meal-6 = ¿Carbón de postre? Me malcrías.
dragon-meal-7 = El plato se ha derretido. Murió con honor.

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

dragon-win-1 = ¡Victoria en { $game }! ¿Te quedaste con su oro?
dragon-win-2 = Tu triunfo en { $game } será tallado en una montaña.
dragon-win-3 = Ganaste en { $game }, tal como acabo de profetizar.

dragon-loss-1 = ¿Te vencieron en { $game }? Dime dónde queda su aldea.
dragon-loss-2 = Hasta yo perdí una vez en { $game }. No hay testigos. Ya no.
dragon-loss-3 = Olvida lo de { $game }. Te dejo sostener uno de mis botones.

dragon-apology-1 = El todopoderoso lo siente todopoderosamente.
dragon-apology-2 = Pagaré un botón por daños y perjuicios.
dragon-apology-3 = Parto al destierro, al lejano Rincón de Pensar.

dragon-protest = ¡Calumnias! ¡No he quemado nada en todo el día!

dragon-packing = Dormiré en tierras lejanas. No olvides mi mantita.

dragon-goodbye-1 = ¡Ve con bien, mi fiel mortal!
dragon-goodbye-2 = Custodiaré el tesoro, y las galletas.
dragon-goodbye-3 = ¡Regresa al alba! O a eso de las once.
dragon-goodbye-4 = Deja la lucecita encendida. Lo digo por los monstruos.
dragon-goodbye-5 = Ve, y pregona mi nombre.
dragon-goodbye-6 = Que tu camino esté libre de gansos.
dragon-goodbye-7 = Tienes mi venia para partir.

dragon-misdeed-1 = { $name } incendió las cortinas, solo un poquito
dragon-misdeed-2 = { $name } atesoró todas las cucharitas
dragon-misdeed-3 = { $name } derritió el control remoto
dragon-misdeed-4 = { $name } puso sitio a la despensa
dragon-misdeed-5 = { $name } raptó a un gnomo de jardín
dragon-misdeed-6 = { $name } tostó tus cartas antes de que las leyeras
dragon-misdeed-7 = { $name } retó a duelo al detector de humo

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
