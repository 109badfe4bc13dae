- _id: st20ActorThug000
  name: Thug
  type: skillTwentyNpc
  icon: bandit
  system:
    tier: ordinary
    abilities: { str: { score: 12 }, dex: { score: 11 }, int: { score: 8 }, wis: { score: 10 }, cha: { score: 10 } }
    notes: |-
      Hired muscle with a knife, and the author's example of an ordinary NPC. Hard to wear down but easy to hit, a
      thug dies at 0 hit points.
  items:
    - { from: skills/meleeWeapons, system: { subskill: Daggers, ranks: 4 } }
    - { from: skills/intimidate, system: { ranks: 4 } }
    - { from: skills/toughness, system: { ranks: 4 } }
    - { from: weapons/dagger, system: { equipped: true } }

- _id: st20ActorMike000
  name: Mean Mike
  type: skillTwentyNpc
  icon: brute
  system:
    tier: important
    tagline: street gang boss
    abilities: { str: { score: 13 }, dex: { score: 12 }, int: { score: 8 }, wis: { score: 11 }, cha: { score: 10 } }
    notes: |-
      The author's example of an important NPC. Mike shoots from behind his thugs and is hard to hit. At 0 hit points
      he is only Out of Action, so he may be back with a grudge.
  items:
    - { from: skills/rangedWeapons, system: { subskill: Standard Firearms, ranks: 6 } }
    - { from: skills/intimidate, system: { ranks: 6 } }
    - { from: skills/defence, system: { ranks: 6 } }
    - { from: weapons/pistol, system: { equipped: true } }

- _id: st20ActorKestrel
  name: Kestrel Vane
  type: skillTwentyCharacter
  icon: astronaut-helmet
  withAllSkills: true
  system:
    abilities: { str: { score: 12 }, dex: { score: 16 }, int: { score: 10 }, wis: { score: 12 }, cha: { score: 8 } }
    notes: |-
      A fighter pilot who left the fleet one step ahead of a court martial and now flies escort for whoever pays.
      Kestrel draws first, shoots straight and should not be left to do the talking.
  items:
    - { from: skills/rangedWeapons, system: { subskill: Standard Firearms, ranks: 8, specialty: true } }
    - { from: skills/fighterPilot, system: { ranks: 8, specialty: true } }
    - { from: skills/reactions, system: { ranks: 8, specialty: true } }
    - { from: skills/meleeWeapons, system: { subskill: Daggers, ranks: 2 } }
    - { from: skills/defence, system: { ranks: 4 } }
    - { from: skills/toughness, system: { ranks: 4 } }
    - { from: skills/spaceshipOperation, system: { subskill: Pilot, ranks: 4 } }
    - { from: skills/tinker, system: { ranks: 4 } }
    - { from: skills/spot, system: { ranks: 4 } }
    - { from: skills/climb, system: { ranks: 2 } }
    - { from: weapons/pistol, system: { equipped: true } }
    - { from: weapons/dagger, system: { equipped: true } }
    - { from: armour/kevlar, system: { equipped: true } }

- _id: st20ActorIone000
  name: Doctor Ione Marsh
  type: skillTwentyCharacter
  icon: hooded-figure
  withAllSkills: true
  system:
    abilities: { str: { score: 8 }, dex: { score: 10 }, int: { score: 14 }, wis: { score: 14 }, cha: { score: 14 } }
    notes: |-
      A ship's surgeon who read one sealed file too many. Ione can talk her way into most places and hack her way
      into the rest, and keeps a laser pistol at the bottom of her medical bag.
  items:
    - { from: skills/treatInjury, system: { ranks: 8, specialty: true } }
    - { from: skills/computerUse, system: { ranks: 8, specialty: true } }
    - { from: skills/diplomacy, system: { ranks: 8, specialty: true } }
    - { from: skills/rangedWeapons, system: { subskill: Energy Weapons, ranks: 4 } }
    - { from: skills/defence, system: { ranks: 4 } }
    - { from: skills/toughness, system: { ranks: 4 } }
    - { from: skills/knowledge, system: { subskill: Science, ranks: 4 } }
    - { from: skills/bluff, system: { ranks: 4 } }
    - { from: skills/senseMotive, system: { ranks: 4 } }
    - { from: weapons/laserPistol, system: { equipped: true } }
    - { from: armour/reflectiveArmour, system: { equipped: true } }
