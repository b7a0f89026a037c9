format: 1
title: Baecula
rules: spqr
date: 208 BC
length: A long battle, over an evening or more
summary: Scipio storms a hill ringed by cliffs, not knowing whether Hasdrubal means to hold it or to slip away to Italy.

history:
  - >-
    A year after taking New Carthage, the young Scipio found Hannibal's brother Hasdrubal camped on a
    terraced hill above the Guadiel. Two more Carthaginian armies were in Spain, so he could not wait.
  - >-
    He pinned the defenders of the cliffs with his light troops, and sent the legions up both flanks.
    Hasdrubal, whose heavy foot were still filing out of the camp, gave up the field and marched off with
    the core of his army. It reached Italy, and died with him at the Metaurus.

briefing:
  - >-
    Carthage chooses in secret. To RUN, it breaks at 100 rout points, but from turn 4 may leave by the
    north-east corner, and wins if more gets away than is lost or left in the camp. To HOLD, it breaks at 135
    and may not leave. Rome breaks at 215.
  - >-
    The game also ends when Carthage has no unrouted unit outside the camp. Rome then wins, unless enough has got away.
  - >-
    An army that means to run must keep its heavy troops in the camp until legionaries have climbed the hill.
    The towers shoot without orders. Phalanxes and horse cannot cross the cliffs, and a rout over the river is fatal.
  - >-
    Most of the legions start off the map, in two wings that enter across the river.

reconstructed:
  - >-
    The battle follows the module "Africanus". It prints no counter values, and its set-up tables break off
    part of the way through. Every hex that it gives is kept; the other places, and the ratings of many units
    and leaders, are our own, chosen to meet its totals for each army.
  - >-
    Its map could not be had. The shapes of the hill, the cliffs and the camp are ours, as are the effects of walls, gates and towers.

first: carthage

map:
  sheets: {rows: 10-42, columns: 0-44, columns_run: west}
  levels:
    - {level: 2, rows: 10-35} # the foot of the hill
    - {level: 3, rows: 10-14, columns: 0-2} # the saddle to the exit
    - {level: 3, rows: 10-33, columns: 3-7} # the east ramp
    - {level: 3, rows: 10-33, columns: 19-21} # the central ramp
    - {level: 3, rows: 10-33, columns: 41-42} # the west ramp
    - {level: 4, rows: 10-31, columns: 5-40} # the terrace
    - {level: 4, rows: 32, columns: 36-40} # the west spur
    - {level: 5, rows: 11-29, columns: 6-35} # the plateau
  cliffs: on
  river: {between: {rows: 41}, and: {rows: 42}}
  stream: {between: {rows: 18-41, columns: 1}, and: {rows: 18-41, columns: 2}}
  exit: [1000-1002, 1100, 1200]
  camp:
    side: carthage
    area: {rows: 13-19, columns: 9-19}
    gates:
      - {between: 1914-1915, and: {rows: 20}}
      - {between: 1314-1315, and: {rows: 12}}
      - {between: [1509, 1609, 1519, 1619], and: {rows: 14-17}}
    towers: [1309, 1319, 1909, 1919, 1913, 1916]
    alarm: [{levels: 4-9}, {rows: 10-30}]

zones:
  velites: 4006-4038
  left: [3841-3843, 3940-3942]
  right: [3702-3704, 3802-3804]

troops:
  PHX: {type: PH, name: African phalanx, size: 10, tq: 7, ma: 4}
  AFHI: {type: HI, name: African heavy foot, size: 5, tq: 6, ma: 5}
  IBHI: {type: HI, name: Iberian heavy foot, size: 7, tq: 8, ma: 5, tags: iberian}
  MAMI: {type: MI, name: Mauritanian foot, size: 4, tq: 5, ma: 5, missile: javelin}
  IBLI: {type: LI, name: Iberian light foot, size: 5, tq: 6, ma: 5, tags: iberian}
  AFLI: {type: LI, name: African light foot, size: 4, tq: 5, ma: 5}
  NULI: {type: LI, name: Numidian light foot, size: 3, tq: 6, ma: 5}
  BAL: {type: SK, name: Balearic slingers, size: 1, tq: 3, ma: 6, missile: sling}
  ARCH: {type: SK, name: Iberian archers, size: 1, tq: 3, ma: 6, missile: bow, tags: iberian}
  NULC: {type: LC, name: Numidian horse, size: 4, tq: 8, ma: 9, tags: numidian}
  IBLN: {type: LN, name: Iberian lancers, size: 4, tq: 7, ma: 8, tags: iberian}
  ELE: {type: EL, name: elephants, size: 5, tq: 5, ma: 7}
  MAR: {type: LI, name: marines, size: 5, tq: 5, ma: 5, tags: velites}
  AVE: {type: VE, name: allied velites, size: 3, tq: 5, ala: yes}
  ARC: {type: RC, name: allied horse, size: 3, tq: 6, ala: yes}

# Troop quality, where a legion's differs from the standard.
legions:
  III: {PR a: 8}
  V: {PR a: 8}
  VII: {VE: 4, HA: 5, PR: 6, AVE: 4, CO: 5, CE: 6, ARC: 5}
  X: {VE: 4, PR a: 8, AVE: 4}

sides:
  - id: rome
    name: Rome
    summary: Bring four legions over the river and up the ramps before the enemy can get away.
    edge: bottom
    withdrawal: 215
    replacements: 1
    replacement: {range: 4, initiative: 3, lines: 1, charisma: 0}
    columns: yes
    wings:
      east wing: 4200-4216
      west wing: 4228-4244
    units:
      left cavalry: {counters: [III-RC, V-RC, VII-RC, X-RC, III-ARC a-b], at: [3841-3843, 3940-3942]}
      right cavalry: {counters: [V-ARC a-b, VII-ARC a-b, X-ARC a-b], at: [3702-3704, 3802-3804]}
      east velites: {counters: [VII-VE a-c, VII-AVE a-b, X-VE a-c, X-AVE a-b, MAR 4-6], at: 4006-4018, zone: velites}
      west velites: {counters: [MAR 1-3, III-VE a-c, III-AVE a-b, V-VE a-c, V-AVE a-b], at: 4026-4038, zone: velites}
      vanguard: {counters: [X-CE, X-CO i, VII-CE, VII-CO i, V-CE, V-CO i, III-CE, III-CO i], at: [4119, 4121, 4123, 4125], stacked: yes}
      east legions: {counters: [VII-HA a-d, VII-PR a-d, VII-CO a-h, X-HA a-d, X-PR a-d, X-CO a-h], wing: east wing}
      west legions: {counters: [III-HA a-d, III-PR a-d, III-CO a-h, V-HA a-d, V-PR a-d, V-CO a-h], wing: west wing}
    lines:
      velites and marines: {troops: [VE, AVE, MAR], gap: 2, long_turns: 2}
      hastati and cohorts: {troops: [HA, CO, CE], gap: 2}
      principes and cohorts: {troops: [PR, CO, CE], gap: 2}
      cavalry: {troops: cavalry, gap: 2}
    leaders:
      Scipio: {rank: commander, elite: yes, range: 8, initiative: 6, lines: 2, charisma: 3, strategy: 7, wing: east wing}
      Laelius: {range: 6, initiative: 4, charisma: 1, commands: infantry, wing: west wing}
      Antonius: {rank: tribune, range: 4, initiative: 3, commands: infantry, at: 4121}
      Cassius: {rank: tribune, range: 4, initiative: 3, commands: infantry, at: 4018, with: [VE, AVE, MAR]}
      Rebilo: {rank: prefect of allies, range: 4, initiative: 2, commands: infantry, wing: east wing}
      Drusus: {rank: prefect of cavalry, range: 4, initiative: 3, at: 3941, zone: left}
      Falco: {rank: prefect of cavalry, range: 4, initiative: 3, at: 3803, zone: right}

  - id: carthage
    name: Carthage
    summary: Hold the cliffs with light troops, and decide in secret whether to fight it out or to save the army.
    edge: top
    withdrawal: 100
    stance: {hold: 135, exit_turn: 4}
    replacements: 1
    replacement: {range: 4, initiative: 3, lines: 1, charisma: 0}
    units:
      slingers: {counters: BAL 1-5, at: [3139, 3237, 3238, 2933, 2935]}
      Iberian light foot: {counters: IBLI 1-6, at: [2922, 2923, 2925, 2927, 2929, 2931]}
      central ramp: {counters: AFLI 1-4, at: [2919, 3019, 2920, 2921]}
      east cliff: {counters: [MAMI 1-4, AFLI 5-6, NULI 1-2], at: [3114-3117, 3111, 3112, 3108, 3109]}
      lancers: {counters: IBLN 1-4, at: 1625-1628}
      Numidian horse: {counters: NULC 1-5, at: 2605-2609}
      phalanxes: {counters: PHX 1-5, at: 1810-1819}
      African heavy foot: {counters: AFHI 1-7, at: 1711-1717}
      Iberian heavy foot: {counters: IBHI 1-5, at: 1612-1616}
      towers: {counters: [ARCH 1-4, BAL 6-7], at: [1309, 1319, 1909, 1919, 1913, 1916]}
      elephants: {counters: ELE 1-2, at: [1411, 1412], optional: yes}
    lines:
      skirmishers: {troops: [BAL, ARCH], gap: 2}
      heavy foot: {troops: [PHX, AFHI, IBHI, BAL, ARCH]}
      light foot: {troops: [MAMI, IBLI, AFLI, NULI, BAL, ARCH]}
      lancers: {troops: [IBLN, BAL, ARCH]}
      Numidian horse: {troops: [NULC, BAL, ARCH]}
      elephants: {troops: [ELE, BAL, ARCH]}
    leaders:
      Hasdrubal: {rank: commander, range: 7, initiative: 5, lines: 2, charisma: 2, strategy: 6, at: 1914}
      Hanno: {range: 5, initiative: 5, charisma: 1, at: 1714, with: AFHI}
      Masinissa: {range: 6, initiative: 5, charisma: 2, commands: [cavalry, NULI], at: 2605}
      Bostar: {range: 5, initiative: 4, commands: [infantry, cavalry], at: 1614, with: IBHI}
      Himilco: {range: 5, initiative: 3, commands: [infantry, cavalry], at: 2921, with: [IBLI, AFLI, NULI]}
      Aspanio: {range: 4, initiative: 3, charisma: 1, commands: cavalry, at: 1625}
