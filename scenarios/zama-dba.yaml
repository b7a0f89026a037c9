format: 1
title: Zama, for DBA
rules: dba
date: 202 BC
length: One battle, in one sitting
summary: Elephants, mercenaries, levies and veterans, one after another, against legions that wait for their cavalry.

history:
  - >-
    Recalled from Italy to face Scipio, Hannibal put eighty elephants in front, then mercenaries, then the
    levies of Carthage, and his own veterans last. Scipio left lanes through the legions for the elephants
    to run down, and both his wings of horse chased their opponents off the field.
  - >-
    The legions wore through two lines and met the veterans on level terms. Then Masinissa and Laelius
    came back, and charged Hannibal's rear.

briefing:
  - >-
    An army that reaches its panic level tests at the end of every turn, and loses if it fails. Rome's
    is 4 losses and Carthage's 8; psiloi and elephants count as half.
  - >-
    Carthage moves first. Hannibal rolls PIPs for the levies, the veterans and the horse, and his captain for the rest.
    Velites stand in the lanes between the legions, and an elephant dies if they beat it.
  - >-
    Most of Masinissa's Numidians are away in pursuit. From its sixth bound Rome rolls a die in each, and on a
    4 or more they return behind the veterans, with PIPs of their own.

reconstructed:
  - >-
    This is our own design, after Polybius 15.9-14 and Livy 30.32-35. They give the lanes, the three lines
    and the cavalry's return. The number of elements, the panic levels and the roll for Masinissa are
    ours, and so is starting with part of the pursuit under way.

table: {width: 2800, depth: 2400}
camps: off
first: carthage

troops:
  LEV: {like: Sp, name: levies, foot: 3, mounted: 3}
  VET: {like: Bd, name: veterans}

sides:
  - id: rome
    summary: Kill the elephants with velites, grind down two lines, and hold the veterans until the cavalry returns.
    panic: 4
    generals:
      - {name: Scipio, rides: Cv}
      - {name: Masinissa, rides: LH}
    files:
      - {at: [600, 700], elements: [Cv]}
      - {at: [760, 700], elements: [Cv]}
      - {at: [920, 700], elements: [Bd]}
      - {at: [1080, 700], elements: [Ps]}
      - {at: [1240, 700], elements: [Bd, Bd, Sp, Scipio]}
      - {at: [1400, 700], elements: [Ps]}
      - {at: [1560, 700], elements: [Bd, Bd, Sp]}
      - {at: [1720, 700], elements: [Ps]}
      - {at: [1880, 700], elements: [Bd]}
      - {at: [2040, 700], elements: [LH]}
    arrivals:
      - name: Masinissa's return
        turn: 6
        roll: 4
        files:
          - {at: [1240, 2220], heading: 180, command: Masinissa, elements: [LH]}
          - {at: [1400, 2220], heading: 180, command: Masinissa, elements: [Masinissa]}
          - {at: [1560, 2220], heading: 180, command: Masinissa, elements: [LH]}

  - id: carthage
    summary: Spend the elephants and two lines to tire the legions, then finish them with the veterans.
    panic: 8
    generals:
      - {name: Hannibal, rides: VET}
      - {name: The captain, rides: Ax}
    files:
      - {at: [1080, 1200], command: The captain, elements: [El]}
      - {at: [1400, 1200], command: The captain, elements: [El]}
      - {at: [1720, 1200], command: The captain, elements: [El]}
      - {at: [920, 1540], command: The captain, elements: [Ax]}
      - {at: [1080, 1540], command: The captain, elements: [Ax]}
      - {at: [1240, 1540], command: The captain, elements: [Wb, Wb]}
      - {at: [1400, 1540], command: The captain, elements: [The captain]}
      - {at: [1560, 1540], command: The captain, elements: [Wb, Wb]}
      - {at: [1720, 1540], command: The captain, elements: [Ax]}
      - {at: [1880, 1540], command: The captain, elements: [Ps]}
      - {at: [1240, 1780], elements: [LEV]}
      - {at: [1400, 1780], elements: [LEV]}
      - {at: [1560, 1780], elements: [LEV]}
      - {at: [1080, 1960], elements: [VET]}
      - {at: [1240, 1960], elements: [VET]}
      - {at: [1400, 1960], elements: [Hannibal]}
      - {at: [1560, 1960], elements: [VET]}
      - {at: [1720, 1960], elements: [VET]}
      - {at: [680, 1540], elements: [Cv]}
      - {at: [2120, 1540], elements: [LH]}
