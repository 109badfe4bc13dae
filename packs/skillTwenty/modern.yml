- _id: st20MoSkRangedWe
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
    suggestions: [Bows, Standard Firearms, Automatic Weapons]
    description: |-
      Hitting something at a distance. Each family of weapons is its own subskill, so a crack shot with a rifle is
      still untrained with a bow. The DC is the target's Defence against that weapon.

- _id: st20MoSkMeleeWea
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
    suggestions: [Daggers, Clubs, Swords]
    description: |-
      Fighting hand to hand with something in the hand. Each family of weapons is its own subskill. The DC is the
      target's Defence against that weapon, and a hit adds your Strength modifier to the damage.

- _id: st20MoSkDrive000
  name: Drive
  type: skillTwentySkill
  icon: steering-wheel
  system:
    key: drive
    source: author
    group: tech
    ability: dex
    untrained: penalty
    takesSubskill: true
    suggestions: [Cars, Motorbikes, Trucks, Boats]
    description: |-
      Handling a vehicle in a chase, on bad ground or with a tyre shot out. Each type of vehicle is its own
      subskill. An ordinary journey needs no roll.

- _id: st20MoSkPilot000
  name: Pilot
  type: skillTwentySkill
  icon: commercial-airplane
  system:
    key: pilot
    source: house
    group: tech
    ability: dex
    untrained: fails
    takesSubskill: true
    suggestions: [Aeroplanes, Helicopters, Drones]
    description: |-
      Flying an aircraft, and above all landing it. Each type is its own subskill, and a check with no ranks in that
      type fails.

- _id: st20MoSkDemoliti
  name: Demolitions
  type: skillTwentySkill
  icon: dynamite
  system:
    key: demolitions
    source: house
    group: tech
    ability: int
    untrained: penalty
    description: |-
      Placing a charge so that only the right thing falls down, and making safe what someone else has placed.

- _id: st20MoSkForensic
  name: Forensics
  type: skillTwentySkill
  icon: finger-print
  system:
    key: forensics
    source: house
    group: perception
    ability: int
    untrained: penalty
    description: Reading prints, stains and wounds. Search finds the clue, and this tells what it means.

- _id: st20MoSkResearch
  name: Research
  type: skillTwentySkill
  icon: archive-research
  system:
    key: research
    source: house
    group: career
    ability: int
    untrained: free
    description: Getting an answer out of libraries, registries and old newspapers.

- _id: st20MoSkOpenLock
  name: Open Lock
  type: skillTwentySkill
  icon: lockpicks
  system:
    key: openLock
    source: house
    group: underworld
    ability: dex
    untrained: penalty
    description: Opening a door, a car or a safe with no key and no marks.

- _id: st20MoWpBaton000
  name: Baton
  type: skillTwentyWeapon
  icon: telescopic-baton
  system:
    key: baton
    source: house
    skill: meleeWeapons
    subskill: Clubs
    damage: 1d6
    weaponClass: primitive
    reach: melee
    price: 40
    weight: 0.5
    range: { near: 2 }
    description: Made to end a fight without ending anyone. It adds your Strength modifier to the damage.
    lethal: false

- _id: st20MoWpFireAxe0
  name: Fire Axe
  type: skillTwentyWeapon
  icon: fire-axe
  system:
    key: fireAxe
    source: house
    skill: meleeWeapons
    subskill: Axes
    damage: 1d8
    weaponClass: primitive
    reach: melee
    price: 60
    weight: 3
    range: { near: 2 }
    description: Found behind glass in most public buildings. It adds your Strength modifier to the damage.

- _id: st20MoWpStunGun0
  name: Stun Gun
  type: skillTwentyWeapon
  icon: lightning-arc
  system:
    key: stunGun
    source: house
    skill: rangedWeapons
    subskill: Standard Firearms
    damage: 1d4
    weaponClass: energy
    reach: ranged
    price: 300
    weight: 0.4
    range: { near: 4, far: 8 }
    description: Two darts on wires. It hurts little, and may drop someone for a moment.
    lethal: false
    actions:
      - name: Shock
        affects: targets
        roll: own
        effect: { condition: stun, length: 1, units: rounds }
        save: { key: toughness, target: 15 }

- _id: st20MoWpHeavyRev
  name: Heavy Revolver
  type: skillTwentyWeapon
  icon: revolver
  system:
    key: heavyRevolver
    source: house
    skill: rangedWeapons
    subskill: Standard Firearms
    damage: 1d10
    weaponClass: firearm
    reach: ranged
    price: 400
    weight: 1.3
    range: { near: 20, far: 60 }
    description: Six loud shots.

- _id: st20MoWpShotgun0
  name: Shotgun
  type: skillTwentyWeapon
  icon: sawed-off-shotgun
  system:
    key: shotgun
    source: house
    skill: rangedWeapons
    subskill: Standard Firearms
    damage: 3d4
    weaponClass: firearm
    reach: ranged
    price: 350
    weight: 3.5
    range: { near: 10, far: 40 }
    description: Fearsome across a room, and little use across a field.

- _id: st20MoWpSubmachi
  name: Submachine Gun
  type: skillTwentyWeapon
  icon: mp5
  system:
    key: submachineGun
    source: house
    skill: rangedWeapons
    subskill: Automatic Weapons
    damage: 2d6
    weaponClass: firearm
    reach: ranged
    price: 900
    weight: 3
    range: { near: 30, far: 100 }
    description: Short enough for a car or a stairwell.
    actions:
      - name: Spray
        affects: targets
        harm: { kind: damage, formula: 2d4 }
        save: { key: reactions, target: 15 }
        area: { shape: cone, size: 10 }

- _id: st20MoWpAssaultR
  name: Assault Rifle
  type: skillTwentyWeapon
  icon: steyr-aug
  system:
    key: assaultRifle
    source: house
    skill: rangedWeapons
    subskill: Automatic Weapons
    damage: 2d8
    weaponClass: firearm
    reach: ranged
    price: 1500
    weight: 4
    range: { near: 100, far: 400 }
    description: A soldier's weapon, and hard to explain if you are not one.

- _id: st20MoArLeatherJ
  name: Leather Jacket
  type: skillTwentyArmour
  icon: leather-vest
  system:
    key: leatherJacket
    source: house
    defence: { primitive: 2, firearm: 0, laser: 0, energy: 0 }
    price: 120
    weight: 2
    description: It will turn a knife or a slide along the road.

- _id: st20MoArStabVest
  name: Stab Vest
  type: skillTwentyArmour
  icon: kevlar
  system:
    key: stabVest
    source: house
    defence: { primitive: 4, firearm: 2, laser: 0, energy: 0 }
    price: 250
    weight: 2
    description: Thin enough to wear under a shirt.

- _id: st20MoArRiotGear
  name: Riot Gear
  type: skillTwentyArmour
  icon: riot-shield
  system:
    key: riotGear
    source: house
    defence: { primitive: 6, firearm: 4, laser: 0, energy: 2 }
    price: 900
    weight: 10
    description: Helmet, pads and shield. It is made for bricks more than for bullets.
