/** A robot. The game makes one for each match, with the constructor that takes no arguments. */
public interface RobotAlgorithm {
    /** Called once, before the first move. */
    default void start(MatchInfo match) {}

    /** Called on every tick. Whatever you print goes to the robot's log. */
    Move getMove(SensorGroup sensors);
}
