import java.util.Random;

/** A starter robot. It circles each free building that it finds on its right, and otherwise roams. */
public class MyRobot implements RobotAlgorithm {
    private Random dice = new Random(0);
    private boolean circling = false;
    private boolean justTurned = false;

    @Override
    public void start(MatchInfo match) {
        dice = new Random(match.getSeed());
        System.out.println("I have seat " + match.getSeat()); // Prints go to the robot's log.
    }

    @Override
    public Move getMove(SensorGroup sensors) {
        Sensor right = sensors.getRight();
        if (right.getCellType() == CellType.BUILDING) {
            circling = right.getOwner() == 0;
        }
        Move move = choose(sensors);
        justTurned = move == Move.TURN_LEFT || move == Move.TURN_RIGHT;
        return move;
    }

    private Move choose(SensorGroup sensors) {
        // Keeping a building on the right leads all the way round it.
        if (sensors.getRight().isOpen() && !justTurned && (circling || dice.nextInt(4) == 0)) {
            return Move.TURN_RIGHT;
        }
        if (sensors.getLeft().isOpen() && !justTurned && !circling && dice.nextInt(4) == 0) {
            return Move.TURN_LEFT;
        }
        // Turn away from walls, and from robots too: two that wait for each other wait for ever.
        if (!sensors.getFront().isOpen()) {
            return Move.TURN_LEFT;
        }
        return circling ? Move.AHEAD_WITH_CRUMBS : Move.AHEAD_WITHOUT_CRUMBS;
    }
}
