format: 1
extends: ilipa
title: Ilipa, free deployment
summary: The armies of Ilipa, set up as their commanders please, Carthage first.

briefing:
  - >-
    Carthage sets up anywhere in the twelve northern rows, and then Rome in the eleven southern ones. Each
    starts from a suggestion: Rome's is Scipio's own. Carthage's sets every phalanx and all the horse against one
    Roman wing, screens its open flank with the elephants, and keeps most of the levies well back.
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
    summary: Bring your best troops to bear on one wing, and keep the levies from the legions.
    units:
      Numidian horse: {zone: north, turns: yes, at: Z2037-Z2042}
      elephants: {zone: north, turns: yes, at: [C3115, C3113, C3111, C3109, C3107, C3105]}
      skirmishers: {zone: north, turns: yes, at: [Z2107, Z2109, Z2111, Z2113, Z2115, Z2117, Z2119, Z2121, Z2123, Z2125, Z2127]}
      Numidians and Moors: {zone: north, turns: yes, at: Z1201-Z1207}
      right wing: {zone: north, turns: yes, at: C3209-Z2006}
      right supports: {zone: north, turns: yes, at: Z1208-Z1219}
      phalanxes: {zone: north, turns: yes, at: Z2012-Z2031}
      heavy foot: {zone: north, turns: yes, at: [Z2007-Z2011, Z1633-Z1639]}
      left wing: {zone: north, turns: yes, at: Z1616-Z1632}
      left supports: {zone: north, turns: yes, at: Z1220-Z1233}
      lancers: {zone: north, turns: yes, at: Z2032-Z2036}
    leaders:
      Gisco: {zone: north, at: Z1911}
      Mago: {zone: north, at: Z1923}
      Masinissa: {zone: north, at: Z1937}
      Bostar: {zone: north, at: C3308}
      Himilco: {zone: north, at: Z1533}
      Attenes: {zone: north, at: Z1525}
      Cartalo: {zone: north, at: Z1933}
