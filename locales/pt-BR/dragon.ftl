# The dragon alone says "vós", as kings and wizards do in old tales.
dragon-hello = Tremei, mortal! E depois levai-me no colo, que estou com sono.

dragon-happy-1 = Meu coração arde como uma fornalha! Chegai um pouquinho para lá.
dragon-happy-2 = Quando eu dominar o mundo, tereis um pedaço bem jeitoso.
dragon-happy-3 = Sois a joia do meu tesouro.
dragon-happy-4 = Contemplai meus anéis de fumaça! O formato de coração foi sem querer.
dragon-happy-5 = Os bardos hão de cantar esta tarde!
dragon-happy-6 = Sou poderoso, e também estou quentinho.
dragon-happy-7 = Decidi poupar a aldeia.

dragon-content-1 = O reino está em paz. Olhei atrás do sofá.
dragon-content-2 = Contei meu tesouro: quatro botões. Não falta nenhum.
dragon-content-3 = Dormi por mil anos, ou desde o almoço.
dragon-content-4 = Nenhum cavaleiro hoje. Eles me temem.
dragon-content-5 = Rugi, e a panela de pressão respondeu.
dragon-content-6 = Minhas asas cresceram esta noite. Trazei a fita métrica.
dragon-content-7 = Proclamo a gaveta de meias o meu covil.

dragon-restless-1 = Minhas escamas coçam por grandes feitos.
dragon-restless-2 = Estou em brasa, mortal. Cuidado com o tapete.
dragon-restless-3 = Há uma agitação no reino. Sou eu.

dragon-grumpy-1 = Já não constais da profecia.
dragon-grumpy-2 = Estou de mal. É uma arte milenar.
dragon-grumpy-3 = Minha chama está em fogo baixo.

dragon-mad-1 = MALDIÇÃO! Maldição e também ora bolas!
dragon-mad-2 = Reinos já arderam por menos!
dragon-mad-3 = Minha ira é da altura desta mesa!

dragon-hungry-1 = Trazei-me oferendas! Pão de queijo serve.
dragon-hungry-2 = Eu comeria um cavaleiro inteiro.
dragon-hungry-3 = A fornalha clama por lenha.
dragon-hungry-4 = Exijo um boi, ou uma torradinha.
dragon-hungry-5 = Esse estrondo não foi um vulcão.

dragon-bored-1 = Exijo uma missão.
dragon-bored-2 = Partamos para aterrorizar alguma coisa.
dragon-bored-3 = Erguei um castelo, para que eu o derrube.

dragon-meal-1 = Eu mesmo assei, a caminho da goela.
dragon-meal-2 = Um banquete digno das lendas!
dragon-meal-3 = Vossa oferenda foi aceita.
dragon-meal-4 = Mais pimenta. Nada temo. Atchim!
dragon-meal-5 = O queijo coalho não teve a menor chance.
dragon-meal-6 = Carvão de sobremesa? Assim me acostumais mal.
dragon-meal-7 = O pote derreteu. Morreu com honra.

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

dragon-win-1 = Vitória { $game-in }! Tomastes o ouro deles?
dragon-win-2 = Vosso triunfo { $game-in } será entalhado em uma montanha.
dragon-win-3 = Vencestes { $game-in }, como acabo de profetizar.

dragon-loss-1 = Derrota { $game-in }? Dizei-me onde fica a aldeia deles.
dragon-loss-2 = Até eu já perdi { $game-in }. Não houve testemunhas. Depois.
dragon-loss-3 = Esquecei o que houve { $game-in }. Podeis segurar um dos meus botões.

dragon-apology-1 = O grandioso está grandiosamente arrependido.
dragon-apology-2 = Pagarei um botão de indenização.
dragon-apology-3 = Parto agora para o exílio, no Cantinho do Pensamento.

dragon-protest = Calúnia! Não queimei nada o dia inteiro!

dragon-packing = Repousarei em terras distantes. Ponde meu cobertorzinho na mala.

dragon-goodbye-1 = Adeus, alma valente!
dragon-goodbye-2 = Guardarei o tesouro, e os brigadeiros.
dragon-goodbye-3 = Regressai ao raiar do dia! Ou lá pelas onze.
dragon-goodbye-4 = Deixai a luzinha acesa. Pelo bem dos monstros.
dragon-goodbye-5 = Ide, e espalhai minha fama.
dragon-goodbye-6 = Que vosso caminho seja livre de gansos.
dragon-goodbye-7 = Eu vos liberto da minha presença.

dragon-misdeed-1 = { $name } pôs fogo na cortina, mas só um pouco
dragon-misdeed-2 = { $name } levou todas as colherzinhas para o tesouro
dragon-misdeed-3 = { $name } derreteu o controle remoto
dragon-misdeed-4 = { $name } montou um cerco à geladeira
dragon-misdeed-5 = { $name } raptou um anão de jardim
dragon-misdeed-6 = { $name } torrou os boletos antes de você pagar
dragon-misdeed-7 = { $name } desafiou o extintor para um duelo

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
