- _id: s20ArNormalCloth
  name: Normal Clothes
  type: simpleTwentyArmour
  icon: t-shirt
  system:
    key: normalClothes
    source: author
    slot: suit
    reduction: 1
    penalty: 0
    description: |
      Whatever you put on this morning. It is a little better than bare skin.
    price: 40
    weight: 1

- _id: s20ArHeavyWorkCl
  name: Heavy Work Clothes
  type: simpleTwentyArmour
  icon: moncler-jacket
  system:
    key: heavyWorkClothes
    source: author
    slot: suit
    reduction: 2
    penalty: 1
    description: |
      Padded overalls, motorcycle leathers or a thick coat, with boots and gloves.
    price: 120
    weight: 3

- _id: s20ArLightBodyAr
  name: Light Body Armour
  type: simpleTwentyArmour
  icon: armor-vest
  system:
    key: lightBodyArmour
    source: author
    slot: suit
    reduction: 3
    penalty: 2
    description: |
      A soft vest of the kind that police wear on patrol.
    price: 500
    weight: 4

- _id: s20ArKevlarPlate
  name: Kevlar Plates
  type: simpleTwentyArmour
  icon: kevlar-vest
  system:
    key: kevlarPlates
    source: author
    slot: suit
    reduction: 4
    penalty: 5
    description: |
      A military carrier with hard inserts. It stops any knife, and you will not be climbing in it.
    price: 1400
    weight: 10

- _id: s20ArHelm0000000
  name: Helm
  type: simpleTwentyArmour
  icon: full-motorcycle-helmet
  system:
    key: helm
    source: author
    slot: helm
    reduction: 1
    penalty: 0
    description: |
      A hard hat, a crash helmet or a soldier's. Its damage reduction adds to that of your suit.
    price: 90
    weight: 1.5
