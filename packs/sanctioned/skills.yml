- _id: gsSkAcrobatics00
  name: Acrobatics
  type: sanctionedSkill
  icon: acrobatic
  system:
    key: acrobatics
    source: author
    kind: family
    attribute: dex
    description: Balance, timing and knowing where your body is.

- _id: gsSkDodge0000000
  name: Dodge
  type: sanctionedSkill
  icon: dodging
  system:
    key: dodge
    source: author
    kind: skill
    family: acrobatics
    attribute: dex
    skillTags: [acp]
    description:
      Not being where the attack lands. Its rank bonus raises your defence, and its counter bonus comes off every
      hit you take.
    uses: Ducking a shot, diving clear of a car.
    synergies: [tumbling]

- _id: gsSkTumbling0000
  name: Tumbling
  type: sanctionedSkill
  icon: body-balance
  system:
    key: tumbling
    source: author
    kind: skill
    family: acrobatics
    attribute: dex
    skillTags: [acp, flt]
    description: Rolling, vaulting and keeping your feet while you move fast.
    uses: Sliding under a closing shutter, crossing a beam.
    synergies: [falling, jump]
    results:
      criticalFailure: You end up flat on the floor.
      criticalSuccess: You come up ready to act at once.

- _id: gsSkFalling00000
  name: Falling
  type: sanctionedSkill
  icon: falling
  system:
    key: falling
    source: author
    kind: skill
    family: acrobatics
    attribute: dex
    skillTags: [acp, flt]
    description: Landing from a height with as little broken as possible.
    uses: Dropping from a fire escape, leaving a moving train.
    synergies: [tumbling]
    results:
      criticalFailure: You land badly and lose hold of what you carry.
      criticalSuccess: You land on your feet, unhurt.

- _id: gsSkRooftopRunni
  name: "*Rooftop Running"
  type: sanctionedSkill
  icon: jump-across
  system:
    key: rooftopRunning
    source: house
    kind: forte
    family: acrobatics
    attribute: dex
    description: Taking the short way across a city.
    benefit: For every 10 ranks, add +1 to each face of an Acrobatics check made during a chase on foot.
    forteAim: faces

- _id: gsSkAthletics000
  name: Athletics
  type: sanctionedSkill
  icon: sprint
  system:
    key: athletics
    source: house
    kind: family
    attribute: str
    description: Getting over, across and through things under your own power.

- _id: gsSkClimb0000000
  name: Climb
  type: sanctionedSkill
  icon: mountain-climbing
  system:
    key: climb
    source: house
    kind: skill
    family: athletics
    attribute: str
    skillTags: [acp, gsp, hdo]
    description: Going up or down walls, ropes and rock.
    uses: Scaling a drainpipe, abseiling to a window.
    synergies: [falling]
    results:
      criticalFailure: You fall.
      criticalSuccess: You climb at twice the pace.

- _id: gsSkJump00000000
  name: Jump
  type: sanctionedSkill
  icon: leapfrog
  system:
    key: jump
    source: author
    kind: skill
    family: athletics
    attribute: str
    skillTags: [acp, flt]
    description: Clearing a gap or reaching a ledge.
    uses: Crossing an alley at roof height, catching a ladder.
    synergies: [tumbling]
    results:
      criticalSuccess: You land without breaking stride.

- _id: gsSkSwim00000000
  name: Swim
  type: sanctionedSkill
  icon: swimfins
  system:
    key: swim
    source: house
    kind: skill
    family: athletics
    attribute: str
    skillTags: [acp]
    description: Making headway on or under water.
    uses: Reaching a moored yacht, escaping a sinking car.
    synergies: [holdBreath]
    results:
      criticalFailure: You go under and must hold your breath.

- _id: gsSkCloseCombat0
  name: Close Combat
  type: sanctionedSkill
  icon: black-belt
  system:
    key: closeCombat
    source: house
    kind: family
    attribute: str
    description: Fighting someone within arm's reach.

- _id: gsSkUnarmed00000
  name: Unarmed
  type: sanctionedSkill
  icon: high-punch
  system:
    key: unarmed
    counterAim: damage
    source: house
    kind: skill
    family: closeCombat
    attribute: str
    description: Punches, kicks, throws and holds.
    uses: Flooring a sentry, wrenching a gun away.
    synergies: [tumbling]
    opposedBy: [dodge]

- _id: gsSkBlades000000
  name: Blades
  type: sanctionedSkill
  icon: bowie-knife
  system:
    key: blades
    counterAim: damage
    source: house
    kind: skill
    family: closeCombat
    attribute: dex
    description: Fighting with knives and other edged weapons.
    uses: A knife fight in a lift, cutting a harness in one stroke.
    synergies: [sleightOfHand]
    opposedBy: [dodge]

- _id: gsSkClubs0000000
  name: Clubs
  type: sanctionedSkill
  icon: telescopic-baton
  system:
    key: clubs
    counterAim: damage
    source: house
    kind: skill
    family: closeCombat
    attribute: str
    description: Fighting with a baton or whatever heavy thing is at hand.
    uses: Subduing a suspect, swinging a fire extinguisher.
    synergies: [unarmed]
    opposedBy: [dodge]

- _id: gsSkTakedown0000
  name: "*Takedown"
  type: sanctionedSkill
  icon: grab
  system:
    key: takedown
    source: house
    kind: forte
    family: closeCombat
    attribute: str
    description: Ending a fight before the other side knows of it.
    benefit: For every 10 ranks, deal 1 more damage with Close Combat to someone who is flat-footed.
    forteAim: damage

- _id: gsSkFirearms0000
  name: Firearms
  type: sanctionedSkill
  icon: bullets
  system:
    key: firearms
    source: author
    kind: family
    attribute: dex
    description: Aiming, firing and looking after guns. Roll the family itself for a gun that none of its skills covers.

- _id: gsSkHandguns0000
  name: Handguns
  type: sanctionedSkill
  icon: pistol-gun
  system:
    key: handguns
    counterAim: damage
    source: house
    kind: skill
    family: firearms
    attribute: dex
    skillTags: [vis]
    description: Shooting with pistols and revolvers.
    uses: A gunfight across a room, shooting out a lamp.
    synergies: [spot]
    opposedBy: [dodge]

- _id: gsSkLongarms0000
  name: Longarms
  type: sanctionedSkill
  icon: winchester-rifle
  system:
    key: longarms
    counterAim: damage
    source: house
    kind: skill
    family: firearms
    attribute: dex
    skillTags: [hdo, vis]
    description: Shooting with rifles and shotguns.
    uses: Covering a courtyard from a roof, blowing a hinge off.
    synergies: [spot]
    opposedBy: [dodge]

- _id: gsSkAutomatics00
  name: Automatics
  type: sanctionedSkill
  icon: mp5
  system:
    key: automatics
    counterAim: damage
    source: house
    kind: skill
    family: firearms
    attribute: dex
    skillTags: [hdo, vis]
    description: Keeping a submachine gun or an assault rifle on target.
    uses: Short bursts in a corridor, pinning a squad down.
    synergies: [longarms]
    opposedBy: [dodge]

- _id: gsSkServicePisto
  name: "*Service Pistol"
  type: sanctionedSkill
  icon: glock
  system:
    key: servicePistol
    source: author
    kind: forte
    family: firearms
    attribute: dex
    description: Long hours on the range with the issue sidearm. The check is still made with Firearms or one of its skills.
    benefit: For every 10 ranks, deal 1 more damage with a service pistol.
    forteAim: damage
    isConstant: true

- _id: gsSkMarksman0000
  name: "*Marksman"
  type: sanctionedSkill
  icon: crosshair
  system:
    key: marksman
    source: house
    kind: forte
    family: firearms
    attribute: dex
    description: Patience, wind and one shot.
    benefit: For every 10 ranks, add +1 to each face of a rifle shot after a full round spent aiming.
    forteAim: faces

- _id: gsSkStealth00000
  name: Stealth
  type: sanctionedSkill
  icon: ninja-mask
  system:
    key: stealth
    source: author
    kind: family
    attribute: dex
    description: Going unseen, unheard and unrecognised.

- _id: gsSkSneak0000000
  name: Sneak
  type: sanctionedSkill
  icon: footsteps
  system:
    key: sneak
    source: author
    kind: skill
    family: stealth
    attribute: dex
    skillTags: [acp]
    description: Moving without drawing attention. Someone unaware opposes it with Notice, and someone looking for you with Search.
    uses: Slipping past a guard, tailing a courier.
    synergies: [hide]
    opposedBy: [notice, search]
    results:
      criticalFailure: Everyone nearby knows exactly where you are.
      criticalSuccess: You pass at full speed and leave no trace.

- _id: gsSkHide00000000
  name: Hide
  type: sanctionedSkill
  icon: hidden
  system:
    key: hide
    source: author
    kind: skill
    family: stealth
    attribute: dex
    skillTags: [acp]
    description: Staying out of sight while you keep still.
    uses: Waiting out a patrol, stowing away in a lorry.
    synergies: [sneak]
    opposedBy: [spot, search]
    results:
      criticalSuccess: You can watch all that happens from where you are.

- _id: gsSkDisguise0000
  name: Disguise
  type: sanctionedSkill
  icon: domino-mask
  system:
    key: disguise
    source: house
    kind: skill
    family: stealth
    attribute: cha
    skillTags: [ger]
    description: Looking like someone else. It wants a disguise kit.
    uses: Passing as a cleaner, matching a passport photograph.
    synergies: [bluff, forgery]
    opposedBy: [notice, spot]
    results:
      olympianSuccess: Even the person's friends are fooled.

- _id: gsSkSleightofHan
  name: Sleight of Hand
  type: sanctionedSkill
  icon: snatch
  system:
    key: sleightOfHand
    source: house
    kind: skill
    family: stealth
    attribute: dex
    skillTags: [acp, gsp]
    description: Taking, planting or swapping something small while people look on.
    uses: Lifting a key card, planting a bug.
    synergies: [bluff]
    opposedBy: [notice, spot]
    results:
      criticalFailure: You are caught by the wrist.

- _id: gsSkShadowing000
  name: "*Shadowing"
  type: sanctionedSkill
  icon: shadow-follower
  system:
    key: shadowing
    source: house
    kind: forte
    family: stealth
    attribute: dex
    description: Keeping a target in sight and yourself out of it.
    benefit: For every 10 ranks, add +1 to each face of a Stealth check made to follow someone through a crowd.
    forteAim: faces

- _id: gsSkPerception00
  name: Perception
  type: sanctionedSkill
  icon: semi-closed-eye
  system:
    key: perception
    source: author
    kind: family
    attribute: wis
    description: Taking in what is around you, and seeing what it means.

- _id: gsSkNotice000000
  name: Notice
  type: sanctionedSkill
  icon: awareness
  system:
    key: notice
    source: author
    kind: skill
    family: perception
    attribute: wis
    description: What you pick up without trying. It sets the difficulty for anyone who sneaks past while you are not
      looking for them.
    uses: A door left ajar, a step behind you.
    synergies: [awareness]
    opposedBy: [sneak]

- _id: gsSkSearch000000
  name: Search
  type: sanctionedSkill
  icon: magnifying-glass
  system:
    key: search
    source: author
    kind: skill
    family: perception
    attribute: wis
    skillTags: [vis]
    description: Looking on purpose, for a person or a thing.
    uses: Sweeping a room for bugs, hunting an intruder.
    synergies: [crime]
    opposedBy: [hide, sneak]
    results:
      criticalSuccess: You find it fast and leave everything as it was.

- _id: gsSkSpot00000000
  name: Spot
  type: sanctionedSkill
  icon: eye-target
  system:
    key: spot
    source: author
    kind: skill
    family: perception
    attribute: wis
    skillTags: [vis]
    description: Picking out a detail by eye, often at a distance.
    uses: A glint on a rooftop, a face in a crowd.
    synergies: [notice]
    opposedBy: [hide, disguise]

- _id: gsSkEavesdrop000
  name: Eavesdrop
  type: sanctionedSkill
  icon: human-ear
  system:
    key: eavesdrop
    source: house
    kind: skill
    family: perception
    attribute: wis
    skillTags: [cnc, her, lng]
    description: Making out speech that is not meant for you.
    uses: Listening at a door, following talk at the next table.
    synergies: [hide]
    results:
      criticalSuccess: You can repeat it word for word.

- _id: gsSkSenseMotive0
  name: Sense Motive
  type: sanctionedSkill
  icon: third-eye
  system:
    key: senseMotive
    source: house
    kind: skill
    family: perception
    attribute: wis
    description: Reading what someone wants and whether they mean what they say.
    uses: Catching a lie, picking the nervous one out of a line.
    synergies: [persuade]
    opposedBy: [bluff]
    results:
      criticalSuccess: You also learn what they are most afraid of.

- _id: gsSkInfluence000
  name: Influence
  type: sanctionedSkill
  icon: conversation
  system:
    key: influence
    source: house
    kind: family
    attribute: cha
    description: Getting people to do what you want.

- _id: gsSkPersuade0000
  name: Persuade
  type: sanctionedSkill
  icon: convince
  system:
    key: persuade
    source: house
    kind: skill
    family: influence
    attribute: cha
    skillTags: [brb, dsp, lng]
    description: Bringing someone round with reasons and goodwill.
    uses: Recruiting a source, talking your way past a desk.
    synergies: [senseMotive]
    opposedBy: [will]
    results:
      criticalFailure: They will not listen to you again today.
      criticalSuccess: They offer more than you asked for.

- _id: gsSkBluff0000000
  name: Bluff
  type: sanctionedSkill
  icon: card-joker
  system:
    key: bluff
    source: house
    kind: skill
    family: influence
    attribute: cha
    skillTags: [dsp, lng]
    description: Being believed when you should not be.
    uses: Holding a cover story, feigning authority.
    synergies: [disguise]
    opposedBy: [senseMotive]
    results:
      criticalFailure: They see through you and play along.

- _id: gsSkIntimidate00
  name: Intimidate
  type: sanctionedSkill
  icon: angry-eyes
  system:
    key: intimidate
    source: author
    kind: skill
    family: influence
    attribute: cha
    skillTags: [dsp, vis]
    description: Making someone afraid to refuse. You must be able to see each other.
    uses: Breaking a suspect, facing down a gang.
    synergies: [crime]
    opposedBy: [will]
    results:
      criticalFailure: They call your bluff.
      criticalSuccess: They stay cowed after you leave.

- _id: gsSkBribe0000000
  name: Bribe
  type: sanctionedSkill
  icon: take-my-money
  system:
    key: bribe
    source: author
    kind: skill
    family: influence
    attribute: cha
    skillTags: [dsp, gro, lng]
    description: Knowing whom to pay, how much and how to put it. You need something to offer.
    uses: An unopened suitcase at customs, a look at a guest list.
    synergies: [bureaucracy, crime]
    opposedBy: [will]
    results:
      criticalFailure: They take the money and report you.
      criticalSuccess: It costs half of what you expected.

- _id: gsSkOratory00000
  name: Oratory
  type: sanctionedSkill
  icon: public-speaker
  system:
    key: oratory
    source: house
    kind: skill
    family: influence
    attribute: cha
    skillTags: [cwd, dsp, lng]
    description: Moving many people at once.
    uses: Calming an evacuation, turning a protest into a diversion.
    synergies: [persuade]
    results:
      criticalFailure: The crowd turns on you.

- _id: gsSkTechnology00
  name: Technology
  type: sanctionedSkill
  icon: microchip
  system:
    key: technology
    source: house
    kind: family
    attribute: int
    description: Making machines do what their owners did not intend.

- _id: gsSkComputerUse0
  name: Computer Use
  type: sanctionedSkill
  icon: laptop
  system:
    key: computerUse
    source: author
    kind: skill
    family: technology
    attribute: int
    skillTags: [cmt, cnc, gro]
    description: Finding, taking and changing what is held on computers. You need a terminal.
    uses: Breaking a login, wiping a night's footage.
    synergies: [securitySystems]
    opposedBy: [computerUse]
    results:
      criticalFailure: You are locked out and traced.
      criticalSuccess: No log shows that you were there.
      olympianSuccess: You leave yourself a way back in.

- _id: gsSkSecuritySyst
  name: Security Systems
  type: sanctionedSkill
  icon: cctv-camera
  system:
    key: securitySystems
    source: house
    kind: skill
    family: technology
    attribute: int
    skillTags: [ger, gsp, vis]
    description: Getting round cameras, alarms and sensors. It wants an electronics kit.
    uses: Blinding a camera, bridging a door contact.
    synergies: [computerUse, lockpicking]
    results:
      criticalFailure: The alarm goes off.
      criticalSuccess: The system goes on reporting that all is well.
      olympianSuccess: The rest of the circuit is yours too.

- _id: gsSkLockpicking0
  name: Lockpicking
  type: sanctionedSkill
  icon: lockpicks
  system:
    key: lockpicking
    source: house
    kind: skill
    family: technology
    attribute: dex
    skillTags: [cnc, ger, gsp, hdo]
    description: Opening locks without their keys. It wants picks.
    uses: An office door, a safe, a pair of handcuffs.
    synergies: [securitySystems]
    results:
      criticalFailure: The lock jams.
      criticalSuccess: The lock shows no mark.

- _id: gsSkDemolitions0
  name: Demolitions
  type: sanctionedSkill
  icon: time-bomb
  system:
    key: demolitions
    source: house
    kind: skill
    family: technology
    attribute: int
    skillTags: [cmt, cnc, gro, hdo]
    description: Setting and defusing charges. You need explosives or tools.
    uses: Breaching a wall, making a car bomb safe.
    synergies: [securitySystems]
    results:
      criticalFailure: It goes off now.
      criticalSuccess: The charge does exactly what you planned and no more.

- _id: gsSkSurveillance
  name: "*Surveillance"
  type: sanctionedSkill
  icon: radio-tower
  system:
    key: surveillance
    source: house
    kind: forte
    family: technology
    attribute: int
    description: Knowing where a microphone goes, and where theirs went.
    benefit: For every 10 ranks, add +1 to each face of a Technology check made to plant or find a bug.
    forteAim: faces

- _id: gsSkTradecraft00
  name: Tradecraft
  type: sanctionedSkill
  icon: spy
  system:
    key: tradecraft
    source: house
    kind: family
    attribute: int
    description: What an agent learns on the job.

- _id: gsSkBureaucracy0
  name: Bureaucracy
  type: sanctionedSkill
  icon: stamper
  system:
    key: bureaucracy
    source: author
    kind: skill
    family: tradecraft
    attribute: int
    skillTags: [brb, cmt, lng]
    description: Knowing how offices work and which form opens which door.
    uses: Pulling a file, hurrying a warrant.
    synergies: [forgery]
    results:
      criticalSuccess: It is done today, and nobody asks why.

- _id: gsSkCrime0000000
  name: Crime
  type: sanctionedSkill
  icon: robber
  system:
    key: crime
    source: author
    kind: skill
    family: tradecraft
    attribute: int
    skillTags: [dsp]
    description: Knowing the underworld and how it does things.
    uses: Finding a fence, recognising a crew by its methods.
    synergies: [bribe, intimidate]
    results:
      criticalFailure: The wrong people hear that you are asking.

- _id: gsSkForgery00000
  name: Forgery
  type: sanctionedSkill
  icon: quill-ink
  system:
    key: forgery
    source: house
    kind: skill
    family: tradecraft
    attribute: int
    skillTags: [cmt, ger, vis]
    description: Making papers that pass. It wants blanks and the right inks.
    uses: A passport, a signature, a movement order.
    synergies: [bureaucracy]
    opposedBy: [bureaucracy, spot]
    results:
      olympianSuccess: The issuing office would swear that it is theirs.

- _id: gsSkFirstAid0000
  name: First Aid
  type: sanctionedSkill
  icon: first-aid-kit
  system:
    key: firstAid
    source: house
    kind: skill
    family: tradecraft
    attribute: wis
    skillTags: [cnc, ger, gsp, hdo]
    description: Keeping someone alive until help comes. It wants a medical kit.
    uses: Stopping a bleed, bringing someone round.
    synergies: [notice]

- _id: gsSkVehicles0000
  name: Vehicles
  type: sanctionedSkill
  icon: steering-wheel
  system:
    key: vehicles
    source: house
    kind: family
    attribute: dex
    description: Handling anything with an engine. Roll the family itself for boats and other craft.

- _id: gsSkDrive0000000
  name: Drive
  type: sanctionedSkill
  icon: city-car
  system:
    key: drive
    source: house
    kind: skill
    family: vehicles
    attribute: dex
    skillTags: [hdo, vis]
    description: Cars, vans and motorcycles, at speed.
    uses: Losing a tail, running a roadblock.
    synergies: [spot]
    opposedBy: [drive]
    results:
      criticalFailure: You crash.

- _id: gsSkPilot0000000
  name: Pilot
  type: sanctionedSkill
  icon: helicopter
  system:
    key: pilot
    source: house
    kind: skill
    family: vehicles
    attribute: dex
    skillTags: [cmt, hdo, vis]
    description: Flying aeroplanes and helicopters.
    uses: Staying under radar, landing on a roof.
    synergies: [drive]
    opposedBy: [pilot]

- _id: gsSkGetaway00000
  name: "*Getaway"
  type: sanctionedSkill
  icon: car-wheel
  system:
    key: getaway
    source: house
    kind: forte
    family: vehicles
    attribute: dex
    description: Knowing every side street.
    benefit: For every 10 ranks, add +1 to each face of a Vehicles check made to shake off pursuit.
    forteAim: faces

- _id: gsSkReactions000
  name: Reactions
  type: sanctionedSkill
  icon: lightning-frequency
  system:
    key: reactions
    source: house
    kind: secondary
    attribute: dex
    description: How soon you act. Its successes against difficulty 10 are your initiative.
    uses: Drawing first, catching what falls.
    synergies: [awareness]

- _id: gsSkFortitude000
  name: Fortitude
  type: sanctionedSkill
  icon: heart-shield
  system:
    key: fortitude
    counterAim: hitPoints
    source: house
    kind: secondary
    attribute: con
    description: The saving throw against what attacks the body.
    uses: Poison, gas, a third night without sleep.

- _id: gsSkReflex000000
  name: Reflex
  type: sanctionedSkill
  icon: avoidance
  system:
    key: reflex
    counterAim: defence
    source: house
    kind: secondary
    attribute: dex
    skillTags: [acp]
    description: The saving throw against sudden danger.
    uses: A blast, a collapsing floor.

- _id: gsSkWill00000000
  name: Will
  type: sanctionedSkill
  icon: brain
  system:
    key: will
    source: house
    kind: secondary
    attribute: wis
    description: The saving throw against fear and pressure.
    uses: Interrogation, temptation, panic.

- _id: gsSkBreakDoors00
  name: Break Doors
  type: sanctionedSkill
  icon: broken-wall
  system:
    key: breakDoors
    source: author
    kind: secondary
    attribute: str
    skillTags: [flt]
    description: Forcing what is shut or bolted down.
    uses: Kicking in a door, bending a grille.
    results:
      criticalSuccess: It gives way at the first blow and you are through.

- _id: gsSkHoldBreath00
  name: Hold Breath
  type: sanctionedSkill
  icon: lungs
  system:
    key: holdBreath
    source: author
    kind: secondary
    attribute: con
    description: Going without air.
    uses: A flooded culvert, a room full of smoke.
    synergies: [swim]

- _id: gsSkAwareness000
  name: Awareness
  type: sanctionedSkill
  icon: radar-sweep
  system:
    key: awareness
    counterAim: initiative
    source: author
    kind: secondary
    attribute: wis
    description: The feeling that something is wrong, before you can say what.
    uses: Sensing an ambush, waking as the door opens.
    synergies: [notice]

- _id: gsSkRecall000000
  name: Recall
  type: sanctionedSkill
  icon: archive-research
  system:
    key: recall
    source: house
    kind: secondary
    attribute: int
    description: Remembering exactly what you saw or read.
    uses: A number plate, a face from an old briefing.
