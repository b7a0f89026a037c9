format: 1
title: The Metaurus, for DBA
rules: dba
date: 207 BC
length: One short battle
summary: Elephants and Spaniards in depth against the Roman left, in a race with Nero's march behind the line.

history:
  - >-
    Hasdrubal had crossed the Alps to join Hannibal, and found both consuls in front of him: Nero had come
    up from the south in secret. He tried to slip away by night, and was caught against the river.
  - >-
    With his Gauls safe behind a ravine, he attacked Livius on a narrow front. The fight hung level
    until Nero led some cohorts along the back of the Roman army and into the Spaniards' flank.
    Hasdrubal died with his men.

briefing:
  - >-
    An army that reaches its panic level tests at the end of every turn, and loses if it fails. Rome's
    is 4 losses and Carthage's 5; psiloi and elephants count as half.
  - >-
    Carthage moves first. From its fourth bound Rome rolls a die in each, and on a 4 or more Nero
    appears on the Spaniards' flank. He rolls his own PIPs.
  - >-
    Nobody can cross the ravine in front of the Gauls. Elephants are a danger to blades, but die if
    psiloi or auxilia beat them.

reconstructed:
  - >-
    This is our own design, after Polybius 11.1-3 and Livy 27.46-49. They give the hill, the deep right wing
    and Nero's march; the site is not known. The table, the number of elements, the panic levels and the
    roll for Nero are ours.

table: {width: 2800, depth: 2000}
camps: off
first: carthage
terrain:
  - kind: great-river # the Metaurus
    outline: [[900, 2000], [1400, 1860], [2100, 1800], [2800, 1700], [2800, 1860], [2100, 1960], [1800, 2000]]
  - {kind: steep-hill, at: [2360, 1400], width: 760, depth: 440}
  - {kind: cliff, outline: [[1960, 1080], [2300, 1000], [2800, 1020], [2800, 1160], [2300, 1140], [1980, 1180]]} # the ravine

troops:
  VET: {like: Bd, name: Spanish veterans}
  LIG: {like: Ax, name: Ligurians}

sides:
  - id: rome
    summary: Stand up to the elephants and the Spaniards until Nero comes round.
    panic: 4
    generals:
      - {name: Livius, rides: Cv}
      - {name: Nero, rides: Bd}
    files:
      - {at: [640, 560], elements: [Cv]}
      - {at: [800, 560], elements: [Bd]}
      - {at: [960, 560], elements: [Bd, Livius]}
      - {at: [1120, 560], elements: [Bd, Sp]}
      - {at: [1280, 560], elements: [Bd]}
      - {at: [1440, 560], elements: [Bd]}
      - {at: [1600, 560], elements: [Ax]}
      - {at: [1120, 640], elements: [Ps]}
      - {at: [2200, 760], elements: [Ax]}
      - {at: [2360, 760], elements: [Ps]}
    arrivals:
      - name: Nero's march
        turn: 4
        roll: 4
        files:
          - {at: [320, 840], heading: 90, command: Nero, elements: [Bd]}
          - {at: [320, 1000], heading: 90, command: Nero, elements: [Nero]}
          - {at: [320, 1160], heading: 90, command: Nero, elements: [Bd]}

  - id: carthage
    summary: Break the Roman left with elephants and veterans, and do it soon.
    panic: 5
    generals:
      - {name: Hasdrubal, rides: Cv}
    files:
      - {at: [640, 1300], elements: [LH]}
      - {at: [800, 1300], elements: [VET, VET]}
      - {at: [960, 1300], elements: [El]}
      - {at: [1120, 1300], elements: [VET, VET, Hasdrubal]}
      - {at: [1280, 1300], elements: [El]}
      - {at: [1440, 1300], elements: [LIG, Ps]}
      - {at: [1600, 1300], elements: [LIG, LIG]}
      - {at: [2200, 1300], elements: [Wb]}
      - {at: [2360, 1300], elements: [Wb]}
      - {at: [2520, 1300], elements: [Wb]}
