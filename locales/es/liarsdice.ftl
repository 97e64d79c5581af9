liarsdice-title = Dados mentirosos
liarsdice-rules =
    Cada cual tira cinco dados en secreto. Toca «{ liarsdice-my-dice }» para ver los tuyos.

    Por turnos, se apuesta cuántos dados de una cara hay entre todos los cubiletes: «3 { liarsdice-word-fours }» afirma que hay al menos tres. Cada apuesta debe ser de más dados que la anterior, o de los mismos con una cara más alta.

    O canta «{ liarsdice-liar }» y se levantan todos los cubiletes. Si la apuesta era cierta, pierdes un dado; si no, lo pierde quien la hizo. Quien pierde abre la siguiente ronda, y gana la última persona con dados.

    Los unos son comodines y cuentan como cualquier cara. No se puede abrir una ronda con ellos. Para pasar a unos hace falta la mitad de la cantidad, redondeada hacia arriba; para dejarlos, el doble más uno.

    La primera vez que alguien se queda con un solo dado, si juegan tres o más, la siguiente ronda es de palifico: los unos no son comodines, y la primera apuesta fija la cara.

    Con rules:calza también puedes cantar «{ liarsdice-exact }». Si la apuesta es exacta, recuperas un dado, hasta un máximo de cinco; si no, pierdes uno. No se permite en palifico.

    Si abandonas o se te acaba el tiempo, quedas fuera, y tu cubilete cuenta hasta el final de la ronda. Para escribir una jugada: /move 3 4, /move { liarsdice-word-three } { liarsdice-word-fours } o /move { liarsdice-word-liar }.

liarsdice-round = Ronda { $round } · { $dice } dados en la mesa · los unos son comodines
liarsdice-palifico-round = Ronda { $round } · { $dice } dados en la mesa · **palifico**: los unos no son comodines, y la cara no puede cambiar
liarsdice-player =
    { $dice ->
        [one] **{ $name }**: { $dice } dado
       *[other] **{ $name }**: { $dice } dados
    }
liarsdice-player-out = **{ $name }**: fuera
liarsdice-bid = { $name } apuesta **{ $bid }**.
liarsdice-no-bid = { $name } abre las apuestas.
liarsdice-called-liar = { $bidder } apostó { $bid } y { $caller } cantó «Dudo». Hay **{ $count }**:
liarsdice-called-exact = { $bidder } apostó { $bid } y { $caller } cantó «Exacto». Hay **{ $count }**:
liarsdice-loses-a-die = { $name } pierde un dado.
liarsdice-is-out = { $name } queda fuera.
liarsdice-wins-a-die = { $name } recupera un dado.
liarsdice-keeps-five = { $name } acierta, pero ya tiene cinco dados.
liarsdice-your-dice = Tus dados en la ronda { $round }: { $dice }
liarsdice-no-dice = No te quedan dados.

liarsdice-my-dice = Mis dados
liarsdice-liar = ¡Dudo!
liarsdice-exact = ¡Exacto!
liarsdice-count-menu = Apostar más dados
liarsdice-at-least = Al menos { $count }

liarsdice-unreadable = indica una cantidad y luego una cara, como «3 4» o «{ liarsdice-word-three } { liarsdice-word-fours }», o di «{ liarsdice-word-liar }»
liarsdice-not-a-face = las caras de un dado van del 1 al 6. Indica primero la cantidad y luego la cara
liarsdice-too-many = solo hay { $dice } dados en la mesa
liarsdice-too-low = esa apuesta es muy baja: lo mínimo que puedes apostar con esa cara es { $bid }
liarsdice-wild-opening = los unos son comodines, así que no se puede abrir una ronda con ellos
liarsdice-face-fixed = en una ronda de palifico la cara no puede cambiar
liarsdice-nothing-to-call = aún no hay ninguna apuesta a la que responder. Haz la primera
liarsdice-no-calza = solo se puede cantar «Exacto» con rules:calza, y nunca en una ronda de palifico
liarsdice-over = la partida ya terminó

liarsdice-hint-bid = Según tus dados y las apuestas hechas, tiene cerca de un { $percent }% de probabilidades de ser cierta.
liarsdice-hint-liar = Según tus dados y las apuestas hechas, la apuesta solo tiene cerca de un { $percent }% de probabilidades de ser cierta.
liarsdice-hint-exact = Según tus dados y las apuestas hechas, la apuesta tiene cerca de un { $percent }% de probabilidades de ser exacta.

liarsdice-review = { $name } acertó { $true_bids } de { $bids } al apostar, y { $right_calls } de { $calls } al cantar «Dudo» o «Exacto».

liarsdice-word-one = uno
    .also = un, una
liarsdice-word-two = dos
liarsdice-word-three = tres
liarsdice-word-four = cuatro
liarsdice-word-five = cinco
liarsdice-word-six = seis
liarsdice-word-seven = siete
liarsdice-word-eight = ocho
liarsdice-word-nine = nueve
liarsdice-word-ten = diez
liarsdice-word-eleven = once
liarsdice-word-twelve = doce
liarsdice-word-thirteen = trece
liarsdice-word-fourteen = catorce
liarsdice-word-fifteen = quince
liarsdice-word-sixteen = dieciséis
liarsdice-word-seventeen = diecisiete
liarsdice-word-eighteen = dieciocho
liarsdice-word-nineteen = diecinueve
liarsdice-word-twenty = veinte
liarsdice-word-ones = unos
    .also = as, ases, comodín, comodines
liarsdice-word-twos = doses
    .also = tonto, tontos
liarsdice-word-threes = treses
    .also = tren, trenes
liarsdice-word-fours = cuatros
    .also = cuadra, cuadras
liarsdice-word-fives = cincos
    .also = quina, quinas
liarsdice-word-sixes = seises
    .also = sexta, sextas, sena, senas
liarsdice-word-liar = dudo
    .also = lo dudo, dudar, mentira, mientes, mentiroso, mentirosa, farol
liarsdice-word-exact = exacto
    .also = exacta, calzo, calza, calzar, justo
