- _id: s20AcVivianMarsh
  name: Vivian Marsh
  type: simpleTwentyCharacter
  icon: drama-masks
  withAllSkills: true
  system:
    abilities:
      str: { score: 10 }
      dex: { score: 13 }
      con: { score: 11 }
      int: { score: 14 }
      wis: { score: 12 }
      cha: { score: 16 }
    notes: |
      An Arty. One hit series, ten years ago, still gets her a table anywhere. Let her do the talking, and switch on
      Fame when the other party owns a television.
  items:
    - { from: backgrounds/arty }
    - { from: skills/bluff, system: { points: 5 } }
    - { from: skills/diplomacy, system: { points: 5 } }
    - { from: skills/perform, system: { points: 5 } }
    - { from: skills/disguise, system: { points: 4 } }
    - { from: skills/gatherInformation, system: { points: 4 } }
    - { from: skills/senseMotive, system: { points: 4 } }
    - { from: skills/craft, system: { subskill: Writing, points: 3 } }
    - { from: feats/fame }
    - { from: feats/improveSkills, system: { chosen: [bluff, senseMotive] } }
    - { from: feats/dodge }
    - { from: weapons/stick, system: { equipped: true } }
    - { from: armour/normalClothes, system: { equipped: true } }

- _id: s20AcEdwinOkoro0
  name: Edwin Okoro
  type: simpleTwentyCharacter
  icon: mad-scientist
  withAllSkills: true
  system:
    abilities:
      str: { score: 10 }
      dex: { score: 12 }
      con: { score: 13 }
      int: { score: 16 }
      wis: { score: 14 }
      cha: { score: 11 }
    notes: |
      A Boffin. A physicist who was asked to leave two universities, both of which have since been rebuilt. He knows
      what the device is, and probably how to stop it.
  items:
    - { from: backgrounds/boffin }
    - { from: skills/knowledge, system: { subskill: Science, points: 5 } }
    - { from: skills/knowledge, system: { subskill: Technology, points: 5 } }
    - { from: skills/knowledge, system: { subskill: History, points: 3 } }
    - { from: skills/profession, system: { subskill: Engineer, points: 5 } }
    - { from: skills/craft, system: { subskill: Electronics, points: 5 } }
    - { from: skills/disableDevice, system: { points: 5 } }
    - { from: skills/search, system: { points: 5 } }
    - { from: skills/heal, system: { points: 5 } }
    - { from: skills/appraise, system: { points: 4 } }
    - { from: feats/improveSkills, system: { chosen: ["knowledge:science", disableDevice] } }
    - { from: feats/saveFocus, system: { chosen: [will] } }
    - { from: feats/toughness }
    - { from: weapons/knife, system: { equipped: true } }
    - { from: weapons/explosive, system: { equipped: true } }
    - { from: armour/heavyWorkClothes, system: { equipped: true } }

- _id: s20AcTessCallowa
  name: Tess Calloway
  type: simpleTwentyCharacter
  icon: american-football-player
  withAllSkills: true
  system:
    abilities:
      str: { score: 16 }
      dex: { score: 13 }
      con: { score: 14 }
      int: { score: 12 }
      wis: { score: 10 }
      cha: { score: 11 }
    notes: |
      A Jock. A rugby forward who climbs on her days off. She goes over the wall first, and through the door if there
      is no way over.
  items:
    - { from: backgrounds/jock }
    - { from: skills/climb, system: { points: 4 } }
    - { from: skills/jump, system: { points: 3 } }
    - { from: skills/swim, system: { points: 2 } }
    - { from: skills/tumble, system: { points: 3 } }
    - { from: feats/focusedHit }
    - { from: feats/toughness }
    - { from: feats/weaponFocus, system: { chosen: [melee] } }
    - { from: weapons/axe, system: { equipped: true } }
    - { from: weapons/club, system: { equipped: true } }
    - { from: armour/heavyWorkClothes, system: { equipped: true } }
    - { from: armour/helm, system: { equipped: true } }

- _id: s20AcSergeantRoo
  name: Sergeant Rook
  type: simpleTwentyCharacter
  icon: sergeant
  withAllSkills: true
  system:
    abilities:
      str: { score: 11 }
      dex: { score: 16 }
      con: { score: 14 }
      int: { score: 12 }
      wis: { score: 13 }
      cha: { score: 10 }
    notes: |
      A Grunt. Twenty years in the infantry taught him to sit facing the door. Against armour, he trades some of his
      aim for damage with Focused Hit.
  items:
    - { from: backgrounds/grunt }
    - { from: skills/spot, system: { points: 4 } }
    - { from: skills/listen, system: { points: 3 } }
    - { from: skills/survival, system: { points: 3 } }
    - { from: skills/intimidate, system: { points: 2 } }
    - { from: feats/weaponFocus, system: { chosen: [ranged] } }
    - { from: feats/focusedHit }
    - { from: feats/quickDraw }
    - { from: weapons/rifle, system: { equipped: true } }
    - { from: weapons/knife, system: { equipped: true } }
    - { from: armour/lightBodyArmour, system: { equipped: true } }
    - { from: armour/helm, system: { equipped: true } }

- _id: s20AcFingersMalo
  name: Fingers Malone
  type: simpleTwentyCharacter
  icon: robber
  withAllSkills: true
  system:
    abilities:
      str: { score: 10 }
      dex: { score: 16 }
      con: { score: 11 }
      int: { score: 14 }
      wis: { score: 13 }
      cha: { score: 12 }
    notes: |
      A Tealeaf. She has never been convicted of anything. If the plan needs a key, she had it five minutes ago.
  items:
    - { from: backgrounds/tealeaf }
    - { from: skills/hide, system: { points: 4 } }
    - { from: skills/moveSilently, system: { points: 4 } }
    - { from: skills/openLock, system: { points: 5 } }
    - { from: skills/pickPocket, system: { points: 4 } }
    - { from: skills/disableDevice, system: { points: 3 } }
    - { from: skills/readLips, system: { points: 2 } }
    - { from: skills/spot, system: { points: 2 } }
    - { from: feats/dodge }
    - { from: feats/improveSkills, system: { chosen: [hide, moveSilently] } }
    - { from: feats/saveFocus, system: { chosen: [reflex] } }
    - { from: weapons/smallGun, system: { equipped: true } }
    - { from: weapons/dagger, system: { equipped: true } }
    - { from: armour/normalClothes, system: { equipped: true } }

- _id: s20AcHoodlum0000
  name: Hoodlum
  type: simpleTwentyNpc
  icon: bandit
  system:
    abilities:
      str: { score: 12 }
      dex: { score: 10 }
      con: { score: 10 }
      int: { score: 10 }
      wis: { score: 10 }
      cha: { score: 10 }
    diesAtZero: true
    notes: |
      **House rule.** Cheap muscle with a knife, best met in twos and threes. A hoodlum dies at 0 hit points.
  items:
    - { from: skills/intimidate, system: { points: 3 } }
    - { from: skills/spot, system: { points: 2 } }
    - { from: weapons/knife, system: { equipped: true } }
    - { from: armour/normalClothes, system: { equipped: true } }

- _id: s20AcMercenary00
  name: Mercenary
  type: simpleTwentyNpc
  icon: spy
  system:
    abilities:
      str: { score: 12 }
      dex: { score: 14 }
      con: { score: 13 }
      int: { score: 10 }
      wis: { score: 12 }
      cha: { score: 10 }
    notes: |
      **House rule.** A trained and well-paid professional, and a match for any one character.
  items:
    - { from: backgrounds/grunt }
    - { from: skills/spot, system: { points: 3 } }
    - { from: skills/listen, system: { points: 2 } }
    - { from: skills/intimidate, system: { points: 3 } }
    - { from: feats/weaponFocus, system: { chosen: [ranged] } }
    - { from: weapons/smallGun, system: { equipped: true } }
    - { from: weapons/machete, system: { equipped: true } }
    - { from: armour/lightBodyArmour, system: { equipped: true } }
