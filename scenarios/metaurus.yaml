format: 1
title: The Metaurus
rules: cca
date: 207 BC
length: One battle, in one sitting
summary: Hasdrubal stakes everything on his right wing, while a consul who should be far away marches round behind the Roman line.

history:
  - >-
    Hasdrubal had crossed the Alps to join his brother, but his letter to Hannibal fell into Roman hands.
    The consul Nero slipped away from the south with a picked force and joined his colleague Livius by
    night. Hasdrubal heard the trumpet sound twice, knew that he faced both consuls, and tried to
    get away. His guides deserted him, and he was caught against the river.
  - >-
    He left his Gauls on a hill that nobody could climb, and threw his Spaniards, Ligurians and elephants
    at Livius. The fight hung level until Nero, idle below the hill, led some cohorts along the back of
    the whole army and into the Spaniards' flank. Hasdrubal rode into the enemy and died. Hannibal
    learned of it when the head was thrown to his outposts.

briefing:
  - >-
    Carthage moves first and needs 6 banners; Rome needs 7. Each side holds 5 cards.
  - >-
    Nero has set off behind the line. From Rome's fourth turn it rolls three dice each turn, and on a helmet
    his cohorts appear on the Spaniards' flank.
  - >-
    A ravine covers the Gauls' hill. They are worn out by the night's march, and have none of the dash of
    fresh warriors.

reconstructed:
  - >-
    This is our own design, after Polybius 11.1-3 and Livy 27.46-49. They give the hill, the deep right wing
    and Nero's march; the site is not known. The map, the number of units, the cards, the banners and the
    roll for Nero are ours.

first: carthage

terrain:
  river: [I6, I7, I8, I9, I10, I11, I12, I13]
  steep_hill: [E10, E11, E12, E13] # the ravine
  broken: [F9, D12]
  hill: [F10, F11, F12, G10, G11, G12, G13]

sides:
  - id: rome
    summary: Stand up to the elephants and the Spaniards until Nero comes round.
    edge: bottom
    cards: 5
    banners: 7
    units:
      LI: [C4, C7, C11]
      MI: [B3, B4, B5, B6, B7] # Livius and Porcius
      AX: [B8, B10] # allies, and what Nero left on the right
      HI: [A5] # triarii
      MC: [B2]
    leaders:
      - {name: Livius, at: B4}
      - {name: Porcius, at: B7}
    arrivals:
      - name: Nero's march
        turn: 4
        dice: 3
        units: {MI: [E1, F1], HI: [G1]}
        leaders: [{name: Nero, at: F1}]

  - id: carthage
    summary: Break the Roman left with elephants and veterans, and do it soon.
    edge: top
    cards: 5
    banners: 6
    troops:
      WA: {name: weary Gauls, fresh: off}
      LIG: {like: AX, name: Ligurians}
    units:
      EL: [E4, E6]
      HI: [F3, F4] # Spanish veterans
      MI: [F5, G4, G5] # Spaniards
      LIG: [F6, F7, G7]
      WA: [F10, F11]
      LC: [G3]
    leaders:
      - {name: Hasdrubal, at: F4}
