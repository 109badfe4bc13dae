- _id: discTbNames00000
  key: names
  name: Names
  icon: id-card
  description: Someone whom the heroes have just asked for a name.
  results:
    - Agnes Thatch
    - Bertram the Lesser
    - Cecily Underbough
    - Drogo Eelman
    - Edda Ninefingers
    - Fulk of the Weir
    - Gisela Marrow
    - Hob Tallow
    - Isolt Greywether
    - Jocelin Pike
    - Kenelm the Unready
    - Lettice Crow
    - Mabon Saltway
    - Nest Harrower
    - Odo Longbarrow
    - Petronel Ash
    - Ranulf Twice-Hanged
    - Sibley Moss
    - Tancred Goodale
    - Wymond the Late

- _id: discTbChestsandS
  key: loot
  name: Chests and Saddlebags
  icon: locked-chest
  description: What turns up in a search.
  results:
    - text: "`[[/r 3d6]]` coins, some of them clipped."
      weight: 3
    - A cheese that could stop an arrow.
    - A pardon, signed and sealed, with the name left blank.
    - item: gear/healingDraught
      text: Labelled in a child's hand.
    - { item: gear/plumBrandy }
    - item: gear/firePot
      text: Packed in straw, which seems unwise.
    - item: gear/thievesTools
      text: Inside a hollow prayer book.
    - { item: gear/holyWater }
    - { item: gear/smellingSalts }
    - item: gear/greyCloak
      text: It takes a moment to find again.
    - { item: gear/bladeVenom }
    - { item: gear/saintsKnucklebone }
    - { item: gear/mistInABottle }
    - item: weapons/longsword
      text: With another family's crest filed off.
    - item: gear/ringOfTheQuietHeart
      text: Still on the finger.
    - A map of this valley that shows one village too many.
    - A love letter to the reeve, from the reeve's enemy.
    - An egg, warm, and too heavy.

- _id: discTbComplicati
  key: complications
  name: Complications
  icon: hazard-sign
  description: For a failed check that should not simply stop the story.
  results:
    - "It works, and leaves you spent: `[[/damage 1 Strength]]`."
    - "Everyone saw that: `[[/damage 1 Charisma]]`."
    - "You turn an ankle: `[[/damage 2 Dexterity]]`."
    - "The more you think about it, the angrier you get: `[[/damage 1 Wisdom]]`."
    - "Fog comes down, and the path is not where you left it: `[[/check wisUse 15]]`."
    - The bank gives way. Make `[[/check dexDefense 15]]` or lose something to the river.
    - actor: discAcWolf000000
      text: Three have been following since noon.
    - actor: discAcWitchFinde
      text: Saw that, and is writing it down.
    - actor: discAcMarshLight
      text: Offers to show the way.
    - It is a holy day here, and whatever you are doing is forbidden on it.
    - Someone claims to be a hero's cousin, and can prove it.
    - The ale was off. Make `[[/check conDefense 15]]` or be Poisoned until morning.
