extends: onehour-pitched
title: Ambush
summary: A column is caught on a lakeside road by a smaller force, and must fight its way out to the east.

briefing:
  - >-
    The column chooses its order of march. The ambushers then deploy, and move first. A unit leaves
    the table when an ordinary move brings it to the edge with the arrows, but nobody on foot can leave a melee.
  - >-
    The column wins by getting 4 units out, or by eliminating every ambusher. With 3 out the battle is drawn.

attacker: rome

terrain:
  lake: [[0, 0, 36, 6]]
  road: [[0, 10, 36, 10]]
  hill: [[4, 22, 16, 30]]
  wood: [[22, 20, 32, 28]]

escape: {edge: east, win: 4, draw: 3}
deploys_first: attacker
moves_first: defender

roles:
  attacker:
    zone: null
    heading: 90
    posts: [[16, 10], [11.5, 10], [20.5, 10], [7, 10], [25, 10], [2.5, 10]]
  defender: {units: 5, zone: [0, 17, 36, 30]}
