format: 1
title: A first battle
rules: cca
date: Somewhere in Spain
length: Ten minutes
summary: A few units a side, and a guide who shows you each step as you come to it.

briefing:
  - >-
    Rome moves first. The first side to take 4 banners wins: one for each enemy unit or leader that it
    eliminates.

reconstructed:
  - The skirmish is invented, and it is meant to favour Rome.

first: rome

terrain:
  forest: [G2, H2, B12]
  hill: [H10, G11]

sides:
  - id: rome
    summary: A solid line of legionaries. This is the side that the guide coaches.
    edge: bottom
    cards: 5
    banners: 4
    units:
      MI: [C5, C6, C8, C9]
      HI: [C7]
      LI: [C4]
      MC: [C10]
    leaders:
      - {name: Scipio, at: C7}

  - id: carthage
    summary: A foraging party, caught in the open.
    edge: top
    cards: 4
    banners: 4
    units:
      AX: [E5, E9]
      MI: [E7, F6]
      WA: [F7]
      LC: [F10]
    leaders:
      - {name: Hanno, at: F6}

guide:
  side: rome
  steps:
    - title: You command Rome
      say: >-
        Yours is the red army. Each enemy unit or leader that you eliminate gives you a banner, and the
        first side to four wins. Nothing that you try can break a rule.
      point: score

    - title: Play a card
      when: {question: card}
      say: >-
        A card says who may act: units on the left, in the centre or on the right, or one kind of troops.
        Point at a card, or tap it once, to light them up. Then play one that lights up several.
      point: hand

    - title: Give your orders
      when: {question: order}
      say: >-
        Pick the glowing units that are to act this turn. Those nearest the enemy are a good choice. An
        order costs nothing, so give all that the card allows.
      point: choices
      until: phase

    - title: Advance
      when: {question: move, offers: move}
      say: >-
        Pick an ordered unit, then one of the dotted hexes. End next to an enemy, and it can attack this
        turn.
      point: choices

    - title: Second thoughts?
      when: {question: [move, battle], offers: undo, after: move, by: rome}
      say: >-
        Undo takes back a move, an order or even the card, until dice are rolled or a card is drawn.
        Try it now if you like.
      point: undo

    - title: Bring up the rest
      when: {question: move, after: move, by: rome}
      say: >-
        Units side by side steady each other, so keep your line. Nobody has to move: when you are
        content, press Done moving to go on to battle.
      point: answers
      until: phase

    - title: Weigh the odds
      when: {question: battle, offers: attack}
      say: >-
        Pick a glowing unit, and each enemy that it can hit is marked. Point at one, or tap it once, to see the
        odds before you commit.
      point: choices
      until: odds

    - title: Attack
      when: {question: battle, offers: attack}
      say: >-
        Green is good for you. A defender that holds its ground strikes back at once, and the odds allow for
        that. Click the enemy, or tap it again, to roll.
      point: odds

    - title: Read the dice
      when: {after: attack, by: rome}
      say: >-
        A die hits if it shows the badge on the target's corner: circle, triangle or square. In close combat most
        troops also hit with swords, and with helmets if a leader is near. Each hit takes one of the gold dots.
      point: dice

    - title: A flag means retreat
      when: {after: retreat}
      say: >-
        This one has given ground. Each flag drives a unit back toward its own edge, and if the way is
        blocked it takes hits instead. Light troops and horse may also fall back by choice.
      point: subject

    - title: A banner
      when: {after: score}
      say: >-
        A unit or leader has fallen, and the other side has a banner for it. A weakened unit still rolls all its dice, so
        finish off the enemy's and pull back your own.
      point: score

    - title: Press on?
      when: {question: advance}
      say: >-
        You may step into the hex that the enemy has left. Cavalry, and foot with a leader, may then attack
        again. But a unit that runs ahead has no friends beside it.
      point: answers

    - title: You are attacked
      when: {question: react}
      say: >-
        A unit that stands takes the whole roll, and strikes back if it holds. One that can evade takes fewer
        hits, but gives ground.
      point: answers

    - title: Hold or give way
      when: {question: flags}
      say: >-
        A unit with a leader, or with two friends beside it, may ignore a flag. If it stays, it strikes back.
      point: answers

    - title: Fall back
      when: {question: [retreat, evade]}
      say: Choose where your unit ends. Next to its friends is best.
      point: choices

    - title: Finish the turn
      when: {question: battle}
      say: >-
        Each ordered unit may attack once. When none is left that you want to use, press End turn: you draw
        a new card, and Carthage plays.
      point: answers

    - title: The battle is yours to win
      when: {question: card, turn: 3}
      say: >-
        Every turn goes the same way: card, orders, moves, battle. Strike one enemy with two units, and keep
        Scipio at the front. How to play, among the tools, has it all on one page.
