- _id: rdxWpFists000000
  name: Fists
  type: reduxWeapon
  icon: fist
  system:
    key: fists
    source: house
    skill: brawl
    damage: 1d4
    ranged: false
    range: { near: 2 }
    description: Always to hand, and never found in a search.

- _id: rdxWpKnife000000
  name: Knife
  type: reduxWeapon
  icon: switchblade
  system:
    key: knife
    source: house
    skill: blades
    damage: 1d6
    ranged: false
    price: 20
    weight: 0.2
    range: { near: 2 }
    description: Cheap, quiet and easy to lose afterwards.

- _id: rdxWpShockBaton0
  name: Shock Baton
  type: reduxWeapon
  icon: baton
  system:
    key: shockBaton
    source: house
    skill: blades
    damage: 1d8
    ranged: false
    price: 120
    weight: 0.8
    range: { near: 2 }
    description: A guard's stick with a battery in the grip.

- _id: rdxWpCeramicSwor
  name: Ceramic Sword
  type: reduxWeapon
  icon: katana
  system:
    key: ceramicSword
    source: house
    skill: blades
    damage: 2d6
    ranged: false
    price: 600
    weight: 0.9
    range: { near: 2 }
    description: Light, very sharp, and invisible to a metal detector.

- _id: rdxWpThrowingKni
  name: Throwing Knife
  type: reduxWeapon
  icon: thrown-knife
  system:
    key: throwingKnife
    source: house
    skill: throw
    damage: 1d6
    ranged: true
    price: 15
    weight: 0.2
    range: { near: 4, far: 24 }
    description: Balanced for flight, and sold in threes.

- _id: rdxWpPrintedPist
  name: Printed Pistol
  type: reduxWeapon
  icon: glock
  system:
    key: printedPistol
    source: house
    skill: firearms
    damage: 1d8
    ranged: true
    price: 60
    weight: 0.5
    range: { near: 8, far: 50 }
    description: Made overnight from plastic, with no serial number.

- _id: rdxWpDutyPistol0
  name: Duty Pistol
  type: reduxWeapon
  icon: desert-eagle
  system:
    key: dutyPistol
    source: house
    skill: firearms
    damage: 2d6
    ranged: true
    price: 350
    weight: 1
    range: { near: 12, far: 100 }
    description: The sidearm of police and company guards.

- _id: rdxWpMachinePist
  name: Machine Pistol
  type: reduxWeapon
  icon: uzi
  system:
    key: machinePistol
    source: house
    skill: firearms
    damage: 3d4
    ranged: true
    price: 550
    weight: 2
    range: { near: 10, far: 80 }
    description: Fits under a coat and empties in a breath.

- _id: rdxWpShotgun0000
  name: Shotgun
  type: reduxWeapon
  icon: sawed-off-shotgun
  system:
    key: shotgun
    source: house
    skill: firearms
    damage: 4d4
    ranged: true
    price: 450
    weight: 3.5
    range: { near: 8, far: 50 }
    description: Settles arguments in corridors.

- _id: rdxWpBattleRifle
  name: Battle Rifle
  type: reduxWeapon
  icon: steyr-aug
  system:
    key: battleRifle
    source: house
    skill: firearms
    damage: 3d6
    ranged: true
    price: 1200
    weight: 4.5
    range: { near: 50, far: 400 }
    description: Army surplus. Carrying one in the street draws a response.
