- _id: st20ArmChainmail
  name: Chainmail
  type: skillTwentyArmour
  icon: chain-mail
  system:
    key: chainmail
    source: author
    defence: { primitive: 6, firearm: 2, laser: 0, energy: 0 }
    price: 200
    weight: 11
    description: |-
      A shirt of linked rings. It turns blades, arrows and fists, slows a bullet a little, and does nothing against
      a beam.

- _id: st20ArmKevlar000
  name: Kevlar
  type: skillTwentyArmour
  icon: kevlar-vest
  system:
    key: kevlar
    source: author
    defence: { primitive: 2, firearm: 6, laser: 0, energy: 0 }
    price: 350
    weight: 3
    description: |-
      A woven vest made to stop bullets. It is some help against blades and arrows, and none against a beam.

- _id: st20ArmReflectiv
  name: Reflective Armour
  type: skillTwentyArmour
  icon: shield-reflect
  system:
    key: reflectiveArmour
    source: author
    defence: { primitive: 2, firearm: 2, laser: 6, energy: 2 }
    price: 700
    weight: 5
    description: Mirrored plates that scatter laser light, and give a little cover from everything else.
