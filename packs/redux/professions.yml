- _id: rdxPrBodyguard00
  name: Bodyguard
  type: reduxProfession
  icon: kevlar-vest
  system:
    key: bodyguard
    source: house
    skills: [firearms, brawl, dodge, reactions, observe, intimidate, drive, firstAid, streetLore, run]
    description: Paid to notice trouble first, and to be in its way when it comes.

- _id: rdxPrStreetDocto
  name: Street Doctor
  type: reduxProfession
  icon: doctor-face
  system:
    key: streetDoctor
    source: house
    skills:
      [
        surgery,
        diagnoseIllness,
        firstAid,
        implantRepair,
        electronics,
        computerUse,
        biology,
        chemistry,
        readPeople,
        study,
      ]
    description: Treats the people whom no insurer will, and keeps no records.

- _id: rdxPrDataThief00
  name: Data Thief
  type: reduxProfession
  icon: laptop
  system:
    key: dataThief
    source: house
    skills:
      [hacking, computerUse, electronics, mathematics, investigate, lockpicking, deceive, sneak, streetLore, study]
    description: Takes a copy and leaves the original, so that nobody knows to complain.

- _id: rdxPrCourier0000
  name: Courier
  type: reduxProfession
  icon: full-motorcycle-helmet
  system:
    key: courier
    source: house
    skills: [drive, pilot, mechanics, run, climb, dodge, reactions, endure, streetLore, observe]
    description: Carries what cannot be trusted to a network, by whichever way is open.

- _id: rdxPrPrivateInve
  name: Private Investigator
  type: reduxProfession
  icon: magnifying-glass
  system:
    key: privateInvestigator
    source: house
    skills: [investigate, observe, shadow, readPeople, law, disguise, lockpicking, computerUse, firearms, streetLore]
    description: Finds out what the client already suspects, and then what the client left out.

- _id: rdxPrNegotiator0
  name: Negotiator
  type: reduxProfession
  icon: shaking-hands
  system:
    key: negotiator
    source: house
    skills: [persuade, deceive, readPeople, finance, law, composure, style, japanese, spanish, gamble]
    description: Speaks for those who cannot be seen in the same room, for a share of the difference.
