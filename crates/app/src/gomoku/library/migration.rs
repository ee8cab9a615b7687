//! Moving the games that release 0.1.0 kept in pages into the database.

use std::collections::HashSet;

use stonestairs_library::{Error, Library};

use crate::gomoku::filed::{Filed, played_key};
use crate::store::{Access, History, SaveProblem};

/// Says whether the pages and their list were out of step, which the player must be told.
///
/// The pages go only once the database has their games. After a kill it runs again, and the games'
/// keys keep it from adding any twice.
pub(super) fn migrate(
    history: &History<Filed>,
    library: &mut Library,
    access: &Access,
) -> Result<bool, Error> {
    let found = history.recover(access).map_err(|trouble| match trouble {
        SaveProblem::NewerVersion => Error::Newer,
        _ => Error::Storage("a page of games can't be read".into()),
    })?;
    let is_first_try = !library.is_begun();
    let mut keys = HashSet::new();
    let listed = found.listed.iter().map(|(id, filed)| {
        // That release let a game be imported twice, and both stay.
        let key = filed.imported_key().filter(|&key| keys.insert(key));
        (*id, filed.entry(key.unwrap_or_else(|| played_key(*id, &filed.matchup.game))))
    });
    library.add_numbered(listed)?;
    let strays = found.strays.iter().map(|(id, filed)| {
        (
            0,
            filed.entry(
                filed.imported_key().unwrap_or_else(|| played_key(*id, &filed.matchup.game)),
            ),
        )
    });
    let recovered = library.add_numbered(strays)?;
    found.pages.iter().for_each(|page| access.remove(page));
    Ok(recovered > 0 || (is_first_try && found.listed.len() < history.len()))
}
