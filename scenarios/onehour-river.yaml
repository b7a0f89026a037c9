extends: onehour-pitched
title: River crossing
summary: A thin guard holds a ford and a bridge until help comes, while the attacker tries to force the river.

briefing:
  - >-
    The river can be crossed only at the ford and the bridge, and a unit that fights from the water
    does half damage. Two defenders hold the bank, and three more arrive on turn 4, on the north edge.
  - >-
    After turn 15 the side that holds more of the two objectives on the north bank wins. If that is
    level, the side that has eliminated more units wins.

terrain:
  hill: null
  river: [[0, 16.5, 36, 19.5]]
  ford: [[1, 16.5, 15, 19.5]]
  bridge: [[22, 16.5, 32, 19.5]]
  road: [[27, 0, 27, 36]]
  wood: [[14, 23, 20, 29]]

objectives: [[7, 23], [27, 23]]

roles:
  attacker: {zone: [0, 0, 36, 12]}
  defender:
    units: 5
    zone: [0, 20, 36, 36]
    posts: [[27, 22], [7, 22]]
    arrivals: [{turn: 4, units: 3}]
