format: 1
title: A pitched battle
rules: onehour
date: 218 to 201 BC
length: A short battle of 15 turns
summary: Six units a side meet on open ground, and whoever eliminates more of the enemy wins.
briefing:
  - A die gives each side its army, and each turn opens with a chance card. A unit is eliminated at 15 hits. Blows at a flank or rear count double, so pin the enemy from the front and ride round him.
  - After turn 15 the side that has eliminated more units wins.
options: {punic: on, chance_cards: on}
attacker: carthage
terrain:
  wood: [[0, 14, 5, 22]]
  hill: [[29, 14, 36, 22]]
roles:
  attacker: {zone: [0, 0, 36, 8]}
  defender: {zone: [0, 28, 36, 36]}
sides:
  - id: rome
    summary: Armoured legions, slow and very hard to break from the front.
  - id: carthage
    summary: Fewer heavy infantry, but Gauls, horsemen and elephants to turn a flank.
