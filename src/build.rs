//! Puts the icon and the version into the Windows programs, and lets Linux link them.

use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=data/icon.ico");
    if env::var("CARGO_CFG_TARGET_OS").is_ok_and(|system| system == "windows") {
        let embedded =
            winresource::WindowsResource::new().set_icon("data/icon.ico").set("ProductName", "RoboRace").compile();
        // A machine without a resource compiler should still get a game.
        if let Err(error) = embedded {
            println!("cargo::warning=the programs will have no icon: {error}");
        }
        if cfg!(target_os = "linux") {
            add_capitalised_libraries()?;
        }
    }
    Ok(())
}

/// rappct spells these with a capital, and MinGW's files have none. Each stand-in sends the linker to the real one.
fn add_capitalised_libraries() -> io::Result<()> {
    let folder = env::var("OUT_DIR").map_err(io::Error::other)?;
    for name in ["Advapi32", "Kernel32", "Userenv"] {
        fs::write(Path::new(&folder).join(format!("lib{name}.a")), format!("INPUT(-l{})", name.to_lowercase()))?;
    }
    println!("cargo::rustc-link-search={folder}");
    Ok(())
}
