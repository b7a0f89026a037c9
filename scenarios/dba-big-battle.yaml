format: 1
title: Hannibal and the consuls
rules: dba
date: 217 BC
length: One long battle
summary: A campaign-sized battle on a wide table, with three commands a side, pools of PIP dice and the attacker's clock running.

history:
  - >-
    This is the kind of battle that the Hannibal campaign produces: both consuls and a proconsul, with
    their Italian allies, stand in the way of Hannibal, Mago and Hanno.

briefing:
  - >-
    A command is beaten when it loses its general or a third of its elements, and must then withdraw.
    An army loses when its beaten commands held more than half of it.
  - >-
    Each commander-in-chief rolls a pool of dice, and hands one to each general within 1200 paces.
    Once in the battle Hannibal may keep two.
  - >-
    Carthage is attacking, and loses if twelve bounds pass with no recoil or kill. It holds
    Marharbal's Cavalry, and Rome holds Elephant Fright.

reconstructed:
  - The battle is imaginary. Its armies are drawn from the campaign's lists, and its generals have the campaign's ratings.

table: {width: 4800, depth: 2400}
terrain: generated
attacker: carthage

special:
  pip_pools: on
  beaten_commands: on
  voluntary_withdrawal: on
  delay_clock: 12

sides:
  - id: rome
    summary: More and heavier foot, but fewer dice to move them with.
    aggression: 1
    cards: [elephant-fright]
    generals:
      - {name: Fabius, rating: 3, consul: on, rides: Cv, elements: {Bd: 6, Sp: 2, Ps: 2}}
      - {name: Flaminius, rating: 2, consul: on, rides: Cv, elements: {Bd: 6, Sp: 2, Ps: 2}}
      - {name: Nero, rating: 2, rides: Cv, elements: {Cv: 1}, allies: {Sp: 2, Ax: 2}}

  - id: carthage
    summary: Use your dice and your horse to beat two commands before the legions grind through your centre.
    aggression: 3
    cards: [marharbals-cavalry]
    generals:
      - {name: Hannibal, rating: 4, double_die: on, rides: Cv, elements: {Sp: 4, Wb: 4, El: 2, Ps: 1}, allies: {Wb: 2}}
      - {name: Mago, rating: 2, rides: Cv, elements: {Cv: 1, LH: 1, Ax: 3, Ps: 1}}
      - {name: Hanno, rating: 2, rides: Cv, elements: {LH: 3, Ax: 2}, allies: {Ax: 2}}
