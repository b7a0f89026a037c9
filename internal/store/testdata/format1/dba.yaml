format: 1
title: A standard game
rules: dba
date: The Second Punic War
length: One short battle
summary: Twelve elements a side on fresh terrain every time. The place to learn De Bellis Antiquitatis.
briefing:
  - Destroy four of the enemy's elements, or his general, while losing fewer than he does. His camp counts as two.
  - Each bound you roll one die for PIPs. A PIP moves one element, or a whole line that stands corner to corner, so keep your line together.
  - Roman blades beat any foot in the open, but die if warband beat them. Carthage has the better horse, and auxilia who are at home in bad going.
terrain: generated
sides:
  - id: rome
    summary: Walk a solid line of blades into the enemy before his horse gets round it.
    aggression: 3
    generals:
      - {name: Scipio, rides: Cv}
    elements: {Cv: 1, Bd: 6, Sp: 2, Ps: 2}
  - id: carthage
    summary: Win the wings with horse, and aim warband and elephants at the legions.
    aggression: 3
    generals:
      - {name: Hasdrubal, rides: Cv}
    elements: {Cv: 1, LH: 2, El: 1, Sp: 2, Ax: 2, Wb: 2, Ps: 1}
