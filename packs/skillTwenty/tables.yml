- _id: st20TableSalvage
  key: salvage
  name: Salvage
  icon: cardboard-box
  description: What a locker on a dead ship holds.
  results:
    - { text: Ration bars in a flavour that was withdrawn for good reason., weight: 2 }
    - A child's drawing of this ship, with one room too many.
    - { item: weapons/dagger, text: It has been used to tally forty days on the door. }
    - item: weapons/laserPistol
    - item: armour/kevlar
