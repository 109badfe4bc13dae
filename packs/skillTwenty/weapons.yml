- _id: st20WpnDagger000
  name: Dagger
  type: skillTwentyWeapon
  icon: plain-dagger
  system:
    key: dagger
    source: author
    skill: meleeWeapons
    subskill: Daggers
    damage: 1d4
    weaponClass: primitive
    reach: melee
    thrown: false
    lethal: true
    price: 20
    weight: 0.3
    range: { near: 2 }
    description: A short blade that fits in a boot or a sleeve. It adds your Strength modifier to the damage.

- _id: st20WpnSword0000
  name: Sword
  type: skillTwentyWeapon
  icon: broadsword
  system:
    key: sword
    source: author
    skill: meleeWeapons
    subskill: Swords
    damage: 1d6
    weaponClass: primitive
    reach: melee
    thrown: false
    lethal: true
    price: 120
    weight: 1.3
    range: { near: 2 }
    description: |-
      An arm's length of steel, and the measure for other melee weapons. It adds your Strength modifier to the
      damage.

- _id: st20WpnLaserRapi
  name: Laser Rapier
  type: skillTwentyWeapon
  icon: energy-sword
  system:
    key: laserRapier
    source: author
    skill: meleeWeapons
    subskill: Energy Weapons
    damage: 1d8
    weaponClass: laser
    reach: melee
    thrown: false
    lethal: true
    price: 900
    weight: 0.8
    range: { near: 2 }
    description: |-
      A duellist's blade of light that passes through chainmail and Kevlar alike. It adds your Strength modifier to
      the damage.

- _id: st20WpnBowAndArr
  name: Bow and Arrow
  type: skillTwentyWeapon
  icon: bow-arrow
  system:
    key: bowAndArrow
    source: author
    skill: rangedWeapons
    subskill: Bows
    damage: 1d6
    weaponClass: primitive
    reach: ranged
    thrown: false
    lethal: true
    price: 80
    weight: 1
    range: { near: 30, far: 120 }
    description: |-
      Quiet, and needs neither powder nor power. It is the measure for ranged weapons that are not guns.

- _id: st20WpnPistol000
  name: Pistol
  type: skillTwentyWeapon
  icon: pistol-gun
  system:
    key: pistol
    source: author
    skill: rangedWeapons
    subskill: Standard Firearms
    damage: 2d4
    weaponClass: firearm
    reach: ranged
    thrown: false
    lethal: true
    price: 250
    weight: 1
    range: { near: 20, far: 60 }
    description: "A handgun that fires bullets: cheap, loud and easy to carry under a jacket."

- _id: st20WpnRifle0000
  name: Rifle
  type: skillTwentyWeapon
  icon: winchester-rifle
  system:
    key: rifle
    source: author
    skill: rangedWeapons
    subskill: Standard Firearms
    damage: 2d6
    weaponClass: firearm
    reach: ranged
    thrown: false
    lethal: true
    price: 500
    weight: 3.5
    range: { near: 80, far: 400 }
    description: |-
      A long gun for both hands, and the measure for other firearms. A telescopic sight is worth +2 on a distant
      shot.

- _id: st20WpnLaserPist
  name: Laser Pistol
  type: skillTwentyWeapon
  icon: ray-gun
  system:
    key: laserPistol
    source: author
    skill: rangedWeapons
    subskill: Energy Weapons
    damage: 2d6
    weaponClass: laser
    reach: ranged
    thrown: false
    lethal: true
    price: 800
    weight: 1
    range: { near: 25, far: 75 }
    description: A sidearm that hits as hard as a rifle. Only reflective armour is any help against it.

- _id: st20WpnHeavyLase
  name: Heavy Laser Gun
  type: skillTwentyWeapon
  icon: laser-blast
  system:
    key: heavyLaserGun
    source: author
    skill: rangedWeapons
    subskill: Energy Weapons
    damage: 2d8
    weaponClass: laser
    reach: ranged
    thrown: false
    lethal: true
    price: 2200
    weight: 7
    range: { near: 60, far: 300 }
    description: |-
      A bulky military laser that can drop most people with one shot. Only reflective armour is any help against it.
