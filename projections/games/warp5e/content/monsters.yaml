# Figures from the SRD. ../NOTICE.md has the licence.
monster:
  Acolyte:
    creature_type: humanoid
    size: medium
    ac: 10
    hit_dice: 2d8
    max_hp: 9
    abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 14, cha: 11}
    skills: [medicine, religion]
    skill_bonuses: {medicine: 4, religion: 2}
    xp_value: 50
    spellcasting:
      dc: 12
      attack_bonus: 4
      level: 1
      ability: wis
      spells: {Light: null, Sacred Flame: null, Thaumaturgy: null, Bless: null, Cure Wounds: null, Sanctuary: null}
    actions: [{name: Club, attack: {bonus: 2}, damage: '1d4 [bludgeoning]'}]
  Animated Armor:
    creature_type: construct
    size: medium
    ac: 18
    hit_dice: 6d8+6
    max_hp: 33
    speed: 25
    abilities: {str: 14, dex: 11, con: 13, int: 1, wis: 3, cha: 1}
    xp_value: 200
    immunities: [poison, psychic]
    condition_immunities: [blinded, charmed, deafened, exhaustion, frightened, paralyzed, petrified, poisoned]
    actions:
      - {name: Slam, attack: {bonus: 4}, damage: '1d6+2 [bludgeoning]'}
      - {name: Multiattack, sequence: [Slam, Slam]}
    traits:
      Antimagic Susceptibility: 'Incapacitated in antimagic. Dispel Magic: a CON save, or unconscious for a minute.'
      False Appearance: Passes for plain armour while it keeps still.
      Senses: blindsight 60 ft. (blind beyond this radius)
  Bandit:
    creature_type: humanoid
    size: medium
    ac: 12
    hit_dice: 2d8+2
    max_hp: 11
    abilities: {str: 11, dex: 12, con: 12, int: 10, wis: 10, cha: 10}
    xp_value: 25
    actions:
      - {name: Scimitar, attack: {bonus: 3}, damage: '1d6+1 [slashing]'}
      - {name: Light Crossbow, attack: {bonus: 3, range: ranged}, damage: '1d8+1 [piercing]'}
  Bandit Captain:
    creature_type: humanoid
    size: medium
    level: 2
    ac: 15
    hit_dice: 10d8+20
    max_hp: 65
    abilities: {str: 15, dex: 16, con: 14, int: 14, wis: 11, cha: 14}
    saves: {str: 4, dex: 5, wis: 2}
    skills: [athletics, deception]
    skill_bonuses: {athletics: 4, deception: 4}
    xp_value: 450
    actions:
      - {name: Scimitar, attack: {bonus: 5}, damage: '1d6+3 [slashing]'}
      - {name: Dagger, attack: {bonus: 5}, damage: '1d4+3 [piercing]'}
      - {name: Multiattack, sequence: [Scimitar, Scimitar, Dagger]}
      - {name: Multiattack (Dagger), sequence: [Dagger, Dagger]}
      - {name: Parry, reaction: {to: attacked, add: 2}, if: '@range == "melee"', uses: {max: 1, reset: turn}}
  Black Bear:
    creature_type: beast
    size: medium
    ac: 11
    hit_dice: 3d8+6
    max_hp: 19
    speed: 40
    abilities: {str: 15, dex: 10, con: 14, int: 2, wis: 12, cha: 7}
    xp_value: 100
    actions:
      - {name: Bite, attack: {bonus: 3}, damage: '1d6+2 [piercing]'}
      - {name: Claws, attack: {bonus: 3}, damage: '2d4+2 [slashing]'}
      - {name: Multiattack, sequence: [Bite, Claws]}
    traits: {Keen Smell: Advantage on Perception by smell., Speed: 'walk 40 ft., climb 30 ft.'}
  Boar:
    creature_type: beast
    size: medium
    ac: 11
    hit_dice: 2d8+2
    max_hp: 11
    speed: 40
    abilities: {str: 13, dex: 11, con: 12, int: 2, wis: 9, cha: 5}
    xp_value: 50
    actions:
      - {name: Tusk, attack: {bonus: 3}, damage: '1d6+1 [slashing]'}
      - name: Charge
        description: After a straight run of 20 feet.
        reaction: {to: hit, extra_damage: '1d6 [slashing]'}
        save: {against: str, dc: 11}
        effect: {condition: prone}
      - name: Relentless
        when: dropped
        if: '@event.amount <= 7'
        do: [{survive: 1}]
        uses: {max: 1, reset: short_rest}
  Brown Bear:
    creature_type: beast
    size: large
    ac: 11
    hit_dice: 4d10+12
    max_hp: 34
    speed: 40
    abilities: {str: 19, dex: 10, con: 16, int: 2, wis: 13, cha: 7}
    skills: [perception]
    skill_bonuses: {perception: 3}
    xp_value: 200
    actions:
      - {name: Bite, attack: {bonus: 5}, damage: '1d8+4 [piercing]'}
      - {name: Claws, attack: {bonus: 5}, damage: '2d6+4 [slashing]'}
      - {name: Multiattack, sequence: [Bite, Claws]}
    traits: {Keen Smell: Advantage on Perception by smell., Speed: 'walk 40 ft., climb 30 ft.'}
  Bugbear:
    creature_type: humanoid
    size: medium
    ac: 16
    hit_dice: 5d8+5
    max_hp: 27
    abilities: {str: 15, dex: 14, con: 13, int: 8, wis: 11, cha: 9}
    skills: [stealth, survival]
    skill_bonuses: {stealth: 6, survival: 2}
    xp_value: 200
    actions:
      - {name: Morningstar, attack: {bonus: 4}, damage: '2d8+2 [piercing]'}
      - {name: Javelin, attack: {bonus: 4}, damage: '2d6+2 [piercing]'}
      - {name: Javelin (ranged), attack: {bonus: 4, range: ranged}, damage: '1d6+2 [piercing]'}
      - name: Surprise Attack
        description: 'Against a surprised foe, in the first round.'
        reaction: {to: hit, extra_damage: 2d6}
    traits: {Senses: darkvision 60 ft.}
  Commoner:
    creature_type: humanoid
    size: medium
    ac: 10
    hit_dice: 1d8
    max_hp: 4
    abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}
    xp_value: 10
    actions: [{name: Club, attack: {bonus: 2}, damage: '1d4 [bludgeoning]'}]
  Cultist:
    creature_type: humanoid
    size: medium
    ac: 12
    hit_dice: 2d8
    max_hp: 9
    abilities: {str: 11, dex: 12, con: 10, int: 10, wis: 11, cha: 10}
    skills: [deception, religion]
    skill_bonuses: {deception: 2, religion: 2}
    xp_value: 25
    modifiers: [{name: Dark Devotion, to: save, add: advantage, if: '@against.charmed or @against.frightened'}]
    actions: [{name: Scimitar, attack: {bonus: 3}, damage: '1d6+1 [slashing]'}]
  Dire Wolf:
    creature_type: beast
    size: large
    ac: 14
    hit_dice: 5d10+10
    max_hp: 37
    speed: 50
    abilities: {str: 17, dex: 15, con: 15, int: 3, wis: 12, cha: 7}
    skills: [perception, stealth]
    skill_bonuses: {perception: 3, stealth: 4}
    xp_value: 200
    actions:
      - name: Bite
        attack: {bonus: 5}
        save: {against: str, dc: 13}
        damage: '2d6+3 [piercing]'
        effect: {condition: prone}
    traits:
      Keen Hearing and Smell: Advantage on Perception by ear or smell.
      Pack Tactics: Advantage to hit a foe that an able ally stands beside.
  Ghoul:
    creature_type: undead
    size: medium
    ac: 12
    hit_dice: 5d8
    max_hp: 22
    abilities: {str: 13, dex: 15, con: 10, int: 7, wis: 10, cha: 6}
    xp_value: 200
    immunities: [poison]
    condition_immunities: [poisoned, charmed, exhaustion]
    actions:
      - {name: Bite, attack: {bonus: 2}, damage: '2d6+2 [piercing]'}
      - name: Claws
        attack: {bonus: 4}
        save: {against: con, dc: 10}
        damage: '2d4+2 [slashing]'
        effect: {condition: paralyzed, minutes: 1, save_ends: {against: con}}
        affects: 'not @target.kin.elf and @target.type != "undead"'
    traits: {Senses: darkvision 60 ft.}
  Giant Bat:
    creature_type: beast
    size: large
    ac: 13
    hit_dice: 4d10
    max_hp: 22
    speed: 10
    abilities: {str: 15, dex: 16, con: 11, int: 2, wis: 12, cha: 6}
    xp_value: 50
    actions: [{name: Bite, attack: {bonus: 4}, damage: '1d6+2 [piercing]'}]
    traits:
      Echolocation: No blindsight while deaf.
      Keen Hearing: Advantage on Perception by ear.
      Senses: blindsight 60 ft.
      Speed: 'walk 10 ft., fly 60 ft.'
  Giant Centipede:
    creature_type: beast
    size: small
    ac: 13
    hit_dice: 1d6+1
    max_hp: 4
    abilities: {str: 5, dex: 14, con: 12, int: 1, wis: 7, cha: 3}
    xp_value: 50
    actions:
      - name: Bite
        attack: {bonus: 4}
        save: {against: con, dc: 11, damage: '3d6 [poison]'}
        damage: '1d4+2 [piercing]'
        knocks_out: {condition: poisoned, hours: 1, brings: [paralyzed]}
    traits:
      Senses: blindsight 30 ft.
      Speed: 'walk 30 ft., climb 30 ft.'
  Giant Rat:
    creature_type: beast
    size: small
    ac: 12
    hit_dice: 2d6
    max_hp: 7
    abilities: {str: 7, dex: 15, con: 11, int: 2, wis: 10, cha: 4}
    xp_value: 25
    actions: [{name: Bite, attack: {bonus: 4}, damage: '1d4+2 [piercing]'}]
    traits:
      Keen Smell: Advantage on Perception by smell.
      Pack Tactics: Advantage to hit a foe that an able ally stands beside.
      Senses: darkvision 60 ft.
  Giant Spider:
    creature_type: beast
    size: large
    ac: 14
    hit_dice: 4d10+4
    max_hp: 26
    abilities: {str: 14, dex: 16, con: 12, int: 2, wis: 11, cha: 4}
    skills: [stealth]
    skill_bonuses: {stealth: 7}
    xp_value: 200
    actions:
      - name: Bite
        attack: {bonus: 5}
        save: {against: con, dc: 11, on_success: half, damage: '2d8 [poison]'}
        damage: '1d8+3 [piercing]'
        knocks_out: {condition: poisoned, hours: 1, brings: [paralyzed]}
      - name: Web
        attack: {bonus: 5, range: ranged}
        effect:
          condition: restrained
          actions:
            - {name: Break free, do: [{check: {against: str, dc: 12}, success: [{remove_condition: restrained}]}]}
        recharge: 5
        by_hand: 'The web has AC 10 and 5 HP. Fire does it double damage, and bludgeoning, poison and psychic none.'
    traits:
      Spider Climb: Climbs walls and ceilings with no check.
      Web Sense: Feels whoever touches its web.
      Web Walker: Webs do not slow it.
      Web: 'The web has AC 10 and 5 HP. Fire does it double damage, and bludgeoning, poison and psychic none.'
      Senses: 'blindsight 10 ft., darkvision 60 ft.'
      Speed: 'walk 30 ft., climb 30 ft.'
  Giant Wolf Spider:
    creature_type: beast
    size: medium
    ac: 13
    hit_dice: 2d8+2
    max_hp: 11
    speed: 40
    abilities: {str: 12, dex: 16, con: 13, int: 3, wis: 12, cha: 4}
    skills: [perception, stealth]
    skill_bonuses: {perception: 3, stealth: 7}
    xp_value: 50
    actions:
      - name: Bite
        attack: {bonus: 3}
        save: {against: con, dc: 11, on_success: half, damage: '2d6 [poison]'}
        damage: '1d6+1 [piercing]'
        knocks_out: {condition: poisoned, hours: 1, brings: [paralyzed]}
    traits:
      Spider Climb: Climbs walls and ceilings with no check.
      Web Sense: Feels whoever touches its web.
      Web Walker: Webs do not slow it.
      Senses: 'blindsight 10 ft., darkvision 60 ft.'
      Speed: 'walk 40 ft., climb 40 ft.'
  Gnoll:
    creature_type: humanoid
    size: medium
    ac: 15
    hit_dice: 5d8
    max_hp: 22
    abilities: {str: 14, dex: 12, con: 11, int: 6, wis: 10, cha: 7}
    xp_value: 100
    actions:
      - {name: Bite, attack: {bonus: 4}, damage: '1d4+2 [piercing]'}
      - {name: Spear, attack: {bonus: 4, two_handed_damage: '1d8+2 [piercing]'}, damage: '1d6+2 [piercing]'}
      - {name: Longbow, attack: {bonus: 3, range: ranged}, damage: '1d8+1 [piercing]'}
    traits:
      Rampage: 'On dropping a foe in melee: half a move and a Bite, as a bonus action.'
      Senses: darkvision 60 ft.
  Goblin:
    creature_type: humanoid
    size: small
    ac: 15
    hit_dice: 2d6
    max_hp: 7
    abilities: {str: 8, dex: 14, con: 10, int: 10, wis: 8, cha: 8}
    skills: [stealth]
    skill_bonuses: {stealth: 6}
    xp_value: 50
    actions:
      - {name: Scimitar, attack: {bonus: 4}, damage: '1d6+2 [slashing]'}
      - {name: Shortbow, attack: {bonus: 4, range: ranged}, damage: '1d6+2 [piercing]'}
    traits: {Nimble Escape: Disengage or Hide as a bonus action., Senses: darkvision 60 ft.}
  Guard:
    creature_type: humanoid
    size: medium
    ac: 16
    hit_dice: 2d8+2
    max_hp: 11
    abilities: {str: 13, dex: 12, con: 12, int: 10, wis: 11, cha: 10}
    skills: [perception]
    skill_bonuses: {perception: 2}
    xp_value: 25
    actions: [{name: Spear, attack: {bonus: 3, two_handed_damage: '1d8+1 [piercing]'}, damage: '1d6+1 [piercing]'}]
  Harpy:
    creature_type: monstrosity
    size: medium
    ac: 11
    hit_dice: 7d8+7
    max_hp: 38
    speed: 20
    abilities: {str: 12, dex: 13, con: 12, int: 7, wis: 10, cha: 13}
    xp_value: 200
    actions:
      - {name: Claws, attack: {bonus: 3}, damage: '2d4+1 [slashing]'}
      - {name: Club, attack: {bonus: 3}, damage: '1d4+1 [bludgeoning]'}
      - name: Luring Song
        save: {against: wis, dc: 11}
        effect: {condition: charmed, save_ends: {against: wis}, brings: [incapacitated]}
        affects: '@target.type == "humanoid" or @target.type == "giant"'
        magical: true
        by_hand: 'The charmed walk toward her. They also save when hurt by another, and before entering danger. It ends when she stops singing, and who saves is proof against it for a day.'
      - {name: Multiattack, sequence: [Claws, Club]}
    traits:
      Luring Song: 'The charmed walk toward her. They also save when hurt by another, and before entering danger. It ends when she stops singing, and who saves is proof against it for a day.'
      Speed: 'walk 20 ft., fly 40 ft.'
  Hobgoblin:
    creature_type: humanoid
    size: medium
    ac: 18
    hit_dice: 2d8+2
    max_hp: 11
    abilities: {str: 13, dex: 12, con: 12, int: 10, wis: 10, cha: 9}
    xp_value: 100
    actions:
      - {name: Longsword, attack: {bonus: 3, two_handed_damage: '1d10+1 [slashing]'}, damage: '1d8+1 [slashing]'}
      - {name: Longbow, attack: {bonus: 3, range: ranged}, damage: '1d8+1 [piercing]'}
      - name: Martial Advantage
        description: Against a foe that an able ally stands beside.
        reaction: {to: hit, extra_damage: 2d6}
        uses: {max: 1, reset: each_turn}
    traits: {Senses: darkvision 60 ft.}
  Kobold:
    creature_type: humanoid
    size: small
    ac: 12
    hit_dice: 2d6-2
    max_hp: 5
    abilities: {str: 7, dex: 15, con: 9, int: 8, wis: 7, cha: 8}
    xp_value: 25
    actions:
      - {name: Dagger, attack: {bonus: 4}, damage: '1d4+2 [piercing]'}
      - {name: Sling, attack: {bonus: 4, range: ranged}, damage: '1d4+2 [bludgeoning]'}
    traits:
      Sunlight Sensitivity: 'In sunlight, disadvantage to hit and on Perception by eye.'
      Pack Tactics: Advantage to hit a foe that an able ally stands beside.
      Senses: darkvision 60 ft.
  Lizardfolk:
    creature_type: humanoid
    size: medium
    ac: 15
    hit_dice: 4d8+4
    max_hp: 22
    abilities: {str: 15, dex: 10, con: 13, int: 7, wis: 12, cha: 7}
    skills: [perception, stealth, survival]
    skill_bonuses: {perception: 3, stealth: 4, survival: 5}
    xp_value: 100
    actions:
      - {name: Bite, attack: {bonus: 4}, damage: '1d6+2 [piercing]'}
      - {name: Heavy Club, attack: {bonus: 4}, damage: '1d6+2 [bludgeoning]'}
      - {name: Javelin, attack: {bonus: 4}, damage: '1d6+2 [piercing]'}
      - {name: Spiked Shield, attack: {bonus: 4}, damage: '1d6+2 [piercing]'}
      - {name: Multiattack, sequence: [Bite, Heavy Club]}
      - {name: 'Multiattack (Bite, Javelin)', sequence: [Bite, Javelin]}
      - {name: 'Multiattack (Bite, Spiked Shield)', sequence: [Bite, Spiked Shield]}
      - {name: 'Multiattack (Javelin, Heavy Club)', sequence: [Javelin, Heavy Club]}
      - {name: 'Multiattack (Spiked Shield, Javelin)', sequence: [Spiked Shield, Javelin]}
      - {name: 'Multiattack (Spiked Shield, Heavy Club)', sequence: [Spiked Shield, Heavy Club]}
    traits: {Hold Breath: '15 minutes.', Speed: 'walk 30 ft., swim 30 ft.'}
  Mastiff:
    creature_type: beast
    size: medium
    ac: 12
    hit_dice: 1d8+1
    max_hp: 5
    speed: 40
    abilities: {str: 13, dex: 14, con: 12, int: 3, wis: 12, cha: 7}
    skills: [perception]
    skill_bonuses: {perception: 3}
    xp_value: 25
    actions:
      - name: Bite
        attack: {bonus: 3}
        save: {against: str, dc: 11}
        damage: '1d6+1 [piercing]'
        effect: {condition: prone}
    traits: {Keen Hearing and Smell: Advantage on Perception by ear or smell.}
  Minotaur:
    creature_type: monstrosity
    size: large
    level: 3
    ac: 14
    hit_dice: 9d10+27
    max_hp: 76
    speed: 40
    abilities: {str: 18, dex: 11, con: 16, int: 6, wis: 16, cha: 9}
    skills: [perception]
    skill_bonuses: {perception: 7}
    xp_value: 700
    actions:
      - {name: Greataxe, attack: {bonus: 6}, damage: '2d12+4 [slashing]'}
      - {name: Gore, attack: {bonus: 6}, damage: '2d8+4 [piercing]'}
      - name: Charge
        description: 'With Gore, after a straight run of 10 feet.'
        reaction: {to: hit, extra_damage: '2d8 [piercing]'}
        save: {against: str, dc: 14}
        effect: {condition: prone}
        by_hand: A failed save also pushes the target 10 feet.
    traits:
      Labyrinthine Recall: Never forgets a route.
      Reckless: 'For a turn, it may take advantage on its melee attacks and give it to all who attack it.'
      Charge: A failed save also pushes the target 10 feet.
      Senses: darkvision 60 ft.
  Ogre:
    creature_type: giant
    size: large
    level: 2
    ac: 11
    hit_dice: 7d10+21
    max_hp: 59
    speed: 40
    abilities: {str: 19, dex: 8, con: 16, int: 5, wis: 7, cha: 7}
    xp_value: 450
    actions:
      - {name: Greatclub, attack: {bonus: 6}, damage: '2d8+4 [bludgeoning]'}
      - {name: Javelin, attack: {bonus: 6}, damage: '2d6+4 [piercing]'}
    traits: {Senses: darkvision 60 ft.}
  Orc:
    creature_type: humanoid
    size: medium
    ac: 13
    hit_dice: 2d8+6
    max_hp: 15
    abilities: {str: 16, dex: 12, con: 16, int: 7, wis: 11, cha: 10}
    skills: [intimidation]
    skill_bonuses: {intimidation: 2}
    xp_value: 100
    actions:
      - {name: Greataxe, attack: {bonus: 5}, damage: '1d12+3 [slashing]'}
      - {name: Javelin, attack: {bonus: 5}, damage: '1d6+3 [piercing]'}
    traits: {Aggressive: A bonus action takes it its speed toward a foe in sight., Senses: darkvision 60 ft.}
  Owlbear:
    creature_type: monstrosity
    size: large
    level: 3
    ac: 13
    hit_dice: 7d10+21
    max_hp: 59
    speed: 40
    abilities: {str: 20, dex: 12, con: 17, int: 3, wis: 12, cha: 7}
    skills: [perception]
    skill_bonuses: {perception: 3}
    xp_value: 700
    actions:
      - {name: Beak, attack: {bonus: 7}, damage: '1d10+5 [piercing]'}
      - {name: Claws, attack: {bonus: 7}, damage: '2d8+5 [slashing]'}
      - {name: Multiattack, sequence: [Beak, Claws]}
    traits: {Keen Sight and Smell: Advantage on Perception by eye or smell., Senses: darkvision 60 ft.}
  Poisonous Snake:
    creature_type: beast
    size: tiny
    ac: 13
    hit_dice: 1d4
    max_hp: 2
    abilities: {str: 2, dex: 16, con: 11, int: 1, wis: 10, cha: 3}
    xp_value: 25
    actions:
      - name: Bite
        attack: {bonus: 5}
        save: {against: con, dc: 10, on_success: half, damage: '2d4 [poison]'}
        damage: '1 [piercing]'
    traits: {Senses: blindsight 10 ft., Speed: 'walk 30 ft., swim 30 ft.'}
  Rat:
    creature_type: beast
    size: tiny
    ac: 10
    hit_dice: 1d4-1
    max_hp: 1
    speed: 20
    abilities: {str: 2, dex: 11, con: 9, int: 2, wis: 10, cha: 4}
    xp_value: 10
    actions: [{name: Bite, attack: {bonus: 0}, damage: '1 [piercing]'}]
    traits: {Keen Smell: Advantage on Perception by smell., Senses: darkvision 30 ft.}
  Riding Horse:
    creature_type: beast
    size: large
    ac: 10
    hit_dice: 2d10+2
    max_hp: 13
    speed: 60
    abilities: {str: 16, dex: 10, con: 12, int: 2, wis: 11, cha: 7}
    xp_value: 50
    actions: [{name: Hooves, attack: {bonus: 5}, damage: '2d4+3 [bludgeoning]'}]
  Scout:
    creature_type: humanoid
    size: medium
    ac: 13
    hit_dice: 3d8+3
    max_hp: 16
    abilities: {str: 11, dex: 14, con: 12, int: 11, wis: 13, cha: 11}
    skills: [nature, perception, stealth, survival]
    skill_bonuses: {nature: 4, perception: 5, stealth: 6, survival: 5}
    xp_value: 100
    actions:
      - {name: Shortsword, attack: {bonus: 4}, damage: '1d6+2 [piercing]'}
      - {name: Longbow, attack: {bonus: 4, range: ranged}, damage: '1d8+2 [piercing]'}
      - {name: Multiattack, sequence: [Shortsword, Shortsword]}
      - {name: Multiattack (Longbow), sequence: [Longbow, Longbow]}
    traits: {Keen Hearing and Sight: Advantage on Perception by ear or eye.}
  Skeleton:
    creature_type: undead
    size: medium
    ac: 13
    hit_dice: 2d8+4
    max_hp: 13
    abilities: {str: 10, dex: 14, con: 15, int: 6, wis: 8, cha: 5}
    xp_value: 50
    immunities: [poison]
    vulnerabilities: [bludgeoning]
    condition_immunities: [poisoned, exhaustion]
    actions:
      - {name: Shortsword, attack: {bonus: 4}, damage: '1d6+2 [piercing]'}
      - {name: Shortbow, attack: {bonus: 4, range: ranged}, damage: '1d6+2 [piercing]'}
    traits: {Senses: darkvision 60 ft.}
  Stirge:
    creature_type: beast
    size: tiny
    ac: 14
    hit_dice: 1d4
    max_hp: 2
    speed: 10
    abilities: {str: 4, dex: 16, con: 11, int: 2, wis: 8, cha: 6}
    xp_value: 25
    actions:
      - name: Blood Drain
        attack: {bonus: 5}
        damage: '1d4+3 [piercing]'
        by_hand: 'It clings on, and uses Blood Drain (each turn) in place of attacking until it has drunk 10 HP. An action pulls it off.'
      - {name: Blood Drain (each turn), description: 'As its turn starts, on the one that it clings to.', damage: 1d4+3}
    traits:
      Blood Drain: 'It clings on, and uses Blood Drain (each turn) in place of attacking until it has drunk 10 HP. An action pulls it off.'
      Senses: darkvision 60 ft.
      Speed: 'walk 10 ft., fly 40 ft.'
  Thug:
    creature_type: humanoid
    size: medium
    ac: 11
    hit_dice: 5d8+10
    max_hp: 32
    abilities: {str: 15, dex: 11, con: 14, int: 10, wis: 10, cha: 11}
    skills: [intimidation]
    skill_bonuses: {intimidation: 2}
    xp_value: 100
    actions:
      - {name: Mace, attack: {bonus: 4}, damage: '1d6+2 [bludgeoning]'}
      - {name: Heavy Crossbow, attack: {bonus: 2, range: ranged}, damage: '1d10 [piercing]'}
      - {name: Multiattack, sequence: [Mace, Mace]}
    traits: {Pack Tactics: Advantage to hit a foe that an able ally stands beside.}
  Tribal Warrior:
    creature_type: humanoid
    size: medium
    ac: 12
    hit_dice: 2d8+2
    max_hp: 11
    abilities: {str: 13, dex: 11, con: 12, int: 8, wis: 11, cha: 8}
    xp_value: 25
    actions: [{name: Spear, attack: {bonus: 3, two_handed_damage: '1d8+1 [piercing]'}, damage: '1d6+1 [piercing]'}]
    traits: {Pack Tactics: Advantage to hit a foe that an able ally stands beside.}
  Troll:
    creature_type: giant
    size: large
    level: 5
    ac: 15
    hit_dice: 8d10+40
    max_hp: 84
    abilities: {str: 18, dex: 13, con: 20, int: 7, wis: 9, cha: 7}
    skills: [perception]
    skill_bonuses: {perception: 2}
    xp_value: 1800
    actions:
      - {name: Bite, attack: {bonus: 7}, damage: '1d6+4 [piercing]'}
      - {name: Claw, attack: {bonus: 7}, damage: '2d6+4 [slashing]'}
      - {name: Multiattack, sequence: [Bite, Claw, Claw]}
      - name: Regeneration stopped
        when: damage_taken
        if: '@event.amount and @status != "dead" and (@event.types.acid or @event.types.fire)'
        do: [{condition: seared, rounds: 2}]
      - name: Down but not dead
        when: dropped
        do:
          - {survive: 0}
          - {condition: unconscious, ends_on: [healed]}
          - if: '@event.types.acid or @event.types.fire or @conditions.seared'
            then: [{condition: doomed, fatal: true, until: bearer_turn_start, ends_on: [healed]}]
      - name: Regeneration
        when: turn_started
        if: '@hp < @hp.max or @conditions.seared'
        do: [{if: '@conditions.seared', then: [{remove_condition: seared}], else: [{heal: 10}]}]
    traits: {Keen Smell: Advantage on Perception by smell., Senses: darkvision 60 ft.}
  Veteran:
    creature_type: humanoid
    size: medium
    level: 3
    ac: 17
    hit_dice: 9d8+18
    max_hp: 58
    abilities: {str: 16, dex: 13, con: 14, int: 10, wis: 11, cha: 10}
    skills: [athletics, perception]
    skill_bonuses: {athletics: 5, perception: 2}
    xp_value: 700
    actions:
      - {name: Longsword, attack: {bonus: 5, two_handed_damage: '1d10+3 [slashing]'}, damage: '1d8+3 [slashing]'}
      - {name: Shortsword, attack: {bonus: 5}, damage: '1d6+3 [piercing]'}
      - {name: Heavy Crossbow, attack: {bonus: 3, range: ranged}, damage: '1d10+1 [piercing]'}
      - {name: Multiattack, sequence: [Longsword, Longsword, Shortsword, Shortsword]}
  Wolf:
    creature_type: beast
    size: medium
    ac: 13
    hit_dice: 2d8+2
    max_hp: 11
    speed: 40
    abilities: {str: 12, dex: 15, con: 12, int: 3, wis: 12, cha: 6}
    skills: [perception, stealth]
    skill_bonuses: {perception: 3, stealth: 4}
    xp_value: 50
    actions:
      - name: Bite
        attack: {bonus: 4}
        save: {against: str, dc: 11}
        damage: '2d4+2 [piercing]'
        effect: {condition: prone}
    traits:
      Keen Hearing and Smell: Advantage on Perception by ear or smell.
      Pack Tactics: Advantage to hit a foe that an able ally stands beside.
  Worg:
    creature_type: monstrosity
    size: large
    ac: 13
    hit_dice: 4d10+4
    max_hp: 26
    speed: 50
    abilities: {str: 16, dex: 13, con: 13, int: 7, wis: 11, cha: 8}
    skills: [perception]
    skill_bonuses: {perception: 4}
    xp_value: 100
    actions:
      - name: Bite
        attack: {bonus: 5}
        save: {against: str, dc: 13}
        damage: '2d6+3 [piercing]'
        effect: {condition: prone}
    traits: {Keen Hearing and Smell: Advantage on Perception by ear or smell., Senses: darkvision 60 ft.}
  Zombie:
    creature_type: undead
    size: medium
    ac: 8
    hit_dice: 3d8+9
    max_hp: 22
    speed: 20
    abilities: {str: 13, dex: 6, con: 16, int: 3, wis: 6, cha: 5}
    saves: {wis: 0}
    xp_value: 50
    immunities: [poison]
    condition_immunities: [poisoned]
    actions:
      - {name: Slam, attack: {bonus: 3}, damage: '1d6+1 [bludgeoning]'}
      - name: Undead Fortitude
        when: dropped
        if: 'not (@event.types.radiant or @event.critical_hit)'
        do: [{save: {against: con, dc: '5 + @event.amount'}, success: [{survive: 1}]}]
    traits: {Senses: darkvision 60 ft.}
