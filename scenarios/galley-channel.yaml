format: 1
extends: galley-open
title: Channel dash
summary: Two fleets enter a strait from opposite ends, among islands and shoals, and each must get through.
battle: channel
briefing:
  - >-
    The first fleet to get ships worth a quarter of its points out by the far end wins. Quadriremes
    and larger ships may run aground on the shoals.
  - >-
    A fleet that has lost half its points may flee, and so lose, at the end of any turn. After turn
    12, the side that has lost at least 5 points fewer wins.
