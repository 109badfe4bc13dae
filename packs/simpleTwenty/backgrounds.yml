- _id: s20BgArty0000000
  name: Arty
  type: simpleTwentyBackground
  icon: palette
  system:
    key: arty
    source: author
    skillPoints: 3
    favours: { first: cha, second: int }
    bonuses:
      - { statistic: skillGroup, only: artistic, value: 4 }
      - { statistic: skillGroup, only: charismatic, value: 4 }
      - { statistic: save, only: will, value: 1 }
    description: |
      A painter, an actor, a musician or a born talker. You make things that people remember, and doors open when you
      smile.

      **Ruling.** Perform is both artistic and charismatic, and gets the bonus once.

- _id: s20BgBoffin00000
  name: Boffin
  type: simpleTwentyBackground
  icon: microscope
  system:
    key: boffin
    source: author
    skillPoints: 4
    favours: { first: int, second: wis }
    bonuses:
      - { statistic: skillGroup, only: knowledge, value: 4 }
      - { statistic: skillGroup, only: professional, value: 2 }
      - { statistic: save, only: will, value: 1 }
    description: |
      A scientist, a scholar or an engineer. Nobody learns more skills than you do, and nobody is less use in a brawl.

- _id: s20BgJock0000000
  name: Jock
  type: simpleTwentyBackground
  icon: american-football-helmet
  system:
    key: jock
    source: author
    skillPoints: 1
    favours: { first: str, second: dex }
    bonuses:
      - { statistic: skillGroup, only: agility, value: 2 }
      - { statistic: attack, value: 1 }
      - { statistic: defence, value: 1 }
      - { statistic: save, only: fortitude, value: 1 }
      - { statistic: hitPoints, value: 4 }
    description: |
      An athlete, who spent on the field the hours that others spent in class. You run, climb and take a knock better
      than most.

- _id: s20BgGrunt000000
  name: Grunt
  type: simpleTwentyBackground
  icon: brodie-helmet
  system:
    key: grunt
    source: author
    skillPoints: 1
    favours: { first: dex, second: con }
    bonuses:
      - { statistic: attack, value: 2 }
      - { statistic: defence, value: 2 }
      - { statistic: initiative, value: 2 }
      - { statistic: skillGroup, only: survival, value: 2 }
      - { statistic: skillGroup, only: sense, value: 2 }
      - { statistic: save, only: fortitude, value: 1 }
      - { statistic: hitPoints, value: 4 }
    description: |
      A soldier, a police officer or hired muscle. You see trouble coming, move first and hit what you aim at.

- _id: s20BgTealeaf0000
  name: Tealeaf
  type: simpleTwentyBackground
  icon: robber-mask
  system:
    key: tealeaf
    source: author
    skillPoints: 2
    favours: { first: dex, second: int }
    bonuses:
      - { statistic: skillGroup, only: thief, value: 2 }
      - { statistic: defence, value: 1 }
      - { statistic: initiative, value: 1 }
      - { statistic: save, only: reflex, value: 1 }
      - { statistic: hitPoints, value: 2 }
    description: |
      Rhyming slang for a thief. You get in, get it and get away, and you alone may learn Read Lips.
