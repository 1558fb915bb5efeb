//! The two numbers of a position in a proof-number search.

pub const INFINITE: u32 = 1 << 30;

/// What it would take to prove that the mover wins, and that it loses. Once one is 0, the other
/// is `INFINITE` plus the size of the proof.
#[derive(Clone, Copy, Default)]
pub struct Numbers<Z> {
    pub win: u32,
    pub loss: u32,
    /// What the proof depends on.
    pub zone: Z,
}

impl<Z: Default> Numbers<Z> {
    pub fn open(win: u32, loss: u32) -> Self {
        Numbers {
            win,
            loss,
            zone: Z::default(),
        }
    }

    pub fn proved(mover_wins: bool, size: u32, zone: Z) -> Self {
        let other = INFINITE + size.min(INFINITE);
        let (win, loss) = if mover_wins { (0, other) } else { (other, 0) };
        Numbers { win, loss, zone }
    }

    pub fn mover_wins(&self) -> bool {
        self.win == 0
    }

    pub fn is_proved(&self) -> bool {
        self.win == 0 || self.loss == 0
    }

    /// What it may still take to prove a win for the mover, or for the other side.
    pub fn cost(&self, for_mover: bool) -> u32 {
        if for_mover { self.win } else { self.loss }
    }

    pub fn size(&self) -> u32 {
        self.win.max(self.loss) - INFINITE
    }
}
