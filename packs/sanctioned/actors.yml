- _id: gsAcVIPER0000000
  name: VIPER
  type: sanctionedCharacter
  icon: ninja-mask
  system:
    careerLevel: 1
    attributes: { str: 0, dex: 4, con: 1, int: 3, wis: 1, cha: 1 }
    notes: |-
      The Intruder of the author's example. A rank bonus of 3 and Intelligence 3 give her six dice in
      Technology.SecuritySystems; her other figures are ours.
    concept: Burglar on a government salary
    biography: |-
      Caught on the way out of a ministry safe, VIPER was offered twelve years or a pension. She still goes into
      head office by the roof now and then, and leaves a memo about it.
    purse: 800
  withAllSkills: true
  items:
    - { from: professions/intruder }
    - { from: skills/technology, system: { ranks: 3 } }
    - { from: skills/securitySystems, system: { ranks: 3 } }
    - { from: skills/stealth, system: { ranks: 3 } }
    - { from: skills/sneak, system: { ranks: 3 } }
    - { from: skills/dodge, system: { ranks: 3 } }
    - { from: skills/handguns, system: { ranks: 3 } }
    - { from: skills/reactions, system: { ranks: 3 } }
    - { from: skills/reflex, system: { ranks: 1 } }
    - { from: weapons/servicePistol, system: { equipped: true } }
    - { from: weapons/combatKnife, system: { equipped: true } }
    - { from: armour/concealedVest, system: { equipped: true } }
    - { from: gear/bypassKit }
    - { from: gear/fineLockpicks }
    - { from: gear/climbingRig }
    - { from: gear/smokeGrenade }

- _id: gsAcANVIL0000000
  name: ANVIL
  type: sanctionedCharacter
  icon: sunglasses
  system:
    careerLevel: 1
    attributes: { str: 4, dex: 2, con: 3, int: 0, wis: 1, cha: 0 }
    notes: An Enforcer who goes through the door once VIPER has dealt with the camera.
    concept: The second plan
    biography: |-
      ANVIL spent nine years guarding embassies, and carried one ambassador four miles. He is patient, reads history
      on stakeouts, and is sorry about the door.
    purse: 500
  withAllSkills: true
  items:
    - { from: professions/enforcer }
    - { from: skills/firearms, system: { ranks: 3 } }
    - { from: skills/longarms, system: { ranks: 3 } }
    - { from: skills/closeCombat, system: { ranks: 3 } }
    - { from: skills/athletics, system: { ranks: 1 } }
    - { from: skills/dodge, system: { ranks: 3 } }
    - { from: skills/intimidate, system: { ranks: 3 } }
    - { from: skills/servicePistol, system: { ranks: 3 } }
    - { from: skills/breakDoors, system: { ranks: 2 } }
    - { from: skills/reactions, system: { ranks: 1 } }
    - { from: weapons/shotgun, system: { equipped: true } }
    - { from: weapons/servicePistol, system: { equipped: true } }
    - { from: weapons/baton, system: { equipped: true } }
    - { from: armour/tacticalVest, system: { equipped: true } }
    - { from: gear/stunGrenade, system: { quantity: 2 } }
    - { from: gear/handcuffs }
    - { from: gear/fieldDressing }

- _id: gsAcGuard0000000
  name: Guard
  type: sanctionedNpc
  icon: police-officer-head
  system:
    careerLevel: 1
    attributes: { str: 1, dex: 0, con: 0, int: 0, wis: 2, cha: 0 }
    diesAtZero: true
    notes: |-
      The guard of the author's example. A rank bonus of 3 in Spot and Wisdom 2 set a difficulty of 5; his other
      figures are ours.
    concept: Night watchman
    tactics: Challenges, radios it in, and holds a torch on the intruder until help comes.
  items:
    - { from: skills/notice, system: { ranks: 6 } }
    - { from: skills/search, system: { ranks: 6 } }
    - { from: skills/spot, system: { ranks: 6 } }
    - { from: skills/handguns, system: { ranks: 3 } }
    - { from: skills/clubs, system: { ranks: 3 } }
    - { from: skills/dodge, system: { ranks: 1 } }
    - { from: skills/reactions, system: { ranks: 1 } }
    - { from: weapons/servicePistol, system: { equipped: true } }
    - { from: weapons/baton, system: { equipped: true } }
    - { from: armour/armouredJacket, system: { equipped: true } }
    - name: Torch in the Eyes
      type: power
      icon: flashlight
      system:
        key: torchInTheEyes
        description: It works only in the dark.
        actions:
          - affects: targets
            effect: { key: system.bonuses.attack, amount: -1, length: 1, units: rounds }
            save: { key: reflex, target: 10 }
            range: { near: 10, far: 10 }

- _id: gsAcRivalAgent00
  name: Rival Agent
  type: sanctionedNpc
  icon: spy
  system:
    careerLevel: 10
    attributes: { str: 1, dex: 3, con: 2, int: 2, wis: 2, cha: 2 }
    diesAtZero: false
    notes: A professional from the other side, and a match for two new agents.
    concept: Your opposite number
    tactics: Wants the prize and not the fight. Wings whoever carries it, and always has a way out.
  items:
    - { from: skills/firearms, system: { ranks: 6 } }
    - { from: skills/handguns, system: { ranks: 6 } }
    - { from: skills/servicePistol, system: { ranks: 12 } }
    - { from: skills/dodge, system: { ranks: 12 } }
    - { from: skills/stealth, system: { ranks: 6 } }
    - { from: skills/perception, system: { ranks: 6 } }
    - { from: skills/bluff, system: { ranks: 6 } }
    - { from: skills/unarmed, system: { ranks: 6 } }
    - { from: skills/reactions, system: { ranks: 6 } }
    - { from: skills/will, system: { ranks: 3 } }
    - { from: weapons/servicePistol, system: { equipped: true } }
    - { from: weapons/unarmedStrike, system: { equipped: true } }
    - { from: armour/concealedVest, system: { equipped: true } }
    - name: Winging Shot
      type: power
      icon: bleeding-wound
      system:
        key: wingingShot
        description: Aimed at the arm, as a courtesy.
        actions:
          - affects: targets
            roll: attack
            key: handguns
            harm: { kind: damage, formula: 1d4 }
            effect: { key: system.bonuses.attack, amount: -1, length: 3, units: rounds }
            range: { near: 25, far: 75 }

- _id: gsAcMAGPIE000000
  name: MAGPIE
  type: sanctionedCharacter
  icon: domino-mask
  system:
    careerLevel: 1
    attributes: { str: 0, dex: 2, con: 1, int: 1, wis: 2, cha: 4 }
    concept: Collector of other people's secrets
    biography: |-
      MAGPIE sold forged paintings until she sold one to the Director, who hung it and hired her. She remembers
      every birthday of every source, and has been married under three names.
    purse: 1500
  withAllSkills: true
  items:
    - { from: professions/handler }
    - { from: skills/influence, system: { ranks: 3 } }
    - { from: skills/bluff, system: { ranks: 3 } }
    - { from: skills/persuade, system: { ranks: 3 } }
    - { from: skills/handguns, system: { ranks: 6 } }
    - { from: skills/perception, system: { ranks: 1 } }
    - { from: skills/disguise, system: { ranks: 2 } }
    - { from: skills/dodge, system: { ranks: 1 } }
    - { from: skills/will, system: { ranks: 1 } }
    - { from: skills/reactions, system: { ranks: 1 } }
    - { from: weapons/servicePistol, system: { equipped: true, ammunition: { source: pistolRounds } } }
    - { from: armour/armouredJacket, system: { equipped: true } }
    - { from: gear/pistolRounds }
    - { from: gear/coverPapers }
    - { from: gear/disguiseKit }
    - { from: gear/knockoutDrops }
    - { from: gear/fatEnvelope }

- _id: gsAcABACUS000000
  name: ABACUS
  type: sanctionedCharacter
  icon: spectacles
  system:
    careerLevel: 1
    attributes: { str: 0, dex: 2, con: 1, int: 5, wis: 2, cha: 0 }
    concept: Analyst let out of the basement
    biography: |-
      ABACUS found a mole by auditing the canteen receipts, and was sent into the field before he could audit
      anything else. He took the first aid course twice, to be sure.
    purse: 600
  withAllSkills: true
  items:
    - { from: professions/analyst }
    - { from: skills/technology, system: { ranks: 3 } }
    - { from: skills/computerUse, system: { ranks: 3 } }
    - { from: skills/tradecraft, system: { ranks: 2 } }
    - { from: skills/firstAid, system: { ranks: 4 } }
    - { from: skills/search, system: { ranks: 1 } }
    - { from: skills/handguns, system: { ranks: 3 } }
    - { from: skills/recall, system: { ranks: 2 } }
    - { from: skills/reactions, system: { ranks: 1 } }
    - { from: weapons/servicePistol, system: { equipped: true, ammunition: { source: pistolRounds } } }
    - { from: armour/concealedVest, system: { equipped: true } }
    - { from: gear/pistolRounds }
    - { from: gear/fieldLaptop }
    - { from: gear/traumaKit }
    - { from: gear/earpieceSet }
    - { from: gear/bugSweeper }

- _id: gsAcHiredGun0000
  name: Hired Gun
  type: sanctionedNpc
  icon: bandit
  system:
    careerLevel: 2
    attributes: { str: 1, dex: 2, con: 1, int: 0, wis: 0, cha: 0 }
    diesAtZero: true
    concept: Paid in cash, half up front
    tactics: Sprays the room to keep heads down. Leaves when it is clear that the other half will not be paid.
    purse: 200
  items:
    - { from: skills/automatics, system: { ranks: 3 } }
    - { from: skills/unarmed, system: { ranks: 3 } }
    - { from: skills/dodge, system: { ranks: 1 } }
    - { from: skills/reactions, system: { ranks: 1 } }
    - { from: skills/intimidate, system: { ranks: 3 } }
    - { from: weapons/submachineGun, system: { equipped: true } }
    - name: Spray
      type: power
      icon: bullet-impacts
      system:
        key: spray
        description: Noise, mostly.
        charges: { max: 2, recovers: true }
        actions:
          - affects: targets
            effect: { condition: fear, length: 1, units: rounds }
            save: { key: will, target: 10 }
            cost: { kind: uses }
            area: { shape: cone, size: 10 }

- _id: gsAcBodyguard000
  name: Bodyguard
  type: sanctionedNpc
  icon: sunglasses
  system:
    careerLevel: 6
    attributes: { str: 3, dex: 2, con: 3, int: 0, wis: 2, cha: 0 }
    diesAtZero: false
    concept: Watches hands, not faces
    tactics: Covers the principal with their own body and walks them to the car. Never gives chase.
    purse: 100
  items:
    - { from: skills/handguns, system: { ranks: 6 } }
    - { from: skills/unarmed, system: { ranks: 6 } }
    - { from: skills/notice, system: { ranks: 6 } }
    - { from: skills/spot, system: { ranks: 6 } }
    - { from: skills/dodge, system: { ranks: 3 } }
    - { from: skills/reactions, system: { ranks: 6 } }
    - { from: skills/fortitude, system: { ranks: 3 } }
    - { from: weapons/servicePistol, system: { equipped: true } }
    - { from: weapons/unarmedStrike, system: { equipped: true } }
    - { from: armour/concealedVest, system: { equipped: true } }
    - name: Get Down!
      type: power
      icon: shield
      system:
        key: getDown
        description: The principal goes under the bodyguard.
        actions:
          - affects: targets
            effect: { condition: heavyCover, length: 1, units: rounds }
            range: { near: 2 }

- _id: gsAcBorderOffice
  name: Border Officer
  type: sanctionedNpc
  icon: passport
  system:
    careerLevel: 3
    attributes: { str: 0, dex: 1, con: 0, int: 2, wis: 3, cha: 1 }
    diesAtZero: true
    concept: Has all day
    tactics: Asks the same question three ways, and presses the button under the desk while still smiling.
    purse: 60
  items:
    - { from: skills/senseMotive, system: { ranks: 6 } }
    - { from: skills/search, system: { ranks: 6 } }
    - { from: skills/bureaucracy, system: { ranks: 6 } }
    - { from: skills/spot, system: { ranks: 6 } }
    - { from: skills/handguns, system: { ranks: 1 } }
    - { from: skills/will, system: { ranks: 3 } }
    - { from: weapons/servicePistol, system: { equipped: true } }
    - { from: gear/handcuffs }
    - name: One More Question
      type: power
      icon: magnifying-glass
      system:
        key: oneMoreQuestion
        description: What did you say your mother was called?
        actions:
          - affects: targets
            effect: { key: system.bonuses.skills.bluff, amount: -2, length: 10, units: minutes }
            save: { key: will, target: 14 }
            range: { near: 2 }

- _id: gsAcPoliceDetect
  name: Police Detective
  type: sanctionedNpc
  icon: sherlock-holmes
  system:
    careerLevel: 6
    attributes: { str: 1, dex: 1, con: 1, int: 3, wis: 3, cha: 1 }
    diesAtZero: false
    concept: Honest, and therefore a nuisance
    tactics: Turns up one scene behind the agents, then one ahead. Shoots last, and arrests everybody.
    purse: 80
  items:
    - { from: skills/search, system: { ranks: 6 } }
    - { from: skills/senseMotive, system: { ranks: 6 } }
    - { from: skills/crime, system: { ranks: 6 } }
    - { from: skills/handguns, system: { ranks: 3 } }
    - { from: skills/unarmed, system: { ranks: 3 } }
    - { from: skills/drive, system: { ranks: 3 } }
    - { from: skills/dodge, system: { ranks: 1 } }
    - { from: skills/will, system: { ranks: 6 } }
    - { from: weapons/heavyRevolver, system: { equipped: true } }
    - { from: armour/armouredJacket, system: { equipped: true } }
    - { from: gear/handcuffs }
    - name: Armed Police!
      type: power
      icon: police-badge
      system:
        key: armedPolice
        description: A voice that people obey before they think.
        charges: { max: 1, recovers: true }
        actions:
          - affects: targets
            effect: { condition: stun, length: 1, units: rounds }
            save: { key: will, target: 10 }
            cost: { kind: uses }
            range: { near: 15, far: 15 }

- _id: gsAcAssaultTroop
  name: Assault Trooper
  type: sanctionedNpc
  icon: battle-gear
  system:
    careerLevel: 8
    attributes: { str: 2, dex: 3, con: 2, int: 0, wis: 1, cha: 0 }
    diesAtZero: true
    concept: Comes in fours, through the windows
    tactics: A stun grenade first, then two go in while two cover.
  items:
    - { from: skills/automatics, system: { ranks: 6 } }
    - { from: skills/dodge, system: { ranks: 3 } }
    - { from: skills/breakDoors, system: { ranks: 6 } }
    - { from: skills/reactions, system: { ranks: 6 } }
    - { from: skills/fortitude, system: { ranks: 3 } }
    - { from: skills/climb, system: { ranks: 6 } }
    - { from: weapons/submachineGun, system: { equipped: true } }
    - { from: armour/assaultArmour, system: { equipped: true } }
    - { from: gear/stunGrenade }
    - { from: gear/doorRam }

- _id: gsAcConscriptSen
  name: Conscript Sentry
  type: sanctionedNpc
  icon: brodie-helmet
  system:
    careerLevel: 1
    attributes: { str: 1, dex: 1, con: 0, int: 0, wis: 0, cha: 0 }
    diesAtZero: true
    concept: Nineteen, cold and far from home
    tactics: Fires a flare before firing anything else, and surrenders to a firm voice.
    purse: 10
  items:
    - { from: skills/automatics, system: { ranks: 1 } }
    - { from: skills/notice, system: { ranks: 1 } }
    - { from: skills/spot, system: { ranks: 3 } }
    - { from: weapons/assaultRifle, system: { equipped: true } }
    - name: Flare
      type: power
      icon: firework-rocket
      system:
        key: flare
        description: It shows up everyone under it.
        charges: { max: 1 }
        actions:
          - affects: targets
            effect: { key: system.bonuses.skills.stealth, amount: -3, length: 1, units: minutes }
            cost: { kind: uses }
            range: { near: 30, far: 60 }
            area: { shape: burst, size: 10 }

- _id: gsAcMarksman0000
  name: Marksman
  type: sanctionedNpc
  icon: eye-target
  system:
    careerLevel: 10
    attributes: { str: 0, dex: 4, con: 1, int: 1, wis: 3, cha: 0 }
    diesAtZero: false
    concept: Arrived yesterday, and has not moved
    tactics: Aims for a round, wounds one agent in the open, and waits for the rescuers.
    purse: 150
  items:
    - { from: skills/longarms, system: { ranks: 12 } }
    - { from: skills/marksman, system: { ranks: 21 } }
    - { from: skills/hide, system: { ranks: 12 } }
    - { from: skills/spot, system: { ranks: 12 } }
    - { from: skills/dodge, system: { ranks: 1 } }
    - { from: skills/reactions, system: { ranks: 3 } }
    - { from: weapons/sniperRifle, system: { equipped: true } }
    - { from: gear/rifleScope }
    - name: Range and Wind
      type: power
      icon: targeting
      system:
        key: rangeAndWind
        description: A whole round spent on arithmetic.
        actions:
          - { affects: self, effect: { key: system.bonuses.damage, amount: 3, length: 2, units: rounds } }

- _id: gsAcAssassin0000
  name: Assassin
  type: sanctionedNpc
  icon: hooded-assassin
  system:
    careerLevel: 15
    attributes: { str: 2, dex: 4, con: 1, int: 2, wis: 2, cha: 1 }
    diesAtZero: false
    concept: The waiter whom nobody hired
    tactics: Gets within reach in disguise, cuts once, and leaves the poison to finish.
    purse: 900
  items:
    - { from: skills/blades, system: { ranks: 12 } }
    - { from: skills/takedown, system: { ranks: 21 } }
    - { from: skills/disguise, system: { ranks: 12 } }
    - { from: skills/sneak, system: { ranks: 12 } }
    - { from: skills/dodge, system: { ranks: 6 } }
    - { from: skills/reactions, system: { ranks: 12 } }
    - { from: skills/will, system: { ranks: 6 } }
    - { from: gear/disguiseKit }
    - { from: gear/smokeGrenade }
    - from: weapons/combatKnife
      name: Poisoned Stiletto
      system:
        equipped: true
        actions:
          - name: Envenomed cut
            affects: targets
            roll: own
            harm: { kind: damage, formula: 1d6, type: poison }
            effect: { condition: poison, length: 10, units: minutes }
            save: { key: fortitude, target: 14 }

- _id: gsAcPoisoner0000
  name: Poisoner
  type: sanctionedNpc
  icon: poison-bottle
  system:
    careerLevel: 8
    attributes: { str: -1, dex: 2, con: 0, int: 4, wis: 2, cha: 3 }
    diesAtZero: false
    concept: A charming dinner guest
    tactics: Pours the drinks. If cornered, offers the antidote in return for a head start.
    purse: 500
  items:
    - { from: skills/sleightOfHand, system: { ranks: 12 } }
    - { from: skills/bluff, system: { ranks: 12 } }
    - { from: skills/firstAid, system: { ranks: 6 } }
    - { from: skills/handguns, system: { ranks: 3 } }
    - { from: skills/will, system: { ranks: 3 } }
    - { from: weapons/holdoutPistol, system: { equipped: true } }
    - { from: gear/knockoutDrops, system: { quantity: 2 } }
    - { from: gear/dartPen }
    - { from: gear/antidote }

- _id: gsAcInterrogator
  name: Interrogator
  type: sanctionedNpc
  icon: imprisoned
  system:
    careerLevel: 10
    attributes: { str: 1, dex: 0, con: 1, int: 3, wis: 4, cha: 3 }
    diesAtZero: false
    concept: Never raises a hand or a voice
    tactics: Knows one true thing about each agent, and says it at the worst moment.
    purse: 120
  items:
    - { from: skills/intimidate, system: { ranks: 12 } }
    - { from: skills/senseMotive, system: { ranks: 12 } }
    - { from: skills/persuade, system: { ranks: 6 } }
    - { from: skills/will, system: { ranks: 12 } }
    - { from: skills/handguns, system: { ranks: 3 } }
    - { from: weapons/holdoutPistol, system: { equipped: true } }
    - { from: gear/interviewSerum, system: { quantity: 2 } }
    - name: I Have Read Your File
      type: power
      icon: files
      system:
        key: iHaveReadYourFile
        description: It is thicker than you thought.
        actions:
          - affects: targets
            effect: { condition: fear, length: 3, units: rounds }
            save: { key: will, target: 16 }
            range: { near: 10, far: 10 }

- _id: gsAcBombMaker000
  name: Bomb Maker
  type: sanctionedNpc
  icon: time-bomb
  system:
    careerLevel: 7
    attributes: { str: 0, dex: 2, con: 0, int: 4, wis: 1, cha: -1 }
    diesAtZero: false
    concept: Eight fingers, no regrets
    tactics: Has wired the room already, and retreats so as to lead the agents across it.
    purse: 300
  items:
    - { from: skills/demolitions, system: { ranks: 12 } }
    - { from: skills/securitySystems, system: { ranks: 6 } }
    - { from: skills/handguns, system: { ranks: 3 } }
    - { from: skills/reflex, system: { ranks: 6 } }
    - { from: skills/dodge, system: { ranks: 1 } }
    - { from: weapons/holdoutPistol, system: { equipped: true } }
    - { from: gear/fragmentationGrenade }
    - name: Prepared Charge
      type: power
      icon: land-mine
      system:
        key: preparedCharge
        description: Someone who searches first finds it with `[[/check search 14 level 2]]`.
        charges: { max: 2 }
        actions:
          - affects: targets
            harm: { kind: damage, formula: 3d6 }
            effect: { condition: prone }
            save: { key: reflex, target: 14, result: half }
            cost: { kind: uses }
            range: { near: 30, far: 30 }
            area: { shape: burst, size: 2 }

- _id: gsAcSignalsOffic
  name: Signals Officer
  type: sanctionedNpc
  icon: radio-tower
  system:
    careerLevel: 5
    attributes: { str: 0, dex: 1, con: 0, int: 4, wis: 2, cha: 0 }
    diesAtZero: true
    concept: Is listening to your earpiece
    tactics: Stays in the van, tells the guards where the agents are, and then screams down their channel.
    purse: 70
  items:
    - { from: skills/computerUse, system: { ranks: 12 } }
    - { from: skills/securitySystems, system: { ranks: 6 } }
    - { from: skills/eavesdrop, system: { ranks: 6 } }
    - { from: skills/handguns, system: { ranks: 1 } }
    - { from: weapons/servicePistol, system: { equipped: true } }
    - { from: gear/fieldLaptop }
    - { from: gear/earpieceSet }
    - name: Feedback
      type: power
      icon: sound-waves
      system:
        key: feedback
        description: For anyone who wears an earpiece.
        charges: { max: 1, recovers: true }
        actions:
          - affects: targets
            roll: check
            key: computerUse
            target: 12
            effect: { condition: stun, length: 1, units: rounds }
            save: { key: fortitude, target: 12 }
            cost: { kind: uses }

- _id: gsAcWheelman0000
  name: Wheelman
  type: sanctionedNpc
  icon: steering-wheel
  system:
    careerLevel: 6
    attributes: { str: 1, dex: 4, con: 1, int: 0, wis: 2, cha: 0 }
    diesAtZero: false
    concept: Keeps the engine running
    tactics: Never leaves the car, and regards it as the weapon.
    purse: 250
  items:
    - { from: skills/drive, system: { ranks: 12 } }
    - { from: skills/getaway, system: { ranks: 21 } }
    - { from: skills/handguns, system: { ranks: 3 } }
    - { from: skills/dodge, system: { ranks: 1 } }
    - { from: skills/reactions, system: { ranks: 6 } }
    - { from: weapons/servicePistol, system: { equipped: true } }
    - { from: armour/armouredJacket, system: { equipped: true } }
    - name: Mount the Pavement
      type: power
      icon: city-car
      system:
        key: mountThePavement
        description: Only from behind the wheel.
        actions:
          - affects: targets
            roll: check
            key: drive
            target: 12
            harm: { kind: damage, formula: 3d6 }
            effect: { condition: prone }
            save: { key: reflex, target: 14 }
            area: { shape: line, size: 20 }

- _id: gsAcArmsDealer00
  name: Arms Dealer
  type: sanctionedNpc
  icon: take-my-money
  system:
    careerLevel: 12
    attributes: { str: 1, dex: 1, con: 2, int: 3, wis: 2, cha: 4 }
    diesAtZero: false
    concept: Sells to both sides, on principle
    tactics: Offers each agent a price in the middle of the fight, and demonstrates the stock if refused.
    purse: 5000
  items:
    - { from: skills/bribe, system: { ranks: 12 } }
    - { from: skills/persuade, system: { ranks: 12 } }
    - { from: skills/crime, system: { ranks: 12 } }
    - { from: skills/senseMotive, system: { ranks: 6 } }
    - { from: skills/handguns, system: { ranks: 6 } }
    - { from: skills/dodge, system: { ranks: 3 } }
    - { from: skills/will, system: { ranks: 6 } }
    - { from: weapons/heavyRevolver, system: { equipped: true } }
    - { from: armour/concealedVest, system: { equipped: true } }
    - { from: gear/tearGasCanister }
    - { from: gear/ballisticBriefcase }
    - { from: gear/fatEnvelope, system: { quantity: 2 } }

- _id: gsAcSpymaster000
  name: Spymaster
  type: sanctionedNpc
  icon: chess-king
  system:
    careerLevel: 25
    attributes: { str: -1, dex: 1, con: 1, int: 5, wis: 5, cha: 4 }
    diesAtZero: false
    concept: Expected you ten minutes ago
    tactics: Sits still and directs others. Being captured is usually part of the plan.
    purse: 400
  items:
    - { from: skills/influence, system: { ranks: 21 } }
    - { from: skills/perception, system: { ranks: 21 } }
    - { from: skills/tradecraft, system: { ranks: 21 } }
    - { from: skills/will, system: { ranks: 21 } }
    - { from: skills/handguns, system: { ranks: 6 } }
    - { from: skills/dodge, system: { ranks: 3 } }
    - { from: skills/awareness, system: { ranks: 12 } }
    - { from: weapons/holdoutPistol, system: { equipped: true } }
    - { from: armour/concealedVest, system: { equipped: true } }
    - { from: gear/dartPen }
    - name: As We Rehearsed
      type: power
      icon: chess-knight
      system:
        key: asWeRehearsed
        description: Everyone is already where they should be.
        charges: { max: 2, recovers: true }
        actions:
          - affects: targets
            effect: { key: system.bonuses.attack, amount: 2, length: 2, units: rounds }
            cost: { kind: uses }
            range: { near: 20, far: 20 }

- _id: gsAcGiantHenchma
  name: Giant Henchman
  type: sanctionedNpc
  icon: brute
  system:
    careerLevel: 15
    attributes: { str: 6, dex: 0, con: 6, int: -1, wis: 0, cha: -1 }
    diesAtZero: false
    concept: Does not say much
    tactics: Walks through the gunfire, picks up one agent and throws them at another.
    purse: 40
  items:
    - { from: skills/unarmed, system: { ranks: 12 } }
    - { from: skills/breakDoors, system: { ranks: 12 } }
    - { from: skills/fortitude, system: { ranks: 21 } }
    - { from: skills/intimidate, system: { ranks: 12 } }
    - name: Enormous Hands
      type: sanctionedWeapon
      icon: fist
      system:
        key: enormousHands
        natural: true
        equipped: true
        damage: 1d8
        skill: unarmed
        range: { near: 2 }
    - { from: armour/armouredJacket, system: { equipped: true } }
    - name: Throw
      type: power
      icon: push
      system:
        key: throw
        description: Across the room, or out of it.
        actions:
          - affects: targets
            roll: attack
            key: unarmed
            harm: { kind: damage, formula: 1d6, type: fall }
            effect: { condition: prone }
            range: { near: 2 }

- _id: gsAcAttackDog000
  name: Attack Dog
  type: sanctionedNpc
  icon: hound
  system:
    careerLevel: 1
    attributes: { str: 2, dex: 2, con: 0, int: -1, wis: 3, cha: -1 }
    diesAtZero: true
    concept: Cannot be bluffed or bribed
    tactics: Finds intruders by smell, takes the gun arm and hangs on.
  items:
    - { from: skills/unarmed, system: { ranks: 3 } }
    - { from: skills/notice, system: { ranks: 12 } }
    - { from: skills/search, system: { ranks: 12 } }
    - { from: skills/dodge, system: { ranks: 1 } }
    - { from: skills/reactions, system: { ranks: 3 } }
    - name: Bite
      type: sanctionedWeapon
      icon: fangs
      system:
        key: bite
        natural: true
        equipped: true
        damage: 1d6
        skill: unarmed
        range: { near: 2 }
        actions:
          - name: Hold
            affects: targets
            roll: own
            effect: { condition: restrain, length: 1, units: rounds }
            save: { key: breakDoors, target: 12 }

- _id: gsAcPoolShark000
  name: Pool Shark
  type: sanctionedNpc
  icon: shark-jaws
  system:
    careerLevel: 5
    attributes: { str: 4, dex: 2, con: 4, int: -1, wis: 2, cha: -1 }
    diesAtZero: true
    concept: Every lair should have one
    tactics: Circles for one round, then takes whoever is bleeding. Harmless to anyone who stays dry.
  items:
    - { from: skills/unarmed, system: { ranks: 6 } }
    - { from: skills/swim, system: { ranks: 21 } }
    - { from: skills/notice, system: { ranks: 12 } }
    - { from: skills/reactions, system: { ranks: 3 } }
    - name: Jaws
      type: sanctionedWeapon
      icon: shark-bite
      system:
        key: jaws
        natural: true
        equipped: true
        damage: 2d6
        skill: unarmed
        range: { near: 2 }
        actions:
          - name: Drag under
            affects: targets
            roll: own
            harm: { kind: damage, formula: 1d4, type: drowning }
            save: { key: holdBreath, target: 14 }
    - name: Rough Hide
      type: sanctionedArmour
      icon: fish-scales
      system:
        key: roughHide
        natural: true
        equipped: true
        reduction: 1

- _id: gsAcCobra0000000
  name: Cobra
  type: sanctionedNpc
  icon: cobra
  system:
    careerLevel: 1
    attributes: { str: -1, dex: 4, con: -1, int: -1, wis: 2, cha: -1 }
    diesAtZero: true
    concept: Left in the bed, with compliments
    tactics: Lies still until touched. Rears and spits before it bites.
  items:
    - { from: skills/unarmed, system: { ranks: 6 } }
    - { from: skills/hide, system: { ranks: 12 } }
    - { from: skills/dodge, system: { ranks: 1 } }
    - { from: skills/reactions, system: { ranks: 6 } }
    - name: Fangs
      type: sanctionedWeapon
      icon: snake-bite
      system:
        key: fangs
        natural: true
        equipped: true
        damage: 1d3
        skill: unarmed
        range: { near: 2 }
        actions:
          - name: Venom
            affects: targets
            roll: own
            harm: { kind: damage, formula: 2d6, type: venom }
            save: { key: fortitude, target: 14, result: half }
    - name: Spit
      type: power
      icon: spill
      system:
        key: spit
        description: It aims for the eyes.
        charges: { max: 1, recovers: true }
        actions:
          - affects: targets
            effect: { condition: blind, length: 2, units: rounds }
            save: { key: reflex, target: 12 }
            cost: { kind: uses }
            range: { near: 2 }

- _id: gsAcHunterDrone0
  name: Hunter Drone
  type: sanctionedNpc
  icon: delivery-drone
  system:
    careerLevel: 3
    attributes: { str: -1, dex: 3, con: -1, int: 0, wis: 3, cha: -1 }
    diesAtZero: true
    concept: Knows one face
    tactics: Follows its target at roof height and fires short bursts. When it is damaged, it dives.
  items:
    - { from: skills/automatics, system: { ranks: 3 } }
    - { from: skills/spot, system: { ranks: 12 } }
    - { from: skills/dodge, system: { ranks: 3 } }
    - { from: skills/reactions, system: { ranks: 6 } }
    - name: Belly Gun
      type: sanctionedWeapon
      icon: machine-gun
      system:
        key: bellyGun
        natural: true
        equipped: true
        damage: 1d6
        skill: automatics
        range: { near: 20, far: 60 }
    - name: Last Dive
      type: power
      icon: explosion-rays
      system:
        key: lastDive
        description: This destroys the drone.
        charges: { max: 1 }
        actions:
          - affects: targets
            harm: { kind: damage, formula: 2d6 }
            save: { key: reflex, target: 14, result: half }
            cost: { kind: uses }
            range: { near: 20, far: 20 }
            area: { shape: burst, size: 2 }

- _id: gsAcVaultTurret0
  name: Vault Turret
  type: sanctionedNpc
  icon: sentry-gun
  system:
    careerLevel: 10
    attributes: { str: 0, dex: 0, con: 2, int: 0, wis: 3, cha: -1 }
    diesAtZero: true
    concept: Drops from the ceiling
    tactics: Gives five seconds for a password, then sweeps the room. Security Systems at difficulty 14, level 2, stops it.
  items:
    - { from: skills/automatics, system: { ranks: 21 } }
    - { from: skills/spot, system: { ranks: 12 } }
    - { from: skills/reactions, system: { ranks: 12 } }
    - { from: skills/fortitude, system: { ranks: 6 } }
    - name: Mounted Gun
      type: sanctionedWeapon
      icon: minigun
      system:
        key: mountedGun
        natural: true
        equipped: true
        damage: 2d6
        skill: automatics
        range: { near: 40, far: 120 }
    - name: Housing
      type: sanctionedArmour
      icon: metal-plate
      system:
        key: housing
        natural: true
        equipped: true
        reduction: 5
    - name: Sweep
      type: power
      icon: bullet-impacts
      system:
        key: sweep
        description: At waist height, from wall to wall.
        charges: { max: 2 }
        actions:
          - affects: targets
            harm: { kind: damage, formula: 2d6 }
            save: { key: reflex, target: 14 }
            cost: { kind: uses }
            area: { shape: cone, size: 12 }
