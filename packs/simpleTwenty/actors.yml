- _id: s20AcVivianMarsh
  name: Vivian Marsh
  type: simpleTwentyCharacter
  icon: drama-masks
  withAllSkills: true
  system:
    abilities:
      str: { score: 10 }
      dex: { score: 13 }
      con: { score: 11 }
      int: { score: 14 }
      wis: { score: 12 }
      cha: { score: 16 }
    notes: |
      An Arty. One hit series, ten years ago, still gets her a table anywhere. Let her do the talking, and switch on
      Fame when the other party owns a television.
    concept: An actress between parts
    purse: 420
    biography:
      For six years she was Inspector Vane on Sunday evenings. People still confess things to her in supermarkets, and
      she has begun to follow them up.
  items:
    - { from: backgrounds/arty }
    - { from: skills/bluff, system: { points: 5 } }
    - { from: skills/diplomacy, system: { points: 5 } }
    - { from: skills/perform, system: { points: 5 } }
    - { from: skills/disguise, system: { points: 4 } }
    - { from: skills/gatherInformation, system: { points: 4 } }
    - { from: skills/senseMotive, system: { points: 4 } }
    - { from: skills/craft, system: { subskill: Writing, points: 3 } }
    - { from: feats/fame }
    - { from: feats/improveSkills, system: { chosen: [bluff, senseMotive] } }
    - { from: feats/dodge }
    - { from: weapons/stick, system: { equipped: true } }
    - { from: armour/normalClothes, system: { equipped: true } }
    - { from: gear/stageMakeUp }
    - { from: gear/pepperSpray }

- _id: s20AcEdwinOkoro0
  name: Edwin Okoro
  type: simpleTwentyCharacter
  icon: mad-scientist
  withAllSkills: true
  system:
    abilities:
      str: { score: 10 }
      dex: { score: 12 }
      con: { score: 13 }
      int: { score: 16 }
      wis: { score: 14 }
      cha: { score: 11 }
    notes: |
      A Boffin. A physicist who was asked to leave two universities, both of which have since been rebuilt. He knows
      what the device is, and probably how to stop it.
    concept: A physicist with no laboratory
    purse: 180
    biography:
      He maintains that both explosions proved his point. He now mends radios in a shed, and says yes to anything that
      sounds like research.
  items:
    - { from: backgrounds/boffin }
    - { from: skills/knowledge, system: { subskill: Science, points: 5 } }
    - { from: skills/knowledge, system: { subskill: Technology, points: 5 } }
    - { from: skills/knowledge, system: { subskill: History, points: 3 } }
    - { from: skills/profession, system: { subskill: Engineer, points: 5 } }
    - { from: skills/craft, system: { subskill: Electronics, points: 5 } }
    - { from: skills/disableDevice, system: { points: 5 } }
    - { from: skills/search, system: { points: 5 } }
    - { from: skills/heal, system: { points: 5 } }
    - { from: skills/appraise, system: { points: 4 } }
    - { from: feats/improveSkills, system: { chosen: ["knowledge:science", disableDevice] } }
    - { from: feats/saveFocus, system: { chosen: [will] } }
    - { from: feats/toughness }
    - { from: weapons/knife, system: { equipped: true } }
    - { from: weapons/explosive, system: { equipped: true } }
    - { from: armour/heavyWorkClothes, system: { equipped: true } }
    - { from: gear/firstAidKit }
    - { from: gear/toolbox }

- _id: s20AcTessCallowa
  name: Tess Calloway
  type: simpleTwentyCharacter
  icon: american-football-player
  withAllSkills: true
  system:
    abilities:
      str: { score: 16 }
      dex: { score: 13 }
      con: { score: 14 }
      int: { score: 12 }
      wis: { score: 10 }
      cha: { score: 11 }
    notes: |
      A Jock. A rugby forward who climbs on her days off. She goes over the wall first, and through the door if there
      is no way over.
    concept: A rugby forward and roofer
    purse: 150
    biography:
      She has broken her nose three times, once in someone else's argument. She cannot leave a locked gate or a bully
      alone.
  items:
    - { from: backgrounds/jock }
    - { from: skills/climb, system: { points: 4 } }
    - { from: skills/jump, system: { points: 3 } }
    - { from: skills/swim, system: { points: 2 } }
    - { from: skills/tumble, system: { points: 3 } }
    - { from: feats/focusedHit }
    - { from: feats/toughness }
    - { from: feats/weaponFocus, system: { chosen: [melee] } }
    - { from: weapons/axe, system: { equipped: true } }
    - { from: weapons/club, system: { equipped: true } }
    - { from: armour/heavyWorkClothes, system: { equipped: true } }
    - { from: armour/helm, system: { equipped: true } }
    - { from: gear/climbingKit }
    - { from: gear/crowbar }

- _id: s20AcSergeantRoo
  name: Sergeant Rook
  type: simpleTwentyCharacter
  icon: sergeant
  withAllSkills: true
  system:
    abilities:
      str: { score: 11 }
      dex: { score: 16 }
      con: { score: 14 }
      int: { score: 12 }
      wis: { score: 13 }
      cha: { score: 10 }
    notes: |
      A Grunt. Twenty years in the infantry taught him to sit facing the door. Against armour, he trades some of his
      aim for damage with Focused Hit.
    concept: An infantryman, retired against his will
    purse: 260
    biography:
      The army gave him a pension and a clock. He keeps an allotment in very straight rows, and misses having people
      to bring home.
  items:
    - { from: backgrounds/grunt }
    - { from: skills/spot, system: { points: 4 } }
    - { from: skills/listen, system: { points: 3 } }
    - { from: skills/survival, system: { points: 3 } }
    - { from: skills/intimidate, system: { points: 2 } }
    - { from: feats/weaponFocus, system: { chosen: [ranged] } }
    - { from: feats/focusedHit }
    - { from: feats/quickDraw }
    - { from: weapons/rifle, system: { equipped: true } }
    - { from: weapons/knife, system: { equipped: true } }
    - { from: armour/lightBodyArmour, system: { equipped: true } }
    - { from: armour/helm, system: { equipped: true } }
    - { from: gear/binoculars }
    - { from: gear/flaskOfTea }
    - { from: gear/fieldDressing, system: { quantity: 2 } }

- _id: s20AcFingersMalo
  name: Fingers Malone
  type: simpleTwentyCharacter
  icon: robber
  withAllSkills: true
  system:
    abilities:
      str: { score: 10 }
      dex: { score: 16 }
      con: { score: 11 }
      int: { score: 14 }
      wis: { score: 13 }
      cha: { score: 12 }
    notes: |
      A Tealeaf. She has never been convicted of anything. If the plan needs a key, she had it five minutes ago.
    concept: A locksmith, she says
    purse: 310
    biography:
      She learnt the trade from an aunt, through a visiting-room window. These days she steals only from people who
      cannot report it.
  items:
    - { from: backgrounds/tealeaf }
    - { from: skills/hide, system: { points: 4 } }
    - { from: skills/moveSilently, system: { points: 4 } }
    - { from: skills/openLock, system: { points: 5 } }
    - { from: skills/pickPocket, system: { points: 4 } }
    - { from: skills/disableDevice, system: { points: 3 } }
    - { from: skills/readLips, system: { points: 2 } }
    - { from: skills/spot, system: { points: 2 } }
    - { from: feats/dodge }
    - { from: feats/improveSkills, system: { chosen: [hide, moveSilently] } }
    - { from: feats/saveFocus, system: { chosen: [reflex] } }
    - { from: weapons/smallGun, system: { equipped: true } }
    - { from: weapons/dagger, system: { equipped: true } }
    - { from: armour/normalClothes, system: { equipped: true } }
    - { from: gear/lockPicks }
    - { from: gear/softShoes }

- _id: s20AcHoodlum0000
  name: Hoodlum
  type: simpleTwentyNpc
  icon: bandit
  system:
    abilities:
      str: { score: 12 }
      dex: { score: 10 }
      con: { score: 10 }
      int: { score: 10 }
      wis: { score: 10 }
      cha: { score: 10 }
    diesAtZero: true
    notes: |
      **House rule.** Cheap muscle with a knife, best met in twos and threes. A hoodlum dies at 0 hit points.
    concept: Cheap muscle
    tactics: Gangs up on whoever is alone, and fights dirty. Runs when the first friend falls.
    purse: 25
  items:
    - { from: skills/intimidate, system: { points: 3 } }
    - { from: skills/spot, system: { points: 2 } }
    - { from: weapons/knife, system: { equipped: true } }
    - { from: armour/normalClothes, system: { equipped: true } }
    - name: Dirty Trick
      type: power
      icon: boot-kick
      system:
        key: dirtyTrick
        source: house
        description: A handful of grit, or a boot behind the knee.
        actions:
          - affects: targets
            roll: attack
            key: melee
            effect: { condition: prone, length: 1, units: rounds }
            save: { key: reflex, target: 11 }
            range: { near: 2 }

- _id: s20AcMercenary00
  name: Mercenary
  type: simpleTwentyNpc
  icon: spy
  system:
    abilities:
      str: { score: 12 }
      dex: { score: 14 }
      con: { score: 13 }
      int: { score: 10 }
      wis: { score: 12 }
      cha: { score: 10 }
    notes: |
      **House rule.** A trained and well-paid professional, and a match for any one character.
    concept: A soldier on a day rate
    tactics:
      Takes cover, opens with the stun grenade and shoots whoever has the biggest gun. Surrenders if the client is
      beaten.
    purse: 200
  items:
    - { from: backgrounds/grunt }
    - { from: skills/spot, system: { points: 3 } }
    - { from: skills/listen, system: { points: 2 } }
    - { from: skills/intimidate, system: { points: 3 } }
    - { from: feats/weaponFocus, system: { chosen: [ranged] } }
    - { from: weapons/smallGun, system: { equipped: true } }
    - { from: weapons/machete, system: { equipped: true } }
    - { from: armour/lightBodyArmour, system: { equipped: true } }
    - { from: gear/stunGrenade }

- _id: s20AcBouncer0000
  name: Bouncer
  type: simpleTwentyNpc
  icon: muscle-up
  system:
    concept: The door, in a black coat
    tactics: Warns once. Then puts the loudest hero on the floor and keeps them there.
    abilities:
      str: { score: 17 }
      dex: { score: 10 }
      con: { score: 16 }
      int: { score: 9 }
      wis: { score: 12 }
      cha: { score: 10 }
    purse: 40
    bonuses: { attack: 1, hitPoints: 4 }
  items:
    - { from: skills/intimidate, system: { points: 4 } }
    - { from: skills/senseMotive, system: { points: 3 } }
    - { from: weapons/club, system: { equipped: true } }
    - { from: armour/heavyWorkClothes, system: { equipped: true } }
    - name: Arm Lock
      type: power
      icon: grab
      system:
        key: armLock
        source: house
        description: It does not hurt unless you struggle.
        actions:
          - affects: targets
            roll: attack
            key: melee
            effect: { condition: restrain, length: 2, units: rounds }
            save: { key: str, target: 14 }
            range: { near: 2 }

- _id: s20AcPickpocket0
  name: Pickpocket
  type: simpleTwentyNpc
  icon: robber-hand
  system:
    concept: Gone before you miss it
    tactics: Never fights if there is a crowd to run into. Scatters marbles at the first corner.
    abilities:
      str: { score: 8 }
      dex: { score: 17 }
      con: { score: 9 }
      int: { score: 12 }
      wis: { score: 13 }
      cha: { score: 12 }
    diesAtZero: true
    purse: 85
    bonuses: { hitPoints: -3 }
  items:
    - { from: backgrounds/tealeaf }
    - { from: skills/pickPocket, system: { points: 5 } }
    - { from: skills/hide, system: { points: 4 } }
    - { from: skills/tumble, system: { points: 3 } }
    - { from: weapons/knife, system: { equipped: true } }
    - { from: gear/bagOfMarbles, system: { quantity: 2 } }

- _id: s20AcPoliceConst
  name: Police Constable
  type: simpleTwentyNpc
  icon: police-officer-head
  system:
    concept: Would like a word
    tactics: Radios first, so that two more come in five minutes. Sprays, then cuffs.
    abilities:
      str: { score: 13 }
      dex: { score: 12 }
      con: { score: 13 }
      int: { score: 11 }
      wis: { score: 13 }
      cha: { score: 12 }
    purse: 20
    bonuses: { attack: 1 }
  items:
    - { from: skills/senseMotive, system: { points: 3 } }
    - { from: skills/spot, system: { points: 3 } }
    - { from: skills/diplomacy, system: { points: 2 } }
    - { from: weapons/club, system: { equipped: true } }
    - { from: armour/lightBodyArmour, system: { equipped: true } }
    - { from: gear/pepperSpray }
    - { from: gear/handcuffs }

- _id: s20AcArmedOffice
  name: Armed Officer
  type: simpleTwentyNpc
  icon: riot-shield
  system:
    concept: What the constable radioed for
    tactics: Shouts a warning from cover. Those who freeze are cuffed, and those who do not are shot.
    abilities:
      str: { score: 13 }
      dex: { score: 15 }
      con: { score: 14 }
      int: { score: 11 }
      wis: { score: 13 }
      cha: { score: 10 }
    purse: 20
  items:
    - { from: backgrounds/grunt }
    - { from: skills/spot, system: { points: 4 } }
    - { from: skills/intimidate, system: { points: 4 } }
    - { from: weapons/heavyGun, system: { equipped: true } }
    - { from: armour/kevlarPlates, system: { equipped: true } }
    - { from: armour/helm, system: { equipped: true } }
    - name: Armed Police!
      type: power
      icon: megaphone
      system:
        key: armedPolice
        source: house
        description: A voice trained to reach the knees.
        actions:
          - affects: targets
            effect: { condition: fear, length: 2, units: rounds }
            save: { key: will, target: 14 }
            area: { shape: cone, size: 12 }

- _id: s20AcNightWatchm
  name: Night Watchman
  type: simpleTwentyNpc
  icon: flashlight
  system:
    concept: Three years from his pension
    tactics: Shines the torch, asks who is there, and hopes that nobody answers. Can be talked round with tea.
    abilities:
      str: { score: 10 }
      dex: { score: 9 }
      con: { score: 11 }
      int: { score: 10 }
      wis: { score: 13 }
      cha: { score: 10 }
    diesAtZero: true
    purse: 12
  items:
    - { from: skills/listen, system: { points: 4 } }
    - { from: skills/spot, system: { points: 2 } }
    - { from: weapons/stick, system: { equipped: true } }
    - { from: armour/heavyWorkClothes, system: { equipped: true } }
    - { from: gear/heavyTorch }
    - { from: gear/flaskOfTea }

- _id: s20AcSmuggler000
  name: Smuggler
  type: simpleTwentyNpc
  icon: pirate-captain
  system:
    concept: Knows the tides and the coastguard's rota
    tactics: Throws a net over the strongest hero, and wades in with the others. Makes for the boat when hurt.
    abilities:
      str: { score: 13 }
      dex: { score: 13 }
      con: { score: 12 }
      int: { score: 10 }
      wis: { score: 12 }
      cha: { score: 10 }
    diesAtZero: true
    purse: 90
    bonuses: { attack: 2 }
  items:
    - { from: skills/swim, system: { points: 4 } }
    - { from: skills/useRope, system: { points: 4 } }
    - { from: skills/bluff, system: { points: 2 } }
    - { from: weapons/machete, system: { equipped: true } }
    - { from: armour/heavyWorkClothes, system: { equipped: true } }
    - { from: gear/cargoNet }

- _id: s20AcPoacher0000
  name: Poacher
  type: simpleTwentyNpc
  icon: archer
  system:
    concept: Has been watching you for an hour
    tactics: Shoots from the trees and moves after each shot. Leads pursuers over his snares.
    abilities:
      str: { score: 11 }
      dex: { score: 16 }
      con: { score: 12 }
      int: { score: 10 }
      wis: { score: 15 }
      cha: { score: 8 }
    purse: 15
  items:
    - { from: skills/hide, system: { points: 5 } }
    - { from: skills/survival, system: { points: 5 } }
    - { from: skills/moveSilently, system: { points: 4 } }
    - { from: weapons/bow, system: { equipped: true } }
    - { from: weapons/knife, system: { equipped: true } }
    - { from: armour/normalClothes, system: { equipped: true } }
    - name: Snare
      type: power
      icon: wolf-trap
      system:
        key: snare
        source: house
        description: Wire, a bent sapling and local knowledge.
        charges: { max: 2, recovers: true }
        actions:
          - affects: targets
            effect: { condition: restrain, length: 3, units: rounds }
            save: { key: spot, target: 15 }
            cost: { kind: uses }
            range: { near: 30 }

- _id: s20AcHiredKiller
  name: Hired Killer
  type: simpleTwentyNpc
  icon: assassin-pocket
  system:
    concept: Quiet, punctual and insured
    tactics: Spends a round aiming from a hundred metres, fires twice and leaves. Has always left a car nearby.
    abilities:
      str: { score: 11 }
      dex: { score: 18 }
      con: { score: 12 }
      int: { score: 13 }
      wis: { score: 15 }
      cha: { score: 11 }
    purse: 900
    bonuses: { attack: 1 }
  items:
    - { from: backgrounds/grunt }
    - { from: skills/hide, system: { points: 5 } }
    - { from: skills/spot, system: { points: 5 } }
    - { from: skills/disguise, system: { points: 3 } }
    - { from: weapons/rifle, system: { equipped: true } }
    - { from: weapons/dagger, system: { equipped: true } }
    - { from: armour/lightBodyArmour, system: { equipped: true } }
    - name: Take Aim
      type: power
      icon: crosshair
      system:
        key: takeAim
        source: house
        description: One slow breath.
        actions: [{ affects: self, effect: { key: system.bonuses.damage, amount: 4, length: 2, units: rounds } }]

- _id: s20AcCrimeBoss00
  name: Crime Boss
  type: simpleTwentyNpc
  icon: cigar
  system:
    concept: A legitimate businessman
    tactics: Stays behind his people and keeps them keen. Offers the heroes a job when it starts to go badly.
    abilities:
      str: { score: 13 }
      dex: { score: 12 }
      con: { score: 14 }
      int: { score: 14 }
      wis: { score: 14 }
      cha: { score: 17 }
    purse: 1500
    bonuses: { attack: 2, defence: 2, hitPoints: 6 }
  items:
    - { from: skills/intimidate, system: { points: 5 } }
    - { from: skills/senseMotive, system: { points: 5 } }
    - { from: skills/bluff, system: { points: 4 } }
    - { from: weapons/smallGun, system: { equipped: true } }
    - { from: armour/lightBodyArmour, system: { equipped: true } }
    - name: Double Pay
      type: power
      icon: pay-money
      system:
        key: doublePay
        source: house
        description: He names a figure, and everyone who works for him tries harder.
        charges: { max: 1, recovers: true }
        actions:
          - affects: targets
            effect: { key: system.bonuses.attack, amount: 2, length: 3, units: rounds }
            cost: { kind: uses }
            range: { near: 20 }

- _id: s20AcConArtist00
  name: Con Artist
  type: simpleTwentyNpc
  icon: card-joker
  system:
    concept: Your new best friend
    tactics: Talks. If that fails, points behind you and is gone.
    abilities:
      str: { score: 9 }
      dex: { score: 13 }
      con: { score: 10 }
      int: { score: 15 }
      wis: { score: 13 }
      cha: { score: 18 }
    purse: 600
  items:
    - { from: backgrounds/arty }
    - { from: skills/bluff, system: { points: 5 } }
    - { from: skills/disguise, system: { points: 4 } }
    - { from: skills/forgery, system: { points: 4 } }
    - { from: weapons/knife, system: { equipped: true } }
    - { from: gear/goodSuit }
    - name: Look Out!
      type: power
      icon: pointing
      system:
        key: lookOut
        source: house
        description: It should not work twice, and it does.
        actions:
          - affects: targets
            effect: { condition: stun, length: 1, units: rounds }
            save: { key: senseMotive, target: 16 }
            range: { near: 10 }

- _id: s20AcCultist0000
  name: Cultist
  type: simpleTwentyNpc
  icon: cultist
  system:
    concept: An accountant in a robe
    tactics: Chants until someone interrupts, and then rushes them without any thought of defence.
    abilities:
      str: { score: 11 }
      dex: { score: 10 }
      con: { score: 10 }
      int: { score: 11 }
      wis: { score: 8 }
      cha: { score: 10 }
    diesAtZero: true
    purse: 30
  items:
    - { from: skills/intimidate, system: { points: 2 } }
    - { from: weapons/dagger, system: { equipped: true } }
    - { from: armour/normalClothes, system: { equipped: true } }
    - name: The Chant
      type: power
      icon: shouting
      system:
        key: theChant
        source: house
        description: It has too many consonants, and it gets into your teeth.
        actions:
          - affects: targets
            effect: { condition: fear, length: 1, units: rounds }
            save: { key: will, target: 11 }
            range: { near: 10 }

- _id: s20AcRogueScient
  name: Rogue Scientist
  type: simpleTwentyNpc
  icon: mad-scientist
  system:
    concept: Will show them all
    tactics: Explains everything from behind a bench, and fires the prototype when two heroes line up.
    abilities:
      str: { score: 8 }
      dex: { score: 12 }
      con: { score: 10 }
      int: { score: 19 }
      wis: { score: 11 }
      cha: { score: 12 }
    purse: 70
    bonuses: { hitPoints: 4 }
  items:
    - { from: backgrounds/boffin }
    - { from: skills/disableDevice, system: { points: 5 } }
    - { from: skills/search, system: { points: 3 } }
    - { from: weapons/smallGun, system: { equipped: true } }
    - { from: armour/heavyWorkClothes, system: { equipped: true } }
    - name: Arc Projector
      type: gear
      icon: tesla-coil
      system:
        key: arcProjector
        source: house
        price: 2000
        weight: 12
        description: A car battery, a lot of copper and no safety catch.
        charges: { max: 3 }
        actions:
          - affects: targets
            name: Discharge
            harm: { kind: damage, formula: 2d6, type: electricity }
            save: { key: reflex, target: 14, result: half }
            cost: { kind: uses }
            area: { shape: line, size: 12 }

- _id: s20AcGuardDog000
  name: Guard Dog
  type: simpleTwentyNpc
  icon: sitting-dog
  system:
    concept: Forty kilos of job satisfaction
    tactics: Barks first, which is the real danger. Then takes an arm and holds on.
    abilities:
      str: { score: 15 }
      dex: { score: 14 }
      con: { score: 13 }
      int: { score: 2 }
      wis: { score: 14 }
      cha: { score: 6 }
    diesAtZero: true
    bonuses: { attack: 1, hitPoints: -2 }
  items:
    - { from: skills/listen, system: { points: 5 } }
    - { from: skills/spot, system: { points: 3 } }
    - name: Bite
      type: simpleTwentyWeapon
      icon: fangs
      system:
        key: bite
        source: house
        attack: melee
        damage: 1d6
        equipped: true
        natural: true
        range: { near: 2 }
        description: It does not let go.
        actions:
          - affects: targets
            name: Drag down
            roll: own
            effect: { condition: prone, length: 1, units: rounds }
            save: { key: str, target: 12 }

- _id: s20AcBull0000000
  name: Bull
  type: simpleTwentyNpc
  icon: bull
  system:
    concept: The reason for the sign on the gate
    tactics: Charges in a straight line through whatever is there. Loses interest in anyone up a tree.
    abilities:
      str: { score: 22 }
      dex: { score: 9 }
      con: { score: 20 }
      int: { score: 2 }
      wis: { score: 10 }
      cha: { score: 6 }
    bonuses: { hitPoints: 15 }
  items:
    - name: Horns
      type: simpleTwentyWeapon
      icon: bull-horns
      system:
        key: horns
        source: house
        attack: melee
        damage: 2d6
        equipped: true
        natural: true
        range: { near: 2 }
        description: Each as long as a forearm.
    - name: Thick Hide
      type: simpleTwentyArmour
      icon: animal-hide
      system:
        key: thickHide
        source: house
        reduction: 2
        equipped: true
        natural: true
        description: Leather that is still in use.
    - name: Charge
      type: power
      icon: charging-bull
      system:
        key: charge
        source: house
        description: It paws the ground for a round first.
        actions:
          - affects: targets
            harm: { kind: damage, formula: 2d6 }
            save: { key: reflex, target: 13, result: half }
            area: { shape: line, size: 12 }

- _id: s20AcBeastoftheM
  name: Beast of the Moor
  type: simpleTwentyNpc
  icon: tiger-head
  system:
    concept: A big cat that officially does not exist
    tactics: Stalks the last in line, pounces, and drags its kill away. Will not face fire.
    abilities:
      str: { score: 18 }
      dex: { score: 18 }
      con: { score: 14 }
      int: { score: 2 }
      wis: { score: 15 }
      cha: { score: 8 }
    bonuses: { attack: 2, hitPoints: 8 }
  items:
    - { from: skills/hide, system: { points: 5 } }
    - { from: skills/moveSilently, system: { points: 5 } }
    - name: Claws and Teeth
      type: simpleTwentyWeapon
      icon: claw-slashes
      system:
        key: clawsAndTeeth
        source: house
        attack: melee
        damage: 2d6
        equipped: true
        natural: true
        range: { near: 2 }
        description: From above, if it can.
        actions:
          - affects: targets
            name: Pounce
            roll: own
            effect: { condition: prone, length: 1, units: rounds }
            save: { key: reflex, target: 15 }

- _id: s20AcAdder000000
  name: Adder
  type: simpleTwentyNpc
  icon: snake
  system:
    concept: Asleep on the warm stone
    tactics: Bites once if trodden on, and leaves.
    abilities:
      str: { score: 4 }
      dex: { score: 16 }
      con: { score: 6 }
      int: { score: 1 }
      wis: { score: 12 }
      cha: { score: 2 }
    diesAtZero: true
    bonuses: { attack: 7, defence: 2, hitPoints: -6 }
  items:
    - { from: skills/hide, system: { points: 5 } }
    - name: Fangs
      type: simpleTwentyWeapon
      icon: fangs
      system:
        key: fangs
        source: house
        attack: melee
        damage: 1d3
        equipped: true
        natural: true
        range: { near: 2 }
        description: The bite is nothing, for ten minutes.
        actions:
          - affects: targets
            name: Venom
            roll: own
            effect: { condition: poison, length: 6, units: hours }
            save: { key: fortitude, target: 14 }

- _id: s20AcWaspSwarm00
  name: Wasp Swarm
  type: simpleTwentyNpc
  icon: wasp-sting
  system:
    concept: What was in the loft
    tactics: Goes for whoever hit the nest. Smoke or water ends the fight at once.
    abilities:
      str: { score: 1 }
      dex: { score: 18 }
      con: { score: 10 }
      int: { score: 1 }
      wis: { score: 10 }
      cha: { score: 1 }
    diesAtZero: true
    bonuses: { attack: 9, reduction: 5 }
  items:
    - name: Stings
      type: simpleTwentyWeapon
      icon: wasp-sting
      system:
        key: stings
        source: house
        attack: melee
        damage: 1d4
        equipped: true
        natural: true
        range: { near: 2 }
        description: They find the collar.
    - name: Engulf
      type: power
      icon: bee
      system:
        key: engulf
        source: house
        description: Nobody can aim while flailing.
        actions:
          - affects: targets
            effect: { key: system.bonuses.attack, amount: -4, length: 1, units: rounds }
            save: { key: will, target: 13 }
            area: { shape: burst, size: 2 }
            range: { near: 4 }

- _id: s20AcCameraDrone
  name: Camera Drone
  type: simpleTwentyNpc
  icon: delivery-drone
  system:
    concept: A whine overhead
    tactics: Hangs out of reach and lights up a hero for the others to shoot.
    abilities:
      str: { score: 4 }
      dex: { score: 18 }
      con: { score: 8 }
      int: { score: 1 }
      wis: { score: 16 }
      cha: { score: 1 }
    diesAtZero: true
    bonuses: { defence: 2, hitPoints: -4, attack: 3 }
  items:
    - { from: skills/spot, system: { points: 5 } }
    - name: Rotors
      type: simpleTwentyWeapon
      icon: helicopter-tail
      system:
        key: rotors
        source: house
        attack: melee
        damage: 1d3
        equipped: true
        natural: true
        range: { near: 2 }
        description: A last resort for both parties.
    - name: Spotlight
      type: power
      icon: light-projector
      system:
        key: spotlight
        source: house
        description: There is no hiding in it.
        actions:
          - affects: targets
            effect: { key: system.bonuses.defence, amount: -2, length: 2, units: rounds }
            range: { near: 30 }

- _id: s20AcBombRobot00
  name: Bomb Robot
  type: simpleTwentyNpc
  icon: tracked-robot
  system:
    concept: Army surplus, with new instructions
    tactics: Trundles straight at the nearest hero. It cannot manage stairs, and its cable can be cut with Disable Device 15.
    abilities:
      str: { score: 20 }
      dex: { score: 6 }
      con: { score: 16 }
      int: { score: 1 }
      wis: { score: 10 }
      cha: { score: 1 }
    diesAtZero: true
    bonuses: { hitPoints: 6 }
  items:
    - name: Gripper
      type: simpleTwentyWeapon
      icon: mechanical-arm
      system:
        key: gripper
        source: house
        attack: melee
        damage: 1d8
        equipped: true
        natural: true
        range: { near: 2 }
        description: Made for car doors.
    - name: Blast Plating
      type: simpleTwentyArmour
      icon: armor-vest
      system:
        key: blastPlating
        source: house
        reduction: 5
        equipped: true
        natural: true
        description: Built to stand next to bombs.
    - name: Water Cannon
      type: power
      icon: water-splash
      system:
        key: waterCannon
        source: house
        description: One slug of water, hard enough to open a suitcase.
        charges: { max: 2 }
        actions:
          - affects: targets
            roll: attack
            key: melee
            harm: { kind: damage, formula: 1d6 }
            effect: { condition: prone, length: 1, units: rounds }
            cost: { kind: uses }
            range: { near: 8 }

- _id: s20AcBogBody0000
  name: Bog Body
  type: simpleTwentyNpc
  icon: mummy-head
  system:
    concept: Two thousand years old, and up again
    tactics: Walks toward whoever holds what was buried with it, and lies down once it has it back. Bullets do little.
    abilities:
      str: { score: 19 }
      dex: { score: 7 }
      con: { score: 18 }
      int: { score: 3 }
      wis: { score: 10 }
      cha: { score: 3 }
    diesAtZero: true
    bonuses: { hitPoints: 10 }
  items:
    - name: Tanned Hands
      type: simpleTwentyWeapon
      icon: grab
      system:
        key: tannedHands
        source: house
        attack: melee
        damage: 1d8
        equipped: true
        natural: true
        range: { near: 2 }
        description: It still wears the cord that killed it.
    - name: Peat-cured Skin
      type: simpleTwentyArmour
      icon: animal-hide
      system:
        key: peatCuredSkin
        source: house
        reduction: 5
        equipped: true
        natural: true
        description: Like shooting a saddle.
    - name: Its Face
      type: power
      icon: terror
      system:
        key: itsFace
        source: house
        description: It looks as if it is asleep.
        charges: { max: 1, recovers: true }
        actions:
          - affects: targets
            effect: { condition: fear, length: 3, units: rounds }
            save: { key: will, target: 14 }
            cost: { kind: uses }
            area: { shape: cone, size: 10 }
