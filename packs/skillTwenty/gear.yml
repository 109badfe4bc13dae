- _id: st20GrMedkit0000
  name: Medkit
  type: gear
  icon: first-aid-kit
  system:
    key: medkit
    source: house
    price: 120
    weight: 1.5
    description: Dressings, sealant and clamps for five patients. It does not stand in for surgery.
    charges: { max: 5 }
    actions:
      - name: Patch up
        affects: targets
        roll: check
        key: treatInjury
        target: 15
        harm: { kind: healing, formula: 1d6 + 1 }
        cost: { kind: uses }
        range: { near: 2 }
  effects:
    - name: Medkit
      changes: [{ key: system.bonuses.skills.treatInjury, mode: 2, value: 2 }]
      flags: { skillwright: { tickBox: true } }

- _id: st20GrTraumaPatc
  name: Trauma Patch
  type: gear
  icon: bandage-roll
  system:
    key: traumaPatch
    source: house
    price: 60
    weight: 0.1
    description: Peel, slap and press. It needs no training, and stings for an hour.
    actions:
      - affects: targets
        harm: { kind: healing, formula: 1d4 + 1 }
        cost: { kind: quantity }
        range: { near: 2 }

- _id: st20GrFieldSurge
  name: Field Surgery Kit
  type: gear
  icon: scalpel
  system:
    key: fieldSurgeryKit
    source: house
    price: 900
    weight: 6
    description: |-
      A sterile tent and all that goes in it. Allow an hour. After a success the GM may clear the mark of a critical
      wound.
    charges: { max: 3 }
    actions:
      - name: Operate
        affects: targets
        roll: check
        key: treatInjury
        target: 20
        harm: { kind: healing, formula: 2d6 }
        cost: { kind: uses }
        range: { near: 2 }

- _id: st20GrCombatStim
  name: Combat Stimulant
  type: gear
  icon: syringe
  system:
    key: combatStimulant
    source: house
    price: 90
    weight: 0.1
    description: For a minute everyone else seems to be wading.
    actions:
      - affects: self
        effect: { key: system.bonuses.defence, amount: 2, length: 10, units: rounds }
        cost: { kind: quantity }

- _id: st20GrAntitoxin0
  name: Antitoxin
  type: gear
  icon: medicine-pills
  system:
    key: antitoxin
    source: house
    price: 50
    weight: 0.1
    description: Best taken before the bite.
    actions:
      - affects: targets
        effect: { key: system.bonuses.skills.toughness, amount: 4, length: 1, units: hours }
        cost: { kind: quantity }
        range: { near: 2 }

- _id: st20GrFragmentat
  name: Fragmentation Grenade
  type: gear
  icon: grenade
  system:
    key: fragmentationGrenade
    source: house
    price: 80
    weight: 0.4
    description: Throw it with Dexterity. Aboard ship, ask first what is behind the wall.
    actions:
      - affects: targets
        roll: attack
        key: dex
        target: 10
        harm: { kind: damage, formula: 2d6 }
        save: { key: reactions, target: 15, result: half }
        cost: { kind: quantity }
        range: { near: 10, far: 30 }
        area: { shape: burst, size: 4 }

- _id: st20GrStunGrenad
  name: Stun Grenade
  type: gear
  icon: flash-grenade
  system:
    key: stunGrenade
    source: house
    price: 70
    weight: 0.3
    description: Light and noise, and no holes in the hull.
    actions:
      - affects: targets
        roll: attack
        key: dex
        target: 10
        effect: { condition: stun, length: 1, units: rounds }
        save: { key: toughness, target: 15 }
        cost: { kind: quantity }
        range: { near: 10, far: 30 }
        area: { shape: burst, size: 4 }

- _id: st20GrSmokeCanis
  name: Smoke Canister
  type: gear
  icon: smoke-bomb
  system:
    key: smokeCanister
    source: house
    price: 30
    weight: 0.4
    description: Those inside the cloud are hard to aim at. End the effect for anyone who leaves it.
    actions:
      - affects: targets
        effect: { condition: heavyCover, length: 3, units: rounds }
        cost: { kind: quantity }
        range: { near: 10, far: 30 }
        area: { shape: burst, size: 4 }

- _id: st20GrFoamGrenad
  name: Foam Grenade
  type: gear
  icon: goo-explosion
  system:
    key: foamGrenade
    source: house
    price: 90
    weight: 0.5
    description: Made for sealing leaks. It sets as hard round a pair of legs.
    actions:
      - affects: targets
        roll: attack
        key: dex
        target: 10
        effect: { condition: restrain, length: 3, units: rounds }
        save: { key: reactions, target: 15 }
        cost: { kind: quantity }
        range: { near: 10, far: 30 }
        area: { shape: burst, size: 2 }

- _id: st20GrBreachingC
  name: Breaching Charge
  type: gear
  icon: dynamite
  system:
    key: breachingCharge
    source: house
    price: 200
    weight: 1
    description: A shaped strip that opens a hatch or a thin wall. If the check fails it fizzles.
    actions:
      - affects: targets
        roll: check
        key: tinker
        target: 15
        harm: { kind: damage, formula: 3d6 }
        save: { key: reactions, target: 15, result: half }
        cost: { kind: quantity }
        range: { near: 2 }
        area: { shape: burst, size: 2 }

- _id: st20GrCuttingTor
  name: Cutting Torch
  type: gear
  icon: flamethrower
  system:
    key: cuttingTorch
    source: house
    price: 150
    weight: 2
    description: It cuts a hatch in ten minutes and a person much sooner.
    charges: { max: 6 }
    actions:
      - name: Burn
        affects: targets
        roll: attack
        key: dex
        harm: { kind: damage, formula: 1d8, type: fire }
        cost: { kind: uses }
        range: { near: 2 }
  effects:
    - name: Cutting Torch
      changes: [{ key: system.bonuses.skills.tinker, mode: 2, value: 2 }]
      flags: { skillwright: { tickBox: true } }

- _id: st20GrShockProd0
  name: Shock Prod
  type: gear
  icon: lightning-arc
  system:
    key: shockProd
    source: house
    price: 140
    weight: 0.5
    description: Sold for moving livestock, mostly to people who have none.
    charges: { max: 4 }
    actions:
      - affects: targets
        roll: attack
        key: unarmedCombat
        effect: { condition: stun, length: 1, units: rounds }
        save: { key: toughness, target: 13 }
        cost: { kind: uses }
        range: { near: 2 }

- _id: st20GrRestraints
  name: Restraints
  type: gear
  icon: handcuffs
  system:
    key: restraints
    source: house
    price: 25
    weight: 0.3
    description: |-
      For someone who has given up, or been made to. Slipping them takes `[[/check escapeArtist 20]]`.
    actions:
      - { affects: targets, effect: { condition: restrain }, range: { near: 2 } }

- _id: st20GrBullets000
  name: Bullets
  type: gear
  icon: bullets
  system:
    key: bullets
    source: house
    price: 1
    weight: 0.02
    description: |-
      Rounds for a pistol or a rifle. To keep count, have the weapon count ammunition and name these under **Reloads
      from**.
    quantity: 30

- _id: st20GrPowerCells
  name: Power Cells
  type: gear
  icon: battery-pack
  system:
    key: powerCells
    source: house
    price: 4
    weight: 0.05
    description: |-
      Each is one shot of a laser. To keep count, have the weapon count ammunition and name these under **Reloads
      from**.
    quantity: 20

- _id: st20GrHollowPoin
  name: Hollow-Point Clip
  type: gear
  icon: machine-gun-magazine
  system:
    key: hollowPointClip
    source: house
    price: 40
    weight: 0.2
    description: A few rounds for a firearm that make a bigger hole.
    actions:
      - name: Load
        affects: self
        effect: { key: system.bonuses.damage, amount: 2, length: 3, units: rounds }
        cost: { kind: quantity }

- _id: st20GrTelescopic
  name: Telescopic Sight
  type: gear
  icon: spyglass
  system:
    key: telescopicSight
    source: house
    price: 180
    weight: 0.4
    description: |-
      Tick it for a distant shot that you have time to aim. The sight and its +2 are the author's example of good
      equipment.
  effects:
    - name: Telescopic Sight
      changes: [{ key: system.bonuses.attack, mode: 2, value: 2 }]
      flags: { skillwright: { tickBox: true } }

- _id: st20GrClimbingTo
  name: Climbing Tools
  type: gear
  icon: grapple
  system:
    key: climbingTools
    source: house
    price: 60
    weight: 3
    description: |-
      Line, harness and a folding grapnel. The tools and their +2 are the author's example of an advantage.
  effects:
    - name: Climbing Tools
      changes: [{ key: system.bonuses.skills.climb, mode: 2, value: 2 }]
      flags: { skillwright: { tickBox: true } }

- _id: st20GrEngineersT
  name: Engineer's Toolkit
  type: gear
  icon: toolbox
  system:
    key: engineersToolkit
    source: house
    price: 150
    weight: 4
    description: Every size of spanner but the one that you lent out.
  effects:
    - name: Engineer's Toolkit
      changes:
        [
          { key: system.bonuses.skills.tinker, mode: 2, value: 2 },
          { key: system.bonuses.skills.craft, mode: 2, value: 2 },
        ]
      flags: { skillwright: { tickBox: true } }

- _id: st20GrIntrusionS
  name: Intrusion Slate
  type: gear
  icon: tablet
  system:
    key: intrusionSlate
    source: house
    price: 600
    weight: 0.6
    description: A pocket computer that knows last year's passwords. Owning one is an offence in most ports.
  effects:
    - name: Intrusion Slate
      changes: [{ key: system.bonuses.skills.computerUse, mode: 2, value: 2 }]
      flags: { skillwright: { tickBox: true } }

- _id: st20GrHandScanne
  name: Hand Scanner
  type: gear
  icon: radar-sweep
  system:
    key: handScanner
    source: house
    price: 300
    weight: 0.5
    description: It shows heat, hollows and live wires through a hand of steel.
  effects:
    - name: Hand Scanner
      changes: [{ key: system.bonuses.skills.search, mode: 2, value: 2 }]
      flags: { skillwright: { tickBox: true } }

- _id: st20GrNightGoggl
  name: Night Goggles
  type: gear
  icon: night-vision
  system:
    key: nightGoggles
    source: house
    price: 250
    weight: 0.4
    description: Tick them in the dark. A sudden light leaves you blinking.
  effects:
    - name: Night Goggles
      changes: [{ key: system.bonuses.skills.spot, mode: 2, value: 2 }]
      flags: { skillwright: { tickBox: true } }

- _id: st20GrHullMicrop
  name: Hull Microphone
  type: gear
  icon: microphone
  system:
    key: hullMicrophone
    source: house
    price: 110
    weight: 0.2
    description: Press it to a door or a bulkhead to hear the next room.
  effects:
    - name: Hull Microphone
      changes: [{ key: system.bonuses.skills.listen, mode: 2, value: 2 }]
      flags: { skillwright: { tickBox: true } }

- _id: st20GrChameleonC
  name: Chameleon Cloak
  type: gear
  icon: cloak
  system:
    key: chameleonCloak
    source: house
    price: 750
    weight: 1.5
    description: |-
      It takes the colour of what is behind it. At full power it hides you outright, and is flat until it has had a
      night to charge.
    charges: { max: 1, recovers: true }
    actions:
      - name: Full power
        affects: self
        effect: { condition: invisible, length: 2, units: rounds }
        cost: { kind: uses }
  effects:
    - name: Chameleon Cloak
      changes: [{ key: system.bonuses.skills.hide, mode: 2, value: 2 }]
      flags: { skillwright: { tickBox: true } }

- _id: st20GrMagneticBo
  name: Magnetic Boots
  type: gear
  icon: metal-boot
  system:
    key: magneticBoots
    source: house
    price: 130
    weight: 2
    description: Tick them on a hull, a gantry or any deck that has lost its gravity.
  effects:
    - name: Magnetic Boots
      changes:
        [
          { key: system.bonuses.skills.balance, mode: 2, value: 2 },
          { key: system.bonuses.skills.climb, mode: 2, value: 2 },
        ]
      flags: { skillwright: { tickBox: true } }

- _id: st20GrJumpPack00
  name: Jump Pack
  type: gear
  icon: jetpack
  system:
    key: jumpPack
    source: house
    price: 850
    weight: 8
    description: Three hard pushes of gas. Landing is your own affair.
    charges: { max: 3 }
    actions:
      - name: Boost
        affects: self
        effect: { key: system.bonuses.skills.jump, amount: 10, length: 1, units: rounds }
        cost: { kind: uses }

- _id: st20GrVacuumSuit
  name: Vacuum Suit
  type: gear
  icon: space-suit
  system:
    key: vacuumSuit
    source: house
    price: 500
    weight: 9
    description: Six hours of air. Tick it against cold, gas and radiation.
  effects:
    - name: Vacuum Suit
      changes: [{ key: system.bonuses.skills.toughness, mode: 2, value: 4 }]
      flags: { skillwright: { tickBox: true } }

- _id: st20GrDeflectorB
  name: Deflector Belt
  type: gear
  icon: belt
  system:
    key: deflectorBelt
    source: house
    price: 1400
    weight: 1
    description: It holds up a field for a few seconds, and charges overnight.
    charges: { max: 1, recovers: true }
    actions:
      - affects: self
        effect: { key: system.bonuses.defence, amount: 4, length: 3, units: rounds }
        cost: { kind: uses }

- _id: st20GrSurvivalPa
  name: Survival Pack
  type: gear
  icon: backpack
  system:
    key: survivalPack
    source: house
    price: 90
    weight: 7
    description: A shelter, a still, a stove and a week of grey biscuits.
  effects:
    - name: Survival Pack
      changes: [{ key: system.bonuses.skills.survival, mode: 2, value: 2 }]
      flags: { skillwright: { tickBox: true } }

- _id: st20GrDisguiseCa
  name: Disguise Case
  type: gear
  icon: duality-mask
  system:
    key: disguiseCase
    source: house
    price: 160
    weight: 2
    description: Skin film, hair dye and the badges of six shipping lines.
  effects:
    - name: Disguise Case
      changes: [{ key: system.bonuses.skills.disguise, mode: 2, value: 2 }]
      flags: { skillwright: { tickBox: true } }

- _id: st20GrForgersPre
  name: Forger's Press
  type: gear
  icon: stamper
  system:
    key: forgersPress
    source: house
    price: 400
    weight: 3
    description: It prints passes that satisfy a tired guard, and sometimes a scanner.
  effects:
    - name: Forger's Press
      changes: [{ key: system.bonuses.skills.forgery, mode: 2, value: 2 }]
      flags: { skillwright: { tickBox: true } }

- _id: st20GrTranslator
  name: Translator Bead
  type: gear
  icon: earbuds
  system:
    key: translatorBead
    source: house
    price: 200
    weight: 0.1
    description: Tick it when you share no language. It is weak on jokes.
  effects:
    - name: Translator Bead
      changes:
        [
          { key: system.bonuses.skills.diplomacy, mode: 2, value: 2 },
          { key: system.bonuses.skills.gatherInformation, mode: 2, value: 2 },
        ]
      flags: { skillwright: { tickBox: true } }

- _id: st20GrFlightImpl
  name: Flight Implant
  type: gear
  icon: microchip
  system:
    key: flightImplant
    source: house
    price: 1600
    weight: 0
    description: A socket behind the ear that lets you feel the ship. It counts while it is equipped.
    natural: true
  effects:
    - { name: Flight Implant, changes: [{ key: system.bonuses.skills.fighterPilot, mode: 2, value: 2 }] }

- _id: st20GrAlienLens0
  name: Alien Lens
  type: gear
  icon: crystal-eye
  system:
    key: alienLens
    source: house
    price: 5000
    weight: 0.2
    description: |-
      Nobody knows who ground it, or for what kind of eye. Through it, hidden things look slightly ashamed.
  effects:
    - name: Alien Lens
      changes:
        [
          { key: system.bonuses.skills.search, mode: 2, value: 4 },
          { key: system.bonuses.skills.spot, mode: 2, value: 4 },
        ]
      flags: { skillwright: { tickBox: true } }

- _id: st20PwMindLash00
  name: Mind Lash
  type: power
  icon: psychic-waves
  system:
    key: mindLash
    source: house
    description: |-
      A psychic blow that no armour turns. Like each of these powers it is worked with Concentration, and a rest
      restores its uses.
    charges: { max: 3, recovers: true }
    actions:
      - affects: targets
        roll: check
        key: concentration
        target: 15
        harm: { kind: damage, formula: 2d4, type: psychic }
        save: { key: concentration, target: 15, result: half }
        cost: { kind: uses }
        range: { near: 20, far: 20 }

- _id: st20PwMendingTou
  name: Mending Touch
  type: power
  icon: healing
  system:
    key: mendingTouch
    source: house
    description: You talk a wound into closing.
    charges: { max: 2, recovers: true }
    actions:
      - affects: targets
        roll: check
        key: concentration
        target: 15
        harm: { kind: healing, formula: 1d6 + @wis }
        cost: { kind: uses }
        range: { near: 2 }

- _id: st20PwUnseenShov
  name: Unseen Shove
  type: power
  icon: push
  system:
    key: unseenShove
    source: house
    description: Everything loose in front of you goes over, people included.
    charges: { max: 3, recovers: true }
    actions:
      - affects: targets
        roll: check
        key: concentration
        target: 15
        effect: { condition: prone }
        save: { key: toughness, target: 15 }
        cost: { kind: uses }
        area: { shape: cone, size: 6 }

- _id: st20PwSlipTheMin
  name: Slip the Mind
  type: power
  icon: invisible
  system:
    key: slipTheMind
    source: house
    description: Eyes slide off you. Cameras do not.
    charges: { max: 1, recovers: true }
    actions:
      - affects: self
        roll: check
        key: concentration
        target: 20
        effect: { condition: invisible, length: 3, units: rounds }
        cost: { kind: uses }

- _id: st20PwRally00000
  name: Rally
  type: power
  icon: rally-the-troops
  system:
    key: rally
    source: house
    description: No sorcery, only the right words shouted at the right time.
    charges: { max: 1, recovers: true }
    actions:
      - affects: targets
        roll: check
        key: diplomacy
        target: 15
        effect: { key: system.bonuses.attack, amount: 2, length: 3, units: rounds }
        cost: { kind: uses }
        range: { near: 20, far: 20 }
