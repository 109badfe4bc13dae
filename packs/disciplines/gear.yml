- _id: discGrHealersSat
  name: Healer's Satchel
  type: gear
  icon: herbs-bundle
  system:
    key: healersSatchel
    source: house
    price: 12
    weight: 1
    description: Needle, gut, honey and moss.
    charges: { max: 5 }
    actions:
      - affects: targets
        name: Stitch
        roll: check
        key: wisUse
        target: 15
        harm: { kind: healing, formula: "1", type: Constitution }
        cost: { kind: uses }
        range: { near: 2 }

- _id: discGrHealingDra
  name: Healing Draught
  type: gear
  icon: health-potion
  system:
    key: healingDraught
    source: house
    price: 40
    weight: 0.3
    description: It tastes of iron and nettles, and closes Constitution wounds.
    actions:
      - affects: targets
        harm: { kind: healing, formula: 1d3, type: Constitution }
        cost: { kind: quantity }
        range: { near: 2 }

- _id: discGrSmellingSa
  name: Smelling Salts
  type: gear
  icon: salt-shaker
  system:
    key: smellingSalts
    source: house
    price: 5
    weight: 0.1
    description: They would wake a bishop. They heal Strength wounds.
    charges: { max: 3 }
    actions:
      - affects: targets
        name: Rouse
        harm: { kind: healing, formula: "2", type: Strength }
        cost: { kind: uses }
        range: { near: 2 }

- _id: discGrPlumBrandy
  name: Plum Brandy
  type: gear
  icon: brandy-bottle
  system:
    key: plumBrandy
    source: house
    price: 3
    weight: 0.6
    description: Courage by the mouthful. It heals a Charisma wound.
    charges: { max: 4 }
    actions:
      - affects: targets
        name: Pass it round
        harm: { kind: healing, formula: "1", type: Charisma }
        cost: { kind: uses }
        range: { near: 2 }

- _id: discGrClearwater
  name: Clearwater
  type: gear
  icon: water-flask
  system:
    key: clearwater
    source: house
    price: 25
    weight: 0.3
    description: From a spring under a library. It heals Intelligence wounds, such as those of strained casting.
    actions:
      - affects: targets
        harm: { kind: healing, formula: "2", type: Intelligence }
        cost: { kind: quantity }
        range: { near: 2 }

- _id: discGrTempleInce
  name: Temple Incense
  type: gear
  icon: incense
  system:
    key: templeIncense
    source: house
    price: 20
    weight: 0.1
    description: A minute in its smoke heals Wisdom wounds.
    actions:
      - affects: targets
        harm: { kind: healing, formula: "2", type: Wisdom }
        cost: { kind: quantity }
        range: { near: 2 }

- _id: discGrHorseLinim
  name: Horse Liniment
  type: gear
  icon: potion-ball
  system:
    key: horseLiniment
    source: house
    price: 4
    weight: 0.4
    description: It says not for people. It heals Dexterity wounds.
    charges: { max: 3 }
    actions:
      - affects: targets
        name: Rub in
        harm: { kind: healing, formula: "2", type: Dexterity }
        cost: { kind: uses }
        range: { near: 2 }

- _id: discGrBitterroot
  name: Bitterroot
  type: gear
  icon: plant-roots
  system:
    key: bitterroot
    source: house
    price: 8
    weight: 0.1
    description: Chew it before the feast, if you do not trust the cook.
    actions:
      - affects: self
        effect: { key: system.bonuses.skills.conDefense, amount: 4, length: 1, units: hours }
        cost: { kind: quantity }

- _id: discGrBearsMilk0
  name: Bear's Milk
  type: gear
  icon: beer-horn
  system:
    key: bearsMilk
    source: house
    price: 60
    weight: 0.4
    description: Nobody asks how it is collected.
    actions:
      - affects: self
        effect: { key: system.bonuses.str, amount: 2, length: 10, units: rounds }
        cost: { kind: quantity }

- _id: discGrMistinaBot
  name: Mist in a Bottle
  type: gear
  icon: magic-potion
  system:
    key: mistInABottle
    source: house
    price: 120
    weight: 0.2
    description: Uncork it and step in.
    actions:
      - affects: self
        effect: { condition: invisible, length: 3, units: rounds }
        cost: { kind: quantity }

- _id: discGrFirePot000
  name: Fire Pot
  type: gear
  icon: fire-bomb
  system:
    key: firePot
    source: house
    price: 15
    weight: 1
    description: Pitch and sulphur in thin clay.
    actions:
      - affects: targets
        roll: attack
        key: dexOffense
        target: 10
        range: { near: 8, far: 20 }
        cost: { kind: quantity }
        harm: { kind: damage, formula: 1d3 + 1, type: fire }
        save: { key: dexDefense, target: 15, result: half }
        area: { shape: burst, size: 2 }

- _id: discGrHolyWater0
  name: Holy Water
  type: gear
  icon: holy-water
  system:
    key: holyWater
    source: house
    price: 20
    weight: 0.4
    description: It burns only the unquiet dead, as the GM judges.
    actions:
      - affects: targets
        roll: attack
        key: dexOffense
        range: { near: 8, far: 20 }
        cost: { kind: quantity }
        harm: { kind: damage, formula: 1d4, type: direct }

- _id: discGrSneezingPo
  name: Sneezing Powder
  type: gear
  icon: powder-bag
  system:
    key: sneezingPowder
    source: house
    price: 6
    weight: 0.1
    description: Pepper, and something that the seller will not name.
    actions:
      - affects: targets
        effect: { key: system.bonuses.checks, amount: -2, length: 2, units: rounds }
        save: { key: conDefense, target: 15 }
        cost: { kind: quantity }
        area: { shape: cone, size: 4 }

- _id: discGrSmokeEgg00
  name: Smoke Egg
  type: gear
  icon: smoke-bomb
  system:
    key: smokeEgg
    source: house
    price: 10
    weight: 0.2
    description: A blown egg full of bad weather. End the effect for anyone who leaves the cloud.
    actions:
      - affects: targets
        effect: { condition: heavyCover, length: 3, units: rounds }
        cost: { kind: quantity }
        range: { near: 8, far: 20 }
        area: { shape: burst, size: 4 }

- _id: discGrCaltrops00
  name: Caltrops
  type: gear
  icon: caltrops
  system:
    key: caltrops
    source: house
    price: 3
    weight: 1
    description: Whichever way they fall, a point is up.
    actions:
      - affects: targets
        harm: { kind: damage, formula: "2", type: Dexterity }
        save: { key: wisDefense, target: 15 }
        cost: { kind: quantity }
        range: { near: 4 }
        area: { shape: burst, size: 2 }

- _id: discGrWeightedNe
  name: Weighted Net
  type: gear
  icon: fishing-net
  system:
    key: weightedNet
    source: house
    price: 8
    weight: 3
    description: For fish that carry swords.
    actions:
      - affects: targets
        name: Cast
        roll: attack
        key: dexOffense
        effect: { condition: restrain, length: 2, units: rounds }
        range: { near: 4, far: 8 }

- _id: discGrBolas00000
  name: Bolas
  type: gear
  icon: bolas
  system:
    key: bolas
    source: house
    price: 5
    weight: 1
    description: Three stones and a cord, for the ankles.
    actions:
      - affects: targets
        name: Throw
        roll: attack
        key: dexOffense
        effect: { condition: prone, length: 1, units: rounds }
        range: { near: 10, far: 20 }

- _id: discGrBladeVenom
  name: Blade Venom
  type: gear
  icon: poison-bottle
  system:
    key: bladeVenom
    source: house
    price: 35
    weight: 0.1
    description: One dose, for a foe whom you have just cut.
    actions:
      - affects: targets
        effect: { condition: poison, length: 10, units: rounds }
        save: { key: conDefense, target: 18 }
        cost: { kind: quantity }
        range: { near: 2 }

- _id: discGrWhetstone0
  name: Whetstone
  type: gear
  icon: stone-crafting
  system:
    key: whetstone
    source: house
    price: 2
    weight: 0.3
    description: Ten minutes' work gives an edge that lasts the hour.
    charges: { max: 1, recovers: true }
    actions:
      - affects: self
        name: Hone
        effect: { key: system.bonuses.cap, amount: 1, length: 1, units: hours }
        cost: { kind: uses }

- _id: discGrWarHorn000
  name: War Horn
  type: gear
  icon: hunting-horn
  system:
    key: warHorn
    source: house
    price: 14
    weight: 1
    description: It tells your friends where you are, and your foes how many you hope to be.
    charges: { max: 1, recovers: true }
    actions:
      - affects: targets
        name: Sound
        roll: check
        key: chaUse
        target: 15
        harm: { kind: damage, formula: "1", type: Charisma }
        save: { key: chaDefense, target: 15 }
        cost: { kind: uses }
        area: { shape: cone, size: 12 }

- _id: discGrManacles00
  name: Manacles
  type: gear
  icon: manacles
  system:
    key: manacles
    source: house
    price: 9
    weight: 2
    description: For someone who is down or has yielded.
    actions:
      - affects: targets
        name: Lock
        effect: { condition: restrain, length: 8, units: hours }
        range: { near: 2 }

- _id: discGrThievesToo
  name: Thieves' Tools
  type: gear
  icon: lockpicks
  system:
    key: thievesTools
    source: house
    price: 25
    weight: 0.3
    description: For locks and small traps.
  effects:
    - name: Thieves' Tools
      changes: [{ key: system.bonuses.skills.dexUse, mode: 2, value: 2 }]
      flags: { skillwright: { tickBox: true } }

- _id: discGrRopeandGra
  name: Rope and Grapnel
  type: gear
  icon: grapple
  system:
    key: ropeAndGrapnel
    source: house
    price: 6
    weight: 4
    description: Twenty metres, for climbing.
  effects:
    - name: Rope and Grapnel
      changes: [{ key: system.bonuses.skills.strUse, mode: 2, value: 4 }]
      flags: { skillwright: { tickBox: true } }

- _id: discGrPryBar0000
  name: Pry Bar
  type: gear
  icon: crowbar
  system:
    key: pryBar
    source: house
    price: 3
    weight: 2
    description: For doors, lids and portcullises.
  effects:
    - name: Pry Bar
      changes: [{ key: system.bonuses.skills.strUse, mode: 2, value: 2 }]
      flags: { skillwright: { tickBox: true } }

- _id: discGrGreyCloak0
  name: Grey Cloak
  type: gear
  icon: cloak
  system:
    key: greyCloak
    source: house
    price: 12
    weight: 1.5
    description: The colour of dusk. It counts when you hide.
  effects:
    - name: Grey Cloak
      changes: [{ key: system.bonuses.skills.dexUse, mode: 2, value: 2 }]
      flags: { skillwright: { tickBox: true } }

- _id: discGrShutteredL
  name: Shuttered Lantern
  type: gear
  icon: old-lantern
  system:
    key: shutteredLantern
    source: house
    price: 7
    weight: 1
    description: For searching dark places.
  effects:
    - name: Shuttered Lantern
      changes: [{ key: system.bonuses.skills.wisUse, mode: 2, value: 2 }]
      flags: { skillwright: { tickBox: true } }

- _id: discGrSpyglass00
  name: Spyglass
  type: gear
  icon: spyglass
  system:
    key: spyglass
    source: house
    price: 150
    weight: 0.5
    description: For making out what is far away.
  effects:
    - name: Spyglass
      changes: [{ key: system.bonuses.skills.wisUse, mode: 2, value: 4 }]
      flags: { skillwright: { tickBox: true } }

- _id: discGrBookofBeas
  name: Book of Beasts
  type: gear
  icon: book-cover
  system:
    key: bookOfBeasts
    source: house
    price: 80
    weight: 2
    description: The pictures are wrong, but the advice is sound.
  effects:
    - name: Book of Beasts
      changes: [{ key: system.bonuses.skills.intUse, mode: 2, value: 2 }]
      flags: { skillwright: { tickBox: true } }

- _id: discGrCourtCloth
  name: Court Clothes
  type: gear
  icon: pirate-coat
  system:
    key: courtClothes
    source: house
    price: 70
    weight: 3
    description: They count with those who care for rank.
  effects:
    - name: Court Clothes
      changes: [{ key: system.bonuses.skills.chaOffense, mode: 2, value: 2 }]
      flags: { skillwright: { tickBox: true } }

- _id: discGrFineLute00
  name: Fine Lute
  type: gear
  icon: banjo
  system:
    key: fineLute
    source: house
    price: 90
    weight: 2
    description: It counts for bardic casting, when you have both hands free.
  effects:
    - name: Fine Lute
      changes: [{ key: system.bonuses.skills.chaUse, mode: 2, value: 2 }]
      flags: { skillwright: { tickBox: true } }

- _id: discGrSaintsKnuc
  name: Saint's Knucklebone
  type: gear
  icon: bone-knife
  system:
    key: saintsKnucklebone
    source: house
    price: 110
    weight: 0.1
    description: One of the forty that he had. It counts for divine casting.
  effects:
    - name: Saint's Knucklebone
      changes:
        - { key: system.bonuses.skills.wisUse, mode: 2, value: 1 }
        - { key: system.bonuses.skills.wisDefense, mode: 2, value: 1 }
      flags: { skillwright: { tickBox: true } }

- _id: discGrRowanWand0
  name: Rowan Wand
  type: gear
  icon: crystal-wand
  system:
    key: rowanWand
    source: house
    price: 130
    weight: 0.2
    description: It counts for arcane attacks.
  effects:
    - name: Rowan Wand
      changes: [{ key: system.bonuses.skills.intOffense, mode: 2, value: 1 }]
      flags: { skillwright: { tickBox: true } }

- _id: discGrWinterFurs
  name: Winter Furs
  type: gear
  icon: fur-shirt
  system:
    key: winterFurs
    source: house
    price: 18
    weight: 5
    description: They count against the cold.
  effects:
    - name: Winter Furs
      changes: [{ key: system.bonuses.skills.conDefense, mode: 2, value: 4 }]
      flags: { skillwright: { tickBox: true } }

- _id: discGrRingoftheQ
  name: Ring of the Quiet Heart
  type: gear
  icon: ring
  system:
    key: ringOfTheQuietHeart
    source: house
    price: 300
    weight: 0.1
    description: Its wearer is slow to panic. Equip it to lengthen the Charisma track.
  effects:
    - name: Ring of the Quiet Heart
      changes: [{ key: system.bonuses.skills.chaState, mode: 2, value: 2 }]
