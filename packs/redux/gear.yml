- _id: rdxGrMedkit00000
  name: Medkit
  type: gear
  icon: first-aid-kit
  system:
    key: medkit
    source: house
    price: 100
    weight: 1.5
    description: Staples, gel and gauze for five patients.
    charges: { max: 5 }
    actions:
      - name: Patch up
        affects: targets
        roll: check
        key: firstAid
        target: 9
        harm: { kind: healing, formula: 1d6 + 2 }
        cost: { kind: uses }
        range: { near: 2 }
  effects:
    - name: Medkit
      changes: [{ key: system.bonuses.skills.firstAid, mode: 2, value: 1 }]
      flags: { skillwright: { tickBox: true } }

- _id: rdxGrClottingFoa
  name: Clotting Foam
  type: gear
  icon: spray
  system:
    key: clottingFoam
    source: house
    price: 45
    weight: 0.2
    description: Push the nozzle in and count to three. It needs no training.
    actions:
      - { affects: targets, harm: { kind: healing, formula: 1d6 }, cost: { kind: quantity }, range: { near: 2 } }

- _id: rdxGrSurgicalRol
  name: Surgical Roll
  type: gear
  icon: scalpel
  system:
    key: surgicalRoll
    source: house
    price: 800
    weight: 3
    description: A theatre that fits on a kitchen table. Allow an hour, and work Carefully if you can.
    charges: { max: 3 }
    actions:
      - name: Operate
        affects: targets
        roll: check
        key: surgery
        target: 9
        harm: { kind: healing, formula: 3d6 }
        cost: { kind: uses }
        range: { near: 2 }
  effects:
    - name: Surgical Roll
      changes:
        [
          { key: system.bonuses.skills.surgery, mode: 2, value: 1 },
          { key: system.bonuses.skills.implantRepair, mode: 2, value: 1 },
        ]
      flags: { skillwright: { tickBox: true } }

- _id: rdxGrRedline0000
  name: Redline
  type: gear
  icon: syringe
  system:
    key: redline
    source: house
    price: 70
    weight: 0.1
    description: A courier's drug. For a minute nothing can touch you, and tomorrow everything will.
    actions:
      - affects: self
        effect: { key: system.bonuses.defence, amount: 2, length: 10, units: rounds }
        cost: { kind: quantity }

- _id: rdxGrFlatwater00
  name: Flatwater
  type: gear
  icon: pill
  system:
    key: flatwater
    source: house
    price: 30
    weight: 0.1
    description: An hour without a feeling of any kind.
    actions:
      - affects: self
        effect: { key: system.bonuses.skills.composure, amount: 2, length: 1, units: hours }
        cost: { kind: quantity }

- _id: rdxGrCram0000000
  name: Cram
  type: gear
  icon: medicine-pills
  system:
    key: cram
    source: house
    price: 40
    weight: 0.1
    description: A student's friend. What you read on it is gone by morning.
    actions:
      - affects: self
        effect: { key: system.stats.int, amount: 1, length: 4, units: hours }
        cost: { kind: quantity }

- _id: rdxGrSleepPatch0
  name: Sleep Patch
  type: gear
  icon: sleepy
  system:
    key: sleepPatch
    source: house
    price: 55
    weight: 0.1
    description: It has to go on bare skin.
    actions:
      - affects: targets
        roll: attack
        key: brawl
        effect: { condition: helpless, length: 1, units: minutes }
        save: { key: endure, target: 9 }
        cost: { kind: quantity }
        range: { near: 2 }

- _id: rdxGrFragmentati
  name: Fragmentation Grenade
  type: gear
  icon: grenade
  system:
    key: fragmentationGrenade
    source: house
    price: 120
    weight: 0.4
    description: The police overlook a good deal, but not this.
    actions:
      - affects: targets
        roll: attack
        key: throw
        target: 6
        harm: { kind: damage, formula: 4d6 }
        save: { key: reactions, target: 9, result: half }
        cost: { kind: quantity }
        range: { near: 10, far: 30 }
        area: { shape: burst, size: 4 }

- _id: rdxGrFlashGrenad
  name: Flash Grenade
  type: gear
  icon: flash-grenade
  system:
    key: flashGrenade
    source: house
    price: 60
    weight: 0.3
    description: It works on cameras too.
    actions:
      - affects: targets
        roll: attack
        key: throw
        target: 6
        effect: { condition: blind, length: 2, units: rounds }
        save: { key: reactions, target: 9 }
        cost: { kind: quantity }
        range: { near: 10, far: 30 }
        area: { shape: burst, size: 4 }

- _id: rdxGrSmokeCan000
  name: Smoke Can
  type: gear
  icon: smoke-bomb
  system:
    key: smokeCan
    source: house
    price: 25
    weight: 0.4
    description: Thick, and full of foil to fool sensors. End the effect for anyone who leaves the cloud.
    actions:
      - affects: targets
        effect: { condition: heavyCover, length: 3, units: rounds }
        cost: { kind: quantity }
        range: { near: 10, far: 30 }
        area: { shape: burst, size: 4 }

- _id: rdxGrPulseGrenad
  name: Pulse Grenade
  type: gear
  icon: electric
  system:
    key: pulseGrenade
    source: house
    price: 250
    weight: 0.5
    description: Choose only machines and the heavily implanted. Everyone else tastes metal.
    actions:
      - affects: targets
        roll: attack
        key: throw
        target: 6
        harm: { kind: damage, formula: 2d6, type: direct }
        effect: { condition: stun, length: 1, units: rounds }
        save: { key: endure, target: 9, result: half }
        cost: { kind: quantity }
        range: { near: 10, far: 30 }
        area: { shape: burst, size: 4 }

- _id: rdxGrBottleBomb0
  name: Bottle Bomb
  type: gear
  icon: molotov
  system:
    key: bottleBomb
    source: house
    price: 10
    weight: 0.8
    description: The oldest technology on the street.
    actions:
      - affects: targets
        roll: attack
        key: throw
        target: 6
        harm: { kind: damage, formula: 2d6, type: fire }
        save: { key: dodge, target: 9, result: half }
        cost: { kind: quantity }
        range: { near: 6, far: 20 }
        area: { shape: burst, size: 2 }

- _id: rdxGrDoorCharge0
  name: Door Charge
  type: gear
  icon: dynamite
  system:
    key: doorCharge
    source: house
    price: 180
    weight: 0.5
    description: A ring of putty that takes out a lock and most of what is round it.
    actions:
      - affects: targets
        roll: check
        key: demolitions
        target: 6
        harm: { kind: damage, formula: 3d6 }
        save: { key: reactions, target: 9, result: half }
        cost: { kind: quantity }
        range: { near: 2 }
        area: { shape: burst, size: 2 }

- _id: rdxGrPocketStunn
  name: Pocket Stunner
  type: gear
  icon: lightning-arc
  system:
    key: pocketStunner
    source: house
    price: 90
    weight: 0.3
    description: Sold in vending machines, in four colours.
    charges: { max: 3 }
    actions:
      - affects: targets
        roll: attack
        key: brawl
        effect: { condition: stun, length: 1, units: rounds }
        save: { key: endure, target: 9 }
        cost: { kind: uses }
        range: { near: 2 }

- _id: rdxGrCableTies00
  name: Cable Ties
  type: gear
  icon: handcuffs
  system:
    key: cableTies
    source: house
    price: 1
    weight: 0.01
    description: For someone who has given up. Snapping one takes `[[/check brawl 15]]`.
    quantity: 10
    actions:
      - { affects: targets, effect: { condition: restrain }, cost: { kind: quantity }, range: { near: 2 } }

- _id: rdxGrRounds00000
  name: Rounds
  type: gear
  icon: bullets
  system:
    key: rounds
    source: house
    price: 1
    weight: 0.02
    description: To keep count, have a gun count ammunition and name these under **Reloads from**.
    quantity: 30

- _id: rdxGrPiercingCli
  name: Piercing Clip
  type: gear
  icon: machine-gun-magazine
  system:
    key: piercingClip
    source: house
    price: 80
    weight: 0.2
    description: A few hard-tipped rounds, for people in vests.
    actions:
      - name: Load
        affects: self
        effect: { key: system.bonuses.damage, amount: 2, length: 3, units: rounds }
        cost: { kind: quantity }

- _id: rdxGrLaserSight0
  name: Laser Sight
  type: gear
  icon: laser-precision
  system:
    key: laserSight
    source: house
    price: 150
    weight: 0.1
    description: Tick it at Close range, where the dot can be seen.
  effects:
    - name: Laser Sight
      changes: [{ key: system.bonuses.attack, mode: 2, value: 1 }]
      flags: { skillwright: { tickBox: true } }

- _id: rdxGrIntrusionRi
  name: Intrusion Rig
  type: gear
  icon: laptop
  system:
    key: intrusionRig
    source: house
    price: 1500
    weight: 2
    description: Home-built, and hot to the touch. It can also reach into a drone or an implant nearby.
    actions:
      - name: Lock up
        affects: targets
        roll: check
        key: hacking
        target: 12
        effect: { condition: stun, length: 1, units: rounds }
        range: { near: 20, far: 20 }
  effects:
    - name: Intrusion Rig
      changes: [{ key: system.bonuses.skills.hacking, mode: 2, value: 2 }]
      flags: { skillwright: { tickBox: true } }

- _id: rdxGrLockGun0000
  name: Lock Gun
  type: gear
  icon: lockpicks
  system:
    key: lockGun
    source: house
    price: 120
    weight: 0.4
    description: Quick and noisy, for locks that still have pins.
  effects:
    - name: Lock Gun
      changes: [{ key: system.bonuses.skills.lockpicking, mode: 2, value: 2 }]
      flags: { skillwright: { tickBox: true } }

- _id: rdxGrToolRoll000
  name: Tool Roll
  type: gear
  icon: toolbox
  system:
    key: toolRoll
    source: house
    price: 140
    weight: 3
    description: Drivers for all the screws that you are not meant to turn.
  effects:
    - name: Tool Roll
      changes:
        [
          { key: system.bonuses.skills.mechanics, mode: 2, value: 1 },
          { key: system.bonuses.skills.electronics, mode: 2, value: 1 },
        ]
      flags: { skillwright: { tickBox: true } }

- _id: rdxGrGeckoGloves
  name: Gecko Gloves
  type: gear
  icon: gloves
  system:
    key: geckoGloves
    source: house
    price: 300
    weight: 0.3
    description: They hold on glass, so long as it is dry.
  effects:
    - name: Gecko Gloves
      changes: [{ key: system.bonuses.skills.climb, mode: 2, value: 2 }]
      flags: { skillwright: { tickBox: true } }

- _id: rdxGrDazzleHood0
  name: Dazzle Hood
  type: gear
  icon: hood
  system:
    key: dazzleHood
    source: house
    price: 220
    weight: 0.4
    description: Cameras see a smear, or sometimes a horse.
  effects:
    - name: Dazzle Hood
      changes:
        [
          { key: system.bonuses.skills.sneak, mode: 2, value: 1 },
          { key: system.bonuses.skills.disguise, mode: 2, value: 2 },
        ]
      flags: { skillwright: { tickBox: true } }

- _id: rdxGrMothDrone00
  name: Moth Drone
  type: gear
  icon: delivery-drone
  system:
    key: mothDrone
    source: house
    price: 350
    weight: 0.1
    description: It follows a face for an hour, and comes home to your pocket.
  effects:
    - name: Moth Drone
      changes:
        [
          { key: system.bonuses.skills.shadow, mode: 2, value: 2 },
          { key: system.bonuses.skills.observe, mode: 2, value: 1 },
        ]
      flags: { skillwright: { tickBox: true } }

- _id: rdxGrTailoredSui
  name: Tailored Suit
  type: gear
  icon: tie
  system:
    key: tailoredSuit
    source: house
    price: 900
    weight: 1.5
    description: Tick it where people know what it cost.
  effects:
    - name: Tailored Suit
      changes:
        [
          { key: system.bonuses.skills.style, mode: 2, value: 2 },
          { key: system.bonuses.skills.persuade, mode: 2, value: 1 },
        ]
      flags: { skillwright: { tickBox: true } }

- _id: rdxGrBorrowedIde
  name: Borrowed Identity
  type: gear
  icon: id-card
  system:
    key: borrowedIdentity
    source: house
    price: 500
    weight: 0.01
    description: Its owner is in a coma, with excellent credit.
  effects:
    - name: Borrowed Identity
      changes: [{ key: system.bonuses.skills.deceive, mode: 2, value: 2 }]
      flags: { skillwright: { tickBox: true } }

- _id: rdxGrTutorHeadse
  name: Tutor Headset
  type: gear
  icon: vr-headset
  system:
    key: tutorHeadset
    source: house
    price: 1100
    weight: 0.5
    description: |-
      A simulator for one skill. When you study that skill, choose a major advantage as the source quality.
  effects:
    - name: Tutor Headset
      changes: [{ key: system.bonuses.skills.study, mode: 2, value: 1 }]
      flags: { skillwright: { tickBox: true } }

- _id: rdxGrEquipment00
  name: Equipment
  type: gear
  icon: gears
  system:
    key: equipment
    source: house
    price: 250
    weight: 1
    description: |-
      Fine tools for any one trade: rename it, and tick it when they help. The author counts Equipment among the
      personal modifiers, and the figure is ours.
  effects:
    - name: Equipment
      changes: [{ key: system.bonuses.checks, mode: 2, value: 1 }]
      flags: { skillwright: { tickBox: true } }

- _id: rdxGrMuscleWeave
  name: Muscle Weave
  type: gear
  icon: muscle-up
  system:
    key: muscleWeave
    source: house
    price: 3000
    weight: 0
    description: |-
      Fibre laced through the long muscles. Hit points rise with Body Type. An implant, which counts while it is
      equipped.
    natural: true
  effects:
    - { name: Muscle Weave, changes: [{ key: system.stats.body, mode: 2, value: 2 }] }

- _id: rdxGrNerveShunt0
  name: Nerve Shunt
  type: gear
  icon: spinal-coil
  system:
    key: nerveShunt
    source: house
    price: 4000
    weight: 0
    description: A short cut from the eye to the hand. An implant, which counts while it is equipped.
    natural: true
  effects:
    - name: Nerve Shunt
      changes: [{ key: system.stats.dex, mode: 2, value: 1 }, { key: system.bonuses.initiative, mode: 2, value: 1 }]

- _id: rdxGrMemoryLatti
  name: Memory Lattice
  type: gear
  icon: brain
  system:
    key: memoryLattice
    source: house
    price: 3500
    weight: 0
    description: You forget nothing, and so you study faster. An implant, which counts while it is equipped.
    natural: true
  effects:
    - { name: Memory Lattice, changes: [{ key: system.stats.int, mode: 2, value: 1 }] }

- _id: rdxGrJewellerFin
  name: Jeweller Fingers
  type: gear
  icon: mechanical-arm
  system:
    key: jewellerFingers
    source: house
    price: 2200
    weight: 0
    description: Ten steady tools that you cannot put down. An implant, which counts while it is equipped.
    natural: true
  effects:
    - { name: Jeweller Fingers, changes: [{ key: system.stats.tech, mode: 2, value: 1 }] }

- _id: rdxGrSpringLegs0
  name: Spring Legs
  type: gear
  icon: robot-leg
  system:
    key: springLegs
    source: house
    price: 2800
    weight: 0
    description: You will never wait for a lift again. An implant, which counts while it is equipped.
    natural: true
  effects:
    - { name: Spring Legs, changes: [{ key: system.stats.move, mode: 2, value: 2 }] }

- _id: rdxGrCatalogueFa
  name: Catalogue Face
  type: gear
  icon: cyborg-face
  system:
    key: catalogueFace
    source: house
    price: 2500
    weight: 0
    description: |-
      Number forty-one. Now and then you meet another. An implant, which counts while it is equipped.
    natural: true
  effects:
    - { name: Catalogue Face, changes: [{ key: system.stats.attr, mode: 2, value: 2 }] }

- _id: rdxGrCalmValve00
  name: Calm Valve
  type: gear
  icon: heart-beats
  system:
    key: calmValve
    source: house
    price: 1800
    weight: 0
    description: |-
      It meters your adrenaline, and sends a monthly report. An implant, which counts while it is equipped.
    natural: true
  effects:
    - { name: Calm Valve, changes: [{ key: system.stats.cool, mode: 2, value: 1 }] }

- _id: rdxGrSkinMesh000
  name: Skin Mesh
  type: gear
  icon: armor-upgrade
  system:
    key: skinMesh
    source: house
    price: 2600
    weight: 0
    description: A fine net, just under the skin. An implant, which counts while it is equipped.
    natural: true
  effects:
    - { name: Skin Mesh, changes: [{ key: system.bonuses.reduction, mode: 2, value: 1 }] }

- _id: rdxGrOwlEyes0000
  name: Owl Eyes
  type: gear
  icon: cyber-eye
  system:
    key: owlEyes
    source: house
    price: 1200
    weight: 0
    description: Implanted eyes. Tick them in the dark or at a distance.
    natural: true
  effects:
    - name: Owl Eyes
      changes: [{ key: system.bonuses.skills.observe, mode: 2, value: 2 }]
      flags: { skillwright: { tickBox: true } }

- _id: rdxGrSecondWindP
  name: Second Wind Pump
  type: gear
  icon: lungs
  system:
    key: secondWindPump
    source: house
    price: 1600
    weight: 0
    description: An implant that floods you with painkiller, and refills as you rest.
    natural: true
    charges: { max: 1, recovers: true }
    actions:
      - { affects: self, harm: { kind: healing, formula: 1d6 + 2 }, cost: { kind: uses } }

- _id: rdxPwPassion0000
  name: Passion
  type: power
  icon: burning-passion
  system:
    key: passion
    source: house
    description: |-
      Something that you would risk your life for: rename it to say what. Tick it when that is at stake, which is
      also a reason to roll Inspired. The author counts Passion among the personal modifiers, and the figure is
      ours.
  effects:
    - name: Passion
      changes: [{ key: system.bonuses.checks, mode: 2, value: 2 }]
      flags: { skillwright: { tickBox: true } }

- _id: rdxPwReputation0
  name: Reputation
  type: power
  icon: megaphone
  system:
    key: reputation
    source: house
    description: |-
      What people say of you: rename it to say what. Tick it when the listener has heard. The author counts
      Reputation among the personal modifiers, and the figure is ours.
  effects:
    - name: Reputation
      changes:
        [
          { key: system.bonuses.skills.persuade, mode: 2, value: 2 },
          { key: system.bonuses.skills.intimidate, mode: 2, value: 2 },
          { key: system.bonuses.skills.streetLore, mode: 2, value: 2 },
        ]
      flags: { skillwright: { tickBox: true } }
