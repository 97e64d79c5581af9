admin-channels-title = Canais
admin-every-channel = O Parlor funciona em todos os canais. Adicione um para restringi-lo.
admin-games-finish-in-place = As partidas em andamento podem ser terminadas onde estão.
admin-add-channel = Adicionar este canal
admin-remove-channel = Remover este canal
admin-allow-everywhere = Liberar em todos
admin-only-channels = O Parlor só funciona nestes canais e nos tópicos deles: { $listed }
admin-too-many-channels = Cabem no máximo { $most } canais na lista. Remova um antes.

admin-switches-title = Jogos
admin-all-on = Está tudo ativado.
admin-games-finish = As partidas em andamento podem ser terminadas.
admin-pick-switch = Desativar ou ativar
admin-is-off = Desativado: ativar
admin-is-on = Ativado: desativar
admin-switched-off = Desativados: { $commands }

admin-reset-title = Zerar os resultados?
admin-reset-done-title = Resultados zerados
admin-reset-done = Esses resultados foram zerados.
admin-reset-player-in-game = Isso apaga os ratings e os resultados de { $name } em { $game } neste servidor. Não dá para desfazer.
admin-reset-player = Isso apaga os ratings e os resultados de { $name } em todos os jogos neste servidor. Não dá para desfazer.
admin-reset-game = Isso apaga os ratings e os resultados de todo mundo em { $game } neste servidor. Não dá para desfazer.
admin-reset-all = Isso apaga os ratings e os resultados de todo mundo em todos os jogos neste servidor. Não dá para desfazer.

admin-language-chosen = Todo mundo aqui vê o Parlor em **{ $language }**.
admin-language-automatic = Todo mundo aqui vê o Parlor em **{ $language }**, conforme o idioma principal do servidor. O Discord só deixa definir isso em servidores da Comunidade, então talvez você precise escolher um aqui.
admin-language-title = Idioma
admin-language-reach = As partidas em andamento mantêm o idioma. As respostas privadas seguem o /settings de cada pessoa.

admin-daily-title = Postagem diária
admin-daily-on = O Parlor vai postar os problemas de cada dia em { $channel }. A primeira postagem sai { $next }.
admin-daily-needs = Ele precisa de permissão para ver esse canal e enviar mensagens nele. Para desativar, use /admin daily sem a opção channel.
admin-daily-off = A postagem diária está desativada. Para ativar, use /admin daily com a opção channel.
admin-daily-hour-alone = Informe a opção channel junto com hour. Sem nenhuma das duas, a postagem é desativada.
admin-daily-not-installed = O Parlor não é membro deste servidor, então não pode postar por conta própria. Adicione-o ao servidor primeiro.
admin-daily-other-channel = Este servidor restringe o Parlor a outros canais. Escolha um deles, ou adicione este com /admin channels.
