notation-unexpected = se esperaba { $wanted }, pero aparece «{ $typed }». Prueba con d20, 2d6+3, 4d6kh3, 3d6! o d%
notation-unfinished = se esperaba { $wanted }, pero no hay nada más. Prueba con d20, 2d6+3, 4d6kh3, 3d6! o d%
notation-wanted-term = un dado o un número
notation-wanted-sides = el número de caras
notation-wanted-operator = +, -, * o /, o # antes de una etiqueta
notation-wanted-closing-bracket = un paréntesis, corchete o llave de cierre

notation-unknown-modifier = no existe el modificador «{ $typed }»: consulta /help { $topic }. Si es una etiqueta, pon # delante
notation-modifier-or-label = «{ $typed }» puede ser un modificador o el inicio de una etiqueta. Escríbelo sin el espacio, o pon # delante
notation-sum-or-label = «{ $typed }» puede ser parte de la tirada o de su etiqueta. Ponlo antes de la etiqueta, o empieza la etiqueta con #
notation-missing-sign = «{ $typed }» necesita un + delante para sumarse, o un ; para tirarse aparte. Para descartar dados, escribe dl2
notation-total-or-dice = eso puede comparar el total o los últimos dados. Escribe (d20+d4)>=15 para lo primero, o 2+(6d10>=7) para lo segundo
notation-not-whole = los números de una tirada son enteros y van sin separadores: escribe 1000, o *3/2 para multiplicar por uno y medio

notation-no-dice = ahí no hay ningún dado. Prueba con d20 o 2d6+3
notation-misplaced-advantage = «ventaja» o «desventaja» va una sola vez y con un solo dado, como en d20+5 ventaja. Con más, escribe 3d6kh2 o {"{"}2d6,2d6{"}"}kh1
notation-endless-explosion = ese dado podría explotar sin fin: al menos una de cada { $faces } caras debe quedar sin explotar
notation-endless-reroll = ese dado se repetiría sin fin: déjale una cara en la que parar, o repítelo una sola vez con ro
notation-second-explosion = los dados solo pueden explotar de una forma, con ! o con !!
notation-exploding-fudge = los dados Fudge no explotan
notation-no-such-face = ninguna cara de un { $die } es { $condition }. Las condiciones son literales: <2 excluye el 2 y <=2 lo incluye
notation-second-target = los dados se cuentan contra una sola dificultad, como en 6d10>=7
notation-only-failures = los fallos se restan de los éxitos, así que indica también una dificultad, como en 6d10>=7f1
notation-division-by-zero = eso podría dividir por cero

notation-dice-limit = una tirada tiene de 1 a { $most } dados
notation-totals-limit = las repeticiones y las listas dan de 1 a { $most } totales. Para multiplicar, usa *, como en 100*2d6
notation-sides-limit = un dado tiene de 1 a { $most } caras
notation-number-limit = un número no puede pasar de { $most }
notation-selection-limit =
    { $count ->
        [one] guarda al menos 1 dado, y no guardes ni descartes más que el único que tiras
       *[other] guarda al menos 1 dado, y no guardes ni descartes más de los { $count } que tiras
    }
notation-depth-limit = los paréntesis se pueden anidar hasta { $most } niveles
notation-typed-limit = una tirada puede tener { $most } caracteres como máximo
notation-written-limit = una tirada puede tener { $most } caracteres como máximo, escrita completa y sin espacios ni etiquetas
notation-label-limit = una etiqueta puede tener { $most } caracteres como máximo
notation-total-limit = un total no puede pasar de { $most }, ni en positivo ni en negativo

notation-note-sign = Un signo delante de un dado es solo un signo. Quizá buscabas d20 ventaja o d20 desventaja.
notation-note-spaced-count = Esos { $count } dados se suman. Para { $count } tiradas separadas, empieza con { $count }x.
notation-note-d66 = Aquí un d66 tiene 66 caras. Para decenas y unidades, escribe d6*10+d6.
notation-note-multiplied = Esa x multiplica. Para repetir la tirada, pon primero sus dados, como en 2x d6+3.
notation-note-reroll = r{ $face } solo repite el { $face }, hasta que no quede ninguno. Para { $face } o menos, una sola vez, escribe ro<={ $face }.
notation-note-explodes-again = Con e, los dados nuevos también explotan. Para explotar una sola vez, escribe !o.
notation-note-strict = > y < excluyen el propio { $number }. Para incluirlo, escribe >= o <=.
notation-note-each-die-compared = Se compara cada dado. Para comparar el total, usa paréntesis, como en (2d6)>=7.
notation-note-total-compared = Se compara el total. Para contar dados, escribe 6d10>=7.
notation-note-advantage-in-label = Una etiqueta no cambia nada. Para usar ventaja o desventaja, ponla antes de la etiqueta.
notation-note-dice-in-label = Los dados de una etiqueta no se tiran. Pon ; delante para tirarlos también.

notation-not-a-face = un dado va del 1 al 6, y no tiene «{ $typed }»
