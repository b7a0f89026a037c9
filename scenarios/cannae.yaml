format: 1
title: Cannae
rules: dba
date: 216 BC
length: One long battle
summary: The largest army that Rome ever raised means to walk through Hannibal's centre. Hannibal means to let it try.

history:
  - >-
    After two years of defeats, Rome put eight legions and their allies into one army and sent both
    consuls to end the war in a day. On the plain beside the Aufidus, Varro packed the foot into
    columns far deeper than usual, to break the enemy's line by sheer weight.
  - >-
    Hannibal pushed his Gauls and Spaniards forward in a crescent, and held his Libyan veterans back at
    either end. The crescent gave ground, the Libyans turned inward, and the heavy cavalry, having
    scattered both Roman wings, rode into the legions from behind. Few of those inside got out.

briefing:
  - >-
    An army that reaches its panic level tests at the end of every turn, and loses if it fails. Rome's
    is 26 losses and Carthage's 18; skirmishers count as half.
  - >-
    The sides roll for the first bound of each turn. Each leader rolls his own PIPs. The
    commander-in-chief gives the first order, and with it can advance a whole line.
  - >-
    The legions must keep their columns and keep advancing until they meet the enemy.
  - >-
    A chip adds 1 to a fight or has it rolled again. Hannibal's initiative chips can also seize the
    first bound or give an extra order.

reconstructed:
  - >-
    The special rules, troops, leaders and panic levels follow Daniel Burkley's scenario. Its map could
    not be had, so the table, the deployment and the commands are our own, after Polybius.

table: {width: 4800, depth: 2400, deploy: 1000}
camps: off
terrain:
  - kind: great-river # the Aufidus
    outline: [[40, 0], [160, 0], [160, 2400], [35, 2400], [55, 2200], [45, 2000], [15, 1800], [0, 1600],
      [15, 1400], [45, 1200], [60, 1000], [40, 800], [10, 600], [0, 400], [15, 200]]

special:
  initiative: on
  battlelines: on
  deep_files: on
  short_support: on

troops:
  SK: {like: Ps, name: skirmishers}
  PSK: {like: Ps, name: penal skirmishers, foot: 1, mounted: 1}
  AUX: {like: Ax, name: auxiliaries}
  HAUX: {like: Ax, name: heavy auxiliaries, mounted: 3}
  RSD: {like: Bd, name: swordsmen}
  ISD: {like: Bd, name: Italian swordsmen, foot: 4}
  PSD: {like: Bd, name: penal swordsmen, foot: 3}
  HSP: {like: Sp, name: heavy spears, foot: 5}
  PSP: {like: Sp, name: penal spears, foot: 3, mounted: 3}
  SP: {like: Sp, triarii: on}
  WB: {like: Wb}
  HC: {like: Cv, name: heavy cavalry}
  MC: {like: Cv, name: Italian cavalry, foot: 2, mounted: 2, unsupported: on}
  LC: {like: LH, name: light cavalry}
  GUARD: {like: Cv, name: guards, foot: 4, mounted: 4}
  VET: {like: Cv, name: veteran cavalry, mounted: 4}

sides:
  - id: rome
    edge: top
    summary: Break the Gauls with the weight of twelve columns before your cavalry is gone.
    panic: 26
    generals:
      - {name: Varro, rides: HC, modifier: -1, advantage_chips: 1}
      - {name: Paulus, rides: HC, advantage_chips: 1}
      - {name: Servilius, rides: HC, modifier: -1, advantage_chips: 1}
      - {name: Atilius, rides: RSD, modifier: -1, advantage_chips: 1}
    files:
      - {at: [400, 1680], command: Paulus, elements: [HC], wing: river}
      - {at: [560, 1680], command: Paulus, elements: [Paulus], wing: river}
      - {at: [720, 1680], command: Paulus, elements: [HC], wing: river}
      - {at: [880, 1680], command: Paulus, elements: [HAUX, AUX]}
      - {at: [1040, 1680], command: Paulus, elements: [HAUX, AUX]}
      - {at: [1200, 1600], command: Servilius, elements: [SK, ISD, ISD, ISD, SP], legion: on}
      - {at: [1360, 1600], command: Servilius, elements: [PSK, PSD, PSD, PSD, PSP], legion: on}
      - {at: [1520, 1600], command: Servilius, elements: [SK, RSD, RSD, RSD, SP], legion: on}
      - {at: [1680, 1600], command: Servilius, elements: [SK, RSD, RSD, RSD, SP], legion: on}
      - {at: [1840, 1600], command: Servilius, elements: [SK, RSD, RSD, RSD, SP], legion: on}
      - {at: [2000, 1600], command: Servilius, elements: [SK, RSD, RSD, RSD, RSD, SP, Servilius], legion: on}
      - {at: [2160, 1600], command: Atilius, elements: [SK, RSD, RSD, RSD, Atilius, SP], legion: on}
      - {at: [2320, 1600], command: Atilius, elements: [SK, RSD, RSD, RSD, SP], legion: on}
      - {at: [2480, 1600], command: Atilius, elements: [SK, RSD, RSD, RSD, SP], legion: on}
      - {at: [2640, 1600], command: Atilius, elements: [PSK, PSD, PSD, PSD, PSP], legion: on}
      - {at: [2800, 1600], command: Atilius, elements: [SK, ISD, ISD, ISD, SP], legion: on}
      - {at: [2960, 1600], command: Atilius, elements: [SK, ISD, ISD, ISD, SP], legion: on}
      - {at: [3120, 1680], command: Varro, elements: [HAUX, AUX]}
      - {at: [3280, 1680], command: Varro, elements: [HAUX, AUX]}
      - {at: [3440, 1680], command: Varro, elements: [Varro], wing: plain}
      - {at: [3600, 1680], command: Varro, elements: [HC], wing: plain}
      - {at: [3760, 1680], command: Varro, elements: [MC], wing: plain}
      - {at: [3920, 1680], command: Varro, elements: [MC], wing: plain}
      - {at: [4080, 1680], command: Varro, elements: [LC], wing: plain}

  - id: carthage
    edge: bottom
    summary: Give ground in the centre, win a wing, and bring the horse round behind the legions.
    panic: 18
    generals:
      - {name: Hannibal, rides: GUARD, modifier: 1, advantage_chips: 2, initiative_chips: 2}
      - {name: Mago, rides: HC, advantage_chips: 1}
      - {name: Marharbal, rides: VET, advantage_chips: 1}
      - {name: Hanno, rides: HC, modifier: -1, advantage_chips: 1}
    files:
      - {at: [240, 880], command: Marharbal, elements: [HC, LC], wing: river}
      - {at: [400, 880], command: Marharbal, elements: [HC, HC], wing: river}
      - {at: [560, 880], command: Marharbal, elements: [Marharbal, HC], wing: river}
      - {at: [720, 880], command: Marharbal, elements: [HC, HC], wing: river}
      - {at: [880, 560], command: Hannibal, elements: [SP, SP]}
      - {at: [1040, 560], command: Hannibal, elements: [HSP, SP, SP]}
      - {at: [1200, 640], command: Mago, elements: [AUX, WB]}
      - {at: [1360, 640], command: Mago, elements: [WB, WB]}
      - {at: [1520, 720], command: Mago, elements: [AUX, WB, Hannibal]}
      - {at: [1680, 720], command: Mago, elements: [WB, WB]}
      - {at: [1840, 800], command: Mago, elements: [AUX, WB]}
      - {at: [2000, 800], command: Mago, elements: [WB, WB, WB]}
      - {at: [2160, 800], command: Mago, elements: [WB, WB, WB, Mago]}
      - {at: [2320, 800], command: Mago, elements: [AUX, WB]}
      - {at: [2480, 720], command: Mago, elements: [WB, WB]}
      - {at: [2640, 720], command: Mago, elements: [AUX, WB]}
      - {at: [2800, 640], command: Mago, elements: [WB, WB]}
      - {at: [2960, 640], command: Mago, elements: [AUX, WB]}
      - {at: [3120, 560], command: Hanno, elements: [HSP, SP, SP]}
      - {at: [3280, 560], command: Hanno, elements: [SP, SP]}
      - {at: [3440, 720], command: Hanno, elements: [Hanno], wing: plain}
      - {at: [3600, 720], command: Hanno, elements: [LC], wing: plain}
      - {at: [3760, 720], command: Hanno, elements: [LC], wing: plain}
      - {at: [3920, 720], command: Hanno, elements: [LC], wing: plain}
      - {at: [4080, 720], command: Hanno, elements: [LC], wing: plain}
      - {at: [1520, 1000], command: Hannibal, elements: [SK]}
      - {at: [1680, 1000], command: Hannibal, elements: [SK]}
      - {at: [1840, 1000], command: Hannibal, elements: [SK]}
      - {at: [2000, 1000], command: Hannibal, elements: [SK]}
      - {at: [2160, 1000], command: Hannibal, elements: [SK]}
      - {at: [2320, 1000], command: Hannibal, elements: [SK]}
      - {at: [2480, 1000], command: Hannibal, elements: [SK]}
