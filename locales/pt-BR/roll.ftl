roll-first = { $name } rolou { $roll } e tirou { $total }
roll-further = e { $roll }, tirando { $total }
roll-successes =
    { $count ->
        [0] **{ $count }** sucessos
        [one] **{ $count }** sucesso
       *[other] **{ $count }** sucessos
    }
roll-natural-20 = 20 natural!
roll-natural-1 = 1 natural!
roll-dice-and-more = { $dice } e mais { $count }
roll-again = Rolar de novo

roll-first-repeated = { $name } rolou { $roll }, somando { $sum }:
roll-further-repeated = e { $roll }, somando { $sum }:
roll-first-repeated-without-sum = { $name } rolou { $roll }:
roll-further-repeated-without-sum = e { $roll }:
roll-repeat = { $dice }, total de { $total }
roll-repeat-without-dice = total de { $total }

roll-odds = { $least } a { $most }, { $mean }
roll-odds-successes =
    { $most ->
        [0] { $least } a { $most } sucessos, { $mean }
        [one] { $least } a { $most } sucesso, { $mean }
       *[other] { $least } a { $most } sucessos, { $mean }
    }
roll-odds-repeated = { $times } rolagens de { $least } a { $most }, { $mean }
roll-odds-repeated-successes =
    { $most ->
        [0] { $times } rolagens de { $least } a { $most } sucessos, { $mean }
        [one] { $times } rolagens de { $least } a { $most } sucesso, { $mean }
       *[other] { $times } rolagens de { $least } a { $most } sucessos, { $mean }
    }
roll-mean = média { $number }
roll-mean-estimated = média aprox. { $number }

roll-guide-title = Rolagem de dados
roll-guide =
    /roll aceita a notação dos RPGs de mesa, em maiúsculas ou minúsculas, com ou sem espaços. Sem nada, rola 1d6. Enquanto você digita, mostra o intervalo e a média.

    Dados: d20, d% (cem faces) ou 4dF (Fudge). Combine dados e números com +, -, * e / (que arredonda para baixo), e agrupe com parênteses. d20+5 adv e d20+5 dis rolam o d20 duas vezes; também vale escrever vantagem e desvantagem.

    Os modificadores agem na ordem escrita. 4d6kh3 mantém os três maiores, e 2d20kl1, o menor; dh e dl descartam. r1 rerrola os uns, e ro<=2 rerrola uma vez só. ! explode, !>=5 explode sob uma condição, e !! soma no mesmo dado. min3 e max5 limitam cada dado.

    6d10>=7 conta sucessos, e um f1 em seguida desconta um para cada 1. As condições são literais: >7 deixa o 7 de fora. (2d6+1)>=8 compara o total, e {"{"}d8!,d6!{"}"}kh1 mantém a melhor de duas rolagens.

    6x4d6dl1 rola seis vezes, e d20+5; 2d6+3 faz duas rolagens. O rótulo vem depois dos dados: 2d6+3 fogo, 1d8[cortante] ou d20 # para acertar.

    Cada /roll tem no máximo 30 totais e 1.000 dados, de até 1.000.000 de faces. Adicione private:true para só você ver.
