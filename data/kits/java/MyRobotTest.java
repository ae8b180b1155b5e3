/** Tests that need no game and no library. Run them with: javac *.java, and then: java MyRobotTest */
public class MyRobotTest {
    private static final Sensor STREET = new Sensor(CellType.STREET);
    private static final Sensor FREE_BUILDING = new Sensor(CellType.BUILDING);
    private static final Sensor OTHER_ROBOT = new Sensor(CellType.STREET, 0, 0, true, false, false);

    public static void main(String[] args) {
        Move beside = answer(STREET, STREET, FREE_BUILDING);
        check("lays crumbs beside a free building", beside, beside == Move.AHEAD_WITH_CRUMBS);
        Move blocked = answer(STREET, OTHER_ROBOT, FREE_BUILDING);
        check("turns away from a robot", blocked, blocked == Move.TURN_LEFT || blocked == Move.TURN_RIGHT);
        System.out.println("All tests passed.");
    }

    private static Move answer(Sensor left, Sensor front, Sensor right) {
        return new MyRobot().getMove(new SensorGroup(left, front, right));
    }

    private static void check(String name, Move answer, boolean isRight) {
        if (!isRight) {
            throw new AssertionError(name + ": but the robot answered " + answer);
        }
    }
}
