- _id: st20FaSkRangedWe
  name: Ranged Weapons
  type: skillTwentySkill
  icon: crosshair
  system:
    key: rangedWeapons
    source: author
    group: combat
    ability: dex
    untrained: penalty
    takesSubskill: true
    suggestions: [Bows, Crossbows, Slings, Wands]
    description: |-
      Hitting something at a distance. Each family of weapons is its own subskill, so a crack shot with a rifle is
      still untrained with a bow. The DC is the target's Defence against that weapon.

- _id: st20FaSkMeleeWea
  name: Melee Weapons
  type: skillTwentySkill
  icon: crossed-swords
  system:
    key: meleeWeapons
    source: author
    group: combat
    ability: str
    untrained: penalty
    takesSubskill: true
    suggestions: [Daggers, Swords, Axes, Clubs, Spears]
    description: |-
      Fighting hand to hand with something in the hand. Each family of weapons is its own subskill. The DC is the
      target's Defence against that weapon, and a hit adds your Strength modifier to the damage.

- _id: st20FaSkCraft000
  name: Craft
  type: skillTwentySkill
  icon: anvil
  system:
    key: craft
    source: author
    group: career
    ability: int
    untrained: penalty
    takesSubskill: true
    suggestions: [Smithing, Carpentry, Brewing, Leatherwork]
    description: |-
      Making things from raw materials, and judging the work of others. Each kind of product is its own subskill.

- _id: st20FaSkProfessi
  name: Profession
  type: skillTwentySkill
  icon: briefcase
  system:
    key: profession
    source: author
    group: career
    ability: wis
    untrained: penalty
    takesSubskill: true
    suggestions: [Healer, Merchant, Farmer, Soldier]
    description: |-
      Earning a living at a job, and knowing its routines, its jargon and its people. Each job is its own subskill.

- _id: st20FaSkKnowledg
  name: Knowledge
  type: skillTwentySkill
  icon: book-cover
  system:
    key: knowledge
    source: author
    group: career
    ability: int
    untrained: penalty
    takesSubskill: true
    suggestions: [Heraldry, Religion, Nature, History]
    description: |-
      Recalling what you have studied and seeing how it bears on the matter in hand. Each field is its own subskill.

- _id: st20FaSkRide0000
  name: Ride
  type: skillTwentySkill
  icon: horse-head
  system:
    key: ride
    source: house
    group: adventure
    ability: dex
    untrained: penalty
    description: |-
      Staying in the saddle at a gallop, over a hedge or in a fight. An ordinary journey needs no roll.

- _id: st20FaSkSail0000
  name: Sail
  type: skillTwentySkill
  icon: sailboat
  system:
    key: sail
    source: house
    group: tech
    ability: wis
    untrained: penalty
    description: Handling a boat or a ship in foul weather, shoal water or a chase.

- _id: st20FaSkAlchemy0
  name: Alchemy
  type: skillTwentySkill
  icon: round-bottom-flask
  system:
    key: alchemy
    source: house
    group: tech
    ability: int
    untrained: fails
    description: Brewing and recognising medicines, poisons and things that burn. A check with no ranks fails.

- _id: st20FaSkMechanis
  name: Mechanisms
  type: skillTwentySkill
  icon: gears
  system:
    key: mechanisms
    source: house
    group: tech
    ability: int
    untrained: penalty
    description: "Locks, traps, mills and siege engines: making them work, and making them stop."

- _id: st20FaSkSpellcra
  name: Spellcraft
  type: skillTwentySkill
  icon: spell-book
  system:
    key: spellcraft
    source: house
    group: career
    ability: int
    untrained: fails
    description: |-
      Reading runes, and telling what a spell or a charm does. Working magic is Concentration. A check with no ranks
      fails.

- _id: st20FaSkAppraise
  name: Appraise
  type: skillTwentySkill
  icon: gems
  system:
    key: appraise
    source: house
    group: perception
    ability: int
    untrained: penalty
    description: Telling what a jewel, a horse or a relic is worth, and whether it is what it seems.

- _id: st20FaWpQuarters
  name: Quarterstaff
  type: skillTwentyWeapon
  icon: bo
  system:
    key: quarterstaff
    source: house
    skill: meleeWeapons
    subskill: Clubs
    damage: 1d6
    weaponClass: primitive
    reach: melee
    price: 5
    weight: 2
    range: { near: 2 }
    description: No gate guard takes away a walking stick. It adds your Strength modifier to the damage.
    lethal: false

- _id: st20FaWpMace0000
  name: Mace
  type: skillTwentyWeapon
  icon: flanged-mace
  system:
    key: mace
    source: house
    skill: meleeWeapons
    subskill: Clubs
    damage: 1d6
    weaponClass: primitive
    reach: melee
    price: 60
    weight: 2
    range: { near: 2 }
    description: It needs no sharpening. It adds your Strength modifier to the damage.
    actions:
      - name: Ringing blow
        affects: targets
        roll: own
        effect: { key: system.bonuses.attack, amount: -2, length: 1, units: rounds }
        save: { key: toughness, target: 13 }

- _id: st20FaWpSpear000
  name: Spear
  type: skillTwentyWeapon
  icon: barbed-spear
  system:
    key: spear
    source: house
    skill: meleeWeapons
    subskill: Spears
    damage: 1d6
    weaponClass: primitive
    reach: melee
    price: 25
    weight: 2
    range: { near: 4 }
    description: It reaches past a friend, or across a ditch. It adds your Strength modifier to the damage.

- _id: st20FaWpBattleAx
  name: Battle Axe
  type: skillTwentyWeapon
  icon: battle-axe
  system:
    key: battleAxe
    source: house
    skill: meleeWeapons
    subskill: Axes
    damage: 1d8
    weaponClass: primitive
    reach: melee
    price: 140
    weight: 3
    range: { near: 2 }
    description: For both hands, and for doors as well as people. It adds your Strength modifier to the damage.

- _id: st20FaWpGreatswo
  name: Greatsword
  type: skillTwentyWeapon
  icon: two-handed-sword
  system:
    key: greatsword
    source: house
    skill: meleeWeapons
    subskill: Swords
    damage: 1d10
    weaponClass: primitive
    reach: melee
    price: 400
    weight: 3.5
    range: { near: 2 }
    description: It needs both hands and a high ceiling. It adds your Strength modifier to the damage.

- _id: st20FaWpSling000
  name: Sling
  type: skillTwentyWeapon
  icon: sling
  system:
    key: sling
    source: house
    skill: rangedWeapons
    subskill: Slings
    damage: 1d4
    weaponClass: primitive
    reach: ranged
    price: 2
    weight: 0.1
    range: { near: 20, far: 80 }
    description: It hides in a pocket, and every stream is full of shot.

- _id: st20FaWpCrossbow
  name: Crossbow
  type: skillTwentyWeapon
  icon: crossbow
  system:
    key: crossbow
    source: house
    skill: rangedWeapons
    subskill: Crossbows
    damage: 1d10
    weaponClass: primitive
    reach: ranged
    price: 220
    weight: 4
    range: { near: 40, far: 160 }
    description: It hits hard, and takes a round to reload.
    ammunition: { counted: true, value: 1, max: 1 }

- _id: st20FaWpEmberWan
  name: Ember Wand
  type: skillTwentyWeapon
  icon: crystal-wand
  system:
    key: emberWand
    source: house
    skill: rangedWeapons
    subskill: Wands
    damage: 2d4
    weaponClass: energy
    reach: ranged
    price: 900
    weight: 0.2
    range: { near: 15, far: 45 }
    description: It spits a coal of fire, which mail does nothing to stop.

- _id: st20FaArLeatherA
  name: Leather Armour
  type: skillTwentyArmour
  icon: leather-armor
  system:
    key: leatherArmour
    source: house
    defence: { primitive: 2, firearm: 0, laser: 0, energy: 0 }
    price: 50
    weight: 5
    description: Boiled hard, and quiet enough for a thief.

- _id: st20FaArScaleCoa
  name: Scale Coat
  type: skillTwentyArmour
  icon: scale-mail
  system:
    key: scaleCoat
    source: house
    defence: { primitive: 4, firearm: 0, laser: 0, energy: 0 }
    price: 120
    weight: 9
    description: Small plates sewn to canvas, as worn by most town guards.

- _id: st20FaArPlateArm
  name: Plate Armour
  type: skillTwentyArmour
  icon: breastplate
  system:
    key: plateArmour
    source: house
    defence: { primitive: 6, firearm: 4, laser: 0, energy: 2 }
    price: 1500
    weight: 22
    description: As good as mail against a blade, and some help against fire and shot.

- _id: st20FaArWardedRo
  name: Warded Robe
  type: skillTwentyArmour
  icon: robe
  system:
    key: wardedRobe
    source: house
    defence: { primitive: 2, firearm: 0, laser: 6, energy: 6 }
    price: 1200
    weight: 1.5
    description: Stitched with signs that turn magic aside.
