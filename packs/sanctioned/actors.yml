- _id: gsAcVIPER0000000
  name: VIPER
  type: sanctionedCharacter
  icon: ninja-mask
  system:
    careerLevel: 1
    attributes: { str: 0, dex: 4, con: 1, int: 3, wis: 1, cha: 1 }
    notes: The Intruder of the author's example. A rank bonus of 3 and Intelligence 3 give her six dice in
      Technology.SecuritySystems; her other figures are ours.
  withAllSkills: true
  items:
    - { from: professions/intruder }
    - { from: skills/technology, system: { ranks: 3 } }
    - { from: skills/securitySystems, system: { ranks: 3 } }
    - { from: skills/stealth, system: { ranks: 3 } }
    - { from: skills/sneak, system: { ranks: 3 } }
    - { from: skills/dodge, system: { ranks: 3 } }
    - { from: skills/handguns, system: { ranks: 3 } }
    - { from: skills/reactions, system: { ranks: 3 } }
    - { from: skills/reflex, system: { ranks: 1 } }
    - { from: weapons/servicePistol, system: { equipped: true } }
    - { from: weapons/combatKnife, system: { equipped: true } }
    - { from: armour/concealedVest, system: { equipped: true } }

- _id: gsAcANVIL0000000
  name: ANVIL
  type: sanctionedCharacter
  icon: sunglasses
  system:
    careerLevel: 1
    attributes: { str: 4, dex: 2, con: 3, int: 0, wis: 1, cha: 0 }
    notes: An Enforcer who goes through the door once VIPER has dealt with the camera.
  withAllSkills: true
  items:
    - { from: professions/enforcer }
    - { from: skills/firearms, system: { ranks: 3 } }
    - { from: skills/longarms, system: { ranks: 3 } }
    - { from: skills/closeCombat, system: { ranks: 3 } }
    - { from: skills/athletics, system: { ranks: 1 } }
    - { from: skills/dodge, system: { ranks: 3 } }
    - { from: skills/intimidate, system: { ranks: 3 } }
    - { from: skills/servicePistol, system: { ranks: 3 } }
    - { from: skills/breakDoors, system: { ranks: 2 } }
    - { from: skills/reactions, system: { ranks: 1 } }
    - { from: weapons/shotgun, system: { equipped: true } }
    - { from: weapons/servicePistol, system: { equipped: true } }
    - { from: weapons/baton, system: { equipped: true } }
    - { from: armour/tacticalVest, system: { equipped: true } }

- _id: gsAcGuard0000000
  name: Guard
  type: sanctionedNpc
  icon: police-officer-head
  system:
    careerLevel: 1
    attributes: { str: 1, dex: 0, con: 0, int: 0, wis: 2, cha: 0 }
    diesAtZero: true
    notes: The guard of the author's example. A rank bonus of 3 in Spot and Wisdom 2 set a difficulty of 5; his other
      figures are ours.
  items:
    - { from: skills/notice, system: { ranks: 6 } }
    - { from: skills/search, system: { ranks: 6 } }
    - { from: skills/spot, system: { ranks: 6 } }
    - { from: skills/handguns, system: { ranks: 3 } }
    - { from: skills/clubs, system: { ranks: 3 } }
    - { from: skills/dodge, system: { ranks: 1 } }
    - { from: skills/reactions, system: { ranks: 1 } }
    - { from: weapons/servicePistol, system: { equipped: true } }
    - { from: weapons/baton, system: { equipped: true } }
    - { from: armour/armouredJacket, system: { equipped: true } }

- _id: gsAcRivalAgent00
  name: Rival Agent
  type: sanctionedNpc
  icon: spy
  system:
    careerLevel: 10
    attributes: { str: 1, dex: 3, con: 2, int: 2, wis: 2, cha: 2 }
    diesAtZero: false
    notes: A professional from the other side, and a match for two new agents.
  items:
    - { from: skills/firearms, system: { ranks: 6 } }
    - { from: skills/handguns, system: { ranks: 6 } }
    - { from: skills/servicePistol, system: { ranks: 12 } }
    - { from: skills/dodge, system: { ranks: 12 } }
    - { from: skills/stealth, system: { ranks: 6 } }
    - { from: skills/perception, system: { ranks: 6 } }
    - { from: skills/bluff, system: { ranks: 6 } }
    - { from: skills/unarmed, system: { ranks: 6 } }
    - { from: skills/reactions, system: { ranks: 6 } }
    - { from: skills/will, system: { ranks: 3 } }
    - { from: weapons/servicePistol, system: { equipped: true } }
    - { from: weapons/unarmedStrike, system: { equipped: true } }
    - { from: armour/concealedVest, system: { equipped: true } }
