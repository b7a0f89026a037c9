format: 1
extends: galley-open
title: Harbour break-out
summary: A blockaded fleet must file out between the moles and fight its way to the open sea.
battle: harbour
briefing:
  - >-
    A die picks the fleet that is shut in. It wins as soon as ships worth a quarter of its points have
    left by the far edge.
  - >-
    A fleet that has lost half its points may flee, and so lose, at the end of any turn. After turn
    12, the side that has lost at least 5 points fewer wins.
