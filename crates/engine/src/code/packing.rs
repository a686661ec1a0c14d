//! A list of choices as few bytes. Each choice is a digit of one large number, with as many values as it has alternatives.

/// No puzzle takes more, and reading takes time with the square of the length.
const MOST_BYTES: usize = 8192;

/// The first choice is the lowest digit.
#[derive(Default)]
pub(super) struct Packer(Vec<(usize, usize)>);

impl Packer {
    pub fn put(&mut self, choice: usize, choices: usize) {
        self.0.push((choice, choices));
    }

    pub fn put_flag(&mut self, is_set: bool) {
        self.put(is_set.into(), 2);
    }

    /// The number has a 1 above its digits, so that a code which was cut short does not end where it should.
    pub fn into_bytes(self) -> Vec<u8> {
        let mut bytes = vec![1];
        for (mut carry, choices) in self.0.into_iter().rev() {
            for byte in &mut bytes {
                carry += usize::from(*byte) * choices;
                (*byte, carry) = (carry as u8, carry >> 8);
            }
            while carry > 0 {
                bytes.push(carry as u8);
                carry >>= 8;
            }
        }
        bytes
    }
}

/// What is left of the number, its lowest byte first.
pub(super) struct Unpacker(Vec<u8>);

impl Unpacker {
    /// What `read` makes of the choices, if it takes them all.
    pub fn read<T>(bytes: &[u8], read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let mut unpacker = Self((bytes.len() <= MOST_BYTES).then_some(bytes)?.to_vec());
        let value = read(&mut unpacker)?;
        let (&low, high) = unpacker.0.split_first()?;
        (low == 1 && high.iter().all(|&byte| byte == 0)).then_some(value)
    }

    pub fn take(&mut self, choices: usize) -> usize {
        self.0.iter_mut().rev().fold(0, |remainder, byte| {
            let part = remainder << 8 | usize::from(*byte);
            *byte = (part / choices) as u8;
            part % choices
        })
    }

    pub fn take_flag(&mut self) -> bool {
        self.take(2) == 1
    }
}
