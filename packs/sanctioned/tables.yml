- _id: gsTbCoverNames00
  key: names
  name: Cover Names
  icon: passport
  description: A name for a passport, and the job that goes with it.
  results:
    - Anneke Dorsman, tulip exporter
    - Bruno Castellane, piano tuner
    - Clara Whitsun, loss adjuster
    - Dario Menkes, lift engineer
    - Edda Solvang, travel writer
    - Felix Amadou, wine buyer
    - Greta Palenko, interpreter
    - Hamid Torrance, dental salesman
    - Irena Quayle, chess coach
    - Jonas Obrecht, bridge inspector
    - Katya Fairlie, wedding photographer
    - Leon Abimbo, marine insurer
    - Marit Oyelaran, seed collector
    - Nikos Thackery, ferry purser
    - Odile Brandvold, picture restorer
    - Pavel Ashdown, football scout
    - Rosa Imrie, locum vet
    - Stefan Okoro-Lind, auditor
    - Thea Marchbanks, harpist
    - Viktor Sallow, retired

- _id: gsTbCodeNames000
  key: codenames
  name: Code Names
  icon: stamper
  description: For an agent, a source or an operation.
  results:
    - BRAMBLE
    - CANDLEWICK
    - DRAWBRIDGE
    - FIELDFARE
    - GASLIGHT
    - HALFPENNY
    - INKWELL
    - JACKDAW
    - KETTLE
    - LYCHGATE
    - MARZIPAN
    - NIGHTJAR
    - OFFCUT
    - PARASOL
    - QUINCE
    - ROOKERY
    - SEXTANT
    - THIMBLE
    - VESTRY
    - WINDFALL

- _id: gsTbPocketLitter
  key: loot
  name: Pocket Litter
  icon: briefcase
  description: What a search of a person, a car or a hotel room turns up.
  results:
    - { text: "`[[/r 2d6 * 50]]` in three currencies.", weight: 3 }
    - { text: A hotel key card with no hotel on it., weight: 2 }
    - { item: gear/piercingMagazine, weight: 2 }
    - { item: gear/coverPapers, text: The photograph has not been stuck in yet. }
    - { item: gear/dartPen }
    - { item: gear/knockoutDrops, text: Labelled as eye drops. }
    - { item: gear/fatEnvelope, text: Addressed to someone in your own service. }
    - { item: gear/trackingTag, text: It is switched on. }
    - { item: gear/antidote, text: There is no hint of what for. }
    - { item: weapons/holdoutPistol, text: Taped under a drawer. }
    - Half of a banknote, cut in a zigzag.
    - A paperback with pinholes under some of the letters.
    - A left-luggage ticket from the central station.
    - A photograph of the agents, taken this morning.
    - Two tickets for tonight's opera.
    - A letter of resignation, unsigned and much folded.

- _id: gsTbComplication
  key: complications
  name: Complications
  icon: hazard-sign
  description: For a check that brings no successes, or an operation that is going to plan.
  results:
    - The shift changes early.
    - Someone knows an agent from another job, and by another name.
    - The gear breaks. Checks that call for it are made without, until it is replaced.
    - "The lock, the system or the story is better than the file said: the level rises by 1."
    - Head office rings, and wants the target alive after all.
    - A friendly service is running its own operation in the same building.
    - The getaway car is being towed.
    - A child has seen everything, and wants to help.
    - The radio goes dead. `[[/check awareness 14]]` notices before it matters.
    - The source wants to bring their mother.
    - { actor: gsAcPoliceDetect, text: Would like a word about last night. }
    - { actor: gsAcRivalAgent00, text: Got here five minutes ago. }
