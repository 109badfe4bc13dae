- _id: gsWpUnarmedStrik
  name: Unarmed Strike
  type: sanctionedWeapon
  icon: fist
  system:
    key: unarmedStrike
    source: house
    skill: unarmed
    damage: 1d3
    forte: takedown
    range: { near: 2 }
    description: A fist, an elbow or a knee.

- _id: gsWpCombatKnife0
  name: Combat Knife
  type: sanctionedWeapon
  icon: bowie-knife
  system:
    key: combatKnife
    source: house
    skill: blades
    damage: 1d6
    forte: takedown
    price: 80
    weight: 0.3
    range: { near: 2 }
    description: Quiet, and easy to get past a careless search.

- _id: gsWpBaton0000000
  name: Baton
  type: sanctionedWeapon
  icon: telescopic-baton
  system:
    key: baton
    source: house
    skill: clubs
    damage: 1d6
    forte: takedown
    price: 60
    weight: 0.5
    range: { near: 2 }
    description: Telescopic steel that fits in a coat pocket.

- _id: gsWpHoldoutPisto
  name: Holdout Pistol
  type: sanctionedWeapon
  icon: walther-ppk
  system:
    key: holdoutPistol
    source: house
    skill: handguns
    damage: 1d6
    ammunition: { counted: true, value: 6, max: 6 }
    price: 350
    weight: 0.5
    range: { near: 10, far: 30 }
    description: Small enough for an ankle holster, and only good up close.

- _id: gsWpServicePisto
  name: Service Pistol
  type: sanctionedWeapon
  icon: glock
  system:
    key: servicePistol
    source: house
    skill: handguns
    damage: 2d4
    forte: servicePistol
    ammunition: { counted: true, value: 15, max: 15 }
    price: 550
    weight: 0.9
    range: { near: 25, far: 75 }
    description: The sidearm that every agency issues.

- _id: gsWpHeavyRevolve
  name: Heavy Revolver
  type: sanctionedWeapon
  icon: revolver
  system:
    key: heavyRevolver
    source: house
    skill: handguns
    damage: 1d10
    ammunition: { counted: true, value: 6, max: 6 }
    price: 800
    weight: 1.3
    range: { near: 25, far: 75 }
    description: Six loud shots, and it never jams.

- _id: gsWpShotgun00000
  name: Shotgun
  type: sanctionedWeapon
  icon: sawed-off-shotgun
  system:
    key: shotgun
    source: house
    skill: longarms
    damage: 3d4
    ammunition: { counted: true, value: 6, max: 6 }
    price: 600
    weight: 3.5
    range: { near: 15, far: 45 }
    description: For doors, and for whoever stands behind them.

- _id: gsWpSniperRifle0
  name: Sniper Rifle
  type: sanctionedWeapon
  icon: lee-enfield
  system:
    key: sniperRifle
    source: house
    skill: longarms
    damage: 2d8
    forte: marksman
    ammunition: { counted: true, value: 5, max: 5 }
    price: 3500
    weight: 6
    range: { near: 300, far: 1000 }
    description: A bolt action and a good scope.

- _id: gsWpSubmachineGu
  name: Submachine Gun
  type: sanctionedWeapon
  icon: mp5
  system:
    key: submachineGun
    source: house
    skill: automatics
    damage: 2d6
    ammunition: { counted: true, value: 10, max: 10 }
    price: 1600
    weight: 3
    range: { near: 40, far: 120 }
    description: Short enough for stairwells. Each shot counted is a burst.

- _id: gsWpAssaultRifle
  name: Assault Rifle
  type: sanctionedWeapon
  icon: steyr-aug
  system:
    key: assaultRifle
    source: house
    skill: automatics
    damage: 2d6 + 1
    ammunition: { counted: true, value: 10, max: 10 }
    price: 1900
    weight: 3.8
    range: { near: 150, far: 450 }
    description: A soldier's weapon, which no cover story explains. Each shot counted is a burst.
