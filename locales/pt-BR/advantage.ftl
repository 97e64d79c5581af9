advantage-word-advantage = vantagem
advantage-word-disadvantage = desvantagem
