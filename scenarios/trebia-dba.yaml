format: 1
title: The Trebia, for DBA
rules: dba
date: 218 BC
length: One short battle
summary: Chilled legions with a river behind them, horse and elephants on both wings, and Mago in the brambles.

history:
  - >-
    In midwinter Hannibal's Numidians drew the consul Sempronius out of camp at dawn, and his army waded
    the swollen Trebia without breakfast. The Carthaginians, warm and fed, met it on the open plain.
  - >-
    Horse and elephants stripped away the Roman wings, and Mago rose from an overgrown stream bed with two
    thousand men to attack the rear. Only the ten thousand who cut through the centre left in good order.

briefing:
  - >-
    An army that reaches its panic level tests at the end of every turn, and loses if it fails. Rome's
    is 7 losses and Carthage's 4; psiloi and elephants count as half.
  - >-
    Mago rises from the stream bed, behind the Roman left, in Carthage's third bound. He rolls his own PIPs.
    From turn 5 the cold tells, and Romans fight at -1 in their own bound.
  - >-
    Roman blades beat any foot in the open, but die if warband beat them. The river is in flood, and
    troops that recoil into it are lost.

reconstructed:
  - >-
    This is our own design, after Polybius 3.71-74 and Livy 21.54-56. They give the ambush, the cold and the
    order of each line. The table, the number of elements, the panic levels and the bound of the ambush are ours.

table: {width: 3200, depth: 2000}
camps: off
first: rome
house_rules:
  Cold and hungry:
    when: {side: rome, role: attacking, from_turn: 5}
    factor: -1
terrain:
  - kind: great-river # the Trebia
    outline: [[0, 60], [800, 110], [1600, 40], [2400, 100], [3200, 30], [3200, 200], [2400, 270], [1600, 210], [800, 280], [0, 230]]
  - {kind: rough, outline: [[0, 330], [260, 360], [330, 640], [250, 1000], [120, 1240], [0, 1280]]} # the stream bed
  - {kind: hill, at: [2900, 1830], width: 560, depth: 300}

sides:
  - id: rome
    summary: Walk the legions through the Gauls before the wings give way and the trap shuts.
    panic: 7
    generals:
      - {name: Sempronius, rides: Cv, modifier: -1}
    files:
      - {at: [880, 680], elements: [Cv]}
      - {at: [1040, 680], elements: [Ax]}
      - {at: [1200, 680], elements: [Bd, Sp]}
      - {at: [1360, 680], elements: [Bd]}
      - {at: [1520, 680], elements: [Bd, Sempronius]}
      - {at: [1680, 680], elements: [Bd]}
      - {at: [1840, 680], elements: [Bd]}
      - {at: [2000, 680], elements: [Bd, Sp]}
      - {at: [2160, 680], elements: [Ax]}
      - {at: [2320, 680], elements: [Cv]}
      - {at: [1360, 760], elements: [Ps]}
      - {at: [1840, 760], elements: [Ps]}

  - id: carthage
    summary: Hold the centre, turn both wings with horse and elephants, and spring Mago's ambush.
    panic: 4
    generals:
      - {name: Hannibal, rides: Cv}
      - {name: Mago, rides: Cv}
    files:
      - {at: [720, 1480], elements: [LH]}
      - {at: [880, 1480], elements: [Cv]}
      - {at: [1040, 1480], elements: [El]}
      - {at: [1200, 1480], elements: [Sp]}
      - {at: [1360, 1480], elements: [Ax, Ps]}
      - {at: [1520, 1480], elements: [Wb, Wb]}
      - {at: [1680, 1480], elements: [Wb, Hannibal]}
      - {at: [1840, 1480], elements: [Ax, Ps]}
      - {at: [2000, 1480], elements: [Sp]}
      - {at: [2160, 1480], elements: [El]}
      - {at: [2320, 1480], elements: [Cv]}
      - {at: [2480, 1480], elements: [LH]}
    arrivals:
      - name: Mago's ambush
        turn: 3
        files:
          - {at: [480, 480], heading: 90, command: Mago, elements: [Mago]}
          - {at: [480, 640], heading: 90, command: Mago, elements: [Ax]}
