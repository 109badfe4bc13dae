- _id: discArLeatherArm
  name: Leather Armour
  type: disciplinesArmour
  icon: leather-armor
  system:
    key: leatherArmour
    source: house
    kind: light
    reduction: 1
    penalty: 1
    description: >-
      Hardened hide that turns a careless cut. It is too light for Strength Defense.
    price: 15
    weight: 5

- _id: discArChainMail0
  name: Chain Mail
  type: disciplinesArmour
  icon: chain-mail
  system:
    key: chainMail
    source: house
    kind: medium
    reduction: 2
    penalty: 2
    description: >-
      A knee-length coat of rings. With a shield it meets the requirement of Strength Defense.
    price: 90
    weight: 14

- _id: discArPlateArmou
  name: Plate Armour
  type: disciplinesArmour
  icon: breastplate
  system:
    key: plateArmour
    source: house
    kind: heavy
    reduction: 3
    penalty: 3
    description: >-
      Steel from head to foot, and no help at a dinner party. With a shield or a medium or heavy weapon it meets the
      requirement of Constitution Defense.
    price: 500
    weight: 25

- _id: discArShield0000
  name: Shield
  type: disciplinesArmour
  icon: round-shield
  system:
    key: shield
    source: house
    kind: shield
    reduction: 0
    penalty: 0
    description: >-
      It stops no wounds by itself. Its worth is that, with armour, it lets Strength Defense or Constitution Defense
      use your primary skill.
    price: 10
    weight: 4
