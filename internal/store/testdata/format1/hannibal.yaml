format: 1
title: Two years of Hannibal
rules: hannibal
date: 218 to 202 BC
length: Nine turns, over a long evening; fewer if you wish
summary: The Second Punic War across the western Mediterranean. Win provinces on the map, and fight each battle on the table.
briefing:
  - Control more of the 18 scoring provinces when the last turn ends; Carthage wins a tie. You control a province when you hold more than half of its spaces. Rome starts with 9 and Carthage with 7.
  - 'Each card is played for its event or for its value: to march a general, to place markers or to raise a unit. An enemy marker can be flipped only where you have units.'
  - Lost battles cost markers, and so does trailing at the end of a year. A side that cannot pay loses at once, as does one whose capital falls. Carthage also wins by controlling all Italy but Latium.
  - When armies meet, each unit becomes two elements in a game of DBA, and allies join from nearby provinces. Fight it on screen, leave it to the computer, take quick odds or enter the result from a real table. The survivors return to the map.
  - Rome sails freely and raises more troops, but draws its consuls by lot each turn. Carthage has the better generals, and risks its armies whenever they put to sea.
turns:
  - {name: 218 BC, cards: 7}
  - {name: 217 BC, cards: 7}
  - {name: 216 BC, cards: 7}
  - {name: 215-214 BC, cards: 8}
  - {name: 213-212 BC, cards: 8}
  - {name: 211-210 BC, cards: 8}
  - {name: 209-207 BC, cards: 9}
  - {name: 206-204 BC, cards: 9}
  - {name: 203-202 BC, cards: 9}
sides:
  - id: rome
    summary: Endure Hannibal with the consuls that the lot gives you, and use the sea to strike where he is not.
    capital: Rome
    units: {Rome: 8, Agrigentum: 8}
    reinforcements: {units: 5, in_italy: 3}
    army_lists:
      - {up_to: 3, troops: {Cv: 0-1, Bd: 1-3, Sp: 0-1, Ps: 0-1}}
      - {up_to: 6, troops: {Cv: 1-2, Bd: 3-6, Sp: 1-2, Ps: 1-2}}
      - {up_to: 12, troops: {Cv: 2-4, Bd: 6-12, Sp: 2-4, Ps: 2-4}}
    generals:
      P. Scipio: {strategy: 3, battle: 2, home: Spain, home_strategy: 2, consul: on, at: Rome}
      Longus: {strategy: 2, battle: 1, counter_attacking: 2, tactical_attacking: 2, consul: on, at: Agrigentum}
      Flaminius: {strategy: 2, battle: 2, pursue: 4, cancel: 4}
      Fabius: {strategy: 3, battle: 3, avoid: 5, confined: Italy}
      Marcellus: {strategy: 2, battle: 3, siege: 1}
      Nero: {strategy: 1, battle: 2, campaign_move: 6}
      Varro: {strategy: 1, battle: 1, intercept: 4}
      Paulus: {strategy: 3, battle: 2, counter_defending: 3, tactical_defending: 3}
      Scipio Africanus: {strategy: 1, battle: 4, storms: on, arrives: 6, escort: 5}
  - id: carthage
    summary: Carry the war into Italy with the best general of the age, while his brothers hold Spain and Africa.
    capital: Carthage
    units: {Saguntum: 8, New Carthage: 2, Carthage: 4}
    elephants: {Saguntum: 2}
    reinforcements:
      - {cities: Carthage, generals_in: Africa}
      - {cities: New Carthage, generals_in: Spain, holding_city: New Carthage}
      - {cities: New Carthage, generals_in: Spain, holding: Baetica}
      - {cities: [Carthage, New Carthage]}
    army_lists:
      - {up_to: 3, troops: {Cv: 0-1, LH: 0-1, Sp: 0-1, Ax: 1-2, Wb: 0-1, Ps: 0-1}}
      - {up_to: 6, troops: {Cv: 1-2, LH: 1-2, Sp: 1-2, Ax: 1-3, Wb: 1-2, Ps: 0-1}}
      - {up_to: 12, troops: {Cv: 2-4, LH: 2-4, Sp: 2-4, Ax: 3-6, Wb: 2-4, Ps: 1-2}}
    tribesmen: {Wb: 2}
    generals:
      Hannibal: {strategy: 1, battle: 4, supreme: on, probes: on, two_dice: on, at: Saguntum}
      Hasdrubal: {strategy: 2, battle: 3, at: New Carthage}
      Hanno: {strategy: 3, battle: 2, confined: Africa, strips: on, at: Carthage}
      Mago: {strategy: 2, battle: 2, naval: -1, at: Saguntum}
      Gisgo: {strategy: 2, battle: 1, intercept: 3, avoid: 3, at: Saguntum}
provinces:
  Baetica:
    region: Spain
    contingent: {troops: {Ax: 2}}
    spaces:
      Gades: {lat: 36.53, lon: -6.29, held: carthage, walls: 2, port: -2, roads: [Hispalis, Malaca]}
      Hispalis: {lat: 37.39, lon: -5.99, held: carthage, roads: [Corduba, Malaca]}
      Corduba: {lat: 37.88, lon: -4.78, held: carthage, roads: [Arsa, Malaca, Salaria]}
      Malaca: {lat: 36.72, lon: -4.42, held: carthage, port: -1, roads: [Acci]}
      Acci: {lat: 37.30, lon: -3.14, held: carthage, roads: [New Carthage, Salaria]}
  Orospeda:
    region: Spain
    contingent: {troops: {Ax: 2}}
    spaces:
      Salaria: {lat: 38.01, lon: -3.37, held: carthage, roads: [Laminium, New Carthage, Toletum]}
      Laminium: {lat: 38.90, lon: -2.60, held: carthage, roads: [New Carthage, Saguntum, Segobriga, Toletum]}
      New Carthage: {lat: 37.60, lon: -0.98, held: carthage, walls: 2, port: -2, roads: [Dianium]}
      Dianium: {lat: 38.84, lon: 0.11, held: carthage, port: 0, roads: [Saguntum]}
      Saguntum: {lat: 39.68, lon: -0.28, held: carthage, walls: 2, port: 0, roads: [Dertosa, Segobriga]}
  Celtiberia:
    region: Spain
    contingent: {troops: {Wb: 2}}
    spaces:
      Arsa: {lat: 38.90, lon: -5.70, held: carthage, roads: [Salmantica, Toletum]}
      Salmantica: {lat: 40.97, lon: -5.66, held: carthage, roads: [Segovia, Toletum]}
      Segovia: {lat: 40.95, lon: -4.12, held: carthage, roads: [Bilbilis, Numantia, Segobriga, Toletum]}
      Toletum: {lat: 39.86, lon: -4.02, held: carthage, roads: [Segobriga]}
      Segobriga: {lat: 39.95, lon: -2.50, held: carthage, roads: [Bilbilis]}
  Idubeda:
    region: Spain
    contingent: {troops: {Ax: 2}}
    spaces:
      Numantia: {lat: 41.95, lon: -2.90, roads: [Araceli, Bilbilis, Iberus]}
      Iberus: {lat: 42.25, lon: -1.60, roads: [Araceli, Azaila, Bilbilis, Ilerda]}
      Bilbilis: {lat: 41.38, lon: -1.60, roads: [Azaila]}
      Azaila: {lat: 41.29, lon: -0.49, roads: [Dertosa, Ilerda]}
      Ilerda: {lat: 41.72, lon: 0.55, roads: [Dertosa, Emporiae, Tarraco], passes: [Tolosa]}
      Dertosa: {lat: 40.81, lon: 0.52, port: 0, roads: [Tarraco]}
      Tarraco: {lat: 41.12, lon: 1.25, port: 0, roads: [Emporiae]}
  Massilia:
    scores: off
    contingent: {troops: {Ax: 4}}
    spaces:
      Emporiae: {lat: 42.13, lon: 3.12, port: 0, roads: [Narbo]}
      Narbo: {lat: 43.18, lon: 3.00, roads: [Nemausus, Tolosa]}
      Nemausus: {lat: 43.84, lon: 4.36, roads: [Massilia, Rhone]}
      Massilia: {lat: 43.30, lon: 5.37, held: rome, walls: 2, port: 1, roads: [Druentia, Nice, Rhone]}
      Nice: {lat: 43.70, lon: 7.27, port: 1, roads: [Druentia, West Ligurians]}
  Gallia Transalpina:
    scores: off
    contingent: {troops: {Wb: 4}}
    spaces:
      Araceli: {lat: 43.20, lon: -1.70, roads: [Aquitani]}
      Aquitani: {lat: 44.20, lon: -0.30, tribe: on, roads: [Arverni, Tolosa]}
      Tolosa: {lat: 43.60, lon: 1.44, roads: [Arverni]}
      Arverni: {lat: 44.90, lon: 2.30, tribe: on, roads: [Gergovia]}
      Gergovia: {lat: 45.71, lon: 3.12, roads: [Allobroges, Rhone]}
      Rhone: {lat: 44.70, lon: 4.80, roads: [Allobroges, Druentia]}
      Allobroges: {lat: 45.40, lon: 5.50, tribe: on, roads: [Isere], alps: [Taurini]}
      Isere: {lat: 45.95, lon: 6.60, alps: [Insubrians]}
      Druentia: {lat: 44.50, lon: 6.30, alps: [Taurini]}
  Liguria:
    scores: off
    spaces:
      West Ligurians: {lat: 44.15, lon: 8.05, tribe: on, alps: [East Ligurians]}
      East Ligurians: {lat: 44.45, lon: 9.20, tribe: on, roads: [Pisae], passes: [Taurini]}
  Gallia Cisalpina:
    region: Italy
    contingent: {troops: {Ax: 2}}
    spaces:
      Taurini: {lat: 45.07, lon: 7.69, roads: [Boii, Insubrians]}
      Insubrians: {lat: 45.60, lon: 9.10, held: carthage, tribe: on, roads: [Boii, Verona]}
      Boii: {lat: 44.95, lon: 10.05, held: carthage, tribe: on, roads: [Mutina, Verona], passes: [Pisae]}
      Verona: {lat: 45.44, lon: 10.99, roads: [Mutina]}
      Mutina: {lat: 44.65, lon: 10.93, roads: [Ariminum], passes: [Faesulae]}
  Etruria:
    region: Italy
    contingent: {troops: {Sp: 2}}
    spaces:
      Pisae: {lat: 43.72, lon: 10.40, held: rome, roads: [Cosa, Faesulae]}
      Faesulae: {lat: 43.75, lon: 11.35, held: rome, roads: [Cosa, Falerii, Tarquinii]}
      Cosa: {lat: 42.60, lon: 10.95, held: rome, port: 2, roads: [Tarquinii]}
      Tarquinii: {lat: 42.25, lon: 11.76, held: rome, roads: [Falerii, Rome]}
      Falerii: {lat: 42.75, lon: 12.40, held: rome, roads: [Ariminum, Firmum Picenum, Rome]}
  Samnium:
    region: Italy
    contingent: {troops: {Ax: 2}}
    spaces:
      Ariminum: {lat: 44.06, lon: 12.57, held: rome, roads: [Firmum Picenum]}
      Firmum Picenum: {lat: 43.16, lon: 13.72, held: rome, roads: [Sena]}
      Sena: {lat: 42.45, lon: 14.20, held: rome, roads: [Praeneste, Terventum]}
      Praeneste: {lat: 41.95, lon: 13.35, held: rome, roads: [Rome, Terventum]}
      Terventum: {lat: 41.78, lon: 14.55, held: rome, roads: [Arpi, Beneventum, Capua]}
  Latium:
    region: Italy
    allies: 0
    militia: 2
    militia_troops: {Ax: 4}
    spaces:
      Rome: {lat: 41.80, lon: 12.48, held: rome, walls: 5, siege: -1, port: 2, roads: [Capua]}
  Campania:
    region: Italy
    contingent: {elements: 2, troops: {Cv: 0-1, Sp: 0-1, Ax: 1-2}}
    spaces:
      Capua: {lat: 41.25, lon: 13.90, held: rome, walls: 2, roads: [Beneventum, Neapolis]}
      Neapolis: {lat: 40.80, lon: 14.25, held: rome, walls: 2, port: 2, roads: [Beneventum, Paestum]}
  Apulia:
    region: Italy
    contingent: {elements: 2, troops: {Cv: 0-1, Sp: 0-1, Ax: 1-2}}
    spaces:
      Arpi: {lat: 41.60, lon: 15.60, held: rome, roads: [Beneventum, Cannae]}
      Beneventum: {lat: 41.10, lon: 15.00, held: rome, roads: [Cannae, Heraclea, Paestum]}
      Cannae: {lat: 41.20, lon: 16.35, held: rome, roads: [Brundisium, Heraclea, Tarentum]}
      Tarentum: {lat: 40.47, lon: 17.23, held: rome, walls: 2, port: 0, roads: [Brundisium, Heraclea]}
      Brundisium: {lat: 40.64, lon: 17.94, held: rome, port: 1}
  Lucania:
    region: Italy
    contingent: {troops: {Ax: 2}}
    spaces:
      Paestum: {lat: 40.30, lon: 15.15, held: rome, roads: [Bruttium, Heraclea]}
      Heraclea: {lat: 40.22, lon: 16.50, held: rome, roads: [Bruttium, Croton]}
      Bruttium: {lat: 39.20, lon: 16.20, held: carthage, tribe: on, roads: [Croton, Rhegium]}
      Croton: {lat: 39.08, lon: 17.13, held: rome, port: 0, roads: [Rhegium]}
      Rhegium: {lat: 38.05, lon: 15.85, held: rome, walls: 2, port: 1, straits: [Messana]}
  Sicilia:
    region: Sicily
    contingent: {elements: 4, troops: {Sp: 0-2, Ax: 2-4}}
    spaces:
      Messana: {lat: 38.15, lon: 15.25, held: rome, walls: 2, port: 0, roads: [Enna, Panormus, Syracuse]}
      Panormus: {lat: 38.12, lon: 13.36, held: rome, port: 0, roads: [Agrigentum, Enna, Lilybaeum]}
      Lilybaeum: {lat: 37.80, lon: 12.44, held: rome, port: -1, roads: [Agrigentum]}
      Agrigentum: {lat: 37.31, lon: 13.58, held: rome, port: -1, roads: [Enna]}
      Enna: {lat: 37.57, lon: 14.28, held: rome, roads: [Syracuse]}
  Syracuse:
    region: Sicily
    contingent: {elements: 4, troops: {Sp: 0-2, Ax: 2-4}}
    spaces:
      Syracuse: {lat: 37.07, lon: 15.29, held: rome, walls: 2, siege: -1, fleet: -1, port: 0}
  Corsica/Sardinia:
    contingent: {troops: {Ax: 4}}
    spaces:
      Aleria: {lat: 42.10, lon: 9.51, held: rome, port: 1, straits: [Sassari]}
      Sassari: {lat: 40.73, lon: 8.56, held: rome, port: 0, roads: [Nuoro, Oristano]}
      Nuoro: {lat: 40.32, lon: 9.33, held: rome, roads: [Carales, Oristano]}
      Oristano: {lat: 39.90, lon: 8.59, held: rome, port: 0, roads: [Carales]}
      Carales: {lat: 39.22, lon: 9.11, held: rome, port: -1}
  Balearic Islands:
    scores: off
    spaces:
      Baleares: {lat: 39.57, lon: 2.65, held: carthage, port: -1}
  Western Numidia:
    region: Africa
    allies: 2
    contingent: {elements: 4, troops: {LH: 2-4, Ps: 0-2}}
    spaces:
      Icosium: {lat: 36.77, lon: 3.06, held: carthage, port: -1, roads: [Saldae, Tupusuctu, Zuccabar]}
      Zuccabar: {lat: 36.00, lon: 2.25, held: carthage, roads: [Tupusuctu, Vescera]}
      Tupusuctu: {lat: 36.10, lon: 4.20, held: carthage, roads: [Saldae, Sitifis, Vescera]}
      Saldae: {lat: 36.75, lon: 5.06, held: carthage, port: -1, roads: [Cirta]}
      Vescera: {lat: 34.85, lon: 5.20, held: carthage, roads: [Sitifis, Thamugadi]}
  Eastern Numidia:
    region: Africa
    allies: 2
    contingent: {elements: 4, troops: {LH: 2-4, Ps: 0-2}}
    spaces:
      Sitifis: {lat: 35.95, lon: 5.41, held: carthage, roads: [Cirta, Thamugadi]}
      Cirta: {lat: 36.37, lon: 6.61, held: carthage, roads: [Hippo Regius, Thamugadi, Thubursicu]}
      Thamugadi: {lat: 35.48, lon: 6.47, held: carthage, roads: [Thevestis, Thubursicu]}
      Thubursicu: {lat: 36.10, lon: 7.66, held: carthage, roads: [Hippo Regius, Thevestis, Zama]}
      Thevestis: {lat: 35.30, lon: 8.12, held: carthage, roads: [Tacapae, Thapsus, Zama]}
  Carthaginia:
    region: Africa
    contingent: {elements: 2, troops: {Cv: 0-1, LH: 0-1, Sp: 0-2, Ax: 0-2}}
    spaces:
      Hippo Regius: {lat: 36.88, lon: 7.75, held: carthage, port: -1, roads: [Thabraca]}
      Thabraca: {lat: 36.85, lon: 8.76, held: carthage, roads: [Carthage, Utica, Zama]}
      Utica: {lat: 37.20, lon: 9.80, held: carthage, walls: 2, port: -1, roads: [Carthage]}
      Zama: {lat: 36.00, lon: 9.29, held: carthage, roads: [Carthage, Hadrumetum, Thapsus]}
      Hadrumetum: {lat: 35.95, lon: 10.55, held: carthage, port: -1, roads: [Carthage, Thapsus]}
      Thapsus: {lat: 35.15, lon: 10.60, held: carthage, roads: [Tacapae]}
      Tacapae: {lat: 33.88, lon: 10.10, held: carthage, port: -1}
  Carthage:
    region: Africa
    contingent: {elements: 2, troops: {Sp: 0-2, Ax: 0-2}}
    spaces:
      Carthage: {lat: 36.80, lon: 10.32, held: carthage, walls: 5, siege: -1, port: -2}
quick_odds:
  weights: {attacking: -7, roman: 28, numbers: 457, surplus: -5, elephants: 120, temporary: -180, dice: 1, general: 57}
  withdrawal: 5
  winner: {losses: [0, 1, 7, 13, 20, 31], general: 16}
  beaten: {losses: [17, 33, 40, 48, 58, 83], general: 94}
  withdrawn: {losses: [24, 26, 30, 32, 35, 48], general: 23}
cards:
  1: {name: Corsica and Sardinia Revolt, ops: 3, effect: revolt, provinces: Corsica/Sardinia, needs: enemy_control}
  2: {name: Sicilia Revolts, ops: 3, effect: revolt, provinces: Sicilia, needs: enemy_control}
  3: {name: Numidia Revolts, ops: 3, effect: revolt, provinces: [Eastern Numidia, Western Numidia]}
  4: {name: Celtiberia Revolts, ops: 3, effect: revolt, provinces: Celtiberia, needs: enemy_control}
  5: {name: Native Guide, ops: 2, effect: guide, count: 3}
  6: {name: Maharbal's Cavalry, ops: 1, side: carthage, effect: maharbal}
  7: {name: Hostile Tribes, ops: 1, effect: hostile_tribes, count: 5, provinces: [Gallia Transalpina, Liguria]}
  8: {name: Hostile Tribes, ops: 1, effect: hostile_tribes, count: 5, provinces: [Gallia Transalpina, Liguria]}
  9: {name: Philip V of Macedon, ops: 3, effect: philip}
  10: {name: Macedonian Reinforcements, ops: 2, side: carthage, effect: landing, count: 2, regions: [Italy, Africa], needs: philip}
  11: {name: Balearic Slingers, ops: 1, effect: landing, count: 1, holding: Balearic Islands, needs: no_enemy}
  12: {name: African Reinforcements, ops: 2, side: carthage, effect: elephants, count: 2, spaces: Carthage}
  13: {name: Bruttium Recruits, ops: 2, side: carthage, effect: recruits, count: 2, provinces: Lucania}
  14: {name: Ligurian Recruits, ops: 2, side: carthage, effect: recruits, count: 2, provinces: [Liguria, Gallia Cisalpina, Etruria]}
  15: {name: Iberian Recruits, ops: 1, effect: recruits, count: 2, regions: Spain, needs: own_control}
  16: {name: Gallic Recruits, ops: 2, side: carthage, effect: recruits, count: 2, provinces: [Gallia Transalpina, Gallia Cisalpina]}
  17: {name: Surprise Sortie, ops: 1, effect: sortie, count: 1}
  18: {name: Traitor in Tarentum, ops: 2, effect: traitor, spaces: Tarentum}
  19: {name: Senate Dismisses Proconsul, ops: 1, effect: dismissal}
  20: {name: Spy in Enemy Camp, ops: 1, effect: spy}
  21: {name: Mercenaries Desert, ops: 2, side: rome, effect: desertion}
  22: {name: Mutin's Numidians, ops: 1, side: carthage, effect: uprising, count: 1, provinces: Sicilia}
  23: {name: Numidian Ally, ops: 3, side: rome, effect: alliance, count: 3, provinces: Eastern Numidia}
  24: {name: Sophonisba, ops: 3, side: carthage, effect: alliance, count: 3, provinces: [Eastern Numidia, Western Numidia]}
  25: {name: Capua Sides with Carthage, ops: 2, side: carthage, effect: defection, spaces: Capua, needs: italy}
  26: {name: Syracuse Allies with Carthage, ops: 3, side: carthage, effect: defection, spaces: Syracuse}
  27: {name: I Have Come into Italy, ops: 2, side: carthage, effect: diplomacy, count: 2, regions: Italy, needs: hannibal}
  28: {name: Hannibal Charms Italy, ops: 2, side: carthage, effect: charm, regions: Italy}
  29: {name: Carthaginian Naval Victory, ops: 2, side: carthage, effect: naval_victory}
  30: {name: Carthaginian Siege Train, ops: 3, side: carthage, effect: siege_train}
  31: {name: Spanish Allies Desert, ops: 1, effect: allies_desert, regions: Spain, allies: [Baetica, Orospeda, Celtiberia, Idubeda]}
  32: {name: Numidian Allies Desert, ops: 1, effect: allies_desert, regions: Africa, allies: [Eastern Numidia, Western Numidia]}
  33: {name: Major Campaign, ops: 3, effect: campaign, count: 3}
  34: {name: Major Campaign, ops: 3, effect: campaign, count: 3}
  35: {name: Diplomacy, ops: 2, effect: diplomacy, count: 1}
  36: {name: Diplomacy, ops: 2, effect: diplomacy, count: 1}
  37: {name: Minor Campaign, ops: 3, effect: campaign, count: 2}
  38: {name: Minor Campaign, ops: 3, effect: campaign, count: 2}
  39: {name: Minor Campaign, ops: 3, effect: campaign, count: 2}
  40: {name: Minor Campaign, ops: 3, effect: campaign, count: 2}
  41: {name: Bad Weather, ops: 1, effect: bad_weather, count: 2}
  42: {name: Elephant Fright, ops: 1, side: rome, effect: fright, count: 2}
  43: {name: Two Legions of Slaves, ops: 3, side: rome, effect: landing, count: 4, spaces: Rome, needs: [italy, no_enemy]}
  44: {name: Allied Auxiliaries, ops: 2, side: rome, effect: recruits, count: 2, regions: Italy, holding: Apulia}
  45: {name: Allied Auxiliaries, ops: 2, side: rome, effect: recruits, count: 2, regions: Italy, holding: Etruria}
  46: {name: Allied Auxiliaries, ops: 3, side: rome, effect: recruits, count: 2, regions: Italy, holding: Samnium}
  47: {name: Allied Auxiliaries, ops: 3, side: rome, effect: recruits, count: 2, regions: Italy, holding: Lucania}
  48: {name: Allied Auxiliaries, ops: 1, side: rome, effect: recruits, count: 2, regions: Italy, holding: Campania}
  49: {name: Opposing Fleet Breaks Siege, ops: 1, effect: fleet_relief}
  50: {name: Adriatic Pirates, ops: 3, side: carthage, effect: pirates, count: 3, spaces: [Brundisium, Croton, Tarentum]}
  51: {name: Epidemic, ops: 2, effect: epidemic}
  52: {name: Pestilence, ops: 2, effect: pestilence, count: 1}
  53: {name: Tribal Resistance, ops: 1, effect: resistance}
  54: {name: Treachery within City, ops: 2, effect: treachery}
  55: {name: Messenger Intercepted, ops: 3, effect: messenger}
  56: {name: Grain Shortage, ops: 2, side: carthage, effect: shortage, count: 3, holding: Sicilia}
  57: {name: Hanno Counsels Carthage, ops: 1, side: rome, effect: keep_home}
  58: {name: Cato Counsels Rome, ops: 1, side: carthage, effect: keep_out}
  59: {name: Ally Deserts, ops: 1, effect: ally_deserts}
  60: {name: Storms at Sea, ops: 1, effect: storms, count: 2}
  61: {name: Force March, ops: 1, effect: force_march, count: 6}
  62: {name: Force March, ops: 2, effect: force_march, count: 6}
  63: {name: Force March, ops: 3, effect: force_march, count: 6}
  64: {name: Truce, ops: 2, effect: truce}
options: {last_turn: 2}
