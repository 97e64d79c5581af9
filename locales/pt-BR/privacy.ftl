privacy-contact = Para dúvidas ou correções, fale com quem mantém este bot: { $contact }

privacy-export-title = Seus dados
privacy-export = Aqui está tudo o que o Parlor guarda sobre você, tabela por tabela.
privacy-too-large = Seus dados passam de 9 MiB, o que é demais para um anexo. Peça uma cópia a quem mantém este bot.
privacy-too-large-with-contact = Seus dados passam de 9 MiB, o que é demais para um anexo. Peça uma cópia a quem mantém este bot: { $contact }.

privacy-erase-title = Apagar seus dados?
privacy-erase-warning = Com isso, você desiste das partidas em aberto e apaga seu nome, seus resultados, seus ratings e seu pet em todos os servidores. Quem jogou contra você mantém os próprios resultados. Não dá para desfazer.
privacy-erased-title = Dados apagados
privacy-erased = O Parlor não guarda mais nada sobre você. Se jogar de novo, você começa do zero.
