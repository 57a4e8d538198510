# Figures from the SRD. ../NOTICE.md has the licence.
monster:
  Acolyte:
    creature_type: humanoid
    hit_dice: '1'
    max_hp: 4
    ac: 17
    attack_bonus: 0
    saves: {death: 11, wands: 12, paralysis: 14, breath: 16, spells: 15}
    morale: 7
    xp_value: 10
    actions: [{name: Mace, attack: {bonus: 0}, damage: 1d6}]
  Bandit:
    creature_type: humanoid
    hit_dice: '1'
    max_hp: 4
    ac: 13
    attack_bonus: 0
    saves: {death: 13, wands: 14, paralysis: 13, breath: 16, spells: 15}
    morale: 8
    xp_value: 10
    actions: [{name: Weapon, attack: {bonus: 0}, damage: 1d6}]
  Berserker:
    creature_type: humanoid
    hit_dice: '1+1*'
    max_hp: 5
    ac: 12
    attack_bonus: 1
    saves: {death: 12, wands: 13, paralysis: 14, breath: 15, spells: 16}
    morale: 12
    xp_value: 19
    modifiers: [{name: Rage, to: attack, add: 2, if: '@target.type == "humanoid"'}]
    actions: [{name: Weapon, attack: {bonus: 1}, damage: 1d8}]
  Black Bear:
    creature_type: beast
    hit_dice: '4'
    max_hp: 18
    ac: 13
    attack_bonus: 3
    saves: {death: 12, wands: 13, paralysis: 14, breath: 15, spells: 16}
    morale: 7
    xp_value: 75
    actions:
      - {name: Claw, attack: {bonus: 3}, damage: 1d3}
      - {name: Bite, attack: {bonus: 3}, damage: 1d6}
      - {name: Multiattack, sequence: [Claw, Claw, Bite], do: [{if: '@hits.claw >= 2', then: [{damage: 2d8, who: target}]}]}
      - {name: Hug, damage: 2d8, description: When both claws hit one target in a round. Multiattack includes it.}
  Boar:
    creature_type: beast
    hit_dice: '3'
    max_hp: 13
    ac: 12
    attack_bonus: 2
    saves: {death: 12, wands: 13, paralysis: 14, breath: 15, spells: 16}
    morale: 9
    xp_value: 35
    actions: [{name: Tusk, attack: {bonus: 2}, damage: 2d4}]
  Bugbear:
    creature_type: humanoid
    hit_dice: '3+1'
    max_hp: 14
    ac: 14
    attack_bonus: 3
    saves: {death: 12, wands: 13, paralysis: 14, breath: 15, spells: 16}
    morale: 9
    xp_value: 50
    actions: [{name: Weapon, attack: {bonus: 3}, damage: 2d4}]
    traits: {Surprise: '3-in-6.'}
  Carcass Crawler:
    creature_type: monstrosity
    size: large
    hit_dice: '3+1*'
    max_hp: 14
    ac: 12
    attack_bonus: 3
    saves: {death: 12, wands: 13, paralysis: 14, breath: 15, spells: 16}
    morale: 9
    xp_value: 75
    actions:
      - name: Tentacle
        attack: {bonus: 3}
        save: {against: paralysis}
        effect: {condition: paralysed, minutes: '10 * (2d4)'}
      - {name: Multiattack, sequence: [Tentacle, Tentacle, Tentacle, Tentacle, Tentacle, Tentacle, Tentacle, Tentacle]}
  Crab Spider:
    creature_type: beast
    hit_dice: '2*'
    max_hp: 9
    ac: 12
    attack_bonus: 1
    saves: {death: 12, wands: 13, paralysis: 14, breath: 15, spells: 16}
    morale: 7
    xp_value: 25
    actions:
      - name: Bite
        attack: {bonus: 1}
        damage: 1d8
        save: {against: death, modifier: 2}
        effect: {condition: poisoned, fatal: true, minutes: '10 * (1d4)'}
        affects: 'not @target.condition_immunities.poisoned'
    traits: {Surprise: '4-in-6.'}
  Dire Wolf:
    creature_type: beast
    hit_dice: '4+1'
    max_hp: 19
    ac: 13
    attack_bonus: 4
    saves: {death: 12, wands: 13, paralysis: 14, breath: 15, spells: 16}
    morale: 8
    xp_value: 125
    actions: [{name: Bite, attack: {bonus: 4}, damage: 2d4}]
  Dwarf:
    creature_type: humanoid
    race: dwarf
    hit_dice: '1'
    max_hp: 4
    ac: 15
    attack_bonus: 0
    saves: {death: 8, wands: 9, paralysis: 10, breath: 13, spells: 12}
    morale: 8
    xp_value: 10
    actions: [{name: Weapon, attack: {bonus: 0}, damage: 1d8}]
  Elf:
    creature_type: humanoid
    race: elf
    hit_dice: '1+1*'
    max_hp: 5
    ac: 14
    attack_bonus: 1
    saves: {death: 12, wands: 13, paralysis: 13, breath: 15, spells: 15}
    morale: 8
    xp_value: 19
    actions: [{name: Weapon, attack: {bonus: 1}, damage: 1d8}]
    traits: {Spells: One arcane spell of level 1.}
  Fire Beetle:
    creature_type: beast
    hit_dice: '1+2'
    max_hp: 6
    ac: 15
    attack_bonus: 1
    saves: {death: 12, wands: 13, paralysis: 14, breath: 15, spells: 16}
    morale: 7
    xp_value: 15
    actions: [{name: Bite, attack: {bonus: 1}, damage: 2d4}]
  Gargoyle:
    creature_type: monstrosity
    hit_dice: '4'
    max_hp: 18
    ac: 14
    attack_bonus: 3
    saves: {death: 8, wands: 9, paralysis: 10, breath: 10, spells: 12}
    morale: 11
    xp_value: 75
    immunities: [all unless magical]
    condition_immunities: [asleep, charmed]
    actions:
      - {name: Claw, attack: {bonus: 3}, damage: 1d3}
      - {name: Bite, attack: {bonus: 3}, damage: 1d6}
      - {name: Horn, attack: {bonus: 3}, damage: 1d4}
      - {name: Multiattack, sequence: [Claw, Claw, Bite, Horn]}
  Gelatinous Cube:
    creature_type: ooze
    size: large
    hit_dice: '4*'
    max_hp: 18
    ac: 11
    attack_bonus: 3
    saves: {death: 12, wands: 13, paralysis: 14, breath: 15, spells: 16}
    morale: 12
    xp_value: 125
    immunities: [cold, lightning]
    actions:
      - name: Touch
        attack: {bonus: 3}
        damage: 2d4
        save: {against: paralysis}
        effect: {condition: paralysed, minutes: '10 * (2d4)'}
    traits: {Surprise: '4-in-6.'}
  Ghoul:
    creature_type: undead
    hit_dice: '2*'
    max_hp: 9
    ac: 13
    attack_bonus: 1
    saves: {death: 12, wands: 13, paralysis: 14, breath: 15, spells: 16}
    morale: 9
    xp_value: 25
    actions:
      - name: Claw
        attack: {bonus: 1}
        damage: 1d3
        save: {against: paralysis}
        effect: {condition: paralysed, minutes: '10 * (2d4)'}
        affects: 'not @target.kin.elf and @target.class != "elf" and @target.size != "huge" and @target.size != "gargantuan"'
      - name: Bite
        attack: {bonus: 1}
        damage: 1d3
        save: {against: paralysis}
        effect: {condition: paralysed, minutes: '10 * (2d4)'}
        affects: 'not @target.kin.elf and @target.class != "elf" and @target.size != "huge" and @target.size != "gargantuan"'
      - {name: Multiattack, sequence: [Claw, Claw, Bite]}
  Giant Bat:
    creature_type: beast
    hit_dice: '2'
    max_hp: 9
    ac: 13
    attack_bonus: 1
    saves: {death: 12, wands: 13, paralysis: 14, breath: 15, spells: 16}
    morale: 8
    xp_value: 20
    actions: [{name: Bite, attack: {bonus: 1}, damage: 1d4}]
  Giant Centipede:
    creature_type: beast
    hit_dice: '1/2*'
    max_hp: 2
    ac: 10
    attack_bonus: 0
    saves: {death: 14, wands: 15, paralysis: 16, breath: 17, spells: 18}
    morale: 7
    xp_value: 6
    actions:
      - name: Bite
        attack: {bonus: 0}
        save: {against: death}
        effect: {condition: poisoned, hours: 240}
        affects: 'not @target.condition_immunities.poisoned'
        by_hand: 'While sick, the victim can do nothing but move at half speed.'
    traits: {Bite: 'While sick, the victim can do nothing but move at half speed.'}
  Giant Rat:
    creature_type: beast
    hit_dice: '1/2'
    max_hp: 2
    ac: 12
    attack_bonus: 0
    saves: {death: 12, wands: 13, paralysis: 14, breath: 15, spells: 16}
    morale: 8
    xp_value: 5
    actions:
      - name: Bite
        attack: {bonus: 0}
        damage: 1d3
        by_hand: 'One bite in 20 calls for a save against death. Failing it is fatal in 1d6 days one time in 4, and else a month in bed.'
    traits:
      Bite: 'One bite in 20 calls for a save against death. Failing it is fatal in 1d6 days one time in 4, and else a month in bed.'
  Giant Toad:
    creature_type: beast
    hit_dice: '2+2'
    max_hp: 11
    ac: 12
    attack_bonus: 2
    saves: {death: 12, wands: 13, paralysis: 14, breath: 15, spells: 16}
    morale: 6
    xp_value: 25
    actions:
      - name: Bite
        attack: {bonus: 2}
        damage: 1d4+1
        by_hand: 'Its tongue drags in prey up to a dwarf in size, and a natural 20 swallows a small one: 1d6 a round.'
    traits:
      Surprise: '3-in-6.'
      Bite: 'Its tongue drags in prey up to a dwarf in size, and a natural 20 swallows a small one: 1d6 a round.'
  Gnoll:
    creature_type: humanoid
    hit_dice: '2'
    max_hp: 9
    ac: 14
    attack_bonus: 1
    saves: {death: 12, wands: 13, paralysis: 14, breath: 15, spells: 16}
    morale: 8
    xp_value: 20
    actions: [{name: Weapon, attack: {bonus: 1}, damage: 2d4}]
  Goblin:
    creature_type: humanoid
    hit_dice: '1-1'
    max_hp: 3
    ac: 13
    attack_bonus: 0
    saves: {death: 14, wands: 15, paralysis: 16, breath: 17, spells: 18}
    morale: 7
    xp_value: 5
    actions: [{name: Weapon, attack: {bonus: 0}, damage: 1d6}]
    traits: {Daylight: '-1 to hit in full daylight.'}
  Grey Ooze:
    creature_type: ooze
    hit_dice: '3*'
    max_hp: 13
    ac: 11
    attack_bonus: 2
    saves: {death: 12, wands: 13, paralysis: 14, breath: 15, spells: 16}
    morale: 12
    xp_value: 50
    immunities: [fire, cold]
    actions:
      - name: Touch
        attack: {bonus: 2}
        damage: 2d8
        by_hand: 'It sticks, eats plain armour at once and magic armour in a turn, and uses Acid each round.'
      - {name: Acid, damage: '2d8 [acid]'}
    traits: {Touch: 'It sticks, eats plain armour at once and magic armour in a turn, and uses Acid each round.'}
  Harpy:
    creature_type: monstrosity
    hit_dice: '3*'
    max_hp: 13
    ac: 12
    attack_bonus: 2
    saves: {death: 12, wands: 13, paralysis: 14, breath: 15, spells: 16}
    morale: 7
    xp_value: 50
    modifiers: [{name: Magic resistance, to: save, add: 2}]
    actions:
      - {name: Claw, attack: {bonus: 2}, damage: 1d4}
      - {name: Weapon, attack: {bonus: 2}, damage: 1d6}
      - name: Song
        save: {against: spells}
        effect: {condition: charmed}
        by_hand: 'The charmed go to the harpies, defend them and obey, and cast nothing. Who saves is proof against the song for this encounter.'
      - {name: Multiattack, sequence: [Claw, Claw, Weapon]}
    traits:
      Song: 'The charmed go to the harpies, defend them and obey, and cast nothing. Who saves is proof against the song for this encounter.'
  Hobgoblin:
    creature_type: humanoid
    hit_dice: '1+1'
    max_hp: 5
    ac: 13
    attack_bonus: 1
    saves: {death: 12, wands: 13, paralysis: 14, breath: 15, spells: 16}
    morale: 8
    xp_value: 15
    actions: [{name: Weapon, attack: {bonus: 1}, damage: 1d8}]
  Kobold:
    creature_type: humanoid
    hit_dice: '1/2'
    max_hp: 2
    ac: 12
    attack_bonus: 0
    saves: {death: 14, wands: 15, paralysis: 16, breath: 17, spells: 18}
    morale: 6
    xp_value: 5
    actions: [{name: Weapon, attack: {bonus: 0}, damage: 1d4}]
  Lizard Man:
    creature_type: humanoid
    hit_dice: '2+1'
    max_hp: 10
    ac: 14
    attack_bonus: 2
    saves: {death: 12, wands: 13, paralysis: 14, breath: 15, spells: 16}
    morale: 12
    xp_value: 25
    actions: [{name: Weapon, attack: {bonus: 2}, damage: 1d6+1}]
  Minotaur:
    creature_type: monstrosity
    size: large
    hit_dice: '6'
    max_hp: 27
    ac: 13
    attack_bonus: 5
    saves: {death: 10, wands: 11, paralysis: 12, breath: 13, spells: 14}
    morale: 12
    xp_value: 275
    actions:
      - {name: Gore, attack: {bonus: 5}, damage: 1d6}
      - {name: Bite, attack: {bonus: 5}, damage: 1d6}
      - {name: Weapon, attack: {bonus: 5}, damage: 1d6+2}
      - {name: Multiattack, sequence: [Gore, Bite]}
  Mountain Lion:
    creature_type: beast
    hit_dice: '3+2'
    max_hp: 15
    ac: 13
    attack_bonus: 3
    saves: {death: 12, wands: 13, paralysis: 14, breath: 15, spells: 16}
    morale: 8
    xp_value: 50
    actions:
      - {name: Claw, attack: {bonus: 3}, damage: 1d3}
      - {name: Bite, attack: {bonus: 3}, damage: 1d6}
      - {name: Multiattack, sequence: [Claw, Claw, Bite]}
  Mule:
    creature_type: beast
    size: large
    hit_dice: '2'
    max_hp: 9
    ac: 12
    attack_bonus: 1
    saves: {death: 14, wands: 15, paralysis: 16, breath: 17, spells: 18}
    morale: 8
    xp_value: 20
    actions:
      - {name: Kick, attack: {bonus: 1}, damage: 1d4}
      - {name: Bite, attack: {bonus: 1}, damage: 1d3}
  Ogre:
    creature_type: giant
    size: large
    hit_dice: '4+1'
    max_hp: 19
    ac: 14
    attack_bonus: 4
    saves: {death: 10, wands: 11, paralysis: 12, breath: 13, spells: 14}
    morale: 10
    xp_value: 125
    actions: [{name: Club, attack: {bonus: 4}, damage: 1d10}]
  Orc:
    creature_type: humanoid
    hit_dice: '1'
    max_hp: 4
    ac: 13
    attack_bonus: 0
    saves: {death: 12, wands: 13, paralysis: 14, breath: 15, spells: 16}
    morale: 6
    xp_value: 10
    actions: [{name: Weapon, attack: {bonus: 0}, damage: 1d6}]
    traits: {Daylight: '-1 to hit in full daylight.'}
  Owl Bear:
    creature_type: monstrosity
    size: large
    hit_dice: '5'
    max_hp: 22
    ac: 14
    attack_bonus: 4
    saves: {death: 12, wands: 13, paralysis: 14, breath: 15, spells: 16}
    morale: 9
    xp_value: 175
    actions:
      - {name: Claw, attack: {bonus: 4}, damage: 1d8}
      - {name: Bite, attack: {bonus: 4}, damage: 1d8}
      - {name: Multiattack, sequence: [Claw, Claw, Bite], do: [{if: '@hits.claw >= 2', then: [{damage: 2d8, who: target}]}]}
      - {name: Hug, damage: 2d8, description: When both claws hit one target in a round. Multiattack includes it.}
  Pit Viper:
    creature_type: beast
    hit_dice: '2*'
    max_hp: 9
    ac: 13
    attack_bonus: 1
    saves: {death: 12, wands: 13, paralysis: 14, breath: 15, spells: 16}
    morale: 7
    xp_value: 25
    actions:
      - name: Bite
        attack: {bonus: 1}
        damage: 1d4
        save: {against: death}
        effect: {condition: poisoned, fatal: true}
        affects: 'not @target.condition_immunities.poisoned'
    traits: {Initiative: Always first.}
  Rock Baboon:
    creature_type: beast
    hit_dice: '2'
    max_hp: 9
    ac: 13
    attack_bonus: 1
    saves: {death: 12, wands: 13, paralysis: 14, breath: 15, spells: 16}
    morale: 8
    xp_value: 20
    actions:
      - {name: Club, attack: {bonus: 1}, damage: 1d6}
      - {name: Bite, attack: {bonus: 1}, damage: 1d3}
      - {name: Multiattack, sequence: [Club, Bite]}
  Shadow:
    creature_type: monstrosity
    hit_dice: '2+2*'
    max_hp: 11
    ac: 12
    attack_bonus: 2
    saves: {death: 12, wands: 13, paralysis: 14, breath: 15, spells: 16}
    morale: 12
    xp_value: 35
    immunities: [all unless magical]
    condition_immunities: [asleep, charmed]
    actions:
      - name: Touch
        attack: {bonus: 2}
        damage: 1d4
        by_hand: 'The target loses 1 STR for 8 turns, and at 0 STR becomes a shadow.'
    traits: {Surprise: '5-in-6.', Touch: 'The target loses 1 STR for 8 turns, and at 0 STR becomes a shadow.'}
  Skeleton:
    creature_type: undead
    hit_dice: '1'
    max_hp: 4
    ac: 12
    attack_bonus: 0
    saves: {death: 12, wands: 13, paralysis: 14, breath: 15, spells: 16}
    morale: 12
    xp_value: 10
    actions: [{name: Weapon, attack: {bonus: 0}, damage: 1d6}]
  Stirge:
    creature_type: beast
    hit_dice: '1*'
    max_hp: 4
    ac: 12
    attack_bonus: 0
    saves: {death: 12, wands: 13, paralysis: 14, breath: 15, spells: 16}
    morale: 9
    xp_value: 13
    actions:
      - name: Beak
        attack: {bonus: 0}
        damage: 1d3
        by_hand: 'It clings on, and uses Feed each round until either dies.'
      - {name: Feed, damage: 1d3}
    traits:
      Dive: '+2 to hit with its first attack.'
      Beak: 'It clings on, and uses Feed each round until either dies.'
  Troglodyte:
    creature_type: humanoid
    hit_dice: '2*'
    max_hp: 9
    ac: 14
    attack_bonus: 1
    saves: {death: 12, wands: 13, paralysis: 14, breath: 15, spells: 16}
    morale: 9
    xp_value: 25
    actions:
      - {name: Claw, attack: {bonus: 1}, damage: 1d4}
      - {name: Bite, attack: {bonus: 1}, damage: 1d4}
      - {name: Multiattack, sequence: [Claw, Claw, Bite]}
      - name: Stench
        description: For each human or demihuman in melee with it.
        save: {against: death}
        effect: {condition: sickened, modifiers: {attack: -2}}
        by_hand: It lasts while they stay in melee with troglodytes.
    traits: {Surprise: '4-in-6.', Stench: It lasts while they stay in melee with troglodytes.}
  Troll:
    creature_type: giant
    size: large
    hit_dice: '6+3*'
    max_hp: 30
    ac: 15
    attack_bonus: 6
    saves: {death: 10, wands: 11, paralysis: 12, breath: 13, spells: 14}
    morale: 10
    xp_value: 650
    actions:
      - {name: Talon, attack: {bonus: 6}, damage: 1d6}
      - {name: Bite, attack: {bonus: 6}, damage: 1d10}
      - {name: Multiattack, sequence: [Talon, Talon, Bite]}
      - name: Regeneration delayed
        when: damage_taken
        if: '@hp > 0 and @event.hp_lost and @hp + @event.hp_lost >= @hp.max'
        do: [{condition: freshly wounded, rounds: 3}]
      - name: Regeneration stopped
        when: damage_taken
        if: '@hp > 0 and (@event.types.fire or @event.types.acid)'
        do: [{drain: 'min(@event.hp_lost, @dealt_as.fire + @dealt_as.acid)', of: healing}]
      - name: Regeneration
        when: turn_started
        if: '@hp > 0 and @hp < @hp.max and not @conditions.freshly_wounded'
        do: [{heal: 3}]
    traits:
      Back from death: 'Unless fire or acid killed it, it rises in 2d6 rounds.'
      Fire: Morale 8 against fire or acid.
  Wight:
    creature_type: undead
    hit_dice: '3*'
    max_hp: 13
    ac: 14
    attack_bonus: 2
    saves: {death: 12, wands: 13, paralysis: 14, breath: 15, spells: 16}
    morale: 12
    xp_value: 50
    immunities: [all unless silvered or magical]
    actions: [{name: Touch, attack: {bonus: 2}, do: [{command: ose.drain_levels, who: target, levels: 1, xp: halfway}]}]
    traits: {Spawn: One drained of every level rises as a wight in 1d4 days.}
  Wolf:
    creature_type: beast
    hit_dice: '2+2'
    max_hp: 11
    ac: 12
    attack_bonus: 2
    saves: {death: 12, wands: 13, paralysis: 14, breath: 15, spells: 16}
    morale: 6
    xp_value: 25
    actions: [{name: Bite, attack: {bonus: 2}, damage: 1d6}]
    traits: {Pack: Morale 8 in a pack of four or more.}
  Zombie:
    creature_type: undead
    hit_dice: '2'
    max_hp: 9
    ac: 11
    attack_bonus: 1
    saves: {death: 12, wands: 13, paralysis: 14, breath: 15, spells: 16}
    morale: 12
    xp_value: 20
    actions: [{name: Weapon, attack: {bonus: 1}, damage: 1d8}]
    traits: {Initiative: Always last.}
