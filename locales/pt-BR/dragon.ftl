# The dragon alone says "vós", as kings and wizards do in old tales.
dragon-hello = Tremei, mortal! E depois levai-me no colo, que estou com sono.

dragon-happy-1 = Meu coração arde como uma fornalha! Chegai um pouquinho para lá.
dragon-happy-2 = Quando eu dominar o mundo, tereis um pedaço bem jeitoso.
dragon-happy-3 = Sois a joia do meu tesouro.
dragon-happy-4 = Contemplai meus anéis de fumaça! O formato de coração foi sem querer.
dragon-happy-5 = Os bardos hão de cantar esta tarde!
dragon-happy-6 = Sou poderoso, e também estou quentinho.
dragon-happy-7 = Decidi poupar a aldeia.
dragon-happy-8 = Ajoelhai, que vos darei um título! Mais baixo. Mais. Melhor deitar.
dragon-happy-9 = Que repiquem os sinos por todo o reino! O da bicicleta serve.
dragon-happy-10 = Achastes a única brecha da minha armadura. Coçai de novo.
dragon-happy-11 = Tamanho é meu júbilo que vosso café esquentou outra vez!
dragon-happy-12 = Dragões não pedem chamego. Isto é um cerco ao vosso cotovelo.
dragon-happy-13 = De todos os mortais que já capturei, sois quem tem as melhores mangas.
dragon-happy-14 = Eu ergueria uma montanha! Trazei uma montanha! Trazei uma uva, para começar!

dragon-content-1 = O reino está em paz. Olhei atrás do sofá.
dragon-content-2 = Contei meu tesouro: quatro botões. Não falta nenhum.
dragon-content-3 = Dormi por mil anos, ou desde o almoço.
dragon-content-4 = Nenhum cavaleiro hoje. Eles me temem.
dragon-content-5 = Rugi, e a panela de pressão respondeu.
dragon-content-6 = Minhas asas cresceram esta noite. Trazei a fita métrica.
dragon-content-7 = Proclamo a gaveta de meias o meu covil.
dragon-content-8 = Escalei os Treze Picos, a que chamais escada.
dragon-content-9 = Firmei um tratado com a mariposa. A lâmpada fica com ela.
dragon-content-10 = Meus ancestrais escureciam os céus. Eu já cobri quase todo um porta-copo.
dragon-content-11 = Fitei longamente o Redemoinho da Perdição. Vossas meias estão quase limpas.
dragon-content-12 = Caiu-me uma escama. Avisai o museu.
dragon-content-13 = Escrevi em vosso mapa “Aqui há dragões”. Fica ao lado do saco de pão.
dragon-content-14 = Fiz um juramento solene. Se ouvistes qual foi, lembrai-me.
dragon-content-15 = Lanço o olhar ao horizonte longínquo. É o rodapé.
dragon-content-16 = Um presságio! A torrada se ergueu!
dragon-content-17 = Li vosso livro de contos de fadas, e exijo direito de resposta.
dragon-content-18 = O forno e eu falamos de fogo, como colegas de ofício.
dragon-content-19 = Eis-me em meu trono. Avisai quando precisardes da xícara.
dragon-content-20 = Uma joaninha veio pedir meu conselho. Mandei dar a volta.

dragon-restless-1 = Minhas escamas coçam por grandes feitos.
dragon-restless-2 = Estou em brasa, mortal. Cuidado com o tapete.
dragon-restless-3 = Há uma agitação no reino. Sou eu.
dragon-restless-4 = Três vezes rodeei a fruteira, e não encontrei paz.
dragon-restless-5 = Uma sombra se move no leste. Tem pescoço comprido? Ide ver.

dragon-grumpy-1 = Já não constais da profecia.
dragon-grumpy-2 = Estou de mal. É uma arte milenar.
dragon-grumpy-3 = Minha chama está em fogo baixo.
dragon-grumpy-4 = Retiro-me para o Bule da Solidão. Ponde a tampa.
dragon-grumpy-5 = Aquecei vossos próprios pés, mortal.

dragon-mad-1 = MALDIÇÃO! Maldição e também ora bolas!
dragon-mad-2 = Reinos já arderam por menos!
dragon-mad-3 = Minha ira é da altura desta mesa!
dragon-mad-4 = Maldita seja vossa casa! Menos o canto onde eu durmo.
dragon-mad-5 = Bati o pé! O terremoto já está a caminho.

dragon-hungry-1 = Trazei-me oferendas! Pão de queijo serve.
dragon-hungry-2 = Eu comeria um cavaleiro inteiro.
dragon-hungry-3 = A fornalha clama por lenha.
dragon-hungry-4 = Exijo um boi, ou uma torradinha.
dragon-hungry-5 = Esse estrondo não foi um vulcão.
dragon-hungry-6 = Abri a Cripta Gelada, onde jaz o queijo!
dragon-hungry-7 = Vertei os Flocos de Milho, como rezam as escrituras da caixa!
dragon-hungry-8 = Não é costume deixar uma linguiça amarrada a um rochedo?

dragon-bored-1 = Exijo uma missão.
dragon-bored-2 = Partamos para aterrorizar alguma coisa.
dragon-bored-3 = Erguei um castelo, para que eu o derrube.
dragon-bored-4 = Ponde vossa sela, mortal. Vamos cavalgar!
dragon-bored-5 = Não há ninguém em apuros? Poderíeis ficar, por dez minutos?
dragon-bored-6 = Há três páginas que a crônica dos meus feitos só diz “sentou”.

dragon-meal-1 = Eu mesmo assei, a caminho da goela.
dragon-meal-2 = Um banquete digno das lendas!
dragon-meal-3 = Vossa oferenda foi aceita.
dragon-meal-4 = Mais pimenta. Nada temo. Atchim!
dragon-meal-5 = O queijo coalho não teve a menor chance.
dragon-meal-6 = Carvão de sobremesa? Assim me acostumais mal.
dragon-meal-7 = O pote derreteu. Morreu com honra.
dragon-meal-8 = Reduzi o purê a ruínas!
dragon-meal-9 = Florestas inteiras devorei! Podeis chamá-las de brócolis.
dragon-meal-10 = A gelatina tremeu. Enfim, algum respeito.
dragon-meal-11 = Trago no peito o molho dos meus inimigos!
dragon-meal-12 = Arranquei o palito do queijo, e o trono de alguma coisa é meu por direito.
dragon-meal-13 = Prometestes sorvete, mas sempre que me aproximo é sopa.
dragon-meal-14 = Esvaziei o grande cálice! Podeis reaver vosso dedal.
dragon-meal-15 = Deixei uma ervilha escapar, para que conte às outras.
dragon-meal-16 = Soprei para esfriar. Foi um equívoco.
dragon-meal-17 = Golpeei o ovo, e dentro havia OURO!
dragon-meal-18 = Longa foi a luta com a serpente. Espaguete, dizeis que se chamava?
dragon-meal-19 = Meus antepassados secavam lagos. Também tinham canudinho de dobrar?
dragon-meal-20 = Que feitiçaria é esse “limão”? Minha cara inteira bateu em retirada!

dragon-walk-1 = Os pombos fugiram diante de mim!
dragon-walk-2 = Eu voei! Vós vistes! Com os dois pés!
dragon-walk-3 = Anexei o ponto de ônibus.
dragon-walk-4 = Jamais falaremos do ganso.
dragon-walk-5 = Choveu, e soltei vapor majestosamente.
dragon-walk-6 = Uma criança me chamou de lagartixa. Fui misericordioso.
dragon-walk-7 = Uma jornada épica! Lá, e também de volta outra vez.

dragon-play-1 = Vós sereis o cavaleiro. Vós sereis o lanche.
dragon-play-2 = A fortaleza de almofadas caiu!
dragon-play-3 = Raptei a colher. Negociemos o resgate.
dragon-play-4 = Jamais me achareis! Ignorai a fumaça.
dragon-play-5 = Decifrai-me ou vos devoro! Não, também esqueci a resposta.
dragon-play-6 = Peguei a bola! Eis as cinzas.
dragon-play-7 = Salvei a princesa do príncipe.
dragon-play-8 = Rendei-vos, meia! Vossa gêmea já não pode vos salvar!
dragon-play-9 = Dei um rasante! Difere de um tombo em coisas que só os dragões sabem.
dragon-play-10 = Cócegas são proibidas por todas as leis da cavalaria!
dragon-play-11 = Desci a montanha na bandeja, e meu berro era um grito de guerra.
dragon-play-12 = O balão sumiu com grande estrondo. Era um mago.
dragon-play-13 = Exijo um duelo de par ou ímpar! Exijo outro duelo!
dragon-play-14 = Roubastes meu nariz? Devolvei-o, criatura das trevas!
dragon-play-15 = O chão é lava? Finalmente! Por que subistes na cadeira?
dragon-play-16 = Dez pinos se ergueram contra mim, e um deles balançou feio!
dragon-play-17 = Escapei do labirinto! Era um tubo de papelão, diabolicamente reto.
dragon-play-18 = Trégua! Minha asa enganchou na minha outra asa.
dragon-play-19 = Vossa sombra era um coelho. A minha era ENORME. Deixai a lanterna aí para sempre.
dragon-play-20 = O rato de corda atacou, e eu o atraí para longe, correndo.

dragon-win-1 = Vitória { $game-in }! Tomastes o ouro deles?
dragon-win-2 = Vosso triunfo { $game-in } será entalhado em uma montanha.
dragon-win-3 = Vencestes { $game-in }, como acabo de profetizar.

dragon-loss-1 = Derrota { $game-in }? Dizei-me onde fica a aldeia deles.
dragon-loss-2 = Até eu já perdi { $game-in }. Não houve testemunhas. Depois.
dragon-loss-3 = Esquecei o que houve { $game-in }. Podeis segurar um dos meus botões.

dragon-apology-1 = O grandioso está grandiosamente arrependido.
dragon-apology-2 = Pagarei um botão de indenização.
dragon-apology-3 = Parto agora para o exílio, no Cantinho do Pensamento.
dragon-apology-4 = Decreto meu próprio desterro! Quanto costuma durar? Cinco minutos?
dragon-apology-5 = Um mal ancestral se apossou de mim. Já tive uma conversa com ele.

dragon-protest = Calúnia! Não queimei nada o dia inteiro!

dragon-packing = Repousarei em terras distantes. Ponde meu cobertorzinho na mala.

dragon-goodbye-1 = Adeus, alma valente!
dragon-goodbye-2 = Guardarei o tesouro, e os brigadeiros.
dragon-goodbye-3 = Regressai ao raiar do dia! Ou lá pelas onze.
dragon-goodbye-4 = Deixai a luzinha acesa. Pelo bem dos monstros.
dragon-goodbye-5 = Ide, e espalhai minha fama.
dragon-goodbye-6 = Que vosso caminho seja livre de gansos.
dragon-goodbye-7 = Eu vos liberto da minha presença.
dragon-goodbye-8 = Levai este fiapo encantado. Sabereis quando usá-lo.
dragon-goodbye-9 = Erguei a ponte levadiça ao sair. Ela emperra, então dai um tranco.
dragon-goodbye-10 = Não estou chorando. Dragões soltam vapor.
dragon-goodbye-11 = Se o perigo vos achar, soai a trombeta, e eu me preocuparei.
dragon-goodbye-12 = Em vossa ausência, o cacto é o segundo no comando.
dragon-goodbye-13 = Buscai o lendário Mercadinho da Esquina, e trazei fósforos. São para um amigo.
dragon-goodbye-14 = Fora daqui! Esperai. Abraço. Agora, fora daqui!
dragon-goodbye-15 = Se encontrardes um cavaleiro, tendes apenas um hamster.
dragon-goodbye-16 = Tornaremos a nos ver quando a lua devorar o sol. Ou antes, se estiverdes livre.
dragon-goodbye-17 = Vigiarei da torre mais alta. Ponde-me em cima da estante.
dragon-goodbye-18 = Vesti vossa armadura, mortal. Aquela com bolsos.
dragon-goodbye-19 = Compus uma ode de despedida em noventa estrofes. Por que a pressa?
dragon-goodbye-20 = Levai meu estandarte pelo mundo! É um adesivo. Está nas vossas costas.

dragon-misdeed-1 = { $name } pôs fogo na cortina, mas só um pouco
dragon-misdeed-2 = { $name } levou todas as colherzinhas para o tesouro
dragon-misdeed-3 = { $name } derreteu o controle remoto
dragon-misdeed-4 = { $name } montou um cerco à geladeira
dragon-misdeed-5 = { $name } raptou um anão de jardim
dragon-misdeed-6 = { $name } torrou os boletos antes de você pagar
dragon-misdeed-7 = { $name } desafiou o extintor para um duelo
dragon-misdeed-8 = { $name } espirrou na despensa e estourou todo o milho de pipoca
dragon-misdeed-9 = { $name } cavou um fosso em volta do sofá, com água e tudo
dragon-misdeed-10 = { $name } cobrou pedágio do encanador para usar a escada
dragon-misdeed-11 = { $name } dormiu sobre as moedas de chocolate até virarem uma só
dragon-misdeed-12 = { $name } declarou guerra ao vizinho, no seu melhor papel de carta
dragon-misdeed-13 = { $name } soldou a lata de biscoitos, contra ladrões
dragon-misdeed-14 = { $name } recortou um manto real do meio da toalha de mesa

dragon-snub = { $name } desaparece atrás de uma altiva nuvem de fumaça.

dragon-new-home = { $name } ganhou um vulcãozinho morno, e dizem que é o terror das mariposas.

dragon-trick-1 = soltar anéis de fumaça
dragon-trick-2 = acender uma vela
dragon-trick-3 = pairar no ar
dragon-trick-4 = fazer pão na chapa
dragon-trick-5 = rugir baixinho dentro de casa
dragon-trick-6 = dar um looping
dragon-trick-7 = emprestar um botão
dragon-trick-8 = pousar de propósito
dragon-trick-9 = forjar uma espadinha
dragon-trick-10 = escrever no céu
dragon-trick-11 = cuspir fogos de artifício
dragon-trick-12 = encarar um ganso
