//! The numbers that belong to no row of a table.

/// The cells along each side of a floor.
pub const SIDE: u8 = 8;
/// The floors of a run.
pub const FLOORS: u8 = 10;

/// What a blow adds against a monster that is stunned or asleep.
pub const OPENING: u8 = 1;
/// What a slam deals to each of the two who meet.
pub const SLAM: u8 = 1;
/// What a charging monster takes from a wall.
pub const CRASH: u8 = 2;
/// What the hero takes when pushed at a pit or lava.
pub const FALL: u8 = 2;
/// The most shield that the hero holds.
pub const MOST_SHIELD: u8 = 3;
/// The most that relics store up for the next blow.
pub const MOST_EDGE: u8 = 2;
/// A sleeping monster wakes when the hero is this near.
pub const WAKE_RANGE: u8 = 2;
/// An elite's extra HP.
pub const ELITE_HP: u8 = 3;
/// An elite's extra damage.
pub const ELITE_DAMAGE: u8 = 1;
/// The most that a boss takes from one hit, unless it is stunned or the hit is its weakness.
pub const BOSS_ARMOR: u8 = 1;
/// The turns after a stun in which a boss has no weakness.
pub const BOSS_WARY_TURNS: u8 = 2;
/// How many a boss summons at once when no other monster is on the board.
pub const LONE_SUMMONS: u8 = 2;
/// How near the hero a barrel lands in the Demon King's room.
pub const BARREL_RANGE: u8 = 4;

/// What fire on the ground deals each turn.
pub const FIRE: u8 = 1;
/// The turns that a fire lasts.
pub const FIRE_TURNS: u8 = 3;
/// What water adds to lightning.
pub const WET: u8 = 1;
/// What a trap deals.
pub const TRAP: u8 = 3;
/// What a barrel or a bomb deals to each of nine cells.
pub const BLAST: u8 = 3;
/// What a brazier's fire deals.
pub const BRAZIER: u8 = 2;
/// The cells that a brazier's fire reaches.
pub const BRAZIER_REACH: u8 = 3;
/// A coil's lightning, before [`WET`].
pub const COIL: u8 = 2;

/// The cells that a bomb flies.
pub const BOMB_REACH: u8 = 3;
/// What a potion restores.
pub const POTION: u8 = 2;
/// The gold in a pile.
pub const GOLD: u8 = 15;
/// The turns in which a captive must be reached.
pub const RESCUE_TURNS: u8 = 10;
/// The HP and maximum HP that a rescue adds.
pub const RESCUE_HP: u8 = 2;
/// What declining an offer restores.
pub const DECLINE_HP: u8 = 1;
/// The gold for declining an offer.
pub const DECLINE_GOLD: u8 = 25;
/// What beating a boss restores.
pub const BOSS_HEAL: u8 = 6;
/// The relics of one family that add its capstone.
pub const CAPSTONE_RELICS: u8 = 3;

/// The turn on which a pack's reserve is announced, at the latest.
pub const RESERVE_TURN: u8 = 8;
/// The reserve is announced sooner once only this many of the pack are on the board.
pub const RESERVE_LEFT: u8 = 3;
/// The reserve waits while this many monsters are on the board or marked on it.
pub const FULL_FLOOR: u8 = 12;
/// How far from the hero the reserve is marked.
pub const RESERVE_DISTANCE: u8 = 3;
/// How far from the hero the strongest of the reserve is marked, which is near enough to stop it.
pub const LEADER_DISTANCE: u8 = 2;
/// The turn on which the first reinforcement is announced.
pub const FIRST_WAVE: u8 = 24;
/// The turns between waves.
pub const WAVE_TURNS: u8 = 5;
/// The turns for which an arrival is marked.
pub const ARRIVAL_TURNS: u8 = 2;
/// The turn from which the roof falls.
pub const ROOF_TURN: u8 = 60;
/// What the roof deals each turn.
pub const ROOF: u8 = 1;

/// The score for a kill.
pub const KILL_SCORE: u16 = 5;
/// The score for a floor cleared.
pub const FLOOR_SCORE: u16 = 50;
/// The further score for a floor cleared unhurt.
pub const UNHURT_SCORE: u16 = 25;
/// The score for a win.
pub const WIN_SCORE: u16 = 500;
/// A win's score for each HP left.
pub const HP_SCORE: u16 = 10;
/// A win's score for each rank.
pub const RANK_SCORE: u16 = 100;
