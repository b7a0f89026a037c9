format: 1
title: Lake Trasimene, for DBA
rules: dba
date: 217 BC
length: One short battle
summary: The legions are in column on the lake road, with their flank to the hills and too few PIPs to turn in time.

history:
  - >-
    Hannibal let the consul Flaminius see his camp at the far end of the lake shore, and by night hid the
    Gauls, the light troops and the cavalry along the slopes above the road.
  - >-
    The Romans marched in at dawn, in fog, and were struck along their whole length before they could
    form. Flaminius and fifteen thousand men were killed. Only the vanguard broke out, to be
    rounded up the next day.

briefing:
  - >-
    An army that reaches its panic level tests at the end of every turn, and loses if it fails. Rome's
    is 5 losses and Carthage's 4; psiloi count as half.
  - >-
    Carthage moves first, with a die for Hannibal and one for the Gauls. Maharbal shuts the western defile
    in the second bound, and rolls a third. Rome has one for Flaminius and one for the vanguard.
  - >-
    An element that is hit in the flank turns to face, and then has the lake behind it. Troops that recoil into
    the water are lost.

reconstructed:
  - >-
    This is our own design, after Polybius 3.82-85 and Livy 22.4-7. They give the place of each part of the
    ambush, though which stretch of shore they mean is disputed. The table, the number of elements and the
    panic levels are ours. Rome wins by doing far better than it did.

table: {width: 3200, depth: 1600, deploy: 400}
camps: off
first: carthage
terrain:
  - kind: lake
    outline: [[0, 0], [3200, 0], [3200, 180], [2700, 240], [2200, 330], [1600, 350], [1000, 330], [500, 300], [0, 360]]
  - {kind: road, line: [[0, 520], [2500, 520], [2900, 600], [3200, 800]]}
  - {kind: steep-hill, outline: [[0, 900], [300, 960], [520, 1300], [480, 1600], [0, 1600]], crest: [[120, 1300]]}
  - {kind: hill, outline: [[640, 1600], [700, 1160], [1100, 1000], [1900, 1020], [2400, 1180], [2440, 1600]], crest: [[1000, 1400], [2100, 1400]]}
  - {kind: hill, at: [2900, 1100], width: 520, depth: 700}

sides:
  - id: rome
    summary: Turn a column into a line, a PIP at a time, and get away from the water.
    panic: 5
    generals:
      - {name: Flaminius, rides: Cv, modifier: -1}
      - {name: The tribune, rides: Bd}
    files:
      - {at: [2300, 520], heading: 90, command: The tribune, elements: [Ps, The tribune, Bd, Ax]}
      - {at: [1900, 520], heading: 90, command: The tribune, elements: [Bd, Bd]}
      - {at: [1620, 520], heading: 90, elements: [Flaminius, Bd, Bd]}
      - {at: [1240, 520], heading: 90, elements: [Bd, Bd, Sp]}
      - {at: [920, 520], heading: 90, elements: [Sp, Ax, Ps, Cv]}

  - id: carthage
    summary: Come down off the hills all at once, and drive the column into the lake before it can form.
    panic: 4
    generals:
      - {name: Hannibal, rides: Sp}
      - {name: Ducarius, rides: Wb}
      - {name: Maharbal, rides: Cv}
    files:
      - {at: [940, 1040], command: Ducarius, elements: [Wb]}
      - {at: [1100, 1040], command: Ducarius, elements: [Wb, Wb]}
      - {at: [1260, 1040], command: Ducarius, elements: [Ducarius, Wb]}
      - {at: [1420, 1040], command: Ducarius, elements: [Wb]}
      - {at: [1900, 1080], elements: [Ps]}
      - {at: [2060, 1080], elements: [Ps]}
      - {at: [2760, 520], heading: 270, elements: [Sp]}
      - {at: [2760, 680], heading: 270, elements: [Hannibal]}
      - {at: [2760, 840], heading: 270, elements: [Ax]}
      - {at: [2760, 1000], heading: 270, elements: [Ax]}
    arrivals:
      - name: Horse at the defile
        turn: 2
        files:
          - {at: [280, 480], heading: 90, command: Maharbal, elements: [Cv]}
          - {at: [280, 640], heading: 90, command: Maharbal, elements: [Maharbal]}
          - {at: [280, 800], heading: 90, command: Maharbal, elements: [LH]}
