format: 1
title: Zama
rules: cca
date: 202 BC
length: One battle, in one sitting
summary: Hannibal has eighty elephants, three lines of foot and only so long before Masinissa's horsemen come back.

history:
  - >-
    Scipio's landing in Africa had brought Hannibal home after fifteen years. For once the Romans had
    the better cavalry, since Masinissa of Numidia had changed sides. Hannibal put his elephants in
    front, then his mercenaries, then the levies of Carthage, and well to the rear the veterans of Italy.
  - >-
    Scipio left lanes through his legions, and the elephants ran down them or back into their own horse.
    Both Roman wings galloped off in pursuit. The legions wore through two lines, closed ranks, and met
    the veterans on level terms, until Masinissa and Laelius returned and charged Hannibal's rear.
    It was the end of the war.

briefing:
  - >-
    Carthage moves first. Each side holds 5 cards and needs 8 banners.
  - >-
    Most of Masinissa's Numidians have already chased their rivals off the field. From Rome's seventh
    turn it rolls three dice each turn, and on a helmet they return on Hannibal's own baseline.
  - >-
    The legions stand with lanes between them. Elephants roll only two dice against velites, who can
    evade down the lanes; an elephant that takes a flag rampages over whoever is next to it.

reconstructed:
  - >-
    This is our own design, after Polybius 15.9-14 and Livy 30.32-35. They give the lanes, the three lines and
    the cavalry's return. The number of units, the cards, the banners and the roll for Masinissa are ours,
    and so is starting with part of the pursuit under way.

first: carthage

sides:
  - id: rome
    summary: Let the elephants through, grind down two lines, and hold the veterans until the cavalry returns.
    edge: bottom
    cards: 5
    banners: 8
    units:
      LI: [D4, D6, D8] # velites, at the mouths of the lanes
      MI: [C4, C6, C8, C10, B5, B7, B9] # hastati and principes
      HI: [A6, A8] # triarii
      MC: [C2] # Italian horse
      LC: [C12] # Numidians
    leaders:
      - {name: Scipio, at: B7}
      - {name: Laelius, at: C2}
    arrivals:
      - name: Masinissa's return
        turn: 7
        dice: 3
        units: {MC: [I9, I10], LC: [I5]}
        leaders: [{name: Masinissa, at: I9}]

  - id: carthage
    summary: Spend the elephants and two lines to tire the legions, then finish them with the veterans.
    edge: top
    cards: 5
    banners: 8
    troops:
      LEV: {like: MI, name: levies, attack: 3, back: 3, elephant_dice: 3, retreat: 2}
    units:
      EL: [F4, F6, F9]
      AX: [G5, G9] # Ligurians and Moors
      WA: [G7] # Gauls
      LS: [G8] # Balearic slingers
      LEV: [H5, H6, H8] # Libyans and citizens
      HI: [I6, I7, I8] # the veterans of Italy
      MC: [G2] # Carthaginian horse
      LC: [G12] # Numidians
    leaders:
      - {name: Hannibal, at: I7}
      - {at: G7} # the captain of the mercenaries
