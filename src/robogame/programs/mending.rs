//! What a student can do about a robot that could not play. It goes by the reason's words, since only those are stored.

/// The first fit is given.
const ADVICE: [(&str, &str); 8] = [
    ("the teacher left it out", "Your teacher took it out of this tournament. Ask them why."),
    (
        "and none was found",
        "The fault is not yours: your teacher's computer lacks your language. Ask them to run it again.",
    ),
    (
        "does not compile",
        "Open the file and line of the first error above, and mend that. Later errors often follow from it.",
    ),
    ("more than one robot", "Hand in only the robot that is to play, with the files that it uses."),
    (
        "holds no robot",
        "Hand in the source file itself. In Java its class implements RobotAlgorithm, and in Python it calls the kit's run.",
    ),
    (
        "which is the limit",
        "Leave out whatever the robot does not need, such as build folders, videos and old versions.",
    ),
    (
        "Before its first move",
        "It failed as it started. The end of its log above gives the line; run it once yourself to see the same.",
    ),
    ("At tick", "It started, but failed on its first move. The end of its log above gives the line."),
];
const GENERAL_ADVICE: &str = "Hand in the robot's source and the files that it uses, as they are or in one zip.";

pub fn advice(why: &str) -> &'static str {
    let first_line = why.lines().next().unwrap_or_default();
    ADVICE.iter().find(|(sign, _)| first_line.contains(sign)).map_or(GENERAL_ADVICE, |&(_, advice)| advice)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::robogame::programs::PrepareError;

    #[test]
    fn each_reason_finds_its_own_advice() {
        for (error, words) in [
            (PrepareError::NoJdk, "not yours"),
            (PrepareError::NoPython, "not yours"),
            (PrepareError::Compile("At tick".into()), "first error"),
            (PrepareError::SeveralRobots("a and b".into()), "only the robot"),
            (PrepareError::NoRobot, "RobotAlgorithm"),
            (PrepareError::TooLarge("200 MiB"), "Leave out"),
            (PrepareError::OtherSystem, "robot's source"),
        ] {
            assert!(advice(&error.to_string()).contains(words), "{error}");
        }
    }
}
