- _id: rdxArPaddedJacke
  name: Padded Jacket
  type: reduxArmour
  icon: moncler-jacket
  system:
    key: paddedJacket
    source: house
    reduction: 1
    price: 80
    weight: 1.5
    description: Street wear that will turn a careless knife.

- _id: rdxArWovenCoat00
  name: Woven Coat
  type: reduxArmour
  icon: pirate-coat
  system:
    key: wovenCoat
    source: house
    reduction: 2
    price: 400
    weight: 2.5
    description: A long coat lined with ballistic cloth. It passes in any restaurant.

- _id: rdxArBallisticVe
  name: Ballistic Vest
  type: reduxArmour
  icon: kevlar-vest
  system:
    key: ballisticVest
    source: house
    reduction: 4
    price: 600
    weight: 4
    description: Standard issue for guards, and obvious under anything but a parka.

- _id: rdxArRiotShell00
  name: Riot Shell
  type: reduxArmour
  icon: chest-armor
  system:
    key: riotShell
    source: house
    reduction: 6
    price: 1800
    weight: 12
    description: Hard plates from neck to shin. Nobody wears it to talk.
