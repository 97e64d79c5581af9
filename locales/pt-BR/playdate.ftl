playdate-cosy-cosy-1 = { $first } e { $second } têm uma programação cheia, que começa com um breve descanso. Depois, concordam que foi um erro querer fazer tanta coisa, e adiam o outro item.
playdate-cosy-cosy-2 = Só há um cantinho quente no chão, e { $first } e { $second } vão lutar por ele. Primeiro, deitam para juntar forças. É a briga mais repousante que já tiveram.
playdate-cosy-cosy-3 = { $first } e { $second } fazem uma degustação às cegas das migalhas do sofá. Brigam para decidir se a terceira é de polvilho, e fazem as pazes diante de uma casca de pão de safra notável.

playdate-cosy-bold-1 = { $second } parte para os confins do quintal, e nomeia { $first } acampamento-base. A cada dois minutos, volta para buscar mantimentos. Com o tempo, a expedição é transferida para debaixo da coberta, para economizar viagem.
playdate-cosy-bold-2 = { $second } chega ao alto do guarda-roupa por uma rota inédita, e se prepara para batizá-lo. { $first } já está lá, sobre os edredons, e pede que feche a porta.
playdate-cosy-bold-3 = { $second } conta toda a história da travessia do estacionamento. { $first } dorme no primeiro cone, sonha o resto e acorda com várias correções. { $second } tem de admitir que ficou melhor.

playdate-cosy-playful-1 = { $second } precisa de alguém da plateia para hipnotizar, e { $first } apaga antes de o relógio balançar uma vez. É o auge de uma carreira. Para desfazer o transe, só com uma coxinha.
playdate-cosy-playful-2 = { $second } propõe brincar de estátua. { $first } ganha a primeira rodada, a segunda e a terceira, dorme durante a premiação e continua ganhando na hora de ir embora.
playdate-cosy-playful-3 = { $second } toma impulso para jogar uma torta. { $first }, que ninguém jamais viu com pressa, surge de repente no lugar exato, com uma colher. Ensaiam até acabarem as tortas.

playdate-cosy-gentle-1 = { $first } se encosta em { $second } e pega no sono no meio do “Olá”. { $second } fica imóvel por duas horas e, quando chega o resto da palavra, responde: “Olá para você também.”
playdate-cosy-gentle-2 = { $second } oferece o último pão de queijo, esperando a cerimônia de sempre. { $first } agradece e come. Ninguém nunca tinha aceitado uma gentileza de { $second } logo de primeira, e a emoção é grande.
playdate-cosy-gentle-3 = { $second } confessa uma pequena preocupação. { $first } receita uma coberta, depois um pão na chapa, depois outra coberta. Mais tarde, procuram a preocupação e não acham, e { $second } espera que ela tenha chegado bem em casa.

playdate-cosy-wild-1 = { $second } planeja o assalto perfeito à despensa, e precisa de alguém lá dentro. { $first } entra pela janelinha. Uma hora depois sai um bilhete, dizendo que lá dentro é muito agradável.
playdate-cosy-wild-2 = { $second } esconde uma empada roubada debaixo de { $first }, onde ninguém jamais conseguiu olhar. As buscas são encerradas. Quando { $second } vem retirar, { $first } explica a taxa de armazenagem e espana uma migalha.
playdate-cosy-wild-3 = { $second } amarra um barbante na porta e a porta em uma pilha de panelas, tudo para dar um susto em { $first }. O estrondo é magnífico. Uns vinte minutos depois, { $first } diz: “Pode entrar.”

playdate-bold-bold-1 = { $first } e { $second } contornam a casa em sentidos opostos, e se descobrem mutuamente. Há troca de presentes. Os dois relatórios descrevem um povo altivo e amistoso, precisando muito de um mapa.
playdate-bold-bold-2 = Algo gorgoleja na área de serviço. { $first } faz questão de ceder a honra de ir na frente, e { $second } não aceita de jeito nenhum. Vão lado a lado, bem de pertinho, e aceitam a rendição da máquina de lavar.
playdate-bold-bold-3 = { $first } e { $second } se amarram na mesma corda, por segurança, e cada qual assume a liderança. A expedição passa uma hora no meio do tapete, sob enorme tensão. Concordam que nunca enfrentaram terreno tão difícil.

playdate-bold-playful-1 = { $second } monta uma pista de obstáculos com um frango de borracha no final. { $first } leva tão a sério que, no último bambolê, { $second } está aos prantos, e o frango volta para casa como herói.
playdate-bold-playful-2 = { $first } avança por cima do muro em busca do caminho para as Índias. Lá embaixo, { $second } rufa os tambores e passa o chapéu. A ciência não ganha nada, mas a dupla fatura quatro botões e uma bala de hortelã.
playdate-bold-playful-3 = { $second } veste um lençol e se ergue, gemendo, do cesto de roupa. { $first } esperou a vida inteira por isso, e faz tantas perguntas sobre o além que o fantasma precisa ir se deitar.

playdate-bold-gentle-1 = { $first } abre uma picada no capim alto, e { $second } vai atrás, pondo tudo de pé outra vez. Na hora de voltar, é mata virgem para todo lado. { $first } nunca foi tão feliz.
playdate-bold-gentle-2 = { $first } só continua em cima do telhado por causa da vista. { $second } entende perfeitamente, e é por puro acaso que empilha almofadas logo abaixo. No devido tempo, { $first } desce para inspecioná-las, bem depressa.
playdate-bold-gentle-3 = { $first } captura um monstro atrás dos vasos. { $second } pergunta o nome dele, descobre que é um caracol com muito chão pela frente e oferece a dupla como escolta. O comboio deve chegar na quinta-feira.

playdate-bold-wild-1 = { $second } vende a { $first } um mapa do tesouro, desenhado cinco minutos antes. { $first } segue o mapa com tanta convicção que desenterra um dedal de prata de verdade. Agora { $second } tenta comprar o mapa de volta.
playdate-bold-wild-2 = { $second } comenta que nenhuma expedição jamais chegou à prateleira dos biscoitos, nem viveu para empurrá-los de lá. { $first } sobe em um minuto. Um lado fica com a glória, e cada lado, em segredo, tem pena do outro.
playdate-bold-wild-3 = { $second } sabe abrir o portão, e { $first } sabe o que fazer com o horizonte. Partem para sempre, o que dura até a esquina, onde se descobre que ninguém trouxe os sanduíches.

playdate-playful-playful-1 = { $first } se esconde, e { $second } também. É o esconde-esconde mais longo e mais tenso de que se lembram, e cada qual sai admirando quem consegue procurar em tamanho silêncio.
playdate-playful-playful-2 = { $first } e { $second } entram na mesma fantasia de bumba meu boi, mas só ensaiaram a parte da frente. O boi tem uma longa discussão consigo mesmo e sai por duas portas. A crítica adora.
playdate-playful-playful-3 = { $first } faz uma reverência, e { $second } aplaude tão bem que { $first } tem de aplaudir o aplauso. { $second } faz uma reverência. Isso continua até alguém apagar a luz, e espetáculo mesmo nunca houve.

playdate-playful-gentle-1 = { $first } leva um tombo de palhaço, e { $second } corre com uma almofada. { $first } explica a piada e cai de novo, mas a almofada já está lá. Agora é um número em dupla, e muito mais engraçado.
playdate-playful-gentle-2 = { $first } diz “Toc, toc”, e { $second } responde: “Pode entrar, a casa é sua.” Nunca uma piada foi tão bem recebida. Ela fica para o café, e acaba nem chegando ao final.
playdate-playful-gentle-3 = { $first } pede que { $second } escolha uma carta, e erra seis vezes seguidas. Na sétima, { $second } segura a carta ao contrário e olha fixamente para o teto. O resultado causa espanto geral.

playdate-playful-wild-1 = { $first } dá um show deslumbrante na sala enquanto { $second } visita a cozinha desprotegida. Ao saber que era só para despistar, { $first } tem uma única pergunta: dava para ouvir bem lá do fundo?
playdate-playful-wild-2 = { $first } inventa uma regra por minuto, e { $second } quebra cada uma assim que chega. Por fim, { $first } decreta que é obrigatório trapacear. { $second }, tremendo de esforço, joga com total honestidade.
playdate-playful-wild-3 = { $first } faz uma moeda sumir, e se espanta ao ver que ela sumiu mesmo. { $second } também se espanta, e sugere, tilintando de leve, que tentem agora com algo maior.

playdate-gentle-gentle-1 = { $first } e { $second } chegam à porta ao mesmo tempo, e cada qual cede a passagem. A visita acontece ali mesmo. Depois, comentam que a porta é uma graça, e que da próxima vez precisam conhecer a sala.
playdate-gentle-gentle-2 = { $first } decide em segredo deixar { $second } ganhar a corrida, e vice-versa. Vão cada vez mais devagar e, no último metro, já estão de ré. Quem vence é uma folha, e ficam muito felizes por ela.
playdate-gentle-gentle-3 = { $first } e { $second } ensaiam uma briga, para o caso de um dia precisarem. { $first } diz “Discordo em parte”, e { $second } diz “Talvez você tenha razão”. O abalo demora a passar, mas a amizade sai mais forte.

playdate-gentle-wild-1 = { $second } deixa { $first } de vigia. { $first } vigia lindamente, cumprimenta todo mundo que chega e pede que aguardem um instante, porque { $second } ainda não terminou. Forma-se uma fila.
playdate-gentle-wild-2 = { $second } rouba um biscoito de { $first }, que diz que era mesmo um presente. { $second } leva a coberta, e ela também era presente. No fim, { $second } devolve tudo, por orgulho profissional.
playdate-gentle-wild-3 = { $second } ensina { $first } a tocar a campainha e sair correndo. { $first } acerta a primeira metade, elogia as cortinas da vizinha e volta com duas fatias de bolo. { $second } exige aprender o método.

playdate-wild-wild-1 = { $first } e { $second } se abraçam como quem se adora. Depois, cada qual devolve o que acabou de surrupiar, e se abraçam de novo. São quatro rodadas até todo mundo ficar com as coisas certas.
playdate-wild-wild-2 = { $first } e { $second } passam a visita se vigiando tão de perto que ninguém consegue aprontar nada. Recebem elogios pelo ótimo comportamento. Pedem que o assunto morra ali.
playdate-wild-wild-3 = Ouve-se um estrondo. { $first } jura que estavam no quintal, bem na hora em que { $second } jura que estavam no quarto. Descobre-se que foi no vizinho, e bate uma certa inveja.
