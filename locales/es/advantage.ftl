advantage-word-advantage = ventaja
advantage-word-disadvantage = desventaja
