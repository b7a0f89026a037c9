format: 1
title: Ilipa
rules: spqr
date: 206 BC
length: The largest battle, over a day or by link
summary: Scipio puts his legions on the wings and his doubtful allies in the centre, and falls on both flanks of a larger army.

history:
  - >-
    For days the two armies had formed up on the plain near Seville in the same order, best troops in the
    centre, and gone back to camp. Then Scipio fed his men before dawn, roused the enemy without breakfast,
    and drew up with the legions on the wings.
  - >-
    They marched outward, wheeled, and struck Hasdrubal Gisco's Spanish levies, while his African veterans
    stood idle in the centre, not daring to turn. Only a cloudburst saved part of his army. Carthage never
    fought for Spain again.

briefing:
  - >-
    Rome breaks at 285 rout points, and Carthage at 230. The field is flat and open.
  - >-
    The legions are superior to the levies that face them, and the phalanxes to the Iberians in Rome's centre.
    Whoever brings his strength to bear first should win. This set-up strongly favours Rome.
  - >-
    The first-turn option decides how long Carthage stands and watches.

reconstructed:
  - >-
    The battle follows the module "Africanus". It prints no counter values, and its set-up tables break off
    part of the way through. Every hex that it gives is kept; the other places, and the ratings of many units
    and leaders, are our own, chosen to meet its totals for each army.

first: carthage

# Two maps, the eastern one turned half round.
map:
  sheets:
    - {prefix: Z, rows: 10-42, columns: 0-44, columns_run: west}
    - {prefix: C, rows: 10-42, columns: 4-44, rows_run: north, shift: -4}
  # The hexes that the fold cuts in two.
  aliases: {C4103: Z1100, C3903: Z1300, C3703: Z1500, C3503: Z1700, C3303: Z1900, C3103: Z2100, C2903: Z2300, C2703: Z2500,
    C2503: Z2700, C2303: Z2900, C2103: Z3100, C1903: Z3300, C1703: Z3500, C1503: Z3700, C1303: Z3900, C1103: Z4100}

zones:
  Roman screen: Z3215-C2016
  Punic screen: Z2119-C3120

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
  ATR: {type: TR, name: allied triarii, size: 2, tq: 6, ala: yes}
  IBMI: {type: MI, name: Iberian levy, size: 4, tq: 5, ma: 5, tags: iberian}
  RELI: {type: LI, name: Iberian recruits, size: 3, tq: 5, ma: 5, tags: iberian}
  ALLI: {type: LI, name: Iberian allied foot, size: 7, tq: 5, ma: 5, tags: iberian}
  ALLV: {type: LI, name: Iberian allied levy, size: 7, tq: 4, ma: 5, tags: iberian}
  ALSL: {type: SK, name: allied slingers, size: 1, tq: 3, ma: 6, missile: sling, tags: iberian}
  ALAR: {type: SK, name: allied archers, size: 1, tq: 3, ma: 6, missile: bow, tags: iberian}
  TAR: {type: LC, name: Tarentine horse, size: 3, tq: 5, ma: 8}

# Troop quality, where a legion's differs from the standard.
legions:
  III: {PR a: 8}
  V: {PR a: 8}
  VII: {VE: 4, HA: 5, PR: 6, AVE: 4, CO: 5, CE: 6, ARC: 5, TR: 6, ATR: 5}
  X: {VE: 4, PR a: 8, AVE: 4, TR: 8, ATR: 7}

sides:
  - id: rome
    name: Rome
    summary: Crush both wings with the legions before the phalanxes can reach your weak centre.
    edge: bottom
    withdrawal: 285
    replacements: 1
    replacement: {range: 4, initiative: 3, lines: 1, charisma: 0}
    units:
      skirmishers: {counters: [ALSL 1-3, ALAR 1-4, ALSL 4-6], at: [Z3215, Z3212, Z3209, Z3206, Z3203, C2004, C2007, C2010, C2013, C2016], zone: Roman screen}
      left legions: {counters: [III-HA a-d, III-PR a-d, III-CE, III-CO a-i, V-HA a-d, V-PR a-d, V-CE, V-CO a-i], at: Z3410-Z3427, stacked: yes, shuffle: yes, turns: yes}
      left velites: {counters: [MAR 1-3, III-VE a-c, III-AVE a-b, V-VE a-c, V-AVE a-b], at: Z3615-Z3627, shuffle: yes, turns: yes}
      left cavalry: {counters: [III-RC, V-RC, VII-RC, X-RC, TAR 1], at: Z3823-Z3827, turns: yes}
      Iberian allies: {counters: [ALLI 1-5, ALLV 1-3, ALLI 6-9], at: [Z3303-Z3307, Z3300-Z3302, C1904-C1907]}
      right legions: {counters: [VII-HA a-d, VII-PR a-d, VII-CE, VII-CO a-i, X-HA a-d, X-PR a-d, X-CE, X-CO a-i], at: C1810-C1827, stacked: yes, shuffle: yes, turns: yes}
      right velites: {counters: [MAR 4-6, VII-VE a-c, VII-AVE a-b, X-VE a-c, X-AVE a-b], at: C1615-C1627, shuffle: yes, turns: yes}
      right cavalry: {counters: [III-ARC, V-ARC, VII-ARC, X-ARC, TAR 2], at: C1422-C1426, turns: yes}
      left triarii: {counters: [III-TR a-c, III-ATR a-b, V-TR a-c, V-ATR a-b, VII-TR a], at: Z3900-Z3910, turns: yes}
      right triarii: {counters: [VII-TR b-c, VII-ATR a-b, X-TR a-c, X-ATR a-b], at: C1304-C1312, turns: yes}
    lines:
      skirmishers: {troops: [ALSL, ALAR], gap: 3}
      velites and marines: {troops: [VE, AVE, MAR, ALSL, ALAR], open_order: yes}
      legions: {troops: [HA, PR, CO, CE, ALSL, ALAR], open_order: yes}
      triarii: {troops: [TR, ATR, ALSL, ALAR], open_order: yes}
      Iberian allies: {troops: [ALLI, ALLV, ALSL, ALAR]}
      cavalry: {troops: [cavalry, ALSL, ALAR], gap: 2}
    leaders:
      Scipio: {rank: commander, elite: yes, range: 8, initiative: 6, lines: 2, charisma: 3, strategy: 7, at: C1827}
      Silanus: {range: 6, initiative: 5, charisma: 1, at: Z3428}
      Marcius: {range: 5, initiative: 4, charisma: 1, at: Z3628}
      Antonius: {rank: tribune, range: 4, initiative: 3, commands: infantry, at: C1905}
      Cassius: {rank: tribune, range: 4, initiative: 3, commands: infantry, at: C1627}
      Rebilo: {rank: prefect of allies, range: 4, initiative: 2, commands: infantry, at: C1312}
      Drusus: {rank: prefect of cavalry, range: 4, initiative: 3, at: Z3827}
      Falco: {rank: prefect of cavalry, range: 4, initiative: 3, at: C1426}
      Culchas: {range: 4, initiative: 3, charisma: 1, commands: iberian, at: Z3303}

  - id: carthage
    name: Carthage
    summary: Drive the phalanxes through the Roman centre while your levies and elephants buy time on the wings.
    edge: top
    withdrawal: 230
    replacements: 1
    replacement: {range: 4, initiative: 3, lines: 1, charisma: 0}
    surprised: yes
    units:
      Numidian horse: {counters: NULC 1-6, at: Z1929-Z1934}
      elephants: {counters: ELE 1-6, at: [Z2127, Z2129, Z2131, C3129, C3131, C3133]}
      skirmishers: {counters: [BAL 1-4, ARCH 1-3, BAL 5-8], at: [Z2116, Z2113, Z2110, Z2107, Z2104, Z2101, C3105, C3108, C3111, C3114, C3117], zone: Punic screen}
      Numidians and Moors: {counters: [NULI 1-3, MAMI 1-4], at: [Z1925-Z1927, Z1923, Z1924, Z1823, Z1824]}
      right wing: {counters: IBMI 1-12, at: Z1911-Z1922}
      right supports: {counters: [RELI 1-6, AFLI 1-6], at: Z1811-Z1822}
      phalanxes: {counters: PHX 1-10, at: Z1910-C3312}
      heavy foot: {counters: [IBHI 1-5, AFHI 1-7], at: [Z1801-Z1805, C3404-C3410]}
      left wing: {counters: [IBMI 13-25, IBLI 1-4], at: C3313-C3329}
      left supports: {counters: [RELI 7-14, IBLI 5-10], at: C3414-C3427}
      lancers: {counters: IBLN 1-5, at: C3330-C3334}
    lines:
      skirmishers: {troops: [BAL, ARCH], gap: 3}
      heavy foot: {troops: [PHX, AFHI, IBHI, BAL, ARCH]}
      medium and light foot: {troops: [MAMI, IBMI, IBLI, AFLI, NULI, RELI, BAL, ARCH]}
      lancers: {troops: [IBLN, BAL, ARCH]}
      Numidian horse: {troops: [NULC, BAL, ARCH]}
      elephants: {troops: [ELE, BAL, ARCH], gap: 2}
    leaders:
      Gisco: {name: Hasdrubal Gisco, rank: commander, range: 6, initiative: 4, charisma: 1, strategy: 4, at: C3310}
      Mago: {range: 6, initiative: 5, charisma: 1, at: Z1910}
      Masinissa: {range: 6, initiative: 5, charisma: 2, commands: [cavalry, NULI], at: Z1934}
      Bostar: {range: 5, initiative: 4, at: Z1917}
      Himilco: {range: 5, initiative: 3, at: C3311}
      Attenes: {range: 4, initiative: 3, charisma: 1, commands: iberian, at: C3329}
      Cartalo: {range: 5, initiative: 4, charisma: 1, commands: cavalry, at: C3334}
