//! Relics.

ids! {
    /// A lasting change to one rule. *N* is [`Rules::amount`](crate::dungeon::Rules::amount).
    /// A *blow* is any hit of yours that uses ATK, skills included.
    #[non_exhaustive]
    pub enum Relic {
        /// Blows deal *N* more to an unhurt monster.
        HunterKnife = "hunter_knife",
        /// Each kill restores *N* HP.
        VampireFang = "vampire_fang",
        /// A monster that hurts you from a cell next to you takes *N*.
        ThornMail = "thorn_mail",
        /// Your plain attacks also hit the cell behind the target.
        LongSpear = "long_spear",
        /// Blows deal *N* more to a monster that has a wall or another monster behind it.
        WarHammer = "war_hammer",
        /// After you move out of a marked cell, your next blow deals *N* more.
        MatadorCape = "matador_cape",
        /// Fire on the ground doesn't hurt you, and blows that you strike from it deal *N* more.
        EmberRing = "ember_ring",
        /// Your plain attacks set the target's cell on fire.
        Tinderbox = "tinderbox",
        /// Fire on the ground and bombs deal double to monsters.
        Bellows = "bellows",
        /// Blows that you strike from water are doubled, not halved.
        EelSkin = "eel_skin",
        /// Each blow also deals *N* to every monster in the eight cells around its target.
        StormCharm = "storm_charm",
        /// Skills are ready again in half the turns, and Heal a floor sooner.
        Hourglass = "hourglass",
        /// Every floor is revealed when you arrive, and your torch lasts *N* turns longer.
        Lantern = "lantern",
        /// You gain a bomb on each new floor, and bombs don't hurt you.
        PowderHorn = "powder_horn",
        /// Once, when you would die, you are left with *N* HP instead.
        PhoenixFeather = "phoenix_feather",
        /// Blows deal *N* more while you have half of your HP or less.
        BerserkerMask = "berserker_mask",
        /// When you wait, attacks deal half to you, and a monster that hurts you is stunned.
        TowerShield = "tower_shield",
        /// Each potion also adds *N* to maximum HP.
        HerbPouch = "herb_pouch",
        /// Traps don't hurt you, and are never spent.
        TrapperKit = "trapper_kit",
        /// Dash and Swap stun the monsters in the eight cells around where you land. Teaches Dash.
        ThunderBoots = "thunder_boots",
        /// A kill on your own move stuns the monsters in the eight cells around you.
        DreadMask = "dread_mask",
        /// Monsters deal triple to each other.
        DiscordBell = "discord_bell",
        /// The first attack that hits you on each floor deals nothing.
        GlassAmulet = "glass_amulet",
        /// Blows are doubled against a stunned or sleeping monster.
        CruelDagger = "cruel_dagger",
    }
}
