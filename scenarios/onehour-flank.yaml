extends: onehour-pitched
title: Flank attack
summary: Half an army holds the defender's eyes to the front, while the other half marches round his flank.

briefing:
  - >-
    Three of the attacker's units arrive on turn 3, on the side edge to the defender's left, in the
    defender's half of the table.
  - >-
    After turn 15 the side that holds the hilltop wins. If neither does, the side that has eliminated
    more units wins.

terrain:
  wood: null
  hill: [[10, 20, 22, 28]]
  marsh: [[0, 9, 4, 17]]

objectives: [[16, 24]]

roles:
  attacker:
    zone: [4, 0, 32, 8]
    arrivals: [{turn: 3, units: 3, edge: east, between: [18, 36]}]
  defender: {zone: [4, 20, 28, 28], heading: 180}
