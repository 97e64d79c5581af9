mistakes-none = Nenhuma escolha desperdiçou pontos esperados.
mistakes-heading = As escolhas que mais custaram pontos esperados:
mistakes-line = **{ $cost }**: { $choice }; era melhor { $better }.
mistakes-totals = Total de pontos esperados desperdiçados: { $totals }.
