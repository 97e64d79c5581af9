advantage-word-advantage = Vorteil
advantage-word-disadvantage = Nachteil
