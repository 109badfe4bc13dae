- _id: rdxAcJunoOkafor0
  name: Juno Okafor
  type: reduxCharacter
  icon: cyborg-face
  withAllSkills: true
  system:
    stats: { int: 4, dex: 8, tech: 3, cool: 6, attr: 4, luck: 3, move: 6, body: 7, emp: 4 }
    studying: firearms
    notes: "A bodyguard who left the company when it wrote off her last client. She shoots well, ducks well and trusts slowly."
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

- _id: rdxAcPatchVarga0
  name: Patch Varga
  type: reduxCharacter
  icon: doctor-face
  withAllSkills: true
  system:
    stats: { int: 7, dex: 5, tech: 8, cool: 5, attr: 3, luck: 4, move: 4, body: 3, emp: 6 }
    studying: surgery
    notes: "Three years of medical school, then the money ran out. He runs a clinic behind a laundry and fixes whatever comes through the door, flesh or otherwise."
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

- _id: rdxAcStreetTough
  name: Street Tough
  type: reduxNpc
  icon: hoodie
  system:
    stats: { int: 4, dex: 4, tech: 4, cool: 4, attr: 4, luck: 4, move: 4, body: 4, emp: 4 }
    diesAtZero: true
    notes: "Paid by the evening to stand in a doorway. They come in threes and leave when one falls."
  items:
    - { from: skills/blades, system: { ip: 300 } }
    - { from: skills/brawl, system: { ip: 300 } }
    - { from: skills/intimidate, system: { ip: 300 } }
    - { from: skills/dodge, system: { ip: 100 } }
    - { from: skills/reactions, system: { ip: 100 } }
    - { from: weapons/knife, system: { equipped: true } }

- _id: rdxAcCompanyEnfo
  name: Company Enforcer
  type: reduxNpc
  icon: android-mask
  system:
    stats: { int: 5, dex: 6, tech: 4, cool: 7, attr: 4, luck: 4, move: 5, body: 6, emp: 3 }
    notes: "Recovers company property, including staff. Polite, insured and in no hurry."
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
