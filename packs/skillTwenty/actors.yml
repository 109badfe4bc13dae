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
    concept: Hired muscle
    tactics: Gangs up on whoever looks weakest, and fights dirty. Runs when the boss falls.
  items:
    - { from: skills/meleeWeapons, system: { subskill: Daggers, ranks: 4 } }
    - { from: skills/intimidate, system: { ranks: 4 } }
    - { from: skills/toughness, system: { ranks: 4 } }
    - { from: weapons/dagger, system: { equipped: true } }
    - name: Dirty Trick
      type: power
      icon: dust-cloud
      system:
        key: dirtyTrick
        description: A handful of grit in the eyes.
        charges: { max: 1, recovers: true }
        actions:
          - affects: targets
            effect: { condition: blind, length: 1, units: rounds }
            save: { key: reactions, target: 12 }
            cost: { kind: uses }
            range: { near: 2 }

- _id: st20ActorMike000
  name: Mean Mike
  type: skillTwentyNpc
  icon: brute
  system:
    tier: important
    tagline: street gang boss
    abilities: { str: { score: 13 }, dex: { score: 12 }, int: { score: 8 }, wis: { score: 11 }, cha: { score: 10 } }
    notes: |-
      The author's example of an important NPC. Mike shoots from behind his thugs and is hard to hit. At 0 hit
      points he is only Out of Action, so he may be back with a grudge.
    concept: Street gang boss
    tactics: Stays behind his thugs, bawls them on, and shoots whoever gets past.
  items:
    - { from: skills/rangedWeapons, system: { subskill: Standard Firearms, ranks: 6 } }
    - { from: skills/intimidate, system: { ranks: 6 } }
    - { from: skills/defence, system: { ranks: 6 } }
    - { from: weapons/pistol, system: { equipped: true } }
    - name: Get Them!
      type: power
      icon: shouting
      system:
        key: getThem
        description: His gang fears him more than it fears you.
        charges: { max: 1, recovers: true }
        actions:
          - affects: targets
            effect: { key: system.bonuses.attack, amount: 2, length: 2, units: rounds }
            cost: { kind: uses }
            range: { near: 20, far: 20 }

- _id: st20ActorKestrel
  name: Kestrel Vane
  type: skillTwentyCharacter
  icon: astronaut-helmet
  withAllSkills: true
  system:
    abilities: { str: { score: 12 }, dex: { score: 16 }, int: { score: 10 }, wis: { score: 12 }, cha: { score: 8 } }
    concept: Disgraced fighter pilot
    biography: |-
      A fighter pilot who left the fleet one step ahead of a court martial and now flies escort for whoever pays.
      Kestrel draws first, shoots straight and should not be left to do the talking. She still has the order that
      she refused to fly.
    purse: 300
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
    - { from: gear/stunGrenade }
    - { from: gear/traumaPatch }
    - { from: gear/magneticBoots }
    - { from: gear/vacuumSuit }

- _id: st20ActorIone000
  name: Doctor Ione Marsh
  type: skillTwentyCharacter
  icon: hooded-figure
  withAllSkills: true
  system:
    abilities: { str: { score: 8 }, dex: { score: 10 }, int: { score: 14 }, wis: { score: 14 }, cha: { score: 14 } }
    concept: Runaway ship's surgeon
    biography: |-
      A ship's surgeon who read one sealed file too many. Ione can talk her way into most places and hack her way
      into the rest, and keeps a laser pistol at the bottom of her medical bag. Someone has begun asking after her
      in every port.
    purse: 450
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
    - { from: gear/medkit }
    - { from: gear/intrusionSlate }
    - { from: gear/antitoxin }
    - { from: gear/vacuumSuit }

- _id: st20ActorBramTol
  name: Sergeant Bram Tolliver
  type: skillTwentyCharacter
  icon: spartan-helmet
  withAllSkills: true
  system:
    abilities: { str: { score: 16 }, dex: { score: 14 }, int: { score: 8 }, wis: { score: 12 }, cha: { score: 8 } }
    concept: Retired boarding marine
    biography: |-
      Twenty years of going through the hatch first earned Bram a pension from a government that no longer exists.
      He took the rapier from an officer who had stopped needing it, and counts heads after every fight.
    purse: 150
  items:
    - { from: skills/meleeWeapons, system: { subskill: Energy Weapons, ranks: 8, specialty: true } }
    - { from: skills/toughness, system: { ranks: 8, specialty: true } }
    - { from: skills/intimidate, system: { ranks: 8, specialty: true } }
    - { from: skills/defence, system: { ranks: 4 } }
    - { from: skills/rangedWeapons, system: { subskill: Standard Firearms, ranks: 4 } }
    - { from: skills/unarmedCombat, system: { ranks: 4 } }
    - { from: skills/climb, system: { ranks: 4 } }
    - { from: skills/reactions, system: { ranks: 4 } }
    - { from: skills/survival, system: { ranks: 2 } }
    - { from: skills/jump, system: { ranks: 2 } }
    - { from: weapons/laserRapier, system: { equipped: true } }
    - { from: weapons/pistol, system: { equipped: true } }
    - { from: armour/kevlar, system: { equipped: true } }
    - { from: gear/foamGrenade }
    - { from: gear/climbingTools }
    - { from: gear/restraints }
    - { from: gear/vacuumSuit }

- _id: st20ActorWrenSix
  name: Wren Sixdecks
  type: skillTwentyCharacter
  icon: steampunk-goggles
  withAllSkills: true
  system:
    abilities: { str: { score: 8 }, dex: { score: 14 }, int: { score: 16 }, wis: { score: 10 }, cha: { score: 10 } }
    concept: Stowaway turned engineer
    biography: |-
      Wren grew up in the ducts of a liner, and was found only because the ship had stopped breaking down. She can
      mend anything, hide anywhere, and has never knowingly paid a fare.
    purse: 220
  items:
    - { from: skills/tinker, system: { ranks: 8, specialty: true } }
    - { from: skills/hide, system: { ranks: 8, specialty: true } }
    - { from: skills/search, system: { ranks: 8, specialty: true } }
    - { from: skills/moveSilently, system: { ranks: 4 } }
    - { from: skills/defence, system: { ranks: 4 } }
    - { from: skills/rangedWeapons, system: { subskill: Standard Firearms, ranks: 4 } }
    - { from: skills/spaceshipOperation, system: { subskill: Navigation, ranks: 4 } }
    - { from: skills/toughness, system: { ranks: 4 } }
    - { from: skills/sleightOfHand, system: { ranks: 2 } }
    - { from: skills/computerUse, system: { ranks: 2 } }
    - from: weapons/rifle
      system: { equipped: true, ammunition: { counted: true, value: 8, max: 8, source: bullets } }
    - { from: armour/kevlar, system: { equipped: true } }
    - { from: gear/bullets }
    - { from: gear/engineersToolkit }
    - { from: gear/telescopicSight }
    - { from: gear/cuttingTorch }
    - { from: gear/smokeCanister }
    - { from: gear/vacuumSuit }

- _id: st20NpPortGuard0
  name: Port Guard
  type: skillTwentyNpc
  icon: police-officer-head
  system:
    tier: ordinary
    abilities: { str: { score: 11 }, dex: { score: 12 }, int: { score: 10 }, wis: { score: 10 }, cha: { score: 8 } }
    concept: Bored dock security
    tactics: Calls it in, then tries to take people alive. Shoots only when shot at.
    purse: 25
  items:
    - { from: skills/rangedWeapons, system: { subskill: Standard Firearms, ranks: 4 } }
    - { from: skills/spot, system: { ranks: 4 } }
    - { from: skills/senseMotive, system: { ranks: 4 } }
    - { from: weapons/pistol, system: { equipped: true } }
    - { from: armour/kevlar, system: { equipped: true } }
    - { from: gear/shockProd }
    - { from: gear/restraints }

- _id: st20NpVoidPirate
  name: Void Pirate
  type: skillTwentyNpc
  icon: pirate-skull
  system:
    tier: ordinary
    abilities: { str: { score: 12 }, dex: { score: 11 }, int: { score: 10 }, wis: { score: 8 }, cha: { score: 10 } }
    concept: Boarder for a share of the cargo
    tactics: Throws a line to drag a shooter out of cover, then closes with the sword.
    purse: 40
  items:
    - { from: skills/meleeWeapons, system: { subskill: Swords, ranks: 4 } }
    - { from: skills/rangedWeapons, system: { subskill: Standard Firearms, ranks: 4 } }
    - { from: skills/defence, system: { ranks: 4 } }
    - { from: weapons/sword, system: { equipped: true } }
    - { from: weapons/pistol, system: { equipped: true } }
    - name: Boarding Hook
      type: power
      icon: grapple
      system:
        key: boardingHook
        description: A barbed line, thrown at the ankles.
        actions:
          - affects: targets
            roll: attack
            key: dex
            effect: { condition: prone }
            range: { near: 6, far: 10 }

- _id: st20NpPirateCapt
  name: Pirate Captain
  type: skillTwentyNpc
  icon: pirate-captain
  system:
    tier: important
    abilities: { str: { score: 12 }, dex: { score: 13 }, int: { score: 10 }, wis: { score: 8 }, cha: { score: 11 } }
    concept: Duellist with a ship
    tactics: Challenges the best fighter, and feints before each lunge. Offers terms at half hit points.
    purse: 400
  items:
    - { from: skills/meleeWeapons, system: { subskill: Energy Weapons, ranks: 6 } }
    - { from: skills/defence, system: { ranks: 6 } }
    - { from: skills/intimidate, system: { ranks: 6 } }
    - { from: weapons/laserRapier, system: { equipped: true } }
    - { from: armour/reflectiveArmour, system: { equipped: true } }
    - name: Feint
      type: power
      icon: fencer
      system:
        key: feint
        description: A flourish that draws the guard wide.
        actions:
          - affects: targets
            effect: { key: system.bonuses.defence, amount: -4, length: 2, units: rounds }
            save: { key: senseMotive, target: 15 }
            range: { near: 2 }

- _id: st20NpFleetMarin
  name: Fleet Marine
  type: skillTwentyNpc
  icon: battle-gear
  system:
    tier: ordinary
    abilities: { str: { score: 11 }, dex: { score: 12 }, int: { score: 10 }, wis: { score: 10 }, cha: { score: 8 } }
    concept: Drilled line soldier
    tactics: "Works in pairs: one keeps heads down while the other moves. Grenades anyone who bunches up."
    purse: 30
  items:
    - { from: skills/rangedWeapons, system: { subskill: Energy Weapons, ranks: 4 } }
    - { from: skills/defence, system: { ranks: 4 } }
    - { from: skills/toughness, system: { ranks: 4 } }
    - { from: weapons/laserPistol, system: { equipped: true } }
    - { from: armour/reflectiveArmour, system: { equipped: true } }
    - { from: gear/fragmentationGrenade }
    - name: Covering Fire
      type: power
      icon: bullet-impacts
      system:
        key: coveringFire
        description: Shots meant to keep heads down.
        actions:
          - affects: targets
            effect: { key: system.bonuses.attack, amount: -2, length: 1, units: rounds }
            save: { key: concentration, target: 14 }
            area: { shape: cone, size: 12 }

- _id: st20NpHeavyTroop
  name: Heavy Trooper
  type: skillTwentyNpc
  icon: robot-helmet
  system:
    tier: important
    abilities: { str: { score: 13 }, dex: { score: 12 }, int: { score: 10 }, wis: { score: 11 }, cha: { score: 8 } }
    concept: A gun with a soldier attached
    tactics: Plants both feet at the end of a corridor and burns down its length. Slow to turn.
    purse: 50
  items:
    - { from: skills/rangedWeapons, system: { subskill: Energy Weapons, ranks: 6 } }
    - { from: skills/toughness, system: { ranks: 6 } }
    - { from: skills/intimidate, system: { ranks: 6 } }
    - { from: weapons/heavyLaserGun, system: { equipped: true } }
    - { from: armour/reflectiveArmour, system: { equipped: true } }
    - name: Sustained Beam
      type: power
      icon: laser-blast
      system:
        key: sustainedBeam
        description: The trigger held down until the barrel glows.
        charges: { max: 2, recovers: true }
        actions:
          - affects: targets
            harm: { kind: damage, formula: 2d6, type: laser }
            save: { key: reactions, target: 15, result: half }
            cost: { kind: uses }
            area: { shape: line, size: 20 }

- _id: st20NpBountyHunt
  name: Bounty Hunter
  type: skillTwentyNpc
  icon: cowled
  system:
    tier: heroic
    abilities: { str: { score: 12 }, dex: { score: 16 }, int: { score: 10 }, wis: { score: 12 }, cha: { score: 8 } }
    concept: Paid for live delivery
    tactics: Studies one hero for days, foams them in a crowd, and leaves the others alone if they allow it.
    purse: 350
  items:
    - { from: skills/rangedWeapons, system: { subskill: Standard Firearms, ranks: 8, specialty: true } }
    - { from: skills/defence, system: { ranks: 8, specialty: true } }
    - { from: skills/gatherInformation, system: { ranks: 8, specialty: true } }
    - { from: skills/toughness, system: { ranks: 4 } }
    - { from: skills/reactions, system: { ranks: 4 } }
    - { from: skills/spot, system: { ranks: 4 } }
    - { from: skills/hide, system: { ranks: 4 } }
    - { from: skills/unarmedCombat, system: { ranks: 4 } }
    - { from: skills/intimidate, system: { ranks: 4 } }
    - { from: weapons/rifle, system: { equipped: true } }
    - { from: armour/kevlar, system: { equipped: true } }
    - { from: gear/foamGrenade, system: { quantity: 2 } }
    - { from: gear/restraints }
    - { from: gear/jumpPack }

- _id: st20NpSniper0000
  name: Sniper
  type: skillTwentyNpc
  icon: eye-target
  system:
    tier: important
    abilities: { str: { score: 8 }, dex: { score: 13 }, int: { score: 11 }, wis: { score: 12 }, cha: { score: 10 } }
    concept: One shot from a long way off
    tactics: Aims for a round, fires, and moves. Gives up at once to anyone within reach.
    purse: 80
  items:
    - { from: skills/rangedWeapons, system: { subskill: Standard Firearms, ranks: 6 } }
    - { from: skills/hide, system: { ranks: 6 } }
    - { from: skills/spot, system: { ranks: 6 } }
    - { from: weapons/rifle, system: { equipped: true } }
    - { from: gear/telescopicSight }
    - name: Hold Breath
      type: power
      icon: targeting
      system:
        key: holdBreath
        description: A whole round spent aiming.
        actions:
          - { affects: self, effect: { key: system.bonuses.damage, amount: 4, length: 2, units: rounds } }

- _id: st20NpSmuggler00
  name: Smuggler
  type: skillTwentyNpc
  icon: hood
  system:
    tier: ordinary
    abilities: { str: { score: 8 }, dex: { score: 11 }, int: { score: 10 }, wis: { score: 10 }, cha: { score: 12 } }
    concept: Knows a way round
    tactics: Talks, then bribes, then drops smoke and runs for a door that you had not noticed.
    purse: 200
  items:
    - { from: skills/bluff, system: { ranks: 4 } }
    - { from: skills/rangedWeapons, system: { subskill: Standard Firearms, ranks: 4 } }
    - { from: skills/sleightOfHand, system: { ranks: 4 } }
    - { from: weapons/pistol, system: { equipped: true } }
    - { from: gear/smokeCanister, system: { quantity: 2 } }

- _id: st20NpStarCultis
  name: Star Cultist
  type: skillTwentyNpc
  icon: cultist
  system:
    tier: ordinary
    abilities: { str: { score: 11 }, dex: { score: 10 }, int: { score: 8 }, wis: { score: 12 }, cha: { score: 10 } }
    concept: Has heard something between the stars
    tactics: Chants while the others stab. Never flees, and smiles when hit.
    purse: 5
  items:
    - { from: skills/meleeWeapons, system: { subskill: Daggers, ranks: 4 } }
    - { from: skills/concentration, system: { ranks: 4 } }
    - { from: skills/toughness, system: { ranks: 4 } }
    - { from: weapons/dagger, system: { equipped: true } }
    - name: The Long Note
      type: power
      icon: sound-waves
      system:
        key: theLongNote
        description: A drone that goes on after the breath should have run out.
        actions:
          - affects: targets
            effect: { condition: fear, length: 2, units: rounds }
            save: { key: concentration, target: 12 }
            range: { near: 10, far: 10 }

- _id: st20NpRoguePsych
  name: Rogue Psychic
  type: skillTwentyNpc
  icon: third-eye
  system:
    tier: important
    abilities: { str: { score: 8 }, dex: { score: 11 }, int: { score: 10 }, wis: { score: 13 }, cha: { score: 12 } }
    concept: Escaped from an institute
    tactics: Throws people over to keep them away, lashes the one who gets up, and vanishes when hurt.
    purse: 60
  items:
    - { from: skills/concentration, system: { ranks: 6 } }
    - { from: skills/defence, system: { ranks: 6 } }
    - { from: skills/senseMotive, system: { ranks: 6 } }
    - { from: weapons/dagger, system: { equipped: true } }
    - { from: gear/mindLash }
    - { from: gear/unseenShove }
    - { from: gear/slipTheMind }

- _id: st20NpCombatMedi
  name: Combat Medic
  type: skillTwentyNpc
  icon: medical-pack
  system:
    tier: ordinary
    abilities: { str: { score: 10 }, dex: { score: 11 }, int: { score: 10 }, wis: { score: 12 }, cha: { score: 8 } }
    concept: Keeps the other side standing
    tactics: Stays one step behind the toughest ally and patches them each round.
    purse: 40
  items:
    - { from: skills/treatInjury, system: { ranks: 4 } }
    - { from: skills/defence, system: { ranks: 4 } }
    - { from: skills/rangedWeapons, system: { subskill: Standard Firearms, ranks: 4 } }
    - { from: weapons/pistol, system: { equipped: true } }
    - { from: armour/kevlar, system: { equipped: true } }
    - { from: gear/medkit }
    - { from: gear/combatStimulant }

- _id: st20NpSecurityDr
  name: Security Drone
  type: skillTwentyNpc
  icon: delivery-drone
  system:
    tier: ordinary
    abilities: { str: { score: 4 }, dex: { score: 14 }, int: { score: 6 }, wis: { score: 12 }, cha: { score: 2 } }
    concept: A flying lamp with a laser
    tactics: Lights up an intruder for the others, then stings from out of reach.
  items:
    - { from: skills/rangedWeapons, system: { subskill: Energy Weapons, ranks: 2 } }
    - { from: skills/defence, system: { ranks: 2 } }
    - { from: skills/spot, system: { ranks: 6 } }
    - name: Pin Laser
      type: skillTwentyWeapon
      icon: laser-precision
      system:
        key: pinLaser
        natural: true
        equipped: true
        damage: 1d6
        weaponClass: laser
        skill: rangedWeapons
        subskill: Energy Weapons
        reach: ranged
        range: { near: 10, far: 30 }
    - name: Spotlight
      type: power
      icon: light-projector
      system:
        key: spotlight
        description: It follows one target wherever they go.
        actions:
          - affects: targets
            effect: { key: system.bonuses.defence, amount: -2, length: 2, units: rounds }
            save: { key: reactions, target: 14 }
            range: { near: 20, far: 20 }

- _id: st20NpCargoLoade
  name: Cargo Loader
  type: skillTwentyNpc
  icon: robot-grab
  system:
    tier: ordinary
    abilities: { str: { score: 20 }, dex: { score: 6 }, int: { score: 4 }, wis: { score: 8 }, cha: { score: 2 } }
    concept: Three tonnes of bad instructions
    tactics: "Treats people as crates: picks up the nearest and stacks them. Cannot follow through a narrow door."
  items:
    - { from: skills/unarmedCombat, system: { ranks: 1 } }
    - { from: skills/toughness, system: { ranks: 10 } }
    - name: Clamp
      type: skillTwentyWeapon
      icon: mechanical-arm
      system:
        key: clamp
        natural: true
        equipped: true
        damage: 1d4
        weaponClass: primitive
        skill: unarmedCombat
        range: { near: 2 }
        actions:
          - name: Pick up
            affects: targets
            roll: own
            effect: { condition: restrain, length: 2, units: rounds }
            save: { key: escapeArtist, target: 14 }
    - name: Steel Frame
      type: skillTwentyArmour
      icon: metal-plate
      system:
        key: steelFrame
        natural: true
        equipped: true
        defence: { primitive: 6, firearm: 4, laser: 2, energy: 0 }

- _id: st20NpWarRobot00
  name: War Robot
  type: skillTwentyNpc
  icon: battle-mech
  system:
    tier: important
    abilities: { str: { score: 18 }, dex: { score: 12 }, int: { score: 8 }, wis: { score: 12 }, cha: { score: 2 } }
    concept: Was never told that the war ended
    tactics: Announces each target a round ahead, and fires a shell at any three who stand together. Obeys the right password.
  items:
    - { from: skills/rangedWeapons, system: { subskill: Energy Weapons, ranks: 6 } }
    - { from: skills/toughness, system: { ranks: 12 } }
    - { from: skills/defence, system: { ranks: 2 } }
    - { from: skills/spot, system: { ranks: 4 } }
    - name: Arm Cannon
      type: skillTwentyWeapon
      icon: ion-cannon-blast
      system:
        key: armCannon
        natural: true
        equipped: true
        damage: 2d8
        weaponClass: laser
        skill: rangedWeapons
        subskill: Energy Weapons
        reach: ranged
        range: { near: 40, far: 200 }
    - name: Ablative Plate
      type: skillTwentyArmour
      icon: layered-armor
      system:
        key: ablativePlate
        natural: true
        equipped: true
        defence: { primitive: 6, firearm: 6, laser: 4, energy: 2 }
    - name: Mortar
      type: power
      icon: mortar
      system:
        key: mortar
        description: It has two shells left.
        charges: { max: 2 }
        actions:
          - affects: targets
            roll: attack
            key: dex
            target: 10
            harm: { kind: damage, formula: 3d6 }
            save: { key: reactions, target: 15, result: half }
            cost: { kind: uses }
            range: { near: 30, far: 90 }
            area: { shape: burst, size: 4 }

- _id: st20NpRepairSwar
  name: Repair Swarm
  type: skillTwentyNpc
  icon: spider-bot
  system:
    tier: ordinary
    abilities: { str: { score: 6 }, dex: { score: 16 }, int: { score: 2 }, wis: { score: 10 }, cha: { score: 2 } }
    concept: Mends things that were not broken
    tactics: Pours over whoever carries most metal and takes their gear apart.
  items:
    - { from: skills/unarmedCombat, system: { ranks: 6 } }
    - { from: skills/defence, system: { ranks: 2 } }
    - { from: skills/tinker, system: { ranks: 8 } }
    - name: Tiny Cutters
      type: skillTwentyWeapon
      icon: circular-sawblade
      system:
        key: tinyCutters
        natural: true
        equipped: true
        damage: 1d4 + 2
        weaponClass: primitive
        skill: unarmedCombat
        range: { near: 2 }
    - name: Dismantle
      type: power
      icon: cog
      system:
        key: dismantle
        description: Screws, pins and buckles go first.
        actions:
          - affects: targets
            effect: { key: system.bonuses.attack, amount: -2, length: 1, units: minutes }
            save: { key: reactions, target: 14 }
            range: { near: 2 }

- _id: st20NpGuardHound
  name: Guard Hound
  type: skillTwentyNpc
  icon: hound
  system:
    tier: ordinary
    abilities: { str: { score: 12 }, dex: { score: 13 }, int: { score: 2 }, wis: { score: 12 }, cha: { score: 6 } }
    concept: Trained to pull people down
    tactics: Goes for a runner first, drags them over and stands on them, barking.
  items:
    - { from: skills/unarmedCombat, system: { ranks: 4 } }
    - { from: skills/listen, system: { ranks: 4 } }
    - { from: skills/reactions, system: { ranks: 4 } }
    - name: Bite
      type: skillTwentyWeapon
      icon: fangs
      system:
        key: bite
        natural: true
        equipped: true
        damage: 1d4
        weaponClass: primitive
        skill: unarmedCombat
        range: { near: 2 }
        actions:
          - name: Drag down
            affects: targets
            roll: own
            effect: { condition: prone }
            save: { key: toughness, target: 13 }

- _id: st20NpDuctRat000
  name: Duct Rat
  type: skillTwentyNpc
  icon: rat
  system:
    tier: ordinary
    abilities: { str: { score: 4 }, dex: { score: 15 }, int: { score: 2 }, wis: { score: 12 }, cha: { score: 4 } }
    concept: Cat-sized, and never alone
    tactics: Comes out of the vents by the half-dozen, bites ankles, and scatters from fire.
  items:
    - { from: skills/unarmedCombat, system: { ranks: 6 } }
    - { from: skills/hide, system: { ranks: 4 } }
    - { from: skills/listen, system: { ranks: 4 } }
    - name: Filthy Teeth
      type: skillTwentyWeapon
      icon: front-teeth
      system:
        key: filthyTeeth
        natural: true
        equipped: true
        damage: 1d4 + 3
        weaponClass: primitive
        skill: unarmedCombat
        range: { near: 2 }
        actions:
          - name: Festering bite
            affects: targets
            roll: own
            effect: { condition: poison, length: 1, units: hours }
            save: { key: toughness, target: 10 }

- _id: st20NpGlassStalk
  name: Glass Stalker
  type: skillTwentyNpc
  icon: alien-bug
  system:
    tier: important
    abilities: { str: { score: 15 }, dex: { score: 16 }, int: { score: 4 }, wis: { score: 13 }, cha: { score: 4 } }
    concept: A hunter that light goes through
    tactics: Turns clear, takes the last in line, and drags them off. Paint, flour or smoke shows it up.
  items:
    - { from: skills/unarmedCombat, system: { ranks: 6 } }
    - { from: skills/hide, system: { ranks: 6 } }
    - { from: skills/toughness, system: { ranks: 6 } }
    - { from: skills/defence, system: { ranks: 3 } }
    - name: Scythes
      type: skillTwentyWeapon
      icon: scythe
      system:
        key: scythes
        natural: true
        equipped: true
        damage: 1d8
        weaponClass: primitive
        skill: unarmedCombat
        range: { near: 2 }
    - name: Prism Shell
      type: skillTwentyArmour
      icon: crystal-growth
      system:
        key: prismShell
        natural: true
        equipped: true
        defence: { primitive: 0, firearm: 0, laser: 6, energy: 2 }
    - name: Turn Clear
      type: power
      icon: invisible
      system:
        key: turnClear
        description: Only its last meal can still be seen.
        charges: { max: 2, recovers: true }
        actions:
          - { affects: self, effect: { condition: invisible, length: 2, units: rounds }, cost: { kind: uses } }

- _id: st20NpHullLeech0
  name: Hull Leech
  type: skillTwentyNpc
  icon: leeching-worm
  system:
    tier: ordinary
    abilities: { str: { score: 13 }, dex: { score: 8 }, int: { score: 1 }, wis: { score: 10 }, cha: { score: 2 } }
    concept: Drinks power, or whatever is warm
    tactics: Drops from the ceiling on anyone with a lit lamp or a laser, and discharges when it is cut.
  items:
    - { from: skills/unarmedCombat, system: { ranks: 4 } }
    - { from: skills/toughness, system: { ranks: 4 } }
    - { from: skills/hide, system: { ranks: 4 } }
    - name: Rasp
      type: skillTwentyWeapon
      icon: lamprey-mouth
      system:
        key: rasp
        natural: true
        equipped: true
        damage: 1d4
        weaponClass: primitive
        skill: unarmedCombat
        range: { near: 2 }
        actions:
          - name: Latch on
            affects: targets
            roll: own
            effect: { condition: restrain, length: 2, units: rounds }
            save: { key: escapeArtist, target: 13 }
    - name: Discharge
      type: power
      icon: lightning-arc
      system:
        key: discharge
        description: A week of stolen current, all at once.
        charges: { max: 1, recovers: true }
        actions:
          - affects: targets
            harm: { kind: damage, formula: 1d6, type: electric }
            save: { key: reactions, target: 13, result: half }
            cost: { kind: uses }
            area: { shape: cone, size: 4 }

- _id: st20NpSporeWalke
  name: Spore Walker
  type: skillTwentyNpc
  icon: shambling-zombie
  system:
    tier: ordinary
    abilities: { str: { score: 14 }, dex: { score: 6 }, int: { score: 2 }, wis: { score: 8 }, cha: { score: 2 } }
    concept: What is left of the last survey team
    tactics: Shuffles toward voices, and coughs on as many as it can. Still answers to its name.
  items:
    - { from: skills/unarmedCombat, system: { ranks: 2 } }
    - { from: skills/toughness, system: { ranks: 8 } }
    - name: Heavy Hands
      type: skillTwentyWeapon
      icon: evil-hand
      system:
        key: heavyHands
        natural: true
        equipped: true
        damage: 1d4
        weaponClass: primitive
        skill: unarmedCombat
        range: { near: 2 }
    - name: Spore Cloud
      type: power
      icon: spotted-mushroom
      system:
        key: sporeCloud
        description: A sealed suit keeps it out.
        charges: { max: 2, recovers: true }
        actions:
          - affects: targets
            harm: { kind: damage, formula: 1d4, type: poison }
            effect: { condition: poison, length: 10, units: minutes }
            save: { key: toughness, target: 14 }
            cost: { kind: uses }
            area: { shape: cone, size: 4 }

- _id: st20NpDuneWorm00
  name: Dune Worm
  type: skillTwentyNpc
  icon: sea-serpent
  system:
    tier: important
    abilities: { str: { score: 24 }, dex: { score: 8 }, int: { score: 2 }, wis: { score: 12 }, cha: { score: 2 } }
    concept: Twelve metres of appetite
    tactics: Hunts by footfall. Heaves the ground to floor everyone, then bites whoever gets up first.
  items:
    - { from: skills/unarmedCombat, system: { ranks: 2 } }
    - { from: skills/toughness, system: { ranks: 23 } }
    - { from: skills/listen, system: { ranks: 6 } }
    - name: Maw
      type: skillTwentyWeapon
      icon: carnivore-mouth
      system:
        key: maw
        natural: true
        equipped: true
        damage: 1d10
        weaponClass: primitive
        skill: unarmedCombat
        range: { near: 2 }
    - name: Ringed Hide
      type: skillTwentyArmour
      icon: scale-mail
      system:
        key: ringedHide
        natural: true
        equipped: true
        defence: { primitive: 6, firearm: 4, laser: 4, energy: 2 }
    - name: Breach
      type: power
      icon: earth-spit
      system:
        key: breach
        description: It comes up from below.
        actions:
          - affects: targets
            harm: { kind: damage, formula: 1d6 }
            effect: { condition: prone }
            save: { key: reactions, target: 15 }
            area: { shape: cone, size: 8 }
