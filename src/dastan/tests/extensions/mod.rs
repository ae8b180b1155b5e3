//! One file for each extension, with a test for each of its rules; `meetings` has what happens where two meet.

mod aqrab;
mod bomb;
mod chainmail;
mod formations;
mod giant;
mod health;
mod inspection_machine;
mod meetings;
mod mole;
mod multi_move;
mod muraqib;
mod quantum_mirza;

use crate::dastan::tests::scene::*;

#[test]
fn an_extension_that_is_off_allows_nothing() {
    let on = cell((2, 2));
    Scene::start(&[])
        .refuses(Action::ThrowBomb(on), Refusal::SwitchedOff(Extension::Bomb))
        .refuses(Action::WearChainmail(on), Refusal::SwitchedOff(Extension::Chainmail))
        .refuses(Action::MakeAqrab(on), Refusal::SwitchedOff(Extension::Aqrab))
        .refuses(Action::SwapMirza(on), Refusal::SwitchedOff(Extension::QuantumMirza))
        .refuses(path(1, (2, 2), (3, 2), Way::Dive), Refusal::SwitchedOff(Extension::Mole))
        .refuses(multi((2, 2), &[(1, (3, 2)), (2, (4, 1))]), Refusal::SwitchedOff(Extension::MultiMove))
        .refuses(go((1, 3), (2, 3)), Refusal::OwnPiece);
}
