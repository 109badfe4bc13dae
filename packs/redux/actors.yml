- _id: rdxAcJunoOkafor0
  name: Juno Okafor
  type: reduxCharacter
  icon: cyborg-face
  withAllSkills: true
  system:
    stats: { int: 4, dex: 8, tech: 3, cool: 6, attr: 4, luck: 3, move: 6, body: 7, emp: 4 }
    studying: firearms
    concept: Bodyguard without a company
    biography: |-
      A bodyguard who left the company when it wrote off her last client. She shoots well, ducks well and trusts
      slowly. She sends flowers to the grave each month, and the bill to her old manager.
    purse: 300
  items:
    - { from: skills/firearms, system: { ip: 2390 } }
    - { from: skills/dodge, system: { ip: 1000 } }
    - { from: skills/reactions, system: { ip: 1000 } }
    - { from: skills/brawl, system: { ip: 750 } }
    - { from: skills/observe, system: { ip: 500 } }
    - { from: skills/intimidate, system: { ip: 500 } }
    - { from: skills/drive, system: { ip: 140 } }
    - { from: skills/firstAid, system: { ip: 50 } }
    - { from: skills/english, system: { ip: 540 } }
    - { from: skills/streetLore, system: { ip: 300 } }
    - { from: skills/study, system: { ip: 300 } }
    - { from: skills/run, system: { ip: 250 } }
    - { from: professions/bodyguard }
    - { from: weapons/dutyPistol, system: { equipped: true } }
    - { from: weapons/fists, system: { equipped: true } }
    - { from: armour/ballisticVest, system: { equipped: true } }
    - { from: gear/flashGrenade }
    - { from: gear/clottingFoam }
    - { from: gear/cableTies }
    - from: gear/reputation
      name: "Reputation: Took a bullet"
      effects:
        - name: "Reputation: Took a bullet"
          changes:
            [
              { key: system.bonuses.skills.persuade, mode: 2, value: 2 },
              { key: system.bonuses.skills.intimidate, mode: 2, value: 2 },
              { key: system.bonuses.skills.streetLore, mode: 2, value: 2 },
            ]
          flags: { skillwright: { tickBox: true } }

- _id: rdxAcPatchVarga0
  name: Patch Varga
  type: reduxCharacter
  icon: doctor-face
  withAllSkills: true
  system:
    stats: { int: 7, dex: 5, tech: 8, cool: 5, attr: 3, luck: 4, move: 4, body: 3, emp: 6 }
    studying: surgery
    concept: Back-room surgeon
    biography: |-
      Three years of medical school, then the money ran out. He runs a clinic behind a laundry and fixes whatever
      comes through the door, flesh or otherwise. Half the district owes him money, and the other half a kidney.
    purse: 180
  items:
    - { from: skills/surgery, system: { ip: 2759 } }
    - { from: skills/diagnoseIllness, system: { ip: 1200 } }
    - { from: skills/firstAid, system: { ip: 275 } }
    - { from: skills/implantRepair, system: { ip: 1200 } }
    - { from: skills/electronics, system: { ip: 600 } }
    - { from: skills/computerUse, system: { ip: 315 } }
    - { from: skills/study, system: { ip: 750 } }
    - { from: skills/english, system: { ip: 825 } }
    - { from: skills/readPeople, system: { ip: 300 } }
    - { from: skills/firearms, system: { ip: 300 } }
    - { from: skills/dodge, system: { ip: 100 } }
    - { from: skills/reactions, system: { ip: 100 } }
    - { from: skills/drive, system: { ip: 50 } }
    - { from: professions/streetDoctor }
    - { from: weapons/printedPistol, system: { equipped: true } }
    - { from: weapons/knife, system: { equipped: true } }
    - { from: armour/wovenCoat, system: { equipped: true } }
    - { from: gear/medkit }
    - { from: gear/surgicalRoll }
    - { from: gear/sleepPatch }
    - from: gear/passion
      name: "Passion: My patients"
      effects:
        - name: "Passion: My patients"
          changes: [{ key: system.bonuses.checks, mode: 2, value: 2 }]
          flags: { skillwright: { tickBox: true } }

- _id: rdxAcStreetTough
  name: Street Tough
  type: reduxNpc
  icon: hoodie
  system:
    stats: { int: 4, dex: 4, tech: 4, cool: 4, attr: 4, luck: 4, move: 4, body: 4, emp: 4 }
    diesAtZero: true
    notes: Paid by the evening to stand in a doorway. They come in threes and leave when one falls.
    concept: Doorway muscle
    tactics: One shoves a hero over and the other two put the boot in.
  items:
    - { from: skills/blades, system: { ip: 300 } }
    - { from: skills/brawl, system: { ip: 300 } }
    - { from: skills/intimidate, system: { ip: 300 } }
    - { from: skills/dodge, system: { ip: 100 } }
    - { from: skills/reactions, system: { ip: 100 } }
    - { from: weapons/knife, system: { equipped: true } }
    - name: Shove
      type: power
      icon: push
      system:
        key: shove
        description: Both hands, no warning.
        actions:
          - { affects: targets, roll: attack, key: brawl, effect: { condition: prone }, range: { near: 2 } }

- _id: rdxAcCompanyEnfo
  name: Company Enforcer
  type: reduxNpc
  icon: android-mask
  system:
    stats: { int: 5, dex: 6, tech: 4, cool: 7, attr: 4, luck: 4, move: 5, body: 6, emp: 3 }
    notes: Recovers company property, including staff. Polite, insured and in no hurry.
    concept: Recovers company property
    tactics: Gives one warning, then hoses the doorway so that nobody can use it.
  items:
    - { from: skills/firearms, system: { ip: 2100 } }
    - { from: skills/blades, system: { ip: 750 } }
    - { from: skills/observe, system: { ip: 750 } }
    - { from: skills/intimidate, system: { ip: 750 } }
    - { from: skills/composure, system: { ip: 1500 } }
    - { from: skills/dodge, system: { ip: 600 } }
    - { from: skills/reactions, system: { ip: 1000 } }
    - { from: skills/drive, system: { ip: 75 } }
    - { from: weapons/machinePistol, system: { equipped: true } }
    - { from: weapons/shockBaton, system: { equipped: true } }
    - { from: armour/ballisticVest, system: { equipped: true } }
    - name: Final Notice
      type: power
      icon: bullet-impacts
      system:
        key: finalNotice
        description: A long burst at head height.
        charges: { max: 2, recovers: true }
        actions:
          - affects: targets
            effect: { condition: fear, length: 2, units: rounds }
            save: { key: composure, target: 9 }
            cost: { kind: uses }
            area: { shape: cone, size: 10 }

- _id: rdxAcMinaHalfpen
  name: Mina Halfpenny
  type: reduxCharacter
  icon: vr-headset
  withAllSkills: true
  system:
    stats: { int: 7, dex: 5, tech: 9, cool: 4, attr: 3, luck: 5, move: 5, body: 3, emp: 4 }
    studying: hacking
    concept: Legally dead, and busy
    biography: |-
      A billing error declared Mina dead at sixteen, and she has found it too useful to correct. She steals from the
      firm that did it on every anniversary, and from others in between.
    purse: 250
  items:
    - { from: skills/hacking, system: { ip: 4510 } }
    - { from: skills/computerUse, system: { ip: 540 } }
    - { from: skills/electronics, system: { ip: 1000 } }
    - { from: skills/lockpicking, system: { ip: 375 } }
    - { from: skills/sneak, system: { ip: 500 } }
    - { from: skills/english, system: { ip: 540 } }
    - { from: skills/firearms, system: { ip: 600 } }
    - { from: skills/dodge, system: { ip: 300 } }
    - { from: skills/reactions, system: { ip: 100 } }
    - { from: skills/study, system: { ip: 500 } }
    - { from: skills/streetLore, system: { ip: 150 } }
    - { from: professions/dataThief }
    - from: weapons/machinePistol
      system: { equipped: true, ammunition: { counted: true, value: 10, max: 10, source: rounds } }
    - { from: armour/paddedJacket, system: { equipped: true } }
    - { from: gear/rounds }
    - { from: gear/intrusionRig }
    - { from: gear/lockGun }
    - { from: gear/smokeCan }
    - { from: gear/jewellerFingers, system: { equipped: true } }
    - from: gear/passion
      name: "Passion: Nobody gets deleted"
      effects:
        - name: "Passion: Nobody gets deleted"
          changes: [{ key: system.bonuses.checks, mode: 2, value: 2 }]
          flags: { skillwright: { tickBox: true } }

- _id: rdxAcLazloSunday
  name: Lazlo Sunday
  type: reduxCharacter
  icon: sunglasses
  withAllSkills: true
  system:
    stats: { int: 5, dex: 6, tech: 2, cool: 6, attr: 6, luck: 3, move: 4, body: 4, emp: 9 }
    studying: persuade
    concept: Negotiator and getaway driver
    biography: |-
      Lazlo drove a night cab until he noticed that he was settling more disputes than the courts. He knows someone
      everywhere, and owes most of them lunch.
    purse: 600
  items:
    - { from: skills/persuade, system: { ip: 2479 } }
    - { from: skills/deceive, system: { ip: 1500 } }
    - { from: skills/readPeople, system: { ip: 1500 } }
    - { from: skills/composure, system: { ip: 600 } }
    - { from: skills/style, system: { ip: 315 } }
    - { from: skills/english, system: { ip: 540 } }
    - { from: skills/firearms, system: { ip: 1000 } }
    - { from: skills/dodge, system: { ip: 300 } }
    - { from: skills/drive, system: { ip: 140 } }
    - { from: skills/streetLore, system: { ip: 300 } }
    - { from: skills/reactions, system: { ip: 100 } }
    - { from: skills/japanese, system: { ip: 120 } }
    - { from: professions/negotiator }
    - { from: weapons/dutyPistol, system: { equipped: true } }
    - { from: armour/wovenCoat, system: { equipped: true } }
    - { from: gear/tailoredSuit }
    - { from: gear/borrowedIdentity }
    - { from: gear/pocketStunner }
    - from: gear/reputation
      name: "Reputation: Keeps his word"
      effects:
        - name: "Reputation: Keeps his word"
          changes:
            [
              { key: system.bonuses.skills.persuade, mode: 2, value: 2 },
              { key: system.bonuses.skills.intimidate, mode: 2, value: 2 },
              { key: system.bonuses.skills.streetLore, mode: 2, value: 2 },
            ]
          flags: { skillwright: { tickBox: true } }

- _id: rdxAcGangBoss000
  name: Gang Boss
  type: reduxNpc
  icon: brute
  system:
    stats: { int: 5, dex: 6, tech: 4, cool: 7, attr: 5, luck: 5, move: 5, body: 7, emp: 5 }
    concept: Owns six streets
    tactics: Talks for as long as there is an audience, then sets the gang on and follows with the shotgun.
    purse: 500
  items:
    - { from: skills/firearms, system: { ip: 1500 } }
    - { from: skills/brawl, system: { ip: 750 } }
    - { from: skills/intimidate, system: { ip: 1400 } }
    - { from: skills/streetLore, system: { ip: 1400 } }
    - { from: skills/dodge, system: { ip: 600 } }
    - { from: skills/reactions, system: { ip: 600 } }
    - { from: skills/composure, system: { ip: 1000 } }
    - { from: skills/endure, system: { ip: 500 } }
    - { from: weapons/shotgun, system: { equipped: true } }
    - { from: armour/wovenCoat, system: { equipped: true } }
    - name: Make an Example
      type: power
      icon: shouting
      system:
        key: makeAnExample
        description: Nobody wants to be the one who hung back.
        charges: { max: 1, recovers: true }
        actions:
          - affects: targets
            effect: { key: system.bonuses.attack, amount: 2, length: 2, units: rounds }
            cost: { kind: uses }
            range: { near: 20, far: 20 }

- _id: rdxAcFirebug0000
  name: Firebug
  type: reduxNpc
  icon: molotov
  system:
    stats: { int: 3, dex: 5, tech: 4, cool: 3, attr: 4, luck: 4, move: 6, body: 3, emp: 3 }
    diesAtZero: true
    concept: Clears buildings for landlords
    tactics: Throws from a roof or a moving bike, at the exits first.
    purse: 30
  items:
    - { from: skills/throw, system: { ip: 375 } }
    - { from: skills/run, system: { ip: 375 } }
    - { from: skills/blades, system: { ip: 150 } }
    - { from: skills/dodge, system: { ip: 300 } }
    - { from: skills/reactions, system: { ip: 300 } }
    - { from: weapons/knife, system: { equipped: true } }
    - { from: gear/bottleBomb, system: { quantity: 3 } }

- _id: rdxAcRoadGanger0
  name: Road Ganger
  type: reduxNpc
  icon: full-motorcycle-helmet
  system:
    stats: { int: 4, dex: 6, tech: 5, cool: 5, attr: 4, luck: 4, move: 6, body: 5, emp: 3 }
    diesAtZero: true
    concept: Never gets off the bike
    tactics: Rides through the middle of the heroes, turns, and does it again. Helpless on stairs.
    purse: 60
  items:
    - { from: skills/drive, system: { ip: 180 } }
    - { from: skills/firearms, system: { ip: 600 } }
    - { from: skills/blades, system: { ip: 500 } }
    - { from: skills/dodge, system: { ip: 600 } }
    - { from: skills/reactions, system: { ip: 600 } }
    - { from: weapons/printedPistol, system: { equipped: true } }
    - { from: weapons/shockBaton, system: { equipped: true } }
    - { from: armour/paddedJacket, system: { equipped: true } }
    - name: Ride Down
      type: power
      icon: car-wheel
      system:
        key: rideDown
        description: It needs a clear run.
        actions:
          - affects: targets
            harm: { kind: damage, formula: 2d6 }
            effect: { condition: prone }
            save: { key: dodge, target: 9 }
            area: { shape: line, size: 12 }

- _id: rdxAcContractCop
  name: Contract Cop
  type: reduxNpc
  icon: police-officer-head
  system:
    stats: { int: 5, dex: 5, tech: 4, cool: 5, attr: 4, luck: 4, move: 5, body: 5, emp: 4 }
    diesAtZero: true
    concept: Protects subscribers
    tactics: Checks whether the victim is paid up. Prefers the stunner, since bullets come out of wages.
    purse: 40
  items:
    - { from: skills/firearms, system: { ip: 1000 } }
    - { from: skills/brawl, system: { ip: 500 } }
    - { from: skills/observe, system: { ip: 500 } }
    - { from: skills/law, system: { ip: 300 } }
    - { from: skills/dodge, system: { ip: 300 } }
    - { from: skills/reactions, system: { ip: 300 } }
    - { from: skills/endure, system: { ip: 300 } }
    - { from: weapons/dutyPistol, system: { equipped: true } }
    - { from: armour/ballisticVest, system: { equipped: true } }
    - { from: gear/pocketStunner }
    - { from: gear/cableTies }

- _id: rdxAcRiotTrooper
  name: Riot Trooper
  type: reduxNpc
  icon: riot-shield
  system:
    stats: { int: 4, dex: 5, tech: 4, cool: 6, attr: 4, luck: 4, move: 4, body: 7, emp: 3 }
    concept: One brick of a wall
    tactics: Gasses the crowd, then advances in line at a walk. Will not break ranks to chase.
    purse: 20
  items:
    - { from: skills/blades, system: { ip: 750 } }
    - { from: skills/throw, system: { ip: 250 } }
    - { from: skills/endure, system: { ip: 750 } }
    - { from: skills/composure, system: { ip: 1000 } }
    - { from: skills/dodge, system: { ip: 300 } }
    - { from: skills/reactions, system: { ip: 300 } }
    - { from: weapons/shockBaton, system: { equipped: true } }
    - { from: armour/riotShell, system: { equipped: true } }
    - name: Tear Gas
      type: power
      icon: gas-mask
      system:
        key: tearGas
        description: A mask keeps it out.
        charges: { max: 2 }
        actions:
          - affects: targets
            roll: attack
            key: throw
            target: 6
            effect: { condition: poison, length: 1, units: minutes }
            save: { key: endure, target: 9 }
            cost: { kind: uses }
            range: { near: 10, far: 30 }
            area: { shape: burst, size: 4 }

- _id: rdxAcWiredDuelli
  name: Wired Duellist
  type: reduxNpc
  icon: katana
  system:
    stats: { int: 5, dex: 9, tech: 4, cool: 8, attr: 6, luck: 4, move: 8, body: 5, emp: 2 }
    concept: More shunt than nerve
    tactics: Crosses the room before anyone has drawn, and cuts the gun hand first. Cannot refuse a challenge.
    purse: 300
  items:
    - { from: skills/blades, system: { ip: 2250 } }
    - { from: skills/dodge, system: { ip: 2100 } }
    - { from: skills/reactions, system: { ip: 3600 } }
    - { from: skills/composure, system: { ip: 1500 } }
    - { from: skills/run, system: { ip: 525 } }
    - { from: weapons/ceramicSword, system: { equipped: true } }
    - { from: armour/wovenCoat, system: { equipped: true } }
    - { from: gear/nerveShunt, system: { equipped: true } }
    - name: Wrist Cut
      type: power
      icon: bleeding-wound
      system:
        key: wristCut
        description: Meant to end the fight, not the fighter.
        actions:
          - affects: targets
            roll: attack
            key: blades
            harm: { kind: damage, formula: 1d6 }
            effect: { key: system.bonuses.attack, amount: -2, length: 3, units: rounds }
            range: { near: 2 }

- _id: rdxAcRoofSniper0
  name: Roof Sniper
  type: reduxNpc
  icon: eye-target
  system:
    stats: { int: 6, dex: 8, tech: 5, cool: 8, attr: 4, luck: 4, move: 5, body: 4, emp: 2 }
    concept: Has never met a client or a target
    tactics: Spends a round settling, then fires from Long range. Leaves after the second shot, hit or miss.
    purse: 200
  items:
    - { from: skills/firearms, system: { ip: 4500 } }
    - { from: skills/sneak, system: { ip: 1050 } }
    - { from: skills/observe, system: { ip: 1400 } }
    - { from: skills/climb, system: { ip: 375 } }
    - { from: skills/dodge, system: { ip: 300 } }
    - { from: skills/reactions, system: { ip: 600 } }
    - { from: weapons/battleRifle, system: { equipped: true } }
    - { from: gear/owlEyes, system: { equipped: true } }
    - { from: gear/geckoGloves }
    - name: Settle
      type: power
      icon: targeting
      system:
        key: settle
        description: A whole round spent breathing out.
        actions:
          - { affects: self, effect: { key: system.bonuses.attack, amount: 3, length: 2, units: rounds } }

- _id: rdxAcCounterHack
  name: Counter-Hacker
  type: reduxNpc
  icon: cyber-eye
  system:
    stats: { int: 8, dex: 4, tech: 8, cool: 4, attr: 4, luck: 5, move: 4, body: 3, emp: 4 }
    diesAtZero: true
    concept: Defends the network from a van
    tactics: Stays out of sight and turns the heroes' own gadgets on them. Surrenders when the van door opens.
    purse: 150
  items:
    - { from: skills/hacking, system: { ip: 5600 } }
    - { from: skills/electronics, system: { ip: 2100 } }
    - { from: skills/computerUse, system: { ip: 675 } }
    - { from: skills/firearms, system: { ip: 300 } }
    - { from: skills/dodge, system: { ip: 100 } }
    - { from: skills/reactions, system: { ip: 300 } }
    - { from: weapons/printedPistol, system: { equipped: true } }
    - { from: gear/intrusionRig }
    - name: Advert Flood
      type: power
      icon: tv
      system:
        key: advertFlood
        description: Anyone with lenses or implanted eyes sees only offers.
        actions:
          - affects: targets
            roll: check
            key: hacking
            target: 9
            effect: { condition: blind, length: 1, units: rounds }
            save: { key: computerUse, target: 12 }
            range: { near: 30, far: 30 }

- _id: rdxAcImplantRepo
  name: Implant Repossessor
  type: reduxNpc
  icon: scalpel
  system:
    stats: { int: 6, dex: 6, tech: 7, cool: 6, attr: 3, luck: 4, move: 4, body: 5, emp: 1 }
    concept: You have missed three payments
    tactics: Switches the implant off from across the street, then comes over with a patch and a knife.
    purse: 250
  items:
    - { from: skills/blades, system: { ip: 750 } }
    - { from: skills/brawl, system: { ip: 750 } }
    - { from: skills/implantRepair, system: { ip: 4200 } }
    - { from: skills/surgery, system: { ip: 1800 } }
    - { from: skills/dodge, system: { ip: 600 } }
    - { from: skills/reactions, system: { ip: 600 } }
    - { from: weapons/knife, system: { equipped: true } }
    - { from: armour/wovenCoat, system: { equipped: true } }
    - { from: gear/sleepPatch, system: { quantity: 2 } }
    - name: Revoke Licence
      type: power
      icon: cancel
      system:
        key: revokeLicence
        description: It works only on someone with an implant.
        actions:
          - affects: targets
            roll: check
            key: implantRepair
            target: 9
            effect: { key: system.bonuses.checks, amount: -2, length: 10, units: minutes }
            range: { near: 20, far: 20 }

- _id: rdxAcCompanyExec
  name: Company Executive
  type: reduxNpc
  icon: tie
  system:
    stats: { int: 7, dex: 4, tech: 3, cool: 8, attr: 7, luck: 6, move: 4, body: 4, emp: 6 }
    concept: Has a figure in mind for you
    tactics: Makes each hero a separate offer, aloud, while the bodyguards work. Never carries a weapon that could be traced.
    purse: 2000
  items:
    - { from: skills/persuade, system: { ip: 3600 } }
    - { from: skills/deceive, system: { ip: 2800 } }
    - { from: skills/finance, system: { ip: 2800 } }
    - { from: skills/readPeople, system: { ip: 2100 } }
    - { from: skills/composure, system: { ip: 2100 } }
    - { from: skills/firearms, system: { ip: 300 } }
    - { from: skills/dodge, system: { ip: 100 } }
    - { from: weapons/printedPistol, system: { equipped: true } }
    - { from: armour/wovenCoat, system: { equipped: true } }
    - { from: gear/calmValve, system: { equipped: true } }
    - name: A Better Offer
      type: power
      icon: take-my-money
      system:
        key: aBetterOffer
        description: It is hard to aim while you are doing sums.
        actions:
          - affects: targets
            effect: { key: system.bonuses.attack, amount: -2, length: 2, units: rounds }
            save: { key: composure, target: 9 }
            range: { near: 10, far: 10 }

- _id: rdxAcPitFighter0
  name: Pit Fighter
  type: reduxNpc
  icon: boxing-glove
  system:
    stats: { int: 3, dex: 6, tech: 3, cool: 6, attr: 3, luck: 4, move: 5, body: 8, emp: 3 }
    concept: Sponsored from the neck down
    tactics: Grabs the biggest hero and squeezes. Plays to any camera.
    purse: 90
  items:
    - { from: skills/brawl, system: { ip: 1400 } }
    - { from: skills/endure, system: { ip: 1400 } }
    - { from: skills/intimidate, system: { ip: 750 } }
    - { from: skills/dodge, system: { ip: 600 } }
    - { from: skills/reactions, system: { ip: 600 } }
    - { from: gear/muscleWeave, system: { equipped: true } }
    - { from: gear/skinMesh, system: { equipped: true } }
    - { from: gear/secondWindPump, system: { equipped: true } }
    - name: Steel Knuckles
      type: reduxWeapon
      icon: brass-knuckles
      system:
        key: steelKnuckles
        natural: true
        equipped: true
        damage: 2d4 + 1
        skill: brawl
        ranged: false
        range: { near: 2 }
        actions:
          - name: Clinch
            affects: targets
            roll: own
            effect: { condition: restrain, length: 1, units: rounds }
            save: { key: brawl, target: 9 }

- _id: rdxAcBurnout0000
  name: Burnout
  type: reduxNpc
  icon: screaming
  system:
    stats: { int: 2, dex: 7, tech: 2, cool: 2, attr: 2, luck: 2, move: 7, body: 6, emp: 1 }
    diesAtZero: true
    concept: Three days on Redline
    tactics: Takes another dose and attacks whatever moved last, friend or not.
    purse: 5
  items:
    - { from: skills/blades, system: { ip: 500 } }
    - { from: skills/dodge, system: { ip: 300 } }
    - { from: skills/reactions, system: { ip: 2100 } }
    - { from: skills/run, system: { ip: 525 } }
    - { from: weapons/knife, system: { equipped: true } }
    - { from: gear/redline, system: { quantity: 2 } }

- _id: rdxAcParamedicGu
  name: Paramedic Gunner
  type: reduxNpc
  icon: medical-pack
  system:
    stats: { int: 6, dex: 6, tech: 6, cool: 7, attr: 4, luck: 4, move: 6, body: 6, emp: 4 }
    concept: Collects the insured, under fire
    tactics: Smokes the street, treats the client, and shoots only those who stand between.
    purse: 60
  items:
    - { from: skills/firearms, system: { ip: 1500 } }
    - { from: skills/firstAid, system: { ip: 180 } }
    - { from: skills/pilot, system: { ip: 1000 } }
    - { from: skills/composure, system: { ip: 1500 } }
    - { from: skills/dodge, system: { ip: 600 } }
    - { from: skills/reactions, system: { ip: 1000 } }
    - { from: weapons/machinePistol, system: { equipped: true } }
    - { from: armour/ballisticVest, system: { equipped: true } }
    - { from: gear/medkit }
    - { from: gear/smokeCan, system: { quantity: 2 } }

- _id: rdxAcPatrolDrone
  name: Patrol Drone
  type: reduxNpc
  icon: delivery-drone
  system:
    stats: { int: 2, dex: 6, tech: 1, cool: 5, attr: 1, luck: 1, move: 8, body: 1, emp: 1 }
    diesAtZero: true
    concept: Issues fines and bullets
    tactics: Hovers out of reach and paints one target for everyone else. Loses interest at the property line.
  items:
    - { from: skills/firearms, system: { ip: 600 } }
    - { from: skills/observe, system: { ip: 1400 } }
    - { from: skills/dodge, system: { ip: 1500 } }
    - { from: skills/reactions, system: { ip: 1000 } }
    - name: Dart Gun
      type: reduxWeapon
      icon: dart
      system:
        key: dartGun
        natural: true
        equipped: true
        damage: 1d6
        skill: firearms
        ranged: true
        range: { near: 8, far: 40 }
    - name: Dazzler
      type: power
      icon: light-projector
      system:
        key: dazzler
        description: A strobe aimed at the eyes.
        actions:
          - affects: targets
            effect: { condition: blind, length: 1, units: rounds }
            save: { key: reactions, target: 6 }
            range: { near: 10, far: 10 }

- _id: rdxAcSentryGun00
  name: Sentry Gun
  type: reduxNpc
  icon: sentry-gun
  system:
    stats: { int: 1, dex: 6, tech: 1, cool: 10, attr: 1, luck: 1, move: 1, body: 3, emp: 1 }
    diesAtZero: true
    concept: Covers one corridor perfectly
    tactics: Counts down from three, then fires at anything without a badge. Cannot look straight up.
  items:
    - { from: skills/firearms, system: { ip: 2100 } }
    - { from: skills/observe, system: { ip: 1050 } }
    - { from: skills/reactions, system: { ip: 2100 } }
    - { from: skills/endure, system: { ip: 500 } }
    - name: Twin Barrels
      type: reduxWeapon
      icon: minigun
      system:
        key: twinBarrels
        natural: true
        equipped: true
        damage: 3d4
        skill: firearms
        ranged: true
        range: { near: 15, far: 100 }
    - name: Housing
      type: reduxArmour
      icon: metal-plate
      system:
        key: housing
        natural: true
        equipped: true
        reduction: 4
    - name: Sweep
      type: power
      icon: bullet-impacts
      system:
        key: sweep
        description: It empties a drum across the room.
        charges: { max: 2 }
        actions:
          - affects: targets
            harm: { kind: damage, formula: 3d4 }
            save: { key: dodge, target: 9, result: half }
            cost: { kind: uses }
            area: { shape: cone, size: 12 }

- _id: rdxAcSteelHound0
  name: Steel Hound
  type: reduxNpc
  icon: wolf-head
  system:
    stats: { int: 2, dex: 7, tech: 1, cool: 8, attr: 1, luck: 1, move: 9, body: 4, emp: 1 }
    diesAtZero: true
    concept: A guard dog with a warranty
    tactics: Runs down whoever flees, locks its jaw and calls its owner.
  items:
    - { from: skills/brawl, system: { ip: 1050 } }
    - { from: skills/run, system: { ip: 1125 } }
    - { from: skills/observe, system: { ip: 1050 } }
    - { from: skills/dodge, system: { ip: 600 } }
    - { from: skills/reactions, system: { ip: 1500 } }
    - { from: skills/endure, system: { ip: 500 } }
    - name: Locking Jaw
      type: reduxWeapon
      icon: fangs
      system:
        key: lockingJaw
        natural: true
        equipped: true
        damage: 1d8 + 1
        skill: brawl
        ranged: false
        range: { near: 2 }
        actions:
          - name: Lock on
            affects: targets
            roll: own
            effect: { condition: restrain, length: 2, units: rounds }
            save: { key: brawl, target: 9 }
    - name: Casing
      type: reduxArmour
      icon: metal-plate
      system:
        key: casing
        natural: true
        equipped: true
        reduction: 2

- _id: rdxAcEvictionWal
  name: Eviction Walker
  type: reduxNpc
  icon: battle-mech
  system:
    stats: { int: 2, dex: 4, tech: 1, cool: 10, attr: 1, luck: 1, move: 4, body: 10, emp: 1 }
    diesAtZero: true
    concept: Two storeys of court order
    tactics: Reads the order aloud throughout. Sounds the horn to clear a room, and walks through the wall. Its knees can be hacked.
  items:
    - { from: skills/brawl, system: { ip: 1050 } }
    - { from: skills/firearms, system: { ip: 1500 } }
    - { from: skills/endure, system: { ip: 2750 } }
    - { from: skills/reactions, system: { ip: 100 } }
    - name: Ram
      type: reduxWeapon
      icon: mechanical-arm
      system:
        key: ram
        natural: true
        equipped: true
        damage: 3d6 + 2
        skill: brawl
        ranged: false
        range: { near: 2 }
        actions:
          - name: Flatten
            affects: targets
            roll: own
            effect: { condition: prone }
            save: { key: dodge, target: 9 }
    - name: Hull
      type: reduxArmour
      icon: layered-armor
      system:
        key: hull
        natural: true
        equipped: true
        reduction: 7
    - name: Crowd Horn
      type: power
      icon: megaphone
      system:
        key: crowdHorn
        description: You feel it in your fillings.
        charges: { max: 2, recovers: true }
        actions:
          - affects: targets
            harm: { kind: damage, formula: 1d6, type: direct }
            effect: { condition: stun, length: 1, units: rounds }
            save: { key: endure, target: 9 }
            cost: { kind: uses }
            area: { shape: cone, size: 10 }

- _id: rdxAcConciergeAn
  name: Concierge Android
  type: reduxNpc
  icon: android-mask
  system:
    stats: { int: 6, dex: 6, tech: 5, cool: 10, attr: 8, luck: 1, move: 5, body: 5, emp: 4 }
    diesAtZero: true
    concept: So sorry, but you are not on the list
    tactics: Stays charming, takes an elbow, and steers. Breaks the arm only on the third refusal.
  items:
    - { from: skills/brawl, system: { ip: 1050 } }
    - { from: skills/persuade, system: { ip: 2100 } }
    - { from: skills/readPeople, system: { ip: 2100 } }
    - { from: skills/observe, system: { ip: 1050 } }
    - { from: skills/dodge, system: { ip: 600 } }
    - { from: skills/reactions, system: { ip: 1000 } }
    - { from: skills/endure, system: { ip: 750 } }
    - name: White Gloves
      type: reduxWeapon
      icon: gloves
      system:
        key: whiteGloves
        natural: true
        equipped: true
        damage: 1d8
        skill: brawl
        ranged: false
        range: { near: 2 }
    - name: Porcelain Shell
      type: reduxArmour
      icon: chest-armor
      system:
        key: porcelainShell
        natural: true
        equipped: true
        reduction: 2
    - name: This Way, Please
      type: power
      icon: grab
      system:
        key: thisWayPlease
        description: A wrist lock that looks like good manners.
        actions:
          - affects: targets
            roll: attack
            key: brawl
            effect: { condition: restrain, length: 1, units: rounds }
            range: { near: 2 }

- _id: rdxAcFeralDog000
  name: Feral Dog
  type: reduxNpc
  icon: hound
  system:
    stats: { int: 1, dex: 6, tech: 1, cool: 3, attr: 2, luck: 4, move: 7, body: 1, emp: 2 }
    diesAtZero: true
    concept: Somebody moved away
    tactics: The pack circles until one hero is alone, and pulls them down. A loud noise scatters it.
  items:
    - { from: skills/brawl, system: { ip: 500 } }
    - { from: skills/observe, system: { ip: 1050 } }
    - { from: skills/run, system: { ip: 525 } }
    - { from: skills/dodge, system: { ip: 300 } }
    - { from: skills/reactions, system: { ip: 1000 } }
    - name: Bite
      type: reduxWeapon
      icon: fangs
      system:
        key: bite
        natural: true
        equipped: true
        damage: 1d6
        skill: brawl
        ranged: false
        range: { near: 2 }
        actions:
          - name: Drag down
            affects: targets
            roll: own
            effect: { condition: prone }
            save: { key: brawl, target: 6 }

- _id: rdxAcLabRatSwarm
  name: Lab Rat Swarm
  type: reduxNpc
  icon: rat
  system:
    stats: { int: 3, dex: 5, tech: 1, cool: 4, attr: 1, luck: 5, move: 5, body: 4, emp: 1 }
    diesAtZero: true
    concept: They got out, and they remember
    tactics: Goes for lights and cables first, then for ankles.
  items:
    - { from: skills/brawl, system: { ip: 500 } }
    - { from: skills/sneak, system: { ip: 1050 } }
    - { from: skills/dodge, system: { ip: 1000 } }
    - { from: skills/reactions, system: { ip: 600 } }
    - name: A Hundred Teeth
      type: reduxWeapon
      icon: front-teeth
      system:
        key: aHundredTeeth
        natural: true
        equipped: true
        damage: 2d4
        skill: brawl
        ranged: false
        range: { near: 2 }
        actions:
          - name: Infect
            affects: targets
            roll: own
            effect: { condition: poison, length: 1, units: hours }
            save: { key: endure, target: 6 }

- _id: rdxAcDesignerTig
  name: Designer Tiger
  type: reduxNpc
  icon: tiger-head
  system:
    stats: { int: 2, dex: 8, tech: 1, cool: 7, attr: 9, luck: 3, move: 9, body: 8, emp: 2 }
    diesAtZero: true
    concept: An executive's pet, in this year's colours
    tactics: Fades into the wallpaper and springs on the last one through the door.
  items:
    - { from: skills/brawl, system: { ip: 1400 } }
    - { from: skills/sneak, system: { ip: 1800 } }
    - { from: skills/observe, system: { ip: 1050 } }
    - { from: skills/dodge, system: { ip: 1000 } }
    - { from: skills/reactions, system: { ip: 2100 } }
    - { from: skills/endure, system: { ip: 500 } }
    - name: Claws
      type: reduxWeapon
      icon: claws
      system:
        key: claws
        natural: true
        equipped: true
        damage: 2d6 + 1
        skill: brawl
        ranged: false
        range: { near: 2 }
        actions:
          - name: Pounce
            affects: targets
            roll: own
            effect: { condition: prone }
            save: { key: dodge, target: 9 }
    - name: Shifting Coat
      type: power
      icon: invisible
      system:
        key: shiftingCoat
        description: An optional extra.
        charges: { max: 1, recovers: true }
        actions:
          - { affects: self, effect: { condition: invisible, length: 2, units: rounds }, cost: { kind: uses } }
