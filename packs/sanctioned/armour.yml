- _id: gsArArmouredJack
  name: Armoured Jacket
  type: sanctionedArmour
  icon: leather-vest
  system:
    key: armouredJacket
    source: house
    reduction: 1
    penalty: 0
    price: 400
    weight: 1.5
    description: Street clothes with a cut-proof lining.

- _id: gsArConcealedVes
  name: Concealed Vest
  type: sanctionedArmour
  icon: kevlar
  system:
    key: concealedVest
    source: house
    reduction: 2
    penalty: 1
    price: 650
    weight: 2
    description: Soft armour that passes under a shirt.

- _id: gsArTacticalVest
  name: Tactical Vest
  type: sanctionedArmour
  icon: kevlar-vest
  system:
    key: tacticalVest
    source: house
    reduction: 4
    penalty: 2
    price: 1300
    weight: 8
    description: Ceramic plates and pouches. Nobody mistakes it for anything else.

- _id: gsArAssaultArmou
  name: Assault Armour
  type: sanctionedArmour
  icon: chest-armor
  system:
    key: assaultArmour
    source: house
    reduction: 6
    penalty: 4
    price: 3200
    weight: 15
    description: Plates, helmet and limb guards, for the first one through the door.
