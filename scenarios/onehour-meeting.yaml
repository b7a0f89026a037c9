extends: onehour-pitched
title: Meeting engagement
summary: Two armies on the march arrive piecemeal, and race for a crossroads.

briefing:
  - >-
    The table starts empty, and a die says who moves first. Each side brings on two units in each of
    the first three turns, beside its road.
  - >-
    After turn 15 the side that holds the crossroads wins. If neither does, the side that has
    eliminated more units wins.

terrain:
  hill: null
  road: [[18, 0, 18, 36], [0, 18, 36, 18]]
  wood: [[4, 22, 10, 28], [26, 8, 32, 14]]

objectives: [[18, 18]]
moves_first: roll

roles:
  attacker: &marching
    zone: null
    arrivals:
      - {turn: 1, units: 2, between: [10, 26]}
      - {turn: 2, units: 2, between: [10, 26]}
      - {turn: 3, units: 2, between: [10, 26]}
  defender: *marching
