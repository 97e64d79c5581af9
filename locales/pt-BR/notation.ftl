notation-unexpected = era para vir { $wanted }, mas veio “{ $typed }”. Tente d20, 2d6+3, 4d6kh3, 3d6! ou d%
notation-unfinished = era para vir { $wanted }, mas não veio mais nada. Tente d20, 2d6+3, 4d6kh3, 3d6! ou d%
notation-wanted-term = um dado ou um número
notation-wanted-sides = o número de faces
notation-wanted-operator = +, -, * ou /, ou # antes de um rótulo
notation-wanted-closing-bracket = o fechamento do parêntese ou da chave

notation-unknown-modifier = o modificador “{ $typed }” não existe: veja /help { $topic }. Se for um rótulo, ponha # antes
notation-modifier-or-label = “{ $typed }” pode ser um modificador ou o começo de um rótulo. Escreva sem o espaço, ou ponha # antes
notation-sum-or-label = “{ $typed }” pode fazer parte da rolagem ou do rótulo. Ponha isso antes do rótulo, ou comece o rótulo com #
notation-missing-sign = “{ $typed }” precisa de um + antes para somar, ou de um ; para rolar à parte. Para descartar dados, escreva dl2
notation-total-or-dice = isso pode comparar o total ou os últimos dados. Escreva (d20+d4)>=15 no primeiro caso, ou 2+(6d10>=7) no segundo
notation-not-whole = os números de uma rolagem são inteiros e sem separadores: escreva 1000, ou *3/2 para uma vez e meia

notation-no-dice = não há nenhum dado aí. Tente d20 ou 2d6+3
notation-misplaced-advantage = use adv ou dis uma vez só e com um só dado, como em d20+5 adv. Com mais dados, escreva 3d6kh2 ou {"{"}2d6,2d6{"}"}kh1
notation-endless-explosion = esse dado poderia explodir para sempre: pelo menos uma face em cada { $faces } não pode explodir
notation-endless-reroll = esse dado seria rerrolado para sempre: deixe uma face em que ele pare, ou rerrole uma vez só com ro
notation-second-explosion = os dados só podem explodir de um jeito: ou com ! ou com !!
notation-exploding-fudge = dados Fudge não explodem
notation-no-such-face = nenhuma face de um { $die } é { $condition }. As condições são literais: <2 deixa o 2 de fora, e <=2 o inclui
notation-second-target = os dados são contados contra uma só dificuldade, como em 6d10>=7
notation-only-failures = as falhas são descontadas dos sucessos, então informe também a dificuldade, como em 6d10>=7f1
notation-division-by-zero = isso poderia dar divisão por zero

notation-dice-limit = uma rolagem tem de 1 a { $most } dados
notation-totals-limit = repetições e listas dão de 1 a { $most } totais. Para multiplicar, use *, como em 100*2d6
notation-sides-limit = um dado tem de 1 a { $most } faces
notation-number-limit = um número pode ser no máximo { $most }
notation-selection-limit = mantenha pelo menos 1 dado, e não mantenha nem descarte mais do que você rolou ({ $count })
notation-depth-limit = os parênteses podem ter no máximo { $most } níveis
notation-typed-limit = uma rolagem pode ter no máximo { $most } caracteres
notation-written-limit = uma rolagem pode ter no máximo { $most } caracteres na forma completa, sem espaços nem rótulos
notation-label-limit = um rótulo pode ter no máximo { $most } caracteres
notation-total-limit = um total pode chegar no máximo a { $most }, positivo ou negativo

notation-note-sign = Um sinal antes do dado é só um sinal. Para vantagem, escreva d20 adv; para desvantagem, d20 dis.
notation-note-spaced-count = Esses { $count } dados são somados. Para { $count } rolagens separadas, comece com { $count }x.
notation-note-d66 = Aqui o d66 tem 66 faces. Para dezena e unidade, escreva d6*10+d6.
notation-note-multiplied = Esse x multiplica. Para repetir a rolagem, ponha os dados na frente, como em 2x d6+3.
notation-note-reroll = r{ $face } rerrola só o { $face }, até não sobrar nenhum. Para { $face } ou menos, uma vez só, escreva ro<={ $face }.
notation-note-explodes-again = Com e, os novos dados também explodem. Para explodir uma vez só, escreva !o.
notation-note-strict = > e < deixam o próprio { $number } de fora. Para incluí-lo, escreva >= ou <=.
notation-note-each-die-compared = Cada dado é comparado. Para comparar o total, use parênteses, como em (2d6)>=7.
notation-note-total-compared = O total é comparado. Para contar dados, escreva 6d10>=7.
notation-note-advantage-in-label = O rótulo não muda nada. Para usar adv ou dis, ponha antes do rótulo.
notation-note-dice-in-label = Dados no rótulo não são rolados. Ponha ; antes deles para rolá-los também.

notation-not-a-face = um dado vai de 1 a 6, e não tem “{ $typed }”
