//! The command-line program.

fn main() -> std::process::ExitCode {
    roborace::cli::main()
}
