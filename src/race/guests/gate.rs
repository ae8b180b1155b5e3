//! Slowing down whoever tries codes at random.
//!
//! Each wrong code puts its address further into debt. Once in debt, it waits before it hears any answer, to a right
//! code too: otherwise a quick answer would give the right one away.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::time::{Duration, Instant};

/// At two tries a second, trying every code takes twenty years.
const COST: Duration = Duration::from_millis(500);
/// Ten slips of the finger cost nothing.
const ALLOWANCE: Duration = Duration::from_secs(5);
const LONGEST_WAIT: Duration = Duration::from_secs(5);

#[derive(Debug, PartialEq, Eq)]
pub struct TooManyGuesses;

#[derive(Default)]
pub struct Gate {
    /// When each address will be out of debt.
    clear_at: HashMap<IpAddr, Instant>,
}

impl Gate {
    /// How long that address must wait for its answer.
    pub fn wait(&mut self, address: IpAddr, is_wrong: bool, now: Instant) -> Result<Duration, TooManyGuesses> {
        self.clear_at.retain(|_, clear_at| *clear_at > now);
        let device = device(address);
        let clear_at = self.clear_at.get(&device).copied().unwrap_or(now);
        let wait = (clear_at - now).saturating_sub(ALLOWANCE);
        if wait > LONGEST_WAIT {
            return Err(TooManyGuesses);
        }
        if is_wrong {
            self.clear_at.insert(device, clear_at + COST);
        }
        Ok(wait)
    }
}

/// Under IPv6, one device may choose the second half of its address freely.
pub fn device(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_gets_two_answers_a_second_however_fast_it_asks_and_others_are_not_slowed() {
        let mut gate = Gate::default();
        let start = Instant::now();
        let mut answers = 0;
        for tick in 0..60_000_u32 {
            let address = Ipv6Addr::from_bits(0xfd00 << 112 | u128::from(tick)).into();
            answers += u32::from(gate.wait(address, true, start + Duration::from_millis(tick.into())).is_ok());
        }
        assert!((120..=142).contains(&answers), "{answers} in a minute");

        let now = start + Duration::from_secs(60);
        let guesser = "fd00::1".parse().unwrap();
        assert!(gate.wait(guesser, false, now).is_ok_and(|wait| wait == LONGEST_WAIT), "a right code waits too");
        assert_eq!(gate.wait("fd00:1::1".parse().unwrap(), false, now), Ok(Duration::ZERO));
        assert_eq!(gate.wait(guesser, false, now + Duration::from_secs(5)), Ok(Duration::ZERO));
    }
}
