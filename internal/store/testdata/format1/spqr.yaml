format: 1
title: The Sucro
rules: spqr
date: 209 BC
length: About 20 minutes
summary: One legion meets a Punic column in open country, in a small battle that teaches lines, skirmishing and shock.
briefing:
  - Leaders act one at a time, the lowest Initiative first. When yours comes up, select a line near him and send it forward with one command, or give a few single orders.
  - Let the light troops throw their missiles, and then charge with the heavy foot. A unit routs when its hits reach its troop quality. Legionaries beat any foot but the phalanx, and the phalanx fears only for its flanks.
  - Each unit lost adds rout points. Rome breaks at 35, and Carthage at 45.
map:
  sheets: {rows: 10-26, columns: 1-20}
  levels: {level: 2, rows: 16-19, columns: 1-3}
  woods: [1719-1720, 1819-1820, 1919]
troops:
  PHX: {type: PH, name: African phalanx}
  IBHI: {type: HI, name: Iberian heavy foot, tq: 7}
  IBMI: {type: MI, name: Iberian levy, size: 5, tq: 6}
  BAL: {type: SK, name: Balearic slingers}
  NULC: {type: LC, name: Numidian horse, tq: 7, tags: numidian}
  ELE: {type: EL}
legions:
  I: {}
sides:
  - id: rome
    name: Rome
    summary: Screen with the velites, then send the legion at the levies and turn on the phalanx.
    edge: bottom
    withdrawal: 35
    units:
      velites: {counters: I-VE a-c, at: [2108, 2110, 2112]}
      legion: {counters: [I-HA a-b, I-PR a-d, I-HA c-d], at: 2307-2314}
      triarii: {counters: I-TR a-b, at: 2510-2511}
      horse: {counters: I-RC a-b, at: 2316-2317}
    lines:
      velites: {troops: VE, gap: 2}
      legion: {troops: [HA, PR], gap: 2}
      triarii: {troops: TR, gap: 2}
      horse: {troops: RC, gap: 2}
    leaders:
      Laelius: {rank: commander, range: 7, initiative: 5, lines: 2, charisma: 2, strategy: 6, at: 2411}
      Cassius: {rank: tribune, range: 4, initiative: 3, at: 2210}
      Drusus: {rank: prefect of cavalry, range: 4, initiative: 2, at: 2316}
  - id: carthage
    name: Carthage
    summary: Push the phalanx through the legion's centre, and send the Numidians round its flank.
    edge: top
    withdrawal: 45
    units:
      slingers: {counters: BAL 1-3, at: [1508, 1510, 1512]}
      main line: {counters: [IBMI 1-2, IBHI 1, PHX 1-2, IBHI 2, IBMI 3-4], at: 1306-1315}
      elephants: {counters: ELE 1, at: 1404}
      horse: {counters: NULC 1-2, at: 1317-1318}
    lines:
      slingers: {troops: BAL, gap: 2}
      main line: {troops: [IBMI, IBHI, PHX]}
      horse: {troops: NULC, gap: 2}
    leaders:
      Hanno: {rank: commander, range: 7, initiative: 5, lines: 2, charisma: 1, strategy: 5, at: 1211}
      Bostar: {range: 5, initiative: 3, at: 1408}
      Naravas: {range: 4, initiative: 4, charisma: 1, commands: cavalry, at: 1317}
