tabletop-guide-title = O tabuleiro livre
tabletop-guide =
    /board new monta o tabuleiro deste canal, de 2 por 2 a 26 por 26. Qualquer pessoa pode adicionar, remover e mover peças dos dois lados, em qualquer ordem. Linhas e colunas contam a partir de 1, do alto à esquerda, e as colunas também têm letras: e3 é a linha 3, coluna 5.

    Selecione uma peça e depois uma casa marcada. Escolha nas listas, amplie até as casas virarem botões, ou digite a casa. Cada pessoa tem a própria seleção, mas a visão é a mesma para todo mundo. O botão Desfazer volta até 50 alterações.

    Mover uma peça para a casa de uma inimiga a captura. As peças de xadrez andam como no xadrez, sem xeque, roque nem en passant. A pedra do jogo de damas anda para a frente na diagonal e captura saltando; a coroada também pode voltar. As brancas jogam para cima. Na última linha, o peão vira dama e a pedra é coroada. O movimento livre suspende essas regras.

    Para mapas, há paredes, fichas de seis cores e fichas com letras de A a Z. Elas vão para qualquer casa vazia, bloqueiam outras peças e nunca capturam nem são capturadas. A parede fica na sua mão até você soltar.

    Em letras: P peão, N cavalo, B bispo, R torre, Q dama, K rei, C pedra, W coroada. As brancas ficam em maiúsculas. ### é uma parede, @r uma ficha vermelha e <A> uma com letra. [N] é a peça selecionada, + marca aonde ela pode ir e ( ) a última alteração.

    Quem criou o tabuleiro, ou a moderação, pode trancá-lo para as outras pessoas, substituí-lo ou fechá-lo.

# Every piece has its bare articles, .the, .The and .a, and a .gender.
# A crowned checker is "pedra coroada" here, since "dama" is the chess queen.
tabletop-white-pawn = peão branco
    .the = o
    .The = O
    .a = um
    .gender = masculine
tabletop-white-knight = cavalo branco
    .the = o
    .The = O
    .a = um
    .gender = masculine
tabletop-white-bishop = bispo branco
    .the = o
    .The = O
    .a = um
    .gender = masculine
tabletop-white-rook = torre branca
    .the = a
    .The = A
    .a = uma
    .gender = feminine
tabletop-white-queen = dama branca
    .the = a
    .The = A
    .a = uma
    .gender = feminine
tabletop-white-king = rei branco
    .the = o
    .The = O
    .a = um
    .gender = masculine
tabletop-white-checker = pedra branca
    .the = a
    .The = A
    .a = uma
    .gender = feminine
tabletop-white-crowned = pedra branca coroada
    .the = a
    .The = A
    .a = uma
    .gender = feminine
tabletop-black-pawn = peão preto
    .the = o
    .The = O
    .a = um
    .gender = masculine
tabletop-black-knight = cavalo preto
    .the = o
    .The = O
    .a = um
    .gender = masculine
tabletop-black-bishop = bispo preto
    .the = o
    .The = O
    .a = um
    .gender = masculine
tabletop-black-rook = torre preta
    .the = a
    .The = A
    .a = uma
    .gender = feminine
tabletop-black-queen = dama preta
    .the = a
    .The = A
    .a = uma
    .gender = feminine
tabletop-black-king = rei preto
    .the = o
    .The = O
    .a = um
    .gender = masculine
tabletop-black-checker = pedra preta
    .the = a
    .The = A
    .a = uma
    .gender = feminine
tabletop-black-crowned = pedra preta coroada
    .the = a
    .The = A
    .a = uma
    .gender = feminine
tabletop-wall = parede
    .the = a
    .The = A
    .a = uma
    .gender = feminine
tabletop-red-token = ficha vermelha
    .the = a
    .The = A
    .a = uma
    .gender = feminine
tabletop-orange-token = ficha laranja
    .the = a
    .The = A
    .a = uma
    .gender = feminine
tabletop-yellow-token = ficha amarela
    .the = a
    .The = A
    .a = uma
    .gender = feminine
tabletop-green-token = ficha verde
    .the = a
    .The = A
    .a = uma
    .gender = feminine
tabletop-blue-token = ficha azul
    .the = a
    .The = A
    .a = uma
    .gender = feminine
tabletop-purple-token = ficha roxa
    .the = a
    .The = A
    .a = uma
    .gender = feminine
tabletop-lettered-token = ficha { $letter }
    .the = a
    .The = A
    .a = uma
    .gender = feminine
tabletop-piece-label = { $piece }

tabletop-word-pawn = peão
tabletop-word-knight = cavalo
tabletop-word-bishop = bispo
tabletop-word-rook = torre
tabletop-word-queen = dama
    .also = rainha
tabletop-word-king = rei
tabletop-word-checker = pedra
    .also = peça de damas, pedra de damas
tabletop-word-crowned = coroada
    .also = coroado
tabletop-word-crowned-checker = pedra coroada
    .also = dama coroada, peça coroada
tabletop-word-wall = parede
    .also = muro
tabletop-word-token = ficha
    .also = marcador
tabletop-word-letter = letra
tabletop-word-red = vermelha
    .also = vermelho
tabletop-word-orange = laranja
tabletop-word-yellow = amarela
    .also = amarelo
tabletop-word-green = verde
tabletop-word-blue = azul
tabletop-word-purple = roxa
    .also = roxo, lilás
tabletop-word-white = brancas
    .also = branca, branco, brancos
tabletop-word-black = pretas
    .also = preta, preto, pretos, negras

tabletop-title = Tabuleiro livre
tabletop-is-empty = O tabuleiro está vazio. Adicione uma peça para começar.
tabletop-how-to-move = Selecione uma peça e depois a casa de destino.
tabletop-may-add = { $name } pode pôr { $piece-the } { $piece } em qualquer casa vazia.
tabletop-may-go-anywhere = { $name } pode mover { $piece-the } { $piece } de { $square } para qualquer casa.
tabletop-may-go-nowhere = { $name } não tem para onde mover { $piece-the } { $piece } de { $square }.
tabletop-may-go-to-marked =
    { $count ->
        [one] { $name } pode mover { $piece-the } { $piece } de { $square } para { $count } casa marcada.
       *[other] { $name } pode mover { $piece-the } { $piece } de { $square } para { $count } casas marcadas.
    }
tabletop-may-go-out-of-view =
    { $count ->
        [one] { $name } pode mover { $piece-the } { $piece } de { $square } para { $count } casa, { $hidden } fora da visão.
       *[other] { $name } pode mover { $piece-the } { $piece } de { $square } para { $count } casas, { $hidden } fora da visão.
    }
tabletop-holds = { $name } está segurando { $piece-the } { $piece } de { $square }.
tabletop-holds-new =
    { $piece-gender ->
        [feminine] { $name } está segurando uma nova { $piece }.
       *[masculine] { $name } está segurando um novo { $piece }.
    }
tabletop-free-move-is-on = Movimento livre ativado: qualquer peça pode ir para qualquer casa.
tabletop-is-locked = Trancado: só quem o criou e a moderação podem mexer.

tabletop-size = { $rows } por { $columns }
tabletop-showing = mostrando de { $first } a { $last }
tabletop-set-up-by = montado por { $name }

tabletop-set-up = **{ $name }** montou um novo tabuleiro.
tabletop-selected = **{ $name }** selecionou { $piece-the } { $piece } em { $square }.
tabletop-picked-up =
    { $piece-gender ->
        [feminine] **{ $name }** pegou uma nova { $piece }.
       *[masculine] **{ $name }** pegou um novo { $piece }.
    }
tabletop-put-down = **{ $name }** soltou a peça.
tabletop-added = **{ $name }** adicionou { $piece-a } { $piece } em { $square }.
tabletop-removed = **{ $name }** removeu { $piece-the } { $piece } de { $square }.
tabletop-moved = **{ $name }** moveu { $piece-the } { $piece } de { $from } para { $to }.
tabletop-captured = **{ $name }** moveu { $piece-the } { $piece } de { $from } para { $to }, capturando { $victim-a } { $victim }.
tabletop-promoted = **{ $name }** moveu { $piece-the } { $piece } de { $from } para { $to }, onde a peça virou { $became }.
tabletop-captured-and-promoted = **{ $name }** moveu { $piece-the } { $piece } de { $from } para { $to }, onde a peça capturou { $victim-a } { $victim } e virou { $became }.
tabletop-freed-moves = **{ $name }** ativou o movimento livre.
tabletop-bound-moves = **{ $name }** desativou o movimento livre.
tabletop-locked = **{ $name }** trancou o tabuleiro.
tabletop-unlocked = **{ $name }** destrancou o tabuleiro.

tabletop-panned-left = **{ $name }** moveu a visão para a esquerda.
tabletop-panned-up = **{ $name }** moveu a visão para cima.
tabletop-panned-down = **{ $name }** moveu a visão para baixo.
tabletop-panned-right = **{ $name }** moveu a visão para a direita.
tabletop-zoomed-in = **{ $name }** ampliou a visão.
tabletop-zoomed-out = **{ $name }** afastou a visão.

tabletop-undid-addition = **{ $name }** desfez a alteração que adicionou { $piece-a } { $piece } em { $square }.
tabletop-undid-removal = **{ $name }** desfez a alteração que removeu { $piece-the } { $piece } de { $square }.
tabletop-undid-move = **{ $name }** desfez a alteração que moveu { $piece-the } { $piece } de { $from } para { $to }.
tabletop-undid-capture = **{ $name }** desfez a alteração que moveu { $piece-the } { $piece } de { $from } para { $to }, capturando { $victim-a } { $victim }.
tabletop-undid-promotion = **{ $name }** desfez a alteração que moveu { $piece-the } { $piece } de { $from } para { $to }, onde a peça virou { $became }.
tabletop-undid-capture-and-promotion = **{ $name }** desfez a alteração que moveu { $piece-the } { $piece } de { $from } para { $to }, onde a peça capturou { $victim-a } { $victim } e virou { $became }.

tabletop-button-more = Mais
tabletop-button-zoom-in = Ampliar
tabletop-button-zoom-out = Afastar
tabletop-button-undo = Desfazer
tabletop-button-remove = Remover
tabletop-button-put-down = Soltar
tabletop-button-left = Esquerda
tabletop-button-up = Cima
tabletop-button-down = Baixo
tabletop-button-right = Direita

tabletop-pick-early-letter = Escolha uma letra de A a M
tabletop-pick-late-letter = Escolha uma letra de N a Z
tabletop-pick-piece = Escolha a peça para adicionar
tabletop-pick-token = Escolha a ficha para adicionar
tabletop-pick-setup = Escolha o novo modelo
tabletop-pick-target = Mover para
tabletop-pick-selection = Selecione uma peça
tabletop-pick-row = Escolha uma casa pela linha
tabletop-pick-more = Adicionar, digitar e mais
tabletop-pick-square = Escolha uma casa na linha { $row }

tabletop-row = Linha { $row }
tabletop-menu-add-piece = Adicionar peça
tabletop-menu-add-token = Adicionar ficha ou parede
tabletop-menu-add-letter = Adicionar letra
tabletop-menu-type-select = Digitar para selecionar
tabletop-menu-type-move = Digitar para mover
tabletop-menu-type-add = Digitar para adicionar
tabletop-menu-type-remove = Digitar para remover
tabletop-menu-free-move-on = Ativar movimento livre
tabletop-menu-free-move-off = Desativar movimento livre
tabletop-menu-lock = Trancar
tabletop-menu-unlock = Destrancar
tabletop-menu-replace = Substituir
tabletop-menu-close = Fechar
tabletop-menu-help = Como funciona

tabletop-form-select = Selecionar peça
tabletop-form-move = Mover a peça selecionada para
tabletop-form-add = Adicionar peça
tabletop-form-remove = Remover peça
tabletop-form-row = Linha
tabletop-form-row-hint = De 1 a { $rows }, de cima para baixo, ou a casa inteira, como b2
tabletop-form-column = Coluna
tabletop-form-column-hint = De 1 a { $columns }, a partir da esquerda, se você não informou a casa
tabletop-form-piece = Peça
tabletop-form-piece-hint = uma peça de xadrez, pedra, coroada, parede, uma cor, como vermelha, ou uma letra
tabletop-form-team = Lado
tabletop-form-team-hint = brancas ou pretas; fichas e paredes não têm lado

tabletop-not-a-square = “{ $typed }” não é uma casa. Digite uma, como b2, ou a linha e a coluna.
tabletop-not-a-row = “{ $typed }” não é uma linha. Digite um número inteiro, como 2.
tabletop-not-a-column = “{ $typed }” não é uma coluna. Digite um número inteiro, como 2.
tabletop-not-a-piece = “{ $typed }” não é uma peça. Digite uma peça de xadrez, pedra, coroada, parede, uma cor, como vermelha, ou uma letra.
tabletop-not-a-team = “{ $typed }” não é um lado. Digite brancas ou pretas.
tabletop-needs-square = Informe uma casa, como b2, ou a linha e a coluna.
tabletop-square-given-twice = Informe a casa, ou então a linha e a coluna, mas não as duas coisas.
tabletop-needs-letter = Diga qual é a letra da ficha, de A a Z.
tabletop-needs-team = Para adicionar { $kind }, diga o lado: brancas ou pretas.
tabletop-has-no-team = { $piece-The } { $piece } não tem lado. Deixe isso em branco, ou escreva o nome inteiro de uma peça de xadrez.
tabletop-square-off-board = A casa { $square } fica fora do tabuleiro. Informe uma de a1 a { $last }.
tabletop-numbers-off-board = A linha { $row }, coluna { $column }, fica fora do tabuleiro. Informe uma linha de 1 a { $rows } e uma coluna de 1 a { $columns }.

tabletop-occupied = Já há { $piece-a } { $piece } em { $square }. Escolha uma casa vazia, ou remova essa peça antes.
tabletop-nothing-to-select = Não há nada para selecionar em { $square }. Escolha uma casa com peça.
tabletop-nothing-to-remove = Não há nada para remover em { $square }. Escolha uma casa com peça.
tabletop-nothing-selected = Você não selecionou nenhuma peça, ou ela já foi movida. Toque em uma, ou use /board select.
tabletop-nothing-to-put-down = Você não tem peça para soltar. Selecione uma primeiro.
tabletop-nothing-to-undo = Não há nada para desfazer. O tabuleiro guarda as últimas { $kept } alterações.
tabletop-view-at-limit = A visão não vai mais longe nessa direção. Tente outra.
tabletop-already-there = { $piece-The } { $piece } já está em { $square }. Escolha outra casa.
tabletop-cannot-capture-own = { $piece-The } { $piece } não pode capturar { $other-the } { $other } em { $square }, que é do mesmo lado. Escolha outra casa.
tabletop-blocked = { $other-The } { $other } em { $square } bloqueia { $piece-the } { $piece }. Escolha outra casa.
tabletop-cannot-reach = { $piece-The } { $piece } em { $from } não pode ir para { $to }. { $movement } Escolha uma casa marcada, ou ative o movimento livre.

tabletop-pawn-moves = Ele anda uma casa para a frente (duas, saindo da segunda linha do seu lado) e captura para a frente na diagonal.
tabletop-knight-moves = Ele salta em L: duas casas em uma direção e uma para o lado.
tabletop-bishop-moves = Ele anda na diagonal.
tabletop-rook-moves = Ela anda pela linha ou pela coluna.
tabletop-queen-moves = Ela anda pela linha, pela coluna ou na diagonal.
tabletop-king-moves = Ele anda uma casa em qualquer direção.
tabletop-checker-moves = Ela anda uma casa para a frente na diagonal, ou salta uma peça inimiga nessa direção para capturá-la.
tabletop-crowned-moves = Ela anda uma casa na diagonal, ou salta uma peça inimiga na diagonal para capturá-la.

tabletop-locked-against-you = Este tabuleiro está trancado. Peça a quem o criou, ou à moderação, para destrancar.
tabletop-may-not-lock = Só quem criou este tabuleiro ou a moderação (Gerenciar mensagens) pode trancá-lo. Peça a uma dessas pessoas.
tabletop-may-not-unlock = Só quem criou este tabuleiro ou a moderação (Gerenciar mensagens) pode destrancá-lo. Peça a uma dessas pessoas.
tabletop-may-not-close = Só quem criou este tabuleiro ou a moderação (Gerenciar mensagens) pode fechá-lo. Peça a uma dessas pessoas.
tabletop-may-not-replace = Só quem criou este tabuleiro ou a moderação (Gerenciar mensagens) pode substituí-lo. Peça a uma dessas pessoas.

tabletop-none-here = Este canal não tem tabuleiro. Monte um com /board new.
tabletop-bad-rows = Um tabuleiro tem de { $least } a { $most } linhas, então não pode ter { $asked }.
tabletop-bad-columns = Um tabuleiro tem de { $least } a { $most } colunas, então não pode ter { $asked }.
tabletop-too-small = O modelo { $setup } precisa de pelo menos { $rows } linhas e { $columns } colunas. Peça um tabuleiro maior.
tabletop-close-title = Fechar o tabuleiro?
tabletop-close-warning =
    { $pieces ->
        [0] Isso desmonta o tabuleiro do canal, que tem { $pieces } peças. Não dá para desfazer.
        [one] Isso desmonta o tabuleiro do canal, que tem { $pieces } peça. Não dá para desfazer.
       *[other] Isso desmonta o tabuleiro do canal, que tem { $pieces } peças. Não dá para desfazer.
    }
tabletop-replace-title = Substituir o tabuleiro?
tabletop-replace-warning =
    { $pieces ->
        [0] Isso desmonta o tabuleiro do canal, que tem { $pieces } peças, e monta um novo ({ $rows } por { $columns }, { $setup }). Não dá para desfazer.
        [one] Isso desmonta o tabuleiro do canal, que tem { $pieces } peça, e monta um novo ({ $rows } por { $columns }, { $setup }). Não dá para desfazer.
       *[other] Isso desmonta o tabuleiro do canal, que tem { $pieces } peças, e monta um novo ({ $rows } por { $columns }, { $setup }). Não dá para desfazer.
    }
tabletop-closed = **{ $name }** fechou o tabuleiro. `/board new` monta outro.
tabletop-was-closed = Este tabuleiro foi fechado. `/board new` monta outro.
tabletop-was-replaced = Este tabuleiro foi substituído, então nada mudou. `/board show` mostra o novo.
tabletop-set-aside = Não foi possível ler o tabuleiro deste canal, então ele ficou guardado à parte até o Parlor conseguir. Desculpe! A moderação pode substituí-lo de vez com /board new.
