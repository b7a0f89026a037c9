extends: onehour-pitched
title: Hold the hill
summary: Two units hold a hill against a whole army, and look over their shoulders for the rest of their own.

briefing:
  - >-
    A unit that is nearer the top of the hill than its attacker takes half the hits. The other four
    defenders arrive on turn 3, on the north edge.
  - >-
    After turn 15 the side that holds the hilltop wins. If neither does, the side that has eliminated
    more units wins.

terrain:
  hill: [[12, 19, 24, 27]]
  wood: [[28, 10, 36, 18]]

objectives: [[18, 23]]

roles:
  attacker: {zone: [0, 0, 36, 8]}
  defender:
    zone: [12, 19, 24, 27]
    arrivals: [{turn: 3, units: 4}]
