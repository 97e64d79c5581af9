mood-glad-greeting-1 = { $name } já está na porta antes de você abrir.
mood-glad-greeting-2 = { $name } acorda de um cochilo e finge que está de pé há horas.
mood-glad-greeting-3 = { $name } estava esquentando o seu lugar.
mood-glad-greeting-4 = { $name } estava na janela, esperando você.
mood-glad-greeting-5 = { $name } surge de dentro do cesto de roupa suja.
mood-glad-greeting-6 = { $name } larga tudo, inclusive o que era de vidro.
mood-glad-greeting-7 = { $name } reconheceu seus passos lá da esquina.

mood-restless-greeting-1 = { $name } anda de um lado para o outro.
mood-restless-greeting-2 = { $name } olha para você, depois para o relógio.
mood-restless-greeting-3 = { $name } não sossega.

mood-cross-greeting-1 = { $name } tem uma lista de reclamações, mas gostou que você veio.
mood-cross-greeting-2 = { $name } olha feio e chega um pouquinho mais perto.
mood-cross-greeting-3 = { $name } está fazendo bico bem onde você não tem como não ver.

mood-aloof-greeting-1 = { $name } mal levanta os olhos.
