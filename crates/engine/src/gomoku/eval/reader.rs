//! Reads the little-endian numbers of a weights file.

use std::io::Read;

use flate2::read::GzDecoder;

use super::offsets::Bonuses;

/// The built-in files are compressed, because the phone's library has a size limit.
pub(super) fn unpacked(gzip: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::new();
    GzDecoder::new(gzip).read_to_end(&mut bytes).expect("the built-in weights are whole");
    bytes
}

pub(super) struct Reader<'a>(pub(super) &'a [u8]);

impl Reader<'_> {
    fn numbers<T, const BYTES: usize, const COUNT: usize>(
        &mut self,
        number: fn([u8; BYTES]) -> T,
    ) -> Option<[T; COUNT]> {
        let (numbers, _) = self.0.split_off(..BYTES * COUNT)?.as_chunks();
        Some(std::array::from_fn(|index| number(numbers[index])))
    }

    pub(super) fn i8s<const COUNT: usize>(&mut self) -> Option<[i8; COUNT]> {
        self.numbers(i8::from_le_bytes)
    }

    pub(super) fn i16s<const COUNT: usize>(&mut self) -> Option<[i16; COUNT]> {
        self.numbers(i16::from_le_bytes)
    }

    pub(super) fn i32s<const COUNT: usize>(&mut self) -> Option<[i32; COUNT]> {
        self.numbers(i32::from_le_bytes)
    }

    pub(super) fn array<T, const COUNT: usize>(
        &mut self,
        mut item: impl FnMut(&mut Self) -> Option<T>,
    ) -> Option<[T; COUNT]> {
        (0..COUNT).map(|_| item(self)).collect::<Option<Vec<_>>>()?.try_into().ok()
    }

    pub(super) fn bonuses(&mut self) -> Option<Bonuses> {
        self.array(Self::i16s).map(Bonuses)
    }
}
