format: 1
title: The open sea
rules: galley
date: Second Punic War
length: One battle, up to 12 turns
summary: Two fleets of galleys meet out of sight of land. Rome has the heavier ships, and Carthage the faster.
briefing:
  - 'The sides take turns to move one squadron. Ram from the side or astern: bow to bow, the enemy rams back. Keep each squadron together, since a ship that strays cannot attack.'
  - A fleet that has lost half its points may flee at the end of any turn. If neither has fled after turn 12, the side that has lost at least 5 points fewer wins.
battle: open
sides:
  - id: rome
    summary: Stout ships with more marines and artillery. Keep your bows to the enemy, and board.
    fleet:
      points: 70
      commanders: 1
      squadrons:
        - {class: hexareme, leader: admiral}
        - {class: slow-quinquereme, ships: 3, artillery: 1}
        - {class: slow-quinquereme, ships: 3, artillery: 1}
        - {class: slow-trireme, ships: 5}
    large_fleet:
      points: 121
      squadrons:
        - {class: hexareme, leader: admiral}
        - {class: slow-quinquereme, ships: 3, artillery: 1, with: corvus}
        - {class: slow-quinquereme, ships: 3, artillery: 1, with: corvus}
        - {class: slow-quinquereme, ships: 3, artillery: 1, with: corvus}
        - {class: slow-quinquereme, ships: 3, artillery: 1, with: corvus}
        - {class: slow-trireme, ships: 5}
  - id: carthage
    summary: Faster ships with thinner hulls. Wait just out of reach, then strike first.
    fleet:
      points: 70
      commanders: 1
      squadrons:
        - {class: hexareme, leader: admiral}
        - {class: fast-quinquereme, ships: 3, with: elite}
        - {class: fast-quinquereme, ships: 3}
        - {class: fast-quadrireme, ships: 3}
        - {class: fast-quadrireme, ships: 3}
    large_fleet:
      points: 103
      commanders: 2
      squadrons:
        - {class: hexareme, leader: admiral}
        - {class: fast-quinquereme, ships: 3, with: elite}
        - {class: fast-quinquereme, ships: 3}
        - {class: fast-quinquereme, ships: 3}
        - {class: fast-quadrireme, ships: 3}
        - {class: fast-quadrireme, ships: 3}
        - {class: slow-trireme, ships: 5}
battles:
  open:
    name: Open battle
    roll: [1, 2, 3]
    attacker: {zone: [6, 0, 42, 8]}
    defender: {zone: [6, 28, 42, 36]}
  invasion:
    name: Invasion
    roll: 4
    land: [[0, 34, 48, 36]]
    attacker:
      zone: [6, 0, 42, 8]
      exit: [0, 34, 48, 34]
      convoy: {class: transport, ships: 3, win: 2, draw: 1}
      handicap: 6
    defender: {zone: [6, 22, 42, 30]}
  harbour:
    name: Harbour break-out
    roll: 5
    land: [[0, 18, 14, 20], [34, 18, 48, 20]]
    attacker: {zone: [12, 9, 36, 17], exit: [0, 36, 48, 36], share: 25}
    defender: {zone: [4, 28, 44, 34]}
  channel:
    name: Channel dash
    roll: 6
    land: [[0, 0, 48, 4], [0, 32, 48, 36], [21, 11, 27, 14], [21, 22, 27, 25]]
    shoals: [[19, 4, 29, 7], [19, 29, 29, 32]]
    attacker: {zone: [0, 5, 8, 31], exit: [48, 4, 48, 32], share: 25}
    defender: {zone: [40, 5, 48, 31], exit: [0, 4, 0, 32], share: 25}
ships:
  lembos: {icon: light-galley, speed: 6, ram: 1, hull: 1, oars: 2, marines: 1, squadron: 5, points: 2}
  fast-trireme: {icon: trireme, speed: 6, ram: 2, hull: 1, oars: 2, marines: 1, squadron: 5, points: 3, boards: no}
  slow-trireme: {icon: trireme, speed: 5, ram: 2, save: 6, hull: 1, oars: 2, marines: 1, squadron: 5, points: 3}
  fast-quadrireme: {icon: quadrireme, speed: 5, ram: 3, save: 6, hull: 1, oars: 2, marines: 1, artillery: 1, squadron: 3, points: 4, deep: yes}
  slow-quadrireme: {icon: quadrireme, speed: 4, ram: 3, save: 5, hull: 1, oars: 2, marines: 2, artillery: 1, squadron: 3, points: 5, deep: yes}
  fast-quinquereme: {icon: quinquereme, speed: 5, ram: 3, save: 5, hull: 2, oars: 4, marines: 1, artillery: 1, squadron: 3, points: 5, deep: yes, may: towers}
  slow-quinquereme: {icon: quinquereme, speed: 4, ram: 3, save: 4, hull: 2, oars: 4, marines: 2, artillery: 1, squadron: 3, points: 6, deep: yes, may: [corvus, towers]}
  hexareme: {icon: flagship, speed: 4, ram: 4, save: 4, hull: 3, oars: 4, marines: 3, artillery: 2, squadron: 1, points: 10, deep: yes, may: [corvus, towers]}
  transport: {icon: transport, speed: 3, ram: 0, hull: 1, oars: 0, marines: 1, squadron: 3, points: 2, deep: yes, warship: no}
extras:
  artillery: {cost: 1}
  corvus: {cost: 1, speed: -1, grapple: 2}
  elite: {cost: 1, speed: 1}
  poor: {cost: -1, speed: -1}
  towers: {cost: 1, boarding: 1}
  harpax: {cost: 1, range: 2}
  admiral: {bonus: 1}
  commander: {cost: 3, dice: 1}
  famous: {cost: 6, speed: 1}
numbers:
  table: [48, 36]
  base: [1.5, 0.75]
  turns: 12
  cohesion: 2
  before_turn: 1
  turn: 45
  turn_cost: 1
  astern: 0.5
  back_off: 0.5
  aground: 2
  run: 0.5
  oar_strike: [0, 0, 0, 1, 1, 2]
  range: 8
  hit: 4
  hit_end_on: 3
  damage: [again, marine, marine, oars, oars, artillery]
  damage_again: [misfire, misfire, misfire, breakdown, breakdown, leader]
  grapple: 4
  kill: 4
  shaken: 50
  broken: 75
  flee: 3
  margin: 5
