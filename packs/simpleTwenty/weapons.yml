- _id: s20WpClub0000000
  name: Club
  type: simpleTwentyWeapon
  icon: wood-club
  system:
    key: club
    source: author
    attack: melee
    damage: 1d3
    description: |
      A cosh, a bat or a length of pipe. It bruises, and thick clothing takes most of it.
    price: 10
    weight: 1
    range: { near: 2 }

- _id: s20WpStick000000
  name: Stick
  type: simpleTwentyWeapon
  icon: wood-stick
  system:
    key: stick
    source: author
    attack: melee
    damage: 1d3
    description: |
      A cane, a broom handle or a branch: the weapon that is always lying around.
    price: 5
    weight: 0.5
    range: { near: 2 }

- _id: s20WpDagger00000
  name: Dagger
  type: simpleTwentyWeapon
  icon: plain-dagger
  system:
    key: dagger
    source: author
    attack: melee
    damage: 1d4
    description: |
      A short, two-edged blade that fits in a boot or a sleeve.
    price: 30
    weight: 0.3
    range: { near: 2 }

- _id: s20WpKnife000000
  name: Knife
  type: simpleTwentyWeapon
  icon: bowie-knife
  system:
    key: knife
    source: author
    attack: melee
    damage: 1d4
    description: |
      From a kitchen drawer or a hunter's belt. Nobody asks why you own one.
    price: 15
    weight: 0.2
    range: { near: 2 }

- _id: s20WpMachete0000
  name: Machete
  type: simpleTwentyWeapon
  icon: machete
  system:
    key: machete
    source: author
    attack: melee
    damage: 1d6
    description: |
      A long, heavy blade made for clearing brush.
    price: 25
    weight: 0.7
    range: { near: 2 }

- _id: s20WpAxe00000000
  name: Axe
  type: simpleTwentyWeapon
  icon: wood-axe
  system:
    key: axe
    source: author
    attack: melee
    damage: 1d6
    description: |
      A woodcutter's or a firefighter's tool, as good against a door as against what is behind it.
    price: 35
    weight: 2
    range: { near: 2 }

- _id: s20WpSmallGun000
  name: Small Gun
  type: simpleTwentyWeapon
  icon: pistol-gun
  system:
    key: smallGun
    source: author
    attack: ranged
    damage: 2d6
    description: |
      A pistol or a revolver, small enough to carry under a jacket.
    price: 400
    weight: 0.8
    range: { near: 15, far: 50 }

- _id: s20WpBow00000000
  name: Bow
  type: simpleTwentyWeapon
  icon: bow-arrow
  system:
    key: bow
    source: author
    attack: ranged
    damage: 2d6
    description: |
      A hunting bow or a crossbow. It hits as hard as a pistol and wakes nobody.
    price: 200
    weight: 1.5
    range: { near: 30, far: 100 }

- _id: s20WpHeavyGun000
  name: Heavy Gun
  type: simpleTwentyWeapon
  icon: machine-gun
  system:
    key: heavyGun
    source: author
    attack: ranged
    damage: 3d6
    description: |
      A shotgun or a machine gun. An average hit can fell an unarmoured bystander.
    price: 900
    weight: 2
    range: { near: 20, far: 70 }

- _id: s20WpRifle000000
  name: Rifle
  type: simpleTwentyWeapon
  icon: winchester-rifle
  system:
    key: rifle
    source: author
    attack: ranged
    damage: 3d6
    description: |
      A hunting or service rifle, for a target that is a long way off.
    price: 1100
    weight: 4
    range: { near: 100, far: 400 }

- _id: s20WpExplosive00
  name: Explosive
  type: simpleTwentyWeapon
  icon: dynamite
  system:
    key: explosive
    source: author
    attack: ranged
    damage: 4d6
    explosive: true
    description: |
      A grenade, a stick of dynamite or a home-made bomb.

      **Ruling.** It hits everyone targeted, whatever their Defence. Each one's armour reduces the damage. An attack uses it up.
    price: 300
    weight: 1
    range: { near: 10, far: 30 }
