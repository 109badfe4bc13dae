- _id: s20FtDodge000000
  name: Dodge
  type: simpleTwentyFeat
  icon: dodging
  system:
    key: dodge
    source: author
    prerequisites:
      - { of: dex, minimum: 13 }
    choice: { kind: opponent, count: 1 }
    bonuses:
      - { statistic: defence, value: 1 }
    description: |
      You keep one enemy in the corner of your eye. Name an opponent, and your Defence is 1 higher against that one's
      attacks.

- _id: s20FtFame0000000
  name: Fame
  type: simpleTwentyFeat
  icon: round-star
  system:
    key: fame
    source: author
    bonuses:
      - { statistic: skillGroup, only: charismatic, value: 3, situational: true }
    description: |
      People have heard of you. Add 3 to a Charisma skill whenever your reputation would help.

      **Ruling.** Switch it on in the roll dialog when the GM agrees that it matters.

- _id: s20FtImproveSkil
  name: Improve Skills
  type: simpleTwentyFeat
  icon: upgrade
  system:
    key: improveSkills
    source: author
    choice: { kind: skill, count: 2 }
    bonuses:
      - { statistic: skill, value: 2 }
    description: |
      Talent or long practice gives you +2 on two skills of your choice. The bonus does not count towards the cap on
      points.

- _id: s20FtFocusedHit0
  name: Focused Hit
  type: simpleTwentyFeat
  icon: bullseye
  system:
    key: focusedHit
    source: author
    prerequisites:
      - { of: str, minimum: 13, attack: melee }
      - { of: dex, minimum: 13, attack: ranged }
    tradesAttack: true
    description: |
      You go for the shot that hurts. Before you roll, move points from the attack to its damage, as many as your base
      attack bonus.

- _id: s20FtQuickDraw00
  name: Quick Draw
  type: simpleTwentyFeat
  icon: cowboy-holster
  system:
    key: quickDraw
    source: author
    prerequisites:
      - { of: baseAttack, minimum: 1 }
    description: |
      Your weapon is in your hand as soon as you want it: drawing costs no move action.

      **Ruling.** Actions are not counted for you, so this feat is a reminder.

- _id: s20FtSaveFocus00
  name: Save Focus
  type: simpleTwentyFeat
  icon: checked-shield
  system:
    key: saveFocus
    source: author
    choice: { kind: save, count: 1 }
    bonuses:
      - { statistic: save, value: 2 }
    description: |
      One kind of harm finds you hard to reach. Choose Fortitude, Reflex or Will, and add 2 to that save.

- _id: s20FtToughness00
  name: Toughness
  type: simpleTwentyFeat
  icon: muscle-up
  system:
    key: toughness
    source: author
    stacks: true
    bonuses:
      - { statistic: hitPoints, value: 3 }
    description: |
      It takes more to put you down: you have 3 more hit points.

      **Ruling.** Take it again for 3 more.

- _id: s20FtWeaponFocus
  name: Weapon Focus
  type: simpleTwentyFeat
  icon: crosshair
  system:
    key: weaponFocus
    source: author
    choice: { kind: attack, count: 1 }
    bonuses:
      - { statistic: attack, value: 1 }
      - { statistic: damage, value: 1 }
    description: |
      You have drilled one way of fighting until it is habit, and add 1 to its attack and damage rolls.

      **Ruling.** The choice is between melee and ranged.
