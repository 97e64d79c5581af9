roll-first = { $name } tiró { $roll } y sacó { $total }
roll-further = y con { $roll } sacó { $total }
roll-successes =
    { $count ->
        [one] **{ $count }** éxito
       *[other] **{ $count }** éxitos
    }
roll-natural-20 = ¡20 natural!
roll-natural-1 = ¡1 natural!
roll-dice-and-more = { $dice } y { $count } más
roll-again = Tirar otra vez

roll-first-repeated = { $name } tiró { $roll }, { $sum } en total:
roll-further-repeated = y { $roll }, { $sum } en total:
roll-first-repeated-without-sum = { $name } tiró { $roll }:
roll-further-repeated-without-sum = y { $roll }:
roll-repeat = { $dice } da { $total }
roll-repeat-without-dice = total: { $total }

roll-odds = { $least } a { $most }, { $mean }
roll-odds-successes =
    { $most ->
        [one] { $least } a { $most } éxito, { $mean }
       *[other] { $least } a { $most } éxitos, { $mean }
    }
roll-odds-repeated = { $times } tiradas de { $least } a { $most }, { $mean }
roll-odds-repeated-successes =
    { $most ->
        [one] { $times } tiradas de { $least } a { $most } éxito, { $mean }
       *[other] { $times } tiradas de { $least } a { $most } éxitos, { $mean }
    }
roll-mean = media { $number }
roll-mean-estimated = media aprox. { $number }

roll-guide-title = Tirar dados
roll-guide =
    /roll entiende la notación de los juegos de rol, sin importar mayúsculas ni espacios. Si no pones nada, tira 1d6. Mientras escribes, muestra el rango y la media.

    Dados: d20, d% (cien caras) o 4dF (Fudge). Combínalos entre sí y con números usando +, -, * y / (que redondea hacia abajo), y agrúpalos con paréntesis. d20+5 ventaja y d20+5 desventaja (o adv y dis) tiran el d20 dos veces.

    Los modificadores se aplican en el orden en que se escriben. 4d6kh3 guarda los tres más altos y 2d20kl1 el más bajo; dh y dl descartan. r1 repite los unos, y ro<=2 repite una sola vez. ! explota, !>=5 lo hace con una condición y !! suma al mismo dado. min3 y max5 limitan cada dado.

    6d10>=7 cuenta éxitos, y f1 a continuación resta uno por cada 1. Las condiciones son literales: >7 excluye el 7. (2d6+1)>=8 compara el total, y {"{"}d8!,d6!{"}"}kh1 guarda la mejor de dos tiradas.

    6x4d6dl1 tira seis veces, y d20+5; 2d6+3 hace dos tiradas. La etiqueta va después de los dados: 2d6+3 fuego, 1d8[cortante] o d20 # ataque.

    Cada /roll admite hasta 30 totales y 1000 dados, de 1.000.000 de caras como máximo. Añade private:true para que solo tú veas la tirada.
