//! The system calls that a confined program may make. Any other fails as though the kernel had none of that name.

use std::collections::BTreeMap;

use libc::*;
use seccompiler::SeccompCmpOp::{Eq, MaskedEq, Ne};
use seccompiler::{
    BpfProgram, Error, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter, SeccompRule,
};

/// Each call, with the rules of which its arguments must meet one. With no rules, any arguments will do.
type Calls = BTreeMap<c_long, Vec<SeccompRule>>;

#[rustfmt::skip]
const ALLOWED: &[c_long] = &[
    // Memory
    SYS_brk, SYS_mmap, SYS_munmap, SYS_mremap, SYS_mprotect, SYS_madvise, SYS_msync, SYS_mincore, SYS_membarrier,
    // Files, where Landlock has the last word
    SYS_read, SYS_readv, SYS_pread64, SYS_preadv, SYS_write, SYS_writev, SYS_pwrite64, SYS_pwritev, SYS_lseek,
    SYS_close, SYS_close_range, SYS_dup, SYS_dup3, SYS_fstat, SYS_newfstatat, SYS_statx, SYS_statfs, SYS_fstatfs,
    SYS_faccessat, SYS_faccessat2, SYS_readlinkat, SYS_getdents64, SYS_getcwd, SYS_chdir, SYS_fchdir, SYS_mkdirat,
    SYS_unlinkat, SYS_renameat2, SYS_linkat, SYS_symlinkat, SYS_ftruncate, SYS_fsync, SYS_fdatasync, SYS_flock,
    SYS_umask,
    // Pipes, pairs of sockets, and waiting for them
    SYS_pipe2, SYS_eventfd2, SYS_ppoll, SYS_pselect6, SYS_epoll_create1, SYS_epoll_ctl, SYS_epoll_pwait, SYS_sendto,
    SYS_sendmsg, SYS_recvfrom, SYS_recvmsg, SYS_shutdown, SYS_getsockname, SYS_getpeername, SYS_getsockopt,
    // Time
    SYS_clock_gettime, SYS_clock_getres, SYS_clock_nanosleep, SYS_nanosleep, SYS_gettimeofday, SYS_times,
    SYS_getitimer, SYS_setitimer, SYS_timer_create, SYS_timer_settime, SYS_timer_delete, SYS_timerfd_create,
    SYS_timerfd_settime,
    // Threads, helper processes and their signals
    SYS_execve, SYS_exit, SYS_exit_group, SYS_wait4, SYS_waitid, SYS_futex, SYS_set_tid_address, SYS_set_robust_list,
    SYS_rseq, SYS_sched_yield, SYS_rt_sigaction, SYS_rt_sigprocmask, SYS_rt_sigreturn, SYS_rt_sigsuspend,
    SYS_rt_sigtimedwait, SYS_rt_sigpending, SYS_sigaltstack, SYS_restart_syscall,
    // Questions about itself and the machine
    SYS_getpid, SYS_getppid, SYS_gettid, SYS_getpgid, SYS_getuid, SYS_geteuid, SYS_getgid, SYS_getegid,
    SYS_getresuid, SYS_getresgid, SYS_getgroups, SYS_getrusage, SYS_getpriority, SYS_getcpu, SYS_getrandom,
    SYS_sched_getaffinity, SYS_sched_getparam, SYS_sched_getscheduler, SYS_sched_get_priority_min,
    SYS_sched_get_priority_max, SYS_sysinfo, SYS_uname,
];

/// These succeed and do nothing. They could do harm, but honest programs make them in passing, as in copying a file.
#[rustfmt::skip]
const IGNORED: &[c_long] = &[
    // Landlock cannot keep these within the scratch folder.
    SYS_fchmod, SYS_fchmodat, SYS_fchown, SYS_fchownat, SYS_listxattr, SYS_llistxattr, SYS_flistxattr,
    // These would let a helper outlive the match.
    SYS_setsid, SYS_setpgid,
    // These could slow a rival down.
    SYS_setpriority, SYS_sched_setaffinity,
];

/// Older spellings of the calls above, which not every processor has.
#[cfg(target_arch = "x86_64")]
mod older {
    use libc::*;

    #[rustfmt::skip]
    pub const ALLOWED: &[c_long] = &[
        SYS_arch_prctl, SYS_access, SYS_stat, SYS_lstat, SYS_readlink, SYS_getdents, SYS_creat, SYS_mkdir, SYS_rmdir,
        SYS_unlink, SYS_rename, SYS_renameat, SYS_link, SYS_symlink, SYS_dup2, SYS_pipe, SYS_poll, SYS_select,
        SYS_epoll_create, SYS_epoll_wait, SYS_time, SYS_alarm, SYS_pause, SYS_fork, SYS_vfork, SYS_getpgrp,
        SYS_getrlimit, SYS_sendfile,
    ];
    pub const IGNORED: &[c_long] = &[SYS_chmod, SYS_utime, SYS_utimes];
    pub const OPEN: Option<c_long> = Some(SYS_open);
}

#[cfg(not(target_arch = "x86_64"))]
mod older {
    use libc::c_long;

    /// `renameat` and `sendfile`, by the numbers that Arm and RISC-V give them.
    pub const ALLOWED: &[c_long] = &[38, 71];
    pub const IGNORED: &[c_long] = &[];
    pub const OPEN: Option<c_long> = None;
}

/// `are_signals_scoped` says that Landlock already keeps signals within the sandbox.
pub fn restrict(are_signals_scoped: bool) -> Result<(), Error> {
    let mut ignored = with_any_arguments(&[IGNORED, older::IGNORED].concat());
    // Setting a file's time is ignored too, unless that is to now and by path: Python's `touch` takes success
    // there to mean that the file exists.
    ignored.insert(SYS_utimensat, vec![rule(&[(1, Eq, 0)])?, rule(&[(2, Ne, 0)])?]);
    let mut allowed = with_any_arguments(&[ALLOWED, older::ALLOWED].concat());
    allowed.extend(ignored.clone());
    allowed.extend(with_safe_arguments(are_signals_scoped)?);
    apply(ignored, SeccompAction::Errno(0), SeccompAction::Allow)?;
    apply(allowed, SeccompAction::Allow, SeccompAction::Errno(ENOSYS.unsigned_abs()))
}

fn with_any_arguments(calls: &[c_long]) -> Calls {
    calls.iter().map(|&call| (call, Vec::new())).collect()
}

fn with_safe_arguments(are_signals_scoped: bool) -> Result<Calls, Error> {
    // A new parent would take a helper out of the family whose memory is counted.
    const NO_ESCAPE: c_int = CLONE_NEWNS
        | CLONE_NEWCGROUP
        | CLONE_NEWUTS
        | CLONE_NEWIPC
        | CLONE_NEWUSER
        | CLONE_NEWPID
        | CLONE_NEWNET
        | CLONE_PARENT;
    const SOCKET_KIND: c_int = 0xf;
    // Not F_SETOWN, which can aim a signal at another program.
    let file_controls = [F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_SETFD, F_GETFL, F_SETFL, F_GETLK, F_SETLK, F_SETLKW];
    let device_controls = [TCGETS, TCGETS2, TIOCGWINSZ, FIONREAD, FIONBIO, FIOCLEX, FIONCLEX].map(|code| code as c_int);
    let itself = [0, std::process::id().cast_signed()];
    let signals = if are_signals_scoped { Vec::new() } else { one_of(0, &itself)? };
    let unix_stream = rule(&[(0, Eq, AF_UNIX), (1, masked(SOCKET_KIND), SOCK_STREAM)])?;
    let mut calls = Calls::from([
        (SYS_clone, vec![rule(&[(0, masked(NO_ESCAPE), 0)])?]),
        (SYS_socketpair, vec![unix_stream]),
        (SYS_kill, signals.clone()),
        (SYS_tkill, signals.clone()),
        (SYS_tgkill, signals),
        (SYS_prlimit64, one_of(0, &itself)?),
        (SYS_fcntl, one_of(1, &file_controls)?),
        (SYS_ioctl, one_of(1, &device_controls)?),
        (SYS_prctl, one_of(0, &[PR_SET_NAME, PR_GET_NAME, PR_SET_PDEATHSIG])?),
        (SYS_openat, opening(2)?),
    ]);
    if let Some(open) = older::OPEN {
        calls.insert(open, opening(1)?);
    }
    Ok(calls)
}

/// Before Linux 6.2, Landlock lets a file be emptied by opening it for reading with `O_TRUNC`.
fn opening(flags: u8) -> Result<Vec<SeccompRule>, Error> {
    [(masked(O_TRUNC), 0), (masked(O_ACCMODE), O_WRONLY), (masked(O_ACCMODE), O_RDWR)]
        .into_iter()
        .map(|(test, value)| rule(&[(flags, test, value)]))
        .collect()
}

fn masked(bits: c_int) -> SeccompCmpOp {
    MaskedEq(bits.cast_unsigned().into())
}

fn one_of(argument: u8, values: &[c_int]) -> Result<Vec<SeccompRule>, Error> {
    values.iter().map(|&value| rule(&[(argument, Eq, value)])).collect()
}

/// Each condition is an argument's position, a test and a value.
fn rule(conditions: &[(u8, SeccompCmpOp, c_int)]) -> Result<SeccompRule, Error> {
    let mut all = Vec::new();
    for (argument, test, value) in conditions {
        let value = value.cast_unsigned().into();
        all.push(SeccompCondition::new(*argument, SeccompCmpArgLen::Dword, test.clone(), value)?);
    }
    Ok(SeccompRule::new(all)?)
}

fn apply(calls: Calls, if_listed: SeccompAction, otherwise: SeccompAction) -> Result<(), Error> {
    let filter = SeccompFilter::new(calls, otherwise, if_listed, std::env::consts::ARCH.try_into()?)?;
    seccompiler::apply_filter(&BpfProgram::try_from(filter)?)
}
