//! The command-line program.

fn main() -> std::process::ExitCode {
    roborace::doors::cli_main()
}
