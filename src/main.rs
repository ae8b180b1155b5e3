//! The desktop program.

#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    roborace::doors::window_main()
}
