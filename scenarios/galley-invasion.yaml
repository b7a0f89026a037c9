format: 1
extends: galley-open
title: Invasion from the sea
summary: One fleet escorts three transports to a hostile shore, and a stronger fleet stands in the way.
battle: invasion
briefing:
  - >-
    A die picks the invader. His warships must total at least 6 points fewer than the defender's, so
    he first leaves some in port. He wins as soon as two transports touch the far shore.
  - >-
    If the battle runs its 12 turns, one transport ashore is a draw and none a win for the defender.
    A fleet that has lost half its points may flee, and so lose, at the end of any turn.
