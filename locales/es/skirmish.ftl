skirmish-title = Escaramuza
skirmish-rules =
    Al final de cada una de las 6 rondas, ganas un punto por cada bandera 🚩 que ocupes. Gana quien tenga más puntos, y aniquilar al enemigo da la victoria al instante. Con igualdad de puntos, gana la escuadra con más vida, salvo que nadie haya puntuado.

    En cada ronda, cada miniatura actúa una vez. Se juega por turnos, de miniatura en miniatura, y cada ronda la abre un bando distinto. Una miniatura se mueve o se queda quieta, y luego ataca a un enemigo si hay alguno a su alcance.

    El movimiento y el alcance se cuentan en pasos horizontales y verticales. Las rocas 🪨 bloquean ambos. Puedes pasar a través de tus miniaturas, pero no de las enemigas.

    Para atacar, tira tus dados: cada 4 o más quita un punto de vida (PV). Un objetivo en el bosque 🌲 solo recibe daño con 5 o más, salvo que ataque el Mago.

    🛡️ Guardia: 6 PV, mueve 2, alcance 1, 2 dados
    🗡️ Capitán: 4 PV, mueve 2, alcance 1, 4 dados
    🐴 Jinete: 4 PV, mueve 3, alcance 1, 3 dados
    🏹 Arquero: 3 PV, mueve 2, alcance 3, 2 dados
    🧙 Mago: 2 PV, mueve 2, alcance 2, 3 dados

    Toca una miniatura, una casilla y un objetivo: verás las probabilidades antes de tirar. O escríbelo: /move { skirmish-word-archer } c3 x { skirmish-word-rider }. 💤 marca las que ya actuaron.

    En un tablero de letras, cada miniatura es su inicial, salvo el Jinete, que es R, y quien empieza lleva las mayúsculas. F es una bandera, ^ un bosque, # una roca y * una casilla a la que se puede llegar.

# All five are masculine, and the sentences below rely on that.
skirmish-guard = Guardia
skirmish-captain = Capitán
skirmish-rider = Jinete
skirmish-archer = Arquero
skirmish-mage = Mago

skirmish-word-guard = guardia
    .also = el guardia, guardián
skirmish-word-captain = capitán
    .also = el capitán, capitana
skirmish-word-rider = jinete
    .also = el jinete, j, caballero, caballo
skirmish-word-archer = arquero
    .also = el arquero, arquera
skirmish-word-mage = mago
    .also = el mago, maga
skirmish-word-stay = quieto
    .also = quieta, quedarse, quedar, queda, se queda, quédate, esperar, espera
skirmish-word-move = mover
    .also = mueve, muevo, ir, va
skirmish-word-to = a
    .also = al, hacia, hasta
skirmish-word-and = y
skirmish-word-attack = atacar
    .also = ataca, ataco, ataque

skirmish-odds-to-wound = { $wound }% de herir
skirmish-odds-to-fell = { $fell }% de abatir
skirmish-odds-to-wound-and-fell = { $wound }% de herir, { $fell }% de abatir

skirmish-score =
    { $points ->
        [one] { $name }: { $points } punto
       *[other] { $name }: { $points } puntos
    }
skirmish-round = Ronda { $round } de { $rounds }.
skirmish-goal = Al final de la ronda, cada { $flag } ocupada da un punto.
skirmish-choose = Elige una miniatura. Los números son puntos de vida.
skirmish-profile = **{ $kind }** en { $square }: mueve { $movement }, alcance { $range }, { $dice } dados
skirmish-target = { $target }, impactas con { $needs }+: { $odds }

skirmish-stayed = El { $kind } de { $name } se quedó en { $square }.
skirmish-stayed-and-missed = El { $kind } de { $name } se quedó en { $square }, sacó { $dice } y falló contra el { $target }.
skirmish-stayed-and-hit = El { $kind } de { $name } se quedó en { $square }, sacó { $dice } y le quitó { $wounds } PV al { $target }.
skirmish-stayed-and-felled = El { $kind } de { $name } se quedó en { $square }, sacó { $dice } y **abatió al { $target }**.
skirmish-went = El { $kind } de { $name } fue a { $square }.
skirmish-went-and-missed = El { $kind } de { $name } fue a { $square }, sacó { $dice } y falló contra el { $target }.
skirmish-went-and-hit = El { $kind } de { $name } fue a { $square }, sacó { $dice } y le quitó { $wounds } PV al { $target }.
skirmish-went-and-felled = El { $kind } de { $name } fue a { $square }, sacó { $dice } y **abatió al { $target }**.
skirmish-end-of-round = Fin de la ronda { $round }: { $scores }

skirmish-flip = Girar
skirmish-attack = Atacar al { $target }
skirmish-stay = Quedarse

skirmish-move-menu = Mover el { $kind } a
skirmish-square-has-flag = Bandera.
skirmish-square-has-woods = Bosque.
skirmish-square-has-no-targets = Ningún enemigo al alcance
skirmish-square-has-targets = Herir: { $targets }
skirmish-target-chance = { $target } { $chance }%

skirmish-unreadable = indica una miniatura, su nueva casilla o «{ skirmish-word-stay }» y, si lo hay, el objetivo: { skirmish-word-archer } c3 x { skirmish-word-rider }
skirmish-off-field = las casillas van de a1 a g7
skirmish-none-of-yours = no tienes ninguna miniatura en { $square }
skirmish-no-enemy = no hay ningún enemigo en { $square }
skirmish-no-destination = indica a qué casilla va tu { $kind }, o escribe «{ skirmish-word-stay }»
skirmish-fallen = tu { $kind } ya cayó, así que elige otra miniatura
skirmish-spent = tu { $kind } ya actuó en esta ronda, así que elige otra miniatura
skirmish-rock = en { $square } hay una roca
skirmish-occupied = { $square } está ocupada
skirmish-too-far = tu { $kind } no llega a { $square }: se mueve { $steps } pasos, rodeando rocas y enemigos
skirmish-target-fallen = el { $target } enemigo ya cayó
skirmish-out-of-range = el { $target } enemigo queda fuera de alcance desde { $square }: tu { $kind } tiene alcance { $range }, rodeando las rocas
skirmish-no-target = ahí hay un enemigo al alcance, así que indica el objetivo: { $orders }
skirmish-either-order = { $first } o { $second }
skirmish-over = la partida ya terminó

skirmish-hint = { $deeds }. Calculo que tienes un { $chance }% de probabilidades de ganar.
skirmish-hint-keeps-flag = conserva la bandera
skirmish-hint-takes-flag = toma una bandera
skirmish-hint-escapes = sale del alcance del enemigo
skirmish-hint-shelters = se resguarda en el bosque
skirmish-hint-nears-flag = se acerca a una bandera
skirmish-hint-attacks = ataca al { $target } ({ $odds })
skirmish-hint-waits = gana tiempo y reserva tus otras miniaturas para después
skirmish-hint-ends-round = es el mejor lugar que encuentro para terminar la ronda

skirmish-review-dice = Los dados
skirmish-review-luck = { $name } quitó { $dealt } PV en total; con tiradas promedio habrían sido { $expected }.

skirmish-fault-no-flag = Deja escapar una bandera.
skirmish-fault-weaker-attack = Quita { $dealt } PV en promedio, cuando otra jugada quita { $most }.
skirmish-fault-exposed = Deja la miniatura al alcance del enemigo.
skirmish-fault-worse-field = Deja al enemigo mejor situado para los próximos turnos.
skirmish-merit = { $deeds }.
