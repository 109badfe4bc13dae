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
    description: Small enough for an ankle holster, and only good up close.
    ammunition: { counted: true, value: 6, max: 6 }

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
    description: The sidearm that every agency issues.
    ammunition: { counted: true, value: 15, max: 15 }

- _id: gsWpHeavyRevolve
  name: Heavy Revolver
  type: sanctionedWeapon
  icon: revolver
  system:
    key: heavyRevolver
    source: house
    skill: handguns
    damage: 1d10
    description: Six loud shots, and it never jams.
    ammunition: { counted: true, value: 6, max: 6 }

- _id: gsWpShotgun00000
  name: Shotgun
  type: sanctionedWeapon
  icon: sawed-off-shotgun
  system:
    key: shotgun
    source: house
    skill: longarms
    damage: 3d4
    description: For doors, and for whoever stands behind them.
    ammunition: { counted: true, value: 6, max: 6 }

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
    description: A bolt action and a good scope.
    ammunition: { counted: true, value: 5, max: 5 }

- _id: gsWpSubmachineGu
  name: Submachine Gun
  type: sanctionedWeapon
  icon: mp5
  system:
    key: submachineGun
    source: house
    skill: automatics
    damage: 2d6
    description: Short enough for stairwells. Each shot counted is a burst.
    ammunition: { counted: true, value: 10, max: 10 }

- _id: gsWpAssaultRifle
  name: Assault Rifle
  type: sanctionedWeapon
  icon: steyr-aug
  system:
    key: assaultRifle
    source: house
    skill: automatics
    damage: 2d6 + 1
    description: A soldier's weapon, which no cover story explains. Each shot counted is a burst.
    ammunition: { counted: true, value: 10, max: 10 }
