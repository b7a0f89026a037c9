format: 1
extends: ilipa
title: Ilipa, free deployment
summary: The armies of Ilipa, set up as their commanders please, Carthage first.

briefing:
  - >-
    Carthage sets up anywhere in the twelve northern rows, and then Rome in the eleven southern ones. Each
    starts from a suggestion: Rome's is Scipio's own, and Carthage's is the one that Hasdrubal might have chosen
    had he known it, with the phalanxes on the wings.
  - >-
    Rome breaks at 285 rout points, and Carthage at 230. This is the version for a contest, with the bid for sides.

zones:
  Roman screen: null
  Punic screen: null
  north: {rows: 10-21}
  south: {rows: 32-42}

sides:
  - id: rome
    summary: See the enemy's line first, and put the legions where it is weakest.
    units:
      skirmishers: {zone: south, turns: yes}
      left legions: {zone: south, turns: yes}
      left velites: {zone: south, turns: yes}
      left cavalry: {zone: south, turns: yes}
      Iberian allies: {zone: south, turns: yes}
      right legions: {zone: south, turns: yes}
      right velites: {zone: south, turns: yes}
      right cavalry: {zone: south, turns: yes}
      left triarii: {zone: south, turns: yes}
      right triarii: {zone: south, turns: yes}
    leaders:
      Scipio: {zone: south}
      Silanus: {zone: south}
      Marcius: {zone: south}
      Antonius: {zone: south}
      Cassius: {zone: south}
      Rebilo: {zone: south}
      Drusus: {zone: south}
      Falco: {zone: south}
      Culchas: {zone: south}

  - id: carthage
    summary: Lay out a line that has no weak place for the legions to find.
    units:
      Numidian horse: {zone: north, turns: yes, at: Z1930-Z1935}
      elephants: {zone: north, turns: yes, at: [Z2127, Z2125, Z2123, C3124, C3126, C3128]}
      skirmishers: {zone: north, turns: yes}
      Numidians and Moors: {zone: north, turns: yes, at: [Z1827-Z1829, Z1823-Z1826]}
      right wing: {zone: north, turns: yes, at: Z1901-Z1912}
      right supports: {zone: north, turns: yes, at: Z1801-Z1812}
      phalanxes: {zone: north, turns: yes, at: [Z1928-Z1919, C3320-C3329]}
      heavy foot: {zone: north, turns: yes, at: [Z1914-Z1918, C3313-C3319]}
      left wing: {zone: north, turns: yes, at: [Z1900-C3312, Z1913, C3420-C3425]}
      left supports: {zone: north, turns: yes, at: C3404-C3417}
      lancers: {zone: north, turns: yes, at: C3331-C3335}
    leaders:
      Gisco: {zone: north, at: C3418}
      Mago: {zone: north, at: Z1820}
      Masinissa: {zone: north, at: Z1932}
      Bostar: {zone: north, at: Z1806}
      Himilco: {zone: north, at: C3408}
      Attenes: {zone: north, at: C3422}
      Cartalo: {zone: north, at: C3333}
