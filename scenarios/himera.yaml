format: 1
title: Second Himera
rules: cca
date: 409 BC
length: One battle, in one sitting
summary: Greek hoplites sally from a besieged city at dawn, and must break the siege lines before Hannibal's reserve comes down from the hills.

history:
  - >-
    Carthage had stayed out of Sicily's wars for seventy years, ever since Hamilcar and his army were
    destroyed at Himera in 480 BC. In 409 his grandson, Hannibal the Magonid, stood before the same
    walls with a host of mercenaries and native levies, and a family score to settle. (The Hannibal
    who crossed the Alps lived two centuries later.)
  - >-
    Syracuse sent help under Diocles, and the Greeks chose not to wait behind their walls. They came
    out at dawn, caught the besiegers unready and chased them until their own ranks had come apart.
    Then Hannibal's fresh troops struck, and the sally ended in a flight to the gates.
  - >-
    Diocles marched home, ships took off as many of the people as they could hold, and the city was
    stormed and razed. Hannibal had some three thousand captives put to death where his grandfather
    had fallen.

briefing:
  - >-
    The Greeks move first and need 8 banners; Hannibal's death alone is worth 2. Carthage needs
    only 5, but starts with 3 cards against 5, and gains one more after its second turn and another
    after its fourth.
  - >-
    No Carthaginian may enter the walls or the hexes next to them, or shoot at anyone on the walls.
  - >-
    Carthaginians in the siege works battle back with an extra die, unless outflanked. Greek foot
    enter the works only from an adjacent hex, and tear them down as they do. Greek cavalry and the
    Libyan chariots can neither enter the works nor attack into them.
  - >-
    Hoplites cancel one sword in each roll against them, unless outflanked. Peltasts can evade heavy
    and medium infantry. The tribal levies have no missiles and run two hexes for each flag. Hannibal
    lets his own unit both cancel a sword and ignore a flag.

reconstructed:
  - >-
    The cards, the banners and the special rules follow the fan scenario "Vendetta - 2nd Himera 409 BC".
    Its map could not be had, so the terrain, the size of each army and the place of every unit and
    leader are our own, drawn from what its rules call for and from accounts of the battle.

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
      HOP: [B5, B6, B7, B8] # Himeran and Syracusan hoplites
      MI: [B4, B9] # the citizen levy and the allies
      PEL: [B3, B10, A10] # peltasts
      LI: [B2] # javelinmen
      LB: [A7] # archers on the wall
      MC: [B11]
    leaders:
      - {name: Diocles, at: B7}
      - {at: B5} # a general of Himera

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
      TRB: [D4, D6, D7, D9, F3, F8] # Sicel and Sican levies
      LI: [D3] # javelinmen
      LS: [D10] # slingers
      MI: [G6, G8, G11] # Libyans and Iberians
      HOP: [G9, G10] # Hannibal's picked foot
      MC: [G12] # Campanian horse
      LC: [H2]
      LCH: [F12] # Libyan chariots
    leaders:
      - {name: Hannibal, at: G9, banners: 2, steadfast: true}
      - {at: G6} # the commander of the siege lines
