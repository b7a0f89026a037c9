format: 1
extends: baecula
title: Baecula, the encounter
summary: Hasdrubal lays out his own defence of the hill, and Scipio's whole army comes on across the river as he pleases.

briefing:
  - >-
    Carthage sets up first: its light foot on the high ground, well clear of the camp; each kind of cavalry in a
    line; and the heavy troops inside the walls. Rome starts off the map, and enters anywhere along the river.
  - >-
    Carthage chooses in secret. To RUN, it breaks at 100 rout points, but from turn 4 may leave by the
    north-east corner, and wins if more gets away than is lost or left in the camp. To HOLD, it breaks at 135
    and may not leave. Rome breaks at 215.
  - >-
    The game also ends when Carthage has no unrouted unit outside the camp. Rome then wins, unless enough has got away.

zones:
  velites: null
  left: null
  right: null
  heights: {levels: 4-9, from_camp: 10-99, edge: no}
  camp: {from_camp: 0}
  by the camp: {from_camp: 0-1}
  near the camp: {from_camp: 0-10}
  field: {rows: 10-41}

sides:
  - id: rome
    columns: no
    wings: {east wing: null, west wing: null, army: 4200-4244}
    units:
      left cavalry: {at: null, wing: army}
      right cavalry: {at: null, wing: army}
      east velites: {at: null, zone: null, wing: army}
      west velites: {at: null, zone: null, wing: army}
      vanguard: {at: null, stacked: null, wing: army}
      east legions: {wing: army}
      west legions: {wing: army}
    leaders:
      Scipio: {wing: army}
      Laelius: {wing: army}
      Rebilo: {wing: army}
      Antonius: {at: null, wing: army}
      Cassius: {at: null, with: null, wing: army}
      Drusus: {at: null, zone: null, wing: army}
      Falco: {at: null, zone: null, wing: army}

  - id: carthage
    units:
      slingers: {zone: heights, turns: yes}
      Iberian light foot: {zone: heights, turns: yes}
      central ramp: {zone: heights, turns: yes}
      east cliff: {zone: heights, turns: yes}
      lancers: {zone: field, turns: yes, line_near: near the camp}
      Numidian horse: {zone: field, turns: yes, line_near: near the camp}
      phalanxes: {zone: camp, turns: yes}
      African heavy foot: {zone: camp, turns: yes}
      Iberian heavy foot: {zone: camp, turns: yes}
      towers: {zone: camp, turns: yes}
      elephants: {zone: by the camp, turns: yes}
    leaders:
      Hasdrubal: {zone: field}
      Hanno: {zone: field}
      Masinissa: {zone: field}
      Bostar: {zone: field}
      Himilco: {zone: field}
      Aspanio: {zone: field}
