//! Ends the robots if we are killed outright, when no code of ours can run.

pub(super) use system::Ward;

/// A shell reads the list of living process groups from a pipe. The pipe closes however we end, and it kills them.
#[cfg(unix)]
mod system {
    use std::io::Write;
    use std::os::unix::process::CommandExt;
    use std::process::{Child, Command, Stdio};
    use std::sync::Mutex;

    use crate::common::sync::lock;

    const SCRIPT: &str = r#"while read -r line; do groups=$line; done; [ -z "$groups" ] || kill -s KILL -- $groups"#;

    struct Warden {
        shell: Option<Child>,
        groups: Vec<u32>,
    }

    static WARDEN: Mutex<Warden> = Mutex::new(Warden { shell: None, groups: Vec::new() });

    /// While this lives, its group is on the warden's list.
    pub struct Ward(u32);

    fn tell(change: impl FnOnce(&mut Vec<u32>)) -> Option<()> {
        let mut warden = lock(&WARDEN);
        change(&mut warden.groups);
        if warden.shell.is_none() {
            let mut shell = Command::new("/bin/sh");
            shell
                .args(["-c", SCRIPT])
                .process_group(0)
                .stdin(Stdio::piped())
                .stdout(Stdio::null())
                .stderr(Stdio::null());
            warden.shell = shell.spawn().ok();
        }
        let line: String = warden.groups.iter().map(|group| format!(" -{group}")).collect();
        warden.shell.as_mut()?.stdin.as_mut()?.write_all(format!("{line}\n").as_bytes()).ok()
    }

    impl Ward {
        pub fn of_group(group: u32) -> Option<Self> {
            let ward = Self(group);
            tell(|groups| groups.push(group)).map(|()| ward)
        }
    }

    impl Drop for Ward {
        fn drop(&mut self) {
            tell(|groups| groups.retain(|&group| group != self.0));
        }
    }
}

/// A job object that kills its processes when its last handle closes, as that does however we end.
#[cfg(windows)]
mod system {
    use std::os::windows::io::AsRawHandle;
    use std::process::Child;

    use win32job::{ExtendedLimitInfo, Job};

    pub struct Ward {
        _job: Job,
    }

    impl Ward {
        pub fn of_process(child: &Child) -> Option<Self> {
            let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close()).ok()?;
            job.assign_process(child.as_raw_handle() as isize).ok()?;
            Some(Self { _job: job })
        }
    }
}
