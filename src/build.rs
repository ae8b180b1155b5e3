//! Puts the icon and the version into the Windows programs.

fn main() {
    println!("cargo::rerun-if-changed=data/icon.ico");
    if std::env::var("CARGO_CFG_TARGET_OS").is_ok_and(|system| system == "windows") {
        let embedded =
            winresource::WindowsResource::new().set_icon("data/icon.ico").set("ProductName", "RoboRace").compile();
        // A machine without a resource compiler should still get a game.
        if let Err(error) = embedded {
            println!("cargo::warning=the programs will have no icon: {error}");
        }
    }
}
