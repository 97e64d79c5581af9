frog-hello = Eu era um girino, e agora estou aqui. A vida é cheia de surpresas.

frog-happy-1 = Sou úmido e sou amado. O que mais existe?
frog-happy-2 = Hoje a lagoa inteira cabe em mim.
frog-happy-3 = Esta é minha cara de alegria. É também minha outra cara.
frog-happy-4 = Encontrei o sentido da vida. Estava debaixo da folha.
frog-happy-5 = Meu coração, não sei por quê, coaxa feliz.
frog-happy-6 = Guarde seus beijos. Eu não viraria príncipe por nada.
frog-happy-7 = A felicidade é uma pedra morna, e você.

frog-content-1 = Sentei. Mais tarde, pretendo sentar de novo.
frog-content-2 = A lagoa não está meio cheia nem meio vazia. Está molhada.
frog-content-3 = Penso, logo existo. Logo, coaxo.
frog-content-4 = Assisti a uma marola até o fim.
frog-content-5 = Há dias em que sinto falta da minha cauda. Hoje não.
frog-content-6 = O musgo e eu tivemos um ótimo silêncio.
frog-content-7 = Não lavei o pé. Não lavei porque não quis. Isso é liberdade.

frog-restless-1 = Há marolas na minha lagoa interior.
frog-restless-2 = Já sentei nos dois lados desta folha.
frog-restless-3 = Eu pulo, mas com que propósito?

frog-grumpy-1 = Tudo é lama, e não da boa.
frog-grumpy-2 = Estou inflando, em protesto.
frog-grumpy-3 = O sábio não fica emburrado. Hoje estou de folga.

frog-mad-1 = Cansei de engolir sapo. E não uso a expressão à toa.
frog-mad-2 = A serenidade está cancelada.
frog-mad-3 = Olhei longamente para o brejo, e ele me deu razão.

frog-hungry-1 = Mas de que vale a sabedoria sem moscas?
frog-hungry-2 = Há um vazio em mim. Tem formato de almoço.
frog-hungry-3 = Em boca fechada não entra mosca. Eis a tragédia.
frog-hungry-4 = Estou contemplando um grilo.
frog-hungry-5 = Desejar é sofrer, e eu desejo uma minhoca.

frog-bored-1 = Uma jornada de um quilômetro começa com um pulo.
frog-bored-2 = Até a quietude tem limite.
frog-bored-3 = Vamos ali existir em outro lugar.

frog-meal-1 = A mosca e eu agora somos um.
frog-meal-2 = O tempo voa. Comi também.
frog-meal-3 = Eu como com os olhos. Literalmente. Não se assuste.
frog-meal-4 = Estava aqui, e já não está. Assim é o almoço.
frog-meal-5 = Crocante, com notas de brejo.
frog-meal-6 = Preciso digerir isso, nos dois sentidos.
frog-meal-7 = Minha língua agiu sozinha, mas tem meu apoio.

frog-walk-1 = Ninguém pula duas vezes na mesma poça.
frog-walk-2 = Para você, um quilômetro. Para mim, três mil pulos.
frog-walk-3 = Ultrapassamos um caramujo. Me senti imprudente.
frog-walk-4 = Choveu. Tomei como elogio.
frog-walk-5 = Encontrei uma rã. Concordamos em discordar.
frog-walk-6 = Aquela garça e eu temos um passado.
frog-walk-7 = O que importa é o caminho. O bolso também é bom.

frog-play-1 = Pula-sapo. Ou, como eu digo, pula.
frog-play-2 = Me escondi em uma coisa verde. Você não tinha a menor chance.
frog-play-3 = Peguei a bolha de sabão e aprendi sobre a perda.
frog-play-4 = Tchibum. O jogo é só isso. De novo.
frog-play-5 = Quem piscar primeiro perde? Ah, criatura.
frog-play-6 = Grudei na janela. Creio que vale dez pontos.
frog-play-7 = Brincar é esquecer de si. Quem disse isso? Quem sou eu?

frog-win-1 = Você ganhou { $game-in }. A glória é passageira, então vamos nos gabar depressa.
frog-win-2 = Sua vitória { $game-in } fez ondas pela lagoa inteira.
frog-win-3 = Uma vitória { $game-in }. Quem é rei nunca perde a vitória-régia.

frog-loss-1 = Você perdeu { $game-in }. A vaca foi para o brejo. É um bom lugar.
frog-loss-2 = A derrota { $game-in } é uma professora. Bem mal-educada.
frog-loss-3 = Depois do que houve { $game-in }, recomendo sentar um pouco na lama.

frog-apology-1 = Refleti, na lagoa, e vi que errei.
frog-apology-2 = Dei o pulo maior que a perna.
frog-apology-3 = Vou virar a folha, e sentar nela.

frog-protest = Eu só estava sentado. É quase tudo o que eu faço.

frog-packing = Vou fazer um retiro. Haverá musgo.

frog-goodbye-1 = Vá em paz. Não resseque.
frog-goodbye-2 = Estarei aqui, ou um pouco mais à esquerda.
frog-goodbye-3 = Entre o adeus e a volta, é um pulo.
frog-goodbye-4 = Até a próxima marola.
frog-goodbye-5 = Vou pensar no que você disse.
frog-goodbye-6 = Cuidado com as garças.
frog-goodbye-7 = Nada como uma mosca após a outra.

frog-misdeed-1 = { $name } tomou um longo banho no seu chá
frog-misdeed-2 = { $name } se escondeu em um sapato e esperou
frog-misdeed-3 = { $name } coaxou a noite toda sobre a natureza do ser
frog-misdeed-4 = { $name } soltou os grilos, por princípio
frog-misdeed-5 = { $name } deixou pegadas molhadas no seu melhor livro
frog-misdeed-6 = { $name } pulou na salada na frente das visitas
frog-misdeed-7 = { $name } lambeu a televisão, onde havia uma mosca

frog-snub = { $name } afunda até sobrarem só dois olhos nada impressionados.

frog-new-home = { $name } foi viver no lago de um templo, e já tem vários discípulos.

frog-trick-1 = pular a pedidos
frog-trick-2 = pegar uma migalha no ar
frog-trick-3 = coaxar afinado
frog-trick-4 = usar um chapeuzinho
frog-trick-5 = dar mortal para trás
frog-trick-6 = prever chuva
frog-trick-7 = meditar de ponta-cabeça
frog-trick-8 = compor um haicai
