- _id: rdxSkAnthropolog
  name: Anthropology
  type: reduxSkill
  icon: tribal-mask
  system:
    key: anthropology
    source: author
    stat: int
    complexity: 300
    description: "How peoples live, believe and band together, from nomad convoys to boardrooms. Following current research is Exceptional."

- _id: rdxSkBiology0000
  name: Biology
  type: reduxSkill
  icon: dna2
  system:
    key: biology
    source: author
    stat: int
    complexity: 300
    description: "Living things, natural or engineered. Naming a tissue sample is Basic; following current research is Exceptional."

- _id: rdxSkBlades00000
  name: Blades
  type: reduxSkill
  icon: sword-brandish
  system:
    key: blades
    source: house
    stat: dex
    complexity: 50
    description: "Fighting with knives, swords and batons. A blow must reach the passive value of the target's Dodge."

- _id: rdxSkBrawl000000
  name: Brawl
  type: reduxSkill
  icon: punch
  system:
    key: brawl
    source: house
    stat: body
    complexity: 50
    description: "Fighting with fists, feet and whatever is to hand. A blow must reach the passive value of the target's Dodge."

- _id: rdxSkChemistry00
  name: Chemistry
  type: reduxSkill
  icon: erlenmeyer
  system:
    key: chemistry
    source: house
    stat: int
    complexity: 300
    description: "What a substance is and how to make more of it. Testing a street drug is Basic; copying a patented one is Exceptional."

- _id: rdxSkClimb000000
  name: Climb
  type: reduxSkill
  icon: mountain-climbing
  system:
    key: climb
    source: house
    stat: move
    complexity: 25
    description: "Going up walls, pipes and cables. A fence is Basic; a glass tower is Desperate."

- _id: rdxSkComposure00
  name: Composure
  type: reduxSkill
  icon: lotus
  system:
    key: composure
    source: house
    stat: cool
    complexity: 100
    description: "Keeping your head. The GM may call for it to see whether you are Panicked."

- _id: rdxSkComputerUse
  name: Computer Use
  type: reduxSkill
  icon: laptop
  system:
    key: computerUse
    source: ruling
    stat: tech
    complexity: 15
    description: "Everyday work at a terminal. Switching it on is Trivial and editing a document is Basic."

- _id: rdxSkDeceive0000
  name: Deceive
  type: reduxSkill
  icon: card-random
  system:
    key: deceive
    source: house
    stat: emp
    complexity: 100
    description: "Being believed when you should not be. Roll against the passive value of the listener's Read People."

- _id: rdxSkDemolitions
  name: Demolitions
  type: reduxSkill
  icon: time-bomb
  system:
    key: demolitions
    source: house
    stat: tech
    complexity: 100
    description: "Setting and disarming charges. Blowing a door is Basic; defusing a trapped bomb is Exceptional."

- _id: rdxSkDiagnoseIll
  name: Diagnose Illness
  type: reduxSkill
  icon: stethoscope
  system:
    key: diagnoseIllness
    source: author
    stat: int
    complexity: 200
    description: "Working out what is wrong with a patient. A common infection is Basic; a rare reaction to an implant is Exceptional."

- _id: rdxSkDisguise000
  name: Disguise
  type: reduxSkill
  icon: carnival-mask
  system:
    key: disguise
    source: house
    stat: attr
    complexity: 50
    description: "Passing as someone else. Any courier is Basic; one particular person is Exceptional."

- _id: rdxSkDodge000000
  name: Dodge
  type: reduxSkill
  icon: dodging
  system:
    key: dodge
    source: house
    stat: dex
    complexity: 100
    description: "Not being where the blow lands. Blows against you must reach 6 + your Dodge."

- _id: rdxSkDrive000000
  name: Drive
  type: reduxSkill
  icon: city-car
  system:
    key: drive
    source: author
    stat: dex
    complexity: 5
    description: "Handling a car, van or motorcycle. An empty car park is Trivial and city traffic is Basic."

- _id: rdxSkElectronics
  name: Electronics
  type: reduxSkill
  icon: circuitry
  system:
    key: electronics
    source: house
    stat: tech
    complexity: 100
    description: "Building, mending and bypassing circuits. A broken radio is Basic; a live alarm is Challenging."

- _id: rdxSkEndure00000
  name: Endure
  type: reduxSkill
  icon: heart-beats
  system:
    key: endure
    source: house
    stat: body
    complexity: 50
    description: "Carrying on through pain, poison or lack of sleep. One night awake is Basic; a third is Exceptional."

- _id: rdxSkEnglish0000
  name: English
  type: reduxSkill
  icon: conversation
  system:
    key: english
    source: ruling
    stat: int
    complexity: 15
    language: true
    description: "A language. Level 5 is a fluent foreigner, and most adult natives have 10. A classroom teaches it slowly."

- _id: rdxSkFinance0000
  name: Finance
  type: reduxSkill
  icon: coins
  system:
    key: finance
    source: house
    stat: int
    complexity: 100
    description: "Reading accounts and moving money. Balancing books is Basic; following funds through shell companies is Exceptional."

- _id: rdxSkFirearms000
  name: Firearms
  type: reduxSkill
  icon: pistol-gun
  system:
    key: firearms
    source: ruling
    stat: dex
    complexity: 100
    description: "Shooting and looking after handguns and long guns. The range sets the target number."

- _id: rdxSkFirstAid000
  name: First Aid
  type: reduxSkill
  icon: first-aid-kit
  system:
    key: firstAid
    source: author
    stat: tech
    complexity: 5
    description: "Keeping the injured alive until a doctor takes over. Dressing a wound is Basic; doing it under fire adds a circumstance."

- _id: rdxSkGamble00000
  name: Gamble
  type: reduxSkill
  icon: rolling-dices
  system:
    key: gamble
    source: house
    stat: luck
    complexity: 25
    description: "Playing the odds and knowing when to leave. Holding your own is Basic; a game against a professional is a contest."

- _id: rdxSkHacking0000
  name: Hacking
  type: reduxSkill
  icon: processor
  system:
    key: hacking
    source: house
    stat: tech
    complexity: 200
    description: "Getting into systems that are meant to keep you out. A home network is Basic; a bank is Desperate."

- _id: rdxSkImplantRepa
  name: Implant Repair
  type: reduxSkill
  icon: mechanical-arm
  system:
    key: implantRepair
    source: house
    stat: tech
    complexity: 200
    description: "Tuning and mending artificial limbs and organs. A service is Basic; a repair in the field is Challenging."

- _id: rdxSkIntimidate0
  name: Intimidate
  type: reduxSkill
  icon: angry-eyes
  system:
    key: intimidate
    source: ruling
    stat: cool
    complexity: 50
    description: "Making someone too afraid to refuse. Roll against the passive value of their Composure."

- _id: rdxSkInvestigate
  name: Investigate
  type: reduxSkill
  icon: magnifying-glass
  system:
    key: investigate
    source: house
    stat: int
    complexity: 100
    description: "Searching a room or an archive and drawing the right conclusion. A public record is Basic; a cleaned crime scene is Exceptional."

- _id: rdxSkJapanese000
  name: Japanese
  type: reduxSkill
  icon: talk
  system:
    key: japanese
    source: ruling
    stat: int
    complexity: 20
    language: true
    description: "A language, with three scripts to learn. Level 5 is a fluent foreigner, and most adult natives have 10."

- _id: rdxSkLaw00000000
  name: Law
  type: reduxSkill
  icon: scales
  system:
    key: law
    source: house
    stat: int
    complexity: 300
    description: "Statutes, contracts and who enforces them where. Knowing your rights is Basic; breaking a corporate contract is Exceptional."

- _id: rdxSkLockpicking
  name: Lockpicking
  type: reduxSkill
  icon: lockpicks
  system:
    key: lockpicking
    source: ruling
    stat: tech
    complexity: 25
    description: "Opening mechanical locks without the key. A padlock is Basic; a safe is Exceptional."

- _id: rdxSkMathematics
  name: Mathematics
  type: reduxSkill
  icon: abacus
  system:
    key: mathematics
    source: author
    stat: int
    complexity: 300
    description: "Proof, statistics and the theory behind ciphers. Level 4 is a first degree, 5 a master's and 6 a doctorate."

- _id: rdxSkMechanics00
  name: Mechanics
  type: reduxSkill
  icon: monkey-wrench
  system:
    key: mechanics
    source: house
    stat: tech
    complexity: 100
    description: "Engines, pumps and guns. Routine upkeep is Basic; getting a wreck moving is Exceptional."

- _id: rdxSkObserve0000
  name: Observe
  type: reduxSkill
  icon: eye-target
  system:
    key: observe
    source: house
    stat: int
    complexity: 50
    description: "Noticing what matters without looking for it. Its passive value is what Sneak, Shadow and Pick Pocket must reach."

- _id: rdxSkPerform0000
  name: Perform
  type: reduxSkill
  icon: microphone
  system:
    key: perform
    source: house
    stat: attr
    complexity: 100
    description: "Holding an audience with music, dance or talk. A friendly bar is Basic; a hostile stadium is Desperate."

- _id: rdxSkPersuade000
  name: Persuade
  type: reduxSkill
  icon: shaking-hands
  system:
    key: persuade
    source: house
    stat: emp
    complexity: 100
    description: "Bargaining and bringing people round. A fair offer is Basic; asking for a real risk is Exceptional."

- _id: rdxSkPhysics0000
  name: Physics
  type: reduxSkill
  icon: atom
  system:
    key: physics
    source: author
    stat: int
    complexity: 300
    description: "Matter, energy and orbits. Estimating a load is Basic; following current research is Exceptional."

- _id: rdxSkPickPocket0
  name: Pick Pocket
  type: reduxSkill
  icon: snatch
  system:
    key: pickPocket
    source: author
    stat: dex
    complexity: 5
    description: "Lifting or planting something small. Roll against the passive value of the mark's Observe."

- _id: rdxSkPilot000000
  name: Pilot
  type: reduxSkill
  icon: commercial-airplane
  system:
    key: pilot
    source: ruling
    stat: dex
    complexity: 100
    description: "Flying aircraft, from the seat or by remote. Even an ordinary flight is Challenging, so pilots work carefully."

- _id: rdxSkReactions00
  name: Reactions
  type: reduxSkill
  icon: sprint
  system:
    key: reactions
    source: house
    stat: dex
    complexity: 100
    description: "Acting first when trouble starts. It is rolled for initiative."

- _id: rdxSkReadPeople0
  name: Read People
  type: reduxSkill
  icon: third-eye
  system:
    key: readPeople
    source: house
    stat: emp
    complexity: 100
    description: "Telling what someone feels and whether they mean what they say. Its passive value is what a lie must reach."

- _id: rdxSkRun00000000
  name: Run
  type: reduxSkill
  icon: run
  system:
    key: run
    source: house
    stat: move
    complexity: 25
    description: "Sprinting, vaulting and staying on your feet. A chase is a contest of this skill."

- _id: rdxSkShadow00000
  name: Shadow
  type: reduxSkill
  icon: shadow-follower
  system:
    key: shadow
    source: author
    stat: cool
    complexity: 5
    description: "Following someone through a crowd unnoticed. Roll against the passive value of their Observe."

- _id: rdxSkSneak000000
  name: Sneak
  type: reduxSkill
  icon: hood
  system:
    key: sneak
    source: house
    stat: move
    complexity: 50
    description: "Moving unseen and unheard. Roll against the passive value of the watcher's Observe."

- _id: rdxSkSpanish0000
  name: Spanish
  type: reduxSkill
  icon: chat-bubble
  system:
    key: spanish
    source: ruling
    stat: int
    complexity: 15
    language: true
    description: "A language. Level 5 is a fluent foreigner, and most adult natives have 10. A classroom teaches it slowly."

- _id: rdxSkStreetLore0
  name: Street Lore
  type: reduxSkill
  icon: modern-city
  system:
    key: streetLore
    source: house
    stat: cool
    complexity: 50
    description: "Who runs which block and what things cost there. Finding a dealer is Basic; finding someone in hiding is Exceptional."

- _id: rdxSkStudy000000
  name: Study
  type: reduxSkill
  icon: graduate-cap
  system:
    key: study
    source: ruling
    stat: int
    complexity: 50
    description: "Knowing how to learn. School expects level 3 of you, and studying on your own expects level 6."

- _id: rdxSkStyle000000
  name: Style
  type: reduxSkill
  icon: sunglasses
  system:
    key: style
    source: house
    stat: attr
    complexity: 15
    description: "Dressing for the room. Fitting in is Basic; getting past the rope at an exclusive club is Challenging."

- _id: rdxSkSurgery0000
  name: Surgery
  type: reduxSkill
  icon: scalpel
  system:
    key: surgery
    source: ruling
    stat: tech
    complexity: 300
    description: "Operating on a living body. A standard operation is Challenging, so surgeons take their time."

- _id: rdxSkSwimming000
  name: Swimming
  type: reduxSkill
  icon: swimfins
  system:
    key: swimming
    source: author
    stat: body
    complexity: 5
    description: "Getting through water. A pool is Trivial; a storm drain in flood is Exceptional."

- _id: rdxSkThrow000000
  name: Throw
  type: reduxSkill
  icon: thrown-knife
  system:
    key: throw
    source: ruling
    stat: dex
    complexity: 25
    description: "Putting a thrown thing where you want it. Tossing a ball is Trivial; in a fight, the range sets the target number."
