format: 1
title: A short war
rules: solo
date: 218–201 BC
length: A few minutes with quick odds; an evening or more with the battles fought
summary: The simplest campaign. Each turn a sea fight decides who must move first, a few armies march, and short battles settle who stays.
briefing:
  - Rome wins at once if it alone has armies in Africa, and Carthage if it alone has armies in Northern Italy. Otherwise the side with more armies after nine turns wins.
  - Each turn opens with a sea battle, whose loser must move first. Two armies may take a road and one a sea lane. Wherever both sides then have armies they fight a land battle, and the loser removes one army. Further armies and a commander improve your chance deck, not your numbers.
  - You then raise an army in each region where you have at least as many as the enemy, up to three. Scipio joins Rome on turn 5.
  - 'You choose how each battle is settled: on screen, by the computer, by quick odds or on your own table. The rules "as the author played" make a shorter war that favours Carthage.'
turns: 2
first_year: 218
years_per_turn: 2
stack: 3
regions:
  SP: {name: Spain, lon: -3.5, lat: 39.5}
  NI: {name: Northern Italy, lon: 10.5, lat: 44.8}
  SI: {name: Southern Italy, lon: 15.5, lat: 40.8}
  AF: {name: Africa, lon: 9.0, lat: 35.8}
links:
  land: [[SP, NI], [NI, SI]]
  sea: [[SI, AF], [AF, SP]]
  sea_cap: 1
fitted_odds:
  sea: [48, 49, 3]
  land:
    - [38, 56, 6]
    - [42, 52, 6]
    - [46, 49, 5]
    - [50, 45, 5]
    - [54, 41, 5]
    - [58, 37, 5]
    - [62, 33, 5]
  cards:
    - [38, 56, 6]
    - [42, 51, 7]
    - [46, 47, 7]
    - [50, 43, 7]
    - [54, 39, 7]
    - [58, 35, 7]
    - [62, 31, 7]
sides:
  - id: rome
    name: Rome
    adjective: Roman
    summary: Hold the north against Hannibal, and find the armies to strike at Spain or Africa.
    armies: {NI: 2, SI: 3}
    goal: AF
    commander: {name: Scipio, turn: 5, like: Scipio}
  - id: carthage
    name: Carthage
    adjective: Carthaginian
    summary: Break into Italy while you alone have a great commander, without leaving Africa bare.
    armies: {SP: 3, AF: 2}
    goal: NI
    played_goal: SI
    commander: {name: Hannibal, at: SP, like: Hannibal}
house_rules:
  sea:
    Seasoned crews: {when: {side: carthage, combat: ram}, dice: 1}
