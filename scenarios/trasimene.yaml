format: 1
title: Lake Trasimene
rules: cca
date: 217 BC
length: One battle, in one sitting
summary: A Roman army marches along the lake shore in the morning mist, and the hills above it are full of men.

history:
  - >-
    Hannibal burned his way past the consul Flaminius to make him follow. On the north shore of the
    lake, where the road runs between water and hills, he camped in plain view at the far end with
    his Libyans and Spaniards. By night he hid the rest along the slopes, with the cavalry at the way in.
  - >-
    The Romans came on at first light, in column and in fog, and were attacked along their whole length
    before they could form. Flaminius and fifteen thousand men were killed, many of them in the
    shallows. Six thousand of the vanguard broke through to high ground, looked back as the mist lifted,
    and surrendered the next day.

briefing:
  - >-
    Carthage moves first and needs 8 banners. Rome needs 6, and gains one for each of the two wreaths
    on the high ground to the east that a unit reaches.
  - >-
    Rome starts with 2 cards against 5. As the mist lifts, it gains one after each of its first, third and
    fifth turns.
  - >-
    The lake is at the Romans' backs, and a unit that cannot retreat loses a block for each hex that it
    owes. Hannibal's cavalry shuts the western defile on his second turn.

reconstructed:
  - >-
    This is our own design, after Polybius 3.82-85 and Livy 22.4-7. They give the place of each part of
    the ambush, though which stretch of shore they mean is disputed. The map, the number of units, the
    cards and the banners are ours. Rome wins by doing far better than it did.

first: carthage

terrain:
  lake: [A1, A2, A3, A4, A5, A6, A7, A8, A9, A10, A11, A12, B1, B5, B6, B7]
  hill: [F2, F3, F4, F5, F6, F8, G4, G5, G6, G7, G8, G9, F9, F10, E11, E12, F11, D12]
  steep_hill: [F1, G1, G2, I6, I7, G13]
  forest: [H3, H9, I10]
  camp: [F12]

sides:
  - id: rome
    summary: Form a line out of a column, get away from the water, and cut a way out to the east.
    edge: bottom
    cards: 2
    extra_cards: {after_turns: [1, 3, 5]}
    banners: 6
    objectives: [E13, F11]
    units:
      LI: [C11, B3]
      MI: [C4, C6, C7, C9, C10, B9] # the legions, strung out
      HI: [C8, B4] # triarii
      AX: [C3, C5] # allies
      MC: [B10]
    leaders:
      - {name: Flaminius, at: C7}
      - {at: C10} # a tribune with the vanguard

  - id: carthage
    summary: Come down off the hills all at once, and drive the column into the lake before it can form.
    edge: top
    cards: 5
    banners: 8
    units:
      WA: [F3, F4, F5, F6] # Gauls
      LS: [F8] # Balearic slingers
      LI: [F9]
      MI: [E11, D12] # Spaniards
      HI: [E12] # Libyans
    leaders:
      - {name: Hannibal, at: E12}
      - {name: Ducarius, at: F5}
    arrivals:
      - name: Horse at the defile
        turn: 2
        units: {MC: [D1, E1], LC: [C1]}
        leaders: [{name: Maharbal, at: D1}]
