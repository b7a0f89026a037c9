# Every troop type, every terrain and every hook of CCA-13, close enough together to meet.
format: 1
title: Menagerie
rules: cca
options: {outflanking: on, outflanked_dice: 3, sword_or_flag: on, one_helmet: on}
first: carthage

troops:
  GRD: {like: HI, name: guards, blocks: 5, back: 6, evades: [elephant], bonus: yes}
  LB: {range: 4}

terrain:
  forest: [E2, D9, G11]
  hill: [E6, E7, F6, C3]
  broken: [E9, D4]
  ford: [E11, E4]
  river: [E12, E13]
  sea: [A1, B1]
  lake: [F3]
  steep_hill: [F8]
  camp: [B6, H4]
  rampart:
    - {at: C7, sides: [NW, NE]}
    - {at: C8, sides: [NW, NE, E]}
    - {at: G5, sides: [SW, SE]}

sides:
  - id: rome
    edge: bottom
    cards: 4
    extra_cards: {at_banners: [1, 3]}
    banners: 9
    walls: [A11, A12]
    works: [C5]
    objectives: [E7, H4]
    troops:
      MI: {name: legionaries, hoplite: yes}
      VEL: {like: LI, name: velites, icon: peltasts, swords: yes, battle_move: 1, works_fire: 1}
    units:
      LI: [D2]
      VEL: [D7]
      LB: [A11]
      AX: [C3]
      PEL: [D10]
      MI: [C5, C7]
      WA: [D5]
      HI: [C6, {at: C8, blocks: 2}]
      GRD: [B6]
      LC: [C12]
      MC: [C10]
      HC: [C2]
      HCH: [C4]
      EL: [C9]
    leaders:
      - {name: Scipio, at: C6, banners: 2}
      - {at: C10, banners: 0}
      - B8

  - id: carthage
    edge: top
    cards: 3
    extra_cards: {after_turns: [1, 3], at_banners: [2]}
    banners: 9
    walls: [I1]
    works: [F9, F10]
    objectives: [E7, B6]
    troops:
      CAM: {like: MC, name: camel riders, class: light, range: 2, retreat: 2, evades: [GRD, chariot], shuns_works: yes}
      ZEAL: {like: WA, name: zealots, move: 2, charge: 3, sacred: yes, elephant_dice: 4}
    units:
      LS: [F2]
      LB: [F6]
      TRB: [F9, F10]
      WA: [F5]
      ZEAL: [G9]
      SB: [G7]
      HOP: [G5]
      MI: [H4]
      LC: [G2]
      CAM: [G12]
      HC: [{at: G3, blocks: 1}]
      HCH: [G10]
      LCH: [F12]
      EL: [F7, F4]
    leaders:
      - {name: Hasdrubal, at: G7, steadfast: yes}
      - {at: F7}
      - {at: G3}
