format: 1
title: The Trebia
rules: cca
date: 218 BC
length: One battle, in one sitting
summary: The legions have waded an icy river on empty stomachs. Hannibal waits in front of them, and Mago behind.

history:
  - >-
    In midwinter the consul Sempronius, whose year of office was running out, wanted a battle. Hannibal
    gave him one. Numidians rode up to the Roman camp at dawn and drew the whole army after them,
    unfed, through a river that stood breast high. The Carthaginians had eaten and oiled themselves
    at their fires.
  - >-
    Horse and elephants stripped away the Roman wings. Then Hannibal's young brother Mago, who had lain
    all night in an overgrown stream bed with two thousand picked men, fell on the rear. Ten thousand
    legionaries cut their way out through the centre. Most of the rest died by the river.

briefing:
  - >-
    Rome moves first and needs 5 banners; Carthage needs 8. Rome holds 4 cards against 5.
  - >-
    Mago rises from the stream bed, beside the Roman left, at the start of Carthage's fourth turn. From turn 5
    the cold tells, and Romans attack with one die fewer.
  - >-
    The river can be crossed only at the fords, and a unit that cannot retreat loses blocks. The velites
    have thrown most of their javelins at the Numidians, and cannot fire.

reconstructed:
  - >-
    This is our own design, after Polybius 3.71-74 and Livy 21.54-56. They give the ambush, the cold
    and the order of each line. The map, the number of units, the cards, the banners and the turn of the
    ambush are ours.

first: rome

house_rules:
  Cold and hungry:
    when: {side: rome, role: attacking, combat: close, from_turn: 5}
    dice: -1

terrain:
  river: [A1, A2, A3, A6, A8, A11, B11, B12]
  ford: [A4, A5, A7, A9, A10]
  broken: [B1, C1, E1, F1] # the stream bed
  forest: [D1]
  hill: [I12, I13]

sides:
  - id: rome
    summary: Drive the legions through the Gauls before the wings give way and the trap shuts.
    edge: bottom
    cards: 4
    banners: 5
    troops:
      VEL: {like: LI, name: velites, range: 0}
    units:
      VEL: [D5, D8]
      MI: [C5, C6, C7, C8, C9] # the legions
      AX: [C4, C10] # allies, and the Cenomani
      HI: [B6, B7] # triarii
      MC: [C3, C11]
    leaders:
      - {name: Sempronius, at: C7}

  - id: carthage
    summary: Hold the centre, turn both wings with horse and elephants, and spring Mago's ambush.
    edge: top
    cards: 5
    banners: 8
    units:
      LS: [F5] # Balearic slingers
      LI: [F8]
      WA: [G6, G7, G8] # Gauls
      MI: [G5, G9] # Spaniards and Libyans
      EL: [G4, G10]
      MC: [G3, G11] # Spanish and Gallic horse
      LC: [G2, G12] # Numidians
    leaders:
      - {name: Hannibal, at: G9}
    arrivals:
      - name: Mago's ambush
        turn: 4
        units: {MC: [B2], AX: [C1]}
        leaders: [{name: Mago, at: B2}]
