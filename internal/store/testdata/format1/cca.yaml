format: 1
title: Himera at dawn
rules: cca
date: 409 BC
length: One battle, in one sitting
summary: Greek hoplites sally from a besieged city at dawn, and must break the siege lines before Hannibal's reserve comes down from the hills.
briefing:
  - The Greeks move first and need 8 banners; Hannibal's death alone is worth 2. Carthage needs only 5, but starts with 3 cards against 5, and gains one more after its second turn and another after its fourth.
  - No Carthaginian may enter the walls or the hexes next to them, or shoot at anyone on the walls.
  - Carthaginians in the siege works battle back with an extra die, unless outflanked. Greek foot enter the works only from an adjacent hex, and tear them down as they do. Greek cavalry and the Libyan chariots can neither enter the works nor attack into them.
  - Hoplites cancel one sword in each roll against them, unless outflanked. Peltasts can evade heavy and medium infantry. The tribal levies have no missiles and run two hexes for each flag. Hannibal lets his own unit both cancel a sword and ignore a flag.
options:
  outflanking: on
  sword_or_flag: on
  one_helmet: on
first: syracuse
terrain:
  hill: [H9, H10, H11, I10, I11, I12]
sides:
  - id: syracuse
    name: Syracuse
    adjective: Greek
    summary: Strike first with a compact phalanx and a full hand, and win before the reserve turns your flank.
    edge: bottom
    cards: 5
    banners: 8
    walls: [A5, A6, A7, A8, A9]
    units:
      HOP: [B5, B6, B7, B8]
      MI: [B4, B9]
      PEL: [B3, B10, A10]
      LI: [B2]
      LB: [A7]
      MC: [B11]
    leaders:
      - {name: Diocles, at: B7}
      - {at: B5}
  - id: carthage
    name: Carthage
    adjective: Carthaginian
    summary: Hold the siege lines with levies and a short hand, then bring Hannibal's veterans down on the scattered Greeks.
    edge: top
    cards: 3
    extra_cards: {after_turns: [2, 4]}
    banners: 5
    works: [D3, D4, D6, D7, D9, D10]
    units:
      TRB: [D4, D6, D7, D9, F3, F8]
      LI: [D3]
      LS: [D10]
      MI: [G6, G8, G11]
      HOP: [G9, G10]
      MC: [G12]
      LC: [H2]
      LCH: [F12]
    leaders:
      - {name: Hannibal, at: G9, banners: 2, steadfast: true}
      - {at: G6}
house_rules:
  Caught asleep:
    when: {side: carthage, role: defending, combat: close}
    dice: -1
