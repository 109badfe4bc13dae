- _id: discWpDagger0000
  name: Dagger
  type: disciplinesWeapon
  icon: plain-dagger
  system:
    key: dagger
    source: house
    ability: str
    heft: light
    cap: 2
    lethal: true
    description: >-
      Short, easy to hide, and rarely fatal at the first stroke.
    price: 4
    weight: 0.4
    range: { near: 2 }

- _id: discWpCudgel0000
  name: Cudgel
  type: disciplinesWeapon
  icon: wood-club
  system:
    key: cudgel
    source: house
    ability: str
    heft: light
    cap: 3
    lethal: false
    description: >-
      For taking someone alive. It deals Strength wounds, so its victim ends up unconscious.
    price: 1
    weight: 1
    range: { near: 2 }

- _id: discWpQuartersta
  name: Quarterstaff
  type: disciplinesWeapon
  icon: bo
  system:
    key: quarterstaff
    source: house
    ability: str
    heft: medium
    cap: 3
    lethal: false
    description: >-
      A traveller's weapon that passes for a walking stick. It deals Strength wounds.
    price: 1
    weight: 2
    range: { near: 2 }

- _id: discWpMace000000
  name: Mace
  type: disciplinesWeapon
  icon: flanged-mace
  system:
    key: mace
    source: house
    ability: str
    heft: medium
    cap: 3
    lethal: true
    description: >-
      An iron head on a short haft, with no edge to keep.
    price: 12
    weight: 2
    range: { near: 2 }

- _id: discWpSpear00000
  name: Spear
  type: disciplinesWeapon
  icon: barbed-spear
  system:
    key: spear
    source: house
    ability: str
    heft: medium
    cap: 3
    lethal: true
    description: >-
      Cheap, long and quickly learnt, which is why every town watch has a rack of them.
    price: 6
    weight: 2
    range: { near: 4 }

- _id: discWpLongsword0
  name: Longsword
  type: disciplinesWeapon
  icon: broadsword
  system:
    key: longsword
    source: house
    ability: str
    heft: medium
    cap: 4
    lethal: true
    description: >-
      A soldier's blade that leaves a hand free for a shield.
    price: 30
    weight: 1.5
    range: { near: 2 }

- _id: discWpGreatsword
  name: Greatsword
  type: disciplinesWeapon
  icon: two-handed-sword
  system:
    key: greatsword
    source: house
    ability: str
    heft: heavy
    cap: 5
    lethal: true
    description: >-
      It takes both hands, and nothing hits harder. The cap of 5 is the one weapon figure that the author suggests.
    price: 60
    weight: 3
    range: { near: 2 }

- _id: discWpSling00000
  name: Sling
  type: disciplinesWeapon
  icon: sling
  system:
    key: sling
    source: house
    ability: dex
    heft: light
    cap: 2
    lethal: true
    description: >-
      A strip of leather and whatever stones are lying about.
    price: 1
    weight: 0.1
    range: { near: 20, far: 60 }

- _id: discWpShortbow00
  name: Shortbow
  type: disciplinesWeapon
  icon: pocket-bow
  system:
    key: shortbow
    source: house
    ability: dex
    heft: light
    cap: 3
    lethal: true
    description: >-
      A hunter's bow, handy among trees or from the saddle.
    price: 20
    weight: 1
    range: { near: 30, far: 100 }

- _id: discWpCrossbow00
  name: Crossbow
  type: disciplinesWeapon
  icon: crossbow
  system:
    key: crossbow
    source: house
    ability: dex
    heft: medium
    cap: 4
    lethal: true
    description: >-
      Slow to wind, and able to drop a man in mail.
    price: 45
    weight: 4
    range: { near: 40, far: 120 }
