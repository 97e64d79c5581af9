liarsdice-title = Dado mentiroso
    .in = no Dado mentiroso
# A bid is an "aposta", and to call Liar is "duvidar".
liarsdice-rules =
    Cada pessoa rola cinco dados em segredo. Toque em { liarsdice-my-dice } para ver os seus.

    Na sua vez, aposte quantos dados de uma face há somando todos os copos: "3 { liarsdice-word-fours }" afirma que há pelo menos três. Cada aposta precisa ter mais dados que a anterior, ou a mesma quantidade de uma face maior.

    Ou diga { liarsdice-liar } Todos os copos são revelados. Se a aposta era verdadeira, você perde um dado; senão, quem apostou perde. Quem perdeu abre a rodada seguinte, e vence a última pessoa que tiver dados.

    O 1 é curinga e conta como qualquer face, mas não pode abrir a rodada. Para mudar a aposta para o 1, basta metade da quantidade, arredondada para cima; para sair dele, é preciso o dobro mais um.

    Na primeira vez que alguém fica com um só dado, com três ou mais pessoas no jogo, a rodada seguinte é palifico: o 1 não é curinga, e a primeira aposta fixa a face.

    Com rules:calza, você também pode dizer { liarsdice-exact } Se a aposta for exata, você recupera um dado, até ter cinco; senão, perde um. Isso não vale no palifico.

    Quem desiste ou estoura o tempo sai, mas seu copo conta até o fim da rodada. Para digitar uma jogada: /move 3 4, /move { liarsdice-word-three } { liarsdice-word-fours } ou /move { liarsdice-word-liar }.

liarsdice-round = Rodada { $round } · { $dice } dados na mesa · o 1 é curinga
liarsdice-palifico-round = Rodada { $round } · { $dice } dados na mesa · **palifico**: o 1 não é curinga, e a face não pode mudar
liarsdice-player =
    { $dice ->
        [0] **{ $name }**: { $dice } dados
        [one] **{ $name }**: { $dice } dado
       *[other] **{ $name }**: { $dice } dados
    }
liarsdice-player-out = **{ $name }**: fora
liarsdice-bid = { $name } aposta **{ $bid }**.
liarsdice-no-bid = { $name } abre as apostas.
liarsdice-called-liar = { $caller } duvidou da aposta de { $bidder }, { $bid }. A contagem deu **{ $count }**:
liarsdice-called-exact = { $caller } disse Exato para a aposta de { $bidder }, { $bid }. A contagem deu **{ $count }**:
liarsdice-loses-a-die = { $name } perde um dado.
liarsdice-is-out = { $name } está fora.
liarsdice-wins-a-die = { $name } recupera um dado.
liarsdice-keeps-five = { $name } acertou, mas já tem cinco dados.
liarsdice-your-dice = Seus dados na rodada { $round }: { $dice }
liarsdice-no-dice = Você não tem mais dados.

liarsdice-my-dice = Meus dados
liarsdice-liar = Duvido!
liarsdice-exact = Exato!
liarsdice-count-menu = Apostar mais dados
liarsdice-at-least = Pelo menos { $count }

liarsdice-unreadable = informe a quantidade e depois a face, como "3 4" ou "{ liarsdice-word-three } { liarsdice-word-fours }", ou diga "{ liarsdice-word-liar }"
liarsdice-not-a-face = um dado vai de 1 a 6. Informe primeiro a quantidade, depois a face
liarsdice-too-many = só há { $dice } dados na mesa
liarsdice-too-low = essa aposta é baixa demais: o mínimo para essa face é { $bid }
liarsdice-wild-opening = o 1 é curinga, então não pode abrir a rodada
liarsdice-face-fixed = em uma rodada de palifico, a face não pode mudar
liarsdice-nothing-to-call = ainda não há aposta para contestar. Faça a primeira
liarsdice-no-calza = só dá para dizer Exato com rules:calza, e nunca em uma rodada de palifico
liarsdice-over = a partida já terminou

liarsdice-hint-bid = Pelos seus dados e pelas apostas até agora, essa tem cerca de { $percent }% de chance de ser verdadeira.
liarsdice-hint-liar = Pelos seus dados e pelas apostas até agora, a última tem só cerca de { $percent }% de chance de ser verdadeira.
liarsdice-hint-exact = Pelos seus dados e pelas apostas até agora, a última tem cerca de { $percent }% de chance de ser exata.

liarsdice-review = Apostas verdadeiras de { $name }: { $true_bids } de { $bids }. Contestações certas: { $right_calls } de { $calls }.

liarsdice-word-one = um
    .also = uma
liarsdice-word-two = dois
    .also = duas
liarsdice-word-three = três
liarsdice-word-four = quatro
liarsdice-word-five = cinco
liarsdice-word-six = seis
liarsdice-word-seven = sete
liarsdice-word-eight = oito
liarsdice-word-nine = nove
liarsdice-word-ten = dez
liarsdice-word-eleven = onze
liarsdice-word-twelve = doze
liarsdice-word-thirteen = treze
liarsdice-word-fourteen = catorze
    .also = quatorze
liarsdice-word-fifteen = quinze
liarsdice-word-sixteen = dezesseis
liarsdice-word-seventeen = dezessete
liarsdice-word-eighteen = dezoito
liarsdice-word-nineteen = dezenove
liarsdice-word-twenty = vinte
    .also = vinte e
# The faces are named as in yahtzee.ftl. Their names in dominoes can be typed too.
liarsdice-word-ones = uns
    .also = ás, ases, curinga, curingas, coringa, coringas
liarsdice-word-twos = dois
    .also = duque, duques
liarsdice-word-threes = três
    .also = terno, ternos
liarsdice-word-fours = quatros
    .also = quadra, quadras
liarsdice-word-fives = cincos
    .also = quina, quinas
liarsdice-word-sixes = seis
    .also = sena, senas
liarsdice-word-liar = duvido
    .also = eu duvido, duvidar, mentira, é mentira, mentiroso, mentirosa, blefe
liarsdice-word-exact = exato
    .also = exata, exatamente, na mosca, cravo, cravar
