highlow-title = Maior ou menor
    .in = no Maior ou menor
highlow-rules =
    Adivinhe um número secreto de 1 a 10. A cada palpite, você fica sabendo se foi alto ou baixo demais, e gasta o valor dele em combustível. Você começa com 27.

    Um palpite pode custar mais do que você ainda tem: ele vale mesmo assim, e pode dar a vitória. A partida termina no palpite certo ou quando o combustível acaba.

    No modo apertado, você tem 17 de combustível. No modo cem, o número vai de 1 a 100 e você tem 401. Nos dois, é a conta certa para vencer sempre com o jogo perfeito.

highlow-goal = O número secreto vai de 1 a { $highest }. Cada palpite custa o próprio valor.
highlow-too-high = **{ $guess }** é alto demais, combustível restante: { $fuel }
highlow-too-low = **{ $guess }** é baixo demais, combustível restante: { $fuel }
highlow-right = **{ $guess }** está certo, combustível restante: { $fuel }
highlow-gauge = Combustível { $bar } { $fuel }
highlow-possible = Pode ser de { $low } a { $high }.
highlow-guess = Palpite
highlow-form-label = Seu palpite ({ $fuel } de combustível)
highlow-form-placeholder = De { $low } a { $high }

highlow-not-in-range = o palpite deve ser um número inteiro de 1 a { $highest }. Isso não gastou combustível
highlow-over = a partida já terminou

highlow-hint-sure = Seja qual for a resposta, ainda vai sobrar combustível para achar o número secreto.
highlow-hint-unsure = Com tão pouco combustível, nenhum palpite garante a vitória, mas este é o que chega mais perto.

highlow-review-mistake = O { $number }º palpite foi **{ $guess }**, e aí tudo passou a depender da sorte: **{ $better }** era vitória comprovada.
highlow-review-no-mistake = Todos os palpites mantiveram a vitória garantida.
highlow-review-sure-way = O caminho seguro até este número: { $guesses }.

highlow-ranking-unit = palpites
highlow-ranking-penalty = Uma partida perdida ou abandonada conta como 10 palpites (20 no modo cem).
