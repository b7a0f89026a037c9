extends: onehour-pitched
title: Battle on dealt ground
summary: Cards deal the terrain of a large table, and two whole armies deploy on it line by line.

briefing:
  - >-
    One toss gives the choice of edge, and another the choice of who goes first. The sides then take
    turns to deploy three lines, each nearer their own edge. Heavy troops may stand in a flank column
    only in the last line, and then start with 2 hits.
  - After turn 15 the side that has eliminated more units wins.

reconstructed:
  - >-
    The terrain cards and the deployment follow the campaign author's reports. The counts and sizes of
    the features are our own, as are the table geometry, half of the armies and some combat values.

table: [72, 48]
base: 6
terrain: null

terrain_cards:
  hill: {cards: 2, width: 18, depth: 12}
  wood: {cards: 2, width: 12, depth: 12}
  broken: {cards: 2, width: 12, depth: 12}
  town: {cards: 1, width: 8, depth: 8}
  river: {cards: 1, width: 3}
  lines: [18, 12, 6]

roles:
  attacker: {units: 7, zone: null}
  defender: {units: 7, zone: null}
