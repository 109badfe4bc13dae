- _id: gsGrTraumaKit000
  name: Trauma Kit
  type: gear
  icon: first-aid-kit
  system:
    key: traumaKit
    source: house
    price: 200
    weight: 1.5
    description: The gear that First Aid calls for, with enough for five patients.
    charges: { max: 5 }
    actions:
      - name: Patch up
        affects: targets
        roll: check
        key: firstAid
        target: 12
        harm: { kind: healing, formula: 1d6 + 1 }
        cost: { kind: uses }
        range: { near: 2 }

- _id: gsGrFieldDressin
  name: Field Dressing
  type: gear
  icon: bandage-roll
  system:
    key: fieldDressing
    source: house
    price: 25
    weight: 0.1
    description: The instructions are pictures, so anyone can use it.
    actions:
      - { affects: targets, harm: { kind: healing, formula: 1d3 }, cost: { kind: quantity }, range: { near: 2 } }

- _id: gsGrAdrenalinePe
  name: Adrenaline Pen
  type: gear
  icon: syringe
  system:
    key: adrenalinePen
    source: house
    price: 120
    weight: 0.1
    description: A few minutes of borrowed strength. The hit points go when it wears off, and the wounds stay.
    actions:
      - affects: targets
        effect: { key: system.bonuses.hitPoints, amount: 5, length: 5, units: minutes }
        cost: { kind: quantity }
        range: { near: 2 }

- _id: gsGrAntidote0000
  name: Antidote
  type: gear
  icon: medicine-pills
  system:
    key: antidote
    source: house
    price: 150
    weight: 0.1
    description: Take it before dinner with the other side.
    actions:
      - affects: targets
        effect: { key: system.bonuses.skills.fortitude, amount: 3, length: 1, units: hours }
        cost: { kind: quantity }
        range: { near: 2 }

- _id: gsGrKnockoutDrop
  name: Knockout Drops
  type: gear
  icon: eyedropper
  system:
    key: knockoutDrops
    source: house
    price: 90
    weight: 0.1
    description: They taste of nothing in anything stronger than tea.
    actions:
      - affects: targets
        roll: check
        key: sleightOfHand
        target: 12
        effect: { condition: helpless, length: 10, units: minutes }
        save: { key: fortitude, target: 16 }
        cost: { kind: quantity }
        range: { near: 2 }

- _id: gsGrInterviewSer
  name: Interview Serum
  type: gear
  icon: round-bottom-flask
  system:
    key: interviewSerum
    source: house
    price: 400
    weight: 0.1
    description: It makes people talk. It does not make them right.
    actions:
      - affects: targets
        effect: { key: system.bonuses.skills.will, amount: -2, length: 1, units: hours }
        save: { key: fortitude, target: 16 }
        cost: { kind: quantity }
        range: { near: 2 }

- _id: gsGrFragmentatio
  name: Fragmentation Grenade
  type: gear
  icon: grenade
  system:
    key: fragmentationGrenade
    source: house
    price: 150
    weight: 0.4
    description: Signing one out takes three forms, and using it takes nine.
    actions:
      - affects: targets
        roll: attack
        key: dex
        target: 8
        harm: { kind: damage, formula: 3d6 }
        save: { key: reflex, target: 14, result: half }
        cost: { kind: quantity }
        range: { near: 10, far: 30 }
        area: { shape: burst, size: 4 }

- _id: gsGrStunGrenade0
  name: Stun Grenade
  type: gear
  icon: flash-grenade
  system:
    key: stunGrenade
    source: house
    price: 100
    weight: 0.3
    description: It goes through the door just before you do.
    actions:
      - affects: targets
        roll: attack
        key: dex
        target: 8
        effect: { condition: stun, length: 1, units: rounds }
        save: { key: fortitude, target: 16 }
        cost: { kind: quantity }
        range: { near: 10, far: 30 }
        area: { shape: burst, size: 4 }

- _id: gsGrSmokeGrenade
  name: Smoke Grenade
  type: gear
  icon: smoke-bomb
  system:
    key: smokeGrenade
    source: house
    price: 50
    weight: 0.5
    description: End the effect for anyone who leaves the cloud.
    actions:
      - affects: targets
        effect: { condition: heavyCover, length: 3, units: rounds }
        cost: { kind: quantity }
        range: { near: 10, far: 30 }
        area: { shape: burst, size: 4 }

- _id: gsGrTearGasCanis
  name: Tear Gas Canister
  type: gear
  icon: gas-mask
  system:
    key: tearGasCanister
    source: house
    price: 70
    weight: 0.5
    description: Leave out anyone who is wearing a mask.
    actions:
      - affects: targets
        roll: attack
        key: dex
        target: 8
        effect: { condition: poison, length: 1, units: minutes }
        save: { key: holdBreath, target: 14 }
        cost: { kind: quantity }
        range: { near: 10, far: 30 }
        area: { shape: burst, size: 4 }

- _id: gsGrBreachingCha
  name: Breaching Charge
  type: gear
  icon: dynamite
  system:
    key: breachingCharge
    source: house
    price: 300
    weight: 1
    description: The gear that Demolitions calls for, cut to the size of a door.
    actions:
      - affects: targets
        roll: check
        key: demolitions
        target: 10
        harm: { kind: damage, formula: 3d6 }
        save: { key: reflex, target: 14, result: half }
        cost: { kind: quantity }
        range: { near: 2 }
        area: { shape: burst, size: 2 }

- _id: gsGrStunGun00000
  name: Stun Gun
  type: gear
  icon: lightning-arc
  system:
    key: stunGun
    source: house
    price: 250
    weight: 0.3
    description: It leaves two small marks and no paperwork.
    charges: { max: 3 }
    actions:
      - affects: targets
        roll: attack
        key: unarmed
        effect: { condition: stun, length: 2, units: rounds }
        save: { key: fortitude, target: 16 }
        cost: { kind: uses }
        range: { near: 2 }

- _id: gsGrDartPen00000
  name: Dart Pen
  type: gear
  icon: fountain-pen
  system:
    key: dartPen
    source: house
    price: 700
    weight: 0.1
    description: One dart. It also writes, badly.
    charges: { max: 1 }
    actions:
      - affects: targets
        roll: attack
        key: handguns
        effect: { condition: helpless, length: 1, units: minutes }
        save: { key: fortitude, target: 14 }
        cost: { kind: uses }
        range: { near: 4, far: 8 }

- _id: gsGrPepperSpray0
  name: Pepper Spray
  type: gear
  icon: spray
  system:
    key: pepperSpray
    source: house
    price: 20
    weight: 0.1
    description: Legal almost everywhere, which is its chief merit.
    charges: { max: 3 }
    actions:
      - affects: targets
        effect: { condition: blind, length: 2, units: rounds }
        save: { key: reflex, target: 12 }
        cost: { kind: uses }
        range: { near: 2 }

- _id: gsGrHandcuffs000
  name: Handcuffs
  type: gear
  icon: handcuffs
  system:
    key: handcuffs
    source: house
    price: 40
    weight: 0.3
    description: For someone who has given up. Opening them from inside takes `[[/check lockpicking 16]]`.
    actions:
      - { affects: targets, effect: { condition: restrain }, range: { near: 2 } }

- _id: gsGrPistolRounds
  name: Pistol Rounds
  type: gear
  icon: bullets
  system:
    key: pistolRounds
    source: house
    price: 1
    weight: 0.01
    description: |-
      For handguns and submachine guns. To keep count, name them under **Reloads from** on the weapon.
    quantity: 30

- _id: gsGrRifleRounds0
  name: Rifle Rounds
  type: gear
  icon: heavy-bullets
  system:
    key: rifleRounds
    source: house
    price: 2
    weight: 0.02
    description: To keep count, name them under **Reloads from** on the weapon.
    quantity: 20

- _id: gsGrShotgunShell
  name: Shotgun Shells
  type: gear
  icon: shotgun-rounds
  system:
    key: shotgunShells
    source: house
    price: 2
    weight: 0.04
    description: To keep count, name them under **Reloads from** on the weapon.
    quantity: 12

- _id: gsGrPiercingMaga
  name: Piercing Magazine
  type: gear
  icon: machine-gun-magazine
  system:
    key: piercingMagazine
    source: house
    price: 120
    weight: 0.2
    description: A few steel-cored rounds, for people in vests.
    actions:
      - name: Load
        affects: self
        effect: { key: system.bonuses.damage, amount: 2, length: 3, units: rounds }
        cost: { kind: quantity }

- _id: gsGrRifleScope00
  name: Rifle Scope
  type: gear
  icon: crosshair
  system:
    key: rifleScope
    source: house
    price: 900
    weight: 0.6
    description: Tick it for a distant shot from a steady rest.
  effects:
    - name: Rifle Scope
      changes: [{ key: system.bonuses.attack, mode: 2, value: 1 }]
      flags: { skillwright: { tickBox: true } }

- _id: gsGrSuppressor00
  name: Suppressor
  type: gear
  icon: silenced
  system:
    key: suppressor
    source: house
    price: 600
    weight: 0.3
    description: Tick it to stay hidden after you have fired.
  effects:
    - name: Suppressor
      changes: [{ key: system.bonuses.skills.hide, mode: 2, value: 2 }]
      flags: { skillwright: { tickBox: true } }

- _id: gsGrFineLockpick
  name: Fine Lockpicks
  type: gear
  icon: lockpicks
  system:
    key: fineLockpicks
    source: house
    price: 150
    weight: 0.1
    description: The gear that Lockpicking calls for, and better than most.
  effects:
    - name: Fine Lockpicks
      changes: [{ key: system.bonuses.skills.lockpicking, mode: 2, value: 1 }]
      flags: { skillwright: { tickBox: true } }

- _id: gsGrBypassKit000
  name: Bypass Kit
  type: gear
  icon: circuitry
  system:
    key: bypassKit
    source: house
    price: 800
    weight: 1
    description: "Clips, shims and a loop recorder: the gear that Security Systems calls for."
  effects:
    - name: Bypass Kit
      changes: [{ key: system.bonuses.skills.securitySystems, mode: 2, value: 1 }]
      flags: { skillwright: { tickBox: true } }

- _id: gsGrFieldLaptop0
  name: Field Laptop
  type: gear
  icon: laptop
  system:
    key: fieldLaptop
    source: house
    price: 2500
    weight: 2
    description: Computer Use fails without a machine. This one melts its own drive if it is opened wrongly.
  effects:
    - name: Field Laptop
      changes: [{ key: system.bonuses.skills.computerUse, mode: 2, value: 1 }]
      flags: { skillwright: { tickBox: true } }

- _id: gsGrDisguiseKit0
  name: Disguise Kit
  type: gear
  icon: duality-mask
  system:
    key: disguiseKit
    source: house
    price: 350
    weight: 2
    description: The gear that Disguise calls for. The shoes matter more than the wig.
  effects:
    - name: Disguise Kit
      changes: [{ key: system.bonuses.skills.disguise, mode: 2, value: 1 }]
      flags: { skillwright: { tickBox: true } }

- _id: gsGrForgersCase0
  name: Forger's Case
  type: gear
  icon: stamper
  system:
    key: forgersCase
    source: house
    price: 1200
    weight: 3
    description: "The gear that Forgery calls for: inks, foils and the stamps of forty borders."
  effects:
    - name: Forger's Case
      changes: [{ key: system.bonuses.skills.forgery, mode: 2, value: 1 }]
      flags: { skillwright: { tickBox: true } }

- _id: gsGrCoverPapers0
  name: Cover Papers
  type: gear
  icon: passport
  system:
    key: coverPapers
    source: house
    price: 2000
    weight: 0.1
    description: A passport, a library card and a parking fine, all in one name.
  effects:
    - name: Cover Papers
      changes:
        [
          { key: system.bonuses.skills.bluff, mode: 2, value: 2 },
          { key: system.bonuses.skills.bureaucracy, mode: 2, value: 1 },
        ]
      flags: { skillwright: { tickBox: true } }

- _id: gsGrFatEnvelope0
  name: Fat Envelope
  type: gear
  icon: envelope
  system:
    key: fatEnvelope
    source: house
    price: 1000
    weight: 0.1
    description: Bribe fails with nothing to offer. This is used notes, and is gone whatever the answer.
    actions:
      - { name: Offer, affects: self, roll: check, key: bribe, cost: { kind: quantity } }

- _id: gsGrLaserMicroph
  name: Laser Microphone
  type: gear
  icon: microphone
  system:
    key: laserMicrophone
    source: house
    price: 1800
    weight: 1.5
    description: It reads speech off a window from across the street.
  effects:
    - name: Laser Microphone
      changes: [{ key: system.bonuses.skills.eavesdrop, mode: 2, value: 3 }]
      flags: { skillwright: { tickBox: true } }

- _id: gsGrBugSweeper00
  name: Bug Sweeper
  type: gear
  icon: radar-sweep
  system:
    key: bugSweeper
    source: house
    price: 700
    weight: 0.4
    description: Tick it to search for anything with a battery.
  effects:
    - name: Bug Sweeper
      changes: [{ key: system.bonuses.skills.search, mode: 2, value: 2 }]
      flags: { skillwright: { tickBox: true } }

- _id: gsGrTrackingTag0
  name: Tracking Tag
  type: gear
  icon: radar-dish
  system:
    key: trackingTag
    source: house
    price: 200
    weight: 0.01
    description: A magnet the size of a coin. Tick it while you follow whatever it is stuck to.
  effects:
    - name: Tracking Tag
      changes:
        [
          { key: system.bonuses.skills.drive, mode: 2, value: 1 },
          { key: system.bonuses.skills.spot, mode: 2, value: 2 },
        ]
      flags: { skillwright: { tickBox: true } }

- _id: gsGrNightGoggles
  name: Night Goggles
  type: gear
  icon: night-vision
  system:
    key: nightGoggles
    source: house
    price: 2800
    weight: 0.6
    description: Tick them in the dark, and ignore the lighting modifier.
  effects:
    - name: Night Goggles
      changes:
        [
          { key: system.bonuses.skills.spot, mode: 2, value: 1 },
          { key: system.bonuses.skills.notice, mode: 2, value: 1 },
        ]
      flags: { skillwright: { tickBox: true } }

- _id: gsGrEarpieceSet0
  name: Earpiece Set
  type: gear
  icon: earbuds
  system:
    key: earpieceSet
    source: house
    price: 600
    weight: 0.1
    description: A voice from the van, telling a colleague what to look out for.
    charges: { max: 3, recovers: true }
    actions:
      - name: Talk them through
        affects: targets
        roll: check
        key: notice
        target: 10
        effect: { key: system.bonuses.checks, amount: 1, length: 1, units: rounds }
        cost: { kind: uses }

- _id: gsGrClimbingRig0
  name: Climbing Rig
  type: gear
  icon: grapple
  system:
    key: climbingRig
    source: house
    price: 450
    weight: 4
    description: Black rope, a harness and a silent winch.
  effects:
    - name: Climbing Rig
      changes:
        [
          { key: system.bonuses.skills.climb, mode: 2, value: 2 },
          { key: system.bonuses.skills.falling, mode: 2, value: 1 },
        ]
      flags: { skillwright: { tickBox: true } }

- _id: gsGrPocketRebrea
  name: Pocket Rebreather
  type: gear
  icon: scuba-mask
  system:
    key: pocketRebreather
    source: house
    price: 1500
    weight: 0.4
    description: Ten minutes of air in something like a cigar case.
  effects:
    - name: Pocket Rebreather
      changes:
        [
          { key: system.bonuses.skills.holdBreath, mode: 2, value: 4 },
          { key: system.bonuses.skills.swim, mode: 2, value: 1 },
        ]
      flags: { skillwright: { tickBox: true } }

- _id: gsGrDoorRam00000
  name: Door Ram
  type: gear
  icon: ram
  system:
    key: doorRam
    source: house
    price: 300
    weight: 15
    description: The key to most things.
  effects:
    - name: Door Ram
      changes: [{ key: system.bonuses.skills.breakDoors, mode: 2, value: 3 }]
      flags: { skillwright: { tickBox: true } }

- _id: gsGrBallisticBri
  name: Ballistic Briefcase
  type: gear
  icon: briefcase
  system:
    key: ballisticBriefcase
    source: house
    price: 1100
    weight: 4
    description: It drops open into a shield.
    actions:
      - { name: Unfold, affects: self, effect: { condition: cover, length: 3, units: rounds } }
