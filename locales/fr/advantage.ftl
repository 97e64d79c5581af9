advantage-word-advantage = avantage
advantage-word-disadvantage = désavantage
