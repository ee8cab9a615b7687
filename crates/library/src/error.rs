/// Why the library could not do something. Nothing has changed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    /// A file could not be read or written, for this reason. The disk may be full.
    #[error("the library's files can't be used: {0}")]
    Storage(String),
    /// A file is not as it was written.
    #[error("a file of the library is damaged")]
    Damaged,
    /// A newer release wrote the files. They are left alone.
    #[error("the library comes from a newer version")]
    Newer,
    /// An import would pass [`MOST_GAMES`](crate::MOST_GAMES) or [`MOST_MOVES`](crate::MOST_MOVES).
    #[error("the library is full")]
    Full,
    /// The caller gave up an import.
    #[error("the import was cancelled")]
    Cancelled,
}

pub(crate) type Result<T> = std::result::Result<T, Error>;

impl From<std::io::Error> for Error {
    fn from(error: std::io::Error) -> Self {
        Self::Storage(error.to_string())
    }
}
