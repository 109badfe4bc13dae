- _id: s20GrFirstAidKit
  name: First Aid Kit
  type: gear
  icon: first-aid-kit
  system:
    key: firstAidKit
    source: house
    price: 35
    weight: 1
    description: The green box from the office kitchen, with most of the plasters still in it.
    charges: { max: 5 }
    actions:
      - affects: targets
        name: Patch up
        roll: check
        key: heal
        target: 15
        harm: { kind: healing, formula: 1d6 }
        cost: { kind: uses }
        range: { near: 2 }
  effects:
    - name: First Aid Kit
      changes: [{ key: system.bonuses.skills.heal, mode: 2, value: 2 }]
      flags: { skillwright: { tickBox: true } }

- _id: s20GrParamedicsB
  name: Paramedic's Bag
  type: gear
  icon: medical-pack
  system:
    key: paramedicsBag
    source: house
    price: 450
    weight: 6
    description: Oxygen, fluids and a label that says whose ambulance it came from.
    charges: { max: 3 }
    actions:
      - affects: targets
        name: Treat
        roll: check
        key: heal
        target: 20
        harm: { kind: healing, formula: 2d6 + 2 }
        cost: { kind: uses }
        range: { near: 2 }
  effects:
    - name: Paramedic's Bag
      changes: [{ key: system.bonuses.skills.heal, mode: 2, value: 4 }]
      flags: { skillwright: { tickBox: true } }

- _id: s20GrFieldDressi
  name: Field Dressing
  type: gear
  icon: bandage-roll
  system:
    key: fieldDressing
    source: house
    price: 8
    weight: 0.1
    description: Press hard and think of something else. Anyone can use one.
    actions:
      - affects: targets
        harm: { kind: healing, formula: 1d3 }
        cost: { kind: quantity }
        range: { near: 2 }

- _id: s20GrFlaskofTea0
  name: Flask of Tea
  type: gear
  icon: coffee-cup
  system:
    key: flaskOfTea
    source: house
    price: 15
    weight: 1
    description: Strong and sweet. It has seen people through worse than this.
    charges: { max: 4, recovers: true }
    actions:
      - affects: targets
        name: Pour a cup
        effect: { key: system.bonuses.will, amount: 2, length: 1, units: hours }
        cost: { kind: uses }
        range: { near: 2 }

- _id: s20GrAdrenalineP
  name: Adrenaline Pen
  type: gear
  icon: syringe
  system:
    key: adrenalinePen
    source: house
    price: 70
    weight: 0.1
    description: A minute of being much younger.
    actions:
      - affects: targets
        effect: { key: system.bonuses.checks, amount: 2, length: 10, units: rounds }
        cost: { kind: quantity }
        range: { near: 2 }

- _id: s20GrAntivenom00
  name: Antivenom
  type: gear
  icon: medicine-pills
  system:
    key: antivenom
    source: house
    price: 150
    weight: 0.1
    description: Keep it cold, and find out first which snake it was.
    actions:
      - affects: targets
        effect: { key: system.bonuses.fortitude, amount: 4, length: 1, units: hours }
        cost: { kind: quantity }
        range: { near: 2 }

- _id: s20GrHandGrenade
  name: Hand Grenade
  type: gear
  icon: grenade
  system:
    key: handGrenade
    source: house
    price: 250
    weight: 0.5
    description: Left over from a war, and older than whoever throws it.
    actions:
      - affects: targets
        roll: attack
        key: ranged
        target: 10
        range: { near: 10, far: 30 }
        cost: { kind: quantity }
        harm: { kind: damage, formula: 3d6 }
        save: { key: reflex, target: 15, result: half }
        area: { shape: burst, size: 4 }

- _id: s20GrPetrolBomb0
  name: Petrol Bomb
  type: gear
  icon: molotov
  system:
    key: petrolBomb
    source: house
    price: 5
    weight: 0.8
    description: A milk bottle, a rag and a poor decision.
    actions:
      - affects: targets
        roll: attack
        key: ranged
        target: 10
        range: { near: 10, far: 30 }
        cost: { kind: quantity }
        harm: { kind: damage, formula: 2d6, type: fire }
        save: { key: reflex, target: 12, result: half }
        area: { shape: burst, size: 2 }

- _id: s20GrStunGrenade
  name: Stun Grenade
  type: gear
  icon: flash-grenade
  system:
    key: stunGrenade
    source: house
    price: 120
    weight: 0.4
    description: All of the noise and none of the holes.
    actions:
      - affects: targets
        roll: attack
        key: ranged
        target: 10
        range: { near: 10, far: 30 }
        cost: { kind: quantity }
        effect: { condition: stun, length: 1, units: rounds }
        save: { key: fortitude, target: 15 }
        area: { shape: burst, size: 4 }

- _id: s20GrSmokeFlare0
  name: Smoke Flare
  type: gear
  icon: smoke-bomb
  system:
    key: smokeFlare
    source: house
    price: 20
    weight: 0.3
    description: Orange smoke, meant for lifeboats. End the effect for anyone who leaves the cloud.
    actions:
      - affects: targets
        effect: { condition: heavyCover, length: 3, units: rounds }
        cost: { kind: quantity }
        range: { near: 10, far: 30 }
        area: { shape: burst, size: 4 }

- _id: s20GrPepperSpray
  name: Pepper Spray
  type: gear
  icon: spray
  system:
    key: pepperSpray
    source: house
    price: 18
    weight: 0.1
    description: Check the wind first.
    charges: { max: 3 }
    actions:
      - affects: targets
        name: Spray
        roll: attack
        key: ranged
        effect: { condition: blind, length: 2, units: rounds }
        save: { key: fortitude, target: 14 }
        cost: { kind: uses }
        range: { near: 3 }

- _id: s20GrStunGun0000
  name: Stun Gun
  type: gear
  icon: lightning-arc
  system:
    key: stunGun
    source: house
    price: 180
    weight: 0.4
    description: Two darts on wires. Armour makes no difference.
    charges: { max: 2 }
    actions:
      - affects: targets
        name: Fire
        roll: attack
        key: ranged
        effect: { condition: stun, length: 1, units: rounds }
        save: { key: fortitude, target: 16 }
        cost: { kind: uses }
        range: { near: 5 }

- _id: s20GrTranquillis
  name: Tranquilliser Dart
  type: gear
  icon: dart
  system:
    key: tranquilliserDart
    source: house
    price: 60
    weight: 0.1
    description: Dosed for a large dog. It needs a pipe or a vet's pistol, which comes with it.
    actions:
      - affects: targets
        roll: attack
        key: ranged
        effect: { condition: helpless, length: 5, units: minutes }
        save: { key: fortitude, target: 13 }
        cost: { kind: quantity }
        range: { near: 10, far: 25 }

- _id: s20GrFireExtingu
  name: Fire Extinguisher
  type: gear
  icon: fire-extinguisher
  system:
    key: fireExtinguisher
    source: house
    price: 40
    weight: 5
    description: It puts out a small fire, or a pursuer's view of you.
    charges: { max: 3 }
    actions:
      - affects: targets
        name: Blast
        effect: { condition: blind, length: 1, units: rounds }
        save: { key: reflex, target: 12 }
        cost: { kind: uses }
        area: { shape: cone, size: 4 }

- _id: s20GrHandcuffs00
  name: Handcuffs
  type: gear
  icon: handcuffs
  system:
    key: handcuffs
    source: house
    price: 30
    weight: 0.3
    description: Slipping them is Escape Artist 25, and picking them Open Lock 20.
    actions:
      - affects: targets
        name: Cuff
        roll: attack
        key: melee
        effect: { condition: restrain, length: 8, units: hours }
        save: { key: reflex, target: 15 }
        range: { near: 2 }

- _id: s20GrCargoNet000
  name: Cargo Net
  type: gear
  icon: fishing-net
  system:
    key: cargoNet
    source: house
    price: 25
    weight: 3
    description: Thrown with both hands and some hope.
    actions:
      - affects: targets
        name: Throw
        roll: attack
        key: ranged
        effect: { condition: restrain, length: 2, units: rounds }
        save: { key: reflex, target: 13 }
        range: { near: 4, far: 8 }

- _id: s20GrBagofMarble
  name: Bag of Marbles
  type: gear
  icon: marbles
  system:
    key: bagOfMarbles
    source: house
    price: 3
    weight: 0.5
    description: It works in films, and on a hard floor it works here.
    actions:
      - affects: targets
        effect: { condition: prone, length: 1, units: rounds }
        save: { key: balance, target: 12 }
        cost: { kind: quantity }
        range: { near: 6 }
        area: { shape: burst, size: 2 }

- _id: s20GrLockPicks00
  name: Lock Picks
  type: gear
  icon: lockpicks
  system:
    key: lockPicks
    source: house
    price: 45
    weight: 0.1
    description: Hard to explain to a magistrate.
  effects:
    - name: Lock Picks
      changes: [{ key: system.bonuses.skills.openLock, mode: 2, value: 2 }]
      flags: { skillwright: { tickBox: true } }

- _id: s20GrToolbox0000
  name: Toolbox
  type: gear
  icon: toolbox
  system:
    key: toolbox
    source: house
    price: 90
    weight: 7
    description: Everything but the one size of spanner.
  effects:
    - name: Toolbox
      changes:
        - { key: system.bonuses.skills.disableDevice, mode: 2, value: 2 }
        - { key: system.bonuses.skills.craft, mode: 2, value: 2 }
      flags: { skillwright: { tickBox: true } }

- _id: s20GrCrowbar0000
  name: Crowbar
  type: gear
  icon: crowbar
  system:
    key: crowbar
    source: house
    price: 15
    weight: 2
    description: The other way to open a lock. It adds to any check where leverage helps.
  effects:
    - name: Crowbar
      changes: [{ key: system.bonuses.checks, mode: 2, value: 2 }]
      flags: { skillwright: { tickBox: true } }

- _id: s20GrClimbingKit
  name: Climbing Kit
  type: gear
  icon: rope-coil
  system:
    key: climbingKit
    source: house
    price: 160
    weight: 5
    description: Fifty metres of rope, a harness and things that clink.
  effects:
    - name: Climbing Kit
      changes:
        - { key: system.bonuses.skills.climb, mode: 2, value: 4 }
        - { key: system.bonuses.skills.useRope, mode: 2, value: 2 }
      flags: { skillwright: { tickBox: true } }

- _id: s20GrBinoculars0
  name: Binoculars
  type: gear
  icon: binoculars
  system:
    key: binoculars
    source: house
    price: 80
    weight: 0.7
    description: Carry a book about birds as well.
  effects:
    - name: Binoculars
      changes:
        - { key: system.bonuses.skills.spot, mode: 2, value: 4 }
        - { key: system.bonuses.skills.readLips, mode: 2, value: 2 }
      flags: { skillwright: { tickBox: true } }

- _id: s20GrNightGlasse
  name: Night Glasses
  type: gear
  icon: night-vision
  system:
    key: nightGlasses
    source: house
    price: 900
    weight: 0.8
    description: The world in green. They count only in the dark.
  effects:
    - name: Night Glasses
      changes:
        - { key: system.bonuses.skills.spot, mode: 2, value: 4 }
        - { key: system.bonuses.skills.search, mode: 2, value: 2 }
      flags: { skillwright: { tickBox: true } }

- _id: s20GrHeavyTorch0
  name: Heavy Torch
  type: gear
  icon: flashlight
  system:
    key: heavyTorch
    source: house
    price: 25
    weight: 0.9
    description: Four batteries long.
    actions:
      - affects: targets
        name: Dazzle
        effect: { key: system.bonuses.attack, amount: -2, length: 1, units: rounds }
        save: { key: reflex, target: 12 }
        range: { near: 6 }
  effects:
    - name: Heavy Torch
      changes: [{ key: system.bonuses.skills.search, mode: 2, value: 2 }]
      flags: { skillwright: { tickBox: true } }

- _id: s20GrTelescopicS
  name: Telescopic Sight
  type: gear
  icon: targeting
  system:
    key: telescopicSight
    source: house
    price: 300
    weight: 0.5
    description: For a rifle, after a round spent aiming.
  effects:
    - name: Telescopic Sight
      changes: [{ key: system.bonuses.attack, mode: 2, value: 2 }]
      flags: { skillwright: { tickBox: true } }

- _id: s20GrListeningGl
  name: Listening Glass
  type: gear
  icon: stethoscope
  system:
    key: listeningGlass
    source: house
    price: 60
    weight: 0.2
    description: A doctor's stethoscope, used on doors and safes.
  effects:
    - name: Listening Glass
      changes:
        - { key: system.bonuses.skills.listen, mode: 2, value: 4 }
        - { key: system.bonuses.skills.openLock, mode: 2, value: 1 }
      flags: { skillwright: { tickBox: true } }

- _id: s20GrStageMakeup
  name: Stage Make-up
  type: gear
  icon: domino-mask
  system:
    key: stageMakeUp
    source: house
    price: 70
    weight: 1
    description: Three wigs, two noses and a moustache that has never fooled anyone.
  effects:
    - name: Stage Make-up
      changes: [{ key: system.bonuses.skills.disguise, mode: 2, value: 4 }]
      flags: { skillwright: { tickBox: true } }

- _id: s20GrClipboardan
  name: Clipboard and Yellow Vest
  type: gear
  icon: checklist
  system:
    key: clipboardAndYellowVest
    source: house
    price: 12
    weight: 0.5
    description: Nobody stops someone who is inspecting something.
  effects:
    - name: Clipboard and Yellow Vest
      changes: [{ key: system.bonuses.skills.bluff, mode: 2, value: 2 }]
      flags: { skillwright: { tickBox: true } }

- _id: s20GrGoodSuit000
  name: Good Suit
  type: gear
  icon: tie
  system:
    key: goodSuit
    source: house
    price: 600
    weight: 2
    description: It counts wherever people notice shoes.
  effects:
    - name: Good Suit
      changes:
        - { key: system.bonuses.skills.diplomacy, mode: 2, value: 2 }
        - { key: system.bonuses.skills.gatherInformation, mode: 2, value: 2 }
      flags: { skillwright: { tickBox: true } }

- _id: s20GrLaptop00000
  name: Laptop
  type: gear
  icon: laptop
  system:
    key: laptop
    source: house
    price: 700
    weight: 1.5
    description: With ten minutes and a signal, it knows a little about everything.
  effects:
    - name: Laptop
      changes:
        - { key: system.bonuses.skills.knowledge, mode: 2, value: 2 }
        - { key: system.bonuses.skills.forgery, mode: 2, value: 2 }
        - { key: system.bonuses.skills.appraise, mode: 2, value: 2 }
      flags: { skillwright: { tickBox: true } }

- _id: s20GrMapandCompa
  name: Map and Compass
  type: gear
  icon: compass
  system:
    key: mapAndCompass
    source: house
    price: 22
    weight: 0.2
    description: It needs no battery.
  effects:
    - name: Map and Compass
      changes:
        - { key: system.bonuses.skills.intuitDirection, mode: 2, value: 4 }
        - { key: system.bonuses.skills.survival, mode: 2, value: 2 }
      flags: { skillwright: { tickBox: true } }

- _id: s20GrWetsuitandF
  name: Wetsuit and Fins
  type: gear
  icon: swimfins
  system:
    key: wetsuitAndFins
    source: house
    price: 140
    weight: 3
    description: For water that is colder than it looks.
  effects:
    - name: Wetsuit and Fins
      changes: [{ key: system.bonuses.skills.swim, mode: 2, value: 4 }]
      flags: { skillwright: { tickBox: true } }

- _id: s20GrSoftShoes00
  name: Soft Shoes
  type: gear
  icon: running-shoe
  system:
    key: softShoes
    source: house
    price: 55
    weight: 0.5
    description: Black canvas, with no squeak.
  effects:
    - name: Soft Shoes
      changes: [{ key: system.bonuses.skills.moveSilently, mode: 2, value: 2 }]
      flags: { skillwright: { tickBox: true } }

- _id: s20GrSausages000
  name: Sausages
  type: gear
  icon: sausage
  system:
    key: sausages
    source: house
    price: 4
    weight: 0.4
    description: Few guard dogs are paid as well as this.
  effects:
    - name: Sausages
      changes: [{ key: system.bonuses.skills.handleAnimal, mode: 2, value: 4 }]
      flags: { skillwright: { tickBox: true } }
